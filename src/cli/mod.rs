//! The command line that all games share.

mod club;
pub mod grammar;
mod saves;
pub mod start;

use std::ffi::OsString;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use clap::ArgMatches;
use clap::parser::ValueSource;

use crate::contract::output;
use crate::screen::context::Context;
use crate::screen::environment::Environment;
use crate::screen::input::Input;
use crate::screen::preferences;
use crate::shell::app::App;
use crate::shell::erased::Kind;
use crate::shell::games;
use crate::sound::SystemSpeaker;
use crate::store::files;
use crate::terminal::{self, Terminal, event_loop};
use crate::text::{Lang, Text, format, texts};

/// How long cancelled jobs get to stop their child processes before the program ends.
const JOB_GRACE: Duration = Duration::from_millis(400);

texts! {
    NOT_SAVED = "not saved: {0}", "저장하지 못했습니다: {0}";
    MISPLACED = "--{0} is for playing; the options of \"{1}\" go after it", "--{0}: 게임용 옵션입니다. \"{1}\"의 옵션은 그 뒤에 쓰세요";
}

pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<_> = arguments.into_iter().collect();
    let matches = match grammar::parse(arguments.clone()) {
        Ok(matches) => matches,
        Err(error) => return refuse_usage(error, &arguments),
    };
    let environment = Environment::detect();
    let mut lang = preferences::look(&grammar::setting_flags(&matches), &environment).lang;
    let (sender, inputs) = mpsc::channel();
    let cx = start::context(&matches, environment, &sender).inspect(|cx| lang = cx.look.lang);
    match dispatch(&matches, cx, lang, &sender, &inputs) {
        Err(error) if !output::is_closed_pipe(&error) => {
            output::message(&output::describe(&error, lang));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// clap quotes arguments as they are, so the error is made again from ones that are fit to show.
fn refuse_usage(error: clap::Error, arguments: &[OsString]) -> ExitCode {
    let spelt_out = |word: &OsString| format::harmless(&word.to_string_lossy()).as_ref().into();
    let shown: Vec<OsString> = arguments.iter().map(spelt_out).collect();
    if shown == arguments || !error.use_stderr() {
        error.exit();
    }
    for line in grammar::parse(shown).err().unwrap_or(error).to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", format::harmless(line));
    }
    ExitCode::from(2)
}

fn dispatch(
    matches: &ArgMatches,
    cx: Result<Context, Text>,
    lang: Lang,
    sender: &Sender<Input>,
    inputs: &Receiver<Input>,
) -> anyhow::Result<()> {
    let mut text = Vec::new();
    match matches.subcommand() {
        Some(("saves", flags)) => return saves::list(flags.get_flag("json"), &cx?),
        Some(("club", flags)) if flags.subcommand().is_some() => {
            return club::run(clap::FromArgMatches::from_arg_matches(flags)?, &cx?);
        }
        Some(("man", _)) => clap_mangen::Man::new(grammar::command()).render(&mut text)?,
        Some(("completions", flags)) => {
            let shell = flags.get_one("shell").copied().unwrap_or(clap_complete::Shell::Bash);
            clap_complete::generate(shell, &mut grammar::command(), "madang", &mut text);
        }
        Some((name, flags))
            if let (Some(game), Some(command)) = (games::find(name), flags.subcommand_name()) =>
        {
            refuse_play_flags(game, flags, command)?;
            if game.command_screen(flags).is_none() && game.options_of(flags).is_none() {
                return game.run(flags, lang);
            }
            return play(matches, cx?, sender, inputs);
        }
        _ => return play(matches, cx?, sender, inputs),
    }
    Ok(io::stdout().write_all(&text)?)
}

/// `madang blocks --seed 1 autoplay` would otherwise ignore the seed in silence.
fn refuse_play_flags(game: &dyn Kind, flags: &ArgMatches, command: &str) -> Result<(), Text> {
    let mut names =
        game.info().options.iter().map(|field| field.name).chain(["new", "seed", "daily"]);
    match names.find(|name| flags.value_source(name) == Some(ValueSource::CommandLine)) {
        Some(name) => Err(MISPLACED.with(&[&name, &command])),
        None => Ok(()),
    }
}

fn play(
    matches: &ArgMatches,
    mut cx: Context,
    sender: &Sender<Input>,
    inputs: &Receiver<Input>,
) -> anyhow::Result<()> {
    let stack = start::stack(matches, &mut cx)?;
    Terminal::check()?;
    cx.speaker = Some(Box::new(SystemSpeaker::new(sender.clone())));
    let mut terminal = Terminal::open(sender)?;
    let mut app = App::new(cx, stack, terminal.size());
    // After a panic, the moves that wait to be written are still good.
    let played =
        panic::catch_unwind(AssertUnwindSafe(|| event_loop::run(&mut app, &mut terminal, inputs)));
    drop(terminal);

    let cx = &app.cx;
    cx.store.flush();
    let waiting_since = Instant::now();
    while !cx.jobs.are_done() && waiting_since.elapsed() < JOB_GRACE {
        std::thread::sleep(Duration::from_millis(2));
    }
    if terminal::is_stalled() {
        // A message would wait for it for ever.
        std::process::exit(i32::from(!cx.store.failures().is_empty()));
    }
    cx.store.take_news().iter().for_each(|news| output::message(news.get(cx.look.lang)));
    for mistake in &cx.settings.mistakes {
        output::message(
            files::named(&cx.store.folder.settings(), mistake.clone()).get(cx.look.lang),
        );
    }
    let unsaved: Vec<Text> =
        cx.store.failures().into_iter().map(|f| files::named(&f.file, f.cause)).collect();
    if !unsaved.is_empty() {
        return Err(NOT_SAVED.with(&[&Text::join(&unsaved, "; ")]).into());
    }
    Ok(played.unwrap_or_else(|fault| panic::resume_unwind(fault))?)
}
