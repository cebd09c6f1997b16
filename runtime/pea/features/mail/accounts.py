"""`pea mail add`, `boxes`, `poll` and `remove`."""

import getpass
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pea.core.autonomy import caller
from pea.core.clock import day_of, start_of
from pea.core.errors import PeaError
from pea.core.messages import joined, message
from pea.core.secrets import variable_for
from pea.engine.execute import execute
from pea.engine.feature import HealthCheck
from pea.features.mail.health import publish_health
from pea.features.mail.logins import secret_of
from pea.features.mail.polling import CURSOR, poll
from pea.features.mail.records import Mailbox, Server
from pea.features.mail.transport import imap, smtp
from pea.features.mail.transport.connection import MailboxError
from pea.features.mail.transport.providers import PROVIDERS, Provider, needs_oauth, provider_of
from pea.features.people.commands import name_and_address
from pea.render.progress import showing
from pea.render.text import renderer
from pea.store.desk import Desk
from pea.store.operations import Answer, Command, Procedure, Query
from pea.store.unit_of_work import UnitOfWork

_STARTTLS_PORTS = (25, 143, 587)
_ProviderName = Literal[
    "qq", "163", "126", "yeah", "exmail", "feishu", "lark", "gmail", "microsoft"
]


class AddMailbox(Procedure):
    """Add a mailbox, or renew its password. The password is asked for, or piped in.

    Example: pea mail add me@qq.com
    Example: pea mail add me@company.cn --provider exmail
    Example: pea mail add me@company.com --provider microsoft --client-id ID
    Example: pea mail add me@example.org --imap imap.example.org --smtp smtp.example.org:587
    """

    positional = ("address",)

    address: str
    provider: _ProviderName | None = Field(
        None, description="Who hosts it, where the address does not say."
    )
    client_id: str | None = Field(None, description="For Microsoft: the id of your app in Entra.")
    authority: str | None = Field(
        None, description="For Microsoft: your tenant, or the URL at which it signs in."
    )
    imap: str | None = Field(None, description="HOST or HOST:PORT, for any other provider.")
    smtp: str | None = Field(None, description="HOST or HOST:PORT.")
    starttls: bool = Field(False, description="Use STARTTLS, as on ports 25, 143 and 587.")
    username: str | None = Field(None, description="If it is not the address.")
    ca_file: Path | None = Field(None, description="The certificate of a private authority.")

    def run(self, desk: Desk) -> Answer:
        box, provider = self.mailbox(desk), self._provider
        if box.client_id:
            token, secret = _sign_in(desk, box)
        else:
            token = secret = _ask_secret(desk, box, provider.help if provider else "other")
        _test(box, token)
        desk.secrets.set(box.secret_name, secret)
        execute(desk, [_SaveMailbox(box=box)], reason="pea mail add", actor=caller())
        added = message("mailboxes.added", address=box.id, provider=provider and provider.help)
        return Answer(_described(box), added)

    @property
    def _provider(self) -> Provider | None:
        domain = name_and_address(self.address)[1].partition("@")[2]
        return PROVIDERS[self.provider] if self.provider else provider_of(domain)

    def mailbox(self, desk: Desk) -> Mailbox:
        address, provider = name_and_address(self.address)[1], self._provider
        known = desk.db.find(Mailbox, address)
        if known and not (self.provider or self.imap):
            return self._renewed(desk, known)
        imap_at = self.imap or (provider and provider.imap)
        smtp_at = self.smtp or (provider and provider.smtp)
        client_id = self.client_id or (known.client_id if known and not self.imap else None)
        if not client_id and needs_oauth((imap_at or "").lower().partition(":")[0]):
            raise PeaError("mailboxes.needs_oauth")
        if not (imap_at and smtp_at):
            raise PeaError("mailboxes.unknown_provider", address=address)
        # What holds for a provider need not hold for another host.
        provider = (
            None if self.imap and provider and not self.imap.startswith(provider.imap) else provider
        )
        today = day_of(min(desk.now, desk.clock.real_now()), desk.zone)
        return Mailbox(
            id=address,
            created_at=desk.now,
            username=self.username or address,
            imap=self._server(imap_at, 993),
            smtp=self._server(smtp_at, 465),
            ca_file=self._ca_path,
            client_id=client_id,
            authority=self._authority(known) if client_id else None,
            auth_server=provider.auth_server if provider else None,
            files_sent=bool(provider and provider.files_sent),
            since=known.since if known else start_of(today, desk.zone),
            next_poll_at=desk.now,
            health="ok",
        )

    def _renewed(self, desk: Desk, known: Mailbox) -> Mailbox:
        return known.changed(
            username=self.username or known.username,
            smtp=self._server(self.smtp, 465) if self.smtp else known.smtp,
            ca_file=self._ca_path or known.ca_file,
            client_id=self.client_id or known.client_id,
            authority=self._authority(known) if self.client_id or known.client_id else None,
            next_poll_at=desk.now,
            health="ok",
            failures=0,
            failing_since=None,
        )

    def _authority(self, known: Mailbox | None) -> str:
        usual = str(PROVIDERS["microsoft"].authority)
        if not self.authority:
            return (known and known.authority) or usual
        is_url = "://" in self.authority
        return self.authority if is_url else usual.removesuffix("common") + self.authority

    @property
    def _ca_path(self) -> str | None:
        return str(self.ca_file.expanduser().absolute()) if self.ca_file else None

    def _server(self, text: str, usual_port: int) -> Server:
        found = re.fullmatch(
            r"([a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*)(?:[:：]([0-9]{1,5}))?", text.strip().lower()
        )
        port = int(found[2] or usual_port) if found else 0
        if not (found and 0 < port < 65_536):
            raise PeaError("mailboxes.bad_server", text=text)
        starttls = port in _STARTTLS_PORTS or (self.starttls and port != usual_port)
        return Server(host=found[1], port=port, starttls=starttls)


