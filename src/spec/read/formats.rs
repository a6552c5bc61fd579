//! Finds out which of the lines under `either` comes next.

use super::Reader;
use crate::spec::syntax::{Field, Step};
use crate::spec::walk::{try_steps, State};
use crate::spec::Fault;

impl Reader<'_> {
    /// The first format that fits the whole line. If none does, the one that fits the most of it,
    /// so that reading it gives the most telling fault.
    pub(super) fn format(
        &mut self,
        field: &Field,
        branch: usize,
        state: &mut State,
    ) -> Result<i64, Fault> {
        let (spec, ahead) = (self.spec, self.space_before(field));
        let arms = &spec.branches[branch].arms;
        let mut may_fit = |arm: &usize| match &arms[*arm].1[..] {
            [Step::Line(ids)] if spec.fields[ids.start].is_literal() => {
                self.listed_word(&spec.fields[ids.start], ahead).is_some()
            }
            _ => true,
        };
        let mut candidates = (0..arms.len()).filter(&mut may_fit);
        let (first, second) = (candidates.next(), candidates.next());
        let (Some(first), Some(second)) = (first, second) else {
            let formats = || field.set.spans.iter().map(|span| &*span.low.text).collect::<Vec<_>>();
            return first.map(|arm| arm as i64).ok_or_else(|| {
                self.text.skip(ahead);
                self.expected(&formats().join(" or "))
            });
        };
        let candidates: Vec<usize> = [first, second].into_iter().chain(candidates).collect();
        let length = self.text.run(ahead, |byte| byte != b'\n');
        let line = self.text.ahead(length)[ahead..].to_vec();
        let mut best = (0, first);
        for arm in candidates {
            let mut text = &line[..];
            match try_steps(spec, &arms[arm].1, &mut Reader::new(spec, &mut text, false), state) {
                Ok(()) => return Ok(arm as i64),
                Err(fault) if fault.column > best.0 => best = (fault.column, arm),
                Err(_) => {}
            }
        }
        Ok(best.1 as i64)
    }
}
