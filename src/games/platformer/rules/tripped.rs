//! The ledges and icicles that the hero has set off. Each falls, and is back a little later.

use serde::{Deserialize, Serialize};

use super::thing::ThingId;
use super::tuning::REGROW_TIME;

const SLOTS: usize = 8;

/// Each with the tick at which it was set off. Of fixed size, like [`super::cleared::Cleared`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tripped([Option<(ThingId, u32)>; SLOTS]);

impl Tripped {
    /// The things that are not back yet, with the ticks since they were set off.
    pub fn ages(&self, tick: u32) -> impl Iterator<Item = (ThingId, u32)> {
        let all = self.0.iter().flatten();
        all.filter_map(move |&(id, at)| Some((id, tick.checked_sub(at)?)))
            .filter(|(_, age)| *age < REGROW_TIME)
    }

    pub fn age(&self, id: ThingId, tick: u32) -> Option<u32> {
        self.ages(tick).find(|(other, _)| *other == id).map(|(_, age)| age)
    }

    /// When every slot is in use, the oldest thing comes back early.
    pub fn trip(&mut self, id: ThingId, tick: u32) {
        if self.age(id, tick).is_none()
            && let Some(oldest) = self.0.iter_mut().min_by_key(|slot| slot.map(|(_, at)| at))
        {
            *oldest = Some((id, tick));
        }
    }
}
