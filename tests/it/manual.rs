//! Runs the `console` blocks of the two manuals. A `$ ` line is a command, a `> ` line is
//! typed at the game's prompt, and the rest is what the terminal must show.

use crate::support::{PROJECT, Scratch, difference, stdout};
use std::fs;

#[test]
fn the_readme_is_true() {
    check("README.md");
}

#[test]
fn the_samples_readme_is_true() {
    check("samples/README.md");
}

fn check(manual: &str) {
    let text = fs::read_to_string(format!("{PROJECT}/{manual}")).unwrap().replace("\r\n", "\n");
    let blocks: Vec<&str> =
        text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect();
    assert!(blocks.len() >= 3, "the examples were not found");
    let scratch = Scratch::with_samples();
    let has_cpp = scratch.shell("c++ --version").ok().is_ok();
    for block in blocks {
        if block.contains("$ c++") && !has_cpp {
            eprintln!("{manual}: an example is not run, as there is no C++ compiler");
            continue;
        }
        block.split("\n$ ").skip(1).for_each(|example| check_example(example, &scratch));
    }
}

fn check_example(example: &str, scratch: &Scratch) {
    let mut lines = example.split('\n');
    let command = lines.next().unwrap();
    let (typed, shown): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with("> "));
    let input: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let actual =
        stdout(&scratch.shell(&format!("exec 2>&1; {command}")).write_stdin(input).assert());
    if let Some(lines) = difference(shown.join("\n").trim_end(), actual.trim_end()) {
        panic!("$ {command}\n{lines}");
    }
}
