"""Measures how many mistakes the cases of `harness case generate` catch, with no other case.

The generator sees only a problem's description and its reference. Exits with 1 if it fails, if a
right program is refused, or if fewer than 95% of the wrong ones are caught.
"""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

BLIND = Path(__file__).resolve().parent.parent / "bench/blind"
CAUGHT = ("WA", "PE", "TLE", "MLE", "OLE", "RE")


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Measurement:
    def __init__(self, harness: str, root: Path, seed: str) -> None:
        self.harness, self.root, self.seed = harness, root, seed
        self.seconds: list[float] = []
        self.wrong: list[str] = []
        self.right: list[str] = []

    def call(self, *arguments: str | Path) -> Any:
        command = [self.harness, *arguments, "--root", self.root, "--format", "json"]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        if "error" in result:
            sys.exit(f"{arguments}: {result['error']}")
        return result

    def verdict(self, problem: str, source: Path) -> str:
        # Exactly the interpreter on which each Python program was shown to be right or wrong.
        language = ["--language", "python"] if source.suffix == ".py" else []
        report = self.call("judge", source, "--problem", problem, "--fail-fast", *language)
        return str(report["solutions"][0]["verdict"])

    def problem(self, name: str) -> None:
        shutil.copytree(BLIND / "problems" / name, self.root / "problems" / name)
        [reference] = (BLIND / "solutions" / name).glob("reference.*")
        shutil.copy(reference, self.root / "problems" / name)
        began, cpu = time.monotonic(), children_cpu_seconds()
        cases = self.call("case", "generate", name, "--seed", self.seed)["cases"]
        self.seconds.append(time.monotonic() - began)
        cost = f"{self.seconds[-1]:.0f} s, {children_cpu_seconds() - cpu:.0f} s of CPU"
        print(f"{name}: {len(cases)} cases in {cost}", flush=True)
        for source in sorted((BLIND / "solutions" / name).glob("*.*")):
            self.right.append(self.verdict(name, source))
            if self.right[-1] != "AC":
                print(f"  REFUSED {source.name}: {self.right[-1]}", flush=True)
        for source in sorted((BLIND / "wrong" / name).glob("*.*")):
            self.wrong.append(self.verdict(name, source))
            if self.wrong[-1] not in CAUGHT:
                print(f"  MISSED {source.name}: {self.wrong[-1]}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="some of the folders in bench/blind/problems")
    parser.add_argument("--harness", default="harness")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    names = options.problems or sorted(path.name for path in (BLIND / "problems").iterdir())
    with tempfile.TemporaryDirectory(prefix="harness-blind-") as scratch:
        found = Measurement(options.harness, Path(scratch), options.seed)
        for name in names:
            found.problem(name)
    caught = sum(verdict in CAUGHT for verdict in found.wrong)
    accepted = found.right.count("AC")
    print(f"caught {caught} of {len(found.wrong)}; accepted {accepted} of {len(found.right)}")
    print(f"median {statistics.median(found.seconds):.0f} s, longest {max(found.seconds):.0f} s")
    return int(accepted < len(found.right) or caught < 0.95 * len(found.wrong))


if __name__ == "__main__":
    sys.exit(main())
