//! Starts a program under limits, measures it, and ends everything it started.
//!
//! A child inherits its parent's peak memory, and forking a large threaded process is slow. So each
//! worker leaves that to a small *spawner*: this same executable, started again. The spawner
//! outlives a killed harness just long enough to clean up.
//!
//! | Module | Job |
//! |---|---|
//! | `runner`, `cancel` | A worker's handle on its spawners, and the flag that ends its work. |
//! | `attached`, `foreground` | A run on the user's streams, for `exec`; a debugger on the user's terminal. |
//! | `scratch`, `named_files` | The folder that a program starts in, and its input and output there. |
//! | `wire` | The messages between a worker and a spawner. |
//! | `spawner`, `series`, `watch`, `stderr` | In the spawner: takes requests, and follows a program to its end. |
//! | `platform`, `linux`, `portable`, `sandbox` | What differs between systems; file and network isolation. |
//! | `inherited`, `hindrance` | The shell's limits; whether the machine decided how a run ended. |
//! | `sys` | All of the harness's `unsafe`. |

mod attached;
mod cancel;
pub mod foreground;
mod hindrance;
pub mod inherited;
#[cfg(target_os = "linux")]
mod linux;
mod named_files;
mod platform;
mod portable;
mod runner;
#[cfg(target_os = "linux")]
mod sandbox;
mod scratch;
mod series;
pub mod spawner;
mod stderr;
mod sys;
mod watch;
mod wire;

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::units::{show_bytes, show_time, MB};
use crate::model::NamedFiles;
pub use attached::{Attached, Feed, Streams};
pub use cancel::Cancel;
pub use hindrance::room;
pub use platform::Backend;
pub use runner::{Runner, Spawner};
pub use sys::largest_stack;
pub use wire::Reply;

/// The `PATH` of every program but a compiler, the same for every user.
pub const SEARCH_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// An environment entry for a UTF-8 locale that the system is sure to have.
pub const UTF8_LOCALE: &str =
    if cfg!(target_os = "macos") { "LC_ALL=en_US.UTF-8" } else { "LC_ALL=C.UTF-8" };

/// More than a program can print between two polls, even on a busy machine.
const OUTPUT_BETWEEN_CUTS: u64 = 1024 * MB;

/// A program to start. Its standard input and output are passed beside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// The first is the executable's absolute path.
    pub arguments: Vec<OsString>,
    /// `NAME=value` entries. `TMPDIR`, and `HOME` if absent, are set to the scratch folder.
    pub environment: Vec<OsString>,
    /// The scratch folder if absent.
    pub directory: Option<OsString>,
    /// In the scratch folder. A `Runner` puts the input there, and takes the output from there.
    pub files: NamedFiles,
    pub caps: Caps,
    /// Set for solutions, and for a stranger's programs and their compilers.
    pub confinement: Option<Confinement>,
}

impl Command {
    /// Adds to the value of a variable of the environment, if that is set.
    pub fn extend_variable(&mut self, name: &str, more: &str) {
        let start = format!("{name}=");
        for entry in &mut self.environment {
            if entry.as_encoded_bytes().starts_with(start.as_bytes()) {
                entry.push(more);
            }
        }
    }

    fn role(&self) -> Role {
        match &self.confinement {
            None => Role::Trusted,
            Some(confinement) if confinement.is_tool => Role::ContainedTool,
            Some(_) => Role::Solution,
        }
    }
}

/// Each has a spawner of its own: a system-call filter cannot be lifted, and a solution runs beside
/// its interactor.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Solution,
    Trusted,
    ContainedTool,
}

/// What a confined program may read besides the system's folders and its scratch folder.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Confinement {
    pub readable: Vec<OsString>,
    /// Folders that it may use as it does its scratch folder.
    pub writable: Vec<OsString>,
    /// Kept unreadable even when they lie inside a readable folder.
    pub hidden: Vec<OsString>,
    /// Its standard output's file, if that is on disk, so that `/dev/stdout` can be opened.
    pub output: Option<OsString>,
    /// Its scratch folder starts with a link `dev` to `/dev`.
    pub relative_dev: bool,
    /// It is a compiler or a problem's own program, and no solution.
    pub is_tool: bool,
}

