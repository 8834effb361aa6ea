//! What an exercise must provide, and what it may add.

use super::scheme::Mark;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::fields::without_escape_codes;
use crate::text::wrap::beside;
use crate::text::{Lines, without_byte_order_mark};
use std::any::Any;
use std::fmt::{self, Display};
use std::io::Cursor;
use std::rc::Rc;

/// We stop counting the replies that are not due at this number.
pub const MOST_EXTRA: usize = 10;

/// What we find in a program's output.
#[derive(Clone, Default)]
pub struct Output {
    /// Each in a standard spelling. A flood of them is cut short, after [`MOST_EXTRA`] or more.
    pub replies: Vec<String>,
    /// The first text that the statement does not allow.
    pub stray_text: Option<String>,
}

/// The lines that a program printed, without their escape codes.
///
/// A prompt may end in a character of one byte, such as `»` in CP1252. Read as GBK, that would
/// swallow the first letter of the reply after it. So we put a space before such a reply.
pub fn printed_lines(output: &[u8]) -> impl Iterator<Item = String> {
    let output = without_byte_order_mark(output);
    let starts_a_reply = |text: &[u8]| {
        let word = text.split(|byte| !byte.is_ascii_alphanumeric()).next().unwrap_or_default();
        [&b"OK"[..], b"NO", b"YES", b"HINT"].contains(&word)
    };
    let mut spaced = Vec::new();
    for piece in output.split_inclusive(|byte| !byte.is_ascii()) {
        spaced.extend(starts_a_reply(piece).then_some(&b' ').into_iter().chain(piece));
    }
    let mut lines = Lines::of_output(Cursor::new(spaced));
    std::iter::from_fn(move || Some(without_escape_codes(lines.next_line().ok()??.text)))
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

pub type AnyProblem = Rc<dyn Problem>;

pub fn any(problem: impl Problem) -> AnyProblem {
    Rc::new(problem)
}

/// A problem with a name that says what it tests.
#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub problem: AnyProblem,
    pub is_at_the_limit: bool,
}

impl Case {
    /// By our own rule, the name of a case at the size limit starts with "largest".
    pub fn built_in(name: &str, problem: impl Problem) -> Self {
        let is_at_the_limit = name.starts_with("largest");
        Self { name: name.to_owned(), problem: any(problem), is_at_the_limit }
    }
}

/// One input of an exercise, which can judge the replies to itself.
pub trait Problem: Any {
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
    fn slips(&self) -> Vec<Slip> {
        Vec::new()
    }

    /// A small random input under the same rules.
    fn fresh(&self, _random: &mut Random) -> Option<AnyProblem> {
        None
    }

    /// Inputs that differ from this one in one way, the most telling first. Each has the
    /// sentence to show if the program gets it right.
    fn likes(&self) -> Vec<(Phrase, AnyProblem)> {
        Vec::new()
    }
}

type Misfit = dyn Fn(&dyn Any, &[String]) -> Option<usize>;

/// A model of one mistake: what the program does, what it should do, and what it would reply.
pub struct Slip {
    pub mistake: String,
    pub advice: Phrase,
    misfit: Box<Misfit>,
}

impl Slip {
    /// A slip knows only the problems of its own exercise, and fits no reply to any other.
    pub fn new<P: Problem>(
        mistake: String,
        advice: Phrase,
        misfit: impl Fn(&P, &[String]) -> Option<usize> + 'static,
    ) -> Self {
        let misfit = move |problem: &dyn Any, replies: &[String]| {
            problem.downcast_ref().map_or(Some(0), |own| misfit(own, replies))
        };
        Self { mistake, advice, misfit: Box::new(misfit) }
    }

    /// The first reply that a program with just this slip would not give.
    pub fn first_misfit(&self, problem: &AnyProblem, replies: &[String]) -> Option<usize> {
        (self.misfit)(&**problem, replies)
    }
}
