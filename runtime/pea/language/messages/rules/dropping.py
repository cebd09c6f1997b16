"""Giving up a task, cancelling an appointment, or skipping one time of a repeat."""

from datetime import date

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import HEDGE, NEGATION
from pea.language.messages.rules.moments import acting_times, day_in, looks_ahead, value_of
from pea.language.messages.rules.subject import about, subject_of
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, intent

_GIVE_UP = Words(
    """取消[了掉]? 删[了掉除]了? 去掉 砍[了掉]了? 放弃了? 作废了? 黄了 算了 移除 撤了
    没必要.{0,2}了
    (?<![做写弄搞办去发看])不(?!了)(?:用|需要|必|要|想|打算)?再?(?:提醒我?|[做写发搞弄看办买去开面换交续订管审读改]|review|调研|给.{1,4}?)?了
    (?:不用|别|不要)再?提醒我?(?=.{0,12}了<end>) 别[做写发搞弄]了
    不(?:用|需要|打算)?再?[做写发搞弄看办去](?=\\w{1,16}了<end>)""",
    """cancel(?:l?ed)?, drop(?:ped)?(?! off| by| in), delete, remove, scrap(?:ped)?, scratch, kill,
    ditch, nix, axe, ^bin(?= the | that| it), forget(?: about)?, never ?mind, nvm,
    (?:is |are )?(?:no longer|not) (?:needed|happening|necessary|relevant)(?: any ?more)?,
    no (?:longer )?need (?:to|for), (?:not|won'?t be) doing, (?:don'?t|do not) need(?: to)?,
    any ?more, called off, is off, stop reminding me(?: to| about)?,
    from (?:my|the) (?:list|calendar|tasks)""",
)
_SKIP = Words("跳过 略过 (?:停|暂停|取消)一次", "skip(?:ping)?")
_THIS_TIME = Words(
    "[这本下]一?[次回轮期] 一次", "this (?:time|one|once), next (?:one|time), once, the next"
)
_EVERY_TIME = Words(
    "以后 都 全部 所有 再也 彻底 再提醒", "all, every, for good, any ?more, stop reminding"
)
_SHRUG = Words("算了吧? 不用?了", "never ?mind, nvm, forget it")
_FOR_NOW = Words("先不 暂时 暂不", "for now, right now")


def drop(clause: Clause) -> Meaning | None:
    if clause.is_only(_SHRUG):
        return Intent("none", needs_subject=True)
    cue = _GIVE_UP | _SKIP
    cued = [each.without(cue) for each in clause.fragments() if each.has(cue)]
    if not cued or any(each.has(NEGATION | HEDGE) for each in cued):
        return None

    def give_up(thing: Referent) -> Meaning | None:
        if thing.repeats:
            return _once_or_always(clause, thing)
        if thing.kind == "block":
            return intent("drop", "block cancel", block=thing.id)
        # "Not today" puts work off, and does not give it up.
        is_for_now = clause.has(_FOR_NOW | _SKIP) or any(acting_times(each) for each in cued)
        if is_for_now and thing.kind == "task":
            if any(map(looks_ahead, cued)):
                return None
            return intent("defer", "task defer", task=thing.id)
        return intent("drop", "task drop", task=thing.id)

    subject = subject_of(clause, cue | _THIS_TIME | _EVERY_TIME | _FOR_NOW)
    return about(clause, subject, give_up)


def _once_or_always(clause: Clause, thing: Referent) -> Meaning:
    once: Intent
    if thing.kind == "block":
        named = clause.times[0] if clause.times else None
        day: date | str | None = day_in(value_of(named)) if named else None
        if named and named.until and named.kind == "date":
            day = f"{day}/{named.until}"
        once = intent("skip", "block skip", block=thing.id, day=day)
        always = intent("drop", "block cancel", block=thing.id)
    else:
        once = intent("skip", "task skip", task=thing.id)
        always = intent("drop", "task drop", task=thing.id)
    if clause.has(_EVERY_TIME) and not clause.times:
        return always
    is_once = clause.has(_SKIP | _THIS_TIME) or clause.times
    if is_once and (thing.kind == "block" or _is_next(clause, thing)):
        return once
    label = message("chat.skip_next", at=None if thing.kind == "block" else thing.at)
    choices = Choice(label, once), Choice(message("chat.end_repeat"), always)
    return Question(message("chat.once_or_always", title=thing.title), choices)


def _is_next(clause: Clause, thing: Referent) -> bool:
    """Only a task's next time can be skipped, so a day that is named must be that one."""
    if not clause.times or thing.at is None:
        return True
    phrase = clause.times[0]
    return day_in(value_of(phrase)) <= day_in(thing.at) <= day_in(phrase.until or value_of(phrase))
