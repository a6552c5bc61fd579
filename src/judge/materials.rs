//! Inputs and answers: read, or made once by a generator or the reference and then cached.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::validation::read_description;
use super::Attempts;
use crate::build::Builder;
use crate::cache::Cache;
use crate::check::{protocol, usage};
use crate::digest::Digest;
use crate::error::{shown, InFile};
use crate::memo::Memo;
use crate::model::{Answer, Case, Data, Described, Halt, Input, Problem, Recipe, Source};
use crate::process::Runner;
use crate::spec::Spec;
use crate::{run, text};

const GENERATOR_TIME: Duration = Duration::from_secs(30);
/// The file in a cache entry that holds an input or an answer.
const MADE: &str = "data";

pub struct Materials<'a> {
    cache: &'a Cache,
    builder: Arc<Builder<'a>>,
    attempts: Attempts<'a>,
    /// By problem and case.
    answers: Memo<(String, String), Result<Data, Halt>>,
}

impl<'a> Materials<'a> {
    pub(super) fn new(cache: &'a Cache, builder: Arc<Builder<'a>>, attempts: Attempts<'a>) -> Self {
        Self { cache, builder, attempts, answers: Memo::default() }
    }

    /// The case's input, and its size.
    pub fn input(&self, runner: &mut Runner, case: &Case) -> Result<(Data, u64), Halt> {
        match &case.input {
            Input::File { path, bytes } => Ok((stored(path, case), *bytes)),
            Input::Text(text) => Ok((Data::Bytes(text.clone()), text.len() as u64)),
            Input::Recipe(recipe) => self.made_input(runner, recipe),
            Input::Described(described) => self.described_input(described),
        }
    }

    fn described_input(&self, described: &Described) -> Result<(Data, u64), Halt> {
        let Described { description, recipe, sha256 } = described;
        let text = text::read(description).in_file(description)?;
        let release = env!("CARGO_PKG_VERSION");
        self.cached(Digest::of(&("described", release, text, recipe, sha256)), || {
            let name = shown(description);
            let input =
                Data::from(follow(&read_description(description)?, recipe).map_err(|cause| {
                    Halt::Fault(format!(
                        "{name} no longer suits the recipe `{recipe}`: {cause}; \
                     undo the change, or run `harness case generate ID --replace`"
                    ))
                })?);
            hold_to(sha256, &input, &name, "input_sha256")?;
            Ok(input)
        })
    }

    fn made_input(&self, runner: &mut Runner, recipe: &Recipe) -> Result<(Data, u64), Halt> {
        let Recipe { generator, args, sha256 } = recipe;
        let built = self
            .builder
            .digest(runner, generator)
            .map_err(|halt| halt.of_helper(&generator.shown))?;
        self.cached(Digest::of(&("input", built, args, sha256)), || {
            let input = self.generate(runner, generator, args)?;
            hold_to(sha256, &input, &format!("the generator {}", generator.shown), "input_sha256")?;
            Ok(input)
        })
    }

    pub fn generate(
        &self,
        runner: &mut Runner,
        generator: &Source,
        args: &[String],
    ) -> Result<Data, Halt> {
        let program = self.builder.helper(runner, generator)?;
        let command = run::tool(&program, args.iter().map(Into::into).collect(), GENERATOR_TIME);
        let (execution, input) = runner.run(&command, None)?;
        if !execution.succeeded() {
            let said = program.under_own_name(&text::lossless(&execution.stderr));
            return Err(protocol::fault(
                "generator",
                &generator.shown,
                &execution,
                &command.caps,
                &said,
            ));
        }
        Ok(input)
    }

    pub fn answer(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        case: &Case,
        input: &Data,
    ) -> Result<Data, Halt> {
        match (&case.answer, &problem.reference) {
            (Answer::File(path), _) => Ok(stored(path, case)),
            (Answer::Text(text), _) => Ok(Data::Bytes(text.clone())),
            (Answer::Reference { sha256 }, Some(reference)) if problem.interactor.is_none() => {
                self.answers.get((problem.id.clone(), case.name.clone()), || {
                    let built = self
                        .builder
                        .digest(runner, reference)
                        .map_err(|h| h.of_helper(&reference.shown))?;
                    let key = Digest::of(&("answer", built, input.digest()?, sha256));
                    let made = self.cached(key, || {
                        let answer = self.solve(runner, problem, reference, input)?;
                        hold_to(
                            sha256,
                            &answer,
                            &format!("the reference {}", reference.shown),
                            "expected_sha256",
                        )?;
                        Ok(answer)
                    });
                    made.map(|(answer, _)| answer)
                })
            }
            // An interactor needs none; discovery has refused any other case without one.
            (Answer::Reference { .. }, _) => Ok(Vec::new().into()),
        }
    }

    /// The output of a solution that is trusted to be right. Its failure is never another's fault.
    pub fn solve(
        &self,
        runner: &mut Runner,
        problem: &Problem,
        reference: &Source,
        input: &Data,
    ) -> Result<Data, Halt> {
        let program = self.builder.helper(runner, reference)?;
        let command = self.attempts.command(problem, &program);
        let (execution, output) = runner.run(&command, Some(input))?;
        match usage::failure(&execution, &command.caps, reference.language.as_deref()) {
            None => Ok(output),
            Some(ruling) => {
                Err(Halt::Fault(format!("the reference {} {}", reference.shown, ruling.message)))
            }
        }
    }

    fn cached(
        &self,
        key: Digest,
        make: impl FnOnce() -> Result<Data, Halt>,
    ) -> Result<(Data, u64), Halt> {
        let entry = match self.cache.entry(key) {
            Some(entry) => entry,
            None => {
                let (made, draft) = (make()?, self.cache.draft()?);
                made.write_to(&mut File::create(draft.path().join(MADE))?)?;
                self.cache.commit(key, draft)?
            }
        };
        let path = entry.join(MADE);
        let bytes = path.metadata()?.len();
        Ok((Data::Raw(path), bytes))
    }
}

fn follow(spec: &Spec, recipe: &str) -> Result<Vec<u8>, String> {
    let _ = spec;
    Err(recipe.to_owned())
}

fn stored(path: &Path, case: &Case) -> Data {
    if case.raw {
        Data::Raw(path.to_owned())
    } else {
        Data::Text(path.to_owned())
    }
}

fn hold_to(checksum: &Option<String>, made: &Data, maker: &str, key: &str) -> io::Result<()> {
    let Some(checksum) = checksum else { return Ok(()) };
    match made.digest()?.to_string() {
        found if found == *checksum => Ok(()),
        found => Err(io::Error::other(format!(
            "{maker} no longer gives what the case's `{key}` records: the checksum is now {found}; \
             undo the change, or run `harness case refresh ID`"
        ))),
    }
}
