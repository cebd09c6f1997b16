"""Message rules for the heartbeat's settings. Few of them need the word "heartbeat"."""

import re

from pea.core.patterns import lazy_pattern
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Intent, Meaning, call, intent
from pea.language.messages.vocabulary import SHOW
from pea.language.when import Repeat, find_phrases

_BEAT = "(心跳|巡检|定时叫醒|定时唤醒|定时检查|[the|my] (heartbeat|heartbeats|heart beat))"
_FROM_NOW = "[以后|今后|从现在起|from now on]"
_SET = "[改成|改为|改到|设成|设为|设置成|设置为|调成|调到|调整为|换成]"
_DONT = "(别|不用|不要|不必) [再]"
_OFF = "(关闭|关掉|关上|关了|关|停止|停掉|停用|停了|暂停|取消|禁用)"
_ON = "(打开|开启|恢复|启用|启动|开开)"
_TURN_OFF = "(turn off|switch off|stop|disable|pause|kill|cancel|no more)"
_TURN_ON = "(turn on|switch on|turn back on|start|enable|resume)"
# With no object, these can only mean the assistant's own look around.
_LOOK = """((叫醒你|唤醒你|你醒来|醒来|你自己|自己) [看|检查|巡检] [一眼|一次|一下|一遍|看]
    |(看|检查|巡检|醒|巡) (一眼|一次|一遍|一圈)
    |wake (yourself|yourself up|up and (look around|check in|have a look|take a look))
    |look around|check|check in|check on things|(have|take) a look [around])"""
_WHEN_WRONG = "(有事|有问题|有情况|有新情况|有异常|有发现) [时|的时候] (才|再)"
_REPORT = "(汇报|报告|报|发|说|告诉我|通知我|找我)"
_CHECKS = {
    "queue": "队列|任务队列|queue|task queue",
    "promises": "承诺|逾期的承诺|逾期承诺|promises|overdue promises",
    "interrupted": "中断的工作|中断工作|interrupted|interrupted work",
    "jobs": "定时任务|job|jobs|cron",
    "sync": "邮箱|同步|mailbox|mailboxes|sync",
    "services": "服务|service|services",
    "cpu": "cpu",
    "memory": "内存|memory|ram",
    "disk": "磁盘|硬盘|disk",
    "gpu": "显卡|gpu",
    "ssh": "ssh",
    "model": "模型|当前模型|model",
}
_CHECK = "(" + "|".join(f"({item}: {words})" for item, words in _CHECKS.items()) + ")"
# Nobody means these by anything but the heartbeat.
_MACHINE = "((cpu: cpu)|(memory: 内存|ram)|(disk: 磁盘|硬盘|disk)|(gpu: 显卡|gpu)|(ssh: ssh))"
_ADDRESS = lazy_pattern(r"(?:https?|ssh)://[!-~]+")


