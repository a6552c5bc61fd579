//! Writes the program that holds all the mutants.

use std::cmp::Reverse;
use std::ops::Range;

use super::syntax::COMPOUND;
use super::tokens::is_word;
use super::{Dialect, Form, Schema, Site, MOST_COUNTS};
use crate::sorting::Sorting;

pub struct Instrumented {
    pub text: String,
    /// The lines that each site takes, counted from 1, with the index of its mutant or counter.
    pub(super) lines: Vec<(Range<usize>, usize)>,
}

/// Text to insert at an offset in the source: the start or the end of a site's wrapping.
struct Insertion {
    offset: usize,
    text: String,
    id: usize,
    opens: bool,
}

impl Schema {
    /// Each site starts and ends a line, so that a compiler's message points to it alone.
    pub fn instrument(&self) -> Instrumented {
        let runtime = |text: &str| {
            let text = text.replace("HM_MUTANTS", &self.mutants.len().to_string());
            text.replace("HM_BODIES", &self.bodies().to_string())
        };
        // Rust's inner attributes and Java's imports must come first, and C's declarations too.
        let (mut text, tail) = match self.dialect {
            Dialect::C | Dialect::Cpp => (runtime(include_str!("runtime/c.h")), String::new()),
            Dialect::Java => (String::new(), runtime(include_str!("runtime/Java.java"))),
            Dialect::Rust => (String::new(), runtime(include_str!("runtime/rust.rs"))),
            Dialect::Python => return Instrumented { text: self.python(), lines: Vec::new() },
        };
        let newlines = |text: &str| text.matches('\n').count();
        let (mut copied, mut line) = (0, 1 + newlines(&text));
        let (mut lines, mut first_lines) = (Vec::new(), Vec::new());
        for Insertion { offset, text: inserted, id, opens } in self.insertions() {
            let passed = &self.source[copied..offset];
            line += newlines(passed) + 1;
            match opens {
                true => first_lines.push(line),
                false => lines.extend(first_lines.pop().map(|first| (first..line + 1, id))),
            }
            text += &format!("{passed}\n{inserted}\n");
            (copied, line) = (offset, line + newlines(&inserted) + 1);
        }
        text += &format!("{}\n{tail}", &self.source[copied..]);
        Instrumented { text, lines }
    }

    /// How many counts of steps the program keeps.
    fn bodies(&self) -> usize {
        (self.sites.len() - self.mutants.len()).clamp(1, MOST_COUNTS)
    }

    fn body(&self, id: usize) -> usize {
        (id - self.mutants.len()) % MOST_COUNTS
    }

    /// In the order of the text. Sites nest as the expressions and statements do.
    fn insertions(&self) -> Vec<Insertion> {
        let mut sites: Vec<(usize, Site)> = (self.sites.iter().enumerate())
            .flat_map(|(id, sites)| sites.iter().map(move |site| (id, self.placed(site))))
            .collect();
        sites.order_by_key(|(_, Site { bytes, form })| {
            let rank = match form {
                Form::Step | Form::Once => 0,
                Form::Statement { .. } | Form::NarrowTarget { .. } => 1,
                Form::Expression { .. } | Form::Narrow => 2,
            };
            (bytes.start, !bytes.is_empty(), Reverse(bytes.end), rank)
        });
        let (mut insertions, mut open) = (Vec::new(), Vec::<Insertion>::new());
        for (id, site) in sites {
            while let Some(closing) = open.pop_if(|closing| closing.offset <= site.bytes.start) {
                insertions.push(closing);
            }
            let (opening, closing) = match self.dialect {
                Dialect::Python => self.probe(id, &site),
                _ => self.switch(id, &site),
            };
            insertions.push(Insertion { offset: site.bytes.start, text: opening, id, opens: true });
            // Only a misread source makes sites overlap.
            let offset = open.last().map_or(site.bytes.end, |it| it.offset.min(site.bytes.end));
            open.push(Insertion { offset, text: closing, id, opens: false });
        }
        insertions.extend(open.into_iter().rev());
        insertions
    }

    /// A step is counted inside the body's braces, if it has any.
    fn placed(&self, site: &Site) -> Site {
        let start = site.bytes.start;
        let bytes = match site.form {
            Form::Step if self.dialect == Dialect::Python => start..start,
            Form::Step if self.source[start..].starts_with('{') => start + 1..start + 1,
            _ => site.bytes.clone(),
        };
        Site { bytes, form: site.form.clone() }
    }

