"""`pea demo`."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pea.core.config import read_yaml
from pea.core.messages import Message, joined, message
from pea.features.scenarios.stage import Stage
from pea.render.text import renderer_for
from pea.store.desk import Desk
from pea.store.operations import Answer, Procedure

_SAMPLE_DAY = Path(__file__).with_name("sample_day.yaml")


class Demo(Procedure):
    """Play one sample day through the real code, in a throwaway home. Your records are untouched.

    Example: pea demo
    """

    def run(self, desk: Desk) -> Answer:
        script, language = read_yaml(_SAMPLE_DAY), desk.settings.language
        settings = {"language": language, "timezone": desk.settings.timezone}
        lines: list[dict[str, str]] = []

        def note(stage: Stage, speaker: str, shown: list[Message]) -> None:
            at = f"{stage.now:%H:%M}"
            texts = map(renderer_for(language, desk.zone, stage.now.date()).text, shown)
            lines.extend({"at": at, "speaker": speaker, "text": text} for text in texts)

        with TemporaryDirectory() as folder:
            midnight = datetime.fromisoformat(script["day"])
            stage = Stage.set_up(Path(folder, "home"), midnight, settings)
            for moment in script["moments"]:
                note(stage, "pea", stage.play([{"at": f"{script['day']}T{moment['at']}"}]))
                if said := moment.get(language):
                    note(stage, "owner", [message("common.verbatim", text=said)])
                    note(stage, "pea", stage.play([{"say": {"text": said}}]))
        told = [message("evals.demo_line", **line) for line in lines]
        return Answer({"lines": lines}, joined([message("evals.demo_start"), *told]))
