import ast
import subprocess
import sys

import pytest

from evals.month.program import copy_package
from evals.month.sabotage import SABOTAGES
from tests.stored_names import PACKAGE


@pytest.mark.parametrize("sabotage", SABOTAGES.values(), ids=SABOTAGES)
def test_each_sabotage_changes_the_code_and_leaves_it_able_to_run(tmp_path, sabotage):
    """That the month then catches each of them is shown by `.ci/month`."""
    package = copy_package(tmp_path)
    path = sabotage.apply(package)
    original = PACKAGE / path.relative_to(package)
    assert ast.dump(ast.parse(path.read_bytes())) != ast.dump(ast.parse(original.read_bytes()))
    undefined = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F821", path]
    subprocess.run(undefined, check=True)
