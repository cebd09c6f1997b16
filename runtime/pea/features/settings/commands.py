"""`pea config` and `pea rules`."""

from typing import Any

import yaml
from pydantic import Field

from pea.core.config import Config, Section, rules_path
from pea.core.errors import PeaError
from pea.core.jsonable import plain
from pea.core.messages import message
from pea.core.settings import Settings
from pea.core.speaker import is_in_chat
from pea.core.workdays import is_region
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.features.approvals.commands import Use, request
from pea.features.approvals.records import Approval
from pea.render.text import entry
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure, Query
from pea.store.unit_of_work import UnitOfWork


def _value(config: Config, key: str) -> Any:
    section, path = _section_of(key)
    value = plain(config.get(section))
    for part in path:
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _section_of(key: str) -> tuple[type[Section], list[str]]:
    first, *rest = key.split(".")
    if rest and first in catalogue.section_names():
        section, path = catalogue.section(first), rest
    else:
        section, path = Settings, [key]
    if path[0] not in section.model_fields:
        known = list(section.model_fields)
        if section is Settings:
            known += [f"{name}.*" for name in catalogue.section_names()]
        raise PeaError("config.unknown_key", key=key, known=known)
    return section, path


def _change(work: UnitOfWork, key: str, value: str | None) -> dict[str, Any]:
    names = (name for name in catalogue.section_names() if name in work.config.overrides)
    work.config = work.config.tolerating_mistakes([Settings, *map(catalogue.section, names)])
    data = _set(work, key, value)
    if work.config.tolerated:
        work.tell(message("config.still_wrong", keys=sorted(work.config.tolerated)))
    return data


def _set(work: UnitOfWork, key: str, value: str | None) -> dict[str, Any]:
    if value is None and key in work.config.tolerated and work.actor == "owner":
        # The key itself may be what was mistyped.
        work.configure(key, None)
        work.tell(message("config.removed", key=key))
        return {"key": key, "value": None}
    section, path = _section_of(key)
    tidy = _value(work.config.changed(key, value), key)
    if (
        work.actor != "owner"
        and catalogue.is_guarded(key)
        and not section.is_tightened(".".join(path), _value(work.config, key), tidy)
    ):
        raise PeaError("approvals.needs_owner", key=key)
    if key == "region" and tidy != "none" and not is_region(tidy):
        raise PeaError("config.unknown_region", region=tidy)
    if key == "channel" and tidy not in catalogue.channels():
        raise PeaError("errors.unknown_channel", name=tidy, known=list(catalogue.channels()))
    work.configure(key, None if value is None else tidy, section)
    work.needs_replan = section.section in ("", "scheduling") and key != "language"
    # An entry of a table, such as one service, is worded by the table's sentence.
    names = key.replace(".", "-"), f"{section.section}-{path[0]}-entry" if path[1:] else None
    said = next((name for name in names if is_in_chat() and name in entry("config.said")), None)
    sentence = f"config.said.{said}" if said and tidy is not None else "config.set"
    work.tell(message(sentence, key=key, value=tidy, name=path[-1]))
    return {"key": key, "value": tidy}


class SetConfig(Command):
    """Change a setting, or override a rule as FILE.KEY. Lists are comma-separated.

    Example: pea config set timezone Asia/Shanghai
    Example: pea config set scheduling.meeting_buffer_minutes 15
    """

    positional = ("key", "value")

    key: str
    value: str

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _change(work, self.key, self.value)


class ResetConfig(Command):
    """Return a setting to its default.

    Example: pea config reset work_hours
    """

    positional = ("key",)

    key: str

    def handle(self, work: UnitOfWork) -> dict[str, Any]:
        return _change(work, self.key, None)


class ProposeConfig(Procedure):
    """Ask the owner to approve a setting that an agent may not change, such as a looser rule.

    Example: pea config propose email-risk.trusted_auth_servers mx.example.com
    """

    positional = ("key", "value")

    key: str
    value: str = Field(max_length=2_000)

    def run(self, desk: Desk) -> Answer:
        change = SetConfig(key=self.key, value=self.value)
        (result,) = execute(desk, [change], reason="config propose", dry_run=True).results
        content = {
            "key": self.key,
            "before": _value(desk.config, self.key),
            "after": result["value"],
        }
        return request(desk, "setting", self.key, content | {"value": self.value})


def apply_approved(desk: Desk, approval: Approval) -> Answer:
    change = SetConfig(key=approval.subject, value=approval.content["value"])
    reason = message("approvals.setting_approved", key=change.key)
    receipt = execute(desk, [Use(approval=approval.id), change], reason=reason)
    return Answer(receipt.results[-1], receipt.message)


def _as_yaml(values: Any) -> str:
    return yaml.safe_dump(values, allow_unicode=True, sort_keys=False)


class ShowConfig(Query):
    """Show what you have changed, or one setting or section, and check that all are valid.

    With --json and no key, it gives every setting and rule in force.

    Example: pea config show
    Example: pea config show work_hours
    Example: pea config show heartbeat
    """

    positional = ("key",)

    key: str | None = Field(None, description="A setting, or a section such as heartbeat.")

    def run(self, desk: Desk) -> Answer:
        values = plain(desk.settings)
        for name in catalogue.section_names():
            values[name] = plain(desk.config.get(catalogue.section(name)), desk.zone)
        for name in desk.config.overrides.keys() - values.keys():
            raise PeaError("config.unknown_key", key=name, known=list(values))
        if self.key is None:
            changed = desk.config.overrides and _as_yaml(desk.config.overrides).rstrip()
            shown = message("config.changed", text=changed, sections=catalogue.section_names())
            return Answer(values, shown)
        value = values
        for part in self.key.split("."):
            if not isinstance(value, dict) or part not in value:
                known = list(value if isinstance(value, dict) else values)
                raise PeaError("config.unknown_key", key=self.key, known=known)
            value = value[part]
        text = _as_yaml({self.key: value}).rstrip()
        return Answer({"key": self.key, "value": value}, message("common.verbatim", text=text))


class ShowRules(Query):
    """Print a rules file with its comments, followed by your overrides.

    Example: pea rules show priority
    """

    positional = ("name",)
    skill = "planning"

    name: str

    def run(self, desk: Desk) -> Answer:
        known = [name for name in catalogue.section_names() if rules_path(name).is_file()]
        if self.name not in known:
            raise PeaError("config.unknown_key", key=self.name, known=known)
        values = desk.config.get(catalogue.section(self.name))
        text = rules_path(self.name).read_text(encoding="utf-8")
        overrides = desk.config.override(self.name)
        shown = message("config.rules", text=text, overrides=overrides and _as_yaml(overrides))
        return Answer({"text": text, "overrides": overrides or {}, "values": values}, shown)
