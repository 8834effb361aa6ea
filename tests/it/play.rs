//! The game: edge cases that implementations often get wrong, input formats, pipes and color.

use crate::brute::{self, Dice};
use crate::support::{Conversation, PROJECT, each_row, move_in, move_line, numbers, output, run};
use predicates::str::contains;

fn responses(picture: &str, options: &str, lines: &str) -> Vec<String> {
    let input = brute::text(&brute::rows(picture)) + &lines.replace('/', "\n");
    output(&format!("--board - --quiet {options}"), input).lines().map(str::to_owned).collect()
}

/// Each row has a board, options, input lines and the expected prefix of each output line.
const EDGE_CASES: &[(&str, &str, &str, &[&str])] = &[
    ("AB/BA", "", "??/best/shuffle/??", &["STUCK:", "HINT: none", "NO:", "DONE:", "HINT: 1 1"]),
    ("AAAB/CCBA", "", "1 1 1 2/best/2 1 2 2", &["OK:", "NO: no move can clear", "OK:", "STUCK:"]),
    ("AAAB/CCBA", "", "1 1 1 3/2 1 2 2/1 4 2 3/1 2 2 4", &["OK:", "OK:", "OK:", "OK:", "WIN:"]),
    ("AB/CC/BA", "--gravity", "2 1 2 2", &["OK:", "STUCK:"]),
    ("AB/CC/BA", "", "2 1 2 2/best", &["OK:", "HINT:"]),
    ("AAAA", "", "1 2 1 2", &["NO: (1,2) is the same cell"]),
    ("AAAA", "", "1 1 1 2/1 1 1 2", &["OK:", "NO: (1,1) is an empty cell"]),
    ("ABAB", "", "1 1 1 3", &["OK: A at (1,1) and (1,3) removed, 2 corners via (0,1) (0,3)"]),
    ("ABAB", "--no-ring", "1 1 1 3", &["STUCK:", "NO: no path"]),
    ("ABA/-B-/---", "--no-ring", "1 1 1 3", &["OK:"]),
    ("ABC/BAA/CA-", "", "?? ??", &["HINT: 2 2 2 3"]),
    ("A-BA/----/---B", "--no-ring", "1 1 1 4", &["OK:"]),
    ("ABA/---", "--no-ring", "1 1 1 3", &["OK:", "STUCK:"]),
    ("A/A", "", "1 1 2 1/??", &["OK:", "WIN:"]),
    ("--", "", "??", &["WIN:"]),
    // Bugs in the original solution: the top and left sides of the ring, and tile types.
    ("ABA/BBB", "", "1 3 1 1", &["OK: A at (1,3) and (1,1) removed, 2 corners via (0,3) (0,1)"]),
    ("AB/BB/AB", "", "1 1 3 1", &["OK: A at (1,1) and (3,1) removed, 2 corners via (1,0) (3,0)"]),
    ("ABAB", "", "1 1 1 2", &["NO: (1,1) is A but (1,2) is B"]),
    // If a move is invalid for several reasons, only the first is reported.
    (
        "A-A",
        "",
        "0 0 0 0/1 2 1 4/1 2 1 2/-1 1 1 1",
        &["NO: (0,0) is off", "NO: (1,4) is off", "NO: (1,2) is the same", "NO: (-1,1) is off"],
    ),
];

#[test]
fn edge_cases_are_handled_correctly() {
    each_row(EDGE_CASES, |(picture, options, lines, expected)| {
        let actual = responses(picture, options, lines);
        let all_match = actual.iter().zip(*expected).all(|(line, start)| line.starts_with(start));
        assert!(
            all_match && actual.len() == expected.len(),
            "{picture} {options} {lines}: {actual:#?}"
        );
    });
}

#[test]
fn undo_within_one_column_restores_the_original_board() {
    let first = responses("C/A/B/A/C/B", "--gravity", "board");
    each_row(["2 1 4 1", "4 1 2 1"], |pair| {
        assert_eq!(
            responses("C/A/B/A/C/B", "--gravity", &format!("{pair}/undo/board"))[2..],
            first
        );
    });
}

#[test]
fn following_best_wins_where_following_hints_loses() {
    each_row([("best", "WIN:"), ("hint", "STUCK:")], |(command, end)| {
        let mut lines = String::new();
        while responses("AAAB/CCBA", "", &lines).last().is_none_or(|last| last.starts_with("OK:")) {
            lines +=
                &(responses("AAAB/CCBA", "", &format!("{lines}{command}")).pop().unwrap() + "/");
        }
        assert!(responses("AAAB/CCBA", "", &lines).pop().unwrap().starts_with(end));
    });
}

