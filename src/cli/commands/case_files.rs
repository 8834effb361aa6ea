//! Reads a teacher's folder of `.in` files, with their expected files.

use crate::cli::console::Console;
use crate::cli::files::read_up_to;
use crate::grading::build::files::files_under;
use crate::grading::exercise::Exercise;
use crate::grading::marks::problem::Case;
use crate::grading::run::process::MOST_OUTPUT;
use crate::lang::t;
use crate::text::show::{joined, name_of};
use std::path::Path;

pub const MOST_INPUT: usize = 64 << 20;

pub fn read_all(
    folder: &Path,
    exercise: &Exercise,
    console: &mut Console,
) -> Result<Vec<Case>, String> {
    let files = files_under(folder, &|_| true)?;
    let partner = |file: &Path, ending: &str| {
        let stem = file.with_extension("");
        files.iter().find(|other| has_ending(other, ending) && other.with_extension("") == stem)
    };
    // An `.ans` comes before an `.out`, which is often some program's stale output.
    let expected_for = |file: &Path| partner(file, "ans").or_else(|| partner(file, "out"));
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for file in &files {
        let named = |message: String| format!("{}: {message}", name_of(file));
        if has_ending(file, "in") {
            let expected = expected_for(file).map(|path| read(path, MOST_OUTPUT)).transpose()?;
            let (input, mut own_notes) = (read(file, MOST_INPUT)?, Vec::new());
            let problem = exercise.teachers_problem(&input, expected.as_deref(), &mut own_notes);
            let inside = file.strip_prefix(folder).unwrap_or(file).with_extension("");
            let name = joined(inside.iter().map(name_of), "/");
            cases.push(Case { name, problem: problem.map_err(named)?, is_at_the_limit: false });
            notes.extend(own_notes.into_iter().map(named));
        } else if expected_for(file) == Some(file) && partner(file, "in").is_none() {
            let message =
                named(t!("it has no .in file; for a case with no input, add an empty one"));
            // Released scripts for the other exercises may keep such files in their folders.
            if exercise.model.is_none() {
                return Err(message);
            }
            notes.push(message);
        }
    }
    if cases.is_empty() {
        return Err(t!("{name}: there are no .in files", name = name_of(folder)));
    }
    notes.iter().for_each(|note| console.note(note));
    Ok(cases)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn read(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    // Opening a named pipe would make us wait for ever.
    if path.exists() && !path.is_file() {
        return Err(t!("{name}: it is not a plain file", name = name_of(path)));
    }
    read_case_file(path, most)
}

pub fn read_case_file(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    let (name, size) = (name_of(path), most >> 20);
    read_up_to(most, path)?
        .ok_or_else(|| t!("{name}: past the limit of {size} MiB a file", name, size))
}
