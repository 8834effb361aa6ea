//! Options for `grade`, including test case selection and resource limits.

use super::board_options::NO_RING;
use super::compare_options::{COMPARING, IGNORE, TOLERANCE, comparison, only_for_golden};
use super::exercises::SELECTING;
use crate::cli::args::Args;
use crate::cli::syntax::CliOption;
use crate::error::{Error, Result};
use crate::exercises::DEFAULT_MEMORY_MB;
use crate::exercises::task::Task;
use crate::grading::problem::Settings;
use crate::grading::report::points::Points;
use crate::grading::run::jobs;
use crate::grading::run::process::Limits;
use crate::lang::{Phrase, t};
use crate::os;
use crate::text::fields::words;
use crate::text::show::{joined, quoted};
use std::ops::RangeInclusive;
use std::time::Duration;

pub const CASES: CliOption = CliOption::new(
    "--cases",
    "DIR",
    Phrase(
        "Run the test cases in DIR, such as 1.in and 1.out, with any options in DIR/grade-options.txt",
    ),
);
pub const PROBLEMS: CliOption = CliOption::new(
    "--problems",
    "",
    Phrase("In the golden task, grade each folder inside --cases as a separate problem"),
);
/// This option is allowed only in a problem's `grade-options.txt`.
pub const WEIGHT: CliOption =
    CliOption::new("--weight", "N", Phrase("The problem's share of the score [default: 1]"));
pub const RECORD: CliOption = CliOption::new(
    "--record",
    "",
    Phrase("In the golden task, create missing expected output files from the program's output"),
);
pub const TIMEOUT: CliOption = CliOption::new(
    "--timeout",
    "SECONDS",
    Phrase("Time limit per test case [default: 2; 10 for hdu1175]"),
);
pub const MEMORY: CliOption =
    CliOption::new("--memory", "MB", Phrase("Memory limit per test case [default: 1024]"));
pub const REPRO: CliOption =
    CliOption::new("--repro", "FILE", Phrase("Save the smallest failing input to FILE"));
pub const FAIL_FAST: CliOption = CliOption::new(
    "--fail-fast",
    "",
    Phrase("Stop at the first failing test case and explain it, without a score"),
);
pub const JSON: CliOption =
    CliOption::new("--json", "", Phrase("Print results in Gradescope's results.json format"));
pub const POINTS: CliOption =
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

const FOR_ONE_PROGRAM: &[CliOption] = &[FAIL_FAST, REPRO, JSON, VISIBILITY];
pub const ALL: &[&[CliOption]] = &[
    SELECTING,
    &[NO_RING, CASES, PROBLEMS, RECORD, TIMEOUT, MEMORY, JOBS],
    COMPARING,
    FOR_ONE_PROGRAM,
    &[CLASS, OUT, POINTS],
];
/// The options that are recognized in `grade-options.txt`, although not all are allowed there.
pub const IN_A_FILE: &[&[CliOption]] = &[ALL[0], ALL[1], ALL[2], ALL[3], ALL[4], &[WEIGHT]];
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
        &[CLASS, JSON, REPRO, FAIL_FAST],
        Phrase("nothing is graded while recording expected output"),
    )?;
    args.forbid(&FAIL_FAST, &[JSON], Phrase("a score requires every test case to run"))?;
    let needs = [(RECORD, CASES), (PROBLEMS, CASES), (VISIBILITY, JSON), (OUT, CLASS)];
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

fn limits(args: &Args, task: Task) -> Result<Limits> {
    let seconds = decimal(args, &TIMEOUT, 0.001..=86_400.0)?;
    let time = seconds.map_or(task.heading().timeout, Duration::from_secs_f64);
    let megabytes = args.number(&MEMORY, 1..=1_048_576)?.unwrap_or(DEFAULT_MEMORY_MB);
    Ok(Limits::new(time, megabytes << 20))
}

pub fn settings(args: &Args, task: Task) -> Result<Settings> {
    let given_jobs = args.number(&JOBS, 1..=256)?;
    let jobs = given_jobs.unwrap_or_else(jobs::cores);
    jobs::limit_to(jobs);
    let limits = limits(args, task)?;
    Ok(Settings { limits, jobs, jobs_for_a_command: given_jobs.unwrap_or(1) })
}

/// Returns the comparison options and limits that differ from the defaults, for the report.
pub fn non_defaults(args: &Args, task: Task) -> Result<Vec<String>> {
    let [given, default] = [limits(args, task)?, limits(&Args::default(), task)?];
    let changed = [
        (IGNORE, true),
        (TOLERANCE, true),
        (TIMEOUT, given.time != default.time),
        (MEMORY, given.memory != default.memory),
    ];
    let shown = changed.iter().filter(|(_, differs)| *differs).filter_map(|(option, _)| {
        Some(format!("{} {}", option.name, joined(words(&args.text(option)?), ",")))
    });
    Ok(shown.collect())
}

/// Checks each value that may also appear in an options file.
pub fn check_values(args: &Args, task: Task) -> Result<()> {
    only_for_golden(args, &PROBLEMS, task)?;
    comparison(args, task)?;
    limits(args, task)?;
    full_score(args)?;
    weight(args).map(drop)
}

/// Returns the weight in hundredths.
pub fn weight(args: &Args) -> Result<usize> {
    Ok((100.0 * decimal(args, &WEIGHT, 0.01..=1000.0)?.unwrap_or(1.0)).round() as usize)
}

pub fn full_score(args: &Args) -> Result<Points> {
    Ok(Points::from(decimal(args, &POINTS, 0.01..=100_000.0)?.unwrap_or(100.0)))
}

pub fn visibility(args: &Args) -> Result<Option<&'static str>> {
    let words = ["visible", "after_due_date", "after_published", "hidden"].map(|word| (word, word));
    args.choice(&VISIBILITY, &words)
}
