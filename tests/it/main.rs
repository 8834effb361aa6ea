//! End-to-end tests of the binary, and tests that compare the library's algorithms with
//! brute-force implementations.
//!
//! `cargo test` must be fast and require only Rust, so tests that are slow or need another
//! compiler or a terminal are marked `#[ignore]`. `.ci/run` also runs the ignored tests.

#[cfg(unix)]
mod archives;
mod arguments;
mod brute;
mod case_files;
mod class;
mod command_line;
mod comparing;
mod compat;
mod deal;
mod diagnosis;
mod diagnostics;
mod environment;
mod evidence;
mod exercises;
mod fail_fast;
mod golden;
mod grade;
mod history;
mod input;
mod isolation;
mod languages;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod metamorphic;
mod misbehaving;
mod mutants;
mod numbers;
mod options_file;
mod play;
mod problems;
mod range;
mod range_algorithms;
mod readers;
mod reference_solutions;
mod reports;
mod review;
mod samples;
mod save;
mod scores;
mod shims;
mod solve;
mod source;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod tile_algorithms;
mod toolchain;
mod versions;
#[cfg(windows)]
mod windows;
