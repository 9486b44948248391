//! Medals, which measure a run against the solver's.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The slowest run that earns it, where the solver takes `par` ticks.
    pub fn limit(self, par: u32) -> u32 {
        let percent = match self {
            Self::Bronze => 250,
            Self::Silver => 160,
            Self::Gold => 115,
        };
        par * percent / 100
    }

    pub fn earned(ticks: u32, par: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| ticks <= medal.limit(par))
    }
}
