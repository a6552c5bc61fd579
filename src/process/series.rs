//! What a spawner keeps from one run of a command to the next, since cases come in series.

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;

use rustix::fs::{fcntl_setfl, OFlags};

use super::sys::Launch;
use super::Command;

pub struct Series {
    pub command: Command,
    pub launch: Launch,
    /// Does not block. Its write end stays open here, so that only data makes it ready.
    pub stderr: PipeReader,
    stderr_writer: PipeWriter,
}

impl Series {
    pub fn new(command: Command, scratch: &Path) -> io::Result<Self> {
        let (stderr, stderr_writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&stderr, true)?;
        Ok(Self { launch: Launch::new(&command, scratch)?, command, stderr, stderr_writer })
    }

    /// For the next run. The last one may have changed its flags, as Node does.
    pub fn stderr_writer(&self) -> io::Result<BorrowedFd<'_>> {
        fcntl_setfl(&self.stderr_writer, OFlags::empty())?;
        Ok(self.stderr_writer.as_fd())
    }
}