/// Limits on a program and all that it starts. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caps {
    pub cpu: Duration,
    /// CPU time plus time spent asleep or blocked. Waiting for a core does not count, nor does the
    /// time for which the job is suspended.
    pub wall: Duration,
    pub memory: u64,
    /// Whether resident pages of files, such as a runtime's code, count where they can be told.
    pub counts_mapped_files: bool,
    pub stack: u64,
    pub output: u64,
    /// Standard output past the cap is dropped, where that is a file, and the program goes on.
    pub cuts_output: bool,
    pub scratch: u64,
    pub processes: usize,
    pub threads: usize,
}

impl Caps {
    /// For a compiler or a problem's own program: roomy, but still an end to a runaway.
    pub fn trusted(cpu: Duration) -> Self {
        Self {
            cpu,
            wall: cpu + Duration::from_secs(2),
            memory: 2048 * MB,
            counts_mapped_files: true,
            stack: 512 * MB,
            output: 1024 * MB,
            cuts_output: false,
            scratch: 4096 * MB,
            processes: 256,
            threads: 4096,
        }
    }

    /// There is no room for sleep beyond the time limit.
    fn counts_sleep(&self) -> bool {
        self.wall <= self.cpu
    }

    /// The size at which the kernel refuses a write.
    fn largest_file(&self) -> u64 {
        self.output.max(self.scratch) + if self.cuts_output { OUTPUT_BETWEEN_CUTS } else { 1 }
    }
}

/// The facts of one run. What they mean is for `check` to say.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Execution {
    pub exit: Exit,
    pub breach: Option<Breach>,
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// The start and the end of standard error.
    pub stderr: Vec<u8>,
    /// What it did in place of writing its output file, as a phrase that can follow its name.
    pub no_output: Option<String>,
}

impl Execution {
    pub fn succeeded(&self) -> bool {
        self.breach.is_none() && self.exit == Exit::Code(0)
    }

    /// How the run ended, as a phrase that can follow the program's name.
    pub fn ending(&self, caps: &Caps) -> String {
        match (self.breach, self.exit) {
            (Some(Breach::Cpu), _) if caps.counts_sleep() => {
                format!("took more than {}, counting any time asleep", show_time(caps.cpu))
            }
            (Some(Breach::Cpu), _) => format!("used more than {} of CPU time", show_time(caps.cpu)),
            (Some(Breach::Wall), _) => {
                format!("was still asleep or blocked after {}", show_time(caps.wall))
            }
            (Some(Breach::Memory), _) => {
                format!("used more than {} of memory", show_bytes(caps.memory))
            }
            (Some(Breach::Output), _) => format!("printed more than {}", show_bytes(caps.output)),
            (Some(Breach::Scratch), _) => {
                format!("wrote more than {} of scratch files", show_bytes(caps.scratch))
            }
            (Some(Breach::Processes), _) => {
                format!("started too many processes (more than {})", caps.processes)
            }
            (Some(Breach::Threads), _) => {
                format!("started too many threads (more than {})", caps.threads)
            }
            (Some(Breach::Stopped), _) => "did not end, and was stopped".to_owned(),
            (None, Exit::Code(code)) => format!("exited with code {code}"),
            (None, Exit::Signal(signal)) => format!("was killed by {}", describe_signal(signal)),
        }
    }
}

fn describe_signal(signal: i32) -> String {
    let meaning = match signal {
        libc::SIGSEGV => " (segmentation fault)",
        libc::SIGABRT => " (aborted)",
        libc::SIGFPE => " (arithmetic error, such as division by zero)",
        libc::SIGBUS => " (bad memory access)",
        libc::SIGILL | libc::SIGTRAP => " (illegal instruction, such as a missing return)",
        _ => "",
    };
    match signal_hook::low_level::signal_name(signal) {
        Some(name) => format!("{name}{meaning}"),
        None => format!("signal {signal}"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Code(i32),
    Signal(i32),
}

/// The cap that a program went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Cpu,
    Wall,
    Memory,
    Output,
    Scratch,
    Processes,
    Threads,
    /// No cap: the harness asked for it to end.
    Stopped,
}
