//! Turns what the teacher names into a program that can be run.

use super::files::{self, OwnFile, is_archive, source_text};
use super::languages::{LANGUAGES, Toolchain, language_of};
use super::workshop::{Built, TOOL_LIMITS, Trouble, Workshop, no_room};
use crate::grading::run::process::{CLEAN_EXIT, Program};
use crate::grading::run::quote;
use crate::lang::t;
use crate::os;
use crate::text::show::{alternatives, joined, name_of};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// We build and run no more than this many files to find the one that starts the program.
const MOST_TRIED: usize = 12;

pub struct Submission {
    pub program: Program,
    /// It is `None` for a program that we did not build.
    pub built: Option<Built>,
    /// The folder lives for as long as the program may be run.
    _workshop: Option<Workshop>,
}

impl Submission {
    fn new(built: Built, workshop: Workshop) -> Self {
        Self { program: built.program.clone(), built: Some(built), _workshop: Some(workshop) }
    }
}

pub enum Origin<'a> {
    /// The PROGRAM on the command line, with its arguments.
    Command(&'a Path, &'a [OsString]),
    /// One entry of a class's folder.
    Class(&'a Path),
}

/// What building needs to know about the exercise.
pub struct Needs<'a> {
    /// The bytes that the program may use.
    pub memory: u64,
    /// Runs a program on the example, and says whether it gives replies.
    pub answers: &'a dyn Fn(&Program) -> bool,
}

impl Origin<'_> {
    pub fn prepare(self, needs: &Needs<'_>) -> Result<Submission, Trouble> {
        match self {
            Self::Command(name, arguments) => from_command(name, arguments, needs),
            Self::Class(path) => from_file_or_folder(path, false, needs),
        }
    }
}

/// A command runs as it is, and source is built first.
fn from_command(
    name: &Path,
    arguments: &[OsString],
    needs: &Needs<'_>,
) -> Result<Submission, Trouble> {
    let located = os::locate(name.as_os_str());
    let is_source =
        name.is_dir() || (name.is_file() && (language_of(name).is_some() || is_archive(name)));
    let cause = match located {
        _ if is_source && !located.as_deref().is_some_and(is_runnable) => {
            let submission = from_file_or_folder(name, true, needs)?;
            return Ok(Submission { program: submission.program.with(arguments), ..submission });
        }
        Some(path) if !has_crlf_shebang(&first_bytes(&path)) => {
            let program = Program { path, ..Program::default() }.with(arguments);
            return Ok(Submission { program, built: None, _workshop: None });
        }
        Some(_) => t!("its #! line ends in CRLF; save it with LF line ends"),
        None if name.is_file() => t!("it is not on the PATH; try ./{name}", name = name_of(name)),
        None => t!("there is no such file or folder"),
    };
    Err(t!("cannot be started: {cause}", cause).into())
}

/// Copies a submission into a folder of its own, so that the original is never written to.
/// In a class, the files beside a lone source file are other students' work.
fn from_file_or_folder(
    path: &Path,
    takes_neighbours: bool,
    needs: &Needs<'_>,
) -> Result<Submission, Trouble> {
    let files = if path.is_dir() {
        files::in_folder(path)?
    } else if language_of(path).is_some() && path.is_file() {
        files::one_file(path, takes_neighbours)?
    } else if is_runnable(path) {
        let workshop = Workshop::new(Vec::new(), needs.memory)?;
        let copy = workshop.own_folder().join(path.file_name().unwrap_or_default());
        fs::create_dir(workshop.own_folder())
            .and_then(|()| fs::copy(path, &copy))
            .map_err(no_room)?;
        let program = workshop.program(copy);
        return Ok(Submission { program, built: None, _workshop: Some(workshop) });
    } else if is_archive(path) {
        return Err(t!("it is an archive; unpack it into a folder").into());
    } else {
        let languages = all_languages();
        let reason = t!("it is not a program that runs here, nor {languages} source", languages);
        let found = LANGUAGES.iter().find_map(|language| answering_as(language, path, needs));
        return found.ok_or(reason.into());
    };
    let workshop = Workshop::new(files, needs.memory)?;
    // A file that is named by itself is the start, whatever it takes with it.
    let choices = if path.is_dir() { workshop.files.len() } else { 1 };
    let built = find_the_program(&workshop, &workshop.files[..choices], needs)?;
    Ok(Submission::new(built, workshop))
}

/// Notepad adds `.txt` to a name, and some editors add nothing. So we try such a file as source.
fn answering_as(language: &Toolchain, path: &Path, needs: &Needs<'_>) -> Option<Submission> {
    let file = path.is_file().then(|| files::one_file(path, false))?.ok()?.pop()?;
    let (ending, bytes) = (language.endings[0], source_text(&file.bytes));
    let file = OwnFile { path: file.path.with_extension(ending), bytes };
    let workshop =
        (language.can_start)(&file.bytes).then(|| Workshop::new(vec![file], needs.memory))?.ok()?;
    let mut built = (language.build)(&workshop, &workshop.files[0]).ok()?;
    built.forgiven.push(t!("a name that does not end in .{ending}", ending));
    (needs.answers)(&built.program).then(|| Submission::new(built, workshop))
}

