//! The Linux backend: `vfork`, a subreaper that inherits every orphan, and `/proc`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use rustix::fs::{fcntl_add_seals, memfd_create, MemfdFlags, SealFlags};
use rustix::process::{
    getpid, getppid, kill_process, kill_process_group, set_child_subreaper, Pid, Signal,
};

use super::platform::{Platform, Sample};
use super::sandbox::{self, Sandbox};
use super::series::Series;
use super::sys::linux::ResidentCode;
use super::sys::{self, StandardFiles};
use super::Caps;
use crate::model::Protection;

/// The list of a process's children; kernels can be built without it.
const OWN_CHILDREN: &str = "/proc/thread-self/children";
/// Listing every thread's children is the costly part of a sample, so it is done this rarely.
const SAMPLES_PER_SEARCH: u32 = 4;
/// Under a lower limit, the spawner's own size could decide a verdict.
const TIGHT_MEMORY: u64 = 32 << 20;

pub fn is_usable() -> bool {
    Path::new(OWN_CHILDREN).exists()
}

pub fn protections() -> Vec<Protection> {
    let mut protections = vec![
        Protection::new("time and memory", true, "whole process tree, polled every 5 ms"),
        Protection::new("thread cap", true, "polled with the process cap"),
        Protection::new("clean-up", true, "every descendant is adopted and killed"),
    ];
    protections.extend(sandbox::protections());
    protections
}

