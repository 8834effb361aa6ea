//! Property tests for the parsers: every accepted format round-trips, and no input causes a panic.

use crate::brute::{self, Dice, Rows};
use crate::support::each_row;
use lianliankan::internals::range::read::read_map;
use lianliankan::internals::tiles::command;
use lianliankan::internals::tiles::read::{After, read_board, reject_extra_row};
use lianliankan::internals::tiles::save;
use lianliankan::internals::{Lines, TASKS, joined};

const AFTER_MODES: [After; 3] = [After::Nothing, After::Commands, After::Anything];

/// Encodes the lines with a random encoding and line ending, as editors, shells and IMEs do.
fn encode_randomly(dice: &mut Dice, lines: &[String]) -> Vec<u8> {
    let line_end = dice.pick(&["\n", "\r\n", "\r"]);
    let text = lines.join(line_end) + dice.pick(&[line_end, line_end, "", "\x1A"]);
    let wide = |symbol: char| match symbol {
        '!'..='~' => char::from_u32(u32::from(symbol) + 0xFEE0).unwrap(),
        ' ' => '\u{3000}',
        _ => symbol,
    };
    let legacy = |double: fn(u8) -> Option<[u8; 2]>| {
        let encode = |symbol: char| match u8::try_from(symbol) {
            Ok(byte) => double(byte).map_or(vec![byte], Vec::from),
            Err(_) => vec![0x8C, b'A'],
        };
        text.chars().flat_map(encode).collect()
    };
    let with_bom = format!("\u{FEFF}{text}");
    match dice.roll(9) {
        0 => with_bom.into(),
        1 => with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.chars().map(wide).collect::<String>().into(),
        4 => text.replace(' ', "\u{A0}").into(),
        5 => legacy(|byte| match byte {
            b' ' => Some([0xA1, 0xA1]),
            _ => byte.is_ascii_graphic().then(|| [0xA3, byte + 0x80]),
        }),
        6 => legacy(|byte| match byte {
            b' ' => Some([0x81, 0x40]),
            b'-' => Some([0x81, 0x7C]),
            b'0'..=b'9' | b'A'..=b'Z' => Some([0x82, byte + 0x1F]),
            b'a'..=b'z' => Some([0x82, byte + 0x20]),
            _ => None,
        }),
        _ => text.into(),
    }
}

fn format_randomly(dice: &mut Dice, rows: &Rows) -> Vec<String> {
    let (height, width) = (rows.len(), rows[0].len());
    let heading = dice.pick(&["none", "size", "labels"]);
    let between =
        dice.pick(&["", " ", "  ", "\t", ",", ";", ", "][usize::from(heading == "labels")..]);
    let may_be_blank = between.contains([',', ';', '\t']) && width > 1;
    let empty = dice.pick(&["-", ".", "_", "0", ""][..4 + usize::from(may_be_blank)]);
    let (quote, lower) =
        (if between.is_empty() { "" } else { dice.pick(&["", "\""]) }, dice.roll(2) == 0);
    let in_quotes = |field: &String| format!("{quote}{field}{quote}");
    let joined = |fields: Vec<String>| joined(fields.iter().map(in_quotes), between);
    let mut lines = vec![dice.pick(&["", "# a comment", "My first board", "连连看"]).to_owned()];
    let first_label = dice.roll(2);
    match heading {
        "size" => lines.extend(["Level".to_owned(), format!("{height} {width}")]),
        "labels" => {
            let numbers = (first_label..first_label + width).map(|col| col.to_string());
            lines.push(format!("{between}{}", joined(numbers.collect())));
        }
        _ => {}
    }
    for (label, row) in (first_label..).zip(rows) {
        let cell = |&cell: &u8| match cell {
            b'-' => empty.to_owned(),
            _ => char::from(if lower { cell.to_ascii_lowercase() } else { cell }).to_string(),
        };
        let label = (heading == "labels").then(|| label.to_string());
        lines.push(
            joined(label.into_iter().chain(row.iter().map(cell)).collect())
                + dice.pick(&["", "", " ", " # row"]),
        );
        lines.extend(dice.pick(&[None, None, None, Some(String::new())]));
    }
    lines.extend((heading == "labels").then(|| "2 tiles left, seed 1".to_owned()));
    lines
}

