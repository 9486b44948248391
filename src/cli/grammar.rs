//! The commands and flags. Those of a game are made from its options.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::screen::preferences::{GLYPHS, LANGUAGE, THEME};
use crate::shell::erased::Kind;
use crate::shell::games::GAMES;
use crate::ui::form::{Field, FieldKind, Values};

const EXAMPLES: &str = "\
madang                       the menu
madang crossword             go on with your crossword, or start one
madang blocks --daily        today's block puzzle
madang open game.pgn         step through a chess game
madang saves --json          list the saves for a script";

const SAVE_DIR: &str = "MADANG_SAVE_DIR";
const GLOBAL: &str = "Global options";

pub fn command() -> Command {
    with_games(GAMES.iter().map(|game| game_command(*game)).chain([club_command()]))
}

/// Building the games' flags delays the first frame, so they are left out for a line that is
/// right without them.
pub fn parse(arguments: Vec<OsString>) -> Result<ArgMatches, clap::Error> {
    let is_named = |game: &&&dyn Kind| arguments.iter().any(|word| word == game.info().id);
    let named = with_games(GAMES.iter().filter(is_named).map(|game| game_command(*game)));
    named.try_get_matches_from(&arguments).or_else(|_| command().try_get_matches_from(&arguments))
}

fn with_games(games: impl Iterator<Item = Command>) -> Command {
    let file =
        || Arg::new("file").value_name("FILE").required(true).value_parser(value_parser!(PathBuf));
    let globals = [
        Arg::new("save-dir")
            .long("save-dir")
            // An empty variable means what a missing one does.
            .env(
                std::env::var_os(SAVE_DIR)
                    .is_none_or(|value| !value.is_empty())
                    .then_some(SAVE_DIR),
            )
            .hide_env_values(true)
            .value_name("DIR")
            .value_hint(ValueHint::DirPath)
            .value_parser(value_parser!(PathBuf))
            .help("Where saves, records and settings are kept"),
        flag(const { &LANGUAGE }).long("lang").help("The language, for this run"),
        flag(const { &THEME }).help("The theme, for this run"),
        switch("ascii", "Draw with ASCII and Hangul only"),
    ];
    Command::new("madang")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(examples(EXAMPLES))
        .args(globals.map(|arg| arg.global(true).help_heading(GLOBAL)))
        .subcommands(games)
        .subcommand(
            Command::new("open")
                .about("Play a save, a PGN file, a Lichess puzzle file, an ipuz crossword, a web or a level")
                .arg(file()),
        )
        .subcommand(Command::new("replay").about("Watch a save").arg(file()))
        .subcommand(
            Command::new("saves").about("List the saves").arg(switch("json", "Print a JSON array")),
        )
        .subcommand(
            Command::new("completions").about("Print completions for a shell").arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .value_parser(value_parser!(clap_complete::Shell)),
            ),
        )
        .subcommand(Command::new("man").about("Print the man page"))
}

/// The settings that were given as flags.
pub fn setting_flags(matches: &ArgMatches) -> Values {
    let mut values = field_flags(&[LANGUAGE, THEME], matches);
    if matches.get_flag("ascii") {
        values.set(&GLYPHS, "ascii");
    }
    values
}

pub fn field_flags(fields: &[Field], matches: &ArgMatches) -> Values {
    let mut values = Values::default();
    for field in fields {
        values.assign(field, matches.get_one::<String>(field.name).cloned());
    }
    values
}

fn game_command(game: &dyn Kind) -> Command {
    let info = game.info();
    let options = info.options.iter().map(|field| flag(field).conflicts_with("daily"));
    let seed = Arg::new("seed").long("seed").value_name("N").value_parser(value_parser!(u64));
    game.add_subcommands(Command::new(info.id))
        .about(info.tagline.to_string())
        .long_about(None)
        .after_help(examples(info.examples))
        .arg(switch("new", "Start a new game; so does any option of the game"))
        .arg(seed.help("Deal the game of this seed, whatever was played before"))
        .arg(switch("daily", "Play today's daily").conflicts_with_all(["seed", "new"]))
        .args(options)
}

fn club_command() -> Command {
    <super::club::Command as clap::Subcommand>::augment_subcommands(Command::new("club"))
        .about("Play with friends; without a command, opens the club's lobby")
}

fn flag(field: &'static Field) -> Arg {
    let default = field.default.map(|value| format!(" [default: {value}]")).unwrap_or_default();
    let arg = Arg::new(field.name).long(field.name).help(format!("{}{default}", field.help));
    let checked = arg.clone().value_parser(|typed: &str| field.accept(typed));
    match field.kind {
        FieldKind::Choice(choices) => arg
            .value_name("NAME")
            .value_parser(PossibleValuesParser::new(choices.iter().map(|choice| choice.0))),
        FieldKind::Number(low, high) => checked.value_name(format!("{low}-{high}")),
        FieldKind::Switch => checked
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        FieldKind::Line(name) => checked.value_name(name),
        FieldKind::File => checked.value_name("FILE").value_hint(ValueHint::FilePath),
    }
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn examples(lines: &str) -> String {
    lines.lines().fold("Examples:".to_owned(), |text, line| format!("{text}\n  {line}"))
}
