//! The words and gauges: the status line, signs, the boss's health and banners.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::sprites::GEM;
use crate::games::platformer::level::Level;
use crate::games::platformer::progress::Best;
use crate::games::platformer::rules::run;
use crate::games::platformer::rules::scene::{Pose, Scene};
use crate::games::platformer::rules::thing::Kind;
use crate::games::platformer::rules::tuning::{BOSS_HP, CELL, MAX_HP, MAX_MP};
use crate::games::platformer::rules::world::World;
use crate::games::platformer::screen::keys;
use crate::games::platformer::screen::{Mode, Platformer};
use crate::screen::context::Context;
use crate::text::{Text, format, texts};
use crate::ui::canvas::Canvas;
use crate::ui::glyph::{self, Glyph};
use crate::ui::layout;
use crate::ui::theme::Hue;

const HEART: Glyph = Glyph::new("♥", "@");
const NO_HEART: Glyph = Glyph::new("♡", ".");
const DEATH: Glyph = Glyph::new("✗", "x");
const MP_COLUMNS: usize = 6;
const SMALLEST_FIELD_ROWS: u16 = 21;
const CONTROLS_COLUMNS: u16 = 24;
/// A sign is read from a little before it until well after.
const SIGN_RANGE: std::ops::Range<i32> = -3 * CELL..11 * CELL;

texts! {
    BEST = "best {0}", "최고 {0}";
    HELD = "Hold to run", "누르는 동안 이동";
    LATCHED = "Tap to run, {0} stops", "누르면 이동, {0} 멈춤";
    START = "Press any key to go", "아무 키나 누르면 출발";
    PAUSED = "Paused: any key goes on", "일시 정지: 아무 키나 누르면 계속";
    SEARCHING = "Looking for the route...", "길을 찾는 중...";
    WATCHING = "Watching the route: any key returns", "길을 보는 중: 아무 키나 누르면 돌아갑니다";
    BOSS = "Dokkaebi", "도깨비";
    STOP_HELD = "let go to stop", "키를 떼면 멈춤";
    STOP_LATCHED = "{0} to stop", "{0} 멈춤";
    LOW_HELD = "a short tap jumps low", "짧게 누르면 낮은 점프";
    LOW_LATCHED = "{0} jumps low", "{0} 낮은 점프";
    SHOOT_HELD = "hold {0}, then let go", "{0} 키를 눌렀다 떼기";
    SHOOT_LATCHED = "press {0}, then {0} again", "{0} 키를 누르고 한 번 더";
}

/// A replay has no world, and so no MP or deaths to show.
pub fn draw_status(
    canvas: &mut Canvas,
    area: Rect,
    level: &Level,
    scene: &Scene,
    world: Option<&World>,
    best: Option<&Best>,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let gauge = |full, empty, part: usize, whole: usize, style| {
        let part = part.min(whole);
        let rest = Span::styled(look.glyph(empty).repeat(whole - part), theme.faint);
        [Span::styled(look.glyph(full).repeat(part), style), rest]
    };
    let mut spans = vec![Span::styled(" HP ", theme.dim)];
    spans.extend(gauge(HEART, NO_HEART, scene.hero.hp.into(), MAX_HP.into(), theme.ink(Hue::Red)));
    if let Some(World { hero, deaths, .. }) = world {
        let part = usize::from(hero.mp) * MP_COLUMNS / usize::from(MAX_MP);
        let style = if hero.can_afford_shot() { theme.ink(Hue::Cyan) } else { theme.dim };
        spans.push(Span::styled("  MP ", theme.dim));
        spans.extend(gauge(glyph::METER_FULL, glyph::METER_EMPTY, part, MP_COLUMNS, style));
        spans.push(Span::styled(format!("  {} {deaths}", look.glyph(DEATH)), theme.dim));
    }
    let (taken, all) = run::gems(level, &scene.cleared);
    let time = |ticks| format::stopwatch(run::duration(ticks));
    spans.push(Span::styled(format!("  {} {taken}/{all}", look.glyph(GEM)), theme.ink(Hue::Cyan)));
    spans.push(Span::styled(format!("  {} ", time(scene.tick)), theme.strong));
    spans.extend(best.map(|best| look.span(BEST.with(&[&time(best.ticks)]), theme.dim)));
    canvas.line_shortened(layout::split_right(area, CONTROLS_COLUMNS).0, spans);
}

