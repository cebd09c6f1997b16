"""Work that is begun, partly done, or finished."""

import re
from dataclasses import replace

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import DELIVERING, HEDGE, NEGATION
from pea.language.messages.rules.denials import DENIAL, denies
from pea.language.messages.rules.moments import looks_ahead
from pea.language.messages.rules.subject import about, not_found, subject_of
from pea.language.messages.title_match import stem
from pea.language.messages.types import Choice, Meaning, Question, Referent, intent
from pea.language.when.normalizing import normalize

_STARTED = Words(
    "(?<!还没)(?<!没)开始 开工 着手 动手 开[写搞干做] 正在 (?<![现卡实])在(?=[写做看弄搞改])",
    """start(?:ed|ing)?(?: on| with| work on| working on)?, beg[ia]n(?:ning)?,
    (?:i'?m |am )?working on, diving into, picking up""",
)
_PARTLY = Words(
    """到?一[大小]?半 大半 过半 [一二两三]分之[一二两] (?:完成了?)?\\d{1,2}%[了]?
    [一二三四五六七八九]成 差不多了 快要?.?[完好]了
    [就还只]差 [还只]剩 [还再]要(?=<length>) [还再][得需]要?(?=<length>) 一部分 [开起]了个头
    个开头 七七八八 有进展 进度 初稿 (?<=了)\\s?<length>
    (?<=了)\\s?[一两二三四五几\\d]+[章页节段部点些轮]
    [写做看改]到(?=第)""",
    """half(?: ?way)?(?: done| through)?,
    (?:almost|nearly|mostly|partly|partially)(?: done| finished| there)?,
    \\d{1,2} ?(?:%|percent)(?: done| through)?, (?:made )?(?:some |good )?progress,
    (?:spent|worked|did|put in)(?= .{0,30}<length>), <length> (?:left|to go|more), still needs?,
    (?:needs?|takes?) another(?= <length>), first draft""",
)
_LEFT = Words(
    "(?:[还再]要|[还再]得|[还再]需要?|[还只]剩下?|[还就]差)(?:大概)?\\s?<length>",
    "<length> (?:left|to go|more), (?:another|still needs?) <length>",
)
# "3 more hours" is one time phrase, with the word inside it.
_MORE = Words(en="more")
_NEEDS = Words(en="(?:will |'ll )?(?:needs?|takes?)")
_HALF = Words("(?<![另前后])一半", "half(?: ?way)?(?= done| through| finished|$)")
_PERCENT = Words("(?<![\\d.])([1-9]\\d?)\\s?(?:%|percent)")
_REMAINS = Words("[剩差] 还有", "left, to go, remain(?:s|ing)")
_BUT_NOT_YET = Words(
    "但是?.?还?没 (?<=[了\\s,])还没 不过还",
    "but (?:not|haven'?t|still|need)",
)
_FINISHED = Words(
    """(?:标记?|设|改|算)(?:为|成|作)?已?(?:完成|done) 搞定[了啦]? 搞掂 完成[了啦] 已完成 完成<end>
    完事儿?了? 完工了? 结束了 收工 ok了 [✅✔☑✓] 打[个]?勾 勾掉 划掉 解决了
    (?<=[写做弄搞看读改办审面聊过发交买订换修签填谈开跑w研理])完(?:[了啦]|<end>|(?=.{1,12}了<end>))
    完[了啦] (?<=[写做弄搞办买订换修签填改理备])好[了啦]""",
    """(?:is |are |all |mark(?:ed)? |as )*(?:done(?: with| w/?)?|finished|completed|sorted),
    mark(?= .{1,60} (?:done|complete)), complete$, wrapped(?: up)?,
    (?:tick|check|cross)(?:ed)? off, knocked out, took care of, taken care of, handled""",
)
# These finish a task only where its title agrees.
_PAST_ACT = Words(
    "\\w(?:过去|出去|上去|[掉过好到])?[了啦] 已经?提?[发交寄付缴办]",
    """[a-z]{2,20}ed, sent, wrote, written, paid, bought, did, made, met, told, went out, is out,
    got back""",
)
_CLOSING_VERB = Words(
    """[发交寄付缴办买订签取送续换做弄搞面](?:给.{1,6}?)?(?:过去|出去|上去|[掉过好])?[了啦]
    已经?提?[发交寄付缴办]"""
)
_HANDED_OVER = Words(
    "",
    "sent(?: out| off| over)?, submitted, shipped, delivered, paid, filed, did, went out, is out",
)
_ANSWERED = Words(
    "(?:回复?|答复|回信|回消息|批|确认|给|发)我?了 收到了? 到了 拿到了?",
    """replied, answered, responded, confirmed, got back(?: to me)?, came (?:back|in|through),
    heard back from, arrived, ^(?:got|received)(?= .{1,40} from ),
    (?<=[a-z] )(?<!i )(?<!we )(?<!ve )(?<!just )(?<!already )(?<!finally )
    sent(?: me| over)?(?= the (?!.* to ))""",
)
_STILL_TO_COME = Words(
    "要 该 快 准备 马上 得(?!到) 想 等 才能 之?后再 再 去(?!了) (?<![现实])在 就能 争取",
    """needs?, should, must, will, 'll, gonna, going to, to be, when, once, until, after, soon,
    get, want, have to""",
)
_MAKING = Words("[写做改弄算拟][完好]", "drafted, written, wrote, prepared")
_READ = Words("[看读审过]过?了", "read, went through, looked at")
_TO_READ = Words("[看读审] 过一", "review, read, check")
_SPENT = Words("[花用]了\\s?<length>", "(?:took|spent) <length>")
_LABOURED = Words("<start>(?:一共|总共)?(?:[搞弄忙整干]|折腾)了\\s?<length>")
_LENGTH = Words("<length>")
_TOOK = Words("(?:一共|总共|只)?(?:[花用忙整]|折腾)了", "took(?: me)?, spent")


