//! `grade` shrinks failing inputs, and identifies an injected bug only when it has evidence.

use crate::exercises::model_answer;
use crate::support::{
    Scratch, changed, each_row, grade, numbers, on_one_line, program, stdout, style,
};
use predicates::prelude::*;
use predicates::str::contains;

/// Asserts that the report is short, identifies exactly one mistake, and shrinks the failing input
/// to at most `cells` cells.
fn assert_identified(task: &str, mistakes: &[(&str, i32, &str)]) {
    each_row(mistakes, |(habit, cells, message)| {
        let scratch = Scratch::new();
        let report = stdout(&grade(&scratch, task, "--small --repro repro", habit).code(1));
        assert!(
            report.lines().count() <= 40 && report.lines().last().unwrap().starts_with("SCORE: "),
            "{report}"
        );
        assert!(
            report.matches("Likely mistake").count() == 1 && on_one_line(&report).contains(message),
            "{habit}\n{report}"
        );

        let repro = scratch.read("repro");
        let size = numbers(&repro);
        assert!(size[0] * size[1] <= *cells, "{habit}\n{report}");
        let again = assert_cmd::Command::new(program("student"))
            .args([task, habit])
            .write_stdin(repro.clone())
            .assert();
        assert_ne!(stdout(&again), model_answer(task, &repro), "{habit}");
    });
}

const LINK_RULE_MISTAKES: [(&str, i32, &str); 8] = [
    ("one-corner", 6, "allows at most one corner"),
    ("three-corners", 9, "allows three corners"),
    ("visited-flag", 12, "marks a cell as visited"),
    ("equal-pass", 9, "pass through tiles of the same type"),
    ("corner-unchecked", 6, "allows a path to turn at an occupied cell"),
    ("last-row-skipped", 4, "misses paths through the last row"),
    ("empty-pair", 4, "two empty cells"),
    ("kinds-ignored", 4, "pairs tiles of different types"),
];

#[test]
fn identifies_one_mistake_each_in_game_and_hdu1175() {
    assert_identified("game", &LINK_RULE_MISTAKES[..1]);
    assert_identified("hdu1175", &LINK_RULE_MISTAKES[1..2]);
}

#[test]
#[ignore = "slow"]
fn identifies_link_rule_mistakes_in_game() {
    assert_identified("game", &LINK_RULE_MISTAKES);
}

#[test]
#[ignore = "slow"]
fn identifies_link_rule_mistakes_in_hdu1175() {
    assert_identified("hdu1175", &LINK_RULE_MISTAKES);
    assert_identified("hdu1175", &[("ring-reversed", 3, "allows paths to leave the board")]);
}

