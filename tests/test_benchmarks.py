"""The benchmarks are too slow to run here, but each must be able to start in the way that the manual says."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
BENCHMARKS = {path.stem for path in ROOT.glob("benchmarks/*.py")}
AS_MODULES = set(re.findall(r"python -m benchmarks\.(\w+)", MANUAL))


@pytest.mark.parametrize("name", sorted(BENCHMARKS))
def test_a_benchmark_can_find_its_imports_when_it_is_run_as_the_manual_says(name):
    """A module has the top of the clone on its path, and a script has only its own folder."""
    source = (ROOT / "benchmarks" / f"{name}.py").read_text(encoding="utf-8")
    imported = set(re.findall(r"(?m)^(?:from|import) (\w+)", source))
    out_of_reach = BENCHMARKS if name in AS_MODULES else {"benchmarks", "scripts", "tests"}
    assert not imported & out_of_reach
