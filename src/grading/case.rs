//! A test case, and the verdicts that a run on it can get.

use super::run::process::{CLEAN_EXIT, Ending, Input, MAX_OUTPUT, MAX_WRITTEN};
use crate::lang::t;
use crate::os::Exit;
use crate::text::decode::decode;
use crate::text::show::escaped;
use crate::text::wrap::{LINE_WIDTH, shortened, wrapped};
use std::fmt;

pub struct Case<J> {
    pub name: String,
    pub input: Input,
    /// It knows the right output. In `golden` it is simply the expected text.
    pub judge: J,
}

/// What the runner needs to know of a case's judge.
pub trait Judge: Send + Sync {
    /// Whether more output could do the program no good.
    fn is_complete(&self, output: &[u8]) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    TooMuchOutput,
    TooMuchMemory,
}

impl Verdict {
    pub fn of(ending: Ending, is_right: bool) -> Self {
        match ending {
            CLEAN_EXIT if is_right => Self::Pass,
            CLEAN_EXIT => Self::WrongAnswer,
            Ending::Exited(_) => Self::Crash,
            Ending::TimedOut => Self::Timeout,
            Ending::TooMuchOutput | Ending::TooMuchWritten => Self::TooMuchOutput,
            Ending::TooMuchMemory => Self::TooMuchMemory,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Pass => t!("Accepted"),
            Self::WrongAnswer => t!("Wrong Answer"),
            Self::Crash => t!("Runtime Error"),
            Self::Timeout => t!("Time Limit Exceeded"),
            Self::TooMuchOutput => t!("Output Limit Exceeded"),
            Self::TooMuchMemory => t!("Memory Limit Exceeded"),
        })
    }
}

/// Tells of a bad ending, and gives nothing for a good one. `error` is from its standard error.
pub fn how_it_ended(ending: Ending, error: Option<&str>) -> String {
    let sentence = match ending {
        CLEAN_EXIT => return String::new(),
        Ending::Exited(Exit::Status(status)) => {
            t!("The program exited with code {status}.", status)
        }
        Ending::Exited(Exit::Fault(code, cause)) => {
            let code = if code < 256 { t!("signal {code}", code) } else { format!("{code:#x}") };
            t!("The program crashed ({code}): {cause}.", code, cause)
        }
        Ending::TimedOut => t!("The program did not finish within the time limit and was stopped."),
        Ending::TooMuchOutput => {
            t!("The program printed more than {size} MiB of output.", size = MAX_OUTPUT >> 20)
        }
        Ending::TooMuchWritten => {
            t!("The program wrote more than {size} MiB to files.", size = MAX_WRITTEN >> 20)
        }
        Ending::TooMuchMemory => t!("The program exceeded the memory limit."),
    };
    let quoted = error.map(|line| wrapped(&t!("Standard error: {line}", line)));
    wrapped(&sentence) + &quoted.unwrap_or_default()
}

/// An input is shown whole if it can be, so that a student can type it.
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
