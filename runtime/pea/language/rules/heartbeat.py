"""The heartbeat's settings, and what it should also watch."""

from datetime import datetime

from pea.language.clause import Clause
from pea.language.reading import Intent, Meaning, call, intent
from pea.language.rules.cues import FILLER, NEGATION
from pea.language.when import Repeat, find_phrases
from pea.language.wording import Words

_HEARTBEAT = Words("心跳(?![加很好过得]|有点) 巡检", "heart ?beats?")
_OFF = Words(
    "关 停 取消 不要了 不用了 禁用 别跳了",
    "off, stop, disable, pause, kill, cancel, no more",
)
_ON = Words("开 恢复 启用 启动", "on, start, enable, resume")
_DAILY = Words("每天 每日 每早 定时 固定", "daily, every (?:day|morning), fixed")
_SETTINGS = Words("设置 配置 选项 面板", "settings?, options, config, card")
_RUN = Words("跑 立[刻即] 马上 来一次 执行", "run")
_ALWAYS = Words("每次都", "always, every time, full")
_FINDINGS = Words("有(?:事|问题|情况|异常|发现)[才再]", "only")
_WATCH = Words(
    """^(?:顺便|也|再|另外|还要|心跳|帮我|以后|时|的时候)+(?:盯|留意|监控|关注|看着)(?:着点?|一下|下)?(.+)""",
    "^(?:heartbeat:? )?(?:also (?:watch|monitor)|(?:also )?keep an eye on) (.+)",
)


def heartbeat(clause: Clause) -> Meaning | None:
    spoken = clause.spoken
    if (match := spoken.find(_WATCH)) and not clause.times:
        return intent("heartbeat", "heartbeat watch", text=spoken.part(match).text)
    if not clause.has(_HEARTBEAT):
        return None
    is_off = spoken.has(_OFF)
    if spoken.without(_OFF).has(NEGATION) and not _interval(spoken):
        return None
    if spoken.has(_DAILY) and is_off:
        return intent("heartbeat", "heartbeat daily", time="off")
    if spoken.has(_DAILY) and (at := _clock(clause)):
        return intent("heartbeat", "heartbeat daily", time=f"{at:%H:%M}")
    if is_off:
        return intent("heartbeat", "heartbeat off")
    if minutes := clause.minutes or _interval(spoken):
        switch = [call("heartbeat on")] * spoken.has(_ON)
        return Intent("heartbeat", (*switch, call("heartbeat set", interval=f"{minutes}m")))
    for words, mode in ((_FINDINGS, "findings"), (_ALWAYS, "always")):
        if spoken.has(words):
            return intent("heartbeat", "heartbeat report", mode=mode)
    for words, command in ((_SETTINGS, "settings"), (_RUN, "run"), (_ON, "on")):
        if spoken.has(words):
            return intent("heartbeat", f"heartbeat {command}")
    if spoken.is_only(_HEARTBEAT | FILLER | Words("状态 看[一下看]*", "status, show")):
        return intent("none", "heartbeat status")
    return None


def is_about_heartbeat(clause: Clause) -> bool:
    return clause.has(_HEARTBEAT)


def _clock(clause: Clause) -> datetime | None:
    values = (each.value for each in clause.phrases())
    moments = (each.first if isinstance(each, Repeat) else each for each in values)
    return next((each for each in moments if isinstance(each, datetime)), None)


def _interval(spoken: Clause) -> int | None:
    """ "Every 45 min" is no repeat that a calendar can hold, so the time reader leaves it."""
    length = spoken.without(Words("每隔?", "every, each"))
    lengths = find_phrases(length.text, spoken.scene.now, spoken.scene.workdays)
    minutes = [each.value for each in lengths if isinstance(each.value, int)]
    if minutes:
        return minutes[-1]
    return 60 if spoken.has(Words("每个?小时", "hourly, every hour")) else None
