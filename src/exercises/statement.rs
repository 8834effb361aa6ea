//! Lays out a statement. Each exercise supplies the sentences.

use super::scheme::{self, Scheme};
use crate::lang::{Phrase, t};
use crate::text::wrap::{beside, indented, padded, wrapped};
use std::fmt::Display;
use std::time::Duration;

pub const DEFAULT_MEMORY_MB: u64 = 1024;

/// What stands at the head of every task.
#[derive(Clone, Copy)]
pub struct Heading {
    pub name: &'static str,
    pub about: Phrase,
    pub timeout: Duration,
    pub how_to_end: Phrase,
}

pub const GOLDEN: Heading = Heading {
    name: "golden",
    about: Phrase("Any program, against a teacher's own .in and .out files"),
    timeout: Duration::from_secs(2),
    how_to_end: Phrase("End with status 0. In C, return 0 from int main."),
};

pub fn of_golden() -> String {
    let paragraphs = [
        format!("{}: {}", GOLDEN.name, GOLDEN.about),
        t!("The program gets each input file on its standard input. It must print the text of \
            the expected file, line by line. A prompt is part of that text."),
        t!("Line ends, spaces and tabs at the end of a line, blank lines at the end and escape \
            codes do not matter. The text may be in UTF-8, UTF-16, GBK or Shift-JIS. Everything \
            else matters, unless your teacher sets it aside with --ignore or --tolerance."),
        format!("{} {}", limits(GOLDEN), GOLDEN.how_to_end),
        t!("The cases share the 100 points equally. A case with the right text and a bad ending \
            keeps 95% of its share."),
    ];
    paragraphs.map(|paragraph| wrapped(&paragraph)).join("\n")
}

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
    pub fn laid_out(&self, heading: Heading, scheme: &Scheme) -> String {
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
            t!("Limits and ending") + "\n" + &text(limits(heading)) + &text(heading.how_to_end),
            t!("Marking, out of 100")
                + "\n"
                + &scheme::in_words(scheme)
                + &self.on_marking.as_deref().map_or(String::new(), wrapped),
            row(&t!("Example input"), &t!("Example output"))
                + &example.into_iter().collect::<String>(),
        ]);
        parts.join("\n")
    }
}

fn limits(heading: Heading) -> String {
    t!(
        "Each case may take {seconds} s, {memory} MB of memory and 8 MiB of output.",
        seconds = heading.timeout.as_secs(),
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
