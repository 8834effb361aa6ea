//! The interface between tasks and the command line. [`AnyExercise`] erases each exercise's
//! associated types.

use super::exercise::Exercise;
use super::outcome::Outcome;
use super::problem::{self, Scorable};
use super::statement::{self, Heading};
use super::suite::ExerciseSuite;
use crate::error::{Error, Result};
use crate::grading::case::Case;
use crate::grading::case_files::FromFiles;
use crate::grading::compare::Comparison;
use crate::grading::golden::{Expected, Golden};
use crate::grading::run::process::Run;
use crate::grading::suite::{Combined, Suite};
use crate::lang::t;
use crate::random::Random;
use crate::text::show::name_of;
use crate::text::{InputError, Lines, RunError};
use std::io::Write;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Task {
    BuiltIn(&'static dyn AnyExercise),
    /// A task whose expected output comes entirely from a teacher's files.
    Golden,
}

impl Task {
    pub fn heading(self) -> Heading {
        match self {
            Self::BuiltIn(exercise) => exercise.heading(),
            Self::Golden => statement::GOLDEN,
        }
    }

    pub fn statement(self) -> String {
        match self {
            Self::BuiltIn(exercise) => exercise.statement(),
            Self::Golden => statement::of_golden(),
        }
    }

    pub fn built_in(self) -> Result<&'static dyn AnyExercise> {
        match self {
            Self::BuiltIn(exercise) => Ok(exercise),
            Self::Golden => Err(Error::Input(t!(
                "{name} has no built-in test cases or reference solution; provide your own files, \
                 for example: lianliankan grade {name} --cases DIR hw.cpp",
                name = self.heading().name
            ))),
        }
    }
}

/// Options for generating the built-in test cases.
#[derive(Clone, Copy)]
pub struct Selection {
    pub seed: u64,
    pub only_small: bool,
}

/// A function that returns a one-line explanation of a wrong output, or `None` if it is correct.
pub type Checker = Box<dyn Fn(Vec<u8>) -> Result<Option<String>>>;

pub trait AnyExercise: Sync {
    fn heading(&self) -> Heading;

    fn statement(&self) -> String;

    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError>;

    /// Returns the name and input of each built-in test case.
    fn inputs(&self, selection: Selection) -> Vec<(String, Vec<u8>)>;

    fn suite(&'static self, selection: Selection) -> Box<dyn Suite>;

    /// Builds a test suite from a teacher's test cases, appending any warnings to `notes`.
    fn teachers_suite(
        &'static self,
        cases: Vec<Case<FromFiles>>,
        notes: &mut Vec<String>,
    ) -> Result<Box<dyn Suite>>;

    /// Reads an input and returns a checker for the corresponding output.
    fn checker(&self, lines: &mut Lines<'_>) -> Result<Checker, InputError>;
}

impl<E: Exercise> AnyExercise for E {
    fn heading(&self) -> Heading {
        Exercise::heading(self)
    }

    fn statement(&self) -> String {
        Exercise::statement(self).format(Exercise::heading(self), &self.rubric())
    }

    fn answer(&self, lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        Exercise::answer(self, lines, out)
    }

    fn inputs(&self, selection: Selection) -> Vec<(String, Vec<u8>)> {
        built_in(self, selection).map(|case| (case.name, case.input.stdin.to_vec())).collect()
    }

    fn suite(&'static self, selection: Selection) -> Box<dyn Suite> {
        let cases = built_in(self, selection).map(Arc::new).collect();
        Box::new(ExerciseSuite { exercise: self, rubric: Some(self.rubric()), cases })
    }

    fn teachers_suite(
        &'static self,
        from_files: Vec<Case<FromFiles>>,
        notes: &mut Vec<String>,
    ) -> Result<Box<dyn Suite>> {
        let (mut cases, mut as_text) = (Vec::new(), Golden::default());
        for Case { name, input, judge: FromFiles { path, expected, .. } } in from_files {
            let named = |message: String| format!("{}: {message}", name_of(&path));
            let mut lines = Lines::new(&input.stdin[..]);
            let problem =
                self.read(&mut lines).map_err(|error| Error::Input(named(error.to_string())))?;
            notes.extend(lines.notes.iter().map(|note| named(note.to_string())));
            let why_as_text = expected.as_ref().and_then(|text| why_as_text(&problem, text));
            let case = problem::case(name, input.files.clone(), problem);
            if let Some((why, expected)) = why_as_text.zip(expected) {
                notes.push(named(why));
                let Case { name, input, .. } = case;
                as_text.cases.push(Case {
                    name,
                    input,
                    judge: Expected::new(&expected, Comparison::default()),
                });
            } else if case.judge.expected_count() == 0 {
                return Err(Error::Input(named(t!(
                    "the test case has no expected output file, so there is nothing to compare"
                ))));
            } else {
                cases.push(Arc::new(case));
            }
        }
        let by_rules = ExerciseSuite { exercise: self, rubric: None, cases };
        Ok(if as_text.cases.is_empty() {
            Box::new(by_rules)
        } else {
            Box::new(Combined(as_text, by_rules))
        })
    }

    fn checker(&self, lines: &mut Lines<'_>) -> Result<Checker, InputError> {
        let case = Arc::new(problem::case(String::new(), Vec::new(), self.read(lines)?));
        Ok(Box::new(move |output| {
            Ok(Outcome::new(&case, Run::printing(output)).fault_in_one_line())
        }))
    }
}

/// Generates the built-in test cases. They are numbered before filtering, so that `--small` does
/// not change their names.
fn built_in<E: Exercise>(
    exercise: &E,
    Selection { seed, only_small }: Selection,
) -> impl Iterator<Item = Case<E::Problem>> {
    let numbered = exercise.cases(&mut Random::new(seed)).into_iter().zip(1..);
    let cases = numbered.map(|((name, problem), number)| {
        problem::case(format!("{number:02}-{name}"), Vec::new(), problem)
    });
    cases.filter(move |case| !(only_small && problem::is_maximum_size(case)))
}

/// Returns the reason to compare output as text, or `None` if the exercise's rules can be used. A
/// teacher's expected output file takes precedence when it conflicts with those rules.
fn why_as_text(problem: &impl Scorable, expected: &[u8]) -> Option<String> {
    let responses = problem.find_responses(expected).responses;
    if responses.is_empty() || responses.len() != problem.expected_count() {
        return Some(t!(
            "the expected output file does not contain one response per query, so the output is \
             compared as text"
        ));
    }
    (!problem.agrees_with(&responses)).then(|| {
        t!("the expected output file violates the rules of the exercise, so the output is \
             compared as text")
    })
}
