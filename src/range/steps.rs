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
use std::ops::Range;

/// The maximum number of rows and columns to show in non-interactive output.
const MAX_SIDE: usize = 25;
/// The number of lines that a tall map must leave for the call stack.
const MIN_STACK_LINES: usize = 5;
const MARGIN: &str = "    ";

/// The space available for one step.
struct Layout {
    stack_lines: usize,
    rows: usize,
    columns: usize,
    /// Whether to add a line that says which part of the map is shown.
    has_caption: bool,
}

impl Layout {
    const NON_INTERACTIVE: Self =
        Self { stack_lines: usize::MAX, rows: MAX_SIDE, columns: MAX_SIDE, has_caption: false };

    fn fitting(data: &MoveData, field_width: usize, (lines, columns): (usize, usize)) -> Self {
        let columns = (columns.saturating_sub(MARGIN.len() + 1) / (field_width + 2)).max(1);
        // Reserve one line for the prompt.
        let lines = lines.saturating_sub(1);
        let has_caption = data.width() > columns || data.height() + MIN_STACK_LINES > lines;
        let lines = lines.saturating_sub(usize::from(has_caption));
        let rows = lines.saturating_sub(MIN_STACK_LINES).min(data.height()).max(1);
        Self { stack_lines: lines.saturating_sub(rows).max(2), rows, columns, has_caption }
    }
}

pub struct Steps {
    /// The steps, each followed by a blank line.
    pub text: Trace,
    /// The number of steps, including any that are omitted from `text`.
    pub count: u64,
    data: MoveData,
    field_width: usize,
    layout: Layout,
    /// The call stack, outermost call first.
    waiting: Vec<Call>,
}

impl Steps {
    /// `window` is the terminal size as (lines, columns), if each step must fit on the screen.
    pub fn new(map: &Map, move_num: i32, window: Option<(usize, usize)>) -> Self {
        let (data, field_width) = (map.zeros(), move_num.to_string().len());
        let layout = window
            .map_or(Layout::NON_INTERACTIVE, |window| Layout::fitting(&data, field_width, window));
        Self { text: Trace::default(), count: 0, data, field_width, layout, waiting: Vec::new() }
    }

    pub fn add_call(&mut self, call: Call, outcome: Outcome) {
        let Outcome::Stored { .. } = outcome else { return };
        self.count += 1;
        self.data[call.at] = call.move_num;
        self.waiting.truncate(call.depth as usize - 1);
        let rows = around(call.at.y, self.layout.rows, self.data.height());
        if self.text.is_full() {
            let stack_lines = (self.waiting.len() + 1).min(self.layout.stack_lines);
            let lines = stack_lines + rows.len() + usize::from(self.layout.has_caption) + 1;
            self.text.omit(lines as u64);
        } else {
            self.add_stack(call, outcome);
            self.add_array(rows, call.at);
            self.text.add(1, String::new);
        }
        self.waiting.push(call);
    }

    /// Appends the call stack. If it is too deep, one line replaces the outermost calls.
    fn add_stack(&mut self, call: Call, outcome: Outcome) {
        let excess = (self.waiting.len() + 1).saturating_sub(self.layout.stack_lines);
        let mut shown = &self.waiting[..];
        if excess > 0 {
            let count = excess + 1;
            self.text.add(1, || t!("... {count} earlier calls are waiting", count));
            shown = &shown[count..];
        }
        for &call in shown {
            self.text.add(call.depth - excess as u32, || t!("{call} waits", call));
        }
        self.text.add(call.depth - excess as u32, || describe(call, outcome));
    }

    fn add_array(&mut self, rows: Range<i32>, stored: Point) {
        let columns = around(stored.x, self.layout.columns, self.data.width());
        if self.layout.has_caption {
            let first = Point::new(columns.start, rows.start);
            let last = Point::new(columns.end - 1, rows.end - 1);
            self.text.add(1, || t!("Showing cells {first} to {last}:", first, last));
        }
        for y in rows {
            let line = self.row(y, columns.clone(), stored);
            self.text.add(1, || line);
        }
    }

    fn row(&self, y: i32, columns: Range<i32>, stored: Point) -> String {
        let width = self.field_width;
        let field = |x| match Point::new(x, y) {
            at if at == stored => format!("[{:width$}]", self.data[at]),
            at => format!(" {:width$} ", self.data[at]),
        };
        let fields: String = columns.map(field).collect();
        format!("{MARGIN}{}", fields.trim_end())
    }
}

/// Returns up to `shown` rows or columns around `at`, within `0..count`.
fn around(at: i32, shown: usize, count: usize) -> Range<i32> {
    let (shown, count) = (shown.min(count) as i32, count as i32);
    let first = (at - shown / 2).clamp(0, count - shown);
    first..first + shown
}
