"""What must hold of every rule. It is Tuesday 12 January, 10:00."""

import json
import random
from datetime import date

import pytest

from pea.features.chat.message_context import message_rules
from pea.language.messages.driver import read
from pea.language.messages.forms import Forms
from pea.language.messages.matching import changes_nothing
from pea.language.messages.types import MessageContext, Referent
from testkit import MESSAGES
from tests.features.chat.test_rules import NOW, SCENE

RECORDS = (
    Referent("budget", "写Q1预算方案", at=date(2027, 1, 15), minutes=120),
    Referent("quote", "给王总发报价", at=date(2027, 1, 13)),
    Referent("research", "LangGraph 调研"),
    Referent("interview", "面试后端候选人"),
    Referent("api", "review the API design doc"),
    Referent("passport", "renew passport"),
)
CONTEXT = MessageContext(NOW, SCENE.workdays, RECORDS)
TEXTS = [json.loads(line)["text"] for line in MESSAGES.read_text(encoding="utf-8").splitlines()]
CLAUSES = [
    *(
        "被退回来了",
        "开玩笑的",
        "除了照片",
        "但是他们那边有变化",
        "等等再说",
        "紫色的那台",
        "看情况",
    ),
    *("kidding", "except for the photos", "unless it rains", "asdf qwer", "but it bounced"),
]
CUES = {
    ("周五前写完{}的说明", "记一下 整理{}的材料", "明天9点提醒我看{}的报表"): [
        *(
            "静音",
            "勿扰",
            "取消",
            "撤销",
            "删除",
            "完成",
            "推迟",
            "心跳",
            "请假",
            "出差",
            "复盘",
            "跳过",
        ),
    ],
    ("fix the {} bug by Friday", "todo read the {} guide", "remind me at 5pm to test {} mode"): [
        *("dnd", "mute", "cancel", "undo", "delete", "done", "snooze", "heartbeat", "protect"),
        *("skip", "stop", "sick", "approve", "push"),
    ],
}


def changes(text):
    reading = read(text, CONTEXT, message_rules())
    return [each for each in reading.intents if not changes_nothing(each)], reading.questions


def test_an_unknown_clause_gives_a_question_and_joins_no_title():
    chance, tried = random.Random(1), 0
    for text in chance.sample(TEXTS, 90):
        done, asked = changes(text)
        # A note is dictated, so all that follows its cue is its text.
        if not done or asked or done[-1].name == "note":
            continue
        clause, tried = chance.choice(CLAUSES), tried + 1
        longer = text + chance.choice([", ", "，", "。", "\n"]) + clause
        done, (question, *_) = changes(longer)
        offered = (call for each in question.choices for call in each.intent.calls)
        titles = {call.arguments.get("title", "") for call in offered} - {longer}
        assert not done and not any(clause in title for title in titles), longer
    assert tried > 40


def test_a_cue_word_inside_a_title_is_just_a_word():
    chance = random.Random(2)
    for frames, cues in CUES.items():
        for cue in cues:
            text = chance.choice(frames).format(cue)
            (done,), asked = changes(text)
            (call,) = done.calls
            assert (call.command, asked) == ("task add", ()) and cue in call.arguments["title"], (
                text
            )


def test_every_form_is_well_written():
    class Anything:
        holds = may_fill = staticmethod(lambda word: True)

    forms = Forms(Anything())
    assert all(forms.narrowed(form) for rule in message_rules() for form in rule.forms)
    with pytest.raises(ValueError, match="stray"):
        forms.narrowed("(a|b [c)")
