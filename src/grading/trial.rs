//! One run of the program on one input, judged.

use super::problem::Problem;
use super::process::{Ending, Program};
use crate::text::Lines;
use crate::text::fields::without_colour;
use crate::text::show::quoted_up_to;
use std::time::Duration;
use std::{fmt, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Trial<P> {
    pub problem: P,
    pub ending: Ending,
    pub replies: Vec<String>,
    /// Whether each reply is right.
    pub marks: Vec<bool>,
    /// The first and last words of the program, quoted for a message.
    pub first_output: Option<String>,
    pub last_errors: Vec<String>,
}

impl<P: Problem> Trial<P> {
    pub fn run(program: &Program, problem: P, timeout: Duration) -> io::Result<Self> {
        let run = program.run(problem.to_string(), timeout)?;
        // One reply too many is enough to know that there are too many.
        let replies = replies::<P>(&run.output, problem.replies_due() + 1);
        let mut last_errors: Vec<String> = quoted_lines(&run.errors, 150).collect();
        last_errors.drain(..last_errors.len().saturating_sub(3));
        let first_output = quoted_lines(&run.output, 45).next();
        let marks = marks(&problem, &replies, None);
        Ok(Self { problem, ending: run.ending, replies, marks, first_output, last_errors })
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::TooMuchOutput => Verdict::TooMuchOutput,
            Ending::TimedOut => Verdict::Timeout,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if self.marks.contains(&false) => Verdict::WrongAnswer,
            Ending::Exited(_) => Verdict::Pass,
        }
    }

    /// The first wrong reply that none of these mistakes would give.
    pub fn first_wrong_besides(&self, known: &[P::Mistake]) -> Option<usize> {
        if self.verdict() != Verdict::WrongAnswer {
            return None;
        }
        let fits: Vec<Vec<bool>> = known.iter().map(|&mistake| self.fits(mistake)).collect();
        let is_explained = |at: usize| fits.iter().any(|fits| fits.get(at) == Some(&true));
        (0..self.marks.len()).find(|&at| !self.marks[at] && !is_explained(at))
    }

    /// Whether a program with this mistake might give each reply.
    pub fn fits(&self, mistake: P::Mistake) -> Vec<bool> {
        marks(&self.problem, &self.replies, Some(mistake))
    }

    /// What went wrong with reply `at`.
    pub fn explain(&self, at: usize) -> String {
        match self.replies.get(at).filter(|_| at >= self.problem.replies_due()) {
            Some(extra) => {
                format!("After the last reply that is due comes {}.\n", quoted_up_to(40, extra))
            }
            None => self.problem.explain(&self.replies, at),
        }
    }
}

/// As [`Problem::accepts`], with one more `false` if there are too many replies.
pub fn marks<P: Problem>(
    problem: &P,
    replies: &[String],
    mistake: Option<P::Mistake>,
) -> Vec<bool> {
    let mut marks = problem.accepts(replies, mistake);
    if marks.len() == problem.replies_due() && replies.len() > marks.len() {
        marks.push(false);
    }
    marks
}

/// The first `most` replies in an output.
pub fn replies<P: Problem>(output: &[u8], most: usize) -> Vec<String> {
    let mut found = Vec::new();
    for line in Lines::of_output(output) {
        found.extend(P::replies_in(&without_colour(&line)).take(most - found.len()));
        if found.len() == most {
            break;
        }
    }
    found
}

/// A reply as a message shows it.
pub fn shown(reply: Option<&String>) -> String {
    reply.map_or("nothing".to_owned(), |reply| quoted_up_to(50, reply))
}

fn quoted_lines(bytes: &[u8], width: usize) -> impl Iterator<Item = String> + '_ {
    let lines = Lines::of_output(bytes).filter(|line| !line.trim().is_empty());
    lines.map(move |line| quoted_up_to(width, &line))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::TooMuchOutput => "too much output",
        })
    }
}