#[test]
#[ignore = "slow"]
fn identifies_mistakes_specific_to_game() {
    assert_identified(
        "game",
        &[
            ("ring-reversed", 4, "misses paths through the ring. A path may"),
            ("no-ring-above", 6, "misses paths through the ring above the board"),
            (
                "no-ring-above-or-left",
                6,
                "misses paths through the ring above or to the left of the board",
            ),
            ("same-cell", 2, "pairs a tile with itself"),
            ("second-stays", 4, "does not remove the second tile"),
            ("hint-removes", 2, "removes the pair that it gives as a hint"),
            ("hint-from-zero", 2, "when giving hints, the program numbers rows and columns from 0"),
            (
                "hint-ignores-path",
                4,
                "when giving hints, the program accepts any two matching tiles",
            ),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn identifies_mistakes_in_range() {
    assert_identified(
        "range",
        &[
            ("visited-flag", 4, "never revisits a cell"),
            ("x-y-swapped", 2, "swaps x and y"),
            ("counts-from-one", 1, "numbers x and y from 1"),
            ("one-move-less", 1, "off by one"),
            ("stops-at-one", 1, "one step early"),
            ("no-guard", 2, "value with a smaller one"),
            ("never-up", 2, "never moves the unit up"),
            ("last-row-skipped", 1, "treats the last row as outside the map"),
        ],
    );
}

#[test]
#[ignore = "slow"]
fn two_bugs_produce_one_finding_and_no_likely_mistake() {
    each_row(["same-cell three-corners", "no-path-search hint-is-none"], |habits| {
        let report = stdout(&grade(&Scratch::new(), "game", "--small", habits));
        assert_eq!(
            ["Wrong Answer.", "Likely"].map(|message| report.matches(message).count()),
            [1, 0]
        );
    });
}

#[test]
#[ignore = "slow"]
fn unknown_mistake_is_shrunk_but_not_identified() {
    each_row(["game", "hdu1175"], |task| {
        let assert = grade(&Scratch::new(), task, "--small", "dislikes-three-apart").code(1);
        assert.stdout(contains("  1 4\n").and(contains("Likely").not()));
    });
}

#[test]
#[ignore = "slow"]
fn unknown_mistake_is_shown_with_a_similar_passing_input() {
    each_row(
        [
            ("game", "rows-for-columns", "when a row is added"),
            ("hdu1175", "rows-for-columns", "when a row is added"),
            ("game", "hint-skips-last-row", "when a row is added"),
            ("hdu1175", "stale-board", "when the last query is the only one"),
            ("hdu1175", "stale-flag", "when the last query is the only one"),
            ("hdu1175", "byte-kinds", "when the tile types are small numbers"),
            ("range", "transposed", "when a "),
        ],
        |(task, habit, difference)| {
            let report = stdout(&grade(&Scratch::new(), task, "--small", habit).code(1));
            let expected = format!("The output is correct {difference}");
            assert!(report.contains(&expected) && !report.contains("Likely"), "{habit}\n{report}");
            let shown = report.split(&expected).nth(1).unwrap().split_once(":\n").unwrap().1;
            let lines = shown.lines().take_while(|line| !line.is_empty());
            let similar = String::from_iter(lines.map(|line| format!("{}\n", line.trim())));
            if !similar.contains("...") {
                let mut student = assert_cmd::Command::new(program("student"));
                let output =
                    stdout(&student.args([task, habit]).write_stdin(similar.clone()).assert());
                assert_eq!(output, model_answer(task, &similar), "{report}");
            }
        },
    );
}

#[test]
#[ignore = "slow"]
fn nondeterministic_program_gets_no_other_diagnosis() {
    each_row(["flips-at-random", "crashes-at-random"], |habit| {
        let report = stdout(&grade(&Scratch::new(), "game", "--small", habit).code(1));
        assert!(report.contains("behaved differently in two runs"), "{report}");
        assert!(
            ["Likely", "The output is correct", "Smallest"]
                .iter()
                .all(|word| !report.contains(word)),
            "{report}"
        );
    });
}

#[test]
#[ignore = "slow"]
fn one_wrong_response_is_not_enough_to_identify_a_mistake() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 2\nAA\n1 1 1 1\n");
    grade(&scratch, "game", "--cases cases", "same-cell").code(1).stdout(contains("Likely").not());
    scratch.write("cases/b.in", "1 2\nAA\n1 2 1 2\n");
    grade(&scratch, "game", "--cases cases", "same-cell")
        .code(1)
        .stdout(contains("pairs a tile with itself"));
}

/// Each row contains a solution in `styles`, the text to replace, its replacement, and part of the
/// expected diagnosis. An empty diagnosis means that no mistake may be reported.
fn assert_diagnoses(task: &str, bugs: &[(&str, &str, &str, &str)]) {
    each_row(bugs, |(name, old, new, message)| {
        let scratch = Scratch::new();
        scratch.write("slip.c", changed(&style(name, task), old, new));
        let full_report =
            stdout(&scratch.run(&format!("grade {task} --small --timeout 60 slip.c"), "").code(1));
        let report = on_one_line(&full_report);
        let count = usize::from(!message.is_empty());
        assert!(
            report.matches("Likely mistake").count() == count && report.contains(message),
            "{old}: {new}\n{full_report}"
        );
    });
}

const SHARED_BUGS: &[(&str, &str, &str, &str)] = &[
    ("labels", "c++) label[r][c] = 0;", "c++) ;", ""),
    ("labels", "if (label[r][c] == 0) label", "label", "overwrites a label in a later round"),
    (
        "labels",
        "if (label[r][c] == 0) label",
        "if (label[r][c]) break; label",
        "at a cell that is already labeled",
    ),
    ("labels", " && board[r][c] == 0) spread", ") spread", "continues a path from a tile"),
    ("labels", "round <= 3", "round <= 1", "finds only straight paths"),
    (
        "breadth",
        "if (turns > 2) continue;",
        "if (turns > 2) continue; if (d == 1) continue;",
        "never extends a path down",
    ),
    ("breadth", "if (turns > 2) continue;", "turns = 0;", "any number of corners"),
    (
        "breadth",
        "best[r][c][d] <= turns) continue;\n            best[r][c][d]",
        "best[r][c][0] <= turns) continue; best[r][c][0]",
        "another path reached the same cell first",
    ),
    (
        "scanning",
        "r <= n + RING && board",
        "r <= n + RING && r <= r2 && board",
        "never looks for corners below both tiles",
    ),
    (
        "scanning",
        "if (board[r1][c2] == 0 &&",
        "return straight(r1, c1, r1, c2) * straight(r1, c2, r2, c2) + straight(r1, c1, r2, c1) * straight(r2, c1, r2, c2); if (",
        "allows a path to turn at an occupied cell",
    ),
    (
        "scanning",
        "return connects(",
        "return r1 != r2 && c1 != c2 && connects(",
        "rejects all pairs in the same row or column",
    ),
    ("scanning", "if (board[r1][c2] == 0 &&", "if (", "allows a path to turn at an occupied cell"),
    ("scanning", "if (board[r2][c1] == 0 &&", "if (", "allows a path to turn at an occupied cell"),
    ("scanning", "return connects(", "return abs(r1 - r2) + abs(c1 - c2) > 1 && connects(", ""),
    (
        "scanning",
        "return connects(",
        "return abs(r1 - r2) + abs(c1 - c2) == 1 || 0 * connects(",
        "pairs only adjacent tiles",
    ),
    ("scanning", "r1 > n ||", "r1 >= n ||", "rejects moves that select a tile in the last row"),
    (
        "recursion",
        "int can_link(int r1, int c1, int r2, int c2) {",
        "int can_link(int c1, int r1, int c2, int r2) {",
        "",
    ),
];

#[test]
#[ignore = "needs a C compiler"]
fn identifies_bugs_injected_into_c_solutions_for_game() {
    assert_diagnoses("game", SHARED_BUGS);
    assert_diagnoses(
        "game",
        &[
            ("depth", "    board[r2][c2] = kind;", "", ""),
            (
                "depth",
                "board[r2][c2] = kind;",
                "board[r2][c2] = found ? kind : (board[r1][c1] = 0);",
                "",
            ),
            ("labels", "atoi(word)", "word[0] - '0'", ""),
            ("labels", "int c2 = 1;", "int c2 = c1;", ""),
            ("labels", "int r2 = r1;", "int r2 = r1 + 1;", ""),
            (
                "labels",
                "board[r2][c2]) return 0;",
                "board[r2][c2] && board[r2][c2]) return 0;",
                "a tile with an empty cell",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn identifies_bugs_injected_into_c_solutions_for_hdu1175() {
    assert_diagnoses("hdu1175", &SHARED_BUGS[..SHARED_BUGS.len() - 1]);
    let (own_count, shared_count) =
        ("now.turns + (d", "(head > 4 ? best[now.r][now.c][0] : 0) + (d");
    assert_diagnoses(
        "hdu1175",
        &[
            ("depth", "int kind", "char kind", ""),
            (
                "scanning",
                "scanf(\"%d\", &board[r][c]);",
                "scanf(\"%d\", &board[r][c]), board[r][c] += '0';",
                "treats an empty cell as a type of tile",
            ),
            ("labels", "== 2 && n > 0", "== 2 && (q = 1)", ""),
            ("scanning", "r <= n + RING && board", "r < n && board", ""),
            (
                "scanning",
                "return connects(",
                "return 1 || connects(",
                "accepts any two matching tiles",
            ),
            (
                "scanning",
                "int can_link(int r1, int c1, int r2, int c2) {",
                "int can_link(int c1, int r1, int c2, int r2) {",
                "swaps rows and columns",
            ),
        ],
    );
    let source = changed(&style("breadth", "hdu1175"), own_count, shared_count)
        .replace("[d] <= turns", "[0] < turns")
        .replace("[c][d] =", "[c][0] =");
    let scratch = Scratch::new();
    scratch.write("slip.c", source);
    let report =
        on_one_line(&stdout(&scratch.run("grade hdu1175 --small --timeout 60 slip.c", "")));
    assert!(report.contains("one corner count per cell"), "{report}");
}

/// Applies `changes` to the depth-first solution, grades it, and returns the report as one line.
fn depth_first_report(task: &str, options: &str, changes: &[(&str, &str)]) -> String {
    let source =
        changes.iter().fold(style("depth", task), |text, (old, new)| changed(&text, old, new));
    let scratch = Scratch::new();
    scratch.write("slip.c", source);
    let line = format!("grade {task} {options} --timeout 60 slip.c");
    on_one_line(&stdout(&scratch.run(&line, "").code(1)))
}

const VISITED_NOT_RESET: [(&str, &str); 2] = [
    ("visited[nr][nc] = 0;", ""),
    ("found = 0;", "found = 0; memset(visited, 0, (n + 2) * sizeof visited[0]);"),
];

#[test]
#[ignore = "needs a C compiler"]
fn identifies_a_visited_flag_in_a_search_with_pruning() {
    each_row(["game", "hdu1175"], |task| {
        let report = depth_first_report(task, "--small", &VISITED_NOT_RESET);
        assert!(report.contains("Likely mistake: the program marks a cell as"), "{report}");
    });
}

#[test]
#[ignore = "needs a C compiler"]
fn failure_on_the_largest_board_does_not_hide_failures_on_small_boards() {
    // None of the known mistakes varies the order of directions from cell to cell.
    let unknown =
        ("for (int d = 0; d < 4; d++) {", "for (int k = 0; k < 4; k++) { int d = (k + r) % 4;");
    let report =
        depth_first_report("hdu1175", "", &[VISITED_NOT_RESET[0], VISITED_NOT_RESET[1], unknown]);
    assert!(
        report.contains(": 3 2 0 1 0 0 0 1 1 1 2 3 2 0 0 ") && !report.contains("Likely"),
        "{report}"
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn detects_clamped_or_wrapped_coordinates() {
    each_row([("r1", "n"), ("c1", "m"), ("r2", "n"), ("c2", "m")], |(number, last)| {
        each_row(
            [
                "if (X < 1) X = 1;",
                "if (X > L) X = L;",
                "if (X < 1) X = L;",
                "if (X > L) X = (X - 1) % L + 1;",
            ],
            |change| {
                let change = change.replace('X', number).replace('L', last);
                let scratch = Scratch::new();
                scratch.write(
                    "slip.c",
                    changed(
                        &style("scanning", "game"),
                        "&c1, &r2, &c2);",
                        &format!("&c1, &r2, &c2); {change}"),
                    ),
                );
                scratch
                    .run("grade game --small --timeout 60 slip.c", "")
                    .code(1)
                    .stdout(contains("expected: NO, because"));
            },
        );
    });
}
