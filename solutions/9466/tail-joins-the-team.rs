// Counts the whole walk as a team, including the students who only lead into the cycle.
// Caught by the case `smallest`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut number = || tokens.next().unwrap().parse::<usize>().unwrap();
    for _ in 0..number() {
        let students = number();
        let pick: Vec<usize> = (0..students).map(|_| number() - 1).collect();
        println!("{}", students - students_in_teams(&pick));
    }
}

fn students_in_teams(pick: &[usize]) -> usize {
    let mut stamp = vec![None; pick.len()];
    let mut in_teams = 0;
    for start in 0..pick.len() {
        let (mut student, mut steps) = (start, 0);
        while stamp[student].is_none() {
            stamp[student] = Some((start, steps));
            student = pick[student];
            steps += 1;
        }
        let (walk, _) = stamp[student].unwrap();
        if walk == start {
            in_teams += steps;
        }
    }
    in_teams
}
