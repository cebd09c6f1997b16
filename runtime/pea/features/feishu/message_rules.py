"""Invitations and Feishu tasks. Each of these only drafts what the owner then approves."""

from pea.language.messages.moments import day_in, value_of
from pea.language.messages.rule import Said, rule
from pea.language.messages.types import Meaning, intent

_ANSWER = """((accept: 接受|答应|accept|say yes to|rsvp yes [to|for])
    |(decline: 拒绝|拒了|拒掉|婉拒|谢绝|回绝|decline|turn down|say no to|rsvp no [to|for])
    |(tentative: 暂定接受|tentatively accept|say maybe to|rsvp maybe [to|for]))"""
_AFTERWARDS = """((accept: 接受|我参加|我会参加|我会去)|(decline: 拒绝|拒了|拒掉|婉拒|回绝)
    |(tentative: 待定|先待定|回待定))"""
_INVITE = "(邀请|会议邀请|日程邀请|邀约|[meeting|calendar] (invite|invitation))"
_NAMES = "<first:name> [[和|跟|、|and|&] <second:name> [[和|跟|、|and|&] <third:name>]]"
_TASK = "(飞书任务|(feishu|lark) task)"


def _answer(said: Said) -> str:
    return next(each for each in ("accept", "decline", "tentative") if each in said)


@rule(
    f"{_ANSWER} [[the] {_INVITE} (to|for)] <invitation> [[的] {_INVITE}]",
    f"[把] <invitation> [[的] {_INVITE}] {_AFTERWARDS} [了]",
)
def answer_an_invitation(said: Said) -> Meaning:
    meeting = said.record("invitation")
    on = day_in(value_of(meeting.on)) if meeting.on and meeting.repeats else None
    return intent("rsvp", "calendar reply", answer=_answer(said), block=meeting.id, on=on)


@rule(f"{_ANSWER} [这个|那个|刚才的|the|that|this] {_INVITE}")
def answer_the_invitation(said: Said) -> Meaning:
    return intent("rsvp", "calendar reply", answer=_answer(said))


@rule(
    f"(邀请|拉) {_NAMES} (参加|进|加入) <block>",
    f"invite {_NAMES} to <block>",
    f"[给|把] <block> [的] (发|发个|发一下|发出) [飞书] {_INVITE} [给 {_NAMES}]",
    f"send [out] [the|an|a] {_INVITE} (for|to) <block>",
    "send [out] [the] (invites|invitations) (for|to) <block>",
)
def invite(said: Said) -> Meaning:
    names = [said.record(slot).title for slot in ("first", "second", "third") if slot in said]
    return intent("invite", "calendar invite", block=said.record("block").id, guests=names or None)


@rule(
    f"[把|给] <waiting> (建成|发成|转成|建|发|创建) [个|一个|一条] {_TASK}",
    f"(make|turn) <waiting> [into] a {_TASK}",
    f"(make|create|send) a {_TASK} (for|of|from) <waiting>",
)
def assign(said: Said) -> Meaning:
    return intent("assign", "task assign", task=said.record("waiting").id)
