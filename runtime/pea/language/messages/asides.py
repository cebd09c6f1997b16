"""News beside a request: 陈志远定了，让HR周一发offer. It is kept as a note, so nothing is lost."""

from dataclasses import replace

from pea.core.messages import Call
from pea.core.patterns import lazy_pattern
from pea.language.messages.asking import keep_as_note
from pea.language.messages.types import Intent

# What comes first has happened, or somebody has reported it, or it names the day.
_NEWS = lazy_pattern(r".{2,30}了|.{2,12}(?:反映|反馈|投诉|抱怨).{2,20}|今天是?.{1,6}(?:节|生日)")
# What comes last gives the reason.
_REASON = lazy_pattern(r"(?:因为|原因是|是).{2,20}|.{0,6}太[晚累远困]了?")
# These may take the request back, put a condition on it, or be a request of their own.
_BEARS_ON_IT = lazy_pattern(
    "[不没别等若先才再就让叫帮把要得该记改换推挪删撤错算吗呢吧?]|请(?!假)"
    "|如果|假如|万一|的话|取消|提醒|可能|以后|本来|原来"
)
# A request that says whose it is cannot be the rest of the news: 张伟答应了，周五前交方案.
_STANDS_ALONE = lazy_pattern("^让|提醒我|我来?(?:牵头|负责)|别给我|查清楚了$")
_SAYS_TOO_LITTLE = 6


def is_aside(aside: str, request: str, *, comes_first: bool) -> bool:
    """Both are normalized."""
    is_shaped = (_NEWS if comes_first else _REASON).fullmatch(aside)
    return bool(is_shaped and not _BEARS_ON_IT.search(aside) and _STANDS_ALONE.search(request))


def with_aside(meant: Intent, aside: str, text: str) -> list[Intent]:
    """查一下原因 is chased days later, when only the news can tell what it is about."""
    given = meant.calls[0].arguments if meant.calls else {}
    if given.get("new") and len(title := given["task"]) <= _SAYS_TOO_LITTLE:
        named = Call(meant.calls[0].command, given | {"task": f"{title}（{aside}）"})
        return [replace(meant, calls=(named,))]
    return [meant, keep_as_note(text).intent]
