// Remembers only who is in a team, so a long chain is walked again from each of its students.
// Caught by the case `long-chains`.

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
    let mut in_team = vec![false; pick.len()];
    let mut last_walk = vec![None; pick.len()];
    for start in 0..pick.len() {
        let mut student = start;
        while !in_team[student] && last_walk[student] != Some(start) {
            last_walk[student] = Some(start);
            student = pick[student];
        }
        while !in_team[student] {
            in_team[student] = true;
            student = pick[student];
        }
    }
    in_team.iter().filter(|&&member| member).count()
}
