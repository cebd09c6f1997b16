"""Giving up a task, cancelling an appointment, or skipping one time of a repeat."""

from dataclasses import replace
from datetime import date

from pea.core.messages import message
from pea.language.messages.asking import not_found
from pea.language.messages.moments import day_in, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, intent
from pea.language.messages.vocabulary import MY_CALENDAR, MY_LIST
from pea.language.when import Phrase

_RECORD = "(<record>|<record:goal>)"
_PLACE = f"({MY_LIST}|{MY_CALENDAR})"
_REMOVE = "(取消|删|删除|去掉|去除|砍|放弃|作废|移除|撤|关掉|关闭) [掉]"
_REMOVE_EN = (
    "(cancel|drop|delete|remove|erase|scrap|kill|ditch|bin|get rid of|forget about|call off)"
)
_NOT_ANY_MORE = """([我] [也|就|都] (不|不用|不要|不需要|不必|别) [再]
    (做|写|发|搞|弄|看|办|买|去|开|面|换|交|续|订|管|审|提醒|提醒我|调研|review|参加|聊|见|打|吃) 了
    |[我] 不参加
    |[也|就|都] (不用|不要|不需要|没必要) 了|算了)"""
_ALWAYS = (
    "(always: 以后 [都] [不用了|不要了]|再也|彻底|for good|for ever|anymore|any more|altogether)"
)
_ONCE = "(once: 这次|下次|一次|this time|once|next time)"


@rule(
    f"[{_ALWAYS}] {_REMOVE} {_RECORD} [{_ALWAYS}|{_ONCE}]",
    f"""[把|将] {_RECORD} [<day>|{_ONCE}|{_ALWAYS}] [从 {_PLACE}] [就|直接|都|全|先] {_REMOVE} [了]
    [{_ALWAYS}|{_ONCE}]""",
    f"{_RECORD} [<day>|{_ONCE}|{_ALWAYS}] {_NOT_ANY_MORE} [{_ALWAYS}]",
    f"[<day>|{_ALWAYS}] (不用|别|不要) [(always: 再)] 提醒 [我] <record:reminder> [了]",
    "[<day>] (once: 跳过) <record> [一次]|<record> [<day>] (once: 跳过|停一次) [一次]",
    f"{_REMOVE_EN} {_RECORD} [(from|off) {_PLACE}] [{_ALWAYS}|{_ONCE}]",
    f"take {_RECORD} (off|off of|out of) {_PLACE}",
    f"""{_RECORD} [is|'s|was|has been|got] (cancelled|canceled|called off|off
    |(no longer|not) (needed|happening)) [{_ALWAYS}]""",
    f"[i|we] (no need (to|for)|(don't|no longer) need [to]|not doing) {_RECORD} [{_ALWAYS}]",
    "(always: stop) reminding me [to|about] <record:reminder>",
    f"(once: skip) <record> [{_ONCE}]|no <record> <day>",
)
def drop(said: Said) -> Meaning | None:
    record = said.record()
    day = said.phrase("day") or record.on
    if record.repeats:
        return _once_or_always(said, record, day)
    if record.kind == "goal":
        return intent("drop", "goal edit", aim=record.id, status="dropped")
    if record.kind in ("block", "reminder"):
        if day and record.at and day_in(record.at) != day_in(value_of(day)) and not record.on:
            return None
    elif "day" in said or "once" in said:
        # "Not today" puts work off, and does not give it up.
        return None
    return _ended(record)


def _ended(record: Referent) -> Intent:
    if record.kind == "block":
        return intent("drop", "block cancel", block=record.id)
    return intent("drop", "task drop", task=record.id)


def _once_or_always(said: Said, record: Referent, when: Phrase | None) -> Meaning | None:
    day: date | str | None = day_in(value_of(when)) if when else None
    if when and when.until and when.kind == "date":
        day = f"{day}/{when.until}"
    if record.kind == "block":
        once = intent("skip", "block skip", block=record.id, day=day)
    else:
        once = intent("skip", "task skip", task=record.id, day=day)
    if when or "once" in said:
        return None if "always" in said else once
    if "always" in said:
        return _ended(record)
    choices = (
        Choice(message("chat.skip_next", at=record.at), replace(once, about=record)),
        Choice(message("chat.end_repeat"), _ended(record)),
    )
    return Question(message("chat.once_or_always", title=record.title), choices)


@rule(
    f"[从 {_PLACE}] {_REMOVE} <words>|[把|将] <words> ({_REMOVE} [了]|划掉|{_NOT_ANY_MORE})",
    f"({_REMOVE_EN}|skip|clear) <words>|take <words> (off|off of|out of) <rest:words>",
    "<words> [is|was] (cancelled|canceled|called off)",
    guess=True,
)
def drop_of_nothing(said: Said) -> Meaning | None:
    """With a deadline, "cancel the gym membership" is something to do."""
    return None if said.has_deadline else not_found(said.words)
