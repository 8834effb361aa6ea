//! Grades one submission: builds it, runs every case, explains a failure, and gathers the report.

use super::build::clues;
use super::build::submission::{Needs, Origin, prove_the_tools};
use super::build::workshop::{Built, Trouble, check_for_our_trouble};
use super::diagnose::findings::Diagnosis;
use super::exercise::Exercise;
use super::marks::problem::Case;
use super::marks::report::{Finding, Report};
use super::marks::runner::{Runner, Tested};
use super::marks::scheme::{self, Item, Requirement};
use super::marks::trial::{Trial, Verdict};
use super::run::process::{Limits, Program};
use super::run::quote;
use crate::lang::t;
use crate::os;
use crate::text::show::{cause_of, joined};
use crate::text::wrap::indented;

/// Everything about a grading but its program.
pub struct Terms {
    pub exercise: Exercise,
    pub cases: Vec<Case>,
    /// The seed of the built-in cases. It is `None` for a teacher's, which share the points equally.
    pub seed: Option<u64>,
    pub limits: Limits,
}

impl Terms {
    pub fn scheme(&self) -> Option<Vec<(Requirement, usize)>> {
        self.seed.and(self.exercise.model).map(|model| model.scheme())
    }

    /// Gives the reason if the submission cannot be judged.
    pub fn grade(
        &self,
        origin: Origin<'_>,
        progress: &mut dyn FnMut(String),
    ) -> Result<Report, String> {
        let (exercise, limits) = (&self.exercise, self.limits);
        let needs =
            Needs { memory: limits.memory, answers: &|program| self.is_answered_by(program) };
        let submission = match origin.prepare(&needs) {
            Ok(submission) => submission,
            Err(Trouble::DoesNotCompile(errors)) => return Ok(self.report_of_errors(&errors)),
            Err(Trouble::CannotBeJudged(reason)) => return Err(reason),
        };
        let patience = limits.time.mul_f64(exercise.patience);
        let mut runner = Runner::new(&submission.program, limits, patience, progress);
        let tested = runner
            .run_cases(&self.cases)
            .map_err(|error| t!("cannot be started: {cause}", cause = cause_of(&error)))?;
        let mut report = self.report(tested);
        if let Some(built) = &submission.built {
            check_that_it_could_run(built, &report, limits)?;
            report.notes = notes_on(built);
        }
        // A program that used up all our patience still needs a small input.
        runner.patience = runner.patience.max(patience / 4);
        report.findings = Diagnosis { runner, exercise }.findings(&report.results);
        if let Some(built) = &submission.built {
            add_clues(built, &mut report.findings);
        }
        if os::is_interrupted() { Err(t!("grading was stopped")) } else { Ok(report) }
    }

    /// Whether the program gives replies to the example. Any text is a reply to a teacher's file,
    /// so there it must be the right text.
    fn is_answered_by(&self, program: &Program) -> bool {
        let mut problems = self.cases.iter().map(|case| &case.problem);
        let example = problems.clone().find(|problem| problem.is_repeatable()).or(problems.next());
        let Some(problem) = example else { return false };
        let Ok(run) = program.run(problem.input(), self.limits) else { return false };
        let trial = Trial::new(problem.clone(), &run, None);
        if problem.is_the_teachers_word() { trial.has_right_replies() } else { trial.is_answered() }
    }

    fn report(&self, tested: Vec<Tested>) -> Report {
        let items = match self.scheme() {
            Some(scheme) => {
                let marks = Vec::from_iter(tested.iter().map(|one| &one.trial.marks[..]));
                let ends_well =
                    tested.iter().all(|one| one.trial.ends_well() || !one.trial.is_answered());
                scheme::items(&scheme, &marks, ends_well)
            }
            None => tested.iter().map(item_for_a_case).collect(),
        };
        let (exercise, seed) = (self.exercise.name, self.seed);
        Report { exercise, seed, results: tested, items, ..Report::default() }
    }

    fn report_of_errors(&self, errors: &[String]) -> Report {
        let heading = t!("The source does not compile. The compiler's first errors:");
        let mut finding = Finding::new(t!("the source does not compile"), &heading);
        finding.cause = Some(finding.summary.clone());
        finding.text += &indented(&quote::first_errors(errors).join("\n"), 2);
        let item = |name: &str, possible: usize| {
            let (name, about) = (name.to_owned(), finding.summary.clone());
            Item { name, about, earned: 0, possible, detail: String::new() }
        };
        let items = match self.scheme() {
            Some(scheme) => scheme.iter().map(|(one, points)| item(one.name, *points)).collect(),
            None => self.cases.iter().map(|case| item(&case.name, 100)).collect(),
        };
        Report { items, findings: vec![finding], ..self.report(Vec::new()) }
    }
}

/// Right replies keep their points after a bad ending, as they do in the built-in cases.
fn item_for_a_case(Tested { case, trial, .. }: &Tested) -> Item {
    let earned = match trial.verdict() {
        Verdict::Pass => 100,
        _ if trial.has_right_replies() => 95,
        _ => 0,
    };
    let (name, about) = (case.name.clone(), trial.verdict().to_string());
    Item { name, about, earned, possible: 100, detail: trial.explain() }
}

/// Our own trouble is never a student's 0. A program that earned points has proved the tools.
fn check_that_it_could_run(built: &Built, report: &Report, limits: Limits) -> Result<(), String> {
    let failed = report.results.iter().filter(|one| !one.trial.has_right_replies());
    let errors = Vec::from_iter(failed.flat_map(|one| one.trial.errors.clone()));
    check_for_our_trouble(&errors)?;
    match report.score() {
        // `forgiving.h` prints this line.
        0 if errors.iter().any(|line| line == "lianliankan: no keyboard") => Err(t!(
            "it reads keys with getch, so it may need a keyboard; it earned nothing without one"
        )),
        0 => prove_the_tools(built.toolchain, limits.memory),
        _ => Ok(()),
    }
}

fn notes_on(built: &Built) -> Vec<String> {
    let mut notes = Vec::from_iter(
        built.chosen.iter().map(|name| t!("The file that we started is {name}.", name)),
    );
    if !built.forgiven.is_empty() {
        let list = joined(&built.forgiven, ", ");
        notes.push(t!("We forgave what another compiler may refuse: {list}", list));
    }
    notes
}

/// The clues go with the first finding that shows a failure. Extra text is none of the tools' business.
fn add_clues(built: &Built, findings: &mut [Finding]) {
    let shows_a_failure =
        |trial: &Trial| !trial.has_right_replies() || trial.verdict() == Verdict::Crash;
    let Some(finding) =
        findings.iter_mut().find(|one| one.trial.as_ref().is_some_and(shows_a_failure))
    else {
        return;
    };
    let error = finding.trial.as_ref().and_then(|trial| clues::error(built, trial));
    let warning = clues::warning(built);
    finding.text.extend(error.iter().chain(&warning).map(|clue| clue.text.as_str()));
    // A warning may be about something else, but an error happened on this very input. A like
    // input may then be right only by luck.
    if let Some(error) = error {
        finding.cause.get_or_insert(error.meaning.to_string());
        finding.like.clear();
    }
}