/// Unlike a file on disk, a confined program can open this again as `/dev/stdin` or `/dev/stdout`.
pub fn memory_file() -> io::Result<File> {
    Ok(memfd_create("harness", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?.into())
}

pub fn seal(file: &File) {
    // Each run has its own copy, so an unsealed one can harm only that run.
    let _ = fcntl_add_seals(file, SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK);
}

pub struct Linux {
    sandbox: Option<Sandbox>,
    tree: Vec<Pid>,
    samples: u32,
    /// Only where peak memory is reported.
    code: Option<ResidentCode>,
    /// The last sample's resident total, which must be seen twice when several processes make it.
    last_resident: u64,
}

impl Linux {
    pub fn new(confined: bool, scratch: &Path) -> io::Result<Self> {
        set_child_subreaper(Some(getpid()))?;
        let sandbox = confined.then(|| Sandbox::enter(scratch)).transpose()?;
        Ok(Self {
            sandbox,
            tree: Vec::new(),
            samples: 0,
            code: confined.then(|| ResidentCode::find().in_pieces()),
            last_resident: 0,
        })
    }
}

impl Platform for Linux {
    fn start(&mut self, series: &Series, stdio: StandardFiles) -> io::Result<Pid> {
        let Series { command, launch, .. } = series;
        let confinement = command.confinement.as_ref();
        let is_new = |sandbox: &Sandbox| confinement.is_some_and(|own| !sandbox.has_ruleset(own));
        // Runs too short to be sampled page in only a few megabytes, and are the ones where time
        // matters.
        let has_grown = self.samples > 0 || self.sandbox.as_ref().is_some_and(is_new);
        let ruleset = match (&mut self.sandbox, confinement) {
            (Some(sandbox), Some(confinement)) => sandbox.ruleset(confinement)?,
            _ => None,
        };
        let code = self.code.as_ref().filter(|_| has_grown || command.caps.memory < TIGHT_MEMORY);
        (self.samples, self.last_resident) = (0, 0);
        sys::linux::vfork(launch, stdio, ruleset, code)
    }

    fn sample(&mut self, root: Pid, caps: &Caps) -> Sample {
        if self.samples.is_multiple_of(SAMPLES_PER_SEARCH) {
            self.tree = descendants();
        }
        self.samples += 1;
        let mut sample = Sample::default();
        let mut largest = 0;
        // Parents come first, so a child reaped in between is missed once, never counted twice.
        for &pid in &self.tree {
            let Some(mut stat) = Stat::read(&format!("/proc/{pid}/stat")) else { continue };
            if stat.resident == 0 && stat.threads > 1 {
                // Its first thread has exited, and only the others still show the memory.
                stat.resident = thread_stats(pid).map(|own| own.resident).max().unwrap_or(0);
            }
            sample.cpu += sys::cpu_clock(pid).unwrap_or_default() + stat.reaped_children_cpu;
            sample.resident += stat.resident;
            largest = largest.max(stat.resident);
            sample.address_space = sample.address_space.max(stat.address_space);
            sample.stopped |= stat.stopped;
            sample.processes += 1;
            sample.threads += stat.threads;
            sample.busy = sample.busy
                || stat.busy
                || (stat.threads > 1 && thread_stats(pid).any(|own| own.busy));
        }
        if !caps.counts_mapped_files {
            sample.mapped_files = mapped_files(root).unwrap_or(0);
        }
        if let Some(harness) = sample.stopped.then(getppid).flatten() {
            let stat = Stat::read(&format!("/proc/{harness}/stat"));
            sample.harness_stopped = stat.is_some_and(|stat| stat.stopped);
        }
        if sample.processes > 1 {
            if sample.resident > caps.memory {
                sample.resident = self.tree.iter().map(|&pid| proportional_share(pid)).sum();
            }
            // A child between vfork and exec shows all of its parent's memory as its own.
            let earlier = std::mem::replace(&mut self.last_resident, sample.resident);
            sample.resident = sample.resident.min(earlier).max(largest);
        }
        sample
    }

    fn kill_tree(&mut self, root: Pid) {
        if sys::has_children() {
            let _ = kill_process_group(root, Signal::KILL);
            for pid in descendants() {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
    }
}

/// Every process below the spawner, parents first.
fn descendants() -> Vec<Pid> {
    let mut tree = listed_pids(Path::new(OWN_CHILDREN));
    let mut next = 0;
    while let Some(&pid) = tree.get(next) {
        next += 1;
        for thread in threads(pid) {
            tree.extend(listed_pids(&thread.path().join("children")));
        }
    }
    tree
}

fn threads(pid: Pid) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten()
}

fn listed_pids(file: &Path) -> Vec<Pid> {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

fn thread_stats(pid: Pid) -> impl Iterator<Item = Stat> {
    threads(pid).filter_map(|thread| Stat::read(&thread.path().join("stat")))
}

/// Resident bytes, with each page divided among the processes that share it.
fn proportional_share(pid: Pid) -> u64 {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).unwrap_or_default();
    let share = rollup
        .lines()
        .find_map(|line| line.strip_prefix("Pss:")?.split_whitespace().next()?.parse::<u64>().ok());
    match share {
        Some(kib) => kib << 10,
        None => Stat::read(&format!("/proc/{pid}/stat")).map_or(0, |stat| stat.resident),
    }
}

/// Resident bytes that are pages of files.
fn mapped_files(pid: Pid) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
    let pages: u64 = sizes.split(' ').nth(2)?.parse().ok()?;
    Some(pages * rustix::param::page_size() as u64)
}

struct Stat {
    busy: bool,
    stopped: bool,
    address_space: u64,
    reaped_children_cpu: Duration,
    threads: usize,
    resident: u64,
}

impl Stat {
    fn read(path: &impl AsRef<Path>) -> Option<Self> {
        let mut buffer = [0; 1024];
        let length = File::open(path).ok()?.read(&mut buffer).ok()?;
        // The program's name comes in brackets, and may itself hold any byte.
        let after_name = memchr::memrchr(b')', &buffer[..length])? + 1;
        let text = std::str::from_utf8(&buffer[after_name..length]).ok()?;
        let fields: Vec<&str> = text.split_ascii_whitespace().collect();
        // Numbered as in proc_pid_stat(5), where the state is the third.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = field(16)? + field(17)?;
        Some(Self {
            busy: matches!(*fields.first()?, "R" | "D"),
            stopped: matches!(*fields.first()?, "T" | "t"),
            address_space: field(23)?,
            reaped_children_cpu: Duration::from_millis(
                ticks * 1000 / rustix::param::clock_ticks_per_second(),
            ),
            threads: field(20)? as usize,
            resident: field(24)? * rustix::param::page_size() as u64,
        })
    }
}
