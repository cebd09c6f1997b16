"""The heartbeat's settings, what it should also watch, and the quota steward's switch."""

from datetime import datetime

from pea.core.messages import Call
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.asking import unsure
from pea.language.messages.rules.cues import FILLER
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.when import Repeat, find_phrases

_HEARTBEAT = Words("心跳(?![加很好过得]|有点) 巡检", "heart ?beats?")
_OFF = Words(
    "关[闭掉上]? 停[止掉用下]? 暂停 取消 不要了? 不用了? 禁用 别跳了 别再?(?=[检查看发报])",
    "off, stop, disable, pause, kill, cancel, no more, skip",
)
_ON = Words(
    "打开 开[启始]? 恢复 启用 启动",
    "(?<!from now )on(?! (?:each|every) (?:beat|time)), start, enable, resume",
)
_DAILY = Words("每天 每日 每早 定时 固定", "daily, every (?:day|morning), fixed")
_SETTINGS = Words("设置 配置 选项 面板", "settings?, options, config, card")
_RUN = Words("跑 立[刻即] 马上 来一次 执行", "run")
_STATUS = Words("状态 看[一下看]*", "status, show")
_ALWAYS = Words("每次都 完整", "always, (?:on )?(?:every|each) (?:time|beat), full")
_FINDINGS = Words("有(?:事|问题|情况|异常|发现)[才再] 只", "only")
_REPORTING = Words(
    "汇?报告? 发 说 告诉我 通知我? 找我 新?(?:情况|发现|问题)时? 状态 卡片?",
    """report(?:s|ing)?, send(?:ing)?, tell, speak, status, cards?, findings?, new, news, when, if,
    something(?:'s| is)?, there(?:'s| is), wrong, problems?""",
)
_EVERY = Words("每隔? 间隔 频率 空闲 后", "every, each, interval, idle, after, of")
_HOURLY = Words("每个?小时", "hourly, every hour")
_CHECKING = Words("检查 检测 监控 查 看", "check(?:s|ing)?")
_CHECKS = {
    "queue": Words("(?:任务)?队列", "(?:task )?queue"),
    "promises": Words("(?:逾期的?)?承诺", "(?:overdue )?promises"),
    "interrupted": Words("中断的?工作", "interrupted(?: work)?"),
    "jobs": Words("定时任务", "jobs?, cron"),
    "sync": Words("邮箱 同步", "mailbox(?:es)?, sync"),
    "services": Words("服务", "services?"),
    "cpu": Words(en="cpu"),
    "memory": Words("内存", "memory, ram"),
    "disk": Words("[磁硬]盘", "disk"),
    "gpu": Words("显卡", "gpu"),
    "ssh": Words(en="ssh"),
    "model": Words("(?:当前)?模型", "model"),
}
# Any other word may narrow what is meant, and a switch must never be thrown on a guess.
_AROUND = FILLER | Words(
    """[改设调换](?:置|整)?[成为到]? 一[次下] 现在 以后 暂时 重新 功能 给我
    [把先了吧的里也来就在再跳呢啊]""",
    """set, turn, switch, change, make, put, add, do, have, want, let'?s, back, again, for, the, my,
    from now on, now, me, an?, to, at, in, from, it, i, should, be, beat, one, once, too""",
)
_AND = Words("并且? 和", "and, plus")
_QUOTA = Words("额度(?:管家)? 配额", "quota(?: steward)?")
_STEWARD = Words("额度管家", "quota(?: steward)?")
_HOW_MUCH = Words("还?[剩有]多少 怎么样", "how much, how(?:'s| is), what's, is, left, my, the")
_WATCH = Words(
    """^(?:顺便|也|再|另外|还要|心跳|帮我|以后|时|的时候)+(?:盯|留意|监控|关注|看着)(?:着点?|一下|下)?(.+)""",
    "^(?:heartbeat:? )?(?:also (?:watch|monitor)|(?:also )?keep an eye on) (.+)",
)


