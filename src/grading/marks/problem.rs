//! What an exercise must provide, and what it may add.

use super::scheme::Mark;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::wrap::beside;
use crate::tiles::pos::Ring;
use std::any::Any;
use std::fmt::{self, Display};
use std::rc::Rc;

/// The choices that make several exercises out of one type of input.
#[derive(Clone, Copy)]
pub struct Variant {
    pub ring: Ring,
    /// Whether `0 0` asks the program to deal its own board.
    pub deals: bool,
}

/// We stop counting the replies that are not due at this number.
pub const MOST_EXTRA: usize = 10;

/// What we find in a program's output.
#[derive(Clone, Default)]
pub struct Output {
    /// Each in a standard spelling. There are at most [`MOST_EXTRA`] more than are due.
    pub replies: Vec<String>,
    /// The first text that the statement does not allow.
    pub stray_text: Option<String>,
}

/// A wrong reply, set against the right one.
#[derive(Default)]
pub struct Difference {
    /// Which question or line it is.
    pub place: String,
    pub expected: String,
    pub actual: String,
    /// Whole lines that follow, such as a picture.
    pub more: String,
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |label: String, text: &str| beside(&format!("  {label}"), 12, text);
        let (expected, actual) =
            (row(t!("expected:"), &self.expected), row(t!("actual:"), &self.actual));
        write!(f, "{}\n{expected}{actual}{}", self.place, self.more)
    }
}

/// Sizes compare in order: cells, then lines, then whatever else makes an input plainer.
pub type Size = [usize; 4];

/// Which of the built-in cases a case belongs to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Scale {
    Small,
    AtTheLimit,
}

pub type AnyProblem = Rc<dyn Problem>;

pub fn any(problem: impl Problem + 'static) -> AnyProblem {
    Rc::new(problem)
}

/// One input of an exercise, which can judge the replies to itself.
pub trait Problem {
    /// What the program gets on its standard input.
    fn input(&self) -> Vec<u8>;

    fn replies_due(&self) -> usize;

    fn find_replies(&self, output: &[u8]) -> Output;

    /// Gives at least one mark for each reply that is due. A missing reply is wrong.
    fn judge(&self, replies: &[String]) -> Vec<Mark>;

    /// Says what was asked for reply `at`, what was expected and why, and what came instead.
    fn explain(&self, replies: &[String], at: usize) -> Difference;

    /// Whether a teacher's file decides what is right, and not the exercise's rules.
    fn is_the_teachers_word(&self) -> bool {
        false
    }

    // The rest is optional. It lets `diagnose` shrink a failure and name its cause.

    fn size(&self) -> Size {
        [self.input().len(), 0, 0, 0]
    }

    /// Whether a program should give the same replies each time. A deal is random.
    fn is_repeatable(&self) -> bool {
        true
    }

    /// Smaller inputs that obey the statement, the boldest first. `at` is the wrong reply.
    fn simpler(&self, _at: Option<usize>) -> Box<dyn Iterator<Item = AnyProblem> + '_> {
        Box::new(std::iter::empty())
    }

    /// The known mistakes. Where several explain a program equally well, the first is named.
    fn slips(&self) -> Vec<Rc<dyn Slip>> {
        Vec::new()
    }

    /// The first reply that a program with just this slip would not give.
    fn first_misfit(&self, _slip: &dyn Slip, _replies: &[String]) -> Option<usize> {
        Some(0)
    }

    /// A small random input under the same rules, and the right replies to it.
    fn fresh(&self, _random: &mut Random) -> Option<(AnyProblem, Vec<String>)> {
        None
    }

    /// Inputs like this one, on which the same slip is likely to show again.
    fn variations(&self) -> Vec<AnyProblem> {
        Vec::new()
    }

    /// Inputs that differ from this one in one way, the most telling first. Each has the
    /// sentence to show if the program gets it right. `at` is the wrong reply.
    fn likes(&self, _at: Option<usize>) -> Vec<(Phrase, AnyProblem)> {
        Vec::new()
    }
}

/// A model of one mistake.
pub trait Slip: Any {
    /// What the program does, and then what it should do.
    fn in_words(&self) -> (String, Phrase);
}

pub fn any_slips<S: Slip>(slips: Vec<S>) -> Vec<Rc<dyn Slip>> {
    slips.into_iter().map(|slip| Rc::new(slip) as Rc<dyn Slip>).collect()
}

/// An exercise gets its own slips back, and so knows their type.
pub fn own_slip<S: Slip + Copy>(slip: &dyn Slip) -> Option<S> {
    (slip as &dyn Any).downcast_ref().copied()
}