    /// What goes before and after a site in a compiled language.
    fn switch(&self, id: usize, site: &Site) -> (String, String) {
        let rust = self.dialect == Dialect::Rust;
        let hm = match self.dialect {
            Dialect::Rust => "crate::harness_mutants::",
            Dialect::Java => "HarnessMutants.",
            _ => "hm_",
        };
        let when = |guard: &Option<String>| match guard {
            Some(guard) => format!("{hm}on({id}) && ({guard}) && {hm}take({id})"),
            None => format!("{hm}on({id}) && {hm}take({id})"),
        };
        let (opening, closing) = match &site.form {
            Form::Expression { replacement, guard } if rust => {
                (format!("(if {} {{ {replacement} }} else {{", when(guard)), "})".into())
            }
            Form::Expression { replacement, guard } => {
                (format!("({} ? ({replacement}) : (", when(guard)), "))".into())
            }
            Form::Statement { replacement } => {
                (format!("{{ if ({}) {{ {replacement} }} else {{", when(&None)), "} }".into())
            }
            Form::Narrow => (format!("{hm}narrow({id}, ("), "))".into()),
            Form::NarrowTarget { target } => {
                let cut = match self.dialect {
                    Dialect::Rust => format!("{hm}narrow_in_place({id}, &mut {target})"),
                    Dialect::Cpp => format!("{hm}narrow_in_place({id}, {target})"),
                    _ => format!("{target} = {hm}narrow({id}, {target})"),
                };
                ("{".into(), format!("if ({hm}on({id})) {{ {cut}; }} }}"))
            }
            Form::Step if site.bytes.is_empty() => {
                (format!("{hm}step({});", self.body(id)), String::new())
            }
            Form::Step => (format!("{{ {hm}step({});", self.body(id)), "}".into()),
            Form::Once => ("{".into(), format!("if ({}) {{ break; }} }}", when(&None))),
        };
        (opening, closing)
    }

    /// What goes before and after a site in Python, to trace it.
    fn probe(&self, id: usize, site: &Site) -> (String, String) {
        match &site.form {
            Form::Expression { guard, .. } => {
                let guard = guard.as_ref().map_or(String::new(), |guard| format!("({guard}) and "));
                (format!("(_hm_on[{id}] and {guard}_hm_note({id}) or ("), "))".into())
            }
            Form::Statement { .. } => (format!("_hm_on[{id}] = 0; "), String::new()),
            Form::Narrow => (format!("_hm_narrow({id}, ("), "))".into()),
            Form::NarrowTarget { target } => {
                (String::new(), format!("; {target} = _hm_narrow({id}, {target})"))
            }
            Form::Step | Form::Once => {
                let statement = match site.form {
                    Form::Once => format!("_hm_on[{id}] = 0"),
                    _ => format!("_hm_steps[{}]()", self.body(id)),
                };
                let (before, rest) = self.source.split_at(site.bytes.start);
                let first = rest.split(|c| !is_word(c)).next().unwrap_or_default();
                let indent = before.rsplit('\n').next().unwrap_or_default();
                let needs_line = COMPOUND.contains(&first) || rest.starts_with('@');
                match needs_line && indent.trim().is_empty() {
                    true => (format!("{statement}\n{indent}"), String::new()),
                    false => (format!("{statement}; "), String::new()),
                }
            }
        }
    }

    /// Python compiles as it starts, so its runtime edits the text then, and makes only the edits
    /// that the run needs. A switch at every site would slow it several times.
    fn python(&self) -> String {
        let insertions = self.insertions();
        let probes = (insertions.iter().filter(|insertion| !insertion.text.is_empty())).map(
            |Insertion { offset, text, id, .. }| serde_json::json!([id, offset, offset, text]),
        );
        let edits = self.sites.iter().enumerate().flat_map(|(id, sites)| {
            sites.iter().filter_map(move |Site { bytes, form }| {
                let text = match form {
                    Form::Expression { replacement, .. } => format!("({replacement})"),
                    Form::Statement { replacement } if replacement.is_empty() => "pass".into(),
                    Form::Statement { replacement } => replacement.clone(),
                    Form::Once => "if".into(),
                    _ => return None,
                };
                Some(serde_json::json!([id, bytes.start, bytes.end, text]))
            })
        });
        // Its lines stay lines, so that the build sees which modules it imports.
        let source = self.source.replace('\\', "\\\\").replace('"', "\\\"").replace('\r', "\\r");
        format!(
            "{}\n\nrun(\n\"\"\"\\\n{source}\n\"\"\",\n{},\n{},\n{},\n)\n",
            include_str!("runtime/python.py"),
            serde_json::Value::from_iter(probes),
            serde_json::Value::from_iter(edits),
            self.bodies(),
        )
    }
}
