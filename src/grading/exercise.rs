//! An exercise: its statement, its marking scheme, and its cases.

use super::marks::case::Case;
use super::marks::problem::{AnyProblem, Scale, Variant};
use super::marks::scheme::Requirement;
use super::marks::trial::is_all_right;
use crate::lang::Phrase;
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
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

    /// Whether `text` is an input, exactly as we would write it.
    pub fn is_an_input(&self, text: &[u8]) -> bool {
        (self.read)(&mut Lines::new(text), self.variant).is_ok_and(|read| read.input() == text)
    }

    /// What the model answer prints for `input`.
    pub fn right_output(&self, input: &[u8]) -> Result<Vec<u8>, RunError> {
        let mut output = Vec::new();
        (self.answer)(&mut Lines::new(input), self.variant, &mut output)?;
        Ok(output)
    }

    /// A case that is left out still takes its number, so that a name always means one case.
    pub fn built_in(&self, Selection { seed, largest }: Selection) -> Vec<Case> {
        let all = (self.cases)(&mut Random::new(seed), self.variant).into_iter().zip(1..);
        let numbered = all.map(|((name, scale, problem), number)| Case {
            name: format!("{number:02}-{name}"),
            problem,
            scale,
            overruled_by: None,
        });
        numbered.filter(|case| case.scale <= largest).collect()
    }

    pub fn teachers_case(
        &self,
        name: String,
        input: &[u8],
        expected: Option<&[u8]>,
    ) -> Result<Case, InputError> {
        let problem = (self.read)(&mut Lines::new(input), self.variant)?;
        // A program deals its own board, so a teacher's output says nothing about a deal.
        let expected = expected.filter(|_| problem.is_repeatable());
        let theirs = expected.map(|output| problem.find_replies(output).replies);
        let overruled_by = theirs.filter(|theirs| !is_all_right(&problem, theirs));
        Ok(Case { name, problem, scale: Scale::Small, overruled_by })
    }
}
