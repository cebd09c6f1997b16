"""What a trial's `reply` script runs: it ends the turn, and prints the owner's next message."""

import sys
from pathlib import Path

from pea.features.scenarios.scenario import load
from pea.features.scenarios.trials import Trial, code_of


def main(folder: str, scenarios: str) -> None:
    trial = Trial.read(Path(folder))
    (path,) = (at for at in Path(scenarios).glob("*.yaml") if code_of(at.stem) == trial.code)
    text = trial.next_turn(load(path))
    now = Trial.read(trial.folder).now
    opening = f"It is {now:%A %H:%M}, and the owner writes:\n\n"
    print(opening + text.strip() if text else "The owner has nothing more. You are done.")


if __name__ == "__main__":
    main(*sys.argv[1:])
