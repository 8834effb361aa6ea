//! The Rust reference solutions are short and self-contained, and the C++ ones score 100.

use crate::support::{PROJECT, Scratch, each_row, files_under, score, stdout};
use std::fs;

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn each_reference_solution_is_short_and_compiles_standalone() {
    each_row([("assignment", 220), ("recursion", 90)], |(name, max_lines)| {
        let path = format!("{PROJECT}/src/course/{name}.rs");
        assert!(fs::read_to_string(&path).unwrap().lines().count() <= max_lines);
        let scratch = Scratch::new();
        let mut rustc = assert_cmd::Command::new("rustc");
        rustc
            .args(["--edition", "2024", "--crate-type", "lib", "--emit", "metadata", &path])
            .current_dir(&scratch.0)
            .assert()
            .success();
    });
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_solutions_score_100_and_starter_code_scores_0() {
    let scratch = Scratch::with_samples();
    each_row(
        [
            ("assignment", "answer", 100),
            ("game", "answer", 100),
            ("range", "range", 100),
            ("assignment", "starter", 0),
            ("game", "starter", 0),
        ],
        |(task, file, expected)| {
            let report = stdout(
                &scratch.run(&format!("grade {task} --timeout 60 samples/students/{file}.cpp"), ""),
            );
            assert_eq!(score(&report), expected, "{report}");
        },
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn cpp_solution_exits_on_a_cleared_board_or_quit() {
    let scratch = Scratch::with_samples();
    scratch.shell("c++ -o answer samples/students/answer.cpp").assert().success();
    let play = |input: &str| scratch.shell("./answer").write_stdin(input).assert().success();
    play("1 2\nAA\n1 1 1 2\n?? ??\n").stdout("OK\n").stderr("The board is cleared. You win!\n");
    play("1 2\nAA\nquit\n?? ??\n").stdout("").stderr("");
}

/// Visual C++ reads UTF-8 as GBK or Shift-JIS, so it may consume a newline as the second byte of a
/// character. The next line then becomes part of the preceding comment.
#[test]
fn no_code_follows_a_line_that_ends_in_a_non_ascii_character() {
    for file in files_under(format!("{PROJECT}/samples/students").as_ref()) {
        let text = fs::read_to_string(&file).unwrap();
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            let is_safe = line.bytes().last().is_none_or(|last| last.is_ascii());
            assert!(is_safe || next.trim().starts_with("//"), "{file:?}: {line}");
        }
    }
}
