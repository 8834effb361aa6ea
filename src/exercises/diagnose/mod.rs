//! Summarizes failed test cases as a few findings, each supported by actual runs.
//!
//! Each finding is about a single input, which `shrink` minimizes. `classify` compares the
//! responses with known mistakes, and `evidence` shows the program's behavior. All three run the
//! program through `experiments`. `explain` describes a failed run, `finding` assembles the text,
//! and `diagnosable` defines what an exercise must implement.

mod classify;
pub mod diagnosable;
mod evidence;
mod experiments;
mod explain;
pub mod finding;
pub mod shrink;

use super::outcome::Outcome;
use super::problem::is_maximum_size;
use super::statement::Heading;
use crate::grading::case::{Judge, Verdict};
use crate::grading::compare::{Comparison, DifferenceKind};
use crate::grading::golden::Expected;
use crate::grading::run::process::NORMAL_EXIT;
use crate::grading::runner::Runner;
use crate::grading::submission::diagnostics::{self, Diagnostic};
use crate::grading::submission::work_folder::Built;
use crate::lang::{Phrase, t};
use crate::text::show::joined;
use diagnosable::{Diagnosable, Mistake};
use experiments::Experiments;
use finding::{Draft, with_count};
use shrink::Fails;
use std::fmt::Display;

/// The number of times a shrunk input is rerun to confirm that it fails consistently.
const REPEATS: usize = 6;
const SMALLEST: Phrase = Phrase("Smallest failing input found:");

pub struct Diagnosis<'a, P: Diagnosable> {
    experiments: Experiments<'a>,
    built: Option<&'a Built>,
    heading: Heading,
    /// The test case outcomes, sorted by increasing input size.
    outcomes: Vec<&'a Outcome<P>>,
}

impl<'a, P: Diagnosable> Diagnosis<'a, P> {
    pub fn new(
        runner: &'a Runner<'a>,
        built: Option<&'a Built>,
        heading: Heading,
        mut outcomes: Vec<&'a Outcome<P>>,
    ) -> Self {
        outcomes.sort_by_cached_key(|outcome| outcome.problem().size());
        Self { experiments: Experiments::new(runner, &outcomes), built, heading, outcomes }
    }

    /// Returns the findings to report. `special` can add an exercise-specific finding; its argument
    /// is `true` if there are no other findings so far.
    pub fn findings(&self, special: impl FnOnce(bool) -> Option<Draft<P>>) -> Vec<Draft<P>> {
        // If responses cannot be matched to queries, none of them can be reported as wrong.
        let read_error = self.wrong_letter_case().or_else(|| self.unrecognized_output());
        if let Some(finding) = read_error.or_else(|| self.miscount()) {
            return [finding].into_iter().chain(self.early_termination()).collect();
        }
        let extra_responses = self.extra_responses();
        let has_extra_responses = extra_responses.is_some();
        let mut found: Vec<Draft<P>> =
            [extra_responses, self.wrong_answer(), self.early_termination()]
                .into_iter()
                .flatten()
                .collect();
        found.extend(special(found.is_empty()));
        if !has_extra_responses && found.len() < 2 {
            found.extend(self.abnormal_exit(&self.outcomes));
        }
        found
    }

