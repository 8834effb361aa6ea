//! The output, verdicts and exit codes of `solve`.

use crate::brute;
use crate::support::{Scratch, each_row, move_in, output, run};
use predicates::str::contains;

/// A board that is unsolvable without the ring. Proving this requires searching over 50 positions.
const HARD_UNSOLVABLE: &str = "AKLFUCSUSQOPD\nVKQNLCWPGZGHT\nIEXKTMOYWPCIJ\nDJMFYZURRHOHT\n\
                         MCAPKXUMDEYZI\nQGBOJNSEFBZNN\nFVBRVRGTASLIX\nQLBWAJWEHDYVX\n";

#[test]
fn solutions_can_be_piped_into_play_with_every_rule_set() {
    each_row(["", "--no-ring", "--gravity", "--no-ring --gravity"], |rules| {
        each_row(
            ["--seed 1", "--seed 2 --kinds 26 --empty 0", "--seed 3 --rows 150 --cols 130"],
            |shape| {
                let board = output(&format!("deal {shape} {rules}"), "");
                let moves = output(&format!("solve {rules}"), board.clone());
                let responses = output(&format!("--board - --quiet {rules}"), board + &moves);
                assert_eq!(responses.matches("OK:").count(), moves.lines().count());
                assert!(responses.lines().last().unwrap().starts_with("WIN:"));
            },
        );
    });
}

#[test]
fn edge_cases_get_the_correct_verdict() {
    each_row(
        [
            ("AB/BA", false, false),
            ("AAAB/CCBA", false, true),
            ("AB/CC/BA", false, true),
            ("AB/CC/BA", true, false),
            ("BABA/ACBB/CADD", false, true),
            ("AAA", false, false),
            ("--", false, true),
        ],
        |(picture, gravity, solvable)| {
            let rows = brute::rows(picture);
            let assert = run(if gravity { "solve --gravity" } else { "solve" }, brute::text(&rows));
            if solvable {
                let moves = crate::support::stdout(&assert.success());
                assert!(brute::clears(
                    &rows,
                    true,
                    gravity,
                    &Vec::from_iter(moves.lines().map(move_in))
                ));
            } else {
                assert.code(1).stdout("").stderr(contains("unsolvable"));
            }
        },
    );
}

#[test]
fn two_crossed_pairs_in_a_large_board_are_proved_unsolvable() {
    let deal = output("deal --seed 1 --rows 40 --cols 40", "");
    let (_, rows) = deal.split_once('\n').unwrap();
    let board = format!("{rows}YZ{gap}\nZY{gap}\n", gap = "-".repeat(38));
    run("solve", board).code(1);
}

#[test]
fn worst_result_determines_the_exit_code() {
    let scratch = Scratch::new();
    for (name, board) in [("yes", "AA"), ("no", "AB\nBA"), ("hard", HARD_UNSOLVABLE), ("bad", "A?")]
    {
        scratch.write(name, board);
    }
    scratch.run("solve yes yes", "").code(0);
    scratch.run("solve --no-ring hard yes", "").code(1).stdout("hard: unsolvable\nyes: solvable\n");
    scratch
        .run("solve --no-ring --limit 1 hard", "")
        .code(3)
        .stdout("")
        .stderr(contains("undecided"));
    scratch
        .run("solve --no-ring --limit 1 hard no", "")
        .code(3)
        .stdout("hard: undecided\nno: unsolvable\n");
    let assert = scratch.run("solve --no-ring --limit 1 bad hard", "").code(2);
    assert.stdout("hard: undecided\n").stderr(contains("bad: line 1"));
}

#[test]
fn solves_a_board_that_must_be_cleared_from_the_bottom_right() {
    assert_checkerboard_is_solved(40);
}

#[test]
#[ignore = "slow"]
fn solves_a_large_board_that_must_be_cleared_from_the_bottom_right() {
    assert_checkerboard_is_solved(300);
}

fn assert_checkerboard_is_solved(side: usize) {
    let cell = |row: usize, col: usize| {
        if row.min(col) >= side - 2 { '-' } else { ['A', 'B'][(row + col) % 2] }
    };
    let board = String::from_iter(
        (0..side).flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n'])),
    );
    let moves = output("solve --no-ring", board.clone());
    assert!(
        output("--board - --quiet --no-ring", board + &moves)
            .lines()
            .last()
            .unwrap()
            .starts_with("WIN:")
    );
}
