//! Matches a submission's programs to several problems, and grades each problem.
//!
//! Names are matched first. Each remaining problem gets the unnamed program that passes the most
//! of its test cases.

use super::monitor::Monitor;
use super::problem::Problem;
use super::report::results::Results;
use super::report::{Grading, NotRun};
use super::run::process::Program;
use super::submission::builder::{SubmissionError, all_languages};
use super::submission::language::is_source;
use super::submission::source_files::{Division, Named, SourceFiles};
use super::submission::{BuildContext, Opened, Origin, Submission};
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::show::joined;

/// A program that is not named after any problem, or the reason why it could not be built.
type Unnamed = Result<Submission, SubmissionError>;

/// Returns one outcome per problem. After an early stop, the problems that were not started are omitted.
pub fn grade_each(
    problems: &[Problem],
    origin: Origin<'_>,
    monitor: &Monitor<'_>,
) -> Result<Vec<Grading>> {
    let (named, unnamed) = divide(problems, origin, monitor)?;
    let (mut gradings, mut chosen) = (Vec::new(), Vec::new());
    for (problem, source) in problems.iter().zip(named) {
        let grading = match source {
            Some(source) => grade_named(problem, source, monitor),
            None => choose(problem, &unnamed, monitor).and_then(|program| {
                chosen.push((gradings.len(), program.name()));
                problem.grade(program, monitor).map_err(NotRun::Ungraded)
            }),
        };
        match grading {
            Ok(grading @ Grading::Stopped(_)) => {
                return Ok(gradings.into_iter().chain([grading]).collect());
            }
            Ok(grading) => gradings.push(grading),
            Err(_) if monitor.should_stop() => {
                gradings.push(Grading::Stopped(Results::default()));
                break;
            }
            Err(reason) => gradings.push(problem.not_run(reason)),
        }
    }
    flag_shared_programs(&mut gradings, &chosen);
    Ok(gradings)
}

/// Returns each problem's named source, and the unnamed programs if any problem needs them.
fn divide(
    problems: &[Problem],
    origin: Origin<'_>,
    monitor: &Monitor<'_>,
) -> Result<(Vec<Named>, Vec<Unnamed>)> {
    let names =
        Vec::from_iter(problems.iter().filter_map(|problem| problem.heading.name.as_deref()));
    let answers =
        |program: &Program| problems.iter().any(|one| one.is_answered_by(program, monitor));
    let Division { named, unnamed } = match origin.open(&context(problems.iter(), &answers))? {
        Opened::Source(source) if source.candidates.iter().any(|file| is_source(&file.path)) => {
            source.divide(&names)
        }
        // The solutions may be in a format that we cannot read, so a score of 0 would be a guess.
        Opened::Source(_) => {
            let languages = all_languages();
            return Err(Error::Submission(t!("no {languages} source files found", languages)));
        }
        Opened::Runnable(program) => return Ok((vec![None; problems.len()], vec![Ok(*program)])),
    };
    if named.iter().all(Option::is_some) {
        return Ok((named, Vec::new()));
    }
    let remaining = problems.iter().zip(&named).filter(|(_, source)| source.is_none());
    let context = context(remaining.map(|(problem, _)| problem), &answers);
    Ok((named, unnamed.build_each(&context).unwrap_or_else(|error| vec![Err(error.into())])))
}

/// A program is built only once, so the build must suit every problem that it may be run on.
fn context<'a>(
    problems: impl Iterator<Item = &'a Problem> + Clone,
    answers: &'a dyn Fn(&Program) -> bool,
) -> BuildContext<'a> {
    let memory = problems.clone().map(|problem| problem.settings.limits.memory).max().unwrap_or(0);
    BuildContext { memory, data_files: problems.flat_map(Problem::data_files).collect(), answers }
}

fn grade_named(
    problem: &Problem,
    source: Result<SourceFiles>,
    monitor: &Monitor<'_>,
) -> Result<Grading, NotRun> {
    let answers = |program: &Program| problem.is_answered_by(program, monitor);
    let submission =
        source.map_err(NotRun::Ungraded)?.build(&context([problem].into_iter(), &answers))?;
    problem.grade(&submission, monitor).map_err(NotRun::Ungraded)
}

/// Returns the program that passes the most test cases. Returns an error if there is a tie or if no
/// program answers any test case correctly.
fn choose<'a>(
    problem: &Problem,
    programs: &'a [Unnamed],
    monitor: &Monitor<'_>,
) -> Result<&'a Submission, NotRun> {
    let (mut ranked, mut untried) = (Vec::new(), Vec::new());
    for program in programs {
        match rank(problem, program, monitor) {
            Ok(trial) => ranked.push(trial),
            Err(error) => untried.push(error),
        }
    }
    let best = ranked.iter().map(|&(rank, _)| rank).max().filter(|&(correct, _)| correct > 0);
    ranked.retain(|&(rank, _)| Some(rank) == best);
    // A program that this machine could not run might have done better.
    let is_perfect = best.is_some_and(|(_, passed)| passed == problem.suite.cases().len());
    let is_our_fault =
        |error: &&SubmissionError| matches!(error, SubmissionError::Ungraded(Error::Machine(_)));
    if let Some(error) = untried.iter().find(is_our_fault).filter(|_| !is_perfect) {
        return Err(error.clone().into());
    }
    match ranked[..] {
        [(_, program)] => Ok(program),
        // If a program could not be run, report its error, because it may be the solution.
        [] => {
            let tried = programs.iter().flatten().map(Submission::name).collect();
            Err(untried.into_iter().next().map_or(NotRun::NoSolution { tried }, NotRun::from))
        }
        _ => {
            let names = joined(ranked.iter().map(|(_, program)| program.name()), ", ");
            Err(NotRun::Ungraded(Error::Submission(t!(
                "several programs pass the same number of test cases: {names}; name one of them \
                 after the problem",
                names
            ))))
        }
    }
}

/// Returns how many test cases the program answers correctly and how many it passes.
fn rank<'a>(
    problem: &Problem,
    program: &'a Unnamed,
    monitor: &Monitor<'_>,
) -> Result<((usize, usize), &'a Submission), SubmissionError> {
    let program = program.as_ref().map_err(Clone::clone)?;
    let cases = problem.try_out(program, monitor)?.cases;
    let correct = cases.iter().filter(|case| case.is_answer_correct()).count();
    Ok(((correct, cases.iter().filter(|case| case.has_passed()).count()), program))
}

/// If a problem is missing, another problem's program may pass a few of its test cases by chance.
fn flag_shared_programs(gradings: &mut [Grading], chosen: &[(usize, String)]) {
    for (index, name) in chosen {
        if let Grading::Finished(results) = &mut gradings[*index]
            && results.failures().next().is_some()
            && chosen.iter().any(|(other, other_name)| other != index && other_name == name)
        {
            results.review = Some(t!("{name} was also graded for another problem", name));
        }
    }
}
