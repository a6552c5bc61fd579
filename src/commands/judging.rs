//! What `run` and `judge` share: everything but how the solutions are chosen.

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;

use super::flags::{ConditionFlags, ExportFlags};
use super::session::Session;
use super::solved::Candidates;
use super::{watch, Context};
use crate::config::Config;
use crate::discover::{names, Workspace};
use crate::error::{Result, Status};
use crate::layout::WORKSPACE_FILE;
use crate::model::class::Class;
use crate::model::{Case, Conditions, Problem, Report, Solution, Watched};
use crate::process::Cancel;
use crate::report::export::Exports;
use crate::report::{Console, RunReporter, Verbosity};
use crate::sorting::Sorting;
use crate::workflows::run::{self, Options, Plan, Shard};

#[derive(Args)]
pub struct Flags {
    /// Run only this case, group or folder of cases, or those that a glob matches; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "csv")]
    case: Vec<String>,
    /// Count a solution that is skipped, for want of a toolchain, as a failure
    #[arg(long)]
    strict: bool,
    /// Stop at the first unexpected failure
    #[arg(long, conflicts_with = "csv")]
    fail_fast: bool,
    /// At a terminal, go on with a solution's cases after one has run out of time
    #[arg(long)]
    all_cases: bool,
    /// Reduce a failing input to a small one that fails in the same way
    #[arg(long)]
    shrink: bool,
    /// Take no second look at a failure, to find its cause
    #[arg(long)]
    no_diagnose: bool,
    /// Reuse passes whose program, case, checker and limits are unchanged
    #[arg(long)]
    incremental: bool,
    /// Do only the I-th of N equal parts; `harness merge` joins the JSON reports
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Run again whenever a file is saved, the last failing case first
    #[arg(long, conflicts_with = "shard")]
    watch: bool,
    #[command(flatten)]
    conditions: ConditionFlags,
    #[command(flatten)]
    pub exports: ExportFlags,
}

impl Flags {
    fn options(&self, console: &Console, exports: &Exports, is_class: bool) -> Options {
        let as_named = |name: &String| names::composed(name.trim_end_matches('/').as_ref());
        Options {
            only_cases: self.case.iter().map(as_named).collect(),
            strict: self.strict,
            fail_fast: self.fail_fast,
            incremental: self.incremental && !self.conditions.get().debug,
            shrink: self.shrink,
            diagnose: !self.no_diagnose && !is_class,
            keeps_stderr: console.verbosity == Verbosity::Verbose,
            is_impatient: console.is_read_at_terminal() && exports.is_empty() && !self.all_cases,
            runs_every_case: is_class,
            shard: self.shard,
            is_watching: self.watch,
            ..Options::default()
        }
    }
}

/// The problems with their solutions, and the class that is to be marked by them, if any.
type Chosen = (Vec<Problem>, Option<Class>);

/// How a command chooses its solutions.
pub struct Choice<'a> {
    pub find: &'a (dyn Fn(&Workspace) -> Result<Chosen> + Sync),
    /// `find` gives a class.
    pub is_class: bool,
    /// Files and folders to watch beside the workspace.
    pub paths: &'a [PathBuf],
}

pub fn execute(context: &mut Context, flags: &Flags, choice: &Choice) -> Result<Status> {
    let interrupt = context.catch_interrupts()?;
    let exports = flags.exports.open(context, choice.paths)?;
    let conditions = flags.conditions.get();
    let mut options = flags.options(context.console, &exports, choice.is_class);
    if !flags.watch {
        let ending = once(context, (&options, conditions), choice, &interrupt, &interrupt)
            .map(|(report, _)| report);
        return exports.record(context.console, ending).map(|report| report.status());
    }
    watch::repeat(context, choice.paths, &interrupt, |context, cancel| {
        let (report, watched) =
            match once(context, (&options, conditions), choice, cancel, &interrupt) {
                Ok(overtaken) if overtaken.0.interrupted && !interrupt.is_set() => overtaken,
                Ok((report, watched)) => (exports.record(context.console, Ok(report))?, watched),
                Err(error) => (exports.record(context.console, Err(error))?, Watched::default()),
            };
        remember_failures(&report, &mut options.first);
        Ok(watched)
    })
}

