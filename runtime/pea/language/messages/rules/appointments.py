"""Time that is spoken for: appointments, protected time, and anything that repeats."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words, is_chinese
from pea.language.messages.rules.asking import ask_time, excerpt, keep_as_task, unsure
from pea.language.messages.rules.cues import (
    DEADLINE,
    DELIVERING,
    HEDGE,
    MUST_NOT_MISS,
    NEGATION,
    NOTE_DOWN,
    OCCASION,
    OPINION,
    PAST,
    REARRANGING,
    REMIND,
)
from pea.language.messages.rules.moments import (
    acting_times,
    is_past,
    ring_time,
    stretch_of,
    value_of,
    with_day_and_clock_joined,
    with_names_spelled,
)
from pea.language.messages.rules.reminders import TWO_TIMES, lead_minutes, without_lead
from pea.language.messages.rules.titles import priority_of, title_of
from pea.language.messages.title_match import has_content
from pea.language.messages.types import Choice, Intent, Meaning, Question, call, intent
from pea.language.when import Repeat
from pea.language.when.normalizing import normalize

_KEEP_FREE = Words(
    """(?:工作|会议?|事情?)?(?:一律|都)?(?:别|不要|不用|不|勿)再?(?:给我)?(?:安排|排|约)(?:任何|别的|其他)?(?:事情?|工作|会议?|东西|任务|活儿?|日程)?(?![队序期版除])
    (?:帮我|给我)?(?:空出来?|空着|留出来?|留给|留着|预留|留白|占住|锁住|锁定|保护起?来?|挡住|block掉)
    留(?=<length>)""",
    """block(?: off| out)?(?= <time>| my | the | time| some), block (?:off|out), block (?:it|that),
    ^block, protect, reserve(?= <time>), hold(?= <time>), keep(?= .{0,24}(?:free|clear|open)),
    (?<=<time> )(?:free|clear|open), (?:it|that) (?:free|clear), no (?:meetings|work|calls),
    (?:don'?t|do not) (?:book|schedule|plan)(?: anything| me| work| meetings)?
    (?: over it| then)?, off limits""",
)
_FOCUS = Words("专注 深度工作 闭关 集中精力 专心", "focus, deep work, heads[- ]down")
_FOR_FOCUS = _FOCUS | Words("写 代码 方案 思考", "writing, coding, code, write")
_FAMILY = Words(
    "陪(?:孩子|娃|家人|老婆|老公|爸|妈|父母|女儿|儿子|.宝) 家庭(?:日|时间) 亲子 私人时间",
    "family (?:time|day|dinner), (?:time )?with (?:the |my )?(?:kids|family), date night, me time",
)
_ARRANGED = Words(
    """(?<=<clock>)的 刚?(?:约|定|订|安排|排)好?了 [加建排]一?个(?:日程|会议?)(?=[\\s:]) 安排一?个
    约一?个""",
    "^(?:schedule|set up|put|add)(?: an?)?, ^got an?, ^there'?s an?",
)
_AROUND_KEPT_TIME = Words(
    "^[把给] (?<=<time>)是 (?<!家庭)(?<!私人)时间$",
    "^\\s*(?:my )?(?:<time> )?(?:free |clear )?for, ^\\s*my, free, clear",
)
_ALWAYS_SO = Words("都[很是好在有]", "i'?m, is, are")
# Said to the assistant in words that it does not know, and so no name for an appointment.
_REQUEST = Words(en="^[a-z]+ me(?! time)")
_AS_A_RULE = Words("^(?:以后|今后|往后)(?=\\s?<time>)", "^from now on")
_OF_THE_EVENING = Words("晚[饭餐宴会] [夜宵][宵夜] 喝酒", "dinner, supper, drinks")
_OF_THE_MORNING = Words("早[饭餐]", "breakfast")
_ENDS_THEN = Words("(?:加班|工作|[忙干做开写])到<clock>")
_USUAL_STARTS = (10, 14, 16)


def _block_title(clause: Clause, *cues: Words) -> str:
    return title_of(clause, *cues, _ARRANGED)


def _is_no_plan(clause: Clause) -> bool:
    rest = clause.without(_ARRANGED | NOTE_DOWN | MUST_NOT_MISS)
    return any(rest.has(words) for words in (NEGATION, PAST, OPINION, HEDGE, REARRANGING))


def protect(clause: Clause) -> Meaning | None:
    is_asked = clause.has(_KEEP_FREE)
    if not (is_asked or clause.has(_FOCUS | _FAMILY)) or clause.has(REMIND):
        return None
    clause = with_day_and_clock_joined(clause)
    phrases = clause.phrases("date", "datetime", "recurrence")
    rest = clause.without(_KEEP_FREE)
    if len(phrases) != 1 or rest.has(NEGATION) or (not is_asked and rest.has(PAST | OPINION)):
        return unsure(clause) if is_asked else None
    (phrase,), now = phrases, clause.context.now
    first = phrase.value.first if isinstance(phrase.value, Repeat) else value_of(phrase)
    start, end = stretch_of(phrase, first, now)
    if phrase.role in ("deadline", "until") and isinstance(first, datetime):
        start, end = max(now, datetime.combine(first.date(), time(), now.tzinfo)), first
    elif phrase.role == "start" and end is None:
        end = datetime.combine(start.date() + timedelta(days=1), time(), now.tzinfo)
    elif clause.minutes and (end is None or phrase.part):
        end = start + timedelta(minutes=clause.minutes)
    elif clause.minutes and phrase.kind == "date":
        return unsure(clause)
    has_extent = phrase.part or phrase.until or clause.minutes or phrase.role == "start"
    if not is_asked and (end is None or not has_extent):
        return None
    title = _block_title(clause, _KEEP_FREE, _AROUND_KEPT_TIME)
    repeat = clause.words_of(phrase) if phrase.kind == "recurrence" else None
    unnamed = "留给自己" if is_chinese(clause.words) else "Own time"
    kept = intent(
        "recurring" if repeat else "protect",
        "protect",
        title=title if has_content(normalize(title)) else unnamed,
        start=start,
        end=end,
        repeat=repeat,
        kind="focus" if rest.has(_FOR_FOCUS) and not rest.has(_FAMILY) else "personal",
    )
    is_open_ended = phrase.role != "at" or (
        not has_content(normalize(title)) and phrase.part == "evening"
    )
    if repeat or phrase.names_day or not is_open_ended:
        return kept
    # "No meetings before 10" names no day, and may well mean every day.
    always = intent("preference", "memory note", text=clause.words, kind="preference")
    if end and end <= now:
        return always
    choices = Choice(message("chat.always"), always), Choice(message("chat.this_once"), kept)
    return Question(message("chat.always_or_once", text=excerpt(clause)), choices)


def recurring(clause: Clause) -> Meaning | None:
    repeats = clause.phrases("recurrence")
    if not repeats:
        return None
    if clause.has(TWO_TIMES):
        return unsure(clause)
    is_reminder = clause.has(REMIND)
    if len(repeats) > 1 or (
        not is_reminder and clause.has(NEGATION | PAST | OPINION | HEDGE | _ALWAYS_SO)
    ):
        return unsure(clause)
    (phrase,), now = repeats, clause.context.now
    assert isinstance(phrase.value, Repeat)
    clause = with_names_spelled(clause)
    first, timed = phrase.value.first, phrase
    if clause.times:
        # The clock time may stand apart: "every Monday call Mia at 9".
        timed = clause.times[0]
        if len(clause.times) > 1 or timed.names_day or isinstance(first, datetime):
            return unsure(clause)
        if isinstance(timed.value, datetime):
            first = datetime.combine(first, timed.value.timetz())
            timed = replace(timed, kind="recurrence")
    title = title_of(clause, _AS_A_RULE, REMIND, _ARRANGED)
    if not title or lead_minutes(clause):
        return unsure(clause)
    fields = {"title": title, "repeat": clause.words_of(phrase)}
    takes_time = clause.has(OCCASION) or bool(timed.until or clause.minutes)
    if isinstance(first, datetime) and takes_time and not is_reminder and phrase.role != "deadline":
        start, end = stretch_of(timed, first, now)
        minutes = None if end else clause.minutes
        return intent("recurring", "event add", start=start, end=end, minutes=minutes, **fields)
    at = ring_time(first, timed, now)
    if is_reminder or (
        isinstance(at, datetime) and not clause.minutes and phrase.role != "deadline"
    ):
        return intent(
            "recurring",
            "task add",
            kind="reminder",
            remind_at=at if isinstance(at, datetime) else None,
            must_not_miss=clause.has(MUST_NOT_MISS) or None,
            **fields,
        )
    return intent(
        "recurring", "task add", minutes=clause.effort, priority=priority_of(clause), **fields
    )


def event(clause: Clause) -> Meaning | None:
    lead = lead_minutes(clause) if clause.has(REMIND) else None
    if lead:
        clause = without_lead(clause)
    clause = with_day_and_clock_joined(clause)
    times, now = acting_times(clause), clause.context.now
    if len(times) != 1 or times[0].role in ("deadline", "until") or clause.has(DEADLINE | REMIND):
        return None
    if _is_no_plan(clause):
        return None
    (phrase,) = times
    if clause.has(_ENDS_THEN):
        return unsure(clause)
    if phrase.other_half and not phrase.doubt and _is_mealtime(clause, phrase.other_half):
        clause = clause.taking(phrase, phrase.other_half)
        (phrase,) = acting_times(clause)
    start, is_occasion = value_of(phrase), clause.has(OCCASION)
    title = _block_title(with_names_spelled(clause))
    if not has_content(normalize(title)) and not is_occasion:
        return None
    if not isinstance(start, datetime):
        return None
    if clause.without(Words("<when>")).trimmed().has(_REQUEST):
        return unsure(clause)
    is_errand = clause.has(NOTE_DOWN) or clause.has(DELIVERING) or priority_of(clause)
    if is_past(phrase.until or start, now) or (is_errand and not is_occasion and not phrase.until):
        return None
    minutes = None if phrase.until else clause.minutes
    calls = [call("event add", title=title, start=start, end=phrase.until, minutes=minutes)]
    if lead:
        at = start - timedelta(minutes=lead)
        calls.append(call("task add", title=title, kind="reminder", remind_at=at))
    return Intent("event", tuple(calls))


def _is_mealtime(clause: Clause, at: datetime) -> bool:
    """Dinner at 7 is in the evening, and breakfast at 6 in the morning."""
    if clause.has(_OF_THE_EVENING):
        return at.hour >= 17
    return clause.has(_OF_THE_MORNING) and 5 <= at.hour < 12


def occasion_without_a_time(clause: Clause) -> Meaning | None:
    """周五团建, "lunch with Mia on Friday": a day is named, but no hour."""
    times, now = acting_times(clause), clause.context.now
    if len(times) != 1 or times[0].role != "at" or times[0].period or not clause.has(OCCASION):
        return None
    (phrase,) = times
    day, title = value_of(phrase), _block_title(with_names_spelled(clause))
    if is_past(day, now) or _is_no_plan(clause):
        return None
    start, end = stretch_of(phrase, day, now)
    whole = intent("event", "event add", title=title, start=start, end=end)
    if phrase.part == "all_day" or phrase.until:
        return whole
    hours = (start.hour + step for step in range(2)) if phrase.part else _USUAL_STARTS
    starts = [each for hour in hours if (each := start.replace(hour=hour)) > now]
    return ask_time(
        message("chat.event_when", title=title),
        call("event add", title=title, minutes=clause.minutes),
        "start",
        starts,
        Choice(
            message(
                "chat.all_of" if phrase.part else "chat.all_day", block={"start": start, "end": end}
            ),
            whole,
        ),
        keep_as_task(clause),
    )
