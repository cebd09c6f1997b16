"""An executive's ordinary fortnight, lived through the command line of whichever `pea` is imported.

The owner does the booked work, but for two afternoons, and answers every question about work or
about what others owe. One message that asks about several things counts as one answer, unless each
has buttons of its own. It prints what that cost, as JSON.
"""

import io
import json
import os
import re
import shlex
import unicodedata
from contextlib import redirect_stdout
from datetime import datetime, timedelta

import pea
from pea.cli.run import run

START = datetime.fromisoformat("2027-01-11T00:00+08:00")
PHONE_COLUMNS = 40
INTERRUPTED_AFTERNOONS = (13, 19)

# Made before the fortnight, and not counted.
STANDING = """
config set language zh
config set region CN
event add 站会 2027-01-11T09:30 --minutes 15 --repeat 每个工作日9点30分
event add 周会 2027-01-11T10:00 --minutes 60 --repeat 每周一10点
event add 李娜一对一 2027-01-13T14:00 --minutes 30 --repeat 每周三14点
event add 经营分析会 2027-01-14T10:00 --minutes 90 --repeat 每周四10点
event add 跟陈总对预算 2027-01-12T15:00 --minutes 60
event add 供应链评审 2027-01-15T14:00 --minutes 120
event add 渠道大会 2027-01-20T09:00 --minutes 180
task add 年度预算终稿 --minutes 360 --due 2027-01-15 --person 陈总
task add 招聘计划 --minutes 120 --due 2027-01-22
task add 深圳仓测算 --minutes 180 --due 2027-01-19
task add 董事会材料 --minutes 300 --due 2027-01-22 --person 董秘
task add 12月经营数据 --kind waiting --person 小王 --due 2027-01-13
task add 顺丰合同续签 --kind waiting --person 张伟 --due 2027-01-20
"""
# The day of January, the time, and what the owner says.
SAID = """
11 11:30 task add 看仓储方案 --minutes 30 --due 2027-01-13
11 16:00 event add 客户来访 2027-01-12T10:00 --minutes 120
12 12:00 task add 给投资人写月报 --minutes 60 --due 2027-01-14
12 17:00 task add 给物业回电话 --remind-at 2027-01-13T11:30
13 12:00 task add 年会方案 --kind waiting --person 李娜 --due 2027-01-18
13 13:00 event add 系统故障复盘 2027-01-13T15:00 --minutes 120
14 12:00 task add 审供应商名单 --minutes 45 --due 2027-01-18
14 17:30 task add 写绩效评语 --minutes 150 --due 2027-01-21 --person 赵敏
15 11:00 event add 面试物流总监 2027-01-18T14:00 --minutes 90
15 16:30 task add 订生日蛋糕 --remind-at 2027-01-16T10:00
18 11:30 task add 改定价方案 --minutes 180 --due 2027-01-21
18 16:00 task add 叉车采购报价 --kind waiting --person 老周 --due 2027-01-21
19 09:00 event add 银行拜访 2027-01-19T14:00 --minutes 150
19 12:00 task add 签付款单 --minutes 15 --due 2027-01-20T17:00
20 12:30 task add 写一季度目标 --minutes 120 --due 2027-01-22
20 17:00 task add 续车险 --remind-at 2027-01-21T12:30
21 12:00 event add 部门聚餐 2027-01-22T12:00 --minutes 90
21 16:00 task add 报销差旅 --minutes 30 --due 2027-01-22
"""
# The day on which each thing that is owed really comes.
ARRIVES = {"12月经营数据": 14, "年会方案": 18, "顺丰合同续签": 20, "叉车采购报价": 22}

_AFTER_A_BLOCK = re.compile("排的是「(.+?)」，做得怎么样")
_ABOUT_THE_DAY = re.compile("做了吗|还没确认|哪些做了")
_ABOUT_DEBTS = re.compile("有消息了吗|收到了]")


