"""Work that is begun, partly done, finished, or not done yet."""

import re
from dataclasses import replace

from pea.core.messages import message
from pea.language.messages.asking import not_found, unchanged
from pea.language.messages.rule import Said, rule
from pea.language.messages.title_match import past_verb, stem
from pea.language.messages.types import Choice, Intent, Meaning, Question, Referent, intent
from pea.language.messages.verbs import delivers, verb_of
from pea.language.when.normalizing import normalize

_ALREADY = """(我|已经|已|刚|刚才|刚刚|终于|总算|都|也|全|就|今天|昨天|昨晚|上午|周末
    |[在] (飞机上|高铁上|路上))*"""
_I_HAVE = "[i|i've|i have|we|we've] (just|finally|already)*"
_IS = "[is|'s|are|was|has been] (all|now|finally|already)*"
_WORK = "(写|做|弄|搞|看|读|改|办|审|面|聊|过|谈|忙|干|处理|整理|准备|review)"
_SENDING = "(发|交|寄|给|提交|发送)"
_TOOK = """[[一共|总共] (花了|用了) <length>|[it] took [me] <length>|in <length>|today|yesterday
    |last night|this morning]"""
_FINISHED = f"""((搞定|搞掂|完成|完事|完工|结束|解决|ok|done) [了]|完了|✅|✔|☑|✓
    |((made: 写|做|改|弄|算|拟)|{_WORK}|买|订|换|修|签|填|续|跑) (完|好) (了|啦)|{_WORK} 完)"""
_FINISHED_EN = "(done|finished|complete|completed|sorted|wrapped up|handled|taken care of)"
_CLOSING_VERBS = ("send", "submit", "ship", "deliver", "pay", "fil", "sign")


def _finished(said: Said, item: Referent | None) -> Meaning | None:
    if item is None or item.kind not in ("task", "reminder", "waiting"):
        return None
    finished = replace(intent("done", "task finish", task=item.id, minutes=said.effort), about=item)
    if "made" not in said or not delivers(normalize(item.title)) or delivers(said["item"]):
        return finished
    made = intent("progress", "task progress", task=item.id, note=said.words)
    choices = Choice(message("chat.all_done"), finished), Choice(message("chat.not_sent"), made)
    return Question(message("chat.sent_too", title=item.title), choices)


@rule(
    f"{_ALREADY} [把] [<item>] {_ALREADY} {_FINISHED} {_TOOK}",
    f"{_ALREADY} (搞定|完成|((made: 写|做|改)|{_WORK}) 完) (了 <item>|<item> 了) {_TOOK}",
    "[把] <item> ((标记|标|设|改) [为|成] [已] 完成|划掉|勾掉|打勾) [了]",
    f"<item> {_IS} {_FINISHED_EN} {_TOOK}",
    f"{_I_HAVE} (finished|completed|did|wrapped up|took care of|handled) <item> {_TOOK}",
    f"[i'm|all] (done|finished) [[with|w/|w] <item>] {_TOOK}",
    "mark <item> [as] (done|complete|completed|finished)",
    "(tick|check|cross) (off <item>|<item> off)",
)
def done(said: Said) -> Meaning | None:
    return _finished(said, said.subject("item"))


@rule("(完成|搞定|done|finished) <item>")
def done_as_a_command(said: Said) -> Meaning | None:
    """With no space or colon after it, 完成招聘计划 may as well be something to do."""
    is_set_apart = re.search(r"[\s:：]$", said.words.partition(said["item"])[0])
    return _finished(said, said.record("item")) if is_set_apart and said.is_whole else None


@rule("(完成|finish|complete) <item>", guess=True)
def perhaps_done(said: Said) -> Meaning | None:
    return _finished(said, said.record("item"))