#[test]
fn boards_round_trip_in_every_format() {
    let mut dice = Dice(1);
    for _ in 0..2000 {
        let (height, width) = (dice.pick(&[1, 2, 3, 4, 11]), dice.pick(&[1, 2, 3, 4, 5, 12]));
        let symbols = dice.pick(&[&b"ABCD-"[..], b"AZ---"]);
        let rows = dice.rows(height, width, symbols);
        let written = format_randomly(&mut dice, &rows);
        each_row(AFTER_MODES, |after| {
            let rest_typed = if after == After::Commands { &["?? ??".to_owned()][..] } else { &[] };
            let bytes = encode_randomly(&mut dice, &[&written, rest_typed].concat());
            let mut lines = Lines::new(&bytes[..]);
            let board = read_board(&mut lines, after).map_err(|error| error.to_string());
            assert_eq!(
                board.map(|board| board.to_string()),
                Ok(brute::text(&rows)),
                "{after:?} {written:#?}"
            );
            let rest =
                std::iter::from_fn(|| lines.next_line().unwrap().map(|line| line.text.to_owned()));
            assert!(
                rest_typed.is_empty() || rest.last().as_ref() == rest_typed.first(),
                "{written:#?}"
            );
        });
    }
}

#[test]
fn maps_round_trip_in_every_format() {
    let mut dice = Dice(2);
    for _ in 0..2000 {
        let (height, width, is_moving_ai) = (1 + dice.roll(5), 1 + dice.roll(5), dice.roll(3) == 0);
        let rows = dice.rows(height, width, if is_moving_ai { b".GS@OTW" } else { b".12789#" });
        let between = dice.pick(&["", " ", ",", ", ", "\t", ";"]);
        let header = format!("type octile/height {height}/width {width}/map");
        let mut lines: Vec<String> =
            header.split('/').filter(|_| is_moving_ai).map(str::to_owned).collect();
        for row in &rows {
            lines.push(joined(row.iter().map(|&cell| char::from(cell)), between));
            lines.extend(dice.pick(&[None, None, Some(String::new())]));
        }
        let map = read_map(&mut Lines::new(&encode_randomly(&mut dice, &lines)[..])).unwrap();
        let costs =
            map.terrain().cells().iter().map(|terrain| terrain.map_or(0, |cost| cost.get()));
        let expected = rows.concat().into_iter().map(|cell| match cell {
            b'1'..=b'9' => cell - b'0',
            _ => b".GS".contains(&cell).into(),
        });
        assert!(map.width() as usize == width && costs.eq(expected), "{lines:?}");
    }
}

/// One board in each supported format, without a title.
const FORMATS: [&str; 13] = [
    "ABBA-/C--CD/DEE--",
    "3 5/ABBA-/C--CD/DEE--",
    "a b b a ./c . . c d/d e e . .",
    "A,B,B,A,/C,,,C,D/D,E,E,,",
    "  1 2 3 4 5/1 A B B A -/2 C - - C D/3 D E E - -",
    "1 A B B A -/2 C - - C D/3 D E E - -",
    "12 7 7 12 0/3 0 0 3 41/41 9 9 0 0",
    "3 5/12 7 7 12 0/3 0 0 3 41/41 9 9 0 0",
    "12,7,7,12,-1/3,-1,-1,3,41/41,9,9,-1,-1",
    "    1  2  3  4  5/ 1 12  7  7 12  -/ 2  3  -  -  3 41/ 3 41  9  9  -  -",
    "[[12, 7, 7, 12, 0],/ [3, 0, 0, 3, 41],/ [41, 9, 9, 0, 0]]",
    "[[12,7,7,12,0],[3,0,0,3,41],[41,9,9,0,0]]",
    "[12, 7, 7, 12, 0]/[3, 0, 0, 3, 41]/[41, 9, 9, 0, 0]",
];

#[test]
fn titles_do_not_affect_the_parsed_board() {
    let anywhere = [
        "My first board",
        "连连看",
        "Level [1, 1]",
        "Board {",
        "Title [",
        "Round 1 of 3",
        "Rows are in [1, 20]",
    ];
    let above_a_heading = "Level|7|1|2026 12 25|12 25|9 5|1 2 3|[1, 1]|{|*****|ABBA-|a = [1, 1]";
    let above_a_heading: Vec<&str> = above_a_heading.split('|').collect();
    let read = |text: &str, after: After| {
        let text = text.replace('/', "\n") + if after == After::Commands { "\n?? ??" } else { "" };
        read_board(&mut Lines::new(text.as_bytes()), after).map_err(|error| error.to_string())
    };
    let mut dice = Dice(4);
    for _ in 0..1000 {
        let (form, after) = (dice.pick(&FORMATS), dice.pick(&AFTER_MODES));
        let has_heading = form.starts_with("3 5") || form.starts_with(' ');
        let last = if has_heading { dice.pick(&above_a_heading) } else { dice.pick(&anywhere) };
        let titled = format!("{}/{}/{form}", dice.pick(&anywhere), dice.pick(&[last, last, ""]));
        assert_eq!(read(&titled, after), Ok(read(form, after).unwrap()), "{after:?} {titled}");
    }
}

