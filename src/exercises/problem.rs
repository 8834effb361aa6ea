//! One input of an exercise, which knows what the replies to it should be.

use super::scheme::Mark;
use crate::grading::case::{Case, Judge};
use crate::grading::run::folder::Files;
use crate::grading::run::process::Input;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::fields::without_escape_codes;
use crate::text::show::quoted_up_to;
use crate::text::wrap::beside;
use crate::text::{Lines, without_byte_order_mark};
use std::fmt::{self, Display};
use std::io::Cursor;

/// We stop counting the replies that are not due at this number.
pub const MAX_EXTRA: usize = 10;

/// What we find in a program's output.
pub struct Output<R> {
    /// A flood of them is cut short, after [`MAX_EXTRA`] or more.
    pub replies: Vec<R>,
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

pub trait Problem: Clone + Send + Sync + 'static {
    /// It is shown as a right program would print it.
    type Reply: Clone + PartialEq + Display + Send + Sync;
    /// What a report calls them.
    const REPLIES: Phrase;

    /// What the program gets on its standard input.
    fn input(&self) -> Vec<u8>;

    /// Whether the program is to deal its own board. Then its replies may differ each time.
    fn is_deal(&self) -> bool;

    fn replies_due(&self) -> usize;

    fn right_replies(&self) -> Vec<Self::Reply>;

    fn find_replies(&self, output: &[u8]) -> Output<Self::Reply>;

    /// Gives at least one mark for each reply that is due. A missing reply is wrong.
    fn judge(&self, replies: &[Self::Reply]) -> Vec<Mark>;

    /// Says what was asked for reply `at`, what was expected and why, and what came instead.
    fn explain(&self, replies: &[Self::Reply], at: usize) -> Difference;

    fn size(&self) -> Size;

    /// Smaller inputs that obey the statement, the boldest first. `at` is the wrong reply.
    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self>;

    /// Inputs that differ from this one in one way, the most telling first. Each has the
    /// sentence to show if the program gets it right.
    fn similar_inputs(&self) -> Vec<(Phrase, Self)>;

    /// A small random input under the same rules.
    fn random(&self, random: &mut Random) -> Option<Self>;

    /// The known mistakes. Where several explain a program equally well, the first is named.
    fn mistakes(&self) -> Vec<Mistake<Self>>;
}

impl<P: Problem> Judge for P {
    fn is_complete(&self, output: &[u8]) -> bool {
        self.find_replies(output).replies.len() >= self.replies_due()
    }
}

pub fn case<P: Problem>(name: String, files: Vec<Files>, problem: P) -> Case<P> {
    Case { name, input: Input { stdin: problem.input().into(), files }, judge: problem }
}

/// The name of such a case is like `25-largest-map`.
pub fn is_at_the_limit<P>(case: &Case<P>) -> bool {
    case.name.contains("-largest-")
}

/// Gives the first of these replies that a program with just one mistake would not give.
type FirstMismatch<P> = dyn Fn(&P, &[<P as Problem>::Reply]) -> Option<usize>;

/// A model of one mistake: what the program does, what it should do, and what it would reply.
pub struct Mistake<P: Problem> {
    pub name: String,
    pub advice: Phrase,
    pub first_mismatch: Box<FirstMismatch<P>>,
}

impl<P: Problem> Mistake<P> {
    pub fn new(
        name: String,
        advice: Phrase,
        first_mismatch: impl Fn(&P, &[P::Reply]) -> Option<usize> + 'static,
    ) -> Self {
        Self { name, advice, first_mismatch: Box::new(first_mismatch) }
    }
}

/// A reply as a message shows it.
pub fn shown(reply: Option<&impl Display>) -> String {
    reply.map_or(t!("nothing"), |reply| quoted_up_to(50, &reply.to_string()))
}
