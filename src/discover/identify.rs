//! Reads which problem a solution is for from its path.

use std::ffi::OsStr;
use std::path::Path;

use super::names::composed;
use crate::layout::{Layout, Top};

#[derive(Debug, PartialEq, Eq)]
pub enum Identity {
    Known(String),
    /// It names a BOJ problem that is not here.
    Unknown(String),
    Ambiguous(Vec<String>),
    OtherSite,
    Unnamed,
}

/// How many of the path's last components may hold the id; those above say where the archive is.
const NEAR_COMPONENTS: usize = 4;
const BOJ_NAMES: &[&str] = &["boj", "baekjoon", "bj", "acmicpc", "백준"];
/// Their ids overlap BOJ's.
const OTHER_SITES: &[&str] = &[
    "programmers",
    "프로그래머스",
    "pgs",
    "swea",
    "swexpert",
    "leetcode",
    "리트코드",
    "codeforces",
    "코드포스",
    "cf",
    "atcoder",
    "codeup",
    "코드업",
    "jungol",
    "정올",
    "goorm",
    "goormlevel",
    "구름",
    "softeer",
    "소프티어",
    "codetree",
    "코드트리",
    "cses",
    "uva",
    "poj",
    "timus",
    "hackerrank",
    "luogu",
    "kattis",
    "spoj",
    "algospot",
    "aizu",
    "beecrowd",
];
const PERIOD_WORDS: &[&str] = &["week", "wk", "w", "day", "year"];
const PERIOD_SUFFIXES: &[&str] =
    &["주차", "주", "일차", "일", "월", "년", "년도", "학년도", "회차"];
const GENERIC_STEMS: &[&str] = &["main", "solution", "sol", "solve", "answer", "code", "a"];

/// `path` is absolute, and `layout` is the workspace's.
pub fn identify(path: &Path, layout: Option<&Layout>, knows: impl Fn(&str) -> bool) -> Identity {
    let folders = path.parent().into_iter().flat_map(|parent| parent.iter().rev());
    // Nearest first: the file's stem, then its folders.
    let mut raw: Vec<_> = path.file_stem().into_iter().chain(folders).collect();
    // Maven's and Gradle's folders would push a project's own out of reach.
    let is_layout = |three: &[&OsStr]| {
        ["java", "kotlin"].iter().any(|&language| three == [language, "main", "src"])
    };
    if let Some(at) = raw.windows(3).skip(1).position(is_layout) {
        raw.drain(at + 1..at + 4);
    }
    let names: Vec<String> = raw.iter().map(|name| composed(name)).collect();
    let exact = |at: usize| raw.get(at)?.to_str().filter(|id| knows(id)).map(str::to_owned);
    let is_word = |id: &String| !id.bytes().all(|byte| byte.is_ascii_digit()) || id.len() < 4;
    // A number further out than a problem's own name, or than a hidden folder, is by chance.
    let ends_search = |at: usize| {
        names[at].starts_with('.')
            || (at < 2 && exact(at).is_some_and(|id| is_word(&id) && id.len() > 2))
    };
    let near = (0..names.len().min(NEAR_COMPONENTS)).take_while(|&at| !ends_search(at)).count();
    let numbers = boj_numbers(&names[..near]);

    // BaekjoonHub names the file after the title, which may hold any word.
    let is_titled = names.get(1).is_some_and(|folder| hub_id(folder).is_some());
    let site = names.iter().skip(is_titled.into()).find_map(|name| is_other_site(name));
    let is_own = layout.is_some_and(|layout| path.starts_with(layout.top(Top::Solutions)));
    if site == Some(true) && !is_own {
        return Identity::OtherSite;
    }
    // A workspace's layout, unless the file names another problem.
    let in_workspace =
        exact(1).filter(|_| names.get(2).is_some_and(|top| top == Top::Solutions.name()));
    if let Some(id) = in_workspace.filter(|id| numbers.iter().all(|n| n == id || !knows(n))) {
        return Identity::Known(id);
    }
    let Some(nearest) = numbers.first() else {
        return match (exact(0).filter(is_word), exact(1).filter(is_word)) {
            (Some(file), Some(folder)) if file != folder => Identity::Ambiguous(vec![file, folder]),
            (file, folder) => file.or(folder).map_or(Identity::Unnamed, Identity::Known),
        };
    };
    let mut rivals = vec![nearest.clone()];
    for number in &numbers {
        if knows(number) && !rivals.contains(number) && !is_range_of(number, nearest) {
            rivals.push(number.clone());
        }
    }
    if site.is_none() && knows(nearest) {
        rivals.extend(in_another_style(&names, nearest));
    }
    match rivals.len() {
        1 if knows(nearest) => Identity::Known(nearest.clone()),
        1 => Identity::Unknown(nearest.clone()),
        _ => Identity::Ambiguous(rivals),
    }
}

