//! The allocator of the wasm modules. The standard one is a tenth of each download.
//!
//! A player allocates the same sizes over and over, a frame at a time. So each block's size is
//! rounded up to a power of two, and a freed block waits on a list for the next of its size.

use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ptr::null_mut;

/// The smallest block. Every block starts at a multiple of this.
const GRAIN: usize = 16;
/// The unit in which a wasm memory grows.
const PAGE: usize = 1 << 16;

/// Where a heap gets its memory.
///
/// # Safety
///
/// What `add` gives starts at a multiple of [`GRAIN`], and is the heap's alone from then on.
unsafe trait Pages {
    /// The start of so many new pages in a row. `None` if there are no more.
    fn add(&self, count: usize) -> Option<*mut u8>;
}

struct Heap<P> {
    pages: P,
    /// By power of two, the first free block. Each holds the address of the next.
    free: [Cell<*mut u8>; usize::BITS as usize],
}

/// It cannot overflow, since a layout's size is at most `isize::MAX`.
fn block_size(layout: Layout) -> usize {
    layout.size().max(GRAIN).next_power_of_two()
}

impl<P: Pages> Heap<P> {
    const fn new(pages: P) -> Self {
        Self { pages, free: [const { Cell::new(null_mut()) }; _] }
    }

    fn list(&self, layout: Layout) -> &Cell<*mut u8> {
        &self.free[block_size(layout).trailing_zeros() as usize]
    }

    /// Cuts new pages into free blocks for this layout, if there are pages left.
    fn grow(&self, layout: Layout) {
        let size = block_size(layout);
        let length = size.max(PAGE);
        let Some(start) = self.pages.add(length / PAGE) else { return };
        for index in 0..length / size {
            // SAFETY: the block lies within the new pages, and nothing else knows of it.
            unsafe { self.dealloc(start.add(index * size), layout) };
        }
    }
}

// SAFETY: a block is either on one list or with one owner, and is as large and as aligned as asked.
unsafe impl<P: Pages> GlobalAlloc for Heap<P> {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > GRAIN {
            return null_mut();
        }
        let list = self.list(layout);
        if list.get().is_null() {
            self.grow(layout);
        }
        let block = list.get();
        if !block.is_null() {
            // SAFETY: `dealloc` wrote the next block's address here.
            list.set(unsafe { block.cast::<*mut u8>().read() });
        }
        block
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let next = self.list(layout).replace(block);
        // SAFETY: the block is free, aligned, and has room for an address.
        unsafe { block.cast::<*mut u8>().write(next) };
    }
}

#[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
mod in_wasm {
    use super::{Heap, PAGE, Pages};

    #[global_allocator]
    static HEAP: Heap<Memory> = Heap::new(Memory);

    struct Memory;

    // SAFETY: without atomics, a module has only one thread.
    unsafe impl Sync for Heap<Memory> {}

    // SAFETY: the memory grows by whole pages, and nothing else grows it.
    unsafe impl Pages for Memory {
        fn add(&self, count: usize) -> Option<*mut u8> {
            let first = std::arch::wasm32::memory_grow(0, count);
            (first != usize::MAX).then(|| std::ptr::with_exposed_provenance_mut(first * PAGE))
        }
    }
}

#[cfg(test)]
mod tests;
