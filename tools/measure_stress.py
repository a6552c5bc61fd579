"""Measures how many wrong solutions `harness stress` finds unaided, and how small it gets them.

With no files it takes every solution that is declared `WA`, and exits with 1 if one is missed.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tomllib
from pathlib import Path


def declared_wrong_answers(root: Path) -> list[Path]:
    paths = []
    for settings in sorted(root.glob("problems/*/problem.toml")):
        for name, entry in tomllib.loads(settings.read_text()).get("solutions", {}).items():
            if entry.get("expect") in ("WA", ["WA"]):
                paths.append(root / "solutions" / settings.parent.name / name)
    return paths


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="each in a folder named for its id")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    parser.add_argument("--harness", default="harness")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    paths = options.files or declared_wrong_answers(options.root)
    sizes, trials = [], []
    for path in paths:
        command = [options.harness, "stress", path, "--problem", path.parent.name]
        # The default number of trials, without the default cap on time, so that it repeats.
        command += ["--trials", "2000", "--seed", options.seed]
        command += ["--root", options.root, "--format", "json"]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        if result.get("found"):
            sizes.append(len(result["input"].encode()))
            trials.append(result["trials"])
            outcome = f"{result['verdict']} at trial {trials[-1]}, {sizes[-1]} bytes"
        else:
            outcome = f"MISSED {result.get('message') or result.get('error') or ''}"
        print(f"{path.parent.name}/{path.name}: {outcome}", flush=True)
    print(f"found {len(sizes)} of {len(paths)}")
    if sizes:
        print(f"median trial {statistics.median(trials)}, median {statistics.median(sizes)} bytes")
    return int(len(sizes) < len(paths))


if __name__ == "__main__":
    sys.exit(main())
