"""A 5,000-mail backlog from Dovecot against a bare fetch and parse, and a day's model calls.

python -m evals.bench_mail    (needs Dovecot)
"""

import email
import json
import os
import random
import re
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import timedelta
from email.policy import SMTP
from functools import partial
from pathlib import Path

from evals import mail_triage
from pea.features.mail.records import Mailbox, Server
from testkit.letters import arrive, told
from testkit.owner import Owner
from testkit.standins.mail_servers import PASSWORD, Box, ImapServer
from testkit.standins.model_server import ModelServer, answers

BACKLOG, DAY, ROUNDS = 5_000, 200, 3
_FILLER = {
    True: "The notes from the meeting are in the usual folder, next to those of the spring.\n",
    False: "会上的记录放在老地方，和春天那几份在一起，有空的时候可以翻一翻。\n",
}


def mails(count: int, alarming: float = 1) -> list[bytes]:
    """The triage set's mails, filled out to about 1.6 kB. Every second one also has HTML.

    `alarming` weighs its VIP, P0 and fake-urgent mails, which an inbox has fewer of.
    """
    chance, cases, made = random.Random(1), mail_triage.cases(), []
    weights = [alarming if re.search("P0|vip|fake", case[0] + case[2]) else 1 for case in cases]
    for number, (*labels, subject, body) in enumerate(chance.choices(cases, weights, k=count)):
        body += "\n" + _FILLER[body.isascii()] * 7
        raw = mail_triage.as_mail([*labels, f"{subject} {number}", body])
        if number % 2:
            mail = email.message_from_bytes(raw, policy=SMTP)
            mail.add_alternative(f"<html><body><p>{body}</p></body></html>", subtype="html")
            raw = mail.as_bytes()
        made.append(raw)
    return made


def seeded(server: ImapServer, backlog: list[bytes]) -> Box:
    box = server.new_box()
    for number, raw in enumerate(backlog):
        path = server.folder / "mail" / box.address / "cur" / f"{number}.bench,S={len(raw)}:2,"
        path.write_bytes(raw)
        os.chown(path, server.user.pw_uid, server.user.pw_gid)
    return box


def bare(box: Box) -> None:
    with box.client() as client:
        client.select_folder("INBOX", readonly=True)
        uids = client.search()
        for start in range(0, len(uids), 500):
            for found in client.fetch(uids[start : start + 500], ["BODY.PEEK[]"]).values():
                email.message_from_bytes(found[b"BODY[]"])


def triage(box: Box, count: int) -> None:
    """Into a new home, with the store's usual durability."""
    with tempfile.TemporaryDirectory() as folder, Owner(Path(folder)) as owner:
        mail_triage.prepare(owner)
        server = Server(host="127.0.0.1", port=box.server.port)
        mailbox = Mailbox(
            id=box.address,
            username=box.address,
            imap=server,
            smtp=server,
            ca_file=str(box.server.certificates.ca_file),
            since=owner.desk.clock.real_now() - timedelta(days=1),
            next_poll_at=owner.desk.now,
        )
        owner.desk.db.write(mailbox)
        owner.desk.secrets.set(mailbox.secret_name, PASSWORD)
        while owner.desk.counted("mails_fetched") < count:
            assert owner("mail", "poll")["new"], "the poll stopped short"


def seconds(work: Callable[[], None]) -> tuple[float, float]:
    """By the wall clock, and of this process's CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def peak_megabytes(work: Callable[[], None]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def backlog() -> None:
    made = mails(BACKLOG)
    with ImapServer("dovecot") as server:
        large, small = seeded(server, made), seeded(server, made[: BACKLOG // 5])
        bare(large)
        triage(small, BACKLOG // 5)
        ours = partial(triage, large, BACKLOG)
        rounds = [(seconds(partial(bare, large)), seconds(ours)) for _ in range(ROUNDS)]
        print(f"{BACKLOG} mails of {statistics.mean(map(len, made)):.0f} bytes on average")
        for index, clock in enumerate(("wall", "CPU")):
            floor, took = (
                statistics.median(each[side][index] for each in rounds) for side in (0, 1)
            )
            print(
                f"{clock}: bare {floor:.2f} s, ours {took:.2f} s, {took / floor:.1f} times (goal 4)"
            )
        few, many = peak_megabytes(partial(triage, small, BACKLOG // 5)), peak_megabytes(ours)
        print(
            f"peak Python heap: {few:.1f} MB for {BACKLOG // 5} mails, {many:.1f} MB for {BACKLOG}"
        )


def _verdicts(request: dict) -> object:
    batch = json.loads(request["messages"][-1]["content"])
    verdict = {"priority": "P2", "risk": "L0", "reason": "Scripted."}
    return answers(verdicts=[verdict | {"id": mail["id"]} for mail in batch])


def trickle(alarming: float, goal: int) -> None:
    """Four in five mails come between 08:00 and 20:00."""
    chance = random.Random(2)
    due: dict[int, list[bytes]] = {}
    for raw in mails(DAY, alarming):
        minute = chance.randrange(480, 1200) if chance.random() < 0.8 else chance.randrange(1440)
        due.setdefault(minute // 2 * 2, []).append(raw)
    with (
        tempfile.TemporaryDirectory() as folder,
        Owner(Path(folder) / "home", "2027-01-12T00:00+08:00") as owner,
        ModelServer(_verdicts) as model,
    ):
        model.configure(owner)
        mail_triage.prepare(owner)
        midnight, pressing = owner.desk.now, 0
        for minute in range(0, 1440 + 480, 2):
            owner.at(midnight + timedelta(minutes=minute))
            if minute in due:
                arrive(owner, *due[minute])
                pressing += owner.desk.db.value(
                    "SELECT count(*) FROM mails WHERE judge_at = created_at"
                )
            judge_at = owner.desk.db.value(
                "SELECT 1 FROM mails WHERE judge_at <= ?", owner.desk.now
            )
            if judge_at:
                told(owner)
        assert not owner.desk.db.value("SELECT 1 FROM mails WHERE decided_by = 'none'")
        calls = len(model.requests)
        print(f"{DAY} mails in a day, {pressing} of them pressing: {calls} model calls, ", end="")
        print(f"{100 * calls / DAY:.1f} per 100 mails (goal {goal})")


if __name__ == "__main__":
    backlog()
    trickle(alarming=0.3, goal=8)
    trickle(alarming=1, goal=15)
