//! `NAME.args` and `NAME.status`, and how `--record` treats them and doubtful outputs.

use crate::golden::{grade_printing, one_case, utf16};
use crate::options_file::assert_refused_before_running;
use crate::support::{
    Scratch, assert_mentions, assert_refused, assert_scores, each_row, files_under, program, score,
    stdout,
};
use assert_cmd::assert::Assert;

fn run_rogue(scratch: &Scratch, options: &str, arguments: &str) -> Assert {
    let mut command =
        scratch.command(&format!("grade golden --cases cases --timeout 60 {options}"));
    command.arg(program("rogue")).args(arguments.split_whitespace()).assert()
}

#[test]
fn arguments_are_appended_without_a_shell_and_need_no_input_file() {
    let text = "-n  \"a b\"\r\n\"\" it's $HOME * >x 数\r\n";
    let expected = ["own", "-n", "a b", "", "it's", "$HOME", "*", ">x", "数"];
    each_row([text.into(), format!("\u{FEFF}{text}").into(), utf16(text)], |bytes: Vec<u8>| {
        let scratch = Scratch::with_files(&[("cases/1.out", &format!("{expected:?}"))]);
        scratch.write("cases/1.args", bytes);
        run_rogue(&scratch, "", "list-arguments own").success().stderr("");
    });
}

#[test]
fn arguments_belong_to_one_test_case_and_can_accompany_input() {
    let scratch = Scratch::with_files(&[
        ("cases/input1.txt", "a"),
        ("cases/input1.args", "list-bytes"),
        ("cases/output1.txt", "[97]"),
        ("cases/2.in", "answer"),
        ("cases/2.out", "1"),
        ("cases/3.args", "list-bytes"),
        ("cases/3.out", "[]"),
    ]);
    assert_mentions(&stdout(&run_rogue(&scratch, "", "").success().stderr("")), &["3 of 3"]);
}

#[test]
fn a_failure_shows_the_arguments() {
    let scratch = Scratch::with_files(&[("cases/1.args", "agree \"a b\""), ("cases/1.out", "no")]);
    assert_mentions(
        &stdout(&run_rogue(&scratch, "", "").code(1)),
        &[r#"Arguments: "agree" "a b""#],
    );
}

#[test]
fn any_exit_code_but_the_expected_one_fails_the_test_case() {
    each_row(
        [
            ("3\r\n", "a 3", 100),
            ("0", "a 0", 100),
            ("-1", "a -1", 100),
            ("3", "b 3", 0),
            ("3", "a 0", 0),
            ("3", "a 4", 0),
            ("0", "a 1", 0),
        ],
        |(status, arguments, points)| {
            let scratch = one_case("", "a");
            scratch.write("cases/1.status", status);
            let report = stdout(&run_rogue(&scratch, "", &format!("print-and-exit {arguments}")));
            assert_eq!(score(&report), points, "{report}");
        },
    );
}

#[test]
fn a_crash_is_not_an_expected_exit_code() {
    each_row(["6", "134"], |status| {
        let scratch = one_case("crash", "");
        scratch.write("cases/1.status", status);
        assert_eq!(score(&stdout(&run_rogue(&scratch, "", ""))), 0);
    });
}

#[test]
fn an_unusable_file_is_reported_by_name_before_any_program_runs() {
    let oversized = "1".to_owned() + &" ".repeat(1 << 20);
    each_row(
        [
            ("1.args", "\"a"),
            ("1.args", "a\0b"),
            ("1.args", &oversized),
            ("1.status", ""),
            ("1.status", "one"),
            ("1.status", "256"),
            ("1.status", &oversized),
        ],
        |(name, text)| {
            let scratch = one_case("", "a");
            scratch.write(format!("cases/{name}"), text);
            assert_refused_before_running(&scratch, name);
        },
    );
}

#[cfg(unix)]
#[test]
fn a_named_pipe_or_a_broken_link_is_reported_by_name() {
    each_row(["1.args", "1.status", "grade-options.txt"], |name| {
        each_row(["mkfifo", "ln -s gone"], |create| {
            let scratch = one_case("", "a");
            scratch.shell(&format!("{create} cases/{name}")).assert().success();
            assert_refused_before_running(&scratch, name);
        });
    });
}

#[test]
fn more_words_identify_an_expected_output_file_but_out_takes_precedence() {
    each_row(["res", "result", "exp", "expect"], |word| {
        let scratch = Scratch::with_files(&[("cases/1.in", ""), (&format!("cases/1.{word}"), "a")]);
        grade_printing(&scratch, "golden", b"a").success();
        scratch.write("cases/1.out", "b");
        grade_printing(&scratch, "golden", b"b").success();
    });
}

#[test]
fn a_missing_expected_output_error_names_a_file_with_the_same_stem() {
    each_row(["cases/1.in", "cases/1.args"], |input| {
        let scratch = Scratch::with_files(&[(input, ""), ("cases/1.golden", "a")]);
        assert_refused(grade_printing(&scratch, "golden", b"a"), "1.golden");
    });
}

#[test]
fn record_uses_the_arguments_and_the_expected_exit_code() {
    let scratch = Scratch::with_files(&[
        ("cases/1.args", "a 3"),
        ("cases/1.status", "3"),
        ("cases/2.args", "b 0"),
        ("cases/2.status", "3"),
    ]);
    let lines = stdout(&run_rogue(&scratch, "--record", "print-and-exit").code(1));
    assert_mentions(&lines, &["2.args: no output was recorded", "Wrote 1 file"]);
    assert_eq!(scratch.read("cases/1.out"), "a\n");
    assert_eq!(files_under(&scratch.0.join("cases")).len(), 5);
}

#[test]
fn record_writes_no_empty_file_but_accepts_an_existing_one() {
    let scratch = Scratch::with_files(&[("cases/1.in", "")]);
    let lines = stdout(&run_rogue(&scratch, "--record", "exit 0").code(1));
    assert_mentions(&lines, &["1.in", "printed nothing"]);
    assert_eq!(files_under(&scratch.0.join("cases")).len(), 1);
    scratch.write("cases/1.out", "");
    run_rogue(&scratch, "--record", "exit 0").success();
}

#[test]
fn record_reports_a_stale_expected_output_and_never_overwrites_it() {
    each_row([("1.out", "WELCOME!"), ("1.res", "WELCOME!"), ("1.out", "")], |(name, text)| {
        let name = format!("cases/{name}");
        let scratch = Scratch::with_files(&[("cases/1.in", ""), (&name, text)]);
        let lines = stdout(&run_rogue(&scratch, "--record", "silent").code(1));
        assert_mentions(&lines, &["1.in", "no longer matches"]);
        scratch.write("cases/grade-options.txt", "--ignore case");
        run_rogue(&scratch, "--record", "silent").code(i32::from(text.is_empty()));
        assert_eq!(scratch.read(&name), text);
        assert_eq!(files_under(&scratch.0.join("cases")).len(), 3);
    });
}

#[test]
#[ignore = "needs compilers"]
fn programs_built_from_source_receive_arguments_and_return_exit_codes() {
    let scratch = Scratch::with_files(&[
        ("cases/1.args", "-v \"a 数\""),
        ("cases/1.out", "a 数"),
        ("cases/1.status", "1"),
        ("class/a.c", "#include <stdio.h>\nint main(int n, char **v) { puts(v[2]); return 1; }"),
        ("class/b.py", "import sys\nprint(sys.argv[2])\nsys.exit(1)"),
    ]);
    assert_scores(&scratch, "", "100");
}
