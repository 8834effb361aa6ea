//! Code shared by the exercises that use the link rule.
//!
//! - `puzzle` defines a board with queries, and `boards` provides helpers for boards.
//! - `targeted_cases` generates puzzles that expose incorrect rules.
//! - `shrink` makes a puzzle smaller, and `similar` changes it in a single way.
//! - `checks` classifies queries, and `explain` gives the reason for the expected response.
//! - `wrong_rule` defines the model of a mistake, and `mistakes` lists the models.
//! - `labeling` and `visiting` model mistakes in two families of search algorithms.

pub mod boards;
pub mod checks;
pub mod explain;
mod labeling;
pub mod mistakes;
pub mod puzzle;
pub mod shrink;
pub mod similar;
pub mod targeted_cases;
mod visiting;
pub mod wrong_rule;
