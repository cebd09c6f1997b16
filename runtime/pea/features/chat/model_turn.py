"""A message that the rules cannot read, put to the model with the skills."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any

from pea.core.errors import PeaError
from pea.core.messages import Message, joined, message
from pea.core.secrets import looks_secret
from pea.engine import catalogue
from pea.features.chat import model_tools
from pea.features.chat.model_context import digest
from pea.features.chat.skills import SKILLS, SkillPack
from pea.features.chat.staged_commands import Stage
from pea.features.llm.client import Endpoint, converse
from pea.features.llm.tools import Tool
from pea.store import batches
from pea.store.desk import Desk
from pea.store.operations import Operation

# How this door works. It holds no advice, because a bare turn gets it too.
_MECHANICS = """\
You are the owner's assistant, inside pea. There is no shell: call open_skill first, and that \
skill's commands become tools (`pea task add` is task_add, and its flags are the arguments). \
Changes are written when you finish, and the owner is shown their receipts. End with a short \
answer or question in the owner's language."""

_HISTORY_CHARACTERS = 800
_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[.!?])\s+")
_DEEDS = (
    "added|approved|booked|cancell?ed|changed|created|deferred|deleted|done|dropped|e?mailed|"
    "forwarded|logged|marked|moved|noted|recorded|removed|replied|rescheduled|saved|scheduled|"
    "sent|set|updated"
)
# Only spares the owner a contradiction. What was done is told from the receipt in any case.
_CLAIMS_A_DEED = re.compile(
    rf"(?:^|\bI(?:['’]ve| have)? (?:just |now |also )?|\b(?:been|now|all) )(?:{_DEEDS})\b"
    r"|\bI(?:['’]ll| will) (?:remind|remember)"
    r"|(?:^|我|，)已经?(?:帮|为|把|将|添加|创建|安排|记|发|回复|删|取消|改|更新|设|批准)"
    r"|(?:记|安排|设置?|改|加|发)(?:好|下|上)了|搞定|我会.{0,20}提醒",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Turn:
    message: Message
    intents: list[str]
    model_calls: int
    asked: bool = False


@dataclass
class Toolbox:
    """One tool at first; each skill that is opened adds its commands."""

    stage: Stage
    pack: SkillPack | None
    opened: set[str] = field(default_factory=set)

    @property
    def instructions(self) -> str:
        return f"{self.pack.orchestrator()}\n\n{_MECHANICS}" if self.pack else _MECHANICS

    def tools(self) -> list[Tool]:
        offered = model_tools.offered(self.opened) if self.opened else {}
        return [self._opener(), *(self._tool(name, kind) for name, kind in offered.items())]

    def _tool(self, name: str, kind: type[Operation]) -> Tool:
        described = model_tools.description(kind), model_tools.schema(kind)
        return Tool(model_tools.tool_name(name), *described, partial(self.stage.take, name))

    def _opener(self) -> Tool:
        properties: dict[str, Any] = {"name": {"type": "string", "enum": list(SKILLS)}}
        if self.pack:
            properties["reference"] = {"type": "string", "description": "A page that it names."}
        schema = {"type": "object", "properties": properties, "required": ["name"]}
        return Tool(
            "open_skill", "Open a skill, and get its commands as tools.", schema, self._open
        )

    def _open(self, arguments: dict[str, Any]) -> str:
        name = str(arguments.get("name")).removeprefix("pea-")
        if name not in SKILLS:
            return f"Refused: the skills are {', '.join(SKILLS)}."
        is_new = name not in self.opened
        self.opened.add(name)
        texts = [self.pack.skill(name)] if self.pack and is_new else []
        if self.pack and (wanted := arguments.get("reference")):
            pages = self.pack.references(name)
            page = pages.get(str(wanted).removeprefix("references/").removesuffix(".md"))
            texts.append(page.read_text("utf-8") if page else f"Its pages: {', '.join(pages)}.")
        return "\n\n".join(texts) or "Its commands are now tools."


def take_turn(
    desk: Desk,
    text: str,
    *,
    key: str | None = None,
    sent_at: datetime | None = None,
    history: Sequence[tuple[str, str]] = (),
    bare: bool = False,
    pack: SkillPack | None = None,
) -> Turn:
    """Raises PeaError, having changed nothing, unless the model finishes.

    `history` is pairs of a message and its reply, oldest first. A `bare` turn has the same tools
    and no skill text.
    """
    stage = Stage(desk, text, sent_at)
    if key and batches.under(desk, key):
        return Turn(stage.commit(key).message, [], 0)
    if looks_secret(text):
        return Turn(message("model.holds_secret"), [], 0, asked=True)
    toolbox = Toolbox(stage, None if bare else pack or SkillPack())
    instructions = toolbox.instructions
    calls_before = desk.counted("model_calls")
    prompt = _prompt(desk, text, history)
    said = converse(desk, Endpoint.configured(desk), instructions, prompt, str, toolbox.tools)
    return _finish(stage, said, key, max(1, desk.counted("model_calls") - calls_before))


def _prompt(desk: Desk, text: str, history: Sequence[tuple[str, str]]) -> str:
    earlier = "\n".join(
        f"{speaker}: {model_tools.without_secrets(words)[: _HISTORY_CHARACTERS // 2]}"
        for turn in history
        for speaker, words in zip(("Owner", "You"), turn, strict=True)
    )
    parts = {
        "pea context (data)": model_tools.without_secrets(digest(desk)),
        "Earlier (data)": earlier[-_HISTORY_CHARACTERS:],
        "The owner's message": text,
    }
    return "\n\n".join(f"## {title}\n{body}" for title, body in parts.items() if body)


def _finish(stage: Stage, said: str, key: str | None, model_calls: int) -> Turn:
    sentences = [each.strip() for each in _SENTENCE_END.split(said) if each.strip()]
    honest = [each for each in sentences if not _CLAIMS_A_DEED.search(each)]
    questions = [each for each in honest if each.endswith(("?", "？"))]
    refusals = [message("model.not_done", problem=each) for each in stage.refusals.values()]
    asking = [message("common.verbatim", text=" ".join(questions))] if questions else []
    answered = stage.queries[-1:] if stage.ends_on_query else []
    if stage.proposals:
        asking = stage.proposals
    if stage.commands or stage.proposals:
        done = [stage.commit(key).message] if stage.commands else []
        if stage.proposals:
            # The numbers belong to the question.
            done = [replace(each, buttons=()) for each in done]
        parts = [*done, *_shown(stage, answered), *refusals, *asking]
    elif refusals or honest != sentences:
        parts = [*_shown(stage, answered), *refusals, message("model.no_change"), *asking]
    else:
        parts = [message("model.answer", text=said.strip())]
    intents = [intent for each in [*stage.commands, *answered] if (intent := _intent(each))]
    return Turn(joined(parts), intents, model_calls, asked=bool(asking))


def _shown(stage: Stage, queries: Sequence[Any]) -> list[Message]:
    try:
        return [shown for query in queries if (shown := query.run(stage.desk).message)]
    except PeaError:
        return []  # The receipt must still be told.


_INTENTS = {
    "task progress": "progress",
    "task start": "progress",
    "task finish": "done",
    "task defer": "defer",
    "task snooze": "defer",
    "task skip": "defer",
    "task drop": "drop",
    "task edit": "correction",
    "block edit": "correction",
    "block cancel": "drop",
    "event": "event",
    "protect": "protect",
    "goal add": "goal",
    "goal breakdown": "goal",
    "now": "now",
    "today": "agenda",
    "week": "agenda",
    "agenda": "agenda",
    "dnd": "dnd",
    "heartbeat": "heartbeat",
    "undo": "undo",
}


def _intent(operation: Operation) -> str | None:
    """The name that the message rules give to the same thing."""
    name, given = catalogue.name_of(operation), vars(operation)
    if name in ("task add", "event add") and given.get("repeat"):
        return "recurring"
    if name == "task add":
        return {"reminder": "remind", "waiting": "waiting"}.get(given.get("kind", ""), "capture")
    if name == "memory note":
        return str(given["kind"])
    return _INTENTS.get(name) or _INTENTS.get(name.split()[0])
