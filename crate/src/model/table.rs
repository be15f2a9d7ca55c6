//! Where threads and tasks are kept. A slot is used again once it has been freed.

use std::ops::{Index, IndexMut};

const TAKEN: u32 = u32::MAX;

/// A slab in which a freed item stays where it is until it is overwritten. A step looks its thread
/// and its task up many times, and this way none of those has to ask whether the slot is in use.
#[derive(Clone, Debug)]
pub struct Table<T> {
    items: Vec<T>,
    /// For each free slot, the one that was freed before it.
    links: Vec<u32>,
    next_free: u32,
    len: usize,
}

impl<T> Table<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), links: Vec::new(), next_free: 0, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    #[inline]
    pub fn contains(&self, slot: usize) -> bool {
        self.links.get(slot) == Some(&TAKEN)
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<&T> {
        self.latest_in(slot).filter(|_| self.contains(slot))
    }

    /// Even if it has been freed since.
    #[inline(always)]
    pub(super) fn latest_in(&self, slot: usize) -> Option<&T> {
        self.items.get(slot)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.items.iter().enumerate().filter(|(slot, _)| self.contains(*slot))
    }

    #[cold]
    pub(super) fn reserve_exact(&mut self, more: usize) {
        self.items.reserve_exact(more);
        self.links.reserve_exact(more);
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, item: T) -> usize {
        let slot = self.next_free as usize;
        self.len += 1;
        if let Some(link) = self.links.get_mut(slot) {
            self.next_free = std::mem::replace(link, TAKEN);
            self.items[slot] = item;
        } else {
            self.next_free += 1;
            self.links.push(TAKEN);
            self.items.push(item);
        }
        slot
    }

    /// Gives the item a last time, for whatever it owns to be taken out.
    #[inline(always)]
    pub(super) fn free(&mut self, slot: usize) -> &mut T {
        assert!(self.contains(slot), "a slot is freed only once");
        self.links[slot] = std::mem::replace(&mut self.next_free, slot as u32);
        self.len -= 1;
        &mut self.items[slot]
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, slot: usize) -> &T {
        debug_assert!(self.contains(slot));
        &self.items[slot]
    }
}

impl<T> IndexMut<usize> for Table<T> {
    #[inline(always)]
    fn index_mut(&mut self, slot: usize) -> &mut T {
        debug_assert!(self.contains(slot));
        &mut self.items[slot]
    }
}