class Life:
    def __init__(self) -> None:
        self.now = START - timedelta(hours=6)
        self.heard: list[tuple[datetime, str]] = []
        self.receipts: list[str] = []
        self.transcript: list[str] = []
        self.answers = 0
        self.pea("config", "set", "timezone", "Asia/Shanghai")
        self.has_settle = json.loads(self._printed("settle", "--dry-run", "--json"))["ok"]

    def _printed(self, *words: str) -> str:
        os.environ["PEA_NOW"] = self.now.isoformat()
        with redirect_stdout(io.StringIO()) as out:
            run(list(words))
        return out.getvalue()

    def pea(self, *words: str) -> dict:
        answer = json.loads(self._printed(*words, "--json"))
        assert answer["ok"], (words, answer)
        return answer["data"]

    def say(self, *words: str) -> None:
        self.receipts.append(self.pea(*words)["reply"])
        self.transcript.append(f"{self.now:%d %H:%M} > {' '.join(words)}\n{self.receipts[-1]}\n")

    def tick(self) -> None:
        for notice in self.pea("tick")["delivered"]:
            self.heard.append((self.now, notice["text"]))
            self.transcript.append(f"{self.now:%d %H:%M} {notice['kind']}\n{notice['text']}\n")
            self._answer(notice["text"], is_brief=notice["kind"] in ("midday", "evening"))

    def _answer(self, text: str, *, is_brief: bool) -> None:
        given = 0
        if not is_brief:
            given += sum(self._confirm(title) for title in _AFTER_A_BLOCK.findall(text))
        elif _ABOUT_THE_DAY.search(text):
            given += self._settle() if self.has_settle else self._confirm(None)
        for task in self._owed() if _ABOUT_DEBTS.search(text) else ():
            day = ARRIVES[task["title"]]
            if task["title"] in text and day <= self.now.day:
                self.say("task", "finish", task["id"])
                given += 1
            elif task["title"] in text and not is_brief:
                self.say("task", "defer", task["id"], f"2027-01-{day}")
                given += 1
        self.answers += min(given, 1) if is_brief else given

    def _owed(self) -> list[dict]:
        return self.pea("task", "list", "--kind", "waiting")["tasks"]

    def report_arrivals(self) -> None:
        """What has come and was not asked about, the owner has to say."""
        for task in self._owed():
            if ARRIVES[task["title"]] <= self.now.day:
                self.say("task", "finish", task["id"])
                self.answers += 1

    def _unconfirmed(self) -> list[dict]:
        blocks = self.pea("agenda", f"{self.now:%F}")["days"][0]["blocks"]
        work = (b for b in blocks if b["block_type"] == "WORK" and b["status"] == "planned")
        return [b for b in work if datetime.fromisoformat(b["end"]) <= self.now]

    def _was_missed(self, block: dict) -> bool:
        return self.now.day in INTERRUPTED_AFTERNOONS and block["start"][11:16] >= "12:00"

    def _confirm(self, title: str | None) -> bool:
        blocks = [each for each in self._unconfirmed() if title in (None, each["title"])]
        for block in blocks:
            is_last = (
                not self.pea("task", "show", block["task_id"])["booked"]
                and block == [each for each in blocks if each["task_id"] == block["task_id"]].pop()
            )
            outcome = "missed" if self._was_missed(block) else "finished" if is_last else "worked"
            self.say("block", "confirm", block["id"], outcome)
        return bool(blocks)

    def _settle(self) -> bool:
        blocks = self._unconfirmed()
        missed = {each["task_id"] for each in blocks if self._was_missed(each)}
        if blocks:
            self.say("settle", *(word for key in sorted(missed) for word in ("--missed", key)))
        return bool(blocks)

    def lost(self, task: dict, due: str | None, remind_at: str | None) -> bool:
        """A reminder that did not ring on time, or a date that passed with no word of it."""
        told = [at for at, text in self.heard if task["title"] in text]
        if remind_at:
            return datetime.fromisoformat(f"{remind_at}+08:00") not in told
        due = (due or "")[:10]
        is_kept = task["status"] == "done" and task["closed_at"][:10] <= due
        return not (is_kept or any(f"{at:%F}" == due for at in told))


def _flag(lines: list[list[str]], name: str) -> dict[str, str]:
    return {words[2]: words[words.index(name) + 1] for words in lines if name in words}


def _phone_lines(line: str) -> int:
    columns = sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in line)
    return -(-columns // PHONE_COLUMNS)


def main() -> None:
    life = Life()
    standing = [shlex.split(line) for line in STANDING.strip().splitlines()]
    said = {line[:8]: shlex.split(line[9:]) for line in SAID.strip().splitlines()}
    for words in standing:
        life.pea(*words)
    for half_hours in range(14 * 48):
        life.now = START + timedelta(minutes=30 * half_hours)
        clock = f"{life.now:%H:%M}"
        if clock == "04:00" or "07:00" <= clock <= "22:00":
            life.tick()
        if words := said.get(f"{life.now:%d} {clock}"):
            life.say(*words)
        if clock == "22:00":
            life.report_arrivals()
    dues = _flag([*standing, *said.values()], "--due")
    reminders = _flag([*said.values()], "--remind-at")
    tasks = life.pea("export")["tasks"]
    read = [text for _, text in life.heard] + life.receipts
    lines = [line for text in read for line in text.splitlines()]
    lived = {
        "package": pea.__file__,
        "messages": len(life.heard),
        "unrequested": sum(not text.startswith("提醒") for _, text in life.heard),
        "lines": len(lines),
        "phone_lines": sum(map(_phone_lines, lines)),
        "answers": life.answers,
        "promised": len(tasks),
        "lost": [
            each["title"]
            for each in tasks
            if life.lost(each, dues.get(each["title"]), reminders.get(each["title"]))
        ],
        "transcript": "\n".join(life.transcript),
    }
    print(json.dumps(lived))


if __name__ == "__main__":
    main()
