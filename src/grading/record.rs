//! Runs a teacher's model program, for the expected files of the cases that have none.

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
    /// The output of a run that ends badly is not kept, so more of it is of no use.
    fn is_complete(&self, _output: &[u8]) -> bool {
        true
    }
}

/// What came of one input's run.
pub struct Recording {
    pub input: PathBuf,
    /// The output, or else how the run ended.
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
