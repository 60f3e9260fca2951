/// One row of the table of operations.
#[derive(Debug)]
struct Operation {
    number: u32,
    name: Name,
    class: OpClass,
    since: Version,
    result: ParamType,
    parameters: List<ParamType>,
    /// With no entry at all, an overloaded operation takes any scalar.
    overloads: List<Since<ParamType>>,
    vector_overloads: List<Since<ParamType>>,
    stages: List<Since<Stage>>,
    attributes: List<Since<Attribute>>,
}

/// A list that holds from a version until the next entry's.
#[derive(Debug)]
struct Since<T: 'static>(Version, List<T>);

/// The list that holds in `version`: empty before the first entry.
#[allow(clippy::needless_borrow)] // A `List` need not be a reference.
fn in_force<T>(entries: &List<Since<T>>, version: Version) -> &[T] {
    match entries.iter().rfind(|entry| entry.0 <= version) {
        Some(entry) => &entry.1,
        None => &[],
    }
}

/// One row of the table of intrinsics.
#[derive(Debug)]
struct Mapping {
    name: Name,
    opcode: OpCode,
    /// How many parameters the intrinsic declares, if it does.
    arity: Option<usize>,
    /// The operation's arguments. Empty where they are the intrinsic's, in order.
    selection: List<Operand>,
}

/// Where an argument of an operation comes from.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code)]
enum Operand {
    Argument(usize),
    I1(bool),
    I8(i8),
    I16(i16),
    I32(i32),
}

/// The names that `callee` may have without its type suffixes, longest first.
///
/// Only a type is ever cut off, so `llvm.dx.wave.all.equal` is never `llvm.dx.wave.all`.
fn stems(callee: &str) -> impl Iterator<Item = &str> {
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