def progress(clause: Clause) -> Meaning | None:
    is_finished = clause.has(_FINISHED) and not denies(clause)
    is_partly = (clause.without(_TOOK | _LENGTH) if is_finished else clause).has(_PARTLY)
    if clause.has(_SPENT) and clause.without(_SPENT).has(_PAST_ACT) and not denies(clause):
        is_partly = clause.without(_SPENT).has(_PARTLY)
    elif clause.has(_LABOURED) and clause.without(_LABOURED).has(_CLOSING_VERB):
        is_partly = denies(clause) or clause.without(_LABOURED).has(_PARTLY)
    is_partly |= clause.has(_BUT_NOT_YET) and clause.has(_FINISHED | _PAST_ACT)
    needs_more = clause.has(_NEEDS) and any(
        _MORE.pattern.search(normalize(clause.words_of(each)))
        for each in clause.phrases("duration")
    )
    is_partly |= needs_more
    if not (is_partly or clause.has(_STARTED)) or looks_ahead(clause):
        return None
    said = clause.find(_LEFT)
    left, spent = said and clause[said.start() : said.end()].effort, clause.without(_LEFT).effort
    if needs_more and not said:
        left, spent = spent, None

    def report(thing: Referent) -> Meaning | None:
        if thing.kind != "task":
            return None
        if is_partly:
            fields = {"left": left or _left_by_share(clause, thing), "minutes": spent}
            return intent("progress", "task progress", task=thing.id, note=clause.words, **fields)
        return intent("progress", "task start", task=thing.id)

    # What follows 还差 or 写到 is the detail, and no part of the name.
    partly = clause.find(_PARTLY)
    subject = subject_of(clause[: partly.start() if partly else 0], _FINISHED)
    if subject.needs_subject or not subject.sure:
        cue = DENIAL | _STARTED | _PARTLY | _BUT_NOT_YET | _FINISHED | _TOOK
        subject = subject_of(clause, cue | _NEEDS if needs_more else cue)
    if subject.loose and not is_partly:
        return None
    return about(clause, subject, report)


def _left_by_share(clause: Clause, thing: Referent) -> int | None:
    """What "half done" or 还剩20% leaves of the estimate."""
    percent = clause.find(_PERCENT)
    if not thing.minutes or thing.repeats or clause.has(NEGATION):
        return None
    if percent and percent[0] not in normalize(thing.title):
        share = int(percent[1]) if clause.has(_REMAINS) else 100 - int(percent[1])
        return max(thing.minutes * share // 100, 1)
    return thing.minutes // 2 if clause.has(_HALF) else None


def done(clause: Clause) -> Meaning | None:
    is_plain = clause.has(_FINISHED)
    cued = [
        each
        for each in clause.fragments()
        if each.has(_FINISHED if is_plain else _PAST_ACT | _ANSWERED)
    ]
    if not cued:
        return None
    subject = subject_of(clause, _FINISHED | _HANDED_OVER | _TOOK | Words("[了啦]"))
    if not subject.sure and clause.has(_ANSWERED):
        awaited = subject_of(clause, _ANSWERED)
        subject = awaited if awaited.sure and awaited.sure.kind == "waiting" else subject
    title = normalize(subject.sure.title) if subject.sure else ""
    doubts = (
        match[0]
        for match in (_STILL_TO_COME | NEGATION | HEDGE).pattern.finditer(cued[0].normalized)
    )
    if any(each not in title for each in doubts) or looks_ahead(cued[0]):
        return None

    def finish(thing: Referent) -> Meaning | None:
        if thing.kind == "block" or not (is_plain or _agrees(clause, thing)):
            return None
        finished = intent("done", "task finish", task=thing.id, minutes=clause.effort)
        named = clause.spoken
        is_to_deliver = DELIVERING.pattern.search(normalize(thing.title)) and not named.has(
            DELIVERING | _HANDED_OVER
        )
        if subject.sure and is_to_deliver and named.has(_MAKING):
            return _made_or_delivered(clause, thing)
        return finished

    meaning = about(clause, subject, finish)
    if is_plain:
        return meaning or not_found(clause)
    # Without a word for "finished" this may be mere news, which can belong to the clause beside it.
    if isinstance(meaning, Question) and meaning.needs_model:
        return (
            replace(meaning, needs_subject=True)
            if meaning.choices and not subject.needs_subject
            else None
        )
    return meaning


def _agrees(clause: Clause, thing: Referent) -> bool:
    """Whether the act that is reported is the one that the title asks for."""
    if thing.kind == "waiting":
        return clause.has(_ANSWERED)
    title = normalize(thing.title)
    verbs = {stem(word) for word in re.findall("[a-z]+", title)}
    acts = [match[0] for match in _PAST_ACT.pattern.finditer(clause.normalized)]
    # A Chinese title has its verb first, or else just before its last character: 给妈妈买药.
    verbs |= {title[:1], title[-2:-1]}
    is_own_verb = any((stem(act) if act.isascii() else act[0]) in verbs for act in acts)
    is_read = clause.has(_READ) and _TO_READ.pattern.search(title) is not None
    return is_own_verb or is_read or clause.has(_CLOSING_VERB | _HANDED_OVER)


def _made_or_delivered(clause: Clause, thing: Referent) -> Question:
    finished = intent("done", "task finish", task=thing.id, minutes=clause.effort)
    made = intent("progress", "task progress", task=thing.id, note=clause.words)
    choices = Choice(message("chat.all_done"), finished), Choice(message("chat.not_sent"), made)
    return Question(message("chat.sent_too", title=thing.title), choices)
