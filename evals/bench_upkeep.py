"""What an ordinary fortnight costs its owner, with the first release and with this tree.

    python -m evals.bench_upkeep [--release COMMIT] [--transcripts FOLDER]

Both live the script of `upkeep_life.py`. It fails if this tree loses a deadline or a reminder.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from evals.release import FIRST_RELEASE, ROOT, unpacked

GOAL = 0.5
_FIGURES = {
    "messages": "messages, receipts apart",
    "unrequested": "the same, less reminders",
    "lines": "lines read, receipts included",
    "phone_lines": "the same, as wrapped on a phone",
    "answers": "answers given",
}


def _lived(tree: Path, home: Path) -> dict:
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PEA_")}
    own = {"PYTHONPATH": str(tree / "runtime"), "PEA_HOME": str(home), "HOME": str(home.parent)}
    life = [sys.executable, str(ROOT / "evals/upkeep_life.py")]
    lived = json.loads(
        subprocess.run(life, env=ours | own, stdout=subprocess.PIPE, check=True).stdout
    )
    assert Path(lived["package"]).is_relative_to(tree), lived["package"]
    return lived


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default=FIRST_RELEASE)
    parser.add_argument("--transcripts", type=Path, help="keep what each version said here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        old = _lived(unpacked(options.release, folder / "release"), folder / "old")
        new = _lived(ROOT.resolve(), folder / "new")
    if options.transcripts:
        options.transcripts.mkdir(parents=True, exist_ok=True)
        for label, lived in (("release", old), ("now", new)):
            (options.transcripts / f"{label}.txt").write_text(lived["transcript"], encoding="utf-8")
    print(f"{'':34}release    now  share")
    for key, label in _FIGURES.items():
        share = new[key] / old[key]
        verdict = "" if share <= GOAL else "  misses the goal of half"
        print(f"{label:34}{old[key]:7}{new[key]:7}{share:7.0%}{verdict}")
    label = f"lost, of {new['promised']} dates and reminders"
    print(f"{label:34}{len(old['lost']):7}{len(new['lost']):7}")
    if new["lost"]:
        sys.exit(f"Lost: {', '.join(new['lost'])}")


if __name__ == "__main__":
    main()
