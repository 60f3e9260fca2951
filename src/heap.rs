//! Suits glibc's heap to a command.
//!
//! A run touches most of its memory once, so a small one spends a sixth of its time on page faults.
//! Linux often gives huge pages only on request, and glibc asks only if an environment variable says so.
#![allow(unsafe_code)]

/// A small file's run fits in this. More would cost large runs more than it saves in a virtual machine
/// that returns its free huge pages to the host, since getting one back takes milliseconds.
const HUGE_HEAP: usize = 8 << 20;
const HUGE_PAGE: usize = 2 << 20;
/// Once the heap is full, a larger block gets a mapping of its own, which can grow without a copy.
const LARGEST_BLOCK: libc::c_int = 4 << 20;
/// How much free memory the heap keeps, rather than fault it in again.
const MOST_KEPT: libc::c_int = 192 << 20;

/// Has the heap keep its free memory for later blocks.
pub(crate) fn keep_free_memory() {
    // SAFETY: this only sets the allocator's policy.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, MOST_KEPT);
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGEST_BLOCK);
    }
}

/// For a command that does one job and ends: one that stays would only grow in larger steps.
///
/// Grows the heap by one large block, marks that for huge pages, and frees it for later allocations.
/// Its start, up to the first huge page, stays allocated, so that nothing uses those small pages.
/// If the system refuses a step, the heap works as it would have.
pub(crate) fn use_huge_pages() {
    // SAFETY: the block is never read or written, and is not used once it is shrunk. `madvise` is given
    // a range within it, and this advice changes no memory's content. `mallopt` only sets a policy.
    unsafe {
        libc::mallopt(libc::M_MMAP_MAX, 0);
        let block = libc::malloc(HUGE_HEAP);
        libc::mallopt(libc::M_MMAP_MAX, libc::c_int::MAX);
        if !block.is_null() {
            let start = block.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
            libc::madvise(start, HUGE_HEAP - HUGE_PAGE, libc::MADV_HUGEPAGE);
            libc::realloc(block, start.addr() - block.addr());
        }
    }
}

/// Has later threads use that heap, where each would get one of its own on small pages. This suits
/// a command whose threads seldom allocate at the same time.
pub(crate) fn share_between_threads() {
    // SAFETY: this only sets the allocator's policy.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}
