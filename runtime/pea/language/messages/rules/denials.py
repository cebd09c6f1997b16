"""Saying that something has not happened, or must not. It changes nothing."""

from dataclasses import replace

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unchanged, unsure
from pea.language.messages.rules.subject import subject_of
from pea.language.messages.types import Meaning

DENIAL = Words(
    """(?:别|不要|不用|不能|不是|不想|不必|没有?|先不|谁说)再?(?:帮我|给我)?(?:把.{1,16}?)?(?:取消|删|推迟?|延|改|动|挪|提醒|记|加|标|不[做写发用]|完成|搞定)
    先别[发做写交]<end>
    还?没有?(?:来得及)?(?:[写做弄搞看发交办改审面]|开始|review)(?:完|好|呢|过|<end>) 还没""",
    """(?:don'?t|do not|never|no need to) (?:cancel|delete|drop|remove|push|move|postpone|
    defer|mark|remind|add|change|touch),
    (?:not|isn'?t|aren'?t|wasn'?t) (?:yet |quite )?(?:done|finished|complete|cancell?ed|
    sent|started|dropping|cancell?ing)(?: yet)?,
    (?:haven'?t|hasn'?t|didn'?t|have not|did not) (?:yet )?(?:finish|done|do|sen[dt]|start|
    get to|got(?:ten)? to|touch|look|cancel)[a-z]*, not yet""",
)


def denial(clause: Clause) -> Meaning | None:
    if not denies(clause):
        return None
    # Of something unknown, 还没交 may be a thing to do, which must not be lost in silence.
    subject = subject_of(clause, DENIAL)
    if subject.sure and not subject.needs_subject:
        return replace(unchanged(), about=subject.sure)
    return unchanged() if subject.candidates or subject.needs_subject else unsure(clause)


def denies(clause: Clause) -> bool:
    return clause.has(DENIAL)
