//! `&a[N][0]` and `&v[n]`, as the end of a range, name an element that is not there and never touch
//! it. That works on every judge, and the checks would stop at it. So a build with checks gets the
//! same addresses in words that they accept. What is then read through one is still seen.

use std::ops::Range;

use super::unit::Unit;
use crate::model::Form;
use crate::mutation::{Class, Dialect, Tokens, LARGEST_SOURCE};

/// Their second argument is the end of a range.
const ON_RANGES: [&str; 20] = [
    "accumulate",
    "binary_search",
    "copy",
    "count",
    "count_if",
    "equal",
    "equal_range",
    "fill",
    "find",
    "iota",
    "lower_bound",
    "max_element",
    "min_element",
    "next_permutation",
    "partial_sum",
    "reverse",
    "sort",
    "stable_sort",
    "unique",
    "upper_bound",
];
/// After these, an `&` takes an address.
const LEADS: [&str; 12] = ["(", ",", "=", "==", "!=", "<", "<=", ">", ">=", "-", "{", "return"];
const ENDS: [&str; 15] =
    [")", "&&", "||", ",", ";", "==", "!=", "<", "<=", ">", ">=", "-", "+", "}", ""];

/// `&name[i][j]`, where the name may be a member.
struct Address {
    /// The token `&`.
    start: usize,
    /// The opening bracket of each subscript.
    subscripts: Vec<usize>,
    end: usize,
}

/// `None` if the build has no checks, or the source has no such address. It may not compile, since
/// the type of a name is only guessed.
pub fn spared(unit: &Unit) -> Option<Vec<u8>> {
    let is_checked = unit.language.forms.contains(&Form::Checks) && unit.language.is_c_or_cpp();
    let text = (is_checked && unit.text.len() <= LARGEST_SOURCE).then_some(&unit.text)?;
    rewritten(std::str::from_utf8(text).ok()?).map(String::into_bytes)
}

fn rewritten(source: &str) -> Option<String> {
    let code = Tokens::of_every_branch(source);
    let (mut text, mut copied) = (String::new(), 0);
    let (mut in_code, mut in_macros) = (edits(&code, &code).into_iter().peekable(), Vec::new());
    for (_, body) in Tokens::new(source, Dialect::Cpp).macros {
        let offset = body.as_ptr().addr() - source.as_ptr().addr();
        for (bytes, new) in edits(&Tokens::new(body, Dialect::Cpp), &code) {
            in_macros.push((bytes.start + offset..bytes.end + offset, new));
        }
    }
    let mut in_macros = in_macros.into_iter().peekable();
    while let Some((bytes, new)) = {
        let next = in_macros.peek().map_or(usize::MAX, |own| own.0.start);
        in_code.next_if(|own| own.0.start < next).or_else(|| in_macros.next())
    } {
        if bytes.start >= copied {
            text.extend([&source[copied..bytes.start], &new]);
            copied = bytes.end;
        }
    }
    (copied > 0).then(|| text + &source[copied..])
}

/// The bytes of `tokens` to replace. `code` has the declarations.
fn edits(tokens: &Tokens, code: &Tokens) -> Vec<(Range<usize>, String)> {
    let edit = |address: Address| {
        let bytes = tokens.bytes(&(address.start..address.end));
        let name = tokens.before(address.subscripts[0]);
        // Most likely a macro's parameter.
        let is_unknown = code.list.iter().all(|token| token.text != name);
        let new = match is_array(code, name, address.subscripts.len()) {
            true => address.of_row(tokens),
            false if is_unknown => address.of_row(tokens).or_else(|| address.after_last(tokens)),
            false => address.after_last(tokens),
        };
        new.filter(|_| !tokens.source[bytes.clone()].contains('\n')).map(|new| (bytes, new))
    };
    (0..tokens.list.len()).filter_map(|at| Address::at(tokens, at)).filter_map(edit).collect()
}

/// Whether something like `int name[N][M]` declares it, with at least so many dimensions.
fn is_array(code: &Tokens, name: &str, dimensions: usize) -> bool {
    let is_type =
        |at: usize| code.is(at, Class::Word) && !["return", "else"].contains(&code.at(at));
    // After `int a[N],` or `pair<int, int>`, but not after `f(x,` or `cin >>`.
    let is_in_declaration = |at: usize| {
        let start = (0..at).rfind(|&own| [";", "{", "}"].contains(&code.at(own)));
        let start = start.map_or(0, |own| own + 1);
        let has_type = code.is(start + 1, Class::Word) || ["<", "::"].contains(&code.at(start + 1));
        is_type(start) && has_type && !code.has(&(start..at), &["(", "cin"])
    };
    (1..code.list.len()).any(|at| {
        code.at(at) == name
            && subscripts(code, at + 1).len() >= dimensions
            && (is_type(at - 1)
                || [",", ">", ">>"].contains(&code.before(at)) && is_in_declaration(at))
    })
}

