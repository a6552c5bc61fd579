use super::super::fit::{Fit, Point};
use super::*;

const SECOND: Duration = Duration::from_secs(1);

/// 0.4 s where each axis is a tenth of its size in the case. Axes are a name, that size and its bound.
fn growth(law: Law, axes: &[(&str, i64, Option<i64>)], powers: Option<&[f64]>) -> Growth {
    let top = Point { size: axes[0].1 / 10, time: 0.4 };
    Growth::Measured(Curve {
        axes: axes
            .iter()
            .map(|&(name, size, most)| Axis { name: name.into(), size, most })
            .collect(),
        fit: Fit { law, top },
        powers: powers.map(Into::into),
        timed: vec![top],
        start_up: 0.0,
    })
}

fn said(growth: Growth, longer: Option<Longer>, profile: Profile) -> (String, String) {
    let found = Facts { limit: SECOND, growth, longer, profile, ..Facts::default() }.diagnosis();
    (found.kind, found.message)
}

fn still() -> Profile {
    Profile { is_still: true, ..Profile::default() }
}

fn running(printed: Option<f64>) -> Option<Longer> {
    Some(Longer::Running { time: 2 * SECOND, printed })
}

#[test]
fn growth_is_said_in_the_descriptions_names() {
    let (square, both) = (Law::Power(2.0), [("N", 1000, Some(1000)), ("Q", 500, Some(5000))]);
    for (growth, expected) in [
        (growth(square, &[("N", 1000, Some(3200))], Some(&[2.0])), "grows as about N²: some 400 s at the largest N"),
        (growth(square, &[("N", 1000, None)], Some(&[2.0])), "grows as about N²: some 40 s on this case, where N is 1000"),
        (growth(square, &both, Some(&[1.0, 1.0])), "grows as about N·Q: some 400 s at the largest N and Q"),
        (growth(square, &both, Some(&[0.0, 2.0])), "grows as about Q²: some 70 minutes at the largest Q"),
        (growth(square, &both, None), "grows as about N² when Q grows with it: some 40 s on this case, where N is 1000"),
        (
            growth(Law::Exponential(1.618), &[("n", 90, Some(90))], None),
            "is exponential in n: about 1.6 times as long for each 1 added, and this case has n = 90",
        ),
    ] {
        let expected = ("slow-method".to_owned(), format!("too slow; its time {expected}"));
        assert_eq!(said(growth, None, Profile::default()), expected);
    }
}

#[test]
fn a_program_that_ends_is_a_near_miss_up_to_twice_the_limit() {
    for (milliseconds, is_right, kind, message) in [
        (
            1342,
            Some(true),
            "near-miss",
            "a near miss: it needs 1.34 s where 1 s is allowed, and its answer is right",
        ),
        (971, None, "near-miss", "a near miss: run again, it took 970 ms of the 1 s allowed"),
        (
            2300,
            Some(false),
            "slow-method",
            "too slow: it needs 2.3 s where 1 s is allowed, but its answer is wrong too",
        ),
    ] {
        let longer = Longer::Finished { time: Duration::from_millis(milliseconds), is_right };
        assert_eq!(said(Growth::Unknown, Some(longer), still()), (kind.into(), message.into()));
    }
}

#[test]
fn only_a_repeated_state_is_an_endless_loop() {
    let kind = |growth, longer, profile| said(growth, longer, profile).0;
    let repeated = Profile { has_repeated: true, ..Profile::default() };
    assert_eq!(kind(Growth::Unknown, None, repeated), "endless-loop");
    assert_eq!(kind(Growth::Unknown, running(None), still()), "likely-endless-loop");
    assert_eq!(kind(Growth::Unknown, running(Some(0.1)), still()), "slow-method");
    assert_eq!(kind(Growth::Unknown, running(None), Profile::default()), "unfinished");
    let smallest = Growth::SlowWhenSmall { sizes: vec![("N".into(), 1)], time: SECOND };
    assert_eq!(kind(smallest, running(None), Profile::default()), "unfinished");
}

