//! Finds the `defm` that made a def.

use memchr::memmem;
use tdparse::tolerant::is_word_part;
use tdparse::{EventKind, Location, Record};

/// The name in the top-level `defm` that made this def, if one did.
pub(super) fn outermost_defm(def: Record<'_>) -> Option<Location> {
    let mut events = def.expansions().into_iter();
    let defm = events.rfind(|event| matches!(event.kind, EventKind::Defm(_)))?;
    Some(name_of_defm(&defm.location).unwrap_or(defm.location))
}

/// The name of the `defm` whose parent list contains `parent`, or its keyword if it has no name.
fn name_of_defm(parent: &Location) -> Option<Location> {
    const KEYWORD: &[u8] = b"defm";
    let before = &parent.source().bytes()[..parent.range().start];
    let is_boundary = |at: usize| !before.get(at).is_some_and(|&it| is_word_part(it));
    let keyword = memmem::rfind_iter(before, KEYWORD)
        .find(|&at| is_boundary(at.wrapping_sub(1)) && is_boundary(at + KEYWORD.len()))?;
    let rest = before[keyword + KEYWORD.len()..].trim_ascii_start();
    let start = before.len() - rest.len();
    let range = match rest.split(|&byte| byte == b':').next()?.trim_ascii_end() {
        [] => keyword..keyword + KEYWORD.len(),
        name => start..start + name.len(),
    };
    Some(parent.source().location(range))
}
