//! String literals, and `llvm::StringTable`s.

use std::borrow::Cow;
use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::Cpp;

/// The size above which MSVC refuses a string literal.
const LONGEST_LITERAL: usize = 64 * 1024;

/// Text as it stands between the quotes of a C++ literal.
pub(crate) struct Escaped<T>(pub(crate) T);

fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') && !matches!(byte, b'\\' | b'"')
}

impl<T: AsRef<[u8]>> fmt::Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().iter().try_for_each(|&byte| match byte {
            _ if is_plain(byte) => f.write_char(byte.into()),
            b'\\' | b'"' => write!(f, "\\{}", char::from(byte)),
            b'\t' => f.write_str("\\t"),
            b'\n' => f.write_str("\\n"),
            _ => write!(f, "\\{byte:03o}"),
        })
    }
}

/// Distinct strings laid end to end in the order of their first use, each with a NUL after it.
/// The empty string is always there, at offset 0.
pub(crate) struct StringTable<'a> {
    offsets: FxHashMap<Cow<'a, [u8]>, usize>,
    storage: Vec<u8>,
}

impl<'a> StringTable<'a> {
    pub(crate) fn new() -> Self {
        Self {
            offsets: FxHashMap::from_iter([(Cow::default(), 0)]),
            storage: vec![0],
        }
    }

    /// Makes room for this many more strings.
    pub(crate) fn reserve(&mut self, count: usize) {
        self.offsets.reserve(count);
    }

    /// The offset of `text`, which is added if it is new.
    pub(crate) fn add(&mut self, text: &'a str) -> usize {
        self.add_bytes(text.as_bytes())
    }

    /// As [`add`](Self::add), for bytes that may be owned.
    pub(crate) fn add_bytes(&mut self, bytes: impl Into<Cow<'a, [u8]>>) -> usize {
        let entry = self.offsets.entry(bytes.into());
        *entry.or_insert_with_key(|bytes| append(&mut self.storage, bytes))
    }

    /// As [`add`](Self::add), but with no search, for a string that comes only once.
    pub(crate) fn add_unique(&mut self, text: &str) -> usize {
        append(&mut self.storage, text.as_bytes())
    }

    /// The offset of a string that was added. One that was added as unique is not found.
    pub(crate) fn offset(&self, text: impl AsRef<[u8]>) -> Option<usize> {
        self.offsets.get(text.as_ref()).copied()
    }

    /// Its size in bytes.
    pub(crate) fn size(&self) -> usize {
        self.storage.len()
    }

    fn strings(&self) -> impl Iterator<Item = &[u8]> {
        self.storage[..self.size() - 1].split(|&byte| byte == 0)
    }
}

fn append(storage: &mut Vec<u8>, string: &[u8]) -> usize {
    let offset = storage.len();
    storage.extend_from_slice(string);
    storage.push(0);
    offset
}

impl Cpp {
    /// Appends `text` as it stands between the quotes of a literal.
    pub(crate) fn escaped(&mut self, text: impl AsRef<[u8]>) {
        // With no early exit, this is vectorised.
        if (text.as_ref().iter()).fold(true, |so_far, &byte| so_far & is_plain(byte)) {
            self.push(text);
        } else {
            write!(self, "{}", Escaped(text));
        }
    }

    /// Defines `table` as the constant `name`.
    pub(crate) fn string_table(&mut self, name: &str, table: &StringTable<'_>) {
        self.string_storage(&format!("static constexpr char {name}"), table);
        writeln!(
            self,
            "\nstatic constexpr llvm::StringTable\n{name} = {name}Storage;"
        );
    }

    /// Defines `table` as the member `name` of the class that `scope` names, as in `Info::`.
    /// Its characters are declared in `storage_scope`.
    pub(crate) fn member_string_table(
        &mut self,
        scope: &str,
        name: &str,
        table: &StringTable<'_>,
        storage_scope: &str,
    ) {
        self.string_storage(&format!(" constexpr char {storage_scope}{name}"), table);
        writeln!(
            self,
            "\nconst llvm::StringTable\n{scope}{name} = {name}Storage;"
        );
    }

    fn string_storage(&mut self, declaration: &str, table: &StringTable<'_>) {
        self.allowing_long_literals(|out| {
            write!(out, "{declaration}Storage[] =");
            if out.long_string_literals || table.size() <= LONGEST_LITERAL {
                for string in table.strings() {
                    out.push("\n  \"");
                    out.escaped(string);
                    out.push("\\0\"");
                }
                return out.push("\n  ;\n");
            }
            out.push("{\n");
            for string in table.strings() {
                out.push("  ");
                for &byte in string {
                    out.push("'");
                    out.escaped([byte]);
                    out.push("', ");
                }
                out.push("'\\0',\n");
            }
            out.push("};\n");
        });
    }
}
