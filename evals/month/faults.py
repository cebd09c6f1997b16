"""What goes wrong. A fault lasts for some moments, and counts only if it struck something.

Each is a generator: it breaks something, yields, mends it, and returns whether it struck.
"""

import threading
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from evals.month.model import scripted_model
from evals.month.world import World
from testkit.standins import model_server
from testkit.standins.feishu.faults import Fault as FeishuFault

Course = Generator[None, None, bool]

_ALWAYS = 10**6
# How many tries of a call fail. The program makes three.
_TRIES = (1, _ALWAYS, _ALWAYS)


@dataclass(frozen=True)
class Fault:
    family: str
    name: str
    course: Callable[[World, Random], Course]
    moments: int = 1
    # Another fault that strikes at the same moment.
    partner: "Fault | None" = None

    def __and__(self, partner: "Fault") -> "Fault":
        return replace(self, partner=partner)

    def lasting(self, moments: int) -> "Fault":
        return replace(self, moments=moments)


def _fill_disk(world: World) -> bool:
    world.set_disk_full(True)
    return world.is_serving


def _fill_disk_briefly(world: World) -> bool:
    """There is room again by the time that the program handles its error."""
    has_failed = threading.Event()
    world.program.on_line = lambda line: " ERROR " in line and has_failed.set()
    _fill_disk(world)
    has_struck = has_failed.wait(1)
    world.set_disk_full(False)
    return has_struck


def _on_commit(blow: Callable[[World], bool], world: World, random: Random) -> Course:
    """Strike shortly after one of the store's next commits."""
    commits, delay = random.randint(1, 8), random.choice([0, 0, random.random() / 50])
    is_over, outcome = threading.Event(), []

    def watch(mark: bytes, left: int) -> None:
        while left and not is_over.is_set():
            time.sleep(0.0001)
            mark, before = world.program.commit_mark(), mark
            left -= mark != before
        if not left:
            time.sleep(delay)
            outcome.append(blow(world))

    watcher = threading.Thread(target=watch, args=[world.program.commit_mark(), commits])
    watcher.daemon = True
    watcher.start()
    yield
    is_over.set()
    watcher.join()
    world.set_disk_full(False)
    return any(outcome)


def _on_call(blow: Callable[[World], bool], route: str, world: World, _: Random) -> Course:
    """Strike when Feishu has acted on a call and has not yet answered it."""
    outcome = []
    world.feishu.faults.append(fault := FeishuFault(lambda: outcome.append(blow(world)), route))
    yield
    fault.times = 0
    world.set_disk_full(False)
    return any(outcome)


def _on_mail(blow: Callable[[World], bool], world: World, _: Random) -> Course:
    """Strike when SMTP has taken a mail and has not yet said so."""
    outcome = []
    world.smtp.on_data = lambda *_: outcome.append(blow(world))
    yield
    world.smtp.on_data = None
    world.set_disk_full(False)
    return any(outcome)


def _machine_off(world: World, _: Random) -> Course:
    has_struck, world.is_machine_off = world.kill(), True
    yield
    world.is_machine_off = False
    world.feishu.socket.deliveries.clear()
    return has_struck


def _disk_full(world: World, _: Random) -> Course:
    has_struck = _fill_disk(world)
    yield
    world.set_disk_full(False)
    return has_struck


def _overlap(world: World, _: Random) -> Course:
    ticks = [world.program.start("tick") for _ in range(3)]
    for tick in ticks:
        tick.hear()
    world.ticks += ticks
    yield
    return True


def _feishu_fails(
    kinds: list[str], route: str, world: World, random: Random, tries: tuple[int, ...] = _TRIES
) -> Course:
    times = random.choice(tries)
    world.feishu.faults.append(fault := FeishuFault(random.choice(kinds), route, times))
    yield
    left, fault.times = fault.times, 0
    return left < times


def _feishu_down(world: World, random: Random) -> Course:
    kind = random.choice(["dropped", "html", "portal", "500"])
    faults = [FeishuFault(kind, route, _ALWAYS) for route in ("", "discover", "tenant_token")]
    world.feishu.faults += faults
    world.is_feishu_down = True
    world.feishu.socket.hang_up()
    yield
    for fault in faults:
        fault.times = 0
    world.is_feishu_down = False
    world.feishu.socket.deliveries.clear()
    return True


