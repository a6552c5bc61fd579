use std::collections::BTreeSet;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let show = |item: Option<(i32, usize)>| item.map_or("none".to_string(), |(x, _)| x.to_string());
    // The line number keeps copies of a number apart.
    let mut bag = BTreeSet::new();
    let mut out = String::new();
    for (id, line) in text.lines().enumerate().skip(1) {
        let (command, argument) = line.split_once(' ').unwrap_or((line, "0"));
        let x: i32 = argument.parse().unwrap();
        let ceiling = bag.range((x, 0)..).next().copied();
        let answer = match command {
            "add" => {
                bag.insert((x, id));
                continue;
            }
            "remove" => {
                if let Some(item) = ceiling.filter(|item| item.0 == x) {
                    bag.remove(&item);
                }
                continue;
            }
            "ceil" => show(ceiling),
            "pop" => show(bag.pop_last()),
            _ => bag.len().to_string(),
        };
        out.push_str(&answer);
        out.push('\n');
    }
    print!("{out}");
}
