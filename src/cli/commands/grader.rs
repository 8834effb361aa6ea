//! Builds the grader that the options and the test cases describe.

use super::case_folder::{self, ProblemFolder};
use super::compare_options::comparison;
use super::exercises::selection;
use super::grade_options::{self, CASES, CLASS, JSON};
use crate::cli::args::Args;
use crate::cli::console::{Console, shows_color};
use crate::error::Result;
use crate::exercises::task::Task;
use crate::grading::golden::Golden;
use crate::grading::grade::Grader;
use crate::grading::problem::Problem;
use crate::grading::report::points::Points;
use crate::grading::report::{Heading, Title};
use crate::grading::submission::seed::seed_from;
use crate::grading::suite::Suite;
use std::path::Path;

/// Returns the grader and the full score. All of the teacher's files are read and checked here,
/// before any program runs.
pub fn load(args: &Args, task: Task, console: &mut Console) -> Result<(Grader, Points)> {
    let title = Title { task: task.heading().name, seed: None };
    let Some(folder) = args.value(&CASES) else {
        let (exercise, selection) = (task.built_in()?, selection(args, || default_seed(args))?);
        let title = Title { seed: Some(selection.seed), ..title };
        let problems = vec![problem(None, exercise.suite(selection), args, task)?];
        return Ok((Grader { title, problems }, grade_options::full_score(args)?));
    };
    let (mut notes, mut problems) = (Vec::new(), Vec::new());
    let folder = case_folder::load(folder.as_ref(), args, task, &mut notes)?;
    for ProblemFolder { name, args, cases, .. } in folder.problems {
        let suite = match task {
            Task::BuiltIn(exercise) => exercise.teachers_suite(cases, &mut notes)?,
            Task::Golden => {
                let is_colored = shows_color() && !args.has(&JSON) && !args.has(&CLASS);
                Box::new(Golden::new(cases, &comparison(&args, task)?, is_colored))
            }
        };
        problems.push(problem(name, suite, &args, task)?);
    }
    notes.iter().for_each(|note| console.note(note));
    Ok((Grader { title, problems }, grade_options::full_score(&folder.args)?))
}

fn problem(
    name: Option<String>,
    suite: Box<dyn Suite>,
    args: &Args,
    task: Task,
) -> Result<Problem> {
    let (weight, options) =
        (grade_options::weight(args)?, grade_options::non_defaults(args, task)?);
    let settings = grade_options::settings(args, task)?;
    Ok(Problem { heading: Heading { name, weight, options }, suite, settings })
}

/// Students can print the test cases for seed 1, so official grading must use a different seed.
fn default_seed(args: &Args) -> u64 {
    match args.value(&CLASS) {
        Some(class) => seed_from(&[class.as_ref()]),
        None if args.has(&JSON) => {
            seed_from(&args.operands[1..].iter().map(Path::new).collect::<Vec<_>>())
        }
        None => 1,
    }
}
