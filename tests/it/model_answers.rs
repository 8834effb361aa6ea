//! The model answers stay small, stand alone, and score 100 in the students' language.

use crate::support::{PROJECT, Scratch, score, stdout};
use std::fs;

#[test]
fn each_model_answer_is_short_and_compiles_alone() {
    for (name, most_lines) in [("assignment", 220), ("recursion", 90)] {
        let path = format!("{PROJECT}/src/course/{name}.rs");
        assert!(fs::read_to_string(&path).unwrap().lines().count() <= most_lines);
        let scratch = Scratch::new();
        let mut rustc = assert_cmd::Command::new("rustc");
        rustc
            .args(["--edition", "2024", "--crate-type", "lib", "--emit", "metadata", &path])
            .current_dir(&scratch.0)
            .assert()
            .success();
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_answers_score_100_and_the_starter_next_to_nothing() {
    let scratch = Scratch::with_samples();
    for (task, file, expected) in [
        ("assignment", "answer", 100),
        ("game", "answer", 100),
        ("range", "range", 100),
        ("assignment", "starter", 0),
        ("game", "starter", 0),
    ] {
        let report = stdout(
            &scratch.run(&format!("grade {task} --timeout 60 samples/students/{file}.cpp"), ""),
        );
        assert_eq!(score(&report), expected, "{report}");
    }
}
