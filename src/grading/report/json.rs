//! Formats a report in Gradescope's `results.json` format.

use super::Report;
use super::points::{Points, ScaledItem};
use super::results::Item;
use super::text::Disclosure;
use crate::text::show::joined;

pub fn results(report: &Report, full_score: Points, visibility: Option<&str>) -> String {
    // A teacher's test cases may be secret.
    let disclosure = report.title.seed.map_or(Disclosure::OneCase, |_| Disclosure::AllCases);
    let (mut tests, mut scores) = (Vec::new(), Vec::new());
    for (section, items) in report.points(full_score) {
        for ScaledItem { item, earned, worth } in items {
            let item = Item { name: section.heading.qualify("/", &item.name), ..item };
            tests.push(test(&item, earned, worth, visibility));
            scores.push(earned);
        }
    }
    document(scores.into_iter().sum(), output(&report.text(disclosure), visibility), &tests)
}

fn test(item: &Item, earned: Points, worth: Points, visibility: Option<&str>) -> String {
    let status = if item.earned == item.possible { "passed" } else { "failed" };
    let mut fields = vec![
        format!("\"name\": {}", string(&item.name)),
        format!("\"score\": {earned}"),
        format!("\"max_score\": {worth}"),
        format!("\"status\": \"{status}\""),
    ];
    fields.extend(output(format!("{}\n{}", item.about, item.detail).trim_end(), visibility));
    format!("\n    {{{}}}", joined(fields, ", "))
}

/// Returns a result with a score of 0 for a submission that could not be graded.
pub fn zero(reason: &str, visibility: Option<&str>) -> String {
    document(Points::ZERO, output(reason, visibility), &[])
}

/// Returns the output fields. The format is set to text so that Gradescope does not render HTML.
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

#[cfg(test)]
mod tests {
    #[test]
    fn strings_escape_quotes_backslashes_and_control_characters() {
        assert_eq!(super::string("a\"\\\n\x1B连"), r#""a\"\\\n\u001b连""#);
    }
}
