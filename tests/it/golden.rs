//! Grading against a teacher's expected output files, in `golden` and in the other tasks.

use crate::brute::Dice;
use crate::support::{
    BINARY, Scratch, assert_refused, each_row, grade, output, program, score, stdout,
};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

/// Grades a program that prints exactly these bytes.
pub fn grade_printing(scratch: &Scratch, arguments: &str, printed: &[u8]) -> Assert {
    scratch.write("printed", printed);
    let mut command = scratch.command(&format!("grade {arguments} --cases cases --timeout 60"));
    command.arg(program("rogue")).args(["print", "printed"]).assert()
}

pub fn one_case(input: impl AsRef<[u8]>, expected: impl AsRef<[u8]>) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cases/1.in", input);
    scratch.write("cases/1.out", expected);
    scratch
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn built_in_commands_pass_the_sample_test_cases() {
    let scratch = Scratch::with_samples();
    each_row(
        [("lesson", "range"), ("countdown", "countdown"), ("game", "--board -")],
        |(folder, command)| {
            let arguments = format!("grade golden --timeout 60 --cases samples/golden/{folder} --");
            scratch.command(&arguments).arg(BINARY).args(command.split(' ')).assert().success();
        },
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_lesson_programs_pass_the_sample_test_cases() {
    let scratch = Scratch::with_samples();
    each_row([("lesson", "move"), ("countdown", "countdown")], |(folder, file)| {
        let cases = format!("--cases samples/golden/{folder}");
        scratch.run(&format!("grade golden {cases} samples/students/{file}.cpp"), "").success();
    });
}

#[test]
fn input_bytes_are_preserved_except_for_bom_line_endings_and_utf16() {
    each_row(
        [
            (&b"\xEF\xBB\xBF# \xCA\xFD \r\n\r1"[..], &b"# \xCA\xFD \n\n1"[..]),
            (&utf16("？？\r\n"), "？？\n".as_bytes()),
        ],
        |(input, received)| {
            let scratch = one_case(input, format!("{received:?}"));
            let mut command = scratch.command("grade golden --cases cases --timeout 60");
            command.arg(program("rogue")).arg("list-bytes").assert().success();
        },
    );
}

#[test]
fn a_wrong_board_in_a_game_transcript_is_reported_with_its_line_number() {
    let input = "2 4\nABBA\nC--C\n1 1 1 4\n";
    let played = output("--board -", input);
    let wrong = played.replace("1 - B B -", "1 A B B -");
    grade_printing(&one_case(input, played), "golden", wrong.as_bytes())
        .code(1)
        .stdout(contains("  ABBA\n").and(contains(r#"line 8: expected "-", got "A""#)));
}

#[test]
fn expected_output_in_a_custom_format_is_compared_as_text() {
    each_row(["消除成功\n不能消除\n", "YES\nNO\n"], |expected| {
        let scratch = one_case("2 4\nABBA\nC--C\n1 1 1 4\n1 2 2 1\n", expected);
        grade_printing(&scratch, "game", expected.as_bytes())
            .success()
            .stderr(contains("1.in: the expected output file does not contain one response"));
        assert_eq!(score(&stdout(&grade_printing(&scratch, "game", b"NO\n"))), 0);
        assert_eq!(score(&stdout(&grade(&scratch, "game", "--cases cases", ""))), 0);
    });
}

#[test]
fn empty_output_never_passes_when_output_is_expected() {
    let words = ["OK", "NO", "YES", "HINT: none", "HINT", "1", "010", "成功", "AB", "-", "ok"];
    let mut dice = Dice(19);
    each_row(
        [
            ("game", &["1 2\nAA\n", "1 2\nAA\n1 1 1 2\n", "2 2\nAB\nBA\n?? ??\n1 1 1 2\n"][..]),
            ("assignment", &["0 0\n", "0 0\n?? ??\n", "1 2\nAA\n"]),
            ("range", &["1 1 0 0 1", "3 2 1 1 1"]),
            ("hdu1175", &["0 0", "1 1\n1\n0\n0 0", "1 2\n1 1\n1\n1 1 1 2\n0 0"]),
            ("golden", &["", "1"]),
        ],
        |(task, inputs)| {
            let scratch = Scratch::new();
            for number in 0..40 {
                let mut expected = String::new();
                for _ in 0..=dice.roll(3) {
                    expected.extend([dice.pick(&words), dice.pick(&["\n", " ", "\r\n\r\n"])]);
                }
                scratch.write(format!("cases/{number}.in"), dice.pick(inputs));
                scratch.write(format!("cases/{number}.out"), expected);
            }
            let json = stdout(&grade_printing(&scratch, &format!("{task} --json"), b"").code(1));
            assert_eq!(json.matches("\"score\": 0,").count(), 41, "{json}");
        },
    );
}

#[test]
fn an_unusable_test_case_is_reported_by_name() {
    each_row(
        [
            ("golden", "2.in", 0, "2.in: missing expected output file"),
            ("golden", "1.ans", 9 << 20, "1.ans: file exceeds the size limit of 8 MiB"),
            ("hdu1175", "2.in", 0, "2.in: the test case has no expected output file"),
        ],
        |(task, file, size, cause)| {
            let scratch = one_case("0 0", "a");
            scratch.write(format!("cases/{file}"), vec![b'a'; size]);
            assert_refused(grade_printing(&scratch, task, b"a"), cause);
        },
    );
    each_row(["grade golden x", "answer golden", "cases golden x"], |arguments| {
        assert_refused(
            Scratch::new().run(arguments, ""),
            "golden has no built-in test cases or reference solution",
        );
    });
}

#[cfg(unix)]
#[test]
fn a_named_pipe_or_a_broken_link_among_the_test_cases_is_an_error() {
    each_row(
        [
            ("mkfifo cases/1.ans", "1.ans: not a regular file"),
            ("ln -s gone cases/1.ans", "cannot read cases/1.ans"),
        ],
        |(line, cause)| {
            let scratch = one_case("", "a");
            scratch.shell(line).assert().success();
            assert_refused(grade_printing(&scratch, "golden", b"a"), cause);
        },
    );
}

#[test]
fn repro_replaces_only_its_own_file_in_golden() {
    let scratch = one_case("5", "a");
    grade_printing(&scratch, "golden --repro new", b"b").code(1);
    assert_eq!(scratch.read("new"), "5");
    // An empty input is only chosen if no other one fails.
    scratch.write("cases/1.out", "b");
    scratch.write("cases/2.in", "");
    scratch.write("cases/2.out", "a");
    grade_printing(&scratch, "golden --repro new", b"b").code(1);
    assert_eq!(scratch.read("new"), "");
    scratch.write("notes", "mine");
    grade_printing(&scratch, "golden --repro notes", b"b").code(2);
    assert_eq!(scratch.read("notes"), "mine");
}

#[test]
fn a_program_that_always_crashes_scores_0_even_if_no_output_is_expected() {
    let scratch = one_case("crash", "");
    let mut command = scratch.command("grade golden --cases cases --timeout 60");
    assert_eq!(score(&stdout(&command.arg(program("rogue")).assert().code(1))), 0);
}

#[test]
#[ignore = "needs compilers"]
fn the_class_summary_shows_each_verdict_and_labels_its_counts() {
    let scratch = one_case("1", "Sum: 1");
    scratch.write("cases/2.in", "2");
    scratch.write("cases/2.out", "Sum: 2");
    for (name, fault) in [
        ("a.py", "while True: pass"),
        ("b.py", "while True: print('x' * 9999)"),
        ("c.py", "all = b'x' * (300 << 20); __import__('time').sleep(60)"),
        ("d.py", "print('sum: 2')"),
    ] {
        let source = format!("if input() == '1':\n print('Sum: 1')\nelse:\n {fault}");
        scratch.write(format!("class/{name}"), source);
    }
    let lines = stdout(&scratch.run("grade golden --cases cases --class class --memory 100", ""));
    let expected = "a.py   50  Time Limit Exceeded\nb.py   50  Output Limit Exceeded\n\
        c.py   50  Memory Limit Exceeded\n\
        d.py   50  differs only in letter case or full-width characters\n";
    assert!(
        lines.starts_with(expected) && lines.contains("  4 students    test case 2\n"),
        "{lines}"
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn printing_eof_forever_reports_the_byte_and_the_source_line() {
    let scratch = one_case("a", "a");
    scratch.write(
        "hw.c",
        "#include <stdio.h>\nint main(void) { int c;\nwhile ((c = getchar()) != 10) putchar(c); }",
    );
    let report = stdout(&scratch.run("grade golden --cases cases hw.c", "").code(1));
    assert!(report.contains(r"a\xFF\xFF") && report.contains("hw.c:3: "), "{report}");
}

#[test]
fn judge_compares_the_output_with_the_answer() {
    let scratch = one_case("", "a\nb\n");
    scratch.write("mine", "a \r\nb");
    scratch.run("judge golden cases/1.in mine cases/1.out", "").success();
    scratch
        .run("judge golden cases/1.in - cases/1.out", "a\nc")
        .code(1)
        .stdout("FAIL: line 2: expected \"b\", got \"c\"\n");
    assert_refused(scratch.run("judge golden cases/1.in mine", ""), "requires an ANSWER file");
}

#[test]
fn judge_rejects_an_incorrect_or_unreadable_answer_file() {
    let scratch = one_case("3 1 1 0 2", "121");
    scratch.write("wrong", "111");
    scratch.run("judge range cases/1.in wrong cases/1.out", "").code(1);
    assert_refused(
        scratch.run("judge range cases/1.in cases/1.out wrong", ""),
        "ANSWER file is incorrect",
    );
    assert_refused(
        scratch.run("judge range cases/1.in cases/1.out cases", ""),
        "cannot read cases",
    );
}

#[test]
fn a_class_is_graded_against_expected_output_files() {
    let scratch = one_case("3 1 1 0 2", "121");
    let suffix = std::env::consts::EXE_SUFFIX;
    for name in ["student", "rogue"] {
        scratch.write("class/.keep", "");
        std::fs::copy(program(name), scratch.0.join(format!("class/{name}{suffix}"))).unwrap();
    }
    scratch.run("grade golden --cases cases --class class --out marks --timeout 60", "").success();
    let csv = scratch.read("marks/marks.csv").replace(".exe", "");
    assert!(csv.contains("\r\nrogue,,") && csv.ends_with("\r\nstudent,100,,\r\n"), "{csv}");
}

#[test]
fn json_keeps_the_teachers_test_cases_and_visibility_when_nothing_is_run() {
    let scratch = one_case("", "a");
    scratch
        .run("grade golden --cases cases --json --visibility hidden ./missing", "")
        .stdout(contains("\"visibility\": \"hidden\""));
}

#[test]
#[ignore = "needs a C compiler"]
fn json_keeps_the_teachers_test_cases_after_a_compile_error() {
    let scratch = one_case("", "a");
    scratch.write("hw.c", "int main() { return }");
    scratch
        .run("grade golden --cases cases --json hw.c", "")
        .stdout(contains("{\"name\": \"1\", \"score\": 0, \"max_score\": 100,"));
}
