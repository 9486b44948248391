//! Puts a result into words: the body of the result panel.

use std::time::Duration;

use super::ending::{self, Ceremony, Ending};
use crate::contract::{Info, Outcome};
use crate::screen::context::Context;
use crate::screen::dialog::{Dialog, OK, Role};
use crate::store::records::{Score, Verdict};
use crate::store::save::{About, Marks, Origin};
use crate::text::{Text, format, texts};
use crate::ui::form::FieldKind;

texts! {
    pub MADANG = "Madang", "마당";
    TIME = "Time {0}", "시간 {0}";
    BEST = "A new best!", "최고 기록!";
    RANK = "No. {0} in your top ten", "내 기록 {0}위";
    STREAK = "Daily streak {0}", "{0}일 연속";
    HINTS = "{0} {0|hint|hints}", "힌트 {0}번";
    UNDO = "undo", "되돌리기";
    AUTOPLAY = "autoplay", "자동 플레이";
    SLOWED = "slow motion", "느린 속도";
    HELPED = "with {0}", "{0} 사용";
    STARS = "{0} of 3 stars", "별 {0}/3";
    pub SHARE = "Share", "공유";
    AGAIN = "To play the same: {0}", "같은 판: {0}";
}

/// `is_fresh` when the game has ended just now.
pub fn ending<D>(
    info: &Info,
    outcome: &Outcome<D>,
    about: &About,
    is_fresh: bool,
    cx: &Context,
) -> Ending {
    let records = cx.store.records();
    let top_ten = outcome.ranking.as_ref().map(|ranking| records.top_ten(info.id, ranking));
    let top_ten = top_ten.unwrap_or_default();
    let place = top_ten.iter().position(|result| result.id == about.id);
    let is_best = place == Some(0) && top_ten.len() > 1;
    let mut panel = Dialog::new(outcome.headline.clone());
    if is_best {
        panel = panel.styled(BEST, Role::Good);
    }
    if let Some(date) = about.origin.daily {
        panel = panel.styled(STREAK.with(&[&records.streak(Some(info.id), date)]), Role::Good);
    }
    panel = outcome.lines.iter().cloned().fold(panel, Dialog::line);

    let show_time = if info.real_time { format::stopwatch } else { format::clock };
    let time = TIME.with(&[&show_time(Duration::from_millis(about.elapsed_ms))]);
    let facts = [
        (!matches!(outcome.score, Score::Milliseconds(_))).then_some(time),
        if is_best { None } else { place.map(|place| RANK.with(&[&(place + 1)])) },
        help_had(about.marks),
    ];
    let facts: Vec<Text> = facts.into_iter().flatten().collect();
    let mut ceremony = Ceremony::new(outcome.score, outcome.stars, info.real_time);
    if is_fresh {
        ceremony.begin(cx.now, is_best || outcome.verdict == Verdict::Won);
    }
    Ending {
        headline: outcome.headline.clone(),
        is_lost: outcome.verdict == Verdict::Lost,
        ceremony,
        panel: panel.styled(Text::join(&facts, ", "), Role::Dim),
        share: share_line(info, outcome, about),
        is_real_time: info.real_time,
    }
}

/// Copies the line to share, and shows it with the command that repeats the deal.
pub fn share<D>(info: &Info, outcome: &Outcome<D>, about: &About, cx: &mut Context) -> Dialog {
    let line = share_line(info, outcome, about);
    ending::copy(&line, cx);
    let again = command(info, &about.origin).map(|command| AGAIN.with(&[&command]));
    again.into_iter().fold(Dialog::new(SHARE).styled(line, Role::Strong), Dialog::note).close(OK)
}

/// "with 2 hints, undo", or nothing for a clean result.
fn help_had(marks: Marks) -> Option<Text> {
    let hints = (marks.hints > 0).then(|| HINTS.with(&[&marks.hints]));
    let parts = [
        hints,
        marks.undo.then_some(UNDO),
        marks.autoplay.then_some(AUTOPLAY),
        marks.slowed.then_some(SLOWED),
    ];
    let parts: Vec<Text> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| HELPED.with(&[&Text::join(&parts, ", ")]))
}

fn share_line<D>(info: &Info, outcome: &Outcome<D>, about: &About) -> Text {
    let mut name = vec![MADANG, info.title.clone()];
    name.extend(about.origin.day().map(Text::plain));
    let stars = outcome.stars.map(|stars| STARS.with(&[&stars]));
    let result = [Some(outcome.share.clone()), stars, help_had(about.marks)];
    let result: Vec<Text> = result.into_iter().flatten().collect();
    Text::join(&[Text::join(&name, " "), Text::join(&result, ", ")], ": ")
}

/// The command that deals the same game again.
fn command(info: &Info, origin: &Origin) -> Option<String> {
    let options = origin.options.as_ref()?;
    let start = origin.seed.map_or("--new".to_owned(), |seed| format!("--seed {seed}"));
    let mut command = format!("madang {} {start}", info.id);
    for field in info.options.iter().filter(|field| (field.applies)(options)) {
        // A seed starts from the defaults; without one the last-used options would fill the gaps.
        let value = options
            .text(field)
            .filter(|&value| origin.seed.is_none() || Some(value) != field.default);
        command += &match (&field.kind, value) {
            (_, None) => continue,
            (FieldKind::Switch, Some("true")) => format!(" --{}", field.name),
            (FieldKind::Switch, Some(value)) => format!(" --{}={value}", field.name),
            (_, Some(value)) => format!(" --{} {}", field.name, shell_word(value)),
        };
    }
    Some(command)
}

fn shell_word(value: &str) -> String {
    if value.chars().all(|c| c.is_alphanumeric() || "+-./:_".contains(c)) {
        value.to_owned()
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}
