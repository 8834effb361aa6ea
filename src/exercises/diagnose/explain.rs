//! Explains why one run failed.

use super::diagnosable::{Diagnosable, WrongResponse, shown};
use crate::exercises::outcome::Outcome;
use crate::grading::run::process::NORMAL_EXIT;
use crate::lang::t;
use crate::text::wrap::wrapped;

impl<P: Diagnosable> Outcome<P> {
    /// Returns a short explanation of why the run failed.
    pub fn explain(&self) -> String {
        if let Some(at) = self.first_wrong() {
            return self.problem().explain(&self.responses, at).to_string();
        }
        match (self.termination, &self.stray_text) {
            (NORMAL_EXIT, _) if self.extra_responses() > 0 => {
                wrapped(&t!("The program printed more responses than expected."))
            }
            (NORMAL_EXIT, Some(text)) => wrapped(&t!(
                "This line contains text that is not a response: {text}",
                text = shown(Some(text))
            )),
            _ => self.describe_termination(),
        }
    }

    /// Returns a one-line explanation of the failure, or `None` if the run passed.
    pub fn fault_in_one_line(&self) -> Option<String> {
        let Some(at) = self.first_wrong() else {
            return (!self.exits_normally()).then(|| self.explain().trim_end().replace('\n', " "));
        };
        let WrongResponse { place, expected, actual, .. } =
            self.problem().explain(&self.responses, at);
        Some(format!("{place} {} {expected}; {} {actual}", t!("expected:"), t!("actual:")))
    }
}
