import re
from zoneinfo import ZoneInfo

from pea.core.config import read_yaml
from pea.core.messages import message
from pea.render.text import Renderer, entry, sentence_files
from tests.stored_names import PACKAGE


def sentences(level, key):
    if isinstance(level.get("zh", level.get("en")), str):
        yield key, level
    for name, below in level.items():
        if isinstance(below, dict):
            yield from sentences(below, f"{key}.{name}")


def test_every_sentence_is_a_valid_template_in_both_languages():
    environment = Renderer("en", ZoneInfo("UTC")).environment
    for path in sentence_files().values():
        for key, sentence in sentences(read_yaml(path), path.stem):
            # Any other text would be part of a sentence that YAML cut at a comma.
            texts = {name for name, value in sentence.items() if not isinstance(value, dict)}
            texts.discard("keeps_controls")
            assert texts == {"zh", "en"}, key
            environment.parse(sentence["zh"] + sentence["en"])


def test_every_key_in_the_code_has_its_sentence_and_every_error_its_remedy():
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for maker, key in re.findall(r'\b(message|PeaError)\(\s*"([\w.]+)"', source):
            assert "en" in entry(f"{key}.hint" if maker == "PeaError" else key), key


def test_the_owners_text_is_never_a_template():
    said = message("common.verbatim", text="{{ 1 + 1 }}")
    assert Renderer("en", ZoneInfo("UTC")).text(said) == "{{ 1 + 1 }}"


def test_no_two_sentence_files_have_one_name():
    assert len(list(PACKAGE.rglob("sentences/*.yaml"))) == len(sentence_files())
