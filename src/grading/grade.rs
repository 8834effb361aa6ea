//! Grades one submission: builds it, has a test suite run it, and completes the report.

use super::report::{Report, Stage};
use super::run::process::{Limits, Program};
use super::run::quote;
use super::runner::{Progress, Runner};
use super::submission::work_folder::{BuildError, Built};
use super::submission::{Needs, Origin, Submission, clues, prove_the_tools};
use crate::lang::t;
use crate::os;
use crate::text::show::joined;
use crate::text::wrap::{indented, wrapped};

/// Cases, and the way in which they are marked and explained.
pub trait Suite: Sync {
    /// Whether this program is an attempt at these cases. A submission may hold other programs.
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool;

    /// `built` is the program's source, if we built it.
    fn report(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Report, String>;

    /// The report in which no case is run, and nothing is earned.
    fn empty_report(&self) -> Report;

    /// Whether a report could give this text as its failing input.
    fn is_an_input(&self, text: &[u8]) -> bool;

    /// Whether a case brings files of the teacher's.
    fn has_files(&self) -> bool;
}

/// How programs are run.
#[derive(Clone, Copy)]
pub struct Settings {
    pub limits: Limits,
    /// How many runs of a submission may go at once.
    pub jobs: usize,
    /// The same for a command, whose runs may share a folder.
    pub jobs_for_a_command: usize,
}

impl Settings {
    pub fn runner<'a>(self, submission: &'a Submission, progress: Progress<'a>) -> Runner<'a> {
        let threads = if submission.is_command { self.jobs_for_a_command } else { self.jobs };
        Runner { program: &submission.program, limits: self.limits, threads, progress }
    }
}

/// Everything about a grading but its program.
pub struct Grader {
    pub suite: Box<dyn Suite>,
    pub settings: Settings,
}

impl Grader {
    /// Gives the reason if the submission cannot be judged.
    pub fn grade(&self, origin: Origin<'_>, progress: Progress<'_>) -> Result<Report, String> {
        let limits = self.settings.limits;
        let answers = |program: &Program| {
            self.suite.is_answered_by(&Runner { program, limits, threads: 1, progress })
        };
        let has_files = self.suite.has_files();
        let needs = Needs { memory: limits.memory, has_files, answers: &answers };
        let submission = match origin.prepare(&needs) {
            Ok(submission) => submission,
            Err(BuildError::DoesNotCompile(errors)) => return Ok(self.report_of_errors(&errors)),
            Err(BuildError::CannotBeJudged(reason)) => return Err(reason),
        };
        let runner = self.settings.runner(&submission, progress);
        let mut report = self.suite.report(&runner, submission.built.as_ref())?;
        if os::is_interrupted() {
            report.stage = Stage::Stopped;
        } else if let Some(built) = &submission.built {
            // Our own trouble is never a student's 0. A program that got going has proved the tools.
            if !report.got_going() {
                prove_the_tools(built.language, limits.memory)?;
            }
            report.notes = notes_on(built);
            if report.results.iter().any(|result| !result.is_answer_right) {
                let heading = t!("The compiler warns of this, which may be another mistake:");
                report.findings.extend(clues::warning(built).map(|text| wrapped(&heading) + &text));
            }
        }
        Ok(report)
    }

    fn report_of_errors(&self, errors: &[String]) -> Report {
        let heading = t!("The source does not compile. The compiler's first errors:");
        let finding = wrapped(&heading) + &indented(&quote::first_errors(errors).join("\n"), 2);
        Report {
            stage: Stage::NotBuilt,
            findings: vec![finding],
            summaries: vec![t!("the source does not compile")],
            causes: vec![t!("the source does not compile")],
            ..self.suite.empty_report()
        }
    }
}

fn notes_on(built: &Built) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(name) = &built.chosen {
        notes.push(t!("The file that we started is {name}.", name));
    }
    if !built.forgiven.is_empty() {
        let list = joined(&built.forgiven, ", ");
        notes.push(t!("We forgave what another compiler may refuse: {list}", list));
    }
    notes
}
