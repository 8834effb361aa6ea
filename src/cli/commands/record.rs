//! `grade --record`: saves a reference solution's outputs as expected output files.

use super::case_folder::{self, ProblemFolder};
use super::compare_options::comparison;
use super::grade_options::{self, CASES};
use crate::cli::args::Args;
use crate::cli::console::{Console, with_monitor};
use crate::cli::failure::{Failure, Status};
use crate::cli::files::write_atomically;
use crate::error::{Error, Result};
use crate::exercises::task::Task;
use crate::grading::case::Case;
use crate::grading::case_names::new_expected_file;
use crate::grading::record::{self, Recording};
use crate::grading::submission::{Opened, Origin};
use crate::lang::t;
use crate::os::{self, CleanUp};
use crate::text::show::{name_of, write_error};
use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;
use std::{fs, io};

pub fn run(
    args: &Args,
    program: &Path,
    arguments: &[OsString],
    console: &mut Console,
) -> Result<Status, Failure> {
    let (folder, mut notes) = (Path::new(args.value(&CASES).unwrap_or_default()), Vec::new());
    let problems = case_folder::load(folder, args, Task::Golden, &mut notes)?.problems;
    notes.iter().for_each(|note| console.note(note));
    let names = Vec::from_iter(problems.iter().filter_map(|problem| problem.name.as_deref()));
    let _clean_up = CleanUp::start();
    let mut log = Log::default();
    for problem in &problems {
        let origin = Origin::CommandLine(program, arguments);
        match run_solution(origin, problem, &names).map_err(|error| error.about(name_of(program))) {
            // After Ctrl-C some results are missing, so the rest cannot be matched to test cases.
            _ if os::is_interrupted() => return Ok(Status::Error),
            Ok(recordings) => log.save(problem, recordings)?,
            Err(error) if problem.name.is_some() => log.fail(error.about(name_of(&problem.path))),
            Err(error) => return Err(error.into()),
        }
    }
    let cases = problems.iter().flat_map(|problem| &problem.cases);
    let (written, kept) = (log.written, cases.filter(|case| case.judge.expected.is_some()).count());
    let status = console.answer(!log.has_failed);
    log.lines.push(t!("Wrote {written|file} and kept {kept|existing file}.", written, kept));
    log.lines.iter().try_for_each(|line| console.print_line(line))?;
    Ok(status)
}

/// What to tell the teacher. It is printed last, so that a closed pipe cannot stop the recording.
#[derive(Default)]
struct Log {
    lines: Vec<String>,
    written: usize,
    has_failed: bool,
}

impl Log {
    fn save(&mut self, problem: &ProblemFolder, recordings: Vec<Recording>) -> Result<()> {
        for (Case { judge: files, .. }, recording) in problem.cases.iter().zip(recordings) {
            let name = name_of(&files.path);
            match recording {
                Recording::New(output) => {
                    self.lines.push(write_new(&problem.path, &files.path, &output)?);
                    self.written += 1;
                }
                Recording::Unchanged => {}
                Recording::Failed(reason) if files.expected.is_some() => {
                    self.fail(format!("{name}: {reason}"))
                }
                Recording::Failed(reason) => {
                    self.fail(t!("{name}: no output was recorded. {reason}", name, reason))
                }
            }
        }
        Ok(())
    }

    fn fail(&mut self, message: impl Display) {
        self.lines.push(message.to_string());
        self.has_failed = true;
    }
}

/// Runs the reference solution for `problem`. The solution is selected by name, because there may
/// be no expected output to test the candidates against.
fn run_solution(
    origin: Origin<'_>,
    problem: &ProblemFolder,
    names: &[&str],
) -> Result<Vec<Recording>> {
    let settings = grade_options::settings(&problem.args, Task::Golden)?;
    let comparison = comparison(&problem.args, Task::Golden)?;
    let solution = origin.open(&record::context(problem.cases.iter(), settings))?;
    let index = names.iter().position(|&name| Some(name) == problem.name.as_deref());
    let solution = match (solution, index) {
        (Opened::Source(source), Some(index)) => {
            source.divide(names).named.swap_remove(index).transpose()?.map(Opened::Source)
        }
        (Opened::Runnable(_), Some(_)) => None,
        (solution, None) => Some(solution),
    };
    let solution = solution
        .ok_or_else(|| Error::Input(t!("no source file or folder is named after this problem")))?;
    with_monitor(false, |monitor| {
        record::record(solution, &problem.cases, &comparison, settings, monitor)
    })
}

/// Writes the expected output file for `input` and returns a confirmation message.
fn write_new(folder: &Path, input: &Path, output: &[u8]) -> Result<String> {
    let path = folder.join(new_expected_file(input.strip_prefix(folder).unwrap_or(input)));
    let written = match path.symlink_metadata() {
        Ok(_) => Err(io::Error::other(t!("the file already exists"))),
        Err(_) => path.parent().map_or(Ok(()), fs::create_dir_all),
    };
    written
        .and_then(|()| write_atomically(&path, output))
        .map_err(|error| write_error(&path, &error))?;
    Ok(t!("Wrote {name}", name = name_of(path)))
}
