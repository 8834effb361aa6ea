//! Model-based tests: random moves, undos, redos, shuffles, saves and loads are checked against
//! a simple list of board states.

use crate::brute::{self, Dice, Rows};
use crate::support::{Conversation, Scratch, move_line, stdout};

struct Model {
    boards: Vec<Rows>,
    at: usize,
    ring: bool,
    gravity: bool,
}

impl Model {
    fn current(&self) -> &Rows {
        &self.boards[self.at]
    }

    fn push(&mut self, rows: Rows) {
        self.at += 1;
        self.boards.truncate(self.at);
        self.boards.push(rows);
    }

    fn is_stuck(&self) -> bool {
        brute::moves(self.current(), self.ring).is_empty()
    }

    /// Applies a random command to the model. Returns the command and its expected response tag.
    fn next(&mut self, dice: &mut Dice) -> (String, &'static str) {
        let moves = brute::moves(self.current(), self.ring);
        match dice.roll(10) {
            0..5 if !moves.is_empty() && brute::tiles(self.current()).len() > 2 => {
                let pair = dice.pick(&moves);
                self.push(brute::after(self.current(), self.gravity, pair));
                (move_line(dice.pick(&[pair, (pair.1, pair.0)])), "OK:")
            }
            0..7 if self.at == 0 => ("undo".to_owned(), "NO:"),
            0..7 => {
                self.at -= 1;
                ("undo".to_owned(), "DONE:")
            }
            7..9 if self.at + 1 == self.boards.len() => ("redo".to_owned(), "NO:"),
            7..9 => {
                self.at += 1;
                ("redo".to_owned(), "DONE:")
            }
            _ => ("shuffle".to_owned(), "DONE:"),
        }
    }

    fn accept_shuffle(&mut self, rows: Rows) {
        let sorted = |rows: &Rows| {
            let mut cells = rows.concat();
            cells.sort_unstable();
            cells
        };
        assert_eq!(
            (brute::tiles(&rows), sorted(&rows)),
            (brute::tiles(self.current()), sorted(self.current()))
        );
        assert!(brute::is_solvable(&rows, self.ring, self.gravity));
        self.push(rows);
    }
}

/// Reads the board that is printed after a change, consuming the tile count line too.
fn read_printed_board(game: &mut Conversation, height: usize) -> Rows {
    let lines: Vec<String> = (0..height + 2).map(|_| game.next_line()).collect();
    lines[1..=height].iter().map(|line| line[1..].replace(' ', "").into()).collect()
}

fn check_change(game: &mut Conversation, model: &mut Model, is_shuffle: bool) {
    let rows = read_printed_board(game, model.current().len());
    if is_shuffle {
        model.accept_shuffle(rows);
    } else {
        assert_eq!(&rows, model.current());
    }
    assert!(!model.is_stuck() || game.next_line().starts_with("STUCK:"));
}

fn start(arguments: &str, scratch: &Scratch, model: &mut Model) -> Conversation {
    let mut game = Conversation::start(arguments, &scratch.0);
    game.next_line();
    check_change(&mut game, model, false);
    game
}

#[test]
fn history_matches_the_model_across_saves() {
    check_random_games(4);
}

#[test]
#[ignore = "slow"]
fn history_matches_the_model_in_many_games() {
    check_random_games(24);
}

/// Every four games cover each combination of rules once.
fn check_random_games(count: usize) {
    let mut dice = Dice(1);
    for round in 0..count {
        let (ring, gravity, scratch) = (round % 2 == 0, round % 4 < 2, Scratch::new());
        let rows = dice.paired_rows(4, 4, 7, 5);
        scratch.write("board", brute::text(&rows));
        let options = [(!ring, " --no-ring"), (gravity, " --gravity")]
            .map(|(on, flag)| if on { flag } else { "" });
        let arguments = format!("--board board{}", options.concat());
        let mut model = Model { boards: vec![brute::fallen(rows, gravity)], at: 0, ring, gravity };
        let mut game = start(&arguments, &scratch, &mut model);
        let mut script = String::new();
        for _ in 0..60 {
            let (line, tag) = model.next(&mut dice);
            assert!(game.ask(&line).starts_with(tag), "{script}{line}");
            if tag != "NO:" {
                check_change(&mut game, &mut model, line == "shuffle");
            }
            script += &format!("{line}\n");
            if dice.roll(8) == 0 {
                assert!(game.ask("save game").starts_with("DONE:"));
                game = start("--load game", &scratch, &mut model);
            }
        }
        // A game that was never interrupted must end in exactly the same state.
        assert!(game.ask("save game").starts_with("DONE:"));
        let uninterrupted = scratch.run(&arguments, script + "save uninterrupted\n").success();
        assert_eq!(
            scratch.read("game"),
            scratch.read("uninterrupted"),
            "{}",
            stdout(&uninterrupted)
        );
    }
}