/// The other site's problem that a path could mean, because it is named as that site's are.
fn in_another_style(names: &[String], id: &str) -> Option<String> {
    let (stem, folder) = (&names[0], names.get(1));
    let rest = stem.strip_prefix(id).unwrap_or_default();
    let is_slug = |byte: u8| byte == b'-' || byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let is_level = |word: &str| matches!(word.as_bytes(), [b'D', b'1'..=b'8']);
    if matches!(rest.as_bytes(), [b'A'..=b'H']) {
        Some(format!("Codeforces {stem}"))
    } else if folder == Some(stem) && rest.starts_with('-') && rest.bytes().all(is_slug) {
        // LeetHub's layout, which never names the site.
        Some(format!("LeetCode {id}"))
    } else if stem.split(['_', '-', ' ']).chain(folder.map(String::as_str)).any(is_level) {
        Some(format!("SWEA {id}"))
    } else {
        None
    }
}

/// `None` if the name speaks of no site, or of both kinds.
fn is_other_site(name: &str) -> Option<bool> {
    // A title may hold any word, and so may the random name of a hidden folder.
    if hub_id(name).is_some() || name.starts_with('.') {
        return None;
    }
    let joined = words(name).concat();
    let is_hash = |part: &&str| part.len() >= 8 && part.bytes().all(|b| b.is_ascii_hexdigit());
    let parts = name.split(['-', '_', '.']).filter(|part| !is_hash(part));
    let words: Vec<String> = parts.flat_map(words).collect();
    // A long name is known even when run together with others, as in `MyLeetCode`.
    let mentions = |sites: &[&str]| {
        sites.iter().any(|&site| {
            words.iter().any(|word| word == site) || (site.len() >= 8 && joined.contains(site))
        })
    };
    (mentions(OTHER_SITES) != mentions(BOJ_NAMES)).then(|| mentions(OTHER_SITES))
}

/// The numbers that could be a BOJ id, nearest first.
fn boj_numbers(names: &[String]) -> Vec<String> {
    // BaekjoonHub's folder settles it, for its titles hold numbers too ("2048 (Easy)").
    if let Some(id) = names.iter().take(2).rev().find_map(|name| hub_id(name)) {
        return vec![id.to_owned()];
    }
    let is_boj = |word: &String| BOJ_NAMES.contains(&word.as_str());
    let (mut numbers, mut years) = (Vec::new(), Vec::new());
    for (depth, name) in names.iter().enumerate() {
        let own = words(name);
        let above = names.get(depth + 1).map(|name| words(name)).unwrap_or_default();
        for (at, word) in own.iter().enumerate().filter(|(_, word)| is_id_shaped(word)) {
            let before = at.checked_sub(1).map(|at| &own[at]);
            let is_period = PERIOD_WORDS.iter().any(|p| before.is_some_and(|before| before == p))
                || PERIOD_SUFFIXES.iter().any(|p| own.get(at + 1).is_some_and(|after| after == p));
            // `2024/1012/` and `2024-1012` are the twelfth of October, but only as folders.
            let is_date = depth > 0
                && is_month_and_day(word)
                && before.or(above.last()).is_some_and(|word| is_year(word))
                && !numbers.is_empty();
            let is_span = depth > 0
                && word.ends_with("00")
                && own.get(at + 1).is_some_and(|end| is_span_end(end))
                || depth > 0
                    && is_span_end(word)
                    && before.is_some_and(|start| start.ends_with("00"));
            if is_period || is_date || is_span {
                continue;
            }
            let generic_file = GENERIC_STEMS.contains(&names[0].to_lowercase().as_str());
            let marked = before.or(above.last().filter(|_| own.len() == 1)).is_some_and(is_boj);
            if !is_year(word) {
                numbers.push(word.clone());
            } else if (depth == 0 && (marked || own.len() == 1))
                || (depth == 1 && marked && generic_file)
            {
                years.push(word.clone());
            }
        }
    }
    if numbers.is_empty() {
        years
    } else {
        numbers
    }
}

/// The id in `16920. Title`, where the space may be any kind.
fn hub_id(name: &str) -> Option<&str> {
    let (id, title) = name.split_once('.')?;
    (is_id_shaped(id)
        && title.starts_with(char::is_whitespace)
        && (!is_year(id) || title.contains('\u{2005}')))
    .then_some(id)
}

