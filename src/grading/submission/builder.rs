//! Chooses the file that starts the program, and has its language build it.

use super::language::Language;
use super::work_folder::{BuildError, Built, TOOL_LIMITS, WorkFolder};
use super::{c, clues, java, python};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::{CLEAN_EXIT, Input, Program};
use crate::grading::run::quote;
use crate::lang::t;
use crate::text::show::{alternatives, escaped, joined, name_of};

/// We build and run no more than this many files to find the one that starts the program.
const MAX_TRIED: usize = 12;

/// Why a submission gave us nothing to run.
pub enum NoProgram {
    DoesNotCompile(CompileError),
    CannotBeJudged(Error),
}

pub struct CompileError {
    /// The compiler's name and version.
    pub tool: String,
    pub errors: Vec<String>,
    /// The cause in plain words, where we know it.
    pub clue: Option<String>,
}

impl From<Error> for NoProgram {
    fn from(reason: Error) -> Self {
        Self::CannotBeJudged(reason)
    }
}

pub fn all_languages() -> String {
    alternatives(&Language::ALL.map(Language::name))
}

/// Where several files could start a program, we try each on the example.
pub fn find_the_program(
    work: &WorkFolder,
    files: &[FileCopy],
    answers: &dyn Fn(&Program) -> bool,
) -> Result<Built, NoProgram> {
    let sources: Vec<_> =
        files.iter().filter_map(|file| Some((file, Language::of(&file.path)?))).collect();
    let mut starts = sources.clone();
    starts.retain(|(file, language)| language.can_start(&file.bytes));
    match (&starts[..], sources.first()) {
        (_, None) => {
            return Err(Error::Submission(t!(
                "it holds no {languages} source",
                languages = all_languages()
            ))
            .into());
        }
        // With no start at all, the compiler is left to say so.
        (&[(file, language)], _) | ([], Some(&(file, language))) => {
            return build_and_test_the_tools(work, file, language);
        }
        _ => {}
    }
    let uses = |user: &FileCopy, file: &FileCopy| {
        user != file
            && user.named_files().iter().any(|name| user.find(name, &work.files) == Some(file))
    };
    // A file that no other uses is the likelier start, so it is tried first.
    let is_used = |file: &FileCopy| sources.iter().any(|(user, _)| uses(user, file));
    starts.sort_by_cached_key(|(file, _)| (file.bytes.is_empty(), is_used(file)));
    // Windows Explorer leaves "hw - Copy.py" next to "hw.py".
    starts.dedup_by_key(|(file, _)| (file.folder(), &file.bytes));
    let (mut answering, mut others) = (Vec::new(), Vec::new());
    for &(file, language) in starts.iter().take(MAX_TRIED) {
        let chosen = Some(name_of(&file.path));
        match build_and_test_the_tools(work, file, language).map(|built| Built { chosen, ..built })
        {
            Ok(built) if answers(&built.program) => answering.push((file, built)),
            outcome if !is_used(file) && !file.bytes.is_empty() => others.push(outcome),
            _ => {}
        }
    }
    // A test that only calls the program answers too, but the two are one program.
    let files: Vec<_> = answering.iter().map(|&(file, _)| file).collect();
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
    Err(Error::Submission(reason).into())
}

pub fn build(work: &WorkFolder, start: &FileCopy, language: Language) -> Result<Built, BuildError> {
    match language {
        Language::C | Language::Cpp => c::build(work, start),
        Language::Java => java::build(work, start),
        Language::Python => python::build(work, start),
    }
}

/// A failed build, or one that needed forgiving, is the student's doing only if the tools work.
fn build_and_test_the_tools(
    work: &WorkFolder,
    start: &FileCopy,
    language: Language,
) -> Result<Built, NoProgram> {
    match build(work, start, language) {
        Ok(built) if built.forgiven.is_empty() => Ok(built),
        Ok(built) => Ok(test_the_tools(language, work.memory).map(|_| built)?),
        Err(BuildError::CannotBeJudged(reason)) => Err(reason.into()),
        Err(BuildError::DoesNotCompile(errors)) => {
            let sources = work.files.iter().filter(|file| language.has(&file.path));
            let mut files = [start].into_iter().chain(sources);
            let clue = files.find_map(|file| clues::full_width_mark(file, &errors));
            let tool = test_the_tools(language, work.memory)?;
            Err(NoProgram::DoesNotCompile(CompileError { tool, errors, clue }))
        }
    }
}

fn version_of(work: &WorkFolder, language: Language) -> Result<String> {
    // Java 8 knows only this form, and answers on standard error.
    let flag = if language == Language::Java { "-version" } else { "--version" };
    let run = work.compiler(language)?.with([flag]).run(&Input::default(), TOOL_LIMITS)?;
    let lines = [quote::lines_of(&run.output, None), run.errors].concat();
    Ok(lines.first().map_or(language.name().to_owned(), |line| escaped(line)))
}

/// Builds and runs a trivial program, with the same tools and on the same disk. Gives the
/// compiler's name and version.
pub fn test_the_tools(language: Language, memory: u64) -> Result<String> {
    let path = format!("trivial.{}", language.endings()[0]);
    let work = WorkFolder::new(vec![FileCopy::new(path, language.trivial_program())], memory)?;
    let errors = match build(&work, &work.files[0], language) {
        Ok(Built { program, .. }) => match program.run(&Input::default(), TOOL_LIMITS) {
            Ok(run) if run.ending == CLEAN_EXIT && run.output.trim_ascii() == b"1" => {
                return version_of(&work, language);
            }
            Ok(run) => [quote::lines_of(&run.output, None), run.errors].concat(),
            Err(reason) => vec![reason.to_string()],
        },
        Err(BuildError::DoesNotCompile(errors)) => errors,
        Err(BuildError::CannotBeJudged(reason)) => return Err(reason),
    };
    let (language, error) = (language.name(), quote::error_line(&errors).unwrap_or(t!("nothing")));
    Err(Error::Machine(t!(
        "this machine cannot build and run even a trivial program in {language}; its tools say {error}",
        language,
        error
    )))
}
