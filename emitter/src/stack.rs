//! Stack that grows on demand. Values nest thousands deep, which a thread's own may not hold.

/// Room for the frames between two checks.
const RESERVE: usize = 256 << 10;
/// How much is added at a time.
const SEGMENT: usize = 4 << 20;

/// Runs one step of a recursion over a value.
pub(crate) fn with_room<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(RESERVE, SEGMENT, step)
}
