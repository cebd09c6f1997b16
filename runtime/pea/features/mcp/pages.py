"""The skills, as the server's instructions and resources."""

from pathlib import Path

from pea.core.files import PACK
from pea.features.chat.skills import SkillPack

SCHEME = "pea://"
# First, since a host may keep only the beginning of the instructions.
_OPENING = """\
Use these tools, and no shell, for the owner's records. `pea task add` in a skill is the tool \
`task_add`, and its flags are the fields. `help` opens a skill or page by name, or gives the \
fields of a command that has no tool of its own; `other` runs such a command. Give each change a \
`reason`; `dry_run` changes nothing."""


def instructions() -> str:
    return f"{_OPENING}\n\n{SkillPack().orchestrator()}"


def pages() -> dict[str, Path]:
    """By path in the pack."""
    found = [PACK / "SKILL.md", *sorted((PACK / "skills").rglob("*.md"))]
    return {path.relative_to(PACK).as_posix(): path for path in found}


def page_named(name: str) -> Path | None:
    """By its path, the end of that, or the name that a skill calls it by."""
    name = name.removeprefix(SCHEME)
    endings = (f"/{name}", f"/{name}.md", f"/{name}/SKILL.md", f"/pea-{name}/SKILL.md")
    return next((path for at, path in pages().items() if f"/{at}".endswith(endings)), None)
