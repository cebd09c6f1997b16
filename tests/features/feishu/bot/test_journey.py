"""From the scan to a restore on an empty home, with the real SDK on both HTTP and the socket."""

import time
from datetime import datetime, timedelta

from pea.core.records import Block, Task
from pea.features.feishu import connecting
from pea.features.feishu.api.columns import AUDIT, TABLES
from pea.features.feishu.base_sync.audit import SYNC_ROW
from pea.features.feishu.bot import listener
from testkit.owner import Owner
from testkit.serving import eventually, serving
from testkit.standins.feishu import Feishu


def at(text):
    return datetime.fromisoformat(f"2027-01-{text}+08:00")


def booked(owner):
    blocks = owner.rows(Block, "block_type = 'WORK' AND status = 'planned'")
    return sorted((int(each.start.timestamp()), int(each.end.timestamp())) for each in blocks)


def in_calendar(feishu):
    ours = [each for each in feishu.calendar.seen_by_owner() if "report" in each["summary"]]
    return sorted(
        tuple(int(e[edge]["timestamp"]) for edge in ("start_time", "end_time")) for e in ours
    )


def minutes(spans):
    return sum(end - start for start, end in spans) // 60


def minutes_pass_until(owner, condition):
    def is_met():
        time.sleep(0.15)
        owner.at(min(owner.desk.now + timedelta(minutes=1), at("12T11:50")))
        return condition()

    eventually(is_met, 60)


def test_from_scan_to_restore(owner, tmp_path, monkeypatch):
    with Feishu() as feishu:
        feishu.point(owner)
        monkeypatch.setattr(
            connecting, "show_scan", lambda _, link, *__: feishu.registration.scan(link)
        )
        monkeypatch.setattr(listener, "_CLICK_SECONDS", 30)
        feishu.calendar.meet("Sales", at("12T10:00"), at("12T12:00"))
        owner("setup", "feishu")
        assert len(feishu.base.only.tables) == 8

        with serving(owner, feishu) as chat:
            eventually(lambda: owner.rows(Block, "source = 'feishu'"))
            chat.say("I need to write the report by tomorrow, about 1 hour")
            (report,) = owner.rows(Task)
            assert minutes(booked(owner)) == 60
            assert booked(owner)[0][0] >= at("12T12:00").timestamp()

            minutes_pass_until(owner, lambda: feishu.records.rows("Tasks"))
            row = feishu.records.find("Tasks", report.id)
            minutes_pass_until(owner, lambda: in_calendar(feishu) == booked(owner))

            card = chat.say("remind me to call the bank tomorrow at 9am")
            assert feishu.socket.click(card, "Undo")["toast"]["type"] == "success"
            assert owner.rows(Task, "status = 'open'") == [report]

            feishu.records.edit("Tasks", row, {"Minutes": 150})
            minutes_pass_until(owner, lambda: minutes(booked(owner)) == 150)
            minutes_pass_until(owner, lambda: in_calendar(feishu) == booked(owner))
        owner("base", "sync")

        sent, events = len(feishu.messages.sent), len(feishu.calendar.events)
        with Owner(tmp_path / "new", "2027-01-12T11:55+08:00") as heir:
            feishu.pair(heir)
            heir("base", "restore", f"{feishu.url}/base/{feishu.base.only.token}")
            old, new = owner("export"), heir("export")
            for table in TABLES.keys() - {AUDIT.name}:
                assert {e["id"]: e for e in new[table]} == {e["id"]: e for e in old[table]}
            mirrored = {e["id"]: e for e in old[AUDIT.name] if e["id"] != SYNC_ROW}
            restored = {e["id"]: e for e in new[AUDIT.name]}
            assert mirrored.keys() <= restored.keys()
            for key, row in mirrored.items():
                # Other audit rows go up without their values.
                if row["target"].partition(":")[0] in TABLES:
                    assert restored[key] == row

            with serving(heir, feishu) as chat:
                feishu.socket.redeliver(everything=True)
                chat.say("hello")
            heir("calendar", "sync")
            assert len(feishu.messages.sent) == sent + 1
            assert len(feishu.calendar.events) == events
            assert heir.rows(Task) == owner.rows(Task)
