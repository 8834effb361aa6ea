//! `solve`: its output, its verdicts and its exit statuses.

use crate::brute;
use crate::support::{Scratch, each_row, move_in, output, run};
use predicates::str::contains;

/// Without the ring it is unsolvable, and the proof takes more than 50 positions.
const LOST_LATE: &str = "AKLFUCSUSQOPD\nVKQNLCWPGZGHT\nIEXKTMOYWPCIJ\nDJMFYZURRHOHT\n\
                         MCAPKXUMDEYZI\nQGBOJNSEFBZNN\nFVBRVRGTASLIX\nQLBWAJWEHDYVX\n";

#[test]
fn solutions_pipe_into_play_under_every_rule() {
    each_row(["", "--no-ring", "--gravity", "--no-ring --gravity"], |rules| {
        each_row(
            ["--seed 1", "--seed 2 --kinds 26 --empty 0", "--seed 3 --rows 150 --cols 130"],
            |shape| {
                let board = output(&format!("deal {shape} {rules}"), "");
                let moves = output(&format!("solve {rules}"), board.clone());
                let replies = output(&format!("--board - --quiet {rules}"), board + &moves);
                assert_eq!(replies.matches("OK:").count(), moves.lines().count());
                assert!(replies.lines().last().unwrap().starts_with("WIN:"));
            },
        );
    });
}

#[test]
fn traps_get_the_right_verdict() {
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
fn the_worst_file_decides_the_exit_status() {
    let scratch = Scratch::new();
    for (name, board) in [("yes", "AA"), ("no", "AB\nBA"), ("hard", LOST_LATE), ("bad", "A?")] {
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
fn a_board_that_clears_from_its_far_corner_is_solved() {
    solve_from_the_far_corner(40);
}

#[test]
#[ignore = "a long trial"]
fn a_large_board_that_clears_from_its_far_corner_is_solved() {
    solve_from_the_far_corner(300);
}

fn solve_from_the_far_corner(side: usize) {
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
