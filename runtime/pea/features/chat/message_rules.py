"""Undo, thanks, greetings and asking for help."""

from pea.language.messages.asking import unchanged
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, intent

_LAST = "((刚才|刚刚) [的] [那个|那条|那步]|上一 (步|条|个)) [的] [操作|修改|改动]"


@rule(
    f"""[(弄|搞|说|记) 错了|不对] [把] [{_LAST}] (撤销|撤回|撤消|回退|改回去|改回来|恢复原样)
    [一下|掉]
    [{_LAST}]|取消 {_LAST}""",
    """[no|wait|sorry] ((undo|revert|roll back) [that|it|this|[the|my] last [one|change|step]]
    |take that back|scratch that)""",
)
def undo(said: Said) -> Meaning:
    return intent("undo", "undo")


_PLEASANTRY = """(谢谢|谢谢你|多谢|谢了|感谢|辛苦了|好|好的|好嘞|好吧|嗯|哦|行|可以|不错|哈|666|晚安
    |明天见|再见|拜拜|没事了|算了|不用了|thanks|thank you|thanks a lot|thx|ty|cheers|ok|okay|k
    |cool|nice
    |great|perfect|lol|haha|good night|good job|bye|see you|sure|yes|no|sounds good|never mind|nvm
    |👍|🙏|👌)"""


@rule(f"{_PLEASANTRY} {_PLEASANTRY}*")
def pleasantry(said: Said) -> Meaning | None:
    # Beside a request, 算了 or "no" takes it back, which is not mere politeness.
    is_refusal = any(
        word in said.words.lower() for word in ("算了", "不用", "没事", "no", "mind", "nvm")
    )
    return Intent("none") if said.is_whole or not is_refusal else None


@rule(
    "你好|您好|早上好|早|早安|下午好|晚上好|在吗|在不在|嗨",
    "hi|hello|hey [there]|[good] (morning|afternoon|evening)|are you there",
)
def greeting(said: Said) -> Meaning:
    return unchanged("chat.hello") if said.is_whole else Intent("none")


@rule(
    """[都] (能|会|可以) [帮我] (干|做) [些] (啥|什么|嘛)|怎么用|帮助|你是谁
    |你有 (啥|什么|哪些) 功能""",
    "help|what [else] can you do|who are you|how (do i use you|does this work)",
)
def help_wanted(said: Said) -> Meaning:
    return unchanged("chat.help")
