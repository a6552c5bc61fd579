//! The calls that only Linux has.

use std::ffi::{c_int, c_void};
use std::fs::{self, File};
use std::io;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::os::fd::{AsRawFd, BorrowedFd};

use rustix::process::{set_parent_process_death_signal, Pid, Signal};

use super::{Launch, StandardFiles};

const CHILD_STACK_BYTES: usize = 32 << 10;
const PIECE_BYTES: usize = 64 << 10;

struct Handover<'a> {
    launch: &'a Launch,
    stdio: StandardFiles<'a>,
    ruleset: Option<BorrowedFd<'a>>,
    code: Option<&'a ResidentCode>,
    failure: Option<io::Error>,
}

/// Starts the program without copying the spawner's page tables, which is a quarter faster.
/// `code` is shed at the last moment, since whatever runs after that is paged in again.
pub fn vfork(
    launch: &Launch,
    stdio: StandardFiles,
    ruleset: Option<BorrowedFd>,
    code: Option<&ResidentCode>,
) -> io::Result<Pid> {
    extern "C" fn child(handover: *mut c_void) -> c_int {
        // SAFETY: the parent is suspended until this child execs or exits, so the `Handover` it
        // passed is alive and not in use.
        let handover = unsafe { &mut *handover.cast::<Handover>() };
        let prepared = set_parent_process_death_signal(Some(Signal::KILL))
            .map_err(io::Error::from)
            .and_then(|()| handover.ruleset.map_or(Ok(()), restrict_self));
        let shed = || handover.code.map_or((), ResidentCode::shed);
        let exec = || handover.launch.exec(handover.stdio, shed);
        handover.failure = Some(prepared.err().unwrap_or_else(exec));
        127
    }

    let mut stack = MaybeUninit::<[u128; CHILD_STACK_BYTES / 16]>::uninit();
    let mut handover = Handover { launch, stdio, ruleset, code, failure: None };
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child runs on its own aligned stack, which grows down from the end of `stack`,
    // and makes only system calls. The spawner's signal handlers are safe to run in it too: they
    // set a flag or write to a socket.
    let pid = unsafe {
        libc::clone(child, stack.as_mut_ptr().add(1).cast(), flags, (&raw mut handover).cast())
    };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    match handover.failure {
        Some(error) => super::reap(true).and(Err(error)),
        None => Ok(pid),
    }
}

fn restrict_self(ruleset: BorrowedFd) -> io::Result<()> {
    // SAFETY: the call takes a descriptor and flags, and touches no memory.
    match unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// The kernel's Landlock ABI, or 0 if it has none.
pub fn landlock_version() -> u32 {
    const ASK_FOR_VERSION: u32 = 1;
    let nothing = std::ptr::null::<c_void>();
    // SAFETY: with this flag the call reads no attributes.
    let version = unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, nothing, 0usize, ASK_FOR_VERSION)
    };
    version.try_into().unwrap_or(0)
}

pub fn has_seccomp() -> bool {
    let nothing = std::ptr::null::<c_void>();
    // SAFETY: a null filter installs nothing; a kernel that has filters refuses it with EFAULT.
    unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, 0, nothing) };
    io::Error::last_os_error().raw_os_error() == Some(libc::EFAULT)
}

/// The spawner's read-only mappings of files: its own code and its libraries'.
///
/// A `vfork` child's reported peak memory is never below its parent's. Dropping the pages that the
/// spawner has finished with keeps that floor at the size of a trivial program.
pub struct ResidentCode {
    ranges: Vec<Range<usize>>,
    /// Opened beforehand, since a confined child could not.
    peak_reset: Option<File>,
}

impl ResidentCode {
    pub fn find() -> Self {
        let maps = fs::read_to_string("/proc/self/smaps").unwrap_or_default();
        let (mut ranges, mut mapping) = (Vec::<Range<usize>>::new(), None);
        for line in maps.lines() {
            let mut fields = line.split_whitespace();
            match (fields.next(), fields.next()) {
                // With no anonymous page, all that it holds can be read from its file again.
                (Some("Anonymous:"), Some("0")) => ranges.extend(mapping.take()),
                (Some(range), Some(permissions)) if !range.ends_with(':') => {
                    let address = |text| usize::from_str_radix(text, 16).ok();
                    mapping = range
                        .split_once('-')
                        .and_then(|(start, end)| Some(address(start)?..address(end)?))
                        .filter(|_| permissions.starts_with("r-") && line.contains('/'));
                }
                _ => {}
            }
        }
        Self { ranges, peak_reset: File::create("/proc/self/clear_refs").ok() }
    }

    /// One fault can map a whole 2 MB folio, but never past the end of a mapping. Giving every
    /// other piece a flag of no consequence makes each piece a mapping of its own.
    pub fn in_pieces(self) -> Self {
        for range in &self.ranges {
            for start in range.clone().step_by(2 * PIECE_BYTES) {
                let length = PIECE_BYTES.min(range.end - start);
                // SAFETY: this advice only leaves the range out of core dumps.
                unsafe { libc::madvise(start as *mut c_void, length, libc::MADV_DONTDUMP) };
            }
        }
        self
    }

    /// Drops the pages, and resets the spawner's peak. Makes only system calls.
    fn shed(&self) {
        for range in &self.ranges {
            // SAFETY: the range is a whole read-only mapping of a file, which the spawner never
            // unmaps and has not changed, so each page comes back the same when next touched.
            unsafe { libc::madvise(range.start as *mut c_void, range.len(), libc::MADV_DONTNEED) };
        }
        if let Some(file) = &self.peak_reset {
            let _ = rustix::io::write(file, b"5");
        }
    }
}
