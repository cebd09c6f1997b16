"""A new priority, estimate or title for a task."""

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import HEDGE, NEGATION, NOTE_DOWN, PAST, PRIORITY
from pea.language.messages.rules.moments import acting_times
from pea.language.messages.rules.subject import about, subject_of
from pea.language.messages.rules.titles import priority_of
from pea.language.messages.types import Meaning, Referent, intent

_SET = Words(
    "[改调设标提升降定][整置记级高低]?(?:[成为到作]|(?=\\s?p[0-3])) 优先级 不是\\s?p[0-3]",
    """make, set, change, mark, bump, raise, lower, downgrade, upgrade, priority, should be,
    not p[0-3], down""",
)
_NO_HURRY = Words("不太?着?急 不重要", "not urgent, no rush, low priority")
_ESTIMATE = Words(
    """(?:估计|预计|大概|至少|其实|实际|可能)?(?:需要|得要?|要|只要)花? 估时 预估 时长 工时 估计
    [就才]够了? 就行 [改调][成为到] (?:用不了|要不了|不止|不是)\\s?<length>""",
    """(?:will |'ll |only |really )*(?:takes?|needs?), estimate, more like, closer to, make,
    change, set, not <length>""",
)
_RENAME = Words("(?:改名|重命名|名字改|标题改)[为成叫]?\\s?(.+)", "(?<=rename ).{1,80}? to (.+)")


def edit(clause: Clause) -> Meaning | None:
    if renamed := clause.find(_RENAME):
        new = clause.part(renamed)
        old = clause[: renamed.start(renamed.lastindex or 0)]
        subject = subject_of(old, Words("(?:改名|重命名|名字改|标题改)[为成叫]?", "rename"))
        return about(clause, subject, lambda thing: _edited(thing, title=new.words))
    if acting_times(clause) or clause.has(NOTE_DOWN):
        return None
    rest = clause.without(
        Words("(?:不是|用不了|要不了|不止)\\s?(?:<length>|p[0-3])", "not (?:<length>|p[0-3])")
    )
    priority = priority_of(rest) or ("P3" if clause.has(_NO_HURRY) else None)
    cue = _SET | _NO_HURRY | _ESTIMATE | PRIORITY
    if not (priority or rest.minutes) or clause.without(cue).has(NEGATION | HEDGE):
        return None
    if not priority and clause.without(cue).has(PAST):
        return None
    subject = subject_of(clause, cue)
    if subject.loose or (subject.needs_subject and not subject.sure and not clause.has(_SET)):
        return None
    return about(
        clause, subject, lambda thing: _edited(thing, priority=priority, minutes=rest.effort)
    )


def _edited(thing: Referent, **fields: object) -> Meaning | None:
    if thing.kind != "block":
        return intent("correction", "task edit", task=thing.id, **fields)
    if fields.get("priority") or thing.repeats:
        return None
    return intent("correction", "block edit", block=thing.id, **fields)
