//! How many times each term applies to one side, and which of those counts a move has changed.

use super::TERMS;
use crate::games::chess::rules::Bitboard;

/// The counts are compared in eight blocks of this many, which the processor does at once.
const BLOCK: usize = TERMS.div_ceil(256) * 32;
const AT_ONCE: usize = 6;
const _: () = assert!(TERMS + AT_ONCE <= 8 * BLOCK, "a list of changes would overrun");

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Tally([u8; 8 * BLOCK]);

impl Tally {
    pub const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    pub(super) fn add(&mut self, term: usize, times: u32) {
        self.0[term] = self.0[term].wrapping_add(times as u8);
    }

    /// For a term that is counted only once, which spares reading it.
    #[inline(always)]
    pub(super) fn set(&mut self, term: usize, times: u32) {
        self.0[term] = times as u8;
    }

    /// Counts the squares of each rank, into eight terms.
    #[inline(always)]
    pub(super) fn set_by_rank(&mut self, first: usize, Bitboard(bits): Bitboard) {
        let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
        let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
        let ranks = (fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
        self.0[first..first + 8].copy_from_slice(&ranks.to_le_bytes());
    }

    /// Tells of each term whose count differs from that `before`, and by how much.
    #[inline(always)]
    pub fn each_change(&self, before: &Self, mut visit: impl FnMut(usize, i16)) {
        // A bit for each block, in the byte of each place.
        let mut flags = [0_u8; BLOCK];
        for block in 0..8 {
            for place in 0..BLOCK {
                let term = block * BLOCK + place;
                flags[place] |= if self.0[term] == before.0[term] { 0 } else { 1 << block };
            }
        }
        // Listed several at a time, whether there are so many or not: a branch for each costs more.
        let (mut listed, mut count) = ([0_u16; 8 * BLOCK], 0);
        for word in 0..BLOCK / 8 {
            let (mut bits, mut next) = (u64::from_le_bytes(flags.as_chunks().0[word]), count);
            count += bits.count_ones() as usize;
            loop {
                for at in next..next + AT_ONCE {
                    listed[at % listed.len()] = 64 * word as u16 + bits.trailing_zeros() as u16;
                    bits &= bits.wrapping_sub(1);
                }
                next += AT_ONCE;
                if bits == 0 {
                    break;
                }
            }
        }
        for bit in &listed[..count] {
            let term = usize::from(bit % 8) * BLOCK + usize::from(bit / 8) % BLOCK;
            visit(term, i16::from(self.0[term]) - i16::from(before.0[term]));
        }
    }
}
