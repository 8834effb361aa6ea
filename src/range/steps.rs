//! Displays the call stack and the array after each write.
//!
//! ```text
//! Move(1,1,2) waits
//!   Move(1,0,1) stored
//!      0 [1] 0
//!      0  2  0
//!      0  0  0
//! ```

use super::map::{Map, MoveData, Point};
use super::recursion::{Call, Outcome};
use super::trace::{Trace, describe};
use crate::lang::t;

/// The number of cells to show on each side of the updated cell when the map is large.
const REACH: i32 = 12;

pub struct Steps {
    pub text: Trace,
    data: MoveData,
    field_width: usize,
    /// The call stack, outermost call first.
    waiting: Vec<Call>,
}

impl Steps {
    pub fn new(map: &Map, move_num: i32) -> Self {
        Self {
            text: Trace::default(),
            data: map.zeros(),
            field_width: move_num.to_string().len(),
            waiting: Vec::new(),
        }
    }

    pub fn add_call(&mut self, call: Call, outcome: Outcome) {
        let Outcome::Stored { .. } = outcome else { return };
        self.data[call.at] = call.move_num;
        self.waiting.truncate(call.depth as usize - 1);
        let rows = around(call.at.y, self.data.height());
        if self.text.is_full() {
            self.text.omit((self.waiting.len() + rows.len() + 2) as u64);
        } else {
            for &call in &self.waiting {
                self.text.add(call.depth, || t!("{call} waits", call));
            }
            self.text.add(call.depth, || describe(call, outcome));
            for y in rows {
                let line = self.row(y, call.at);
                self.text.add(1, || line);
            }
            self.text.add(1, String::new);
        }
        self.waiting.push(call);
    }

    fn row(&self, y: i32, stored: Point) -> String {
        let width = self.field_width;
        let field = |x| match Point::new(x, y) {
            at if at == stored => format!("[{:width$}]", self.data[at]),
            at => format!(" {:width$} ", self.data[at]),
        };
        let fields: String = around(stored.x, self.data.width()).map(field).collect();
        format!("    {}", fields.trim_end())
    }
}

/// Returns the range of rows or columns to display around `at`, within `0..count`.
fn around(at: i32, count: usize) -> std::ops::Range<i32> {
    let first = (at - REACH).min(count as i32 - 2 * REACH - 1).max(0);
    first..(first + 2 * REACH + 1).min(count as i32)
}
