//! The messages between a worker and its spawner: a length, then the body, with any descriptors
//! attached to the length.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{fcntl_setfd, retry_on_intr, FdFlags};
use rustix::net::{
    recvmsg, sendmsg, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Command, Execution};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Comes with the program's standard input and output, and its standard error if the spawner
    /// is not to keep that.
    Run(Box<Command>),
    /// As `Run`, with the last command.
    RunAgain,
    /// Ends the running program. Ignored when none is running, like `TellWhenIdle`.
    Stop,
    /// Asks for one `Reply::Idle` once the running program has come to rest.
    TellWhenIdle,
    /// The running program has been kept waiting, so its sleep until now does not count.
    ExcuseWait,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Finished { execution: Execution, left_files: bool },
    Idle,
    Failed(String),
}

#[cfg(target_os = "linux")]
const CLOSE_ON_EXEC: RecvFlags = RecvFlags::CMSG_CLOEXEC;
#[cfg(not(target_os = "linux"))]
const CLOSE_ON_EXEC: RecvFlags = RecvFlags::empty();
const CONTROL_BYTES: usize = rustix::cmsg_space!(ScmRights(3));

pub fn send(
    mut socket: &UnixStream,
    message: &impl Serialize,
    descriptors: &[BorrowedFd],
) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    let length = frame.len() as u32 - 4;
    frame[..4].copy_from_slice(&length.to_ne_bytes());
    let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
    let mut control = SendAncillaryBuffer::new(&mut space);
    if !descriptors.is_empty() {
        control.push(SendAncillaryMessage::ScmRights(descriptors));
    }
    let slices = [IoSlice::new(&frame)];
    let sent = retry_on_intr(|| sendmsg(socket, &slices, &mut control, SendFlags::empty()))?;
    socket.write_all(&frame[sent..])
}

/// Fails with `UnexpectedEof` when the other side has gone.
pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut length = [0; 4];
    let mut space = [MaybeUninit::uninit(); CONTROL_BYTES];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(&mut length)], &mut control, CLOSE_ON_EXEC)
    })?;
    let mut descriptors = Vec::new();
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = message {
            descriptors.extend(rights);
        }
    }
    for descriptor in descriptors.iter().filter(|_| CLOSE_ON_EXEC.is_empty()) {
        fcntl_setfd(descriptor, FdFlags::CLOEXEC)?;
    }
    socket.read_exact(&mut length[received.bytes..])?;
    let mut body = vec![0; u32::from_ne_bytes(length) as usize];
    socket.read_exact(&mut body)?;
    Ok((postcard::from_bytes(&body).map_err(io::Error::other)?, descriptors))
}
