"""How well some words name a title. They name it surely only if it explains all of them."""

import re
from functools import lru_cache

from pea.language.messages.glossary import GLOSSARY
from pea.language.messages.patterns import Words
from pea.language.messages.types import Fit, MessageContext, Referent
from pea.language.when.normalizing import normalize

# Words that neither name a task nor count against a name.
_LIGHT = Words(
    """那个 这个 那件事 这件事 那条 这条 那项 任务 事情 事儿 东西 待办 提醒 工作 已经 刚才 刚刚
    终于 总算 基本 全部 可以 就是 那边 这边 那块 一下 帮我 给我 麻烦 处理 过去 出去 上去 提交
    还是 暂时 可能 估计 应该 干脆 直接 顺利 实在 其实 真的 好的 对了 能不能 我们 咱们 一会
    [的个]会 继续 时间 那份 那篇 大概
    [的地得了吧啊呀呢哈啦哦嗯哎唉把将给跟和我咱你它他她那这都也就先再还又刚已才在事活儿是该要去来下个]
    [做弄搞干办写看读改发交寄付缴打聊面过审换续买订取送签回完好掉请]""",
    """the, a, an, my, our, that, this, it'?s?, one, thing, task, item, stuff, todo, reminder, i,
    i'?(?:ve|m|ll|d), we, is, was, are, been, has, have, had, be, to, for, of, on, with, at, in,
    up, out, off, and, just, already, finally, now, all, ok(?:ay)?, so, please, pls, plz, do,
    doing, did, will, can, get, got, work(?:ing)?, actually, then, let'?s, about, yes, yep,
    yeah, too, as, over, 's, finish, complete, need, thru, both, through, instead, though,
    really, again, me, you, bout, roughly, basically, pretty much""",
)
_IRREGULAR = dict(
    pair.split(":")
    for pair in [
        "sent:send",
        "wrote:write",
        "written:write",
        "paid:pay",
        "bought:buy",
        "made:make",
        "met:meet",
        "took:take",
        "gave:give",
        "told:tell",
        "spoke:speak",
        "ran:run",
        "built:build",
        "sold:sell",
        "rang:call",
    ]
)
# Alone, these fit too many titles to name one.
_COMMON = {"send", "writ", "call", "buy", "pay", "mak", "fix", "check", "read", "updat", "book"}
_TOKEN = re.compile(r"[a-z][a-z0-9]*|[0-9]+|[^\W\x00-\x7f]+")
_TYPO_SIMILARITY = 82
_LONGEST_NAME = 120


def stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    if len(word) > 3:
        word = re.sub(r"(?<=\w{3})(?:ing|ed|es|al|e|s)$", "", word)
    return re.sub(r"(?<=\w\w)([a-z])\1$", r"\1", word)


_TRANSLATED = {stem(word): chinese for word, chinese in GLOSSARY.items()}


def _tokens(normalized: str) -> list[str]:
    stems = (stem(each) if each.isascii() else each for each in _TOKEN.findall(normalized))
    return [_TRANSLATED.get(each, each) for each in stems]


@lru_cache(maxsize=8192)
def _title(title: str) -> tuple[tuple[str, ...], str, int]:
    """Its Latin words, its Chinese, and its size, where a word counts as two characters."""
    normalized = normalize(title)
    tokens = _tokens(normalized)
    # Untranslated too, for a word that is mistyped or cut short.
    latin = [stem(each) for each in re.findall(r"[a-z]{5,}", normalized)]
    latin += [each for each in tokens if each.isascii()]
    chinese = " ".join(each for each in tokens if not each.isascii())
    size = sum(2 if each.isascii() else len(each) for each in set(tokens))
    return tuple(dict.fromkeys(latin)), chinese, max(size, 1)


@lru_cache(maxsize=1024)
def _content(normalized: str) -> str:
    return "".join(filter(str.isalnum, _LIGHT.pattern_for(normalized).sub("", normalized)))


def has_content(normalized: str) -> bool:
    return bool(_content(normalized))


