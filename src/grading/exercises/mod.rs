//! The exercises. A new one is a `Model`, its `Problem`, and a line in [`EXERCISES`].

mod game;
mod golden;
mod hdu1175;
mod linking;
mod range;
mod sides;
mod statement;

use super::exercise::Exercise;

pub const EXERCISES: &[Exercise] =
    &[game::ASSIGNMENT, game::GAME, range::RANGE, hdu1175::HDU1175, golden::GOLDEN];

pub fn statement_of(exercise: &Exercise) -> String {
    exercise.model.map_or_else(|| golden::statement(exercise), |model| model.statement(exercise))
}
