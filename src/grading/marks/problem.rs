//! What an exercise must provide, and what it may add.

use super::scheme::Mark;
use crate::lang::Phrase;
use crate::random::Random;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::pos::Ring;
use std::fmt::Display;
use std::io::Write;

/// The choices that make several exercises out of one type of input.
#[derive(Clone, Copy)]
pub struct Variant {
    pub ring: Ring,
    /// Whether `0 0` asks the program to deal its own board.
    pub deals: bool,
}

/// What we find in a program's output.
#[derive(Clone, Default)]
pub struct Output {
    /// Each in a standard spelling. There is at most one more than is due.
    pub replies: Vec<String>,
    /// The first text that the statement does not allow.
    pub stray_text: Option<String>,
}

/// Sizes compare in order: cells, then lines, then whatever else makes an input plainer.
pub type Size = [usize; 4];

/// Which of the built-in cases a case belongs to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Scale {
    Small,
    AtTheLimit,
}

/// A value of this type is one input of an exercise. `Display` writes it.
pub trait Problem: Clone + Display + 'static {
    type Slip: Slip;

    fn read(lines: &mut Lines<'_>, variant: Variant) -> Result<Self, InputError>;

    /// The model answer. It replies to each line before it reads the next.
    fn answer(lines: &mut Lines<'_>, variant: Variant, out: &mut dyn Write)
    -> Result<(), RunError>;

    /// The cases in the order of their numbers, each with a name that says what it tests.
    /// Released cases keep their names and bytes, so new ones go at the end.
    fn cases(random: &mut Random, variant: Variant) -> Vec<(String, Scale, Self)>;

    fn replies_due(&self) -> usize;

    fn find_replies(&self, output: &[u8]) -> Output;

    /// Gives at least one mark for each reply that is due. A missing reply is wrong.
    fn judge(&self, replies: &[String]) -> Vec<Mark>;

    /// Says what was asked for reply `at`, what was expected and why, and what came instead.
    fn explain(&self, replies: &[String], at: usize) -> String;

    // The rest is optional. It lets `diagnose` shrink a failure and name its cause.

    /// Whether a program reads in a loop until its input ends, and so could read past that.
    const READS_TO_THE_END: bool = false;

    fn size(&self) -> Size {
        [self.to_string().len(), 0, 0, 0]
    }

    /// Whether a program should give the same replies each time. A deal is random.
    fn is_repeatable(&self) -> bool {
        true
    }

    /// Smaller inputs that obey the statement, the boldest first. `at` is the wrong reply.
    fn simpler(&self, _at: Option<usize>) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    /// The known mistakes. Where several explain a program equally well, the first is named.
    fn slips(&self) -> Vec<Self::Slip> {
        Vec::new()
    }

    /// The first reply that a program with just these slips would not give.
    fn first_misfit(&self, _slips: &[Self::Slip], _replies: &[String]) -> Option<usize> {
        Some(0)
    }

    /// A small random input under the same rules, and the right replies to it.
    fn fresh(&self, _random: &mut Random) -> Option<(Self, Vec<String>)> {
        None
    }

    /// Inputs like this one, on which the same slip is likely to show again.
    fn variations(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Experiments on the wrong reply `at`, for the causes that have no exact model.
    /// It gives `None` for a reply that no experiment can say anything about.
    fn controls(&self, _replies: &[String], _at: usize) -> Option<Vec<Control<Self>>> {
        None
    }
}

/// A model of one mistake. `Display` says what happens, and then what should.
pub trait Slip: Copy + Display {
    /// Whether the two are in different parts of a program. If not, they may be one slip.
    fn is_apart_from(self, _other: Self) -> bool {
        false
    }
}

/// What follows from an experiment that comes out the same on every failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Mistake(Phrase),
    Observation(Phrase),
}

/// A failing input with one thing changed.
pub struct Control<P> {
    pub conclusion: Conclusion,
    /// The program must get this right.
    pub passes: P,
    /// If the failures have such inputs, the program must get at least one of them wrong.
    pub fails: Option<P>,
}
