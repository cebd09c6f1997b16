"""A message that the rules cannot read, put to the model."""

from collections.abc import Sequence
from datetime import datetime

from pea.core.messages import message
from pea.core.secrets import looks_secret
from pea.core.speaker import speaking_from
from pea.features.chat.model_ending import Turn, finish
from pea.features.chat.model_records import Records
from pea.features.chat.model_sizes import shortened, tokens
from pea.features.chat.model_toolbox import Toolbox
from pea.features.chat.model_tools import without_secrets
from pea.features.chat.skills import SkillPack
from pea.features.chat.staged_commands import Stage
from pea.features.llm.client import Endpoint, converse
from pea.store import batches
from pea.store.desk import Desk

Exchanges = Sequence[tuple[str, str]]

_HISTORY_TOKENS, _LINE_TOKENS, _QUOTE_TOKENS = 180, 90, 400


def take_turn(
    desk: Desk,
    text: str,
    *,
    key: str | None = None,
    sent_at: datetime | None = None,
    history: Exchanges = (),
    unfinished: Exchanges = (),
    quoted: str | None = None,
    bare: bool = False,
    pack: SkillPack | None = None,
) -> Turn:
    """Raises PeaError, having changed nothing, unless the model finishes.

    `history` is pairs of a message and its reply, oldest first. `unfinished` is the same for a
    turn that ended in a question, which `text` may answer. A `bare` turn has the same tools and
    no advice or skill text.
    """
    whole = " → ".join([*(said for said, _ in unfinished), text])
    stage = Stage(desk, whole, sent_at)
    if key and batches.under(desk, key):
        return Turn(stage.commit(key).message, [], 0)
    if looks_secret(text):
        return Turn(message("model.holds_secret"), [], 0, asked=True)
    endpoint = Endpoint.configured(desk)
    skills = None if bare else pack or SkillPack()
    toolbox = Toolbox(stage, skills, endpoint.settings.one_call_at_a_time)
    prompt = prompt_for(desk, text, history, unfinished, quoted)
    calls_before = desk.counted("model_calls")
    # Receipts are worded for chat, and the owner does not count as present.
    with speaking_from("model"):
        last_words = converse(
            desk, endpoint, toolbox.instructions, prompt, str, toolbox.tools, ending=toolbox.ending
        )
        return finish(toolbox, last_words, key, max(1, desk.counted("model_calls") - calls_before))


def prompt_for(
    desk: Desk,
    text: str,
    history: Exchanges = (),
    unfinished: Exchanges = (),
    quoted: str | None = None,
) -> str:
    # "Move it to Friday" names its record in the last exchange.
    naming = [text, quoted or "", *(each for pair in unfinished or history[-1:] for each in pair)]
    so_far = "".join(f"{said}\nYou asked: {reply}\nThe owner now: " for said, reply in unfinished)
    parts = {
        "Records (data)": Records(desk, text, "\n".join(naming)).text(),
        "Earlier, and dealt with (data)": _earlier(history),
        "Quoted by the owner (data)": shortened(quoted or "", _QUOTE_TOKENS, "…"),
        "The owner's message": so_far + text,
    }
    return without_secrets(
        "\n\n".join(f"## {title}\n{body}" for title, body in parts.items() if body)
    )


def _earlier(history: Exchanges) -> str:
    kept: list[str] = []
    for pair in reversed(history):
        said, reply = (shortened(without_secrets(each), _LINE_TOKENS, "…") for each in pair)
        exchange = f"Owner: {said}\nYou: {reply}"
        if kept and tokens("\n".join([exchange, *kept])) > _HISTORY_TOKENS:
            break
        kept.insert(0, exchange)
    return "\n".join(kept)