def _deaf_socket(world: World, _: Random) -> Course:
    socket = world.feishu.socket
    socket.deliveries.clear()
    socket.deaf = True
    yield
    socket.deaf, has_struck = False, bool(socket.deliveries)
    socket.deliveries.clear()
    return has_struck


def _events_again(world: World, _: Random) -> Course:
    yield
    has_struck = world.is_serving and world.redeliver(everything=True) > 0
    world.settle()
    return has_struck


def _line_cut(name: str, answers: range, world: World, random: Random) -> Course:
    line = getattr(world, name)
    line.cut_after, before = random.choice(answers), line.cuts
    yield
    line.cut_after = None
    return line.cuts > before


def _smtp_answer_lost(world: World, _: Random) -> Course:
    before = len(world.smtp.received)
    world.smtp.on_data = lambda server, _: server.transport.abort()
    yield
    world.smtp.on_data = None
    return len(world.smtp.received) > before


def _model_down(world: World, random: Random) -> Course:
    before = len(world.model.requests)
    world.model.script(random.choice([model_server.fails(500), model_server.Reply(raw=b"<html>")]))
    yield
    world.model.script(scripted_model)
    return len(world.model.requests) > before


def _clock_wrong(sign: int, world: World, random: Random) -> Course:
    # It takes effect as the moment comes.
    world.skew = sign * random.choice([5, 40, 70, 180]) * 60
    yield
    world.set_skew(0)
    return True


def _clock_blinks(world: World, _: Random) -> Course:
    """It is hours ahead for a round of work, and right again when the moment comes."""
    world.set_skew(5 * 3600)
    world.settle()
    world.set_skew(0)
    world.settle()
    yield
    return True


def _outage(name: str, course: Callable[[World, Random], Course]) -> Fault:
    return Fault("outage", name, course)


def _lost(name: str, route: str) -> Fault:
    return Fault("lost answer", name, partial(_feishu_fails, ["lost", "504"], route))


KILL = Fault("kill -9", "after a commit", partial(_on_commit, World.kill))
KILL_SENDING = Fault("kill -9", "in a message", partial(_on_call, World.kill, "send_message"))
KILL_SYNCING = Fault("kill -9", "in a Base write", partial(_on_call, World.kill, "ate_records"))
KILL_MAILING = Fault("kill -9", "in an SMTP send", partial(_on_mail, World.kill))
OFF = Fault("kill -9", "and off for a while", _machine_off, 2)
FULL = Fault("full disk", "from the start", _disk_full)
FILLS = Fault("full disk", "after a commit", partial(_on_commit, _fill_disk))
FLICKERS = Fault("full disk", "for an instant", partial(_on_commit, _fill_disk_briefly))
FILLS_SENDING = Fault("full disk", "in a message", partial(_on_call, _fill_disk, "send_message"))
FILLS_SYNCING = Fault("full disk", "in a Base write", partial(_on_call, _fill_disk, "ate_records"))
FILLS_MAILING = Fault("full disk", "in an SMTP send", partial(_on_mail, _fill_disk))
OVERLAP = Fault("overlap", "three ticks beside the service", _overlap)
AGAIN = Fault("overlap", "events delivered again", _events_again)
DOWN = _outage("Feishu", _feishu_down)
REFUSED = _outage("Feishu refuses", partial(_feishu_fails, ["429", "500", "empty"], ""))
DEAF = _outage("a deaf socket", _deaf_socket)
IMAP_DOWN = _outage("IMAP", partial(_line_cut, "imap_line", range(1)))
SMTP_DOWN = _outage("SMTP", partial(_line_cut, "smtp_line", range(8)))
MODEL_DOWN = _outage("the model", _model_down)
LOST = _lost("to a message", "send_message")
ALL_LOST = replace(LOST, course=partial(LOST.course, tries=(_ALWAYS,)))
LOST_IN_BASE = _lost("to a Base write", "ate_records")
LOST_IN_CALENDAR = _lost("to a calendar write", "_event")
IMAP_CUT = Fault("lost answer", "from IMAP", partial(_line_cut, "imap_line", range(8, 18)))
SMTP_LOST = Fault("lost answer", "from SMTP", _smtp_answer_lost)
AHEAD = Fault("clock jump", "ahead and back", partial(_clock_wrong, 1), 2)
BEHIND = Fault("clock jump", "behind and back", partial(_clock_wrong, -1), 2)
BLINK = Fault("clock jump", "ahead for an instant", _clock_blinks)

