//! A generator's command line, read from left to right.

use std::str::FromStr;

pub struct Args(std::iter::Skip<std::env::Args>);

impl Args {
    pub fn from_env() -> Self {
        Self(std::env::args().skip(1))
    }

    pub fn word(&mut self) -> String {
        self.0.next().expect("the recipe gives too few arguments")
    }

    pub fn number<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| panic!("`{word}` is not a number"))
    }
}
