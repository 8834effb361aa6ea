//! One run of the program on one input, judged.

use super::problem::{AnyProblem, Difference, MOST_EXTRA, Output};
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

/// We keep this much of what a program prints, to show it.
const PRINTED_KEPT: usize = 32 << 10;
const ERROR_LINES_KEPT: usize = 400;

#[derive(Clone)]
pub struct Trial {
    pub problem: AnyProblem,
    pub ending: Ending,
    pub time: Duration,
    pub replies: Vec<String>,
    pub stray_text: Option<String>,
    pub marks: Vec<Mark>,
    /// How many replies came before `replies`. It is `None` unless the program gives extra
    /// replies for every input, so that they confuse nothing.
    pub extra_before: Option<usize>,
    /// The start of its standard output.
    pub printed: Vec<u8>,
    /// Its standard error, with no path of this machine in it.
    pub errors: Vec<String>,
}

impl Trial {
    pub fn new(problem: AnyProblem, run: &Run, folder: Option<&Path>) -> Self {
        // Reading a whole flood for every case would keep the student waiting.
        const FLOOD_READ: usize = 1 << 20;
        let start = |most: usize| &run.output[..run.output.len().min(most)];
        let Output { replies, stray_text } = problem.find_replies(match run.ending {
            Ending::Exited(Exit::Status(_)) => &run.output,
            Ending::TooMuchOutput => whole_lines(start(FLOOD_READ)),
            _ => whole_lines(&run.output),
        });
        Self {
            marks: problem.judge(&replies),
            problem,
            ending: run.ending,
            time: run.time,
            replies,
            stray_text,
            extra_before: None,
            printed: start(PRINTED_KEPT).to_vec(),
            errors: quote::lines_of(&run.errors, folder, ERROR_LINES_KEPT),
        }
    }

    /// Judges it again, for a program that gives `count` extra replies first, and perhaps more last.
    pub fn set_aside(&mut self, count: usize) {
        // The first reply to `0 0` is the board, whatever was printed before it.
        let count = if self.problem.is_repeatable() { count.min(self.replies.len()) } else { 0 };
        self.extra_before = Some(self.replies.drain(..count).len());
        self.marks = self.problem.judge(&self.replies);
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::TooMuchMemory => Verdict::TooMuchMemory,
            Ending::TooMuchOutput => Verdict::TooMuchOutput,
            Ending::TimedOut => Verdict::Timeout,
            ending if ending != CLEAN_EXIT => Verdict::Crash,
            _ if self.ends_well() && self.has_right_replies() => Verdict::Pass,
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

    /// Whether we had to stop it before it had given every reply.
    pub fn has_hung(&self) -> bool {
        !self.has_exited() && !self.is_answered()
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub fn has_right_replies(&self) -> bool {
        self.marks.iter().all(|mark| mark.is_right)
    }

    pub fn extra_replies(&self) -> usize {
        self.extra_before.unwrap_or(0)
            + self.replies.len().saturating_sub(self.problem.replies_due())
    }

    /// Whether we stopped counting its replies.
    pub fn has_countless_replies(&self) -> bool {
        self.extra_replies() >= MOST_EXTRA || !self.has_exited()
    }

    /// Whether we can tell which question each reply answers.
    pub fn is_in_step(&self) -> bool {
        self.broke_off()
            || (self.is_answered() && (self.extra_before.is_some() || self.extra_replies() == 0))
    }

    pub fn is_all_printed(&self) -> bool {
        self.has_exited() && self.printed.len() < PRINTED_KEPT
    }

    pub fn ends_well(&self) -> bool {
        self.ending == CLEAN_EXIT && self.extra_replies() == 0 && self.stray_text.is_none()
    }

    /// The marks of the replies that are wrong. Those that a crash prevented are left out.
    pub fn wrong_marks(&self) -> impl Iterator<Item = &Mark> {
        let end = if self.broke_off() { self.replies.len() } else { usize::MAX };
        self.marks.iter().filter(move |mark| !mark.is_right && mark.at < end)
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong_marks().next().map(|mark| mark.at)
    }

    /// The first wrong reply, unless a crash or a miscount may have its cause on a later line.
    pub fn wrong_answer_at(&self) -> Option<usize> {
        if self.is_answered() && self.is_in_step() { self.first_wrong() } else { None }
    }

    /// Says in a few lines why the trial did not pass.
    pub fn explain(&self) -> String {
        match self.first_wrong() {
            Some(at) => self.problem.explain(&self.replies, at).to_string(),
            None => self.how_it_ended(),
        }
    }

    /// Gives nothing if it ended well.
    pub fn how_it_ended(&self) -> String {
        let sentence = match (self.ending, &self.stray_text) {
            (Ending::Exited(Exit::Fault(code, cause)), _) => {
                let code =
                    if code < 256 { t!("signal {code}", code) } else { format!("{code:#x}") };
                t!("It crashed ({code}): {cause}.", code, cause)
            }
            (CLEAN_EXIT, _) if self.extra_replies() > 0 => {
                t!("It gives more replies than are due.")
            }
            (CLEAN_EXIT, Some(text)) => {
                t!("This line holds text that is no reply: {text}", text = shown(Some(text)))
            }
            (CLEAN_EXIT, None) => return String::new(),
            (Ending::Exited(Exit::Status(status)), _) => {
                t!("It ended with status {status}.", status)
            }
            _ => t!("It was still running when we stopped it."),
        };
        match quote::error_line(&self.errors) {
            Some(line) if self.verdict() == Verdict::Crash => {
                wrapped(&sentence) + &wrapped(&t!("From its standard error: {line}", line))
            }
            _ => wrapped(&sentence),
        }
    }
}

/// A program that is stopped may be in the middle of a line, and half a reply is no reply.
pub fn whole_lines(output: &[u8]) -> &[u8] {
    output.iter().rposition(|&byte| byte == b'\n').map_or(output, |end| &output[..=end])
}

/// Says in one line why `output` is wrong for `problem`. Gives `None` if it is right.
pub fn fault_in(problem: AnyProblem, output: Vec<u8>) -> Option<String> {
    let trial = Trial::new(problem, &Run::printing(output), None);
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
