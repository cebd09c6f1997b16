"""What somebody else owes the owner."""

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import known_or_new, unsure
from pea.language.messages.rules.cues import FILLER, HEDGE, REMIND
from pea.language.messages.rules.moments import acting_times, is_past, last_of, with_names_spelled
from pea.language.messages.rules.subject import subject_of
from pea.language.messages.rules.titles import title_of
from pea.language.messages.types import Choice, Intent, Meaning, call, intent

_NAMED = (
    "[小老阿][^\\W我们的]|[^\\W给跟和等在让找问的了催]{1,2}?(?:总监?|律师|老师|经理|[姐哥工董]|医生|会计|主任|教授|博士|老板|师傅)"
    "|法务|财务|人事|行政|客户|供应商|物业|老板|房东|中介|银行|猎头|甲方|乙方|运维|投资人|领导|[a-z]{2,20}"
)
_PERSON = f"{_NAMED}|对方|[他她]们?"
_ACTS = "回|答复|确认|批|审|给|发|反馈|签|通知|消息|那边|的|出|交|寄|提供|打款|报价|更新|改"
_NAME = "(?!(?:i|we|you|it|that|this|what|there|a|an|to|my)(?![a-z]))(?:the )?([a-z]+(?: team)?)"
_WAITS = Words(
    f"""等着?待?\\s?(?!一?[下会等]|我|到)({_PERSON})
    等着?(?!一?[下会等]|我|到)(\\w{{2,5}}?)(?:{_ACTS})
    ({_PERSON})\\s?(?:那边)?(?:说|答应|承诺|保证)了?[他她]?会?\\s?<when>.{{0,12}}(?:{_ACTS}|搞定|完)
    ({_PERSON})\\s?(?:那边)?会?\\s?<when>会?(?:把.{{1,10}})?(?:给我|发我|回我|答复我|回复我|交给我)
    ({_PERSON})\\s?(?:那边)?(?:还欠我|欠我|答应给?我|还没有?(?:回|答复)|\\w{{0,8}}还没有?(?:给我|发我))
    (?:发给|问|找|催)了?({_NAMED})了?[\\s,]*[他她]?还?没有?(?:回|答复|消息|动静)
    (?:已经?|刚)?(?:让|叫|交给|委托)({_NAMED})\\s?<when>.{{0,12}}(?:给我|发我|回我)""",
    f"""wait(?:ing)? (?:on|for|to hear (?:back )?from) [a-z0-9 ]{{2,40}}? from {_NAME},
    (?:wait(?:ing)? (?:on|for|to hear (?:back )?from)|awaiting|blocked (?:on|by|until)|
    pending (?:on|from)) {_NAME},
    {_NAME} (?:owes me|promised|(?:said|says) (?:he|she|they)(?:'d|'ll| will| would)|
    hasn'?t (?:replied|answered|sent)),
    ball(?:'?s| is) in {_NAME}'s court,
    {_NAME}(?: will|'ll| is going to) (?:get back|send|reply|confirm|deliver|let me know)""",
)
_PRONOUN = Words("^[他她]们?$", "^(?:him|her|them|he|she|they)$")
_ADDRESSEE = Words(
    f"(?:给|问|找|跟|催)了?\\s?({_NAMED}) ^({_NAMED})", f"(?:to|asked|emailed|pinged|with) {_NAME}"
)
_STUCK = Words("卡住了? 卡在 卡着 做不了 没法[做动] 动不了", "blocked, stuck, on hold")
# When to chase is when the answer is due.
CHASE = Words(
    "(?:没[给回来]就?|再)?催(?:一?下|催)?[他她]?$",
    "(?:chase|follow up|nudge)(?: (?:him|her|them|it|up))*(?= (?:on )?<when>$|$)",
)
_AROUND_THE_AWAITED = Words(
    "[说会] 答应 承诺 保证 [给发回交]我?", "said, says, promised, he, she, they, will, would, send"
)
_STILL = Words("^[还正]?在(?=等)", "^(?:i'?m |still )+")


def waiting(clause: Clause) -> Meaning | None:
    match = clause.find(_WAITS)
    if match is None or clause.has(REMIND) or clause.has(HEDGE):
        return None
    person = clause.part(match)
    before = clause[: match.start()]
    if person.has(_PRONOUN):
        addressee = before.find(_ADDRESSEE)
        if addressee is None:
            return unsure(clause)
        person = before.part(addressee)
    now = clause.context.now
    coming = [
        each for each in acting_times(clause[match.start() :]) if not is_past(last_of(each), now)
    ]
    # "…, then send the quote" is the owner's own work, and no part of what is awaited.
    if len(coming) > 1:
        return unsure(clause)
    held_up = (
        subject_of(before, _STUCK | Words("[还正得要]在?$")) if before.trimmed().text else None
    )
    thing = held_up.sure if held_up and not held_up.needs_subject else None
    if thing and thing.kind != "task":
        thing = None
    own = clause[match.start() :] if thing else clause
    title = title_of(with_names_spelled(own).peeled(FILLER | _STILL), CHASE)
    due = last_of(coming[0]) if coming else None
    calls = [call("task add", title=title, kind="waiting", person=person.text, due=due)]
    if thing:
        calls.append(call("task edit", task=thing.id, depends_on=[*thing.depends_on, title]))
    added = Intent("waiting", tuple(calls), thing)
    known = subject_of(clause, _AROUND_THE_AWAITED)
    if thing or not due or known.needs_subject or not known.sure or known.sure.kind != "waiting":
        return added
    # A new day for what is already awaited must not make a second follow-up unasked.
    redated = intent("correction", "task edit", task=known.sure.id, due=due)
    return known_or_new(known.sure, added, Choice(message("chat.due_on", at=due), redated))
