"""The model's tools: a small fixed set, and one that opens the rest."""

from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from pea.core.config import read_yaml
from pea.engine import catalogue
from pea.features.chat import model_tools
from pea.features.chat.model_guards import FOR_ONE_DAY
from pea.features.chat.model_reach import Reach, reachable
from pea.features.chat.model_tools import tool_name
from pea.features.chat.skills import SKILLS, SkillPack
from pea.features.chat.staged_commands import OWNERS_FIELDS, Stage
from pea.features.llm.tools import Step, Tool

_SWITCHES = ("show", "what_if")
# Each does what a fixed tool does, so naming it would only cost words.
_UNLISTED = ("today", "week", "task skip", "block skip", "when")
_REMARKS = {
    Reach.SHOW: " The result goes to the owner, and you do not see it.",
    Reach.TAP: " The owner is given a button for it.",
}
_WITHDRAW = "Take back every call of this turn. Nothing has been written yet."


@cache
def guide() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("model_guide.yaml"))


def _property(name: str, text: str | list[str] | None) -> dict[str, Any]:
    if isinstance(text, list):
        return {"type": "string", "enum": text}
    kind = "boolean" if name in _SWITCHES else "string"
    return {"type": kind} | ({"description": text} if text else {})


def _brief(entry: dict[str, Any], required: list[str]) -> tuple[str, dict[str, Any]]:
    properties = {name: _property(name, text) for name, text in entry.items() if name != "about"}
    schema = {"type": "object", "properties": properties}
    return entry["about"], schema | ({"required": required} if required else {})


def _whole(name: str) -> tuple[str, dict[str, Any]]:
    kind, reach = catalogue.operation(name), reachable()[name]
    schema, fixed = model_tools.schema(kind), guide()["tools"]
    for hidden in OWNERS_FIELDS:
        schema["properties"].pop(hidden, None)
    if name in FOR_ONE_DAY:
        schema["properties"]["on"] = _property("on", fixed["task edit"]["on"])
    if reach is Reach.LOOK:
        schema["properties"]["show"] = _property("show", fixed["agenda"]["show"])
    return model_tools.description(kind) + _REMARKS.get(reach, ""), schema


@dataclass
class Toolbox:
    stage: Stage
    pack: SkillPack | None
    one_call_at_a_time: bool = False
    opened: list[str] = field(default_factory=list)
    skills_read: set[str] = field(default_factory=set)
    # What the model has said with `reply`.
    said: str | None = None
    is_what_if: bool = False

    @property
    def instructions(self) -> str:
        mechanics: str = guide()["mechanics"]
        return f"{mechanics}\n{guide()['advice']}" if self.pack else mechanics

    def tools(self) -> list[Tool]:
        """The fixed ones always come first, so that a service can cache the request's start."""
        fixed = guide()["tools"]
        tools = [self._tool(name) for name in fixed]
        tools += [Tool("reply", *_brief(guide()["reply"], []), self._reply), self._opener()]
        tools += [self._tool(name) for name in self.opened if name not in fixed]
        if self.stage.changes or self.stage.questions:
            nothing = {"type": "object", "properties": {}}
            tools.append(Tool("withdraw", _WITHDRAW, nothing, lambda _: self.stage.withdraw()))
        return tools

    def ending(self, step: Step) -> str | None:
        """The turn's last words, if the model has nothing left to read."""
        stage = self.stage
        goes_on, stage.goes_on = stage.goes_on, False
        stage.step += 1
        if goes_on or not step.is_sound:
            # It spoke before it had seen the results.
            self.said = None
            return None
        return None if self.one_call_at_a_time and self.said is None else step.text

    def _tool(self, name: str) -> Tool:
        if name in self.opened:
            return Tool(tool_name(name), *_whole(name), partial(self.stage.take, name))
        fields = catalogue.operation(name).model_fields
        required = [each.alias or key for key, each in fields.items() if each.is_required()]
        take = partial(self.stage.take, name, as_text=True)
        return Tool(tool_name(name), *_brief(guide()["tools"][name], required), take)

    def _reply(self, arguments: dict[str, Any]) -> str:
        self.said = str(arguments.get("text") or "")
        self.is_what_if |= arguments.get("what_if") in (True, "true")
        return "Noted. Say it again at the end if it still holds."

    def _opener(self) -> Tool:
        rest = [name for name in reachable() if name not in (*guide()["tools"], *_UNLISTED)]
        groups: dict[str, list[str]] = {}
        for name in sorted(rest):
            first, _, last = tool_name(name).partition("_")
            groups.setdefault(first, []).append(last)
        listed = " ".join(_group(first, lasts) for first, lasts in groups.items())
        glosses = "; ".join(f"{tool_name(k)}: {text}" for k, text in guide()["glosses"].items())
        about = f"Get more tools, or all the fields of one above. There are: {listed} ({glosses})"
        names = {"type": "string", "description": "Such as: protect, mail_reply"}
        schema = {"type": "object", "properties": {"names": names}, "required": ["names"]}
        return Tool("open_tools", about, schema, self._open)

    def _open(self, arguments: dict[str, Any]) -> str:
        self.stage.goes_on = True
        given = arguments.get("names")
        text = " ".join(map(str, given)) if isinstance(given, list) else str(given)
        texts = [self._open_one(word) for word in text.replace(",", " ").split()[:12]]
        return "\n\n".join(filter(None, texts)) or "They are now tools."

    def _open_one(self, word: str) -> str | None:
        """A tool, a family of them such as `mail`, a skill, or a page that a skill names."""
        word = word.removeprefix("pea-").removeprefix("references/").removesuffix(".md")
        names = [name for name in reachable() if tool_name(name) == word]
        names = names or [name for name in reachable() if name.split()[0] == word]
        self.opened += [name for name in names if name not in self.opened]
        if names or word in SKILLS:
            return self._skill(catalogue.operation(names[0]).skill if names else word)
        for skill in SKILLS if self.pack else ():
            if self.pack and (page := self.pack.references(skill).get(word)):
                return page.read_text("utf-8")
        return f"Refused: nothing is called {word}."

    def _skill(self, name: str | None) -> str | None:
        if not (self.pack and name in SKILLS) or name in self.skills_read:
            return None
        self.skills_read.add(name)
        note = "`pea task add` below is the tool task_add. open_tools also takes a page's name."
        return f"{note}\n{self.pack.skill(name)}"


def _group(first: str, lasts: list[str]) -> str:
    """`dnd_{off,on}`, as a shell would write it."""
    named = [each for each in lasts if each]
    family = f"{first}_{{{','.join(named)}}}" if len(named) > 1 else "_".join([first, *named])
    return f"{first} {family}" if named and "" in lasts else family
