//! Which puzzle comes next.

use std::path::Path;

use super::Trainer;
use crate::contract::Deal;
use crate::games::chess::generator::tactics::{Wish, tactics};
use crate::games::chess::options::{self, MOTIF, PUZZLE_FILE, PUZZLE_RATING};
use crate::games::chess::puzzle_file;
use crate::games::chess::rules::Tactic;
use crate::games::chess::training::{Attempt, Tries};
use crate::games::chess::view::training::NO_PUZZLE;
use crate::store::files;
use crate::text::{Text, texts};

texts! {
    SKIPPED = "Skipped {0}", "건너뜀: {0}";
    REPEAT = "You have tried all of these. A repeat leaves your rating as it is",
        "모두 풀어 본 퍼즐입니다. 다시 풀어도 레이팅은 그대로입니다";
}

impl Trainer {
    /// A seeded puzzle is the same for everybody, so it does not count for the rating.
    pub fn deal(deal: &mut Deal, tries: &Tries) -> Result<Self, Text> {
        let (form, seen) = (tries.form(), tries.seen());
        let is_seen = |tactic: &Tactic| seen.contains(&tactic.id());
        let wish = Wish {
            seed: deal.seed,
            rating: Some(deal.options.get(&PUZZLE_RATING).unwrap_or(form.challenge())),
            motif: deal.options.text(&MOTIF).and_then(options::motif),
        };
        let tactic = match deal.options.text(&PUZZLE_FILE).filter(|file| !file.is_empty()) {
            Some(file) => {
                let picked = puzzle_file::pick(Path::new(file), wish, &is_seen, deal.cancel);
                let picked = picked.map_err(|cause| files::named(Path::new(file), cause))?;
                deal.notice = picked.warning.map(|warning| SKIPPED.with(&[&warning]));
                picked.tactic
            }
            None => {
                let unseen = tactics(wish).find(|tactic| !is_seen(tactic));
                unseen.or_else(|| tactics(wish).next()).ok_or(NO_PUZZLE)?
            }
        };
        if is_seen(&tactic) {
            deal.notice = Some(REPEAT);
        }
        // What has been seen decides too, so no command deals the same again.
        deal.uses_seed = deal.is_seeded;
        let before = (!deal.is_seeded && !is_seen(&tactic)).then_some(form);
        Self::new(tactic, Attempt { before, ..Attempt::default() })
    }
}
