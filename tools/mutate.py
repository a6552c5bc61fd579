#!/usr/bin/env python3
"""Measure how many small, mechanical faults in the reference solutions the cases catch.

Each mutant is a Rust reference with one edit. One that passes every case is a survivor. Many
survivors are still right programs, so only those that `harness stress` can fail count as misses.

Exit codes: 0 no miss, 1 a miss, 2 nothing could be measured. Needs Python 3.11.
"""

import argparse
import itertools
import json
import random
import re
import resource
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

# Start, end and new text of a replacement within one line.
Edit = tuple[int, int, str]

OPERATORS = {
    " < ": [" <= "],
    " <= ": [" < "],
    " > ": [" >= "],
    " >= ": [" > "],
    " == ": [" != ", " <= ", " >= "],
    " != ": [" == ", " < ", " > "],
    " && ": [" || "],
    " || ": [" && "],
    "..=": [".."],
    ".min(": [".max("],
    ".max(": [".min("],
    ".pop_front(": [".pop_back("],
    ".push_back(": [".push_front("],
    ".push_front(": [".push_back("],
}
AXES = [
    ("rows", "columns"),
    ("row", "column"),
    ("r", "c"),
    ("height", "width"),
    ("x", "y"),
    ("a", "b"),
    ("down", "right"),
    ("floors", "rows"),
    ("trays", "rows"),
    ("up", "down"),
    ("start", "target"),
]
# A backstop behind the judge's own limit, since a mutant may queue cells for ever.
MOST_MEMORY = 4 << 30


class Outcome(Enum):
    NOT_COMPILED = "not compiled"
    CAUGHT = "caught"
    MISSED = "missed"
    NOT_SHOWN_WRONG = "not shown wrong"


class HarnessError(Exception):
    """The harness gave no verdict on a program."""


@dataclass(frozen=True)
class Mutant:
    line: int
    before: str
    after: str

    def applied_to(self, lines: list[str]) -> str:
        return "\n".join([*lines[: self.line], self.after, *lines[self.line + 1 :], ""])

    def __str__(self) -> str:
        after = self.after.strip() or "(dropped)"
        return f"line {self.line + 1}: {self.before.strip()}  =>  {after}"


def changed_operators(code: str) -> Iterator[Edit]:
    for old, replacements in OPERATORS.items():
        for found in re.finditer(re.escape(old), code):
            for new in replacements:
                yield *found.span(), new


def changed_constants(code: str) -> Iterator[Edit]:
    for found in re.finditer(r"\b\d[\d_]*\b", code):
        for step in (-1, 1):
            yield *found.span(), str(int(found[0]) + step)
    for found in re.finditer(r"\b(true|false)\b", code):
        yield *found.span(), "false" if found[0] == "true" else "true"


def dropped_code(code: str) -> Iterator[Edit]:
    """Drops a statement, or one condition of several."""
    if re.fullmatch(r"\s+(?!let |println!)[\w(*].*;", code):
        yield 0, len(code), ""
    for found in re.finditer(r" (&&|\|\|) [^&|=][^&|]*?(?= &&| \|\|| \{|;)", code):
        yield *found.span(), ""


def swapped_dimensions(code: str) -> Iterator[Edit]:
    for pair in AXES:
        for old, new in itertools.permutations(pair):
            for found in re.finditer(rf"\b{old}\b", code):
                yield *found.span(), new
        first, second = pair
        for found in re.finditer(rf"\b{first}, {second}\b|\b{second}, {first}\b", code):
            yield *found.span(), ", ".join(reversed(found[0].split(", ")))


KINDS: list[Callable[[str], Iterator[Edit]]] = [
    changed_operators,
    changed_constants,
    dropped_code,
    swapped_dimensions,
]


def code_of(line: str) -> str:
    """The line without its comment, and with its strings blanked so that no edit lands in one."""
    blanked = re.sub(r'"[^"]*"', lambda found: '"' * len(found[0]), line)
    return blanked.partition("//")[0].rstrip()


def mutants(lines: list[str], rng: random.Random) -> Iterator[Mutant]:
    """Every mutant in a random order, taking the kinds in turn so that none crowds out the rest."""
    piles = []
    for kind in KINDS:
        pile = [
            Mutant(number, line, line[:start] + new + line[end:])
            for number, line in enumerate(lines)
            for start, end, new in kind(code_of(line))
        ]
        rng.shuffle(pile)
        piles.append(pile)
    for one_of_each in itertools.zip_longest(*piles):
        yield from filter(None, one_of_each)


