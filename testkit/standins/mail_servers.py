"""Real IMAP and SMTP servers on loopback, under a certificate authority of their own.

IMAP is pymap, or Dovecot where PEA_TEST_IMAP=dovecot. Each user has the password PASSWORD.
"""

import base64
import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from email import message_from_bytes, policy
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

PASSWORD = "sixteenletters16"
_USERS = 200

_PYMAP = f"""
from functools import cache
from pymap.backend.dict import DictBackend, Identity
from pymap.config import IMAPConfig
from pymap.main import main
from pymap.user import UserMetadata
from pysasl import SASLAuth
from pysasl.hashing import Cleartext

async def add_users(config, login):
    for name in (f"me{{number}}@example.org" for number in range({_USERS})):
        user = UserMetadata(config, name, password="{PASSWORD}")
        await Identity(name, login, None, frozenset()).set(user)

IMAPConfig._get_hash_context = lambda *_: Cleartext()
# It would read the entry points of every installed package, twice for each connection.
SASLAuth.defaults = cache(SASLAuth.defaults)
DictBackend._add_demo_user = staticmethod(add_users)
main()
"""

_DOVECOT = """
base_dir = {dir}/run
state_dir = {dir}/state
log_path = {dir}/log
protocols = imap
listen = 127.0.0.1
ssl = yes
ssl_cert = <{dir}/server.pem
ssl_key = <{dir}/server.pem
auth_mechanisms = plain login
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:{dir}/mail/%u
mail_fsync = never
{unprivileged}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={dir}/mail/%u
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
"""


_OAUTH = """
auth_mechanisms = plain login xoauth2
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {dir}/oauth2.conf
}}
"""
_INTROSPECTION = """
introspection_mode = post
introspection_url = {url}
username_attribute = email
active_attribute = active
active_value = true
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Certificates:
    def __init__(self, folder):
        authority = trustme.CA()
        self.ca_file, self.server_file = folder / "ca.pem", folder / "server.pem"
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
            self.server_file
        )

    def for_server(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.server_file)
        return context


class ImapServer:
    def __init__(self, kind=None, introspection=None):
        """Dovecot also takes XOAUTH2 if it has an `introspection` URL at which to check tokens."""
        self._introspection = introspection
        self.is_dovecot = (kind or os.environ.get("PEA_TEST_IMAP")) == "dovecot"
        # Dovecot needs a short path that its mail user can enter.
        self.folder = Path(tempfile.mkdtemp(prefix="imap", dir="/tmp"))
        self.folder.chmod(0o755)
        self.certificates = Certificates(self.folder)
        self.port = free_port()
        self._users = (f"me{number}@example.org" for number in range(_USERS))

    def __enter__(self):
        command = self._dovecot() if self.is_dovecot else self._pymap()
        with open(self.folder / "output", "wb") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output)
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return self
            except OSError:
                time.sleep(0.05)
        output = (self.folder / "output").read_text()
        self.__exit__()
        raise RuntimeError(f"the IMAP server did not start: {output}")

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _pymap(self):
        pem = str(self.certificates.server_file)
        listening = ["--host", "127.0.0.1", "--port", str(self.port), "--cert", pem, "--key", pem]
        return [sys.executable, "-c", _PYMAP, *listening, "--no-service", "managesieve", "dict"]

    def _dovecot(self):
        self.user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        name, group = self.user.pw_name, grp.getgrgid(self.user.pw_gid).gr_name
        (self.folder / "mail").mkdir()
        os.chown(self.folder / "mail", self.user.pw_uid, self.user.pw_gid)
        unprivileged = (
            f"default_login_user = {name}\ndefault_internal_user = {name}\n"
            f"default_internal_group = {group}"
        )
        settings = _DOVECOT.format(
            dir=self.folder,
            port=self.port,
            password=PASSWORD,
            uid=self.user.pw_uid,
            gid=self.user.pw_gid,
            unprivileged=unprivileged if os.getuid() else "",
        )
        if self._introspection:
            settings += _OAUTH.format(dir=self.folder)
            (self.folder / "oauth2.conf").write_text(_INTROSPECTION.format(url=self._introspection))
        (self.folder / "dovecot.conf").write_text(settings)
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin") or "dovecot"
        return [program, "-F", "-c", str(self.folder / "dovecot.conf")]

    def new_box(self):
        return Box(self, next(self._users))


class Box:
    """One user's mailbox, as the owner's own mail program sees it."""

    def __init__(self, server, address):
        self.server, self.address = server, address
        with self.client() as client:
            client.create_folder("Sent")

    @contextmanager
    def client(self):
        tls = ssl.create_default_context(cafile=self.server.certificates.ca_file)
        implicit = self.server.is_dovecot
        with IMAPClient("127.0.0.1", self.server.port, ssl=implicit, ssl_context=tls) as client:
            if not implicit:
                client.starttls(tls)
            client.login(self.address, PASSWORD)
            yield client

    def receive(self, *mails, folder="INBOX", at=None):
        with self.client() as client:
            for raw in mails:
                client.append(folder, raw, msg_time=at)

    def contents(self, folder="INBOX"):
        """Each mail, with its flags."""
        with self.client() as client:
            client.select_folder(folder, readonly=True)
            found = client.fetch(client.search(), ["BODY.PEEK[]", "FLAGS"]).values()
        return [(each[b"BODY[]"], each[b"FLAGS"]) for each in found]

    def renumber(self, *first):
        """A new UIDVALIDITY, under which these mails come before the old ones."""
        old = [raw for raw, _ in self.contents()]
        with self.client() as client:
            before = client.folder_status("INBOX")[b"UIDVALIDITY"]
            if not self.server.is_dovecot:
                client.rename_folder("INBOX", "Old")
        if self.server.is_dovecot:
            home = self.server.folder / "mail" / self.address
            for path in [home / "dovecot-uidlist", *home.glob("dovecot*.index*")]:
                path.unlink(missing_ok=True)
            for path in [*home.glob("cur/*"), *home.glob("new/*")]:
                path.unlink()
        self.receive(*first, *old)
        with self.client() as client:
            assert client.folder_status("INBOX")[b"UIDVALIDITY"] != before


class SmtpServer:
    """`on_data` may return a reply in place of 250; the mail is kept unless that is a refusal."""

    def __init__(self, certificates, *, starttls):
        self.received, self.on_data, self.port = [], None, free_port()
        self.is_token, self.refused = lambda token: False, set()
        tls = {"tls_context" if starttls else "ssl_context": certificates.for_server()}
        self._controller = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="smtp.test",
            ready_timeout=60,
            authenticator=lambda *given: AuthResult(
                success=given[-1].password == PASSWORD.encode(), handled=False
            ),
            auth_require_tls=starttls,
            **tls,
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    async def auth_XOAUTH2(self, server, arguments):
        token = base64.b64decode(arguments[1]).decode().partition("Bearer ")[2].strip("\x01")
        return AuthResult(success=self.is_token(token), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        reply = (self.on_data and self.on_data(server, envelope)) or "250 OK"
        if reply.startswith("250"):
            self.received.append(envelope)
        return reply

    @property
    def mails(self):
        return [message_from_bytes(each.content, policy=policy.default) for each in self.received]
