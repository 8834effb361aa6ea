//! Sets up the working directory of one run.
//!
//! The submission's files are merged with the teacher's data files, which take precedence. Most
//! submissions are written on Windows, so its behavior is emulated: names are case-insensitive,
//! both `/` and `\` are separators, and CRLF in text files is read as LF.

use super::folder::{FileCopy, FileKind, Files, temp_folder_error};
use crate::error::Result;
use crate::os;
use crate::text::decode::decode;
use std::borrow::Cow;
use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// A submission's part of the working directory.
#[derive(Clone, Default)]
pub struct WorkingDir {
    pub files: Files,
    /// The folder, within the submission, in which the program starts.
    pub start: PathBuf,
    /// The string literals in the source. Any of them may be the name of a file.
    pub names: Vec<Vec<u8>>,
}

/// A file and its destination within the copy of the submission.
struct Entry<'a> {
    path: PathBuf,
    key: Vec<String>,
    file: &'a FileCopy,
    is_teachers: bool,
}

impl<'a> Entry<'a> {
    fn new(folder: &Path, file: &'a FileCopy, is_teachers: bool) -> Self {
        let path = folder.join(&file.path);
        Self { key: key_of(&path), path, file, is_teachers }
    }

    /// Returns `true` if this entry is a file and `other` needs a folder at the same path.
    fn blocks(&self, other: &Self) -> bool {
        self.file.kind != FileKind::Folder
            && other.key.starts_with(&self.key)
            && (other.key != self.key || other.file.kind == FileKind::Folder)
    }
}

impl WorkingDir {
    /// Writes the files under `root`, and returns the folder in which to start the program.
    pub fn create(&self, root: &Path, data_files: &[Files]) -> Result<PathBuf> {
        let start = root.join(&self.start);
        fs::create_dir_all(&start).map_err(temp_folder_error)?;
        let entries = self.merged(data_files);
        for Entry { path, file, .. } in &entries {
            let bytes = if file.is_text() { with_lf(&file.bytes) } else { (&file.bytes).into() };
            file.kind.write(&root.join(path), &bytes)?;
        }
        for (alias, target) in self.aliases(&entries) {
            // A string that only resembles a file name may be impossible to create.
            _ = link(&root.join(target), &root.join(alias));
        }
        Ok(start)
    }

    /// Merges the data files into the submission's files. A file whose name differs only in case
    /// keeps its name but gets the new contents.
    fn merged<'a>(&'a self, data_files: &'a [Files]) -> Vec<Entry<'a>> {
        let own = self.files.iter().map(|file| Entry::new(Path::new(""), file, false));
        let mut entries: Vec<Entry<'a>> = own.collect();
        for files in data_files {
            let new: Vec<_> =
                files.iter().map(|file| Entry::new(&self.start, file, true)).collect();
            entries.retain(|old| {
                !new.iter().any(|new| old.path == new.path || old.blocks(new) || new.blocks(old))
            });
            for old in &mut entries {
                if let Some(new) = new.iter().find(|new| new.key == old.key) {
                    (old.file, old.is_teachers) = (new.file, true);
                }
            }
            entries.extend(new);
        }
        entries
    }

    /// Maps each name in the source to the file at that path. If there is none, uses the nearest
    /// file whose path ends with the name, because an IDE may use a different working directory.
    fn aliases<'a>(&self, entries: &'a [Entry<'_>]) -> Vec<(PathBuf, &'a Path)> {
        let mut by_name: HashMap<&String, Vec<&Entry<'_>>> = HashMap::new();
        for entry in entries.iter().filter(|entry| entry.file.kind != FileKind::Folder) {
            entry
                .key
                .last()
                .into_iter()
                .for_each(|name| by_name.entry(name).or_default().push(entry));
        }
        let alias = |name: &Vec<u8>| {
            let name = PathBuf::from(os::name_from_bytes(name));
            let (suffix, alias) = (key_of(&name), within_root(&self.start.join(name))?);
            let place = key_of(&alias);
            let shared =
                |key: &[String]| key.iter().zip(&place).take_while(|(a, b)| a == b).count();
            let similar =
                by_name.get(suffix.last()?)?.iter().filter(|one| one.key.ends_with(&suffix));
            let best = similar.max_by_key(|one| {
                (one.key == place, one.is_teachers, shared(&one.key), one.path == alias)
            })?;
            (best.path != alias).then_some((alias, best.path.as_path()))
        };
        self.names.iter().filter_map(alias).collect()
    }
}

