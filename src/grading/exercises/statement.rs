//! Lays out a statement. Each exercise supplies the sentences.

use crate::grading::exercise::{DEFAULT_MEMORY_MB, Exercise, Model};
use crate::grading::marks::scheme;
use crate::lang::t;
use crate::text::wrap::{beside, indented, padded, wrapped};

pub struct Statement {
    pub task: Vec<String>,
    pub picture: &'static str,
    pub caption: String,
    /// Each has the form of a line and its meaning. A paragraph has no form.
    pub input: Vec<(&'static str, String)>,
    pub output: Vec<(&'static str, String)>,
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
            section(t!("Input"), &self.input),
            section(t!("Output"), &self.output),
            section(
                t!("Limits and ending"),
                &[("", limits(exercise)), ("", exercise.how_to_end.to_string())],
            ),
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

fn section(heading: String, entries: &[(&str, String)]) -> String {
    let entry = |(form, text): &(&str, String)| match *form {
        "" => beside("", 2, text),
        _ => beside(&format!("    {form}"), 24, text),
    };
    heading + "\n" + &String::from_iter(entries.iter().map(entry))
}
