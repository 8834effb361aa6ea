//! The model answers stay small, stand alone, and score 100 in the students' language.

use crate::support::{PROJECT, Scratch, each_row, files_under, score, stdout};
use std::fs;

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn each_model_answer_is_short_and_compiles_alone() {
    each_row([("assignment", 220), ("recursion", 90)], |(name, most_lines)| {
        let path = format!("{PROJECT}/src/course/{name}.rs");
        assert!(fs::read_to_string(&path).unwrap().lines().count() <= most_lines);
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
fn the_cpp_answers_score_100_and_the_starter_next_to_nothing() {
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
fn the_cpp_answer_ends_at_a_cleared_board_or_at_quit() {
    let scratch = Scratch::with_samples();
    scratch.shell("c++ -o answer samples/students/answer.cpp").assert().success();
    let play = |typed: &str| scratch.shell("./answer").write_stdin(typed).assert().success();
    play("1 2\nAA\n1 1 1 2\n?? ??\n").stdout("OK\n").stderr("The board is cleared. You win!\n");
    play("1 2\nAA\nquit\n?? ??\n").stdout("").stderr("");
}

/// Visual C++ reads UTF-8 as GBK or Shift-JIS, and may then take a line's end for half a character.
#[test]
fn no_code_stands_under_a_chinese_or_japanese_line_end() {
    for file in files_under(format!("{PROJECT}/samples/students").as_ref()) {
        let text = fs::read_to_string(&file).unwrap();
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            let is_safe = line.bytes().last().is_none_or(|last| last.is_ascii());
            assert!(is_safe || next.trim().starts_with("//"), "{file:?}: {line}");
        }
    }
}