/// Lower-case runs of digits, of Latin letters and of other letters.
fn words(name: &str) -> Vec<String> {
    let kind = |c: char| (c.is_alphanumeric(), c.is_ascii_digit(), c.is_ascii());
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|&a, &b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

fn is_id_shaped(word: &str) -> bool {
    (4..=5).contains(&word.len())
        && !word.starts_with('0')
        && word.bytes().all(|b| b.is_ascii_digit())
}

/// The end of a folder's range of ids, as in `1000-1999`.
fn is_span_end(word: &str) -> bool {
    is_id_shaped(word) && (word.ends_with("99") || word.ends_with("00"))
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && ("2000".."2100").contains(&word)
}

fn is_month_and_day(word: &str) -> bool {
    word.len() == 4 && ("10"..="12").contains(&&word[..2]) && ("01"..="31").contains(&&word[2..])
}

/// Whether a folder named `round` groups the ids from there up, as in `1000/1012.cpp`.
fn is_range_of(round: &str, id: &str) -> bool {
    let leading = round.trim_end_matches('0');
    round.ends_with("00") && round.len() == id.len() && id.starts_with(leading)
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn of(path: &str) -> Identity {
        let known = ["1000", "1012", "1926", "2023", "2048", "2178", "12100", "16920", "aplusb"];
        identify(&Path::new("/home/me").join(path), None, |id| known.contains(&id))
    }

    #[test]
    fn reads_the_id_from_the_usual_layouts() {
        let hub = "백준/Gold/16920.\u{2005}확장\u{2005}게임/확장\u{2005}게임.cc";
        for (path, id) in [
            (hub, "16920"),
            (&hub.nfd().collect::<String>(), "16920"),
            ("Python/백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048.py", "12100"),
            ("16920.cpp", "16920"),
            ("BOJ_16920_확장게임.java", "16920"),
            ("16920번.py", "16920"),
            ("boj/16920/src/main/java/game/Main.java", "16920"),
            ("boj/1926-pictures/1926-pictures.py", "1926"),
            ("1926-pictures.py", "1926"),
            ("src/main/1926/Main.java", "1926"),
            ("BOJ_D3_1926.java", "1926"),
            ("boj/16920/main.py", "16920"),
            ("2023/week12/1926.cpp", "1926"),
            ("2023-10-12/b2178.cpp", "2178"),
            ("2023/1012/2178.cpp", "2178"),
            ("2023/1012/main.cpp", "1012"),
            ("1012주차/2178.cpp", "2178"),
            ("run-48213/2178.cpp", "2178"),
            ("1000/1012.cpp", "1012"),
            ("boj/2023/main.py", "2023"),
            ("boj/1012A.cpp", "1012"),
            ("run-4951/aplusb.c", "aplusb"),
            (".tmp2178/work/1012.c", "1012"),
            ("2023.cpp", "2023"),
            ("leetcode/boj/1012.cpp", "1012"),
            ("solutions/1012/try-4096.rs", "1012"),
            ("aplusb/main.c", "aplusb"),
            ("build-93cf41d7/expert/1012.cpp", "1012"),
            ("백준/Gold/1012.\u{2005}구름/구름.py", "1012"),
        ] {
            assert_eq!(of(path), Identity::Known(id.into()), "{path}");
        }
    }

    #[test]
    fn never_guesses() {
        let ambiguous = |ids: [&str; 2]| Identity::Ambiguous(ids.map(Into::into).into());
        for (path, identity) in [
            ("2023/notes.py", Identity::Unnamed),
            ("boj/2023/dfs.py", Identity::Unnamed),
            ("week1012/main.py", Identity::Unnamed),
            ("20231012.py", Identity::Unnamed),
            ("1000-1999/dfs.py", Identity::Unnamed),
            ("1012A.cpp", ambiguous(["1012", "Codeforces 1012A"])),
            ("1926-nearest-exit/1926-nearest-exit.py", ambiguous(["1926", "LeetCode 1926"])),
            ("Solution_D3_1926_x.java", ambiguous(["1926", "SWEA 1926"])),
            ("D2/1926.py", ambiguous(["1926", "SWEA 1926"])),
            ("9999.cpp", Identity::Unknown("9999".into())),
            ("프로그래머스/2/1012.\u{2005}제목/제목.py", Identity::OtherSite),
            ("boj-study/SWEA_1926.java", Identity::OtherSite),
            ("leetcode/solutions/1926/main.py", Identity::OtherSite),
            ("MyLeetCode/1926.py", Identity::OtherSite),
            ("프로그래머스풀이/1926.py", Identity::OtherSite),
            ("SW Expert Academy/1926.py", Identity::OtherSite),
            ("1012/2178.cpp", ambiguous(["2178", "1012"])),
            ("1012_2178.cpp", ambiguous(["1012", "2178"])),
            ("1012/9999.cpp", ambiguous(["9999", "1012"])),
        ] {
            assert_eq!(of(path), identity, "{path}");
        }
    }
}
