//! Formats evidence for reports. All evidence is observed in actual runs, never inferred.

use super::experiments::Experiments;
use crate::exercises::diagnose::diagnosable::Diagnosable;
use crate::exercises::outcome::Outcome;
use crate::grading::case::shown_input;
use crate::lang::t;
use crate::text::columns::texts_side_by_side;
use crate::text::decode::decode;
use crate::text::fields::without_escape_codes;
use crate::text::show::escaped;
use crate::text::without_byte_order_mark;
use crate::text::wrap::wrapped;

/// The maximum number of lines shown for each output.
const MAX_LINES: usize = 10;

/// Formats the expected and actual outputs side by side.
pub fn outputs<P: Diagnosable>(outcome: &Outcome<P>) -> String {
    let problem = outcome.problem();
    let holds_a_response =
        |line: &str| !problem.find_responses(line.as_bytes()).responses.is_empty();
    let mut columns = Vec::new();
    if let Some(right) = problem.expected_output() {
        columns.push((t!("Expected output"), excerpt(right.as_bytes(), &|_| false)));
    }
    columns.push((t!("Actual output"), excerpt(&outcome.printed, &holds_a_response)));
    texts_side_by_side(&columns)
}

/// Describes the first similar input that the program answers correctly. Returns an empty string if
/// there is none.
pub fn similar_input<P: Diagnosable>(
    experiments: &Experiments<'_>,
    failure: &Outcome<P>,
) -> String {
    for (change, problem) in failure.problem().similar_inputs() {
        let Some(outcome) = experiments.run(problem, failure) else { break };
        if outcome.has_correct_responses()
            && !outcome.is_miscounted()
            && outcome.stray_text.is_none()
        {
            return wrapped(&change.to_string()) + &shown_input(&outcome.case.input.stdin);
        }
    }
    String::new()
}

/// Returns an excerpt of the non-blank lines. For long text, `wanted` lines take priority, followed
/// by the first and last two lines. Omitted lines are replaced with `...`.
fn excerpt(bytes: &[u8], wanted: &dyn Fn(&str) -> bool) -> String {
    const LONGEST: usize = 200;
    let bytes = without_byte_order_mark(bytes);
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(|line| {
        without_escape_codes(&decode(&line[..line.len().min(LONGEST)])).replace('\t', " ")
    });
    let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    if lines.is_empty() {
        return t!("(no output)");
    }
    let mut kept: Vec<_> = (0..lines.len()).collect();
    kept.sort_by_cached_key(|&at| {
        (!wanted(&lines[at]), (2..lines.len().saturating_sub(2)).contains(&at))
    });
    kept.truncate(if lines.len() > MAX_LINES { MAX_LINES - 2 } else { MAX_LINES });
    let mut text = String::new();
    for (at, line) in lines.iter().enumerate() {
        if kept.contains(&at) {
            text += &(escaped(line) + "\n");
        } else if at == 0 || kept.contains(&(at - 1)) {
            text += "...\n";
        }
    }
    text
}
