//! The heap, over an arena whose bounds are known.

use super::*;
use crate::kit::Rng;
use std::ops::Range;

struct Arena {
    bytes: Range<*mut u8>,
    used: Cell<usize>,
}

impl Arena {
    fn new(pages: usize) -> Self {
        let grains = vec![0_u128; pages * PAGE / size_of::<u128>()].leak().as_mut_ptr_range();
        Self { bytes: grains.start.cast()..grains.end.cast(), used: Cell::new(0) }
    }
}

// SAFETY: a `u128` is aligned to a grain, and each page is given once.
unsafe impl Pages for Arena {
    fn add(&self, count: usize) -> Option<*mut u8> {
        let room = self.bytes.end.addr() - self.bytes.start.addr() - self.used.get();
        if count > room / PAGE {
            return None;
        }
        let start = self.bytes.start.wrapping_add(self.used.get());
        self.used.set(self.used.get() + count * PAGE);
        Some(start)
    }
}

/// A block in use, filled with one byte.
struct Block {
    start: *mut u8,
    layout: Layout,
    filler: u8,
}

impl Block {
    fn span(&self) -> Range<*mut u8> {
        self.start..self.start.wrapping_add(self.layout.size())
    }

    fn is_intact(&self, length: usize) -> bool {
        // SAFETY: the block is in use, and so much of it has been filled.
        let bytes = unsafe { std::slice::from_raw_parts(self.start, length) };
        bytes.iter().all(|&byte| byte == self.filler)
    }
}

/// Sizes lie at and beside the powers of two, from a byte to two pages.
fn random_layout(rng: &mut Rng) -> Layout {
    let size = ((1 << rng.below(18)) + rng.below(3) - 1).max(1);
    Layout::from_size_align(size, 1 << rng.below(5)).unwrap()
}

#[test]
fn blocks_are_aligned_never_overlap_and_keep_their_bytes() {
    let (heap, mut rng) = (Heap::new(Arena::new(400)), Rng::new(1));
    let mut blocks = Vec::<Block>::new();
    for round in 0..3000 {
        let mut layout = random_layout(&mut rng);
        let old =
            (rng.below(100) < blocks.len()).then(|| blocks.swap_remove(rng.below(blocks.len())));
        assert!(old.as_ref().is_none_or(|old| old.is_intact(old.layout.size())));
        // SAFETY: no size is zero, and each block goes back once, with its own layout.
        let start = unsafe {
            match old {
                None => heap.alloc(layout),
                Some(old) if rng.chance(70) => {
                    heap.dealloc(old.start, old.layout);
                    continue;
                }
                Some(old) => {
                    layout = Layout::from_size_align(layout.size(), old.layout.align()).unwrap();
                    let start = heap.realloc(old.start, old.layout, layout.size());
                    assert!(Block { start, ..old }.is_intact(layout.size().min(old.layout.size())));
                    start
                }
            }
        };
        let block = Block { start, layout, filler: round as u8 };
        let (span, given) =
            (block.span(), heap.pages.bytes.start.wrapping_add(heap.pages.used.get()));
        assert!(heap.pages.bytes.start <= span.start && span.end <= given);
        assert_eq!(start.addr() % layout.align(), 0);
        let is_apart = |other: Range<_>| other.end <= span.start || span.end <= other.start;
        assert!(blocks.iter().map(Block::span).all(is_apart));
        // SAFETY: the block has just been seen to lie in the arena, apart from all others.
        unsafe { start.write_bytes(block.filler, layout.size()) };
        blocks.push(block);
    }
}

#[test]
fn what_cannot_be_given_is_refused_and_freed_blocks_are_given_again() {
    let heap = Heap::new(Arena::new(1));
    let layout = |size, align| Layout::from_size_align(size, align).unwrap();
    let half = layout(PAGE / 2, 1);
    // SAFETY: no size is zero, and the one block that goes back came from this heap.
    unsafe {
        for refused in [layout(8, 2 * GRAIN), layout(PAGE + 1, 1), layout(isize::MAX as usize, 1)] {
            assert!(heap.alloc(refused).is_null());
        }
        let [first, second, third] = [(); 3].map(|()| heap.alloc(half));
        assert!(!first.is_null() && !second.is_null() && third.is_null());
        heap.dealloc(first, half);
        assert_eq!(heap.alloc(half), first);
    }
}
