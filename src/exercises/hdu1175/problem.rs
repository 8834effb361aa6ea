//! Judges a program's responses to `hdu1175` queries and explains wrong ones.

use super::cases::{self, MAX_COLS, MAX_ROWS};
use super::input::Queries;
use crate::exercises::diagnose::diagnosable::{Diagnosable, Mistake, Size, WrongResponse, shown};
use crate::exercises::diagnose::shrink::shorter;
use crate::exercises::linking::checks;
use crate::exercises::linking::explain::{picture, reason};
use crate::exercises::linking::mistakes;
use crate::exercises::linking::puzzle::{Puzzle, Question};
use crate::exercises::linking::shrink::{smaller_boards, with_low_kinds};
use crate::exercises::linking::similar::{self, ASKED_ALONE};
use crate::exercises::linking::wrong_rule::WrongRule;
use crate::exercises::problem::{MAX_EXTRA, Output, Scorable, printed_lines};
use crate::exercises::rubric::CheckResult;
use crate::lang::{Phrase, t};
use crate::random::Random;
use crate::tiles::link::moves::is_legal;
use crate::tiles::pos::{Move, Ring};
use std::fmt;

const RING: Ring = Ring::Closed;
/// On boards with more cells than this, mistakes are simulated only for wrong responses.
const LARGEST_MODELED: usize = 10_000;

const LOW_KINDS: Phrase = Phrase("The output is correct when the tile types are small numbers:");

/// Whether the two cells can be connected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Response(bool);

impl Response {
    fn parse(word: &str) -> Option<Self> {
        matches!(word, "YES" | "NO").then_some(Self(word == "YES"))
    }
}

impl fmt::Display for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 { "YES" } else { "NO" })
    }
}

fn accepted(responses: &[Response], at: usize) -> Option<bool> {
    responses.get(at).map(|response| response.0)
}

impl Scorable for Queries {
    type Response = Response;

    fn input(&self) -> Vec<u8> {
        self.to_string().into()
    }

    fn expected_count(&self) -> usize {
        self.0.iter().map(|puzzle| puzzle.questions.len()).sum()
    }

    /// Finds each `YES` or `NO` that is a whole word. The online judge allows no other text.
    fn find_responses(&self, output: &[u8]) -> Output<Self::Response> {
        let mut found = Output { responses: Vec::new(), stray_text: None };
        let most = self.expected_count() + MAX_EXTRA;
        for line in printed_lines(output) {
            let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric());
            found
                .responses
                .extend(words.filter_map(Response::parse).take(most - found.responses.len()));
            let is_stray = line.split_whitespace().any(|word| Response::parse(word).is_none());
            if is_stray && found.stray_text.is_none() {
                found.stray_text = Some(line.trim().to_owned());
            }
            if found.responses.len() == most {
                break;
            }
        }
        found
    }

    fn judge(&self, responses: &[Response]) -> Vec<CheckResult> {
        let check_result = |(at, (index, pair)): (usize, (usize, Move))| {
            checks::check_result(&self.0[index].board, RING, pair, at, accepted(responses, at))
        };
        self.each().enumerate().map(check_result).collect()
    }
}

impl Diagnosable for Queries {
    const RESPONSES: Phrase = Phrase("responses");

    fn correct_responses(&self) -> Vec<Response> {
        self.0.iter().flat_map(answers).map(Response).collect()
    }

    fn explain(&self, responses: &[Response], at: usize) -> WrongResponse {
        let Some((index, pair)) = self.each().nth(at) else {
            return WrongResponse::default();
        };
        let board = &self.0[index].board;
        let (why, path) = reason(board, RING, pair);
        let expected =
            t!("{response}, because {why}", why, response = Response(is_legal(board, RING, pair)));
        let place = t!("Board {number}, query {pair}:", pair, number = index + 1);
        let (actual, more) = (shown(responses.get(at)), picture(board, RING, path.as_ref()));
        WrongResponse { place, expected, actual, more }
    }

    fn size(&self) -> Size {
        let sizes = self.0.iter().map(Puzzle::size);
        sizes.fold([0; 4], |sum, size| std::array::from_fn(|part| sum[part] + size[part]))
    }

    fn simpler(&self, at: Option<usize>) -> impl Iterator<Item = Self> {
        const FEW_BOARDS: usize = 3;
        let puzzles = &self.0;
        let few = if puzzles.len() <= FEW_BOARDS { &puzzles[..] } else { &[] };
        let one_simpler = few.iter().enumerate().flat_map(move |(index, puzzle)| {
            let fewer_queries = shorter(&puzzle.questions).map(|kept| puzzle.with_questions(kept));
            let simpler = fewer_queries.chain(smaller_boards(puzzle));
            simpler.map(move |one| [&puzzles[..index], &[one], &puzzles[index + 1..]].concat())
        });
        let alone = at.and_then(|at| self.alone(at)).map(|puzzle| vec![puzzle]);
        let all = alone.into_iter().chain(shorter(puzzles)).chain(one_simpler);
        let all = all.filter(|boards| !boards.is_empty() && boards.iter().all(is_valid));
        all.map(Self)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        let mistake = |rule: WrongRule| {
            Mistake::new(rule.mistake.clone(), rule.advice, move |input: &Self, responses| {
                input.first_mismatch(&rule, responses)
            })
        };
        // An incorrect rule would also fail on small inputs, so this failure must be due to size.
        let rules = if self.size()[0] > LARGEST_MODELED { Vec::new() } else { mistakes::all(RING) };
        rules.into_iter().map(mistake).collect()
    }

    fn random(&self, random: &mut Random) -> Option<Self> {
        Some(cases::fresh(random))
    }

    /// Returns similar inputs that are valid and have the same answers.
    fn similar_inputs(&self) -> Vec<(Phrase, Self)> {
        let mut all = Vec::new();
        if let [puzzle] = &self.0[..] {
            all.extend(similar::puzzles(puzzle, puzzle.wall_kind()));
            all.push((LOW_KINDS, with_low_kinds(puzzle)));
            all.retain(|(_, other)| {
                other != puzzle && is_valid(other) && answers(other) == answers(puzzle)
            });
        }
        if self.expected_count() > 1
            && let Some(alone) = self.alone(self.expected_count() - 1)
        {
            all.insert(0, (ASKED_ALONE, alone));
        }
        all.into_iter().map(|(difference, other)| (difference, Self(vec![other]))).collect()
    }
}

fn answers(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.pairs().map(|pair| is_legal(&puzzle.board, RING, pair)).collect()
}

fn is_valid(puzzle: &Puzzle) -> bool {
    let board = &puzzle.board;
    !puzzle.questions.is_empty()
        && board.rows() <= MAX_ROWS
        && board.cols() <= MAX_COLS
        && puzzle.pairs().flat_map(Move::ends).all(|pos| board.contains(pos))
}

impl Queries {
    /// Returns a puzzle containing only the query at index `at` and its board.
    fn alone(&self, at: usize) -> Option<Puzzle> {
        let (index, pair) = self.each().nth(at)?;
        Some(self.0[index].with_questions(vec![Question::Pair(pair)]))
    }

    fn first_mismatch(&self, rule: &WrongRule, responses: &[Response]) -> Option<usize> {
        self.each().enumerate().position(|(at, (index, pair))| {
            let (board, Some(response)) = (&self.0[index].board, accepted(responses, at)) else {
                return true;
            };
            let is_passed_over =
                board.area() > LARGEST_MODELED && response == is_legal(board, RING, pair);
            !is_passed_over && rule.accepts(board, pair) == Some(!response)
        })
    }
}
