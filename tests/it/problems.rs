//! `--problems`: several problems in one assignment.

use crate::golden::grade_printing;
use crate::options_file::assert_refused_before_running;
use crate::support::{
    Scratch, assert_mentions, assert_refused, each_row, files_under, grade_class, program, score,
    stdout,
};

const DOUBLE: &str = "print(int(input()) * 2)";
const NEGATE: &str = "print(-int(input()))";
const WRONG: &str = "print(0)";
const BROKEN: &str = "int main() { return }";

fn in_c(expression: &str) -> String {
    let body = format!(r#"int n; scanf("%d", &n); printf("%d\n", {expression});"#);
    format!("#include <stdio.h>\nint main(void) {{ {body} }}")
}

/// Adds two problems to `files`: `p1` doubles a number, and `p2` negates it.
fn assignment(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::with_files(files);
    for (problem, factor) in [("p1", 2), ("p2", -1)] {
        for number in [1, 2] {
            scratch.write(format!("cases/{problem}/{number}.in"), format!("{number}\n"));
            scratch.write(format!("cases/{problem}/{number}.out"), (factor * number).to_string());
        }
    }
    scratch
}

/// Checks the `score`, `p1`, `p2` and `review` columns for each submission.
fn assert_rows(rows: &[(&[(&str, &str)], &str)]) {
    each_row(rows, |(files, expected)| {
        let scratch = assignment(&[]);
        files.iter().for_each(|(name, text)| scratch.write(format!("class/li/{name}"), text));
        let (summary, rows) = grade_class(&scratch, "golden --problems");
        assert_eq!(
            rows,
            ["submission,score,p1,p2,review", &format!("li/,{expected}")],
            "{summary}"
        );
    });
}

#[test]
fn hidden_folders_and_data_files_are_not_problems() {
    let scratch = Scratch::with_files(&[
        ("cases/.git/1.in", ""),
        ("cases/__MACOSX/1.in", ""),
        ("cases/files/data", "shared"),
        ("cases/a/1.in", ""),
        ("cases/a/1.out", "shared"),
        ("cases/b/1.in", ""),
        ("cases/b/1.out", "own"),
        ("cases/b/files/data", "own"),
    ]);
    let mut command = scratch.command("grade golden --cases cases --problems --timeout 60");
    let report = stdout(&command.arg(program("rogue")).args(["print", "data"]).assert().stderr(""));
    assert_mentions(&report, &["a 50.00/50.00 b 50.00/50.00 SCORE: 100/100"]);
}

#[test]
fn a_problems_options_override_the_top_level_but_not_the_command_line() {
    let scratch = Scratch::with_files(&[
        ("cases/grade-options.txt", "--problems\n--ignore case"),
        ("cases/a/1.in", ""),
        ("cases/a/1.out", "X Y"),
        ("cases/b/grade-options.txt", "--ignore spacing\n--weight 3"),
        ("cases/b/1.in", ""),
        ("cases/b/1.out", "X Y"),
    ]);
    each_row(
        [("", "x y", 25), ("", "X  Y", 75), ("", "X Y", 100), ("--ignore case", "x y", 100)],
        |(options, printed, points)| {
            let assert = grade_printing(&scratch, &format!("golden {options}"), printed.as_bytes());
            assert_eq!(score(&stdout(&assert)), points);
        },
    );
}

#[test]
fn a_bad_file_in_the_last_problem_is_reported_before_any_program_runs() {
    each_row(["--points 5", "--problems", "--weight 0", "--weight x"], |line| {
        let scratch = assignment(&[
            ("cases/grade-options.txt", "--problems"),
            ("cases/p2/grade-options.txt", line),
        ]);
        let separator = std::path::MAIN_SEPARATOR;
        assert_refused_before_running(&scratch, &format!("p2{separator}grade-options.txt: line 1"));
    });
}

#[test]
fn invalid_uses_are_rejected() {
    let scratch = assignment(&[]);
    each_row(
        [
            ("range --problems --cases cases", "only to the golden task"),
            ("golden --problems", "requires --cases"),
            ("golden --problems --cases cases/p1", "no problems found"),
            ("golden --problems --cases cases --weight 2", "--weight"),
        ],
        |(arguments, cause)| {
            assert_refused(scratch.run(&format!("grade {arguments} x"), ""), cause)
        },
    );
}

#[test]
#[ignore = "needs compilers"]
fn programs_are_matched_by_name_and_then_by_the_test_cases_they_pass() {
    let half = "print(-1)";
    assert_rows(&[
        (&[("P1.c", &in_c("2 * n")), ("p2/main.py", NEGATE)], "100,50,50,"),
        (&[("week 3/b.py", DOUBLE), ("week 3/a.py", NEGATE), ("old.py", half)], "100,50,50,"),
        (&[("p1.py", DOUBLE), ("x.py", half)], "75,50,25,"),
        (&[("p1.py", DOUBLE), ("x.py", NEGATE), ("y.c", BROKEN)], "100,50,50,"),
        // A name takes precedence, and a named program is not tried on another problem.
        (&[("p1.py", WRONG), ("x.py", DOUBLE), ("y.py", NEGATE)], "50,0,50,yes"),
        (&[("p2.py", DOUBLE)], "0,0,0,yes"),
        (&[("x.py", DOUBLE)], "50,50,0,yes"),
        // This solution to `p1` passes one test case of `p2` by chance.
        (&[("x.py", "n = int(input())\nprint(-1 if n == 1 else 2 * n)")], "50,25,25,yes"),
    ]);
}

#[test]
#[ignore = "needs compilers"]
fn a_doubtful_problem_is_ungraded_and_the_others_keep_their_points() {
    let other = format!("{DOUBLE} # again");
    assert_rows(&[
        (&[("p1.c", &in_c("2 * n")), ("p1.py", DOUBLE), ("p2.py", NEGATE)], ",,50,yes"),
        (&[("a.py", DOUBLE), ("b.py", &other), ("p2.py", NEGATE)], ",,50,yes"),
        (&[("p1.c", BROKEN), ("a.py", DOUBLE), ("p2.py", NEGATE)], ",,50,yes"),
        (&[("a.c", BROKEN), ("b.py", NEGATE)], ",,50,yes"),
        (&[("report.docx", "text")], ",,,yes"),
    ]);
}

#[test]
#[ignore = "needs compilers"]
fn the_problems_share_the_points_and_one_report() {
    let scratch = assignment(&[
        ("cases/grade-options.txt", "--problems\n--points 10"),
        ("cases/p2/grade-options.txt", "--weight 2"),
        ("class/li/p1.py", DOUBLE),
        ("class/li/p2.py", NEGATE),
        ("class/wu.py", NEGATE),
    ]);
    let rows = grade_class(&scratch, "golden").1;
    assert_eq!(rows[1..], ["li/,10,3.3333,6.6667,", "wu.py,6.6667,0,6.6667,yes"]);
    assert_eq!(files_under(&scratch.0.join("marks")).len(), 3);
    let report = scratch.read("marks/wu.py.txt");
    assert_mentions(&report, &["p1: no solution was found", "p2: 100%", "SCORE: 66/100"]);
}

#[test]
#[ignore = "needs compilers"]
fn json_counts_an_ungraded_problem_as_0() {
    let scratch = assignment(&[("hw/p1.c", BROKEN), ("hw/p2.py", NEGATE)]);
    let json =
        stdout(&scratch.run("grade golden --cases cases --problems --json ./hw", "").code(1));
    let [first, second] = [r#""p1/1", "score": 0, "max_score": 25"#, r#""p2/1", "score": 25"#];
    assert_mentions(&json, &[r#"{ "score": 50,"#, first, second]);
}

#[test]
#[ignore = "needs compilers"]
fn record_runs_each_problems_own_solution() {
    let scratch =
        assignment(&[("cases/p1/3.in", "3"), ("cases/p2/3.in", "3"), ("key/p1.py", DOUBLE)]);
    let record = || scratch.run("grade golden --cases cases --problems --record ./key", "");
    assert_mentions(&stdout(&record().code(1)), &["p2: ", "Wrote 1 file"]);
    scratch.write("key/P2/main.py", NEGATE);
    record().success();
    assert_eq!(
        ["cases/p1/3.out", "cases/p2/3.out"].map(|name| scratch.read(name)),
        ["6\n", "-3\n"]
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn each_program_is_compiled_once() {
    each_row([["a", "b", "c"], ["p1", "b", "c"]], |names| {
        let scratch = assignment(&[]);
        for (name, expression) in names.iter().zip(["2 * n", "-n", "0"]) {
            scratch.write(format!("hw/{name}.c"), in_c(expression));
        }
        let (compiler, log) = (std::env::var("CC").unwrap_or("cc".into()), scratch.0.join("log"));
        let count = format!("[ -e trivial.c ] || echo \"$@\" >> '{}'", log.display());
        scratch.write("CC", format!("#!/bin/sh\n{count}\nexec {compiler} \"$@\"\n"));
        let line = "chmod +x CC; CC=./CC lianliankan grade golden --cases cases --problems ./hw";
        scratch.shell(line).assert().success();
        assert_eq!(scratch.read("log").lines().count(), 3, "{}", scratch.read("log"));
    });
}

#[test]
#[ignore = "needs compilers"]
fn several_working_programs_are_never_silently_graded_as_one() {
    let files = [("class/li/a.py", DOUBLE), ("class/li/b.py", NEGATE)];
    let (summary, rows) = grade_class(&assignment(&files), "golden");
    assert_eq!(rows[1], "li/,,yes");
    assert_mentions(&summary, &["--problems"]);

    // Neither program is complete, and the second one fails the first test case of its folder.
    let partial = [("class/li/a.py", "print(2)"), ("class/li/b.py", "print(-2)")];
    assert_eq!(grade_class(&assignment(&partial), "golden").1[1], "li/,,yes");

    let cases =
        [("cases/1.in", "1"), ("cases/1.out", "2"), ("cases/2.in", "1"), ("cases/2.out", "-1")];
    let one_folder = Scratch::with_files(&[&files[..], &cases].concat());
    assert_eq!(grade_class(&one_folder, "golden").1[1], "li/,50,yes");
}

#[test]
#[ignore = "needs compilers"]
fn a_program_that_passes_nothing_does_not_affect_the_score() {
    let scratch = assignment(&[("class/li/a.py", DOUBLE), ("class/li/b.py", WRONG)]);
    assert_eq!(grade_class(&scratch, "golden").1[1], "li/,50,");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_this_machine_cannot_run_leaves_a_partial_match_ungraded() {
    let scratch = Scratch::new();
    for number in ["1", "2"] {
        scratch.write(format!("cases/echo/{number}.in"), number);
        scratch.write(format!("cases/echo/{number}.out"), number);
    }
    scratch.write("class/li/a.py", "print(1)");
    scratch.write("class/li/b.py", "import not_installed\nprint(input())");
    crate::support::assert_scores(&scratch, "--problems", "-");
    scratch.write("class/li/a.py", "print(input())");
    crate::support::assert_scores(&scratch, "--problems", "100");
}
