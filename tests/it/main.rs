//! Tests of the binary, used as a student, a teacher or a script would use it.

mod brute;
mod command_line;
mod deal;
mod exercises;
mod grade;
mod history;
mod input;
#[cfg(unix)]
mod manual;
mod play;
mod range;
mod rogues;
mod samples;
mod save;
mod solve;
mod support;
