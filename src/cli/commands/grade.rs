//! The `grade` command, which tests a program and prints a report. See `class.rs` for `--class`.

use super::compare_options::only_for_golden;
use super::grade_options::{self, CASES, FAIL_FAST, JSON, RECORD, REPRO};
use super::{class, exercises, grader, record};
use crate::cli::args::Args;
use crate::cli::console::{Console, with_monitor};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{is_within, read_up_to, write_atomically};
use crate::cli::syntax::{Operands, Syntax};
use crate::error::Error;
use crate::grading::grade::Grader;
use crate::grading::report::json;
use crate::grading::report::text::Disclosure;
use crate::grading::submission::Origin;
use crate::lang::{Phrase, t};
use crate::os::{self, CleanUp};
use crate::text::show::{name_of, write_error};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub const SYNTAX: Syntax = Syntax {
    name: "grade",
    usage: "[OPTIONS] TASK [--] PROGRAM [ARG...]",
    about: Phrase("Grade a program, source code or a whole class, and explain errors"),
    example: grade_options::EXAMPLE,
    operands: Operands::ThenProgram,
    options: grade_options::ALL,
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let task = exercises::named_task(args)?;
    grade_options::check_combination(args)?;
    only_for_golden(args, &RECORD, task)?;
    grade_options::check_values(args, task)?;
    let [_, path, arguments @ ..] = &args.operands[..] else {
        let (grader, full_score) = grader::load(args, task, console)?;
        return class::run(args, &grader, full_score, console);
    };
    ambiguity_note(args, path, arguments).into_iter().for_each(|note| console.note(note));
    if args.has(&RECORD) {
        return record::run(args, path.as_ref(), arguments, console);
    }
    let visibility = grade_options::visibility(args)?;
    let (grader, full_score) = grader::load(args, task, console)?;
    // This guard is dropped last, so Ctrl-C takes effect only after the report has been printed.
    let _clean_up = CleanUp::start();
    os::defer_one_ctrl_c();
    let origin = Origin::CommandLine(path.as_ref(), arguments);
    let report = with_monitor(args.has(&FAIL_FAST), |monitor| grader.grade(origin, monitor))
        .map_err(|error| error.about(name_of(path)))?;
    let status = console.answer(report.score() == 100 && !report.is_stopped());
    console.print(&if args.has(&JSON) {
        json::results(&report, full_score, visibility)
    } else {
        report.text(Disclosure::AllCases)
    })?;
    // A pending Ctrl-C ends the process before the buffer would be flushed.
    console.flush()?;
    if let Some((path, input)) = args.value(&REPRO).zip(report.failing_input())
        && let Err(error) = save_repro(path.as_ref(), input, &grader, args)
    {
        // The report has already been printed, so returning `Err` would add a second JSON document.
        return Ok(console.error(write_error(path, &error)));
    }
    Ok(status)
}

/// Returns a note that explains how the command line was interpreted, if it is ambiguous.
fn ambiguity_note(args: &Args, path: &OsStr, arguments: &[OsString]) -> Option<String> {
    if arguments.is_empty() {
        let is_both = Path::new(path).is_dir() && os::locate(path)?.is_file();
        let name = is_both.then(|| name_of(path))?;
        return Some(t!(
            "{name} is both a command and a folder, so the command will be run; to grade the \
             folder, use ./{name}",
            name
        ));
    }
    let mut options = SYNTAX.options().map(|option| option.name);
    let option =
        options.find(|&option| !args.had_dashes && arguments.iter().any(|word| word == option))?;
    Some(t!(
        "{option} comes after the program name, so it is passed to the program as an argument",
        option
    ))
}

/// Prints `error` as JSON if `--json` was given. Gradescope requires results even if grading fails.
pub fn print_json_error(args: &Args, error: &Error, console: &mut Console) -> io::Result<()> {
    if !args.has(&JSON) {
        return Ok(());
    }
    let visibility = grade_options::visibility(args).unwrap_or(None);
    console.write_all(json::zero(&error.to_string(), visibility).as_bytes())
}

/// Saves a failing input to `path`. An existing file is overwritten only if it is empty or appears
/// to contain a previously saved input.
fn save_repro(path: &Path, input: &[u8], grader: &Grader, args: &Args) -> io::Result<()> {
    // Write directly to devices such as `/dev/stderr` instead of replacing them.
    if fs::metadata(path).is_ok_and(|there| !there.is_file()) {
        return fs::write(path, input);
    }
    if !path.exists() {
        return write_atomically(path, input);
    }
    let is_a_case = ["out", "ans"].iter().any(|extension| path.with_extension(extension).exists())
        || args.value(&CASES).is_some_and(|folder| is_within(path, folder.as_ref()));
    let is_an_input = |text: &[u8]| grader.problems.iter().any(|one| one.suite.is_an_input(text));
    match read_up_to(16 << 20, path).map_err(io::Error::other)? {
        Some(old) if old == input => Ok(()),
        Some(old) if old.is_empty() || (!is_a_case && is_an_input(&old)) => {
            write_atomically(path, input)
        }
        _ => Err(io::Error::other(t!(
            "the file already contains other data; choose another file name"
        ))),
    }
}
