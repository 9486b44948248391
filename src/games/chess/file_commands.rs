//! `madang chess pgn` and `review`: each prints every game of a file, and names those it cannot.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use super::annotation::{self, Summary};
use super::pgn::{Cutting, Record};
use super::pgn_file::{self, Games};
use super::review;
use crate::contract::output;
use crate::kit::cancel::Cancel;
use crate::store::files;
use crate::text::{Lang, Text, texts};

texts! {
    LEFT_OUT = "{0} of {1} {1|game|games} could not be read", "대국 {1}개 중 {0}개를 읽지 못했습니다";
    IN_GAME = "game {0}: {1}", "{0}번째 대국: {1}";
}

/// What some games come to.
#[derive(Default)]
struct Part {
    text: String,
    games: usize,
    broken: usize,
    /// Those of the broken games, and the warnings about the others.
    faults: Vec<Text>,
}

impl Part {
    fn add(&mut self, game: &Cutting, write: impl FnOnce(Record, &mut String) -> Result<(), Text>) {
        self.games += 1;
        let written = game.read().map_err(Text::from).and_then(|mut record| {
            self.faults.extend(record.warnings.drain(..).map(Text::from));
            write(record, &mut self.text).map_err(|cause| IN_GAME.with(&[&game.game, &cause]))
        });
        match written {
            Ok(()) => self.text.push('\n'),
            Err(fault) => {
                self.broken += 1;
                self.faults.push(fault);
            }
        }
    }
}

type Print<'a> = &'a mut dyn FnMut(Part) -> io::Result<()>;

pub fn pgn(file: &Path, lang: Lang) -> Result<()> {
    let tidy = |games: Vec<Cutting>| {
        let mut part = Part::default();
        for game in &games {
            part.add(game, |record, text| {
                record.write(text);
                Ok(())
            });
        }
        part
    };
    print_all(file, lang, |games, print| pgn_file::in_batches(games, tidy, print))
}

pub fn review(file: &Path, json: bool, lang: Lang) -> Result<()> {
    let is_unread = AtomicBool::new(false);
    let is_unwanted = || is_unread.load(Ordering::Relaxed);
    let judge = |game: Cutting| {
        let mut part = Part::default();
        part.add(&game, |record, text| {
            let sheet = annotation::sheet(&record)?;
            let report = review::analyse(&sheet, Cancel::when(&is_unwanted), |_, _| {});
            if json {
                let summary = Summary::new(game.game, &record, &report, lang);
                text.push_str(&output::json(&summary).map_err(Text::plain)?);
            } else {
                annotation::annotated(record, &report, lang).write(text);
            }
            Ok(())
        });
        part
    };
    print_all(file, lang, |games, print| {
        pgn_file::side_by_side(games, pgn_file::cores(), judge, |part| {
            print(part).inspect_err(|_| is_unread.store(true, Ordering::Relaxed))
        })
    })
}

fn print_all(
    file: &Path,
    lang: Lang,
    work: impl FnOnce(&mut Games, Print) -> io::Result<()>,
) -> Result<()> {
    let named = |cause| files::named(file, cause);
    let (mut reader, mut out) = (pgn_file::open(file).map_err(named)?, io::stdout().lock());
    let (mut games, mut broken) = (0_usize, 0_usize);
    work(&mut reader, &mut |part| {
        (games, broken) = (games + part.games, broken + part.broken);
        part.faults.into_iter().for_each(|fault| output::message(named(fault).get(lang)));
        out.write_all(part.text.as_bytes())
    })?;
    out.flush()?;
    if let Some(error) = reader.failure() {
        return Err(named(files::cause(error)).into());
    }
    match (games, broken) {
        (0, _) => Err(named(pgn_file::NO_GAMES).into()),
        (_, 0) => Ok(()),
        _ => Err(named(LEFT_OUT.with(&[&broken, &games])).into()),
    }
}