def heartbeat(clause: Clause) -> Meaning | None:
    spoken = clause.spoken
    if (match := spoken.find(_WATCH)) and not clause.times:
        return intent("heartbeat", "heartbeat watch", text=spoken.part(match).text)
    if calls := settings_in(clause):
        is_status = calls == (call("heartbeat status"),)
        return Intent("none" if is_status else "heartbeat", calls)
    return unsure(clause) if clause.has(_HEARTBEAT) and spoken.has(_OFF) else None


def settings_in(clause: Clause) -> tuple[Call, ...]:
    """What the words ask of the heartbeat. Nothing unless every one of them is understood."""
    if not clause.has(_HEARTBEAT):
        return ()
    if whole := _setting(clause):
        return whole
    parts = [_setting(part) for each in clause.fragments() for part in _apart(each)]
    return tuple(each for part in parts for each in part) if all(parts) else ()


def _apart(clause: Clause) -> list[Clause]:
    joint = clause.find(_AND)
    return [clause[: joint.start()], *_apart(clause[joint.end() :])] if joint else [clause]


def _setting(clause: Clause) -> tuple[Call, ...]:
    spoken = clause.spoken
    is_off, is_on = spoken.has(_OFF), spoken.has(_ON)

    def is_just(words: Words, among: Clause = spoken) -> bool:
        return among.is_only(words | _HEARTBEAT | _AROUND)

    item = next((name for name, words in _CHECKS.items() if spoken.has(words)), None)
    if item and is_off != is_on and is_just(_CHECKS[item] | _CHECKING | _OFF | _ON):
        return (call("heartbeat check", item=item, switch="off" if is_off else "on"),)
    if spoken.has(_ALWAYS) != spoken.has(_FINDINGS) and is_just(
        _ALWAYS | _FINDINGS | _OFF | _REPORTING
    ):
        if is_off and spoken.has(_FINDINGS):
            return ()
        mode = "always" if spoken.has(_ALWAYS) and not is_off else "findings"
        return (call("heartbeat report", mode=mode),)
    if spoken.has(_DAILY):
        if len(clause.phrases()) > 2 or not is_just(
            _DAILY | _OFF | _ON | _RUN | Words("<time>"), clause
        ):
            return ()
        at = "off" if is_off else (clock := _clock(clause)) and f"{clock:%H:%M}"
        return (call("heartbeat daily", time=at),) if at and not clause.minutes else ()
    if not is_off and (minutes := _interval(spoken)):
        return (*[call("heartbeat on")] * is_on, call("heartbeat set", interval=f"{minutes}m"))
    commands = {"off": _OFF, "settings": _SETTINGS, "run": _RUN, "on": _ON}
    for command, words in commands.items():
        if spoken.has(words) and is_just(words | _STATUS if command == "settings" else words):
            return (call(f"heartbeat {command}"),)
    return (call("heartbeat status"),) if spoken.has(_HEARTBEAT) and is_just(_STATUS) else ()


def quota(clause: Clause) -> Meaning | None:
    if not clause.has(_QUOTA):
        return None
    if clause.is_only(_QUOTA | _HOW_MUCH | _STATUS | FILLER):
        return intent("none", "quota")
    for words, command in ((_OFF, "quota off"), (_ON, "quota on")):
        if clause.has(words) and clause.is_only(_STEWARD | words | _AROUND):
            return intent("heartbeat", command)
    return None


def is_about_heartbeat(clause: Clause) -> bool:
    return clause.has(_HEARTBEAT)


def _clock(clause: Clause) -> datetime | None:
    values = (each.value for each in clause.phrases())
    moments = (each.first if isinstance(each, Repeat) else each for each in values)
    return next((each for each in moments if isinstance(each, datetime)), None)


def _interval(spoken: Clause) -> int | None:
    """ "Every 45 min" is no repeat that a calendar can hold, so the time reader leaves it."""
    rest = spoken.without(_HEARTBEAT | _ON)
    if rest.has(_HOURLY) and rest.is_only(_HOURLY | _RUN | _AROUND):
        return 60
    text, context = rest.without(_EVERY).text, spoken.context
    length = Clause.of(text, find_phrases(text, context.now, context.workdays), context)
    return length.minutes if length.is_only(Words("<length>") | _RUN | _AROUND) else None
