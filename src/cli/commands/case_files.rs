//! Reads a teacher's folder of `.in` files, with their expected files.

use crate::cli::console::Console;
use crate::cli::files::read_up_to;
use crate::grading::class::sources::files_under;
use crate::grading::exercise::Exercise;
use crate::grading::marks::case::Case;
use crate::lang::t;
use crate::text::show::{joined, name_of};
use std::path::Path;

const MOST_CASE_BYTES: usize = 64 << 20;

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
    let mut cases = Vec::new();
    for input in files.iter().filter(|path| has_ending(path, "in")) {
        let inside = input.strip_prefix(folder).unwrap_or(input).with_extension("");
        let name = joined(inside.iter().map(name_of), "/");
        // An `.ans` comes before an `.out`, which is often some program's stale output.
        let expected = partner(input, "ans").or_else(|| partner(input, "out"));
        let expected = expected.map(|path| read(path)).transpose()?;
        let case = exercise
            .teachers_case(name, &read(input)?, expected.as_deref())
            .map_err(|error| format!("{}: {error}", name_of(input)))?;
        cases.push(case);
    }
    if cases.is_empty() {
        return Err(t!("{name}: there are no .in files", name = name_of(folder)));
    }
    for Case { name, .. } in cases.iter().filter(|case| case.overruled_by.is_some()) {
        console.note(t!(
            "the expected output of {name} breaks the exercise's rules; it is used as it is",
            name
        ));
    }
    Ok(cases)
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let (name, size) = (name_of(path), MOST_CASE_BYTES >> 20);
    read_up_to(MOST_CASE_BYTES, path)?
        .ok_or_else(|| t!("{name}: past the limit of {size} MiB a file", name, size))
}
