//! Finds what each student of a class handed in for each problem, and never guesses.

mod folder;
pub(super) mod typed;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::from_source::{paths_of, Loaded};
use super::gather::{Found, Overrides};
use super::identify::Identity;
use super::{names, Workspace};
use crate::discover::side_by_side;
use crate::error::{Error, InFile, Result};
use crate::layout::Top;
use crate::model::class::{Class, Column, Mark, State, Student};
use crate::model::{FileKind, Problem, Solution, Source};
use crate::sorting::Sorting;
use folder::{Content, File, Folder};
use typed::Ids;

/// What the teacher asked for.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    /// The columns. If it is empty, they are found.
    pub problems: &'a [String],
    pub overrides: Overrides<'a>,
    /// The reports' files, which no student may read.
    pub reports: &'a [PathBuf],
}

impl Workspace<'_> {
    /// The class with no marks yet, and the problems with the solutions that are to be judged.
    pub fn class(&self, folder: &Path, assignment: Assignment) -> Result<(Class, Vec<Problem>)> {
        let Assignment { overrides, reports, .. } = assignment;
        let folder = std::path::absolute(folder).in_file(folder)?;
        let hidden = reports.iter().map(PathBuf::as_path).chain(overrides.cases);
        let hidden: Vec<PathBuf> = hidden.filter_map(|own| std::path::absolute(own).ok()).collect();
        let paths = self.student_folders(&folder, overrides.cases)?;
        if paths.is_empty() {
            let error =
                self.with_passed_over(Error::in_file(&folder, "no student's folder is here"));
            return Err(error.help("a class is a folder with one folder for each student"));
        }
        let (columns, folders) = self.read_class(&paths, assignment, &hidden)?;
        let mut handed_in = vec![Vec::new(); columns.len()];
        let mut students = Vec::new();
        for folder in &folders {
            students.push(self.student(folder, &columns, |column, source| {
                handed_in[column].push((source.clone(), &folder.path));
            }));
        }
        let load = |(id, sources): (&String, Vec<(Source, &PathBuf)>)| {
            let solution = |(source, folder): (Source, &PathBuf)| {
                let within = Some(folder.as_path());
                self.students_solution(id, source, Overrides { within, ..overrides })
            };
            let solutions = sources.into_iter().map(solution).collect::<Result<Vec<_>>>()?;
            self.column(id, solutions, overrides)
        };
        let loaded = side_by_side::map(columns.iter().zip(handed_in), load);
        let mut problems = self.usable(loaded.into_iter().collect::<Result<_>>()?)?;
        if problems.is_empty() {
            let error = self.with_passed_over(Error::setup("no file is for a known problem"));
            return Err(
                error.help("name the problem with --problem ID, or several with --problems")
            );
        }
        let column = |id: String| {
            let problem = problems.iter().find(|problem| problem.id == id);
            Column { max_score: problem.and_then(Problem::max_score), id }
        };
        let protections = self.config.backend.protections();
        let class = Class {
            problems: columns.into_iter().map(column).collect(),
            students,
            kept_apart: protections.iter().any(|own| own.name == "file isolation" && own.in_force),
        };
        problems.retain(|problem| !problem.solutions.is_empty());
        Ok((class, problems))
    }

    /// The columns' ids, and what is in each student's folder.
    fn read_class(
        &self,
        paths: &[PathBuf],
        Assignment { problems: listed, overrides, .. }: Assignment,
        hidden: &[PathBuf],
    ) -> Result<(Vec<String>, Vec<Folder>)> {
        let only = overrides.problem.map(str::to_owned);
        let only = only.or_else(|| overrides.cases.map(super::loose::id_of_folder));
        let typed = only.iter().chain(listed).map(|id| names::composed(id.trim().as_ref()));
        let mut seen = BTreeSet::new();
        let asked: Vec<String> = typed.filter(|id| seen.insert(id.clone())).collect();
        let own = self.ids_under(&Top::DEFINING)?;
        let ids = Ids::new(&names::sorted([&own[..], &asked].concat()));
        let mut folders: Vec<Folder> =
            side_by_side::map(paths, |path| self.read_student(path, &ids, hidden));
        if only.is_some() {
            folders.iter_mut().for_each(|folder| take_unnamed(folder, &asked[0]));
        }
        let columns = if asked.is_empty() { self.found_columns(own, &folders) } else { asked };
        Ok((columns, folders))
    }

    /// The workspace's own problems, and any other that somebody handed in.
    fn found_columns(&self, own: Vec<String>, folders: &[Folder]) -> Vec<String> {
        let files = folders.iter().flat_map(|folder| &folder.files);
        let programs = files.filter(|file| matches!(file.content, Content::Program(_)));
        let mut handed_in: BTreeSet<&String> =
            programs.filter(|file| file.ids.len() == 1).flat_map(|file| &file.ids).collect();
        let is_draft = |id: &String| {
            let is_draft = !handed_in.contains(id)
                && self.without_solutions(id).is_ok_and(|problem| problem.cases.is_empty());
            if is_draft {
                self.notice(format!("problem {id} has no cases, so it has no column"));
            }
            is_draft
        };
        let kept = side_by_side::map(own, |id| (!is_draft(&id)).then_some(id));
        let mut columns: Vec<String> = kept.into_iter().flatten().collect();
        handed_in.retain(|id| self.knows(id) && !columns.contains(id));
        for id in handed_in.iter().filter(|_| !columns.is_empty()) {
            self.notice(format!(
                "problem {id} is not the workspace's, and counts only because it was handed in; \
                 --problems names the ones that were set"
            ));
        }
        columns.extend(handed_in.into_iter().cloned());
        names::sorted(columns)
    }

    /// Names every file that is not judged. `judge` gets each one that is, with its column.
    fn student(
        &self,
        folder: &Folder,
        columns: &[String],
        mut judge: impl FnMut(usize, &Source),
    ) -> Student {
        let mut student = Student { name: folder.name.clone(), ..Student::default() };
        for (column, id) in columns.iter().enumerate() {
            let (state, files) = self.settle(folder, id);
            if let (State::NotJudged, Content::Program(source)) =
                (state, files.first().map_or(&Content::Other, |file| &file.content))
            {
                judge(column, source);
            }
            let files = files.iter().map(|file| self.shown_exactly(&file.path)).collect();
            student.marks.push(Mark { state, files, ..Mark::default() });
        }
        for File { path, ids, content } in &folder.files {
            let pass_over = |reason: &str, detail| {
                self.pass_over_with(FileKind::Solution, path, reason, detail);
            };
            let is_matched = ids.iter().any(|id| columns.contains(id));
            match content {
                Content::Other => continue,
                Content::Unusable(reason) => pass_over(reason, None),
                Content::Program(_) if ids.len() > 1 => pass_over(
                    "the name fits several problems; rename the file",
                    Some(format!("could mean {}", ids.join(" or "))),
                ),
                Content::Program(_) if is_matched => {}
                Content::Program(_) => pass_over(
                    match ids.first().is_some_and(|id| self.knows(id)) {
                        true => "for a problem that is not being marked",
                        false => "the name fits none of the class's problems; rename the file",
                    },
                    ids.first().map(|id| format!("problem {id}")),
                ),
            }
            student.unmatched.extend((!is_matched).then(|| self.shown_exactly(path)));
        }
        student
    }

    /// What one student has for one problem. `NotJudged` comes with the one file to judge.
    fn settle<'f>(&self, folder: &'f Folder, id: &String) -> (State, Vec<&'f File>) {
        let mut by_claim: BTreeMap<Claim, Vec<&File>> = BTreeMap::new();
        for file in folder.files.iter().filter(|file| file.ids.contains(id)) {
            by_claim.entry(Claim::of(file)).or_default().push(file);
        }
        let pass_over = |files: &[&File], reason| {
            files.iter().for_each(|file| self.pass_over(FileKind::Solution, &file.path, reason));
        };
        let absent = if folder.is_incomplete { State::Unusable } else { State::Missing };
        let Some((claim, files)) = by_claim.pop_first() else { return (absent, Vec::new()) };
        if let Some(builds) = by_claim.get(&Claim::Executable) {
            pass_over(builds, "an executable beside a source is taken for its build");
        }
        match claim {
            Claim::Source | Claim::Executable if files.len() == 1 => (State::NotJudged, files),
            Claim::Source | Claim::Executable => {
                pass_over(&files, "the student has several files for one problem; keep one");
                (State::SeveralFiles, files)
            }
            Claim::Ambiguous => (State::Ambiguous, files),
            Claim::Unusable => (State::Unusable, files),
            Claim::Other => {
                pass_over(&files, "it is named after a problem, but is no program");
                (absent, files)
            }
        }
    }

    fn students_solution(&self, id: &str, source: Source, given: Overrides) -> Result<Solution> {
        let mut found = Found { id: id.to_owned(), source, is_exact: false, loose: None };
        if let Some(language) = given.language {
            found.prefer(&self.config.languages.named(language)?);
        }
        let problem = Some(id).filter(|_| given.cases.is_none()).or(given.problem);
        Ok(self.solution(found, Overrides { problem, ..given }))
    }

    /// The problem is read once, however many handed it in.
    fn column(&self, id: &str, solutions: Vec<Solution>, given: Overrides) -> Result<Loaded> {
        let problem = match (given.cases, solutions.first()) {
            (Some(cases), Some(first)) => {
                let identity =
                    given.problem.map_or(Identity::Unnamed, |id| Identity::Known(id.into()));
                // No student's choice of a file name may decide which cases there are.
                let anyone = Source { path: cases.join(id), ..first.source.clone() };
                let (_, placed) = self.place(&anyone, identity, Some(cases))?;
                let only = vec![(id.to_owned(), placed, first.clone())];
                self.loose_problems(only, BTreeSet::new())?.remove(0).problem
            }
            (Some(_), None) => Err(self.with_passed_over(Error::setup("nothing was handed in"))),
            (None, _) => self.without_solutions(id),
        };
        Ok(Loaded {
            id: id.to_owned(),
            solutions: paths_of(&solutions),
            problem: problem.map(|base| base.with_solutions(solutions)),
        })
    }
}

