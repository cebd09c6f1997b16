"""Things to raise in a meeting, questions about one, and how it went."""

import re
from dataclasses import replace

from pea.core.messages import message
from pea.core.patterns import lazy_pattern
from pea.language.meeting_names import ONE_ON_ONE, PART_OF_TITLE, fit
from pea.language.messages.moments import day_in, value_of
from pea.language.messages.names import is_name
from pea.language.messages.rule import Said, rule
from pea.language.messages.titles import is_plain
from pea.language.messages.types import Intent, Meaning, intent
from pea.language.messages.verbs import opens_with_a_verb
from pea.language.when.normalizing import normalize

_AROUND_A_PERSON = lazy_pattern(
    rf"^[跟和与同见]|的?(?:开?会议?|见面?|碰面|{ONE_ON_ONE.pattern})$"
    rf"|\b(?:my|the|our|with|meeting|call|sync|catch-?up)\b|{ONE_ON_ONE.pattern}",
    re.IGNORECASE,
)
_SOMETHING_ELSE = lazy_pattern(
    r"^(?:什么|啥|哪|了|过)|[吗呢没]$|^(?:what|it|that|this)$", re.IGNORECASE
)

# "Raise pay in our 1:1 with Mia" is not about "pay in our 1:1".
_ENDS_IN_A_MEETING = lazy_pattern(
    rf"\b(?:in|at|during) .*(?:{ONE_ON_ONE.pattern}|meeting|call|sync)$", re.IGNORECASE
)

_MEETING_NOUN = f"(?:会|会议|评审|汇报|{ONE_ON_ONE.pattern})$"
_MEETING = "[<day> [的|'s]] <meeting:words>"
_DURING = "[的时候|时|上|里|前]"
_SAY = "(聊|提|说|讲|问|谈|讨论|确认|过) [一下|下|一嘴|聊|一聊|问]"
_REMEMBER = "(记得|别忘了|记着|提醒我)"
_RAISE = "(raise|bring up|mention|discuss|talk about|ask about|ask (her|him|them) about|cover)"
_DO_REMEMBER = "(remember to|remind me to|don't forget to|i need to|i want to)"
_OVER = "(开完了|聊完了|谈完了|结束了|开完会了|is over|is done|just ended|just finished)"
_MISSED = "(还没|没|没有) [来得及|顾上|时间] (聊|提|说|谈|讨论) [到|上]"


def _names_a_meeting(said: Said, *, ended: bool = False) -> bool:
    """A title explains the words, or they name a person and no more than a kind of meeting."""
    words, known = said["meeting"], said.context.referents
    kinds = ("block", "past_meeting") if ended else ("block",)
    if any(fit(words, each.title) >= PART_OF_TITLE for each in known if each.kind in kinds):
        return True
    name = _AROUND_A_PERSON.sub("", words).strip()
    people = (each for each in known if each.kind == "person")
    is_known = any(name.lower() in map(str.lower, (p.title, *p.aliases)) for p in people)
    is_framed = name != words and bool(name) and is_name(name, name.lower())
    return is_known or is_framed


def _which(said: Said) -> dict[str, str | None]:
    day = said.phrase("day")
    on = f"{day_in(value_of(day))}/{day_in(day.until or value_of(day))}" if day else None
    return {"meeting": re.sub("^见", "", said["meeting"]) or None, "on": on}


@rule(
    f"(下次|下回) <meeting:words> {_DURING} [{_REMEMBER}|要] {_SAY} <topic:words>",
    f"{_REMEMBER} (下次|下回) <meeting:words> {_DURING} {_SAY} <topic:words>",
    f"{_MEETING} {_DURING} (记得|别忘了|记着) {_SAY} <topic:words>",
    f"{_MEETING} (的时候|上) (要|提醒我) {_SAY} <topic:words>",
    f"{_MEETING} (的时候|上) (聊|提|说|问|谈|讨论|确认|过) (一下|下) [他|她] <topic:words>",
    f"{_MEETING} (bare: (提|问) (一下|下|一嘴|问)|要 {_SAY}) <topic:words> [还有 <more:words>]",
    f"[给|下次] {_MEETING} [再] (加|增加|添加) [个|一个|一条] (议题|话题) [:] <topic:words>",
    f"[把] <topic:words> (加到|加进|放到|放进) [下次] {_MEETING} [的] (议题|议程) [里|中]",
    f"[{_DO_REMEMBER}] {_RAISE} <topic:words> (in|at|during) [my|the|our] [next] {_MEETING}",
    f"[{_DO_REMEMBER}] {_RAISE} <topic:words> with <meeting:words> next time [we meet]",
    f"[{_DO_REMEMBER}] (raise|bring up) <topic:words> with <meeting:words> [<day>]",
    f"[in|at|for] [my|the|our] next <meeting:words> [:] [{_DO_REMEMBER}] {_RAISE} <topic:words>",
    f"next time i (see|meet|talk to|meet with) <meeting:words> [{_DO_REMEMBER}] "
    f"{_RAISE} <topic:words>",
    "ask <meeting:words> about <topic:words> "
    "(next time|(in|at) (our|my|the) next (1:1|1on1|meeting|call|sync))",
    f"(add|put) <topic:words> (to|on) the agenda (for|of|with) [my|the] [next] {_MEETING}",
    f"(add|put) <topic:words> (to|on) [my|the] [next] {_MEETING} agenda",
)
def to_raise(said: Said) -> Meaning | None:
    topic = said["topic"].strip(" :：")
    is_cut_badly = _ENDS_IN_A_MEETING.search(topic)
    if not topic or is_cut_badly or _SOMETHING_ELSE.search(topic) or not _names_a_meeting(said):
        return None
    # With nothing between them, the words must end as a meeting: 跟张伟问一下 is an errand.
    if "bare" in said and not re.search(f"^见|{_MEETING_NOUN}", said["meeting"]):
        return None
    if "more" in said:
        if not is_plain(more := normalize(said["more"])) or opens_with_a_verb(more) or said.phrases:
            return None
        topic = f"{topic}、{said['more']}"
    label = message("meetings.raise_choice", meeting=said["meeting"], topic=topic)
    return replace(intent("topic", "meeting raise", topic=topic, **_which(said)), label=label)


