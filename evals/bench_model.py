"""The size of a turn's requests, as they reach a scripted endpoint. The goal is 4,000 tokens each.

Tokens are estimated as in `model_sizes`. `python -m evals.bench_model FOLDER` also saves the
texts, for a real tokenizer.
"""

import json
import sys
import tempfile
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from pea.core.records import Block, MemoryEntry, Task
from pea.features.chat.model_sizes import tokens
from pea.features.chat.model_turn import take_turn
from testkit.owner import TUESDAY, Owner
from testkit.standins.model_server import ModelServer, calls, says

OPEN_TASKS = 200
_WORDS = {
    "zh": ("整理第{}号客户的续约材料并发给法务", "下周要出差，那几个客户的事你看着帮我理一理"),
    "en": (
        "Prepare the renewal papers for client {}",
        "I travel next week, so sort the clients out",
    ),
}
_TURNS = {
    "a change": [calls("task_add", title="Pack")],
    "a lookup": [calls("agenda", day="next week"), says("?")],
    "a rare command": [
        calls("open_tools", names="protect"),
        calls("protect", title="Gym", start="Friday 7-8pm"),
    ],
}


def shown(request: dict[str, Any]) -> str:
    tools = [each["function"] for each in request["tools"]]
    said = [[each["content"], each.get("tool_calls")] for each in request["messages"]]
    return json.dumps([tools, said], ensure_ascii=False, separators=(",", ":"))


def requests(language: str, tasks: int) -> dict[str, list[dict[str, Any]]]:
    title, text = _WORDS[language]
    with (
        tempfile.TemporaryDirectory() as folder,
        Owner(Path(folder), language=language) as owner,
        ModelServer() as server,
    ):
        days = [date(2027, 1, 12) + timedelta(days=number // 4) for number in range(tasks)]
        now = datetime.fromisoformat(TUESDAY)
        starts = [now + timedelta(hours=7 * n) for n in range(tasks // 5)]
        owner.put(
            *(Task(title=title.format(n), minutes=60, due=day) for n, day in enumerate(days)),
            *(Block(title=text[:12], start=at, end=at + timedelta(hours=1)) for at in starts),
            *(MemoryEntry(layer="profile", text=f"{text} {n}") for n in range(tasks // 20)),
        )
        server.configure(owner)
        history = [(text, owner.text("today"))] * 4 if tasks else []
        found = {}
        for name, script in _TURNS.items():
            server.script(*script)
            server.requests = found[name] = []
            take_turn(owner.desk, text, history=history)
        return found


def main() -> None:
    for language in _WORDS:
        for tasks in (0, OPEN_TASKS):
            for name, sent in requests(language, tasks).items():
                sizes = " + ".join(str(tokens(shown(each))) for each in sent)
                bodies = (json.dumps(e, ensure_ascii=False, separators=(",", ":")) for e in sent)
                size = sum(len(each.encode()) for each in bodies) / 1000
                print(f"{language}, {tasks} open tasks, {name}: {sizes} tokens, {size:.1f} kB")
                for folder in sys.argv[1:]:
                    path = Path(folder) / f"{language}-{tasks}-{name.split()[-1]}.txt"
                    path.write_text(shown(sent[-1]), encoding="utf-8")


if __name__ == "__main__":
    main()
