"""Draws the morning of a real `pea demo` as the READMEs' pictures. `make docs` runs it."""

import os
import subprocess
import sys
from html import escape
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.cells import cell_len

DOCS = Path(__file__).parent.parent / "docs"
# Lines start with their time of day, and the picture ends before this one.
UNTIL = "09:00"
CELL_WIDTH, LINE_HEIGHT, MARGIN = 7.9, 19, 16
BACKGROUND, COMMAND, OWNER, ANSWER = "#161b22", "#7ee787", "#ffd580", "#d0d7de"


def demo_lines(language: str) -> list[str]:
    with TemporaryDirectory() as home:
        Path(home, "settings.yaml").write_text(f"language: {language}\ntimezone: Asia/Shanghai\n")
        printed = subprocess.check_output(
            [sys.executable, "-m", "pea", "demo"],
            env=os.environ | {"PEA_HOME": home},
            encoding="utf-8",
        )
    heading, *day = printed.splitlines()
    return ["$ pea demo", heading, *takewhile(lambda line: line[:5] < UNTIL, day)]


def colour_of(line: str) -> str:
    if line.startswith("$"):
        return COMMAND
    return OWNER if " › " in line and " pea › " not in line else ANSWER


def picture(lines: list[str]) -> str:
    width = round(max(map(cell_len, lines)) * CELL_WIDTH) + 2 * MARGIN
    height = len(lines) * LINE_HEIGHT + 2 * MARGIN
    texts = (
        f'<text x="{MARGIN}" y="{MARGIN + number * LINE_HEIGHT - 5}" fill="{colour_of(line)}" '
        f'xml:space="preserve">{escape(line)}</text>\n'
        for number, line in enumerate(lines, 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="13">\n'
        f'<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>\n'
        f"{''.join(texts)}</svg>\n"
    )


if __name__ == "__main__":
    for language, name in (("en", "demo.svg"), ("zh", "demo.zh.svg")):
        (DOCS / name).write_text(picture(demo_lines(language)), encoding="utf-8")
