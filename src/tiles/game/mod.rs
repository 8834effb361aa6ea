//! The game. `state` executes a `Command` to produce a `Response`, and `words` formats it as text.
//! `pictures` renders the board for piped output, and `screen` renders it for a terminal.

pub mod pictures;
pub mod save;
pub mod screen;
pub mod state;
pub mod words;
