//! The report as Gradescope's `results.json`.

use super::report::{Item, Points, Report};
use crate::text::show::joined;

pub fn results(report: &Report, full_score: Points, visibility: Option<&str>) -> String {
    let items = report.items();
    let all = items.iter().map(|item| item.possible).sum();
    let (mut before, mut total, mut tests) = (0, Points(0), Vec::new());
    for item in &items {
        let Item { earned, possible, .. } = *item;
        // Each item ends where the next begins, so that rounding loses nothing.
        let most =
            Points(full_score.share(before + possible, all).0 - full_score.share(before, all).0);
        let score = most.share(earned, possible);
        (before, total) = (before + possible, Points(total.0 + score.0));
        let mut fields = vec![
            format!("\"name\": {}", string(&item.name)),
            format!("\"score\": {score}"),
            format!("\"max_score\": {most}"),
            format!("\"status\": \"{}\"", if earned == possible { "passed" } else { "failed" }),
        ];
        fields.extend(output(format!("{}\n{}", item.about, item.detail).trim_end(), visibility));
        tests.push(format!("\n    {{{}}}", joined(fields, ", ")));
    }
    document(total, output(&report.to_string(), visibility), &tests)
}

/// For a program that could not be graded at all.
pub fn zero(reason: &str, visibility: Option<&str>) -> String {
    document(Points(0), output(reason, visibility), &[])
}

/// Gradescope would read an output as HTML unless we say that it is text.
fn output(text: &str, visibility: Option<&str>) -> Vec<String> {
    let mut fields =
        vec![format!("\"output\": {}", string(text)), "\"output_format\": \"text\"".to_owned()];
    fields.extend(visibility.map(|word| format!("\"visibility\": \"{word}\"")));
    fields
}

fn document(score: Points, output: Vec<String>, tests: &[String]) -> String {
    let (output, tests) = (output.join(",\n  "), tests.join(","));
    format!("{{\n  \"score\": {score},\n  {output},\n  \"tests\": [{tests}\n  ]\n}}\n")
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
