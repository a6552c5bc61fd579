//! A generator's command line, read from left to right.

use std::str::FromStr;

/// Makes a generator that cannot follow its arguments say why, with its `usage`, and exit with 2.
/// That covers a size too small for its shape, which shows only as an index out of bounds.
pub fn explain_failures(usage: &'static str) {
    std::panic::set_hook(Box::new(move |failure| {
        let payload = failure.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        eprintln!("these arguments make no input: {cause}\nusage: {usage}");
        if usage.contains("::") {
            eprintln!("The functions named here are in problems/_lib/.");
        }
        std::process::exit(2);
    }));
}

pub struct Args(std::iter::Skip<std::env::Args>);

impl Args {
    pub fn from_env() -> Self {
        Self(std::env::args().skip(1))
    }

    pub fn word(&mut self) -> String {
        self.0.next().expect("there are too few")
    }

    pub fn number<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| panic!("`{word}` is not a number"))
    }
}
