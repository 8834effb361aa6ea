//! `grade` accepts correct programs, supports custom test cases, and integrates with other graders.

use crate::support::{
    BINARY, Scratch, assert_refused, each_row, files_under, grade, numbers, score, stdout,
};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

#[test]
fn correct_program_passes_assignment_and_range() {
    each_row(
        [("assignment", "windows last-hint"), ("range", "terminal-codes")],
        |(task, habits)| {
            grade(&Scratch::new(), task, "--small", habits)
                .success()
                .stdout(ends_with("\nSCORE: 100/100\n"));
        },
    );
}

#[test]
#[ignore = "slow"]
fn correct_programs_pass() {
    let scratch = Scratch::new();
    each_row(
        [
            ("game", "chatty last-hint"),
            ("game", "windows"),
            ("assignment", "chatty"),
            ("game", "cp1252"),
            ("game", "cp437"),
            ("game", "katakana"),
            ("game", "gb18030"),
            ("game", "terminal-codes"),
            ("range", "terminal-codes"),
            ("range", "windows"),
            ("hdu1175", "windows"),
        ],
        |(task, habits)| {
            grade(&scratch, task, "--repro repro", habits)
                .success()
                .stdout(ends_with("\nSCORE: 100/100\n"));
        },
    );
    scratch
        .command("grade game --timeout 60 --")
        .args([BINARY, "play", "--board", "-"])
        .assert()
        .success();
    assert!(!scratch.0.join("repro").exists());
}

#[test]
#[ignore = "slow"]
fn timeout_at_the_maximum_input_size_is_reported_as_too_slow() {
    let assert = grade(&Scratch::new(), "hdu1175", "--timeout 3", "slow").code(1);
    assert.stdout(
        contains("Time Limit Exceeded at the maximum input size").and(contains("Likely").not()),
    );
}

#[test]
#[ignore = "slow"]
fn input_that_causes_an_infinite_loop_is_shrunk() {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("cases/2.in", "5 3\nABB\n---\n---\nCC-\n--A\n4 1 4 2\n1 1 5 3\n");
    grade(&scratch, "game", "--cases cases --timeout 3 --repro repro", "loops-on-far-pairs")
        .code(1)
        .stdout(contains("Time Limit Exceeded: 2"));
    assert_eq!(numbers(&scratch.read("repro"))[..2], [4, 2]);
}

#[test]
fn custom_test_cases_may_use_utf16_and_crlf() {
    let scratch = Scratch::new();
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    scratch.write("cases/a.in", utf16("1 4\r\nABAB\r\n？？ ？？\r\n1 1 1 3"));
    scratch.write("cases/a.ans", utf16("HINT: 1 2 1 4\r\nOK\r\n"));
    scratch.write("cases/b.in", "1 2\nAA\n1 1 1 2\n");
    grade(&scratch, "game", "--cases cases", "")
        .success()
        .stdout("game: 100 points, correct answers in 2 of 2 test cases\nOptions: --timeout 60\n\nSCORE: 100/100\n");
    grade(&scratch, "game", "--cases cases", "one-corner")
        .code(1)
        .stdout(ends_with("SCORE: 50/100\n"));

    scratch.write("cases/b.out", "NO\n");
    let overruled = grade(&scratch, "game", "--cases cases", "").code(1);
    overruled
        .stdout(contains("expected \"NO\", got \"OK\""))
        .stderr(contains("b.in: the expected output file violates"));

    scratch.write("cases/c.in", "1 2\nA?\n");
    assert_refused(grade(&scratch, "game", "--cases cases", ""), "c.in: line 2");
}

