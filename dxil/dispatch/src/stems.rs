//! Removing the type suffixes from an intrinsic's name.

/// The names that `callee` may have without its type suffixes, longest first.
///
/// Only a type is ever cut off, so `llvm.dx.wave.all.equal` is never `llvm.dx.wave.all`.
pub fn stems(callee: &str) -> impl Iterator<Item = &str> {
    let cuts = callee.rmatch_indices('.').map(|(at, _)| at);
    let cuts = cuts.filter(|&at| starts_with_type(&callee[at + 1..]));
    core::iter::once(callee).chain(cuts.map(|at| &callee[..at]))
}

fn starts_with_type(suffixes: &str) -> bool {
    let suffix = suffixes.split('.').next().unwrap_or_default();
    let (kind, size) = suffix.split_at(suffix.find(char::is_numeric).unwrap_or(suffix.len()));
    match kind {
        "i" | "u" | "f" | "bf" | "p" => size.parse::<u32>().is_ok(),
        "v" | "nxv" | "a" => !size.is_empty(),
        "half" | "float" | "double" | "tdx" => true,
        _ => kind.starts_with("sl_") || kind.starts_with("s_"),
    }
}
