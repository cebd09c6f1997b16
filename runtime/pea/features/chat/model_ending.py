"""The end of a model's turn: its changes are written, and the owner is told only what is true."""

import re
from dataclasses import dataclass, replace

from pea.core.errors import PeaError
from pea.core.messages import Call, Message, joined, message
from pea.engine import catalogue
from pea.engine.execute import Receipt
from pea.features.chat.model_toolbox import Toolbox
from pea.features.chat.perform import refusal
from pea.features.chat.staged_commands import Stage
from pea.language.messages.intent_names import name_of
from pea.store.operations import Procedure, Query

_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[.!?])\s+")
_DEEDS = (
    "added|approved|booked|cancell?ed|changed|created|deferred|deleted|done|dropped|e?mailed|"
    "forwarded|logged|marked|moved|noted|recorded|removed|replied|rescheduled|saved|scheduled|"
    "sent|set|updated"
)
# Only spares the owner a contradiction. What was done is told from the receipt in any case.
_CLAIMS_A_DEED = re.compile(
    r"(?:^|\bI(?:['’]ve| have)? (?:just |now |also )?|(?<!not )(?<!n['’]t )(?<!not yet )"
    rf"(?<!nothing has )\b(?:been|now|all) )(?:{_DEEDS})\b(?! (?:nothing|no)\b)"
    r"|\bI(?:['’]ll| will) (?:remind|remember)"
    r"|(?:^|我|，)已经?(?:帮|为|把|将|添加|创建|安排|记|发|回复|删|取消|改|更新|设|批准)"
    r"|(?:记|安排|设置?|改|加|发)(?:好|下|上)了|搞定|我会.{0,20}提醒",
    re.IGNORECASE,
)
_ANSWERS: dict[str | None, str] = {"now": "now", "agenda": "agenda"}


@dataclass(frozen=True)
class Turn:
    message: Message
    intents: list[str]
    model_calls: int
    asked: bool = False
    # The model itself has asked, so the next message may be the rest of this turn.
    awaits_answer: bool = False


def finish(toolbox: Toolbox, last_words: str, key: str | None, model_calls: int) -> Turn:
    stage, said = toolbox.stage, (toolbox.said or last_words).strip()
    sentences = [each.strip() for each in _SENTENCE_END.split(said) if each.strip()]
    honest = [each for each in sentences if not _CLAIMS_A_DEED.search(each)]
    asking = " ".join(each for each in honest if each.endswith(("?", "？")))
    refusals = [message("model.not_done", problem=each.error.message) for each in stage.refusals]
    is_true, asked = honest == sentences, bool(asking or stage.questions)
    if stage.changes or stage.shown or stage.questions:
        # Beside a call, words that were not given to `reply` are mostly the model's own patter.
        is_meant = is_true and not refusals and bool(toolbox.said or stage.looked)
        words = _words(said if is_meant else "" if stage.questions else asking)
        receipt = _written(toolbox, key)
        # A command that only lists what it would do has put a question of its own.
        asked |= bool(receipt and not receipt.changes and receipt.message.buttons)
        told = [receipt.message] if receipt else []
        parts = [*told, *_shown(stage, stage.shown), *refusals, *words]
        if stage.questions or asking:
            # The numbers belong to the question.
            parts = [replace(each, buttons=()) for each in parts] + stage.questions
    elif refusals or not is_true or not said:
        looked = _shown(stage, stage.looked[-1:])
        parts = [*looked, *refusals, *(_words(asking) or [message("model.no_change")])]
    else:
        parts = _words(said) if asking else [message("model.answer", text=said)]
    done = [] if toolbox.is_what_if else [name_of(e) or "correction" for e in stage.changes]
    if answers := stage.shown or (stage.looked[-1:] if not (done or asking) else []):
        done += [_ANSWERS.get(name_of(each), "answer") for each in answers]
    return Turn(joined(parts), done, model_calls, asked, bool(asking) or stage.asks_which)


def _words(text: str) -> list[Message]:
    return [message("common.verbatim", text=text)] if text else []


def _written(toolbox: Toolbox, key: str | None) -> Receipt | None:
    stage = toolbox.stage
    if not stage.changes:
        return None
    return stage.rehearse() if toolbox.is_what_if else stage.commit(key)


def _shown(stage: Stage, calls: list[Call]) -> list[Message]:
    told = []
    for call in calls:
        operation = catalogue.build(call)
        assert isinstance(operation, Query | Procedure)
        try:
            told.append(operation.run(stage.desk).message)
        except PeaError as error:  # The receipt must still be told.
            told.append(refusal(error))
    return [each for each in told if each]
