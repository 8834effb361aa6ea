//! Loads the `--cases` folder: its options, its problems and their test cases.

use super::grade_options::{PROBLEMS, RECORD};
use super::options_file::{self, PER_PROBLEM, TOP_LEVEL};
use crate::cli::args::Args;
use crate::cli::files::{STANDARD_INPUT, read_up_to};
use crate::error::{Error, Result};
use crate::exercises::task::Task;
use crate::grading::case::Case;
use crate::grading::case_files::{self, FromFiles, Purpose};
use crate::grading::submission::files::{entries, shown_name};
use crate::lang::t;
use crate::os::CleanUp;
use crate::text::show::name_of;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

const MAX_TAR: usize = 512 << 20;

pub struct CaseFolder {
    /// The command-line arguments, merged with the top-level options file.
    pub args: Args,
    pub problems: Vec<ProblemFolder>,
}

pub struct ProblemFolder {
    /// The name of the folder, or `None` without `--problems`.
    pub name: Option<String>,
    pub path: PathBuf,
    /// The command-line arguments, merged with the problem's options file and the top-level one.
    pub args: Args,
    pub cases: Vec<Case<FromFiles>>,
}

/// Appends any warnings for the teacher to `notes`.
pub fn load(folder: &Path, args: &Args, task: Task, notes: &mut Vec<String>) -> Result<CaseFolder> {
    if folder != Path::new(STANDARD_INPUT) || args.has(&RECORD) {
        return load_folder(folder, args, task, notes);
    }
    let (name, size) = (t!("standard input"), MAX_TAR >> 20);
    let too_large = t!("{name} exceeds the file size limit of {size} MiB", name, size);
    let tar = read_up_to(MAX_TAR, folder)?.ok_or(Error::Input(too_large))?;
    // Delete the extracted files before running any submission, so that it cannot read them.
    let _clean_up = CleanUp::start();
    let temp = case_files::unpack_tar(&tar).map_err(|error| error.about(&name))?;
    let root = if args.has(&PROBLEMS) { None } else { packed_folder(temp.path()) };
    let root = root.as_deref().unwrap_or(temp.path());
    let path = name_of(root);
    let hide_path =
        |text: String| text.replace(&format!("{path}{MAIN_SEPARATOR}"), "").replace(&path, &name);
    load_folder(root, args, task, notes).map_err(|error| error.map_message(hide_path))
}

/// `tar -c cases` packs the folder itself, so its options file is one level down.
fn packed_folder(unpacked: &Path) -> Option<PathBuf> {
    let [only] = <[PathBuf; 1]>::try_from(entries(unpacked).ok()?).ok()?;
    (only.is_dir() && !matches!(case_files::read_options_file(&only), Ok(None))).then_some(only)
}

fn load_folder(
    folder: &Path,
    given: &Args,
    task: Task,
    notes: &mut Vec<String>,
) -> Result<CaseFolder> {
    let purpose = match task {
        Task::BuiltIn(_) => Purpose::Exercise,
        Task::Golden if given.has(&RECORD) => Purpose::Recording,
        Task::Golden => Purpose::Golden,
    };
    let top_level = options_file::read(folder, TOP_LEVEL, task)?;
    let args = given.or(&top_level);
    if !args.has(&PROBLEMS) {
        let cases = case_files::read_all(folder, purpose, notes)?;
        let only = ProblemFolder { name: None, path: folder.to_owned(), args: args.clone(), cases };
        return Ok(CaseFolder { args, problems: vec![only] });
    }
    let (paths, shared_files) = case_files::read_problem_list(folder, notes)?;
    let mut problems = Vec::new();
    for path in paths {
        let args = given.or(&options_file::read(&path, PER_PROBLEM, task)?).or(&top_level);
        let (name, mut own_notes) = (shown_name(&path), Vec::new());
        let mut cases = case_files::read_all(&path, purpose, &mut own_notes)?;
        cases.iter_mut().for_each(|case| _ = case.input.files.splice(..0, shared_files.clone()));
        notes.extend(own_notes.iter().map(|note| format!("{name}: {note}")));
        problems.push(ProblemFolder { name: Some(name), path, args, cases });
    }
    Ok(CaseFolder { args, problems })
}
