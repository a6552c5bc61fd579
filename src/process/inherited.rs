//! What the harness inherits from the shell that started it: limits, signals and a umask.

use std::io;
use std::sync::{Arc, LazyLock};

use rustix::fs::Mode;
use rustix::process::{geteuid, getrlimit, setrlimit, umask, Resource, Rlimit};

use super::{sys, Caps};
use crate::model::units::{show_bytes, MB};

/// Each job holds several descriptors, and macOS starts a process with room for only 256.
const OPEN_FILES: u64 = 8192;
/// With fewer, even reading a source or following a program can fail.
const FEWEST_OPEN_FILES: u64 = 64;
/// For the harness's own threads. Each program is given a stack of its own size.
const OWN_STACK: u64 = 8 * MB;
/// Every system has a limit on processes. One above this is in nobody's way.
const AMPLE_PROCESSES: u64 = 8192;
/// Where this is the system's own ceiling, nobody can lift it.
const MACOS_STACK: u64 = 63 * MB;

/// Undoes all that can be undone, for the harness and so for all that it starts.
pub fn shake_off() {
    for (resource, wanted) in [
        (Resource::As, u64::MAX),
        (Resource::Data, u64::MAX),
        (Resource::Fsize, u64::MAX),
        (Resource::Cpu, u64::MAX),
        (Resource::Nproc, u64::MAX),
        (Resource::Nofile, OPEN_FILES),
        (Resource::Stack, OWN_STACK),
    ] {
        let Rlimit { current, maximum } = getrlimit(resource);
        if current.is_some_and(|current| current < wanted) {
            let current = Some(wanted.min(maximum.unwrap_or(u64::MAX))).filter(|&n| n < u64::MAX);
            let _ = setrlimit(resource, Rlimit { current, maximum });
        }
    }
    sys::unblock_signals();
    // Caught, so that a write past `ulimit -f` is an error that can be reported.
    let _ = signal_hook::flag::register(libc::SIGXFSZ, Arc::default());
    // The owner must be able to use what is made; what others may do stays the user's choice.
    umask(umask(Mode::empty()) - Mode::RWXU);
}

/// A hard limit, which the harness leaves as it is.
#[derive(Clone, Copy, Debug)]
pub struct Ceiling {
    pub resource: Resource,
    pub value: u64,
}

static CEILINGS: LazyLock<Vec<Ceiling>> = LazyLock::new(|| {
    let ample = [
        (Resource::Fsize, u64::MAX),
        (Resource::Cpu, u64::MAX),
        (Resource::As, u64::MAX),
        (Resource::Data, u64::MAX),
        (Resource::Stack, if cfg!(target_os = "macos") { MACOS_STACK } else { u64::MAX }),
        (Resource::Nproc, if geteuid().is_root() { 0 } else { AMPLE_PROCESSES }),
        (Resource::Nofile, OPEN_FILES),
    ];
    let low = ample.into_iter().filter_map(|(resource, ample)| {
        let value = getrlimit(resource).maximum.filter(|&value| value < ample)?;
        Some(Ceiling { resource, value })
    });
    low.collect()
});

/// The hard limits that a program could run into. There is usually none.
pub fn ceilings() -> &'static [Ceiling] {
    &CEILINGS
}

impl Ceiling {
    pub fn bounds_memory(self) -> bool {
        matches!(self.resource, Resource::As | Resource::Data)
    }

    /// Whether it refuses a file that `caps` allow.
    pub fn cuts_files(self, caps: &Caps) -> bool {
        self.resource == Resource::Fsize && self.value <= caps.output.max(caps.scratch)
    }

    /// A phrase that names the limit and the way to it.
    pub fn describe(self) -> String {
        let bytes = show_bytes(self.value);
        let (flag, amount) = match self.resource {
            Resource::As => ('v', format!("{bytes} of address space")),
            Resource::Data => ('d', format!("{bytes} of data")),
            Resource::Fsize => ('f', format!("{bytes} a file")),
            Resource::Stack => ('s', format!("{bytes} of stack")),
            Resource::Cpu => ('t', format!("{} s of CPU time", self.value)),
            Resource::Nproc => ('u', format!("{} processes and threads", self.value)),
            _ => ('n', format!("{} open files", self.value)),
        };
        format!("the harness was started under a hard limit of {amount} (`ulimit -{flag}`)")
    }
}

/// Refuses where no verdict could be trusted. `memory` is what a solution is allowed.
pub fn leave_room_for(memory: Option<u64>) -> io::Result<()> {
    for ceiling in ceilings() {
        let needed = match memory {
            _ if ceiling.resource == Resource::Nofile && ceiling.value < FEWEST_OPEN_FILES => {
                format!("it needs {FEWEST_OPEN_FILES}")
            }
            Some(memory) if ceiling.bounds_memory() && ceiling.value < memory => {
                format!("the solution may use {}", show_bytes(memory))
            }
            _ => continue,
        };
        return Err(io::Error::other(format!("{}, and {needed}", ceiling.describe())));
    }
    Ok(())
}

/// Adds to an error of the harness's own the hard limit that explains it, if one does.
pub fn explain(error: io::Error) -> io::Error {
    let explains = |ceiling: &&Ceiling| match error.raw_os_error() {
        Some(libc::EFBIG) => ceiling.resource == Resource::Fsize,
        Some(libc::EMFILE) => ceiling.resource == Resource::Nofile,
        Some(libc::EAGAIN) => ceiling.resource == Resource::Nproc,
        Some(libc::ENOMEM) => ceiling.bounds_memory(),
        _ => false,
    };
    match ceilings().iter().find(explains) {
        Some(ceiling) => io::Error::new(error.kind(), format!("{error}: {}", ceiling.describe())),
        None => error,
    }
}
