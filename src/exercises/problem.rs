//! The [`Scorable`] trait, which represents one input and judges the responses to it.

use super::rubric::CheckResult;
use crate::grading::case::{Case, Judge};
use crate::grading::run::folder::Files;
use crate::grading::run::process::Input;
use crate::text::fields::without_escape_codes;
use crate::text::{Lines, without_byte_order_mark};
use std::fmt::Display;
use std::io::Cursor;

/// The number of extra responses at which counting stops.
pub const MAX_EXTRA: usize = 10;

/// The parsed output of a program.
pub struct Output<R> {
    /// The responses found. The list may be truncated after [`MAX_EXTRA`] extra responses.
    pub responses: Vec<R>,
    /// The first text that the problem statement does not allow, if any.
    pub stray_text: Option<String>,
}

/// Returns the lines of a program's output with escape codes removed.
///
/// A prompt may end with a single non-ASCII byte, such as `»` in CP1252. Decoding it as GBK would
/// consume the first letter of the following response, so a space is inserted between them.
pub fn printed_lines(output: &[u8]) -> impl Iterator<Item = String> {
    let output = without_byte_order_mark(output);
    let starts_a_response = |text: &[u8]| {
        let word = text.split(|byte| !byte.is_ascii_alphanumeric()).next().unwrap_or_default();
        [&b"OK"[..], b"NO", b"YES", b"HINT"].contains(&word)
    };
    let mut spaced = Vec::new();
    for piece in output.split_inclusive(|byte| !byte.is_ascii()) {
        spaced.extend(starts_a_response(piece).then_some(&b' ').into_iter().chain(piece));
    }
    let mut lines = Lines::of_output(Cursor::new(spaced));
    std::iter::from_fn(move || Some(without_escape_codes(lines.next_line().ok()??.text)))
}

/// The operations needed to compute a score. Code with only this bound cannot depend on diagnosis.
pub trait Scorable: Clone + Send + Sync + 'static {
    /// A single response. Its `Display` output is what a correct program would print.
    type Response: Clone + PartialEq + Display + Send + Sync;

    /// Returns the bytes to send to the program's standard input.
    fn input(&self) -> Vec<u8>;

    fn expected_count(&self) -> usize;

    fn find_responses(&self, output: &[u8]) -> Output<Self::Response>;

    /// Returns at least one result for each expected response. Missing responses count as wrong.
    fn judge(&self, responses: &[Self::Response]) -> Vec<CheckResult>;

    /// Returns `true` if the responses in an expected output file follow the exercise's rules.
    fn agrees_with(&self, responses: &[Self::Response]) -> bool {
        self.judge(responses).iter().all(|check_result| check_result.is_correct)
    }
}

impl<P: Scorable> Judge for P {
    fn is_complete(&self, output: &[u8]) -> bool {
        self.find_responses(output).responses.len() >= self.expected_count()
    }
}

pub fn case<P: Scorable>(name: String, files: Vec<Files>, problem: P) -> Case<P> {
    Case {
        name,
        input: Input { stdin: problem.input().into(), arguments: Vec::new(), files },
        judge: problem,
    }
}

/// Returns `true` for a maximum-size test case, identified by a name such as `25-largest-map`.
pub fn is_maximum_size<P>(case: &Case<P>) -> bool {
    case.name.contains("-largest-")
}
