//! Times and sizes as people read them.

use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// As reports give a time.
pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}

pub fn show_time(time: Duration) -> String {
    match time.as_secs() {
        0 => format!("{} ms", trimmed(time.as_secs_f64() * 1000.0, 1)),
        _ => format!("{} s", trimmed(time.as_secs_f64(), 3)),
    }
}

pub fn show_bytes(bytes: u64) -> String {
    match bytes {
        0..1024 => counted(bytes, "byte"),
        1024..MB => format!("{} KB", trimmed(bytes as f64 / 1024.0, 1)),
        _ => format!("{} MB", trimmed(bytes as f64 / MB as f64, 1)),
    }
}

/// "1 case", "2 cases".
pub fn counted<N: std::fmt::Display>(count: N, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

fn trimmed(value: f64, decimals: usize) -> String {
    format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
