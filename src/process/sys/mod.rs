//! The system calls that have no safe wrapper. All of the crate's `unsafe` is in this module.

#![allow(unsafe_code)]

mod launch;
#[cfg(target_os = "linux")]
pub mod linux;

use std::io;
use std::mem::MaybeUninit;
use std::sync::LazyLock;
use std::time::Duration;

use rustix::event::{poll, PollFd, Timespec};
use rustix::io::Errno;
use rustix::process::{getrlimit, waitid, Pid, Resource, WaitId, WaitIdOptions};

use super::Exit;
pub use launch::{fork, Launch, StandardFiles};

/// A process that has ended, with what it and the children it waited for used.
pub struct Reaped {
    pub pid: Pid,
    pub exit: Exit,
    pub cpu: Duration,
    pub peak_memory: u64,
}

/// Reaps any one child: `None` if all are still running, an error if there are none.
pub fn reap(block: bool) -> io::Result<Option<Reaped>> {
    let mut status = 0;
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    let options = if block { 0 } else { libc::WNOHANG };
    let pid = loop {
        // SAFETY: both pointers are to live values of the types that wait4 fills in.
        match unsafe { libc::wait4(-1, &mut status, options, usage.as_mut_ptr()) } {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            -1 => return Err(io::Error::last_os_error()),
            pid => break pid,
        }
    };
    // SAFETY: rusage is plain integers, valid whether zeroed or filled in.
    let usage = unsafe { usage.assume_init() };
    let time = |at: libc::timeval| Duration::new(at.tv_sec as u64, at.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Pid::from_raw(pid).map(|pid| Reaped {
        pid,
        exit: match libc::WIFSIGNALED(status) {
            true => Exit::Signal(libc::WTERMSIG(status)),
            false => Exit::Code(libc::WEXITSTATUS(status)),
        },
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * unit,
    }))
}

pub fn has_children() -> bool {
    waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        .is_ok()
}

/// The CPU time of all of a process's threads, where the system has such a clock.
#[cfg(not(target_vendor = "apple"))]
pub fn cpu_clock(pid: Pid) -> Option<Duration> {
    let mut clock = 0;
    let mut time = MaybeUninit::<libc::timespec>::zeroed();
    // SAFETY: each call gets a pointer to a live value of the type that it fills in, and a
    // timespec is plain integers.
    let time = unsafe {
        let read = libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, time.as_mut_ptr()) == 0;
        read.then(|| time.assume_init())?
    };
    Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

#[cfg(target_vendor = "apple")]
pub fn cpu_clock(_: Pid) -> Option<Duration> {
    None
}

/// Returns when a descriptor is ready, a signal has come or the time is up.
pub fn wait_until_ready(descriptors: &mut [PollFd], timeout: Duration) -> io::Result<()> {
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match poll(descriptors, Some(&timeout)) {
        Ok(_) | Err(Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// The system's ceiling on a stack; `u64::MAX` if it has none.
pub fn largest_stack() -> u64 {
    static LARGEST: LazyLock<Option<u64>> = LazyLock::new(|| getrlimit(Resource::Stack).maximum);
    LARGEST.unwrap_or(u64::MAX)
}

/// Whether the harness was started with this signal ignored, as `nohup` does.
pub fn is_ignored(signal: libc::c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action, sigaction only fills in the old one, which is valid zeroed too.
    unsafe {
        libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}

/// Gives each ignored signal its usual effect, since a program would inherit it ignored.
pub fn stop_ignoring_signals() {
    const LAST_SIGNAL: libc::c_int = 64;
    for signal in (1..=LAST_SIGNAL).filter(|&signal| is_ignored(signal)) {
        // SAFETY: the default action runs no code of this process, and replaces no handler.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// Empties the calling thread's signal mask, which threads and programs inherit.
pub fn unblock_signals() {
    let mut none = MaybeUninit::<libc::sigset_t>::zeroed();
    // SAFETY: the set is live, and is filled in before it is read.
    unsafe {
        libc::sigemptyset(none.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, none.as_ptr(), std::ptr::null_mut());
    }
}

/// Keeps descriptors that the user's shell left open from reaching a solution.
pub fn close_inherited_on_exec() {
    for entry in std::fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Some(descriptor @ 3..) = entry.file_name().to_str().and_then(|n| n.parse().ok()) {
            // SAFETY: setting this flag touches no memory and closes nothing in this process.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
}
