"""Moved to `approval_codes`."""

from pea.language.messages.approval_codes import code_in

__all__ = ["code_in"]
