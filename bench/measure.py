"""Times commands in turn, and lays out the files that they work on."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass
class Task:
    """Commands that are timed as one, and the exit code that each must give."""

    folder: Path
    commands: Sequence[Sequence[str | Path]]
    codes: Sequence[int] = (0,)
    environment: Mapping[str, str] = field(default_factory=dict)
    stdin: Path = Path(os.devnull)
    stdout: Path = Path(os.devnull)
    before: Callable[[], object] = lambda: None
    most_rounds: int = 1000

    def seconds(self) -> float:
        self.before()
        # Or the benchmark's problems would enter the user's own progress.
        data = {"XDG_DATA_HOME": str(self.folder / ".data")}
        environment = {**os.environ, **data, **self.environment}
        started = time.perf_counter()
        with self.stdin.open("rb") as stdin, self.stdout.open("wb") as stdout:
            for command, code in zip(self.commands, self.codes, strict=True):
                ended = subprocess.run(
                    command,
                    cwd=self.folder,
                    env=environment,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=subprocess.PIPE,
                    check=False,
                )
                if ended.returncode != code:
                    said = ended.stderr.decode(errors="replace")[-2000:]
                    raise SystemExit(f"{command} exited with {ended.returncode}\n{said}")
        return time.perf_counter() - started


def medians(tasks: Mapping[str, Task], rounds: int) -> dict[str, float]:
    """Runs the tasks in turn, so that a change in the machine's speed touches them all alike."""
    times: dict[str, list[float]] = {name: [] for name in tasks}
    for task in tasks.values():
        if task.most_rounds > 1:
            task.seconds()
    for done in range(rounds):
        for name, task in tasks.items():
            if done < task.most_rounds:
                times[name].append(task.seconds())
    return {name: statistics.median(own) for name, own in times.items()}


def peak_megabytes(task: Task) -> float:
    """The largest resident set of the task's one command or any of its children, by GNU time."""
    report = task.folder / "peak.txt"
    command: list[str | Path] = ["time", "-q", "-f", "%M", "-o", report, *task.commands[0]]
    Task(task.folder, [command], task.codes, task.environment).seconds()
    return int(report.read_text()) / 1024


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def compile_c(source: str, program: Path, *flags: str) -> Path:
    program.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["gcc", "-O2", "-static", *flags, HERE / source, "-o", program], check=True)
    return program


def c_source(macro: str, value: int) -> str:
    """One of the programs, as a source that needs no flags."""
    return f"#define {macro} {value}\n" + (HERE / "programs.c").read_text()
