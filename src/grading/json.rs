//! The report as Gradescope's `results.json`.

use super::report::Report;

pub fn results(report: &Report) -> String {
    let tests = report.outcomes.iter().enumerate().map(|(index, case)| {
        let max_score = report.points(index);
        let (score, status) = if case.passed() { (max_score, "passed") } else { (0.0, "failed") };
        let name = string(&case.name);
        let output = string(format!("{}\n{}", case.label(), case.detail).trim_end());
        format!(
            "\n    {{\"name\": {name}, \"score\": {score}, \"max_score\": {max_score}, \
             \"status\": \"{status}\", \"output\": {output}}}"
        )
    });
    document(report.score(), &report.to_string(), &tests.collect::<Vec<_>>().join(","))
}

/// For a program that could not be graded at all.
pub fn zero(reason: &str) -> String {
    document(0, reason, "")
}

fn document(score: usize, output: &str, tests: &str) -> String {
    let output = string(output);
    format!("{{\n  \"score\": {score},\n  \"output\": {output},\n  \"tests\": [{tests}\n  ]\n}}\n")
}

fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for mark in text.chars() {
        match mark {
            '"' | '\\' => quoted.extend(['\\', mark]),
            '\n' => quoted += "\\n",
            ..' ' => quoted += &format!("\\u{:04x}", u32::from(mark)),
            _ => quoted.push(mark),
        }
    }
    quoted + "\""
}
