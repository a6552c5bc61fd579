//! The `#include` lines that a C++ source begins with.

use super::instantiate::leaves_templates_alone;
use super::testlib::TESTLIB;

const EVERYTHING: &str = "bits/stdc++.h";
/// More than there are, so only a source that repeats them gets this far.
const MOST_HEADERS: usize = 200;
/// Lists the standard headers. Including one of them a second time changes nothing.
const STANDARD: &str = include_str!("stdc++.h");

/// Visual Studio's users define these, and no header here knows of them.
const FOREIGN_MACROS: [&str; 3] =
    ["_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE", "_USE_MATH_DEFINES"];

/// Headers that can be read ahead of the source without changing what it means.
#[derive(Default)]
pub struct Prelude {
    pub standard: Vec<String>,
    /// The line of the source that includes each.
    pub lines: Vec<usize>,
    /// `testlib.h` comes next.
    pub has_testlib: bool,
    /// The templates that they use can be instantiated ahead of the source too.
    pub is_instantiated: bool,
}

impl Prelude {
    /// Ends at the first thing that is no comment and no such include, since a macro or a pragma
    /// could change the headers after it.
    pub fn of(source: &[u8]) -> Self {
        let source = String::from_utf8_lossy(source);
        let (mut prelude, mut rest) = (Self::default(), &source[..]);
        while let Some((line, after)) = next_directive(rest) {
            rest = after;
            if is_for_visual_studio(line) {
                continue;
            }
            let Some(named) = line.trim().strip_prefix("include").map(str::trim) else { break };
            let within = |start, end| named.strip_prefix(start)?.strip_suffix(end);
            let name = within('<', '>').or(within('"', '"'));
            if name == Some(TESTLIB) {
                prelude.has_testlib = true;
                return prelude;
            }
            let Some(name) = name.filter(|name| is_standard(name)) else { break };
            prelude.standard.push(name.to_owned());
            prelude.lines.push(source[..source.len() - rest.len()].matches('\n').count());
            if prelude.standard.len() == MOST_HEADERS {
                break;
            }
        }
        // What follows it adds next to nothing, and would keep programs from sharing a header.
        if let Some(at) = prelude.standard.iter().position(|name| name == EVERYTHING) {
            prelude.standard.truncate(at + 1);
        }
        prelude.is_instantiated = !prelude.standard.is_empty() && leaves_templates_alone(&source);
        prelude
    }

    /// C's headers are read in a moment anyway.
    pub fn is_slow(&self) -> bool {
        let is_from_c = |name: &str| {
            (name.ends_with(".h") && name != EVERYTHING)
                || (name.starts_with('c') && !["chrono", "complex"].contains(&name))
        };
        self.has_testlib || !self.standard.iter().all(|name| is_from_c(name))
    }

    /// The first header, the first two and so on, from where they are slow. Each is read just as
    /// it would be on the way to the whole.
    pub fn beginnings(&self) -> impl Iterator<Item = Self> + '_ {
        let first = |count| Self {
            standard: self.standard[..count].to_vec(),
            is_instantiated: self.is_instantiated,
            ..Self::default()
        };
        (1..=self.standard.len()).map(first).filter(Self::is_slow)
    }

    pub fn has_iostream(&self) -> bool {
        self.standard.iter().any(|name| name == "iostream" || name == EVERYTHING)
    }

    pub fn text(&self) -> String {
        let lines = self.standard.iter().map(|name| format!("#include <{name}>\n"));
        lines.chain(self.has_testlib.then(|| format!("#include \"{TESTLIB}\"\n"))).collect()
    }
}

/// Whether GCC's headers are the same with this directive as without it.
pub fn is_for_visual_studio(directive: &str) -> bool {
    let is_simple = |c: char| c.is_ascii_alphanumeric() || " \t\r\n():;".contains(c);
    match directive.split_whitespace().collect::<Vec<_>>()[..] {
        ["define", name] | ["define", name, "1"] => FOREIGN_MACROS.contains(&name),
        ["pragma", word, ..] => {
            word.split('(').next() == Some("warning") && directive.chars().all(is_simple)
        }
        _ => false,
    }
}

pub fn is_standard(name: &str) -> bool {
    let listed = name.strip_suffix(".h").map_or(name.to_owned(), |stem| format!("c{stem}"));
    name == EVERYTHING || STANDARD.contains(&format!("#include <{listed}>"))
}

/// The directive that the text begins with, without its `#` and its comment, and what follows it.
fn next_directive(mut text: &str) -> Option<(&str, &str)> {
    // Each of these can make a line or a comment end elsewhere than it seems to.
    let is_plain = |part: &str| {
        !part.contains('\\') && !part.contains("??/") && !part.replace("\r\n", "").contains('\r')
    };
    loop {
        text = text.trim_start_matches([' ', '\t', '\r', '\n']);
        let (end, start) = if text.starts_with("/*") { ("*/", 2) } else { ("\n", 0) };
        let (part, rest) = text.split_at(start + text[start..].find(end)? + end.len());
        if !is_plain(part) {
            return None;
        }
        if !part.starts_with("/*") && !part.starts_with("//") {
            return Some((part.strip_prefix('#')?.split("//").next()?, rest));
        }
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ends_where_the_meaning_could_change() {
        for (source, headers) in [
            (
                "// a\r\n/* b\n*/ # include<map> // c\r\n#include <math.h>\nint a;\n",
                "<map><math.h>",
            ),
            ("#include <set>\n#define int long\n#include <map>\n", "<set>"),
            ("#define _GLIBCXX_DEBUG\n#include <map>\n", ""),
            ("#pragma GCC optimize(\"O3\")\n#include <map>\n", ""),
            ("#define _CRT_SECURE_NO_WARNINGS\n#include <map>\n", "<map>"),
            ("#pragma warning(disable: 4996)\n#include \"map\"\n", "<map>"),
            ("#pragma warning(push) /*\n#include <map>\n*/\n", ""),
            ("// a \\\n#include <map>\n", ""),
            ("// a\r#define A\n#include <map>\n", ""),
            ("/*/\n#include <map>\n*/\n", ""),
            ("#if 0\n#include <map>\n#endif\n", ""),
            ("#include <mine.h>\n#include <map>\n", ""),
            ("#include <bits/stdc++.h>\n#include <map>\n", "<bits/stdc++.h>"),
            ("#include <map>\n#include <testlib.h>\n#include <set>\n", "<map>\"testlib.h\""),
        ] {
            let text = super::Prelude::of(source.as_bytes()).text();
            assert_eq!(text.replace("#include ", "").replace('\n', ""), headers, "{source}");
        }
    }
}