# Where these land depends on the machine's timing.
BY_CHANCE = (KILL, FILLS, FLICKERS)


def _in_a_change(route: str) -> list[Fault | None]:
    """For the approval of what that route does to another person."""
    name = "in a change that others see"
    lost = partial(_feishu_fails, ["lost", "504"], route, tries=(1,))
    return [
        Fault("lost answer", "to a change that others see", lost),
        Fault("kill -9", name, partial(_on_call, World.kill, route)),
        Fault("full disk", name, partial(_on_call, _fill_disk, route)),
        *(KILL, REFUSED, None, OVERLAP & KILL, FILLS),
    ]


# For each kind of moment. None is a moment with no new fault.
_DECKS: dict[str, list[Fault | None]] = {
    "message": [
        *(OFF, None, KILL, LOST, None, KILL_SENDING, DEAF, FILLS, BLINK & DEAF, AGAIN),
        *(DOWN.lasting(2), KILL, None, FULL, AHEAD, None, KILL_SYNCING, BEHIND, None),
        *(LOST_IN_CALENDAR, FILLS_SENDING, AHEAD.lasting(1) & ALL_LOST, FLICKERS, FLICKERS),
    ],
    "due": [
        *(ALL_LOST, KILL_SENDING, None, OVERLAP, AHEAD.lasting(1) & ALL_LOST, KILL, FILLS_SENDING),
        *(None, DOWN, OVERLAP & KILL, FULL, None, BEHIND, OFF, FILLS, None, REFUSED, AHEAD),
        *(LOST, LOST, OVERLAP & KILL_SENDING, OVERLAP & FILLS, FLICKERS),
    ],
    "mail": [
        *(KILL, None, IMAP_CUT, OVERLAP, IMAP_DOWN.lasting(2), None, FILLS, MODEL_DOWN, KILL),
        *(None, LOST, IMAP_CUT, FULL, BLINK, OVERLAP & KILL, FLICKERS),
    ],
    "approval": [SMTP_LOST, KILL_MAILING, None, FILLS_MAILING, KILL, SMTP_DOWN, FILLS, None],
    "base": [LOST_IN_BASE, KILL_SYNCING, DEAF, KILL, FILLS_SYNCING, OVERLAP, REFUSED, None],
    "model": [KILL, MODEL_DOWN, None, FILLS, LOST, FLICKERS],
    "click": [None, KILL, None, FILLS, LOST_IN_BASE],
    "brief": [None, OVERLAP, KILL, LOST, None, KILL_SENDING, AHEAD, LOST_IN_BASE, DOWN],
    "night": [KILL, None, FILLS, OVERLAP, BEHIND, FULL, AHEAD],
    "meeting": [None, REFUSED, LOST_IN_CALENDAR, None],
    "errand": [*[None] * 5, KILL, LOST, AGAIN, KILL_SENDING, FILLS, FLICKERS, DEAF],
    "assign": _in_a_change("create_task"),
    "complete": _in_a_change("patch_task"),
    "move": _in_a_change("patch_event"),
    "cancel": _in_a_change("delete_event"),
    "invite": _in_a_change("add_attendees") + _in_a_change("create_event")[:2],
    "reply": _in_a_change("answer_invitation"),
    "agent": [None, KILL, FILLS, OVERLAP, FULL, FLICKERS],
    "glance": [None],
    "calm": [None],
}


def dealers(random: Random) -> dict[str, Iterator[Fault | None]]:
    """Each deck comes first in its order, so that a short run meets the sharpest faults."""

    def deal(deck: list[Fault | None], shuffler: Random) -> Iterator[Fault | None]:
        yield from deck
        while True:
            yield from shuffler.sample(deck, len(deck))

    return {kind: deal(deck, Random(random.random())) for kind, deck in _DECKS.items()}
