//! Builds findings. A finding is a section of a report that shows an input and the program's
//! behavior on it.

use super::evidence;
use crate::exercises::diagnose::diagnosable::Diagnosable;
use crate::exercises::outcome::Outcome;
use crate::grading::case::shown_input;
use crate::grading::report::results::Finding;
use crate::lang::t;
use crate::text::wrap::wrapped;

/// A builder for a [`Finding`].
pub struct Draft<P: Diagnosable> {
    /// A short description of the type of failure, used in `marks.csv`.
    pub summary: String,
    /// The cause of the failure, if the evidence establishes one.
    pub cause: Option<String>,
    /// The run that demonstrates the failure.
    pub outcome: Outcome<P>,
    pub text: String,
}

impl<P: Diagnosable> Draft<P> {
    pub fn new(summary: String, heading: &str, outcome: &Outcome<P>) -> Self {
        let text = wrapped(heading) + &shown_input(&outcome.case.input.stdin);
        Self { summary, cause: None, outcome: outcome.clone(), text }
    }

    /// Appends preformatted lines.
    pub fn showing(self, lines: &str) -> Self {
        Self { text: self.text + lines, ..self }
    }

    /// Adds a paragraph.
    pub fn and(self, paragraph: &str) -> Self {
        self.showing(&wrapped(paragraph))
    }

    /// Appends the expected and actual outputs side by side.
    pub fn with_outputs(self) -> Self {
        let outputs = evidence::outputs(&self.outcome);
        self.showing(&outputs)
    }
}

impl<P: Diagnosable> From<Draft<P>> for Finding {
    fn from(Draft { summary, cause, outcome, text }: Draft<P>) -> Self {
        Self { summary, cause, input: outcome.case.input.stdin.clone(), text }
    }
}

pub fn with_count<P: Diagnosable>(outcome: &Outcome<P>) -> Draft<P> {
    let (due, extra) = (outcome.problem().expected_count(), outcome.extra_responses());
    let (count, responses) = (outcome.responses.len(), P::RESPONSES);
    let heading = match extra {
        0 => t!(
            "Too few {responses}. Expected {due} but found {count} for this input:",
            responses,
            count,
            due
        ),
        _ if outcome.has_unbounded_responses() => {
            t!("Too many {responses}. Expected {due} for this input:", responses, due)
        }
        _ => {
            t!(
                "Too many {responses}. Found {extra} more than expected for this input:",
                responses,
                extra
            )
        }
    };
    let summary = if extra == 0 {
        t!("too few {responses}", responses)
    } else {
        t!("too many {responses}", responses)
    };
    Draft::new(summary, &heading, outcome).with_outputs()
}
