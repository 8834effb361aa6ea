//! An exercise as the command line sees it, with its type of input hidden.

use super::grade::{Terms, grade};
use super::marks::case::{self, Case, Selection, TeachersCase};
use super::marks::problem::{Problem, Variant};
use super::marks::report::Report;
use super::marks::scheme::Requirement;
use super::marks::trial::{Trial, Verdict, shown};
use super::run::process::{CLEAN_EXIT, Limits, Program, Run};
use crate::lang::{Phrase, t};
use crate::text::{InputError, Lines, RunError};
use crate::tiles::pos::Ring;
use std::io::{self, Write};
use std::marker::PhantomData;
use std::time::Duration;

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
    pub inputs: &'static dyn Inputs,
}

pub const DEFAULT_MEMORY_MB: u64 = 1024;

impl Exercise {
    /// The same exercise without the ring. It is `None` if there is no ring to close.
    pub fn without_ring(self) -> Option<Self> {
        let variant = Variant { ring: Ring::Closed, ..self.variant };
        (self.variant.ring == Ring::Open).then_some(Self { variant, ..self })
    }

    pub fn terms(&self, limits: Limits, is_by_requirement: bool) -> Terms {
        let scheme = is_by_requirement.then(|| (self.scheme)(self.variant));
        Terms {
            exercise: self.name,
            how_to_end: self.how_to_end,
            scheme,
            limits,
            patience: limits.time.mul_f64(self.patience),
        }
    }
}

/// What can be done with an exercise's inputs. [`InputsOf`] provides it for any [`Problem`].
pub trait Inputs: Sync {
    fn answer(
        &self,
        lines: &mut Lines<'_>,
        variant: Variant,
        out: &mut dyn Write,
    ) -> Result<(), RunError>;

    /// Whether `text` is an input, exactly as we would write it.
    fn is_one(&self, text: &[u8], variant: Variant) -> bool;

    /// Gives `None` if `output` is right for `input`, and otherwise the reason.
    fn judge(
        &self,
        input: &mut Lines<'_>,
        variant: Variant,
        output: Vec<u8>,
    ) -> Result<Option<String>, InputError>;

    fn built_in(&self, selection: Selection, variant: Variant) -> Box<dyn Suite>;

    /// The error names the file that cannot be read.
    fn teachers(&self, given: &[TeachersCase], variant: Variant) -> Result<Box<dyn Suite>, String>;
}

/// A list of cases.
pub trait Suite {
    /// The name and the input of each case.
    fn inputs(&self) -> Vec<(&str, String)>;

    /// The names of the cases whose expected output breaks the exercise's rules.
    fn overruled(&self) -> Vec<&str>;

    fn grade(
        self: Box<Self>,
        terms: &Terms,
        program: &Program,
        progress: &mut dyn FnMut(String),
    ) -> io::Result<Report>;
}

pub struct InputsOf<P>(pub PhantomData<fn() -> P>);

impl<P: Problem> Inputs for InputsOf<P> {
    fn answer(
        &self,
        lines: &mut Lines<'_>,
        variant: Variant,
        out: &mut dyn Write,
    ) -> Result<(), RunError> {
        P::answer(lines, variant, out)
    }

    fn is_one(&self, text: &[u8], variant: Variant) -> bool {
        P::read(&mut Lines::new(text), variant)
            .is_ok_and(|problem| problem.to_string().as_bytes() == text)
    }

    fn judge(
        &self,
        input: &mut Lines<'_>,
        variant: Variant,
        output: Vec<u8>,
    ) -> Result<Option<String>, InputError> {
        let run = Run { ending: CLEAN_EXIT, time: Duration::ZERO, output, errors: Vec::new() };
        let trial = Trial::new(P::read(input, variant)?, &run, None);
        Ok(match trial.first_wrong() {
            _ if trial.verdict() == Verdict::Pass => None,
            Some(at) => Some(t!(
                "reply {number} is wrong: {actual}",
                number = at + 1,
                actual = shown(trial.replies.get(at))
            )),
            None => Some(trial.how_it_ended().trim_end().replace('\n', " ")),
        })
    }

    fn built_in(&self, selection: Selection, variant: Variant) -> Box<dyn Suite> {
        Box::new(case::built_in::<P>(selection, variant))
    }

    fn teachers(&self, given: &[TeachersCase], variant: Variant) -> Result<Box<dyn Suite>, String> {
        let read = |given: &TeachersCase| {
            case::from_teacher::<P>(given, variant)
                .map_err(|error| format!("{}: {error}", given.file))
        };
        Ok(Box::new(given.iter().map(read).collect::<Result<Vec<_>, _>>()?))
    }
}

impl<P: Problem> Suite for Vec<Case<P>> {
    fn inputs(&self) -> Vec<(&str, String)> {
        self.iter().map(|case| (case.name.as_str(), case.problem.to_string())).collect()
    }

    fn overruled(&self) -> Vec<&str> {
        self.iter()
            .filter(|case| case.overruled_by.is_some())
            .map(|case| case.name.as_str())
            .collect()
    }

    fn grade(
        self: Box<Self>,
        terms: &Terms,
        program: &Program,
        progress: &mut dyn FnMut(String),
    ) -> io::Result<Report> {
        grade(*self, terms, program, progress)
    }
}
