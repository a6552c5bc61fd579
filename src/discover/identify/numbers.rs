//! Tells the numbers in a path that could be a BOJ id from dates, weeks and ranges.

use std::path::Path;

use super::{words, BOJ_NAMES};

const PERIOD_WORDS: &[&str] = &["week", "wk", "w", "day", "year"];
const PERIOD_SUFFIXES: &[&str] =
    &["주차", "주", "일차", "일", "월", "년", "년도", "학년도", "회차"];
const GENERIC_STEMS: &[&str] = &["main", "solution", "sol", "solve", "answer", "code", "a"];
/// Only in these months does a day, such as `1012`, look like an id.
const LATE_MONTHS: [[&str; 3]; 3] =
    [["10", "oct", "october"], ["11", "nov", "november"], ["12", "dec", "december"]];

#[derive(Default)]
pub struct Numbers {
    /// Nearest first.
    pub ids: Vec<String>,
    /// The only one is a folder's name that is as likely a day's.
    pub may_be_date: bool,
}

struct Number {
    text: String,
    /// 0 in the file's name, 1 in its folder's, and so on.
    depth: usize,
    /// Its own name calls it BOJ's, as in `BOJ_2146` or `2146번`.
    is_marked: bool,
    date: Date,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Date {
    No,
    /// It has the form of a month and a day.
    Possible,
    /// A year, or what may be its month, stands before it.
    Likely,
    /// Its month stands before it, the folders beside it are days, or it is the month of a day.
    Probable,
}

/// `names` are the file's stem and then its folders. `is_among_days` takes a place in them.
pub fn boj_numbers(names: &[String], is_among_days: impl Fn(usize) -> bool) -> Numbers {
    // BaekjoonHub's folder settles it, for its titles hold numbers too ("2048 (Easy)").
    if let Some(id) = names.iter().take(2).rev().find_map(|name| hub_id(name)) {
        return Numbers { ids: vec![id.to_owned()], may_be_date: false };
    }
    let (mut years, mut found): (Vec<_>, Vec<_>) =
        candidates(names, is_among_days).into_iter().partition(|own| is_year(&own.text));
    // A file called `2023` or `BOJ_2023` is for that problem, whatever day its folder is named for.
    let is_day_above = |own: &Number| own.depth > 0 && own.date > Date::No;
    if found.is_empty()
        || (years.first().is_some_and(|own| own.depth == 0) && found.iter().all(is_day_above))
    {
        years.append(&mut found);
        found = years;
    }
    // A bare number that is nearer than a marked one may still be the id, unless it could be a day.
    if let Some(depth) = found.iter().find(|own| own.is_marked).map(|own| own.depth) {
        found.retain(|own| own.is_marked || (own.depth < depth && own.date == Date::No));
    }
    if found.iter().any(|own| own.date < Date::Likely) {
        found.retain(|own| own.date < Date::Likely);
    } else {
        found.truncate(1);
    }
    let may_be_date = matches!(&found[..], [only] if only.date == Date::Probable);
    Numbers { ids: found.into_iter().map(|own| own.text).collect(), may_be_date }
}

fn candidates(names: &[String], is_among_days: impl Fn(usize) -> bool) -> Vec<Number> {
    let is_boj = |word: &String| BOJ_NAMES.contains(&word.as_str());
    let mut found = Vec::new();
    for (depth, name) in names.iter().enumerate() {
        let own = words(name);
        let above = names.get(depth + 1).map(|name| words(name)).unwrap_or_default();
        for (at, word) in own.iter().enumerate().filter(|(_, word)| is_id_shaped(word)) {
            let (before, after) = (own[..at].last(), own.get(at + 1));
            let is_period = PERIOD_WORDS.iter().any(|p| before.is_some_and(|before| before == p))
                || PERIOD_SUFFIXES.iter().any(|p| after.is_some_and(|after| after == p));
            let is_span = (word.ends_with("00") && after.is_some_and(|end| is_span_end(end)))
                || (is_span_end(word) && before.is_some_and(|start| start.ends_with("00")));
            if is_period || (depth > 0 && is_span) {
                continue;
            }
            let is_day = is_month_and_day(word);
            // `1012_BOJ_2146` starts with its date, and `1000번대` is a range.
            let is_marked = before.is_some_and(|word| is_boj(word) || word == "b")
                || after.is_some_and(|word| word == "번" || (is_boj(word) && !is_day));
            let is_marked = is_marked && !(depth > 0 && word.ends_with("00"));
            let in_boj = own.len() == 1 && above.last().is_some_and(is_boj);
            let counts_as_year = match depth {
                0 => is_marked || own.len() == 1,
                1 => (is_marked || in_boj) && GENERIC_STEMS.contains(&&names[0].to_lowercase()[..]),
                _ => false,
            };
            // What stands before a folder's name is the name of the folder above.
            let context = if at > 0 || depth == 0 { &own[..at] } else { &above[..] };
            let date = match () {
                () if depth > 1 && own.len() == 1 && is_month_of(word, &names[depth - 1]) => {
                    Date::Probable
                }
                () if !is_day || is_marked => Date::No,
                () if depth > 0 && names_month(context, &word[..2]) => Date::Probable,
                () if depth > 0 && own.len() == 1 && is_among_days(depth) => Date::Probable,
                // A bare `10` may as well hold the ids from 1000 to 1099.
                () if context.iter().any(|own| is_year(own)) || context == [&word[..2]] => {
                    Date::Likely
                }
                () => Date::Possible,
            };
            if !is_year(word) || counts_as_year {
                found.push(Number { text: word.clone(), depth, is_marked, date });
            }
        }
    }
    found
}

/// Whether the folder holds one like `0915`, which is a day, since no id starts with a zero.
pub fn holds_days(folder: &Path) -> bool {
    let is_early_day = |name: &str| name.starts_with('0') && is_month_and_day(name);
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().to_str().is_some_and(is_early_day))
}

