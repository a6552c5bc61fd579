//! The parts that every workflow is made of. Each joins build, run and check for one purpose.
//!
//! | Module | Job |
//! |---|---|
//! | `executor` | The one loop that gives tasks to threads, and sends events to the reporter. |
//! | `materials` | A case's input and answer: read, or made and cached. |
//! | `attempt`, `interactive`, `ruling` | One program on one input; what a checker or an interactor decided. |
//! | `without_checker` | What can be decided when a stranger's checker cannot be built here. |
//! | `validation`, `draw` | Whether an input keeps the rules; a fresh input for a seed. |
//! | `screen` | Whether a case of a screened problem is sound. |
//! | `trial`, `shrink` | A solution against the reference on an input that is no case; making that input small. |
//! | `variants` | The same source in another standard or interpreter. |
//! | `evidence` | What a report shows of a failure. |

mod attempt;
mod draw;
pub mod evidence;
mod executor;
mod interactive;
mod materials;
mod ruling;
pub mod screen;
mod shrink;
mod trial;
mod validation;
pub mod variants;
mod without_checker;

use std::sync::Arc;

use rayon_core::ThreadPool;

use crate::build::Builder;
use crate::cache::Cache;
use crate::config::Config;
use crate::memo::Memo;
use crate::model::Halt;
use crate::process::Cancel;
pub use attempt::{left_in, Attempt, Attempts};
pub use draw::{draw, generator_arguments, run_generator};
pub use executor::{Executor, Queue};
pub use materials::Materials;
pub use shrink::Shrunk;
pub use trial::Trial;
pub use validation::Validation;

/// What the workers of one run share. It remembers what it has read, so a new run needs a new one.
pub struct Judge<'a> {
    pub config: &'a Config,
    pub cache: &'a Cache,
    pub executor: Executor<'a>,
    pub builder: Arc<Builder<'a>>,
    pub attempts: Attempts<'a>,
    pub materials: Materials<'a>,
    pub validation: Validation<'a>,
    /// By problem.
    trust: Memo<String, Result<screen::Trust, Halt>>,
}

impl<'a> Judge<'a> {
    pub fn new(config: &'a Config, cache: &'a Cache, pool: &'a ThreadPool, cancel: Cancel) -> Self {
        let builder = Arc::new(Builder::new(config, cache));
        let attempts = Attempts::new(config, cache, Arc::clone(&builder));
        Self {
            config,
            cache,
            executor: Executor::new(pool, config.backend, cancel),
            materials: Materials::new(cache, Arc::clone(&builder), attempts.clone()),
            validation: Validation::new(Arc::clone(&builder)),
            trust: Memo::default(),
            attempts,
            builder,
        }
    }
}
