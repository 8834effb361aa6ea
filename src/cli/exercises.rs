//! `task`, `answer` and `cases`: an exercise's statement, model answer and golden files.

use super::args::{Args, Command, Flag, Operands};
use super::console::Console;
use super::failure::{Failure, Status};
use super::files::{Input, STANDARD_INPUT, name_of, write_whole};
use super::{help, suggest};
use crate::grading::EXERCISES;
use crate::grading::case::Selection;
use crate::grading::exercise::{Exercise, GoldenFile};
use crate::text::show::{counted, joined, quoted};
use std::fs;
use std::path::Path;

const SEED: Flag = Flag::new("--seed", "N", "which random cases (1)");
const SMALL: Flag = Flag::new("--small", "", "leave out the cases at the size limit");
pub const SELECTING: &[Flag] = &[SEED, SMALL];

pub const TASK: Command = Command {
    name: "task",
    usage: "[TASK]",
    about: "List the exercises, or print one's statement",
    example: "lianliankan task game",
    operands: Operands::AtMost(1),
    flags: &[],
    run: task,
};

pub const ANSWER: Command = Command {
    name: "answer",
    usage: "TASK",
    about: "Read an exercise's input, and print the right output",
    example: "echo 5 5 2 2 3 | lianliankan answer range",
    operands: Operands::AtMost(1),
    flags: &[],
    run: answer,
};

pub const CASES: Command = Command {
    name: "cases",
    usage: "[FLAG...] TASK DIR",
    about: "Write an exercise's golden files",
    example: "lianliankan cases game tests",
    operands: Operands::AtMost(2),
    flags: &[SELECTING],
    run: cases,
};

/// The exercise that the first operand names.
pub fn exercise(args: &Args) -> Result<&'static Exercise, String> {
    let names = || EXERCISES.iter().map(|exercise| exercise.name);
    let list = joined(names(), ", ");
    let word =
        args.operands.first().ok_or_else(|| format!("name a task: {list}"))?.to_string_lossy();
    EXERCISES.iter().find(|exercise| exercise.name == word).ok_or_else(|| {
        format!(
            "there is no task {}, only {list}{}",
            quoted(&word),
            suggest::did_you_mean(&word, names())
        )
    })
}

pub fn selection(args: &Args) -> Result<Selection, String> {
    Ok(Selection { seed: args.number(&SEED, 0..=u64::MAX)?.unwrap_or(1), small: args.has(&SMALL) })
}

fn task(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    if !args.operands.is_empty() {
        return help::print(exercise(args)?.statement, console);
    }
    let lines = EXERCISES.iter().map(|Exercise { name, about, .. }| format!("{name:9} {about}\n"));
    help::print(&lines.collect::<String>(), console)
}

fn answer(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = exercise(args)?;
    let mut input = Input::open(STANDARD_INPUT, console)?;
    (exercise.answer)(&mut input.lines, console).map_err(|error| input.blame(error))?;
    Ok(Status::Done)
}

fn cases(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = exercise(args)?;
    let folder = Path::new(
        args.operands.get(1).ok_or_else(|| format!("name a folder, as in: {}", CASES.example))?,
    );
    let files = (exercise.golden_files)(selection(args)?)
        .map_err(|error| format!("a case has no answer: {error}"))?;
    if let Some(file) = files.iter().find(|file| is_in_the_way(folder, file)) {
        let name = name_of(folder.join(&file.name));
        return Err(format!(
            "{name} is there and differs, so nothing was written; use another folder"
        )
        .into());
    }
    let unwritable = |path: &Path, error| format!("{}: cannot be written: {error}", name_of(path));
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    for GoldenFile { name, content } in &files {
        let path = folder.join(name);
        if !path.exists() {
            write_whole(&path, content).map_err(|error| unwritable(&path, error))?;
        }
    }
    console.note(format!("{} in {}", counted(files.len() / 2, "case"), name_of(folder)));
    Ok(Status::Done)
}

fn is_in_the_way(folder: &Path, file: &GoldenFile) -> bool {
    let path = folder.join(&file.name);
    let is_same = |there: fs::Metadata| {
        there.is_file()
            && there.len() == file.content.len() as u64
            && fs::read(&path).is_ok_and(|bytes| bytes == file.content)
    };
    path.symlink_metadata().is_ok() && !path.metadata().is_ok_and(is_same)
}
