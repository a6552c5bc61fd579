//! Precompiles a header together with the templates that its own inline functions use, as Clang's
//! `-fpch-instantiate-templates` does. GCC would instantiate them again at the end of every source,
//! which is half of a small program's build.

use std::fs;
use std::path::Path;

use super::prelude::{is_for_visual_studio, is_standard};
use super::unit::Unit;
use super::Builder;
use crate::mutation::Tokens;
use crate::process::Runner;

const PLUGIN_SOURCE: &str = "instantiate.cc";
const PLUGIN: &str = "instantiate.so";
const PRAGMA: &str = "#pragma harness instantiate\n";

impl Builder<'_> {
    /// Precompiles `header`, which is laid out in `folder`. `None` if this GCC cannot do it so.
    pub(super) fn precompile_instantiated(
        &self,
        runner: &mut Runner,
        header: &Unit,
        folder: &Path,
    ) -> Option<()> {
        fs::write(folder.join(PLUGIN_SOURCE), include_str!("instantiate.cc")).ok()?;
        let compile = [&header.compile[0], PLUGIN_SOURCE, "-o", PLUGIN, "-shared", "-fPIC"];
        let plugin = Unit { compile: compile.map(String::from).to_vec(), ..header.clone() };
        self.make_in(runner, &plugin, folder, false)?;

        let copy = folder.join(&header.copy_name);
        fs::write(&copy, [&header.text, PRAGMA.as_bytes()].concat()).ok()?;
        let mut loading = header.clone();
        loading.before_source.push(format!("-fplugin=./{PLUGIN}").into());
        let made = self.make_in(runner, &loading, folder, false);
        // GCC reads the text whenever it cannot use the precompiled header.
        fs::write(&copy, &header.text).ok().and(made)
    }
}

/// Whether the library's templates mean the same before this source as after it. They need not if
/// it adds to the library, has a global operator or a pragma, or includes a file that could.
pub fn leaves_templates_alone(source: &str) -> bool {
    let is_plain = |directive: &str| match directive.strip_prefix("include") {
        Some(rest) => rest.split(['<', '>', '"']).nth(1).is_some_and(is_standard),
        None if directive.starts_with("pragma") => is_for_visual_studio(directive),
        None => !["namespace", "template", "operator"].iter().any(|word| directive.contains(word)),
    };
    let joined = source.replace("\\\r\n", "").replace("\\\n", "");
    let mut directives = joined.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    let tokens = Tokens::of_every_branch(source);
    let adds = |at: usize| match tokens.at(at) {
        "namespace" => tokens.before(at) != "using",
        "template" => tokens.at(at + 1) != "<" || tokens.at(at + 2) == ">",
        "struct" | "class" => tokens.at(at + 1) == "::" || tokens.at(at + 2) == "::",
        _ => false,
    };
    directives.all(|directive| is_plain(directive.trim_start()))
        && !source.contains("_Pragma")
        && !(0..tokens.list.len()).any(adds)
        && !has_global_operator(&tokens)
}

fn has_global_operator(tokens: &Tokens) -> bool {
    let past_brackets = |at: &usize| tokens.list.get(*at).map(|own| own.partner.max(*at) + 1);
    std::iter::successors(Some(0), past_brackets).any(|at| tokens.at(at) == "operator")
}

#[cfg(test)]
mod tests {
    use crate::build::prelude::Prelude;

    #[test]
    fn only_a_source_that_adds_nothing_to_the_library_has_it_instantiated_early() {
        for (rest, is_early) in [
            ("using namespace std; // namespace\ntemplate <class T> struct Own {};", true),
            ("#pragma warning(disable: 4996)\n#define int long\n#include \"map\"\n", true),
            ("struct P { bool operator<(P) const; };", true),
            ("struct P {}; template <class T> void operator&(T &&) = delete;", false),
            ("namespace std { int a; }", false),
            ("#if 0\nnamespace std {}\n#endif\n", false),
            ("#define OPEN \\\n namespace std {\n", false),
            ("template <> struct hash<P> {};", false),
            ("template <class T> struct std::hash<T *> {};", false),
            ("template class vector<int>;", false),
            ("  # pragma pack(1)\n", false),
            ("#include \"mine.h\"\n", false),
            ("#include NAME\n", false),
        ] {
            let source = format!("#include <vector>\n{rest}");
            assert_eq!(Prelude::of(source.as_bytes()).is_instantiated, is_early, "{rest}");
        }
    }
}
