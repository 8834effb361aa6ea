//! Reads a teacher's folder of `.in` files, with their expected files.

use super::case::Case;
use super::run::process::MOST_OUTPUT;
use super::submission::files::files_under;
use super::submission::language::ending_of;
use crate::lang::t;
use crate::text::show::{joined, name_of, unreadable};
use crate::text::without_byte_order_mark;
use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub const MOST_INPUT: usize = 64 << 20;

/// What we know of a case before its exercise has read it.
pub struct FromFiles {
    /// The input's file.
    pub path: PathBuf,
    pub expected: Option<Vec<u8>>,
}

/// Adds to `notes` what the teacher should know.
pub fn read_all(folder: &Path, notes: &mut Vec<String>) -> Result<Vec<Case<FromFiles>>, String> {
    let files = files_under(folder, &|_| true)?;
    let by_name: HashMap<_, _> =
        files.iter().map(|file| ((file.with_extension(""), ending_of(file)), file)).collect();
    let partner =
        |file: &Path, ending: &str| by_name.get(&(file.with_extension(""), ending.into()));
    // An `.ans` comes before an `.out`, which is often some program's stale output.
    let expected_for = |file: &Path| partner(file, "ans").or_else(|| partner(file, "out"));
    let mut cases = Vec::new();
    for file in &files {
        if ending_of(file) == "in" {
            let expected = expected_for(file).map(|path| read(path, MOST_OUTPUT)).transpose()?;
            let inside = file.strip_prefix(folder).unwrap_or(file).with_extension("");
            let name = joined(inside.iter().map(name_of), "/");
            let input = with_lf_line_ends(&read(file, MOST_INPUT)?).into();
            let judge = FromFiles { path: file.clone(), expected };
            cases.push(Case { name, input, files: Vec::new(), judge });
        } else if expected_for(file) == Some(&file) && partner(file, "in").is_none() {
            let why = t!("it has no .in file; for a case with no input, add an empty one");
            notes.push(format!("{}: {why}", name_of(file)));
        }
    }
    if cases.is_empty() {
        return Err(t!("{name}: there are no .in files", name = name_of(folder)));
    }
    Ok(cases)
}

fn with_lf_line_ends(input: &[u8]) -> Vec<u8> {
    let bytes = without_byte_order_mark(input);
    let kept = (0..bytes.len()).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    kept.map(|at| if bytes[at] == b'\r' { b'\n' } else { bytes[at] }).collect()
}

fn read(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    let (name, size) = (name_of(path), most >> 20);
    // Opening a named pipe would make us wait for ever.
    if path.exists() && !path.is_file() {
        return Err(t!("{name}: it is not a plain file", name));
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, &error))? > most {
        return Err(t!("{name}: past the limit of {size} MiB a file", name, size));
    }
    Ok(bytes)
}
