//! Follows one program from its start until nothing of it is left.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::fs::{fstat, fstatvfs, ftruncate, seek, statvfs, FileType, SeekFrom};
use rustix::process::Pid;

use super::hindrance::{self, room, Traces, FULL_DISK};
use super::platform::{Platform, Sample};
use super::series::Series;
use super::stderr::Ends;
use super::sys::{self, Reaped};
use super::wire::{self, Reply, Request};
use super::{inherited, scratch, Breach, Caps, Execution, Exit};
use crate::model::NamedFiles;

/// Overshoots the memory limit by about 10 MB at worst, and costs under 1% of a core.
const TICK: Duration = Duration::from_millis(5);
/// How long a program must stay asleep to count as having come to rest.
const REST: Duration = Duration::from_millis(30);
/// A program that never sleeps, yet never gets a core, ends after this many wall limits.
const STARVATION_FACTOR: u32 = 100;
/// A tick this late means that the spawner was itself suspended, and saw nothing of the time.
const LONGEST_TICK: Duration = Duration::from_millis(250);
/// How long a program may be stopped while the harness is not. It may have stopped itself, so
/// after this it counts as asleep.
const LONGEST_STOP: Duration = Duration::from_secs(10);

pub struct Watcher<'a> {
    pub platform: Box<dyn Platform>,
    pub socket: &'a UnixStream,
    /// Readable after each SIGCHLD.
    pub child_ended: UnixStream,
    pub scratch: &'a Path,
}

/// What is known so far about the running program's whole tree.
struct Run<'a> {
    root: Pid,
    caps: &'a Caps,
    files: &'a NamedFiles,
    /// Absent for a pipe, whose reader must see the program close it.
    stdout: Option<OwnedFd>,
    stderr_pipe: &'a PipeReader,
    stderr: Ends,
    started: Instant,
    ended: Option<(Exit, Instant)>,
    reaped_cpu: Duration,
    sampled_cpu: Duration,
    peak_memory: u64,
    /// The most of that which was seen to be pages of files, where those do not count.
    mapped_files: u64,
    /// The time since the start, less the time for which the job was suspended.
    watched: Duration,
    asleep: Duration,
    stopped: Duration,
    last_busy: Instant,
    traces: Traces,
}

impl Run<'_> {
    fn account(&mut self, reaped: Reaped) {
        self.reaped_cpu += reaped.cpu;
        self.peak_memory =
            self.peak_memory.max(reaped.peak_memory.saturating_sub(self.mapped_files));
        if reaped.pid == self.root {
            self.ended = Some((reaped.exit, Instant::now()));
        }
    }

    fn cpu(&self) -> Duration {
        self.reaped_cpu.max(self.sampled_cpu)
    }

    /// Books the time since the last sample.
    fn pass_time(&mut self, interval: Duration, sample: &Sample) {
        let mut suspended = interval > LONGEST_TICK || sample.harness_stopped;
        if sample.stopped && !suspended {
            self.stopped += interval;
            suspended = self.stopped < LONGEST_STOP;
        }
        if !suspended {
            self.watched += interval;
        }
        if suspended || sample.busy {
            self.last_busy = Instant::now();
        } else {
            self.asleep += interval;
        }
    }

    fn measure_files(&mut self, scratch: &Path) {
        let traces = &mut self.traces;
        traces.scratch_bytes = scratch::size(scratch, self.caps.scratch, self.files);
        traces.met_full_disk |= traces.scratch_bytes > 0 && room(statvfs(scratch)) < FULL_DISK;
        if let Some(stdout) = &self.stdout {
            traces.printed = fstat(stdout).map_or(0, |stat| stat.st_size as u64);
            traces.met_full_disk |= room(fstatvfs(stdout)) < FULL_DISK;
        }
        if let Some(name) = &self.files.output {
            let written = scratch.join(name).symlink_metadata().map_or(0, |file| file.len());
            traces.printed = traces.printed.max(written);
        }
    }

    /// Drops what was printed past the cap, but for one byte that shows it to have been passed.
    /// Says whether the program may go on.
    fn cut_output(&self) -> bool {
        let may_cut = self.caps.cuts_output && self.files.output.is_none();
        let kept = self.caps.output + 1;
        // The program shares this descriptor's position.
        self.stdout.as_ref().filter(|_| may_cut).is_some_and(|stdout| {
            seek(stdout, SeekFrom::Start(kept)).is_ok() && ftruncate(stdout, kept).is_ok()
        })
    }

    fn has_printed_too_much(&self) -> bool {
        self.traces.printed > self.caps.output
    }

    /// Measures the files, and finds the cap that the program must be ended for.
    fn breach(&mut self, scratch: &Path) -> Option<Breach> {
        self.measure_files(scratch);
        // Size decides, since runtimes react to a refused write in every possible way.
        [
            (self.has_printed_too_much() && !self.cut_output(), Breach::Output),
            (self.traces.scratch_bytes > self.caps.scratch, Breach::Scratch),
            (self.peak_memory > self.caps.memory, Breach::Memory),
            (self.cpu() > self.caps.cpu, Breach::Cpu),
        ]
        .into_iter()
        .find_map(|(passed, breach)| passed.then_some(breach))
    }
}

