//! Turns a submission into a runnable program.
//!
//! Each module depends only on the modules listed with or after it.
//!
//! - `choose` selects the file that contains the entry point.
//! - `builder` builds the program and verifies the toolchain.
//! - `diagnostics` maps a warning or a failed run to a source line. The `checks.*` files instrument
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
mod tokens;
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
use choose::find_program;
use files::source_text;
use language::Language;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use work_folder::{Built, WorkFolder};

pub struct Submission {
    pub program: Program,
    /// The build details, or `None` if the grader did not build the program.
    pub built: Option<Built>,
    /// Whether the program is an external command that runs in place rather than from a copy.
    pub is_command: bool,
    /// Keeps the temporary folder alive for as long as the program can be run.
    _work: Option<WorkFolder>,
}

impl Submission {
    fn new(built: Built, work: WorkFolder) -> Self {
        let program = built.program.clone();
        Self { program, built: Some(built), is_command: false, _work: Some(work) }
    }
}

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
    pub fn prepare(self, needs: &BuildContext<'_>) -> Result<Submission, SubmissionError> {
        match self {
            Self::CommandLine(name, arguments) => from_command_line(name, arguments, needs),
            Self::Class(path) => from_file_or_folder(path, false, needs),
        }
    }
}

/// Prepares the PROGRAM argument. A program found in `PATH`, or an executable with arguments, is
/// treated as a command.
fn from_command_line(
    name: &Path,
    arguments: &[OsString],
    needs: &BuildContext<'_>,
) -> Result<Submission, SubmissionError> {
    let located = os::locate(name.as_os_str());
    let is_source =
        name.is_dir() || (name.is_file() && (Language::of(name).is_some() || is_archive(name)));
    let with_arguments = |submission: Submission| Submission {
        program: submission.program.with(arguments),
        ..submission
    };
    let is_own = |path: &Path| !os::is_on_the_path(path) && (is_source || arguments.is_empty());
    let cause = match located {
        Some(path) if is_runnable(&path) && is_own(&path) => {
            return Ok(with_arguments(already_built(&path, true, needs)?));
        }
        _ if is_source && !located.as_deref().is_some_and(is_runnable) => {
            return from_file_or_folder(name, true, needs).map(with_arguments);
        }
        Some(path) if !has_crlf_shebang(&first_bytes(&path)) => {
            return Ok(command(path, arguments, needs));
        }
        Some(_) => t!("the #! line ends in CRLF; save the file with LF line endings"),
        None if name.is_file() => t!("not found in PATH; try ./{name}", name = name_of(name)),
        None => t!("no such file or folder"),
    };
    Err(Error::Input(t!("failed to start: {cause}", cause)).into())
}

/// Prepares a command. It runs in the current working directory unless the test cases have data
/// files. In that case, paths in the command line are made absolute so that they remain valid.
fn command(path: PathBuf, arguments: &[OsString], needs: &BuildContext<'_>) -> Submission {
    let mut program = Program { path, ..Program::default() }.with(arguments);
    if !needs.data_files.is_empty() {
        let whole = |word: &Path| path::absolute(word).ok().filter(|path| path.exists());
        program.path = whole(&program.path).unwrap_or(program.path);
        for word in &mut program.arguments {
            *word = whole(word.as_ref()).map_or(word.clone(), OsString::from);
        }
        program.folder = Folder::Fresh(WorkingDir::default());
    }
    Submission { program, built: None, is_command: true, _work: None }
}

/// Prepares a file, folder or archive. `includes_neighbors` is `false` when grading a class, where
/// adjacent files belong to other students.
fn from_file_or_folder(
    path: &Path,
    includes_neighbors: bool,
    needs: &BuildContext<'_>,
) -> Result<Submission, SubmissionError> {
    let is_a_folder = path.is_dir() || (is_archive(path) && path.is_file());
    let files = if is_a_folder {
        files::all_in(path)?
    } else if Language::of(path).is_some() && path.is_file() {
        files::one_file(path, includes_neighbors)?
    } else if is_runnable(path) {
        return Ok(already_built(path, includes_neighbors, needs)?);
    } else {
        let languages = all_languages();
        let reason = t!(
            "not a {languages} source file or a program that can run on this machine",
            languages
        );
        let found =
            Language::ALL.into_iter().find_map(|language| answering_as(language, path, needs));
        return found.ok_or(Error::Submission(reason).into());
    };
    let mut work = WorkFolder::new(files, needs.memory)?;
    work.data_files = needs.data_files.clone();
    // A file that is specified directly is always the entry point, even if it references others.
    let choices = if is_a_folder { work.files.len() } else { 1 };
    let built = find_program(&work, &work.files[..choices], needs.answers)?;
    Ok(Submission::new(built, work))
}

/// Prepares an executable. Each run gets its own copy of a script, which may look for files next to
/// itself. Binaries can be large, so all runs share one copy.
fn already_built(
    path: &Path,
    includes_neighbors: bool,
    needs: &BuildContext<'_>,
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
    let mut work = WorkFolder::new(binary, needs.memory)?;
    // The binary has been written to disk, so free the in-memory copy.
    work.files.clear();
    let program = if is_script {
        work.program(Path::new(".").join(name))
    } else {
        work.program(work.own_folder().join(binary_name)).with_short_name()
    };
    let folder = Folder::Fresh(WorkingDir { files: files.into(), ..WorkingDir::default() });
    let program = Program { folder, ..program };
    Ok(Submission { program, built: None, is_command: false, _work: Some(work) })
}

/// Tries to build a file with an unrecognized extension as `language`. Notepad appends `.txt` to
/// file names, and some editors add no extension.
fn answering_as(language: Language, path: &Path, needs: &BuildContext<'_>) -> Option<Submission> {
    let file = path.is_file().then(|| files::one_file(path, false))?.ok()?.pop()?;
    let (extension, bytes) = (language.extensions()[0], source_text(&file.bytes));
    let file = FileCopy::new(file.path.with_extension(extension), bytes);
    let mut work =
        language.can_start(&file.bytes).then(|| WorkFolder::new(vec![file], needs.memory))?.ok()?;
    work.data_files = needs.data_files.clone();
    let mut built = build(&work, &work.files[0], language).ok()?;
    built.compat_fixes.push(t!("a file name without the .{extension} extension", extension));
    (needs.answers)(&built.program).then(|| Submission::new(built, work))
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
