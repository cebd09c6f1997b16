import pytest

from pea.engine.tick import tick
from pea.features.agents.runs.records import Run
from testkit.owner import Owner
from testkit.standins.agents import eventually


class Beaten(Owner):
    def set(self, key, value):
        self.desk.config.changed(key, value).save()

    def tick(self, now, *jobs):
        return tick(self.at(now if "T" in now else f"2027-01-12T{now}").desk, jobs)

    def beats(self, now):
        return "heartbeat" in self.tick(now, "heartbeat").ran

    def heard(self, now, job="heartbeat"):
        return [notice["text"] for notice in self.tick(now, job).delivered]

    def settled(self):
        """The runs, once none is running."""
        eventually(lambda: not self.rows(Run, "state = 'running'"))
        return self.rows(Run)


@pytest.fixture
def owner(tmp_path):
    """With the checks off that depend on the machine under the tests."""
    items = dict.fromkeys(("memory", "disk", "gpu"), False)
    with Beaten(tmp_path / "home", heartbeat={"report_items": items}) as made:
        yield made
        if made.rows(Run, "state = 'running'"):
            made("stop")
