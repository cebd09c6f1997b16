"""What the owner's words about themselves mean for the plan."""

import re
import unicodedata
from typing import Literal

from pea.core.patterns import lazy_pattern

Condition = Literal["ill", "tired", "well", "off", "away"]

_LEAVE = (
    r"[请請][了个個]?(?:[\d一两二三四五六七半]+个?(?:天|周|小时))?[病事年]?假|[休病年]假|不上班"
    r"|调休(?!.?班)|[天午一二三四五六日](?:休息|歇)(?![不得])"
    r"|\b(?:days? off|on (?:leave|vacation|holiday|pto)|ooo|out of (?:the )?office"
    r"|tak(?:e|ing) .{1,24} off|(?:off|out) sick)\b"
    r"|(?:^|\bi'?m |\bam )(?:off|out) (?:to[dm]|tmr|this|next|on |for \w+ (?:day|week)|until|till"
    r"|all |mon|tue|wed|thu|fri)"
)
_CONDITIONS: dict[Condition, str] = {
    "well": r"不累|好多了|恢复了|(?:病|感冒|发烧|流感)(?:已经|都|全)?好了|退烧了|烧退了"
    r"|状态(?:很|不错|好)|精神(?:很|不错|好)"
    r"|not (?:tired|ill|sick)|\bbetter\b|recovered|feel(?:ing)? (?:great|fine|good)",
    "ill": r"生病|病了|发烧|發燒|感冒|病假|住院|\b(?:ill|sick|fever|flu)\b",
    "off": _LEAVE,
    "tired": r"累|困|疲|乏|没睡|失眠|熬夜|缺觉|头[疼痛晕]|不舒服|轻一点|轻松点|状态[不很]?[差好佳]"
    r"|没精神|没状态|脑子|tired|exhausted|drained|wiped|wrecked|rough|go easy|light day|少排|"
    r"knackered|sleep|slept|headache|migraine"
    r"|unwell|lighter|low energy|burn(?:ed|t) out|jet.?lag|not feeling",
    "away": r"出差|在路上|旅行|travel|\btrip\b|on the road",
}
_LASTING = lazy_pattern(
    r"以后|今后|往后|从现在|从今|永远|一律|总是|一直|每[天周个次]|长期|都不?要|都别|习惯|偏好|喜欢"
    r"|from now on|always|never|going forward|in (?:the )?future|every|each|\bprefer|as a rule"
    r"|(?:days|mornings|afternoons|evenings|weekends)\b"
)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("週", "周").replace("’", "'")


def condition(text: str) -> Condition | None:
    text = _folded(text)
    return next((name for name, words in _CONDITIONS.items() if re.search(words, text)), None)


def is_leave(text: str) -> bool:
    """Whether the owner takes time off, for illness or not."""
    return condition(text) in ("ill", "off") and re.search(_LEAVE, _folded(text)) is not None


def is_absence_ahead(text: str) -> bool:
    """Whether a length in the words is still to come. In 病了三天 it is behind."""
    is_behind = re.search(r"已经|[天周]了|\bbeen\b|\bwas\b", _folded(text))
    return not is_behind and (is_leave(text) or condition(text) == "away")


def is_lasting(text: str) -> bool:
    """Whether the words themselves say "always", as the profile requires."""
    return _LASTING.search(_folded(text)) is not None
