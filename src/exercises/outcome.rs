//! One run of a program on one problem, judged.

use super::problem::{MAX_EXTRA, Output, Scorable};
use super::scheme::Mark;
use crate::grading::case::{Case, Verdict, how_it_ended};
use crate::grading::report::results::{Answer, CaseResult};
use crate::grading::run::process::{CLEAN_EXIT, Ending, Run};
use std::sync::Arc;
use std::time::Duration;

/// We keep this much of what a program prints, to show it.
const PRINTED_KEPT: usize = 32 << 10;

#[derive(Clone)]
pub struct Outcome<P: Scorable> {
    pub case: Arc<Case<P>>,
    pub ending: Ending,
    /// The line of its standard error that says most, after a bad ending.
    error: Option<String>,
    pub time: Duration,
    pub replies: Vec<P::Reply>,
    pub stray_text: Option<String>,
    pub marks: Vec<Mark>,
    /// How many replies came before `replies`. It is `None` unless the program gives extra
    /// replies for every input, so that they confuse nothing.
    pub extra_before: Option<usize>,
    /// The start of its standard output.
    pub printed: Vec<u8>,
}

impl<P: Scorable> Outcome<P> {
    pub fn new(case: &Arc<Case<P>>, run: Run) -> Self {
        let Output { replies, stray_text } = case.judge.find_replies(&run.output);
        Self {
            case: case.clone(),
            ending: run.ending,
            error: run.error_line(),
            time: run.time,
            marks: case.judge.judge(&replies),
            replies,
            stray_text,
            extra_before: None,
            printed: run.output[..run.output.len().min(PRINTED_KEPT)].to_vec(),
        }
    }

    pub fn problem(&self) -> &P {
        &self.case.judge
    }

    /// Judges it again, for a program that gives `count` extra replies first, and perhaps more last.
    pub fn set_aside(&mut self, count: usize) {
        let count = count.min(self.replies.len());
        self.extra_before = Some(self.replies.drain(..count).len());
        self.marks = self.problem().judge(&self.replies);
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.ending, self.ends_well() && self.has_right_replies())
    }

    pub fn is_answered(&self) -> bool {
        self.replies.len() >= self.problem().replies_due()
    }

    /// Whether it crashed, or was stopped, before it had given every reply.
    pub fn broke_off(&self) -> bool {
        self.ending != CLEAN_EXIT && !self.is_answered()
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub fn has_right_replies(&self) -> bool {
        self.marks.iter().all(|mark| mark.is_right)
    }

    pub fn extra_replies(&self) -> usize {
        self.extra_before.unwrap_or(0)
            + self.replies.len().saturating_sub(self.problem().replies_due())
    }

    /// Whether we stopped counting its replies.
    pub fn has_countless_replies(&self) -> bool {
        self.extra_replies() >= MAX_EXTRA || !self.has_exited()
    }

    /// Whether there are too many replies or too few, so that we cannot tell which question
    /// each one answers.
    pub fn is_miscounted(&self) -> bool {
        let has_too_many = self.extra_before.is_none() && self.extra_replies() > 0;
        !self.broke_off() && (!self.is_answered() || has_too_many)
    }

    pub fn is_all_printed(&self) -> bool {
        self.has_exited() && self.printed.len() < PRINTED_KEPT
    }

    pub fn ends_well(&self) -> bool {
        self.ending == CLEAN_EXIT && self.extra_replies() == 0 && self.stray_text.is_none()
    }

    /// The marks of the replies that are wrong. Those that a crash prevented are left out.
    pub fn wrong_marks(&self) -> impl Iterator<Item = &Mark> {
        let end = if self.broke_off() { self.replies.len() } else { usize::MAX };
        self.marks.iter().filter(move |mark| !mark.is_right && mark.at < end)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong_marks().next().map(|mark| mark.at)
    }

    /// The first wrong reply, unless a crash or a miscount may have its cause on a later line.
    pub fn wrong_answer_at(&self) -> Option<usize> {
        self.first_wrong().filter(|_| self.is_answered() && !self.is_miscounted())
    }

    pub fn how_it_ended(&self) -> String {
        how_it_ended(self.ending, self.error.as_deref())
    }

    pub fn result(&self) -> CaseResult {
        let answer = match self.has_right_replies() {
            true if self.extra_replies() == 0 && self.stray_text.is_none() => Answer::Correct,
            true => Answer::CorrectWithExtraOutput,
            false => Answer::Wrong(None),
        };
        let (name, error) = (self.case.name.clone(), self.error.clone());
        CaseResult { name, ending: self.ending, answer, error }
    }
}
