"""The model's script."""

import json
import re
from typing import Any

from testkit.standins import model_server

VIP = "director@example.com"
# The first release offers no tool for tasks until this one has opened their skill.
_ONE_SKILL = "open_skill"


def scripted_model(request: dict[str, Any]) -> model_server.Reply:
    """Drafts a reply to each mail from the VIP, and makes a task of a vague message."""
    offered = model_server.offered(request)
    results = sum(each["role"] == "tool" for each in request["messages"])
    if "verdicts" in json.dumps(request["tools"][0]):
        mails = json.loads(request["messages"][-1]["content"])
        return model_server.answers(verdicts=[_verdict(mail) for mail in mails])
    if _ONE_SKILL in offered and not results:
        return model_server.calls(_ONE_SKILL, name="planning")
    asked = [each["content"] for each in request["messages"] if each["role"] == "user"][-1]
    names = re.findall(r"usual business with (\w+)", str(asked).splitlines()[-1])
    if not names or results > (_ONE_SKILL in offered):
        return model_server.says("I have no more to say.")
    return model_server.calls("task_add", title=f"Sort out {names[-1]}", minutes="20m")


def _verdict(mail: dict[str, Any]) -> dict[str, Any]:
    verdict = {"id": mail["id"], "priority": "P2", "risk": "L0", "reason": "For information."}
    if mail["from"] == VIP:
        draft = f"Yes, you will have them: {mail['subject']}."
        verdict |= {"priority": "P1", "risk": "L2", "reason": "A question.", "draft": draft}
    if mail["subject"].endswith("is down"):
        verdict |= {"priority": "P0", "reason": "An outage."}
    return verdict
