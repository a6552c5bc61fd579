//! The one interface between the spawner and the operating system, and the choice of backend.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

#[cfg(target_os = "linux")]
use super::linux;
use super::series::Series;
use super::sys::{self, StandardFiles};
use super::{portable, Caps};
use crate::model::Protection;

pub trait Platform {
    /// Starts the program as the leader of a new process group.
    fn start(&mut self, series: &Series, stdio: StandardFiles) -> io::Result<Pid>;

    /// Measures the processes of the tree that the spawner has not reaped. Memory that they share
    /// need only be told apart once the total passes the cap.
    fn sample(&mut self, root: Pid, caps: &Caps) -> Sample;

    /// Sends SIGKILL to every process of the tree that can be found.
    fn kill_tree(&mut self, root: Pid);
}

#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub cpu: Duration,
    pub resident: u64,
    /// The part of the first process's `resident` that is pages of files, unless those count.
    pub mapped_files: u64,
    pub processes: usize,
    pub threads: usize,
    /// Some thread is running, or waiting for a core or a disk.
    pub busy: bool,
    /// Some process has been stopped by a signal.
    pub stopped: bool,
    /// So has the harness. Found out only if `stopped`.
    pub harness_stopped: bool,
    /// The most that one process holds, where the backend can tell.
    pub address_space: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    #[cfg(target_os = "linux")]
    Linux,
    Portable,
}

impl Backend {
    /// The best one that works on this machine.
    pub fn detect() -> Self {
        #[cfg(target_os = "linux")]
        if linux::is_usable() {
            return Self::Linux;
        }
        Self::Portable
    }

    pub fn named(name: &str) -> Option<Self> {
        match name {
            #[cfg(target_os = "linux")]
            "linux" => Some(Self::Linux),
            "portable" => Some(Self::Portable),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_os = "linux")]
            Self::Linux => "linux",
            Self::Portable => "portable",
        }
    }

    pub fn protections(self) -> Vec<Protection> {
        let mut protections = match self {
            #[cfg(target_os = "linux")]
            Self::Linux => linux::protections(),
            Self::Portable => portable::protections(),
        };
        protections.push(match sys::largest_stack() {
            u64::MAX => Protection::new("large stack", true, "as large as the memory limit"),
            bytes => {
                let detail = format!("the system allows only {} MB", bytes >> 20);
                Protection::new("large stack", false, &detail)
            }
        });
        protections
    }

    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub(super) fn platform(self, confined: bool, scratch: &Path) -> io::Result<Box<dyn Platform>> {
        Ok(match self {
            #[cfg(target_os = "linux")]
            Self::Linux => Box::new(linux::Linux::new(confined, scratch)?),
            Self::Portable => {
                // What a forked child pages in before it execs counts towards its peak.
                #[cfg(target_os = "linux")]
                if confined {
                    sys::linux::ResidentCode::find().in_pieces();
                }
                Box::new(portable::Portable::default())
            }
        })
    }

    pub fn own_executable(self) -> io::Result<PathBuf> {
        match self {
            // Still this version when the file is replaced during a run.
            #[cfg(target_os = "linux")]
            Self::Linux => Ok("/proc/self/exe".into()),
            Self::Portable => std::env::current_exe(),
        }
    }

    pub(super) fn anonymous_file(self) -> io::Result<File> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Linux => linux::memory_file(),
            Self::Portable => tempfile::tempfile(),
        }
    }

    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub(super) fn seal(self, file: &File) {
        match self {
            #[cfg(target_os = "linux")]
            Self::Linux => linux::seal(file),
            Self::Portable => {}
        }
    }
}