#[test]
fn single_character_typo_never_silently_changes_the_board_size() {
    // Every character that is special to the parser, plus samples of the other character classes.
    let symbols = " !\"#',-.0125:;=>?AZ[]_`az{|}+()\t中";
    let mut silent = Vec::new();
    for (form, after) in
        FORMATS.iter().flat_map(|form| [(form, After::Nothing), (form, After::Anything)])
    {
        for (at, _) in form.char_indices().filter(|&(_, old)| old != '/') {
            for new in symbols.chars() {
                let text = format!("{}{new}{}", &form[..at], &form[at + 1..]).replace('/', "\n");
                let mut lines = Lines::new(text.as_bytes());
                let Ok(board) = read_board(&mut lines, after) else { continue };
                let line = 1 + form[..at].matches('/').count();
                let is_reported = lines.notes.iter().any(|note| note.line == line);
                let has_more =
                    after == After::Anything && reject_extra_row(&mut lines, &board).is_err();
                if (board.rows(), board.cols()) != (3, 5) && !is_reported && !has_more {
                    silent.push(format!("{after:?} {text:?}"));
                    break;
                }
            }
        }
    }
    assert!(silent.is_empty(), "{}", silent.join("\n"));
}

fn mutate(dice: &mut Dice, bytes: &mut Vec<u8>) {
    let pieces = "0|1|-|-1|,|\t|\"|#|\n|\r| |?|:|é|\0|\x1A|\x1B[|1001|2147483647|-2147483648|99999999999999999999";
    let pieces: Vec<&str> = pieces.split('|').collect();
    let at = dice.roll(bytes.len() + 1);
    let end = bytes.len().min(at + dice.roll(8));
    match dice.roll(6) {
        0 => bytes.truncate(at),
        1 => drop(bytes.drain(at..end)),
        2 => bytes.insert(at, dice.roll(256) as u8),
        3 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        _ => drop(bytes.splice(at..end.min(at + 1), dice.pick(&pieces).bytes())),
    }
}

#[test]
fn parsers_do_not_panic_on_mutated_input() {
    let valid = [
        "2 4\nABBA\nC--C\n?? ??\n1 1 1 4\nwhy 1 2\nsave \"a b\"\n",
        "Title\n  0 1 2\n0 A - A\n1 B B -\n4 tiles left\n",
        ",1,2\n1,A,\n2,,A\n",
        "A,,A\n,,\nB,B,\n",
        "1 A A\n2 B B\n",
        "..#\n19.\n",
        "type octile\nheight 2\nwidth 2\nmap\n.@\nT.\n",
        "2 2\n1 0\n0 1\n2\n1 1 2 2\n1 2 2 1\n0 0\n",
        "5 3 1 1 3\n",
        "2 3\n12 0 12\n7 7 -1\n1 1 1 3\n",
        "a = [[1, 2],\n [2, 1]]\n",
        "  1 2\n1 5 5\n2 - -\n",
        "2 2\n..\n#1\n",
        include_str!("version-1.save"),
    ];
    let mut dice = Dice(3);
    let mut boards_read = 0;
    for _ in 0..6000 {
        let lines: Vec<String> = dice.pick(&valid).lines().map(str::to_owned).collect();
        let mut bytes = if dice.roll(4) == 0 {
            encode_randomly(&mut dice, &lines)
        } else {
            lines.join("\n").into()
        };
        (0..=dice.roll(3)).for_each(|_| mutate(&mut dice, &mut bytes));
        let lines = || Lines::new(&bytes[..]);
        boards_read +=
            AFTER_MODES.iter().filter(|&&after| read_board(&mut lines(), after).is_ok()).count();
        _ = (read_map(&mut lines()), save::read_whole(&mut lines()));
        for exercise in TASKS.iter().filter_map(|task| task.built_in().ok()) {
            _ = exercise.answer(&mut lines(), &mut Vec::new());
        }
        let mut typed = lines();
        while let Ok(Some(line)) = typed.next_line() {
            _ = command::parse(line);
        }
    }
    assert!(boards_read > 300, "too few mutated inputs were valid boards");
}
