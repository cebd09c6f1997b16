"""Thanks, greetings and asking for help."""

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unchanged
from pea.language.messages.types import Intent, Meaning

_PLEASANTRY = Words(
    """谢谢你?啦? 多谢 谢[了啦] 感谢 辛苦[了啦]? 好[的嘞滴吧]? 嗯 哦 行吧? 可以 不错 哈 嘿 呵 666
    棒 晚安 明天见 回头见 再见 拜拜 没事了?""",
    """thanks?(?: you| a lot)?, thx, ty, cheers, ok(?:ay)?, k, cool, nice, great, perfect, lol,
    (?:ha)+, good (?:night|job), bye, see you(?: tomorrow| later)?, sure, yes, no, sounds good""",
)
_GREETING = Words(
    "你好 您好 早上好 早安? 下午好 晚上好 在吗 在不在 嗨",
    "hi, hello, hey(?: there)?, (?:good )?(?:morning|afternoon|evening), are you there",
)
_HELP = Words(
    """你?都?(?:能|会|可以)帮?我?(?:干|做)些?(?:啥|什么|嘛) 怎么用 帮助 你是谁
    你有(?:啥|什么|哪些)功能""",
    "help, what (?:else )?can you do, who are you, how do(?:es)? (?:i use )?(?:this|you)(?: work)?",
)


def smalltalk(clause: Clause) -> Meaning | None:
    spoken = clause.spoken
    if spoken.is_only(_PLEASANTRY):
        return Intent("none", needs_subject=True)
    if spoken.is_only(_HELP):
        return unchanged("chat.help")
    return unchanged("chat.hello") if spoken.is_only(_GREETING) else None
