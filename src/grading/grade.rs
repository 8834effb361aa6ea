//! Grades one submission by building it, running the test cases and assembling the report.

use super::matching;
use super::monitor::Monitor;
use super::problem::Problem;
use super::report::results::Results;
use super::report::{Grading, NotRun, Report, Section, Title};
use super::run::process::Program;
use super::submission::builder::SubmissionError;
use super::submission::{BuildContext, Origin, Submission};
use crate::error::{Error, Result};
use crate::lang::t;
use std::collections::BTreeMap;

/// The configuration for grading, which is independent of any particular submission.
pub struct Grader {
    pub title: Title,
    /// Without `--problems` there is exactly one, and it has no name.
    pub problems: Vec<Problem>,
}

impl Grader {
    /// Grades one submission. Returns an error if no part of it can be graded.
    pub fn grade(&self, origin: Origin<'_>, monitor: &Monitor<'_>) -> Result<Report> {
        let gradings = match &self.problems[..] {
            [only] if only.heading.name.is_none() => vec![grade_whole(only, origin, monitor)?],
            problems => matching::grade_each(problems, origin, monitor)?,
        };
        let section = |(problem, grading): (&Problem, Grading)| Section {
            heading: problem.heading.clone(),
            grading,
        };
        let sections = self.problems.iter().zip(gradings).map(section).collect();
        Ok(Report { title: self.title, sections })
    }

    /// Returns the problem names with `--problems`, or the rubric item names otherwise.
    pub fn columns(&self) -> Vec<&str> {
        let names = self.problems.iter().filter_map(|problem| problem.heading.name.as_deref());
        let rubric = self.problems.iter().filter_map(|problem| problem.suite.rubric()).flatten();
        names.chain(rubric.map(|(name, _)| name)).collect()
    }
}

/// Grades the whole submission as one program.
fn grade_whole(problem: &Problem, origin: Origin<'_>, monitor: &Monitor<'_>) -> Result<Grading> {
    let answers = |program: &Program| problem.is_answered_by(program, monitor);
    let (memory, data_files) = (problem.settings.limits.memory, problem.data_files());
    let context = BuildContext { memory, data_files, answers: &answers };
    let submission = match origin.open(&context)?.build(&context) {
        Ok(submission) => submission,
        Err(SubmissionError::DoesNotCompile(error)) => {
            return Ok(problem.not_run(NotRun::CompileError(error)));
        }
        Err(SubmissionError::Ungraded(error)) => return Err(error),
    };
    let mut grading = problem.grade(&submission, monitor)?;
    if let Grading::Finished(results) = &mut grading
        && results.rubric.is_none()
        && results.failures().next().is_some()
    {
        check_other_programs(problem, &submission.others, results, monitor)?;
    }
    Ok(grading)
}

/// If the test cases cover several problems, the chosen program solves only one of them, and its
/// score would be far too low.
fn check_other_programs(
    problem: &Problem,
    others: &[Submission],
    results: &mut Results,
    monitor: &Monitor<'_>,
) -> Result<()> {
    let chosen = passes_by_folder(results);
    for other in others {
        let Ok(trial) = problem.try_out(other, monitor) else { continue };
        let name = other.name();
        let is_better = |(folder, count): &(String, usize)| Some(count) > chosen.get(folder);
        if let Some((folder, _)) = passes_by_folder(&trial).into_iter().find(is_better)
            && chosen.len() > 1
        {
            return Err(Error::Submission(t!(
                "{name} passes more test cases in {folder}/ than the graded program; if each \
                 folder is a separate problem, use --problems",
                name,
                folder
            )));
        }
        let mut pairs = results.cases.iter().zip(&trial.cases);
        if pairs.any(|(ours, theirs)| ours.is_wrong() && !theirs.is_wrong()) {
            results.review = Some(t!(
                "another program, {name}, is correct or nearly correct on a test case that \
                 the graded program fails",
                name
            ));
        }
    }
    Ok(())
}

fn passes_by_folder(results: &Results) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for case in &results.cases {
        let folder = case.name.rsplit_once('/').map_or(".", |(folder, _)| folder);
        *counts.entry(folder.to_owned()).or_default() += usize::from(case.is_answer_correct());
    }
    counts
}
