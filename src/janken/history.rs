//! One player's hands, as a value that grows and is copied in constant time.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::Hand;

/// Hands in a block, at two bits each.
const BLOCK: usize = 32;

#[derive(Clone, Copy, PartialEq)]
struct Block {
    hands: u64,
    counts_before: [u32; 3],
}

/// A run of hands, oldest first.
///
/// Old hands sit in blocks that all later histories share. At least a block's worth of the newest
/// stay in the value itself, so a script that looks ahead never writes its guesses into the blocks.
#[derive(Clone, Default)]
pub(crate) struct History {
    blocks: Rc<RefCell<Vec<Block>>>,
    recent: [u64; 2],
    counts_before_recent: [u32; 3],
    start: usize,
    end: usize,
}

impl History {
    pub fn len(&self) -> usize {
        self.end - self.start
    }

    pub fn get(&self, index: usize) -> Option<Hand> {
        (index < self.len()).then(|| self.at(self.start + index))
    }

    pub fn last(&self) -> Option<Hand> {
        self.get(self.len().checked_sub(1)?)
    }

    pub fn iter(&self) -> impl Iterator<Item = Hand> + use<> {
        let history = self.clone();
        (self.start..self.end).map(move |index| history.at(index))
    }

    /// The last `n` hands, or all of them if there are fewer.
    pub fn tail(&self, n: usize) -> History {
        History { start: self.end - n.min(self.len()), ..self.clone() }
    }

    pub fn count(&self, hand: Hand) -> usize {
        self.count_before(self.end, hand) - self.count_before(self.start, hand)
    }

    /// Its clones keep the hands that they had.
    pub(super) fn push(&mut self, hand: Hand) {
        let mut offset = self.end - self.sealed() * BLOCK;
        if offset == 2 * BLOCK {
            self.seal();
            offset = BLOCK;
        }
        self.recent[offset / BLOCK] |= (hand.index() as u64) << (2 * (offset % BLOCK));
        self.end += 1;
    }

    /// How many of the shared blocks belong to this history.
    fn sealed(&self) -> usize {
        self.end.div_ceil(BLOCK).saturating_sub(2)
    }

    fn seal(&mut self) {
        let sealed = self.sealed();
        let block = self.block(sealed);
        let taken = self.blocks.borrow().get(sealed).copied();
        if taken.is_some_and(|other| other != block) {
            let own = self.blocks.borrow()[..sealed].to_vec();
            self.blocks = Rc::new(RefCell::new(own));
        }
        if taken != Some(block) {
            self.blocks.borrow_mut().push(block);
        }
        self.counts_before_recent = self.block(sealed + 1).counts_before;
        self.recent = [self.recent[1], 0];
    }

    fn block(&self, index: usize) -> Block {
        let older = Block { hands: self.recent[0], counts_before: self.counts_before_recent };
        match index.checked_sub(self.sealed()) {
            None => self.blocks.borrow()[index],
            Some(0) => older,
            Some(_) => Block {
                hands: self.recent[1],
                counts_before: Hand::ALL.map(|hand| older.count_through(BLOCK, hand)),
            },
        }
    }

    fn at(&self, index: usize) -> Hand {
        let hands = match (index / BLOCK).checked_sub(self.sealed()) {
            Some(recent) => self.recent[recent],
            None => self.blocks.borrow()[index / BLOCK].hands,
        };
        Hand::ALL[(hands >> (2 * (index % BLOCK))) as usize & 3]
    }

    fn count_before(&self, end: usize, hand: Hand) -> usize {
        let Some(last) = end.checked_sub(1) else { return 0 };
        self.block(last / BLOCK).count_through(last % BLOCK + 1, hand) as usize
    }
}

impl Block {
    /// How often `hand` occurs before this block and in its first `n` hands.
    fn count_through(self, n: usize, hand: Hand) -> u32 {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let difference = self.hands ^ (LOW_BITS * hand.index() as u64);
        let equal = !(difference | difference >> 1) & LOW_BITS;
        self.counts_before[hand.index()] + (equal << (2 * (BLOCK - n))).count_ones()
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|hand| hand.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn branches_of_a_history_keep_their_own_hands() {
        let mut branches = vec![(History::default(), Vec::new())];
        for step in 0..1500_usize {
            let back = if step % 301 == 300 { 150 } else { 0 };
            let (mut history, mut hands) = branches[step - back].clone();
            let hand = Hand::ALL[step * step / 7 % 3];
            hands.push(hand);
            history.push(hand);
            branches.push((history, hands));
        }
        for (history, hands) in &branches {
            assert_eq!(&history.iter().collect::<Vec<_>>(), hands);
            assert_eq!(history.last(), hands.last().copied());
            for (n, hand) in
                [(0, Hand::Rock), (45, Hand::Paper), (100, Hand::Rock), (9999, Hand::Scissors)]
            {
                let expected = hands.iter().rev().take(n).filter(|&&h| h == hand).count();
                assert_eq!(history.tail(n).count(hand), expected);
            }
        }
    }
}
