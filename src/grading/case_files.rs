//! Loads test cases from a folder: inputs, expected output files and data files.

use super::case::Case;
use super::run::folder::{FileCopy, Files, TempFolder, has_text_extension, temp_folder_error};
use super::run::process::{Input, MAX_OUTPUT};
use super::run::working_dir::with_lf;
use super::submission::archive::unpack;
use super::submission::files::{entries, files_under, is_hidden};
use super::submission::language::extension_of;
use super::{case_extras, case_names};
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

const OPTIONS_FILE: &str = "grade-options.txt";
const MAX_OPTIONS_FILE: usize = 64 << 10;

/// A test case as loaded from disk, before any task-specific parsing.
pub struct FromFiles {
    /// The path of the input file, or of the `.args` file if there is no input file.
    pub path: PathBuf,
    pub expected: Option<Vec<u8>>,
    /// The contents of `NAME.status`.
    pub exit_code: Option<u8>,
}

/// What the test cases are loaded for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A built-in exercise needs no expected output files, and has no arguments or exit codes.
    Exercise,
    Golden,
    Recording,
}

/// The files under a folder, with paths relative to it.
struct Listing<'a> {
    folder: &'a Path,
    /// The files that do not belong to a test case yet.
    unused: BTreeSet<&'a Path>,
    /// The `.args` and `.status` files, by test case name and extension.
    extras: BTreeMap<(String, String), &'a Path>,
}

/// Reads all test cases in `folder`, and appends any warnings for the teacher to `notes`.
pub fn read_all(
    folder: &Path,
    purpose: Purpose,
    notes: &mut Vec<String>,
) -> Result<Vec<Case<FromFiles>>> {
    let all = relevant_files(folder, &|path| !is_options_file(path))?;
    let (data, others): (Vec<&Path>, Vec<&Path>) =
        all.iter().map(PathBuf::as_path).partition(|path| data_folder_of(path).is_some());
    let (extras, others): (Vec<&Path>, Vec<&Path>) =
        others.iter().partition(|path| ["args", "status"].contains(&extension_of(path).as_str()));
    let extras = extras.into_iter().filter(|_| purpose != Purpose::Exercise);
    let extras = extras.map(|path| ((case_name(path), extension_of(path)), path)).collect();
    let mut listing =
        Listing { folder, unused: all.iter().map(PathBuf::as_path).collect(), extras };
    let mut cases = listing.read_cases(&others, purpose)?;
    let (data_folders, mut used) = (read_data(folder, &data)?, BTreeSet::new());
    for case in &mut cases {
        for name in [DATA_FOLDER.to_owned(), format!("{}.{DATA_FOLDER}", case.name)] {
            case.input.files.extend(data_folders.get(&name).cloned());
            used.insert(name);
        }
    }
    if cases.is_empty() {
        let (name, example) = (name_of(folder), "1.in + 1.out, input1.txt + output1.txt");
        return Err(Error::Input(t!(
            "{name}: no test cases found; expected files such as {example}",
            name,
            example
        )));
    }
    listing
        .unused
        .retain(|path| data_folder_of(path).is_none_or(|(name, _)| !used.contains(&name)));
    notes.extend(note_on_unused(&listing.unused));
    Ok(cases)
}

/// Returns the folder of each problem, and the data files that all problems share.
pub fn read_problem_list(
    folder: &Path,
    notes: &mut Vec<String>,
) -> Result<(Vec<PathBuf>, Option<Files>)> {
    let mut problems = entries(folder).map_err(|error| read_error(folder, &error))?;
    problems.retain(|path| path.is_dir() && !path.ends_with(DATA_FOLDER));
    if problems.is_empty() {
        let name = name_of(folder);
        return Err(Error::Input(t!(
            "{name}: no problems found; --problems needs one folder per problem",
            name
        )));
    }
    let keeps = |path: &Path| !is_options_file(path) && !problems.contains(&folder.join(path));
    let all = relevant_files(folder, &keeps)?;
    let (data, unused): (Vec<&Path>, Vec<&Path>) =
        all.iter().map(PathBuf::as_path).partition(|path| data_folder_of(path).is_some());
    notes.extend(note_on_unused(&unused.into_iter().collect()));
    Ok((problems, read_data(folder, &data)?.remove(DATA_FOLDER)))
}

/// Returns the path and the contents of the options file in `folder`, if it has one.
pub fn read_options_file(folder: &Path) -> Result<Option<(PathBuf, Vec<u8>)>> {
    let mut paths = entries(folder).map_err(|error| read_error(folder, &error))?.into_iter();
    let path = paths.find(|path| path.strip_prefix(folder).is_ok_and(is_options_file));
    path.map(|path| read(&path, MAX_OPTIONS_FILE).map(|bytes| (path, bytes))).transpose()
}

