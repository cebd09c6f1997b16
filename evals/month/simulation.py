"""Lives through the month, moment by moment."""

import heapq
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

from evals.month import faults
from evals.month.diary import Diary, Struck
from evals.month.life import Life, Moment
from evals.month.owner import Owner
from evals.month.trip import instant
from evals.month.world import World


@dataclass
class _Active:
    fault: faults.Fault
    course: faults.Course
    began: int
    moments_left: int


@dataclass(frozen=True)
class Setting:
    days: int
    seed: int
    # Counted from 0.
    upgrade_day: int | None
    faults_left_out: tuple[faults.Fault, ...]


class Simulation:
    def __init__(self, world: World, setting: Setting) -> None:
        self.world, self.days, seed = world, setting.days, setting.seed
        self.left_out = setting.faults_left_out
        self.random = Random(f"faults {seed}")
        self.dealers = faults.dealers(self.random)
        self.owner = Owner(world, Random(f"owner {seed}"), self._wake_at)
        life = Life(self.owner, self.days, setting.upgrade_day)
        world.diary.zones, world.diary.flights = life.trip.zones, life.trip.flights
        self.agenda = sorted(life.moments(Random(f"life {seed}")))
        self.active: list[_Active] = []

    def _wake_at(self, at: int) -> None:
        kind = "due" if at < instant(self.days, "00:00") else "calm"
        heapq.heappush(self.agenda, Moment(at, kind, self.owner.rest))

    def run(self) -> None:
        began, day = time.monotonic(), 0
        while self.agenda:
            self._live(moment := heapq.heappop(self.agenda))
            while day < self.days and moment.at >= instant(day + 1, "00:00"):
                day += 1
                struck, seconds = len(self.world.diary.faults), time.monotonic() - began
                print(f"day {day}/{self.days}: {struck} faults, {seconds:.0f} s", file=sys.stderr)

    def _live(self, moment: Moment) -> None:
        world = self.world
        if moment.kind == "calm":
            self._mend(self.active)
        if not world.is_serving:
            self._restart(moment.at - 5)
        self._begin(next(self.dealers[moment.kind]), moment.at)
        names = [f"{each.fault.family}: {each.fault.name}" for each in self.active]
        world.program.note(f"{world.diary.when(moment.at)} {moment.kind} {names} skew {world.skew}")
        world.move_to(max(moment.at, world.now + 1))
        world.redeliver()
        moment.act()
        world.settle()
        if not self.active:
            world.diary.calm.append(world.now)
        for each in self.active:
            each.moments_left -= 1
        self._mend([each for each in self.active if not each.moments_left])
        # Half the time the program is back at once, and else only at the next moment.
        if self.random.random() < 0.5 and not world.is_serving:
            self._restart(world.now + 10)

    def _begin(self, fault: faults.Fault | None, at: int) -> None:
        if fault is None:
            return
        is_new = all(each.fault.family != fault.family for each in self.active)
        if is_new and fault not in self.left_out:
            next(course := fault.course(self.world, Random(self.random.random())))
            self.active.append(_Active(fault, course, at, fault.moments))
        self._begin(fault.partner, at)

    def _restart(self, at: int) -> None:
        self.world.move_to(at)
        self.world.restart()
        self.world.settle()

    def _mend(self, ending: list[_Active]) -> None:
        for each in list(ending):
            self.active.remove(each)
            try:
                next(each.course)
            except StopIteration as end:
                if end.value:
                    struck = Struck(each.fault.family, each.fault.name, each.began, self.world.now)
                    self.world.diary.faults.append(struck)
            # What the program does at once on its recovery belongs to this moment.
            self.world.settle()


def simulate(folder: Path, packages: list[Path], setting: Setting) -> Diary:
    with ExitStack() as stack:
        world = World(stack, folder, packages, instant(0, "07:30"))
        world.set_up()
        Simulation(world, setting).run()
        world.note_the_end()
        return world.diary
