"""Approving with a code, and rejecting."""

from pea.language.messages.approval_codes import code_in
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent


@rule("<text>")
def approve(said: Said) -> Meaning | None:
    code = code_in(said.words) if said.is_whole else None
    return intent("approve", "approve", code=code) if code else None


@rule("拒绝|驳回|不批|不批准|(reject|rejected) [it|that|this]")
def reject(said: Said) -> Meaning:
    return intent("reject", "reject")
