//! `show`.

use serde::Serialize;
use serde_json::json;

use super::problems::Listed;
use super::style::{paint, BOLD, DIM};
use super::text::{message_lines, visible};
use super::{markdown, table, Console, Verbosity};
use crate::model::units::{counted, milliseconds, show_bytes, show_time};
use crate::model::{Credit, Grader, Group, Locale, Problem, Scoring, Summary};

/// What there is to read about a problem. A hint and a solution are here only if asked for.
#[derive(Serialize)]
pub struct Page {
    pub locale: Locale,
    pub statement: Option<String>,
    /// The smallest of `samples`.
    pub sample: Option<Sample>,
    pub samples: Vec<Sample>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<ModelSolution>,
}

#[derive(Clone, Serialize)]
pub struct Sample {
    pub name: String,
    pub input: String,
    pub expected: Option<String>,
}

#[derive(Serialize)]
pub struct ModelSolution {
    pub path: String,
    pub language: String,
    pub source: String,
    /// All that the problem has a solution in.
    pub languages: Vec<String>,
}

impl Page {
    fn say<'a>(&self, english: &'a str, korean: &'a str) -> &'a str {
        match self.locale {
            Locale::En => english,
            Locale::Ko => korean,
        }
    }
}

pub fn show(console: &mut Console, problem: &Problem, page: &Page) {
    let summary = Summary::of(problem);
    console.document(&document(problem, &summary, page));

    let mut text = heading(&summary, page.locale);
    text += &language_limits(problem);
    text += &named_files(problem, page);
    text += &graders(problem, page);
    text += &provenance(problem, page);
    if page.hint.is_none() && page.solution.is_none() {
        text += &statement(page, summary.title.is_some());
        text += &groups(problem, page);
    }
    if let Some(hint) = &page.hint {
        let title = paint(BOLD, page.say("Hint", "힌트"));
        text += &format!("\n{title}\n\n{}", markdown::render(hint.trim()));
    }
    text.extend(page.solution.as_ref().map(|own| solution(own, page)));
    if console.verbosity == Verbosity::Verbose {
        text += &format!("\n{}\n", paint(BOLD, page.say("Cases", "테스트 케이스")));
        for case in &problem.cases {
            let mut block = console.block();
            block.prose("", case.note.as_deref().unwrap_or_default());
            text += &format!("    {}\n{}", visible(&case.name), block.finish());
        }
    }
    console.print(&text);
}

fn document(problem: &Problem, summary: &Summary, page: &Page) -> serde_json::Value {
    let cases: Vec<_> =
        problem.cases.iter().map(|case| json!({"name": case.name, "note": case.note})).collect();
    let mut document = json!(page);
    document["ok"] = true.into();
    document["problem"] = json!(Listed::of(summary));
    document["cases"] = cases.into();
    document["link"] = json!(problem.link);
    document["source"] = json!(problem.credit);
    document["remarks"] = json!(problem.remarks);
    let stated = problem.language_limits.iter().map(|(id, own)| {
        let (time, memory) = (own.time.map(milliseconds), own.memory.map(|bytes| bytes >> 10));
        (id.clone(), json!({"time_limit_ms": time, "memory_limit_kib": memory}))
    });
    document["limits"] = stated.collect::<serde_json::Map<_, _>>().into();
    document["input_file"] = json!(problem.files.input);
    document["output_file"] = json!(problem.files.output);
    let by_language = problem.graders.iter().flat_map(|own| &own.by_language);
    let shown = |own: &Grader| own.files.iter().map(|file| file.shown.clone()).collect();
    document["graders"] = by_language
        .map(|(id, own)| (id.clone(), shown(own)))
        .collect::<serde_json::Map<_, _>>()
        .into();
    let group = |own: &Group| {
        let mut fields = json!(own);
        fields["bounds"] = json!(own.bounds.as_deref().unwrap_or_default());
        fields
    };
    document["groups"] = problem.groups.iter().map(group).collect();
    document
}

fn solution(solution: &ModelSolution, page: &Page) -> String {
    let ModelSolution { path, language, source, languages } = solution;
    let title = paint(BOLD, page.say("Solution", "풀이"));
    let mut text =
        format!("\n{title}  {}\n\n{}\n", visible(path), message_lines(source).join("\n"));
    let others = languages.iter().filter(|&own| own != language);
    let flags: Vec<String> = others.map(|own| format!("--language {}", visible(own))).collect();
    if !flags.is_empty() {
        let line = format!("{}: {}", page.say("others", "다른 풀이"), flags.join(", "));
        text += &format!("\n{}\n", paint(DIM, line));
    }
    text
}

