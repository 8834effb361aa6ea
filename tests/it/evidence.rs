//! Reports support their findings with evidence, such as the program's actual output.

use crate::support::{
    Scratch, changed, command, each_row, grade, on_one_line, program, score, stdout, style,
};

fn assert_report_contains(report: &str, phrases: &[&str]) {
    assert!(
        phrases.iter().all(|phrase| on_one_line(report).contains(phrase)),
        "{phrases:?}\n{report}"
    );
    // The limit allows for two findings that each show a full input.
    assert!(report.lines().count() <= 60, "{report}");
    assert!(report.lines().next().unwrap().contains(&format!(": {} point", score(report))));
}

#[test]
#[ignore = "slow"]
fn misaligned_responses_are_shown_without_a_likely_mistake() {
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
        |(task, habit, phrases)| {
            let report = stdout(&grade(&Scratch::new(), task, "--small", habit).code(1));
            assert_report_contains(&report, phrases);
            assert!(!report.contains("Likely") && !report.contains("Wrong Answer."), "{report}");
        },
    );
}

fn assert_loses_only_termination_points(task: &str, habits: &str) {
    // Under Wine, output is so slow that infinite output hits the time limit first.
    let report = stdout(&grade(&Scratch::new(), task, "--small --timeout 10", habits).code(1));
    assert_report_contains(
        &report,
        &[": 95 points", "The extra output is at the start", "Homework NO.2026001"],
    );
}

#[test]
fn banner_in_hdu1175_loses_only_the_termination_points() {
    assert_loses_only_termination_points("hdu1175", "banner");
}

#[test]
#[ignore = "slow"]
fn constant_extra_responses_lose_only_the_termination_points() {
    each_row(
        [
            ("game", "banner"),
            ("assignment", "banner"),
            ("game", "banner one-reply-more"),
            ("game", "banner replies-for-ever"),
        ],
        |(task, habits)| {
            assert_loses_only_termination_points(task, habits);
        },
    );
}

#[test]
#[ignore = "slow"]
fn banner_does_not_hide_a_bug() {
    let report = stdout(&grade(&Scratch::new(), "game", "--small", "banner one-corner"));
    assert_report_contains(&report, &["Too many responses", "allows at most one corner"]);
}

#[test]
fn suggests_golden_for_a_program_that_reads_no_input() {
    let mut grader = command("grade range --timeout 60");
    let report = stdout(&grader.arg(crate::support::BINARY).arg("range").assert().code(1));
    assert_report_contains(
        &report,
        &["the same output for several different inputs", "grade golden", "12321"],
    );
}

#[test]
fn crash_after_long_output_loses_no_responses() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("printed", "A B C D\n".repeat(200_000) + "OK\n");
    let mut grader = scratch.command("grade game --cases cases --timeout 60");
    let assert = grader.arg(program("rogue")).args(["print", "printed", "abort"]).assert();
    assert_eq!(score(&stdout(&assert)), 95);
}

#[test]
#[ignore = "slow"]
fn deal_that_is_only_sometimes_valid_fails_that_rule() {
    let scratch = Scratch::new();
    let report = stdout(&grade(&scratch, "assignment", "--small", "deals-by-the-clock").code(1));
    assert_report_contains(&report, &[": 95 points", "each must be even"]);
}

#[test]
fn wrong_array_shape_is_reported_in_rows_for_one_input() {
    let report = stdout(&grade(&Scratch::new(), "range", "--small", "transposed").code(1));
    assert_report_contains(&report, &["rows. Expected"]);
    assert_eq!(report.matches("Actual output").count(), 1, "{report}");
}

#[test]
fn output_with_extra_text_is_not_described_as_correct() {
    each_row([("transposed", true), ("transposed prompts", false)], |(habits, is_shown)| {
        let report = stdout(&grade(&Scratch::new(), "range", "--small", habits).code(1));
        assert_eq!(report.contains("The output is correct"), is_shown, "{report}");
    });
}

#[test]
fn detects_a_missing_left_bounds_check_that_writes_to_the_previous_row() {
    let report = stdout(&grade(&Scratch::new(), "range", "", "runs-on-at-50").code(1));
    assert_report_contains(&report, &["Wrong Answer: 26-largest-map-left-edge"]);
}

#[test]
#[ignore = "needs a C compiler"]
fn common_unclassified_bugs_get_relevant_evidence() {
    let read_row = "scanf(\"%s\", word);\n        for";
    let by_characters = "for (int c = 0; c < m; c++) scanf(\"%c\", word + c); for";
    let (every_board, alone) = ("while (scanf(\"%d%d\"", "the last query is the only one");
    let last_segment = "if (r1 != r2 && c1 != c2) return 0;";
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
                last_segment,
                "if (abs(r1 - r2) + abs(c1 - c2) > 2 || r1 != r2 && c1 != c2) return 0;",
                "actual: \"NO\"",
            ),
        ],
        |(task, old, new, phrases)| {
            let scratch = Scratch::new();
            scratch.write("slip.c", changed(&style("scanning", task), old, new));
            let assert = scratch.run(&format!("grade {task} --small --timeout 60 slip.c"), "");
            assert_report_contains(&stdout(&assert.code(1)), &[phrases]);
        },
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn stale_queue_is_shown_to_pass_with_a_single_query() {
    let scratch = Scratch::new();
    let source = changed(&style("breadth", "hdu1175"), "int head = 0", "static int head = 0");
    scratch.write("hw.c", source);
    let assert = scratch.run("grade hdu1175 --small --timeout 60 hw.c", "");
    assert_report_contains(&stdout(&assert.code(1)), &["the last query is the only one"]);
}

#[test]
fn valid_deal_is_accepted_with_any_border() {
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
                |(cells, exit_code)| {
                    let line =
                        |number: usize| row.replace('N', &number.to_string()).replace("ROW", cells);
                    let board = Vec::from_iter((1..=20).map(line)).join("\n");
                    let printed = format!("{rule}\n{board}\n{rule}\nHINT: 20 1 20 2\n{board}\n");
                    scratch.run("judge assignment deal.in -", printed).code(exit_code);
                },
            );
        },
    );
}

#[test]
fn rows_of_empty_cells_are_not_treated_as_a_border() {
    let scratch = Scratch::new();
    scratch.write("deal.in", "0 0\n");
    let board = "AABBCCDD----CCDDAABB\n".repeat(20) + &"--------------------\n".repeat(4);
    assert!(stdout(&scratch.run("judge assignment deal.in -", board).code(1)).contains("33.3%"));
}

#[test]
#[ignore = "slow"]
fn misaligned_hints_do_not_affect_the_score_for_moves() {
    each_row(["hint-is-garbled", "hint-twice", "hint-100-times"], |habit| {
        let report = stdout(&grade(&Scratch::new(), "game", "--small", habit).code(1));
        assert_report_contains(
            &report,
            &["tiles 15/15", "one-corner 20/20", "two-corners 25/25", "ring 10/10"],
        );
    });
}
