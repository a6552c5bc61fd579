//! A program that goes on reading at the end of its input, as its sampler's `reads` show.

use super::profile::{Call, Profile};
use crate::model::{Location, Program};

/// A right program reads at the end once or twice, to learn that it is there.
const LEAST_TICKS: usize = 5;
/// How the names that read begin, in small letters.
const READERS: [&str; 5] = ["read", "input", "stdin", "scan", "fscan"];
/// By the ending of a language's source.
const AT_THE_END: [(&str, &str); 9] = [
    (".c", "scanf and getchar give EOF, which is -1 and not 0"),
    (".cc", "cin >> x is false and leaves x as it was, and scanf gives EOF, which is not 0"),
    (".py", "readline() gives '' and raises no EOFError"),
    (".java", "read() gives -1, and readLine() gives null"),
    (".kt", "read() gives -1, and readLine() gives null"),
    (".cs", "Read() gives -1, and ReadLine() gives null"),
    (".rs", "read_line gives Ok(0), which is no error"),
    (".go", "a read gives an error, and leaves its variables as they were"),
    ("js", "readSync gives 0"),
];

pub struct PastEnd {
    /// The line that reads, if that was seen.
    pub location: Option<Location>,
    pub advice: Option<String>,
}

/// `of_reads` has the stacks of those very reads, from a sampler that can give them.
pub fn past_end(
    program: &Program,
    reads: &str,
    profile: &Profile,
    of_reads: Option<&Profile>,
) -> Option<PastEnd> {
    if !goes_on(reads) {
        return None;
    }
    let call = match of_reads {
        Some(exact) => exact.stacks.last().and_then(|stack| stack.last()),
        None => {
            profile.late().iter().rev().find_map(|stack| stack.last().filter(|it| reads_at(it)))
        }
    };
    let name = program.source.language.as_ref().map_or("", |own| &own.source);
    let advice = AT_THE_END.iter().find(|(ending, _)| name.ends_with(ending));
    Some(PastEnd {
        location: call.map(|own| own.location.clone()),
        advice: advice.map(|(_, what)| format!("stop when a read finds nothing: there, {what}")),
    })
}

/// Whether it read at the end in several ticks, and was still doing so in the last quarter of them.
fn goes_on(reads: &str) -> bool {
    let ticks: Vec<bool> = reads.split("tick\n").map(|own| own.contains("past-end")).collect();
    ticks.iter().filter(|&&has_read| has_read).count() >= LEAST_TICKS
        && ticks[ticks.len() * 3 / 4..].contains(&true)
}

fn reads_at(call: &Call) -> bool {
    let code = call.location.code.to_lowercase();
    let mut names = code.split(|letter: char| !letter.is_alphanumeric());
    names.any(|name| READERS.iter().any(|start| name.starts_with(start)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_reads_that_go_on_to_the_last_count() {
        for (ticks, expected) in [
            ("!!!!!!!!", true),
            ("..!...!...!...!...!.", true),
            (".......!!", false),
            ("!!!!!!!!........", false),
            ("", false),
        ] {
            let reads = ticks.replace('.', "tick\n").replace('!', "tick\npast-end\n0x1\n\n");
            assert_eq!(super::goes_on(&reads), expected, "{ticks}");
        }
    }
}
