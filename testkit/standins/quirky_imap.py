"""A scripted IMAP server with the quirks that QQ and 163 are reported to have."""

import re
import socketserver
import threading
from contextlib import suppress
from datetime import UTC, datetime

_DATE = datetime.now(UTC).strftime("%d-%b-%Y %H:%M:%S +0000")


class QuirkyImap(socketserver.ThreadingTCPServer):
    """Neither gives UIDNEXT, has special-use flags or honours any search but by UID.

    163 wants ID before it opens a folder, and calls Sent 已发送. QQ leaves a command that it did
    not advertise unanswered, refuses descending UIDs, and reports UIDVALIDITY 0.
    """

    daemon_threads = True

    def __init__(self, provider, certificates):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.provider, self.tls = provider, certificates.for_server()
        self.port = self.server_address[1]
        self.inbox, self.sent = {}, {}
        self.commands = []
        self.refuses_login = self.is_silent = False
        # UIDs whose text it answers with NO, and those at which it hangs up.
        self.refused, self.fatal = set(), set()
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(socketserver.BaseRequestHandler):
    named = False

    def handle(self):
        if self.server.is_silent:
            self.server.closing.wait()
            return
        with suppress(OSError), self.server.tls.wrap_socket(self.request, server_side=True) as line:
            line.sendall(b"* OK ready\r\n")
            for request in line.makefile("rb"):
                tag, command = request.decode().strip().split(" ", 1)
                self.server.commands.append(command)
                self.untagged = b""
                if ending := self.answer(command.upper(), command):
                    line.sendall(self.untagged + f"{tag} {ending}\r\n".encode())

    def say(self, text):
        self.untagged += b"* " + (text if isinstance(text, bytes) else text.encode()) + b"\r\n"

    def answer(self, upper, command):
        is_163, words = self.server.provider == "163", upper.split()
        if words[0] == "CAPABILITY":
            self.say("CAPABILITY IMAP4rev1" + " ID" * is_163)
        elif words[0] == "LOGIN":
            if self.server.refuses_login:
                return "NO Login fail. Account is abnormal, service is not open"
        elif words[0] == "ID" and is_163:
            self.named = True
            self.say('ID ("name" "Coremail Imap")')
        elif words[0] == "LIST":
            self.say('LIST () "/" "INBOX"')
            self.say('LIST (\\NoSelect) "/" "&UXZO1mWHTvZZOQ-"')
            self.say('LIST () "/" ' + ('"&XfJT0ZAB-"' if is_163 else '"Sent Messages"'))
        elif words[0] == "EXAMINE":
            if is_163 and not self.named:
                return "NO EXAMINE Unsafe Login. Please contact the provider for help"
            self.folder = self.server.inbox if "INBOX" in upper else self.server.sent
            self.say(f"{len(self.folder)} EXISTS")
            self.say(f"OK [UIDVALIDITY {int(is_163)}] UIDs valid")
            return "OK [READ-ONLY] done"
        elif words[:2] == ["UID", "SEARCH"]:
            first = int(found[1]) if (found := re.search(r"(\d+):\*", command)) else 0
            uids = [uid for uid in self.folder if uid >= first] or sorted(self.folder)[-1:]
            self.say(" ".join(["SEARCH", *map(str, sorted(uids, reverse=True))]))
        elif words[:2] == ["UID", "FETCH"]:
            return self.fetch([int(uid) for uid in words[2].split(",")], upper)
        elif words[0] == "LOGOUT":
            self.say("BYE")
        else:
            return None
        return "OK done"

    def fetch(self, uids, upper):
        if uids != sorted(uids):
            return "BAD UID parameters!"
        is_inbox, wants_whole = self.folder is self.server.inbox, "PEEK[]" in upper
        if is_inbox and wants_whole and self.server.fatal & set(uids):
            raise ConnectionResetError
        if is_inbox and "PEEK" in upper and self.server.refused & set(uids):
            return "NO The mail cannot be read"
        for number, uid in enumerate((uid for uid in uids if uid in self.folder), 1):
            raw = self.folder[uid]
            if "PEEK" not in upper:
                self.say(
                    f'{number} FETCH (UID {uid} RFC822.SIZE {len(raw)} INTERNALDATE "{_DATE}")'
                )
                continue
            part = raw if wants_whole else raw.partition(b"\r\n\r\n")[0] + b"\r\n\r\n"
            opening = f"{number} FETCH (UID {uid} BODY[{'' if wants_whole else 'HEADER'}] "
            self.say(f"{opening}{{{len(part)}}}\r\n".encode() + part + b")")
        return "OK done"
