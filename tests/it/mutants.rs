//! Mutation tests: each mutant is a correct program with one token changed, chosen by a fixed seed.
//!
//! A mutant must lose points if its output differs from the brute-force solution. `mutants.txt`
//! records each diagnosis. The diagnoses are model-labelled as correct, so review any that change.

use crate::brute::{self, Dice};
use crate::exercises::model_answer;
use crate::samples::compare;
use crate::support::{PROJECT, Scratch, move_line, on_one_line, score, stdout, style};
use std::path::Path;

const STYLES: [&str; 5] = ["labels", "breadth", "depth", "scanning", "recursion"];
const MUTATIONS: [(&str, &str); 8] = [
    (" <= ", " < "),
    (" < ", " <= "),
    (" > ", " >= "),
    (" == ", " != "),
    (" && ", " || "),
    (" + ", " - "),
    (" 2", " 3"),
    ("RING", "0"),
];

/// Mutates one token outside the shared I/O code. Returns the new source and the changed line.
fn mutant(dice: &mut Dice, source: &str) -> (String, String) {
    let start = source.find("int main").unwrap();
    let start = start + source[start..].find("    return 0;").unwrap();
    let places = MUTATIONS
        .iter()
        .flat_map(|&(old, new)| source.match_indices(old).map(move |(at, _)| (at, old, new)));
    let (at, old, new) = dice.pick(&Vec::from_iter(places.filter(|&(at, ..)| at > start)));
    let (before, after) = (&source[..at], &source[at + old.len()..]);
    let line = format!(
        "{}[{}]{}",
        before.rsplit('\n').next().unwrap().trim_start(),
        new.trim(),
        after.lines().next().unwrap()
    );
    (format!("{before}{new}{after}"), line)
}

fn random_queries(dice: &mut Dice) -> String {
    let board = |_| {
        let rows = dice.paired_rows(5, 6, 5, 2);
        let tiles = brute::tiles(&rows);
        let pairs = tiles
            .iter()
            .flat_map(|&from| tiles.iter().map(move |&to| (from, to)))
            .filter(|(from, to)| from != to);
        let cells = rows.iter().map(|row| {
            Vec::from_iter(row.iter().map(|cell| cell.saturating_sub(b'@').to_string())).join(" ")
        });
        let lines =
            Vec::from_iter(cells.chain(["49".to_owned()]).chain(pairs.take(49).map(move_line)));
        format!("5 6\n{}\n", lines.join("\n"))
    };
    String::from_iter((0..40).map(board)) + "0 0\n"
}

#[test]
#[ignore = "needs a C compiler"]
fn every_unmodified_solution_passes() {
    for (name, task) in STYLES.iter().flat_map(|name| [(name, "game"), (name, "hdu1175")]) {
        let scratch = Scratch::new();
        scratch.write("right.c", style(name, task));
        scratch.run(&format!("grade {task} --timeout 60 right.c"), "").success();
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn mutants_are_detected_and_diagnosed_correctly() {
    let (mut dice, mut diagnoses) = (Dice(1), String::new());
    let input = random_queries(&mut dice);
    let expected = model_answer("hdu1175", &input);
    for name in STYLES.iter().flat_map(|name| [name; 4]) {
        let ((source, line), scratch) =
            (mutant(&mut dice, &style(name, "hdu1175")), Scratch::new());
        scratch.write("mutant.c", source);
        assert_cmd::Command::new("cc")
            .args(["-w", "-o", "mutant", "mutant.c"])
            .current_dir(&scratch.0)
            .assert()
            .success();
        let mut program = assert_cmd::Command::new(scratch.0.join("mutant"));
        let differs = program
            .timeout(std::time::Duration::from_secs(5))
            .write_stdin(input.clone())
            .output()
            .unwrap()
            .stdout
            != expected.as_bytes();
        let report = stdout(&scratch.run("grade hdu1175 --small ./mutant", ""));
        assert!(!differs || score(&report) < 100, "{line}");
        let report = on_one_line(&report);
        let named =
            report.split("Likely mistake: ").skip(1).map(|rest| rest.split(". ").next().unwrap());
        diagnoses += &format!("{name}: {line}\n    named: {:?}\n", Vec::from_iter(named));
    }
    assert_eq!(compare(&Path::new(PROJECT).join("tests/it/mutants.txt"), &diagnoses), None);
}