fn subscripts(tokens: &Tokens, first: usize) -> Vec<usize> {
    let starts = std::iter::successors(Some(first), |&at| Some(tokens.after(at)));
    starts.take_while(|&at| tokens.at(at) == "[" && tokens.list[at].partner > at + 1).collect()
}

impl Address {
    fn at(tokens: &Tokens, start: usize) -> Option<Self> {
        let is_cast = tokens.before(start) == ")" && tokens.before(start - 1) == "*";
        if tokens.at(start) != "&" || !(is_cast || LEADS.contains(&tokens.before(start))) {
            return None;
        }
        let mut name = start + 1;
        while [".", "->", "::"].contains(&tokens.at(name + 1)) {
            name += 2;
        }
        let subscripts = subscripts(tokens, name + 1);
        let end = tokens.after(*subscripts.last()?);
        (tokens.is(name, Class::Word) && ENDS.contains(&tokens.at(end))).then_some(Self {
            start,
            subscripts,
            end,
        })
    }

    /// The bracket of the call that it is an argument of.
    fn call(&self, tokens: &Tokens) -> Option<usize> {
        let holds = |&at: &usize| tokens.at(at) == "(" && tokens.list[at].partner >= self.end;
        (0..self.start).rev().take_while(|&at| tokens.at(at) != ";").find(holds)
    }

    /// `&a[N][0]` as `&*a[N]`, in as many columns. The checks allow a row's address one past the end.
    fn of_row(&self, tokens: &Tokens) -> Option<String> {
        let is_zero = |&&at: &&usize| tokens.at(at + 1) == "0" && tokens.at(at + 2) == "]";
        let zeros = self.subscripts[1..].iter().rev().take_while(is_zero).count();
        let is_filled = self.call(tokens).is_some_and(|open| tokens.before(open).contains("scanf"));
        let first_zero = *self.subscripts.get(self.subscripts.len() - zeros)?;
        let row = &tokens.source[tokens.bytes(&(self.start + 1..first_zero))];
        let width = tokens.source[tokens.bytes(&(self.start..self.end))].chars().count();
        (!is_filled).then(|| format!("{:width$}", format!("&{}{row}", "*".repeat(zeros))))
    }

    /// `&v[n]`, at the end of a range that starts in the same container, by its last element.
    fn after_last(&self, tokens: &Tokens) -> Option<String> {
        let (open, last) = (self.call(tokens)?, *self.subscripts.last()?);
        let first = Self::at(tokens, open + 1).filter(|own| own.end + 1 == self.start)?;
        let container = tokens.text(&(self.start..last));
        let is_same = container == tokens.text(&(first.start..*first.subscripts.last()?));
        // The index is then worked out more than once.
        let is_call = |at: usize| tokens.at(at + 1) == "(" && tokens.is(at, Class::Word);
        let changes = |at: usize| {
            let own = tokens.at(at);
            ["++", "--"].contains(&own) || own.ends_with('=') || (is_call(at) && own != "size")
        };
        let index = last + 1..self.end - 1;
        let is_end = ON_RANGES.contains(&tokens.before(open)) && is_same;
        (is_end && !index.clone().any(changes)).then(|| {
            let n = tokens.text(&index);
            format!("({container}[({n})-(({n})>0)]+(({n})>0))")
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_address_that_may_mark_an_end_is_reworded() {
        let head = "int a[N][M], b[2][3][4]; vector<vector<int>> g; vector<int> v;\n";
        for (code, expected) in [
            ("fill(&a[0][0], &a[N][0], 1);", "fill(&*a[0]  , &*a[N]  , 1);"),
            ("p != &b[2][0][0] && q < &b[1][3][0];", "p != &**b[2]     && q < &*b[1][3]  ;"),
            ("e = &b[2][0][0];", "e = &**b[2]    ;"),
            (
                "#define END(x) (&x[N][0])\ne = &a[N][0];",
                "#define END(x) (&*x[N]  )\ne = &*a[N]  ;",
            ),
            ("sort(&v[1], &v[n]);", "sort(&v[1], (&v[(n)-((n)>0)]+((n)>0)));"),
            ("cin >> g[0][0]; f(1, g[0][0]); e = &g[n][0];", ""),
            ("pair<int, int> p[2][2]; e = &p[2][0];", "pair<int, int> p[2][2]; e = &*p[2]  ;"),
            ("x = a[N][0] & a[N][0];", ""),
            ("scanf(\"%d\", &a[N][0]);", ""),
            ("fill(&a[0][0], &a[N][M], 1);", "fill(&*a[0]  , &a[N][M], 1);"),
            ("e = &g[n][0]; swap(&v[0], &v[n]); sort(&v[0], &v[n++]);", ""),
            ("e = &a[N][0].x; f(&, &a[, &a[]);", ""),
        ] {
            let found = super::rewritten(&format!("{head}{code}"));
            assert_eq!(found.as_ref().map_or("", |own| &own[head.len()..]), expected, "{code}");
        }
    }
}