#[test]
fn moves_are_accepted_in_many_formats() {
    let clean = responses("ABAB", "", "1 1 1 3");
    each_row(
        [
            "1,1,1,3",
            "\t1\t1\t1\t3",
            "(1,1) (1,3)",
            "[1, 1]; [1, 3]",
            "（１，１）　（１、３）",
            "HINT: 1 1 1 3",
            "> hint:1 1 1 3",
            "1 1 1 3 # mine",
            "1 1 1 3。",
            "r1 c1 r1 c3",
            "/# note//01 1 1 3",
        ],
        |line| {
            assert_eq!(responses("ABAB", "", line), clean, "{line}");
        },
    );
    each_row(
        ["?? ??", "？？ ？？", "?", "????", "Hint", "ＨＩＮＴ # please", "提示", "ヒント"],
        |line| {
            assert_eq!(responses("ABAB", "", line), ["HINT: 1 1 1 3"], "{line}");
        },
    );
    each_row(["q", "QUIT", "exit", "退出", "終了"], |line| {
        assert_eq!(responses("ABAB", "", &format!("{line}/??")), [""; 0], "{line}");
    });
}

#[test]
fn invalid_line_reports_an_error_and_changes_nothing() {
    let long = "1".repeat(70_000);
    each_row(
        [
            "1 1 1",
            "1 1 1 3 1",
            "1 1 1 x",
            "1.0 1 1 3",
            "1 1 1 4294967299",
            "why 1",
            "save",
            "undo 2",
            "HINT: none",
            "()",
            "\0",
            "\x1B[A",
            &long,
        ],
        |line| {
            let actual = responses("ABAB", "", &format!("{line}/??"));
            assert!(actual[0].starts_with("ERROR: line 3: "), "{actual:?}");
            assert!(actual[0].len() < 140 && !actual[0].contains(char::is_control), "{actual:?}");
            assert_eq!(actual[1..], ["HINT: 1 1 1 3"]);
        },
    );
}

#[test]
fn responses_report_the_best_path_or_the_required_corners() {
    let mut dice = Dice(1);
    for round in 0..40 {
        let (rows, ring) = (dice.rows(6, 7, b"AA---"), round % 2 == 0);
        let (tiles, options) = (brute::tiles(&rows), if ring { "" } else { "--no-ring" });
        let from = dice.pick(&tiles);
        let paths = brute::paths_from(&rows, ring, from, 40);
        let others = || tiles.iter().copied().filter(|&to| to != from);
        let lines: String = others().map(|to| move_line((from, to)) + "\nundo\n").collect();
        let actual = output(&format!("--board - --quiet {options}"), brute::text(&rows) + &lines);
        assert_eq!(actual.lines().count(), 2 * others().count());
        for (to, response) in others().zip(actual.lines().step_by(2)) {
            assert_eq!(move_in(response), (from, to));
            match paths.get(&to) {
                Some(corners) if corners.len() <= 2 => {
                    let expected: Vec<i32> =
                        corners.iter().flat_map(|&(row, col)| [row, col]).collect();
                    assert!(
                        response.starts_with("OK:") && numbers(response)[5..] == expected,
                        "{response}"
                    );
                }
                Some(corners) => {
                    assert!(response.contains(&format!("needs {} corners", corners.len())))
                }
                None => assert!(response.starts_with("NO: no path")),
            }
        }
    }
}

#[test]
fn a_program_can_play_a_whole_game_through_pipes() {
    let mut game = Conversation::start("--quiet", PROJECT.as_ref());
    for _ in 0..170 {
        let hint = game.ask("best");
        // A lone CR ends the line, so the game must not block waiting for an LF.
        game.send(hint + "\r");
        assert!(game.next_line().starts_with("OK:"));
    }
    assert_eq!(
        game.next_line(),
        "WIN: board cleared in 170 moves, with 170 hints, 0 undos and 0 shuffles"
    );
}

#[test]
fn an_ordinary_turn_fits_80_by_24() {
    let screen = output("", "");
    assert!(screen.ends_with("\n340 tiles left, seed 1\n"));
    assert!(screen.lines().count() < 24 && screen.lines().all(|line| line.len() < 80));
}

#[test]
fn color_only_adds_escape_sequences() {
    let input = "2 4\nABBA\nC--C\n1 1 1 4\nwhy 2 1\nwhy 2 1 2 4\n";
    let colored = output("--board - --color always", input);
    let plain: String =
        format!("m{colored}").split('\x1B').map(|piece| piece.split_once('m').unwrap().1).collect();
    assert!(colored.contains('\x1B'));
    assert_eq!(plain, output("--board -", input));
}

#[test]
fn odd_tile_count_is_reported_and_prevents_shuffling() {
    let assert = run("--board - --quiet", "AAA\nshuffle\n").success();
    assert.stderr(contains("odd number of tiles of type A")).stdout(contains("NO: no shuffle"));
}
