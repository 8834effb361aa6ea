//! Runs the cases, and turns right replies into points.
//!
//! A `problem` is one input of an exercise, and a `trial` is one run on it, judged. `runner`
//! makes the trials for each case, and `scheme` scores them. `report` and `json` show that.
//! In `as_text` and `overruled`, a teacher's file decides what is right.

pub mod as_text;
pub mod json;
pub mod overruled;
pub mod problem;
pub mod report;
pub mod runner;
pub mod scheme;
pub mod trial;
