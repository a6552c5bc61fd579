//! Runs a solution against an interactor, passing on what each says.
//!
//! Which side failed first is decided by cause, not by the clock. Neither side sees the end of its
//! input until the other has been reaped. When the solution fails, the interactor is left to read
//! what it was sent until it exits or comes to rest: a rejection made by then owes nothing to the
//! failure, and so came first.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::io::ioctl_fionbio;

use crate::process::{Breach, Command, Execution, Reply, Runner, Spawner};

const TRANSCRIPT_BYTES: usize = 4096;
/// A side that has said this much more than the other has read is made to wait, as by a pipe.
const BACKLOG_BYTES: usize = 1 << 20;

pub struct Interaction {
    pub solution: Execution,
    pub interactor: Execution,
    /// The solution had failed while the interactor was still waiting for more.
    pub solution_failed_first: bool,
    pub transcript: String,
}

/// `accepts` tells whether the way in which the interactor ended lets the solution finish.
/// The interactor is stopped if it outlasts the solution by `patience`.
pub fn run(
    runner: &mut Runner,
    solution: &Command,
    interactor: &Command,
    patience: Duration,
    accepts: impl Fn(&Execution) -> bool,
) -> io::Result<Interaction> {
    runner.run_pair(|confined, trusted, pause| {
        let output_cap = solution.caps.output;
        let mut judge = Side::start(trusted, interactor, b'<')?;
        let mut player = Side::start(confined, solution, b'>')?;
        let mut transcript = Transcript::default();
        let (mut solution_failed_first, mut flooded) = (false, false);
        let mut deadline = None;
        loop {
            let [player_replied, judge_replied] = wait(&player, &judge, pause)?;
            if player_replied {
                player.take_reply()?;
                player.hold_open = player.ended.as_ref().is_some_and(|ended| !ended.succeeded());
                deadline = Some(Instant::now() + patience);
            }
            if deadline.take_if(|deadline| Instant::now() > *deadline).is_some() {
                judge.stop()?;
            }
            if judge_replied {
                if judge.take_reply()? {
                    (solution_failed_first, player.hold_open) = (true, false);
                } else if judge.ended.as_ref().is_some_and(|ended| !accepts(ended)) {
                    // It gets no end of input, which could only make it fail in some other way.
                    judge.hold_open = true;
                    player.stop()?;
                }
            }
            player.pass_to(&mut judge, &mut transcript)?;
            judge.pass_to(&mut player, &mut transcript)?;
            if player.hold_open
                && player.is_drained()
                && !std::mem::replace(&mut player.asked, true)
            {
                judge.spawner.tell_when_idle()?;
            }
            if player.said > output_cap && !std::mem::replace(&mut flooded, true) {
                player.stop()?;
            }
            if let (Some(solution), Some(interactor)) = (&player.ended, &judge.ended) {
                let breach = if flooded { Some(Breach::Output) } else { solution.breach };
                return Ok(Interaction {
                    solution: Execution { breach, ..solution.clone() },
                    interactor: interactor.clone(),
                    solution_failed_first,
                    transcript: transcript.finish(),
                });
            }
        }
    })
}

/// Sleeps until there is something to do, and says which spawners have replied.
fn wait(
    player: &Side,
    judge: &Side,
    pause: &dyn Fn(&mut [PollFd]) -> io::Result<()>,
) -> io::Result<[bool; 2]> {
    let mut ready =
        Vec::from([player, judge].map(|side| PollFd::new(&*side.spawner, PollFlags::IN)));
    for (from, to) in [(player, judge), (judge, player)] {
        if let Some(stdout) = from.stdout.as_ref().filter(|_| from.backlog.len() < BACKLOG_BYTES) {
            ready.push(PollFd::new(stdout, PollFlags::IN));
        }
        if let Some(stdin) = to.stdin.as_ref().filter(|_| !from.backlog.is_empty()) {
            ready.push(PollFd::new(stdin, PollFlags::OUT));
        }
    }
    pause(&mut ready)?;
    Ok([0, 1].map(|at| !ready[at].revents().is_empty()))
}

