"""Mail triage, approvals and the notify gate."""
