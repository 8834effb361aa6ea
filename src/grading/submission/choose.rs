//! Selects the file that contains the entry point. A submission may also contain tests, old copies
//! and IDE templates.

use super::builder::{SubmissionError, all_languages, build_checking_toolchain};
use super::language::Language;
use super::work_folder::{Built, WorkFolder};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::grading::run::process::Program;
use crate::lang::t;
use crate::text::show::{joined, name_of};

/// The maximum number of candidates that are built and run to find the entry point.
const MAX_TRIED: usize = 12;
/// The maximum number of unnamed programs in a submission when grading with `--problems`.
const MAX_UNNAMED: usize = 30;

/// A source file that may be the entry point.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    file: &'a FileCopy,
    language: Language,
}

impl Candidate<'_> {
    fn build(self, work: &WorkFolder) -> Result<Built, SubmissionError> {
        build_checking_toolchain(work, self.file, self.language)
    }

    fn build_as_one_of_several(self, work: &WorkFolder) -> Result<Built, SubmissionError> {
        Ok(Built { chosen: Some(name_of(&self.file.path)), ..self.build(work)? })
    }
}

/// Builds the program whose entry point is in one of `files`.
///
/// If there are several candidates, the `answers` callback checks each one against a test case.
/// Returns the chosen program and any other programs that were built.
pub fn find_program(
    work: &WorkFolder,
    files: &[FileCopy],
    answers: &dyn Fn(&Program) -> bool,
) -> Result<(Built, Vec<Built>), SubmissionError> {
    match candidates(files)[..] {
        [] => {
            let languages = all_languages();
            Err(Error::Submission(t!("no {languages} source files found", languages)).into())
        }
        [only] => Ok((only.build(work)?, Vec::new())),
        ref several => {
            let mut candidates = most_likely_first(several, &work.files);
            candidates.truncate(MAX_TRIED);
            try_each(work, candidates, answers)
        }
    }
}

/// Builds every program whose entry point is in one of `files`.
pub fn build_candidates(
    work: &WorkFolder,
    files: &[FileCopy],
) -> Result<Vec<Result<Built, SubmissionError>>> {
    let mut candidates = most_likely_first(&candidates(files), &work.files);
    candidates.retain(|one| !one.file.bytes.is_empty() && one.language.can_start(&one.file.bytes));
    if candidates.len() > MAX_UNNAMED {
        return Err(Error::Submission(t!(
            "found more than {count} programs; name each solution after its problem",
            count = MAX_UNNAMED
        )));
    }
    Ok(candidates.into_iter().map(|candidate| candidate.build_as_one_of_several(work)).collect())
}

/// Returns the files with an entry point. If there are none, returns the first source file so that
/// the compiler reports the error.
fn candidates(files: &[FileCopy]) -> Vec<Candidate<'_>> {
    let sources = files
        .iter()
        .filter_map(|file| Some(Candidate { file, language: Language::of(&file.path)? }));
    let starts: Vec<_> =
        sources.clone().filter(|one| one.language.can_start(&one.file.bytes)).collect();
    if starts.is_empty() { sources.take(1).collect() } else { starts }
}

fn most_likely_first<'a>(candidates: &[Candidate<'a>], all: &[FileCopy]) -> Vec<Candidate<'a>> {
    let mut sorted = candidates.to_vec();
    sorted.sort_by_cached_key(|one| (one.file.bytes.is_empty(), is_used(one.file, all)));
    // Windows Explorer leaves "hw - Copy.py" next to "hw.py".
    sorted.dedup_by_key(|one| (one.file.folder(), &one.file.bytes));
    sorted
}

/// Selects the only candidate that answers the test case. If none does, selects the only candidate
/// that is not used as a module by another file.
fn try_each(
    work: &WorkFolder,
    candidates: Vec<Candidate<'_>>,
    answers: &dyn Fn(&Program) -> bool,
) -> Result<(Built, Vec<Built>), SubmissionError> {
    let (mut answering, mut others) = (Vec::new(), Vec::new());
    for candidate @ &Candidate { file, .. } in &candidates {
        match candidate.build_as_one_of_several(work) {
            Ok(built) if answers(&built.program) => answering.push((file, built)),
            outcome if !is_used(file, &work.files) && !file.bytes.is_empty() => {
                others.push(outcome)
            }
            _ => {}
        }
    }
    // A test driver that calls the program also answers, so do not count it as a second program.
    let files: Vec<&FileCopy> = answering.iter().map(|&(file, _)| file).collect();
    answering.retain(|(user, _)| !files.iter().any(|file| uses(user, file, &work.files)));
    let reason = match (answering.len(), others.len()) {
        (1, _) => return Ok((answering.remove(0).1, others.into_iter().flatten().collect())),
        (0, 1) => return Ok((others.remove(0)?, Vec::new())),
        (0, _) => {
            let names = joined(candidates.iter().take(4).map(|one| name_of(&one.file.path)), ", ");
            t!(
                "found multiple programs, but none solves the first test case: {names}; keep only one, or use --problems if there are several problems",
                names
            )
        }
        _ => {
            let names = joined(files.iter().map(|file| name_of(&file.path)), ", ");
            t!("found more than one program: {names}; keep only one", names)
        }
    };
    Err(Error::Submission(reason).into())
}

/// Returns `true` if `user` includes, imports or otherwise refers to `file`.
fn uses(user: &FileCopy, file: &FileCopy, all: &[FileCopy]) -> bool {
    user != file && user.file_references().iter().any(|name| user.find(name, all) == Some(file))
}

fn is_used(file: &FileCopy, all: &[FileCopy]) -> bool {
    all.iter().any(|user| Language::of(&user.path).is_some() && uses(user, file, all))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(files: &[(&str, &str)]) -> String {
        let files = Vec::from_iter(files.iter().map(|&(path, text)| FileCopy::new(path, text)));
        let sorted = most_likely_first(&candidates(&files), &files);
        joined(sorted.iter().map(|one| name_of(&one.file.path)), " ")
    }

    #[test]
    fn modules_and_empty_files_are_tried_last_and_copies_not_at_all() {
        let files =
            [("__init__.py", ""), ("a.py", "x = 1"), ("b.py", "import a"), ("b2.py", "import a")];
        assert_eq!(order(&files), "b.py a.py __init__.py");
    }

    #[test]
    fn a_c_file_without_main_is_a_candidate_only_as_a_last_resort() {
        let [library, program] = [("a.c", "int f() {}"), ("b.c", "int main() {}")];
        assert_eq!([order(&[library, program]), order(&[library])], ["b.c", "a.c"]);
    }
}