@rule(
    f"[先|暂时] ((off: {_OFF})|{_ON}) [一下] {_BEAT} [功能]",
    f"[把] {_BEAT} [先|暂时|重新] [给我] ((off: {_OFF}|不要了|不用了|别跳了)|{_ON}) [了|一下]",
    f"{_FROM_NOW} (off: {_DONT}) (定时|定期|自动) (叫醒|唤醒|醒来|检查|巡检|看) [你|自己] [了]",
    f"((off: {_TURN_OFF})|{_TURN_ON}) {_BEAT} [again|for now]",
    f"[turn|switch] {_BEAT} [back] ((off: off)|on) [again|for now]",
    """(off: stop) (waking yourself [up]|waking up|checking in|looking around)
        [on a timer|by yourself]""",
    """((off: no more|stop the|turn off the)|turn on the) (scheduled|timed)
        (wakes|wake-ups|wake ups|wakeups|checks)""",
)
def switch(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat off" if "off" in said else "heartbeat on")


@rule(
    f"""{_FROM_NOW} [(on: {_ON})] [把] {_BEAT} [的] [间隔|频率] [也] {_SET} [空闲]
        (<repeat>|<length>) [后] [跑|来|跳|看|检查] [一次]""",
    f"{_FROM_NOW} {_SET} (<repeat>|空闲 <length>) [也|再|就] {_LOOK} [就行|就好|就够了]",
    f"{_FROM_NOW} {_LOOK} (<repeat>|after <length> [of] idle [time]) [from now on|instead]",
    f"{_FROM_NOW} {_SET} <length> (看|检查|巡检|醒) 一次 [就行|就好|就够了]",
    "<repeat> 也 (来|跑|跳) 一次",
    f"""{_FROM_NOW} [set|change|make|run|add|do|(on: {_TURN_ON})] [a] {_BEAT} [interval] [to]
        (<repeat>|[every] <length>) [from now on]""",
)
def set_timing(said: Said) -> Meaning | None:
    phrase = said.phrase("repeat")
    repeat = phrase.value if phrase and isinstance(phrase.value, Repeat) else None
    minutes = repeat.step_minutes if repeat else said.minutes
    if repeat and not minutes:
        return _daily(repeat)
    if not minutes or (repeat and "BY" in (repeat.rrule or "")):
        return None
    setting = call("heartbeat set", interval=f"{minutes}m")
    return Intent("heartbeat", (*[call("heartbeat on")] * ("on" in said), setting))


def _daily(repeat: Repeat | None) -> Meaning | None:
    at = repeat and repeat.rrule == "FREQ=DAILY" and not repeat.on_workdays and repeat.first
    if not (at and hasattr(at, "hour")):
        return None
    return intent("heartbeat", "heartbeat daily", time=f"{at:%H:%M}")


@rule(f"[set] {_BEAT} [to] <every:repeat> and <repeat>")
def set_both(said: Said) -> Meaning | None:
    every, daily = (each and each.value for each in map(said.phrase, ("every", "repeat")))
    if not (isinstance(every, Repeat) and isinstance(daily, Repeat) and every.step_minutes):
        return None
    first, second = call("heartbeat set", interval=f"{every.step_minutes}m"), _daily(daily)
    return Intent("heartbeat", (first, *second.calls)) if isinstance(second, Intent) else None


@rule(
    f"""{_FROM_NOW} [{_BEAT}] {_SET} [每个|每到|每|每小时] 整点 [都] [给我]
        ({_LOOK}|(发|报) [一次|一下|个] (状态|状态卡|心跳|平安)|汇报 [一次])""",
    f"{_BEAT} {_SET} [每个|每] 整点 [一次|发]",
    f"([set] {_BEAT} [to]|{_LOOK}|send [me] (the|a) status [card]) [every hour] on the hour",
)
def on_the_hour(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat set", interval="hourly")


@rule(
    f"{_FROM_NOW} <repeat> [都] [给我] (发|报) [一次|一下|个] (状态|状态卡|平安)",
    "(send|give) me (the|a) status card <repeat>",
)
def card_so_often(said: Said) -> Meaning | None:
    phrase = said.phrase("repeat")
    is_hourly = phrase and isinstance(phrase.value, Repeat) and phrase.value.step_minutes == 60
    return intent("heartbeat", "heartbeat set", interval="hourly") if is_hourly else None


@rule(
    f"{_OFF} (每天|每日|每天早上) [的] [那次] ({_BEAT}|叫醒|唤醒)",
    f"(每天|每日|每天早上) [的] [那次] ({_BEAT}|叫醒|唤醒) [先] ({_OFF}|不要了|不用了) [了]",
    f"{_BEAT} (每天|每日) [的] [那次] ({_OFF}|不要了|不用了) [了]",
    f"(每天|每天早上|早上) [的] [那次] {_DONT} (叫醒|唤醒|叫) 你 [了]",
    f"({_TURN_OFF}|no) [the] (daily|morning) (heartbeat|beat|check-in|look around)",
    f"{_BEAT} daily off",
)
def no_daily(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat daily", time="off")


@rule(
    f"{_FROM_NOW} {_BEAT} (每次|每回) [都] {_REPORT} [完整] [的] [状态|状态卡|卡片]",
    f"{_FROM_NOW} (每次|每回) [看完|检查完|醒来] 都 {_REPORT} [完整] [的] (状态|状态卡)",
    f"{_BEAT} (always [report|reports]|report always|(report|reports) (every|each) time)",
    "[always] send [me] the full [heartbeat] status [card] [[on] (every|each) (time|beat)]",
)
def report_always(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat report", mode="always")


@rule(
    f"{_FROM_NOW} ({_BEAT}|看完|检查完|醒来) [只在] {_WHEN_WRONG} {_REPORT}",
    f"{_BEAT} 只 {_REPORT} (新情况|异常|问题|发现)",
    f"{_FROM_NOW} [{_BEAT}] [没事] [就] {_DONT} [每次都] 发 [完整] [的] (状态|状态卡) [了]",
    f"""{_BEAT} [should] only [report|speak|tell me]
        (findings|(when|if) (something's|something is|there's something) (wrong|new))""",
    "(stop sending|don't send|no more) [me] [the] [full] (heartbeat status|status card)",
)
def report_findings(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat report", mode="findings")


@rule(
    f"{_FROM_NOW} {_BEAT} [里|时] ((off: {_DONT})|也|要|也要) (查|检查|检测|监控|看) {_CHECK} [了]",
    f"((off: {_OFF})|{_ON}) {_BEAT} [里] [的] {_CHECK} [检查|检测|监控]",
    f"{_FROM_NOW} (off: {_DONT}) (查|检查|检测|监控|看) {_MACHINE} 了",
    f"((off: {_OFF})|{_ON}) {_MACHINE} (检查|检测|监控)",
    f"((off: {_TURN_OFF}|skip)|{_TURN_ON}) [the] {_CHECK} [check|checks] (in|from|on) {_BEAT}",
    f"{_BEAT} [check] {_CHECK} [check] ((off: off)|on)",
    f"((off: {_TURN_OFF})|{_TURN_ON}) (checking [the] {_MACHINE}|[the] {_MACHINE} check)",
)
def switch_check(said: Said) -> Meaning | None:
    item = next(name for name in _CHECKS if name in said)
    return intent(
        "heartbeat", "heartbeat check", item=item, switch="off" if "off" in said else "on"
    )


@rule(
    f"[{SHOW}] {_BEAT} [的] [状态|怎么样 [了]|还开着|开着|status]",
    f"(is {_BEAT} (on|running)|when (is|was) the (next|last) (heartbeat|beat))",
    "when did you last (check in|look around)",
    "(上次|下次) (心跳|巡检) [是] (什么时候|几点)",
)
def status(said: Said) -> Meaning | None:
    return intent("answer", "heartbeat status")


@rule(
    f"[{SHOW}] ({_BEAT} [的] (记录|历史|history|log)|(最近|之前|过去) [几次] [的] {_BEAT})",
    f"[{SHOW}] [the] (past|recent|last few) (heartbeats|beats)",
)
def past_beats(said: Said) -> Meaning | None:
    return intent("answer", "heartbeat status", last=10)


@rule(f"[{SHOW}] {_BEAT} [的] (设置|配置|选项|面板|settings|setting|options|config)")
def settings(said: Said) -> Meaning | None:
    return intent("answer", "heartbeat settings")


@rule(
    f"[现在|马上|立刻|立即] (跑|执行|来) [一次|一下] {_BEAT}",
    f"{_BEAT} [现在|马上|立刻|立即] (跑|执行|来) (一次|一下)",
    f"(run [a] {_BEAT} [now|once]|{_BEAT} (run|now))",
)
def beat_now(said: Said) -> Meaning | None:
    return intent("heartbeat", "heartbeat run")


@rule(
    """(顺便|也|再|另外|还要|以后|心跳 [时|的时候] [也|顺便]) [帮我] (盯|留意|监控|关注|看着)
        [着|着点|一下|下] <text>""",
    "[heartbeat] (also (watch|monitor)|[also] keep an eye on) <text>",
)
def watch(said: Said) -> Meaning | None:
    """A name and an address make a service, which code can check with no model."""
    text = said["text"].strip(" 。.")
    if (address := _ADDRESS.search(text)) and address.end() == len(text):
        name = re.sub(r"(?:\bat|[:：,，])$", "", text[: address.start()].strip()).strip()
        if re.fullmatch(r"\w[\w -]{0,39}", name):
            key = f"heartbeat.services.{name.removeprefix('the ')}"
            return intent("heartbeat", "config set", key=key, value=address[0])
    # With a time, it is something for the owner to be reminded of.
    if find_phrases(text, said.now, said.context.workdays):
        return None
    return intent("heartbeat", "heartbeat watch", text=text)
