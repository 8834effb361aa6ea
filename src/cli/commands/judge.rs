//! The `judge` command, which checks a single output on behalf of another grader.

use super::board_options::NO_RING;
use super::compare_options::{COMPARING, comparison};
use super::exercises::named_task;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT, read_up_to};
use crate::cli::syntax::{Operands, Syntax};
use crate::error::{Error, Result};
use crate::exercises::task::{Checker, Task};
use crate::grading::golden::Expected;
use crate::grading::run::process::MAX_OUTPUT;
use crate::lang::{Phrase, t};
use crate::text::show::name_of;
use std::ffi::OsStr;
use std::io::Write;

pub const SYNTAX: Syntax = Syntax {
    name: "judge",
    usage: "[OPTIONS] TASK INPUT OUTPUT [ANSWER]",
    about: Phrase("Judge one output file, acting as a checker for another grader"),
    example: "oj test --judge-command \"lianliankan judge game\"",
    operands: Operands::AtMost(4),
    options: &[&[NO_RING], COMPARING],
};

pub fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let task = named_task(args)?;
    let comparison = comparison(args, task)?;
    let usage = Error::Input(t!(
        "missing input or output file; for example: lianliankan judge game 1.in 1.out"
    ));
    let [_, input, output, answer @ ..] = &args.operands[..] else { return Err(usage.into()) };
    let answer = answer.first();
    let files = [input, output].into_iter().chain(answer);
    if files.filter(|file| *file == STANDARD_INPUT).count() > 1 {
        return Err(Error::Input(t!("only one file can be read from standard input")).into());
    }
    let expected = answer.map(|file| read_answer(file)).transpose()?;
    let checker: Checker = if let Task::BuiltIn(exercise) = task {
        let checker = Input::open(input, console)?.read(|lines| exercise.checker(lines))?;
        // Some graders pass the expected output as OUTPUT, which would make every program pass.
        // Validate ANSWER to detect swapped arguments.
        if let Some((file, text)) = answer.zip(expected)
            && let Some(fault) = checker(text)?
        {
            let why = t!(
                "the ANSWER file is incorrect; check that the arguments are in the order INPUT \
                 OUTPUT ANSWER"
            );
            return Err(Error::Input(format!("{}: {why}. {fault}", name_of(file))).into());
        }
        checker
    } else {
        let usage = Error::Input(t!(
            "the golden task requires an ANSWER file; for example: lianliankan judge golden 1.in \
             my.txt 1.out"
        ));
        let expected = Expected::new(&expected.ok_or(usage)?, comparison);
        Box::new(move |output| {
            let failure = expected.check(&output, false)?;
            Ok(failure.map(|one| one.nearly_equal.unwrap_or(one.difference.in_one_line)))
        })
    };
    let fault = match read_up_to(MAX_OUTPUT, output.as_ref())? {
        Some(output) => checker(output)?,
        None => Some(t!("Output Limit Exceeded")),
    };
    let status = console.answer(fault.is_none());
    match fault {
        Some(fault) => writeln!(console, "FAIL: {fault}")?,
        None => writeln!(console, "PASS: {}", t!("all responses are correct"))?,
    }
    Ok(status)
}

fn read_answer(file: &OsStr) -> Result<Vec<u8>> {
    let (name, size) = (name_of(file), MAX_OUTPUT >> 20);
    let too_large = t!("{name} exceeds the file size limit of {size} MiB", name, size);
    read_up_to(MAX_OUTPUT, file.as_ref())?.ok_or(Error::Input(too_large))
}
