//! Run: the command that starts a program under its limits. Gives facts, never a verdict.

pub mod interact;

use std::ffi::OsString;
use std::time::Duration;

use crate::model::units::MB;
use crate::model::{fill, Limits, Program};
use crate::process::{Backend, Caps, Command, Confinement, SEARCH_PATH, UTF8_LOCALE};

const SCRATCH_BYTES: u64 = 64 * MB;
const MOST_PROCESSES: usize = 32;
/// Room for a JVM, or for a library that starts a thread on every core.
const MOST_THREADS: usize = 256;
/// The JVM refuses a larger stack.
const LARGEST_RUNTIME_STACK: u64 = 1024 * MB;
/// About how much of a runtime's own files is resident, for a backend that cannot leave it out.
const RUNTIME_FILES: u64 = 32 * MB;

/// `limits` already include the language's allowances.
pub fn solution(program: &Program, limits: Limits, backend: Backend) -> Command {
    with_stack(program, limits, limits.memory, backend)
}

/// A solution whose stack is not as large as its memory limit.
pub fn with_stack(program: &Program, limits: Limits, stack: u64, backend: Backend) -> Command {
    let language = program.source.language.as_deref();
    let shared_runtime = language.is_some_and(|own| own.shared_runtime);
    let caps = Caps {
        cpu: limits.time,
        wall: match limits.count_sleep {
            true => limits.time,
            false => limits.time * 3 / 2 + Duration::from_secs(1),
        },
        memory: limits.memory,
        counts_mapped_files: !shared_runtime,
        stack,
        output: limits.output,
        cuts_output: limits.cut_output,
        scratch: SCRATCH_BYTES,
        processes: MOST_PROCESSES,
        threads: MOST_THREADS,
    };
    let taken = if shared_runtime && backend == Backend::Portable { RUNTIME_FILES } else { 0 };
    Command { confinement: Some(confinement(program)), ..command(program, caps, taken) }
}

/// A checker, interactor, generator or validator. A stranger's is contained as a solution is.
pub fn tool(program: &Program, arguments: Vec<OsString>, time: Duration) -> Command {
    let mut command = command(program, Caps::trusted(time), RUNTIME_FILES);
    command.arguments.extend(arguments);
    if !program.source.is_trusted() {
        command.confinement = Some(Confinement { is_tool: true, ..confinement(program) });
    }
    command
}

fn confinement(program: &Program) -> Confinement {
    Confinement {
        readable: program.readable.iter().map(OsString::from).collect(),
        hidden: program.hidden.to_vec(),
        relative_dev: program.source.language.as_ref().is_some_and(|own| own.relative_dev),
        ..Confinement::default()
    }
}

/// `taken` is the part of the memory limit that goes to the runtime's files.
fn command(program: &Program, caps: Caps, taken: u64) -> Command {
    let mut environment = vec![format!("PATH={SEARCH_PATH}").into(), UTF8_LOCALE.into()];
    environment.extend_from_slice(&program.environment);
    let mut arguments = program.run.clone();
    if let Some(language) = &program.source.language {
        let heap = language.heap(caps.memory.saturating_sub(taken)) / MB;
        let young = (heap / 8).clamp(2, 64);
        // A runtime that checks its own stack must stop short of the real end.
        let stack =
            caps.stack.min(LARGEST_RUNTIME_STACK).min(crate::process::largest_stack()) / 16 * 15;
        let numbers = [
            ("memory_mb", caps.memory / MB),
            ("stack_bytes", caps.stack),
            ("heap_mb", heap),
            ("young_mb", young),
            // A heap that starts at its full size is not collected until garbage has filled it.
            ("start_mb", young + heap / 4),
            // V8 would round it up to a power of two.
            ("semi_mb", 1 << (young / 2).min(16).ilog2()),
            ("stack_kb", stack >> 10),
        ];
        let mut values = program.placeholders.clone();
        values.extend(numbers.map(|(name, number)| (name, number.to_string().into())));
        values.push(("heap_hex", format!("{:x}", heap * MB).into()));
        for argument in &mut arguments[1..] {
            *argument = fill(argument, &values);
        }
        let entries = language.environment.iter().map(|(name, value)| format!("{name}={value}"));
        environment.extend(entries.map(|entry| fill(entry.as_ref(), &values)));
    }
    Command {
        arguments,
        environment,
        directory: None,
        files: Default::default(),
        caps,
        confinement: None,
    }
}