impl Watcher<'_> {
    /// Fails when the worker has gone, after ending the program.
    pub fn run(
        &mut self,
        series: &Series,
        stdin: OwnedFd,
        stdout: OwnedFd,
        stderr: Option<OwnedFd>,
    ) -> io::Result<Reply> {
        let (command, own_stderr) = (&series.command, series.stderr_writer()?);
        let stdio =
            [stdin.as_fd(), stdout.as_fd(), stderr.as_ref().map_or(own_stderr, AsFd::as_fd)];
        let started = Instant::now();
        let root = match self.platform.start(series, stdio) {
            Ok(root) => root,
            Err(error) => {
                let program = Path::new(&command.arguments[0]).display();
                let error = inherited::explain(error);
                return Ok(Reply::Failed(format!("{program} cannot be started: {error}")));
            }
        };
        let is_file = FileType::from_raw_mode(fstat(&stdout)?.st_mode).is_file();
        let mut run = Run {
            root,
            caps: &command.caps,
            files: &command.files,
            stdout: is_file.then_some(stdout),
            stderr_pipe: &series.stderr,
            stderr: Ends::default(),
            started,
            ended: None,
            reaped_cpu: Duration::ZERO,
            sampled_cpu: Duration::ZERO,
            peak_memory: 0,
            mapped_files: 0,
            watched: Duration::ZERO,
            asleep: Duration::ZERO,
            stopped: Duration::ZERO,
            last_busy: started,
            traces: Traces::default(),
        };
        let followed = self.follow(&mut run);
        let swept = self.sweep(&mut run);
        let breach = followed?;
        // Bounded, because on the portable backend an escaped child may still be writing.
        for _ in 0..64 {
            if !run.stderr.take_from(run.stderr_pipe) {
                break;
            }
        }
        let breach_at_end = run.breach(self.scratch);
        let (exit, ended) = run.ended.ok_or_else(|| io::Error::other("the program was lost"))?;
        // A poll can miss a peak that the kernel has kept, which then came before the wait.
        let waited = matches!(breach, Some(Breach::Wall | Breach::Stopped));
        let own_file_limit = inherited::ceilings().iter().all(|low| !low.cuts_files(run.caps));
        let breach = (waited && run.peak_memory > run.caps.memory)
            .then_some(Breach::Memory)
            .or(breach)
            .or(breach_at_end)
            .or(run.has_printed_too_much().then_some(Breach::Output))
            .or((swept > run.caps.processes).then_some(Breach::Processes))
            .or((exit == Exit::Signal(libc::SIGXFSZ) && own_file_limit).then_some(Breach::Scratch))
            .or((exit == Exit::Signal(libc::SIGXCPU)).then_some(Breach::Cpu));
        let (cpu, wall, memory) = (run.cpu(), ended - started, run.peak_memory);
        let stderr = run.stderr.finish();
        let execution = Execution { exit, breach, cpu, wall, memory, stderr, no_output: None };
        if let Some(stdout) = run.stdout.filter(|_| !inherited::ceilings().is_empty()) {
            let mut start = [0; 2048];
            let length = rustix::io::pread(stdout, &mut start, 0).unwrap_or(0);
            run.traces.start_of_output = start[..length].to_vec();
        }
        Ok(match hindrance::find(command, &execution, &run.traces, self.scratch) {
            Some(cause) => Reply::Failed(cause),
            None => Reply::Finished { execution, left_files: run.traces.scratch_bytes > 0 },
        })
    }

    /// Returns when the program exits, or with the reason why it must be ended.
    fn follow(&mut self, run: &mut Run) -> io::Result<Option<Breach>> {
        let mut last_tick = run.started;
        let mut tell_when_idle = false;
        loop {
            let mut ready =
                [self.child_ended.as_fd(), run.stderr_pipe.as_fd(), self.socket.as_fd()]
                    .map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN));
            sys::wait_until_ready(&mut ready, TICK.saturating_sub(last_tick.elapsed()))?;
            let [child_ended, wrote_stderr, asked] = ready.map(|fd| !fd.revents().is_empty());
            // A signal that cuts the wait short has written its byte too.
            if child_ended || !(wrote_stderr || asked) {
                let _ = (&self.child_ended).read(&mut [0; 256]);
            }
            while let Ok(Some(reaped)) = sys::reap(false) {
                run.account(reaped);
                if run.ended.is_some() {
                    return Ok(None);
                }
            }
            if wrote_stderr {
                run.stderr.take_from(run.stderr_pipe);
            }
            if asked {
                match wire::receive(self.socket)?.0 {
                    Request::TellWhenIdle => {
                        (tell_when_idle, run.last_busy) = (true, Instant::now())
                    }
                    Request::ExcuseWait => (run.asleep, run.watched) = Default::default(),
                    Request::Stop | Request::Run(_) | Request::RunAgain => {
                        return Ok(Some(Breach::Stopped))
                    }
                }
            }
            if last_tick.elapsed() >= TICK {
                if let Some(breach) = self.measure(run, last_tick.elapsed()) {
                    return Ok(Some(breach));
                }
                last_tick = Instant::now();
                if tell_when_idle && run.last_busy.elapsed() >= REST {
                    tell_when_idle = false;
                    wire::send(self.socket, &Reply::Idle, &[])?;
                }
            }
        }
    }

    fn measure(&mut self, run: &mut Run, interval: Duration) -> Option<Breach> {
        let sample = self.platform.sample(run.root, run.caps);
        run.sampled_cpu = run.sampled_cpu.max(run.reaped_cpu + sample.cpu);
        run.mapped_files = run.mapped_files.max(sample.mapped_files);
        run.peak_memory = run.peak_memory.max(sample.resident.saturating_sub(run.mapped_files));
        run.traces.address_space = run.traces.address_space.max(sample.address_space);
        run.pass_time(interval, &sample);
        if sample.processes > run.caps.processes {
            return Some(Breach::Processes);
        }
        if sample.threads > run.caps.threads {
            return Some(Breach::Threads);
        }
        let overdue = run.cpu() + run.asleep > run.caps.wall
            || run.watched > run.caps.wall.saturating_mul(STARVATION_FACTOR);
        // Where sleep counts, a moment of it is no reason to call a busy program blocked.
        let mostly_worked = run.caps.counts_sleep() && run.cpu() > run.asleep;
        let late = if mostly_worked { Breach::Cpu } else { Breach::Wall };
        run.breach(self.scratch).or(overdue.then_some(late))
    }

    /// Kills and reaps whatever is left, and returns how many processes that was.
    fn sweep(&mut self, run: &mut Run) -> usize {
        let mut swept = 0;
        loop {
            // Again after each batch: a dying parent hands over children not seen before.
            self.platform.kill_tree(run.root);
            let mut block = true;
            loop {
                match sys::reap(block) {
                    Ok(Some(reaped)) => run.account(reaped),
                    Ok(None) => break,
                    Err(_) => return swept,
                }
                swept += 1;
                block = false;
            }
        }
    }
}