/// Extracts a tar archive into a temporary folder.
pub fn unpack_tar(tar: &[u8]) -> Result<TempFolder> {
    let temp = TempFolder::new()?;
    let archive = temp.path().join("cases.tar");
    fs::write(&archive, tar).map_err(temp_folder_error)?;
    unpack(&archive)
}

fn is_options_file(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case(OPTIONS_FILE)
}

/// Returns paths relative to `folder`. Hidden files and empty folders matter only as data.
fn relevant_files(folder: &Path, keeps: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let is_data = |path: &Path| data_folder_of(&relative(path)).is_some();
    let all =
        files_under(folder, &|path| keeps(&relative(path)) && (!is_hidden(path) || is_data(path)))?;
    Ok(all
        .iter()
        .filter(|path| !path.is_dir() || is_data(path))
        .map(|path| relative(path))
        .collect())
}

impl Listing<'_> {
    fn read_cases(&mut self, paths: &[&Path], purpose: Purpose) -> Result<Vec<Case<FromFiles>>> {
        // An `.args` file without an input file is paired as if it had an empty `.in` file.
        let named =
            BTreeSet::from_iter(case_names::pairs(paths).iter().map(|pair| case_name(pair.0)));
        let lone = self
            .extras
            .iter()
            .filter(|((name, extension), _)| extension == "args" && !named.contains(name));
        let implied = Vec::from_iter(lone.map(|(_, path)| path.with_extension("in")));
        let mut paths =
            Vec::from_iter(paths.iter().copied().chain(implied.iter().map(PathBuf::as_path)));
        paths.sort();
        let mut cases = Vec::new();
        for (input, expected) in case_names::pairs(&paths) {
            // A name such as `sign-in.txt` may look like an input by accident.
            if expected.is_some() || purpose != Purpose::Golden || extension_of(input) == "in" {
                cases.push(self.read_case(input, expected)?);
            }
        }
        match cases.iter().find(|case| case.judge.expected.is_none()) {
            Some(case) if purpose == Purpose::Golden => Err(self.missing_expected_file(case)),
            _ => Ok(cases),
        }
    }

    fn read_case(&mut self, input: &Path, expected: Option<&Path>) -> Result<Case<FromFiles>> {
        let name = case_name(input);
        let [args, status] = ["args", "status"]
            .map(|kind| self.extras.get(&(name.clone(), kind.to_owned())).copied());
        let input_file = Some(input).filter(|&input| args.is_none() || self.unused.contains(input));
        let path = self.folder.join(input_file.or(args).unwrap_or(input));
        let stdin = self.parse(input_file, MAX_INPUT, |text| {
            Ok(with_lf(&without_byte_order_mark(text)).into())
        })?;
        let arguments = self.parse(args, case_extras::MAX_SIZE, case_extras::arguments)?;
        let exit_code = self.parse(status, case_extras::MAX_SIZE, case_extras::exit_code)?;
        let expected = self.parse(expected, MAX_OUTPUT, |text| Ok(text.to_vec()))?;
        let input = Input {
            stdin: stdin.unwrap_or_default(),
            arguments: arguments.unwrap_or_default(),
            files: Vec::new(),
        };
        Ok(Case { name, input, judge: FromFiles { path, expected, exit_code } })
    }

    /// Reads and parses a file if there is one, and marks it as used.
    fn parse<T>(
        &mut self,
        file: Option<&Path>,
        limit: usize,
        parse: impl Fn(&[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(file) = file else { return Ok(None) };
        self.unused.remove(file);
        let path = self.folder.join(file);
        parse(&read(&path, limit)?).map(Some).map_err(|error| error.about(name_of(path)))
    }

    fn missing_expected_file(&self, case: &Case<FromFiles>) -> Error {
        let similar = self.unused.iter().filter(|path| case_name(path) == case.name);
        let names = joined(similar.map(|path| shown(path)), ", ");
        let message = if names.is_empty() {
            t!(
                "missing expected output file; use --record to generate one from a reference solution"
            )
        } else {
            t!(
                "missing expected output file; to use {names} as the expected output, change \
                 its extension to .out",
                names
            )
        };
        Error::Input(message).about(name_of(&case.judge.path))
    }
}

/// A numeric extension is kept, since it is all that distinguishes `in.7` from `in.8`.
fn case_name(path: &Path) -> String {
    let is_a_number = extension_of(path).contains(|ch: char| ch.is_ascii_digit());
    shown(&if is_a_number { path.to_owned() } else { path.with_extension("") })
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
    let name = name_of(path);
    let size =
        if most < 1 << 20 { format!("{} KiB", most >> 10) } else { format!("{} MiB", most >> 20) };
    // Opening a named pipe would block indefinitely.
    if path.exists() && !path.is_file() {
        return Err(Error::Input(t!("{name}: not a regular file", name)));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| read_error(path, &error))? > most {
        return Err(Error::Input(t!("{name}: file exceeds the size limit of {size}", name, size)));
    }
    Ok(bytes)
}
