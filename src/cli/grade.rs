//! `grade`: tests a student's program, and prints the report.

use super::args::{Args, Command, Flag, Operands};
use super::console::{Console, Progress};
use super::exercises::{self, SELECTING};
use super::failure::{Failure, Status};
use super::files::{name_of, write_whole};
use crate::grading::case::TeachersCase;
use crate::grading::grade::{Cases, GradeError, Setup};
use crate::grading::json;
use crate::grading::process::Program;
use crate::grading::report::Report;
use crate::text::show::quoted;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const CASES: Flag =
    Flag::new("--cases", "DIR", "run these .in files instead, with .out or .ans where present");
const TIMEOUT: Flag = Flag::new("--timeout", "SECONDS", "for each case (2, or 10 for hdu1175)");
const REPRO: Flag = Flag::new("--repro", "FILE", "save the smallest failing input");
const JSON: Flag = Flag::new("--json", "", "print Gradescope's results.json");

pub const COMMAND: Command = Command {
    name: "grade",
    usage: "[FLAG...] TASK [--] PROGRAM [ARG...]",
    about: "Test a student's program, and explain what is wrong",
    example: "lianliankan grade game ./student",
    operands: Operands::ThenProgram,
    flags: &[SELECTING, &[CASES, TIMEOUT, REPRO, JSON]],
    run,
};

const MOST_CASE_BYTES: u64 = 64 << 20;

fn run(args: &Args, console: &mut Console) -> Result<Status, Failure> {
    let exercise = exercises::exercise(args)?;
    let program = program(args, console)?;
    let timeout = timeout(args)?.unwrap_or(exercise.timeout);
    let cases = cases(args)?;
    // Any case may be the one that hangs, so each is shown as it starts.
    let mut progress = Progress::every(Duration::ZERO);
    let show = &mut |line: &str| progress.show(|| line.to_owned());
    let graded = (exercise.grade)(Setup { program: &program, cases, timeout, progress: show });
    progress.clear();
    match graded {
        Ok(report) => finish(&report, args, console),
        Err(GradeError::BadCase { file, error }) => Err(format!("{file}: {error}").into()),
        Err(GradeError::CannotStart(error)) => {
            let reason = cannot_start(&program, &error);
            if args.has(&JSON) {
                write!(console, "{}", json::zero(&reason))?;
            }
            Err(reason.into())
        }
    }
}

fn finish(report: &Report, args: &Args, console: &mut Console) -> Result<Status, Failure> {
    for &index in &report.overruled {
        let name = &report.outcomes[index].name;
        console.note(format!(
            "note: the expected output of {name} breaks the exercise's rules; it is used as it is"
        ));
    }
    let text = if args.has(&JSON) { json::results(report) } else { report.to_string() };
    console.write_all(text.as_bytes())?;
    if let Some((path, input)) = args.value(&REPRO).zip(report.smallest_failing_input()) {
        // Devices such as /dev/stderr are written to, not replaced.
        let is_special = fs::metadata(path).is_ok_and(|there| !there.is_file());
        let written = if is_special {
            fs::write(path, input)
        } else {
            write_whole(path.as_ref(), input.as_bytes())
        };
        written.map_err(|error| format!("{}: cannot be written: {error}", name_of(path)))?;
    }
    Ok(if report.score() == 100 { Status::Done } else { Status::No })
}

fn program(args: &Args, console: &mut Console) -> Result<Program, String> {
    let [_, path, arguments @ ..] = &args.operands[..] else {
        return Err(format!("name a program, as in: {}", COMMAND.example));
    };
    let ours = COMMAND.flags().find(|flag| arguments.iter().any(|word| word == flag.name));
    if let Some(flag) = ours.filter(|_| !args.had_dashes) {
        console.note(format!(
            "note: {} comes after the program, so it is the program's own",
            flag.name
        ));
    }
    Ok(Program { path: path.clone(), arguments: arguments.to_vec() })
}

fn cannot_start(program: &Program, error: &io::Error) -> String {
    let name = name_of(&program.path);
    let is_here = error.kind() == io::ErrorKind::NotFound
        && !name.contains('/')
        && Path::new(&program.path).is_file();
    let advice = if is_here { format!("; try ./{name}") } else { String::new() };
    format!("{name}: cannot be started: {error}{advice}")
}

fn timeout(args: &Args) -> Result<Option<Duration>, String> {
    let parse = |word: String| match word.parse::<f64>() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("--timeout must be from 0.001 to 86400 seconds, not {}", quoted(&word))),
    };
    args.text(&TIMEOUT).map(parse).transpose()
}

fn cases(args: &Args) -> Result<Cases, String> {
    args.forbid(&CASES, SELECTING, "those choose among the built-in cases")?;
    let Some(folder) = args.value(&CASES) else {
        return exercises::selection(args).map(Cases::BuiltIn);
    };
    let listing =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut inputs: Vec<PathBuf> = listing.map_err(|error| unreadable(folder.as_ref(), &error))?;
    // Hidden files are an editor's or an archiver's, not cases.
    let is_hidden = |path: &Path| name_of(path.file_name().unwrap_or_default()).starts_with('.');
    inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in") && !is_hidden(path));
    inputs.sort();
    if inputs.is_empty() {
        return Err(format!("{}: there are no .in files", name_of(folder)));
    }
    inputs.iter().map(|input| teachers_case(input)).collect::<Result<_, _>>().map(Cases::Teachers)
}

fn teachers_case(input: &Path) -> Result<TeachersCase, String> {
    let output = ["out", "ans"]
        .map(|ending| input.with_extension(ending))
        .into_iter()
        .find(|path| path.exists());
    Ok(TeachersCase {
        name: name_of(input.file_stem().unwrap_or_default()),
        file: name_of(input),
        input: read_case_file(input)?,
        output: output.as_deref().map(read_case_file).transpose()?,
    })
}

fn read_case_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_CASE_BYTES).read_to_end(&mut bytes));
    match read.map_err(|error| unreadable(path, &error))? as u64 {
        MOST_CASE_BYTES => Err(format!(
            "{}: past the limit of {} MiB a file",
            name_of(path),
            MOST_CASE_BYTES >> 20
        )),
        _ => Ok(bytes),
    }
}

fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot be read: {error}", name_of(path))
}
