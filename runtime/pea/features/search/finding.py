"""`pea find`."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

from pea.core.errors import PeaError
from pea.core.messages import Message, message
from pea.core.records import Block, Goal, Milestone, Note, Person, Project, Record, Task
from pea.core.widths import clipped
from pea.features.people import commands, note_commands
from pea.features.people.directory import Directory, names_of
from pea.features.planning.agenda import next_occurrence
from pea.features.search.terms import Term, loose_terms, share_held, whole_terms
from pea.store.desk import Desk
from pea.store.operations import Answer, Query

_LONGEST_SEARCH = 500
# The share of a search that a near match must hold.
_NEAR_ENOUGH = 0.6
# A note often holds the answer and not the word for it: a number, but no "phone".
_NEAR_ENOUGH_FOR_A_NOTE = 0.5
# How many rows of a table are weighed, of those that hold the most terms.
_CANDIDATES = 200
_DETAIL_COLUMNS = 200


@dataclass(frozen=True)
class Source:
    name: str
    kind: type[Record]
    columns: tuple[str, ...]
    where: str = "1"


# In this order, equally good matches are shown.
_SOURCES = (
    Source("note", Note, ("text", "people")),
    Source("person", Person, ("name", "address", "role", "spellings")),
    Source("task", Task, ("title", "person", "promised_to", "note")),
    Source("meeting", Block, ("title", "place", "people", "topics"), "block_type != 'WORK'"),
    Source("goal", Goal, ("title", "outcome")),
    Source("project", Project, ("title", "risk")),
    Source("milestone", Milestone, ("title", "direction")),
)


@dataclass(frozen=True)
class Hit:
    source: Source
    id: str
    share: float
    is_closed: bool


def _text_of(source: Source) -> str:
    topics = "(SELECT group_concat(json_extract(value, '$.text')) FROM json_each(topics))"
    columns = (f"iif(topics = '[]', '', {topics})" if c == "topics" else c for c in source.columns)
    return " || ' ' || ".join(f"coalesce({column}, '')" for column in columns)


def _patterns(term: Term) -> list[str]:
    # LIKE ignores case only in ASCII.
    cased = (
        {one} if one.isascii() else {one, one.lower(), one.title(), one.upper()}
        for one in term.spellings
    )
    escaped = {ord(sign): f"\\{sign}" for sign in "\\%_"}
    return [f"%{each.translate(escaped)}%" for spellings in cased for each in spellings]


def _hits(desk: Desk, terms: list[Term], least: float) -> list[Hit]:
    """The best first, then what is open, then the newest."""
    patterns = [_patterns(term) for term in terms]
    count = " + ".join(
        "(" + " OR ".join(["words LIKE ? ESCAPE '\\'"] * len(each)) + ")" for each in patterns
    )
    values = [pattern for each in patterns for pattern in each]
    found = []
    for source in _SOURCES if terms else ():
        status = "status" if "status" in source.kind.model_fields else "'open'"
        # A subquery with an offset is not flattened, so the text of a row is joined only once.
        rows = desk.db.run(
            f"SELECT *, {count} AS held FROM (SELECT id, created_at, {status} AS status, "
            f"{_text_of(source)} AS words FROM {source.kind.table} WHERE {source.where} "
            "LIMIT -1 OFFSET 0) WHERE held ORDER BY held DESC, "
            "status IN ('open', 'doing', 'planned') DESC, created_at DESC LIMIT ?",
            *values,
            _CANDIDATES,
        )
        found += [
            Hit(source, row["id"], share, row["status"] not in ("open", "doing", "planned"))
            for row in rows
            if (share := share_held(terms, row["words"])) >= least
        ]
    return sorted(found, key=lambda hit: (-hit.share, hit.is_closed))


def search(desk: Desk, directory: Directory, words: str) -> list[Hit]:
    """What holds every word or, if nothing does, what comes nearest."""

    def names_for(word: str) -> list[str]:
        found = directory.exactly(word)
        return names_of(found[0]) if len(found) == 1 else []

    if exact := _hits(desk, whole_terms(words, names_for), 1):
        return exact
    people = [directory.names_for(each) for each in directory.named_in(words)]
    near = _hits(desk, loose_terms(words, people), _NEAR_ENOUGH_FOR_A_NOTE)
    near = [hit for hit in near if hit.share >= _NEAR_ENOUGH or hit.source.kind is Note]
    return [hit for hit in near if hit.share == near[0].share]


def _line(desk: Desk, directory: Directory, record: Record) -> Message:
    match record:
        case Note():
            return note_commands.line_for(record)
        case Person():
            return commands.line_for(directory, record)
        case Task():
            return message(
                "search.task", task=record, note=clipped(record.note or "", _DETAIL_COLUMNS)
            )
        case Block():
            return message("search.meeting", block=next_occurrence(desk, record) or record)
    values = vars(record)
    return message(
        "search.aim",
        table=record.table,
        title=values["title"],
        status=values["status"],
        due=values.get("due"),
    )


def _result(hit: Hit, record: Record) -> dict[str, Any]:
    values = vars(record)
    text = next(filter(None, map(values.get, ("text", "title", "name", "address"))), "")
    return {"kind": hit.source.name, "id": hit.id, "text": text, "record": record}


class Find(Query):
    """Search notes, tasks, meetings, people and goals, closed ones too.

    Example: pea find "Shenzhen budget"
    Example: pea find 深圳仓预算上限是多少
    """

    positional = ("words",)
    skill = "memory"

    words: str = Field(description="A few words that the record holds, in its own language.")
    limit: int = Field(8, ge=1, le=_CANDIDATES, description="How many at most.")

    def run(self, desk: Desk) -> Answer:
        if not self.words.strip() or len(self.words) > _LONGEST_SEARCH:
            raise PeaError("search.bad_search", limit=_LONGEST_SEARCH)
        directory = Directory(desk)
        hits = search(desk, directory, self.words)
        shown = [(hit, desk.db.get(hit.source.kind, hit.id)) for hit in hits[: self.limit]]
        is_partial, has_more = bool(hits and hits[0].share < 1), len(hits) > self.limit
        told = message(
            "search.found",
            words=clipped(self.words, 60),
            lines=[_line(desk, directory, record) for _, record in shown],
            is_partial=is_partial,
            has_more=has_more,
        )
        results = [_result(*each) for each in shown]
        return Answer({"results": results, "partial": is_partial, "more": has_more}, told)