#[test]
fn custom_test_cases_are_found_in_subfolders_and_in_either_letter_case() {
    let scratch = Scratch::new();
    scratch.write("cases/easy.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("cases/hidden/HARD.IN", "1 4\nABAB\n1 1 1 3\n");
    scratch.write("cases/hidden/HARD.ANS", "OK\n");
    scratch.write("cases/hidden/HARD.out", "NO\n");
    grade(&scratch, "game", "--cases cases", "")
        .success()
        .stderr("note: these files do not belong to any test case: hidden/HARD.out\n");
    let report = stdout(&grade(&scratch, "game", "--cases cases", "one-corner"));
    assert!(report.contains("Wrong Answer: hidden/HARD") && score(&report) == 50, "{report}");
    assert_eq!(
        score(&stdout(&grade(&scratch, "game", "--cases cases", "ends-with-3").code(1))),
        95
    );
}

#[test]
fn expected_output_that_violates_the_rules_is_compared_as_text() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 4\nABAB\n1 1 1 1\n");
    scratch.write("cases/a.out", "OK\n");
    each_row([("", 0), ("same-cell", 100), ("same-cell ends-with-3", 95)], |(habit, expected)| {
        let assert = grade(&scratch, "game", "--cases cases", habit);
        assert_eq!(score(&stdout(&assert.stderr(contains("compared as text")))), expected);
    });
}

#[test]
fn json_scores_add_up_when_points_do_not_divide_evenly() {
    let scratch = Scratch::new();
    (1..=3).for_each(|number| scratch.write(format!("cases/{number}.in"), "1 1 0 0 1"));
    let json = stdout(&grade(&scratch, "range", "--json --cases cases", "").success());
    assert!(json.starts_with("{\n  \"score\": 100,"), "{json}");
    assert!(
        json.matches("\"max_score\": 33.3333,").count() == 2 && json.contains("33.3334"),
        "{json}"
    );
}

#[test]
fn one_failure_among_many_test_cases_costs_a_point() {
    let scratch = Scratch::new();
    (0..120).for_each(|number| scratch.write(format!("cases/{number}.in"), "1 1 0 0 1"));
    scratch.write("cases/last.in", "2 1 1 0 1");
    grade(&scratch, "range", "--cases cases", "x-y-swapped")
        .code(1)
        .stdout(ends_with("SCORE: 99/100\n"));
}

#[test]
fn repro_overwrites_only_a_previous_failing_input() {
    let scratch = Scratch::new();
    scratch.write("notes", "my notes");
    scratch.write("cases/a.in", "9 9 1 2 3\n");
    each_row(["notes", "cases/a.in"], |file| {
        let before = scratch.read(file);
        grade(&scratch, "range", &format!("--cases cases --repro {file}"), "x-y-swapped")
            .code(2)
            .stderr(contains("already contains other data"));
        assert_eq!(scratch.read(file), before);
    });
    grade(&scratch, "range", "--repro repro", "x-y-swapped").code(1);
    grade(&scratch, "range", "--repro repro", "one-move-less").code(1);
    assert_eq!(scratch.read("repro"), "1 1 0 0 1\n");
}

#[test]
fn json_uses_the_gradescope_format() {
    let scratch = Scratch::new();
    scratch.write("cases/a.in", "1 2\nAA\n1 1 1 2\n");
    scratch.write("cases/b.in", "1 2\nAA\n1 1 1 1\n");
    let json = stdout(
        &grade(
            &scratch,
            "game",
            "--json --points 2.5 --visibility hidden --cases cases",
            "same-cell",
        )
        .code(1),
    );
    assert!(
        json.starts_with("{\n  \"score\": 1.25,\n  \"output\": \"game: 50 points, correct answers in 1 of 2 test cases\\n"),
        "{json}"
    );
    let (top, tests) = json.split_once("  \"tests\": [\n").unwrap();
    assert!(
        top.ends_with(
            "SCORE: 50/100\\n\",\n  \"output_format\": \"text\",\n  \"visibility\": \"hidden\",\n"
        ),
        "{json}"
    );
    assert_eq!(
        tests,
        concat!(
            r#"    {"name": "a", "score": 1.25, "max_score": 1.25, "status": "passed", "output": "Accepted", "#,
            r#""output_format": "text", "visibility": "hidden"},"#,
            "\n",
            r#"    {"name": "b", "score": 0, "max_score": 1.25, "status": "failed", "output": "Wrong Answer", "#,
            r#""output_format": "text", "visibility": "hidden"}"#,
            "\n  ]\n}\n"
        )
    );
}

