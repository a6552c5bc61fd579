//! The one loop that gives tasks to the pool's threads, and passes on what they find as events.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use crate::model::{Event, Halt, Listener, Progress, Stage};
use crate::process::{Backend, Cancel, Runner};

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
}

impl<'a> Executor<'a> {
    pub(super) fn new(pool: &'a ThreadPool, backend: Backend, cancel: Cancel) -> Self {
        let stage = Mutex::new((Stage::Building, Instant::now()));
        Self { pool, backend, cancel, stage, done: AtomicUsize::new(0) }
    }

    pub fn jobs(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub fn runner(&self) -> Runner {
        Runner::new(self.backend, self.cancel.clone())
    }

    /// Starts the progress line anew.
    pub fn begin(&self, stage: Stage) {
        *self.stage.lock().unwrap_or_else(PoisonError::into_inner) = (stage, Instant::now());
        self.done.store(0, Ordering::Relaxed);
    }

    pub fn advance(&self, steps: usize) {
        self.done.fetch_add(steps, Ordering::Relaxed);
    }

    fn progress(&self) -> Progress {
        let (stage, began) = *self.stage.lock().unwrap_or_else(PoisonError::into_inner);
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
        let (sender, results) = mpsc::channel();
        self.pool.in_place_scope(|scope| {
            for sender in vec![sender; self.jobs()] {
                let work = &work;
                scope.spawn(move |_| {
                    let mut runner = self.runner();
                    let _guard = AbandonOnDrop(queue);
                    while let Some(task) = queue.next() {
                        if work(&mut runner, task).is_some_and(|found| sender.send(found).is_err())
                        {
                            break;
                        }
                    }
                });
            }
            loop {
                match results.recv_timeout(REDRAW) {
                    Ok(result) => collect(result, listener),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                listener(Event::Progress(self.progress()));
            }
        });
    }

    /// `work` on each item, side by side, with the results in the items' order. Each is one step
    /// of progress. Fails only if it is cancelled.
    pub fn map<T: Send, R: Send>(
        &self,
        items: impl IntoIterator<Item = T, IntoIter: Send>,
        listener: &mut Listener,
        work: impl Fn(&mut Runner, T) -> R + Sync,
    ) -> Result<Vec<R>, Halt> {
        let queue = Mutex::new(items.into_iter().enumerate().take_while(|_| !self.cancel.is_set()));
        let mut found = Vec::new();
        let step = |runner: &mut Runner, (at, item)| {
            let result = work(runner, item);
            self.advance(1);
            Some((at, result))
        };
        self.run(&queue, listener, step, |result, _| found.push(result));
        if self.cancel.is_set() {
            return Err(Halt::Cancelled);
        }
        found.sort_by_key(|(at, _)| *at);
        Ok(found.into_iter().map(|(_, result)| result).collect())
    }

    /// Work that cannot be split, while this thread goes on reporting its progress.
    pub fn one<R: Send>(
        &self,
        listener: &mut Listener,
        work: impl FnOnce(&mut Runner) -> R + Send,
    ) -> R {
        let (queue, mut found) = (Mutex::new(std::iter::once(work)), None);
        self.run(&queue, listener, |runner, work| Some(work(runner)), |own, _| found = Some(own));
        found.expect("the pool has a thread, and a panic there is passed on")
    }
}

impl<I: Iterator + Send> Queue for Mutex<I> {
    type Task = I::Item;

    fn next(&self) -> Option<I::Item> {
        self.lock().unwrap_or_else(PoisonError::into_inner).next()
    }
}

struct AbandonOnDrop<'a, Q: Queue>(&'a Q);

impl<Q: Queue> Drop for AbandonOnDrop<'_, Q> {
    fn drop(&mut self) {
        self.0.abandon();
    }
}
