//! The allocator of the wasm modules. The standard one is a tenth of each download.
//!
//! A player allocates the same sizes over and over, a frame at a time. So each block's size is
//! rounded up to a power of two, and a freed block waits on a list for the next of its size.

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::memory_grow;
use std::cell::Cell;
use std::ptr::null_mut;

/// The smallest block. Every block starts at a multiple of this.
const GRAIN: usize = 16;
/// The unit in which a wasm memory grows.
const PAGE: usize = 1 << 16;

#[global_allocator]
static HEAP: Heap = Heap { free: [const { Cell::new(null_mut()) }; usize::BITS as usize] };

struct Heap {
    /// By power of two, the first free block. Each holds the address of the next.
    free: [Cell<*mut u8>; usize::BITS as usize],
}

// SAFETY: a module has only one thread.
unsafe impl Sync for Heap {}

fn block_size(size: usize) -> usize {
    size.max(GRAIN).next_power_of_two()
}

impl Heap {
    fn list(&self, block_size: usize) -> &Cell<*mut u8> {
        &self.free[block_size.trailing_zeros() as usize]
    }

    /// Adds fresh memory to the free blocks of a size. False if there is no more.
    fn grow(&self, layout: Layout) -> bool {
        let size = block_size(layout.size());
        let length = size.max(PAGE);
        let first_page = memory_grow(0, length / PAGE);
        if first_page == usize::MAX {
            return false;
        }
        for index in 0..length / size {
            let block = std::ptr::with_exposed_provenance_mut(first_page * PAGE + index * size);
            // SAFETY: the block has that size, and nothing else knows of it.
            unsafe { self.dealloc(block, layout) };
        }
        true
    }
}

// SAFETY: a block is either on one list or with one owner, and is as large and as aligned as asked.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let list = self.list(block_size(layout.size()));
        if layout.align() > GRAIN || (list.get().is_null() && !self.grow(layout)) {
            return null_mut();
        }
        // SAFETY: `dealloc` wrote the next block's address here.
        list.replace(unsafe { list.get().cast::<*mut u8>().read() })
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let next = self.list(block_size(layout.size())).replace(block);
        // SAFETY: the block is free, aligned, and has room for an address.
        unsafe { block.cast::<*mut u8>().write(next) };
    }
}
