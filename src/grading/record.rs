//! Runs a reference solution to generate missing expected output files.

use super::case::{Case, Judge, describe_termination};
use super::case_files::FromFiles;
use super::grade::Settings;
use super::run::process::NORMAL_EXIT;
use super::runner::Progress;
use super::submission::builder::SubmissionError;
use super::submission::{BuildContext, Origin};
use crate::error::{Error, Result};
use crate::lang::t;
use std::path::PathBuf;

impl Judge for FromFiles {
    /// Always returns `true`, because output is discarded after an abnormal exit.
    fn is_complete(&self, _output: &[u8]) -> bool {
        true
    }
}

/// The result of running the reference solution on one input.
pub struct Recording {
    pub input: PathBuf,
    /// The program's output, or a description of its abnormal exit.
    pub output: Result<Vec<u8>, String>,
}

pub fn record(
    origin: Origin<'_>,
    cases: &[Case<FromFiles>],
    settings: Settings,
    progress: Progress<'_>,
) -> Result<Vec<Recording>> {
    let data_files = cases.iter().flat_map(|case| case.input.files.clone()).collect();
    let needs = BuildContext { memory: settings.limits.memory, data_files, answers: &|_| true };
    let submission = origin.prepare(&needs).map_err(|error| match error {
        SubmissionError::Ungraded(reason) => reason,
        SubmissionError::DoesNotCompile(error) => {
            let errors = error.errors.join("\n");
            Error::Submission(format!("{}\n{errors}", t!("Compile Error")))
        }
    })?;
    settings.runner(&submission, progress).run_all(cases, |case, run| {
        let exited_normally = run.termination == NORMAL_EXIT;
        let output = if exited_normally {
            Ok(run.output)
        } else {
            Err(describe_termination(run.termination, run.error_line().as_deref()))
        };
        Ok((Recording { input: case.judge.path.clone(), output }, exited_normally))
    })
}
