//! How often each digit occurs at each place of a set.

use fearless_simd::{Level, dispatch};

use super::super::code::{MAX_LENGTH, MAX_SYMBOLS, digits_in};
use super::super::{Code, Rules};
use super::Relabelling;

/// Places or digits with different counts cannot be interchangeable, which rules out most
/// symmetries at little cost.
pub struct Census {
    rules: Rules,
    /// By place and then by digit.
    counts: [[u32; MAX_SYMBOLS]; MAX_LENGTH],
}

impl Census {
    pub fn of(rules: Rules, codes: &[Code]) -> Census {
        let mut counts = [[0; MAX_SYMBOLS]; MAX_LENGTH];
        for code in codes {
            for (place, counts) in counts[..rules.length()].iter_mut().enumerate() {
                counts[usize::from(code.at(place))] += 1;
            }
        }
        Census { rules, counts }
    }

    /// The census of the same set after `labels` are applied to it.
    pub fn relabelled(&self, labels: &Relabelling) -> Census {
        let mut counts = [[0; MAX_SYMBOLS]; MAX_LENGTH];
        for (counts, &source) in counts.iter_mut().zip(&labels.sources[..self.rules.length()]) {
            for (&count, &name) in self.counts[usize::from(source)].iter().zip(&labels.names) {
                counts[usize::from(name)] = count;
            }
        }
        Census { rules: self.rules, counts }
    }

    pub(super) fn count(&self, place: usize, digit: u8) -> u32 {
        self.counts[place][usize::from(digit)]
    }

    /// A number for each place that does not depend on the names of the digits.
    #[inline(always)]
    pub(super) fn place_keys(&self) -> [u64; MAX_LENGTH] {
        let mut keys = [0; MAX_LENGTH];
        for (key, counts) in keys.iter_mut().zip(&self.counts[..self.rules.length()]) {
            let cubes = counts.iter().map(|&count| u64::from(count).wrapping_pow(3));
            *key = cubes.fold(0, u64::wrapping_add);
        }
        keys
    }

    /// The relabelling that sorts the places and the digits by their counts.
    ///
    /// Sets that differ only in their labels nearly always become the same set under it, so a
    /// search need solve only one of them.
    pub fn standard_labels(&self) -> Relabelling {
        dispatch!(Level::new(), _ => self.sorting_labels())
    }

    /// Inlined, so that it is compiled for each instruction set.
    #[inline(always)]
    fn sorting_labels(&self) -> Relabelling {
        let length = self.rules.length();
        let mut labels = Relabelling::NONE;
        let place_keys = self.place_keys();
        let fixed_places = usize::from(self.rules.bars_leading_zero());
        labels.sources[fixed_places..length].sort_by_key(|&place| place_keys[usize::from(place)]);

        // Of two digits with one key, the lower comes first. A digit that stays comes last.
        let movable = self.rules.first_symbols();
        let mut keys = self.digit_keys(&labels.sources[..length]);
        for (digit, key) in keys.iter_mut().enumerate() {
            *key = if movable >> digit & 1 == 0 { -1 } else { *key << 4 | (15 - digit as i64) };
        }
        // Counting the larger keys takes no branch, where a sort would mispredict many.
        let mut sorted = [0; MAX_SYMBOLS];
        for digit in digits_in(movable) {
            sorted[keys.iter().filter(|&&key| key > keys[usize::from(digit)]).count()] = digit;
        }
        for (digit, name) in sorted.into_iter().zip(digits_in(movable)) {
            labels.names[usize::from(digit)] = name;
        }
        labels
    }

    /// For each digit, how often it occurs at `places`, above a hash of its counts there. A key is
    /// below 2^59, and is zero only for a digit that does not occur.
    #[inline(always)]
    pub(super) fn digit_keys(&self, places: &[u8]) -> [i64; MAX_SYMBOLS] {
        let (mut totals, mut hashes) = ([0; MAX_SYMBOLS], [0u32; MAX_SYMBOLS]);
        for &place in places {
            for (digit, &count) in self.counts[usize::from(place)].iter().enumerate() {
                totals[digit] += count;
                hashes[digit] = hashes[digit].wrapping_mul(0x9e37_79b1).wrapping_add(count);
            }
        }
        std::array::from_fn(|digit| i64::from(totals[digit]) << 32 | i64::from(hashes[digit]))
    }
}
