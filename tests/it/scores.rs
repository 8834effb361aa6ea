//! Scores match what a teacher would award.

use crate::support::{Scratch, each_row, grade, numbers, on_one_line, output, score, stdout};
use std::ops::RangeInclusive;

fn assert_scores(task: &str, expected: &[(&str, RangeInclusive<i32>)]) {
    each_row(expected, |(habit, range)| {
        let report = stdout(&grade(&Scratch::new(), task, "", habit).code(1));
        assert!(range.contains(&score(&report)), "{habit}\n{report}");
        assert_eq!(points(&report).iter().sum::<i32>(), score(&report), "{report}");
    });
}

/// Returns the points awarded for each rubric item.
fn points(report: &str) -> Vec<i32> {
    let lines = report.split("\n\n").nth(1).unwrap().lines().filter(|line| line.starts_with("  "));
    lines.map(|line| numbers(line)[0]).collect()
}

#[test]
#[ignore = "slow"]
fn single_bug_scores_within_the_expected_range_in_game() {
    assert_scores(
        "game",
        &[
            ("ends-with-3", 90..=99),
            ("same-cell", 85..=99),
            ("ring-reversed", 75..=92),
            ("hint-is-none", 70..=85),
            ("three-corners", 65..=90),
            ("one-corner", 50..=75),
            ("no-path-search", 20..=45),
            ("always-OK", 0..=0),
            ("always-NO", 0..=0),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn single_bug_scores_within_the_expected_range_in_hdu1175() {
    assert_scores(
        "hdu1175",
        &[
            ("ends-with-3", 95..=95),
            ("ring-reversed", 75..=92),
            ("three-corners", 50..=75),
            ("one-corner", 50..=75),
            ("no-path-search", 20..=45),
            ("always-YES", 0..=0),
            ("always-NO", 0..=0),
        ],
    );
}

#[test]
fn single_bug_scores_within_the_expected_range_in_range() {
    assert_scores(
        "range",
        &[
            ("ends-with-3", 95..=95),
            ("rows-wrap", 75..=92),
            ("visited-flag", 40..=75),
            ("x-y-swapped", 35..=75),
            ("one-move-less", 0..=15),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn bug_affects_only_the_rubric_item_that_it_violates() {
    each_row(
        [
            ("game", "", "hint-is-none", &[15, 20, 25, 10, 0, 5][..]),
            ("game", "", "off-board-ok hint-is-none", &[11, 20, 25, 10, 0, 5]),
            ("game", "", "three-corners", &[15, 20, 0, 10, 25, 5]),
            ("game", "", "ring-reversed", &[15, 20, 25, 0, 25, 5]),
            ("game", "--no-ring", "ring-reversed", &[15, 20, 25, 10, 25, 5]),
            ("assignment", "", "deals-small", &[15, 10, 15, 20, 10, 20, 5]),
            ("assignment", "", "deals-lower-case", &[15, 10, 15, 20, 10, 20, 5]),
            ("assignment", "", "deals-odd deals-no-gaps", &[10, 10, 15, 20, 10, 20, 5]),
        ],
        |(task, options, habit, expected)| {
            let report = stdout(&grade(&Scratch::new(), task, options, habit));
            assert_eq!(points(&report), expected, "{report}");
        },
    );
}

#[test]
#[ignore = "slow"]
fn correct_responses_keep_their_points_after_an_abnormal_exit_or_extra_output() {
    each_row(
        [
            ("game", "crashes-at-the-end", "At the end of the input, exit"),
            (
                "game",
                "never-ends",
                "within the time limit and was stopped. At the end of the input, exit",
            ),
            ("game", "replies-for-ever", "The extra output is at the end. At the end of the input"),
            ("hdu1175", "one-reply-more", "Found 1 more than expected"),
            ("hdu1175", "prompts pauses", "Do not print prompts or pause the program"),
            ("range", "prompts", "not a response: \"Enter 5 numbers: "),
            ("range", "pauses", "not a response: \"Press any key to continue . . .\""),
        ],
        |(task, habit, advice)| {
            let report = stdout(
                &grade(&Scratch::new(), task, "--small --timeout 3 --jobs 16", habit).code(1),
            );
            assert!(
                score(&report) == 95 && on_one_line(&report).contains(advice),
                "{habit}\n{report}"
            );
        },
    );
}

#[test]
#[ignore = "slow"]
fn timeout_on_some_boards_does_not_affect_the_others() {
    let report =
        stdout(&grade(&Scratch::new(), "game", "--timeout 2", "hangs-on-wide-boards").code(1));
    assert!(
        report.contains(" correct answers in 58 of 62 test cases\n") && score(&report) >= 75,
        "{report}"
    );
}

#[test]
#[ignore = "slow"]
fn problem_statement_matches_the_rubric() {
    each_row(
        [("assignment", ""), ("game", "--no-ring"), ("range", ""), ("hdu1175", "")],
        |(task, options)| {
            let statement = output(&format!("task {task} {options}"), "");
            let report = stdout(
                &grade(
                    &Scratch::new(),
                    task,
                    &format!("--small {options}"),
                    if options.is_empty() { "" } else { "ring-reversed" },
                )
                .success(),
            );
            let rubric = statement
                .split("Scoring (100 points)\n")
                .nth(1)
                .unwrap()
                .split("\n\n")
                .next()
                .unwrap();
            assert_eq!(
                Vec::from_iter(rubric.lines().map(|line| numbers(line)[0])),
                points(&report)
            );
        },
    );
}