def _ask_secret(desk: Desk, box: Mailbox, provider: str) -> str:
    """Never the stored one, which would then go to whatever host the command names."""
    variable = variable_for(box.secret_name)
    if not (secret := os.environ.get(variable)):
        print(renderer(desk).body(message(f"mailboxes.secret.{provider}")), file=sys.stderr)
        prompt = renderer(desk).body(message("mailboxes.prompt"))
        with suppress(EOFError):
            secret = getpass.getpass(f"{prompt} ") if sys.stdin.isatty() else sys.stdin.readline()
    secret = (secret or "").strip()
    if not (secret and secret.isascii() and secret.isprintable()):
        raise PeaError("mailboxes.no_secret", variable=variable)
    # Gmail shows an app password in groups of four.
    return secret.replace(" ", "") if provider == "gmail" else secret


def _sign_in(desk: Desk, box: Mailbox) -> tuple[str, str]:
    """A token, and the new grant."""
    from pea.features.mail.transport import oauth

    def show(url: str, code: str) -> None:
        asked = message("mailboxes.enter_code", url=url, code=code, address=box.id)
        print(renderer(desk).body(asked), file=sys.stderr, flush=True)

    try:
        return oauth.access_token(box, oauth.sign_in(box, show))
    except MailboxError as error:
        raise PeaError("mailboxes.sign_in_failed", detail=error.detail) from None


def _test(box: Mailbox, secret: str) -> None:
    protocol, server = "IMAP", box.imap
    try:
        with imap.session(box, secret) as session:
            session.open("INBOX")
        protocol, server = "SMTP", box.smtp
        with smtp.session(box, secret):
            pass
    except MailboxError as error:
        raise PeaError(
            "mailboxes.test_failed",
            protocol=protocol,
            server=f"{server.host}:{server.port}",
            problem=message(f"mailboxes.problem.{error.problem}"),
            cause="oauth" if box.client_id and error.problem == "login" else error.problem,
            detail=error.detail,
        ) from None


def checks(desk: Desk) -> Iterator[HealthCheck]:
    for box in desk.db.select(Mailbox):
        yield HealthCheck("mailbox", partial(_log_in, desk, box), box.id)


def _log_in(desk: Desk, box: Mailbox) -> None:
    if not desk.secrets.get(box.secret_name):
        raise PeaError("doctor.no_password", address=box.id)
    try:
        secret = secret_of(desk, box)
    except MailboxError as error:
        problem = message(f"mailboxes.problem.{error.problem}")
        raise PeaError("mailboxes.no_token", address=box.id, problem=problem) from None
    _test(box, secret)


class _SaveMailbox(Command):
    box: Mailbox

    def handle(self, work: UnitOfWork) -> None:
        work.db.write(self.box)
        work.audit("mail:mailboxes", None, {"added": self.box.id})
        work.undoable = False
        publish_health(work)


def _described(box: Mailbox) -> dict[str, Any]:
    names = ("imap", "smtp", "health", "failing_since", "next_poll_at")
    return {"address": box.id} | {name: getattr(box, name) for name in names}


class ListMailboxes(Query):
    """List your mailboxes, and whether each can be read.

    Example: pea mail boxes
    """

    def run(self, desk: Desk) -> Answer:
        boxes = desk.db.select(Mailbox)
        lines = [
            message(
                "mailboxes.line", address=box.id, health=message(f"mailboxes.problem.{box.health}")
            )
            for box in boxes
        ]
        shown = joined(lines) if boxes else message("mailboxes.none")
        return Answer({"mailboxes": [_described(box) for box in boxes]}, shown)


class PollMail(Procedure):
    """Read every mailbox now. The next tick delivers what it finds.

    Example: pea mail poll
    """

    def run(self, desk: Desk) -> Answer:
        before = desk.db.value("SELECT count(*) FROM mails")
        with showing("reading_mail", desk.settings.language):
            poll(desk, desk.db.select(Mailbox))
        new = desk.db.value("SELECT count(*) FROM mails") - before
        listed = ListMailboxes().run(desk)
        shown = message("mailboxes.polled", new=new, boxes=listed.message)
        return Answer(listed.data | {"new": new}, shown)


class _ForgetMailbox(Command):
    level = "L2"

    address: str

    def handle(self, work: UnitOfWork) -> None:
        work.db.run("DELETE FROM mailboxes WHERE id = ?", self.address)
        CURSOR.of(self.address).clear_all(work.db)
        work.audit("mail:mailboxes", None, {"removed": self.address})
        work.undoable = False
        publish_health(work)


class RemoveMailbox(Procedure):
    """Stop reading a mailbox, and forget its password. Nothing changes on the server.

    Example: pea mail remove me@qq.com
    """

    positional = ("address",)

    address: str

    def run(self, desk: Desk) -> Answer:
        box = desk.db.find(Mailbox, name_and_address(self.address)[1])
        if box is None:
            raise PeaError("mailboxes.unknown_mailbox", address=self.address)
        execute(desk, [_ForgetMailbox(address=box.id)], reason="pea mail remove", actor=caller())
        desk.secrets.set(box.secret_name, None)
        return Answer({"removed": box.id}, message("mailboxes.removed", address=box.id))
