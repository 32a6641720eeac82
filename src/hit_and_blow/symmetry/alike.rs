//! Digits that can stand in for each other.

use super::super::code::{MAX_SYMBOLS, digits_in};
use super::super::hash::Fingerprint;
use super::super::{Code, Rules};
use super::{Census, Relabelling};

/// Classes of digits such that exchanging two of one class turns a set into itself. Digits that
/// were never guessed form a class, and so do those that no candidate has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlikeDigits {
    /// For each digit, the set of the digits in its class.
    classes: [u16; MAX_SYMBOLS],
    /// Digits that no guess needs. Where a digit may repeat, one absent digit does for all.
    needless: u16,
}

impl AlikeDigits {
    /// `census` is that of `codes`.
    pub fn new(rules: Rules, codes: &[Code], census: &Census) -> AlikeDigits {
        let mut alike =
            AlikeDigits { classes: std::array::from_fn(|digit| 1 << digit), needless: 0 };
        let (mut fingerprint, mut swapped) = (None, Vec::new());
        let mut swap_keeps_set = |first, second| {
            Relabelling::swap(first, second).apply_to_all(codes, &mut swapped);
            Fingerprint::of(&swapped) == *fingerprint.get_or_insert_with(|| Fingerprint::of(codes))
        };
        let keys = census.digit_keys(&Relabelling::NONE.sources[..rules.length()]);
        let key = |digit| keys[usize::from(digit)];
        // A digit that may not lead is like no other.
        let mut unsorted = rules.first_symbols();
        while let Some(first) = digits_in(unsorted).next() {
            let absent = key(first) == 0;
            let mut class = 1 << first;
            for other in digits_in(unsorted).skip(1) {
                if key(first) == key(other) && (absent || swap_keeps_set(first, other)) {
                    class |= 1 << other;
                }
            }
            digits_in(class).for_each(|digit| alike.classes[usize::from(digit)] = class);
            if absent && rules.for_guesses().duplicates() {
                alike.needless = class & !(1 << first);
            }
            unsorted &= !class;
        }
        alike
    }

    /// Whether any two digits are alike.
    pub fn any(&self) -> bool {
        self.classes.iter().any(|class| class.count_ones() > 1)
    }

    /// The legal guesses that take the digits of each class in ascending order.
    pub fn codes(&self, rules: Rules) -> Vec<Code> {
        let mut classes = self.classes.to_vec();
        classes.retain(|class| class.count_ones() > 1);
        classes.sort_unstable();
        classes.dedup();
        let all_but_lowest = |digits: u16| digits & digits.wrapping_sub(1);
        rules.for_guesses().enumerate(|used| {
            let waiting = classes.iter().map(|class| all_but_lowest(class & !used));
            !waiting.fold(self.needless, |barred, digits| barred | digits)
        })
    }

    /// Whether, of each class, these `digits` are the lowest.
    #[inline]
    pub fn are_lowest(&self, digits: u16) -> bool {
        digits_in(digits)
            .all(|digit| self.classes[usize::from(digit)] & !digits & ((1 << digit) - 1) == 0)
    }

    pub(super) fn class_size(&self, digit: u8) -> u32 {
        self.classes[usize::from(digit)].count_ones()
    }

    /// The smallest code that differs from `code` only by digits that are alike.
    pub fn smallest(&self, code: Code) -> Code {
        let mut names = [None; MAX_SYMBOLS];
        let mut smallest = Code::blank(code.len());
        for (place, digit) in code.digits().enumerate() {
            let class = self.classes[usize::from(digit)];
            let free =
                if class & self.needless == 0 { class & !smallest.digit_set() } else { class };
            let name = names[usize::from(digit)].get_or_insert(free.trailing_zeros() as u8);
            smallest = smallest.with(place, *name);
        }
        smallest
    }
}
