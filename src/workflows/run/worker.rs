//! What a worker does with each kind of task.

use std::sync::Arc;

use super::inputs::{Inputs, Prepared};
use super::plan::{Job, Plan};
use super::results::Results;
use super::rounds::{self, Next, Round};
use super::schedule::Schedule;
use super::task::{Message, Run, Task};
use super::{explain, outcome, reuse};
use crate::judge::{evidence, variants, Attempt, Judge};
use crate::model::{Case, CaseOutcome, Halt, Program, Verdict};
use crate::process::{Command, Runner};

pub struct Worker<'a, 'p> {
    pub judge: &'a Judge<'a>,
    pub plan: &'a Plan<'a>,
    pub schedule: &'a Schedule<'p>,
    pub runner: &'a mut Runner,
}

impl Worker<'_, '_> {
    pub fn work(mut self, task: Task) -> Option<Message> {
        let Self { judge, plan, schedule, .. } = self;
        // It then starts while a compiler works. An incremental run may have nothing to run.
        if !plan.options.incremental && matches!(task, Task::Build { .. } | Task::Prepare { .. }) {
            self.runner.expect_solution();
        }
        let message = match task {
            _ if judge.executor.cancel.is_set() => None,
            Task::BuildHelper { problem, source } => {
                // The builder remembers a failure, for the case that needs the program to report.
                let _ = judge.builder.program(self.runner, source);
                schedule.prepare(problem, |preparation| preparation.finish_build());
                None
            }
            Task::Prepare { problem, cases } => {
                let own = &plan.problems[problem];
                let prepare = |at| Prepared::new(judge, self.runner, plan.options, own, at);
                let batch = cases.into_iter().map(prepare).collect();
                schedule.prepare(problem, |preparation| preparation.finish_batch(batch));
                None
            }
            Task::Build { job, inputs } => self.build(job, inputs),
            Task::Run(run) => self.run(run),
            Task::Conclude { job, results } => self.conclude(job, *results),
        };
        if judge.executor.cancel.is_set() {
            schedule.close_from(0);
        }
        message
    }

    fn build(&mut self, index: usize, inputs: Option<Arc<Inputs>>) -> Option<Message> {
        let job = &self.plan.jobs[index];
        let mut results = Results { inputs, ..Results::default() };
        match reuse::recall_all(self.judge, self.runner, job, &results) {
            Some(passes) => results.cases = passes,
            None => {
                match variants::build(self.judge, self.runner, job.solution) {
                    Ok((program, note)) => {
                        // A note says that it builds only as a variant, so no other is tried.
                        results.round = if note.is_some() { Round::Last } else { Round::First };
                        (results.program, results.language_note) = (Some(program), note);
                    }
                    Err(halt) => results.halt = Some(halt),
                }
                reuse::recall(self.judge, self.runner, job, &mut results);
            }
        }
        results.counted = results.cases.len();
        self.judge.executor.advance(results.counted);
        self.news(index, None, self.schedule.start_round(index, results))
    }

    fn run(&mut self, run: Run) -> Option<Message> {
        let Run { job: index, case: at, program, command, inputs, is_variant } = run;
        let job = &self.plan.jobs[index];
        let (case, prepared) = (&job.problem.cases[at], inputs.cases[at].as_ref()?);
        let command = command.get_or_init(|| self.judge.attempts.command(job.problem, &program));
        let attempt = self.attempt(job, case, prepared, (&program, command));
        let blank = CaseOutcome::new(job.problem, case, prepared.rank.bytes);
        let mut result = match &attempt {
            Ok(own) => outcome::of_attempt(blank, own, job.problem.limits_for(&program.source)),
            Err(halt) => {
                let (verdict, message) = halt.clone().into_verdict()?;
                CaseOutcome { verdict, message, ..blank }
            }
        };
        let attempt = attempt.ok();
        match (result.verdict, &attempt) {
            (Verdict::Ac, Some(pass)) if job.options.keeps_stderr => {
                result.stderr = evidence::stderr(pass, &program);
            }
            (Verdict::Ac | Verdict::Skip, _) => {}
            _ if self.schedule.wants_evidence(index, prepared.rank) => {
                let Job { problem, solution, .. } = job;
                let found = evidence::of_case(problem, case, solution, &program, attempt.as_ref());
                result.evidence = Some(Box::new(found));
            }
            _ => {}
        }
        let failure = attempt.filter(|_| result.verdict != Verdict::Ac);
        let retried = job.retries(case).then(|| result.clone());
        let decided = self.schedule.record(index, prepared.rank, result, failure);
        self.judge.executor.advance(usize::from(!is_variant));
        self.news(index, retried, decided)
    }

    fn attempt(
        &mut self,
        Job { problem, options, .. }: &Job,
        case: &Case,
        prepared: &Prepared,
        (program, command): (&Program, &Command),
    ) -> Result<Attempt, Halt> {
        let input = prepared.input.clone()?;
        match &prepared.missing_checker {
            Some(cause) if options.strict => return Err(Halt::Missing(cause.clone())),
            Some(cause) => {
                let (on, run) = ((*problem, case), (program, input));
                return self.judge.attempt_without_checker(self.runner, on, run, cause);
            }
            None => {}
        }
        let answer = self.judge.materials.answer(self.runner, problem, case, &input)?;
        let attempt = self.judge.attempts.run_as(
            self.runner,
            problem,
            (program, command),
            (input, answer),
        )?;
        Ok(Attempt { ruling: attempt.ruling.on_case(problem, case)?, ..attempt })
    }

    /// What the reporter should hear before the job ends, if anything.
    fn news(
        &self,
        job: usize,
        retried: Option<CaseOutcome>,
        decided: Option<Results>,
    ) -> Option<Message> {
        let failing = decided.and_then(|results| outcome::of_job(&self.plan.jobs[job], results));
        let has_news = retried.is_some() || failing.is_some();
        has_news.then(|| Message { job, retried, failing, ..Message::default() })
    }

    fn conclude(&mut self, index: usize, mut results: Results) -> Option<Message> {
        let job = &self.plan.jobs[index];
        results.settle(job);
        if job.options.incremental {
            reuse::remember(self.judge, self.runner, job, &results);
        }
        let mut results = match rounds::next(self.judge, self.runner, job, results) {
            Next::Again(mut results) => {
                reuse::recall(self.judge, self.runner, job, &mut results);
                return self.news(index, None, self.schedule.start_round(index, results));
            }
            Next::Done(results) => results,
        };
        self.schedule.close(index);
        self.judge.executor.advance(job.cases.len() - results.counted);
        if !job.options.survey {
            explain::surprise(self.judge, self.runner, job, &mut results);
        }
        let suspect = results.suspect(job);
        let judged = outcome::of_job(job, results)?;
        if job.options.fail_fast && !judged.ok {
            self.schedule.close_from(index);
        }
        Some(Message { job: index, judged: Some(judged), suspect, ..Message::default() })
    }
}
