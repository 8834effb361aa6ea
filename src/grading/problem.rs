//! Grades one program on one problem.

use super::monitor::Monitor;
use super::report::results::{Item, Results};
use super::report::{Grading, Heading, NotRun};
use super::run::folder::Files;
use super::run::process::{Limits, Program};
use super::runner::Runner;
use super::submission::builder::{SubmissionError, check_toolchain};
use super::submission::work_folder::Built;
use super::submission::{Submission, warnings};
use super::suite::Suite;
use crate::error::Result;
use crate::lang::t;
use crate::text::show::joined;

/// Settings for running programs.
#[derive(Clone, Copy)]
pub struct Settings {
    pub limits: Limits,
    /// The maximum number of concurrent runs of a submission.
    pub jobs: usize,
    /// The maximum number of concurrent runs of a command. This is a separate limit because those
    /// runs may share a working directory.
    pub jobs_for_a_command: usize,
}

impl Settings {
    pub fn runner<'a>(self, submission: &'a Submission, monitor: &'a Monitor<'a>) -> Runner<'a> {
        // The extra thread lets one run start while another is being judged. It is omitted with
        // `--fail-fast`, where an additional run in progress would only delay the report.
        let extra = usize::from(!monitor.fails_fast());
        let threads =
            if submission.is_command { self.jobs_for_a_command } else { self.jobs + extra };
        Runner { program: &submission.program, limits: self.limits, threads, monitor }
    }
}

/// A test suite, and the settings that it is graded with.
pub struct Problem {
    pub heading: Heading,
    pub suite: Box<dyn Suite>,
    pub settings: Settings,
}

impl Problem {
    pub fn data_files(&self) -> Vec<Files> {
        self.suite.cases().iter().flat_map(|(_, input)| input.files.clone()).collect()
    }

    pub fn is_answered_by(&self, program: &Program, monitor: &Monitor<'_>) -> bool {
        let limits = self.settings.limits;
        self.suite.is_answered_by(&Runner { program, limits, threads: 1, monitor })
    }

    /// Runs the test cases without building anything for diagnostics.
    pub fn try_out(&self, submission: &Submission, monitor: &Monitor<'_>) -> Result<Results> {
        self.suite.run(&self.settings.runner(submission, &monitor.for_trials()), None)
    }

    pub fn grade(&self, submission: &Submission, monitor: &Monitor<'_>) -> Result<Grading> {
        let built = submission.built.as_ref();
        let mut results = self.suite.run(&self.settings.runner(submission, monitor), built)?;
        built.into_iter().for_each(|built| add_build_notes(built, &mut results));
        if monitor.should_stop() {
            return Ok(Grading::Stopped(results));
        }
        if !results.has_run() {
            // Check the toolchain so that a broken installation does not result in a score of 0.
            let tool =
                built.map(|built| check_toolchain(built.language, self.settings.limits.memory));
            let error = results.cases.iter().find_map(|case| case.error.clone());
            results.doubt = Some(tool.transpose()?.into_iter().chain(error).collect());
        }
        Ok(Grading::Finished(results))
    }

    /// Returns the outcome for a problem on which no test case was run.
    pub fn not_run(&self, reason: NotRun) -> Grading {
        let cases =
            || self.suite.cases().iter().map(|&(name, _)| (name, Item::CASE_POINTS)).collect();
        let parts: Vec<(&str, usize)> = self.suite.rubric().unwrap_or_else(cases);
        let items =
            parts.into_iter().map(|(name, points)| Item::new(name, reason.label(), 0, points));
        Grading::NotRun { items: items.collect(), reason }
    }
}

impl From<SubmissionError> for NotRun {
    fn from(error: SubmissionError) -> Self {
        match error {
            SubmissionError::DoesNotCompile(error) => Self::CompileError(error),
            SubmissionError::Ungraded(error) => Self::Ungraded(error),
        }
    }
}

fn add_build_notes(built: &Built, results: &mut Results) {
    if let Some(name) = &built.chosen {
        results.notes.push(t!("The grader used {name} as the entry point.", name));
    }
    if !built.compat_fixes.is_empty() {
        let list = joined(&built.compat_fixes, ", ");
        results.notes.push(t!(
            "Non-portable code was accepted, but may fail on other systems: {list}",
            list
        ));
    }
    if results.cases.iter().any(|case| !case.is_answer_correct()) {
        results.warning = warnings::most_serious(built);
    }
}
