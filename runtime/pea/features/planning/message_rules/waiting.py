"""What somebody else owes the owner."""

import re

from pea.core.messages import message
from pea.language.messages.asking import known_or_new
from pea.language.messages.moments import is_past, last_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Choice, Intent, Meaning, call, intent
from pea.language.when.normalizing import normalize

_TO_ME = "(给我|发我|发给我|回我|交给我|答复我|回复我)"
_WILL_COME = f"([就|才] ([能|可以|会] ({_TO_ME}|给|交|出|出来|做完|弄好)|能好))"
_WHO = "(<name>|<who>)"
_WAITING = "[i'm|i am] [still] (waiting (on|for)|waiting to hear [back] from|awaiting)"


def _one_word(words: str) -> str | None:
    """After "waiting on", and before "for", one word can only be a name."""
    return words if re.fullmatch("[a-z]{2,20}", words) and is_plain(words) else None


@rule(
    f"""[<task> [卡住了]] [我] [还] [在] 等 [着] <name> [那边] [<when>]
    (的 <title>|<action>|回|({_TO_ME}|给) <title>)
    [[[他|她] (说|答应)] <when> [{_WILL_COME}]]""",
    """<title> [已经] 发给 <name> 了 ([在] 等 [他|她|他们] [<when>] (回|回复|答复)
    |[他|她] 还没 (回|回复))""",
    f"<name> (说|答应) [他|她] [会] <when> (把 <title> {_TO_ME}|{_TO_ME} [<title>])",
    f"<name> [那边] (说|答应) <title> <when> {_WILL_COME}",
    f"{_WAITING} {_WHO} (for|re|about|on) [the] <title> [<when>]",
    f"{_WAITING} (<name> [to <action>|'s <title>]|[the] <title> from {_WHO}) [<when>]",
    f"""<name> [还] 欠我 [一份|一个] <title> [<when>]|{_WHO} [still] owes me [the|a] <title>
    [<when>]""",
    """<name> (said|says|promised) (he'd|she'd|they'd|he'll|she'll|they'll|to)
    (send|get|give) [me] [the] <title> <when>""",
    "<task> is blocked (until|on|by) <name> [<title>] [<when>]",
    slots={"who": _one_word},
)
def waiting(said: Said) -> Meaning | None:
    person = said.record("name").title if "name" in said else said["who"]
    when, thing = said.phrase(), said["title"] or said["action"]
    due = when and last_of(when)
    if (due and is_past(due, said.now)) or not is_plain(normalize(thing)):
        return None
    # A word or two, such as 回复, says what is awaited only together with the name.
    title = thing if "title" in said or len(thing) > 2 else _without_time(said)
    calls = [call("task add", title=title, kind="waiting", person=person, due=due)]
    if "task" in said:
        task = said.record("task")
        calls.append(call("task edit", task=task.id, depends_on=[*task.depends_on, title]))
    added = Intent("waiting", tuple(calls))
    known = named_by(normalize(f"{thing} {person}"), ("waiting",), said.context)
    if "task" in said or not (due and known):
        return added
    # A new day for what is already awaited must not make a second follow-up.
    redated = intent("correction", "task edit", task=known[0].id, due=due).of(known[0])
    if known[1:] == [] and normalize(known[0].title) == normalize(thing):
        return redated
    return known_or_new(known[0], added, Choice(message("chat.due_on", at=due), redated))


def _without_time(said: Said) -> str:
    return " ".join(said.words.replace(said["when"], "").split())
