//! The spawner process: takes requests until its socket closes.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use libc::{SIGCHLD, SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGXCPU, SIGXFSZ};
use rustix::event::{poll, PollFd, PollFlags};
use rustix::fs::Mode;
use rustix::io::retry_on_intr;

use super::series::Series;
use super::watch::Watcher;
use super::wire::{self, Reply, Request};
use super::{scratch, sys, Backend};

const MARKER: &str = "__spawner";

pub(super) fn arguments(backend: Backend, confined: bool, scratch: &Path) -> [&OsStr; 4] {
    let role = if confined { "confined" } else { "trusted" };
    [MARKER.as_ref(), backend.name().as_ref(), role.as_ref(), scratch.as_ref()]
}

/// Serves a worker if the arguments are a spawner's; `None` if they are a user's.
pub fn serve_if_asked(arguments: &[OsString]) -> Option<ExitCode> {
    let [_, marker, backend, role, folder] = arguments else { return None };
    let backend = Backend::named(backend.to_str()?).filter(|_| marker == MARKER)?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned().ok()?);
    // Anything but a socket here means that no worker made the folder, which is then left alone.
    socket.local_addr().ok()?;
    if let Err(error) = serve(&socket, backend, role == "confined", Path::new(folder)) {
        let _ = wire::send(&socket, &Reply::Failed(error.to_string()), &[]);
    }
    scratch::remove(Path::new(folder));
    Some(ExitCode::SUCCESS)
}

fn serve(socket: &UnixStream, backend: Backend, confined: bool, folder: &Path) -> io::Result<()> {
    sys::close_inherited_on_exec();
    // Only the closing socket ends a spawner, so that it always gets to clean up. These are caught
    // and not ignored, because an ignored signal would stay ignored in every program.
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ, SIGXCPU] {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    sys::stop_ignoring_signals();
    if confined {
        rustix::process::umask(Mode::WGRP | Mode::WOTH);
    }
    let (child_ended, on_child_end) = UnixStream::pair()?;
    child_ended.set_nonblocking(true)?;
    signal_hook::low_level::pipe::register(SIGCHLD, on_child_end)?;
    let platform = backend.platform(confined, folder)?;
    let mut watcher = Watcher { platform, socket, child_ended, scratch: folder };
    let mut series = None;
    loop {
        // A blocked read would also be woken, for nothing, each time the worker takes a reply.
        retry_on_intr(|| poll(&mut [PollFd::new(socket, PollFlags::IN)], None))?;
        let (request, mut descriptors) = wire::receive(socket)?;
        let series = match (request, &mut series) {
            (Request::Run(command), series) => series.insert(Series::new(*command, folder)?),
            (Request::RunAgain, Some(series)) => series,
            _ => continue,
        };
        let stderr = (descriptors.len() == 3).then(|| descriptors.remove(2));
        let [stdin, stdout]: [OwnedFd; 2] =
            descriptors.try_into().map_err(|_| io::Error::other("too many open files"))?;
        let reply = watcher.run(series, stdin, stdout, stderr)?;
        wire::send(socket, &reply, &[])?;
    }
}
