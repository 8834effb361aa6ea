//! Test cases and their verdicts.

use super::run::process::{Input, MAX_OUTPUT, MAX_WRITTEN, NORMAL_EXIT, Termination};
use crate::lang::t;
use crate::os::Exit;
use crate::text::decode::decode;
use crate::text::show::escaped;
use crate::text::wrap::{LINE_WIDTH, shortened, wrapped};
use std::fmt;

pub struct Case<J> {
    pub name: String,
    pub input: Input,
    /// Determines which output is correct. In `golden`, this is the expected output.
    pub judge: J,
}

/// The part of a test case's judge that the runner depends on.
pub trait Judge: Send + Sync {
    /// Returns `true` if further output could not improve the result.
    fn is_complete(&self, output: &[u8]) -> bool;

    /// Returns `true` if the program exited as this test case expects.
    fn is_normal_exit(&self, termination: Termination) -> bool {
        termination == NORMAL_EXIT
    }
}

/// Only the low byte of an exit code is compared, because Unix keeps no more than that.
pub fn is_expected_exit(termination: Termination, exit_code: Option<u8>) -> bool {
    match (termination, exit_code) {
        (Termination::Exited(Exit::Status(code)), Some(expected)) => code as u8 == expected,
        _ => termination == NORMAL_EXIT,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
    MemoryLimitExceeded,
}

impl Verdict {
    pub fn of(termination: Termination, is_correct: bool) -> Self {
        match termination {
            NORMAL_EXIT if is_correct => Self::Accepted,
            NORMAL_EXIT => Self::WrongAnswer,
            Termination::Exited(_) => Self::RuntimeError,
            Termination::TimeLimitExceeded => Self::TimeLimitExceeded,
            Termination::OutputLimitExceeded | Termination::FileLimitExceeded => {
                Self::OutputLimitExceeded
            }
            Termination::MemoryLimitExceeded => Self::MemoryLimitExceeded,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Accepted => t!("Accepted"),
            Self::WrongAnswer => t!("Wrong Answer"),
            Self::RuntimeError => t!("Runtime Error"),
            Self::TimeLimitExceeded => t!("Time Limit Exceeded"),
            Self::OutputLimitExceeded => t!("Output Limit Exceeded"),
            Self::MemoryLimitExceeded => t!("Memory Limit Exceeded"),
        })
    }
}

/// Describes an abnormal exit, quoting `error`, a line from the program's standard error. Returns
/// an empty string for a normal exit.
pub fn describe_termination(
    termination: Termination,
    exit_code: Option<u8>,
    error: Option<&str>,
) -> String {
    let sentence = match termination {
        _ if is_expected_exit(termination, exit_code) => return String::new(),
        Termination::Exited(Exit::Status(actual)) if exit_code.is_some() => {
            let expected = exit_code.unwrap_or_default();
            t!("Expected exit code {expected}, got {actual}.", expected, actual)
        }
        Termination::Exited(Exit::Status(status)) => {
            t!("The program exited with code {status}.", status)
        }
        Termination::Exited(Exit::Fault(code, cause)) => {
            let code = if code < 256 { t!("signal {code}", code) } else { format!("{code:#x}") };
            t!("The program crashed ({code}): {cause}.", code, cause)
        }
        Termination::TimeLimitExceeded => {
            t!("The program did not finish within the time limit and was stopped.")
        }
        Termination::OutputLimitExceeded => {
            t!("The program printed more than {size} MiB of output.", size = MAX_OUTPUT >> 20)
        }
        Termination::FileLimitExceeded => {
            t!("The program wrote more than {size} MiB to files.", size = MAX_WRITTEN >> 20)
        }
        Termination::MemoryLimitExceeded => t!("The program exceeded the memory limit."),
    };
    let quoted = error.map(|line| wrapped(&t!("Standard error: {line}", line)));
    wrapped(&sentence) + &quoted.unwrap_or_default()
}

/// Formats an input for a report. Short inputs are shown in full so that students can retype them.
pub fn shown_input(bytes: &[u8]) -> String {
    const MAX_LINES: usize = 30;
    const START: usize = 5;
    if bytes.is_empty() {
        return format!("  {}\n", t!("(empty)"));
    }
    let lines = bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == b'\n');
    let is_long = lines.clone().nth(MAX_LINES).is_some();
    let (mut text, mut is_cut) = (String::new(), is_long);
    for line in lines.take(if is_long { START } else { MAX_LINES }) {
        let whole = format!("  {}", escaped(&decode(&line[..line.len().min(400)])));
        let shown = shortened(&whole, LINE_WIDTH);
        is_cut |= shown != whole;
        text.extend([shown.trim_end(), "\n"]);
    }
    if is_cut {
        text += &wrapped(&t!("(Input truncated. Use --repro FILE to save the full input.)"));
    }
    text
}
