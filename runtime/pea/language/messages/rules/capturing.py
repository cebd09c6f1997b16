"""New things to do, and long-term aims."""

from typing import Any

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import known_or_new
from pea.language.messages.rules.cues import (
    DEADLINE,
    FILLER,
    HEDGE,
    MUST_NOT_MISS,
    NEGATION,
    NOTE_DOWN,
    OCCASION,
    OPINION,
    PAST,
    PRIORITY,
    REARRANGING,
)
from pea.language.messages.rules.modifiers import is_near_day, modifiers
from pea.language.messages.rules.moments import (
    day_in,
    first_of,
    is_past,
    last_of,
    looks_ahead,
    ring_time,
    value_of,
    with_names_spelled,
)
from pea.language.messages.rules.titles import NO_HURRY, OBLIGED, priority_of, title_of
from pea.language.messages.rules.verbs import NO_VERB, VERB
from pea.language.messages.title_match import fits, has_content
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, intent
from pea.language.when import Phrase
from pea.language.when.normalizing import normalize

_AIM = Words(
    """^(?:我的|新|长期|年度|定一?个|立一?个|<when>的?)*目标是?:? 立一?个flag
    (?:帮我)?(?:规划|拆解|分解|拆)(?:一?下|个计划)<end> 帮我(?:规划|拆解|分解|[做定]个计划)<end>""",
    """^(?:my |new |long[- ]term )*goal(?: is)?(?: to)?:?,
    (?:help me |can you )?(?:plan|break) (?:it|this|that)(?: down| out)?$,
    help me (?:plan|get there)$""",
)
# Words that may stand before the verb of something to do.
_PREAMBLE = (
    FILLER
    | PRIORITY
    | Words(
        """<time> 我 [先再就也都还] 尽快 抓紧 赶紧 有空 抽空 回头 等[会下]儿? 待会儿? 一会儿? 顺路
        找时间 下班 上班 路上
        [给跟和帮向替为找同][^\\s,]{1,8}?(?=[写买订交发寄打回做约确对聊谈沟过说要准请报转同反续送])
        把[^,]{1,20}?(?=[写买订交发寄打回做改确对过整提更看弄搞处准盖还续签填给理收洗修送取退清换装排])""",
    )
)
_HAS_TO = Words(
    """(?:需要|必须|务必|(?<![不主重只摘纪概想])要|(?<![觉记懂值显晓获取难不累忙弄搞做写])得|该)(?:[给跟和把去找向][^\\s,]{0,10}?)?(?=[写买订交发寄取修改做办查看审签催约找问填报续缴付还退换送接准整提更确联处安申出过谈聊弄搞补完])""",
    "(?:need|needs|have|has|got) to, gotta, must",
)
_NOT_THE_OWNER = Words("^[他她你它]们? ^别人", "^(?:he|she|they|you|it|someone)")
_TIME_TO_SPARE = Words("只(?:能.{1,2}|有|剩下?)<length>", "only (?:have|got|work) <length>")
_PROMISED = Words("^我?答应了?", "^i (?:promised|told|owe)")
_NO_DOUBT = Words(en="no later than, (?:maybe|probably) <length>")
_OVER_ALREADY = Words("了(?![解结])(?!<end>)", "was, were")
# With a time to come, the 了 of 把周报写了 is no past tense.
_GET_IT_DONE = Words("[把给][^,]{1,20}了<end>")
_DONE_BY_THEN = Words("(?<=[写买订交发寄办续缴付还签换])了<end>")
# The work for these comes before the time that is named.
_HANDING_OVER = Words(
    "交(?![通流谈]) (?<![开研理出头沙])发(?![票言]) 给(?!.{1,6}[打买做]) [完好] 上线",
    "send, submit, deliver, finish, complete, hand, ship, file, ready, done",
)
_LONGEST_UNMARKED = 60


def goal(clause: Clause) -> Meaning | None:
    if not clause.has(_AIM) or clause.has(NEGATION):
        return None
    title = title_of(clause, _AIM, Words("^想要?", "^i want to"))
    if not has_content(normalize(title)) or len(clause.times) > 2:
        return None
    due = last_of(clause.times[-1]) if clause.times else None
    return intent("goal", "goal add", title=title, due=due)


