//! Grades one submission: builds it, has a test suite run it, and completes the report.

use super::report::{Report, Stage};
use super::run::folder::Files;
use super::run::process::{Limits, Program};
use super::run::quote;
use super::runner::{Progress, Runner};
use super::submission::builder::{CompileError, NoProgram, test_the_tools};
use super::submission::work_folder::Built;
use super::submission::{Needs, Origin, Submission, clues};
use crate::error::Result;
use crate::lang::t;
use crate::os;
use crate::text::show::{joined, quoted_up_to};
use crate::text::wrap::{indented, wrapped};

/// Cases, and the way in which they are marked and explained.
pub trait Suite: Sync {
    /// Whether this program is an attempt at these cases. A submission may hold other programs.
    fn is_answered_by(&self, runner: &Runner<'_>) -> bool;

    /// `built` is the program's source, if we built it.
    fn report(&self, runner: &Runner<'_>, built: Option<&Built>) -> Result<Report>;

    /// The report in which no case is run, and nothing is earned.
    fn empty_report(&self) -> Report;

    /// Whether a report could give this text as its failing input.
    fn is_an_input(&self, text: &[u8]) -> bool;

    /// The teacher's files that any case brings.
    fn data_files(&self) -> Vec<Files>;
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
        // With one thread more than jobs, a run can start while another is being judged.
        let threads = if submission.is_command { self.jobs_for_a_command } else { self.jobs + 1 };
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
    pub fn grade(&self, origin: Origin<'_>, progress: Progress<'_>) -> Result<Report> {
        let limits = self.settings.limits;
        let answers = |program: &Program| {
            self.suite.is_answered_by(&Runner { program, limits, threads: 1, progress })
        };
        let data_files = self.suite.data_files();
        let needs = Needs { memory: limits.memory, data_files, answers: &answers };
        let submission = match origin.prepare(&needs) {
            Ok(submission) => submission,
            Err(NoProgram::DoesNotCompile(error)) => return Ok(self.report_of_errors(error)),
            Err(NoProgram::CannotBeJudged(reason)) => return Err(reason),
        };
        let runner = self.settings.runner(&submission, progress);
        let mut report = self.suite.report(&runner, submission.built.as_ref())?;
        if os::is_interrupted() {
            return Ok(Report { stage: Stage::Stopped, ..report });
        }
        if let Some(built) = &submission.built {
            add_notes_on(built, &mut report);
            // A broken tool must not become a student's 0. If the program has run, the tools work.
            if !report.has_run() {
                report.for_the_teacher.push(test_the_tools(built.language, limits.memory)?);
            }
        }
        if !report.has_run() {
            report.for_the_teacher.extend(report.results.iter().find_map(|one| one.error.clone()));
        }
        Ok(report)
    }

    fn report_of_errors(&self, CompileError { tool, errors, clue }: CompileError) -> Report {
        let heading = t!("The source does not compile with {tool}. The first errors:", tool);
        let errors = quote::first_errors(&errors);
        let first = errors.iter().find(|line| line.to_lowercase().contains("error"));
        let first = first.or(errors.first()).map(|line| quoted_up_to(150, line.trim()));
        let shown = if clue.is_some() { &errors[..errors.len().min(1)] } else { &errors };
        let from_the_compiler = wrapped(&heading) + &indented(&shown.join("\n"), 2);
        Report {
            stage: Stage::NotBuilt,
            findings: clue.into_iter().chain([from_the_compiler]).collect(),
            summaries: vec![t!("the source does not compile")],
            causes: vec![t!("the source does not compile")],
            for_the_teacher: [tool].into_iter().chain(first).collect(),
            ..self.suite.empty_report()
        }
    }
}

fn add_notes_on(built: &Built, report: &mut Report) {
    if let Some(name) = &built.chosen {
        report.notes.push(t!("The file that we started is {name}.", name));
    }
    if !built.forgiven.is_empty() {
        let list = joined(&built.forgiven, ", ");
        report.notes.push(t!("We forgave what may not work elsewhere: {list}", list));
    }
    if report.results.iter().any(|result| !result.is_answer_right) {
        let heading = t!("The compiler warns of this, which may or may not be the cause:");
        let warning = clues::warning(built, !report.causes.is_empty());
        report.findings.extend(warning.map(|text| wrapped(&heading) + &text));
    }
}
