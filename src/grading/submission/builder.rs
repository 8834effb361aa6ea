//! Builds a program and verifies that build failures are not caused by a broken toolchain.

use super::language::Language;
use super::work_folder::{BuildError, Built, TOOL_LIMITS, WorkFolder};
use super::{c, diagnostics, java, python};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::{Input, NORMAL_EXIT};
use crate::grading::run::quote;
use crate::lang::t;
use crate::text::show::{alternatives, escaped, quoted_up_to};

/// The reason why a submission did not produce a runnable program.
#[derive(Clone)]
pub enum SubmissionError {
    DoesNotCompile(CompileError),
    Ungraded(Error),
}

#[derive(Clone)]
pub struct CompileError {
    /// The compiler's name and version.
    pub tool: String,
    /// The first errors.
    pub errors: Vec<String>,
    /// A plain-language explanation of the cause, if known.
    pub diagnostic: Option<String>,
}

impl CompileError {
    pub fn first_line(&self) -> Option<String> {
        let first = self.errors.iter().find(|line| line.to_lowercase().contains("error"));
        first.or(self.errors.first()).map(|line| quoted_up_to(150, line.trim()))
    }
}

impl From<Error> for SubmissionError {
    fn from(reason: Error) -> Self {
        Self::Ungraded(reason)
    }
}

pub fn all_languages() -> String {
    alternatives(&Language::ALL.map(Language::name))
}

pub fn build(work: &WorkFolder, start: &FileCopy, language: Language) -> Result<Built, BuildError> {
    match language {
        Language::C | Language::Cpp => c::build(work, start),
        Language::Java => java::build(work, start),
        Language::Python => python::build(work, start),
    }
}

/// Builds a program. If the build fails or needs compatibility fixes, verifies that the toolchain
/// works before attributing the problem to the submission.
pub fn build_checking_toolchain(
    work: &WorkFolder,
    start: &FileCopy,
    language: Language,
) -> Result<Built, SubmissionError> {
    match build(work, start, language) {
        Ok(built) if built.compat_fixes.is_empty() => Ok(built),
        Ok(built) => Ok(check_toolchain(language, work.memory).map(|_| built)?),
        Err(BuildError::Ungraded(reason)) => Err(reason.into()),
        Err(BuildError::DoesNotCompile(errors)) => {
            let sources = work.files.iter().filter(|file| language.has(&file.path));
            let mut files = [start].into_iter().chain(sources);
            let diagnostic =
                files.find_map(|file| diagnostics::full_width_character(file, &errors));
            let tool = check_toolchain(language, work.memory)?;
            Err(SubmissionError::DoesNotCompile(CompileError {
                tool,
                errors: quote::first_errors(&errors),
                diagnostic,
            }))
        }
    }
}

fn version_of(work: &WorkFolder, language: Language) -> Result<String> {
    // Java 8 supports only `-version`, and prints the version to standard error.
    let flag = if language == Language::Java { "-version" } else { "--version" };
    let run = work.compiler(language)?.with([flag]).run(&Input::default(), TOOL_LIMITS)?;
    let lines = [quote::lines_of(&run.output, None), run.errors].concat();
    Ok(lines.first().map_or(language.name().to_owned(), |line| escaped(line)))
}

/// Verifies the toolchain by building and running a trivial program in a temporary folder. Returns
/// the compiler's name and version.
pub fn check_toolchain(language: Language, memory: u64) -> Result<String> {
    let path = format!("trivial.{}", language.extensions()[0]);
    let work = WorkFolder::new(vec![FileCopy::new(path, language.trivial_program())], memory)?;
    let errors = match build(&work, &work.files[0], language) {
        Ok(Built { program, .. }) => match program.run(&Input::default(), TOOL_LIMITS) {
            Ok(run) if run.termination == NORMAL_EXIT && run.output.trim_ascii() == b"1" => {
                return version_of(&work, language);
            }
            Ok(run) => [quote::lines_of(&run.output, None), run.errors].concat(),
            Err(reason) => vec![reason.to_string()],
        },
        Err(BuildError::DoesNotCompile(errors)) => errors,
        Err(BuildError::Ungraded(reason)) => return Err(reason),
    };
    let (language, error) = (language.name(), quote::error_line(&errors).unwrap_or(t!("nothing")));
    Err(Error::Machine(t!(
        "this machine cannot build and run even a trivial {language} program; \
         the toolchain reported {error}",
        language,
        error
    )))
}
