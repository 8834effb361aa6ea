//! One run of the program on one input, judged.

use super::problem::{AnyProblem, Difference, Output};
use super::scheme::Mark;
use crate::grading::run::process::{CLEAN_EXIT, Ending, Run};
use crate::grading::run::quote;
use crate::lang::t;
use crate::os::Exit;
use crate::text::show::quoted_up_to;
use crate::text::wrap::wrapped;
use std::fmt;
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Clone)]
pub struct Trial {
    pub problem: AnyProblem,
    pub ending: Ending,
    pub time: Duration,
    pub replies: Vec<String>,
    pub stray_text: Option<String>,
    pub marks: Vec<Mark>,
    /// Lines that the program printed, quoted for a message.
    pub first_output: Option<String>,
    pub error_lines: Vec<String>,
}

impl Trial {
    pub fn new(problem: AnyProblem, run: &Run, folder: Option<&Path>) -> Self {
        let output = match run.ending {
            Ending::Exited(Exit::Status(_)) => &run.output,
            _ => whole_lines(&run.output),
        };
        let has_crashed = matches!(run.ending, Ending::Exited(_)) && run.ending != CLEAN_EXIT;
        let Output { replies, stray_text } = problem.find_replies(output);
        Self {
            marks: problem.judge(&replies),
            first_output: quote::first_line(&run.output, folder),
            error_lines: if has_crashed {
                quote::error_lines(&run.errors, folder)
            } else {
                Vec::new()
            },
            problem,
            ending: run.ending,
            time: run.time,
            replies,
            stray_text,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::TooMuchMemory => Verdict::TooMuchMemory,
            Ending::TooMuchOutput => Verdict::TooMuchOutput,
            Ending::TimedOut => Verdict::Timeout,
            ending if ending != CLEAN_EXIT => Verdict::Crash,
            _ if self.ends_well() && self.marks.iter().all(|mark| mark.is_right) => Verdict::Pass,
            _ => Verdict::WrongAnswer,
        }
    }

    pub fn is_answered(&self) -> bool {
        self.replies.len() >= self.problem.replies_due()
    }

    /// Whether it crashed, or was stopped, before it had given every reply.
    pub fn broke_off(&self) -> bool {
        self.ending != CLEAN_EXIT && !self.is_answered()
    }

    pub fn extra_reply(&self) -> Option<&String> {
        self.replies.get(self.problem.replies_due())
    }

    pub fn ends_well(&self) -> bool {
        self.ending == CLEAN_EXIT && self.extra_reply().is_none() && self.stray_text.is_none()
    }

    /// The marks of the replies that are wrong. Those that a crash prevented are left out.
    pub fn wrong_marks(&self) -> impl Iterator<Item = &Mark> {
        let end = if self.broke_off() { self.replies.len() } else { usize::MAX };
        self.marks.iter().filter(move |mark| !mark.is_right && mark.at < end)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong_marks().next().map(|mark| mark.at)
    }

    /// Says in a few lines why the trial did not pass.
    pub fn explain(&self) -> String {
        match self.first_wrong() {
            Some(at) => self.problem.explain(&self.replies, at).to_string(),
            None => self.how_it_ended(),
        }
    }

    pub fn how_it_ended(&self) -> String {
        let sentence = match (self.ending, self.extra_reply(), &self.stray_text) {
            (Ending::Exited(Exit::Fault(code @ ..256, cause)), ..) => {
                t!("It crashed (signal {code}): {cause}.", code, cause)
            }
            (Ending::Exited(Exit::Fault(code, cause)), ..) => {
                t!("It crashed ({code}): {cause}.", cause, code = format!("{code:#x}"))
            }
            (Ending::Exited(Exit::Status(status)), ..) if status != 0 => {
                t!("It ended with status {status}.", status)
            }
            (_, Some(extra), _) => t!(
                "After the last reply that is due, it prints {extra}.",
                extra = shown(Some(extra))
            ),
            (CLEAN_EXIT, _, Some(text)) => {
                t!("It also prints {text}, which is no reply.", text = shown(Some(text)))
            }
            _ => return String::new(),
        };
        let mut text = wrapped(&sentence);
        if !self.error_lines.is_empty() {
            text += &format!(
                "{}\n  {}\n",
                t!("From its standard error:"),
                self.error_lines.join("\n  ")
            );
        }
        text
    }
}

/// A program that is stopped may be in the middle of a line, and half a reply is no reply.
/// Reading a whole flood for every case would keep the student waiting, so we read its start.
pub fn whole_lines(output: &[u8]) -> &[u8] {
    const MOST_READ: usize = 1 << 20;
    let output = &output[..output.len().min(MOST_READ)];
    output.iter().rposition(|&byte| byte == b'\n').map_or(output, |end| &output[..=end])
}

/// Says in one line why `output` is wrong for `problem`. Gives `None` if it is right.
pub fn fault_in(problem: AnyProblem, output: Vec<u8>) -> Option<String> {
    let run = Run { ending: CLEAN_EXIT, time: Duration::ZERO, output, errors: Vec::new() };
    let trial = Trial::new(problem, &run, None);
    match trial.first_wrong() {
        _ if trial.verdict() == Verdict::Pass => None,
        Some(at) => {
            let Difference { place, expected, actual, .. } =
                trial.problem.explain(&trial.replies, at);
            Some(format!("{place} {} {expected}; {} {actual}", t!("expected:"), t!("actual:")))
        }
        None => Some(trial.how_it_ended().trim_end().replace('\n', " ")),
    }
}

pub fn is_all_right(problem: &AnyProblem, replies: &[String]) -> bool {
    replies.len() == problem.replies_due()
        && problem.judge(replies).iter().all(|mark| mark.is_right)
}

/// A reply as a message shows it.
pub fn shown(reply: Option<&String>) -> String {
    reply.map_or(t!("nothing"), |reply| quoted_up_to(50, reply))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Pass => t!("pass"),
            Self::WrongAnswer => t!("wrong answer"),
            Self::Crash => t!("crash"),
            Self::Timeout => t!("timeout"),
            Self::TooMuchOutput => t!("too much output"),
            Self::TooMuchMemory => t!("too much memory"),
        })
    }
}