#[test]
#[ignore = "slow"]
fn json_has_one_test_per_rubric_item_and_scores_add_up() {
    let json = stdout(&grade(&Scratch::new(), "game", "--json --small --points 7", "one-corner"));
    let values = |key: &str| {
        Vec::from_iter(
            json.split(key)
                .skip(1)
                .map(|rest| rest.split(',').next().unwrap().parse::<f64>().unwrap()),
        )
    };
    let (scores, max_scores) = (values("\"score\": "), values("\"max_score\": "));
    assert_eq!(max_scores, [1.05, 1.4, 1.75, 0.7, 1.75, 0.35]);
    assert!(
        (scores[0] - scores[1..].iter().sum::<f64>()).abs() < 1e-9 && scores[0] > 3.5,
        "{json}"
    );
    assert!(
        json.contains(r#""name": "two-corners", "score": 0, "#) && json.contains("Correct in 0 of"),
        "{json}"
    );
}

#[test]
fn json_is_printed_even_on_errors() {
    let scratch = Scratch::new();
    scratch.write("cases/bad.in", "1 2\nA?\n");
    each_row(
        [
            ("game --json ./missing", "./missing: failed to start"),
            ("game --cases cases --json x", "bad.in: line 2"),
            ("game --jsno --json x", "unknown option"),
            ("gaem --json x", "unknown task"),
            ("game --json --visibility shown x", "for --visibility (possible values: "),
        ],
        |(arguments, cause)| {
            let assert = scratch.run(&format!("grade {arguments}"), "");
            assert_refused(
                assert.stdout(starts_with("{\n  \"score\": 0,").and(contains(cause))),
                cause,
            );
        },
    );
}

#[test]
fn judge_accepts_correct_output_and_rejects_incorrect_output() {
    let scratch = Scratch::new();
    scratch.write("in", "1 4\nABAB\n?? ??\n1 1 1 3\n");
    each_row(
        [
            ("", "> HINT: 1 4 1 2\r\n> OK", 0),
            ("", "HINT: 1 1 1 2\nOK\n", 1),
            ("", "HINT: 1 1 1 3\n", 1),
            ("", "HINT: 1 1 1 3\nOK\nOK\n", 1),
            ("--no-ring", "HINT: none\nNO\n", 0),
        ],
        |(options, output, exit_code)| {
            scratch.write("out", output);
            let line =
                stdout(&scratch.run(&format!("judge {options} game in out"), "").code(exit_code));
            assert!(
                line.starts_with(["PASS: ", "FAIL: "][exit_code as usize])
                    && line.lines().count() == 1,
                "{line}"
            );
        },
    );
    assert_refused(scratch.run("judge game in missing", ""), "cannot read missing:");
    assert_refused(scratch.run("judge range in out", ""), "in: line 2");
}

#[test]
#[ignore = "slow"]
fn judge_accepts_every_expected_output_file() {
    let scratch = Scratch::new();
    scratch.run("cases assignment --no-ring --small .", "").success();
    for pair in files_under(&scratch.0).chunks(2) {
        scratch.command("judge assignment --no-ring").args(pair).assert().success();
    }
}

#[test]
fn response_tags_match_only_as_whole_words() {
    let scratch = Scratch::new();
    scratch.write(
        "in",
        "2 4\nABBA\nCDDC\n1 1 1 4\n1 1 1 2\n?? ??\n2 1 2 4\n1 2 1 3\n2 2 2 3\n?? ??\n",
    );
    let judge = |hint: &str| {
        let line =
            format!("NOTE: ok, no BOOK_NO HINT? A-B--OK 请输入NO. HINT:{hint} OK OK OK HINT: None");
        scratch.run("judge game in -", line)
    };
    judge("(1,2) (1,3)").success();
    judge("(1,2) (-1,3)").code(1).stdout(contains("HINT: 1 2 -1 3"));
}

#[test]
fn json_escapes_quotes_backslashes_and_control_characters() {
    let assert = Scratch::new().command("grade game --json").arg("a\"b\\c\t连").assert();
    assert.code(2).stdout(contains(r#""output": "a\"b\\c\\t连: failed to start"#));
}
