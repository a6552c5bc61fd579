// Never clears its marks, so students of a later test look as if they were already visited.
// Caught by the case `every-class-of-two-or-three`.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut number = || tokens.next().unwrap().parse::<usize>().unwrap();
    let mut stamp = vec![None; 100_000];
    for _ in 0..number() {
        let students = number();
        let pick: Vec<usize> = (0..students).map(|_| number() - 1).collect();
        println!("{}", students - students_in_teams(&pick, &mut stamp));
    }
}

fn students_in_teams(pick: &[usize], stamp: &mut [Option<(usize, usize)>]) -> usize {
    let mut in_teams = 0;
    for start in 0..pick.len() {
        let (mut student, mut steps) = (start, 0);
        while stamp[student].is_none() {
            stamp[student] = Some((start, steps));
            student = pick[student];
            steps += 1;
        }
        let (walk, steps_before_cycle) = stamp[student].unwrap();
        if walk == start {
            in_teams += steps - steps_before_cycle;
        }
    }
    in_teams
}
