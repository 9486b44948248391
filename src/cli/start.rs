//! Turns a command line into the screens that the program starts with. Whatever can be refused is
//! refused here, before the terminal is taken over.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use clap::ArgMatches;

use super::grammar;
use crate::contract::Opened;
use crate::kit::cancel::Cancel;
use crate::screen::AnyScreen;
use crate::screen::context::Context;
use crate::screen::environment::Environment;
use crate::screen::input::Input;
use crate::screen::jobs::Jobs;
use crate::shell::club;
use crate::shell::erased::Kind;
use crate::shell::games;
use crate::shell::games::GAMES;
use crate::shell::pages::menu::Menu;
use crate::shell::play::launch::{Launcher, Request};
use crate::shell::play::{launch, library};
use crate::shell::schema::schema;
use crate::store::folder::Folder;
use crate::store::settings::Settings;
use crate::store::{Store, files, packed};
use crate::text::{Text, texts};
use crate::ui::form::Values;

texts! {
    NO_HOME = "there is no home directory to save in; name a folder with --save-dir",
        "저장할 홈 폴더가 없습니다. --save-dir로 폴더를 정해 주세요";
    UNKNOWN_KIND = "it is no save, PGN file, Lichess puzzle file, ipuz crossword, web or level", "저장 파일, PGN, Lichess 퍼즐, ipuz, 거미줄, 레벨 파일 중 어느 것도 아닙니다";
}

pub fn context(
    matches: &ArgMatches,
    environment: Environment,
    inputs: &Sender<Input>,
) -> Result<Context, Text> {
    let default = || Some(directories::ProjectDirs::from("", "", "madang")?.data_dir().to_owned());
    let root = matches.get_one::<PathBuf>("save-dir").cloned().or_else(default).ok_or(NO_HOME)?;
    let folder = Folder::new(&root);
    let settings = Settings::load(&folder, schema);
    let waker = inputs.clone();
    let store = Store::new(folder, library::FOR_STORE, move || drop(waker.send(Input::Wake)));
    let flags = grammar::setting_flags(matches);
    Ok(Context::new(Arc::new(store), environment, settings, flags, Jobs::new(inputs.clone())))
}

pub fn stack(matches: &ArgMatches, cx: &mut Context) -> Result<Vec<Box<dyn AnyScreen>>, Text> {
    cx.settings.keep_copy(&cx.store);
    cx.store.tighten_modes();
    if let Some(mistake) = cx.settings.mistakes.first().cloned() {
        cx.refuse(files::named(Path::new("settings.toml"), mistake));
    }
    let mut stack: Vec<Box<dyn AnyScreen>> = vec![Box::new(Menu::default())];
    let Some((name, matches)) = matches.subcommand() else { return Ok(stack) };
    stack.push(match games::find(name) {
        Some(kind) if let Some(open) = kind.command_screen(matches) => open(cx)?,
        Some(kind) => prepare(request(kind, matches), cx)?,
        None if name == "club" => club::page(cx)?,
        None => {
            let given = matches.get_one::<PathBuf>("file").cloned().unwrap_or_default();
            let file = cx.store.rereadable(&given).map_err(|cause| files::named(&given, cause))?;
            let opened = if name == "replay" {
                prepare(Request::Replay(file.clone()), cx)
            } else {
                open(&file, cx)
            };
            // The player knows a pipe by the name that they gave.
            let [copy, given] = [file, given].map(|path| path.display().to_string());
            opened.map_err(|error| Text::build(|lang| error.get(lang).replace(&copy, &given)))?
        }
    });
    Ok(stack)
}

fn request(kind: &'static dyn Kind, matches: &ArgMatches) -> Request {
    let flags = || grammar::field_flags(kind.info().options, matches);
    let options = kind.options_of(matches).unwrap_or_else(flags);
    match matches.get_one::<u64>("seed") {
        Some(seed) => Request::Seeded(kind, options, *seed),
        None if matches.get_flag("daily") => Request::Daily(kind),
        None if matches.get_flag("new") || options != Values::default() => {
            Request::New(kind, options)
        }
        None => Request::Continue(kind),
    }
}

fn prepare(request: Request, cx: &mut Context) -> Result<Box<dyn AnyScreen>, Text> {
    let mut launcher =
        Launcher { store: &cx.store, environment: cx.environment.fork(), cancel: Cancel::NEVER };
    Ok(launcher.prepare(request)?.into_screen(cx))
}

fn open(file: &Path, cx: &mut Context) -> Result<Box<dyn AnyScreen>, Text> {
    let named = |cause| files::named(file, cause);
    let start = packed::start(file).map_err(named)?;
    let is_json = start.trim_start().starts_with('{');
    // Sorted keys put `about` first, and may put the others out of sight.
    let has_key = |key: &str| start.contains(&format!("\"{key}\""));
    let is_save = is_json
        && ((has_key("format") && has_key("game")) || (has_key("about") && has_key("elapsed_ms")));
    let readers = if is_save { &[] } else { GAMES };
    let of_a_game = readers
        .iter()
        .find_map(|game| Some(game.open(file, &start)?.map(|opened| (*game, opened))));
    match of_a_game.transpose().map_err(named)? {
        Some((kind, opened)) => {
            cx.store.reload_records();
            Ok(match opened {
                Opened::Game(game) => {
                    launch::undealt(game, &cx.store, &mut cx.environment).into_screen(cx)
                }
                Opened::Screen(screen) => screen,
                Opened::Deal(options) => prepare(Request::New(kind, options), cx)?,
            })
        }
        None if is_json || file.extension().is_some_and(|extension| extension == "json") => {
            prepare(Request::Resume(file.to_owned()), cx)
        }
        None => Err(named(UNKNOWN_KIND)),
    }
}
