"""`pea --help`: one screen, with the commands that a person uses first."""

import textwrap

from pea.engine import catalogue

_WIDTH = 80
_EVERY_DAY = {
    "setup": "Set up your hours, Feishu, calendar, model and mail, step by step",
    "chat": "Talk to it here, as you would in Feishu",
    "say TEXT": 'Say one thing: pea say "send Li the quote by Friday, 2 hours"',
    "today": "Show today's meetings, work and deadlines",
    "week": "Show the next seven days",
    "now": "Ask what to do right now",
    "task list": "List what is open, yours and other people's",
    "find WORDS": "Search your notes, tasks, meetings and people",
    "undo": "Reverse your last change",
    "doctor": "Find out what is wrong, and how to mend it",
}
# By first word. A command that is in no group is listed under the last.
_GROUPS = {
    "Work": "task goal delegate plan settle why dnd notices inbox",
    "Time": "agenda event block meeting free trip protect clear calendar when",
    "People": "people note minutes memory mail approve reject",
    "Reviews": "brief review report heartbeat quota run stop resume",
    "Your data": "config rules import export backup restore base",
    "Running": "serve service tick nightly install uninstall mcp",
    "More": "demo completion",
}
_CLOSING = "pea COMMAND --help explains one, and pea help all lists all. --json gives JSON."


def overview() -> str:
    lines = ["Usage: pea COMMAND    Your personal executive assistant.", ""]
    lines += [f"  {name:<12}{text}" for name, text in _EVERY_DAY.items()]
    listed = {word for words in _GROUPS.values() for word in words.split()}
    listed |= {name.split()[0] for name in _EVERY_DAY}
    rest = sorted({name.split()[0] for name in catalogue.operations()} - listed)
    lines.append("")
    for title, words in (_GROUPS | {"More": " ".join([_GROUPS["More"], *rest])}).items():
        lines += textwrap.wrap(
            words, _WIDTH, initial_indent=f"  {title + ':':<12}", subsequent_indent=" " * 14
        )
    return "\n".join([*lines, "", _CLOSING])
