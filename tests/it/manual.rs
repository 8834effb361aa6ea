//! Runs the `console` blocks in the manual. Lines starting with `$ ` are commands, lines starting
//! with `> ` are input at the game's prompt, and all other lines are expected output. A command
//! must succeed unless it ends with a comment such as `# exit 1`. An expected line that ends in
//! `[...]` is matched as a prefix, which allows for different compiler versions.

use crate::support::{PROJECT, Scratch, difference, files_under, stdout};
use std::fs;
use std::path::Path;

#[test]
fn fast_examples_without_a_compiler_match_actual_output() {
    const SKIP_PATTERNS: [&str; 5] = [".cpp", "lab3", "--class", "marks/", "--move-num 20"];
    let guides = files_under(&Path::new(PROJECT).join("samples")).into_iter().filter(|file| {
        file.extension().is_some_and(|extension| extension == "md")
            && !file.ends_with("README.md")
            && !file.ends_with("changelog.md")
    });
    for page in guides.chain([Path::new(PROJECT).join("README.md")]) {
        check_blocks(&page, |block| !SKIP_PATTERNS.iter().any(|pattern| block.contains(pattern)));
    }
}

#[test]
#[ignore = "needs compilers"]
fn readme_examples_match_actual_output() {
    check("README.md");
}

#[test]
#[ignore = "needs compilers"]
fn guide_examples_match_actual_output() {
    ["assignment", "assignment.zh", "recursion", "recursion.ja", "reference"]
        .iter()
        .for_each(|page| check(&format!("samples/{page}.md")));
}

#[test]
#[ignore = "needs compilers"]
fn teacher_guide_examples_match_actual_output() {
    check("samples/teacher.md");
    check("samples/teacher.zh.md");
}

fn check(manual: &str) {
    check_blocks(&Path::new(PROJECT).join(manual), |_| true);
}

fn check_blocks(page: &Path, is_wanted: impl Fn(&str) -> bool) {
    let text = fs::read_to_string(page).unwrap().replace("\r\n", "\n");
    let blocks: Vec<&str> =
        text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect();
    assert!(blocks.len() >= 2, "the examples were not found");
    let scratch = Scratch::with_samples();
    for block in blocks.into_iter().filter(|block| is_wanted(block)) {
        block.split("\n$ ").skip(1).for_each(|example| check_example(example, &scratch));
    }
}

fn check_example(example: &str, scratch: &Scratch) {
    let mut lines = example.split('\n');
    let command = lines.next().unwrap();
    let (typed, shown): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.starts_with("> "));
    let input: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
    let status = command.split_once("# exit ").map_or(0, |(_, status)| status.parse().unwrap());
    // With `pipefail`, a failure early in a pipeline counts too.
    scratch.write("example", format!("set -o pipefail; exec 2>&1; {command}"));
    let actual = stdout(&scratch.shell("bash example").write_stdin(input).assert().code(status));
    let actual = actual.replace(['\r', '\u{FEFF}'], "");
    let mut actual: Vec<&str> = actual.split('\n').collect();
    for (line, shown) in actual.iter_mut().zip(&shown) {
        if shown.strip_suffix("[...]").is_some_and(|start| line.starts_with(start)) {
            *line = shown;
        }
    }
    if let Some(lines) = difference(shown.join("\n").trim_end(), actual.join("\n").trim_end()) {
        panic!("$ {command}\n{lines}");
    }
}
