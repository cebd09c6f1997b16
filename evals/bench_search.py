"""Whole-process CPU time of a search over 20,000 rows, as a multiple of that of one message."""

import json
import random
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from evals.bench_speed import OPEN_TASKS, PEA, ROUNDS, SETTINGS, cost

ROWS = {"tasks": 10_000, "notes": 6_000, "schedule_blocks": 3_700, "people": 300}
WORDS = "深圳仓 预算 上限 招聘 合同 续签 供应商 评审 方案 成本 board deck margin pricing review"
MESSAGE = ("say", "周五前写完预算方案 2小时")
SEARCHES = {
    "two words": "深圳仓 上限",
    "a question in Chinese": "深圳仓的冷链预算上限是多少",
    "a question in English": "what did we decide about the pricing margin",
    "no match": "昆山房东姓什么",
}


def records() -> dict[str, Any]:
    chance = random.Random(1)

    def text(words: int) -> str:
        return "，".join(chance.choices(WORDS.split(), k=words))

    def meeting(number: int) -> dict[str, str]:
        start = datetime(2027, 1, 1, tzinfo=UTC) - timedelta(hours=5 * number)
        end = start + timedelta(hours=1)
        return {"title": text(2), "start": start.isoformat(), "end": end.isoformat()}

    return {
        "format": 1,
        "tasks": [
            {"title": text(3), "minutes": 30, "status": "open" if number < OPEN_TASKS else "done"}
            for number in range(ROWS["tasks"])
        ],
        "notes": [{"text": text(12)} for _ in range(ROWS["notes"])],
        "schedule_blocks": [meeting(number) for number in range(ROWS["schedule_blocks"])],
        "people": [{"name": f"同事{number}号"} for number in range(ROWS["people"])],
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        home, export = Path(folder) / "home", Path(folder) / "export.json"
        export.write_text(json.dumps(records()), encoding="utf-8")
        settings = [("config", "set", *each) for each in SETTINGS.items()]
        for words in (*settings, ("import", str(export)), ("plan",)):
            cost([PEA, *words], home)
        ratios: dict[str, list[float]] = {name: [] for name in SEARCHES}
        for number in range(ROUNDS):
            copy = shutil.copytree(home, Path(folder) / str(number))
            message = cost([PEA, *MESSAGE], copy).time
            for name, search in SEARCHES.items():
                ratios[name].append(cost([PEA, "find", search], copy).time / message)
    print(f"A search over {sum(ROWS.values())} rows, over one message in that home (goal: 1)")
    for name, measured in ratios.items():
        print(f"  {name}: {median(measured):.2f}")


if __name__ == "__main__":
    main()
