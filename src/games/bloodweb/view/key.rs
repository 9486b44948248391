//! What the marks on a web mean. Only those that this web can show are named.

use ratatui::text::{Line, Span};

use super::art;
use crate::games::bloodweb::rules::items::Kind;
use crate::games::bloodweb::rules::web::Web;
use crate::text::texts;
use crate::ui::Look;
use crate::ui::theme::Hue;

texts! {
    AFFORDABLE = "can buy", "구매 가능";
    LIT = "lit", "밝은 노드";
    MARKED = "eaten next", "다음 먹이";
    DOOMED = "lost if you buy", "사면 사라짐";
    WISHED = "wish list", "찜";
    RELIC = "relic", "유물";
}

pub fn line(look: &Look, web: &Web) -> Line<'static> {
    let (theme, dread) = (look.theme, look.theme.ink(Hue::Purple).bold());
    let has_relics = web.nodes().iter().any(|node| node.relic.is_some());
    let relic = art::livery(Kind::Relic);
    let lit = if look.has_pixels() { look.say(LIT) + ":" } else { "[ ]".into() };
    let entries = [
        (true, lit, theme.strong, AFFORDABLE),
        (web.has_entity(), art::MARK.into(), dread, MARKED),
        (web.has_entity() || !web.perks().is_empty(), look.glyph(art::LOST).into(), dread, DOOMED),
        (
            web.nodes().iter().any(|node| node.wish),
            look.glyph(art::WISH).into(),
            theme.strong,
            WISHED,
        ),
        (has_relics, look.glyph(relic.symbol).into(), theme.ink(relic.hue), RELIC),
    ];
    let spans =
        entries.into_iter().filter(|entry| entry.0).flat_map(|(_, mark, style, meaning)| {
            [
                Span::styled(format!(" {mark} "), style),
                look.span(meaning, theme.dim),
                Span::raw(" "),
            ]
        });
    spans.collect::<Line>().centered()
}
