//! Puts the heap on huge pages.
//!
//! A run touches most of its memory once, and the kernel takes ten times as long to hand it out in
//! pages of 4 KiB. Linux often gives huge pages only on request, and glibc asks only if an environment
//! variable says so.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

const HUGE_PAGE: usize = 2 << 20;
/// Address space for the small blocks, which costs nothing until it is used.
const HUGE_HEAP: usize = 64 << 20;

/// Grows glibc's heap by one large block, marks that for huge pages, and frees it for later
/// allocations. If the system refuses a step, the heap works as it would have.
pub(crate) fn use_huge_pages() {
    // SAFETY: the block is never read or written, and is freed once. `madvise` is given a range within
    // it, and this advice changes no memory's content. `mallopt` only sets the allocator's policy.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * HUGE_HEAP as libc::c_int);
        libc::mallopt(libc::M_MMAP_MAX, 0);
        let block = libc::malloc(HUGE_HEAP);
        if !block.is_null() {
            let start = block.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
            libc::madvise(start, HUGE_HEAP - HUGE_PAGE, libc::MADV_HUGEPAGE);
            libc::free(block);
        }
    }
}

/// Has later threads use that heap, where each would get one of its own on small pages. This suits
/// a command whose threads seldom allocate at the same time.
pub(crate) fn share_between_threads() {
    // SAFETY: this only sets the allocator's policy.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

/// glibc's allocator, except that each large block is a mapping of its own, on huge pages. Such a
/// block grows without a copy, and leaves no hole in the heap.
struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

/// The length of the mapping for a block, if it has one.
#[inline]
fn mapped_length(size: usize, align: usize) -> Option<usize> {
    (size >= HUGE_PAGE && align <= 4096).then(|| size.next_multiple_of(HUGE_PAGE))
}

fn block_or_null(mapping: *mut libc::c_void) -> *mut u8 {
    match mapping {
        libc::MAP_FAILED => ptr::null_mut(),
        _ => mapping.cast(),
    }
}

/// Zeroed memory, aligned to a page.
#[cold]
fn map(length: usize) -> *mut u8 {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: a new anonymous mapping overlaps nothing, and this advice changes no memory's content.
    unsafe {
        let block = block_or_null(libc::mmap(ptr::null_mut(), length, access, flags, -1, 0));
        if !block.is_null() {
            libc::madvise(block.cast(), length, libc::MADV_HUGEPAGE);
        }
        block
    }
}

// SAFETY: callers give each block back with its layout, and the layout alone decides whether the block
// is a mapping, and how long. So every block returns to where it came from.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match mapped_length(layout.size(), layout.align()) {
            Some(length) => map(length),
            None => unsafe { System.alloc(layout) },
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        match mapped_length(layout.size(), layout.align()) {
            Some(length) => map(length),
            None => unsafe { System.alloc_zeroed(layout) },
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match mapped_length(layout.size(), layout.align()) {
            Some(length) => _ = unsafe { libc::munmap(block.cast(), length) },
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let align = layout.align();
        unsafe {
            match [layout.size(), size].map(|size| mapped_length(size, align)) {
                [None, None] => System.realloc(block, layout, size),
                [Some(old), Some(new)] => {
                    block_or_null(libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE))
                }
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, align));
                    if !moved.is_null() {
                        ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}
