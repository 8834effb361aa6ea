//! The `task`, `answer` and `cases` commands, which print a problem statement, run the reference
//! solution and write test case files, respectively.

use super::board_options::NO_RING;
use crate::cli::args::Args;
use crate::cli::console::Console;
use crate::cli::failure::{Failure, Status};
use crate::cli::files::{Input, STANDARD_INPUT, write_atomically};
use crate::cli::suggest;
use crate::cli::syntax::{CliOption, Operands, Syntax};
use crate::error::{Error, Result};
use crate::exercises::task::{Selection, Task};
use crate::exercises::{TASKS, TASKS_WITHOUT_RING};
use crate::lang::{Phrase, t};
use crate::text::Lines;
use crate::text::show::{joined, name_of, quoted, write_error};
use crate::text::wrap::beside;
use std::fs;
use std::path::{Path, PathBuf};

pub const SEED: CliOption = CliOption::new(
    "--seed",
    "N",
    Phrase(
        "Seed for generating test cases [default: 1; with --class or --json, derived from the \
         submissions]",
    ),
);
const SMALL: CliOption = CliOption::new("--small", "", Phrase("Skip the maximum-size test cases"));
pub const SELECTING: &[CliOption] = &[SEED, SMALL];

pub const TASK: Syntax = Syntax {
    name: "task",
    usage: "[TASK]",
    about: Phrase("List the tasks, or print a task's problem statement"),
    example: "lianliankan task assignment",
    operands: Operands::AtMost(1),
    options: &[&[NO_RING]],
};

pub const ANSWER: Syntax = Syntax {
    name: "answer",
    usage: "TASK",
    about: Phrase("Read a task's input and print the expected output"),
    example: "echo \"5 5 2 2 3\" | lianliankan answer range",
    operands: Operands::AtMost(1),
    options: &[&[NO_RING]],
};

pub const CASES: Syntax = Syntax {
    name: "cases",
    usage: "[OPTIONS] TASK DIR",
    about: Phrase("Write a task's test cases (input and expected output files)"),
    example: "lianliankan cases assignment golden",
    operands: Operands::AtMost(2),
    options: &[SELECTING, &[NO_RING]],
};

/// Returns the task named by the first operand, or its variant for `--no-ring`.
pub fn named_task(args: &Args) -> Result<Task> {
    let names = TASKS.map(|task| task.heading().name);
    let list = joined(names, ", ");
    let word = args
        .operands
        .first()
        .ok_or_else(|| Error::Input(t!("missing task name (available tasks: {list})", list)))?
        .to_string_lossy();
    if !names.contains(&&*word) {
        let message =
            t!("unknown task {word} (available tasks: {list})", list, word = quoted(&word));
        return Err(Error::Input(suggest::with_nearest(message, &word, names.into_iter())));
    }
    let tasks = if args.has(&NO_RING) { &TASKS_WITHOUT_RING[..] } else { &TASKS };
    let found = tasks.iter().copied().find(|task| task.heading().name == word);
    found.ok_or_else(|| {
        Error::Input(t!("--no-ring cannot be used with {word}: this task has no ring", word))
    })
}

/// Returns the selection of built-in test cases specified by `--seed` and `--small`.
pub fn selection(args: &Args, default_seed: impl FnOnce() -> u64) -> Result<Selection> {
    let seed = args.number(&SEED, 0..=u64::MAX)?.unwrap_or_else(default_seed);
    Ok(Selection { seed, only_small: args.has(&SMALL) })
}

pub fn task(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    if args.operands.is_empty() {
        let headings = TASKS.map(Task::heading);
        let lines = headings.map(|heading| beside(heading.name, 12, &heading.about.to_string()));
        return console.print(&lines.concat());
    }
    console.print(&named_task(args)?.statement())
}

pub fn answer(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = named_task(args)?.built_in()?;
    let mut input = Input::open(STANDARD_INPUT, console)?;
    exercise.answer(&mut input.lines, console).map_err(|error| input.with_file_name(error))?;
    input.show_notes();
    Ok(Status::Done)
}

pub fn cases(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = named_task(args)?.built_in()?;
    let Some(folder) = args.operands.get(1).map(Path::new) else {
        return Err(Error::Input(t!(
            "missing output folder; for example: {example}",
            example = CASES.example
        ))
        .into());
    };
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (name, input) in exercise.inputs(selection(args, || 1)?) {
        let mut output = Vec::new();
        let answered = exercise.answer(&mut Lines::new(&input[..]), &mut output);
        answered.map_err(|_| {
            Error::Input(t!("cannot compute the expected output for test case {name}", name))
        })?;
        files.push((folder.join(format!("{name}.in")), input));
        files.push((folder.join(format!("{name}.out")), output));
    }
    if let Some((path, _)) =
        files.iter().find(|(path, content)| conflicts_with_existing(path, content))
    {
        let name = name_of(path);
        let why = t!(
            "{name} already exists with different contents, so no files were written; choose \
                 another folder",
            name
        );
        return Err(Error::Input(why).into());
    }
    fs::create_dir_all(folder).map_err(|error| write_error(folder, &error))?;
    for (path, content) in files.iter().filter(|(path, _)| !path.exists()) {
        write_atomically(path, content).map_err(|error| write_error(path, &error))?;
    }
    let (count, folder) = (files.len() / 2, name_of(folder));
    console.print_to_stderr(&t!("{count|test case} in {folder}", count, folder));
    Ok(Status::Done)
}

fn conflicts_with_existing(path: &Path, content: &[u8]) -> bool {
    let is_same = |there: fs::Metadata| {
        there.is_file()
            && there.len() == content.len() as u64
            && fs::read(path).is_ok_and(|bytes| bytes == content)
    };
    path.symlink_metadata().is_ok() && !path.metadata().is_ok_and(is_same)
}
