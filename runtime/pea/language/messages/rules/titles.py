"""What is left of a clause to name a new task or block."""

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import DEADLINE, FILLER, MUST_NOT_MISS, NOTE_DOWN, PRIORITY

_ATTRIBUTES = Words(
    r"""(?:大概|大约|估计|预计|差不多|得花?|需?要花?|花|用时|耗时|时长|约)*\s?<length>(?:左右|吧|就够了?|就行|能搞定|的样子)*
    (?:[在于]|截止到?)?<time>(?:的时候|之前|以前|左右)? 优先级""",
    """(?:(?:it |should |will |'ll )*takes? |needs? |for |about |around |roughly |maybe |
    probably |est |~)*<length>(?: or so| long| of work)?,
    (?:should be |expected )?(?:(?:on|at|by|for|from|before|until|starting) )?<time>, priority""",
)
OBLIGED = Words(
    """我?[还也又都]?(?:需要|必须|务必|一定要|要(?![是不么求])|得(?![到了分])|该|打算|计划|准备(?=[去把给跟]))""",
    """(?:i |we )?(?:still |really |also )?(?:need to|needs to|have to|has to|gotta|got to|
    must|should|want to|wanna|plan to), i'?ve got to, i'?ll, i will""",
)
_OPENING = (
    FILLER
    | NOTE_DOWN
    | OBLIGED
    | Words(
        "刚刚?(?=约) 我(?![们的妈爸家司]) 有一?个 有(?=会)",
        "to, (?:re|about)(?= ), i have(?: an?)?, add",
    )
)
_CLOSING = Words(
    "[吧啊呀哦哈啦]+$ 谢谢$ 别忘[了记]$",
    """please$, pls$, thanks$, thx$,
    (?:to|on|in) (?:my|the) (?:list|todos?|to-?do list|tasks|calendar)$""",
)
# Only as a remark of its own: 删掉不重要的邮件 keeps its words.
NO_HURRY = Words("<start>(?:不太?着?急|不重要)<end>", "not urgent$, no rush$, low priority$")


def title_of(clause: Clause, *cues: Words) -> str:
    rest = clause
    for words in (*cues, _ATTRIBUTES, DEADLINE, PRIORITY, MUST_NOT_MISS, NO_HURRY):
        rest = rest.without(words)
    return rest.peeled(_OPENING).without(_CLOSING).trimmed().text


def priority_of(clause: Clause) -> str | None:
    match = clause.find(PRIORITY)
    return match[0].upper() if match else None
