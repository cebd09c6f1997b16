"""Sets the new text of a mail apart from what it quotes and from its signature."""

import re
from dataclasses import dataclass

# Anyone can send a mail, so no part of a pattern may retry a run of unbounded length.
_SPACE = r"[^\S\n]*+"
_QUOTE_START = re.compile(
    rf"^{_SPACE}(?:"
    rf"[-—_=]{{2,60}}{_SPACE}(?:original message|forwarded message|回复的原邮件|转发的原邮件"
    r"|原始邮件|原始郵件|转发邮件信息)"
    rf"|(?:_{{8,200}}\n\s{{0,9}})?[|*]?{_SPACE}(?:from|发件人|寄件者){_SPACE}[:：|].*\n\s{{0,9}}"
    rf"[|*]?{_SPACE}(?:sent|date|to|发送时间|发送日期|日期|时间|收件人){_SPACE}[:：|]"
    r"|(?P<attribution>on\s.{4,200}(?:\n.{0,200})?wrote:|.{0,200}\d.{0,200}(?:写道|寫道)[:：]"
    rf"|\d.{{4,200}}<[^\s<>@]{{1,64}}@[^\s<>]{{1,255}}>.{{0,20}}:){_SPACE}$)",
    re.IGNORECASE | re.MULTILINE,
)
# A quick test that spares most mail the search above.
_MAY_QUOTE = ("--", "——", "__", "==", "rom:", "ROM:", "件人", "件者", "wrote:", "道", "@")
_SIGNATURE = re.compile(
    r"\n(?:-- ?\n|(?:Sent from my|Get Outlook for) .{1,30}$"
    r"|(?:发自我的|发自网易|来自我的|从我的).{1,20}$)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Parts:
    text: str
    signature: str
    quoted: str


def set_apart(body: str) -> Parts:
    own, quoted = body, ""
    if any(mark in body for mark in _MAY_QUOTE) and (start := _QUOTE_START.search(body)):
        own, rest = body[: start.start()], body[start.end() :]
        if start["attribution"] and rest.lstrip().startswith(">"):
            # Each quoted line is marked, so new text may come between and below them.
            own, quoted = own + rest, start[0] + "\n"
        else:
            quoted = body[start.start() :]
    if ">" in own:
        lines = own.split("\n")
        own = "\n".join(line for line in lines if not line.startswith(">"))
        quoted += "\n".join(line for line in lines if line.startswith(">"))
    cut = signed.start() if (signed := _SIGNATURE.search(own)) else len(own)
    return Parts(own[:cut].strip(), own[cut:].strip(), quoted.strip())
