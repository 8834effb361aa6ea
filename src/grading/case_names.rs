//! Pairs input files with their expected output files by name.
//!
//! An input path contains a keyword such as `in`. The matching expected output path has a keyword
//! such as `out` in the same position: `1.in` and `1.out`, `input1.txt` and `output1.txt`, or
//! `in/a.in` and `out/a.out`.

use super::submission::language::extension_of;
use crate::os;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const FOR_INPUT: [&str; 3] = ["in", "input", "inputs"];
/// In order of preference. When an `.ans` file exists, the `.out` file is often stale output.
const FOR_EXPECTED: [&str; 10] =
    ["ans", "answer", "out", "output", "outputs", "expected", "res", "result", "exp", "expect"];
/// These also occur in the names of inputs, as in `input/exp1.txt` for experiment 1.
const AMBIGUOUS: &[&str] = FOR_EXPECTED.split_at(6).1;

/// A path split into its keywords and the remaining text.
struct Name<'a> {
    path: &'a Path,
    /// The path with each keyword replaced by a zero byte. Paired files have the same pattern.
    pattern: Vec<u8>,
    words: Vec<&'static str>,
}

impl<'a> Name<'a> {
    fn of(path: &'a Path) -> Self {
        let (mut pattern, mut words) = (Vec::new(), Vec::new());
        for part in parts_of(path) {
            let word = word_among(&FOR_INPUT, part).or(word_among(&FOR_EXPECTED, part));
            pattern.extend(if word.is_some() { &[0] } else { part });
            words.extend(word);
        }
        Self { path, pattern, words }
    }

    /// Ranks `other` as the expected output file for this input, where lower is better. Returns
    /// `None` if the names do not match.
    fn rank_of(&self, other: &Self) -> Option<(usize, usize)> {
        let last = self.words.iter().rposition(|word| FOR_INPUT.contains(word))?;
        let choice = FOR_EXPECTED.iter().position(|word| *word == other.words[last])?;
        let mut changes = self.words.iter().zip(&other.words).filter(|(old, new)| old != new);
        let count = changes.clone().count();
        changes
            .all(|(old, new)| FOR_INPUT.contains(old) && FOR_EXPECTED.contains(new))
            .then_some((choice, count))
    }
}

/// Returns each input file in `paths`, paired with its expected output file if there is one.
pub fn pairs<'a>(paths: &[&'a Path]) -> Vec<(&'a Path, Option<&'a Path>)> {
    let names: Vec<Name<'a>> = paths.iter().map(|path| Name::of(path)).collect();
    let mut by_pattern: HashMap<&[u8], Vec<&Name<'a>>> = HashMap::new();
    names.iter().for_each(|name| by_pattern.entry(&name.pattern).or_default().push(name));
    let pair = |name: &Name<'a>| {
        let similar = &by_pattern[&name.pattern[..]];
        let ranked = similar.iter().filter_map(|other| Some((name.rank_of(other)?, other.path)));
        let expected = ranked.min().map(|(_, path)| path);
        // `three-in-a-row.out` also contains the keyword `in`, but it is not an input file.
        let is_expected = similar.iter().any(|other| other.rank_of(name).is_some());
        let ends_as_input = name.words.last().is_some_and(|word| FOR_INPUT.contains(word));
        let last_clear_word = name.words.iter().rfind(|word| !AMBIGUOUS.contains(word));
        let may_be_input =
            expected.is_some() || last_clear_word.is_some_and(|word| FOR_INPUT.contains(word));
        (ends_as_input || (may_be_input && !is_expected)).then_some((name.path, expected))
    };
    names.iter().filter_map(pair).collect()
}

/// Returns the path for a new expected output file. Only the last keyword is replaced, so
/// `log-in.in` becomes `log-in.out`.
pub fn new_expected_file(input: &Path) -> PathBuf {
    if extension_of(input) == "args" {
        return input.with_extension("out");
    }
    let mut parts: Vec<Vec<u8>> = parts_of(input).map(Vec::from).collect();
    if let Some(word) = parts.iter_mut().rfind(|part| word_among(&FOR_INPUT, part).is_some()) {
        word.splice(.."in".len(), *b"out");
        word.make_ascii_lowercase();
    }
    os::name_from_bytes(&parts.concat()).into()
}

/// Splits a path into alternating runs of letters and non-letters.
fn parts_of(path: &Path) -> impl Iterator<Item = &[u8]> {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
}

fn word_among(words: &[&'static str], part: &[u8]) -> Option<&'static str> {
    words.iter().copied().find(|word| part.eq_ignore_ascii_case(word.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_each_input_with_its_expected_output_file() {
        let rows = [
            ("1.in 1.out 2.in notes.txt", "1.in>1.out 2.in>"),
            ("input1.txt output1.txt output11.txt", "input1.txt>output1.txt"),
            ("in/a.in out/a.out", "in/a.in>out/a.out"),
            ("1.IN 1.Out", "1.IN>1.Out"),
            ("1.in 1.out 1.ans", "1.in>1.ans"),
            ("log-in.in log-in.out", "log-in.in>log-in.out"),
            ("three-in-a-row.in three-in-a-row.out", "three-in-a-row.in>three-in-a-row.out"),
            ("main.txt 1.out", ""),
        ];
        let actual = rows.map(|(names, _)| {
            let paths = Vec::from_iter(names.split(' ').map(Path::new));
            let shown = pairs(&paths).into_iter().map(|(input, expected)| {
                format!("{}>{}", input.display(), expected.unwrap_or(Path::new("")).display())
            });
            Vec::from_iter(shown).join(" ")
        });
        assert_eq!(actual, rows.map(|(_, expected)| expected));
    }

    #[test]
    fn a_new_expected_output_file_changes_only_the_last_input_word() {
        let rows =
            [("1.IN", "1.out"), ("log-in.in", "log-in.out"), ("inputs/1.txt", "outputs/1.txt")];
        let actual = rows.map(|(input, _)| new_expected_file(Path::new(input)));
        assert_eq!(actual, rows.map(|(_, expected)| PathBuf::from(expected)));
    }
}
