//! Parsing and formatting of the game's input.

use crate::exercises::linking::boards::{first_move, remove};
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::lang::t;
use crate::text::fields::{without_comment, words};
use crate::text::show::{joined, quoted};
use crate::text::{InputError, Lines};
use crate::tiles::board::{Board, Notation, Rules};
use crate::tiles::command::{self, Command, Typed};
use crate::tiles::deal::{Recipe, deal};
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::Ring;
use crate::tiles::read::{After, read_board};
use std::fmt;

#[derive(Clone, Copy)]
pub struct Variant {
    pub ring: Ring,
    /// Whether `0 0` asks the program to deal its own board.
    pub deals: bool,
}

#[derive(Clone)]
pub struct GameInput {
    pub puzzle: Puzzle,
    pub ring: Ring,
    /// Whether the input starts with `0 0`. If so, `puzzle` contains the reference solution's
    /// board.
    pub is_dealt: bool,
    /// Whether to format the board without line breaks, which a program might misread as cells.
    pub is_on_one_line: bool,
}

impl GameInput {
    pub fn new(puzzle: Puzzle, ring: Ring) -> Self {
        Self { puzzle, ring, is_dealt: false, is_on_one_line: false }
    }

    pub fn dealt(ring: Ring, hints: usize) -> Self {
        let board = deal(Recipe::ASSIGNMENT, Rules { ring, gravity: false }, 1);
        let puzzle = Puzzle { board, questions: vec![Question::Hint; hints] };
        Self { is_dealt: true, ..Self::new(puzzle, ring) }
    }

    /// Reads the board, leaving the queries unread.
    pub fn read_start(
        lines: &mut Lines<'_>,
        Variant { ring, deals }: Variant,
    ) -> Result<Self, InputError> {
        if deals && asks_for_a_deal(lines)? {
            return Ok(Self::dealt(ring, 0));
        }
        let board = read_board(lines, After::Commands)?;
        Ok(Self::new(Puzzle { board, questions: Vec::new() }, ring))
    }

    pub fn read_whole(lines: &mut Lines<'_>, variant: Variant) -> Result<Self, InputError> {
        let mut input = Self::read_start(lines, variant)?;
        if input.puzzle.board.notation != Notation::Letters {
            return Err(lines.error(t!("tiles must be letters in this exercise")));
        }
        while let Some(question) = next_question(lines)? {
            if input.is_dealt && question != Question::Hint {
                return Err(
                    lines.error(t!(r#"a test case may contain only "?? ??" lines after "0 0""#))
                );
            }
            input.puzzle.questions.push(question);
        }
        Ok(input)
    }

    /// Returns the correct state of the board after the first `count` queries.
    pub fn board_before(&self, count: usize) -> Board {
        let mut board = self.puzzle.board.clone();
        for &question in &self.puzzle.questions[..count] {
            play(&mut board, self.ring, question);
        }
        board
    }

    /// Returns one answer per query: for a move, whether it is legal; for a hint, whether any move
    /// exists.
    pub fn answers(&self) -> Vec<bool> {
        let mut board = self.puzzle.board.clone();
        let answer = |&question: &Question| match question {
            Question::Hint => first_move(&board, self.ring).is_some(),
            Question::Pair(_) => play(&mut board, self.ring, question),
        };
        self.puzzle.questions.iter().map(answer).collect()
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

/// Applies the query if it is a legal move. Returns `true` if the move was made.
pub fn play(board: &mut Board, ring: Ring, question: Question) -> bool {
    let legal = question.pair().filter(|&pair| is_legal(board, ring, pair));
    legal.inspect(|&pair| remove(board, pair)).is_some()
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
                    line.error(t!(r#"expected "r1 c1 r2 c2" or "?? ??", got {text}"#, text))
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
        let board = if self.is_dealt { "0 0".to_owned() } else { self.puzzle.board.to_string() };
        writeln!(f, "{}", joined(board.lines(), if self.is_on_one_line { "" } else { "\n" }))?;
        self.puzzle.questions.iter().try_for_each(|&question| writeln!(f, "{}", line_of(question)))
    }
}
