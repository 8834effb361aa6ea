//! Turns a submission into a runnable program.
//!
//! Each module depends only on the modules listed with or after it.
//!
//! - `source_files` divides the files among problems, and builds them.
//! - `choose` selects the file that contains the entry point.
//! - `builder` builds the program and verifies the toolchain.
//! - `warnings` finds a suspicious source line without running the program.
//! - `diagnostics` maps a failed run to a source line. The `checks.*` files instrument
//!   debug runs, and `causes` lists the bugs that can be detected.
//! - `c`, `java` and `python` build each language, and the `compat.*` files provide compatibility
//!   fixes. For C and C++, `build_plan` selects the configurations to try, `shims` lists the
//!   sections of `compat.h`, `rewrite` edits the source, and `compiler_messages` parses the
//!   compiler's output.
//! - `work_folder` manages a temporary copy of the files and runs compilers in it.
//! - `files` reads a submission, `archive` extracts it, and `seed` derives a seed from it.
//! - `file_references` resolves the files that a source file refers to.
//! - `language`, `entry_point` and `tokens` provide lightweight source analysis.

pub mod archive;
mod build_plan;
pub mod builder;
mod c;
pub mod causes;
mod choose;
mod compat;
mod compiler_messages;
pub mod diagnostics;
mod entry_point;
mod file_references;
pub mod files;
mod java;
pub mod language;
mod python;
mod rewrite;
pub mod seed;
mod shims;
pub mod source_files;
mod tokens;
pub mod warnings;
pub mod work_folder;

use super::run::folder::{FileCopy, FileKind, Files};
use super::run::process::{Folder, Program};
use super::run::working_dir::WorkingDir;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::os;
use crate::text::show::{name_of, read_error};
use archive::is_archive;
use builder::{SubmissionError, all_languages, build};
use files::source_text;
use language::Language;
use source_files::SourceFiles;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use work_folder::{Built, WorkFolder};

pub struct Submission {
    pub program: Program,
    /// The build details, or `None` if the grader did not build the program.
    pub built: Option<Built>,
    /// Whether the program is an external command that runs in place rather than from a copy.
    pub is_command: bool,
    /// The submission's other programs, which were built but not chosen.
    pub others: Vec<Submission>,
    /// Keeps the temporary folder alive for as long as the program can be run.
    _work: Option<Arc<WorkFolder>>,
}

impl Submission {
    fn new(built: Built, work: Arc<WorkFolder>) -> Self {
        let submission = Self::prebuilt(built.program.clone(), Some(work));
        Self { built: Some(built), ..submission }
    }

    /// A program without a work folder is a command.
    fn prebuilt(program: Program, work: Option<Arc<WorkFolder>>) -> Self {
        Self { program, built: None, is_command: work.is_none(), others: Vec::new(), _work: work }
    }

    /// Returns the file that contains the entry point.
    pub fn name(&self) -> String {
        let chosen = self.built.as_ref().and_then(|built| built.chosen.clone());
        chosen.unwrap_or_else(|| name_of(self.program.path.file_name().unwrap_or_default()))
    }
}

/// A submission that has been read, but not necessarily built.
pub enum Opened {
    Source(SourceFiles),
    Runnable(Box<Submission>),
}

impl Opened {
    pub fn build(self, context: &BuildContext<'_>) -> Result<Submission, SubmissionError> {
        match self {
            Self::Source(source) => source.build(context),
            Self::Runnable(submission) => Ok(*submission),
        }
    }

    fn with_arguments(mut self, arguments: &[OsString]) -> Self {
        match &mut self {
            Self::Source(source) => source.arguments = arguments.to_vec(),
            Self::Runnable(submission) => submission.program.arguments.extend_from_slice(arguments),
        }
        self
    }
}

impl From<Submission> for Opened {
    fn from(submission: Submission) -> Self {
        Self::Runnable(Box::new(submission))
    }
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// The PROGRAM on the command line, with its arguments.
    CommandLine(&'a Path, &'a [OsString]),
    /// One entry in a class folder.
    Class(&'a Path),
}

/// Information about the test cases that is needed to build a submission.
pub struct BuildContext<'a> {
    /// The memory limit in bytes.
    pub memory: u64,
    /// The data files of the test cases.
    pub data_files: Vec<Files>,
    /// Runs a program on one test case and returns `true` if it produces an answer.
    pub answers: &'a dyn Fn(&Program) -> bool,
}

impl Origin<'_> {
    pub fn open(self, context: &BuildContext<'_>) -> Result<Opened> {
        match self {
            Self::CommandLine(name, arguments) => from_command_line(name, arguments, context),
            Self::Class(path) => from_file_or_folder(path, false, context),
        }
    }
}

/// Prepares the PROGRAM argument. A program found in `PATH`, or an executable with arguments, is
/// treated as a command.
fn from_command_line(
    name: &Path,
    arguments: &[OsString],
    context: &BuildContext<'_>,
) -> Result<Opened> {
    let located = os::locate(name.as_os_str());
    let is_source =
        name.is_dir() || (name.is_file() && (Language::of(name).is_some() || is_archive(name)));
    let is_own = |path: &Path| !os::is_on_the_path(path) && (is_source || arguments.is_empty());
    let cause = match located {
        Some(path) if is_runnable(&path) && is_own(&path) => {
            return Ok(Opened::from(already_built(&path, true, context)?).with_arguments(arguments));
        }
        _ if is_source && !located.as_deref().is_some_and(is_runnable) => {
            return Ok(from_file_or_folder(name, true, context)?.with_arguments(arguments));
        }
        Some(path) if !has_crlf_shebang(&first_bytes(&path)) => {
            return Ok(command(path, arguments, context).into());
        }
        Some(_) => t!("the #! line ends in CRLF; save the file with LF line endings"),
        None if name.is_file() => t!("not found in PATH; try ./{name}", name = name_of(name)),
        None => t!("no such file or folder"),
    };
    Err(Error::Input(t!("failed to start: {cause}", cause)))
}

