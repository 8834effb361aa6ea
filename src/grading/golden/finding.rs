//! Explains one failed golden-output test. Nothing here affects the score.

use super::Expected;
use crate::grading::case::{Case, Judge, Verdict, shown_input};
use crate::grading::report::results::{Answer, CaseResult, Finding};
use crate::grading::run::process::{Input, Termination};
use crate::grading::runner::Runner;
use crate::grading::submission::causes::Cause;
use crate::grading::submission::diagnostics::{self, Diagnostic};
use crate::grading::submission::work_folder::Built;
use crate::lang::t;
use crate::text::decode::decode;
use crate::text::show::{joined, name_of, quoted_up_to};
use crate::text::wrap::wrapped;

const MAX_FILES_NAMED: usize = 3;

/// The result of judging one run.
pub struct Judged<'a> {
    pub case: &'a Case<Expected>,
    pub result: CaseResult,
    /// A description of any difference in the output, and of any abnormal exit.
    pub details: String,
    /// How many bytes the program printed.
    pub printed: usize,
}

/// Returns the failure that is most useful to explain: a wrong answer rather than a formatting
/// difference, and then the shortest input that is not empty.
pub fn most_instructive<'a, 'b>(all: &'a [Judged<'b>]) -> Option<&'a Judged<'b>> {
    all.iter().filter(|judged| !judged.result.has_passed()).min_by_key(|judged| {
        let Input { stdin, arguments, .. } = &judged.case.input;
        (
            !judged.result.is_wrong(),
            stdin.trim_ascii().is_empty() && arguments.is_empty(),
            stdin.len(),
        )
    })
}

impl Judged<'_> {
    pub fn explain(&self, runner: &Runner<'_>, built: Option<&Built>) -> Finding {
        let (name, label, input) = (&self.result.name, self.result.label(), &self.case.input);
        let mut text = wrapped(&t!("Test case {name}: {label}. Input:", name, label));
        text += &shown_input(&input.stdin);
        if !input.arguments.is_empty() {
            let words = input.arguments.iter().map(|word| quoted_up_to(100, &decode(word)));
            text += &wrapped(&t!("Arguments: {list}", list = joined(words, " ")));
        }
        let files = input.files.iter().flat_map(|files| files.iter());
        let names = joined(files.take(MAX_FILES_NAMED).map(|file| name_of(&file.path)), ", ");
        if !names.is_empty() {
            text += &wrapped(&t!("Data files include: {names}", names));
        }
        text += &self.details;
        let diagnostic = built.and_then(|built| self.diagnostic(built));
        text.extend(diagnostic.as_ref().map(|diagnostic| diagnostic.text.as_str()));
        // `StillRunning` is only meaningful together with its source line.
        let cause = diagnostic.map(|one| one.meaning).filter(|&cause| cause != Cause::StillRunning);
        let mut cause = cause.as_ref().map(Cause::to_string);
        if !input.stdin.is_empty() && !input.stdin.ends_with(b"\n") {
            if self.passes_with_final_newline(runner) {
                cause = Some(t!("the program fails when the input has no final newline"));
                text += &wrapped(&t!(
                    "This input has no final newline, and the program passed when one was added. \
                     Make it stop reading at the end of the input (EOF) as well as at a newline."
                ));
            } else if self.result.verdict() != Verdict::WrongAnswer {
                text += &wrapped(&t!("Note that this input has no final newline."));
            }
        }
        Finding { summary: label, cause, input: input.stdin.clone(), text }
    }

    fn diagnostic(&self, built: &Built) -> Option<Diagnostic> {
        if matches!(self.result.answer, Answer::NearlyCorrect(_)) {
            return None;
        }
        let verdict = self.result.verdict();
        // An error cannot explain a wrong answer if it occurs after all output has been printed.
        let all_output = self.printed.max(self.case.judge.text.len());
        diagnostics::error(built, self.case, verdict).filter(|diagnostic| {
            verdict != Verdict::WrongAnswer || diagnostic.output.len() < all_output
        })
    }

    /// Returns `true` if the program passes when a newline is appended to the input.
    ///
    /// Students cannot reproduce such a failure by typing the input, because they always press
    /// Enter at the end. The check is repeated because a program with an uninitialized variable
    /// could pass once by chance.
    fn passes_with_final_newline(&self, runner: &Runner<'_>) -> bool {
        const REPEATS: usize = 3;
        let Case { name, input, judge } = self.case;
        let input = Input { stdin: [&input.stdin, &b"\n"[..]].concat().into(), ..input.clone() };
        let case = Case { name: name.clone(), input, judge: judge.clone() };
        // Do not make the student wait for a second full timeout.
        let has_timed_out = self.result.termination == Termination::TimeLimitExceeded;
        let time = runner.limits.time / if has_timed_out { 4 } else { 1 };
        let passes = |case: &Case<Expected>| {
            let run = runner.run(case, time);
            run.is_ok_and(|run| {
                judge.is_complete(&run.output) && judge.is_normal_exit(run.termination)
            })
        };
        (0..REPEATS).all(|_| passes(&case) && (has_timed_out || !passes(self.case)))
    }
}
