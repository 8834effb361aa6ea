//! Reads the files of a submission, less all that an IDE or an archiver leaves there.

use super::archive::{is_archive, unpack};
use super::language::{Language, extension_of, is_source};
use crate::error::{Error, Result};
use crate::grading::run::folder::{FileCopy, FileKind};
use crate::grading::run::working_dir::path_components;
use crate::lang::t;
use crate::os;
use crate::text::decode::decode;
use crate::text::show::{joined, name_of, read_error};
use crate::text::without_byte_order_mark;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MAX_SOURCE_FILES: usize = 200;
const MAX_SOURCE_BYTES: u64 = 8 << 20;
/// Other files are taken, the smallest first, until there are this many or they are this large.
const MAX_OTHER_FILES: usize = 1000;
const MAX_OTHER_BYTES: u64 = 32 << 20;
const MAX_FOLDER_DEPTH: usize = 12;
/// An archive in an archive is opened too, and no deeper.
const ARCHIVE_LEVELS: usize = 2;
const MAX_ARCHIVES: usize = 12;
/// Tools fill these folders with source of their own.
const GENERATED_FOLDERS: [&str; 6] =
    ["cmakefiles", "__pycache__", "venv", "site-packages", "node_modules", "cmake-build-debug"];
/// These usually hold stale copies. We look in them only if there is no source elsewhere.
const OUTPUT_FOLDERS: [&str; 9] =
    ["debug", "release", "x64", "bin", "obj", "out", "build", "target", "backup"];

/// The entries of a folder in name order, without hidden files and system metadata.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = all_entries(folder)?;
    paths.retain(|path| !is_hidden(path));
    Ok(paths)
}

fn all_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = lower_name(path);
        !name.starts_with("._")
            && !name.starts_with("~$")
            && !["__macosx", ".ds_store", "thumbs.db", "desktop.ini"].contains(&name.as_str())
    });
    paths.sort();
    Ok(paths)
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}

fn lower_name(path: &Path) -> String {
    shown_name(path).to_lowercase()
}

/// A name from Chinese Windows may be in GBK.
fn shown_name(path: &Path) -> String {
    name_of(decode(path.file_name().unwrap_or_default().as_encoded_bytes()))
}

/// Every file and empty folder under `folder`, skipping the entries that `keeps` rejects.
pub fn files_under(folder: &Path, keeps: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let (mut files, mut waiting) = (Vec::new(), vec![(folder.to_owned(), 0)]);
    while let Some((folder, depth)) = waiting.pop() {
        if depth > MAX_FOLDER_DEPTH {
            let (name, limit) = (name_of(&folder), MAX_FOLDER_DEPTH);
            return Err(Error::Submission(t!(
                "{name}: folders are nested more than {limit} levels deep",
                name,
                limit
            )));
        }
        let mut paths = all_entries(&folder).map_err(|error| read_error(&folder, &error))?;
        paths.retain(|path| keeps(path));
        if paths.is_empty() && depth > 0 {
            files.push(folder);
        }
        for path in paths {
            if path.is_dir() { waiting.push((path, depth + 1)) } else { files.push(path) }
        }
    }
    files.sort();
    Ok(files)
}

/// Reads a folder or an archive.
pub fn all_in(path: &Path) -> Result<Vec<FileCopy>> {
    if path.is_dir() { in_folder(path, ARCHIVE_LEVELS) } else { in_archive(path, ARCHIVE_LEVELS) }
}

fn in_archive(path: &Path, levels: usize) -> Result<Vec<FileCopy>> {
    let too_deep = || Error::Submission(t!("archives are nested more than two levels deep"));
    let unpacked = if levels == 0 { Err(too_deep()) } else { unpack(path) };
    let name = shown_name(path);
    let temp = unpacked.map_err(|error| {
        error.map_message(|why| t!("cannot open archive {name}: {why}", name, why))
    })?;
    in_folder(temp.path(), levels - 1)
}

