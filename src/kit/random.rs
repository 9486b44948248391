//! The one source of chance. ChaCha8 gives the same numbers on every machine.

use rand::SeedableRng;

pub type Random = rand_chacha::ChaCha8Rng;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of many independent sequences from one seed, such as one for each hand or attempt.
pub fn stream(seed: u64, index: u64) -> Random {
    let mut random = seeded(seed);
    random.set_stream(index);
    random
}