    /// Detects a program that never prints a response or always prints the same output.
    fn unrecognized_output(&self) -> Option<Draft<P>> {
        let &first = self.outcomes.iter().find(|outcome| !outcome.has_correct_responses())?;
        let has_no_response =
            |one: &Outcome<P>| one.responses.is_empty() && one.termination == NORMAL_EXIT;
        if self.outcomes.iter().all(|one| has_no_response(one)) {
            let outcome = shrink::smallest(&self.experiments, &[first], &has_no_response)?;
            let heading = t!("The program printed no recognizable response for this input:");
            let finding =
                Draft::new(t!("no recognizable responses"), &heading, &outcome).with_outputs();
            let name = self.heading.name;
            return Some(finding.and(&if outcome.printed.is_empty() {
                t!(
                    "The output is empty. Run \"lianliankan task {name}\" to see what to print. \
                     If the program buffers its output, flush it before exiting.",
                    name
                )
            } else {
                t!(r#"Run "lianliankan task {name}" to see the output format."#, name)
            }));
        }
        let is_same = |one: &&Outcome<P>| one.printed == first.printed && one.is_all_printed();
        let is_constant = self.outcomes.len() > 2
            && !self.experiments.has_stopped_early()
            && self.outcomes.iter().all(is_same);
        (is_constant && !first.responses.is_empty() && !first.terminated_early()).then(|| {
            let heading = t!("The program printed the same output for several different inputs, such as this one:");
            let advice =
                t!("The program must read its input. To grade a program that takes no input, use \
                 \"lianliankan grade golden\".");
            let finding = Draft::new(t!("same output for every input"), &heading, first);
            finding.with_outputs().and(&advice)
        })
    }

    /// Shrinks the first few failures and describes the smallest with `explain`. The input is rerun
    /// first, so that a nondeterministic failure is not attributed to the wrong cause.
    fn shrunk(
        &self,
        fails: Fails<'_, P>,
        explain: impl FnOnce(&Outcome<P>) -> Draft<P>,
    ) -> Option<Draft<P>> {
        let failure = shrink::smallest(&self.experiments, &self.outcomes, fails)?;
        let repeats = if failure.has_exited() { REPEATS } else { 0 };
        let mut again = (0..repeats).map_while(|_| self.experiments.repeat(&failure));
        if again.any(|outcome| outcome.has_exited() && !fails(&outcome)) {
            let heading = t!("The program behaved differently in two runs on this input:");
            let advice =
                t!("Check for uninitialized variables, out-of-bounds array accesses and random \
                     numbers.");
            let finding = Draft::new(t!("inconsistent results"), &heading, &failure);
            return Some(self.with_diagnostic(finding.showing(&failure.explain()).and(&advice)));
        }
        // Omit the similar input if the cause is known, since it could distract from that cause.
        let finding = self.with_diagnostic(explain(&failure));
        if finding.cause.is_some() {
            return Some(finding);
        }
        Some(finding.showing(&evidence::similar_input(&self.experiments, &failure)))
    }

    /// Adds the source location of the error, if the language's debugging tools can find it.
    pub fn with_diagnostic(&self, mut finding: Draft<P>) -> Draft<P> {
        let outcome = &finding.outcome;
        let wrong_at = outcome.first_wrong().filter(|_| !outcome.terminated_early());
        let symptom = if wrong_at.is_some() { Verdict::WrongAnswer } else { outcome.verdict() };
        // An error that occurs after the wrong response cannot have caused it.
        let is_in_time = |diagnostic: &Diagnostic| {
            let end = diagnostic.output.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
            let given = outcome.problem().find_responses(&diagnostic.output[..end]).responses.len();
            wrong_at.is_none_or(|at| given <= at + outcome.extra_before.unwrap_or(0))
        };
        let diagnostic =
            self.built.and_then(|built| diagnostics::error(built, &outcome.case, symptom));
        if let Some(diagnostic) = diagnostic.filter(is_in_time) {
            finding.cause.get_or_insert(diagnostic.meaning.to_string());
            finding.text += &diagnostic.text;
        }
        finding
    }

    fn wrong_letter_case(&self) -> Option<Draft<P>> {
        let ignored = vec![DifferenceKind::Spacing, DifferenceKind::Case];
        let comparison = Comparison { ignored, ..Comparison::default() };
        let is_so = |one: &Outcome<P>| {
            let right = joined(one.problem().correct_responses(), "\n");
            let expected = Expected::new(right.as_bytes(), comparison.clone());
            let in_capitals = one.problem().find_responses(&one.printed.to_ascii_uppercase());
            in_capitals.responses.len() > one.responses.len() && expected.is_complete(&one.printed)
        };
        let outcome = shrink::smallest(&self.experiments, &self.outcomes, &is_so)?;
        let summary = t!("differs only in {aspects}", aspects = DifferenceKind::Case);
        let heading =
            t!("Responses must be uppercase. Only the letter case is wrong for this input:");
        let finding = Draft::new(summary.clone(), &heading, &outcome).with_outputs();
        Some(Draft { cause: Some(summary), ..finding })
    }

    fn miscount(&self) -> Option<Draft<P>> {
        let start =
            self.outcomes.iter().find(|one| one.is_miscounted() && !one.has_correct_responses())?;
        let is_alike =
            |one: &Outcome<P>| one.is_miscounted() && one.is_answered() == start.is_answered();
        self.shrunk(&is_alike, |outcome| {
            if !outcome.responses.is_empty() {
                return with_count(outcome);
            }
            let place = outcome.problem().explain(&[], 0).place;
            let why =
                t!("This response is missing or not in the format given in the problem statement.");
            with_count(outcome).and(&join_sentences(place, why))
        })
    }

    /// Detects extra responses before or after an otherwise correct output.
    fn extra_responses(&self) -> Option<Draft<P>> {
        let has_extra = |one: &Outcome<P>| one.extra_responses() > 0 && one.has_correct_responses();
        let outcome = shrink::smallest(&self.experiments, &self.outcomes, &has_extra)?;
        Some(with_count(&outcome).and(&match outcome.extra_before.unwrap_or(0) {
            0 => join_sentences(
                t!("The extra output is at the end."),
                self.heading.exit_instructions,
            ),
            _ => t!("The extra output is at the start. Do not print anything that looks like a \
                 response before reading the first query."),
        }))
    }

    fn wrong_answer(&self) -> Option<Draft<P>> {
        self.shrunk(&|outcome| outcome.wrong_answer_at().is_some(), |failure| {
            let heading = join_sentences(t!("Wrong Answer."), SMALLEST);
            let finding = Draft::new(t!("Wrong Answer"), &heading, failure);
            let finding = finding.showing(&failure.explain());
            let Some(Mistake { name, advice, .. }) =
                classify::name(&self.experiments, failure, &self.outcomes)
            else {
                return finding;
            };
            let finding =
                finding.and(&t!("Likely mistake: {mistake}. {advice}", mistake = name, advice));
            Draft { cause: Some(name), ..finding }
        })
    }

    /// Explains a run that crashed or exceeded a limit before printing all of its responses.
    fn early_termination(&self) -> Option<Draft<P>> {
        // Prefer a crash, because runs that exceed a limit are slow to shrink.
        let broken = self.outcomes.iter().filter(|outcome| outcome.terminated_early());
        let &first = broken.min_by_key(|outcome| !outcome.has_exited())?;
        let (verdict, seconds) = (first.verdict(), self.experiments.timeout().as_secs_f64());
        if verdict == Verdict::TimeLimitExceeded && is_maximum_size(&first.case) {
            let name = &first.case.name;
            let heading = t!(
                "Time Limit Exceeded at the maximum input size: test case {name} did not finish \
                 in {seconds} s.",
                name,
                seconds
            );
            return Some(Draft::new(t!("too slow at the maximum input size"), &heading, first));
        }
        let summary = match verdict {
            Verdict::TimeLimitExceeded => t!("Time Limit Exceeded ({seconds} s).", seconds),
            Verdict::MemoryLimitExceeded => t!("Memory Limit Exceeded."),
            Verdict::OutputLimitExceeded => t!("Output Limit Exceeded."),
            _ => t!("Runtime Error."),
        };
        let explain = |failure: &Outcome<P>| {
            let finding =
                Draft::new(verdict.to_string(), &join_sentences(&summary, SMALLEST), failure);
            finding.with_outputs().showing(&failure.describe_termination())
        };
        // If the program did not complete any test case, a smaller input adds no information.
        if verdict != Verdict::RuntimeError
            && !self.outcomes.iter().any(|outcome| outcome.is_answered())
        {
            return Some(self.with_diagnostic(explain(first)));
        }
        self.shrunk(&|other| other.terminated_early() && other.verdict() == verdict, explain)
    }

    /// Explains a run with correct responses but an abnormal exit or extra output.
    pub fn abnormal_exit(&self, outcomes: &[&Outcome<P>]) -> Option<Draft<P>> {
        let outcome =
            outcomes.iter().find(|one| one.has_correct_responses() && !one.exits_normally())?;
        let heading = t!("The responses to this input are correct, but there is another problem:");
        let finding = |summary| Draft::new(summary, &heading, outcome).showing(&outcome.explain());
        Some(if outcome.termination == NORMAL_EXIT {
            finding(t!("extra text in the output"))
                .and(&t!("Do not print prompts or pause the program."))
        } else {
            self.with_diagnostic(
                finding(t!("abnormal exit")).and(&self.heading.exit_instructions.to_string()),
            )
        })
    }
}

/// Joins two sentences. The separator is translated because Chinese and Japanese do not use a
/// space.
fn join_sentences(first: impl Display, second: impl Display) -> String {
    t!("{first} {second}", first, second)
}
