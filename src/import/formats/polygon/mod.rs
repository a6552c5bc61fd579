//! A Polygon package, which `problem.xml` describes.

mod graders;
mod scoring;

use std::collections::BTreeMap;
use std::path::Path;

use roxmltree::{Document, Node as Element, ParsingOptions};

use super::{seconds, Format};
use crate::error::Result;
use crate::import::description::{expecting, Case, Content, Converted, Description, FAILURES};
use crate::import::package::{Node, MOST_ENTRIES};
use crate::import::program::Programs;
use crate::import::scoring::Scheme;
use crate::model::{Compare, Comparison, NamedFiles, Protocol, Verdict};

pub const FORMAT: Format = Format {
    name: "polygon",
    recognises,
    read,
    extras: &[
        "statements/",
        "statement-sections/",
        "files/tests/",
        "scripts/",
        "check.",
        "files/check.",
    ],
};

const MANIFEST: &str = "problem.xml";
const LARGEST_MB: u64 = 4;

fn recognises(_: &Node, entries: &[Node], _: &Programs) -> bool {
    entries.iter().any(|entry| entry.name == MANIFEST)
}

struct Reader<'a> {
    folder: &'a Node,
    manifest: &'a Node,
    programs: &'a Programs<'a>,
    root: Element<'a, 'a>,
    problem: Description,
}

fn read(folder: &Node, programs: &Programs) -> Result<Vec<Description>> {
    let manifest = &folder.get(MANIFEST).ok_or_else(|| folder.error("problem.xml is missing"))?;
    let text = manifest.text(LARGEST_MB)?;
    // With no DTD there are no entities to expand or to fetch.
    let options =
        ParsingOptions { allow_dtd: false, nodes_limit: MOST_ENTRIES as u32, ..Default::default() };
    let document = Document::parse_with_options(&text, options).map_err(|e| manifest.error(e))?;
    let root = document.root_element();
    let names = all(root, "names/name");
    let name = names.iter().find(|name| name.attribute("language") == Some("english"));
    let value = |element: &Element| element.attribute("value").map(str::to_owned);
    let problem = Description {
        id: root.attribute("short-name").unwrap_or(&folder.name).to_owned(),
        title: name.or(names.first()).and_then(value),
        tags: all(root, "tags/tag").iter().filter_map(value).collect(),
        has_no_allowances: true,
        ..Description::default()
    };
    let mut reader = Reader { folder, manifest, programs, root, problem };
    reader.judging();
    let testset = reader.tests()?;
    reader.tools()?;
    let scheme = reader.scoring(testset);
    reader.solutions(&scheme)?;
    reader.graders()?;
    Ok(vec![reader.problem])
}

/// The elements that a path of tag names leads to.
fn all<'a>(from: Element<'a, 'a>, path: &str) -> Vec<Element<'a, 'a>> {
    path.split('/').fold(vec![from], |found, tag| {
        found.iter().flat_map(Element::children).filter(|child| child.has_tag_name(tag)).collect()
    })
}

fn text<'a>(from: Element<'a, 'a>, tag: &str) -> Option<&'a str> {
    all(from, tag).first()?.text().map(str::trim)
}

impl<'a> Reader<'a> {
    fn judging(&mut self) {
        for judging in all(self.root, "judging") {
            let file = |key, standard| {
                judging.attribute(key).filter(|it| !["", standard].contains(it)).map(str::to_owned)
            };
            let (input, output) = (file("input-file", "stdin"), file("output-file", "stdout"));
            self.problem.name_files(NamedFiles { input, output });
            if judging.attribute("run-count").is_some_and(|count| count != "1") {
                let cause = "it is multi-pass: a solution runs several times a case";
                self.problem.obstacles.push(cause.to_owned());
            }
        }
        if !all(self.root, "statements/statement").is_empty() {
            self.problem.left_out.push("the statement, which is not Markdown".to_owned());
        }
    }

    /// The program in the `source` under `element`.
    fn program(&self, element: Element) -> Result<Converted> {
        let source = element.children().find(|child| child.has_tag_name("source"));
        let attribute = |name| source.and_then(|source| source.attribute(name)).unwrap_or_default();
        let (path, kind) = (attribute("path"), attribute("type"));
        let mut converted = match self.folder.named_by(self.manifest, path)? {
            _ if path.is_empty() => Err("has no source".to_owned()),
            _ if kind == "python.2" || kind.contains("pypy2") => {
                Err(format!("{path} is in Python 2"))
            }
            Some(file) => self.programs.read(self.folder, &file)?,
            None => Err(format!("{path} is not in the package")),
        };
        if kind.contains("++2") {
            self.programs.prefer(&mut converted, "cpp", "cpp20");
        } else if kind.contains("pypy") {
            self.programs.prefer(&mut converted, "python", "pypy");
        }
        Ok(converted)
    }

