//! Lianliankan: a tile game and a lesson on recursion.
#![allow(dead_code, unused_imports)]

mod grid;
mod random;
mod range;
mod text;
mod tiles;

#[cfg(test)]
#[path = "../tests/it/brute.rs"]
mod brute;

fn main() {}
