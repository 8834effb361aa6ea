//! Lays out a statement. Each exercise supplies the sentences.

use crate::grading::exercise::{DEFAULT_MEMORY_MB, Exercise, Model};
use crate::grading::marks::scheme;
use crate::lang::t;
use crate::text::wrap::{beside, indented, padded, wrapped};
use std::fmt::Display;

pub struct Statement {
    pub task: Vec<String>,
    pub picture: &'static str,
    pub caption: String,
    /// The parts of these two come from [`text`] and [`form`].
    pub input: Vec<String>,
    pub output: Vec<String>,
    pub on_marking: Option<String>,
    /// Lines of input. After a `|` comes the output that the line causes.
    pub example: &'static str,
}

impl Statement {
    pub fn laid_out(&self, exercise: &Exercise) -> String {
        let row = |left: &str, right: &str| format!("{}\n", (padded(left, 18) + right).trim_end());
        let example = self.example.lines().map(|line| line.split_once('|').unwrap_or((line, "")));
        let example =
            example.map(|(input, output)| row(&format!("  {input}"), &format!("  {output}")));
        let mut parts = vec![wrapped(&format!("{}: {}", exercise.name, exercise.about))];
        parts.extend(self.task.iter().map(|paragraph| wrapped(paragraph)));
        parts.extend([
            indented(self.picture, 2),
            wrapped(&self.caption),
            t!("Input") + "\n" + &self.input.concat(),
            t!("Output") + "\n" + &self.output.concat(),
            t!("Limits and ending") + "\n" + &text(limits(exercise)) + &text(exercise.how_to_end),
            t!("Marking, out of 100")
                + "\n"
                + &scheme::in_words(&exercise.model.map(Model::scheme).unwrap_or_default())
                + &self.on_marking.as_deref().map_or(String::new(), wrapped),
            row(&t!("Example input"), &t!("Example output")) + &String::from_iter(example),
        ]);
        parts.join("\n")
    }
}

pub fn limits(exercise: &Exercise) -> String {
    t!(
        "Each case may take {seconds} s, {memory} MB of memory and 8 MiB of output.",
        seconds = exercise.timeout.as_secs(),
        memory = DEFAULT_MEMORY_MB
    )
}

pub fn text(paragraph: impl Display) -> String {
    beside("", 2, &paragraph.to_string())
}

/// One sort of line, and what it means.
pub fn form(line: &str, meaning: String) -> String {
    beside(&format!("    {line}"), 24, &meaning)
}
