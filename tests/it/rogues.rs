//! `grade` survives any program, and leaves nothing of it running.

use crate::support::{Scratch, each_row, program, stdout};
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with};

/// On one case that is far larger than a pipe, and that the rogue never reads.
fn grade(scratch: &Scratch, flags: &str, behaviour: &str) -> Assert {
    scratch.write("cases/only.in", format!("1 2\nAA\n{}", "1 1 1 1\n".repeat(30_000)));
    let mut command = scratch.command(&format!("grade game --cases cases {flags}"));
    command.arg(program("rogue")).args(behaviour.split(' ')).assert().code(1)
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    each_row(
        [
            ("hang", 0.2, "Time Limit Exceeded: only"),
            ("flood-errors", 0.2, "Time Limit Exceeded: only"),
            ("babble", 60.0, "Output Limit Exceeded: only"),
            ("abort", 60.0, "Runtime Error: only"),
            ("eat", 60.0, "Memory Limit Exceeded: only"),
            ("silent", 60.0, "lianliankan task game"),
        ],
        |(behaviour, seconds, verdict)| {
            let assert =
                grade(&Scratch::new(), &format!("--timeout {seconds} --memory 100"), behaviour);
            assert.stdout(contains(verdict).count(1)).stdout(ends_with("SCORE: 0/100\n"));
        },
    );
}

#[test]
fn a_program_that_always_hangs_times_out_on_every_case() {
    let mut command = crate::support::command("grade range --timeout 0.1 --jobs 9");
    let assert = command.arg(program("rogue")).arg("hang").assert();
    assert
        .code(1)
        .stdout(contains("Time Limit Exceeded: 01-the-lessons-example, 02-no-moves and 24 more\n"));
}

#[test]
fn a_teachers_case_far_past_the_statement_is_still_graded() {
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
fn no_mistake_is_named_in_a_program_that_ignores_its_input() {
    let mut command = crate::support::command("grade hdu1175 --small --timeout 60");
    let report = stdout(&command.arg(program("rogue")).arg("agree").assert().code(1));
    assert!(
        report.contains("the same output for every test case") && !report.contains("Likely"),
        "{report}"
    );
}

#[test]
fn control_characters_are_shown_as_text() {
    each_row(
        [("", "escapes 0"), ("", "escapes 3"), ("--json", "escapes 0"), ("--json", "escapes 3")],
        |(flags, behaviour)| {
            let report =
                stdout(&grade(&Scratch::new(), &format!("--timeout 60 {flags}"), behaviour));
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

    fn assert_all_ended(ids: &str) {
        let running = |id: &&str| std::path::Path::new("/proc").join(id).exists();
        assert!(ids.split_whitespace().count() >= 3);
        assert_eq!(ids.split_whitespace().find(running), None);
    }

    #[test]
    fn no_child_outlives_its_case() {
        each_row(["children ids", "children-then-hang ids"], |behaviour| {
            let scratch = Scratch::new();
            grade(&scratch, "--timeout 2", behaviour);
            assert_all_ended(&scratch.read("ids"));
        });
    }

    #[test]
    fn an_ignored_child_signal_or_a_suspended_grader_fails_no_right_program() {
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
        // The program stops the grader, and is itself asleep until the grader goes on.
        scratch.write("slow", "kill -STOP $PPID; sleep 2; kill -CONT $PPID; sleep 0.1; echo 1");
        scratch
            .shell("lianliankan grade range --cases cases --timeout 1.5 sh slow; exit $?")
            .assert()
            .success();
    }

    #[test]
    fn a_script_with_windows_line_ends_is_told_so() {
        let scratch = Scratch::new();
        scratch.write("script", "#!/bin/sh\r\necho 1\r\n");
        crate::support::assert_refused(
            scratch.shell("chmod +x script; lianliankan grade range ./script").assert(),
            "the #! line ends in CRLF",
        );
    }

    #[test]
    fn no_child_outlives_a_signal() {
        // A shell starts background jobs with SIGINT ignored, and then so do we.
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
            assert_all_ended(&scratch.read("ids"));
        });
    }
}
