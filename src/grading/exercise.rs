//! An exercise: its statement, its marking scheme, and its cases.

use super::marks::as_text::AsText;
use super::marks::overruled::Overruled;
use super::marks::problem::{AnyProblem, Case, any};
use super::marks::scheme::Requirement;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError, without_byte_order_mark};
use std::io::Write;
use std::time::Duration;

pub const DEFAULT_MEMORY_MB: u64 = 1024;

#[derive(Clone, Copy)]
pub struct Exercise {
    pub name: &'static str,
    pub about: Phrase,
    pub how_to_end: Phrase,
    pub timeout: Duration,
    /// How many timeouts' worth of time we spend on runs that do not end.
    pub patience: f64,
    /// It is `None` in `golden`, where only a teacher's files say what is right.
    pub model: Option<&'static dyn Model>,
}

/// What an exercise knows about its own inputs.
pub trait Model {
    fn statement(&self, exercise: &Exercise) -> String;

    /// The requirements and their points. They end with `ENDING`, and add up to 100.
    fn scheme(&self) -> Vec<(Requirement, usize)>;

    fn read(&self, lines: &mut Lines<'_>) -> Result<AnyProblem, InputError>;

    /// The model answer. It replies to each line before it reads the next.
    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Released cases keep their names and bytes, so new ones go at the end.
    fn cases(&self, random: &mut Random) -> Vec<Case>;

    /// It is `None` if there is no ring to close.
    fn without_ring(&self) -> Option<&'static dyn Model> {
        None
    }
}

impl Exercise {
    pub fn model(&self) -> Result<&'static dyn Model, String> {
        self.model.ok_or_else(|| {
            t!(
                "{name} has no cases and no answer of its own; give your own files, as in: \
                 lianliankan grade {name} --cases DIR hw.cpp",
                name = self.name
            )
        })
    }

    /// Whether `text` is an input, exactly as we would write it.
    pub fn is_an_input(&self, text: &[u8]) -> bool {
        let problem = self.model.and_then(|model| model.read(&mut Lines::new(text)).ok());
        problem.is_some_and(|problem| problem.input() == text)
    }

    /// What the model answer prints for `input`.
    pub fn right_output(&self, input: &[u8]) -> Option<Vec<u8>> {
        let mut output = Vec::new();
        self.model?.answer(&mut Lines::new(input), &mut output).ok()?;
        Some(output)
    }

    /// A case that is left out still takes its number, so that a name always means one case.
    pub fn built_in(&self, seed: u64, only_small: bool) -> Result<Vec<Case>, String> {
        let mut cases = self.model()?.cases(&mut Random::new(seed));
        for (case, number) in cases.iter_mut().zip(1..) {
            case.name = format!("{number:02}-{}", case.name);
        }
        cases.retain(|case| !(only_small && case.is_at_the_limit));
        Ok(cases)
    }

    /// Makes a problem from a teacher's files. It adds to `notes` what the teacher should know.
    pub fn teachers_problem(
        &self,
        input: &[u8],
        expected: Option<&[u8]>,
        notes: &mut Vec<String>,
    ) -> Result<AnyProblem, String> {
        let nothing_to_compare = || t!("it has no .ans or .out file, so nothing can be compared");
        let Some(model) = self.model else {
            let expected = expected.ok_or_else(nothing_to_compare)?;
            return Ok(any(AsText::new(with_lf_line_ends(input), expected)));
        };
        let mut lines = Lines::new(input);
        let problem = model.read(&mut lines).map_err(|error| error.to_string())?;
        notes.extend(lines.notes.iter().map(InputError::to_string));
        let due = problem.replies_due();
        let Some(expected) = expected else {
            return if due == 0 { Err(nothing_to_compare()) } else { Ok(problem) };
        };
        let replies = problem.find_replies(expected).replies;
        if due == 0 || replies.len() != due {
            notes.push(t!("its expected file does not hold one reply for each question, so it \
                           is compared as text"));
            return Ok(any(AsText::new(problem.input(), expected)));
        }
        // A program deals its own board, so a teacher's replies say nothing about a deal.
        if !problem.is_repeatable() || problem.judge(&replies).iter().all(|mark| mark.is_right) {
            return Ok(problem);
        }
        notes.push(t!("its expected file breaks the exercise's rules; it is used as it is"));
        Ok(any(Overruled { problem, expected: replies }))
    }
}

fn with_lf_line_ends(input: &[u8]) -> Vec<u8> {
    let bytes = without_byte_order_mark(input);
    let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    kept.map(|at| if bytes[at] == b'\r' { b'\n' } else { bytes[at] }).collect()
}
