import pytest

from evals.month.program import copy_package
from evals.month.sabotage import SABOTAGES


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return copy_package(tmp_path_factory.mktemp("month"))


@pytest.mark.parametrize("sabotage", SABOTAGES.values(), ids=SABOTAGES)
def test_each_sabotage_still_fits_the_source(package, sabotage):
    sabotage.apply(package)
    source = (package / sabotage.file).read_text(encoding="utf-8")
    assert sabotage.new in source
    compile(source, sabotage.file, "exec")
