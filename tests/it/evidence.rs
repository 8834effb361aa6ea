//! A report shows what the program printed, and the line that its tools point at.

use crate::support::{
    Scratch, changed, command, each_row, grade, on_one_line, program, score, stdout, style,
};

fn assert_says(report: &str, words: &[&str]) {
    assert!(words.iter().all(|words| on_one_line(report).contains(words)), "{words:?}\n{report}");
    // Two findings may each show a whole input.
    assert!(report.lines().count() <= 60, "{report}");
    assert!(report.lines().next().unwrap().contains(&format!(": {} point", score(report))));
}

#[test]
#[ignore = "a long trial"]
fn replies_that_are_out_of_step_are_shown_and_get_no_name() {
    each_row(
        [
            (
                "hdu1175",
                "yes-twice",
                &[
                    "Too many responses",
                    "Found 1 more than expected",
                    "Actual output YES | YES | YES",
                ][..],
            ),
            ("hdu1175", "small-letters", &["Only the letter case is wrong", "YES | Yes"]),
            ("hdu1175", "no-no", &["Too few responses", "NO | (no output)", "Board 1, query"]),
            ("hdu1175", "no-no three-corners", &["Too few responses"]),
            ("game", "menu", &["no recognizable response", "1. New game", "lianliankan task game"]),
        ],
        |(task, habit, words)| {
            let report = stdout(&grade(&Scratch::new(), task, "--small", habit).code(1));
            assert_says(&report, words);
            assert!(!report.contains("Likely") && !report.contains("Wrong Answer."), "{report}");
        },
    );
}

fn assert_only_the_ending_is_lost(task: &str, habits: &str) {
    // Under Wine a flood of replies is so slow that only the timeout ends it.
    let report = stdout(&grade(&Scratch::new(), task, "--small --timeout 10", habits).code(1));
    assert_says(
        &report,
        &[": 95 points", "The extra output is at the start", "Homework NO.2026001"],
    );
}

#[test]
fn a_banner_in_hdu1175_costs_only_the_ending() {
    assert_only_the_ending_is_lost("hdu1175", "banner");
}

#[test]
#[ignore = "a long trial"]
fn the_same_extra_replies_in_every_case_cost_only_the_ending() {
    each_row(
        [
            ("game", "banner"),
            ("assignment", "banner"),
            ("game", "banner one-reply-more"),
            ("game", "banner replies-for-ever"),
        ],
        |(task, habits)| {
            assert_only_the_ending_is_lost(task, habits);
        },
    );
}

#[test]
#[ignore = "a long trial"]
fn a_banner_does_not_hide_a_slip() {
    let report = stdout(&grade(&Scratch::new(), "game", "--small", "banner one-corner"));
    assert_says(&report, &["Too many responses", "allows at most one corner"]);
}

#[test]
fn a_program_that_reads_no_input_is_pointed_to_golden() {
    let mut grader = command("grade range --timeout 60");
    let report = stdout(&grader.arg(crate::support::BINARY).arg("range").assert().code(1));
    assert_says(&report, &["the same output for every test case", "grade golden", "12321"]);
}

#[test]
fn a_crash_after_a_long_output_loses_no_reply() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("printed", "A B C D\n".repeat(200_000) + "OK\n");
    let mut grader = scratch.command("grade game --cases cases --timeout 60");
    let assert = grader.arg(program("rogue")).args(["print", "printed", "abort"]).assert();
    assert_eq!(score(&stdout(&assert)), 95);
}

#[test]
#[ignore = "a long trial"]
fn a_deal_that_is_right_only_in_some_seconds_never_earns_that_rule() {
    let scratch = Scratch::new();
    let report = stdout(&grade(&scratch, "assignment", "--small", "deals-by-the-clock").code(1));
    assert_says(&report, &[": 95 points", "each must be even"]);
}

#[test]
fn an_array_of_the_wrong_shape_is_told_in_rows_on_one_input() {
    let report = stdout(&grade(&Scratch::new(), "range", "--small", "transposed").code(1));
    assert_says(&report, &["rows. Expected"]);
    assert_eq!(report.matches("Actual output").count(), 1, "{report}");
}

