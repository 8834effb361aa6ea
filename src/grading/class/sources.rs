//! Finds the source files of a submission, among all that an IDE or an archiver leaves there.

use crate::lang::t;
use crate::text::show::{name_of, unreadable};
use crate::text::without_byte_order_mark;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_FILES: usize = 200;
const MOST_BYTES: u64 = 8 << 20;
const DEEPEST: usize = 12;
/// Tools fill these folders with source of their own.
const OTHERS_FOLDERS: [&str; 6] =
    ["cmakefiles", "__pycache__", "venv", "site-packages", "node_modules", "cmake-build-debug"];
/// These usually hold stale copies. We look in them only if there is no source elsewhere.
const OUTPUT_FOLDERS: [&str; 9] =
    ["debug", "release", "x64", "bin", "obj", "out", "build", "target", "backup"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    C,
    Cpp,
    Header,
    Java,
    Python,
}

pub struct SourceFile {
    /// Its place within the submission.
    pub path: PathBuf,
    pub sort: Sort,
    pub bytes: Vec<u8>,
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn sort_of(path: &Path) -> Option<Sort> {
    match ending_of(path).as_str() {
        "c" => Some(Sort::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Sort::Cpp),
        "h" | "hpp" | "hh" | "hxx" | "inc" => Some(Sort::Header),
        "java" => Some(Sort::Java),
        "py" => Some(Sort::Python),
        _ => None,
    }
}

pub fn is_archive(path: &Path) -> bool {
    ["zip", "rar", "7z", "tar", "gz", "tgz", "xz", "bz2", "lzh"].contains(&ending_of(path).as_str())
}

/// What is directly in a folder, in name order, less hidden files and archivers' litter.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = lower_name(path);
        !name.starts_with('.')
            && !name.starts_with("~$")
            && !["__macosx", "thumbs.db", "desktop.ini"].contains(&name.as_str())
    });
    paths.sort();
    Ok(paths)
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Every file in a folder and in its sub-folders. We go into a sub-folder only if
/// `enters` allows it.
pub fn files_under(folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>, String> {
    let (mut files, mut waiting) = (Vec::new(), vec![(folder.to_owned(), 0)]);
    while let Some((folder, depth)) = waiting.pop() {
        if depth > DEEPEST {
            return Err(t!(
                "{name}: folders are nested past the limit of {limit}",
                name = name_of(&folder),
                limit = DEEPEST
            ));
        }
        for path in entries(&folder).map_err(|error| unreadable(&folder, &error))? {
            if !path.is_dir() {
                files.push(path);
            } else if enters(&path) {
                waiting.push((path, depth + 1));
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Reads the source in a folder. Links are passed over, as one could lead to a classmate's work.
pub fn in_folder(folder: &Path) -> Result<Vec<SourceFile>, String> {
    let find = |skipped: &[&str]| {
        let enters =
            |path: &Path| !path.is_symlink() && !skipped.contains(&lower_name(path).as_str());
        // The reason goes into a report, which must not show where the class is kept.
        let shortened = |reason: String| reason.replace(&name_of(folder), ".");
        let files = files_under(folder, &enters).map_err(shortened)?.into_iter();
        Ok::<_, String>(Vec::from_iter(
            files.filter(|path| sort_of(path).is_some() && !path.is_symlink()),
        ))
    };
    let mut paths = find(&[&OTHERS_FOLDERS[..], &OUTPUT_FOLDERS].concat())?;
    if paths.is_empty() {
        paths = find(&OTHERS_FOLDERS)?;
    }
    read_all(&paths, folder)
}

/// Reads one file and, if `takes_headers`, the headers beside it that it includes.
pub fn one_file(path: &Path, takes_headers: bool) -> Result<Vec<SourceFile>, String> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut files = read_all(&[path.to_owned()], folder)?;
    let mut at = 0;
    while takes_headers && let Some(file) = files.get(at) {
        let mut headers = Vec::from_iter(file.included().iter().map(|name| folder.join(name)));
        headers.retain(|header| {
            header.is_file()
                && sort_of(header) == Some(Sort::Header)
                && header.parent() == Some(folder)
        });
        headers.retain(|header| files.iter().all(|file| folder.join(&file.path) != *header));
        files.extend(read_all(&headers, folder)?);
        at += 1;
    }
    Ok(files)
}

fn read_all(paths: &[PathBuf], folder: &Path) -> Result<Vec<SourceFile>, String> {
    let bytes: u64 =
        paths.iter().filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum();
    if paths.len() > MOST_FILES || bytes > MOST_BYTES {
        return Err(t!(
            "its source is past the limit of {count} files or {size} MiB",
            count = MOST_FILES,
            size = MOST_BYTES >> 20
        ));
    }
    // Only plain files are opened, because a pipe would make us wait.
    let read = |(path, sort): (&PathBuf, Sort)| {
        let inside = path.strip_prefix(folder).unwrap_or(path);
        let bytes = fs::read(path).map_err(|error| unreadable(inside, &error))?;
        Ok(SourceFile { path: inside.to_owned(), sort, bytes: without_byte_order_mark(&bytes) })
    };
    paths
        .iter()
        .filter(|path| path.is_file())
        .filter_map(|path| Some((path, sort_of(path)?)))
        .map(read)
        .collect()
}

impl SourceFile {
    /// The names in its `#include "..."` lines.
    pub fn included(&self) -> Vec<String> {
        let name_in = |line: &str| {
            let rest = line.trim().strip_prefix('#')?.trim().strip_prefix("include")?;
            Some(rest.trim().strip_prefix('"')?.split('"').next()?.to_owned())
        };
        String::from_utf8_lossy(&self.bytes).lines().filter_map(name_in).collect()
    }
}
