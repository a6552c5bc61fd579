// Walks until it meets its start or a settled student, so it circles for ever in any other cycle.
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
    let mut settled = vec![false; pick.len()];
    let mut in_teams = 0;
    for start in 0..pick.len() {
        if settled[start] {
            continue;
        }
        let (mut student, mut steps) = (pick[start], 1);
        while student != start && !settled[student] {
            student = pick[student];
            steps += 1;
        }
        if student == start {
            in_teams += steps;
            while !settled[student] {
                settled[student] = true;
                student = pick[student];
            }
        }
        settled[start] = true;
    }
    in_teams
}
