//! The exercise `golden`: any program, held against a teacher's files as text.
//! `marks/as_text.rs` does the comparing.

use super::statement::limits;
use crate::grading::exercise::Exercise;
use crate::lang::{Phrase, t};
use crate::text::wrap::wrapped;
use std::time::Duration;

pub const GOLDEN: Exercise = Exercise {
    name: "golden",
    about: Phrase("Any program, against a teacher's own .in and .out files"),
    how_to_end: Phrase("End with status 0. In C, return 0 from int main."),
    timeout: Duration::from_secs(2),
    patience: 5.0,
    model: None,
};

pub fn statement(exercise: &Exercise) -> String {
    let paragraphs = [
        format!("{}: {}", exercise.name, exercise.about),
        t!("The program gets each .in file on its standard input. It must print the text of the \
            .ans or .out file of the same name, line by line. A prompt is part of that text."),
        t!("Line ends, spaces at the end of a line, blank lines at the end, escape codes and a \
            byte-order mark do not matter. Everything else does."),
        format!("{} {}", limits(exercise), exercise.how_to_end),
        t!("The cases share the 100 points equally. A case with the right text and a bad ending \
            keeps 95% of its share."),
    ];
    paragraphs.map(|paragraph| wrapped(&paragraph)).join("\n")
}
