//! Shows what a program did. Each thing here is a fact about a run, so none can be false.

use crate::grading::exercise::Exercise;
use crate::grading::marks::problem::AnyProblem;
use crate::grading::marks::runner::Runner;
use crate::grading::marks::trial::Trial;
use crate::lang::t;
use crate::os;
use crate::text::fields::without_escape_codes;
use crate::text::show::escaped;
use crate::text::without_byte_order_mark;
use crate::text::wrap::{side_by_side, wrapped};

/// The most lines of one input or output that a report shows.
const MOST_LINES: usize = 10;

/// The input alone.
pub fn input(problem: &AnyProblem) -> String {
    side_by_side(&[(String::new(), excerpt(&problem.input(), &|_| false))])
}

/// The input, the right output and the program's own output, side by side.
pub fn outputs(trial: &Trial, exercise: &Exercise) -> String {
    let (problem, input) = (&trial.problem, trial.problem.input());
    let holds_a_reply = |line: &str| !problem.find_replies(line.as_bytes()).replies.is_empty();
    let mut columns = vec![(t!("Input"), excerpt(&input, &|_| false))];
    // A deal has no one right output.
    if problem.is_repeatable()
        && !problem.is_the_teachers_word()
        && let Some(right) = exercise.right_output(&input)
    {
        columns.push((t!("Right output"), excerpt(&right, &|_| false)));
    }
    columns.push((t!("Its output"), excerpt(&trial.printed, &holds_a_reply)));
    side_by_side(&columns)
}

/// A tiny output may show no pattern. An input of one line leaves room in the report, so there
/// we add the largest failing case that fits.
pub fn larger_failure(failure: &Trial, trials: &[&Trial], exercise: &Exercise) -> String {
    let sizes = failure.problem.replies_due() + 1..MOST_LINES;
    let fits = |trial: &&&Trial| {
        sizes.contains(&trial.problem.replies_due()) && trial.first_wrong().is_some()
    };
    let larger =
        trials.iter().rfind(fits).filter(|trial| input(&trial.problem).lines().count() == 1);
    larger.map_or(String::new(), |trial| {
        t!("A larger input that fails:") + "\n" + &outputs(trial, exercise)
    })
}

/// The first input that is like the failing one, and that the program gets right, if any.
pub fn like_input(runner: &mut Runner<'_>, failure: &Trial) -> String {
    let mut is_right = |problem: &AnyProblem| {
        let Some(trial) = runner.experiment(problem, failure) else { return false };
        trial.has_right_replies() && trial.is_in_step() && trial.stray_text.is_none()
    };
    let mut likes = failure.problem.likes().into_iter();
    let found = likes.find(|(_, like)| is_right(like));
    found.map_or(String::new(), |(difference, like)| {
        wrapped(&difference.to_string()) + &input(&like)
    })
}

/// The lines that are not blank. Of a long text we keep the `wanted` lines, then the first
/// ones and the last two. A line of dots stands for those that are left out.
fn excerpt(bytes: &[u8], wanted: &dyn Fn(&str) -> bool) -> String {
    const LONGEST: usize = 200;
    let bytes = without_byte_order_mark(bytes);
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).map(|line| {
        without_escape_codes(&os::text_of(&line[..line.len().min(LONGEST)])).replace('\t', " ")
    });
    let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
    if lines.is_empty() {
        return t!("(nothing)");
    }
    let mut kept = Vec::from_iter(0..lines.len());
    kept.sort_by_cached_key(|&at| {
        (!wanted(&lines[at]), (2..lines.len().saturating_sub(2)).contains(&at))
    });
    kept.truncate(if lines.len() > MOST_LINES { MOST_LINES - 2 } else { MOST_LINES });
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
