"""Mutation testing: break one thing at a time, and see whether a test notices. It needs POSIX.

    .venv/bin/python -m uv sync --frozen --inexact --group mutation
    .venv/bin/python scripts/mutate.py src/whitecell/games/sf3d/rules -k sf3d

The mutants are mutmut's, and include those of decorated functions, which it would skip. Its own runner starts pytest
anew for each; here each is a fork of one warm session, and runs only the tests that reach its lines, fastest first.
Verdicts are kept in a file, and a second run tries only the mutants that are new or that survived.
"""

import argparse
import ast
import gc
import json
import os
import random
import re
import resource
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import _lru_cache_wrapper
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import coverage
import libcst
import pytest
from _pytest.runner import runtestprotocol
from mutmut.configuration import config
from mutmut.mutation.file_mutation import Mutation, create_mutations

TESTS = ["tests/engine", "tests/games", *(f"tests/suite/test_{name}.py" for name in ("questions", "samples"))]


class Mutant(NamedTuple):
    key: str  # the same after the code around it has moved
    path: Path
    function: str
    lines: range
    source: Callable[[], str]
    wording: bool


def mutants_of(path: Path) -> Iterator[Mutant]:
    text = path.read_text(encoding="utf-8")
    starts = [0, 0, *(found.end() for found in re.finditer("\n", text))]
    module, mutations, *_ = create_mutations(str(path), re.sub(r"(?m)^( *)@", r"\1#", text))
    seen: Counter[str] = Counter()
    for each in mutations:
        if not isinstance(each.contained_by_top_level_function, libcst.FunctionDef):
            continue
        span, function = each.source_span, each.contained_by_top_level_function.name.value
        start, end = starts[span.start_line] + span.start_column, starts[span.end_line] + span.end_column
        old, new = (module.code_for_node(node) for node in (each.original_node, each.mutated_node))
        key = " ".join(f"{path} {function}: {old} => {new}".split())
        seen[key] += 1

        def source(each: Mutation = each, start: int = start, end: int = end, new: str = new) -> str:
            if isinstance(each.original_node, libcst.SimpleString):  # which may be one of several side by side
                return text[:start] + new + text[end:]
            if isinstance(each.original_node, libcst.BaseExpression):
                return f"{text[:start]}({new}){text[end:]}"
            return module.deep_replace(each.original_node, each.mutated_node).code

        lines = range(span.start_line, span.end_line + 1)
        yield Mutant(f"{key} #{seen[key]}", path, function, lines, source, _is_wording(each))


def _is_wording(mutation: Mutation) -> bool:
    """Whether it only changes or drops a string of prose, such as a message."""
    node = mutation.original_node
    if isinstance(node, libcst.Call):
        kept = [argument.value for argument in mutation.mutated_node.args]
        node = next((argument.value for argument in node.args if argument.value not in kept), node)
    return isinstance(node, libcst.BaseString) and " " in libcst.Module([]).code_for_node(node)


def _codes(code: CodeType) -> Iterator[CodeType]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield each
            yield from _codes(each)


def plant(mutant: Mutant, functions: list[FunctionType]) -> None:
    """Put the mutant's code into the live function, so that whatever has imported it gets it too."""
    tree = ast.parse(mutant.source())
    codes = {code.co_qualname: code for code in _codes(compile(tree, str(mutant.path.resolve()), "exec"))}
    node = max(
        (each for each in ast.walk(tree) if getattr(each, "name", "") == mutant.function and hasattr(each, "args")),
        key=lambda each: (each.lineno <= mutant.lines.start, each.lineno),
    )
    function = max(
        functions, key=lambda each: (each.__code__.co_firstlineno <= node.lineno, each.__code__.co_firstlineno)
    )
    function.__code__ = codes[function.__code__.co_qualname]

    def value(default: ast.expr) -> Any:
        return eval(ast.unparse(default), function.__globals__)

    function.__defaults__ = tuple(map(value, node.args.defaults))
    named = zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
    function.__kwdefaults__ = {name.arg: value(default) for name, default in named if default}


