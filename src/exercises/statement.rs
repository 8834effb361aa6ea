//! Formats problem statements from the text that each exercise provides.

use super::rubric::{self, Rubric};
use crate::lang::{Phrase, t};
use crate::text::wrap::{beside, indented, padded, wrapped};
use std::fmt::Display;
use std::time::Duration;

pub const DEFAULT_MEMORY_MB: u64 = 1024;

/// The metadata common to all tasks.
#[derive(Clone, Copy)]
pub struct Heading {
    pub name: &'static str,
    pub about: Phrase,
    pub timeout: Duration,
    pub exit_instructions: Phrase,
}

pub const GOLDEN: Heading = Heading {
    name: "golden",
    about: Phrase("Grade any program against a teacher's .in and .out files"),
    timeout: Duration::from_secs(2),
    exit_instructions: Phrase("Exit with code 0. In C, return 0 from int main."),
};

pub fn of_golden() -> String {
    let paragraphs = [
        format!("{}: {}", GOLDEN.name, GOLDEN.about),
        t!("The program receives each input file on standard input. Its output must match the \
             expected output file line by line. Prompts count as part of the output."),
        t!("Line endings, trailing spaces and tabs, trailing blank lines and escape codes are \
             ignored. The output may be encoded in UTF-8, UTF-16, GBK or Shift-JIS. Everything \
             else must match, unless your teacher relaxes the comparison with --ignore or \
             --tolerance."),
        t!("A test case may also pass command-line arguments (NAME.args) or require a particular \
            exit code (NAME.status). Any other exit code then fails that test case."),
        format!("{} {}", limits(GOLDEN), GOLDEN.exit_instructions),
        t!("The 100 points are divided equally among the test cases. A test case with correct \
             output but an abnormal exit receives 95% of its points."),
    ];
    paragraphs.map(|paragraph| wrapped(&paragraph)).join("\n")
}

pub struct Statement {
    pub task: Vec<String>,
    pub picture: &'static str,
    pub caption: String,
    /// The input format. Build this and `output` with [`text`] and [`form`].
    pub input: Vec<String>,
    pub output: Vec<String>,
    pub grading_note: Option<String>,
    /// The sample input. On each line, any text after `|` is the corresponding output.
    pub example: &'static str,
}

impl Statement {
    pub fn format(&self, heading: Heading, rubric: &Rubric) -> String {
        let row = |left: &str, right: &str| format!("{}\n", (padded(left, 18) + right).trim_end());
        let example = self.example.lines().map(|line| line.split_once('|').unwrap_or((line, "")));
        let example =
            example.map(|(input, output)| row(&format!("  {input}"), &format!("  {output}")));
        let mut parts = vec![wrapped(&format!("{}: {}", heading.name, heading.about))];
        parts.extend(self.task.iter().map(|paragraph| wrapped(paragraph)));
        parts.extend([
            indented(self.picture, 2),
            wrapped(&self.caption),
            t!("Input") + "\n" + &self.input.concat(),
            t!("Output") + "\n" + &self.output.concat(),
            t!("Limits and termination")
                + "\n"
                + &text(limits(heading))
                + &text(heading.exit_instructions),
            t!("Scoring (100 points)")
                + "\n"
                + &rubric::describe(rubric)
                + &self.grading_note.as_deref().map_or(String::new(), wrapped),
            row(&t!("Sample input"), &t!("Sample output"))
                + &example.into_iter().collect::<String>(),
        ]);
        parts.join("\n")
    }
}

fn limits(heading: Heading) -> String {
    t!(
        "Each test case is limited to {seconds} s, {memory} MB of memory and 8 MiB of output.",
        seconds = heading.timeout.as_secs(),
        memory = DEFAULT_MEMORY_MB
    )
}

pub fn text(paragraph: impl Display) -> String {
    beside("", 2, &paragraph.to_string())
}

/// Formats the syntax of an input or output line next to its description.
pub fn form(line: &str, meaning: String) -> String {
    beside(&format!("    {line}"), 24, &meaning)
}
