//! What the player can choose, and the setup that follows from it.

use std::path::Path;
use std::time::Duration;

use rand::RngExt;

use super::generator;
use super::progress::Progress;
use super::rules::{Color, Elo, Level, Mode, Opponent, Position, Setup, TimeControl, Trail};
use super::screen::help;
use super::solver::motif::Motif;
use super::uci::Program;
use super::view::wording;
use crate::contract::{Deal, Info};
use crate::kit::random;
use crate::screen::labels;
use crate::text::{Text, texts};
use crate::ui::form::{Field, FieldKind, Values};

const DAILY_RATING: u16 = 1400;

texts! {
    BAD_FEN = "That FEN cannot be played: {0}", "이 FEN으로는 둘 수 없습니다: {0}";
    NO_PUZZLE = "No puzzle was dealt", "퍼즐을 만들지 못했습니다";
    LEVEL_READING = "{0} {1}, about {2}", "{0} {1}, 약 {2}";
    FULL_STRENGTH = "{0} {1}, full strength", "{0} {1}, 온 실력";
    NO_CLOCK = "No clock", "제한 없음";
}

pub const INFO: Info = Info {
    id: "chess",
    title: Text::new("Chess", "체스"),
    tagline: Text::new("An opponent, a coach and tactics training", "대국부터 복기, 전술 훈련까지"),
    how_to_play: help::GAME,
    options: OPTIONS,
    settings: &[OPPONENT, REVIEWER],
    examples: "madang chess --level 5 --side black --minutes 5 --increment 3\n\
        madang chess --elo 1400\n\
        madang chess --mode tactics --motif fork\n\
        madang chess --mode mate-in-2\n\
        madang chess --mode two-player --chess960\n\
        madang open games.pgn.zst\n\
        madang chess pgn games.pgn > clean.pgn\n\
        madang chess review games.pgn > annotated.pgn\n\
        madang chess perft 5",
    real_time: false,
    shows_clock: false,
    replay_step: Duration::from_millis(800),
};

pub const MODE: Field = Field::new(
    "mode",
    labels::MODE,
    Text::new(
        "Play the computer or a friend at this keyboard, or solve puzzles",
        "컴퓨터나 친구와 두거나 퍼즐을 풉니다",
    ),
    FieldKind::Choice(
        const {
            &[
                ("computer", Text::new("Against the computer", "컴퓨터와 대국")),
                ("two-player", wording::TWO_PLAYERS),
                ("tactics", Text::new("Tactics training", "전술 훈련")),
                ("mate-in-2", Text::new("Puzzle: mate in 2", "2수 메이트 퍼즐")),
                ("mate-in-3", Text::new("Puzzle: mate in 3", "3수 메이트 퍼즐")),
            ]
        },
    ),
)
.default_to("computer");

pub const LEVEL: Field = Field::new(
    "level",
    Text::new("Level", "레벨"),
    Text::new(
        "From 1, for someone who has just learnt the moves, to 8, the engine at full strength",
        "1은 규칙을 막 익힌 사람에게 알맞고, 8은 엔진의 온 실력입니다",
    ),
    FieldKind::Number(1, 8),
)
.default_to("3")
.read_as(read_level)
.only_if(|values| (ELO.applies)(values) && values.text(&ELO).is_none());

const ELO: Field = Field::new(
    "elo",
    Text::new("Computer's rating", "컴퓨터 레이팅"),
    Text::new(
        "The computer's approximate rating, in place of a level",
        "레벨 대신 컴퓨터의 대략적인 레이팅을 정합니다",
    ),
    FieldKind::Number(Elo::LOWEST as u32, Elo::HIGHEST as u32),
)
.in_steps_of(50)
.read_as(read_rating)
.unset_reads(const { &Text::new("By level", "레벨에 따라") })
.only_if(|values| is_against_computer(values) && !values.is_on(&ADAPTIVE));

const ADAPTIVE: Field = Field::new(
    "adaptive",
    Text::new("Match my results", "내 실력에 맞춤"),
    Text::new(
        "The computer grows stronger when you win, and weaker when you lose",
        "이기면 컴퓨터가 강해지고, 지면 약해집니다",
    ),
    FieldKind::Switch,
)
.only_if(is_against_computer);

const SIDE: Field = Field::new(
    "side",
    Text::new("Your side", "진영"),
    Text::new("White moves first", "백이 먼저 둡니다"),
    FieldKind::Choice(
        const {
            &[
                ("white", Text::new("White", "백")),
                ("black", Text::new("Black", "흑")),
                ("random", Text::new("Random", "무작위")),
            ]
        },
    ),
)
.default_to("white")
.only_if(is_against_computer);

