"""`pea setup`: every step of setting up, in order. Each is a command that also runs alone."""

import sys
from collections.abc import Container
from contextlib import suppress
from datetime import timedelta

from pea.core.autonomy import under_agent_host
from pea.core.errors import PeaError
from pea.core.messages import Call, Message, message
from pea.core.records import Task
from pea.engine import catalogue
from pea.engine.execute import execute
from pea.features.feishu.api import consent, scopes
from pea.features.llm.settings import PRESETS
from pea.features.mail.transport.providers import PROVIDERS, provider_of
from pea.render.text import renderer
from pea.store.database import OPEN
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure, Query

_BASICS = ("language", "timezone", "region", "work_hours", "sleep_hours")
_YES = ("y", "yes", "是", "好", "要")
_TEST_SOURCE = "setup"
# Long enough to start the service, which the reminder then proves to be running.
_TIME_TO_START = timedelta(minutes=3)


class GuidedSetup(Procedure):
    """Set up hours, Feishu, the calendar, a model, mail and the service, step by step.

    Enter skips a step, and it is safe to run again. It ends with a test reminder.

    Example: pea setup
    """

    def run(self, desk: Desk) -> Answer:
        if under_agent_host():
            raise PeaError("errors.needs_owner", name="setup")
        walk = _Walk(desk)
        try:
            walk.through()
        except EOFError:
            return Answer({"done": walk.done, "finished": False}, message("guided.stopped"))
        return Answer({"done": walk.done, "finished": True}, message("guided.finished"))


class _Walk:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.done: list[str] = []

    def through(self) -> None:
        steps = {
            "hours": self._hours,
            "feishu": self._feishu,
            "calendar": self._calendar,
            "model": self._model,
            "mail": self._mail,
            "running": self._running,
            "test": self._test,
        }
        self._say(message("guided.opening"))
        for number, (name, step) in enumerate(steps.items(), 1):
            print()
            title = message(f"guided.steps.{name}")
            self._say(message("guided.heading", number=number, of=len(steps), title=title))
            step()

    def _hours(self) -> None:
        for key in _BASICS:
            asked = message(f"guided.basics.{key}", now=getattr(self.desk.settings, key))
            while (value := self._ask(asked)) and not self._do(
                Call("config set", {"key": key, "value": value}), quietly=True
            ):
                pass

    def _feishu(self) -> None:
        if self._agrees(message("guided.feishu", is_connected=self._has_feishu)):
            self._do(Call("setup feishu", {}))

    def _calendar(self) -> None:
        is_authorized = all(consent.is_given(self.desk, each) for each in scopes.CONSENT_SCOPES)
        may_authorize = self._has_feishu and not is_authorized
        if may_authorize and self._agrees(message("guided.feishu_calendar")):
            self._do(Call("calendar authorize", {}))
        self._show_any("calendar list", "calendars")
        while location := self._ask(message("guided.feed")):
            self._do(Call("calendar add", {"location": location}))

    def _model(self) -> None:
        asked = message(
            "guided.model", now=self.desk.config.override("model.name"), known=[*PRESETS]
        )
        while choice := self._choose(asked, PRESETS, "://"):
            given = {"provider": choice.lower()}
            if "://" in choice:
                given = {"base_url": choice, "name": self._ask(message("guided.model_name"))}
            if self._do(Call("setup model", given)):
                return

    def _mail(self) -> None:
        self._show_any("mail boxes", "mailboxes")
        while address := self._ask(message("guided.mail")):
            self._do(Call("mail add", {"address": address, **self._mail_host(address)}))

    def _mail_host(self, address: str) -> dict[str, str]:
        """A company's address does not say who hosts it."""
        domain = address.lower().partition("@")[2]
        if not domain or provider_of(domain):
            return {}
        host = self._choose(message("guided.mail_host"), PROVIDERS, ".").lower()
        if "." in host:
            return {"imap": host, "smtp": self._ask(message("guided.smtp_host"))}
        return {"provider": host} if host else {}

    def _running(self) -> None:
        if self._has_feishu:
            if self._agrees(message("guided.service")):
                self._do(Call("service install", {}))
        elif self._agrees(message("guided.cron")):
            self._do(Call("install", {"host": "cron"}))

    def _test(self) -> None:
        desk = self.desk
        if not self._agrees(message("guided.test"), by_default=True):
            return
        is_here = desk.settings.channel == "terminal"
        at = desk.now if is_here else desk.now + _TIME_TO_START
        # One row serves every run.
        earlier = desk.db.select(Task, f"{OPEN} AND source = ?", _TEST_SOURCE)
        title = renderer(desk).body(message("guided.test_title"))
        call = Call("task add", {"title": title, "kind": "reminder", "source": _TEST_SOURCE})
        if earlier:
            call = Call("task edit", {"task": earlier[0].id})
        self._do(Call(call.command, call.arguments | {"remind_at": at.isoformat()}), quietly=True)
        if is_here:
            self._do(Call("tick", {"only": ["reminders"]}))
        else:
            self._say(message("guided.test_coming", at=at))

    @property
    def _has_feishu(self) -> bool:
        return bool(self.desk.config.override("feishu.owner"))

    def _do(self, call: Call, *, quietly: bool = False) -> bool:
        """A step that fails says why, and the walk goes on."""
        try:
            operation = catalogue.build(call)
            if isinstance(operation, Command):
                told: Message | None = execute(self.desk, [operation], reason="pea setup").message
            else:
                assert isinstance(operation, Procedure)
                told = operation.run(self.desk).message
        except PeaError as error:
            self._say(error.message)
            print(renderer(self.desk).hint(error))
            return False
        except OSError as error:
            self._say(message("errors.file_failed", problem=str(error)))
            return False
        finally:
            with suppress(PeaError):
                self.desk.refresh()
        if told and not quietly:
            self._say(told)
        self.done.append(call.command)
        return True

    def _show_any(self, listing: str, field: str) -> None:
        """An empty list would name the very command that the next question stands for."""
        query = catalogue.build(Call(listing, {}))
        assert isinstance(query, Query)
        answer = query.run(self.desk)
        if answer.data[field] and answer.message:
            self._say(answer.message)

    def _say(self, told: Message) -> None:
        print(renderer(self.desk).body(told))

    def _ask(self, question: Message) -> str:
        answer = input(f"{renderer(self.desk).body(question)} ").strip()
        if not sys.stdin.isatty():
            print()
        return answer

    def _choose(self, question: Message, names: Container[str], address_mark: str) -> str:
        """One of the names, an address, or nothing."""
        while (answer := self._ask(question)) and not (
            answer.lower() in names or address_mark in answer
        ):
            self._say(message("guided.no_such_choice", answer=answer))
        return answer

    def _agrees(self, question: Message, *, by_default: bool = False) -> bool:
        answer = self._ask(question).lower()
        return answer in _YES if answer else by_default
