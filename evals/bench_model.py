"""The size of a turn's first request, as it reaches a scripted endpoint. The goal is 3,000 tokens.

Each model counts differently, so this estimates: a token for each character outside ASCII, and for
3.5 inside it. `python -m evals.bench_model FOLDER` also saves the texts, for a real tokenizer.
"""

import json
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pea.core.records import MemoryEntry, Task
from pea.features.chat.model_turn import take_turn
from testkit.owner import Owner
from testkit.standins.model_server import ModelServer, calls, says

_OPEN_TASKS = 200
_WORDS = {
    "zh": ("整理第{}号客户的续约材料并发给法务", "下周要出差，那几个客户的事你看着帮我理一理"),
    "en": (
        "Prepare the renewal papers for client {}",
        "I travel next week, so sort the clients out",
    ),
}


def estimate(text: str) -> int:
    narrow = sum(map(str.isascii, text))
    return round(narrow / 3.5) + len(text) - narrow


def shown(request: dict[str, Any]) -> str:
    texts = [f"{each['role']}\n{each['content'] or ''}" for each in request["messages"]]
    return "\n".join([*texts, json.dumps(request["tools"], ensure_ascii=False)])


def requests(language: str, tasks: int) -> list[dict[str, Any]]:
    title, text = _WORDS[language]
    with (
        tempfile.TemporaryDirectory() as folder,
        Owner(Path(folder), language=language) as owner,
        ModelServer(calls("open_skill", name="planning"), says("?")) as server,
    ):
        days = [date(2027, 1, 12) + timedelta(days=number // 4) for number in range(tasks)]
        owner.put(
            *(Task(title=title.format(n), minutes=60, due=day) for n, day in enumerate(days)),
            *(MemoryEntry(layer="profile", text=f"{text} {n}") for n in range(tasks // 20)),
        )
        server.configure(owner)
        history = [(text, owner.text("today"))] * 4 if tasks else []
        take_turn(owner.desk, text, history=history)
        return server.requests


def main() -> None:
    for language in _WORDS:
        for tasks in (0, _OPEN_TASKS):
            first, second = map(shown, requests(language, tasks))
            print(
                f"{language}, {tasks} open tasks: first request {estimate(first)} tokens, "
                f"with planning open {estimate(second)}"
            )
            for folder in sys.argv[1:]:
                (Path(folder) / f"{language}-{tasks}.txt").write_text(first, encoding="utf-8")


if __name__ == "__main__":
    main()
