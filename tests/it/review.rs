//! Flagging doubtful scores for manual review, and keeping test cases secret with `--json`.

use crate::golden::grade_printing;
use crate::support::{Scratch, assert_mentions, each_row, grade_class, program, stdout};
use std::env::consts::EXE_SUFFIX;

#[test]
fn a_submission_that_passes_nothing_is_flagged_and_counted() {
    each_row([("1", "1", "100,", 0), ("1", "2", "50,", 0), ("2", "2", "0,yes", 1)], |row| {
        let (first, second, expected, count) = row;
        let scratch = Scratch::with_files(&[
            ("cases/1.in", "answer"),
            ("cases/1.out", first),
            ("cases/2.in", "answer"),
            ("cases/2.out", second),
            ("class/empty/report.docx", "text"),
        ]);
        std::fs::copy(program("rogue"), scratch.0.join(format!("class/li{EXE_SUFFIX}"))).unwrap();
        let (summary, rows) = grade_class(&scratch, "golden");
        assert_eq!(rows, ["submission,score,review", "empty/,,yes", &format!("li,{expected}")]);
        let last_line = format!("\nSubmissions to review manually: {} of 2\n", count + 1);
        assert!(summary.ends_with(&last_line), "{summary}");
    });
}

#[cfg(unix)]
#[test]
fn a_game_is_flagged_if_it_never_gives_one_of_the_answers() {
    let scratch = Scratch::with_files(&[
        ("cases/1.in", "2 2\nAA\nBB\n1 1 1 2\n"),
        ("cases/2.in", "2 2\nAA\nBB\n1 1 2 1\n"),
        ("class/a", "#!/bin/sh\ngrep -q '1 1 1 2' && echo OK || echo NO"),
        ("class/b", "#!/bin/sh\necho OK"),
        ("class/c", "#!/bin/sh\necho NO"),
        ("class/d", "#!/bin/sh\necho 消除成功"),
        ("class/e", "#!/bin/sh\n"),
    ]);
    scratch.shell("chmod +x class/*").assert().success();
    let (summary, rows) = grade_class(&scratch, "game");
    assert_eq!(rows[1..], ["a,100,", "b,50,yes", "c,50,yes", "d,,yes", "e,0,yes"], "{summary}");
    assert_mentions(&summary, &["never answers NO", "never answers OK", "4 of 5"]);
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_game_that_uses_its_own_words_is_ungraded_in_a_class() {
    each_row(["game", "assignment"], |task| {
        let scratch = Scratch::with_files(&[("class/li", "#!/bin/sh\necho 消除成功")]);
        let line = format!("chmod +x class/li; lianliankan grade {task} --class class --out marks");
        scratch.shell(&line).assert().success();
        let csv = scratch.read("marks/marks.csv");
        assert!(csv.contains("\nli,,") && csv.ends_with(",yes\r\n"), "{csv}");
        let report = stdout(&scratch.run(&format!("grade {task} class/li"), "").code(1));
        assert!(report.contains("SCORE: "), "{report}");
    });
}

#[test]
fn json_reveals_only_the_test_case_that_it_explains() {
    let scratch = Scratch::new();
    for number in 1..=3 {
        for (extension, secret) in [("in", "input"), ("args", "argument"), ("out", "answer")] {
            scratch.write(format!("cases/a/{number}.{extension}"), format!("{secret}{number}"));
        }
    }
    each_row(["golden --json", "golden --json --problems"], |arguments| {
        scratch.write("cases/a/4.args", "");
        scratch.write("cases/a/4.out", "[]");
        let mut command = scratch.command(&format!("grade {arguments} --cases cases --timeout 60"));
        let json = stdout(&command.arg(program("rogue")).arg("list-arguments").assert().code(1));
        let is_revealed = |number: &i32| {
            ["input", "argument", "answer"]
                .iter()
                .any(|word| json.contains(&format!("{word}{number}")))
        };
        assert_eq!((1..=3).filter(is_revealed).count(), 1, "{json}");
        assert_mentions(&json, &["a/1", "a/2", "a/3", "the numbers match, but the text differs"]);
    });
}

#[test]
fn json_reveals_only_one_test_case_of_a_built_in_task() {
    let scratch =
        Scratch::with_files(&[("cases/1.in", "17 1 0 0 1"), ("cases/2.in", "19 1 0 0 1")]);
    let json = stdout(&grade_printing(&scratch, "range --json", b"7").code(1));
    assert_eq!(json.matches("expected:").count(), 1, "{json}");
    assert!(!(json.contains("17 1 0 0 1") && json.contains("19 1 0 0 1")), "{json}");
}