class Trial:
    """A pytest plugin that takes the place of its loop over the tests."""

    def __init__(self, mutants: list[Mutant], seconds: float, record: Callable[[Mutant, str], None]) -> None:
        self.mutants, self.seconds, self.record = mutants, seconds, record
        self.files = {str(mutant.path.resolve()) for mutant in mutants}
        self.cost: dict[int, float] = {}
        self.functions: dict[tuple[str, str], list[FunctionType]] = defaultdict(list)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = session.items
        for index in range(len(self.tests)):
            start = time.process_time()
            if not self.passes(index):
                pytest.exit(f"{self.tests[index].nodeid} fails with no mutant")
            self.cost[index] = time.process_time() - start
        self.survey()
        reach = self.reach()
        gc.freeze()
        kills: dict[tuple[Path, str], Counter[int]] = defaultdict(Counter)
        for mutant in self.mutants:
            lines, killers = reach[str(mutant.path.resolve())], kills[mutant.path, mutant.function]
            tests = {test for line in mutant.lines for test in lines.get(line, ())}
            # A default value, or a bare constant on a line of its own, is on no line that is run.
            tests = tests or set(
                next((lines[n] for n in range(mutant.lines.stop, mutant.lines.stop + 4) if n in lines), ())
            )
            killer = self.killer(mutant, sorted(tests, key=lambda test: self.cost[test] / (1 + 50 * killers[test])))
            if killer is not None:
                killers[killer] += 1
            self.record(mutant, "" if killer is None else self.tests[killer].nodeid)
        return True

    def passes(self, index: int) -> bool:
        return not any(report.failed for report in runtestprotocol(self.tests[index], log=False))

    def survey(self) -> None:
        live = gc.get_objects()
        for each in live:
            if type(each) is FunctionType and each.__code__.co_filename in self.files:
                code = each.__code__
                if "<" not in code.co_qualname and "mutmut" not in code.co_name:
                    self.functions[code.co_filename, code.co_name].append(each)
        caches = [each for each in live if type(each) is _lru_cache_wrapper]
        self.caches = [each for each in caches if re.search(r"^whitecell\.(engine|games.*rules)", each.__module__)]

    def forget(self) -> None:
        for cache in self.caches:
            cache.cache_clear()

    def reach(self) -> dict[str, dict[int, list[int]]]:
        """The tests that run each line of each file."""
        measure = coverage.Coverage(data_file=None, include=list(self.files), config_file=False)
        with measure.collect():
            for index in range(len(self.tests)):
                measure.switch_context(str(index))
                self.forget()
                self.passes(index)
        self.forget()
        lines = {file: measure.get_data().contexts_by_lineno(file) for file in self.files}
        return {file: {n: [int(t) for t in tests if t] for n, tests in found.items()} for file, found in lines.items()}

    def killer(self, mutant: Mutant, tests: list[int]) -> int | None:
        """The first test that fails, crashes or runs away under this mutant."""
        with tempfile.TemporaryFile() as running:
            if not (child := os.fork()):
                status = 0  # a mutant that cannot be planted is not counted as killed
                try:
                    plant(mutant, self.functions[str(mutant.path.resolve()), mutant.function])
                    status = 1
                    status = self.run(tests, running.fileno())
                except Exception as error:
                    print(mutant.key, repr(error), flush=True)
                finally:
                    os._exit(status)
            return int(os.pread(running.fileno(), 9, 0)) if os.waitpid(child, 0)[1] else None

    def run(self, tests: list[int], running: int) -> int:
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        pytest.Function.repr_failure = lambda *_: ""  # a traceback takes longer to write than most tests do to run
        for index in tests:
            if time.process_time() > self.seconds:
                break
            os.pwrite(running, b"%9d" % index, 0)
            signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self.cost[index])
            if not self.passes(index):
                return 1
        return 0


def score(mutants: list[Mutant], verdicts: dict[str, str]) -> None:
    print("| Code | Mutants | Killed | Leaving out wording | Killed |\n|---|---|---|---|---|")
    for folder in [*sorted({mutant.path.parent for mutant in mutants}), None]:
        every = [each for each in mutants if folder in (None, each.path.parent)]
        cells = [
            f"{len(some):,} | {sum(bool(verdicts.get(each.key)) for each in some) / len(some):.1%}"
            for some in (every, [each for each in every if not each.wording])
        ]
        print(f"| {folder or 'All'} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("code", nargs="+", type=Path, help="files or folders to mutate")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    parser.add_argument("-k", default="", help="pytest's choice of tests by name")
    parser.add_argument("--seconds", type=float, default=0.5, help="of tests, after which a mutant has survived")
    parser.add_argument(
        "--sample", type=float, default=1, help="the share of the mutants to try, picked by a fixed seed"
    )
    parser.add_argument("--verdicts", type=Path, default=Path(".mutants.jsonl"))
    parser.add_argument("--list", action="store_true", help="run nothing, and list the survivors")
    given = parser.parse_args()
    config().disable_mutation_types = ["string.lower", "string.upper"]  # each string is mutated once, not three times
    paths = [path for each in given.code for path in (sorted(each.rglob("*.py")) if each.is_dir() else [each])]
    mutants = [each for path in paths for each in mutants_of(path) if random.Random(each.key).random() < given.sample]
    with given.verdicts.open("a+", encoding="utf-8", buffering=1) as kept:
        kept.seek(0)
        verdicts = dict(map(json.loads, kept))

        def record(mutant: Mutant, killer: str) -> None:
            verdicts[mutant.key] = killer
            print(json.dumps([mutant.key, killer]), file=kept)

        alive = [each for each in mutants if not verdicts.get(each.key)]
        if given.list:
            print(*(f"{each.lines.start} {each.key}" for each in alive if not each.wording), sep="\n")
        elif pytest.main([*given.tests, "-q", "-k", given.k], [Trial(alive, given.seconds, record)]):
            sys.exit(1)
    score(mutants, verdicts)


if __name__ == "__main__":
    main()
