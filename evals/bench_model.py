"""The size of a turn's first request, as it arrives at a scripted endpoint. The goal is 3,000 tokens.

    python -m evals.bench_model [TOKENIZER.json]

With a tokenizer file (which needs the `tokenizers` package) the count is that model's. Without
one it is a high estimate: a token for each character outside ASCII, and for 3.5 inside it.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pea.assistant.model_turn import take_turn
from pea.core.records import MemoryEntry, Task
from tests.owner import Owner
from tests.standins.model_server import ModelServer, calls, says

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


def counter(arguments: list[str]) -> Callable[[str], int]:
    if not arguments:
        return estimate
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(arguments[0])
    return lambda text: len(tokenizer.encode(text).ids)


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
    count = counter(sys.argv[1:])
    for language in _WORDS:
        for tasks in (0, _OPEN_TASKS):
            first, second = (count(shown(request)) for request in requests(language, tasks))
            print(f"{language}, {tasks} open tasks: first request {first}, with planning {second}")


if __name__ == "__main__":
    main()