/// Resolves `.` and `..`. Returns `None` for a path that leaves the copy of the submission.
fn within_root(path: &Path) -> Option<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => resolved.push(name),
            Component::CurDir => {}
            Component::ParentDir if resolved.pop() => {}
            _ => return None,
        }
    }
    Some(resolved)
}

/// Creates `alias` as a hard link so that writes are visible under both names, or else as a copy.
fn link(target: &Path, alias: &Path) -> std::io::Result<()> {
    if alias.exists() {
        return Ok(());
    }
    alias.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::hard_link(target, alias).or_else(|_| fs::copy(target, alias).map(drop))
}

/// Splits a path into lowercase components, treating both `/` and `\` as separators.
pub fn path_components(name: &str) -> Vec<String> {
    let name = name.to_lowercase();
    name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).map(str::to_owned).collect()
}

/// Two paths have the same key if they would name the same file on Windows.
fn key_of(path: &Path) -> Vec<String> {
    let mut key = Vec::new();
    // The components may come from different machines, and so be in different encodings.
    for part in path.iter().flat_map(|part| path_components(&decode(part.as_encoded_bytes()))) {
        if part == ".." { _ = key.pop() } else { key.push(part) }
    }
    key
}

/// Converts CRLF and CR line endings to LF.
pub fn with_lf(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return text.into();
    }
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| if text[at] == b'\r' { b'\n' } else { text[at] }).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::folder::TempFolder;
    use super::*;

    /// Creates files whose contents are their owner and path.
    fn files(paths: &str, owner: &str) -> Files {
        paths
            .split_whitespace()
            .map(|path| FileCopy::new(path, format!("{owner} {path}")))
            .collect()
    }

    /// Returns the text that a program running in `src` reads when it opens `name`.
    fn opened(own: &str, teachers: &str, name: &str) -> String {
        let names = vec![name.into(), ".".into(), "..".into(), "/".into(), "a/".into()];
        let folder = WorkingDir { files: files(own, "own"), start: "src".into(), names };
        let temp = TempFolder::new().unwrap();
        let start = folder.create(temp.path(), &[files(teachers, "teacher's")]).unwrap();
        fs::read_to_string(start.join(name)).unwrap_or_default()
    }

    #[test]
    fn a_name_opens_the_file_that_it_would_on_windows() {
        let rows = [
            ("", "Data.txt", "data.txt", "teacher's Data.txt"),
            ("src/data.txt", "Data.txt", "data.txt", "teacher's Data.txt"),
            ("data.txt", "sub/Data.txt", "data.txt", "teacher's sub/Data.txt"),
            ("src/sub/e.txt", "sub/e.txt", "sub\\e.txt", "teacher's sub/e.txt"),
            ("src/sub", "sub/e.txt", "SUB/E.TXT", "teacher's sub/e.txt"),
            ("src/a.txt/b", "a.txt", "a.txt", "teacher's a.txt"),
            ("Own.txt", "", "own.txt", "own Own.txt"),
            ("Own.txt", "", "..\\own.txt", "own Own.txt"),
            ("src/a.txt other/a.txt", "", "./A.txt", "own src/a.txt"),
            ("a.txt", "", "../../a.txt", ""),
            ("a.txt", "", "b.txt", ""),
        ];
        assert_eq!(rows.map(|row| opened(row.0, row.1, row.2)), rows.map(|row| row.3));
    }

    #[test]
    fn every_line_ending_becomes_lf() {
        assert_eq!(*with_lf(b"a\r\nb\rc\n\r"), *b"a\nb\nc\n\n");
    }
}
