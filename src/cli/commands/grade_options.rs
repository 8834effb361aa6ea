//! Options for `grade`, including test case selection and resource limits.

use super::board_options::NO_RING;
use super::compare_options::{COMPARING, comparison};
use super::exercises::{SELECTING, selection};
use crate::cli::args::Args;
use crate::cli::console::{Console, shows_color};
use crate::cli::files::{STANDARD_INPUT, read_up_to};
use crate::cli::syntax::CliOption;
use crate::error::{Error, Result};
use crate::exercises::DEFAULT_MEMORY_MB;
use crate::exercises::task::Task;
use crate::grading::case::Case;
use crate::grading::case_files::{self, FromFiles, UnpairedInputs};
use crate::grading::golden::Golden;
use crate::grading::grade::{Grader, Settings};
use crate::grading::report::Title;
use crate::grading::report::points::Points;
use crate::grading::run::jobs;
use crate::grading::run::process::Limits;
use crate::grading::submission::seed::seed_from;
use crate::grading::suite::Suite;
use crate::lang::{Phrase, t};
use crate::os;
use crate::text::show::quoted;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

pub const CASES: CliOption =
    CliOption::new("--cases", "DIR", Phrase("Run the test cases in DIR, such as 1.in and 1.out"));
pub const RECORD: CliOption = CliOption::new(
    "--record",
    "",
    Phrase("In the golden task, create missing expected output files from the program's output"),
);
const TIMEOUT: CliOption = CliOption::new(
    "--timeout",
    "SECONDS",
    Phrase("Time limit per test case [default: 2; 10 for hdu1175]"),
);
const MEMORY: CliOption =
    CliOption::new("--memory", "MB", Phrase("Memory limit per test case [default: 1024]"));
pub const REPRO: CliOption =
    CliOption::new("--repro", "FILE", Phrase("Save the smallest failing input to FILE"));
pub const JSON: CliOption =
    CliOption::new("--json", "", Phrase("Print results in Gradescope's results.json format"));
const POINTS: CliOption =
    CliOption::new("--points", "N", Phrase("Maximum score, with --json or --class [default: 100]"));
const VISIBILITY: CliOption = CliOption::new(
    "--visibility",
    "WORD",
    Phrase(
        "With --json, when students can see the results: visible (immediately), after_due_date \
         (after the due date), after_published (once grades are published) or hidden (never) \
         [default: left to Gradescope]",
    ),
);
pub const CLASS: CliOption = CliOption::new(
    "--class",
    "DIR",
    Phrase("Grade each file or folder in DIR as a submission, instead of grading a single program"),
);
pub const OUT: CliOption = CliOption::new(
    "--out",
    "DIR",
    Phrase("With --class, write the reports and marks.csv to DIR, which must be new or empty"),
);
const JOBS: CliOption = CliOption::new(
    "--jobs",
    "N",
    Phrase("Maximum number of programs to run in parallel [default: number of CPU cores]"),
);

const FOR_ONE_PROGRAM: &[CliOption] = &[REPRO, JSON, VISIBILITY];
pub const ALL: &[&[CliOption]] = &[
    SELECTING,
    &[NO_RING, CASES, RECORD, TIMEOUT, MEMORY, JOBS],
    COMPARING,
    FOR_ONE_PROGRAM,
    &[CLASS, OUT, POINTS],
];
const MAX_TAR: usize = 512 << 20;
pub const EXAMPLE: &str = "lianliankan grade assignment hw.cpp";

pub fn check_combination(args: &Args) -> Result<()> {
    args.forbid(&CASES, SELECTING, Phrase("the latter applies only to built-in test cases"))?;
    args.forbid(
        &CLASS,
        FOR_ONE_PROGRAM,
        Phrase("the latter applies only when grading a single program"),
    )?;
    args.forbid(
        &RECORD,
        &[CLASS, JSON, REPRO],
        Phrase("nothing is graded while recording expected output"),
    )?;
    let needs = [(RECORD, CASES), (VISIBILITY, JSON), (OUT, CLASS)];
    if let Some((option, needed)) =
        needs.iter().find(|(option, needed)| args.has(option) && !args.has(needed))
    {
        return Err(Error::Input(t!(
            "{option} requires {needed}",
            option = option.name,
            needed = needed.name
        )));
    }
    if args.has(&POINTS) && !args.has(&JSON) && !args.has(&CLASS) {
        return Err(Error::Input(t!("--points requires --json or --class")));
    }
    match (args.has(&CLASS), args.operands.len() > 1) {
        (true, true) => Err(Error::Input(t!(
            "--class cannot be used with a program argument; specify only one of them"
        ))),
        (false, false) => Err(Error::Input(t!(
            "missing program to grade; for example: {example}",
            example = EXAMPLE
        ))),
        _ if !os::CAN_GRADE => Err(Error::Machine(t!(
            "grading is not supported on this operating system, because running programs on it \
             has not been tested"
        ))),
        _ => Ok(()),
    }
}