@dataclass(frozen=True)
class Harness:
    binary: str
    root: Path
    jobs: int
    stress_options: list[str]

    def report(self, command: str, problem: str, source: Path, options: list[str]) -> Any:
        arguments = [self.binary, command, str(source), "--problem", problem, *options]
        arguments += ["--root", str(self.root), "--jobs", str(self.jobs), "--format", "json"]
        done = subprocess.run(arguments, capture_output=True, text=True, check=False)
        if done.returncode not in (0, 1):
            raise HarnessError(f"{command} of {source}: {done.stdout}{done.stderr}".strip())
        return json.loads(done.stdout)

    def verdict(self, problem: str, source: Path) -> str:
        report = self.report("judge", problem, source, ["--fail-fast"])
        return str(report["solutions"][0]["verdict"])

    def outcome(self, problem: str, source: Path) -> Outcome:
        verdict = self.verdict(problem, source)
        if verdict == "CE":
            return Outcome.NOT_COMPILED
        if verdict != "AC":
            return Outcome.CAUGHT
        found = self.report("stress", problem, source, self.stress_options)["found"]
        return Outcome.MISSED if found else Outcome.NOT_SHOWN_WRONG


def attack(harness: Harness, problem: str, count: int, seed: int, folder: Path) -> Counter[Outcome]:
    """Judges `count` mutants that compile, and leaves the survivors in `folder`."""
    settings = tomllib.loads((harness.root / "problems" / problem / "problem.toml").read_text())
    reference = harness.root / "solutions" / problem / settings.get("reference", "")
    if reference.suffix != ".rs":
        raise HarnessError(f"problem {problem} has no Rust reference")
    # Were the reference itself to fail, every mutant would look caught.
    if (verdict := harness.verdict(problem, reference)) != "AC":
        raise HarnessError(f"{reference} gets {verdict} unchanged")

    lines = reference.read_text().splitlines()
    tally: Counter[Outcome] = Counter()
    for number, mutant in enumerate(mutants(lines, random.Random(f"{seed} {problem}"))):
        source = folder / f"{problem}-mutant-{number}.rs"
        source.write_text(mutant.applied_to(lines))
        outcome = harness.outcome(problem, source)
        if outcome in (Outcome.MISSED, Outcome.NOT_SHOWN_WRONG):
            print(f"  {outcome.value}: {source.name}, {mutant}", flush=True)
        else:
            source.unlink()
        if outcome is not Outcome.NOT_COMPILED:
            tally[outcome] += 1
        if tally.total() == count:
            break
    return tally


def summary(tally: Counter[Outcome]) -> str:
    caught = tally[Outcome.CAUGHT]
    wrong = caught + tally[Outcome.MISSED]
    rate = f" ({caught / wrong:.1%})" if wrong else ""
    return (
        f"caught {caught} of {wrong} wrong mutants{rate}; "
        f"{tally[Outcome.NOT_SHOWN_WRONG]} more not shown wrong"
    )


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("problems", nargs="*", metavar="ID", help="default: every problem")
    add("--harness", default="harness", help="the binary (default: harness)")
    add("--root", type=Path, default=Path(__file__).resolve().parent.parent, help="the workspace")
    add("--seed", type=int, default=1, help="picks the mutants and stress inputs (default: 1)")
    add("--count", type=positive, default=10, help="mutants a problem (default: 10)")
    add("--trials", type=positive, default=1000, help="stress trials a survivor (default: 1000)")
    add("--time", type=positive, default=3, help="seconds of stress a survivor (default: 3)")
    add("--jobs", type=positive, default=1, help="programs to run at once (default: 1)")
    add("--keep", type=Path, metavar="DIR", help="keep the survivors' sources in this folder")
    return parser.parse_args()


def cap_memory() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or soft > MOST_MEMORY:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, hard))


def main() -> int:
    args = parse_arguments()
    stress = ["--seed", str(args.seed), "--trials", str(args.trials), "--time", str(args.time)]
    harness = Harness(args.harness, args.root, args.jobs, stress)
    every = [path.parent.name for path in args.root.glob("problems/*/problem.toml")]
    total: Counter[Outcome] = Counter()
    cap_memory()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = args.keep or Path(scratch)
            folder.mkdir(parents=True, exist_ok=True)
            for problem in args.problems or sorted(every, key=lambda name: (len(name), name)):
                tally = attack(harness, problem, args.count, args.seed, folder)
                print(f"{problem}: {summary(tally)}", flush=True)
                total += tally
        if not total:
            raise HarnessError(f"nothing to mutate in {args.root}")
    except (HarnessError, OSError, ValueError) as error:
        print(f"mutate: {error}", file=sys.stderr)
        return 2
    print(f"total: {summary(total)}")
    return 1 if total[Outcome.MISSED] else 0


if __name__ == "__main__":
    sys.exit(main())