    fn number(&self, testset: Element<'a, 'a>, tag: &str) -> Result<Option<u64>> {
        let parse = |text: &str| {
            text.parse().map_err(|_| self.manifest.error(format!("<{tag}> is not a whole number")))
        };
        text(testset, tag).map(parse).transpose()
    }

    /// The file that a pattern like `tests/%02d` gives for a test, if the package has it.
    fn file(&self, pattern: Option<&str>, number: usize) -> Result<Option<Node>> {
        let Some(pattern) = pattern else { return Ok(None) };
        let path = pattern.split_once('%').and_then(|(before, rest)| {
            let (width, after) = rest.split_once('d')?;
            let width = if width.is_empty() { 0 } else { usize::from(width.parse::<u8>().ok()?) };
            Some(format!("{before}{number:0width$}{after}"))
        });
        let unclear =
            || self.manifest.error(format!("`{pattern}` is not a pattern like tests/%02d"));
        self.folder.named_by(self.manifest, &path.ok_or_else(unclear)?)
    }

    /// Returns the testset that they are from.
    fn tests(&mut self) -> Result<Element<'a, 'a>> {
        let (main, others): (Vec<_>, Vec<_>) = (all(self.root, "judging/testset").into_iter())
            .partition(|testset| testset.attribute("name") == Some("tests"));
        let &testset =
            main.first().ok_or_else(|| self.manifest.error("no testset is called `tests`"))?;
        for name in others.iter().filter_map(|testset| testset.attribute("name")) {
            self.problem.left_out.push(format!("the testset `{name}`"));
        }
        self.problem.time =
            self.number(testset, "time-limit")?.map(|ms| seconds(ms as f64 / 1000.0));
        self.problem.memory = self.number(testset, "memory-limit")?;
        let tests = all(testset, "tests/test");
        let count = self.number(testset, "test-count")?.map_or(tests.len(), |count| count as usize);
        let mut generators = self.generators()?;
        for number in 1..=count.max(tests.len()) {
            let attribute = |name| tests.get(number - 1).and_then(|test| test.attribute(name));
            let kind = if attribute("sample") == Some("true") { "sample" } else { "test" };
            let name = format!("{kind}-{number:02}");
            let input = self.file(text(testset, "input-path-pattern"), number)?;
            let mut case = match (input, attribute("cmd")) {
                (Some(input), _) => Case::of_files(name, input, None),
                (None, Some(command)) => {
                    let words: Vec<String> =
                        command.split_whitespace().map(str::to_owned).collect();
                    let is_plain =
                        attribute("from-file").is_none() && !command.contains(['"', '<', '>', '|']);
                    match words.first().and_then(|name| generators.get(name)) {
                        Some(Ok(generator)) if is_plain => {
                            Case::of_recipe(name, generator, words[1..].to_vec())
                        }
                        _ => {
                            self.problem.obstacles.push(format!(
                                "test {number} is not in the package, and `{command}` cannot be a \
                                 recipe; use a full package, which has the generated tests"
                            ));
                            break;
                        }
                    }
                }
                (None, None) => {
                    return Err(self
                        .manifest
                        .error(format!("the input of test {number} is missing")))
                }
            };
            case.answer =
                self.file(text(testset, "answer-path-pattern"), number)?.map(Content::File);
            case.note = attribute("description").map(str::to_owned);
            self.problem.cases.push(case);
        }
        while let Some((_, converted)) = generators.pop_first() {
            let generator = self.problem.optional("generator", converted);
            self.problem.recipe_generators.extend(generator);
        }
        Ok(testset)
    }

    /// By the names that commands call them: the executables that have no other role.
    fn generators(&self) -> Result<BTreeMap<String, Converted>> {
        let paths = |path| all(self.root, path).into_iter().filter_map(|it| it.attribute("path"));
        let tools = [
            "assets/checker/source",
            "assets/interactor/source",
            "assets/validators/validator/source",
        ];
        let tools: Vec<&str> = tools.into_iter().flat_map(paths).collect();
        let mut generators = BTreeMap::new();
        for source in all(self.root, "files/executables/executable/source") {
            let path = source.attribute("path").filter(|path| !tools.contains(path));
            if let Some((stem, executable)) =
                path.and_then(|p| Path::new(p).file_stem()).zip(source.parent())
            {
                generators.insert(stem.to_string_lossy().into_owned(), self.program(executable)?);
            }
        }
        Ok(generators)
    }

