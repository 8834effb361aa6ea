//! One input of an exercise, which knows what the replies to it should be.

use super::rubric::CheckResult;
use crate::grading::case::{Case, Judge};
use crate::grading::run::folder::Files;
use crate::grading::run::process::Input;
use crate::text::fields::without_escape_codes;
use crate::text::{Lines, without_byte_order_mark};
use std::fmt::Display;
use std::io::Cursor;

/// We stop counting the replies that are not due at this number.
pub const MAX_EXTRA: usize = 10;

/// What we find in a program's output.
pub struct Output<R> {
    /// A flood of them is cut short, after [`MAX_EXTRA`] or more.
    pub responses: Vec<R>,
    /// The first text that the statement does not allow.
    pub stray_text: Option<String>,
}

/// The lines that a program printed, without their escape codes.
///
/// A prompt may end in a character of one byte, such as `»` in CP1252. Read as GBK, that would
/// swallow the first letter of the reply after it. So we put a space before such a reply.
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

/// Everything that a score depends on. Code with only this bound cannot use a diagnosis.
pub trait Scorable: Clone + Send + Sync + 'static {
    /// It is displayed as a correct program would print it.
    type Response: Clone + PartialEq + Display + Send + Sync;

    /// What the program gets on its standard input.
    fn input(&self) -> Vec<u8>;

    fn expected_count(&self) -> usize;

    fn find_responses(&self, output: &[u8]) -> Output<Self::Response>;

    /// Returns at least one result for each expected reply. A missing reply is wrong.
    fn judge(&self, responses: &[Self::Response]) -> Vec<CheckResult>;

    /// Whether the replies in a teacher's expected output file follow the exercise's rules.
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
    Case { name, input: Input { stdin: problem.input().into(), files }, judge: problem }
}

/// The name of such a case is like `25-largest-map`.
pub fn is_maximum_size<P>(case: &Case<P>) -> bool {
    case.name.contains("-largest-")
}
