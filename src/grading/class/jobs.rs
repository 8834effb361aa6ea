//! Marks several submissions at once, each in a grader process of its own.
//!
//! A grader ends every child that it finds after a run. So two students must not share one.

use super::record::Record;
use crate::lang::t;
use crate::os;
use crate::text::show::cause_of;
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub struct Jobs<'a> {
    /// What makes our own program mark the submission that is named after these words.
    pub arguments: Vec<OsString>,
    pub submissions: &'a [PathBuf],
    pub at_once: usize,
}

/// The graders' standard inputs. Nothing is sent on them: a grader stops when its own closes.
/// It is `None` once we are stopping.
type Lifelines = Mutex<Option<Vec<Option<ChildStdin>>>>;

impl Jobs<'_> {
    /// Gives each record to `on_done` as it comes, with the index of its submission. An error
    /// from there, or Ctrl-C, stops all the graders.
    pub fn run<E>(&self, mut on_done: impl FnMut(usize, Record) -> Result<(), E>) -> Result<(), E> {
        let lifelines: Lifelines =
            Mutex::new(Some(self.submissions.iter().map(|_| None).collect()));
        let (next, (sender, records)) = (AtomicUsize::new(0), channel());
        thread::scope(|scope| {
            for sender in vec![sender; self.at_once.min(self.submissions.len())] {
                let indexes = std::iter::repeat_with(|| next.fetch_add(1, SeqCst))
                    .take_while(|&index| index < self.submissions.len());
                let marked =
                    indexes.map_while(|index| Some((index, self.mark(index, &lifelines)?)));
                scope.spawn(move || marked.into_iter().all(|done| sender.send(done).is_ok()));
            }
            let outcome = loop {
                match records.recv_timeout(Duration::from_millis(20)) {
                    _ if os::is_interrupted() => break Ok(()),
                    Ok((index, record)) => {
                        if let Err(error) = on_done(index, record) {
                            break Err(error);
                        }
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break Ok(()),
                }
            };
            *lifelines.lock().unwrap_or_else(PoisonError::into_inner) = None;
            outcome
        })
    }

    /// Gives `None` if we are stopping.
    fn mark(&self, index: usize, lifelines: &Lifelines) -> Option<Record> {
        let mut child = {
            let mut guard = lifelines.lock().ok()?;
            let lifeline = &mut guard.as_mut()?[index];
            match self.grader_for(&self.submissions[index]).and_then(|mut command| command.spawn())
            {
                Ok(mut child) => {
                    *lifeline = child.stdin.take();
                    child
                }
                Err(error) => {
                    return Some(Record::not_judged(&t!(
                        "the grader cannot be started: {cause}",
                        cause = cause_of(&error)
                    )));
                }
            }
        };
        let text = child.stdout.take().and_then(|output| io::read_to_string(output).ok());
        let has_ended_well = child.wait().is_ok_and(|status| status.success());
        lifelines.lock().ok()?.as_mut()?[index] = None;
        let record = if has_ended_well { text.and_then(|text| Record::parse(&text)) } else { None };
        Some(record.unwrap_or_else(|| {
            Record::not_judged(&t!("its grader ended early; grade it alone to see why"))
        }))
    }

    fn grader_for(&self, submission: &Path) -> io::Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(&self.arguments)
            .arg(submission)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Ok(command)
    }
}

/// For the grader of one submission: stop when the parent says so, or is gone.
pub fn stop_with_the_parent() {
    thread::spawn(|| {
        _ = io::stdin().read(&mut [0]);
        os::interrupt();
    });
}
