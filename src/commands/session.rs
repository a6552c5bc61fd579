//! The configuration, the cache and the thread pool, which a command opens once.

use std::num::NonZero;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::Context;
use crate::author::workspace::WORKFLOW_FOLDER;
use crate::cache::Cache;
use crate::catalogue::Catalogue;
use crate::config::Config;
use crate::discover::starter::Start;
use crate::discover::Workspace;
use crate::draft;
use crate::error::{shown, Error, Result};
use crate::judge::Judge;
use crate::layout::Top;
use crate::model::PassedOver;
use crate::process::Cancel;
use crate::report::{Format, Verbosity};
use crate::sources::{Announce, Sources};

pub struct Session {
    pub config: Config,
    pub cache: Cache,
    pool: ThreadPool,
    catalogue: Catalogue,
    /// Ends a fetch or a conversion, for a command that catches Ctrl-C before it discovers.
    interrupt: Cancel,
    announce: Box<Announce>,
    /// A source's problem that cannot be used is an error, even among others that can.
    pub is_strict: bool,
    is_verbose: bool,
    is_json: bool,
}

impl Session {
    pub fn open(context: &Context) -> Result<Self> {
        let config = Config::load(context.common.root.as_deref())?;
        let cache = Cache::open(&config.cache_folders(), config.cache_limit).map_err(|error| {
            Error::setup(format!("there is nowhere to keep builds: {error}"))
                .help("set XDG_CACHE_HOME or TMPDIR to a folder that you can write")
        })?;
        let jobs = context.common.jobs.map_or_else(physical_cores, |jobs| jobs.get().into());
        let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool = pool
            .map_err(|error| Error::fault(format!("{jobs} threads cannot be started: {error}")))?;
        sweep_drafts(&config);
        Ok(Self {
            config,
            cache,
            pool,
            catalogue: context.catalogue,
            interrupt: context.interrupt.get().cloned().unwrap_or_default(),
            announce: context.announcer(),
            is_strict: false,
            is_verbose: context.console.verbosity == Verbosity::Verbose,
            is_json: context.console.format == Format::Json,
        })
    }

    /// Runs a discovery on the pool, and returns what it found with its notices.
    pub fn discover<T: Send>(
        &self,
        find: impl FnOnce(&Workspace) -> Result<T> + Send,
    ) -> Result<(T, Vec<String>)> {
        let (found, mut notices, passed_over) = self.search(find)?;
        notices.extend(PassedOver::notices(&passed_over, self.is_verbose));
        Ok((found, notices))
    }

    /// For a report, whose notices name a few of the files passed over, and which lists them all.
    pub fn discover_listing<T: Send>(
        &self,
        find: impl FnOnce(&Workspace) -> Result<T> + Send,
    ) -> Result<(T, Vec<String>, Vec<PassedOver>)> {
        let (found, mut notices, passed_over) = self.search(find)?;
        notices.extend(PassedOver::notices(&passed_over, false));
        Ok((found, notices, passed_over))
    }

    fn search<T: Send>(
        &self,
        find: impl FnOnce(&Workspace) -> Result<T> + Send,
    ) -> Result<(T, Vec<String>, Vec<PassedOver>)> {
        let sources = Sources::new(&self.config, &self.cache, &self.interrupt, &*self.announce);
        let mut workspace = Workspace::new(&self.config, &self.cache, self.catalogue, sources);
        workspace.is_strict = self.is_strict;
        workspace.errors_name_all = self.is_verbose || self.is_json;
        let found = self.pool.install(|| find(&workspace));
        // A source that cannot be read may be why a problem was not found.
        let trouble = workspace.sources.trouble()?;
        let found = found.map_err(|mut error| {
            error.message.extend(trouble.iter().map(|notice| format!("\n{notice}")));
            error
        })?;
        let (mut notices, passed_over) = workspace.into_notices();
        notices.extend(trouble);
        Ok((found, notices, passed_over))
    }

    /// The start of a solution to this problem. A fault in the problem is left for `run` to report.
    pub fn fit(&self, start: &Start, id: &str) -> Start {
        let found = self.search(|workspace| workspace.without_solutions(id));
        found.map_or_else(|_| start.clone(), |(problem, ..)| start.fitted(&self.config, &problem))
    }

    pub fn judge(&self, cancel: Cancel) -> Judge<'_> {
        Judge::new(&self.config, &self.cache, &self.pool, cancel)
    }

    /// What is not as a user would assume, for commands that run solutions to say.
    pub fn caveats(&self) -> Vec<String> {
        let protections = self.config.backend.protections();
        let missing: Vec<&str> =
            protections.iter().filter(|own| !own.in_force).map(|own| own.name).collect();
        let unprotected = (!missing.is_empty())
            .then(|| format!("not in force here: {}; see `harness doctor`", missing.join(", ")));
        let usual = self
            .config
            .cache_folders()
            .into_iter()
            .next()
            .filter(|usual| usual != self.cache.root());
        let moved = usual.map(|usual| {
            format!(
                "{} cannot be written, so builds are kept in {}",
                shown(&usual),
                shown(self.cache.root())
            )
        });
        unprotected.into_iter().chain(moved).collect()
    }
}

/// Removes what killed commands left. Discovery does the same in each problem's folders.
fn sweep_drafts(config: &Config) {
    draft::sweep(&std::env::temp_dir());
    if let Some(layout) = &config.layout {
        let others = [layout.root.clone(), layout.root.join(WORKFLOW_FOLDER)];
        Top::ALL.map(|top| layout.top(top)).iter().chain(&others).for_each(|own| draft::sweep(own));
    }
}

/// Two programs on the threads of one core slow each other, which would show in their CPU time.
fn physical_cores() -> usize {
    match std::thread::available_parallelism().map_or(1, NonZero::get) {
        1 => 1,
        allowed => allowed.min(num_cpus::get_physical()),
    }
}
