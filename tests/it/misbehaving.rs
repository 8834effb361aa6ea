//! `grade` handles misbehaving programs and leaves none of their processes running.

use crate::support::{Scratch, each_row, each_row_in_parallel, program, stdout};
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with};

/// Grades `rogue` on one test case whose input is never read and far exceeds the pipe buffer.
fn grade(scratch: &Scratch, options: &str, behavior: &str) -> Assert {
    scratch.write("cases/only.in", format!("1 2\nAA\n{}", "1 1 1 1\n".repeat(30_000)));
    let mut command = scratch.command(&format!("grade game --cases cases {options}"));
    command.arg(program("rogue")).args(behavior.split(' ')).assert().code(1)
}

#[test]
fn each_misbehavior_gets_the_correct_verdict() {
    each_row_in_parallel(
        [
            ("hang", 0.3, "Time Limit Exceeded: only"),
            ("flood-errors", 0.3, "Time Limit Exceeded: only"),
            ("babble", 60.0, "Output Limit Exceeded: only"),
            ("abort", 60.0, "Runtime Error: only"),
            ("eat", 60.0, "Memory Limit Exceeded: only"),
            ("silent", 60.0, "lianliankan task game"),
        ],
        |(behavior, seconds, verdict)| {
            let assert =
                grade(&Scratch::new(), &format!("--timeout {seconds} --memory 100"), behavior);
            assert.stdout(contains(verdict).count(1)).stdout(ends_with("SCORE: 0/100\n"));
        },
    );
}

#[test]
fn hanging_program_times_out_on_every_test_case() {
    let mut command = crate::support::command("grade range --timeout 0.1 --jobs 9");
    let assert = command.arg(program("rogue")).arg("hang").assert();
    assert
        .code(1)
        .stdout(contains("Time Limit Exceeded: 01-the-lessons-example, 02-no-moves and 24 more\n"));
}

#[test]
fn custom_test_case_far_beyond_the_constraints_is_still_graded() {
    each_row(
        [
            ("range", "1 4 0 3 1000000000"),
            ("game", "1 2\nAZ\n2147483647 -2147483648 1 1"),
            ("hdu1175", "1 1 -9223372036854775808 1 1 1 2147483647 -2147483648"),
        ],
        |(task, input)| {
            let scratch = Scratch::new();
            scratch.write("cases/only.in", input);
            let mut command = scratch.command(&format!("grade {task} --cases cases --timeout 60"));
            command
                .arg(program("rogue"))
                .arg("agree")
                .assert()
                .code(1)
                .stdout(ends_with("SCORE: 0/100\n"));
        },
    );
}

#[test]
fn no_mistake_is_identified_in_a_program_that_ignores_its_input() {
    let mut command = crate::support::command("grade hdu1175 --small --timeout 60");
    let report = stdout(&command.arg(program("rogue")).arg("agree").assert().code(1));
    assert!(
        report.contains("the same output for several different inputs")
            && !report.contains("Likely"),
        "{report}"
    );
}

#[test]
fn control_characters_are_escaped() {
    each_row(
        [("", "escapes 0"), ("", "escapes 3"), ("--json", "escapes 0"), ("--json", "escapes 3")],
        |(options, behavior)| {
            let report =
                stdout(&grade(&Scratch::new(), &format!("--timeout 60 {options}"), behavior));
            assert!(
                report.contains("\\u{7}") && !report.replace('\n', "").contains(char::is_control),
                "{report}"
            );
        },
    );
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use crate::support::{BINARY, PATIENCE};
    use std::os::unix::process::ExitStatusExt;
    use std::time::{Duration, Instant};

    fn assert_all_terminated(ids: &str) {
        let running = |id: &&str| std::path::Path::new("/proc").join(id).exists();
        assert!(ids.split_whitespace().count() >= 3);
        assert_eq!(ids.split_whitespace().find(running), None);
    }

    #[test]
    fn no_child_process_outlives_its_test_case() {
        each_row_in_parallel(["children ids", "children-then-hang ids"], |behavior| {
            let scratch = Scratch::new();
            scratch.write("cases/1.in", "");
            scratch.write("cases/1.out", "");
            let mut command = scratch.command("grade golden --cases cases --timeout 0.5");
            command
                .arg(program("rogue"))
                .args(behavior.split(' '))
                .assert()
                .stdout(contains("SCORE"));
            assert_all_terminated(&scratch.read("ids"));
        });
    }

    #[test]
    fn correct_program_passes_when_sigchld_is_ignored_or_the_grader_is_suspended() {
        let student = program("student");
        let scratch = Scratch::new();
        scratch.write("cases/a.in", "1 1 0 0 1");
        scratch
            .shell(&format!(
                "exec bash -c \"trap '' CHLD; exec lianliankan grade range '{}'\"",
                student.display()
            ))
            .assert()
            .success();
        // The program suspends the grader, sleeps past the time limit, and then resumes it.
        scratch.write("slow", "kill -STOP $PPID; sleep 1; kill -CONT $PPID; sleep 0.1; echo 1");
        scratch
            .shell("lianliankan grade range --cases cases --timeout 0.7 sh slow; exit $?")
            .assert()
            .success();
    }

    #[test]
    fn reports_crlf_in_a_shebang_line() {
        let scratch = Scratch::new();
        scratch.write("script", "#!/bin/sh\r\necho 1\r\n");
        crate::support::assert_refused(
            scratch.shell("chmod +x script; lianliankan grade range ./script").assert(),
            "the #! line ends in CRLF",
        );
    }

    #[test]
    fn no_child_process_survives_when_a_signal_terminates_the_grader() {
        // A shell starts background jobs with SIGINT ignored, and the grader inherits that.
        let is_ignored =
            |signal: &i32| Scratch::new().shell(&format!("kill -{signal} $$")).ok().is_ok();
        each_row([1, 2, 15].into_iter().filter(|signal| !is_ignored(signal)), |signal| {
            let (scratch, deadline) = (Scratch::new(), Instant::now() + PATIENCE);
            scratch.write("ids", "");
            let mut command = std::process::Command::new(BINARY);
            command
                .args(["grade", "range", "--timeout", "60"])
                .arg(program("rogue"))
                .args(["children-then-hang", "ids"]);
            let mut grader = command.current_dir(&scratch.0).spawn().unwrap();
            while scratch.read("ids").is_empty() && Instant::now() < deadline {
                std::thread::sleep(Duration::from_millis(10));
            }
            scratch.shell(&format!("kill -{signal} {}", grader.id())).assert().success();
            assert_eq!(grader.wait().unwrap().signal(), Some(signal));
            assert_all_terminated(&scratch.read("ids"));
        });
    }
}
