//! `madang club`: hosting, joining, rankings, and the keeper's commands.

use std::io::{self, Write};

use clap::{Args, Subcommand};
use jiff::civil::Date;
use serde::Serialize;

use crate::club::invite::Address;
use crate::club::member::{self, Connection, Trouble};
use crate::club::name::Name;
use crate::club::papers::Papers;
use crate::club::protocol::{Daily, Hello, Sight, ToHost, ToMember};
use crate::club::room;
use crate::club::wire::Key;
use crate::contract::output;
use crate::screen::context::Context;
use crate::shell::club::{ADDRESS, LISTEN, WORDS, start_host, wording};
use crate::shell::games::IDS;
use crate::store::records::{Score, Verdict};
use crate::text::{Text, format, texts};
use crate::ui::form::Values;

texts! {
    HOSTING = "the club is open, and the line above is its invite; Ctrl-C closes it", "동호회를 열었습니다. 위의 줄이 초대장입니다. Ctrl-C로 닫습니다";
    JOINED = "joined as {0}; the club is on the menu", "{0} 이름으로 가입했습니다. 메뉴에서 동호회를 고르세요";
    NO_CLUB = "you are in no club; join one with: madang club join INVITE --name NAME", "가입한 동호회가 없습니다. madang club join 초대장 --name 이름";
    NOT_HOSTED = "no club has been hosted from this save directory", "이 저장 폴더에서 연 동호회가 없습니다";
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a club out of the save directory, and print its invite
    Host(Hosting),
    /// Join a club, and remember it
    Join {
        invite: String,
        /// What the others will call you
        #[arg(long)]
        name: String,
    },
    /// Print the ranking of a daily
    Ranking {
        #[arg(value_parser = IDS)]
        game: String,
        /// As YYYY-MM-DD [default: today]
        #[arg(long)]
        date: Option<Date>,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// List the members, with their chess ratings and streaks
    Members,
    /// Remove a member from the club that you host
    Remove { name: String },
    /// Print a new invite for the club that you host; the old one stops working
    Renew,
    /// Forget the club that you joined
    Leave,
}

#[derive(Args)]
pub struct Hosting {
    /// The IP address and port to listen on [default: 0.0.0.0:7642]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    /// The address in the invite [default: this machine's]
    #[arg(long, value_name = "HOST:PORT")]
    address: Option<String>,
    /// A word list for the members, who get every change to it
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    words: Option<String>,
}

#[derive(Serialize)]
struct Ranked {
    rank: usize,
    name: Name,
    score: Option<u64>,
    unit: Option<&'static str>,
    verdict: Verdict,
    marked: bool,
}

pub fn run(command: Command, cx: &Context) -> anyhow::Result<()> {
    let (papers, lang, mut out) = (Papers::new(&cx.store.folder), cx.look.lang, io::stdout());
    match command {
        Command::Host(Hosting { listen, address, words }) => {
            let mut flags = Values::default();
            for (field, value) in [(&LISTEN, listen), (&ADDRESS, address), (&WORDS, words)] {
                flags.assign(field, value);
            }
            let report = move |cause: Text| output::message(cause.get(lang));
            let host = start_host(
                &papers,
                &cx.setting_values().overlaid(&flags),
                &cx.environment.listen,
                report,
            )?;
            writeln!(out, "{}", host.invite)?;
            report(HOSTING);
            host.wait()?;
        }
        Command::Join { invite, name } => {
            let membership = member::join(&papers, &invite.parse()?, name.try_into()?)?;
            output::message(JOINED.with(&[&membership.name]).get(lang));
        }
        Command::Ranking { game, date, json } => {
            let daily = Daily { game, date: date.unwrap_or_else(|| cx.environment.today()) };
            print_ranking(&papers, daily, json, cx)?;
        }
        Command::Members => {
            let pick = |reply| if let ToMember::Lobby(lobby) = reply { Some(lobby) } else { None };
            for member in
                as_member(&papers, |club| club.ask(&ToHost::Look(Sight::Lobby), pick))?.members
            {
                writeln!(
                    out,
                    "{} {:5} {:4}",
                    format::pad(&member.name.to_string(), 32),
                    member.rating,
                    member.streak
                )?;
            }
        }
        Command::Remove { name } => {
            let request = ToHost::Remove(name.try_into()?);
            as_keeper(&papers, |club| {
                club.sender.send(&request).map_err(Trouble::from).and_then(|()| club.catch_up())
            })?;
        }
        Command::Renew => {
            let pick =
                |reply| if let ToMember::Invite(invite) = reply { Some(invite) } else { None };
            writeln!(
                out,
                "{}",
                as_keeper(&papers, |club| club
                    .catch_up()
                    .and_then(|()| club.ask(&ToHost::Renew, pick)))?
            )?;
        }
        Command::Leave => {
            papers.membership().transpose().map_or(Err(NO_CLUB), |_| papers.leave())?
        }
    }
    Ok(())
}

fn print_ranking(papers: &Papers, daily: Daily, json: bool, cx: &Context) -> anyhow::Result<()> {
    let ranked = room::ranked(as_member(papers, |club| {
        // A keeper who has left the club has no name to enter under.
        let entries = if club.name.is_some() { papers.unsettled().collect() } else { Vec::new() };
        for entry in entries {
            let contest = entry.contest.clone();
            let pick = |reply| if let ToMember::Settled(_, why) = reply { Some(why) } else { None };
            if let Some(refusal) = club.ask(&ToHost::Enter(entry), pick)? {
                output::message(Text::from(refusal).get(cx.look.lang));
            }
            papers.settle(&contest);
        }
        club.ask(&ToHost::Ranking(daily), |reply| {
            if let ToMember::Ranking(_, results) = reply { Some(results) } else { None }
        })
    })?);
    let mut out = io::stdout().lock();
    if json {
        let row = |(rank, name, merit): (usize, Name, room::Merit)| {
            let (score, unit) = match merit.score {
                Score::Points(points) => Some((points, "points")),
                Score::Milliseconds(time) => Some((time, "milliseconds")),
                Score::Moves(moves) => Some((moves, "moves")),
                Score::Percent(percent) => Some((percent, "percent")),
                Score::Unranked => None,
            }
            .unzip();
            Ranked { rank, name, score, unit, verdict: merit.verdict, marked: merit.is_marked }
        };
        return Ok(writeln!(
            out,
            "{}",
            output::json(&Vec::from_iter(ranked.into_iter().map(row)))?
        )?);
    }
    for (rank, name, merit) in ranked {
        let parts: Vec<Text> = std::iter::once(wording::merit(merit))
            .chain(merit.is_marked.then_some(wording::WITH_HELP))
            .collect();
        writeln!(
            out,
            "{rank:4}. {} {}",
            format::pad(&name.to_string(), 32),
            cx.look.say(Text::join(&parts, "  "))
        )?;
    }
    Ok(())
}

/// A keeper who never joined asks their own club.
fn as_member<T>(
    papers: &Papers,
    talk: impl FnOnce(&mut Connection) -> Result<T, Trouble>,
) -> Result<T, Text> {
    match papers.membership()? {
        Some(club) => visit(papers, &club.address, &club.host, talk),
        None if papers.database().exists() => as_keeper(papers, talk),
        None => Err(NO_CLUB),
    }
}

fn as_keeper<T>(
    papers: &Papers,
    talk: impl FnOnce(&mut Connection) -> Result<T, Trouble>,
) -> Result<T, Text> {
    if !papers.database().exists() {
        return Err(NOT_HOSTED);
    }
    visit(papers, &papers.own_address()?, &papers.identity()?.public, talk)
}

fn visit<T>(
    papers: &Papers,
    address: &Address,
    host: &Key,
    talk: impl FnOnce(&mut Connection) -> Result<T, Trouble>,
) -> Result<T, Text> {
    let opened = Connection::open(address, host, &papers.identity()?, &Hello::default());
    opened
        .and_then(|mut club| talk(&mut club))
        .map_err(|trouble| trouble.describe(address.as_str()))
}
