//! Has the heap start on huge pages.
//!
//! A run touches most of its memory once, so with 4 KiB pages a sixth of its time goes on page faults.
//! Linux often gives huge pages only on request, and glibc asks only if an environment variable says so.

/// Address space, which costs nothing until it is used. Most of LLVM's targets fit in it.
const HUGE_HEAP: usize = 96 << 20;
const HUGE_PAGE: usize = 2 << 20;
/// Once the heap is full, a larger block gets a mapping of its own, which can grow without a copy.
const LARGEST_BLOCK: libc::c_int = 4 << 20;

/// Grows the heap by one large block, marks that for huge pages, and frees it for later allocations.
/// If the system refuses a step, the heap works as it would have.
#[allow(unsafe_code)]
pub(crate) fn use_huge_pages() {
    // SAFETY: the block is never read or written, and is freed once. `madvise` is given a range within
    // it, and this advice changes no memory's content. `mallopt` only sets the allocator's policy.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * HUGE_HEAP as libc::c_int);
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGEST_BLOCK);
        libc::mallopt(libc::M_MMAP_MAX, 0);
        let block = libc::malloc(HUGE_HEAP);
        libc::mallopt(libc::M_MMAP_MAX, libc::c_int::MAX);
        if !block.is_null() {
            let start = block.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
            libc::madvise(start, HUGE_HEAP - HUGE_PAGE, libc::MADV_HUGEPAGE);
            libc::free(block);
        }
    }
}
