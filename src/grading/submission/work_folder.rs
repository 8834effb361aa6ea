//! Manages a temporary copy of a submission and runs build tools in it.

use super::language::{Language, is_source};
use super::tokens::TokenType;
use crate::error::{Error, Result};
use crate::grading::run::folder::{FileCopy, Files, TempFolder};
use crate::grading::run::process::{Folder, Input, Limits, NORMAL_EXIT, Program, Termination};
use crate::grading::run::working_dir::WorkingDir;
use crate::lang::t;
use crate::os::{self, Exit};
use crate::text::charset::Charset;
use crate::text::fields::split_arguments;
use crate::text::show::{joined, name_of, quoted_up_to};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, time::Duration};

pub const TOOL_LIMITS: Limits =
    Limits { written: 1 << 30, ..Limits::new(Duration::from_secs(30), 2 << 30) };

/// Substrings of messages that indicate a problem with this machine rather than the submission.
const MACHINE_ERRORS: [&str; 8] = [
    "No space left on device",
    "Disk quota exceeded",
    "internal compiler error",
    "ModuleNotFoundError",
    "UnicodeDecodeError",
    "type object 'Console' has no",
    "has no attribute 'windll'",
    "Cannot run program \"cmd",
];

pub enum BuildError {
    /// The compiler's messages. If the toolchain works, the submission is at fault.
    DoesNotCompile(Vec<String>),
    /// The submission may not be at fault, so it is left ungraded.
    Ungraded(Error),
}

impl From<Error> for BuildError {
    fn from(reason: Error) -> Self {
        Self::Ungraded(reason)
    }
}

/// Returns an error if any message indicates a problem with this machine.
pub fn check_for_machine_errors(messages: &[String]) -> Result<()> {
    let shows_it = |line: &&String| MACHINE_ERRORS.iter().any(|sign| line.contains(sign));
    messages.iter().find(shows_it).map_or(Ok(()), |line| Err(missing_dependency(line)))
}

pub fn missing_dependency(message: &str) -> Error {
    let message = quoted_up_to(150, message.trim());
    Error::Machine(t!(
        "a required module or resource is unavailable on this machine: {message}",
        message
    ))
}

/// A program that was built from source.
pub struct Built {
    pub language: Language,
    /// The file selected as the entry point, if there were several candidates.
    pub chosen: Option<String>,
    pub program: Program,
    /// The source files, each with the name that appears in compiler messages and stack traces.
    pub sources: Vec<(String, FileCopy)>,
    pub warnings: Vec<String>,
    /// Descriptions of the compatibility fixes that were applied.
    pub compat_fixes: Vec<String>,
    pub debug_build: DebugBuild,
    /// The commands for a build that produces more warnings. Only C and C++ have one.
    pub optimized_build: Vec<Program>,
}

/// An instrumented build that reports where the program fails. It is built only when needed.
pub struct DebugBuild {
    pub commands: Vec<Program>,
    pub program: Program,
    /// Whether the build succeeded. Unset until the commands have run.
    pub is_built: OnceLock<bool>,
}

impl DebugBuild {
    pub fn new(commands: Vec<Program>, program: Program) -> Self {
        Self { commands, program, is_built: OnceLock::new() }
    }
}

pub struct WorkFolder {
    temp: TempFolder,
    pub files: Vec<FileCopy>,
    /// The memory limit in bytes.
    pub memory: u64,
    /// The data files that test cases may copy into the working directory.
    pub data_files: Vec<Files>,
}

impl WorkFolder {
    pub fn new(files: Vec<FileCopy>, memory: u64) -> Result<Self> {
        let work = Self { temp: TempFolder::new()?, files, memory, data_files: Vec::new() };
        work.files.iter().try_for_each(|file| file.write_in(&work.own_folder()))?;
        Ok(work)
    }

    /// Returns the folder that contains the submission's files. Build output goes in sibling
    /// folders.
    pub fn own_folder(&self) -> PathBuf {
        self.temp.path().join("submission")
    }

    /// Returns the build output folder for `start`, relative to the submission folder. The name is
    /// ASCII because MinGW cannot open paths with characters outside the system code page.
    pub fn output_folder(&self, start: &FileCopy) -> String {
        format!("../output{}", self.number_of(start))
    }

    pub fn number_of(&self, file: &FileCopy) -> usize {
        self.files.iter().take_while(|other| other.path != file.path).count()
    }

    /// Converts a relative path based on [`WorkFolder::output_folder`] to an absolute path.
    pub fn place(&self, name: &str) -> PathBuf {
        self.temp.path().join(name.trim_start_matches("../"))
    }

