"""Reads the harness's JUnit reports with an independent parser, `junitparser` from PyPI.

Usage: check_junit.py PATH_TO_HARNESS
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from junitparser import JUnitXml, TestCase, TestSuite

AWKWARD = "<a>&\"'\x01"
RIGHT = "#!/bin/sh\nread a b; echo $((a + b))\n"
FILES = {
    "harness.toml": '[languages.absent]\nextensions = ["absent"]\n'
    'run = ["no-such-interpreter", "{source}"]\n',
    "problems/sum/problem.toml": '[solutions.known]\nexpect = "WA"\n',
    "cases/sum/small.in": "1 2\n",
    "cases/sum/small.out": "3\n",
    f"cases/sum/{AWKWARD}.in": "20 22\n",
    f"cases/sum/{AWKWARD}.out": "42\n",
    "solutions/sum/right": RIGHT,
    "solutions/sum/known": "#!/bin/sh\necho 0\n",
    "solutions/sum/noisy": "#!/bin/sh\n"
    r"printf '\000\001\033[2J\377\357\277\276]]></failure>&'" + "\n",
    "solutions/sum/typo.c": "int main() { return x; }\n",
    "solutions/sum/skipped.absent": "\n",
    "problems/broken/problem.toml": 'checker = { source = "check", protocol = "testlib" }\n',
    "problems/broken/check": "#!/bin/sh\nexit 3\n",
    "cases/broken/small.in": "1 2\n",
    "cases/broken/small.out": "3\n",
    "solutions/broken/right": RIGHT,
}

# The suite, the test, and how it ended.
Row = tuple[str, str, str]
SHOWN = "<a>&\"'\\x01"
PASSES: list[Row] = [
    ("solutions/sum/right", "small", "Passed"),
    ("solutions/sum/right", SHOWN, "Passed"),
    ("solutions/sum/known", "declared WA", "Passed"),
    ("solutions/sum/skipped.absent", "build", "Skipped"),
]
FAILURES: list[Row] = [
    ("solutions/sum/noisy", "small", "Failure"),
    ("solutions/sum/noisy", SHOWN, "Failure"),
    ("solutions/sum/typo.c", "build", "Failure"),
]
RUNS: list[tuple[list[str], int, list[Row]]] = [
    (["sum/right", "sum/known", "sum/skipped.absent"], 0, PASSES),
    (["sum"], 1, PASSES + FAILURES),
    (
        ["sum/known", "sum/skipped.absent", "--strict"],
        1,
        [PASSES[2], ("solutions/sum/skipped.absent", "build", "Failure")],
    ),
    (["sum/skipped.absent"], 2, [PASSES[3], ("harness", "run", "Error")]),
    (["no-such-problem"], 2, [("harness", "run", "Error")]),
    (["broken"], 3, [("solutions/broken/right", "small", "Error")]),
]


def require(what: str, got: object, expected: object) -> None:
    if got != expected:
        sys.exit(f"{what}: expected {expected!r}, got {got!r}")


def ending(test: TestCase) -> str:
    return type(test.result[0]).__name__ if test.result else "Passed"


def read(path: Path) -> list[Row]:
    """The report's tests, once the totals that it states have been held against them."""
    report = JUnitXml.fromfile(str(path))
    parts: list[tuple[JUnitXml | TestSuite, list[TestCase]]] = [
        (report, [test for suite in report for test in suite]),
        *((suite, list(suite)) for suite in report),
    ]
    for part, tests in parts:
        counts = Counter(map(ending, tests))
        require(
            f"totals of {part.name}",
            (part.tests, part.failures, part.errors, part.skipped),
            (len(tests), counts["Failure"], counts["Error"], counts["Skipped"]),
        )
    return sorted((suite.name, test.name, ending(test)) for suite in report for test in suite)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    harness = Path(sys.argv[1]).resolve()
    # These runs fail on purpose, and must not annotate the job that runs this check.
    environment = {**os.environ, "GITHUB_ACTIONS": "false"}
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        environment["XDG_DATA_HOME"] = str(root / ".data")
        for name, text in FILES.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
            (root / name).chmod(0o755 if text.startswith("#!") else 0o644)
        for arguments, code, rows in RUNS:
            command = [str(harness), "run", *arguments, "--junit", "report.xml"]
            ran = subprocess.run(
                command, cwd=root, env=environment, capture_output=True, check=False
            )
            require(f"exit code of {arguments} ({ran.stderr!r})", ran.returncode, code)
            require(f"tests of {arguments}", read(root / "report.xml"), sorted(rows))
    print(f"junitparser read {len(RUNS)} reports, each as expected")


if __name__ == "__main__":
    main()
