//! The line that shows how far the work has come.

use super::text::visible;
use super::Console;
use crate::model::{Event, Progress, Source, Stage};

const BAR_WIDTH: usize = 24;

impl Console {
    /// Shows what every workflow sends. Verdicts are left to the command's own report.
    pub fn event(&mut self, event: Event) {
        match event {
            Event::Progress(progress) => self.progress(|| line(progress)),
            Event::Notice(notice) => self.notice(notice),
            Event::Refused { source, message } => self.refused(source, message),
            Event::Retried { .. } | Event::Failing(_) | Event::Judged(_) | Event::Diagnosed(_) => {}
        }
    }

    fn refused(&mut self, source: &Source, message: &str) {
        let mut block = self.block();
        block.message(message);
        let (name, language) = (visible(&source.shown), visible(source.language_name()));
        let heading = format!("{name} does not compile as {language}; trying other standards");
        self.preview(&format!("{heading}\n{}", block.finish()));
    }
}

pub(super) fn line(Progress { stage, done, elapsed }: Progress) -> String {
    match stage {
        Stage::Counting { total, unit } => {
            let filled = (done * BAR_WIDTH / total.max(1)).min(BAR_WIDTH);
            let bar = "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled);
            format!("{bar} {done}/{total} {unit}  {} s", elapsed.as_secs())
        }
        Stage::Building => format!("building  {} s", elapsed.as_secs()),
        Stage::Doing(what) => format!("{what}, step {done}  {} s", elapsed.as_secs()),
        Stage::Searching => {
            format!("{done} trials, {:.0} trials/s", done as f64 / elapsed.as_secs_f64())
        }
        Stage::Diagnosing => format!("looking for the cause  {} s", elapsed.as_secs()),
        Stage::Shrinking => format!("found a failure; shrinking it, step {done}"),
    }
}
