//! A worker's handle on its spawners.

use std::fs::File;
use std::io::{self, ErrorKind, Seek};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};

use super::wire::{self, Reply, Request};
use super::{inherited, scratch, spawner, sys, Backend, Cancel, Command, Execution, Role};
use crate::draft;
use crate::model::{Capture, Data};

/// How long a cancelled run may go unnoticed.
const CANCEL_POLL: Duration = Duration::from_millis(25);

/// Runs one program at a time, or a solution and its interactor. Spawners start on first use.
pub struct Runner {
    backend: Backend,
    cancel: Cancel,
    /// By `Role`.
    spawners: [Option<Spawner>; 3],
}

impl Runner {
    pub fn new(backend: Backend, cancel: Cancel) -> Self {
        Self { backend, cancel, spawners: Default::default() }
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// Does `work` under another flag, such as one that a deadline sets too.
    pub fn with_cancel<T>(&mut self, cancel: &Cancel, work: impl FnOnce(&mut Self) -> T) -> T {
        let own = std::mem::replace(&mut self.cancel, cancel.clone());
        let done = work(self);
        self.cancel = own;
        done
    }

    /// Starts the solutions' spawner ahead of its first use. A failure is met again then.
    pub fn expect_solution(&mut self) {
        let slot = &mut self.spawners[Role::Solution as usize];
        let _ = Spawner::ensure(slot, self.backend, Role::Solution);
    }

    /// The empty folder that `command` will start in if it is run next, for files it needs.
    pub fn scratch_for(&mut self, command: &Command) -> io::Result<PathBuf> {
        let role = command.role();
        let spawner = Spawner::ensure(&mut self.spawners[role as usize], self.backend, role)?;
        spawner.clean()?;
        spawner.dirty = true;
        spawner.prepared = true;
        Ok(spawner.scratch.path().to_owned())
    }

    /// Like `scratch_for`, but keeps what a caller of that has already put there.
    pub(super) fn prepared_scratch(&mut self, command: &Command) -> io::Result<PathBuf> {
        match &self.spawners[command.role() as usize] {
            Some(spawner) if spawner.prepared => Ok(spawner.scratch.path().to_owned()),
            _ => self.scratch_for(command),
        }
    }

    /// Returns how the program ran and what it printed; fails with `Interrupted` when cancelled.
    /// It also fails where a full disk or an inherited limit may have decided the outcome.
    /// What it left in its scratch folder stays there until the next one starts.
    pub fn run(
        &mut self,
        command: &Command,
        input: Option<&Data>,
    ) -> io::Result<(Execution, Data)> {
        self.run_into(command, input, Capture { file: self.backend.anonymous_file()?, path: None })
    }

    /// Like `run`, with a file of the caller's for the output.
    pub fn run_into(
        &mut self,
        command: &Command,
        input: Option<&Data>,
        stdout: Capture,
    ) -> io::Result<(Execution, Data)> {
        self.check_cancelled()?;
        let folder = self.lay_out(command, input)?;
        let stdin = self.sealed(input.filter(|_| command.files.input.is_none()))?;
        let mut execution =
            self.follow(command, &[stdin.as_fd(), stdout.file.as_fd()], &|| None)?;
        if let Some(folder) = folder.filter(|_| command.files.output.is_some()) {
            let mut file = &stdout.file;
            let has_printed = file.metadata()?.len() > 0;
            file.set_len(0)?;
            file.rewind()?;
            folder.collect(command, (&mut execution, has_printed), &mut file)?;
        }
        Ok((execution, Data::Captured(Arc::new(stdout))))
    }

    /// The input as a file that no program can change.
    pub(super) fn sealed(&self, input: Option<&Data>) -> io::Result<File> {
        let mut file = self.backend.anonymous_file().map_err(inherited::explain)?;
        if let Some(input) = input {
            input.write_to(&mut file).map_err(inherited::explain)?;
            file.rewind()?;
        }
        self.backend.seal(&file);
        Ok(file)
    }

    /// Starts the program and waits for its end. Meanwhile its spawner is sent what `news` gives.
    pub(super) fn follow(
        &mut self,
        command: &Command,
        stdio: &[BorrowedFd],
        news: &dyn Fn() -> Option<Request>,
    ) -> io::Result<Execution> {
        let slot = &mut self.spawners[command.role() as usize];
        let spawner = Spawner::ensure(slot, self.backend, command.role())?;
        let outcome = spawner.start(command, stdio).and_then(|()| loop {
            let mut socket = [PollFd::new(&spawner.socket, PollFlags::IN)];
            sys::wait_until_ready(&mut socket, CANCEL_POLL)?;
            if !socket[0].revents().is_empty() {
                if let Reply::Finished { execution, .. } = spawner.receive()? {
                    break Ok(execution);
                }
            } else if self.cancel.is_set() {
                break Err(ErrorKind::Interrupted.into());
            } else if let Some(request) = news() {
                wire::send(&spawner.socket, &request, &[])?;
            }
        });
        if outcome.is_err() {
            *slot = None;
            self.check_cancelled()?;
        }
        outcome
    }

    /// Lends out the solution's spawner and that of `tool`, for two programs that talk to each
    /// other. `converse` must see both finish, or fail; it is given a pause that is cancellable.
    pub fn run_pair<T>(
        &mut self,
        tool: &Command,
        converse: impl FnOnce(
            &mut Spawner,
            &mut Spawner,
            &dyn Fn(&mut [PollFd]) -> io::Result<()>,
        ) -> io::Result<T>,
    ) -> io::Result<T> {
        let [solution, trusted, contained] = &mut self.spawners;
        let other = if tool.role() == Role::Trusted { trusted } else { contained };
        let solution = Spawner::ensure(solution, self.backend, Role::Solution)?;
        let other = Spawner::ensure(other, self.backend, tool.role())?;
        let outcome = converse(solution, other, &|descriptors| {
            if self.cancel.is_set() {
                return Err(ErrorKind::Interrupted.into());
            }
            sys::wait_until_ready(descriptors, CANCEL_POLL)
        });
        if outcome.is_err() {
            self.spawners = Default::default();
            self.check_cancelled()?;
        }
        outcome
    }

    fn check_cancelled(&self) -> io::Result<()> {
        if self.cancel.is_set() {
            return Err(ErrorKind::Interrupted.into());
        }
        Ok(())
    }
}

/// A running spawner process. Dropping it ends whatever it is running.
pub struct Spawner {
    socket: UnixStream,
    process: Child,
    scratch: draft::Folder,
    dirty: bool,
    /// The scratch folder holds files meant for the next program.
    prepared: bool,
    /// The spawner still has it.
    last: Option<Command>,
}

impl Spawner {
    fn ensure(slot: &mut Option<Self>, backend: Backend, role: Role) -> io::Result<&mut Self> {
        let confined = role != Role::Trusted;
        match slot {
            Some(spawner) => Ok(spawner),
            None => Ok(slot.insert(Self::launch(backend, confined).map_err(inherited::explain)?)),
        }
    }

