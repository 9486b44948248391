//! Carries questions to a game's solver and its advice back, and marks the help.

use super::Session;
use crate::contract::hint::News;
use crate::contract::{Game, Purpose};
use crate::screen::context::Context;

impl<G: Game> Session<G> {
    pub(super) fn consult_solver(&mut self, cx: &mut Context) {
        // Taking advice may change the position, or ask for more.
        while let Some(news) = self.solver_news(cx) {
            match news {
                News::Refusal(reason) => self.game.lack_advice(reason, cx),
                News::Reminder(advice) => self.game.take_advice(advice, &mut self.sitting, cx),
                News::Advice(purpose, advice) => {
                    match purpose {
                        _ if self.is_over => {}
                        Purpose::Hint => self.sitting.marks.add_hint(),
                        Purpose::Autoplay => self.sitting.marks.autoplay = true,
                    }
                    self.sitting.changed = true;
                    self.game.take_advice(advice, &mut self.sitting, cx);
                }
            }
        }
    }

    fn solver_news(&mut self, cx: &mut Context) -> Option<News<G::Advice>> {
        let (game, marks) = (&self.game, self.sitting.marks);
        self.sitting.hint.update(game.timeline().revision(), || game.question(marks), cx)
    }
}
