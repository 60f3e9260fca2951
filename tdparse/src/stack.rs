//! Stack that grows on demand, so that deep input needs neither a large stack nor a thread.

use crate::diagnostic::Fault;
use crate::limits;

/// Room for the frames between two checks, also in an unoptimised build.
const RESERVE: usize = 256 << 10;
/// How much is added at a time. Pages that are never reached cost no memory.
const SEGMENT: usize = 8 << 20;
/// Recursion this shallow fits in the reserve.
const SHALLOW: usize = 12;

/// Runs one step of a recursion that a limit keeps to a few thousand levels. `depth` is how deep it
/// has gone, or how deep it can still go.
#[inline]
pub(crate) fn descend<T>(depth: usize, step: impl FnOnce() -> T) -> T {
    if depth <= SHALLOW {
        return step();
    }
    with_room(step)
}

#[cold]
#[inline(never)]
pub(crate) fn with_room<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RESERVE, SEGMENT, step)
}

/// The stack of the evaluator, whose depth limits multiply, so that only its size bounds them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stack {
    /// The lowest address that this segment, which grows downwards, may be used to.
    floor: usize,
    /// The size of this segment and those before it.
    size: usize,
}

impl Stack {
    /// What is left of the caller's own stack.
    pub(crate) fn here() -> Self {
        let left = stacker::remaining_stack().unwrap_or(0);
        let size = left.min(SEGMENT).saturating_sub(RESERVE);
        let floor = position().saturating_sub(size);
        Self { floor, size }
    }

    #[inline(always)]
    pub(crate) fn is_full(&self) -> bool {
        position() < self.floor
    }

    /// Runs `work` on a new segment.
    pub(crate) fn grow<T>(self, work: impl FnOnce(Self) -> Result<T, Fault>) -> Result<T, Fault> {
        limits::STACK.check(self.size)?;
        stacker::grow(SEGMENT, || {
            work(Self {
                floor: position() - (SEGMENT - RESERVE),
                size: self.size + SEGMENT,
            })
        })
    }
}

#[inline(always)]
fn position() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}
