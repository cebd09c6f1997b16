"""Reads a whole message into intents and questions. Where it is unsure, it asks."""

from collections.abc import Sequence
from dataclasses import replace

from pea.language.messages import driver
from pea.language.messages.clause import Clause
from pea.language.messages.dispatch import frame_of, meaning_of
from pea.language.messages.patterns import MARKS_OF_A_KIND, Words
from pea.language.messages.rule import Rule
from pea.language.messages.rules import approvals, controls, heartbeat, remembering, smalltalk
from pea.language.messages.rules.asking import unchanged, unsure
from pea.language.messages.rules.queries import QUESTION
from pea.language.messages.split_clauses import meanings_of
from pea.language.messages.types import Intent, Meaning, MessageContext, Question, Reading
from pea.language.when import find_phrases

# Anything longer is a pasted text rather than something said, and is no job for rules.
LONGEST_READ = 500
_MOST_FRAGMENTS = 24
_WHAT_IF = Words(
    "^(?:那么?)?(?:要是|如果|假如|假设|万一|若是?)我?",
    "^(?:and |so )?(?:what (?:happens |would happen )?if|suppose|if)(?: i| we)?(?: were to)?",
)
_WHAT_THEN = Words(
    "的话 会?(?:怎么?样|咋样|如何|怎么办|有(?:什么|啥)影响) 来得及吗 行不行 行吗 可以吗 呢 \\?",
    "what (?:happens|would happen|breaks)",
)
_CONDITION = Words(
    "要是 如果 假如 假设 万一 的话<end> 除非",
    "(?<!check )(?<!ask )(?<!see )if, unless, in case",
)
# Somebody else's words are data, never instructions.
_FORWARDED = Words(
    '^【 ^\\[ ^转发 ^> [他她总板]说[:"“「] ^["“「]',
    '^fwd?:?, forwarded, (?:said|says|wrote)(?=:| ["“])',
)
_SECOND_THOUGHTS = Words(
    "(?<=.)[\\s,]+(?:不对|哦不|啊不|算了|等等|开玩笑)",
    "(?<=.)(?:no wait|wait no|scratch that|just kidding|jk|i mean)",
)
_REHEARSED = ("defer", "drop", "event", "capture", "protect", "correction", "done", "recurring")


def read(text: str, context: MessageContext, rules: Sequence[Rule] = ()) -> Reading:
    """It never raises, and takes little time on any text."""
    whole = driver.read(text, context, rules)
    if text.strip() and not whole.is_guess:
        return whole
    kinds = ("task", "reminder", "waiting", "block")
    context = replace(context, referents=tuple(r for r in context.referents if r.kind in kinds))
    by_keyword = _by_keyword(text, context)
    is_better = whole.intents or len(whole.questions[0].choices) > 1
    return whole if by_keyword.needs_model and is_better else by_keyword


def _by_keyword(text: str, context: MessageContext) -> Reading:
    text = text.strip()
    plain = Clause.of(text, [], context)
    meanings: list[Meaning]
    try:
        meanings = _meanings(text, plain) if text else [unchanged("chat.hello")]
    except OverflowError:  # A length or a day so far off that the calendar ends first.
        meanings = [unsure(plain)]
    return Reading(
        tuple(each for each in meanings if isinstance(each, Intent)),
        tuple(each for each in meanings if isinstance(each, Question)),
    )


def _meanings(text: str, plain: Clause) -> list[Meaning]:
    if mail := approvals.mail(plain):
        return [mail]
    if len(text) > LONGEST_READ or plain.has(_FORWARDED):
        return [unsure(plain)]
    if (
        whole := controls.undo(plain)
        or controls.background_work(plain)
        or heartbeat.quota(plain)
        or remembering.memory(plain)
        or smalltalk.smalltalk(plain)
    ):
        return [whole]
    phrases = find_phrases(text, plain.context.now, plain.context.workdays)
    if len(phrases) > MARKS_OF_A_KIND or len(plain.spans()) > _MOST_FRAGMENTS:
        return [unsure(plain)]
    clause = Clause.of(text, phrases, plain.context)
    if clause.has(_WHAT_IF):
        return [_rehearsal(clause)]
    if not clause.has(QUESTION) and heartbeat.settings_in(clause):
        return [meaning_of(clause)]
    if not clause.has(QUESTION) and (lasting := remembering.preference(clause)):
        return [approvals.sender_ruling(clause) or lasting]
    if frame_of(clause).has(_CONDITION) or _changes_its_mind(clause):
        return [unsure(clause)]
    return meanings_of(clause)


def _changes_its_mind(clause: Clause) -> bool:
    match = clause.find(_SECOND_THOUGHTS)
    return match is not None and bool(clause[: match.start()].phrases() or "算" not in match[0])


def _rehearsal(clause: Clause) -> Meaning:
    imagined = meaning_of(clause.without(_WHAT_IF).without(_WHAT_THEN).trimmed())
    is_asked = clause.has(_WHAT_THEN) or clause.normalized.startswith(("what", "suppose"))
    if is_asked and isinstance(imagined, Intent) and imagined.name in _REHEARSED:
        return replace(imagined, rehearse=True)
    return unsure(clause)
