//! The words beside the board, which say what is going on when that is not plain to see.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::games::blocks::levels;
use crate::games::blocks::rules::level::{Goal, Level};
use crate::games::blocks::rules::moves::{Mode, Play};
use crate::games::blocks::rules::piece::HAND_SIZE;
use crate::games::blocks::rules::rewards::{GRACE, Scoring, Tool};
use crate::games::blocks::rules::{Outlook, State};
use crate::games::blocks::screen::coach::Advice;
use crate::games::blocks::screen::{Blocks, Sitting, actions};
use crate::games::blocks::solver::verdict::Doom;
use crate::screen::context::Context;
use crate::text::format::thousands;
use crate::text::{Text, texts};
use crate::ui::Look;
use crate::ui::actions::common;

texts! {
    pub SCORE = "Score", "점수";
    pub LEVEL = "Level {0}", "레벨 {0}";
    pub PAR = "Par {0}", "기준 {0}";
    pub BEST = "Best {0}", "최고 {0}";
    NEW_BEST = "New best!", "신기록!";
    HAND = "Hand {0} of {1}", "묶음 {0}/{1}";
    POINTS = "{0} {0|point|points}", "{0}점";
    PIECES = "{0} {0|piece|pieces}", "블록 {0}개";
    ROTATE = "Rotate", "회전";
    REFRESH = "Refresh", "교체";
    NO_LEVEL = "There is no level {0}", "레벨 {0}은(는) 없습니다";

    GEMS = "Collect the gems: clear a row or column through each.", "보석이 든 가로줄이나 세로줄을 지워서 보석을 모두 모으세요.";
    ICE = "Ice takes two clears: one cracks it, the next breaks it.", "얼음은 두 번 지워야 합니다. 한 번은 금이 가고, 또 한 번은 깨집니다.";
    STONES = "Stones never clear, but they count towards a line.", "돌은 지워지지 않지만 줄을 채우는 데 보탬이 됩니다.";
    SWEEP = "Empty the board: leave no tile of silk on it.", "판을 비우세요. 비단 조각을 하나도 남기면 안 됩니다.";
    THRIFT = "Make each piece count: you get only three more than par.", "블록이 빠듯합니다. 여분은 세 개뿐입니다.";
    CRACKERS = "A cleared firecracker strikes the eight cells around it.", "폭죽을 지우면 둘레의 여덟 칸도 함께 터집니다.";
    COMBOS = "Clear again within {0} pieces, and lines score double, then triple...", "블록 {0}개 안에 또 지우면 줄 점수가 두 배, 세 배로 늘어납니다.";

    WON = "The level is won.", "레벨을 깼습니다!";
    pub OUT_OF_PIECES = "No pieces are left.", "남은 블록이 없습니다.";
    LOST = "This level can no longer be won.", "이제 이 레벨은 깰 수 없습니다.";
    LOST_BY = "Move {0} lost it.", "{0}번째 수가 패착입니다.";
    LOST_SINCE = "Before move {0} it could.", "{0}번째 수 전에는 깰 수 있었습니다.";
    GO_BACK = "Press {0} to go back.", "{0} 키로 돌아가세요.";
    WATCHING = "The solver is playing, at speed {0} of {1}.", "자동 플레이 중입니다. 속도 {0}/{1}";
    OVER = "No piece fits. The game is over.", "놓을 수 있는 블록이 없습니다. 게임 종료!";
    ONLY_REFRESH = "No piece fits, but a refresh saves you: press {0}.",
        "놓을 자리가 없습니다. {0} 키로 블록을 교체하세요.";
    ONLY_ROTATE = "No piece fits as it is, but a turned one does. Placing it uses a rotate.",
        "그대로는 놓을 자리가 없지만 돌리면 들어갑니다. 회전 1개를 씁니다.";
    HINT = "Hint: the solver would put this piece here.", "힌트: 이 블록을 여기에 놓아 보세요.";
    HINT_WINS = "Hint: put this piece here, to win in {0} {0|move|moves}.", "힌트: 여기에 놓으면 블록 {0}개로 깰 수 있습니다.";
    HINT_GUESS = "The solver finds no win from here. This is its best try.", "여기서 깨는 방법은 찾지 못했습니다. 이 수가 그나마 낫습니다.";
    HINT_TURNED = "Hint: this piece goes here, turned. That uses a rotate.",
        "힌트: 이 블록을 돌려서 여기에 놓아 보세요. 회전 1개를 씁니다.";
    HINT_REFRESH = "Hint: these pieces cannot all be placed. Refresh them with {0}.",
        "힌트: 이 블록들은 다 놓을 수 없습니다. {0} 키로 교체하세요.";
    TURNED = "Placing it turned uses a rotate. Turning it back costs nothing.",
        "돌린 채로 놓으면 회전 1개를 씁니다. 원래대로 돌리면 쓰지 않습니다.";
    NO_ROOM = "This piece fits nowhere yet. Clear a line with another one.",
        "이 블록은 아직 놓을 자리가 없습니다. 다른 블록으로 줄을 지워 보세요.";
    LAST_CHANCE = "Clear a line with this piece, or the combo ends.", "이번에 줄을 지우지 못하면 콤보가 끊깁니다.";
    TOTALS = "{0} {0|piece|pieces}, {1} {1|line|lines}", "놓은 블록 {0}개, 지운 줄 {1}줄";
}

pub fn tool(tool: Tool) -> Text {
    if tool == Tool::Rotate { ROTATE } else { REFRESH }
}

pub fn points(score: u64) -> Text {
    POINTS.with(&[&thousands(score)])
}

pub fn pieces(count: u64) -> Text {
    PIECES.with(&[&count])
}

