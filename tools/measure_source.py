"""Judges a testcase.ac checkout's own solutions through `harness source add`, as a user would.

Problems are drawn at random from those that have a correct solution and are not built in. Each
one's first `correct*` file is judged twice, and its `rejected*` files once. A result is kept for
each problem, so a measurement that was stopped goes on where it was.
"""

import argparse
import json
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
CAUGHT = {"WA", "PE", "TLE", "MLE", "OLE", "RE"}
HARMLESS = {"repeated", "over-budget"}


@dataclass
class Harness:
    executable: str
    # Holds the cache, the source, the copies that are judged and the results.
    home: Path

    def run(self, *arguments: str) -> Json:
        folders = {f"XDG_{kind}_HOME": str(self.home / kind.lower()) for kind in ("CACHE", "DATA")}
        ran = subprocess.run(
            [self.executable, *arguments, "--format", "json"],
            cwd=self.home,
            env=os.environ | folders,
            stdout=subprocess.PIPE,
            check=False,
        )
        report: Json = json.loads(ran.stdout)
        if report.get("interrupted"):
            sys.exit(130)
        return report

    def judge(self, problem: str, source: Path) -> Json:
        copy = self.home / "judged" / f"{problem}{source.suffix}"
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
        # Only BOJ's numbers are read from a file's name.
        named = [] if problem.isdigit() else ["--problem", problem]
        wall, cpu = time.monotonic(), children_cpu()
        report = self.run("judge", str(copy), *named)
        result = {"file": source.name, "wall": time.monotonic() - wall, "cpu": children_cpu() - cpu}
        if not report.get("solutions"):
            return result | {"verdict": "refused", "cause": report.get("error")}
        solution = report["solutions"][0]
        failed = [own for own in solution["cases"] if own["name"] == solution.get("deciding_case")]
        cause = (
            f"{failed[0]['name']}: {failed[0]['message']}" if failed else solution.get("message")
        )
        return result | {
            "verdict": solution["verdict"],
            "cause": cause,
            "basis": solution.get("basis"),
        }


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def problems_with(pattern: str, checkout: Path) -> dict[str, Path]:
    sites = checkout / "testcase"
    folders = {file.parent for file in sites.rglob(pattern)}
    return {"-".join(own.relative_to(sites).parts).removeprefix("boj-"): own for own in folders}


def measure(harness: Harness, problem: str, folder: Path) -> Json:
    kept = harness.home / "results" / f"{problem}.json"
    if not kept.exists():
        correct = min(folder.glob("correct*"))
        measured = {
            "first": harness.judge(problem, correct),
            "second": harness.judge(problem, correct),
            "rejected": [harness.judge(problem, own) for own in sorted(folder.glob("rejected*"))],
        }
        kept.with_suffix(".draft").write_text(json.dumps(measured))
        kept.with_suffix(".draft").rename(kept)
    result: Json = json.loads(kept.read_text())
    return result


def troubles(basis: Json) -> list[Json]:
    return [group for group in basis["left_out"] if group["kind"] not in HARMLESS]


def describe(problem: str, result: Json) -> None:
    for judged in [result["first"], *result["rejected"]]:
        cause = (judged["cause"] or "").partition("\n")[0]
        print(f"{problem} {judged['file']}: {judged['verdict']} in {judged['cpu']:.1f} s {cause}")
    for group in troubles(result["first"].get("basis") or {"left_out": []}):
        print(f"    left out {len(group['cases'])}: {group['reason'].splitlines()[0]}")
    sys.stdout.flush()


def summarise(results: list[Json]) -> None:
    bases = [own["first"]["basis"] for own in results if own["first"]["verdict"] == "AC"]
    print(f"accepted {len(bases)} of {len(results)}")
    print(f"  on samples alone: {sum(basis['only_samples'] for basis in bases)}")
    print(f"  with a case left out for a flaw: {sum(bool(troubles(basis)) for basis in bases)}")
    cut = [any(own["kind"] == "over-budget" for own in basis["left_out"]) for basis in bases]
    print(f"  with seeds beyond the budget: {sum(cut)}")
    counts = [basis["samples"] + basis["stored"] + basis["generated"] for basis in bases]
    print(f"  median cases: {statistics.median(counts or [0])}")
    same = sum(
        all(own["first"].get(key) == own["second"].get(key) for key in ("verdict", "basis"))
        for own in results
    )
    print(f"the second verdict and its basis were the same for {same}")
    for turn in ("first", "second"):
        cpu, wall = (
            statistics.median(own[turn][key] for own in results) for key in ("cpu", "wall")
        )
        print(f"median {turn} verdict: {cpu:.2f} s of CPU, {wall:.2f} s of wall time")
    rejected = [judged["verdict"] for own in results for judged in own["rejected"]]
    print(f"caught {sum(verdict in CAUGHT for verdict in rejected)} of {len(rejected)} rejected")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("home", type=Path, help="a folder for the cache, the source and results")
    parser.add_argument("--repository", type=Path, help="the source, if not the checkout itself")
    parser.add_argument("--harness", default="harness")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--skip", type=int, default=0, help="passes over an earlier draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rejected", action="store_true", help="only those with a rejected*")
    options = parser.parse_args()
    checkout = options.checkout.resolve()
    executable = os.path.abspath(shutil.which(options.harness) or options.harness)
    harness = Harness(executable, options.home.resolve())
    (harness.home / "results").mkdir(parents=True, exist_ok=True)
    listed = harness.home / "built-in.json"
    if not listed.exists():
        built_in = [problem["id"] for problem in harness.run("list")["problems"]]
        repository = (options.repository or checkout).resolve()
        added = harness.run("source", "add", "testcase.ac", str(repository))
        if not added["ok"]:
            sys.exit(added["error"])
        listed.write_text(json.dumps(built_in))
    folders = problems_with("correct*", checkout)
    ids = folders.keys() - set(json.loads(listed.read_text()))
    if options.rejected:
        ids &= problems_with("rejected*", checkout).keys()
    # A shuffle, so that a smaller count is the start of a larger one.
    order = sorted(ids)
    random.Random(options.seed).shuffle(order)
    print(f"drawing from {len(order)} problems")
    results = []
    for problem in order[options.skip :][: options.count]:
        results.append(measure(harness, problem, folders[problem]))
        describe(problem, results[-1])
    summarise(results)


if __name__ == "__main__":
    main()
