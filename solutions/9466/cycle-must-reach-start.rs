// Sees a cycle only if the walk returns to its start, and so misses one that closes further on.
// Caught by the case `cycle-off-the-start`.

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
    let mut seen = vec![false; pick.len()];
    let mut in_teams = 0;
    for start in 0..pick.len() {
        let (mut student, mut steps) = (start, 0);
        while !seen[student] {
            seen[student] = true;
            student = pick[student];
            steps += 1;
        }
        if student == start {
            in_teams += steps;
        }
    }
    in_teams
}
