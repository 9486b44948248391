//! The sentence under the hand, which says what is going on when that is not plain to see.

use ratatui::style::Style;

use crate::games::blocks::rules::Outlook;
use crate::games::blocks::rules::moves::Play;
use crate::games::blocks::rules::rewards::Tool;
use crate::games::blocks::screen::actions;
use crate::games::blocks::screen::coach::Activity;
use crate::games::blocks::{Blocks, Sitting};
use crate::screen::context::Context;
use crate::text::{Text, texts};
use crate::ui::actions::common;

texts! {
    WATCHING = "The solver is playing, at speed {0} of {1}.", "자동 플레이 중입니다. 속도 {0}/{1}";
    REVIEW_STEP = "Step {0} of 3: this is how the last hand could have been placed.", "마지막 블록은 이렇게 놓으면 됩니다. ({0}/3)";
    REVIEW_END = "All three are placed, and the game would have gone on.",
        "세 개를 모두 놓았습니다. 이렇게 했다면 계속할 수 있었습니다.";
    OVER = "No piece fits. The game is over.", "놓을 수 있는 블록이 없습니다. 게임 종료!";
    ONLY_REFRESH = "No piece fits, but a refresh saves you: press {0}.",
        "놓을 자리가 없습니다. {0} 키로 블록을 교체하세요.";
    ONLY_ROTATE = "No piece fits as it is, but a turned one does. Placing it uses a rotate.",
        "그대로는 놓을 자리가 없지만 돌리면 들어갑니다. 회전 1개를 씁니다.";
    HINT = "Hint: the solver would put this piece here.", "힌트: 이 블록을 여기에 놓아 보세요.";
    HINT_TURNED = "Hint: this piece goes here, turned. That uses a rotate.",
        "힌트: 이 블록을 돌려서 여기에 놓아 보세요. 회전 1개를 씁니다.";
    HINT_REFRESH = "Hint: these pieces cannot all be placed. Refresh them with {0}.",
        "힌트: 이 블록들은 다 놓을 수 없습니다. {0} 키로 교체하세요.";
    TURNED = "Placing it turned uses a rotate. Turning it back costs nothing.",
        "돌린 채로 놓으면 회전 1개를 씁니다. 원래대로 돌리면 쓰지 않습니다.";
    NO_ROOM = "This piece fits nowhere yet. Clear a line with another one.",
        "이 블록은 아직 놓을 자리가 없습니다. 다른 블록으로 줄을 지워 보세요.";
    TOTALS = "{0} {0|piece|pieces}, {1} {1|line|lines}", "놓은 블록 {0}개, 지운 줄 {1}줄";
}

pub fn of_play(game: &Blocks, sitting: &Sitting, cx: &Context) -> Option<(Text, Style)> {
    let (state, theme) = (game.state(), cx.look.theme);
    let advised = sitting.hint.advice().copied();
    let is_turned = game.held.is_some_and(|held| held.turns != 0);
    let is_hinted = advised.is_some() && advised == game.held.map(Play::Place);
    let fits_nowhere = game
        .held
        .is_some_and(|held| !state.playable().any(|playable| playable == (held.slot, held.turns)));
    Some(match (&game.activity, state.outlook()) {
        (Activity::Watching(watch), _) => {
            let (speed, fastest) = watch.speed();
            (WATCHING.with(&[&speed, &fastest]), theme.accent)
        }
        (Activity::Reviewing(review), _) => match review.placement() {
            Some(_) => (REVIEW_STEP.with(&[&review.step_number()]), theme.accent),
            None => (REVIEW_END, theme.good),
        },
        (_, Outlook::Over) => (OVER, theme.bad),
        (_, Outlook::OnlyWith(Tool::Refresh)) => {
            (ONLY_REFRESH.with(&[&cx.key_label(&common::CONFIRM)]), theme.accent)
        }
        _ if advised == Some(Play::Refresh) => {
            (HINT_REFRESH.with(&[&cx.key_label(&actions::REFRESH)]), theme.good)
        }
        _ if is_hinted => (if is_turned { HINT_TURNED } else { HINT }, theme.good),
        (_, Outlook::OnlyWith(Tool::Rotate)) => (ONLY_ROTATE, theme.accent),
        _ if fits_nowhere => (NO_ROOM, theme.dim),
        _ if is_turned => (TURNED, theme.dim),
        _ => return None,
    })
}

pub fn totals(game: &Blocks) -> Text {
    TOTALS.with(&[&game.state().pieces, &game.state().lines])
}
