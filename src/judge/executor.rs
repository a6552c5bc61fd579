//! The one loop that gives tasks to the pool's threads, and passes on what they find as events.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rayon_core::ThreadPool;

use crate::lock::locked;
use crate::model::{Event, Halt, Listener, Progress, Source, Stage};
use crate::process::{Backend, Cancel, Runner};
use crate::slots::Slots;

/// The longest that a reporter waits to hear of progress.
const REDRAW: Duration = Duration::from_millis(100);

/// Decides which task comes next.
pub trait Queue: Sync {
    type Task;

    /// May wait for tasks that are running. `None` ends the thread that asked.
    fn next(&self) -> Option<Self::Task>;

    /// A thread has stopped, perhaps by a panic, so no other may wait for it.
    fn abandon(&self) {}
}

pub struct Executor<'a> {
    pool: &'a ThreadPool,
    backend: Backend,
    pub cancel: Cancel,
    stage: Mutex<(Stage, Instant)>,
    /// Workers raise it and the reporter's thread reads it, which spares a message for every case.
    done: AtomicUsize,
    /// Passed on in the same way, since the worker that leaves it is busy for seconds more.
    refused: Mutex<Option<(Source, String)>>,
}

impl<'a> Executor<'a> {
    pub(super) fn new(pool: &'a ThreadPool, backend: Backend, cancel: Cancel) -> Self {
        let stage = Mutex::new((Stage::Building, Instant::now()));
        Self { pool, backend, cancel, stage, done: AtomicUsize::new(0), refused: Mutex::default() }
    }

    pub fn jobs(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub fn runner(&self) -> Runner {
        Runner::new(self.backend, self.cancel.clone())
    }

    /// Starts the progress line anew.
    pub fn begin(&self, stage: Stage) {
        *locked(&self.stage) = (stage, Instant::now());
        self.done.store(0, Ordering::Relaxed);
    }

    pub fn advance(&self, steps: usize) {
        self.done.fetch_add(steps, Ordering::Relaxed);
    }

    /// For a compile error that may yet come to nothing.
    pub(super) fn tell_refused(&self, source: &Source, message: &str) {
        *locked(&self.refused) = Some((source.clone(), message.to_owned()));
    }

    fn report_progress(&self, listener: &mut Listener) {
        let refused = locked(&self.refused).take();
        if let Some((source, message)) = &refused {
            listener(Event::Refused { source, message });
        }
        listener(Event::Progress(self.progress()));
    }

    fn progress(&self) -> Progress {
        let (stage, began) = *locked(&self.stage);
        Progress { stage, done: self.done.load(Ordering::Relaxed), elapsed: began.elapsed() }
    }

    /// Does all of the queue's tasks. What `work` returns reaches `collect` on this thread.
    pub fn run<Q: Queue, R: Send>(
        &self,
        queue: &Q,
        listener: &mut Listener,
        work: impl Fn(&mut Runner, Q::Task) -> Option<R> + Sync,
        mut collect: impl FnMut(R, &mut Listener),
    ) {
        let found = Mutex::new(VecDeque::new());
        let serve = |runner: &mut Runner, tell: &dyn Fn()| {
            let _guard = AbandonOnDrop(queue);
            while let Some(task) = queue.next() {
                if let Some(result) = work(runner, task) {
                    locked(&found).push_back(result);
                    tell();
                }
            }
        };
        self.on_every_thread(listener, &serve, &mut |listener| {
            let result = locked(&found).pop_front();
            result.into_iter().for_each(|result| collect(result, listener));
        });
    }

    /// Each time that a thread tells of something, `hear` is called on this one. Not generic,
    /// since a channel and a scope for each kind of result are slow to compile.
    fn on_every_thread(
        &self,
        listener: &mut Listener,
        serve: &(dyn Fn(&mut Runner, &dyn Fn()) + Sync),
        hear: &mut dyn FnMut(&mut Listener),
    ) {
        let (sender, news) = mpsc::channel();
        self.pool.in_place_scope(|scope| {
            for sender in vec![sender; self.jobs()] {
                scope.spawn(move |_| serve(&mut self.runner(), &|| sender.send(()).unwrap_or(())));
            }
            loop {
                match news.recv_timeout(REDRAW) {
                    Ok(()) => {
                        // It may be about this very result, and would then stand below it.
                        *locked(&self.refused) = None;
                        hear(listener);
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                self.report_progress(listener);
            }
        });
    }

    /// `work` on each item, side by side, with the results in the items' order. Each is one step
    /// of progress. Fails only if it is cancelled.
    pub fn map<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        listener: &mut Listener,
        work: impl Fn(&mut Runner, T) -> R + Sync,
    ) -> Result<Vec<R>, Halt> {
        let slots = Slots::new(items);
        self.each(slots.count(), listener, &|runner, at| {
            if !self.cancel.is_set() {
                slots.fill(at, |item| work(runner, item));
            }
            self.advance(1);
        });
        (!self.cancel.is_set()).then(|| slots.results()).ok_or(Halt::Cancelled)
    }

    /// Work that cannot be split, while this thread goes on reporting its progress.
    pub fn one<R: Send>(
        &self,
        listener: &mut Listener,
        work: impl FnOnce(&mut Runner) -> R + Send,
    ) -> R {
        let slots = Slots::new([work]);
        self.each(1, listener, &|runner, at| slots.fill(at, |work| work(runner)));
        slots.results().pop().expect("the pool has a thread, and a panic there is passed on")
    }

    fn each(
        &self,
        count: usize,
        listener: &mut Listener,
        work: &(dyn Fn(&mut Runner, usize) + Sync),
    ) {
        let step = |runner: &mut Runner, at| {
            work(runner, at);
            Some(())
        };
        self.run(&Mutex::new(0..count), listener, step, |(), _| {});
    }
}

impl<I: Iterator + Send> Queue for Mutex<I> {
    type Task = I::Item;

    fn next(&self) -> Option<I::Item> {
        locked(self).next()
    }
}

struct AbandonOnDrop<'a, Q: Queue>(&'a Q);

impl<Q: Queue> Drop for AbandonOnDrop<'_, Q> {
    fn drop(&mut self) {
        self.0.abandon();
    }
}
