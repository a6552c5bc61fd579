//! Runs a solution against an interactor, passing on what each says.
//!
//! Which side failed first is decided by cause, not by the clock. Neither side sees the end of its
//! input until the other has been reaped. When the solution fails, the interactor is left to read
//! what it was sent until it exits or comes to rest: a rejection made by then owes nothing to the
//! failure, and so came first.
//!
//! A side may also close its output and live on. That looks like the first moment of an exit, so
//! the other sees the end of its input only once both have come to rest. Kattis's own tools
//! never tell the interactor of it, so there the solution's later failure decides.
//!
//! Waiting for the other side is no fault, so time asleep counts only while both are at rest.

mod side;
mod transcript;

use std::io;
use std::time::{Duration, Instant};

use rustix::event::PollFd;

use crate::model::Protocol;
use crate::process::{Backend, Breach, Caps, Command, Execution, Runner};
use side::Side;
use transcript::Transcript;

/// How long an interactor may sleep on once the solution has ended.
const PATIENCE: Duration = Duration::from_secs(3);
/// A spawner tells only that a program has slept for a moment, not for how long.
const LONGEST_LULL: Duration = Duration::from_millis(100);
/// Lulls miss a program that only ever naps, so a cap stays: this many times both sides' own.
/// It is wide because on a busy machine each sleeps while the other waits for a core.
const BACKSTOP_FACTOR: u32 = 10;

pub struct Interaction {
    pub solution: Execution,
    pub interactor: Execution,
    /// The solution had failed while the interactor was still waiting for more.
    pub solution_failed_first: bool,
    pub transcript: String,
}

/// `accepts` tells whether the way in which the interactor ended lets the solution finish.
pub fn run(
    runner: &mut Runner,
    backend: Backend,
    solution: &Command,
    (interactor, protocol): (&Command, Protocol),
    accepts: impl Fn(&Execution) -> bool,
) -> io::Result<Interaction> {
    // Both sleep for as long as the harness is suspended, so only the harness can keep the time.
    let untimed = |command: &Command| Command {
        caps: Caps { wall: Duration::MAX, ..command.caps },
        ..command.clone()
    };
    runner.run_pair(interactor, |for_solution, for_interactor, pause| {
        let mut talk = Conversation {
            judge: Side::start(for_interactor, &untimed(interactor), b'<')?,
            player: Side::start(for_solution, &untimed(solution), b'>')?,
            transcript: Transcript::default(),
            settling_time: settling_time(backend),
            quiet_since: Instant::now(),
            lull: None,
            stalled: Duration::ZERO,
            longest_stall: solution.caps.wall,
            solution_failed_first: false,
            tells_of_hang_up: protocol != Protocol::Kattis,
        };
        let mut time_left = (solution.caps.wall + interactor.caps.wall) * BACKSTOP_FACTOR;
        let mut last_turn = Instant::now();
        loop {
            talk.take_replies(pause, &accepts)?;
            talk.relay(&accepts)?;
            if let (Some(solution), Some(interactor)) = (talk.player.ended(), talk.judge.ended()) {
                return Ok(Interaction {
                    solution,
                    interactor,
                    solution_failed_first: talk.solution_failed_first,
                    transcript: talk.transcript.finish(),
                });
            }
            talk.watch_for_lulls()?;
            let turn = std::mem::replace(&mut last_turn, Instant::now());
            time_left = time_left.saturating_sub((last_turn - turn).min(LONGEST_LULL));
            if time_left.is_zero() {
                talk.give_up()?;
                // For the interactor to hear of it.
                time_left = interactor.caps.wall;
            }
        }
    })
}

/// How long a spawner may go on seeing a program as asleep after it has been woken.
fn settling_time(backend: Backend) -> Duration {
    Duration::from_millis(if backend == Backend::Portable { 200 } else { 5 })
}

