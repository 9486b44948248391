//! The things that are done with: gems taken, enemies beaten, walls broken, flags raised.

use serde::{Deserialize, Serialize};

use super::thing::ThingId;

pub const MAX_THINGS: usize = 1024;

/// A set of fixed size, which keeps a whole world cheap for the solver to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<ThingId>", try_from = "Vec<ThingId>")]
pub struct Cleared([u64; MAX_THINGS / 64]);

impl Cleared {
    pub fn contains(&self, id: ThingId) -> bool {
        self.0.get(usize::from(id / 64)).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    pub fn insert(&mut self, id: ThingId) {
        if let Some(word) = self.0.get_mut(usize::from(id / 64)) {
            *word |= 1 << (id % 64);
        }
    }

    /// What is in this set and was not in `earlier`.
    pub fn since(&self, earlier: &Self) -> Vec<ThingId> {
        if self == earlier {
            return Vec::new();
        }
        (0..MAX_THINGS as ThingId)
            .filter(|&id| self.contains(id) && !earlier.contains(id))
            .collect()
    }
}

impl FromIterator<ThingId> for Cleared {
    fn from_iter<I: IntoIterator<Item = ThingId>>(ids: I) -> Self {
        let mut cleared = Self::default();
        ids.into_iter().for_each(|id| cleared.insert(id));
        cleared
    }
}

impl From<Cleared> for Vec<ThingId> {
    fn from(cleared: Cleared) -> Self {
        cleared.since(&Cleared::default())
    }
}

impl TryFrom<Vec<ThingId>> for Cleared {
    type Error = String;

    fn try_from(ids: Vec<ThingId>) -> Result<Self, String> {
        match ids.iter().find(|&&id| usize::from(id) >= MAX_THINGS) {
            Some(id) => Err(format!("no level has a thing {id}")),
            None => Ok(ids.into_iter().collect()),
        }
    }
}
