"""Asking for a brief or a review by its name, and changing when it comes."""

from datetime import datetime

from pea.language.messages.moments import first_in
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, intent
from pea.language.messages.vocabulary import SHOW, TO

_REPORT = "(brief|briefing|summary|report)"
_NAMED = f"""((morning: 早报|晨报|(早上|早间|早晨) [的] 简报|morning {_REPORT})
    |(midday: 午报|(中午|午间) [的] (简报|检查)|(midday|noon) ({_REPORT}|check-in|check))
    |(evening: 晚报|(晚上|晚间) [的] (简报|总结|复盘)|(今天|今日|每日) [的] (复盘|总结)
        |evening ({_REPORT}|review|wrap-up)|daily review)
    |(weekly: (本周|这周|每周|周) [的] (复盘|回顾|总结)|weekly (review|summary)|week in review)
    |(project: 项目 (复盘|回顾|进展)|project review))"""
_KINDS = ("morning", "midday", "evening", "weekly", "project")
_BRIEF = f"[the|my] {_NAMED}"


def _kind(said: Said) -> str | None:
    return next((kind for kind in _KINDS if kind in said), None)


@rule(
    f"""[{SHOW}|来个|做个|做一下|do|run] [today's|今天的] ({_BRIEF}|简报|[the|my] brief) [发我]
    [一下]""",
    """brief me|(weekly: review (my|the|this) week|how (was|did) (my|the|this) week [go]
    |复盘 [一下] (本周|这周))""",
)
def show(said: Said) -> Meaning:
    kind = _kind(said)
    if kind in ("weekly", "project"):
        return intent("answer", "review", kind=kind)
    return intent("answer", "brief", kind=kind)


def _set(kind: str | None, value: str) -> Intent:
    return intent("settings", "config set", key=f"notifications.briefs.{kind}", value=value)


_TIME = "(<when>|<repeat>)"


@rule(
    f"[以后] [把] {_BRIEF} [的] [时间] [以后] (改|调|挪|设|换|提前|推迟) [{TO}|在] {_TIME} [发]",
    f"以后 {_BRIEF} {_TIME} [发]|{_BRIEF} {_TIME} (from now on|please|pls)",
    f"[from now on] (set|move|change|send [me]) {_BRIEF} [time] [{TO}] {_TIME} [from now on]",
)
def retime(said: Said) -> Meaning | None:
    kind, phrase = _kind(said), said.phrase() or said.phrase("repeat")
    at = phrase and first_in(phrase)
    if phrase is None or not isinstance(at, datetime):
        return None
    # A bare 7:15 is in the morning for the morning brief, whatever the time is now.
    if phrase.other_half and (phrase.other_half.hour < 12) == (kind == "morning"):
        at = phrase.other_half if kind != "midday" or at.hour < 11 else at
    if kind in ("weekly", "project"):
        weekday = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")[at.weekday()]
        return _set(kind, f"{weekday} {at:%H:%M}") if phrase.names_day else None
    return None if "when" in said and phrase.names_day else _set(kind, f"{at:%H:%M}")


@rule(
    f"[以后] (关掉|关闭|停掉|取消|(别|不要|不用) [再] [给我] [发]) {_BRIEF} [了]",
    f"[以后] [把] {_BRIEF} [以后] (关掉|关了|停掉|取消|(别|不要|不用) [再] [发] 了)",
    f"(turn off|switch off|stop [sending] [me]|disable|no more) {_BRIEF}|[turn] {_BRIEF} off",
)
def switch_off(said: Said) -> Meaning:
    return _set(_kind(said), "off")


@rule(f"(打开|恢复|开启|turn on|resume|enable) {_BRIEF}|turn {_BRIEF} [back] on")
def switch_on(said: Said) -> Meaning:
    return intent("settings", "config reset", key=f"notifications.briefs.{_kind(said)}")