#[test]
fn growth_that_does_not_account_for_the_time_is_not_said() {
    let linear = || growth(Law::Power(1.0), &[("N", 1000, Some(1000))], Some(&[1.0]));
    let kind =
        |time| said(linear(), Some(Longer::Running { time, printed: None }), Profile::default()).0;
    assert_eq!(kind(3 * SECOND), "slow-method");
    assert_eq!(kind(5 * SECOND), "unfinished");
}

#[test]
fn a_line_is_named_with_how_well_it_is_known() {
    let note = |precision, lines: &[u32]| {
        let samples: String = lines.iter().map(|line| format!("{line}\n\n")).collect();
        let profile = Profile { precision, ..Profile::of_numbers(&samples) };
        Facts { limit: SECOND, profile, ..Facts::default() }.diagnosis().notes.concat()
    };
    assert_eq!(note(Precision::Line, &[7]), "");
    assert!(note(Precision::OneSample, &[7]).ends_with("one sample only"));
    assert!(note(Precision::Line, &[1, 1, 7, 7, 7, 8, 8]).starts_with("this line takes 60%"));
    assert!(note(Precision::Loop, &[7; 9]).contains("belongs to, takes nearly all"));
    assert!(note(Precision::Line, &[1, 2, 3, 4, 5, 6]).starts_with("the time is spread out"));
}

#[test]
fn only_a_program_that_may_never_end_is_shown_its_loop() {
    let found = |longer, is_still| {
        let profile = Profile { is_still, ..Profile::of_numbers(&"101\n210\n\n".repeat(9)) };
        let found = Facts { limit: SECOND, profile, longer, ..Facts::default() }.diagnosis();
        (found.location.unwrap().line, found.notes[0].ends_with("the busiest is line 101"))
    };
    assert_eq!(found(running(None), true), (210, true));
    assert_eq!(found(running(None), false), (210, true));
    assert_eq!(found(running(Some(0.1)), false), (101, false));
}

#[test]
fn an_open_loop_on_a_tiny_input_is_probably_endless() {
    for (input, line, kind) in [
        ("3 -1\n1 2 9\n", "200", "likely-endless-loop"),
        ("3 -1\n1 2 9\n", "100", "unfinished"),
        ("40\n", "200", "unfinished"),
        ("1 1 1 1 1 1 1 1 1 1 1\n", "200", "unfinished"),
        ("", "200", "unfinished"),
    ] {
        let facts = Facts {
            limit: SECOND,
            has_tiny_input: super::super::small::is_tiny(&input.as_bytes().to_vec().into()),
            profile: Profile::of_numbers(&format!("{line}\n\n").repeat(9)),
            longer: running(None),
            ..Facts::default()
        };
        assert_eq!(facts.diagnosis().kind, kind, "{input:?} at line {line}");
    }
}

#[test]
fn work_that_is_the_same_for_every_input_is_not_called_endless() {
    for (line, kind) in [("200", "likely-endless-loop"), ("100", "unfinished")] {
        let facts = Facts {
            unfinished_on: Some("the sample".into()),
            profile: Profile::of_numbers(&format!("{line}\n\n").repeat(9)),
            longer: running(None),
            ..Facts::default()
        };
        let found = facts.diagnosis();
        assert_eq!(found.kind, kind);
        assert!((found.message + &found.notes.concat()).contains("not end even on the sample"));
    }
}

#[test]
fn reading_past_the_end_is_no_endless_loop_in_a_program_that_ends() {
    let reading = || Profile {
        past_end: Some(PastEnd { location: None, advice: None }),
        ..Profile::default()
    };
    assert_eq!(said(Growth::Unknown, running(None), reading()).0, "likely-endless-loop");
    let ended = Some(Longer::Finished { time: 2 * SECOND, is_right: None });
    assert_eq!(said(Growth::Unknown, ended, reading()).0, "near-miss");
}