pub fn no_level(number: u8) -> Text {
    NO_LEVEL.with(&[&number])
}

pub fn level_name(number: u8) -> Text {
    let (english, korean) = levels::name(number).unwrap_or_default();
    Text::new(english, korean)
}

pub fn stars(count: u8, look: &Look) -> Span<'static> {
    Span::styled(look.stars(count.into(), 3), look.theme.accent)
}

/// The newest idea that a level has in it.
pub fn idea(level: &Level) -> Text {
    let terrain = level.board.terrain;
    match level.board.goal() {
        Goal::Sweep => SWEEP,
        _ if terrain.crackers != 0 => CRACKERS,
        _ if levels::place_of(level.number).0 == levels::THRIFTY_CHAPTER => THRIFT,
        _ if terrain.stones != 0 => STONES,
        _ if terrain.ice != 0 => ICE,
        Goal::Treasure => GEMS,
    }
}

pub fn blame(doom: Doom) -> Text {
    let cause = match doom.losing_move() {
        Some(number) => Some(LOST_BY.with(&[&number])),
        None => doom.winnable_after.map(|count| LOST_SINCE.with(&[&(count + 1)])),
    };
    Text::join(&Vec::from_iter([LOST].into_iter().chain(cause)), " ")
}

pub fn summary(game: &Blocks) -> Vec<Text> {
    match game.history.setup().level() {
        Some(level) => vec![game.variant().title(), LEVEL.with(&[&level.number])],
        None => vec![game.variant().title(), points(game.state().score)],
    }
}

/// The two ends of the panel's first row.
pub fn heading(game: &Blocks, sitting: &Sitting, look: &Look) -> (Span<'static>, Span<'static>) {
    let (state, setup, theme) = (game.state(), game.history.setup(), look.theme);
    let dim = |text: Text| look.span(text, theme.dim);
    let Some(course) = &setup.course else {
        let record = match sitting.progress.best(game.variant()) {
            Some(best) if state.score <= best => dim(BEST.with(&[&thousands(best)])),
            Some(_) if !sitting.marks.autoplay => look.span(NEW_BEST, theme.good.bold()),
            _ => Span::default(),
        };
        return (dim(SCORE), record);
    };
    let title = match &course.level {
        Some(level) => level_name(level.number),
        None => HAND.with(&[&state.hands, &course.limit.div_ceil(HAND_SIZE as u64)]),
    };
    (look.span(title, theme.strong), dim(PAR.with(&[&thousands(course.par)])))
}

pub fn message(game: &Blocks, sitting: &Sitting, cx: &Context) -> (Text, Style) {
    let state = game.state();
    let quiet = || match game.history.setup().level() {
        Some(level) => idea(level),
        None if state.mode.scoring() == Scoring::Combo && state.lines < 2 => COMBOS.with(&[&GRACE]),
        None => TOTALS.with(&[&state.pieces, &state.lines]),
    };
    let news = if sitting.is_replay { None } else { news(game, sitting.hint.advice(), cx) };
    // A chapter's first level teaches its idea, which must not pass for small print.
    let teaches =
        game.history.setup().level().is_some_and(|level| levels::place_of(level.number).1 == 0);
    news.unwrap_or_else(|| (quiet(), if teaches { cx.look.theme.good } else { cx.look.theme.dim }))
}

fn news(game: &Blocks, advice: Option<&Advice>, cx: &Context) -> Option<(Text, Style)> {
    let (state, theme) = (game.state(), cx.look.theme);
    if let Some(watch) = &game.watch {
        let (speed, fastest) = watch.speed();
        return Some((WATCHING.with(&[&speed, &fastest]), theme.accent));
    }
    if let Some(doom) = game.referee.doom {
        let way_back =
            doom.winnable_after.map(|_| GO_BACK.with(&[&cx.key_label(&actions::REWIND)]));
        let parts = Vec::from_iter([blame(doom)].into_iter().chain(way_back));
        return Some((Text::join(&parts, " "), theme.bad));
    }
    let held = game.held.map(|held| (held.slot, held.turns));
    let fits_nowhere = held.is_some_and(|held| !state.playable().any(|playable| playable == held));
    let shown =
        advice.filter(|advice| advice.play.placement().is_none_or(|at| Some(at) == game.held));
    Some(match (state.outlook(), shown) {
        (Outlook::Over, _) if state.is_won() => (WON, theme.good),
        (Outlook::Over, _) if state.is_out_of_pieces() => (OUT_OF_PIECES, theme.strong),
        (Outlook::Over, _) => (OVER, theme.bad),
        (Outlook::OnlyWith(Tool::Refresh), _) => {
            (ONLY_REFRESH.with(&[&cx.key_label(&common::CONFIRM)]), theme.accent)
        }
        (_, Some(advice)) => (hint(advice, state, cx), theme.good),
        (Outlook::OnlyWith(Tool::Rotate), _) => (ONLY_ROTATE, theme.accent),
        _ if fits_nowhere => (NO_ROOM, theme.dim),
        _ if held.is_some_and(|(_, turns)| turns != 0) => (TURNED, theme.dim),
        _ if state.combo.clears > 1 && state.combo.grace == 1 => (LAST_CHANCE, theme.accent),
        _ => return None,
    })
}

fn hint(advice: &Advice, state: &State, cx: &Context) -> Text {
    match advice.play {
        Play::Refresh => HINT_REFRESH.with(&[&cx.key_label(&actions::REFRESH)]),
        Play::Place(placement) if placement.turns != 0 => HINT_TURNED,
        _ if !advice.win.is_empty() => HINT_WINS.with(&[&advice.win.len()]),
        _ if state.mode == Mode::Adventure => HINT_GUESS,
        _ => HINT,
    }
}
