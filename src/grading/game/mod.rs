//! The exercise `game`: the assignment itself, with moves and hints on one board.

mod cases;
mod mistake;
mod reply;
mod shrinking;

use super::linking::explain::{picture, reason};
use super::linking::round::{Ask, Round};
use super::linking::scene::{EMPTY, Scene};
use super::problem::{Clue, Problem, Size};
use super::trial::shown;
use crate::random::Random;
use crate::text::show::quoted;
use crate::text::{InputError, Lines, RunError};
use crate::tiles::board::{Board, Cell, Kind, Rules};
use crate::tiles::command::{self, Command, Typed};
use crate::tiles::draw::Field;
use crate::tiles::pos::Ring;
use crate::tiles::read::{Ending, read_board};
use crate::tiles::{hint, rule};
use mistake::Mistake;
use reply::Reply;
use std::fmt;
use std::io::Write;

const RING: Ring = Ring::Open;

#[derive(Clone)]
pub struct Game(Round);

impl Problem for Game {
    const NAME: &'static str = "game";
    const ABOUT: &'static str = "The assignment: judge moves and give hints on a given board";
    const STATEMENT: &'static str = include_str!("statement.txt");
    const TIMEOUT_SECONDS: u64 = 2;

    type Mistake = Mistake;

    fn read(lines: &mut Lines<'_>) -> Result<Self, InputError> {
        let board = read_board(lines, Ending::Commands)?;
        let number = |pos| board.cell(pos).map_or(0, |kind| kind.index() as i64 + 1);
        let asks = std::iter::from_fn(|| next_ask(lines).transpose()).collect::<Result<_, _>>()?;
        Ok(Self(Round { scene: Scene::from_fn(board.rows(), board.cols(), number), asks }))
    }

    fn answer(lines: &mut Lines<'_>, out: &mut dyn Write) -> Result<(), RunError> {
        let mut board = read_board(lines, Ending::Commands)?;
        while let Some(ask) = next_ask(lines)? {
            let reply = match ask {
                Ask::Hint => Reply::Hint(hint::hint(&board, RING)),
                Ask::Pair(pair) if rule::is_legal(&board, RING, pair) => {
                    board.remove(pair, Rules { ring: RING, gravity: false });
                    Reply::Ok
                }
                Ask::Pair(_) => Reply::No,
            };
            writeln!(out, "{reply}")?;
        }
        Ok(())
    }

    fn small_cases(random: &mut Random) -> Vec<(String, Self)> {
        cases::small(random)
    }

    fn cases_at_the_limit(random: &mut Random) -> Vec<(String, Self)> {
        cases::at_the_limit(random)
    }

    fn replies_in(line: &str) -> impl Iterator<Item = String> {
        Reply::all_in(line).map(|reply| reply.to_string())
    }

    fn is_well_formed(_reply: &str) -> bool {
        true
    }

    fn replies_due(&self) -> usize {
        self.0.asks.len()
    }

    fn accepts(&self, replies: &[String], mistake: Option<Mistake>) -> Vec<bool> {
        let mut scene = self.0.scene.clone();
        let mut marks = Vec::new();
        for (at, &ask) in self.0.asks.iter().enumerate() {
            let reply = replies.get(at).and_then(|reply| Reply::all_in(reply).next());
            marks.push(reply.is_some_and(|reply| mistake::follow(mistake, &mut scene, ask, reply)));
            if marks.last() == Some(&false) {
                break;
            }
        }
        marks
    }

    fn explain(&self, replies: &[String], at: usize) -> String {
        let (scene, ask) = (self.scene_before(at), self.0.asks[at]);
        let mut actual = shown(replies.get(at));
        let (expected, mut path) = match ask.pair().or_else(|| scene.first_move(RING)) {
            None => ("HINT: none, as no pair can be removed".to_owned(), None),
            Some(pair) => {
                let (why, path) = reason(&scene, RING, pair);
                let reply = match ask {
                    Ask::Hint => format!("a legal hint, such as {pair}"),
                    Ask::Pair(_) if scene.is_legal(RING, pair) => Reply::Ok.to_string(),
                    Ask::Pair(_) => Reply::No.to_string(),
                };
                (format!("{reply}, as {why}"), path)
            }
        };
        let reply = replies.get(at).and_then(|reply| Reply::all_in(reply).next());
        if let (Ask::Hint, Some(Reply::Hint(Some(pair)))) = (ask, reply) {
            let (why, its_path) = reason(&scene, RING, pair);
            (actual, path) = (format!("{actual}, but {why}"), its_path.or(path));
        }
        let picture = picture(&scene, RING, path.as_ref(), |kind| Field::Cell(cell_of(kind)));
        let line = at + self.0.scene.rows() as usize + 2;
        format!(
            "On line {line}, {}:\n  expected: {expected}\n  actual:   {actual}\n{picture}",
            line_of(ask)
        )
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn sides(&self) -> (i32, i32) {
        self.0.sides()
    }

    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self> {
        shrinking::simpler(self, at)
    }

    fn suspects(&self) -> Vec<Mistake> {
        if self.replies_due() == 1 { Mistake::within_a_line() } else { Mistake::between_lines() }
    }

    fn variations(&self) -> Vec<Self> {
        let ways = [self.0.in_every_way(), self.0.framed(EMPTY).in_every_way()].concat();
        ways.into_iter().filter_map(shrinking::lawful).collect()
    }

    fn clues(&self) -> Vec<Clue<Self>> {
        shrinking::clues(self)
    }
}

impl Game {
    /// The board as it should be once `count` lines have been answered.
    fn scene_before(&self, count: usize) -> Scene {
        let mut scene = self.0.scene.clone();
        self.0.asks[..count].iter().for_each(|&ask| play(&mut scene, ask));
        scene
    }
}

fn play(scene: &mut Scene, ask: Ask) {
    if let Some(pair) = ask.pair().filter(|&pair| scene.is_legal(RING, pair)) {
        scene.remove(pair);
    }
}

fn next_ask(lines: &mut Lines<'_>) -> Result<Option<Ask>, InputError> {
    while let Some(line) = lines.next_line()? {
        match command::parse(line) {
            Ok(Typed::Nothing) => {}
            Ok(Typed::Command(Command::Hint)) => return Ok(Some(Ask::Hint)),
            Ok(Typed::Command(Command::Remove(pair))) => return Ok(Some(Ask::Pair(pair))),
            _ => {
                return Err(line.error(format!(
                    r#"expected "r1 c1 r2 c2" or "?? ??", not {}"#,
                    quoted(line.text)
                )));
            }
        }
    }
    Ok(None)
}

fn line_of(ask: Ask) -> String {
    ask.pair().map_or("?? ??".to_owned(), |pair| pair.to_string())
}

fn cell_of(kind: i64) -> Cell {
    Kind::all().nth(usize::try_from(kind - 1).ok()?)
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Round { scene, asks } = &self.0;
        write!(
            f,
            "{}",
            Board::from_fn(scene.rows(), scene.cols(), |pos| cell_of(scene.kind(pos)))
        )?;
        asks.iter().try_for_each(|&ask| writeln!(f, "{}", line_of(ask)))
    }
}