/// How surely a file is the student's solution to a problem that it names. The surest are first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Source,
    Executable,
    Ambiguous,
    Unusable,
    Other,
}

impl Claim {
    fn of(file: &File) -> Self {
        match &file.content {
            Content::Program(_) if file.ids.len() > 1 => Self::Ambiguous,
            Content::Program(source) if source.language.is_some() => Self::Source,
            Content::Program(_) => Self::Executable,
            Content::Unusable(_) => Self::Unusable,
            Content::Other => Self::Other,
        }
    }
}

/// Where there is only one problem, a file need not name it.
fn take_unnamed(folder: &mut Folder, only: &String) {
    let is_program = |file: &File| !matches!(file.content, Content::Other);
    if !folder.files.iter().any(|file| Claim::of(file) == Claim::Source && file.ids.contains(only))
    {
        let unnamed =
            folder.files.iter_mut().filter(|file| is_program(file) && file.ids.is_empty());
        unnamed.for_each(|file| file.ids.push(only.clone()));
    }
}

/// For `run`, where each of a problem's solutions is named after its author.
pub fn by_file_name(problems: &[Problem]) -> Class {
    let mut rows: BTreeMap<String, Vec<Mark>> = BTreeMap::new();
    for (column, problem) in problems.iter().enumerate() {
        let is_entry = |own: &&Solution| {
            !own.expectation.is_declared_wrong()
                && problem.reference.as_ref().is_none_or(|other| other.path != own.source.path)
        };
        for Solution { source, .. } in problem.solutions.iter().filter(is_entry) {
            let name = names::composed(source.path.file_stem().unwrap_or_default());
            let row = rows.entry(name).or_insert_with(|| vec![Mark::default(); problems.len()]);
            let Mark { state, files, .. } = &mut row[column];
            *state = if files.is_empty() { State::NotJudged } else { State::SeveralFiles };
            files.push(source.shown.clone());
        }
    }
    let student = |(name, marks)| Student { name, marks, ..Student::default() };
    let mut students: Vec<Student> = rows.into_iter().map(student).collect();
    students.order_by(|a, b| names::natural(&a.name, &b.name));
    let column = |own: &Problem| Column { id: own.id.clone(), max_score: own.max_score() };
    Class { problems: problems.iter().map(column).collect(), students, kept_apart: false }
}