def fits(normalized: str, context: MessageContext) -> list[Fit]:
    """The things that the words may name, best first."""
    plain = re.sub(r"'s(?![a-z])", "", normalized)
    english = re.sub(r"[a-z']+", lambda word: word[0] * has_content(word[0]), plain)
    tokens = tuple(dict.fromkeys(_tokens(english)))
    if len("".join(tokens)) > _LONGEST_NAME:
        return []
    if tokens not in context.looked_up:
        found = filter(None, (_fit(tokens, thing) for thing in context.referents))
        best = sorted(found, key=lambda fit: (fit.unexplained, -fit.shared, -fit.coverage))
        context.looked_up[tokens] = best
    return context.looked_up[tokens]


def _fit(tokens: tuple[str, ...], thing: Referent) -> Fit | None:
    latin, chinese, size = _title(thing.title)
    shared, spelled, left = 0, 0, []
    for token in tokens:
        if token.isascii():
            is_known = _is_among(token, latin)
            shared += 2 * (is_known and token not in _COMMON and not token.isdigit())
            spelled += 2 * is_known
            left.append("" if is_known else token[:2].upper())
        elif common := sum(each in chinese for each in token):
            pairs = (at for at in range(len(token) - 1) if token[at : at + 2] in chinese)
            named = (at for at in pairs if has_content(token[at : at + 2]))
            covered = {at + step for at in named for step in (0, 1)}
            shared += len(covered)
            spelled += common
            left.append("".join(" " if at in covered else c for at, c in enumerate(token)))
        else:
            left.append(token)
    # 菜买了 shares no pair of characters with 买菜, but spells out all of it.
    if not shared and spelled < size:
        return None
    unexplained = sum(each not in chinese for each in _content(" ".join(left)))
    return Fit(thing, shared, unexplained, min(1.0, spelled / size))


def _is_among(word: str, words: tuple[str, ...]) -> bool:
    if word in words:
        return True
    return len(word) >= 5 and any(each[0] == word[0] and _is_typo(word, each) for each in words)


@lru_cache(maxsize=1024)
def _is_typo(word: str, meant: str) -> bool:
    from rapidfuzz.fuzz import ratio

    return (word + meant).isalpha() and ratio(word, meant) >= _TYPO_SIMILARITY


# Words that neither name a record nor count against a name.
_AROUND_A_NAME = re.compile(
    r"[那这](?:一?[个条项份篇场次]|件事)|的?(?:任务|待办|提醒|闹钟|日程|目标|事情|事儿?|会议?)|我的|[的跟和给与]|'s"
    r"|\b(?:the|an?|my|our|that|this|one|thing|task|item|todo|reminder|alarm|meeting|appointment"
    r"|event|goal|to|for|of|on|about|with|w)\b"
)


def named_by(
    words: str, kinds: tuple[str, ...], context: MessageContext, *, or_any: bool = False
) -> list[Referent]:
    """The records whose titles explain every word. One that is spelled out beats longer ones."""
    records = [each for each in context.referents if each.kind in kinds]
    tokens = tuple(dict.fromkeys(_tokens(_AROUND_A_NAME.sub(" ", words))))
    if not tokens:
        return records if or_any else []
    said = "".join(words.split())
    found = [(each, _share(tokens, said, each)) for each in records if _may_hold(tokens, each)]
    best = [each for each, share in found if share == 1]
    return best or [each for each, share in found if share]


def _may_hold(tokens: tuple[str, ...], record: Referent) -> bool:
    latin, chinese, _ = _title(_full_name(record))
    return all(
        _is_among(token, latin) if token.isascii() else all(each in chinese for each in token)
        for token in tokens
    )


def _full_name(record: Referent) -> str:
    return f"{record.title} {record.person}" if record.person else record.title


def _share(tokens: tuple[str, ...], said: str, record: Referent) -> float:
    """How much of its title the words spell out, or 0 if they hold no telling piece of it."""
    _, chinese, size = _title(record.title)
    if "".join(normalize(record.title).split()) in said:
        return 1
    spelled = sum(2 if each.isascii() else len(each) for each in tokens)
    is_telling = any(
        token not in _COMMON and not token.isdigit() and _is_among(token, _title(record.title)[0])
        if token.isascii()
        else any(token[at : at + 2] in chinese for at in range(len(token) - 1))
        for token in tokens
    )
    return min(spelled / size, 0.99) if is_telling or spelled >= size else 0
