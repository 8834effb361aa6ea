//! Runs every `tests/commands/**/NAME.cmd`. `samples/reference.md` describes the files.

use crate::support::{PROJECT, Scratch, difference, files_under};
use std::fs;
use std::path::Path;

#[test]
fn every_sample_produces_its_expected_output() {
    let mut samples = files_under(&Path::new(PROJECT).join("tests/commands"));
    samples.retain(|file| file.extension().is_some_and(|extension| extension == "cmd"));
    assert!(samples.len() > 10, "the samples were not found");
    let failures: String = samples.iter().flat_map(|sample| check(sample)).collect();
    assert!(
        failures.is_empty(),
        "\n{failures}If the new output is correct, run: UPDATE_GOLDEN=1 cargo test"
    );
}

fn check(sample: &Path) -> Vec<String> {
    let scratch = Scratch::with_samples();
    for file in files_under(sample.parent().unwrap()) {
        scratch.write(file.file_name().unwrap(), fs::read(&file).unwrap());
    }
    let line = fs::read_to_string(sample).unwrap();
    let mut command = scratch.command(line.strip_prefix("lianliankan").unwrap());
    let input = fs::read(sample.with_extension("in")).unwrap_or_default();
    let result = command.write_stdin(input).output().unwrap();

    let mut errors = String::from_utf8(result.stderr).unwrap();
    if !result.status.success() {
        errors += &format!("exit {}\n", result.status.code().unwrap());
    }
    let outputs = [("out", String::from_utf8(result.stdout).unwrap()), ("err", errors)];
    outputs
        .iter()
        .filter_map(|(extension, actual)| compare(&sample.with_extension(extension), actual))
        .collect()
}

pub fn compare(expected_file: &Path, actual: &str) -> Option<String> {
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        _ = fs::remove_file(expected_file);
        if !actual.is_empty() {
            fs::write(expected_file, actual).unwrap();
        }
    }
    let expected = fs::read_to_string(expected_file).unwrap_or_default().replace("\r\n", "\n");
    difference(&expected, actual).map(|lines| format!("{}: {lines}", expected_file.display()))
}
