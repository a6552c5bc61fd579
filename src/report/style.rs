//! Colours. They are always written; the console strips them where they are not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::model::Verdict;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `expected` says that the verdict is the one declared, which is no cause for alarm.
pub fn of_verdict(verdict: Verdict, expected: bool) -> Style {
    match verdict {
        Verdict::Skip => YELLOW.bold(),
        Verdict::Error => AnsiColor::Magenta.on_default().bold(),
        Verdict::Ac if expected => GREEN.bold(),
        _ if expected => CYAN,
        _ => RED.bold(),
    }
}