const MINUTES: Field = Field::new(
    "minutes",
    Text::new("Clock, minutes", "제한 시간(분)"),
    Text::new(
        "Each side's time; 0 plays without clocks",
        "한 사람의 제한 시간입니다. 0이면 시간제한이 없습니다",
    ),
    FieldKind::Number(0, 180),
)
.default_to("0")
.read_as(|minutes| if minutes == 0 { NO_CLOCK } else { Text::plain(minutes) })
.only_if(is_whole_game);

const INCREMENT: Field = Field::new(
    "increment",
    Text::new("Increment, seconds", "추가 시간(초)"),
    Text::new("Seconds added to the clock after each move", "한 수 둘 때마다 더해 주는 시간입니다"),
    FieldKind::Number(0, 60),
)
.default_to("0")
.only_if(|values| is_whole_game(values) && values.get(&MINUTES) != Some(0));

const CHESS960: Field = Field::new(
    "chess960",
    wording::CHESS960,
    Text::new(
        "Shuffle the back rank; castle by moving the king onto its rook",
        "첫 줄의 기물을 섞습니다. 캐슬링은 킹을 룩 위로 옮깁니다",
    ),
    FieldKind::Switch,
)
.only_if(is_whole_game);

const FEN: Field = Field::new(
    "fen",
    Text::new("Position (FEN)", "시작 국면(FEN)"),
    Text::new(
        "Start from this position; such a game is not recorded",
        "이 국면에서 시작합니다. 전적에는 남지 않습니다",
    ),
    FieldKind::Line("FEN"),
)
.once()
.only_if(is_whole_game);

pub const MOTIF: Field = Field::new(
    "motif",
    Text::new("Theme", "테마"),
    Text::new("Train one kind of tactic", "한 가지 전술만 연습합니다"),
    FieldKind::Choice(
        const {
            &[
                ("any", Text::new("Any", "전체")),
                motif_choice(Motif::Fork),
                motif_choice(Motif::Pin),
                motif_choice(Motif::Skewer),
                motif_choice(Motif::Discovery),
                motif_choice(Motif::Deflection),
                motif_choice(Motif::RemovedGuard),
                motif_choice(Motif::HangingPiece),
                motif_choice(Motif::Promotion),
                motif_choice(Motif::Sacrifice),
                motif_choice(Motif::Defence),
                motif_choice(Motif::Mate),
            ]
        },
    ),
)
.default_to("any")
.only_if(is_training);

pub const PUZZLE_RATING: Field = Field::new(
    "rating",
    Text::new("Puzzle rating", "퍼즐 레이팅"),
    Text::new(
        "How hard the puzzles are; otherwise they follow your tactics rating",
        "퍼즐의 난이도입니다. 정하지 않으면 내 전술 레이팅을 따릅니다",
    ),
    FieldKind::Number(400, 3200),
)
.in_steps_of(100)
.unset_reads(const { &Text::new("Follows mine", "내 레이팅에 맞춤") })
.only_if(is_training);

pub const PUZZLE_FILE: Field = Field::new(
    "puzzles",
    Text::new("Puzzle file", "퍼즐 파일"),
    Text::new(
        "Lichess's puzzle CSV, also as .gz or .zst, in place of the built-in puzzles",
        "내장 퍼즐 대신 쓸 Lichess 퍼즐 CSV입니다. .gz와 .zst도 됩니다",
    ),
    FieldKind::File,
)
.only_if(is_training);

pub const OPTIONS: &[Field] = &[
    MODE,
    ADAPTIVE,
    ELO,
    LEVEL,
    SIDE,
    MINUTES,
    INCREMENT,
    CHESS960,
    FEN,
    MOTIF,
    PUZZLE_RATING,
    PUZZLE_FILE,
];

pub const OPPONENT: Field = Field::new(
    "chess.opponent",
    Text::new("Outside opponent", "외부 상대 엔진"),
    Text::new(
        "A UCI program to play against; leave empty for the built-in engine",
        "상대할 UCI 프로그램입니다. 비워 두면 내장 엔진과 둡니다",
    ),
    FieldKind::Line("PROGRAM"),
);

pub const REVIEWER: Field = Field::new(
    "chess.reviewer",
    Text::new("Outside reviewer", "외부 복기 엔진"),
    Text::new(
        "A UCI program that reviews games; leave empty for the built-in engine",
        "복기에 쓸 UCI 프로그램입니다. 비워 두면 내장 엔진을 씁니다",
    ),
    FieldKind::Line("PROGRAM"),
);

/// The outside engine that a setting names.
pub fn program(settings: &Values, field: &Field) -> Option<Program> {
    Program::parse(settings.text(field)?)
}

