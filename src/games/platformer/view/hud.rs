//! The words and gauges: the status line, signs, the boss's health and banners.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{signs, wording};
use crate::games::platformer::level::Level;
use crate::games::platformer::options::SPEED;
use crate::games::platformer::progress::Best;
use crate::games::platformer::rules::geometry::Side;
use crate::games::platformer::rules::pad::Button;
use crate::games::platformer::rules::run;
use crate::games::platformer::rules::scene::{Pose, Scene};
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::{MAX_HP, MAX_MP};
use crate::games::platformer::rules::verbs::Verb;
use crate::games::platformer::rules::world::World;
use crate::games::platformer::screen::actions;
use crate::games::platformer::screen::demo::Demo;
use crate::games::platformer::screen::play::{self, Mode, Play};
use crate::screen::context::Context;
use crate::text::{format, texts};
use crate::ui::canvas::{Canvas, line_width};
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::theme::Hue;

pub const GEM: Glyph = Glyph::new("◆", "<>");
const HEART: Glyph = Glyph::new("♥", "@");
const NO_HEART: Glyph = Glyph::new("♡", ".");
const DEATH: Glyph = Glyph::new("✗", "x");
const MP_COLUMNS: usize = 4;
const CONTROLS_COLUMNS: u16 = 25;
/// A hint shows this many of its keys at a time.
const KEYS_SHOWN: usize = 5;

texts! {
    pub CHICKS = "Chicks", "병아리";
    STRIKE = "Dazed! Now {0} pecks", "기절했습니다! 지금 {0} 키로 쪼세요";
    BEST = "best {0}", "최고 {0}";
    HELD = "Hold to run", "누르는 동안 이동";
    LATCHED = "Hold or tap to run", "누르거나 톡 쳐서 이동";
    BY_HERSELF = "By herself: {0} stops", "혼자 달리는 중: {0} 멈춤";
    SLOWED = "Assist: {0} speed", "도움: 속도 {0}";
    PAUSED = "Paused: any key goes on", "일시 정지: 아무 키나 누르면 계속";
    SEARCHING = "Looking for the way...", "길을 찾는 중...";
    WATCHING = "Like this. Any key returns", "이렇게 하세요. 아무 키나 누르면 돌아갑니다";
}

/// A replay has no world, and so no breath or deaths to show.
pub fn draw_status(
    canvas: &mut Canvas,
    area: Rect,
    level: &Level,
    scene: &Scene,
    world: Option<&World>,
    best: Option<&Best>,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let mut spans = vec![Span::raw(" ")];
    spans.extend(gauge(
        canvas,
        [HEART, NO_HEART],
        scene.hero.hp.into(),
        MAX_HP.into(),
        theme.ink(Hue::Red),
    ));
    if let Some(World { hero, .. }) = world
        && level.header.verbs.has(Verb::Shot)
    {
        let part = usize::from(hero.mp) * MP_COLUMNS / usize::from(MAX_MP);
        let style = if hero.can_afford_shot() { theme.ink(Hue::Cyan) } else { theme.dim };
        spans.push(Span::raw(" "));
        spans.extend(gauge(
            canvas,
            [glyph::METER_FULL, glyph::METER_EMPTY],
            part,
            MP_COLUMNS,
            style,
        ));
    }
    for (kind, icon, hue) in
        [(Kind::Gem, look.glyph(GEM), Hue::Cyan), (Kind::Chick, &*look.say(CHICKS), Hue::Yellow)]
    {
        let (taken, all) = run::tally(kind, level, &scene.cleared);
        spans.extend(
            (all > 0).then(|| Span::styled(format!("  {icon} {taken}/{all}"), theme.ink(hue))),
        );
    }
    if let Some(World { deaths: deaths @ 1.., .. }) = world {
        spans.push(Span::styled(format!("  {} {deaths}", look.glyph(DEATH)), theme.dim));
    }
    spans.push(Span::styled(format!("  {} ", wording::time(scene.tick)), theme.strong));
    let place = layout::split_right(area, CONTROLS_COLUMNS).0;
    let room = usize::from(place.width).saturating_sub(spans.iter().map(Span::width).sum());
    let best = best.map(|best| look.span(BEST.with(&[&wording::time(best.ticks)]), theme.dim));
    spans.extend(best.filter(|best| best.width() <= room));
    canvas.line_shortened(place, spans);
}

pub fn draw_controls(canvas: &mut Canvas, area: Rect, play: &Play, cx: &Context) {
    let (theme, settings) = (canvas.look.theme, &cx.settings.values);
    let (words, style) = if play.keys.runs_by_herself(&play.run.pad) {
        (BY_HERSELF.with(&[&cx.key_label(&actions::DOWN)]), theme.accent)
    } else if settings.text(&SPEED) != SPEED.default {
        (SLOWED.with(&[&SPEED.shown(settings)]), theme.good)
    } else {
        (if play.keys.are_held { HELD } else { LATCHED }, theme.dim)
    };
    let place = layout::split_right(layout::inset(area, 1, 0), CONTROLS_COLUMNS - 1).1;
    canvas.line_shortened(place, Line::from(canvas.look.span(words, style)).right_aligned());
}