    fn launch(backend: Backend, confined: bool) -> io::Result<Self> {
        let scratch = scratch::create()?;
        let (socket, far_end) = UnixStream::pair()?;
        let process = std::process::Command::new(backend.own_executable()?)
            .arg0("harness")
            .args(spawner::arguments(backend, confined, scratch.path()))
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // Out of reach of signals sent to the harness's group, so that it can clean up.
            .process_group(0)
            .spawn()?;
        Ok(Self { socket, process, scratch, dirty: false, prepared: false, last: None })
    }

    pub fn start(&mut self, command: &Command, stdio: &[BorrowedFd]) -> io::Result<()> {
        inherited::leave_room_for(
            (command.role() == Role::Solution).then_some(command.caps.memory),
        )?;
        if !std::mem::take(&mut self.prepared) {
            self.clean()?;
        }
        if command.confinement.as_ref().is_some_and(|own| own.relative_dev) {
            std::os::unix::fs::symlink("/dev", self.scratch.path().join("dev"))?;
        }
        if self.last.as_ref() == Some(command) {
            return wire::send(&self.socket, &Request::RunAgain, stdio);
        }
        wire::send(&self.socket, &Request::Run(command.clone().into()), stdio)?;
        self.last = Some(command.clone());
        Ok(())
    }

    pub fn stop(&self) -> io::Result<()> {
        wire::send(&self.socket, &Request::Stop, &[])
    }

    pub fn tell_when_idle(&self) -> io::Result<()> {
        wire::send(&self.socket, &Request::TellWhenIdle, &[])
    }

    /// Blocks for the next reply, turning `Reply::Failed` into an error.
    pub fn receive(&mut self) -> io::Result<Reply> {
        let (reply, _) = wire::receive(&self.socket).map_err(|error| {
            io::Error::other(format!("the process that supervises it ended early ({error})"))
        })?;
        match reply {
            Reply::Failed(cause) => return Err(io::Error::other(cause)),
            Reply::Finished { left_files, .. } => self.dirty = left_files,
            Reply::Idle => {}
        }
        Ok(reply)
    }

    fn clean(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.dirty) {
            scratch::empty(self.scratch.path())?;
        }
        Ok(())
    }
}

impl AsFd for Spawner {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

impl Drop for Spawner {
    fn drop(&mut self) {
        // Nothing can be done about a failure here, and the next run does not depend on it.
        let _ = self.socket.shutdown(std::net::Shutdown::Both);
        let _ = self.process.wait();
        scratch::remove(self.scratch.path());
    }
}
