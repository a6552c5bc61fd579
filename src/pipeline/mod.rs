//! Calls the stages in order, on the rayon pool, and tells a reporter what happened.

mod attempt;
pub mod evidence;
mod interactive;
mod materials;
pub mod plan;
mod reuse;
mod schedule;
pub mod shard;
pub mod shrink;
mod spool;
pub mod stress;
pub mod verify;
mod worker;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::Arc;
use std::time::Duration;

use rayon::ThreadPool;

use crate::build::Builder;
use crate::cache::Cache;
use crate::config::Config;
use crate::error::Error;
use crate::memo::Memo;
use crate::model::{Data, Halt};
use crate::process::{Cancel, Runner};
use crate::spec::Spec;
pub use attempt::Attempt;
pub use worker::Event;

/// How often a reporter may redraw its progress.
const REDRAW: Duration = Duration::from_millis(100);

/// What the workers of one run share. It remembers what it has read, so a new run needs a new one.
pub struct Engine<'a> {
    cache: &'a Cache,
    config: &'a Config,
    pool: &'a ThreadPool,
    pub cancel: Cancel,
    pub builder: Builder<'a>,
    /// Where answers are kept, which no solution may read.
    hidden: Vec<OsString>,
    descriptions: Memo<PathBuf, Result<Arc<Spec>, Error>>,
    /// By problem and case.
    answers: Memo<(String, String), Result<Data, Halt>>,
}

/// Counters that workers raise and a reporter reads, which spares a message for every case.
#[derive(Default)]
pub struct Progress {
    pub done: AtomicUsize,
    pub total: AtomicUsize,
}

impl<'a> Engine<'a> {
    pub fn new(config: &'a Config, cache: &'a Cache, pool: &'a ThreadPool, cancel: Cancel) -> Self {
        let own = config
            .root
            .iter()
            .flat_map(|root| ["cases", "problems", "solutions"].map(|top| root.join(top)));
        let hidden = own.chain([cache.root().to_owned()]).map(OsString::from).collect();
        let builder = Builder::new(config, cache);
        Self {
            cache,
            config,
            pool,
            cancel,
            builder,
            hidden,
            descriptions: Memo::default(),
            answers: Memo::default(),
        }
    }

    pub fn runner(&self) -> Runner {
        Runner::new(self.config.backend, self.cancel.clone())
    }

    /// Runs `work` on every thread of the pool. Meanwhile this thread gives `observe` each message
    /// that they send, and `None` whenever it is time to redraw.
    pub fn on_all_workers<M: Send>(
        &self,
        work: impl Fn(&mut Runner, &Sender<M>) + Sync,
        mut observe: impl FnMut(Option<M>),
    ) {
        let (sender, messages) = mpsc::channel();
        self.pool.in_place_scope(|scope| {
            for sender in vec![sender; self.pool.current_num_threads()] {
                let work = &work;
                scope.spawn(move |_| work(&mut self.runner(), &sender));
            }
            loop {
                match messages.recv_timeout(REDRAW) {
                    Err(RecvTimeoutError::Disconnected) => break,
                    message => observe(message.ok()),
                }
            }
        });
    }
}