/// The source is in the folder itself, or in one of its archives. Where two of these hold
/// different source, we cannot know which is the newer.
fn in_folder(folder: &Path, levels: usize) -> Result<Vec<FileCopy>> {
    let paths = paths_in(folder)?;
    let archives: Vec<PathBuf> =
        paths.iter().filter(|path| may_contain_source(path)).cloned().collect();
    if archives.len() > MAX_ARCHIVES {
        return Err(Error::Submission(t!(
            "found more than {count} archives",
            count = MAX_ARCHIVES
        )));
    }
    let mut files = read_all(paths, folder)?;
    let mut name = sources(&files).next().map(|file| shown_name(&file.path));
    for archive in &archives {
        let unpacked = in_archive(archive, levels)?;
        if contains_sources_of(&files, &unpacked) {
            continue;
        }
        if !contains_sources_of(&unpacked, &files) {
            let names = joined(name.into_iter().chain([shown_name(archive)]), ", ");
            return Err(Error::Submission(t!(
                "found more than one program: {names}; keep only one",
                names
            )));
        }
        (files, name) = (unpacked, Some(shown_name(archive)));
    }
    Ok(files)
}

/// A compressed single file, such as `data.txt.gz`, is only a data file.
fn may_contain_source(path: &Path) -> bool {
    let inner = extension_of(path.file_stem().unwrap_or_default().as_ref());
    let is_one_file = ["gz", "xz", "bz2"].contains(&extension_of(path).as_str())
        && !["", "tar"].contains(&inner.as_str());
    is_archive(path) && path.is_file() && !is_one_file
}

fn sources(files: &[FileCopy]) -> impl Iterator<Item = &FileCopy> {
    files.iter().filter(|file| is_source(&file.path))
}

fn contains_sources_of(files: &[FileCopy], others: &[FileCopy]) -> bool {
    sources(others).all(|other| sources(files).any(|file| file.bytes == other.bytes))
}

/// The files that may matter. Links are passed over, as one could lead to a classmate's work.
fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_among = |names: &[&str], path: &Path| names.contains(&lower_name(path).as_str());
    let keeps = |path: &Path| match path {
        _ if path.is_symlink() => false,
        _ if path.is_dir() => !is_hidden(path) && !is_among(&GENERATED_FOLDERS, path),
        // A hidden file can only be data. Opening a named pipe would block.
        _ => path.is_file() && !(is_hidden(path) && (is_source(path) || is_archive(path))),
    };
    // The reason goes into a report, which must not show where the class is kept.
    let mut paths = files_under(folder, &keeps)
        .map_err(|error| Error::Submission(error.to_string().replace(&name_of(folder), ".")))?;
    paths.retain(|path| path.is_file() || !is_source(path));
    let is_output = |path: &PathBuf| {
        let mut above = path.ancestors().skip(1).take_while(|&above| above != folder);
        above.any(|above| is_among(&OUTPUT_FOLDERS, above))
    };
    if paths.iter().any(|path| Language::of(path).is_some() && !is_output(path)) {
        paths.retain(|path| !is_source(path) || !is_output(path));
    }
    Ok(paths)
}

/// Reads one file. If `includes_neighbors`, it adds the files that it names, and that they name.
pub fn one_file(path: &Path, includes_neighbors: bool) -> Result<Vec<FileCopy>> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut files = read_all(vec![path.to_owned()], folder)?;
    if includes_neighbors {
        add_referenced_files(&mut files, folder)?;
    }
    Ok(files)
}

/// Adds the files in `folder` that these name, and those that they name in turn.
pub fn add_referenced_files(files: &mut Vec<FileCopy>, folder: &Path) -> Result<()> {
    let mut at = 0;
    while at < files.len().min(MAX_SOURCE_FILES) {
        let beside = folder.join(&files[at].path).with_file_name("");
        for name in files[at]
            .file_references()
            .into_iter()
            .chain(referenced_by_executable(&files[at], &beside))
        {
            let found =
                path_components(&decode(&name)).into_iter().try_fold(beside.clone(), entry_named);
            let is_known = |path: &Path| files.iter().any(|file| folder.join(&file.path) == path);
            if let Some(path) = found.filter(|path| path.is_file() && !is_known(path)) {
                files.extend(read_all(vec![path], folder)?);
            }
        }
        at += 1;
    }
    Ok(())
}

