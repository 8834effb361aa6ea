//! The interface that an exercise implements to explain failures. It never affects scores.

use crate::exercises::problem::Scorable;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::text::show::{joined, quoted_up_to};
use crate::text::wrap::beside;
use std::fmt::{self, Display};

/// A comparison of a wrong response with the expected one.
#[derive(Default)]
pub struct WrongResponse {
    /// The query or line where the wrong response occurred.
    pub place: String,
    pub expected: String,
    pub actual: String,
    /// Additional lines to print after the comparison, such as a diagram.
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

/// The size of an input, compared lexicographically: cells, then lines, then exercise-specific
/// measures of complexity.
pub type Size = [usize; 4];

pub trait Diagnosable: Scorable {
    /// The term used for responses in reports, such as "rows".
    const RESPONSES: Phrase;

    /// Returns the responses of the reference solution.
    fn correct_responses(&self) -> Vec<Self::Response>;

    /// Returns the expected output to display, or `None` if there is no single correct output.
    fn expected_output(&self) -> Option<String> {
        Some(joined(self.correct_responses(), "\n"))
    }

    /// Describes the wrong response at index `at`: the query, the expected response with its
    /// reason, and the actual response.
    fn explain(&self, responses: &[Self::Response], at: usize) -> WrongResponse;

    fn size(&self) -> Size;

    /// Returns smaller valid inputs, starting with the largest reductions. `at` is the index of the
    /// wrong response, if any.
    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self>;

    /// Returns inputs that differ from this one in a single way, most informative first. Each is
    /// paired with the message to show if the program answers it correctly.
    fn similar_inputs(&self) -> Vec<(Phrase, Self)>;

    /// Generates a small random input that uses the same rules.
    fn random(&self, random: &mut Random) -> Option<Self>;

    /// Returns the known mistakes. If several match a program, the first one is reported.
    fn mistakes(&self) -> Vec<Mistake<Self>>;
}

/// Returns the index of the first response that a program with a given mistake would not print.
type FirstMismatch<P> = dyn Fn(&P, &[<P as Scorable>::Response]) -> Option<usize>;

/// A known mistake, with a description, advice and a model that predicts its responses.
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

/// Formats a response for use in a message.
pub fn shown(response: Option<&impl Display>) -> String {
    response.map_or(t!("nothing"), |response| quoted_up_to(50, &response.to_string()))
}
