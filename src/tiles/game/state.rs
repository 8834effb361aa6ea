//! The game state, which executes each [`Command`] and returns a [`Response`].

use crate::random::Random;
use crate::tiles::board::{Board, Rules, TileType};
use crate::tiles::command::Command;
use crate::tiles::deal;
use crate::tiles::link::moves::{any_move, is_legal};
use crate::tiles::pos::{Move, Path, Pos};
use crate::tiles::rule::{self, Illegal, Labels};
use crate::tiles::solver::{self, OnProgress, Solution};

/// A change to the board, with the data needed to apply and undo it.
#[derive(Clone, Debug)]
pub enum Step {
    Remove(Move, TileType),
    Shuffle { before: Box<Board>, after: Box<Board> },
}

/// The number of hints, undos and shuffles used. Undoing does not decrease these counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct HelpCounts {
    pub hints: u32,
    pub undos: u32,
    pub shuffles: u32,
}

pub enum Response {
    Removed(TileType, Path),
    Refused(Illegal),
    Hint(Option<Move>),
    /// A move that keeps the board solvable.
    Best(Move),
    CannotBeCleared,
    SearchGaveUp,
    WhyTile {
        tile: Pos,
        kind: TileType,
        partners: Vec<Pos>,
        labels: Labels,
    },
    WhyLegal(TileType, Path),
    WhyNot(Illegal),
    Undone(Step),
    Redone(Step),
    NothingToUndo,
    NothingToRedo,
    Shuffled,
    CannotShuffle,
    Board,
    Help,
}

impl Response {
    /// Returns the path that the response describes, even if it has too many corners.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Removed(_, path)
            | Self::WhyLegal(_, path)
            | Self::Refused(Illegal::TooManyCorners(path))
            | Self::WhyNot(Illegal::TooManyCorners(path)) => Some(path),
            _ => None,
        }
    }

    /// Returns the move that the response suggests, if it is a hint.
    pub fn hint(&self) -> Option<Move> {
        match *self {
            Self::Hint(pair) => pair,
            Self::Best(pair) => Some(pair),
            _ => None,
        }
    }

    pub fn is_a_change(&self) -> bool {
        matches!(self, Self::Removed(..) | Self::Undone(_) | Self::Redone(_) | Self::Shuffled)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Playing,
    Stuck,
    Won,
}

pub struct Game {
    pub rules: Rules,
    /// The seed, or `None` if the board was supplied by the user.
    pub seed: Option<u64>,
    pub help_counts: HelpCounts,
    first_board: Board,
    board: Board,
    /// All recorded steps. `history[..played]` has been applied, and the rest has been undone.
    history: Vec<Step>,
    played: usize,
    /// A cached move that was legal before the last change. It usually still is, which avoids a
    /// search when checking whether the game is stuck.
    known_move: Option<Move>,
}

