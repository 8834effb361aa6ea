//! `grade-options.txt`, which stores grading options next to the test cases.

use crate::golden::{grade_printing, one_case, utf16};
use crate::support::{
    Scratch, assert_mentions, assert_refused, assert_scores, each_row, program, stdout,
};
use predicates::str::{contains, ends_with};

const FILE: &str = "cases/grade-options.txt";

fn with_options(options: impl AsRef<[u8]>) -> Scratch {
    let scratch = one_case("", "Sum: 1.00");
    scratch.write(FILE, options);
    scratch
}

/// Asserts that grading one program, grading a class and recording all fail with `cause`, and
/// that none of them starts a program.
pub fn assert_refused_before_running(scratch: &Scratch, cause: &str) {
    let log = scratch.0.join("log");
    each_row(["", "--record"], |option| {
        let mut command = scratch.command(&format!("grade golden --cases cases {option}"));
        assert_refused(command.arg(program("rogue")).arg("children").arg(&log).assert(), cause);
    });
    scratch.write("class/a.c", "");
    assert_refused(scratch.run("grade golden --cases cases --class class --out marks", ""), cause);
    assert!(!log.exists() && !scratch.0.join("marks").exists());
}

#[test]
fn options_are_read_in_every_usual_encoding_and_listed_in_the_report() {
    let text = "# 第三周\r\n\r\n--ignore prompts,case\r\n--tolerance 0.01\r\n--memory 300\r\n";
    let gbk = [b"# \xC6\xBD\xBE\xF9\n", text.split_once('\n').unwrap().1.as_bytes()].concat();
    each_row([text.into(), format!("\u{FEFF}{text}").into(), utf16(text), gbk], |bytes| {
        let assert = grade_printing(&with_options(bytes), "golden", b"n? sum: 1.001");
        let options = "Options: --ignore prompts,case --tolerance 0.01 --timeout 60 --memory 300";
        assert_mentions(&stdout(&assert.success().stderr("")), &[options]);
    });
}

#[test]
fn default_options_are_not_listed() {
    let scratch = with_options("# nothing yet");
    let mut command = scratch.command("grade golden --cases cases");
    let report = stdout(&command.arg(program("rogue")).arg("silent").assert().code(1));
    assert!(!report.contains("Options:"), "{report}");
}

#[test]
fn the_command_line_overrides_only_the_same_option() {
    let scratch = with_options("--ignore case\n--tolerance 0\n--timeout 0.001");
    grade_printing(&scratch, "golden --ignore spacing", b"Sum:1").success();
    grade_printing(&scratch, "golden --ignore spacing", b"sum: 1").code(1);
}

#[test]
fn points_apply_to_json_but_not_to_a_text_report() {
    let scratch = with_options("--points 7");
    let grade = |arguments| grade_printing(&scratch, arguments, b"Sum: 1.00").success();
    grade("golden").stdout(ends_with("SCORE: 100/100\n"));
    grade("golden --json").stdout(contains("{\n  \"score\": 7,"));
    grade("golden --json --points 9").stdout(contains("{\n  \"score\": 9,"));
}

#[test]
fn a_bad_line_is_reported_with_the_file_name_and_line_number() {
    each_row(
        [
            "--json",
            "--record",
            "--out marks",
            "--lang ja",
            "--weight 2",
            "--unknown",
            "hw.c",
            "--timeout",
            "--timeout soon",
            "--ignore order,prompts",
        ],
        |line| {
            let scratch = with_options(format!("# Week 3\n\n{line}\n"));
            assert_refused_before_running(&scratch, "grade-options.txt: line 3");
        },
    );
}

#[test]
fn an_oversized_or_binary_options_file_is_reported_by_name() {
    each_row([vec![b'\n'; 1 << 20], b"PK\x03\x04\0\0\xFF".to_vec()], |bytes| {
        assert_refused_before_running(&with_options(bytes), "grade-options.txt");
    });
}

#[test]
fn other_tasks_accept_limits_but_not_comparison_options() {
    let scratch = one_case("3 1 1 0 2", "121");
    scratch.write(FILE, "--memory 300");
    grade_printing(&scratch, "range", b"121").success().stdout(contains("--memory 300"));
    each_row(["--ignore case", "--problems"], |line| {
        scratch.write(FILE, line);
        assert_refused(grade_printing(&scratch, "range", b"121"), "grade-options.txt: line 1");
    });
}

#[cfg(unix)]
#[test]
fn options_are_read_from_a_tar_stream() {
    let scratch = with_options("--ignore case");
    let grade = |members: &str| {
        let grade = "lianliankan grade golden --timeout 60 --cases - -- echo sum: 1.00";
        scratch.shell(&format!("tar cf - {members} | {grade}")).assert()
    };
    each_row(["-C cases .", "cases"], |members| _ = grade(members).success());
    scratch.write(FILE, "--json");
    assert_refused(grade("-C cases ."), "lianliankan: grade-options.txt: line 1");
    let scratch = Scratch::with_files(&[
        (FILE, "--problems"),
        ("cases/p1/grade-options.txt", "--ignore case"),
        ("cases/p1/1.args", "a"),
        ("cases/p1/1.out", "A"),
    ]);
    each_row(["-C cases .", "cases"], |members| {
        let line = format!("tar cf - {members} | lianliankan grade golden --cases - -- echo");
        scratch.shell(&line).assert().success().stdout(contains("p1: 100%"));
    });
}

#[test]
#[ignore = "needs compilers"]
fn an_options_file_in_a_submission_is_never_read() {
    let scratch = one_case("", "A");
    scratch.write("class/li/hw.py", "print('a')");
    scratch.write("class/li/grade-options.txt", "--ignore case");
    assert_scores(&scratch, "", "0");
    scratch
        .command("grade golden --cases ../../cases hw.py")
        .current_dir(scratch.0.join("class/li"))
        .assert()
        .code(1);
}