fn decimal(args: &Args, option: &CliOption, limits: RangeInclusive<f64>) -> Result<Option<f64>> {
    let Some(word) = args.text(option) else { return Ok(None) };
    let number = word.parse().ok().filter(|number| limits.contains(number));
    let (option, low, high, word) = (option.name, limits.start(), limits.end(), quoted(&word));
    let error =
        t!("{option} must be a number from {low} to {high}, got {word}", option, low, high, word);
    number.map(Some).ok_or(Error::Input(error))
}

pub fn settings(args: &Args, task: Task) -> Result<Settings> {
    let seconds = decimal(args, &TIMEOUT, 0.001..=86_400.0)?;
    let time = seconds.map_or(task.heading().timeout, Duration::from_secs_f64);
    let megabytes = args.number(&MEMORY, 1..=1_048_576)?.unwrap_or(DEFAULT_MEMORY_MB);
    let given_jobs = args.number(&JOBS, 1..=256)?;
    let jobs = given_jobs.unwrap_or_else(jobs::cores);
    jobs::limit_to(jobs);
    let limits = Limits::new(time, megabytes << 20);
    Ok(Settings { limits, jobs, jobs_for_a_command: given_jobs.unwrap_or(1) })
}

pub fn grader(args: &Args, task: Task, console: &mut Console) -> Result<Grader> {
    let (settings, mut notes) = (settings(args, task)?, Vec::new());
    let (suite, seed) = suite(args, task, &mut notes)?;
    notes.iter().for_each(|note| console.note(note));
    Ok(Grader { title: Title { task: task.heading().name, seed }, suite, settings })
}

/// Returns the test suite, along with its seed if it uses the built-in test cases.
fn suite(
    args: &Args,
    task: Task,
    notes: &mut Vec<String>,
) -> Result<(Box<dyn Suite>, Option<u64>)> {
    let comparison = comparison(args, task)?;
    let Some(folder) = args.value(&CASES) else {
        let (exercise, selection) = (task.built_in()?, selection(args, || default_seed(args))?);
        return Ok((exercise.suite(selection), Some(selection.seed)));
    };
    match task {
        Task::BuiltIn(exercise) => {
            let cases = teachers_cases(folder.as_ref(), UnpairedInputs::AreCases, notes)?;
            Ok((exercise.teachers_suite(cases, notes)?, None))
        }
        Task::Golden => {
            let cases = teachers_cases(folder.as_ref(), UnpairedInputs::AreSuspect, notes)?;
            let is_colored = shows_color() && !args.has(&JSON) && !args.has(&CLASS);
            Ok((Box::new(Golden { is_colored, ..Golden::new(cases, &comparison)? }), None))
        }
    }
}

fn teachers_cases(
    folder: &Path,
    unpaired_inputs: UnpairedInputs,
    notes: &mut Vec<String>,
) -> Result<Vec<Case<FromFiles>>> {
    if folder == Path::new(STANDARD_INPUT) {
        let (name, size) = (t!("standard input"), MAX_TAR >> 20);
        let too_large = t!("{name} exceeds the file size limit of {size} MiB", name, size);
        let tar = read_up_to(MAX_TAR, folder)?.ok_or(Error::Input(too_large))?;
        let _clean_up = os::CleanUp::start();
        return case_files::read_tar(&tar, unpaired_inputs, notes);
    }
    case_files::read_all(folder, unpaired_inputs, notes)
}

/// Returns the seed to use when `--seed` is absent. Students can print the test cases for seed 1,
/// so `--class` and `--json` derive the seed from the submissions instead.
fn default_seed(args: &Args) -> u64 {
    match args.value(&CLASS) {
        Some(class) => seed_from(&[class.as_ref()]),
        None if args.has(&JSON) => {
            seed_from(&args.operands[1..].iter().map(Path::new).collect::<Vec<_>>())
        }
        None => 1,
    }
}

pub fn full_score(args: &Args) -> Result<Points> {
    Ok(Points::from(decimal(args, &POINTS, 0.01..=100_000.0)?.unwrap_or(100.0)))
}

pub fn visibility(args: &Args) -> Result<Option<&'static str>> {
    let words = ["visible", "after_due_date", "after_published", "hidden"].map(|word| (word, word));
    args.choice(&VISIBILITY, &words)
}