struct Side<'a> {
    spawner: &'a mut Spawner,
    mark: u8,
    stdin: Option<PipeWriter>,
    stdout: Option<PipeReader>,
    /// Said by this side, and not yet written to the other.
    backlog: VecDeque<u8>,
    said: u64,
    ended: Option<Execution>,
    /// The other side is not to see the end of what this one said.
    hold_open: bool,
    asked: bool,
}

impl<'a> Side<'a> {
    fn start(spawner: &'a mut Spawner, command: &Command, mark: u8) -> io::Result<Self> {
        let (its_stdin, stdin) = io::pipe()?;
        let (stdout, its_stdout) = io::pipe()?;
        ioctl_fionbio(&stdin, true)?;
        ioctl_fionbio(&stdout, true)?;
        spawner.start(command, its_stdin.as_fd(), its_stdout.as_fd())?;
        let (stdin, stdout, backlog) = (Some(stdin), Some(stdout), VecDeque::new());
        Ok(Self {
            spawner,
            mark,
            stdin,
            stdout,
            backlog,
            said: 0,
            ended: None,
            hold_open: false,
            asked: false,
        })
    }

    /// Returns true if the reply was that the program has come to rest.
    fn take_reply(&mut self) -> io::Result<bool> {
        let Reply::Finished { execution, .. } = self.spawner.receive()? else { return Ok(true) };
        (self.ended, self.stdin) = (Some(execution), None);
        Ok(false)
    }

    fn stop(&self) -> io::Result<()> {
        if self.ended.is_none() {
            self.spawner.stop()?;
        }
        Ok(())
    }

    fn is_drained(&self) -> bool {
        self.stdout.is_none() && self.backlog.is_empty()
    }

    fn pass_to(&mut self, other: &mut Side, transcript: &mut Transcript) -> io::Result<()> {
        let mut chunk = [0; 16 << 10];
        // Once a side has ended, what is left in its pipe is bounded, and all of it is wanted.
        while let Some(stdout) = &mut self.stdout {
            let running = self.ended.is_none();
            if running && self.backlog.len() >= BACKLOG_BYTES {
                break;
            }
            match stdout.read(&mut chunk) {
                Ok(count @ 1..) => {
                    transcript.push(self.mark, &chunk[..count]);
                    self.backlog.extend(&chunk[..count]);
                    self.said += count as u64;
                    if running || self.backlog.len() > 4 * BACKLOG_BYTES {
                        break;
                    }
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                Err(_) if running => break,
                _ => self.stdout = None,
            }
        }
        while let (Some(stdin), false) = (&mut other.stdin, self.backlog.is_empty()) {
            match stdin.write(self.backlog.as_slices().0) {
                Ok(count) => drop(self.backlog.drain(..count)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => other.stdin = None,
                Err(_) => break,
            }
        }
        if other.stdin.is_none() {
            // Still read, so that this side never gets SIGPIPE.
            self.backlog.clear();
        } else if self.ended.is_some() && self.is_drained() && !self.hold_open {
            other.stdin = None;
        }
        Ok(())
    }
}

/// The end of the conversation, each line marked with who said it.
#[derive(Default)]
struct Transcript {
    text: Vec<u8>,
    mid_line: Option<u8>,
    cut: bool,
}

impl Transcript {
    fn push(&mut self, mark: u8, bytes: &[u8]) {
        let recent = &bytes[bytes.len().saturating_sub(2 * TRANSCRIPT_BYTES)..];
        for line in recent.split_inclusive(|&byte| byte == b'\n') {
            if self.mid_line != Some(mark) {
                self.text.extend(self.mid_line.map(|_| b'\n'));
                self.text.extend([mark, b' ']);
            }
            self.text.extend(line);
            self.mid_line = (!line.ends_with(b"\n")).then_some(mark);
        }
        if self.text.len() > 2 * TRANSCRIPT_BYTES {
            self.text.drain(..self.text.len() - TRANSCRIPT_BYTES);
            self.cut = true;
        }
    }

    fn finish(self) -> String {
        let text = crate::text::lossless(&self.text);
        match text.split_once('\n').filter(|(_, rest)| self.cut && !rest.is_empty()) {
            Some((_, whole_lines)) => whole_lines.to_owned(),
            None => text,
        }
    }
}
