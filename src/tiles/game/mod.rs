//! The game. `state` turns a `Command` into a `Response`, and `words` turns that into text.
//! `pictures` adds the board for a script, and `screen` adds it for a person at a terminal.

pub mod pictures;
pub mod save;
pub mod screen;
pub mod state;
pub mod words;
