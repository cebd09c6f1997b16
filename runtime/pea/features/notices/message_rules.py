"""How do-not-disturb is asked for, and ended."""

from datetime import timedelta

from pea.language.messages.moments import last_of, stretch_of, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent

_MODE = "((勿扰|免打扰|静音) [模式]|dnd|do not disturb)"
_QUIET = f"""([开|开启|打开|turn on] {_MODE} [on]|让我静静
    |(别|不要|请勿) [再] [来] ((打扰|烦|吵) [我]|找我|[给我] (发|推) (消息|通知))
    |(don't|do not) (disturb|bother|ping|message|interrupt|notify) [me]
    |no (notifications|pings|messages|interruptions)|mute [notifications|everything]
    |(be|go|stay) quiet|leave me alone|shh|(hold|pause|silence) [all] [my] notifications)"""
_HOW_LONG = "([接下来|未来|for|for the next] <length> [内]|[到|直到|till|til|until] <when>)"
# It can only be switched on from now.
_SOON = timedelta(hours=3)


@rule(f"[[我] [在] 开会 [中]|heads down] [{_HOW_LONG}] [都] {_QUIET} [{_HOW_LONG}]")
def quiet(said: Said) -> Meaning | None:
    when, now = said.phrase(), said.now
    if when is None:
        until = now + timedelta(minutes=said.minutes) if said.minutes else None
        return intent("dnd", "dnd on", until=until)
    if said.minutes or when.role == "start":
        return None
    if when.role != "at" or (when.kind == "datetime" and not when.until):
        return intent("dnd", "dnd on", until=last_of(when))
    start, end = stretch_of(when, value_of(when), now)
    return intent("dnd", "dnd on", until=end) if end and start - now <= _SOON else None


@rule(
    f"(取消|关|关掉|关闭|解除|结束|退出|turn off|end|stop|cancel|disable) {_MODE}",
    f"[把|turn] {_MODE} (关了|关掉|取消|结束|off)",
    "可以 (打扰|找) 我了|恢复 (通知|提醒|消息)|unmute|(resume|turn on) notifications",
)
def audible(said: Said) -> Meaning:
    return intent("dnd", "dnd off")