/// Prepares a command. It runs in the current working directory unless the test cases have data
/// files. In that case, paths in the command line are made absolute so that they remain valid.
fn command(path: PathBuf, arguments: &[OsString], context: &BuildContext<'_>) -> Submission {
    let mut program = Program { path, ..Program::default() }.with(arguments);
    if !context.data_files.is_empty() {
        let whole = |word: &Path| path::absolute(word).ok().filter(|path| path.exists());
        program.path = whole(&program.path).unwrap_or(program.path);
        for word in &mut program.arguments {
            *word = whole(word.as_ref()).map_or(word.clone(), OsString::from);
        }
        program.folder = Folder::Fresh(WorkingDir::default());
    }
    Submission::prebuilt(program, None)
}

/// Prepares a file, folder or archive. `includes_neighbors` is `false` when grading a class, where
/// adjacent files belong to other students.
fn from_file_or_folder(
    path: &Path,
    includes_neighbors: bool,
    context: &BuildContext<'_>,
) -> Result<Opened> {
    let is_a_folder = path.is_dir() || (is_archive(path) && path.is_file());
    let files = if is_a_folder {
        files::all_in(path)?
    } else if Language::of(path).is_some() && path.is_file() {
        files::one_file(path, includes_neighbors)?
    } else if is_runnable(path) {
        return Ok(already_built(path, includes_neighbors, context)?.into());
    } else {
        let languages = all_languages();
        let reason = t!(
            "not a {languages} source file or a program that can run on this machine",
            languages
        );
        let found =
            Language::ALL.into_iter().find_map(|language| answering_as(language, path, context));
        return found.map(Opened::from).ok_or(Error::Submission(reason));
    };
    // A file that is specified directly is always the entry point, even if it references others.
    let choices = files.iter().take(if is_a_folder { files.len() } else { 1 });
    let candidates = choices.filter(|file| Language::of(&file.path).is_some()).cloned().collect();
    Ok(Opened::Source(SourceFiles { files, candidates, arguments: Vec::new() }))
}

/// Prepares an executable. Each run gets its own copy of a script, which may look for files next to
/// itself. Binaries can be large, so all runs share one copy.
fn already_built(
    path: &Path,
    includes_neighbors: bool,
    context: &BuildContext<'_>,
) -> Result<Submission> {
    let name = path.file_name().unwrap_or_default();
    let bytes = fs::read(path).map_err(|error| read_error(name, &error))?;
    let is_script = bytes.starts_with(b"#!");
    let mut files = vec![FileCopy { path: name.into(), bytes, kind: FileKind::Executable }];
    if includes_neighbors {
        files::add_referenced_files(&mut files, path.parent().unwrap_or(Path::new("")))?;
    }
    let binary_name = format!("program{EXE_SUFFIX}");
    let renamed = |file| FileCopy { path: binary_name.clone().into(), ..file };
    let binary = if is_script { Vec::new() } else { vec![renamed(files.remove(0))] };
    // A binary contains the names of its source files, but does not read them.
    files.retain(|file| is_script || !language::is_source(&file.path));
    let mut work = WorkFolder::new(binary, context.memory)?;
    // The binary has been written to disk, so free the in-memory copy.
    work.files.clear();
    let program = if is_script {
        work.program(Path::new(".").join(name))
    } else {
        work.program(work.own_folder().join(binary_name)).with_short_name()
    };
    let folder = Folder::Fresh(WorkingDir { files: files.into(), ..WorkingDir::default() });
    let program = Program { folder, ..program };
    Ok(Submission::prebuilt(program, Some(work.into())))
}

/// Tries to build a file with an unrecognized extension as `language`. Notepad appends `.txt` to
/// file names, and some editors add no extension.
fn answering_as(language: Language, path: &Path, context: &BuildContext<'_>) -> Option<Submission> {
    let file = path.is_file().then(|| files::one_file(path, false))?.ok()?.pop()?;
    let (extension, bytes) = (language.extensions()[0], source_text(&file.bytes));
    let file = FileCopy::new(file.path.with_extension(extension), bytes);
    let mut work = language
        .can_start(&file.bytes)
        .then(|| WorkFolder::new(vec![file], context.memory))?
        .ok()?;
    work.data_files = context.data_files.clone();
    let mut built = build(&work, &work.files[0], language).ok()?;
    built.compat_fixes.push(t!("a file name without the .{extension} extension", extension));
    (context.answers)(&built.program).then(|| Submission::new(built, work.into()))
}

fn is_runnable(path: &Path) -> bool {
    let start = first_bytes(path);
    os::is_runnable(path, &start) && !has_crlf_shebang(&start)
}

fn first_bytes(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if path.is_file() {
        // Read errors are reported later, when the program is started.
        _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut start));
    }
    start
}

/// Detects a shebang line that ends in CRLF. Unix treats the CR as part of the interpreter's name.
fn has_crlf_shebang(start: &[u8]) -> bool {
    let line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let last_word = line.rsplit(|&byte| byte == b' ').next().unwrap_or_default();
    line.starts_with(b"#!") && line.ends_with(b"\r") && !last_word.starts_with(b"-")
}
