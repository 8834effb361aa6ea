//! Chinese and Japanese localization: which text is translated, and whether it fits the console.

use crate::support::{
    Scratch, assert_refused, command, each_row, grade, numbers, output, run, stdout,
};

/// Returns the display width. Every non-ASCII character in the messages is two columns wide.
fn columns(line: &str) -> usize {
    line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

fn assert_translated_and_fits(text: &str, language: &str) {
    assert!(
        text.lines().all(|line| columns(line) < 80) && text.is_ascii() == (language == "en"),
        "{text}"
    );
}

#[test]
fn help_and_statements_are_translated_and_fit_80_columns() {
    each_row(["en", "zh", "ja"], |language| {
        let commands = "play range countdown deal check solve task answer cases grade judge"
            .split(' ')
            .map(|name| format!("help {name}"));
        let tasks = ["", "assignment", "game --no-ring", "range", "hdu1175"]
            .map(|name| format!("task {name}"));
        let all =
            commands.chain(tasks).chain(["--help".to_owned(), "range --draw --steps".to_owned()]);
        let mut texts =
            Vec::from_iter(all.map(|words| output(&format!("{words} --lang {language}"), "")));
        texts.push(output(&format!("--lang {language} --quiet"), "help"));
        texts.iter().for_each(|text| assert_translated_and_fits(text, language));
    });
}

#[test]
#[ignore = "slow"]
fn reports_are_translated_and_fit_80_columns() {
    each_row(["en", "zh", "ja"], |language| {
        let options = format!("--small --lang {language}");
        let assert =
            grade(&Scratch::new(), "assignment", &options, "visited-flag deals-odd ends-with-3");
        assert_translated_and_fits(&stdout(&assert), language);
    });
}

#[test]
fn tags_numbers_and_boards_are_the_same_in_every_language() {
    let input = "2 4\nABBA\nC--C\n??\n1 1 1 2\n1 1 1 4\nwhy 1 2\nundo\nx\nredo\n1 2 1 3\n2 1 2 4\n";
    let skeleton = |language: &str| {
        let text = output(&format!("--lang {language} play --board -"), input);
        let part = |line: &str| {
            (
                line.split_once(": ").map(|(tag, _)| tag.to_owned()),
                std::collections::BTreeSet::from_iter(numbers(line)),
            )
        };
        Vec::from_iter(text.lines().skip(1).map(part))
    };
    assert_eq!([skeleton("zh"), skeleton("ja")], [skeleton("en"), skeleton("en")]);
    each_row(["deal --seed 1", "range --stats", "countdown", "answer assignment"], |words| {
        assert_eq!(output(&format!("{words} --lang ja"), "0 0\n??"), output(words, "0 0\n??"));
    });
}

#[test]
fn a_board_printed_in_any_language_can_be_pasted_back() {
    each_row(["zh", "ja"], |language| {
        let pasted = output(&format!("--lang {language}"), "") + "?? ??\n";
        run("--board - --quiet", pasted).stderr("").stdout(output("--quiet", "?? ??\n"));
    });
}

#[test]
fn game_accepts_commands_in_all_three_languages() {
    let play = |lines: &str| stdout(&Scratch::new().run("--quiet", lines.replace('/', "\n")));
    let english = play("hint/shuffle/undo/redo/why 1 1/help/save a/quit/hint");
    assert_eq!(play("提示/洗牌/悔棋/重做/为什么 1 1/帮助/保存 a/退出/提示"), english);
    assert_eq!(
        play("ヒント/シャッフル/元に戻す/やり直し/なぜ 1 1/ヘルプ/セーブ a/終了/ヒント"),
        english
    );
}

#[test]
fn errors_before_the_lang_option_are_translated() {
    assert_refused(run("deal --sed 1 --lang zh", ""), "是不是 --seed");
}

#[test]
fn piped_output_ignores_the_locale() {
    command("--help")
        .env("LANG", "zh_CN.UTF-8")
        .env("LANGUAGE", "ja")
        .assert()
        .stdout(output("--help --lang en", ""));
}
