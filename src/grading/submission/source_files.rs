//! Stores a submission's source files before the build, and assigns them to problems.

use super::builder::SubmissionError;
use super::choose::{build_candidates, find_program};
use super::language::{Language, is_source};
use super::work_folder::{Built, WorkFolder};
use super::{BuildContext, Submission};
use crate::error::{Error, Result};
use crate::grading::run::folder::FileCopy;
use crate::lang::t;
use crate::text::decode::decode;
use crate::text::show::{joined, name_of};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct SourceFiles {
    pub files: Vec<FileCopy>,
    /// The files that may contain the entry point.
    pub candidates: Vec<FileCopy>,
    /// The arguments that followed the program on the command line.
    pub arguments: Vec<OsString>,
}

/// The program that is named after a problem, if any. It is an error if there are several.
pub type Named = Option<Result<SourceFiles>>;

/// A submission's source files, grouped by the problem that they are named after.
pub struct Division {
    /// One entry per problem.
    pub named: Vec<Named>,
    pub unnamed: SourceFiles,
}

impl SourceFiles {
    /// Builds the submission's program.
    pub fn build(self, context: &BuildContext<'_>) -> Result<Submission, SubmissionError> {
        let work = work_folder(self.files, context)?;
        let (built, others) = find_program(&work, &self.candidates, context.answers)?;
        let submission = |built| submission(built, &work, &self.arguments);
        Ok(Submission { others: others.into_iter().map(submission).collect(), ..submission(built) })
    }

    /// Builds each of the submission's programs.
    pub fn build_each(
        self,
        context: &BuildContext<'_>,
    ) -> Result<Vec<Result<Submission, SubmissionError>>> {
        let work = work_folder(self.files, context)?;
        let programs = build_candidates(&work, &self.candidates)?.into_iter();
        Ok(programs.map(|built| Ok(submission(built?, &work, &self.arguments))).collect())
    }

    pub fn divide(&self, problems: &[&str]) -> Division {
        let owner = |file: &FileCopy| owner(&file.path, problems).map(|(problem, _)| problem);
        // One problem's helper files must not be linked into another problem's program.
        let part = |problem: Option<usize>| {
            let is_in_other_folder = |file: &FileCopy| {
                let folder =
                    self::owner(&file.path, problems).filter(|(_, root)| *root != file.path);
                is_source(&file.path) && folder.is_some_and(|(other, _)| Some(other) != problem)
            };
            let files = self.files.iter().filter(|file| !is_in_other_folder(file));
            let candidates = self.candidates.iter().filter(|file| owner(file) == problem);
            let (files, candidates) = (files.cloned().collect(), candidates.cloned().collect());
            Self { files, candidates, arguments: self.arguments.clone() }
        };
        let unnamed = part(None);
        let named = (0..problems.len()).map(|problem| {
            let mut named = part(Some(problem));
            // `list.c` beside `main.c` is a module, even if the problem is called `list`.
            if named.candidates.iter().chain(&unnamed.candidates).any(has_entry_point) {
                named.candidates.retain(has_entry_point);
            }
            (!named.candidates.is_empty()).then(|| named.unambiguous(problems))
        });
        Division { named: named.collect(), unnamed }
    }

    fn unambiguous(self, problems: &[&str]) -> Result<Self> {
        let roots = self.candidates.iter().filter_map(|file| Some(owner(&file.path, problems)?.1));
        let roots = BTreeSet::from_iter(roots);
        if roots.len() == 1 || self.candidates.windows(2).all(|pair| pair[0].bytes == pair[1].bytes)
        {
            return Ok(self);
        }
        let names = joined(roots.iter().map(name_of), ", ");
        Err(Error::Submission(t!("found more than one program: {names}; keep only one", names)))
    }
}

fn has_entry_point(file: &FileCopy) -> bool {
    Language::of(&file.path).is_some_and(|language| language.can_start(&file.bytes))
}

/// Returns the index of the problem that a file is named after, and the file or folder that has
/// that name. The innermost name decides, so `hw1/hw2.c` belongs to `hw2`.
fn owner<'a>(file: &'a Path, problems: &[&str]) -> Option<(usize, &'a Path)> {
    let lowercase = |name: &OsStr| decode(name.as_encoded_bytes()).to_lowercase();
    let problem_of = |path: &Path| {
        let name = lowercase(if path == file { path.file_stem()? } else { path.file_name()? });
        problems.iter().position(|problem| problem.to_lowercase() == name)
    };
    let problem = file.ancestors().find_map(problem_of)?;
    Some((problem, file.ancestors().filter(|path| problem_of(path) == Some(problem)).last()?))
}

fn work_folder(files: Vec<FileCopy>, context: &BuildContext<'_>) -> Result<Arc<WorkFolder>> {
    let mut work = WorkFolder::new(files, context.memory)?;
    work.data_files = context.data_files.clone();
    Ok(Arc::new(work))
}

fn submission(built: Built, work: &Arc<WorkFolder>, arguments: &[OsString]) -> Submission {
    let mut submission = Submission::new(built, work.clone());
    submission.program = submission.program.with(arguments);
    submission
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists the candidates for `p1`, for `p2` and for neither. `lib` files have no `main`.
    fn divided(paths: &str) -> String {
        let file = |path: &str| match path.strip_prefix("lib:") {
            Some(path) => FileCopy::new(path, path),
            None => FileCopy::new(path, format!("int main() {{}} // {path}")),
        };
        let files = Vec::from_iter(paths.split(' ').map(file));
        let source = SourceFiles { candidates: files.clone(), files, arguments: Vec::new() };
        let Division { named, unnamed } = source.divide(&["p1", "P2"]);
        let list = |part: Named| match part {
            Some(Ok(part)) => joined(part.candidates.iter().map(|file| name_of(&file.path)), " "),
            Some(Err(_)) => "ambiguous".to_owned(),
            None => "-".to_owned(),
        };
        joined(named.into_iter().chain([Some(Ok(unnamed))]).map(list), "|")
    }

    #[test]
    fn files_and_folders_are_matched_by_name() {
        let rows = [
            ("P1.c p2.cpp x.c", "P1.c|p2.cpp|x.c"),
            ("hw/p1/p1.c hw/p1/test.c hw/p2/src/a.c", "hw/p1/p1.c hw/p1/test.c|hw/p2/src/a.c|"),
            ("p1/p1.c p1/p2.c", "p1/p1.c|p1/p2.c|"),
            ("p1.c p1.py p10.c", "ambiguous|-|p10.c"),
            ("p2.c p2/a.c", "-|ambiguous|"),
            ("lib:p1.c main.c", "-|-|main.c"),
            ("lib:p1.c p2.c", "p1.c|p2.c|"),
        ];
        assert_eq!(rows.map(|row| divided(row.0)), rows.map(|row| row.1));
    }
}
