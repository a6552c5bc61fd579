//! The calls that only Linux has.

use std::ffi::{c_int, c_void};
use std::fs;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, BorrowedFd};

use rustix::process::{set_parent_process_death_signal, Pid, Signal};

use super::Launch;

const CHILD_STACK_BYTES: usize = 64 << 10;

struct Handover<'a> {
    launch: &'a Launch<'a>,
    ruleset: Option<BorrowedFd<'a>>,
    failure: Option<io::Error>,
}

/// Starts the program without copying the spawner's page tables, which is a quarter faster.
pub fn vfork(launch: &Launch, ruleset: Option<BorrowedFd>) -> io::Result<Pid> {
    extern "C" fn child(handover: *mut c_void) -> c_int {
        // SAFETY: the parent is suspended until this child execs or exits, so the `Handover` it
        // passed is alive and not in use.
        let handover = unsafe { &mut *handover.cast::<Handover>() };
        let prepared = set_parent_process_death_signal(Some(Signal::KILL))
            .map_err(io::Error::from)
            .and_then(|()| handover.ruleset.map_or(Ok(()), restrict_self));
        handover.failure = Some(prepared.err().unwrap_or_else(|| handover.launch.exec()));
        127
    }

    let mut stack = MaybeUninit::<[u128; CHILD_STACK_BYTES / 16]>::uninit();
    let mut handover = Handover { launch, ruleset, failure: None };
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

/// Drops the code that start-up paged in, and resets the spawner's peak memory. A `vfork` child's
/// reported peak is never below its parent's, so this keeps the harness out of the figure.
pub fn shed_resident_code() {
    let maps = fs::read_to_string("/proc/self/smaps").unwrap_or_default();
    let mut mapping = None;
    for line in maps.lines() {
        let mut fields = line.split_whitespace();
        match (fields.next(), fields.next()) {
            // With no anonymous page, all that the mapping holds can be read from its file again.
            (Some("Anonymous:"), Some("0")) => {
                if let Some((start, end)) = mapping.take() {
                    // SAFETY: the range is a whole read-only mapping of a file and has no private
                    // changes, so each page comes back with the same bytes when next touched.
                    unsafe {
                        libc::madvise(start as *mut c_void, end - start, libc::MADV_DONTNEED)
                    };
                }
            }
            (Some(range), Some(permissions)) if !range.ends_with(':') => {
                let address = |text| usize::from_str_radix(text, 16).ok();
                mapping = range
                    .split_once('-')
                    .and_then(|(start, end)| address(start).zip(address(end)))
                    .filter(|_| permissions.starts_with("r-") && line.contains('/'));
            }
            _ => {}
        }
    }
    drop(maps);
    let _ = fs::write("/proc/self/clear_refs", "5");
}
