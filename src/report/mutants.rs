//! `verify --mutants`: the score, then each survivor, with the input that kills it if one is known.

use super::block::Block;
use super::style::{paint, DIM, PLAIN, YELLOW};
use super::text::{clip, visible};
use crate::model::units::counted;
use crate::model::{MutationScore, Survivor};
use crate::sorting::Sorting;

/// Without `-v`, this many survivors are listed of each group.
const LISTED: usize = 12;
const EDIT_COLUMNS: usize = 60;

pub struct Mutants<'a> {
    pub problem: &'a str,
    pub score: &'a MutationScore,
    pub verbose: bool,
}

impl Mutants<'_> {
    pub fn render(&self, block: &mut Block) {
        let score = self.score;
        block.prose("mutants", &self.summary());
        // One input often kills several, and is then shown once.
        let mut groups: Vec<Vec<&Survivor>> = Vec::new();
        let input = |survivor: &'_ Survivor| {
            survivor.killed_by.as_ref().map(|witness| (witness.input.clone(), witness.input_bytes))
        };
        for survivor in &score.survivors {
            match groups.iter_mut().find(|group| input(group[0]) == input(survivor)) {
                Some(group) => group.push(survivor),
                None => groups.push(vec![survivor]),
            }
        }
        groups.order_by_key(|group| group[0].killed_by.is_none());
        for group in groups {
            let Some(witness) = &group[0].killed_by else {
                block.field("survived", self.edits(&group));
                continue;
            };
            block.field("missed", self.edits(&group).into_iter().map(|line| paint(YELLOW, line)));
            block.excerpt("killed by", &witness.input, PLAIN, Some(witness.input_bytes));
            if let Some(file) = &witness.input_file {
                block.command("to keep", &["case", "add", self.problem, "NAME", "--input", file]);
            }
        }
    }

    fn summary(&self) -> String {
        let MutationScore { killed, survived, shown_wrong, trials, score, .. } = *self.score;
        let Some(score) = score else { return "the reference has nothing to mutate".to_owned() };
        // Rounded down, so that 100% means all.
        let percent = (score * 100.0 + 1e-9).floor();
        let mut text = format!("{killed} of {} killed ({percent}%)", killed + survived);
        let inputs = counted(trials, "new input");
        text += &match (survived, trials, shown_wrong) {
            (0, ..) => String::new(),
            (_, 0, _) => "; no inputs were made to try the survivors on".to_owned(),
            (_, _, 0) => format!("; {inputs} showed no survivor wrong, so they may all be right"),
            _ if shown_wrong == survived => format!("; {inputs} showed every survivor wrong"),
            _ => format!("; {inputs} showed {shown_wrong} wrong, and the rest may be right"),
        };
        text
    }

    fn edits(&self, survivors: &[&Survivor]) -> Vec<String> {
        let listed = if self.verbose { survivors.len() } else { survivors.len().min(LISTED) };
        let code = |text: &str| clip(&visible(text), EDIT_COLUMNS);
        let edit = |Survivor { mutant, has_effect, killed_by }: &&Survivor| {
            let change = match mutant.after.is_empty() {
                true => format!("without  {}", code(&mutant.before)),
                false => format!("{}  →  {}", code(&mutant.before), code(&mutant.after)),
            };
            let note = match killed_by {
                Some(witness) => format!("  ({})", witness.verdict),
                None if *has_effect => String::new(),
                None => paint(DIM, "  (no effect on any case)"),
            };
            format!("line {}: {change}{note}", mutant.line)
        };
        let mut lines: Vec<String> = survivors[..listed].iter().map(edit).collect();
        if let more @ 1.. = survivors.len() - listed {
            lines.push(paint(DIM, format!("and {more} more; -v lists them all")));
        }
        lines
    }
}
