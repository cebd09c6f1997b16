"""Message rules for background runs and the quota steward."""

from datetime import date

from pea.core.patterns import lazy_pattern
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent
from pea.language.messages.vocabulary import SHOW
from pea.language.when.normalizing import normalize

_RUNS = """(后台 [的] [任务|活|活儿|工作|作业]
    |[the|my|a] (background (run|runs|job|jobs|task|tasks|work)|run|runs))"""
_ENDS = "(结束|跑完|完成|做完|干完|完|ends|end|finishes|finish|is done|are done) [了|后|时|的时候]"
_TELL = "(叫醒|叫|通知|告诉|提醒|喊|找|吵|烦|打扰)"
_DONT = "(别|不用|不要|不必|无需) [再]"
_FROM_NOW = "[以后|今后|from now on]"
_QUOTA = "(额度|配额|[the|my] (quota|quotas))"
_STEWARD = f"{_QUOTA} [管家|提醒|通知|建议|steward|advice|reminders|alerts|warnings]"
_TOOL = "(tool: claude code|claude|codex|opencode|hermes)"
_RESET = "[备用|额度|spare|quota]"
_EXPIRY = lazy_pattern("过期|到期|失效|作废|expir|good")
_ALL = "(全部|全都|所有|一切)"
_HALT = "(停下|停下来|停止|停掉|暂停|停了)"


@rule(
    f"({_ALL}|都) [后台] [任务|运行] [都] [先] {_HALT}",
    f"(停止|停掉|暂停) {_ALL} [后台] [任务|运行]",
    "急停",
    "(stop|halt|pause) (everything|all [[the] (runs|jobs|background work)])",
    "stop",
)
def stop(said: Said) -> Meaning | None:
    return intent("stop", "stop")


@rule(
    "(恢复|继续) (运行|所有|全部|后台) [任务|运行]",
    "(全部|都) (恢复|继续)",
    "恢复",
    "resume [everything|all [runs|jobs]|runs]",
)
def resume(said: Said) -> Meaning | None:
    return intent("resume", "resume")


@rule(
    "(跑|运行|启动|执行|(queue: 排队)) [跑] [一下|下|个] [工作流] <words> [工作流|流程]",
    "[把] <words> [工作流] (跑|运行|启动|执行|(queue: 排队)) [一下|下]",
    "(run|start|launch|kick off|(queue: queue)) [up] [the] <words> [workflow|job] [now]",
)
def start(said: Said) -> Meaning | None:
    names = {normalize(name): name for name in said.context.workflows}
    name = names.get(normalize(said["words"]))
    return intent("run", "run start", workflow=name, queue="queue" in said) if name else None


@rule(
    f"""[{SHOW}] {_RUNS} [现在] [跑得|进行得]
        (怎么样|怎样|如何|状态|进度|情况|跑完|干完|做完|完成|结束|还在跑) [了] [没|没有]""",
    f"[{SHOW}|有哪些|有什么] 后台 (任务|作业)",
    "后台 [现在] (在跑 (什么|啥)|[还] 有 (什么|啥) [任务|活] 在跑)",
    f"(any|are [there] [any]|is) {_RUNS} [still] (running|going|done|finished) [yet]",
    f"{SHOW} {_RUNS}",
    f"(how are|how is|how's) {_RUNS} [going|doing]",
    "(background (runs|jobs|tasks) [status]|(what's|what is|anything) running [in the background])",
)
def list_runs(said: Said) -> Meaning | None:
    return intent("answer", "run list")


@rule(
    f"{_FROM_NOW} {_RUNS} {_ENDS} [就] ((off: {_DONT})|[要|记得|还是]) {_TELL} 我 [了]",
    f"{_FROM_NOW} (off: don't|do not|no need to) (tell|wake|notify|ping) me when {_RUNS} {_ENDS}",
    f"(off: stop) (telling|waking|notifying|pinging) me when {_RUNS} {_ENDS}",
    f"{_FROM_NOW} (tell|wake|notify|ping) me when {_RUNS} {_ENDS} [again]",
)
def tell_of_endings(said: Said) -> Meaning | None:
    return intent("heartbeat", "run notify", switch="off" if "off" in said else "on")


@rule(
    f"[{SHOW}] [{_TOOL}] [的] {_QUOTA} [管家] [状态|还剩多少|剩多少|还有多少|怎么样|用了多少] [了]",
    f"(how much|how's|how is|what's) {_QUOTA} [is|do i have] [left]",
    f"{_QUOTA} (status|left)",
)
def show_quota(said: Said) -> Meaning | None:
    return intent("answer", "quota")


@rule(
    f"{_FROM_NOW} (off: {_DONT}) (提醒|通知|管|提) [我] {_QUOTA} [的事] [了]",
    f"{_STEWARD} [的事] [就] (off: {_DONT}) (提醒|通知|管|烦|吵|告诉) [我] [了]",
    f"[先] ((off: 关闭|关掉|关|停用|停掉)|打开|开启|恢复|启用) {_QUOTA} (管家|提醒|通知|建议)",
    f"[把] {_STEWARD} [先] ((off: 关闭|关掉|关了|停了|停掉)|打开|开启|恢复)",
    f"(继续|还是|以后) (提醒|通知) [我] {_QUOTA}",
    f"((off: turn off|switch off|disable|stop|no more)|turn on|switch on|enable) {_STEWARD}",
    f"[turn|switch] {_STEWARD} [back] ((off: off)|on)",
    f"(off: (stop|quit) (reminding|telling|warning|nagging|bugging)) me (about|of) {_QUOTA}",
    f"(off: don't (remind|tell|warn|nag|bug)) me (about|of) {_QUOTA}",
)
def switch_steward(said: Said) -> Meaning | None:
    return intent("heartbeat", "quota off" if "off" in said else "quota on")


def _tool(said: Said) -> str | None:
    words = normalize(said["tool"])
    return "claude" if words.startswith("claude") else words or None


@rule(
    f"""[我] [的] [{_TOOL}] [手上|手里] [还] 有 (一次|1次|一个|1个|个) [{_TOOL}] [的] {_RESET}
        (reset|重置) [机会] <day> [就] [过期|到期|失效|作废]""",
    f"""(i [still] (have|hold|have got|got)|i've got) (a|one|another) [more]
        {_RESET} [{_TOOL}] reset [left]
        [for {_TOOL}] [it|that|which] (expires|expiring|is good|good) <day>""",
)
def add_reset(said: Said) -> Meaning | None:
    # The word may be part of the day's phrase, but without it the day could mean anything.
    if not _EXPIRY.search(normalize(said.words)):
        return None
    day = said.phrase("day")
    assert day and isinstance(day.value, date)
    return intent("heartbeat", "quota reset add", tool=_tool(said), expires=day.until or day.value)


@rule(
    f"{_TOOL} [的] [那次] {_RESET} (reset|重置) [我] [已经] (用了|用掉了)",
    f"[我] (用了|用掉了) [一次] {_TOOL} [的] {_RESET} (reset|重置)",
    f"[i] used (a|the|my) {_RESET} {_TOOL} reset",
)
def use_reset(said: Said) -> Meaning | None:
    return intent("heartbeat", "quota reset use", tool=_tool(said))


@rule(
    f"额度 (恢复|重置) [了|后] [也] {_DONT} [自动] (继续|续跑) [了]",
    f"{_DONT} 自动 (继续|续跑) [了]",
    "(don't|do not) (continue|resume) (after|at) the [quota] reset",
)
def cancel_continuation(said: Said) -> Meaning | None:
    return intent("heartbeat", "quota resume", cancel=True)