/// A script or a built program has no strings that we can read, so any word in it may be a name.
fn referenced_by_executable(file: &FileCopy, folder: &Path) -> Vec<Vec<u8>> {
    if file.kind != FileKind::Executable {
        return Vec::new();
    }
    let beside = entries(&Path::new(".").join(folder)).unwrap_or_default();
    let names: HashSet<Vec<u8>> = beside.iter().map(|path| lower_name(path).into()).collect();
    let text = file.bytes.to_ascii_lowercase();
    let words = text.split(|byte| *byte <= b' ' || b"\"'`()<>=,;:|&".contains(byte));
    let starts_with_a_name = |word: &&[u8]| {
        let word = word.strip_prefix(b"./").unwrap_or(word);
        word.split(|&byte| byte == b'/').next().is_some_and(|first| names.contains(first))
    };
    words.filter(|word| !word.is_empty()).filter(starts_with_a_name).map(Vec::from).collect()
}

fn entry_named(folder: PathBuf, name: String) -> Option<PathBuf> {
    let all = entries(&Path::new(".").join(&folder)).ok()?;
    Some(folder.join(all.iter().find(|path| lower_name(path) == name)?.file_name()?))
}

fn read_all(paths: Vec<PathBuf>, folder: &Path) -> Result<Vec<FileCopy>> {
    let size = |path: &PathBuf| path.metadata().map_or(0, |file| file.len());
    let (source, mut others): (Vec<PathBuf>, Vec<PathBuf>) =
        paths.into_iter().partition(|path| is_source(path));
    if source.len() > MAX_SOURCE_FILES || source.iter().map(size).sum::<u64>() > MAX_SOURCE_BYTES {
        let (count, size) = (MAX_SOURCE_FILES, MAX_SOURCE_BYTES >> 20);
        return Err(Error::Submission(t!(
            "the source code exceeds the limit of {count} files or {size} MiB",
            count,
            size
        )));
    }
    others.sort_by_cached_key(size);
    let mut total = 0;
    let has_room = |path: &&PathBuf| {
        total += size(path);
        total <= MAX_OTHER_BYTES
    };
    let taken = others.iter().take(MAX_OTHER_FILES).take_while(has_room).count();
    let read = |path: &PathBuf| {
        let inside = path.strip_prefix(folder).unwrap_or(path);
        if path.is_dir() {
            return Ok(FileCopy::empty_folder(inside));
        }
        let bytes = fs::read(path).map_err(|error| read_error(inside, &error))?;
        let bytes = if is_source(path) { source_text(&bytes) } else { bytes };
        let is_executable = os::is_runnable(path, &bytes);
        let kind = if is_executable { FileKind::Executable } else { FileKind::Regular };
        Ok(FileCopy { path: inside.to_owned(), bytes, kind })
    };
    let files = source.iter().chain(&others[..taken]).map(read).collect::<Result<Vec<_>>>()?;
    let named: Vec<_> = files[..source.len()].iter().flat_map(FileCopy::file_references).collect();
    let is_named = |path: &&PathBuf| {
        named.iter().any(|name| path_components(&decode(name)).pop() == Some(lower_name(path)))
    };
    let Some(path) = others[taken..].iter().find(is_named) else { return Ok(files) };
    let (name, count, size) = (lower_name(path), MAX_OTHER_FILES, MAX_OTHER_BYTES >> 20);
    Err(Error::Submission(t!(
        "cannot include {name}: non-source files exceed the limit of {count} files or {size} MiB",
        name,
        count,
        size
    )))
}

/// Source without the marks that an editor may put at its start and its end.
pub fn source_text(bytes: &[u8]) -> Vec<u8> {
    const CTRL_Z: &[u8] = b"\x1A";
    let text = without_byte_order_mark(bytes);
    text.trim_ascii_end().strip_suffix(CTRL_Z).unwrap_or(&text).to_vec()
}