#[test]
fn an_input_with_stray_text_in_its_output_is_not_called_right() {
    each_row([("transposed", true), ("transposed prompts", false)], |(habits, is_shown)| {
        let report = stdout(&grade(&Scratch::new(), "range", "--small", habits).code(1));
        assert_eq!(report.contains("The output is correct"), is_shown, "{report}");
    });
}

#[test]
fn a_missing_left_bound_is_caught_where_it_reaches_the_row_above() {
    let report = stdout(&grade(&Scratch::new(), "range", "", "runs-on-at-50").code(1));
    assert_says(&report, &["Wrong Answer: 26-largest-map-left-edge"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn common_slips_that_have_no_model_get_the_evidence_that_fits() {
    let read_row = "scanf(\"%s\", word);\n        for";
    let by_characters = "for (int c = 0; c < m; c++) scanf(\"%c\", word + c); for";
    let (every_board, alone) = ("while (scanf(\"%d%d\"", "the last query is the only one");
    let last_leg = "if (r1 != r2 && c1 != c2) return 0;";
    each_row(
        [
            ("game", read_row, by_characters, "when the line break before each row is removed"),
            ("hdu1175", every_board, "if (scanf(\"%d%d\"", alone),
            (
                "hdu1175",
                "puts(can_link",
                "if (board[r1][c1] != board[r2][c2]) q = 0; puts(can_link",
                alone,
            ),
            (
                "game",
                last_leg,
                "if (abs(r1 - r2) + abs(c1 - c2) > 2 || r1 != r2 && c1 != c2) return 0;",
                "actual: \"NO\"",
            ),
        ],
        |(task, old, new, words)| {
            let scratch = Scratch::new();
            scratch.write("slip.c", changed(&style("scanning", task), old, new));
            let assert = scratch.run(&format!("grade {task} --small --timeout 60 slip.c"), "");
            assert_says(&stdout(&assert.code(1)), &[words]);
        },
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn a_queue_that_is_not_emptied_shows_that_the_question_alone_is_right() {
    let scratch = Scratch::new();
    let source = changed(&style("breadth", "hdu1175"), "int head = 0", "static int head = 0");
    scratch.write("hw.c", source);
    let assert = scratch.run("grade hdu1175 --small --timeout 60 hw.c", "");
    assert_says(&stdout(&assert.code(1)), &["the last query is the only one"]);
}

#[test]
fn a_right_deal_counts_in_any_frame() {
    let scratch = Scratch::new();
    scratch.write("deal.in", "0 0\n?? ??\n");
    each_row(
        [
            ("", "N|ROW"),
            ("", "N ROW N"),
            ("", "第N行：ROW"),
            ("", "RN ROW"),
            ("+----+", "|ROW|"),
            ("######", "#ROW#"),
            ("------------------------------", "ROW"),
            ("20 20", "N. ROW"),
        ],
        |(rule, row)| {
            each_row(
                [("AABBCCDD----CCDDAABB", 0), ("AABBCCDD-----CDDAABB", 1)],
                |(cells, status)| {
                    let line =
                        |number: usize| row.replace('N', &number.to_string()).replace("ROW", cells);
                    let board = Vec::from_iter((1..=20).map(line)).join("\n");
                    let printed = format!("{rule}\n{board}\n{rule}\nHINT: 20 1 20 2\n{board}\n");
                    scratch.run("judge assignment deal.in -", printed).code(status);
                },
            );
        },
    );
}

#[test]
fn rows_of_empty_cells_are_no_frame() {
    let scratch = Scratch::new();
    scratch.write("deal.in", "0 0\n");
    let board = "AABBCCDD----CCDDAABB\n".repeat(20) + &"--------------------\n".repeat(4);
    assert!(stdout(&scratch.run("judge assignment deal.in -", board).code(1)).contains("33.3%"));
}

#[test]
#[ignore = "a long trial"]
fn hints_that_are_out_of_step_cost_the_moves_nothing() {
    each_row(["hint-is-garbled", "hint-twice", "hint-100-times"], |habit| {
        let report = stdout(&grade(&Scratch::new(), "game", "--small", habit).code(1));
        assert_says(
            &report,
            &["tiles 15/15", "one-corner 20/20", "two-corners 25/25", "ring 10/10"],
        );
    });
}