/// The id in `16920. Title`, where the space may be any kind.
pub fn hub_id(name: &str) -> Option<&str> {
    let (id, title) = name.split_once('.')?;
    (is_id_shaped(id)
        && title.starts_with(char::is_whitespace)
        && (!is_year(id) || title.contains('\u{2005}')))
    .then_some(id)
}

/// Whether a folder named `round` groups the ids from there up, as in `1000/1012.cpp`.
pub fn is_range_of(round: &str, id: &str) -> bool {
    let leading = round.trim_end_matches('0');
    round.ends_with("00") && round.len() == id.len() && id.starts_with(leading)
}

fn is_digits(word: &str, count: usize) -> bool {
    word.len() == count && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_id_shaped(word: &str) -> bool {
    (is_digits(word, 4) || is_digits(word, 5)) && !word.starts_with('0')
}

/// The end of a folder's range of ids, as in `1000-1999`.
fn is_span_end(word: &str) -> bool {
    is_id_shaped(word) && (word.ends_with("99") || word.ends_with("00"))
}

/// One in which an archive could have been written.
fn is_year(word: &str) -> bool {
    is_digits(word, 4) && ("2010".."2040").contains(&word)
}

fn is_month_and_day(word: &str) -> bool {
    is_digits(word, 4) && ("01"..="12").contains(&&word[..2]) && ("01"..="31").contains(&&word[2..])
}

/// Whether the words hold `oct`, `10월`, `2023_10` or `2310`, for the `month` 10.
fn names_month(words: &[String], month: &str) -> bool {
    let is_named =
        |word: &str| LATE_MONTHS.iter().any(|own| own[0] == month && own[1..].contains(&word));
    let is_numbered = |at: usize| {
        let year = words[..at].iter().rfind(|word| *word != "년");
        words.get(at + 1).is_some_and(|next| next == "월")
            || year.is_some_and(|year| is_any_year(year))
    };
    words.iter().enumerate().any(|(at, word)| {
        is_named(word) || (word == month && is_numbered(at)) || is_year_and_month(word, month)
    })
}

/// With four digits or two.
fn is_any_year(word: &str) -> bool {
    is_year(word) || (is_digits(word, 2) && ("15".."40").contains(&word))
}

fn is_year_and_month(word: &str, month: &str) -> bool {
    word.strip_suffix(month).is_some_and(is_any_year)
}

/// Whether `word` is a year and a month that holds the day `below`, as in `2206/0612/`.
fn is_month_of(word: &str, below: &str) -> bool {
    let day = below.strip_prefix(&word[..2]).filter(|day| day.len() == 4).unwrap_or(below);
    is_month_and_day(day) && is_year_and_month(word, &day[..2])
}