def capture(clause: Clause) -> Meaning | None:
    is_marked = clause.has(NOTE_DOWN)
    if not is_marked and (clause.has(REARRANGING) or not _sounds_like_a_task(clause)):
        return None
    clause = with_names_spelled(clause)
    near_days = [each for each in modifiers(clause) if is_near_day(clause, each)]
    for phrase in modifiers(clause):
        clause = clause.spelled_out(phrase)
    times, now = clause.times, clause.context.now
    starts = [each for each in times if each.role == "start"]
    dues = [each for each in times if each.role != "start"]
    if len(dues) > 1:
        dues = [each for each in dues if _is_deadline(clause, each)]
        if len(dues) != 1:
            return None
        for phrase in times:
            clause = clause if phrase in dues + starts else clause.spelled_out(phrase)
    dues = dues or near_days[:1]
    due = last_of(dues[0]) if dues else None
    title = title_of(clause) or (clause.context.quoted if is_marked else None)
    if (
        not title
        or not has_content(normalize(title))
        or (due and is_past(due, now) and not is_marked)
    ):
        return None
    if len(clause.phrases("duration")) > 1:
        return None
    timing = {"due": due, "not_before": first_of(starts[0], now) if starts else None}
    if len(times) == 1 and times == dues:
        timing |= _chosen_hours(clause, dues[0])
    added = intent(
        "capture",
        "task add",
        title=title,
        **timing,
        minutes=clause.effort,
        priority=priority_of(clause) or ("P3" if clause.has(NO_HURRY) else None),
        must_not_miss=clause.has(MUST_NOT_MISS) or None,
    )
    twins = [] if is_marked else _already_known(title, clause)
    return _about_a_twin(clause, added, twins[0], dues) if twins else added


def _chosen_hours(clause: Clause, phrase: Phrase) -> dict[str, Any]:
    """明天上午写周报 says when to do it, and not only by when."""
    is_part = phrase.role == "at" and phrase.part not in (None, "all_day") and not phrase.until
    if not is_part or clause.has(DEADLINE | _HANDING_OVER):
        return {}
    day, context = value_of(phrase), clause.context
    is_working_day = context.workdays.is_working_day(day_in(day))
    if is_working_day and phrase.part in ("morning", "afternoon"):
        start = first_of(phrase, context.now)
        return {} if is_past(start, context.now) else {"not_before": start}
    # No work is booked in these hours, so the owner is reminded.
    if is_past(ring := ring_time(day, phrase, context.now), context.now):
        return {}
    is_errand = not is_working_day and not clause.effort
    return {"remind_at": ring} | ({"kind": "reminder", "due": None} if is_errand else {})


def _is_deadline(clause: Clause, phrase: Phrase) -> bool:
    beside = (each for each in clause.fragments() if phrase in each.times)
    return phrase.role == "deadline" or any(
        each.has(DEADLINE) and len(each.times) == 1 for each in beside
    )


def _sounds_like_a_task(clause: Clause) -> bool:
    first = next(
        (each for each in clause.fragments() if has_content(normalize(title_of(each)))), None
    )
    if first is None or len(clause.text) > _LONGEST_UNMARKED * (1 + clause.text.isascii()):
        return False
    rest = clause.without(MUST_NOT_MISS).without(_PROMISED).without(_NO_DOUBT | NO_HURRY)
    rest = rest.peeled(FILLER)
    if first.has(_NOT_THE_OWNER) or any(map(rest.has, (NEGATION, HEDGE, OPINION, _TIME_TO_SPARE))):
        return False
    if obliged := rest.find(_HAS_TO):
        # "Scrap the survey need to write the doc" runs two things together.
        is_run_on = obliged[0].isascii() and fits(
            rest.normalized[: obliged.start()], clause.context
        )
        return not is_run_on and not rest[obliged.end() :].has(_OVER_ALREADY)
    is_ahead = looks_ahead(clause)
    has_deadline = any(each.role == "deadline" for each in clause.times)
    told = rest.without(_GET_IT_DONE) if is_ahead else rest
    if (told.without(_DONE_BY_THEN) if has_deadline else told).has(PAST):
        return False
    if (
        clause.has(_PROMISED)
        or has_deadline
        or priority_of(clause)
        or (clause.times and clause.has(DEADLINE))
    ):
        return True
    if clause.minutes and clause.times and not clause.has(OCCASION):
        return True
    return any(_opens_with_a_verb(each) for each in rest.fragments()[:2])


def _opens_with_a_verb(fragment: Clause) -> bool:
    rest = fragment.peeled(_PREAMBLE | OBLIGED)
    is_shifted = "把" in fragment.normalized
    has_object = len(rest.text) > 1 if not rest.text.isascii() else " " in rest.text
    return rest.opens_with(VERB) and not rest.opens_with(NO_VERB) and (has_object or is_shifted)


def _already_known(title: str, clause: Clause) -> list[Referent]:
    found = fits(normalize(title), clause.context)
    return [fit.thing for fit in found if fit.thing.kind == "task" and not fit.unexplained]


def _about_a_twin(clause: Clause, added: Intent, known: Referent, dues: list[Phrase]) -> Question:
    choices = []
    if dues:
        due, start = last_of(dues[0]), first_of(dues[0], clause.context.now)
        redate = intent("correction", "task edit", task=known.id, due=due, minutes=clause.effort)
        choices.append(Choice(message("chat.due_on", at=due), redate))
        if dues[0].role == "at":
            later = intent("defer", "task defer", task=known.id, until=start)
            choices.append(Choice(message("chat.start_on", at=start), later))
    return known_or_new(known, added, *choices)
