"""For message rules: whether the words in a <name> slot really are someone's name."""

from pea.language.messages.rule import Said
from pea.language.messages.types import Referent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when.normalizing import normalize

_NO_END_OF_A_NAME = "把去来也在会说那的已还就先再都要给和跟帮我他她们是吗呢吧啊呀么嘛了不没别"


def owner_names(said: Said) -> list[str]:
    return [each.title for each in said.context.referents if each.kind == "owner_name"]


def is_known(said: Said, slot: str = "name") -> bool:
    return any(each is said.record(slot) for each in said.context.referents)


def other_person(said: Said, slot: str = "name") -> str | None:
    """None for the owner, and for 孙悦出, where a stranger's name has swallowed the next word."""
    typed = said[slot]
    if normalize(typed) in map(normalize, owner_names(said)):
        return None
    if is_known(said, slot) or typed.isascii():
        return typed
    people = (each for each in said.context.referents if each.kind == "person")
    if any(typed[:-1] in (each.title, *each.aliases) for each in people):
        return None
    rest = said.words.partition(typed)[2]
    swallows_a_verb = len(typed) > 2 and opens_with_a_verb(normalize(typed[-1] + rest))
    is_set_apart = rest[:1] in ("", " ", "，", ",", "把")
    if typed[-1] in _NO_END_OF_A_NAME or (swallows_a_verb and not is_set_apart):
        return None
    return typed


def is_person_of(said: Said, record: Referent, slot: str = "name") -> bool:
    """Whether the record is owed by, or promised to, the person in the slot."""
    person = said.record(slot)
    return normalize(record.person or "") in map(normalize, (person.title, *person.aliases))
