//! The report as Gradescope's `results.json`.

use super::report::Report;
use crate::text::show::joined;

/// Scores are whole numbers of this fraction of a point, so that they add up exactly.
pub const PARTS_OF_A_POINT: u64 = 10_000;

#[derive(Clone, Copy)]
pub struct Options {
    /// What a perfect program earns, in [`PARTS_OF_A_POINT`].
    pub full_score: u64,
    pub visibility: Option<&'static str>,
}

pub fn results(report: &Report, options: Options) -> String {
    let items = report.items();
    let all = items.iter().map(|item| item.possible as u64).sum::<u64>().max(1);
    let (mut before, mut total, mut tests) = (0, 0, Vec::new());
    for item in &items {
        let (earned, possible) = (item.earned as u64, item.possible as u64);
        let most =
            options.full_score * (before + possible) / all - options.full_score * before / all;
        let score = most * earned / possible;
        (before, total) = (before + possible, total + score);
        let mut fields = vec![
            format!("\"name\": {}", string(&item.name)),
            format!("\"score\": {}", number(score)),
            format!("\"max_score\": {}", number(most)),
            format!("\"status\": \"{}\"", if earned == possible { "passed" } else { "failed" }),
        ];
        fields.extend(output(
            format!("{}\n{}", item.about, item.detail).trim_end(),
            options.visibility,
        ));
        tests.push(format!("\n    {{{}}}", joined(fields, ", ")));
    }
    document(total, output(&report.to_string(), options.visibility), &tests)
}

/// For a program that could not be graded at all.
pub fn zero(reason: &str, visibility: Option<&str>) -> String {
    document(0, output(reason, visibility), &[])
}

/// Gradescope would read an output as HTML unless we say that it is text.
fn output(text: &str, visibility: Option<&str>) -> Vec<String> {
    let mut fields =
        vec![format!("\"output\": {}", string(text)), "\"output_format\": \"text\"".to_owned()];
    fields.extend(visibility.map(|word| format!("\"visibility\": \"{word}\"")));
    fields
}

fn document(score: u64, output: Vec<String>, tests: &[String]) -> String {
    let (score, output, tests) = (number(score), output.join(",\n  "), tests.join(","));
    format!("{{\n  \"score\": {score},\n  {output},\n  \"tests\": [{tests}\n  ]\n}}\n")
}

fn number(parts: u64) -> f64 {
    parts as f64 / PARTS_OF_A_POINT as f64
}

fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' => quoted.extend(['\\', symbol]),
            '\n' => quoted += "\\n",
            ..' ' => quoted += &format!("\\u{:04x}", u32::from(symbol)),
            _ => quoted.push(symbol),
        }
    }
    quoted + "\""
}
