//! Feedback before every test case has run: `--fail-fast`, the first failure and Ctrl-C.

use crate::golden::grade_printing;
use crate::support::{Scratch, assert_mentions, assert_refused, each_row, grade, stdout};

/// Creates test cases that expect each of `answers` in turn. The later ones have shorter inputs.
fn write_cases(folder: &str, answers: &[u32], scratch: &Scratch) {
    for (number, answer) in (1..).zip(answers) {
        let input = "x".repeat(answers.len() + 1 - number) + "\n";
        scratch.write(format!("{folder}/{number}.in"), input);
        scratch.write(format!("{folder}/{number}.out"), answer.to_string());
    }
}

#[test]
fn explains_and_saves_the_first_failure_without_a_score_for_any_number_of_jobs() {
    let scratch = Scratch::new();
    write_cases("cases", &[1, 1, 73, 74, 1, 76, 77], &scratch);
    let reports = [1, 2, 8].map(|jobs| {
        let options = format!("golden --fail-fast --jobs {jobs} --repro {jobs}.txt");
        let report = stdout(&grade_printing(&scratch, &options, b"1").code(1).stderr(""));
        assert_eq!(scratch.read(&format!("{jobs}.txt")), scratch.read("cases/3.in"));
        report
    });
    let report = &reports[0];
    assert!(reports.iter().all(|other| other == report), "{reports:#?}");
    assert!(report.starts_with("golden: stopped after 3 test cases, so there is no score\n"));
    assert_mentions(report, &["Test case 3: Wrong Answer", r#"expected "73", got "1""#]);
    assert!(!report.contains("SCORE") && !report.contains("74"), "{report}");
}

#[test]
fn a_failure_in_the_last_test_case_has_no_score_either() {
    let scratch = Scratch::new();
    write_cases("cases", &[1, 2], &scratch);
    let report = stdout(&grade_printing(&scratch, "golden --fail-fast", b"1").code(1));
    assert!(report.contains("Test case 2: Wrong") && !report.contains("SCORE"), "{report}");
}

#[cfg(unix)]
#[test]
fn starts_no_test_case_after_the_first_failure() {
    let scratch = Scratch::new();
    write_cases("cases", &[1, 2, 1, 1], &scratch);
    scratch.write("hw", format!("cat >> '{}/log'; echo 1", scratch.0.display()));
    scratch.run("grade golden --cases cases --fail-fast --jobs 1 --timeout 60 sh hw", "").code(1);
    assert_eq!(scratch.read("log"), "xxxx\nxxx\n");
}

#[test]
fn the_report_is_the_usual_one_if_nothing_fails() {
    let scratch = Scratch::new();
    let [usual, fast] =
        ["", "--fail-fast"].map(|option| stdout(&grade(&scratch, "range", option, "").success()));
    assert!(fast == usual && fast.ends_with("SCORE: 100/100\n"), "{fast}");
}

#[test]
#[ignore = "slow"]
fn an_exercise_gets_the_usual_diagnosis_for_any_number_of_jobs() {
    each_row([("range", "", "x-y-swapped"), ("game", "--small", "hint-ignores-path")], |row| {
        let (task, size, bug) = row;
        let [usual, one, many] =
            ["", "--fail-fast --jobs 1", "--fail-fast --jobs 8"].map(|options| {
                stdout(&grade(&Scratch::new(), task, &format!("{size} {options}"), bug).code(1))
            });
        assert_eq!(one, many);
        assert_mentions(&one, &["so there is no score", "Smallest failing input found:"]);
        let mistake = &one[one.find("Likely mistake:").expect(&one)..];
        assert!(usual.contains(mistake) && !one.contains("SCORE"), "{one}\n{usual}");
    });
}

#[test]
fn conflicts_with_options_that_need_every_test_case() {
    let scratch = Scratch::new();
    write_cases("cases", &[1], &scratch);
    each_row([("--class", "cases"), ("--json", "hw"), ("--record", "hw")], |(option, rest)| {
        let line = format!("grade golden --cases cases --fail-fast {option} {rest}");
        assert_refused(
            scratch.run(&line, "").stderr(predicates::str::contains(option)),
            "--fail-fast",
        );
    });
}

#[test]
#[ignore = "needs Python"]
fn later_problems_are_skipped() {
    let scratch = Scratch::new();
    for (problem, answers) in [("p1", [1, 1]), ("p2", [72, 73]), ("p3", [74, 75])] {
        write_cases(&format!("cases/{problem}"), &answers, &scratch);
        scratch.write(format!("hw/{problem}.py"), "print(1)");
    }
    let line = "grade golden --cases cases --problems --fail-fast --timeout 60 ./hw";
    let report = stdout(&scratch.run(line, "").code(1));
    assert_mentions(&report, &["p1: 100%", "p2: stopped after 1 test case,", r#"expected "72""#]);
    assert!(["73", "p3", "SCORE"].iter().all(|part| !report.contains(part)), "{report}");
}

/// `script` provides the pseudoterminal.
#[cfg(target_os = "linux")]
mod in_a_terminal {
    use super::*;

    const HINT: &str = "Press Ctrl-C";
    const SOURCE_LINE: &str = "hw.c:2: the program was executing this line";

    /// Creates a program that hangs, with more test cases than it could finish in `PATIENCE`.
    fn with_infinite_loop() -> Scratch {
        let scratch = Scratch::with_files(&[("hw.c", "int main(void) {\n  for (;;);\n}\n")]);
        write_cases("cases", &[1; 300], &scratch);
        scratch
    }

    /// Types Ctrl-C whenever the next of `cues` appears. Returns the screen and the exit code.
    fn interrupt(scratch: &Scratch, setting: &str, options: &str, cues: &[&str]) -> (String, i32) {
        let typing = String::from_iter(cues.iter().map(|cue| {
            format!(
                "until grep -qs '{cue}' screen cue || [ -e ended ]; do sleep 0.05; done; printf '\\003';"
            )
        }));
        // The tests may have inherited an ignored SIGINT, which the grader would respect.
        let grader = format!(
            "exec env --default-signal=INT {setting} lianliankan --lang en grade golden \
             --cases cases --timeout 1 --jobs 2 {options} hw.c"
        );
        let line = format!(
            "{{ {typing} :; }} | {{ script -qefc '{grader}' screen; code=$?; : > ended; exit $code; }}"
        );
        let assert = scratch.shell(&line).assert();
        (stdout(&assert), assert.get_output().status.code().unwrap())
    }

    #[test]
    #[ignore = "needs script"]
    fn the_first_failure_is_shown_at_once_and_ctrl_c_gives_the_source_line() {
        let (screen, code) = interrupt(&with_infinite_loop(), "", "", &[HINT]);
        let (before, report) = screen.split_once(HINT).expect(&screen);
        assert_eq!(before.matches("failed: Time Limit Exceeded").count(), 1, "{screen}");
        assert_mentions(report, &["so there is no score", SOURCE_LINE, "for (;;);"]);
        assert!(code == 130 && !report.contains(HINT) && !report.contains("SCORE"), "{screen}");
    }

    #[test]
    #[ignore = "needs script"]
    fn fail_fast_does_not_suggest_ctrl_c() {
        let (screen, code) = interrupt(&with_infinite_loop(), "", "--fail-fast", &[]);
        assert_mentions(&screen, &["failed: Time Limit Exceeded", SOURCE_LINE]);
        assert!(code == 1 && !screen.contains(HINT), "{screen}");
    }

    #[test]
    #[ignore = "needs script"]
    fn a_second_ctrl_c_does_not_wait_for_the_diagnosis() {
        let scratch = with_infinite_loop();
        let folder = scratch.0.display();
        let stall = format!("cd '{folder}'; echo diagnosing > cue; sleep 20; echo waited > cue");
        let compiler =
            format!("#!/bin/sh\ncase \"$*\" in *sanitize*) {stall};; esac\nexec cc \"$@\"");
        scratch.write("slow-cc", compiler);
        scratch.shell("chmod +x slow-cc").assert().success();
        let (screen, code) = interrupt(&scratch, "CC=./slow-cc", "", &[HINT, "diagnosing"]);
        assert_eq!((code, scratch.read("cue").as_str()), (130, "diagnosing\n"), "{screen}");
        assert!(!screen.contains("SCORE"), "{screen}");
    }
}