struct Conversation<'a> {
    player: Side<'a>,
    judge: Side<'a>,
    transcript: Transcript,
    settling_time: Duration,
    /// When bytes last moved, or a side ended.
    quiet_since: Instant,
    lull: Option<Lull>,
    /// The sum of the lulls, since the start or since the solution ended.
    stalled: Duration,
    longest_stall: Duration,
    solution_failed_first: bool,
    /// Whether the interactor's input ends when the solution closes its output and lives on.
    tells_of_hang_up: bool,
}

/// A silence, which counts once each side that is running has been found at rest in it.
struct Lull {
    began: Instant,
    /// The solution had ended, and the interactor had read all that it said.
    all_heard: bool,
    /// Whether the solution, and the interactor, had closed its output and was still running.
    hung_up: [bool; 2],
}

impl Conversation<'_> {
    /// Sleeps until there is something to do, and hears from the spawners.
    fn take_replies(
        &mut self,
        pause: &dyn Fn(&mut [PollFd]) -> io::Result<()>,
        accepts: impl Fn(&Execution) -> bool,
    ) -> io::Result<()> {
        let mut ready = vec![self.player.replies(), self.judge.replies()];
        ready.extend(self.player.traffic_to(&self.judge));
        ready.extend(self.judge.traffic_to(&self.player));
        pause(&mut ready)?;
        let [from_player, from_judge] = [0, 1].map(|at| !ready[at].revents().is_empty());
        if from_player && self.player.take_reply()? {
            (self.stalled, self.longest_stall) = (Duration::ZERO, PATIENCE);
            self.break_silence();
        }
        if from_judge && self.judge.take_reply()? {
            self.break_silence();
            if !self.judge.ended().is_some_and(|ended| accepts(&ended)) {
                self.player.stop(Breach::Stopped)?;
            }
        }
        Ok(())
    }

    fn relay(&mut self, accepts: impl Fn(&Execution) -> bool) -> io::Result<()> {
        let Self { player, judge, transcript, .. } = self;
        let moved = player.pass_to(judge, transcript)? | judge.pass_to(player, transcript)?;
        // After a failure the end of input could only make the other side fail as well.
        if player.is_spent() && player.ended().is_some_and(|ended| ended.succeeded()) {
            judge.close_input();
        }
        if judge.is_spent() && judge.ended().is_some_and(|ended| accepts(&ended)) {
            player.close_input();
        }
        if moved {
            self.break_silence();
        }
        Ok(())
    }

    fn break_silence(&mut self) {
        (self.quiet_since, self.lull) = (Instant::now(), None);
    }

    fn watch_for_lulls(&mut self) -> io::Result<()> {
        if self.player.is_awaiting_rest() || self.judge.is_awaiting_rest() {
            return Ok(());
        }
        if let Some(lull) = self.lull.take() {
            self.count(lull)?;
        }
        if self.quiet_since.elapsed() >= self.settling_time {
            let all_heard = self.player.is_spent() && !self.judge.has_unread_input()?;
            let hung_up =
                [self.tells_of_hang_up && self.player.has_hung_up(), self.judge.has_hung_up()];
            self.lull = Some(Lull { began: Instant::now(), all_heard, hung_up });
            self.player.await_rest()?;
            self.judge.await_rest()?;
        }
        Ok(())
    }

    fn count(&mut self, lull: Lull) -> io::Result<()> {
        if lull.all_heard && self.player.ended().is_some_and(|ended| !ended.succeeded()) {
            self.solution_failed_first = true;
            self.judge.close_input();
        }
        for (hung_up, listener) in lull.hung_up.into_iter().zip([&mut self.judge, &mut self.player])
        {
            if hung_up {
                listener.close_input();
            }
        }
        self.stalled += lull.began.elapsed().min(LONGEST_LULL);
        if self.stalled > self.longest_stall {
            self.give_up()?;
        }
        Ok(())
    }

    fn give_up(&mut self) -> io::Result<()> {
        self.transcript.end();
        match self.player.is_running() {
            true => self.player.stop(Breach::Wall),
            false => self.judge.stop(Breach::Stopped),
        }
    }
}