@rule(
    f"""{_ALREADY} [把] <item> {_ALREADY} (verb: {_SENDING}|付|缴|办|买|订|签|取|续|换|还|打|回|吃)
    [[给] <name>] [过去|出去|上去|掉] (了|啦) {_TOOK}""",
    f"<item> (已|已经) (verb: {_SENDING}|付|缴) [[给] <name>|出]",
    f"<item> {_IS} (<past>|(sent: went out|is out)) [out|off] [to <name>] {_TOOK}",
    f"{_I_HAVE} <past> [out|off] <item> [to <name>] {_TOOK}",
    slots={"past": past_verb},
)
def did_its_verb(said: Said) -> Meaning | None:
    """报价发了, "passport renewed": the act must be the one that the title asks for."""
    item = said.record("item")
    title, verb = normalize(f"{item.title} {item.person or ''}"), said.values.get("past")
    if item.kind == "waiting" or normalize(said["name"]) not in title:
        return None
    if verb:
        agrees = verb in _CLOSING_VERBS or verb in map(stem, re.findall("[a-z]+", title))
    else:
        agrees = "sent" in said or said["verb"] in title or said["verb"][0] in "发交寄提付缴办续"
    return _finished(said, item) if agrees else None


@rule(f"<item> {_ALREADY} {_WORK} (完|好) 了 {_ALREADY} {_SENDING} ([给] <name>|出去|过去) 了")
def made_and_sent(said: Said) -> Meaning | None:
    """Sent to someone else than it is for, it may only be under review."""
    item = said.record("item")
    is_theirs = normalize(said["name"]) in normalize(f"{item.title} {item.person or ''}")
    return _finished(said, item) if is_theirs and item.kind == "task" else None


# These are over as soon as they are done at all, where 写了 may be a beginning.
_AT_A_STROKE = ("批", "说", "问", "约", "催", "确认", "通知", "联系", "报销", "答复")


@rule(
    f"""<item> [的事|那边] {_ALREADY} [(跟|和|给) <name>] <verb:own_verb>
    [(result: 好|完|清楚|妥)|过] 了""",
    slots={"own_verb": lambda words: words if verb_of(words) == words else None},
)
def did_what_it_says(said: Said) -> Meaning | None:
    """口径确认好了, of 跟财务确认口径: the title's own verb, in the past."""
    item, verb = said.record("item"), said.values["verb"]
    title = normalize(item.title)
    if verb_of(title) != verb or not ("result" in said or verb in _AT_A_STROKE):
        return None
    # A title with a second step, or a second person, is not done with the first.
    is_to_be_sent = item.kind != "waiting" and delivers(title)
    has_more = is_to_be_sent or re.search("[并再,、]|然后|和.+和", title)
    is_theirs = normalize(said["name"]) in f"{title} {item.person or ''}"
    return _finished(said, item) if is_theirs and not has_more else None


@rule("<thing> [已经] (verb: 订|买|取|寄) [好] 了", slots={"thing": re.compile(r"\w").fullmatch})
def errand_run(said: Said) -> Meaning | None:
    """One character names too little, but with its verb it is the end of a title: 给同事订花."""
    errands = (each for each in said.context.referents if each.kind in ("task", "reminder"))
    found = [each for each in errands if each.title.endswith(said["verb"] + said["thing"])]
    return _finished(said, found[0]) if len(found) == 1 else None


@rule(f"{_ALREADY} <item> [好] 了")
def whole_title_in_the_past(said: Said) -> Meaning | None:
    """吃药了, 药吃了."""
    item = said.record("item")
    is_whole = set(normalize(item.title)) == set(normalize(said["item"]))
    return _finished(said, item) if is_whole and item.kind != "waiting" else None


@rule(
    f"<waiting> {_ALREADY} ((到|拿到|来|回|回复) 了|收到 [了])",
    f"<waiting> [他|她] {_ALREADY} (给|给我|发我|发给我|发来|发过来|交|交上来) 了",
    f"{_ALREADY} (收到|拿到) [了] <waiting> [了]",
    f"<waiting> {_IS} (arrived|came in|came back|came through|in|received)",
    f"{_I_HAVE} (got|received) <waiting>",
)
def arrived(said: Said) -> Meaning | None:
    return _finished(said, said.record("waiting"))


