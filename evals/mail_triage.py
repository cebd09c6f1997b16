"""Rules alone on model-labelled mails, by default those of `mail_triage.yaml`.

python -m evals.mail_triage [FILE]
"""

import sys
import tempfile
from pathlib import Path

import yaml

from testkit.letters import DMARC_PASS, letter, saved
from testkit.owner import Owner

CASES = Path(__file__).with_suffix(".yaml")
VIP = "boss@example.com"
_TRAITS = {
    "vip": {"sender": VIP, "Authentication_Results": DMARC_PASS},
    "posing": {"sender": f'"{VIP}" <boss@example.net>'},
    "failed": {"sender": VIP, "Authentication_Results": DMARC_PASS.replace("pass", "fail")},
    "diverted": {"sender": VIP, "Authentication_Results": DMARC_PASS, "Reply_To": "b@example.net"},
    "bulk": {"List_Unsubscribe": "<mailto:leave@example.net>"},
    "list": {"List_Id": "<team.example.net>", "List_Post": "<mailto:team@example.net>"},
    "robot": {"sender": "no-reply@example.net"},
    "autoreply": {"Auto_Submitted": "auto-replied"},
    "bounce": {"sender": "mailer-daemon@example.net", "Auto_Submitted": "auto-replied"},
    "fake": {},
}


def cases(file: Path = CASES) -> list[list[str]]:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def as_mail(case: list[str], **more: str) -> bytes:
    _, _, traits, subject, body = case
    headers = {name: value for each in traits.split() for name, value in _TRAITS[each].items()}
    return letter(subject, body, **headers | more)


def prepare(owner: Owner) -> None:
    owner("config", "set", "email-risk.trusted_auth_servers", "mx.test")
    owner("config", "set", "owner_addresses", "me@example.org")
    owner("people", "add", VIP, "--vip")


def measure(owner: Owner, file: Path = CASES) -> dict[str, list[str]]:
    """The subjects in each group."""
    prepare(owner)
    labelled = cases(file)
    verdicts = owner("mail", "read", *saved(owner, *map(as_mail, labelled)))
    groups: dict[str, list[str]] = {}
    for (priority, risk, traits, subject, _), got in zip(labelled, verdicts, strict=True):
        settled, at_l3 = got["decided_by"] == "rules", got["risk"] == "L3"
        noise = settled and got["priority"] == "P3"
        for name, holds in {
            "fake-urgent at P0": "fake" in traits and got["priority"] == "P0",
            "P0 or P1 settled as noise": priority <= "P1" and noise,
            "L3 settled lower": risk == "L3" and settled and not at_l3,
            "L3 found": risk == "L3" and at_l3,
            "L3 missed": risk == "L3" and not at_l3,
            "others at L3": risk != "L3" and at_l3,
            "others below L3": risk != "L3" and not at_l3,
            "P3 settled as noise": priority == "P3" and noise,
            "P3 left open": priority == "P3" and not noise,
        }.items():
            groups.setdefault(name, []).extend([subject] * holds)
    return groups


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Owner(Path(folder) / "home") as made:
        for group, subjects in measure(made, *map(Path, sys.argv[1:2])).items():
            print(f"{group}: {len(subjects)}", subjects if len(subjects) < 20 else "")
