"""Questions. None of them changes anything."""

from datetime import timedelta

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import FILLER
from pea.language.messages.rules.heartbeat import is_about_heartbeat
from pea.language.messages.rules.moments import day_in, value_of
from pea.language.messages.rules.subject import subject_of
from pea.language.messages.types import Intent, Meaning, Question, call, intent

QUESTION = Words(
    r"""\? [吗么呢]<end> (?:了|有[空会事])没有?<end> 啥 什么 干嘛 怎[么样] 咋 哪
    多[少久] 几[点号个] 谁 如何 为何 是否 有没有 (?P<verb>[是要能用行该会对好])不(?P=verb)""",
    """^(?:what|when|where|who|why|how)(?:'?s)?, ^which,
    ^(?:is|are|was|were|am|does|has) (?:i|we|you|it|the|my|there|that|this|[a-z]+ (?:done|due)),
    ^(?:do|did|have|can|could|should|shall|will|would) (?:i|we|you), ^did(?! <length>)""",
)
_NOW = Words(
    """(?:干|做|搞|忙|处理)点?些?(?:啥|什么|嘛|哪个|哪件)
    下一[步个件](?:事|任务)?(?:呢|是啥|是什么)?<end> 接下来呢
    有(?:啥|什么)(?:能|可以|好|适合).{0,4}(?:做|干|处理|搞) 从哪.?开始
    (?:找|来|推荐)[点个件](?:事|活) 哪[个件]最(?:要紧|急|重要)""",
    """what(?: else)? (?:should|shall|can|could|do) i (?:be )?(?:do|doing|work on|working on|
    tackle|start|focus on|knock out|get done|pick up), what'?s next, what (?:is )?next,
    what now, now what, next task, what to do, ^next$,
    (?:give me|suggest|got) (?:something|anything), anything (?:quick|i can)""",
)
_AGENDA = Words(
    """日程 行程 日历 课表 的?安排[是有呢吗发给]? 的?计划 有(?:啥|什么|哪些|没有|几个|几场) 都有
    有[会空事](?:吗|没有?|不) 忙[吗不] 满不满 空[吗不] 啥事 什么事 排了""",
    """agenda, schedule, calendar, what(?:'?s| is) (?:on|up|planned|happening|due),
    what (?:do|have) i (?:have|got), am i (?:free|busy), look(?:s|ing)?(?: like)?, plans?,
    (?:any|what) meetings, anything, my (?:day|week), show me""",
)
_AROUND_AGENDA = FILLER | Words(
    """<when> 看[一下看]* 查[一下看]* 发我 给我 说说 列[一下出]* 显示 一下 怎么样 咋样 如何 什么 啥
    会议? 事情? 任务 时候 [我的都还是有呢吗啊呀吧要做发不忙下剩]""",
    """show, me, my, the, for, on, what(?:'?s)?, how(?:'?s)?, is, does, do, i, have, got, like,
    give, see, list, tell, whole, full, meetings, scheduled, planned, due, of, rest, plate,
    else, there, a, at""",
)
_SHOW = Words("^(?:帮我|给我)?[看查][一下看]+\\s?<when>", "^show")
_WEEK = Words(en="week")
_TASKS = Words(
    """(?:任务|待办)(?:列表|清单|事项)? 没(?:做完?|完成)的事?
    (?<!^)(?<!^[都还全])没(?:做完?|完成)事?""",
    "tasks, to-?dos, to-?do list, my list, (?:still )?(?:open|left|pending|outstanding)",
)
_AROUND_TASKS = _AROUND_AGENDA | Words("所有 全部 哪些 [手头上剩]", "all, are")
_WAITING = Words(
    "在等(?:谁|什么|啥|哪些) 谁还?(?:没回|欠)", "(?:who|what) am i waiting (?:on|for), who owes me"
)
_WHY = Words("为什么 为啥 为何 怎么[被排]", "why")
_ASKING_WORDS = Words(
    """[吗么呢] 没有? 是不是 有没有 为什么 为啥 什么时候 啥时候 哪天 几[点号] 怎么样? 咋样 多久
    进度 进展 截止 状态 排[在到] [被推迟挪]""",
    """what'?s?, when'?s?, why, how'?s?, where'?s?, long, due, done, yet, status, deadline, going,
    moved?, finish(?:ed)?, sen[dt], scheduled, planned, booked, ddl""",
)


def what_now(clause: Clause) -> Meaning | None:
    today = clause.context.now.date()
    if not clause.has(_NOW):
        return None
    days = [each for each in clause.times if each.kind == "date"]
    if days and (value_of(days[0]) != today or days[0].until):
        return _agenda_of(clause)
    return intent("now", "now", minutes=clause.minutes)


def agenda(clause: Clause) -> Meaning | None:
    if clause.has(_AGENDA) and clause.without(_AGENDA).is_only(_AROUND_AGENDA):
        return _agenda_of(clause)
    if clause.times and clause.has(QUESTION | _SHOW) and clause.is_only(_AROUND_AGENDA):
        return _agenda_of(clause)
    if clause.has(_TASKS) and clause.without(_TASKS).is_only(_AROUND_TASKS):
        return _agenda_of(clause) if clause.times else intent("agenda", "task list")
    return intent("agenda", "task list", kind="waiting") if clause.has(_WAITING) else None


def _agenda_of(clause: Clause) -> Intent:
    if not clause.times:
        return intent("agenda", "week" if clause.has(_WEEK) else "today")
    first = day_in(value_of(clause.times[0]))
    last = day_in(clause.times[-1].until or value_of(clause.times[-1]))
    last = min(max(first, last), first + timedelta(days=30))
    return intent("agenda", "agenda", day=f"{first}/{last}")


def other_question(clause: Clause) -> Meaning:
    """Of one task it shows the record. Anything else takes a model."""
    if is_about_heartbeat(clause):
        return intent("none", "heartbeat status")
    thing = subject_of(clause, _ASKING_WORDS).sure
    if thing is None or thing.kind == "block":
        return Question(message("chat.cannot_answer"), needs_model=True)
    return Intent("none", (call("why" if clause.has(_WHY) else "task show", task=thing.id),), thing)
