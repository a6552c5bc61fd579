//! The portable backend, for macOS and older kernels: `fork`, process groups and `ps`.

use std::collections::HashSet;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{getppid, kill_process, kill_process_group, Pid, Signal};

use super::platform::{Platform, Sample};
use super::series::Series;
use super::sys::{self, StandardFiles};
use super::Caps;
use crate::model::Protection;

/// `ps` is a process of its own, so it runs far more rarely than the spawner ticks.
const SHORTEST_PAUSE: Duration = Duration::from_millis(30);
const LONGEST_PAUSE: Duration = Duration::from_millis(200);
/// How long a killed process is waited for. One that is stuck in the kernel may never end.
const LONGEST_DYING: Duration = Duration::from_secs(2);

pub fn protections() -> Vec<Protection> {
    let polling = match which::which("ps") {
        Ok(_) => (true, "whole process tree, polled with ps every 30 to 200 ms"),
        Err(_) => (false, "no ps: memory is judged only after exit, and processes not counted"),
    };
    vec![
        Protection::new("time and memory", polling.0, polling.1),
        Protection::new("thread cap", false, "threads are not counted"),
        Protection::new("clean-up", false, "a child that calls setsid between polls can escape"),
        Protection::new("file isolation", false, "a solution can read and write all that you can"),
        Protection::new("signal isolation", false, "a solution can signal your other processes"),
        Protection::new("network isolation", false, "a solution can use the network"),
        Protection::new(
            "untrusted problems",
            false,
            "their programs and compilers have limits, but can do all that you can",
        ),
    ]
}

#[derive(Default)]
pub struct Portable {
    next_listing: Option<Instant>,
    /// The tree at the last listing; remembered so that an orphan is still known for ours.
    tree: HashSet<Pid>,
    last: Sample,
    harness_stopped: bool,
}

impl Platform for Portable {
    fn start(&mut self, series: &Series, stdio: StandardFiles) -> io::Result<Pid> {
        let root = sys::fork(&series.launch, stdio)?;
        self.next_listing = Some(Instant::now() + SHORTEST_PAUSE);
        self.tree = HashSet::from([root]);
        self.last = Sample { busy: true, ..Sample::default() };
        Ok(root)
    }

    fn sample(&mut self, root: Pid, _: &Caps) -> Sample {
        if self.next_listing.is_some_and(|due| Instant::now() >= due) {
            let began = Instant::now();
            self.last = self.measure(root);
            let pause = (began.elapsed() * 4).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
            self.next_listing = Some(Instant::now() + pause);
        }
        Sample { cpu: self.last.cpu.max(sys::cpu_clock(root).unwrap_or_default()), ..self.last }
    }

    fn kill_tree(&mut self, root: Pid) {
        if self.tree.len() > 1 || sys::has_children() {
            // Only the root can be waited for, and on a busy machine the others die slowly.
            let deadline = Instant::now() + LONGEST_DYING;
            while self.kill_listed(root) && Instant::now() < deadline {}
            self.tree.clear();
        }
        let _ = kill_process_group(root, Signal::KILL);
    }
}

impl Portable {
    /// Returns whether any but the root was still alive.
    fn kill_listed(&mut self, root: Pid) -> bool {
        let rows = self.list_tree(root);
        for row in &rows {
            let _ = kill_process(row.pid, Signal::KILL);
        }
        rows.iter().any(|row| row.pid != root && !row.ended)
    }

    fn measure(&mut self, root: Pid) -> Sample {
        let rows = self.list_tree(root);
        let row_cpu = |row: &Row| sys::cpu_clock(row.pid).unwrap_or(row.cpu);
        let cpu: Duration = rows.iter().map(row_cpu).sum();
        let cpu = cpu.max(sys::cpu_clock(root).unwrap_or_default());
        // Some systems give only the first thread's state, so progress counts as well.
        let progressed = cpu > self.last.cpu + Duration::from_millis(1);
        Sample {
            cpu,
            resident: rows.iter().map(|row| row.resident).sum(),
            processes: rows.len(),
            threads: 0,
            busy: progressed || rows.iter().any(|row| row.busy),
            stopped: rows.iter().any(|row| row.stopped),
            harness_stopped: self.harness_stopped,
            address_space: 0,
            mapped_files: 0,
        }
    }

    fn list_tree(&mut self, root: Pid) -> Vec<Row> {
        let mut others = list_processes();
        let harness = getppid();
        self.harness_stopped = others.iter().any(|row| Some(row.pid) == harness && row.stopped);
        let mut tree = Vec::new();
        loop {
            let found = others.extract_if(.., |row| {
                row.group == Some(root)
                    || self.tree.contains(&row.pid)
                    || row.parent.is_some_and(|parent| self.tree.contains(&parent))
            });
            let before = tree.len();
            tree.extend(found);
            if tree.len() == before {
                break;
            }
            self.tree.extend(tree[before..].iter().map(|row| row.pid));
        }
        // Ids of processes that have ended may be given to strangers.
        self.tree = tree.iter().map(|row| row.pid).collect();
        tree
    }
}

struct Row {
    pid: Pid,
    parent: Option<Pid>,
    group: Option<Pid>,
    resident: u64,
    cpu: Duration,
    busy: bool,
    stopped: bool,
    ended: bool,
}

fn list_processes() -> Vec<Row> {
    let columns = ["pid=", "ppid=", "pgid=", "rss=", "time=", "state="];
    let listing = Command::new("ps")
        .arg("-A")
        .args(columns.iter().flat_map(|column| ["-o", column]))
        .env("LC_ALL", "C")
        .stdin(Stdio::null())
        .output();
    let listing = listing.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&listing).lines().filter_map(parse_row).collect()
}

fn parse_row(line: &str) -> Option<Row> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [pid, parent, group, kib, time, state] = fields[..] else { return None };
    let id = |text: &str| Pid::from_raw(text.parse::<u32>().ok()?.try_into().ok()?);
    // `00:01:02` on Linux, `1:02.50` on macOS.
    let mut parts = time.split(':').map(|part| part.parse::<f64>().ok());
    let seconds = parts.try_fold(0.0, |total, part| Some(total * 60.0 + part?));
    Some(Row {
        pid: id(pid)?,
        parent: id(parent),
        group: id(group),
        resident: kib.parse::<u64>().ok()? << 10,
        cpu: Duration::try_from_secs_f64(seconds.unwrap_or_default()).ok()?,
        busy: state.starts_with(['R', 'D', 'U']),
        stopped: state.starts_with(['T', 't']),
        ended: state.starts_with(['Z', 'X']),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_rows_of_both_kinds_of_ps() {
        let linux = parse_row("  412   1   412  2048 00:01:02 S").unwrap();
        assert_eq!((linux.cpu.as_millis(), linux.resident, linux.busy), (62_000, 2 << 20, false));
        let macos = parse_row("98765 412 412 100 1:02.50 R+").unwrap();
        assert_eq!(
            (macos.cpu.as_millis(), macos.parent, macos.busy),
            (62_500, Some(linux.pid), true)
        );
    }
}
