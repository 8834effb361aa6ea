//! Reads `grade-options.txt`, which stores grading options next to the test cases.

use super::compare_options::{IGNORE, TOLERANCE};
use super::grade;
use super::grade_options::{self, MEMORY, POINTS, PROBLEMS, TIMEOUT, WEIGHT};
use crate::cli::args::Args;
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::error::{Error, Result};
use crate::exercises::task::Task;
use crate::grading::case_files::read_options_file;
use crate::lang::t;
use crate::text::fields::{split_arguments, without_comment};
use crate::text::show::{joined, name_of};
use crate::text::{InputError, Lines};
use std::ffi::OsString;
use std::path::Path;

/// The options that are allowed directly in the `--cases` folder.
pub const TOP_LEVEL: &[CliOption] = &[IGNORE, TOLERANCE, TIMEOUT, MEMORY, POINTS, PROBLEMS];
/// The options that are allowed in a problem's folder.
pub const PER_PROBLEM: &[CliOption] = &[IGNORE, TOLERANCE, TIMEOUT, MEMORY, WEIGHT];

/// Returns the options stored in `folder`. There are none if the file does not exist.
pub fn read(folder: &Path, allowed: &[CliOption], task: Task) -> Result<Args> {
    let Some((path, bytes)) = read_options_file(folder)? else { return Ok(Args::default()) };
    parse(&bytes, allowed, task)
        .map_err(|error| Error::Input(error.to_string()).about(name_of(path)))
}

fn parse(bytes: &[u8], allowed: &[CliOption], task: Task) -> Result<Args, InputError> {
    let (mut lines, mut args) = (Lines::new(bytes), Args::default());
    while let Some(line) = lines.next_line()? {
        let added = parse_line(without_comment(line.text), allowed, task).and_then(|new| {
            new.given.into_iter().try_for_each(|(option, value)| args.add(option, value))
        });
        added.map_err(|error| line.error(error))?;
    }
    Ok(args)
}

/// Values are checked here, so that an error names its line even if the command line overrides it.
fn parse_line(line: &str, allowed: &[CliOption], task: Task) -> Result<Args> {
    const SYNTAX: Syntax = Syntax {
        operands: Operands::AtMost(0),
        options: grade_options::IN_A_FILE,
        ..grade::SYNTAX
    };
    let words = split_arguments(line, &['"', '\'']);
    let words = words.ok_or_else(|| Error::Input(t!("a quote is never closed")))?;
    let args =
        Args::parse(&SYNTAX, &Vec::from_iter(words.into_iter().map(OsString::from)), &[&SYNTAX]);
    if let Some((option, _)) = args.given.iter().find(|(option, _)| !allowed.contains(option)) {
        let (option, list) = (option.name, joined(allowed.iter().map(|option| option.name), ", "));
        return Err(Error::Input(t!(
            "{option} is not allowed in this file; use only {list}",
            option,
            list
        )));
    }
    args.error.clone().map_or(Ok(()), Err)?;
    grade_options::check_values(&args, task)?;
    Ok(args)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_the_usual_encodings_are_accepted() {
        let text =
            "\u{FEFF}# Week 3\r\n\r\n--problems\r\n--ignore \"case spacing\" # why\r\n--timeout=５";
        let args = parse(text.as_bytes(), TOP_LEVEL, Task::Golden).unwrap();
        let values = [PROBLEMS, IGNORE, TIMEOUT].map(|option| args.text(&option).unwrap());
        assert_eq!(values, ["", "case spacing", "5"]);
    }

    #[test]
    fn anything_else_is_an_error_on_its_line() {
        let lines = [
            "--json",
            "--help",
            "--weight 2",
            "--timeout x",
            "--ignore order,prompts",
            "--memory 2",
            "hw.c",
            "--nope",
            "\"",
        ];
        let line_of =
            |line| parse(format!("--memory 1\n{line}").as_bytes(), TOP_LEVEL, Task::Golden).err();
        assert_eq!(lines.map(|line| line_of(line).map(|error| error.line)), [Some(2); 9]);
    }
}
