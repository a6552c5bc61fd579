//! An exact set of short sequences of integers, at about 15 bytes for a pair.

use std::hash::{BuildHasher, RandomState};

const EMPTY: u32 = u32::MAX;

#[derive(Clone, Default)]
pub struct Seen {
    /// Each key in the order added: its length in bytes, then its values, all as varints.
    keys: Vec<u8>,
    /// An open-addressed table of offsets into `keys`.
    slots: Vec<u32>,
    count: usize,
    hasher: RandomState,
    scratch: Vec<u8>,
}

fn push_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

/// The key that starts at an offset, and the offset of the next.
fn key_at(keys: &[u8], offset: usize) -> (&[u8], usize) {
    let prefix = 1 + keys[offset..].iter().take_while(|&&byte| byte >= 0x80).count();
    let digits = keys[offset..offset + prefix].iter().rev();
    let length = digits.fold(0, |length, &byte| length << 7 | usize::from(byte & 0x7f));
    (&keys[offset + prefix..][..length], offset + prefix + length)
}

impl Seen {
    /// The offset of a key that was added, for `index_of`.
    pub fn find(&mut self, values: impl IntoIterator<Item = i64>) -> Option<usize> {
        let slot = self.slot_for(values);
        (self.slots[slot] != EMPTY).then(|| self.slots[slot] as usize)
    }

    /// Adds a key. False if it was there.
    pub fn insert(&mut self, values: impl IntoIterator<Item = i64>) -> bool {
        let slot = self.slot_for(values);
        if self.slots[slot] != EMPTY {
            return false;
        }
        // Past 4 GB of keys, later ones are still compared with those, but are not stored.
        if self.keys.len() < EMPTY as usize {
            self.slots[slot] = self.keys.len() as u32;
            push_varint(&mut self.keys, self.scratch.len() as u64);
            self.keys.extend(&self.scratch);
            self.count += 1;
        }
        true
    }

    /// How many keys were added before the one at this offset. It takes a scan.
    pub fn index_of(&self, offset: usize) -> usize {
        let next = |&at: &usize| (at < offset).then(|| key_at(&self.keys, at).1);
        std::iter::successors(Some(0), next).count() - 1
    }

    /// The slot that holds a key, or else the empty one where it belongs.
    fn slot_for(&mut self, values: impl IntoIterator<Item = i64>) -> usize {
        if self.count * 4 >= self.slots.len() * 3 {
            self.grow();
        }
        self.scratch.clear();
        for value in values {
            push_varint(&mut self.scratch, ((value << 1) ^ (value >> 63)) as u64);
        }
        let (key, mask) = (&self.scratch[..], self.slots.len() - 1);
        let mut slot = self.hasher.hash_one(key) as usize & mask;
        while self.slots[slot] != EMPTY && key_at(&self.keys, self.slots[slot] as usize).0 != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        // The keys say all that the old table did, so it goes before the new one is made.
        let size = (std::mem::take(&mut self.slots).len() * 2).max(16);
        self.slots = vec![EMPTY; size];
        let mut offset = 0;
        while offset < self.keys.len() {
            let (key, next) = key_at(&self.keys, offset);
            let mut slot = self.hasher.hash_one(key) as usize & (size - 1);
            while self.slots[slot] != EMPTY {
                slot = (slot + 1) & (size - 1);
            }
            (self.slots[slot], offset) = (offset as u32, next);
        }
    }
}