    /// Returns the compiler and options specified by `CC` or `CXX`, or else a default compiler.
    pub fn compiler(&self, language: Language) -> Result<Program> {
        let (given, usual): (_, &[&str]) = match language {
            Language::C => (env::var("CC").unwrap_or_default(), &["cc", "gcc", "clang"]),
            Language::Cpp => (env::var("CXX").unwrap_or_default(), &["c++", "g++", "clang++"]),
            Language::Java => (String::new(), &["javac"]),
            Language::Python => (String::new(), os::PYTHONS),
        };
        let is_one_path = Path::new(&given).is_file();
        let words =
            split_arguments(&given, &['"', '\'']).filter(|_| !is_one_path).unwrap_or(vec![given]);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (names, flags) = if words.is_empty() { (usual, &[][..]) } else { words.split_at(1) };
        Ok(self.tool(language, names)?.with(flags))
    }

    /// Returns the first of `names` that is installed.
    pub fn tool(&self, language: Language, names: &[&str]) -> Result<Program> {
        let found =
            names.iter().find_map(|name| std::path::absolute(os::locate(name.as_ref())?).ok());
        let (language, names) = (language.name(), joined(names, ", "));
        let missing = t!(
            "no {language} compiler found on this machine; searched for {names}",
            language,
            names
        );
        Ok(self.program(found.ok_or(Error::Machine(missing))?))
    }

    /// Creates a program that keeps its temporary files in this folder. It uses an English UTF-8
    /// locale so that its messages can be parsed and scores do not depend on the user's language.
    pub fn program(&self, path: PathBuf) -> Program {
        let mut variables =
            Vec::from(os::TEMP_VARIABLES.map(|name| (name, OsString::from(self.temp.path()))));
        variables.extend([("LC_ALL", "C.UTF-8".into()), ("LANGUAGE", "en".into())]);
        Program { path, folder: Folder::At(self.own_folder()), variables, ..Program::default() }
    }

    /// Makes `program` run in a fresh copy of the submission, in the folder of `start`.
    pub fn run_beside(&self, start: &FileCopy, program: Program) -> Program {
        let others = self.files.iter().filter(|file| is_source(&file.path) && *file != start);
        let sources: Vec<&FileCopy> = [start].into_iter().chain(others).collect();
        let names = sources.iter().flat_map(|file| possible_file_names(file));
        let folder = Folder::Fresh(WorkingDir {
            files: self.files.clone().into(),
            start: start.folder().to_owned(),
            names: BTreeSet::from_iter(names).into_iter().collect(),
        });
        Program { folder, charsets: input_charsets(&sources), ..program }
    }
}

/// Returns the strings and imports of a source file, encoded as they would be at run time.
fn possible_file_names(file: &FileCopy) -> Vec<Vec<u8>> {
    let mut names = file.quoted(&[TokenType::Quoted]);
    names.extend(Language::Python.imports(&file.bytes));
    // Java and Python convert their strings to UTF-8.
    let charset = Charset::of(&file.bytes);
    names.extend(Vec::from_iter(
        names.iter().filter_map(|name| charset.convert(name, Charset::Utf8)),
    ));
    // A string literal has two backslashes for each real one.
    names.iter_mut().for_each(|name| name.dedup_by(|a, b| (*a, *b) == (b'\\', b'\\')));
    names
}

/// Returns the input encodings that a program may expect. C and C++ compare input with the raw
/// bytes of their string literals, while Java and Python read UTF-8.
fn input_charsets(sources: &[&FileCopy]) -> Vec<Charset> {
    let has_text = |file: &&&FileCopy| !file.quoted(&[TokenType::Quoted]).concat().is_ascii();
    let file = sources.iter().find(has_text).or(sources.iter().find(|file| !file.bytes.is_ascii()));
    let source = file.map_or(&[][..], |file| &file.bytes);
    let is_c = matches!(Language::of(&sources[0].path), Some(Language::C | Language::Cpp));
    match Charset::of(source) {
        _ if Charset::is_ambiguous(source) => vec![Charset::Utf8, Charset::Gbk],
        charset @ (Charset::Gbk | Charset::ShiftJis) if is_c => vec![charset],
        _ => vec![Charset::Utf8],
    }
}

/// Runs a compiler and returns its standard output and warnings.
pub fn compile(compiler: &Program) -> Result<(Vec<u8>, Vec<String>), BuildError> {
    let name = name_of(compiler.path.file_name().unwrap_or_default());
    let run = compiler.run(&Input::default(), TOOL_LIMITS);
    let run = run.map_err(|error| error.about(&name))?;
    let messages = run.errors;
    match run.termination {
        NORMAL_EXIT => Ok((run.output, messages)),
        Termination::Exited(Exit::Status(_)) => {
            check_for_machine_errors(&messages)?;
            Err(BuildError::DoesNotCompile(messages))
        }
        Termination::Exited(Exit::Fault(_, cause)) => {
            Err(Error::Machine(t!("{name} crashed: {cause}", name, cause)).into())
        }
        _ => Err(Error::Submission(t!(
            "compilation exceeded the limit of 30 s, 2 GiB of memory or 8 MiB of output"
        ))
        .into()),
    }
}

/// Runs the compiler commands in order and returns all their warnings.
pub fn compile_all(commands: &[Program]) -> Result<Vec<String>, BuildError> {
    let mut warnings = Vec::new();
    for command in commands {
        warnings.extend(compile(command)?.1);
    }
    Ok(warnings)
}