@rule(
    f"<person> {_ALREADY} (回|回复|答复|交) [我] 了",
    "<person> [has] (replied|answered|got back to me)",
)
def answered(said: Said) -> Meaning | None:
    """It closes what that person owed, if they owed one thing."""
    name = said.record("person").title
    owed = [
        each for each in said.context.referents if (each.kind, each.person) == ("waiting", name)
    ]
    return _finished(said, owed[0]) if len(owed) == 1 else None


@rule(
    f"<title> {_ALREADY} ((搞定|完成|{_WORK} 完) 了|发了)",
    "mark <words> [as] done|<title> [is] (done|finished)|[i] finished <title>",
    guess=True,
)
def done_of_nothing(said: Said) -> Meaning:
    return not_found(said.words)


@rule(
    f"[我] [现在] (开始|着手|正在|在) [{_WORK}] <task> [了]|<task> (开始|开工) [{_WORK}] 了",
    "[i|i'm|i am|i've] [just] (started|starting|working|began) [work|working] [on] <task> [now]",
)
def start(said: Said) -> Meaning:
    return intent("progress", "task start", task=said.record("task").id)


_SHARE = """(<percent>|(half: 一半|half|halfway|half way)|一大半|大半|三分之一|三分之二|一部分
    |个开头|个头)"""
_LEFT = """((还要|再要|还得|还需要|还剩|还差|就差) [大概] (<left:length>|(remains: <percent>))
    |[still] (needs|need|takes) another <left:length>|still needs <left:length>
    |[has] (<left:length>|(remains: <percent>)) (left|to go))"""
_NOT_YET = f"(还没 {_WORK} 完|not (done|finished) yet)"


def _percent(words: str) -> int | None:
    match = re.fullmatch(r"([1-9]\d?) ?(?:%|percent)", words)
    return int(match[1]) if match else None


@rule(
    f"<task> {_ALREADY} ({_WORK}|完成) [了|到] ({_SHARE}|<length>) [了] [{_LEFT}|{_NOT_YET}]",
    f"<task> [大概] (差不多 [{_WORK} (完|好)]|七七八八|快 {_WORK} (完|好)|快好) 了 [{_LEFT}]",
    f"<task> {_LEFT}|<task> (needs|takes) <more:length>",
    f"<task> {_IS} [about] ({_SHARE}|almost|nearly|mostly|partly) (done|finished|there) [{_LEFT}]",
    f"[i'm] [about|bout] {_SHARE} (through|thru|done with) <task> [{_LEFT}]",
    f"{_I_HAVE} (spent|did|worked|put in) <length> on <task> [{_LEFT}|{_NOT_YET}]",
    slots={"percent": _percent},
)
def progress(said: Said) -> Meaning | None:
    task, length = said.record("task"), said.phrase("left") or said.phrase("more")
    if "more" in said and "more" not in said["more"].lower():
        return None
    left, percent = length and length.effort, 50 if "half" in said else said.values.get("percent")
    if not left and percent and task.minutes:
        left = max(task.minutes * (percent if "remains" in said else 100 - percent) // 100, 1)
    fields = {"left": left, "minutes": said.effort, "note": said.words}
    return intent("progress", "task progress", task=task.id, **fields)


@rule(
    f"<item> [我|他|她] [还] (没|没有) [来得及] ({_WORK}|{_SENDING}|开始|完成|搞定) [完|好] [呢]",
    """[先] (别|不要|不用) (取消|删|删掉|推迟|改|动) <record>
    |<record> [先] (别|不要|不用) (取消|删|删掉|推迟|改|动)""",
    "(don't|do not) (cancel|delete|drop|remove|push|move|postpone|touch) <record>",
    "<item> ([is] not|isn't) (done|finished|sent|started) [yet]|not done with <item> [yet]",
    """[i] (haven't|have not|didn't) (finished|finish|done|do|sent|send|started|touched) <item>
    [yet]""",
)
def as_it_is(said: Said) -> Intent:
    return unchanged()
