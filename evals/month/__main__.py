"""Run the month, and print the ledger.

python -m evals.month
python -m evals.month --upgrade
python -m evals.month --days 1 --sabotage reject
"""

import argparse
import json
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from evals.month.diary import Diary, Finding
from evals.month.faults import BY_CHANCE
from evals.month.ledger import Ledger
from evals.month.outward import kinds_that_reached
from evals.month.program import copy_package
from evals.month.sabotage import SABOTAGES
from evals.month.simulation import Setting, simulate
from evals.release import FIRST_RELEASE, unpacked

_MONTH_DAYS, _MONTH_FAULTS, _UPGRADE_DAY = 30, 200, 10
_WRONGS_SHOWN = 8


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m evals.month", description=__doc__.split("\n")[0]
    )
    parser.add_argument("--days", type=int, default=_MONTH_DAYS, choices=range(1, 61), metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--upgrade",
        type=int,
        nargs="?",
        const=_UPGRADE_DAY,
        metavar="DAY",
        help="start with the first release, and upgrade on this day (the tenth)",
    )
    parser.add_argument(
        "--sabotage",
        nargs="+",
        default=[],
        choices=[*SABOTAGES, "all"],
        help="break the program, and succeed only if the ledger catches it",
    )
    parser.add_argument("--keep", action="store_true", help="keep the home, the log and the diary")
    options = parser.parse_args()
    if options.upgrade is not None and not 1 <= options.upgrade <= options.days:
        parser.error(f"--upgrade takes a day from 1 to {options.days}")
    return options


def _report(diary: Diary, ledger: Ledger, findings: dict[str, Finding]) -> None:
    print(f"{len(diary.faults)} faults struck")
    for family, count in Counter(each.family for each in diary.faults).most_common():
        names = Counter(each.name for each in diary.faults if each.family == family)
        print(f"  {count:4} {family}: " + ", ".join(f"{name} {n}" for name, n in names.items()))
    print(f"{diary.clicks} clicks, {len(diary.base_edits)} edits in Base")
    came = [(due, shown) for due, shown in ledger.deliveries() if due]
    prompt = sum(shown.at - due.at <= 60 for due, shown in came)
    marked = sum("Possible repeat" in shown.text for _, shown in came)
    print(f"{len(came)} reminders shown, {prompt} within a minute, {marked} as a possible repeat")
    reached = kinds_that_reached(diary)
    print("reached others: " + ", ".join(f"{kind} {count}" for kind, count in reached.items()))
    if upgrade := diary.upgrade:
        print(
            f"upgraded on {diary.when(upgrade.at)}, from schema {upgrade.schema} to "
            f"{ledger.schema}, with {upgrade.rows_in_base} rows in Base"
        )
    for claim, finding in findings.items():
        verdict = f"FAILS {len(finding.wrong)}" if finding.wrong else "holds"
        print(f"{claim:10} {verdict:9} {finding.checked} {finding.what}")
        for line in finding.wrong[:_WRONGS_SHOWN]:
            print(f"    {line}")


def _shortfalls(
    options: argparse.Namespace, broken: list[str], diary: Diary, findings: dict[str, Finding]
) -> list[str]:
    if broken:
        return [
            f"missed: {SABOTAGES[name].how}"
            for name in broken
            if not SABOTAGES[name].is_caught(findings)
        ]
    short = [f"{name} fails" for name, each in findings.items() if each.wrong]
    short += [f"{name} had nothing to check" for name, each in findings.items() if not each.checked]
    if options.days >= _MONTH_DAYS:
        short += [f"fewer than {_MONTH_FAULTS} faults struck"] * (len(diary.faults) < _MONTH_FAULTS)
        short += [
            f"no {kind} reached anyone" for kind, n in kinds_that_reached(diary).items() if not n
        ]
    return short


def main() -> int:
    options, began = _options(), time.monotonic()
    broken = list(SABOTAGES) if "all" in options.sabotage else options.sabotage
    folder = Path(tempfile.mkdtemp(prefix="pea-month-"))
    print(f"{options.days} days, seed {options.seed}, in {folder}", file=sys.stderr)
    packages = [copy_package(folder)]
    for name in dict.fromkeys(broken):
        SABOTAGES[name].apply(packages[0])
    upgrade_day = options.upgrade and options.upgrade - 1
    if options.upgrade:
        release = unpacked(FIRST_RELEASE, folder / "release")
        packages.insert(0, copy_package(release, release / "runtime" / "pea"))
    # A kill at the wrong instant could spoil the scene that a sabotage needs in order to show.
    left_out = BY_CHANCE if broken else ()
    diary = simulate(folder, packages, Setting(options.days, options.seed, upgrade_day, left_out))
    (folder / "diary.json").write_text(json.dumps(asdict(diary), indent=1))
    ledger = Ledger(diary, folder / "home")
    _report(diary, ledger, findings := ledger.findings())
    short = _shortfalls(options, broken, diary, findings)
    if short:
        print(f"The home, the log and the diary are in {folder}", file=sys.stderr)
    passed = "Each sabotage was caught" if broken else "Every claim holds"
    print(f"{'; '.join(short) or passed} ({time.monotonic() - began:.0f} s)")
    if not (short or options.keep):
        shutil.rmtree(folder)
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
