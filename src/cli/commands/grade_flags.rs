//! The flags of `grade`, and the cases and limits that they choose.

use super::board_flags::NO_RING;
use super::case_files;
use super::exercises::{self, SELECTING};
use super::grade::SYNTAX;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::syntax::Flag;
use crate::grading::exercise::{DEFAULT_MEMORY_MB, Exercise};
use crate::grading::grade::Terms;
use crate::grading::marks::json::{PARTS_OF_A_POINT, Settings};
use crate::grading::run::process::Limits;
use crate::lang::{Phrase, t};
use crate::os;
use crate::text::show::quoted;
use std::ops::RangeInclusive;
use std::time::Duration;

pub const CASES: Flag = Flag::new(
    "--cases",
    "DIR",
    Phrase("run these .in files instead, with .ans or .out where present"),
);
const TIMEOUT: Flag =
    Flag::new("--timeout", "SECONDS", Phrase("the time for each case (2, or 10 for hdu1175)"));
const MEMORY: Flag = Flag::new("--memory", "MB", Phrase("the memory for each case (1024)"));
pub const REPRO: Flag = Flag::new("--repro", "FILE", Phrase("save the smallest failing input"));
pub const JSON: Flag = Flag::new("--json", "", Phrase("print Gradescope's results.json"));
const POINTS: Flag = Flag::new("--points", "N", Phrase("with --json, the full score (100)"));
const VISIBILITY: Flag =
    Flag::new("--visibility", "WORD", Phrase("with --json, when students see the results"));
pub const CLASS: Flag = Flag::new(
    "--class",
    "DIR",
    Phrase("mark every file or folder in DIR, in place of one program"),
);
pub const OUT: Flag = Flag::new(
    "--out",
    "DIR",
    Phrase("with --class, write the reports and marks.csv in this new folder"),
);
pub const JOBS: Flag =
    Flag::new("--jobs", "N", Phrase("with --class, how many to mark at once (one for each core)"));
/// `--class` gives this to the grader process that it starts for each submission.
pub const MEMBER: Flag = Flag { name: "--class-member", value: "", about: None };

pub const FOR_A_CLASS: &[Flag] = &[CLASS, OUT, JOBS];
pub const FOR_ONE_PROGRAM: &[Flag] = &[REPRO, JSON, POINTS, VISIBILITY];
pub const ALL: &[&[Flag]] =
    &[SELECTING, &[NO_RING, CASES, TIMEOUT, MEMORY], FOR_ONE_PROGRAM, FOR_A_CLASS, &[MEMBER]];

pub fn check_combination(args: &Args) -> Result<(), String> {
    args.forbid(&CASES, SELECTING, Phrase("those choose among the built-in cases"))?;
    args.forbid(&CLASS, FOR_ONE_PROGRAM, Phrase("that is for one program"))?;
    let needs = [(POINTS, JSON), (VISIBILITY, JSON), (OUT, CLASS), (JOBS, CLASS)];
    if let Some((flag, needed)) =
        needs.iter().find(|(flag, needed)| args.has(flag) && !args.has(needed))
    {
        return Err(t!("{flag} needs {needed}", flag = flag.name, needed = needed.name));
    }
    Err(match (args.has(&CLASS), args.operands.len() > 1) {
        (true, true) => t!("--class conflicts with a program; name one or the other"),
        (false, false) => t!("name a program, as in: {example}", example = SYNTAX.example),
        _ if !os::CAN_GRADE => {
            t!("we have not checked how this system runs programs, so we do not grade on it")
        }
        _ => return Ok(()),
    })
}

fn decimal(args: &Args, flag: &Flag, limits: RangeInclusive<f64>) -> Result<Option<f64>, String> {
    let Some(word) = args.text(flag) else { return Ok(None) };
    let number = word.parse().ok().filter(|number| limits.contains(number));
    let (flag, low, high, word) = (flag.name, limits.start(), limits.end(), quoted(&word));
    let error =
        t!("{flag} must be a number from {low} to {high}, not {word}", flag, low, high, word);
    number.map(Some).ok_or(error)
}

pub fn terms(args: &Args, exercise: Exercise, console: &mut Console) -> Result<Terms, String> {
    let time = decimal(args, &TIMEOUT, 0.001..=86_400.0)?
        .map_or(exercise.timeout, Duration::from_secs_f64);
    let megabytes = args.number(&MEMORY, 1..=1_048_576)?.unwrap_or(DEFAULT_MEMORY_MB);
    let (cases, seed) = match args.value(&CASES) {
        Some(folder) => (case_files::read_all(folder.as_ref(), &exercise, console)?, None),
        None => exercises::built_in(args, &exercise).map(|(cases, seed)| (cases, Some(seed)))?,
    };
    Ok(Terms { exercise, cases, seed, limits: Limits { time, memory: megabytes << 20 } })
}

pub fn json_settings(args: &Args) -> Result<Settings, String> {
    let points = decimal(args, &POINTS, 0.01..=100_000.0)?.unwrap_or(100.0);
    let full_score = (points * PARTS_OF_A_POINT as f64).round() as u64;
    Ok(Settings { full_score, visibility: visibility(args)? })
}

pub fn visibility(args: &Args) -> Result<Option<&'static str>, String> {
    let words = ["visible", "after_due_date", "after_published", "hidden"].map(|word| (word, word));
    args.choice(&VISIBILITY, &words)
}
