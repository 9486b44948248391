//! `madang saves`. It only reads.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;

use crate::screen::context::Context;
use crate::shell::play::library;
use crate::text::{format, texts};

texts! {
    FINISHED = "finished", "끝남";
    IN_PROGRESS = "in progress", "진행 중";
    DAMAGED = "cannot be opened", "열 수 없음";
    NO_SAVES = "no saves in {0}", "{0}에 저장된 게임이 없습니다";
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row {
    Save { game: &'static str, path: String, moves: usize, finished: bool, updated: Timestamp },
    Damaged { path: String, error: String },
}

pub fn list(as_json: bool, cx: &Context) -> anyhow::Result<()> {
    let loaded = [false, true].into_iter().flat_map(|finished| library::shelf(&cx.store, finished));
    let mut rows: Vec<Row> = loaded
        .map(|loaded| match loaded {
            Ok(save) => Row::Save {
                game: save.game.kind().info().id,
                path: save.file.display().to_string(),
                moves: save.game.move_count(),
                finished: save.game.is_finished(),
                updated: save.about.updated,
            },
            Err(damage) => Row::Damaged {
                path: damage.file.display().to_string(),
                error: cx.look.say(damage.cause).into_owned(),
            },
        })
        .collect();
    rows.sort_by_key(|row| {
        std::cmp::Reverse(if let Row::Save { updated, .. } = row { Some(*updated) } else { None })
    });

    let mut out = io::BufWriter::new(io::stdout().lock());
    if as_json {
        writeln!(out, "{}", crate::contract::output::json(&rows)?)?;
    } else if rows.is_empty() {
        crate::contract::output::message(
            NO_SAVES.with(&[&cx.store.folder.shelf(false).display()]).get(cx.look.lang),
        );
    } else {
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", format::harmless(&describe(row, cx))))?;
    }
    Ok(out.flush()?)
}

fn describe(row: &Row, cx: &Context) -> String {
    match row {
        Row::Save { game, path, moves, finished, updated } => {
            let state =
                format::pad(&cx.look.say(if *finished { FINISHED } else { IN_PROGRESS }), 11);
            let time = cx.environment.local(*updated).strftime("%Y-%m-%d %H:%M").to_string();
            format!("{game:<10}  {state}  {moves:>6}  {time}  {path}")
        }
        Row::Damaged { path, error } => format!("{}: {path}: {error}", cx.look.say(DAMAGED)),
    }
}
