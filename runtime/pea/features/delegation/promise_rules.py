"""Message rules for what the owner has promised."""

from pea.features.people.spoken_names import is_person_of, other_person
from pea.language.messages.moments import is_past, last_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import named_by
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Meaning, intent
from pea.language.when.normalizing import normalize

_PROMISED = "[我] [已经] (答应|答应给|承诺) [了] <name> [了]"
_GIVES = "(给|发|交) [他|她]"
_ASKED_ME = "<name> (asked: 让|叫|要|要求) 我"
_ONE = "[个|一个|份|一份]"
_PROMISED_EN = "[i|i've] promised <name>"
_WILL = "([i] (told|promised) <name> [that] (i'd|i would|i'll|i will))"
_GIVES_EN = "(send|get|give|have) [him|her|them]"


def _is_a_thing(words: str) -> bool:
    return is_plain(words) and words.split()[0] not in ("to", "that", "we", "we'd", "it", "nothing")


def _promise(said: Said, name: str, command: str, **given: str) -> Meaning | None:
    person, when = other_person(said), said.phrase("when")
    if not person or (when and is_past(last_of(when), said.now)):
        return None
    return intent(name, command, person=person, due=when and last_of(when), **given)


@rule(
    f"({_PROMISED}|{_ASKED_ME}) <when> ({_GIVES} <task>|把 <task> {_GIVES})",
    f"<task> {_PROMISED} <when> [{_GIVES}]",
    f"({_PROMISED_EN}|{_WILL} {_GIVES_EN}) <task> <when>",
    "[i|i've] promised <task> to <name> <when>",
)
def promised_task(said: Said) -> Meaning | None:
    task = said.record("task")
    if task.person and not is_person_of(said, task):
        return None
    return _promise(said, "correction", "task edit", task=task.id)


@rule(
    f"{_PROMISED} <when> ({_GIVES} <title>|把 <title> {_GIVES}|[给他|给她|帮他|帮她] <action>)",
    f"{_PROMISED} [给他|给她|帮他|帮她] <action> [<when>]",
    f"{_ASKED_ME} <when> ({_GIVES} {_ONE} <title>|把 <title> {_GIVES}|<action>)",
    f"{_ASKED_ME} <action> <when> [{_GIVES}|要]",
    f"""<name> (asked: 要|想要|问我要|找我要) {_ONE} <title> [我 (说|答应)] <when>
    (给|发) (他|她)""",
    f"({_PROMISED_EN}|{_WILL} {_GIVES_EN}) (the|a|an|my|our) <title> [<when>]",
    f"{_PROMISED_EN} (bare: <title>) <when>",
    f"({_PROMISED_EN} to|{_WILL}) <action> [<when>]",
    "[i|i've] promised (the|a|an|my|our) <title> to <name> [<when>]",
    "i owe <name> (the|a|an|my|our) <title> <when>",
)
def promised_work(said: Said) -> Meaning | None:
    title = said["title"] or said["action"]
    # With no article, only a deadline shows that it is a thing, and no clause.
    if "bare" in said and not (said.has_deadline and _is_a_thing(normalize(title))):
        return None
    if "asked" in said:
        # To be somewhere at 3 is an appointment.
        is_clock = said.values["when"].kind == "datetime" and not said.has_deadline
        is_known = named_by(normalize(title), ("task",), said.context)
        if is_clock or is_known or not is_plain(normalize(title)) or title[0] in "去来":
            return None
    for task in named_by(normalize(title), ("task",), said.context):
        is_that_task = is_person_of(said, task) or normalize(task.title) == normalize(title)
        if is_that_task and "when" in said:
            return None
    return _promise(said, "capture", "task add", title=title)
