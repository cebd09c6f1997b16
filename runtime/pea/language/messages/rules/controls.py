"""Undo, do-not-disturb, stopping everything, and starting a workflow."""

from datetime import timedelta

from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unsure
from pea.language.messages.rules.cues import FILLER, NEGATION
from pea.language.messages.rules.moments import acting_times, last_of, stretch_of, value_of
from pea.language.messages.types import Meaning, intent
from pea.language.when.normalizing import normalize

_UNDO = Words(
    "撤[销回消](?:一下|掉)? 回退 改回[去来] 恢复原样 取消(?=刚才|上一)",
    "undo, revert, roll ?back, take that back, scratch that, ctrl[ +-]?z",
)
_AROUND_UNDO = FILLER | Words(
    """刚[才刚]?的? 上一?[步条个次]的? [那这][个条步] 操作 修改 改动 [搞弄说记]?错了 不对 算了
    [把吧]""",
    "that, it, this, the, my, last, one, change, thing, step, action, oops, wait, no, sorry, wrong",
)
_STOP = Words(
    """(?:全部|全都|所有|都)(?:后台)?(?:任务|运行)?都?先?(?:停下来?|停止|停掉|暂停|停了)
    (?:停止|停掉|暂停)(?:所有|全部|一切)(?:后台)?(?:任务|运行)? 急停""",
    "(?:stop|halt|pause) (?:everything|all(?: (?:the )?(?:runs|jobs|background work))?), ^stop$",
)
_RESUME = Words(
    "(?:恢复|继续)(?:运行|所有|全部|后台)(?:任务|运行)? (?:全部|都)(?:恢复|继续) ^恢复$",
    "resume(?: everything| all(?: runs| jobs)?| runs)?",
)
_QUIET = Words(
    """勿扰(?:模式)? 免打扰 静音
    (?:别|不要|不用|请勿)再?来?(?:打扰|烦|吵|找我|理我|叫我|(?:给我)?[发推弹](?:消息|通知|提醒|送))
    让我静静""",
    """dnd, do not disturb,
    (?:don'?t|do not) (?:disturb|bother|ping|message|bug|interrupt|notify|text)(?: me)?,
    no (?:more )?(?:notifications|pings|messages|interruptions),
    mute(?: notifications| everything| yourself)?(?=$| for| until| till| <time>),
    (?:be|go|stay|keep) quiet, leave me alone, ^shh+,
    (?:hold|pause|silence) (?:all |my )*(?:notifications|messages)""",
)
_OFF = Words("关 取消 解除 结束 退出 停", "off, end, stop, cancel, disable, over")
_AUDIBLE = Words(
    "可以(?:打扰|找|联系)我了 恢复(?:通知|提醒|消息)", "unmute, (?:resume|turn on) notifications"
)
_START = Words(
    "跑 运行 启动 执行 开始 排队 一下 工作流 流程 [把下个吧]",
    "run, start, launch, kick off, queue, up, the, workflow, job, now",
)
_STARTING = Words("跑 运行 启动 执行 排队", "run, start, launch, kick off, queue")
_QUEUE = Words("排队", "queue")


def _is_just(clause: Clause, words: Words, around: Words = FILLER) -> bool:
    return clause.has(words) and clause.without(words).is_only(around)


def undo(clause: Clause) -> Meaning | None:
    spoken = clause.spoken
    return intent("undo", "undo") if _is_just(spoken, _UNDO, _AROUND_UNDO) else None


def background_work(clause: Clause) -> Meaning | None:
    if _is_just(clause, _STOP):
        return intent("stop", "stop")
    if _is_just(clause, _RESUME):
        return intent("resume", "resume")
    spoken = normalize(clause.words)
    for name in clause.context.workflows:
        rest = Clause(spoken.replace(normalize(name), " "), {}, clause.context)
        if normalize(name) in spoken and rest.has(_STARTING) and rest.is_only(_START | FILLER):
            return intent("run", "run start", workflow=name, queue=rest.has(_QUEUE))
    return None


def do_not_disturb(clause: Clause) -> Meaning | None:
    if clause.has(_AUDIBLE):
        return intent("dnd", "dnd off")
    cued = next((each for each in clause.fragments() if each.has(_QUIET)), None)
    if cued is None:
        return None
    rest, now = cued.without(_QUIET), clause.context.now
    if rest.has(NEGATION) or clause.phrases("recurrence"):
        return unsure(clause)
    if rest.has(_OFF) and not clause.phrases():
        return intent("dnd", "dnd off")
    if clause.minutes:
        return intent("dnd", "dnd on", until=now + timedelta(minutes=clause.minutes))
    times = acting_times(cued) or acting_times(clause)
    if not times:
        return intent("dnd", "dnd on")
    last = times[-1]
    if last.role in ("deadline", "until") or (
        last.kind == "datetime" and not last.until and last.role == "at"
    ):
        return intent("dnd", "dnd on", until=last_of(last))
    start, end = stretch_of(last, value_of(last), now)
    # It can only be switched on from now, so a quiet that begins much later is not understood.
    if end is None or start - now > timedelta(hours=3):
        return unsure(clause)
    return intent("dnd", "dnd on", until=end)
