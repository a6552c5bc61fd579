//! Finds what a Java source must be called, and which class to start.

/// The name that javac demands for the file, and the binary name of the class with `main`.
pub fn names(source: &str) -> (String, String) {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut public = None;
    let mut mains = Vec::new();
    // One item for each open brace: the type whose body it opens, if it does.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        let follows_dot = at > 0 && tokens[at - 1] == ".";
        match tokens[at..] {
            ["package", ref rest @ ..] if open.is_empty() => {
                package =
                    rest.iter().copied().take_while(|&token| token != ";").collect::<String>()
                        + ".";
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if !follows_dot && name.starts_with(is_word) =>
            {
                declared = Some(name);
                if open.is_empty() && std::mem::take(&mut is_public) {
                    public = public.or(declared);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            ["void", "main", "(", ref rest @ ..] if is_entry_point(rest) => {
                mains.extend(
                    open.iter().copied().collect::<Option<Vec<_>>>().map(|path| path.join("$")),
                );
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main");
    let preferred = ["Main", file].into_iter().find(|name| mains.iter().any(|main| main == name));
    let main =
        preferred.or(mains.iter().map(String::as_str).find(|m| !m.is_empty())).unwrap_or(file);
    (file.to_owned(), format!("{package}{main}"))
}

/// `rest` follows the bracket of a method called `main`.
fn is_entry_point(rest: &[&str]) -> bool {
    let parameters = rest.split(|&token| token == ")").next().unwrap_or_default();
    parameters.is_empty() || (parameters.contains(&"String") && !parameters.contains(&","))
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Words and single marks, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((start, end)) = SKIPPED.into_iter().find(|(start, _)| rest.starts_with(start)) {
            let mut inside = rest[start.len()..].chars();
            while !inside.as_str().starts_with(end) {
                match inside.next() {
                    Some('\\') if start == end => drop(inside.next()),
                    Some(_) => {}
                    None => return tokens,
                }
            }
            rest = &inside.as_str()[end.len()..];
            continue;
        }
        let word = rest.find(|character| !is_word(character)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_file_name_and_the_main_class() {
        const MAIN: &str = "public static void main(String[] a) {}";
        for (source, file, main) in [
            (format!("class Solution {{ {MAIN} }}"), "Main", "Solution"),
            (format!("package boj.bfs;\npublic final class 확장_1 {{ {MAIN} }}"), "확장_1", "boj.bfs.확장_1"),
            (format!("public class Pair {{}} class Run {{ {MAIN} }}"), "Pair", "Run"),
            (format!("public class A {{ Object o = A.class; static class B {{ {MAIN} }} }}"), "A", "A$B"),
            (format!("// public class X {{\n/* class Y {{ */ class Z {{ char c = '{{'; String s = \"\\\"}}\"; {MAIN} }}"), "Main", "Z"),
            (format!("class Test {{ {MAIN} }} class Main {{ {MAIN} }}"), "Main", "Main"),
            (format!("class Util {{ void main(int x) {{}} }} class Run {{ {MAIN} }}"), "Main", "Run"),
            ("\"unterminated".to_owned(), "Main", "Main"),
        ] {
            assert_eq!(super::names(&source), (file.to_owned(), main.to_owned()), "{source}");
        }
    }
}
