//! Called as `interactor INPUT OUTPUT ANSWER`. Exits with 0 to accept and 1 to reject.

use std::cmp::Ordering;
use std::io::{self, BufRead};
use std::process::ExitCode;
use std::{env, fs};

const MOST_GUESSES: u32 = 30;

fn play(n: u32, secret: u32) -> Result<(), String> {
    // Rust flushes standard output at each line break.
    println!("{n}");
    let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
    for turn in 1..=MOST_GUESSES {
        // The solution may end at any moment or print anything: that is its fault, not a crash.
        let line = lines.next().ok_or(format!("the output ended before guess {turn}"))?;
        let guess = String::from_utf8_lossy(&line).trim().parse::<u32>().ok();
        let guess = guess
            .filter(|guess| (1..=n).contains(guess))
            .ok_or(format!("guess {turn} is not a number from 1 to {n}"))?;
        match secret.cmp(&guess) {
            Ordering::Greater => println!("higher"),
            Ordering::Less => println!("lower"),
            Ordering::Equal => {
                println!("correct");
                return Ok(());
            }
        }
    }
    Err(format!("{secret} was not found in {MOST_GUESSES} guesses"))
}

fn main() -> ExitCode {
    let input = fs::read_to_string(env::args().nth(1).expect("no input file")).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    match play(numbers[0], numbers[1]) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("{reason}");
            ExitCode::from(1)
        }
    }
}