/// Returns the report, and the files that the programs are made of.
///
/// A run that is cancelled without an `interrupt` has been overtaken by a save, and ends quietly.
fn once(
    context: &mut Context,
    (options, conditions): (&Options, Conditions),
    choice: &Choice,
    cancel: &Cancel,
    interrupt: &Cancel,
) -> Result<(Report, Watched)> {
    let mut session = Session::open(context)?;
    session.is_strict = options.strict;
    let ((problems, class, candidates), mut notices, passed_over) =
        session.discover_listing(|workspace| {
            let (mut problems, class) = (choice.find)(workspace)?;
            workspace.require_cases(&mut problems, &options.only_cases)?;
            failures_first(&mut problems, &options.first);
            problems.iter_mut().for_each(|problem| conditions.apply(problem));
            let candidates = Candidates::among(&problems, workspace);
            Ok((problems, class, candidates))
        })?;
    notices.extend(session.caveats());
    notices.extend(conditions.notices());
    context.console.notices(&notices, &passed_over);

    let plan = Plan::new(&problems, options);
    let solutions =
        plan.jobs.iter().map(|job| (&job.problem.id[..], &job.solution.source.shown[..]));
    let mut reporter = RunReporter::new(context.console, solutions);
    reporter.show_declared = !options.only_cases.is_empty() && plan.jobs.len() == 1;
    reporter.leave_to_table(class.as_ref());
    let judge = session.judge(cancel.clone());
    let judged = run::run(&judge, &plan, &mut |event| reporter.event(event));
    let class = class.map(|class| class.marked(&judged));
    let report = Report { class, notices, passed_over, conditions, ..judged };
    if !report.interrupted || interrupt.is_set() {
        reporter.finish(&report);
    }
    let is_whole = options.only_cases.is_empty() && options.shard.is_none();
    if is_whole && conditions.are_plain() && !choice.is_class {
        candidates.record(&report, context.console);
    }
    super::prepare_for_next_save(&judge, options.is_watching, context.console);
    let mut watched = judge.builder.watched();
    if options.is_watching {
        watched.files.extend(linked_files(&session.config, &problems));
    }
    Ok((report, watched))
}

/// The problems' files that a link leads to, since those may lie where nothing is watched.
fn linked_files(config: &Config, problems: &[Problem]) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(config.root().map(|root| root.join(WORKSPACE_FILE)));
    for problem in problems {
        files.extend(config.layout.as_ref().map(|layout| layout.problem_file(&problem.id)));
        files.extend(problem.description.clone());
        files.extend(problem.cases.iter().flat_map(Case::files).map(Into::into));
    }
    files.retain(|file| file.canonicalize().is_ok_and(|real| real != *file));
    files
}

/// So that the case which failed last time does not wait behind solutions that passed.
fn failures_first(problems: &mut [Problem], first: &HashMap<String, String>) {
    let passed = |solution: &Solution| !first.contains_key(&solution.source.shown);
    problems.iter_mut().for_each(|problem| problem.solutions.order_by_key(passed));
    problems.order_by_key(|problem| problem.solutions.first().is_none_or(passed));
}

fn remember_failures(report: &Report, first: &mut HashMap<String, String>) {
    for outcome in &report.solutions {
        match &outcome.deciding_case {
            Some(case) if !outcome.ok => drop(first.insert(outcome.path.clone(), case.clone())),
            // One that did not compile has not yet shown whether the failure is mended.
            _ if outcome.ok => drop(first.remove(&outcome.path)),
            _ => {}
        }
    }
}
