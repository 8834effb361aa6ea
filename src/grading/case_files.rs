//! Loads test cases from a folder: inputs, expected output files and data files.

use super::case::Case;
use super::case_names;
use super::run::folder::{FileCopy, Files, TempFolder, has_text_extension, temp_folder_error};
use super::run::process::{Input, MAX_OUTPUT};
use super::run::working_dir::with_lf;
use super::submission::archive::unpack;
use super::submission::files::{files_under, is_hidden};
use super::submission::language::extension_of;
use crate::error::{Error, Result};
use crate::lang::t;
use crate::text::show::{joined, name_of, read_error};
use crate::text::without_byte_order_mark;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_INPUT: usize = 64 << 20;
/// Files in this folder are copied for every test case. Files in `NAME.files` are copied only for
/// test case NAME.
const DATA_FOLDER: &str = "files";

/// A test case as loaded from disk, before any task-specific parsing.
pub struct FromFiles {
    /// The path of the input file.
    pub path: PathBuf,
    pub expected: Option<Vec<u8>>,
}

/// How to treat an input file that has no matching expected output file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnpairedInputs {
    AreCases,
    /// Only `.in` files count as test cases, because a name like `sign-in.txt` may match by
    /// accident.
    AreSuspect,
}

/// Reads all test cases in `folder`, and appends any warnings for the teacher to `notes`.
pub fn read_all(
    folder: &Path,
    unpaired_inputs: UnpairedInputs,
    notes: &mut Vec<String>,
) -> Result<Vec<Case<FromFiles>>> {
    // A hidden file is never a test case, but it can be a data file.
    let is_data = |path: &Path| path.strip_prefix(folder).ok().and_then(data_folder_of).is_some();
    let mut all = files_under(folder, &|path| !is_hidden(path) || is_data(path))?;
    all.retain(|path| !path.is_dir() || is_data(path));
    let mut unused: BTreeSet<&Path> =
        all.iter().filter_map(|path| path.strip_prefix(folder).ok()).collect();
    let (data, others): (Vec<&Path>, Vec<&Path>) =
        unused.iter().partition(|path| data_folder_of(path).is_some());
    let data_folders = read_data(folder, &data)?;
    let (mut cases, mut used_folders) = (Vec::new(), BTreeSet::new());
    for (input, expected) in case_names::pairs(&others) {
        if expected.is_none()
            && unpaired_inputs == UnpairedInputs::AreSuspect
            && extension_of(input) != "in"
        {
            continue;
        }
        let mut case = read_case(folder, input, expected)?;
        for name in [DATA_FOLDER.to_owned(), format!("{}.{DATA_FOLDER}", case.name)] {
            case.input.files.extend(data_folders.get(&name).cloned());
            used_folders.insert(name);
        }
        [input].into_iter().chain(expected).for_each(|path| _ = unused.remove(path));
        cases.push(case);
    }
    if cases.is_empty() {
        let example = "1.in + 1.out, input1.txt + output1.txt";
        return Err(Error::Input(t!(
            "{name}: no test cases found; expected files such as {example}",
            name = name_of(folder),
            example
        )));
    }
    unused
        .retain(|path| data_folder_of(path).is_none_or(|(name, _)| !used_folders.contains(&name)));
    notes.extend(note_on_unused(&unused));
    Ok(cases)
}

/// Reads test cases from a tar archive without leaving them on disk. This allows the test cases to
/// be unreadable to the user account that runs the submissions.
pub fn read_tar(
    tar: &[u8],
    unpaired_inputs: UnpairedInputs,
    notes: &mut Vec<String>,
) -> Result<Vec<Case<FromFiles>>> {
    let temp = TempFolder::new()?;
    let archive = temp.path().join("cases.tar");
    fs::write(&archive, tar).map_err(temp_folder_error)?;
    let name = t!("standard input");
    let folder = unpack(&archive).map_err(|error| Error::Input(format!("{name}: {error}")))?;
    read_all(folder.path(), unpaired_inputs, notes)
}

fn read_case(folder: &Path, input: &Path, expected: Option<&Path>) -> Result<Case<FromFiles>> {
    // Keep a numeric extension, since it is all that distinguishes `in.7` from `in.8`.
    let is_a_number = extension_of(input).contains(|symbol: char| symbol.is_ascii_digit());
    let name = shown(&if is_a_number { input.to_owned() } else { input.with_extension("") });
    let path = folder.join(input);
    let expected = expected.map(|file| read(&folder.join(file), MAX_OUTPUT)).transpose()?;
    let stdin = with_lf(&without_byte_order_mark(&read(&path, MAX_INPUT)?)).into();
    Ok(Case {
        name,
        input: Input { stdin, ..Input::default() },
        judge: FromFiles { path, expected },
    })
}

/// Formats a path with forward slashes on every platform.
fn shown(path: &Path) -> String {
    joined(path.iter().map(name_of), "/")
}

/// Returns the name of the data folder that contains `path`, and the path relative to that folder.
fn data_folder_of(path: &Path) -> Option<(String, &Path)> {
    let holds_data = |folder: &&Path| {
        *folder == Path::new(DATA_FOLDER) || folder.extension() == Some(DATA_FOLDER.as_ref())
    };
    let folder = path.ancestors().skip(1).filter(holds_data).last()?;
    Some((shown(folder), path.strip_prefix(folder).ok()?))
}

fn read_data(folder: &Path, paths: &[&Path]) -> Result<BTreeMap<String, Files>> {
    let mut folders: BTreeMap<String, Vec<FileCopy>> = BTreeMap::new();
    for path in paths {
        let Some((name, place)) = data_folder_of(path) else { continue };
        let file = match folder.join(path) {
            path if path.is_dir() => FileCopy::empty_folder(place),
            path if has_text_extension(&path) => {
                FileCopy::new(place, without_byte_order_mark(&read(&path, MAX_INPUT)?))
            }
            path => FileCopy::new(place, read(&path, MAX_INPUT)?),
        };
        folders.entry(name).or_default().push(file);
    }
    Ok(folders.into_iter().map(|(name, files)| (name, files.into())).collect())
}

fn note_on_unused(paths: &BTreeSet<&Path>) -> Option<String> {
    const MAX_NAMED: usize = 20;
    let names = joined(paths.iter().take(MAX_NAMED).map(|path| shown(path)), ", ");
    let label = t!("these files do not belong to any test case");
    match paths.len() {
        0 => None,
        1..=MAX_NAMED => Some(t!("{label}: {names}", label, names)),
        count => {
            Some(t!("{label}: {names} and {more} more", label, names, more = count - MAX_NAMED))
        }
    }
}

fn read(path: &Path, most: usize) -> Result<Vec<u8>> {
    let (name, size) = (name_of(path), most >> 20);
    // Opening a named pipe would block indefinitely.
    if path.exists() && !path.is_file() {
        return Err(Error::Input(t!("{name}: not a regular file", name)));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| read_error(path, &error))? > most {
        return Err(Error::Input(t!(
            "{name}: file exceeds the size limit of {size} MiB",
            name,
            size
        )));
    }
    Ok(bytes)
}
