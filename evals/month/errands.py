"""What the owner has done in their name: each is asked for, shown, and then decided on."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle

from evals.month.colleagues import Colleagues
from evals.month.world import COLLEAGUES, Stored, buttons, words

_TOWARDS_A_REQUEST = ("Make it a Feishu task", "Invite in Feishu", "Review the draft", "Go on")


@dataclass(frozen=True)
class Kind:
    # The deck of faults that strike its approval.
    deck: str
    text: str
    answer: str
    effect: str = ""
    # Makes what it is about, hours before.
    prepare: Callable[[Colleagues, str], object] = lambda *_: None


def _own_meeting(hour: int) -> Callable[[Colleagues, str], object]:
    return lambda team, name: team.meet(f"{name} workshop", 2, hour, is_owners=True)


_KINDS = (
    Kind(
        "assign", "ask {who} to check the {name} figures by {day}", "Waiting on .*{name}", "waiting"
    ),
    Kind(
        "move",
        "move the {name} workshop to {day} at 15:00",
        "^{name} workshop",
        prepare=_own_meeting(10),
    ),
    Kind("approval", "email {who}: Please send me the {name} numbers.", "Draft .*{name}"),
    Kind("cancel", "cancel the {name} workshop", "^{name} workshop", prepare=_own_meeting(13)),
    Kind(
        "invite",
        "meeting with {who} about {name} on {day} at 11:00, 30m",
        "In the calendar: .*{name}",
        "appointment",
    ),
    Kind(
        "approval",
        "reply all to the {name} mail: Thursday suits me.",
        "Draft .*{name}",
        prepare=lambda team, name: team.owner.receive("circular", name),
    ),
    Kind(
        "reply",
        "{verb} the invitation to {name} forum",
        "^{name} forum",
        prepare=lambda team, name: team.meet(f"{name} forum", 2, 17),
    ),
    Kind(
        "approval",
        "forward the {name} mail to {who}",
        "Draft .*{name}",
        prepare=lambda team, name: team.owner.receive("report", name),
    ),
    Kind(
        "complete",
        "finished the {name} survey",
        "Done: .*{name}",
        "finished",
        lambda team, name: team.give_task(f"Fill in the {name} survey"),
    ),
)
KINDS = len(_KINDS)
# Seven against nine kinds, so that each kind meets each decision.
_DECISIONS = ("approve", "approve", "approve", "reject", "twice", "approve", "colleague")


class Errand:
    """Each step is one moment. A step does nothing if the one before it came to nothing."""

    def __init__(self, team: Colleagues, kind: Kind, decision: str) -> None:
        self.team, self.owner, self.kind, self.decision = team, team.owner, kind, decision
        self._name, self._answer = "", ""
        self._request: Stored | None = None

    def prepare(self) -> None:
        self._name = self.owner.new_name()
        self.kind.prepare(self.team, self._name)

    def ask(self) -> None:
        owner, name = self.owner, self._name
        if not name or (self.kind.effect == "finished" and not owner.sees_in_base(name)):
            return
        text = self.kind.text.format(
            name=name,
            who=owner.random.choice(list(COLLEAGUES)),
            verb=owner.random.choice(["accept", "decline"]),
            day=f"{owner.now + timedelta(days=2):%b %-d}",
        )
        self._answer = self.kind.answer.format(name=name)
        owner.say(text, self._answer, self.kind.effect, name)

    def open_request(self) -> None:
        world = self.owner.world
        world.settle()
        answers = (each for each in world.unread if re.search(self._answer, words(each), re.M))
        if self._answer and (card := next(filter(self._leads_on, answers), None)):
            self._request = card
            if (label := self._leads_on(card)) != "Approve":
                world.click(card, label)

    def _leads_on(self, card: Stored) -> str | None:
        labels = ("Approve", *_TOWARDS_A_REQUEST)
        return next((each for each in labels if each in buttons(card)), None)

    def decide(self) -> None:
        request, world = self._request, self.owner.world
        if not (request and "Approve" in buttons(request)):
            return
        if self.decision == "reject":
            world.click(request, "Reject")
        elif self.decision == "colleague":
            # The card was passed on, and somebody else clicks on it.
            world.click(request, "Approve", by=next(iter(world.colleagues.values())))
        else:
            self.owner.approve_on(request, 2 if self.decision == "twice" else 1)

    def insist(self) -> None:
        """If the click got no answer, the card still offers it."""
        if self._request and self.decision in ("approve", "twice"):
            self.owner.approve_on(self._request)


def errands(team: Colleagues) -> Iterator[Errand]:
    return (Errand(team, *each) for each in zip(cycle(_KINDS), cycle(_DECISIONS), strict=False))
