"""Who is to do a line of minutes. `names` are those that are known, normalized."""

import re
from collections.abc import Collection

from pea.language.messages.names import is_name
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when.normalizing import normalize

FIRST_PERSON = ("我", "i", "me")
A_DECISION = re.compile(
    r"决定|同意|通过了?$|批准|一致|敲定|\b(?:decided|agreed|approved)\b", re.IGNORECASE
)
_NAMED_DOER = re.compile(
    r"[(（\[]?(?:负责人|责任人|跟进人|owner|assignee|dri)\s*[:：]\s*@?(?P<name>[^,，;；。()（）\]]+)[)）\]]?"
    r"|@(?P<mention>[A-Z][a-z]+ [A-Z][a-z]+|[^\s,，;；。:：()（）]+)"
    r"|[,，]\s*由?(?P<clause>[^,，;；。\s]{1,4}?)(?:负责|牵头|跟进)(?=[\s,，;；。]*$|[\s,，])"
    r"|(?:[(（\[]|\s[-–—]+\s|——|[,，]\s*)(?P<last>[^,，;；。:：()（）\]—–]+?)[\s,，]*[)）\]]?[\s,，。.]*$",
    re.IGNORECASE,
)
_BEFORE_THE_DOER = re.compile(r"(?:请|由|让)?\s*")
_AFTER_THE_DOER = re.compile(
    r"\s*(?:[:：,，]|回[去头]|[-–—]+\s|(?:一起|共同)?(?:负责|牵头)|一起|共同|来(?![源自往])"
    r"|(?:to|will|shall|owns|needs to|is to)\b|['’]ll\b)\s*"
)
_A_COLLEAGUE = re.compile(r"([^、,，:：]{1,24}?)(?:、|和|与|/| and | & )")
_EVERYONE = re.compile("we|all|team|everyone|大家|全体|我们|各部门", re.IGNORECASE)
_LONG_SURNAME = re.compile("(?:欧阳|司马|上官|诸葛|东方|慕容|皇甫|司徒|夏侯)[一-鿿]{1,2}")
_IS_TOLD_OF = re.compile("说(?!明)|[已没不未]|表示|认为|提出|指出|反馈|反映|要求|同意|建议|.*了$")
_INSTRUCTS = re.compile("^会议(?:要求|明确|决定)，")
_LABELS = (":", "：", ",", "，", "-", "–", "—")
_LONGEST_NAME = 24


def _is_known(typed: str, names: Collection[str]) -> bool:
    return normalize(typed) in names or normalize(typed) in FIRST_PERSON


def is_someone(typed: str, names: Collection[str]) -> bool:
    if _is_known(typed, names) or _LONG_SURNAME.fullmatch(typed):
        return True
    is_a_verb = typed.isascii() and opens_with_a_verb(normalize(typed))
    is_a_word = is_a_verb or _EVERYONE.fullmatch(typed) or A_DECISION.search(typed)
    return is_name(typed, normalize(typed)) and not is_a_word


def doers_of(line: str, names: Collection[str], *, has_date: bool) -> tuple[list[str], str]:
    """The doers, and the line without them."""
    named = [(each, each[each.lastgroup or 0].strip()) for each in _NAMED_DOER.finditer(line)]
    for match, name in named:
        is_an_address = re.search(r"[a-z0-9]@", line[max(match.start() - 1, 0) : match.start() + 1])
        if match.lastgroup in ("name", "mention") and not is_an_address:
            return [each.strip(" @") for each in name.split("、") if each.strip(" @")], _cut(
                line, match
            )
    colleagues, rest = [], _BEFORE_THE_DOER.sub("", line, count=1)
    while (first := _A_COLLEAGUE.match(rest)) and is_someone(first[1], names):
        colleagues.append(first[1])
        rest = rest[first.end() :]
    if found := _leading(rest, names, has_date=has_date):
        return [*colleagues, found[0]], found[1]
    if colleagues and (found := _leading(line, names, has_date=has_date)):
        return [found[0]], found[1]
    for match, name in named:
        follows_a_comma = match[0][0] == "," and name.isascii()
        if is_someone(name, names) and (_is_known(name, names) or not follows_a_comma):
            return [name], _cut(line, match)
    return _after_the_matter(line, names, has_date=has_date)


def _after_the_matter(
    line: str, names: Collection[str], *, has_date: bool
) -> tuple[list[str], str]:
    """投诉上升，郭磊牵头整改: the matter stays in the title, as what the work is about."""
    for comma in re.finditer("[，；]", line):
        clause = line[comma.end() :]
        asked = _BEFORE_THE_DOER.sub("", clause, count=1)
        found = _leading(asked, names, has_date=has_date)
        is_assigned = has_date or asked != clause or re.match(r"\w{2,3}(?:负责|牵头)", asked)
        if not (found and is_assigned) or found[0] in FIRST_PERSON:
            continue
        if not _IS_TOLD_OF.match(work := found[1].strip()):
            return [found[0]], _INSTRUCTS.sub("", line[: comma.end()]) + work
    return [], line


def _leading(line: str, names: Collection[str], *, has_date: bool) -> tuple[str, str] | None:
    """Of the ways to open the line with a name, the surest, and then the shortest name."""
    ways = []
    for end in range(1, min(len(line), _LONGEST_NAME + 1)):
        name, rest = line[:end], line[end:]
        splits_a_word = name[-1].isascii() and rest[0].isascii() and rest[0].isalnum()
        if splits_a_word or rest[0] in "们的" or name[-1] == " " or not is_someone(name, names):
            continue
        cue = _AFTER_THE_DOER.match(rest)
        after = rest[cue.end() :] if cue else rest
        acts = opens_with_a_verb(normalize(after.strip()))
        is_apart = rest[0] == " " and not name.isascii()
        if _is_known(name, names) and (cue or acts or has_date or is_apart):
            ways.append((2 + end, name, after))
        # "Revenue: up 4%" has the shape of an item, so a stranger needs more than a colon.
        elif (cue and cue[0].strip() not in _LABELS) or ((cue or is_apart) and (acts or has_date)):
            ways.append((1, name, after))
        elif acts and has_date and not name.isascii():
            ways.append((0, name, after))
    return max(ways, key=lambda way: way[0])[1:] if ways else None


def _cut(line: str, match: re.Match[str]) -> str:
    return f"{line[: match.start()]} {line[match.end() :]}"
