//! Links GCC's programs with gold where it is installed, which takes half the time of the usual
//! linker. That one decides whenever the two could differ.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::invocation::Reach;
use super::unit::Unit;
use super::Builder;
use crate::digest::Digest;
use crate::model::Halt;
use crate::process::Runner;

/// The plugin for `-flto` reads each library's members again, and nothing here uses a build's id.
pub const GOLD: [&str; 3] = ["-fuse-ld=gold", "-fno-use-linker-plugin", "-Wl,--build-id=none"];
/// With these, the command links in a way of its own.
const OWN_LINKS: [&str; 12] = [
    "-fuse-ld",
    "-Wl,",
    "-Xlinker",
    "-flto",
    "-fcommon",
    "-B",
    "-T",
    "-l",
    "-m32",
    "-mcmodel",
    "-nostd",
    "-static-pie",
];
/// Code reaches 2 GB. Near that, it depends on a linker's layout whether a program can be linked.
const LARGEST_IMAGE: u64 = (2 << 30) - (64 << 20);

impl Builder<'_> {
    /// As `invoke`, for a whole program.
    pub(super) fn invoke_and_link(
        &self,
        runner: &mut Runner,
        unit: &Unit,
        build: &Path,
        is_static: bool,
    ) -> Result<Option<String>, Halt> {
        let mut invoke = |unit: &Unit| self.invoke(runner, unit, build, unit.original(), is_static);
        let usual = &Unit { prelinked: None, ..unit.clone() };
        let tool = unit.compiler.as_ref().map(|tool| (&tool.path, &tool.version));
        let failed = Digest::of(&("no gold", tool, &unit.compile, unit.source.is_trusted()));
        let Some(program) = unit.executable(build).filter(|_| {
            suits_gold(unit)
                && Reach::of(unit, self.config, build).untracked.is_empty()
                && self.cache.note::<()>(failed).is_none()
        }) else {
            return invoke(usual);
        };
        let arguments = unit.before_source.iter().cloned().chain(GOLD.map(Into::into));
        match invoke(&unit.given(arguments.collect())) {
            Ok(None) if image_bytes(&program).is_some_and(|bytes| bytes < LARGEST_IMAGE) => {
                Ok(None)
            }
            Ok(None) => invoke(usual),
            Ok(Some(said)) if stopped_before_link(&said, unit) || lacks_definitions(&said) => {
                Ok(Some(said))
            }
            Ok(Some(_)) | Err(Halt::Fault(_)) => {
                let refusal = invoke(usual)?;
                // A source may define what the prelinked libraries do, which is no fault of gold's.
                if refusal.is_none() && unit.prelinked.is_none() {
                    self.cache.set_note(failed, &());
                }
                Ok(refusal)
            }
            Err(halt) => Err(halt),
        }
    }
}

pub fn suits_gold(unit: &Unit) -> bool {
    let is_own_link =
        |word: &String| word != "-lm" && OWN_LINKS.iter().any(|flag| word.starts_with(flag));
    // One from elsewhere may belong to another toolchain.
    let is_beside = |compiler| Path::new(compiler).with_file_name("ld.gold").is_file();
    cfg!(all(target_os = "linux", target_arch = "x86_64"))
        && unit.is_gcc()
        && !unit.compile.iter().any(is_own_link)
        && unit.compiler.iter().any(|tool| is_beside(&tool.path))
}

/// GCC links through `collect2`, which has the last word when that fails.
pub fn stopped_before_link(said: &str, unit: &Unit) -> bool {
    !said.contains("collect2")
        && (said.contains(&unit.copy_name) || said.starts_with("the compiler"))
}

/// Whether the link failed only for names that no linker supplies: theirs begin with `_`.
fn lacks_definitions(said: &str) -> bool {
    let errors = said.lines().filter(|line| line.contains("error: ") && !line.contains("collect2"));
    let mut names = errors.map(|line| line.split_once("undefined reference to '")).peekable();
    names.peek().is_some() && names.all(|own| own.is_some_and(|(_, name)| !name.starts_with('_')))
}

/// The size in memory of all the segments of a 64-bit ELF file.
fn image_bytes(program: &Path) -> Option<u64> {
    const SEGMENT_HEADER: u64 = 56;
    // A contained compiler may have left a pipe of this name.
    let file = program.is_file().then(|| File::open(program).ok())??;
    let number = |at: u64, width: usize| {
        let mut bytes = [0; 8];
        file.read_exact_at(&mut bytes[..width], at).ok().map(|()| u64::from_le_bytes(bytes))
    };
    let (first, count) = (number(0x20, 8)?, number(0x38, 2)?);
    (0..count).try_fold(0, |total: u64, segment| {
        total.checked_add(number(first.checked_add(segment * SEGMENT_HEADER + 0x28)?, 8)?)
    })
}
