//! What an exercise provides so that failures can be explained. No score depends on any of it.

use crate::exercises::problem::Scorable;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::show::{joined, quoted_up_to};
use crate::text::wrap::beside;
use std::fmt::{self, Display};

/// A wrong reply, set against the right one.
#[derive(Default)]
pub struct WrongResponse {
    /// Which question or line it is.
    pub place: String,
    pub expected: String,
    pub actual: String,
    /// Whole lines that follow, such as a picture.
    pub more: String,
}

impl Display for WrongResponse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |label: String, text: &str| beside(&format!("  {label}"), 12, text);
        let (expected, actual) =
            (row(t!("expected:"), &self.expected), row(t!("actual:"), &self.actual));
        write!(f, "{}\n{expected}{actual}{}", self.place, self.more)
    }
}

/// Sizes compare in order: cells, then lines, then whatever else makes an input plainer.
pub type Size = [usize; 4];

pub trait Diagnosable: Scorable {
    /// What a report calls the replies.
    const RESPONSES: Phrase;

    /// The replies of the reference solution.
    fn correct_responses(&self) -> Vec<Self::Response>;

    /// The output to show beside the program's, unless there is no single correct one.
    fn expected_output(&self) -> Option<String> {
        Some(joined(self.correct_responses(), "\n"))
    }

    /// Says what was asked for reply `at`, what was expected and why, and what came instead.
    fn explain(&self, responses: &[Self::Response], at: usize) -> WrongResponse;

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

/// Gives the first of these replies that a program with just one mistake would not give.
type FirstMismatch<P> = dyn Fn(&P, &[<P as Scorable>::Response]) -> Option<usize>;

/// A model of one mistake: what the program does, what it should do, and what it would reply.
pub struct Mistake<P: Scorable> {
    pub name: String,
    pub advice: Phrase,
    pub first_mismatch: Box<FirstMismatch<P>>,
}

impl<P: Scorable> Mistake<P> {
    pub fn new(
        name: String,
        advice: Phrase,
        first_mismatch: impl Fn(&P, &[P::Response]) -> Option<usize> + 'static,
    ) -> Self {
        Self { name, advice, first_mismatch: Box::new(first_mismatch) }
    }
}

/// A reply as a message shows it.
pub fn shown(response: Option<&impl Display>) -> String {
    response.map_or(t!("nothing"), |response| quoted_up_to(50, &response.to_string()))
}