/// Whatever there is to say above the action.
pub fn draw_message(canvas: &mut Canvas, field: Rect, play: &Play, scene: &Scene, cx: &Context) {
    let (look, theme, run) = (canvas.look, canvas.look.theme, &play.run);
    let wrapped = |text: &str, style| {
        let lines = wrap_evenly(text, field.width.saturating_sub(4));
        lines.into_iter().map(move |line| Line::styled(line, style))
    };
    let is_own_run = matches!(play.mode, Mode::Frozen | Mode::Playing) && !run.world.is_won;
    let mut lines = Vec::new();
    let fight = scene.boss.filter(|boss| boss.pose != Pose::Stand).zip(run.level.lair());
    if let Some((boss, lair)) = fight {
        let (part, whole) = (2 * usize::from(boss.hp), 2 * usize::from(lair.foe.full_hp()));
        let mut spans = vec![look.span(wording::foe(lair.foe), theme.strong), Span::raw(" ")];
        spans.extend(gauge(canvas, [glyph::LEVELS[6], glyph::DOT], part, whole, theme.bad));
        lines.push(Line::from(spans).style(theme.surface));
    }
    if is_own_run
        && let Some(sign) = signs::read(&run.level, run.world.hero.at, play.keys.are_held, cx)
    {
        lines.extend(wrapped(&sign, theme.surface));
    }
    let is_open =
        fight.is_some_and(|(boss, lair)| boss.pose == Pose::Dazed && lair.foe.is_guarded());
    let banner = match &play.mode {
        // A level that has not begun needs no prompt: her first move starts the clock.
        Mode::Frozen if is_own_run && run.world.tick > 0 => Some(PAUSED),
        Mode::Playing if is_open => Some(STRIKE.with(&[&cx.key_label(&actions::ATTACK)])),
        Mode::Searching => Some(SEARCHING),
        Mode::Watching(demo) => {
            lines.push(demo_keys(demo, cx));
            Some(WATCHING)
        }
        _ => None,
    };
    lines.extend(banner.iter().flat_map(|banner| wrapped(&look.say(banner), theme.cursor)));
    // A boss may fly high, and its tell is above it.
    let top = if fight.is_some() { 0 } else { field.height / 12 };
    for (row, line) in (top..).zip(lines) {
        let place = layout::centered(layout::row(field, row), line_width(&line) + 2, 1);
        canvas.fill(place, line.style);
        canvas.line_shortened(layout::inset(place, 1, 0), line);
    }
}

/// In as few lines as fit, and leaves no word alone on the last.
fn wrap_evenly(text: &str, columns: u16) -> Vec<String> {
    let fewest = format::wrap(text, columns);
    let even = format::width(text) / fewest.len().max(1) as u16;
    let mut narrower = (even..columns).map(|columns| format::wrap(text, columns));
    narrower.find(|lines| lines.len() == fewest.len()).unwrap_or(fewest)
}

/// The keys of a hint and what they do, each lit once it has been pressed.
fn demo_keys(demo: &Demo, cx: &Context) -> Line<'static> {
    let theme = cx.look.theme;
    let pressed = demo.pressed();
    let page = demo.strokes.iter().enumerate();
    let page = page.skip(pressed.saturating_sub(1) / KEYS_SHOWN * KEYS_SHOWN).take(KEYS_SHOWN);
    let spans = page.map(|(index, stroke)| {
        let (binding, deed) = match stroke.button {
            Button::Run(Side::Left) | Button::Step(Side::Left) => (&actions::LEFT, play::RUN),
            Button::Run(Side::Right) | Button::Step(Side::Right) => (&actions::RIGHT, play::RUN),
            Button::Down => (&actions::DOWN, play::STOP),
            Button::Jump => (&actions::JUMP, play::JUMP),
            Button::LowJump => (&actions::LOW_JUMP, actions::LOW_JUMP.label.clone()),
            Button::Dash => (&actions::DASH, actions::DASH.label.clone()),
            Button::Attack => (&actions::ATTACK, actions::ATTACK.label.clone()),
            Button::Charge => (&actions::CHARGE, play::CHARGE),
        };
        let deed = stroke.verb.map_or(deed, wording::verb);
        let style = if index < pressed { theme.fill(Hue::Green) } else { theme.dim };
        Span::styled(format!(" {} {} ", cx.key_label(binding), cx.look.say(deed)), style)
    });
    Line::from_iter(spans).style(theme.surface)
}

fn gauge(
    canvas: &Canvas,
    [full, empty]: [Glyph; 2],
    part: usize,
    whole: usize,
    style: Style,
) -> [Span<'static>; 2] {
    let (look, part) = (canvas.look, part.min(whole));
    let rest = Span::styled(look.glyph(empty).repeat(whole - part), look.theme.faint);
    [Span::styled(look.glyph(full).repeat(part), style), rest]
}
