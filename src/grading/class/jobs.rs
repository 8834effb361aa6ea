//! Marks several submissions at once, each in a grader process of its own.
//!
//! A grader ends every child that it finds after a run. So two students must not share one.

use super::record::Record;
use crate::lang::t;
use crate::os;
use crate::text::show::cause_of;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, Scope};
use std::time::Duration;

/// `arguments` make our own program mark the submission that is named after them.
/// Each record goes to `on_done` as it comes, with the index of its submission. An error from
/// there, or Ctrl-C, stops all the graders.
pub fn mark_all<E>(
    arguments: &[OsString],
    submissions: &[PathBuf],
    at_once: usize,
    mut on_done: impl FnMut(usize, Record) -> Result<(), E>,
) -> Result<(), E> {
    thread::scope(|scope| {
        // We hold each grader's standard input. When we return, these close, and the graders stop.
        let mut running = HashMap::new();
        let (mut waiting, (sender, records)) = (0..submissions.len(), channel());
        while !(os::is_interrupted() || (waiting.is_empty() && running.is_empty())) {
            if running.len() < at_once
                && let Some(index) = waiting.next()
            {
                match start(scope, arguments, &submissions[index], index, sender.clone()) {
                    Ok(input) => _ = running.insert(index, input),
                    Err(error) => {
                        let reason =
                            t!("the grader cannot be started: {cause}", cause = cause_of(&error));
                        on_done(index, Record::not_judged(&reason))?;
                    }
                }
            } else if let Ok((index, record)) = records.recv_timeout(Duration::from_millis(20))
                && !os::is_interrupted()
            {
                running.remove(&index);
                on_done(index, record)?;
            }
        }
        Ok(())
    })
}

/// Starts a grader, and a thread that waits for its record.
fn start<'a>(
    scope: &'a Scope<'a, '_>,
    arguments: &[OsString],
    submission: &Path,
    index: usize,
    sender: Sender<(usize, Record)>,
) -> io::Result<Option<ChildStdin>> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(arguments).arg(submission);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let input = child.stdin.take();
    scope.spawn(move || {
        let output = child.wait_with_output().ok().filter(|output| output.status.success());
        let record = output.and_then(|output| Record::parse(str::from_utf8(&output.stdout).ok()?));
        let lost = || Record::not_judged(&t!("its grader ended early; grade it alone to see why"));
        _ = sender.send((index, record.unwrap_or_else(lost)));
    });
    Ok(input)
}

/// For the grader of one submission: stop when the parent says so, or is gone.
pub fn stop_with_the_parent() {
    thread::spawn(|| {
        _ = io::stdin().read(&mut [0]);
        os::interrupt();
    });
}
