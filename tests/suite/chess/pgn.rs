//! PGN: the round trip, untidy files and broken ones.

use madang::internals::chess::pgn::{self, Record};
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
    pgn::games(bytes.as_ref()).map(|game| game.map_err(|broken| broken.to_string())).collect()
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

/// What `madang chess pgn` prints and says about a file that it can read.
fn tidied(bytes: impl AsRef<[u8]>) -> (String, String) {
    let home = Home::new();
    let file = home.path().join("games.pgn");
    std::fs::write(&file, bytes).unwrap();
    let output = home.run(&["chess", "pgn", file.to_str().unwrap()]);
    let [text, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{messages}");
    (text, messages)
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn the_encoding_is_told_from_the_whole_file() {
    for (name, comment, encoding) in [
        ("김", "좋은 수 → 중앙 } { 체크 } { 백이 유리하다…", encoding_rs::EUC_KR),
        ("Hübner, Jürgen", "FEDERAÇÃO SELEÇÃO", encoding_rs::WINDOWS_1252),
        ("Турнир", "хороший ход", encoding_rs::WINDOWS_1251),
    ] {
        let parts = [format!("[White \"{name}\"]\n"), format!("1. e4 {{ {comment} }} *")];
        let (text, _) = tidied(encoding.encode(&parts.concat()).0);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn untidy_movetext_reads_as_it_was_meant() {
    for (untidy, meant) in [
        ("1. e4 (1. d4)\n\n1... e5 2. Nf3 1-0", "1. e4 ( 1. d4 ) 1... e5 2. Nf3 1-0"),
        (
            "1. e4 {see\n[Event \"Last\"]\nthere} e5 *",
            "1. e4 { see [Event \"Last\"] there } 1... e5 *",
        ),
        ("1. e4 e5*", "1. e4 e5 *"),
        ("1.e4 e5½-½", "1. e4 e5 1/2-1/2"),
        ("1 e4 e5 2 Nf3 Nc6 1 - 0", "1. e4 e5 2. Nf3 Nc6 1-0"),
        ("1. f3 e5 2. g4 Qh4#0\u{2014}1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. e4± e5→ 2. Nf3!?+/- → Nc6= N *", "1. e4 $16 e5 $41 2. Nf3 $5 $16 $40 Nc6 $10 $146 *"),
        ("1. d4 h6 2. d5 e5 3. dxe6ep *", "1. d4 h6 2. d5 e5 3. dxe6 *"),
        ("1. d4 h6 2. d5 e5 3. d×e6e.p. (e.p.) *", "1. d4 h6 2. d5 e5 3. dxe6 *"),
        (
            "1.\u{a0}g3 1…a6 2. ♗g2 a5 3. Nf3 a4 4. 0\u{2014}0 *",
            "1. g3 a6 2. Bg2 a5 3. Nf3 a4 4. O-O *",
        ),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 0\"]\n0. Rh2 Kd7 1. Rh7+ *", "1. Rh2 Kd7 2. Rh7+ *"),
        ("[Result \"0-0\"]\n\n0-0", "*"),
        ("[Result \"+/-\"]\n\n+/-", "1-0"),
    ] {
        let record = only(untidy);
        assert_eq!((movetext(&record), record.warnings), (meant.to_owned(), vec![]), "{untidy}");
    }
}

#[test]
fn untidy_tags_read_as_they_were_meant() {
    for folded in ["[Event\n \"x y\"]", "[Event \"x\n y\"\n]", "[ Event “x y” ]"] {
        assert_eq!(only(format!("{folded}\n\n1. e4 *")).tag("Event"), Some("x y"));
    }
    assert!(only("[Result \"½-½\"]\n1. e4 ½-½").to_string().contains("[Result \"1/2-1/2\"]"));
    assert_eq!(
        read("[Event \"A\"]\n[White \"a\"]\n[Event \"B\"]\n[White \"b\"]\n\n1. e4 *").len(),
        2
    );
}

#[test]
fn results_that_disagree_are_settled_with_a_warning() {
    for (game, result, warning) in [
        ("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 0-1", "0-1", "the Result tag says 1-0"),
        ("[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 1-0", "0-1", "the moves end in 1-0"),
        ("[Result \"1-0\"] 1. f3 e5 0-1", "1-0", "the moves end in 0-1"),
    ] {
        let (text, messages) = tidied(game);
        assert!(text.contains(&format!("[Result \"{result}\"]")) && text.trim().ends_with(result));
        assert!(messages.contains(warning), "{messages}");
    }
}

#[test]
fn a_fault_in_a_variation_costs_only_that_variation() {
    for (game, rest, warning) in [
        ("1. e4 (1. d4 Ke7 (1... d5) c4) e5 1-0", "1. e4 e5 1-0", "1... Ke7 cannot be played"),
        ("1. e4 (1. d4 d5 (1... x) 2. c4) *", "1. e4 ( 1. d4 d5 2. c4 ) *", "1... x cannot"),
        ("(1. d4) 1. e4 *", "1. e4 *", "before any move"),
        ("1. e4 ( 1. d4 0-1", "1. e4 0-1", "never closed"),
        ("1. e4 ) e5 *", "1. e4 e5 *", "closes no variation"),
    ] {
        let (text, messages) = tidied(game);
        assert_eq!(text.split_once("\n\n").unwrap().1.trim(), rest);
        assert!(messages.contains("game 1, line 1") && messages.contains(warning), "{messages}");
    }
}

#[test]
fn no_line_is_too_long_and_other_tags_are_in_order() {
    let comment = "a long % comment [Event \"x\"]\n".repeat(30) + &"가".repeat(300);
    let record =
        only(format!("[WhiteElo \"1\"][ECO \"A00\"][Annotator \"z\"] 1. e4 {{{comment}}} *"));
    let text = record.to_string();
    assert!(text.contains("[Annotator \"z\"]\n[ECO \"A00\"]\n[WhiteElo \"1\"]\n"));
    assert!(text.lines().skip(11).all(|line| line.len() <= 255 && !line.starts_with(['[', '%'])));
    let letters = |record: &Record| record.main.nodes[0].comments[0].replace(' ', "");
    assert_eq!(letters(&only(text)), letters(&record));
}

/// Several times what the reader holds at once, so games and line ends fall across its refills.
#[test]
fn a_large_file_comes_out_in_order_with_its_lines_counted() {
    let filler = "x".repeat(3000);
    let game = |round| format!("[Round \"{round}\"]\r\n[Note \"{filler}\"]\r\n\r\n1. e4 *\r\n\r\n");
    let (text, messages) = tidied((0..1500).map(game).collect::<String>() + "1. e4 ) *");
    let rounds =
        text.lines().filter_map(|line| line.strip_prefix("[Round \"")?.strip_suffix("\"]"));
    assert!(rounds.filter_map(|round| round.parse::<u32>().ok()).eq(0..1500));
    assert!(messages.contains("game 1501, line 7501"), "{messages}");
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
        ("[White \"cut\n1. e4 *", "line 4: this tag is not of the form"),
        (
            &format!("1. e4 {{{}}} *", "x".repeat(1_100_000)),
            "line 3: the game is past the limit of 1 MB",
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
    let deeper = only(nested(257));
    assert_eq!(deeper.to_string().matches('(').count(), 256);
    assert!(deeper.warnings[0].to_string().contains("nested more than 256 deep"));
}

#[test]
fn text_never_becomes_syntax_or_a_control_code() {
    let written = only("[White \"\x1b[2J\u{9b}\"]\n1. e4 ; } 1... e5 \x07\n*").to_string();
    assert!(written.contains("[White \"^[[2J<U+009B>\"]") && written.contains("{ ) 1... e5 ^G }"));
    assert_eq!(only(written).main.nodes.len(), 1);
}

#[test]
fn a_flood_of_one_sign_is_refused() {
    for sign in ["! ", "±", "{\n[Event "] {
        let games = read(format!("1. e4 e5 {}", sign.repeat(101_000)));
        assert!(
            games[0].as_ref().is_err_and(|why| why.contains("limit") || why.contains("closed"))
        );
    }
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