pub fn opponent(options: &Values) -> Opponent {
    let level = Level::nearest(options.get(&LEVEL).unwrap_or_default());
    options.get(&ELO).map_or(level.into(), |rating| Elo::nearest(rating).into())
}

const fn motif_choice(motif: Motif) -> (&'static str, Text) {
    (motif_flag(motif), motif.name())
}

/// Flags are in lower case, and some of Lichess's tags are not.
const fn motif_flag(motif: Motif) -> &'static str {
    match motif {
        Motif::Discovery => "discovery",
        Motif::RemovedGuard => "removing-the-guard",
        Motif::HangingPiece => "hanging-piece",
        Motif::Defence => "defence",
        other => other.tag(),
    }
}

pub fn motif(typed: &str) -> Option<Motif> {
    Motif::ALL.into_iter().find(|motif| motif_flag(*motif) == typed)
}

/// Training of every kind, from a file or else from the built-in puzzles.
pub fn of_training(file: Option<&Path>) -> Values {
    let mut options = Values::default();
    options.set(&MODE, "tactics");
    options.set(&MOTIF, "any");
    options.set(&PUZZLE_FILE, file.unwrap_or(Path::new("")).display());
    options
}

pub fn of_daily() -> Values {
    let mut options = Values::default();
    options.set(&MODE, "tactics");
    options.set(&PUZZLE_RATING, DAILY_RATING);
    options
}

pub fn deal(deal: &mut Deal, progress: &Progress) -> Result<Setup, Text> {
    let fen = deal.options.text(&FEN).filter(|fen| !fen.trim().is_empty()).map(str::to_owned);
    if is_against_computer(&deal.options) && deal.options.is_on(&ADAPTIVE) {
        deal.options.set(&ELO, progress.rated.equal().rating());
        deal.options.unset(&ADAPTIVE);
    }
    let (options, seed) = (&deal.options, deal.seed);
    if let Some(mate_in) = puzzle_length(options) {
        let start = generator::generate(seed, mate_in, deal.cancel);
        return Ok(Setup::new(&start.ok_or(NO_PUZZLE)?, false, Mode::Puzzle { mate_in }));
    }
    let (mut random, chess960) = (random::seeded(seed), options.is_on(&CHESS960));
    let shuffled = Position::chess960(random.random_range(0..960_u16).into());
    let start = match &fen {
        Some(fen) => playable(fen, chess960).map_err(|cause| BAD_FEN.with(&[&cause]))?,
        None if chess960 => shuffled,
        None => Position::standard(),
    };
    // A position that castles as usual is ordinary chess, whatever the last game was.
    let chess960 =
        chess960 && fen.as_ref().is_none_or(|fen| Position::from_fen(fen, false) != Ok(start));
    let player = match options.text(&SIDE) {
        Some("black") => Color::Black,
        Some("random") if random.random() => Color::Black,
        _ => Color::White,
    };
    let mode = if is_against_computer(options) {
        Mode::Computer { player, opponent: opponent(options) }
    } else {
        Mode::TwoPlayer
    };
    let clock = options.get::<u32>(&MINUTES).filter(|minutes| *minutes > 0).map(|minutes| {
        TimeControl { seconds: 60 * minutes, increment: options.get(&INCREMENT).unwrap_or(0) }
    });
    Ok(Setup { clock, seed, practice: fen.is_some(), ..Setup::new(&start, chess960, mode) })
}

fn read_level(number: u32) -> Text {
    let opponent = Opponent::from(Level::nearest(number as u8));
    let text = if opponent == Opponent::STRONGEST { FULL_STRENGTH } else { LEVEL_READING };
    text.with(&[&number, &wording::class(opponent), &opponent.rating()])
}

fn read_rating(rating: u32) -> Text {
    Text::join(&[Text::plain(rating), wording::class(Elo::nearest(rating.into()).into())], " ")
}

fn playable(fen: &str, chess960: bool) -> Result<Position, Text> {
    let position = Position::from_fen(fen, chess960)?;
    Trail::new(position).ending().map_or(Ok(position), |ending| Err(wording::ending(ending)))
}

fn puzzle_length(values: &Values) -> Option<u8> {
    values.text(&MODE)?.strip_prefix("mate-in-")?.parse().ok()
}

fn is_whole_game(values: &Values) -> bool {
    puzzle_length(values).is_none() && !is_training(values)
}

pub fn is_training(values: &Values) -> bool {
    values.text(&MODE) == Some("tactics")
}

fn is_against_computer(values: &Values) -> bool {
    values.text(&MODE) == Some("computer")
}
