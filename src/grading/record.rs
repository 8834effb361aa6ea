//! Runs a reference solution to create missing expected output files and check existing ones.

use super::case::{Case, Judge, describe_termination, is_expected_exit};
use super::case_files::FromFiles;
use super::compare::{Comparison, cleaned};
use super::golden::Expected;
use super::monitor::Monitor;
use super::problem::Settings;
use super::run::process::{Run, Termination};
use super::submission::builder::SubmissionError;
use super::submission::language::Language;
use super::submission::{BuildContext, Opened, Submission};
use crate::error::{Error, Result};
use crate::lang::t;

/// The result of running the reference solution on one test case.
pub enum Recording {
    /// The contents for a new expected output file.
    New(Vec<u8>),
    /// The existing expected output file matches.
    Unchanged,
    /// The teacher must look at this test case, for the given reason.
    Failed(String),
}

struct Recorder<'a> {
    files: &'a FromFiles,
    existing: Option<Expected>,
    /// Whether to convert the input to the program's encoding when recording new output.
    converts_input: bool,
}

impl Judge for Recorder<'_> {
    /// The runner converts the input only if the first run's output is not complete.
    fn is_complete(&self, output: &[u8]) -> bool {
        self.existing.as_ref().map_or(!self.converts_input, |existing| existing.is_complete(output))
    }

    fn is_normal_exit(&self, termination: Termination) -> bool {
        is_expected_exit(termination, self.files.exit_code)
    }
}

/// Returns the context in which to open and build a reference solution for these test cases.
pub fn context<'a>(
    cases: impl Iterator<Item = &'a Case<FromFiles>>,
    settings: Settings,
) -> BuildContext<'static> {
    let data_files = cases.flat_map(|case| case.input.files.clone()).collect();
    BuildContext { memory: settings.limits.memory, data_files, answers: &|_| true }
}

/// Returns a recording for each test case, in order.
pub fn record(
    solution: Opened,
    cases: &[Case<FromFiles>],
    comparison: &Comparison,
    settings: Settings,
    monitor: &Monitor<'_>,
) -> Result<Vec<Recording>> {
    let submission =
        solution.build(&context(cases.iter(), settings)).map_err(|error| match error {
            SubmissionError::Ungraded(error) => error,
            SubmissionError::DoesNotCompile(error) => {
                Error::Submission(format!("{}\n{}", t!("Compile Error"), error.errors.join("\n")))
            }
        })?;
    let converts_input = depends_on_encoding(&submission);
    let recorders = cases.iter().map(|Case { name, input, judge: files }| {
        let existing = files.expected.as_ref().map(|text| Expected::new(text, comparison.clone()));
        let judge = Recorder { files, existing, converts_input };
        Case { name: name.clone(), input: input.clone(), judge }
    });
    settings.runner(&submission, &monitor.for_trials()).run_all(
        &Vec::from_iter(recorders),
        |case, run| {
            let recording = case.judge.recording(run)?;
            let failure = matches!(recording, Recording::Failed(_)).then(String::new);
            Ok((recording, failure))
        },
    )
}

/// A C or C++ program whose source is plain ASCII handles its input as bytes, in any encoding.
fn depends_on_encoding(submission: &Submission) -> bool {
    submission.built.as_ref().is_some_and(|built| {
        matches!(built.language, Language::Java | Language::Python)
            || built.sources.iter().any(|(_, file)| !file.bytes.is_ascii())
    })
}

impl Recorder<'_> {
    fn recording(&self, run: Run) -> Result<Recording> {
        if !self.is_normal_exit(run.termination) {
            let error = run.error_line();
            let text =
                describe_termination(run.termination, self.files.exit_code, error.as_deref());
            return Ok(Recording::Failed(text.trim_end().replace('\n', " ")));
        }
        Ok(match &self.existing {
            Some(existing) => match existing.check(&run.output, false)? {
                Some(mismatch) => Recording::Failed(t!(
                    "The existing expected output no longer matches ({difference}). Delete the \
                     file to record it again.",
                    difference = mismatch.difference.in_one_line
                )),
                None => Recording::Unchanged,
            },
            None if cleaned(&run.output).is_empty() => Recording::Failed(t!(
                "The program printed nothing. If that is intended, create an empty expected \
                 output file."
            )),
            None => Recording::New(run.output),
        })
    }
}
