//! An exercise: its statement, its marking scheme, and its cases.

use super::marks::as_text::AsText;
use super::marks::case::Case;
use super::marks::overruled::Overruled;
use super::marks::problem::{AnyProblem, Scale, Variant, any};
use super::marks::scheme::Requirement;
use super::marks::trial::is_all_right;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::{InputError, Lines, RunError, without_byte_order_mark};
use crate::tiles::pos::Ring;
use std::io::Write;
use std::time::Duration;

pub const DEFAULT_MEMORY_MB: u64 = 1024;

#[derive(Clone, Copy)]
pub struct Exercise {
    pub name: &'static str,
    pub about: Phrase,
    pub statement: fn(&Exercise) -> String,
    pub how_to_end: Phrase,
    pub scheme: fn(Variant) -> &'static [Requirement],
    pub variant: Variant,
    pub timeout: Duration,
    /// How many timeouts' worth of time we spend on runs that do not end.
    pub patience: f64,
    /// It is `None` in `golden`, where only a teacher's files say what is right.
    pub model: Option<Model>,
}

/// What an exercise knows about its own inputs.
#[derive(Clone, Copy)]
pub struct Model {
    pub read: fn(&mut Lines<'_>, Variant) -> Result<AnyProblem, InputError>,
    /// The model answer. It replies to each line before it reads the next.
    pub answer: fn(&mut Lines<'_>, Variant, &mut dyn Write) -> Result<(), RunError>,
    /// Released cases keep their names and bytes, so new ones go at the end.
    pub cases: fn(&mut Random, Variant) -> Vec<BuiltIn>,
}

/// A built-in case, with a name that says what it tests.
pub type BuiltIn = (String, Scale, AnyProblem);

#[derive(Clone, Copy)]
pub struct Selection {
    pub seed: u64,
    /// `Scale::Small` leaves out the cases at the size limit.
    pub largest: Scale,
}

impl Exercise {
    /// The same exercise without the ring. It is `None` if there is no ring to close.
    pub fn without_ring(self) -> Option<Self> {
        let variant = Variant { ring: Ring::Closed, ..self.variant };
        (self.variant.ring == Ring::Open).then_some(Self { variant, ..self })
    }

    pub fn model(&self) -> Result<Model, String> {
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
        let read = |model: Model| (model.read)(&mut Lines::new(text), self.variant).ok();
        self.model.and_then(read).is_some_and(|problem| problem.input() == text)
    }

    /// What the model answer prints for `input`.
    pub fn right_output(&self, input: &[u8]) -> Result<Vec<u8>, String> {
        let mut output = Vec::new();
        (self.model()?.answer)(&mut Lines::new(input), self.variant, &mut output)
            .map_err(|error| error.to_string())?;
        Ok(output)
    }

    /// A case that is left out still takes its number, so that a name always means one case.
    pub fn built_in(&self, Selection { seed, largest }: Selection) -> Result<Vec<Case>, String> {
        let all = (self.model()?.cases)(&mut Random::new(seed), self.variant).into_iter().zip(1..);
        let numbered = all.map(|((name, scale, problem), number)| Case {
            name: format!("{number:02}-{name}"),
            problem,
            scale,
        });
        Ok(numbered.filter(|case| case.scale <= largest).collect())
    }

    /// Makes a problem from a teacher's files. It adds to `notes` what the teacher should know.
    pub fn teachers_problem(
        &self,
        input: &[u8],
        expected: Option<&[u8]>,
        notes: &mut Vec<String>,
    ) -> Result<AnyProblem, String> {
        let nothing_to_compare = || t!("it has no .ans or .out file, so nothing can be compared");
        let Some(Model { read, .. }) = self.model else {
            let expected = expected.ok_or_else(nothing_to_compare)?;
            return Ok(any(AsText::new(with_lf_line_ends(input), expected)));
        };
        let mut lines = Lines::new(input);
        let problem = read(&mut lines, self.variant).map_err(|error| error.to_string())?;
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
        if is_all_right(&problem, &replies) || !problem.is_repeatable() {
            return Ok(problem);
        }
        notes.push(t!("its expected file breaks the exercise's rules; it is used as it is"));
        Ok(any(Overruled { problem, expected: replies }))
    }
}

fn with_lf_line_ends(input: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut is_after_cr = false;
    for byte in without_byte_order_mark(input) {
        match byte {
            b'\n' if is_after_cr => {}
            b'\r' => plain.push(b'\n'),
            _ => plain.push(byte),
        }
        is_after_cr = byte == b'\r';
    }
    plain
}
