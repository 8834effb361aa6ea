//! `judge`: judges one output, as the checker of another grader.

use super::board_flags::NO_RING;
use super::case_files::{MOST_INPUT, read_case_file};
use super::exercises::exercise;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT, read_up_to};
use crate::cli::syntax::{Operands, Syntax};
use crate::grading::marks::as_text::AsText;
use crate::grading::marks::problem::any;
use crate::grading::marks::trial::fault_in;
use crate::grading::run::process::MOST_OUTPUT;
use crate::lang::{Phrase, t};
use std::io::Write;

pub const SYNTAX: Syntax = Syntax {
    name: "judge",
    usage: "[FLAG...] TASK INPUT OUTPUT [ANSWER]",
    about: Phrase("Judge one output, as the checker of another grader"),
    example: "oj test --judge-command \"lianliankan judge game\"",
    operands: Operands::AtMost(4),
    flags: &[&[NO_RING]],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = exercise(args)?;
    let usage = t!("name an input and an output, as in: lianliankan judge game 1.in 1.out");
    let [_, input, output, answer @ ..] = &args.operands[..] else { return Err(usage.into()) };
    let answer = answer.first().filter(|_| exercise.model.is_none());
    let files = [input, output].into_iter().chain(answer);
    if files.filter(|file| *file == STANDARD_INPUT).count() > 1 {
        return Err(t!("only one of the files can be standard input").into());
    }
    let problem = if let Some(model) = exercise.model {
        Input::open(input, console)?.read(|lines| model.read(lines))?
    } else {
        let usage = t!("golden needs ANSWER, as in: lianliankan judge golden 1.in my.txt 1.out");
        let expected = read_case_file(answer.ok_or(usage)?.as_ref(), MOST_OUTPUT)?;
        any(AsText::new(read_case_file(input.as_ref(), MOST_INPUT)?, &expected))
    };
    let fault = match read_up_to(MOST_OUTPUT, output.as_ref())? {
        Some(output) => fault_in(problem, output),
        None => Some(t!("too much output")),
    };
    let status = console.answer(fault.is_none());
    match fault {
        Some(fault) => writeln!(console, "FAIL: {fault}")?,
        None => writeln!(console, "PASS: {}", t!("every reply is right"))?,
    }
    Ok(status)
}
