// Walk from every student, stamping each new one with where the walk began. A walk that runs into
// its own stamp has closed a cycle; one that runs into an older stamp has found nothing new.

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
    // For each student, the start of the walk that came by and its length at that moment.
    let mut stamp = vec![None; pick.len()];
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