    fn tools(&mut self) -> Result<()> {
        for element in all(self.root, "assets/validators/validator") {
            let validator = self.problem.optional("validator", self.program(element)?);
            self.problem.validators.extend(validator.map(|it| it.speaking(Protocol::Testlib)));
        }
        if let Some(&element) = all(self.root, "assets/interactor").first() {
            let interactor = self.problem.essential("interactor", self.program(element)?);
            self.problem.interactor = interactor.map(|it| it.speaking(Protocol::Testlib));
        }
        self.problem.comparison = stock("std::wcmp.cpp");
        let Some(&element) = all(self.root, "assets/checker").first() else { return Ok(()) };
        let (converted, problem) = (self.program(element)?, &mut self.problem);
        let can_build = converted.as_ref().is_ok_and(|it| !it.lacks_testlib());
        let same =
            element.attribute("name").and_then(stock).filter(|_| problem.interactor.is_none());
        if same.is_some() && !can_build {
            problem.comparison = same;
            return Ok(());
        }
        if let Some(kind) = element.attribute("type").filter(|&kind| kind != "testlib") {
            problem.obstacles.push(format!("its checker follows `{kind}`, not testlib"));
        }
        problem.checker =
            problem.essential("checker", converted).map(|it| it.speaking(Protocol::Testlib));
        // Such an answer is what the interactor wrote for the main solution, which no recipe says.
        let reads_answer = problem.checker.iter().any(|checker| checker.program.mentions("ans"));
        if problem.interactor.is_some()
            && reads_answer
            && problem.cases.iter().any(|c| c.answer.is_none())
        {
            let cause =
                "it is interactive, and the answers that its checker reads are not in the package";
            problem.obstacles.push(format!("{cause}; use a full package"));
        }
        Ok(())
    }

    fn solutions(&mut self, scheme: &Scheme) -> Result<()> {
        for element in all(self.root, "assets/solutions/solution") {
            let (tag, converted) = (element.attribute("tag"), self.program(element)?);
            let Some(verdicts) = verdicts_of(tag) else {
                let tag = tag.unwrap_or_default();
                let tagged = converted.and_then(|it| Err(format!("{} is tagged `{tag}`", it.path)));
                self.problem.optional("solution", tagged);
                continue;
            };
            let index = self.problem.add_solution(converted, expecting(verdicts));
            if tag == Some("main") {
                self.problem.reference = index;
            } else if let Some(index) = index {
                self.declare_by_groups(index, element, scheme);
            }
        }
        Ok(())
    }
}

/// Some case must end in one of these. `None` for a solution that is not to be judged.
fn verdicts_of(tag: Option<&str>) -> Option<&'static [Verdict]> {
    use Verdict::{Ac, Mle, Pe, Re, Tle, Wa};
    Some(match tag? {
        "main" | "accepted" => &[Ac],
        // Judges differ on which of the two an unreadable output is.
        "wrong-answer" => &[Wa, Pe],
        "presentation-error" => &[Pe, Wa],
        "time-limit-exceeded" => &[Tle],
        "memory-limit-exceeded" => &[Mle],
        "runtime-error" => &[Re],
        "time-limit-exceeded-or-accepted" => &[Ac, Tle],
        "time-limit-exceeded-or-memory-limit-exceeded" => &[Tle, Mle],
        "rejected" => &FAILURES,
        _ => return None,
    })
}

/// The comparison that can stand in for one of testlib's own checkers.
fn stock(name: &str) -> Option<Comparison> {
    let (ignore_case, tolerance) = match name.strip_prefix("std::")?.strip_suffix(".cpp")? {
        "wcmp" | "ncmp" | "hcmp" => (false, None),
        "yesno" | "nyesno" => (true, None),
        "rcmp4" => (false, Some(1e-4)),
        "rcmp6" => (false, Some(1e-6)),
        "rcmp9" => (false, Some(1e-9)),
        _ => return None,
    };
    let mode = if tolerance.is_some() { Compare::Float } else { Compare::Tokens };
    Some(Comparison {
        mode,
        ignore_case,
        absolute_tolerance: tolerance,
        relative_tolerance: tolerance,
    })
}
