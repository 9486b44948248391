//! The page of achievements: those earned, and how near the others are.

use jiff::civil::Date;
use ratatui::text::{Line, Span};

use crate::contract::Tally;
use crate::shell::erased::Badge;
use crate::shell::play::achievements;
use crate::store::records::Records;
use crate::text::{Text, format, texts};
use crate::ui::{Look, glyph};

const TITLE_WIDTH: u16 = 25;
const METER_WIDTH: usize = 20;

texts! { SO_MANY = "{0} of {1}", "{0}/{1}"; }

/// Kept between frames, since counting reads each game's whole progress.
#[derive(Default)]
pub struct Awards {
    groups: Vec<(Text, Vec<Award>)>,
}

struct Award {
    badge: Badge,
    is_earned: bool,
}

impl Awards {
    pub fn of(records: &Records, today: Date) -> Self {
        let award =
            |badge: Badge| Award { is_earned: records.achievements.contains_key(badge.id), badge };
        let group =
            |(title, badges): (Text, Vec<_>)| (title, badges.into_iter().map(award).collect());
        Self { groups: achievements::all(records, today).into_iter().map(group).collect() }
    }

    pub fn earned(&self) -> Tally {
        earned(self.groups.iter().flat_map(|(_, awards)| awards))
    }

    pub fn lines(&self, look: &Look) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (title, awards) in &self.groups {
            let title = Span::styled(format::pad(&look.say(title), TITLE_WIDTH), look.theme.strong);
            lines.push(Line::from(vec![
                title,
                look.span(in_words(earned(awards)), look.theme.strong),
            ]));
            for award in awards {
                lines.push(award.line(look));
                lines.extend(award.under_way().map(|tally| meter(tally, look)));
            }
            lines.push(Line::default());
        }
        lines.pop();
        lines
    }
}

impl Award {
    fn line(&self, look: &Look) -> Line<'static> {
        let (mark, style) = if self.is_earned {
            (glyph::STAR, look.theme.accent)
        } else {
            (glyph::NO_STAR, look.theme.base)
        };
        let title = format!("{} {}", look.glyph(mark), look.say(&self.badge.title));
        let title = Span::styled(format::pad(&title, TITLE_WIDTH), style);
        Line::from(vec![title, look.span(&self.badge.how, look.theme.dim)])
    }

    fn under_way(&self) -> Option<Tally> {
        self.badge.tally.filter(|tally| !self.is_earned && tally.have > 0)
    }
}

fn earned<'a>(awards: impl IntoIterator<Item = &'a Award>) -> Tally {
    let marks: Vec<bool> = awards.into_iter().map(|award| award.is_earned).collect();
    Tally::new(marks.iter().filter(|is_earned| **is_earned).count(), marks.len())
}

fn in_words(tally: Tally) -> Text {
    SO_MANY.with(&[&tally.have, &tally.of])
}

fn meter(tally: Tally, look: &Look) -> Line<'static> {
    let full = tally.share(METER_WIDTH);
    Line::from(vec![
        Span::raw(" ".repeat(TITLE_WIDTH.into())),
        Span::styled(look.glyph(glyph::METER_FULL).repeat(full), look.theme.good),
        Span::styled(look.glyph(glyph::METER_EMPTY).repeat(METER_WIDTH - full), look.theme.faint),
        Span::raw(" "),
        look.span(in_words(tally), look.theme.good),
    ])
}