fn all_languages() -> String {
    alternatives(&Vec::from_iter(LANGUAGES.iter().map(|language| language.name)))
}

/// Where several files could start a program, we try each on the example.
fn find_the_program(
    workshop: &Workshop,
    files: &[OwnFile],
    needs: &Needs<'_>,
) -> Result<Built, Trouble> {
    let sources =
        Vec::from_iter(files.iter().filter_map(|file| Some((file, language_of(&file.path)?))));
    let mut starts = sources.clone();
    starts.retain(|(file, language)| (language.can_start)(&file.bytes));
    match (&starts[..], sources.first()) {
        (_, None) => {
            return Err(t!("it holds no {languages} source", languages = all_languages()).into());
        }
        // With no start at all, the compiler is left to say so.
        (&[(file, language)], _) | ([], Some(&(file, language))) => {
            return build(workshop, file, language);
        }
        _ => {}
    }
    let uses = |user: &OwnFile, file: &OwnFile| {
        user != file
            && user.named_files().iter().any(|name| user.find(name, &workshop.files) == Some(file))
    };
    // A file that no other uses is the likelier start, so it is tried first.
    let is_used = |file: &OwnFile| sources.iter().any(|(user, _)| uses(user, file));
    starts.sort_by_cached_key(|(file, _)| (file.bytes.is_empty(), is_used(file)));
    // Windows Explorer leaves "hw - Copy.py" next to "hw.py".
    starts.dedup_by_key(|(file, _)| (file.folder(), &file.bytes));
    let (mut answering, mut others) = (Vec::new(), Vec::new());
    for &(file, language) in starts.iter().take(MOST_TRIED) {
        let chosen = Some(name_of(&file.path));
        match build(workshop, file, language).map(|built| Built { chosen, ..built }) {
            Ok(built) if (needs.answers)(&built.program) => answering.push((file, built)),
            outcome if !is_used(file) && !file.bytes.is_empty() => others.push(outcome),
            _ => {}
        }
    }
    // A test that only calls the program answers too, but the two are one program.
    let files = Vec::from_iter(answering.iter().map(|&(file, _)| file));
    answering.retain(|(user, _)| files.len() == 1 || !files.iter().any(|file| uses(user, file)));
    let reason = match (answering.len(), others.len()) {
        (1, _) => return Ok(answering.remove(0).1),
        (0, 1) => return others.remove(0),
        (0, _) => {
            let names = joined(starts.iter().take(4).map(|(file, _)| name_of(&file.path)), ", ");
            t!("none of its programs answers the example: {names}; keep one", names)
        }
        _ => {
            let names = joined(files.iter().map(|file| name_of(&file.path)), ", ");
            t!("it holds more than one program: {names}; keep one", names)
        }
    };
    Err(reason.into())
}

/// A failed build, or one that needed forgiving, is the student's doing only if the tools are sound.
fn build(workshop: &Workshop, start: &OwnFile, language: &Toolchain) -> Result<Built, Trouble> {
    let built = (language.build)(workshop, start);
    let is_blamed = match &built {
        Ok(built) => !built.forgiven.is_empty(),
        Err(trouble) => matches!(trouble, Trouble::DoesNotCompile(_)),
    };
    if is_blamed {
        prove_the_tools(language, workshop.memory)?;
    }
    built
}

/// Builds and runs a trivial program, with the same tools and on the same disk.
pub fn prove_the_tools(language: &Toolchain, memory: u64) -> Result<(), String> {
    let path = format!("trivial.{}", language.endings[0]).into();
    let workshop = Workshop::new(vec![OwnFile { path, bytes: language.trivial.into() }], memory)?;
    let errors = match (language.build)(&workshop, &workshop.files[0]) {
        Ok(Built { program, .. }) => match program.run(Vec::new(), TOOL_LIMITS) {
            Ok(run) if run.ending == CLEAN_EXIT && run.output.trim_ascii() == b"1" => return Ok(()),
            Ok(run) => quote::lines_of(&[run.output, run.errors].concat(), None, usize::MAX),
            Err(error) => vec![error.to_string()],
        },
        Err(Trouble::DoesNotCompile(errors)) => errors,
        Err(Trouble::CannotBeJudged(reason)) => return Err(reason),
    };
    let (language, error) = (language.name, quote::error_line(&errors).unwrap_or(t!("nothing")));
    Err(t!(
        "this machine cannot build and run even a trivial program in {language}; its tools say {error}",
        language,
        error
    ))
}

fn is_runnable(path: &Path) -> bool {
    let start = first_bytes(path);
    os::is_runnable(path, &start) && !has_crlf_shebang(&start)
}

fn first_bytes(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        // A file that cannot be read gets its error when it is started.
        _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    start
}

/// Unix takes the CR of `#!/bin/sh` or `#!/usr/bin/env python` for part of the name.
fn has_crlf_shebang(start: &[u8]) -> bool {
    let line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let last_word = line.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    line.starts_with(b"#!") && line.ends_with(b"\r") && !last_word.starts_with(b"-")
}
