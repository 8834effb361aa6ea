//! Reports grading progress and decides when to stop early.
//!
//! `--fail-fast` and the first Ctrl-C have the same effect: no more test cases are started, and
//! the failures so far are explained as usual.

use crate::os;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

pub enum Event {
    /// A one-line status that replaces the previous one.
    Progress(String),
    /// The name and the verdict of the first test case that fails.
    FirstFailure { name: String, verdict: String },
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

pub struct Monitor<'a> {
    listener: Listener<'a>,
    fails_fast: bool,
    has_failed: AtomicBool,
}

impl<'a> Monitor<'a> {
    pub fn new(listener: Listener<'a>, fails_fast: bool) -> Self {
        Self { listener, fails_fast, has_failed: AtomicBool::new(false) }
    }

    /// Returns a monitor for unscored trial runs. It does not report failures.
    pub fn for_trials(&self) -> Self {
        Self { listener: self.listener, fails_fast: false, has_failed: AtomicBool::new(true) }
    }

    pub fn show_progress(&self, line: String) {
        (self.listener)(Event::Progress(line));
    }

    pub fn record_failure(&self, name: &str, verdict: String) {
        if !self.has_failed.swap(true, SeqCst) {
            (self.listener)(Event::FirstFailure { name: name.to_owned(), verdict });
        }
    }

    pub fn fails_fast(&self) -> bool {
        self.fails_fast
    }

    pub fn should_stop(&self) -> bool {
        os::is_stop_requested() || (self.fails_fast && self.has_failed.load(SeqCst))
    }
}