@rule(
    f"[下次] {_MEETING} {_DURING} [我] [要|该|得|准备] (聊|谈|讨论|提|准备) [些|点] (什么|啥)",
    f"[下次] {_MEETING} [的|有什么|有哪些] (议题|议程) [是什么|有哪些]",
    f"{_MEETING} [是] (在哪|在哪里|在哪儿|在什么地方|在哪个会议室) [开|见]",
    f"{_MEETING} [的] (地点|地址|链接|会议链接) [是什么|是哪|在哪|是多少|发我]",
    f"{_MEETING} (都有谁|有谁|谁) [参加|来]",
    f"[去] {_MEETING} [我] [要|该|得] (几点|什么时候) (出发|出门|走)",
    "(where is|where's|who is in|who's in|who's coming to|who is coming to) [my|the] "
    f"[next] {_MEETING} [<day>]",
    "(what's|what is) (on the agenda|the agenda|the link|the address) (for|of|with) "
    f"[my|the] [next] {_MEETING} [<day>]",
    f"what (do i need to|should i|do i have to|did i want to) {_RAISE} (in|at|with) "
    f"[my|the] [next] {_MEETING} [<day>]",
    f"(prep|prepare|brief) me for [my|the] [next] {_MEETING} [<day>]",
    "(when|what time) (do i need to|should i|do i have to|do i) leave for [my|the] "
    f"{_MEETING} [<day>]",
)
def show(said: Said) -> Meaning | None:
    if re.fullmatch("下一?[个场]会议?|meeting", said["meeting"]) and "day" not in said:
        return intent("answer", "meeting show")
    # "Where is Marcus" asks after no meeting.
    is_bare = not _AROUND_A_PERSON.search(said["meeting"]) and re.search(
        "哪|where", said.words, re.I
    )
    is_person = any(
        each.kind == "person" and each.title.lower() == said["meeting"].lower()
        for each in said.context.referents
    )
    if (is_bare and is_person) or not _names_a_meeting(said):
        return None
    return intent("answer", "meeting show", **_which(said))


@rule(
    f"[刚才|刚] <meeting:words> [刚] {_OVER} [其他|别的|其它] [都] "
    f"(聊了|聊到了|聊过了|说了) [[就|只有] <topic> {_MISSED}]",
    f"[刚才|刚] <meeting:words> [刚] {_OVER} [就|只有] <topic> {_MISSED}",
    f"[the|my] <meeting:words> {_OVER} [we] covered everything [(but|except) <topic>]",
    f"[the|my] <meeting:words> {_OVER} [but] [we|i] didn't (get to|raise|discuss|cover) <topic>",
)
def wrap_up(said: Said) -> Meaning | None:
    if not _names_a_meeting(said, ended=True):
        return None
    left = [said.record("topic").title] if "topic" in said else None
    return intent("wrap_up", "meeting wrap", left=left, **_which(said))


@rule(
    f"[刚才|刚] <meeting:words> [刚] {_OVER} [:] (cue: 结论是|结论|定了|决定|说好了) [:] <text>",
    "(刚才|刚刚) [的|那个] (会|会议) [上|里] [的] (cue: 结论是|结论|定了|决定|说好了) [:] <text>",
    f"[the|my] <meeting:words> {_OVER} (cue: we agreed|we decided|decision|outcome) [:] <text>",
    "(in|from) (that|the last|the) (meeting|call) (cue: we agreed|we decided) <text>",
)
def outcome(said: Said) -> Meaning | None:
    if "meeting" in said and not _names_a_meeting(said, ended=True):
        return None
    note = said.words[said.words.rindex(said["cue"], 0, said.words.rindex(said["text"])) :]
    return intent("note", "meeting wrap", note=note, **_which(said))


@rule(
    """<topic> [的事] [已经] [跟她|跟他|(跟|和) <name>]
    (聊过了|聊了|提过了|提了|说过了|谈过了|聊到了|不用聊了|不聊了|不用提了)""",
    "[i|we] [already] (raised|discussed|brought up|talked about|covered) <topic>",
    "no need to (raise|discuss|bring up) <topic>",
)
def was_raised(said: Said) -> Meaning | None:
    topic = said.record("topic")
    meeting = topic.id.removeprefix("topic:")
    titles = (each.title for each in said.context.referents if each.id == meeting)
    if "name" in said and not any(said["name"] in title for title in titles):
        return None
    return intent("wrap_up", "meeting wrap", meeting=meeting, raised=[topic.title])


@rule("[都] (聊到了|聊过了)|都聊了")
def all_were_raised(said: Said) -> Meaning | None:
    """The answer to the evening card, where it asks about one meeting."""
    known = said.context.referents
    with_topics = {each.id.removeprefix("topic:") for each in known if each.kind == "topic"}
    over = [each.id for each in known if each.kind == "past_meeting" and each.id in with_topics]
    return (
        intent("wrap_up", "meeting wrap", meeting=over[0])
        if len(over) == 1 and said.is_whole
        else None
    )


@rule(
    f"<topic> [的事] {_MISSED} [下次 [再] (聊|说)]",
    "[i|we] didn't (get to|raise|discuss|bring up) <topic>",
)
def was_not_raised(said: Said) -> Meaning | None:
    return Intent("answer", remark=message("meetings.stays", text=said.record("topic").title))
