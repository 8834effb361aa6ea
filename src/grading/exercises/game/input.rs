//! One input of the game, as a value and as text.

use super::model::Variant;
use super::reply::Response;
use crate::grading::exercises::linking::boards::{first_move, remove};
use crate::grading::exercises::linking::puzzle::{Puzzle, Question};
use crate::lang::t;
use crate::text::fields::{without_comment, words};
use crate::text::show::quoted;
use crate::text::{InputError, Lines};
use crate::tiles::board::{Board, Notation, Rules};
use crate::tiles::command::{self, Command, Typed};
use crate::tiles::deal::{Recipe, deal};
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;
use crate::tiles::read::{After, read_board};
use std::fmt;

#[derive(Clone)]
pub struct GameInput {
    pub puzzle: Puzzle,
    pub ring: Ring,
    /// The input starts `0 0`. The puzzle then holds the board that our own answer deals.
    pub is_dealt: bool,
}

impl GameInput {
    pub fn dealt(ring: Ring, hints: usize) -> Self {
        let board = deal(Recipe::ASSIGNMENT, Rules { ring, gravity: false }, 1);
        let puzzle = Puzzle { board, questions: vec![Question::Hint; hints] };
        Self { puzzle, ring, is_dealt: true }
    }

    /// Reads the board, and none of the questions.
    pub fn read_start(
        lines: &mut Lines<'_>,
        Variant { ring, deals }: Variant,
    ) -> Result<Self, InputError> {
        if deals && asks_for_a_deal(lines)? {
            return Ok(Self::dealt(ring, 0));
        }
        let board = read_board(lines, After::Commands)?;
        Ok(Self { puzzle: Puzzle { board, questions: Vec::new() }, ring, is_dealt: false })
    }

    pub fn read_whole(lines: &mut Lines<'_>, variant: Variant) -> Result<Self, InputError> {
        let mut input = Self::read_start(lines, variant)?;
        if input.puzzle.board.notation != Notation::Letters {
            return Err(lines.error(t!("in this exercise the tiles are letters")));
        }
        while let Some(question) = next_question(lines)? {
            if input.is_dealt && question != Question::Hint {
                return Err(lines.error(t!(r#"after "0 0" a case may only ask "?? ??""#)));
            }
            input.puzzle.questions.push(question);
        }
        Ok(input)
    }

    /// The board as it should be once `count` lines have been answered.
    pub fn board_before(&self, count: usize) -> Board {
        let mut board = self.puzzle.board.clone();
        self.puzzle.questions[..count]
            .iter()
            .for_each(|&question| play(&mut board, self.ring, question));
        board
    }

    pub fn right_replies(&self) -> Vec<String> {
        let mut board = self.puzzle.board.clone();
        let reply = |&question: &Question| {
            let reply = match question {
                Question::Hint => Response::Hint(first_move(&board, self.ring)),
                Question::Pair(pair) => Response::to_a_move(is_legal(&board, self.ring, pair)),
            };
            play(&mut board, self.ring, question);
            reply.to_string()
        };
        self.puzzle.questions.iter().map(reply).collect()
    }
}

fn asks_for_a_deal(lines: &mut Lines<'_>) -> Result<bool, InputError> {
    let Some(line) = lines.next_line()? else { return Ok(false) };
    let asks = words(without_comment(line.text)).eq(["0", "0"]);
    if !asks {
        lines.put_back();
    }
    Ok(asks)
}

pub fn play(board: &mut Board, ring: Ring, question: Question) {
    if let Question::Pair(pair) = question
        && is_legal(board, ring, pair)
    {
        remove(board, pair);
    }
}

pub fn next_question(lines: &mut Lines<'_>) -> Result<Option<Question>, InputError> {
    while let Some(line) = lines.next_line()? {
        match command::parse(line) {
            Ok(Typed::Nothing) => {}
            Ok(Typed::Command(Command::Hint)) => return Ok(Some(Question::Hint)),
            Ok(Typed::Command(Command::Remove(pair))) => return Ok(Some(Question::Pair(pair))),
            _ => {
                let text = quoted(line.text);
                return Err(
                    line.error(t!(r#"expected "r1 c1 r2 c2" or "?? ??", not {text}"#, text))
                );
            }
        }
    }
    Ok(None)
}

pub fn line_of(question: Question) -> String {
    question.pair().map_or("?? ??".to_owned(), |pair| pair.to_string())
}

impl fmt::Display for GameInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_dealt {
            writeln!(f, "0 0")?
        } else {
            write!(f, "{}", self.puzzle.board)?
        }
        self.puzzle.questions.iter().try_for_each(|&question| writeln!(f, "{}", line_of(question)))
    }
}
