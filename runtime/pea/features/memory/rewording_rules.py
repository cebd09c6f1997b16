"""How the owner rewords what is remembered."""

from pea.core.patterns import lazy_pattern
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent

_AROUND_ITS_NAME = lazy_pattern("(?i)^(?:把|的|关于|about |of |on )+|[那这]条$")


@rule(
    "[把] [关于] <words> (那条|这条|的) (记忆|偏好|规矩|规则) (改成|改为|换成) <text>",
    "[把] 记忆里 [的] [关于] <words> [那条|这条] (改成|改为|换成) <text>",
    "(修改|改) 记忆 <words> (改成|改为|换成) <text>",
    """(change|reword|update|edit) [the|my|your] (memory|rule|preference) [about|of|on] <words>
    to <text>""",
    "(change|reword|update|edit) (the|my) <words> (memory|rule|preference) to <text>",
)
def reword(said: Said) -> Meaning:
    entry, text = (said[name].strip(' :：“”「」"') for name in ("words", "text"))
    entry = _AROUND_ITS_NAME.sub("", entry)
    return intent("preference", "memory edit", entry=entry, text=text)
