//! Grades one submission by building it, running a test suite and assembling the report.

use super::report::results::{Item, Results};
use super::report::{Report, Section, Title};
use super::run::process::{Limits, Program};
use super::runner::{Progress, Runner};
use super::submission::builder::{SubmissionError, check_toolchain};
use super::submission::work_folder::Built;
use super::submission::{BuildContext, Origin, Submission, diagnostics};
use super::suite::Suite;
use crate::error::Result;
use crate::lang::t;
use crate::os;
use crate::text::show::joined;

/// Settings for running programs.
#[derive(Clone, Copy)]
pub struct Settings {
    pub limits: Limits,
    /// The maximum number of concurrent runs of a submission.
    pub jobs: usize,
    /// The maximum number of concurrent runs of a command, which may share a working directory.
    pub jobs_for_a_command: usize,
}

impl Settings {
    pub fn runner<'a>(self, submission: &'a Submission, progress: Progress<'a>) -> Runner<'a> {
        // The extra thread lets one run start while another is being judged.
        let threads = if submission.is_command { self.jobs_for_a_command } else { self.jobs + 1 };
        Runner { program: &submission.program, limits: self.limits, threads, progress }
    }
}

/// The configuration for grading, which is independent of any particular submission.
pub struct Grader {
    pub title: Title,
    pub suite: Box<dyn Suite>,
    pub settings: Settings,
}

impl Grader {
    /// Grades one submission. Returns an error if it cannot be graded.
    pub fn grade(&self, origin: Origin<'_>, progress: Progress<'_>) -> Result<Report> {
        let limits = self.settings.limits;
        let answers = |program: &Program| {
            self.suite.is_answered_by(&Runner { program, limits, threads: 1, progress })
        };
        let data_files = self.suite.cases().iter().flat_map(|case| case.1.files.clone()).collect();
        let needs = BuildContext { memory: limits.memory, data_files, answers: &answers };
        let section = match origin.prepare(&needs) {
            Ok(submission) => self.run(&submission, progress)?,
            Err(SubmissionError::DoesNotCompile(error)) => {
                Section::NotCompiled { error, items: self.unearned_items() }
            }
            Err(SubmissionError::Ungraded(error)) => return Err(error),
        };
        Ok(Report { title: self.title, section })
    }

    fn run(&self, submission: &Submission, progress: Progress<'_>) -> Result<Section> {
        let built = submission.built.as_ref();
        let mut results = self.suite.run(&self.settings.runner(submission, progress), built)?;
        if os::is_interrupted() {
            return Ok(Section::Stopped(results));
        }
        built.into_iter().for_each(|built| add_build_notes(built, &mut results));
        if !results.has_run() {
            // Check the toolchain so that a broken installation does not result in a score of 0.
            let tool =
                built.map(|built| check_toolchain(built.language, self.settings.limits.memory));
            let error = results.cases.iter().find_map(|case| case.error.clone());
            results.doubt = Some(tool.transpose()?.into_iter().chain(error).collect());
        }
        Ok(Section::Finished(results))
    }

    fn unearned_items(&self) -> Vec<Item> {
        let cases =
            || self.suite.cases().iter().map(|&(name, _)| (name, Item::CASE_POINTS)).collect();
        let parts: Vec<(&str, usize)> = self.suite.rubric().unwrap_or_else(cases);
        let item = |(name, points)| Item::new(name, t!("Compile Error"), 0, points);
        parts.into_iter().map(item).collect()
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
        results.warning = diagnostics::warning(built, !results.causes().is_empty());
    }
}