pub fn draw_controls(canvas: &mut Canvas, area: Rect, are_held: bool, cx: &Context) {
    let scheme = if are_held { HELD } else { LATCHED.with(&[&cx.key_label(&keys::DOWN)]) };
    let place = layout::split_right(layout::inset(area, 1, 0), CONTROLS_COLUMNS - 1).1;
    let line = Line::from(canvas.look.span(scheme, canvas.look.theme.dim));
    canvas.line_shortened(place, line.right_aligned());
}

/// Whatever there is to say above the action.
pub fn draw_message(
    canvas: &mut Canvas,
    field: Rect,
    game: &Platformer,
    scene: &Scene,
    cx: &Context,
) {
    let (look, theme) = (canvas.look, canvas.look.theme);
    let run = &game.run;
    // In a tall window the top is too far from where the player is looking.
    let mut row = field.height.saturating_sub(SMALLEST_FIELD_ROWS) / 2;
    let mut say = |canvas: &mut Canvas, text: &str, style| {
        for line in format::wrap(text, field.width.saturating_sub(4)) {
            let place = layout::centered(layout::row(field, row), format::width(&line) + 2, 1);
            canvas.fill(place, style);
            canvas.line_shortened(layout::inset(place, 1, 0), line);
            row += 1;
        }
    };
    let fight = scene.boss.filter(|boss| boss.pose != Pose::Stand);
    let is_own_run = matches!(game.mode, Mode::Frozen | Mode::Playing) && !run.world.is_won;
    if let Some(boss) = fight {
        let (full, empty) = (boss.hp.min(BOSS_HP), BOSS_HP.saturating_sub(boss.hp));
        let bar = look.glyph(glyph::METER_FULL).repeat(2 * usize::from(full))
            + &look.glyph(glyph::DOT).repeat(2 * usize::from(empty));
        say(canvas, &format!("{} {bar}", look.say(BOSS)), theme.surface.patch(theme.bad));
    }
    if let Some(sign) = sign(&run.level, run.world.hero.at.x).filter(|_| is_own_run) {
        say(canvas, &name_keys(&look.say(sign), game.keys.are_held, cx), theme.surface);
    }
    let banner = match game.mode {
        Mode::Frozen if is_own_run && run.world.tick == 0 => START,
        Mode::Frozen if is_own_run => PAUSED,
        Mode::Searching => SEARCHING,
        Mode::Watching(_) => WATCHING,
        _ => return,
    };
    say(canvas, &look.say(banner), theme.cursor);
}

fn sign(level: &Level, x: i32) -> Option<Text> {
    let in_range =
        level.things_near(x).filter(|(_, thing)| SIGN_RANGE.contains(&(x - thing.home.x)));
    let digits = in_range.filter_map(|(_, thing)| match thing.kind {
        Kind::Sign(digit) => Some(digit),
        _ => None,
    });
    level.header.sign(digits.last()?).map(super::wording::caption)
}

/// Fills a sign's placeholders with the player's own keys and the controls that apply.
fn name_keys(sign: &str, are_held: bool, cx: &Context) -> String {
    let key = |binding| cx.key_label(binding);
    let how = |held: Text, latched: Text, binding| {
        cx.look.say(if are_held { held } else { latched }.with(&[&key(binding)])).into_owned()
    };
    let name = |placeholder: &str| {
        Some(match placeholder {
            "left" => key(&keys::LEFT),
            "right" => key(&keys::RIGHT),
            "down" => key(&keys::DOWN),
            "jump" => key(&keys::JUMP),
            "dash" => key(&keys::DASH),
            "attack" => key(&keys::ATTACK),
            "step" => format!("[{}] [{}]", key(&keys::STEP_LEFT), key(&keys::STEP_RIGHT)),
            "stop" => how(STOP_HELD, STOP_LATCHED, &keys::DOWN),
            "low-jump" => how(LOW_HELD, LOW_LATCHED, &keys::LOW_JUMP),
            "shoot" => how(SHOOT_HELD, SHOOT_LATCHED, &keys::CHARGE),
            _ => return None,
        })
    };
    let filled = sign.split_inclusive('}').map(|piece| {
        let parts = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
        let named =
            parts.and_then(|(before, placeholder)| Some(before.to_owned() + &name(placeholder)?));
        named.unwrap_or_else(|| piece.to_owned())
    });
    filled.collect()
}
