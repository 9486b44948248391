//! PGN: the round trip, untidy files and broken ones.

use madang::internals::chess::pgn::{Reader, Record};
use proptest::prelude::*;

use super::mutations;
use crate::support::{Home, seeded_cases};

pub const ANNOTATED: &str = r#"[Event "A \"friendly\" \\ game"]
[Site "Café"]
[Date "????.??.??"]
[Round "?"]
[White "Madang"]
[Black "?"]
[Result "1-0"]
[Opening "Open game"]

{ Before the first move } 1. e4 $1 { [%clk 0:05:00] } 1... e5 ( 1... c5 2. Nf3
( { or } 2. c3 ) 2... -- ) ( 1... e6 ) 2. Bc4 Nc6 3. Qh5 Nf6 $4 4. Qxf7# 1-0
"#;

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    Reader::new(bytes.as_ref()).map(|game| game.map_err(|broken| broken.to_string())).collect()
}

fn only(bytes: impl AsRef<[u8]>) -> Record {
    <[_; 1]>::try_from(read(bytes)).map(|[game]| game).unwrap().unwrap()
}

#[test]
fn everything_survives_the_round_trip() {
    assert_eq!(only(ANNOTATED).to_string(), ANNOTATED);
    assert_eq!(only(ANNOTATED).tag("Event"), Some(r#"A "friendly" \ game"#));
}

#[test]
fn brackets_in_a_tag_are_text() {
    for value in ["]", "] first", "[a] [b]", "last ]"] {
        assert_eq!(only(format!("[Event \"{value}\"]\n\n1. e4 *")).tag("Event"), Some(value));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{ANNOTATED}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = ANNOTATED.chars().map(|c| c as u8).collect();
    let texts = [
        format!("\u{feff}{ANNOTATED}"),
        format!("% a note to programs\n\n{ANNOTATED}\x1a"),
        ANNOTATED.replace('\n', "\r\n"),
        ANNOTATED.replace('\n', "\r"),
        ANNOTATED.replace('\n', "\n\n"),
        ANNOTATED.replace('\n', " "),
        ANNOTATED.replace(". ", ".").replace(" $1", "!").replace(" $4", "??").replace("( ", "("),
        ANNOTATED.replace("Bc4", "f1c4").replace("--", "Z0").replace("# 1-0", ""),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
        let file = home.path().join("game.pgn");
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(
            home.stdout(&["chess", "pgn", file.to_str().unwrap()]),
            format!("{ANNOTATED}\n")
        );
    }
}

#[test]
fn names_in_cp949_are_told_from_those_in_latin_1() {
    for (name, encoding) in
        [("김철수", encoding_rs::EUC_KR), ("Ångström, Çelik", encoding_rs::WINDOWS_1252)]
    {
        let game = format!("[White \"{name}\"]\n1. e4 *");
        assert_eq!(only(encoding.encode(&game).0).tag("White"), Some(name));
    }
}

#[test]
fn games_without_tags_or_results_are_told_apart() {
    let games = read("1. e4 e5\n\n2. Nf3\n\n1. d4 d5 1-0 {resigned}\n1. c4");
    let lengths: Vec<usize> =
        games.into_iter().map(|game| game.unwrap().main.nodes.len()).collect();
    assert_eq!(lengths, [3, 2, 1]);
}

#[test]
fn a_broken_game_is_named_and_costs_no_other() {
    let home = Home::new();
    for (broken, cause) in [
        ("1. e4 e5\n2. Ke3 *", "line 5: 2. Ke3 cannot be played: The king on e1 cannot reach e3"),
        (
            "[Variant \"Atomic\"]\n1. e4 *",
            "line 4: the variant \"Atomic\" is not chess or Chess960",
        ),
        ("[FEN \"8/8 w\"]\n*", "line 4: the FEN tag is wrong: a FEN has 8 ranks, and this has 2"),
        ("1. e4 { so far\ne5 *", "line 4: this comment is never closed"),
        ("1. e4 e5 2. N", "line 4: 2. N cannot be played"),
        ("1. e4 e5 2.", "line 4: the game breaks off after a move number"),
        ("2. Nf3 Nc6 *", "line 4: the moves start at number 2, with no FEN tag"),
        ("1. e4 ( 1. d4 *", "line 4: this variation is never closed"),
        ("[White \"cut\n1. e4 *", "line 4: this tag is not of the form"),
        (
            &format!("1. e4 {{{}}} *", "x".repeat(1_100_000)),
            "line 4: the game is past the limit of 1 MB",
        ),
    ] {
        let file = home.path().join("games.pgn");
        std::fs::write(
            &file,
            format!("[Event \"a\"] 1. a3 *\n\n[Event \"b\"]\n{broken}\n\n[Event \"c\"] 1. c3 *"),
        )
        .unwrap();
        let output = home.run(&["chess", "pgn", file.to_str().unwrap()]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains(&format!("game 2, {cause}")),
            "{message}"
        );
        let events: Vec<_> =
            read(output.stdout).into_iter().map(|game| game.unwrap().tags[0].1.clone()).collect();
        assert_eq!(events, ["a", "c"]);
    }
}

#[test]
fn variations_nest_256_deep_and_no_deeper() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(only(nested(256)).to_string().matches('(').count(), 256);
    assert_eq!(
        read(nested(257)),
        [Err("game 1, line 1: variations are nested more than 256 deep".into())]
    );
}

#[test]
fn text_never_becomes_syntax_or_a_control_code() {
    let written = only("[White \"\x1b[2J\u{9b}\"]\n1. e4 ; } 1... e5 \x07\n*").to_string();
    assert!(written.contains("[White \"^[[2J<U+009B>\"]") && written.contains("{ ) 1... e5 ^G }"));
    assert_eq!(only(written).main.nodes.len(), 1);
}

proptest! {
    #![proptest_config(seeded_cases(2000))]

    #[test]
    fn a_mutated_file_gives_games_that_read_back(bytes in mutations(ANNOTATED)) {
        for record in read(bytes).into_iter().flatten() {
            let written = record.to_string();
            prop_assert!(!written.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert_eq!(only(&written).to_string(), written);
        }
    }
}