impl Game {
    pub fn new(board: Board, rules: Rules, seed: Option<u64>) -> Self {
        let board = board.settled(rules);
        Self {
            rules,
            seed,
            help_counts: HelpCounts::default(),
            first_board: board.clone(),
            board,
            history: Vec::new(),
            played: 0,
            known_move: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// Returns the steps that have been applied and the steps that can be redone.
    pub fn history(&self) -> (&[Step], &[Step]) {
        self.history.split_at(self.played)
    }

    /// Executes a command. `on_progress` is called periodically during a long search.
    pub fn execute(&mut self, command: Command, on_progress: OnProgress<'_>) -> Response {
        match command {
            Command::Remove(pair) => match self.remove(pair) {
                Ok((kind, path)) => Response::Removed(kind, path),
                Err(illegal) => Response::Refused(illegal),
            },
            Command::Hint => {
                Response::Hint(self.count_hint(rule::hint(&self.board, self.rules.ring)))
            }
            Command::Best => self.best(on_progress),
            Command::WhyTile(tile) => self.why_tile(tile),
            Command::WhyPair(pair) => match rule::judge(&self.board, self.rules.ring, pair) {
                Ok((kind, path)) => Response::WhyLegal(kind, path),
                Err(illegal) => Response::WhyNot(illegal),
            },
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Shuffle => self.shuffle(),
            Command::Board => Response::Board,
            Command::Help => Response::Help,
        }
    }

    pub fn stage(&mut self) -> Stage {
        let (board, ring) = (&self.board, self.rules.ring);
        if !self.known_move.is_some_and(|pair| is_legal(board, ring, pair)) {
            let start = self.known_move.map_or(Pos::new(1, 0), |pair| pair.from);
            self.known_move = any_move(board, ring, start);
        }
        match self.known_move {
            Some(_) => Stage::Playing,
            None if board.is_cleared() => Stage::Won,
            None => Stage::Stuck,
        }
    }

    pub fn remove(&mut self, pair: Move) -> Result<(TileType, Path), Illegal> {
        let (kind, path) = rule::judge(&self.board, self.rules.ring, pair)?;
        self.record(Step::Remove(pair, kind));
        Ok((kind, path))
    }

    /// Replaces the board and records the change as a shuffle. `board` must have the same tiles and
    /// the same occupied cells as the current board.
    pub fn rearrange(&mut self, board: Board) {
        let (before, after) = (Box::new(self.board.clone()), Box::new(board));
        self.record(Step::Shuffle { before, after });
    }

    fn record(&mut self, step: Step) {
        self.history.truncate(self.played);
        self.history.push(step);
        self.step_forward();
    }

    fn step_forward(&mut self) -> Option<&Step> {
        let step = self.history.get(self.played)?;
        match step {
            Step::Remove(pair, _) => _ = self.board.remove(*pair, self.rules),
            Step::Shuffle { after, .. } => self.board.clone_from(after),
        }
        self.played += 1;
        Some(step)
    }

    pub fn step_back(&mut self) -> Option<&Step> {
        self.played = self.played.checked_sub(1)?;
        let step = &self.history[self.played];
        match step {
            Step::Remove(pair, kind) => self.board.put_back(*pair, Some(*kind), self.rules),
            Step::Shuffle { before, .. } => self.board.clone_from(before),
        }
        Some(step)
    }

    fn undo(&mut self) -> Response {
        let Some(step) = self.step_back().cloned() else {
            return Response::NothingToUndo;
        };
        self.help_counts.undos = self.help_counts.undos.saturating_add(1);
        Response::Undone(step)
    }

    fn redo(&mut self) -> Response {
        self.step_forward().cloned().map_or(Response::NothingToRedo, Response::Redone)
    }

    fn shuffle(&mut self) -> Response {
        if !self.board.odd_kinds().is_empty() {
            return Response::CannotShuffle;
        }
        // Derive the seed only from saved state, so that a loaded game shuffles identically.
        let mut random = Random::new(self.seed.unwrap_or(0) ^ (self.played as u64) << 32);
        self.rearrange(deal::shuffled(self.board.clone(), self.rules, &mut random));
        self.help_counts.shuffles = self.help_counts.shuffles.saturating_add(1);
        Response::Shuffled
    }

    fn count_hint(&mut self, pair: Option<Move>) -> Option<Move> {
        self.help_counts.hints = self.help_counts.hints.saturating_add(u32::from(pair.is_some()));
        pair
    }

    fn best(&mut self, on_progress: OnProgress<'_>) -> Response {
        match solver::solve(&self.board, self.rules, None, on_progress) {
            Solution::Moves(moves) => {
                self.count_hint(moves.first().copied()).map_or(Response::Hint(None), Response::Best)
            }
            Solution::Unsolvable => Response::CannotBeCleared,
            Solution::Undecided => Response::SearchGaveUp,
        }
    }

    fn why_tile(&self, tile: Pos) -> Response {
        let (board, ring) = (&self.board, self.rules.ring);
        match rule::tile_at(board, tile) {
            Ok(kind) => {
                let labels = rule::labels(board, ring, tile);
                let is_partner =
                    |&pos: &Pos| pos != tile && board.cell(pos) == Some(kind) && labels[pos] != 0;
                let partners = board.tiles().filter(is_partner).collect();
                Response::WhyTile { tile, kind, partners, labels }
            }
            Err(illegal) => Response::WhyNot(illegal),
        }
    }
}
