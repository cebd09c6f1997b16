"""The skill files, as the configured model reads them."""

from dataclasses import dataclass
from pathlib import Path

from pea.core.files import PACK

SKILLS = ("planning", "communications", "review", "memory")


def _body(path: Path) -> str:
    return path.read_text(encoding="utf-8").split("---\n", 2)[-1].strip()


@dataclass(frozen=True)
class SkillPack:
    root: Path = PACK

    def orchestrator(self) -> str:
        return _body(self.root / "SKILL.md")

    def skill(self, name: str) -> str:
        return _body(self.root / "skills" / f"pea-{name}" / "SKILL.md")

    def references(self, name: str) -> dict[str, Path]:
        folder = self.root / "skills" / f"pea-{name}" / "references"
        return {path.stem: path for path in sorted(folder.glob("*.md"))}