fn heading(Summary { id, title, limits, check, cases, .. }: &Summary, locale: Locale) -> String {
    let name = visible(format!("{id}  {}", title.as_deref().unwrap_or_default()).trim_end());
    let (time, memory) = (show_time(limits.time), show_bytes(limits.memory));
    let facts = match locale {
        Locale::En => {
            format!("time {time}, memory {memory}, judged by {check}, {}", counted(*cases, "case"))
        }
        Locale::Ko => format!(
            "시간 제한 {time}, 메모리 제한 {memory}, 채점 방식 {check}, 테스트 케이스 {cases}개"
        ),
    };
    format!("{}\n{facts}\n", paint(BOLD, name))
}

/// A line of the limits that single languages have in place of their allowances, if any do.
fn language_limits(problem: &Problem) -> String {
    let stated = problem.language_limits.iter().map(|(id, own)| {
        let limits = own.time.map(show_time).into_iter().chain(own.memory.map(show_bytes));
        format!("{}: {}", visible(id), limits.collect::<Vec<_>>().join(", "))
    });
    let line = stated.collect::<Vec<_>>().join("; ");
    if line.is_empty() {
        line
    } else {
        line + "\n"
    }
}

fn named_files(problem: &Problem, page: &Page) -> String {
    let files = [
        (page.say("input file", "입력 파일"), &problem.files.input),
        (page.say("output file", "출력 파일"), &problem.files.output),
    ];
    let parts =
        files.iter().filter_map(|(label, name)| Some(format!("{label} {}", name.as_ref()?)));
    let line = parts.collect::<Vec<_>>().join(", ");
    line.lines().map(|line| visible(line) + "\n").collect()
}

/// A line for each language: the files that a solution is built with.
fn graders(problem: &Problem, page: &Page) -> String {
    let line = |(id, grader): (&String, &Grader)| {
        let files: Vec<&str> = grader.files.iter().map(|file| &file.shown[..]).collect();
        visible(&format!("{} ({id}) {}", page.say("grader", "그레이더"), files.join(", "))) + "\n"
    };
    problem.graders.iter().flat_map(|own| &own.by_language).map(line).collect()
}

/// A row for each group: its points, what it takes to earn them, and its bounds.
fn groups(problem: &Problem, page: &Page) -> String {
    if problem.groups.is_empty() {
        return String::new();
    }
    let row = |group: &Group| {
        let scoring = match group.scoring {
            Scoring::All => page.say("all or nothing", "모두 맞아야 득점"),
            Scoring::Each => page.say("shared by case", "케이스별 배점"),
            Scoring::Min => page.say("by the worst case", "최저 점수 적용"),
        };
        let needs = (!group.needs.is_empty())
            .then(|| format!("{} {}", page.say("needs", "선행 조건"), group.needs.join(", ")));
        let terms: Vec<String> = group.bounds.iter().flatten().cloned().chain(needs).collect();
        let name = format!("    {}", visible(&group.name));
        vec![name, group.points.to_string(), scoring.to_owned(), visible(&terms.join("; "))]
    };
    let rows = table::render(&problem.groups.iter().map(row).collect::<Vec<_>>(), &[1]);
    format!("\n{}\n{rows}", paint(BOLD, page.say("Points", "배점")))
}

/// Where the original is, and the source to which the problem is owed.
fn provenance(problem: &Problem, page: &Page) -> String {
    let credit = problem.credit.iter().map(|Credit { name, address, commit }| {
        let commit = commit.as_ref().map(|id| format!(", {} {id}", page.say("commit", "커밋")));
        format!("{} {name} ({address}{})", page.say("from", "출처"), commit.unwrap_or_default())
    });
    let lines = problem.link.iter().cloned().chain(credit).chain(problem.remarks.iter().cloned());
    lines.map(|line| visible(&line) + "\n").collect()
}

/// With the samples, unless it shows one itself.
fn statement(page: &Page, has_title: bool) -> String {
    let body = page.statement.as_deref().unwrap_or_default();
    // Its own title would repeat the heading.
    let body = body
        .strip_prefix("# ")
        .and_then(|rest| rest.split_once('\n'))
        .filter(|_| has_title)
        .map_or(body, |(_, rest)| rest);
    let mut text = String::new();
    if !body.trim().is_empty() {
        text += &format!("\n{}", markdown::render(body.trim()));
    }
    let mut headings = body.lines().filter(|line| line.starts_with('#')).map(str::to_lowercase);
    let has_own_sample = headings.any(|line| line.contains("sample") || line.contains("예제"));
    for sample in page.samples.iter().filter(|_| !has_own_sample) {
        for (heading, data) in [
            (page.say("Sample input", "예제 입력"), Some(&sample.input)),
            (page.say("Sample output", "예제 출력"), sample.expected.as_ref()),
        ] {
            let section = data.map(|data| format!("## {heading}\n```\n{}\n```", data.trim_end()));
            text.extend(section.map(|section| format!("\n{}", markdown::render(&section))));
        }
    }
    text
}
