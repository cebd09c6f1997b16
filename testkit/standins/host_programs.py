"""Small stand-ins for `crontab` and `hermes`. `.ci/hermes` tries the real Hermes."""

import json
import os
import sys

_CRONTAB = """#!/bin/sh
table="$HOME/crontab"
[ -e "$HOME/crontab.deny" ] && { echo "you are not allowed to use this program" >&2; exit 1; }
[ "$1" = - ] && exec cat >"$table"
[ -e "$table" ] && exec cat "$table"
echo "no crontab for owner" >&2
exit 1
"""

_HERMES = """
import json, os, sys
os.makedirs(os.environ["HERMES_HOME"] + "/cron", exist_ok=True)
os.chdir(os.environ["HERMES_HOME"])
words = sys.argv[1:]
script = json.load(open("script.json")) if os.path.exists("script.json") else {}
def flag(name):
    return words[words.index(name) + 1]
if words[0] == "send":
    print(json.dumps([flag("--to"), sys.stdin.read()]), file=open("sent.jsonl", "a"))
    answer = script.get("send", {"success": True, "message_id": "om_1"})
    print(json.dumps(answer, indent=2))
    sys.exit("error" in answer)
if "cron" in script:
    print(script["cron"])
    sys.exit(0)
jobs = json.load(open("cron/jobs.json"))["jobs"] if os.path.exists("cron/jobs.json") else []
if words[1] == "remove":
    jobs = [job for job in jobs if job["id"] != words[2]]
else:
    fields = {name: flag("--" + name) for name in ("name", "script", "deliver")}
    if words[1] == "create":
        jobs.append(fields | {"id": os.urandom(6).hex(), "schedule_display": words[2]})
    else:
        (job,) = [job for job in jobs if job["id"] == words[2]]
        job.update(fields, schedule_display=flag("--schedule"))
json.dump({"jobs": jobs}, open("cron/jobs.json", "w"))
"""


class HostPrograms:
    def __init__(self, user, monkeypatch):
        self.user = user
        self.hermes = user / ".hermes"
        self.crontab = user / "crontab"
        (user / "bin").mkdir()
        for name, text in ("crontab", _CRONTAB), ("hermes", f"#!{sys.executable} -S\n{_HERMES}"):
            (user / "bin" / name).write_text(text)
            (user / "bin" / name).chmod(0o700)
        monkeypatch.setenv("PATH", f"{user / 'bin'}:{os.environ['PATH']}")

    def script(self, **answers):
        self.hermes.mkdir(exist_ok=True)
        (self.hermes / "script.json").write_text(json.dumps(answers))

    @property
    def jobs(self):
        return json.loads((self.hermes / "cron/jobs.json").read_text())["jobs"]

    @jobs.setter
    def jobs(self, jobs):
        (self.hermes / "cron/jobs.json").write_text(json.dumps({"jobs": jobs}))

    @property
    def sent(self):
        return [json.loads(line) for line in (self.hermes / "sent.jsonl").read_text().splitlines()]
