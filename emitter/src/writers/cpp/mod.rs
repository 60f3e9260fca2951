//! The writer that every C++ backend shares: banners, guards, namespaces and string tables, as
//! llvm-tblgen lays them out.

// Some of it serves only the backends of the feature `headers`.
#![cfg_attr(not(feature = "headers"), allow(dead_code, unused_imports))]

pub(crate) mod introsort;
mod layout;
mod strings;
mod suffixes;

use std::fmt;
use std::io::Write;

pub(crate) use layout::Layout;
pub use layout::older_layout_warning;
pub(crate) use strings::{Escaped, StringTable};
pub(crate) use suffixes::SuffixTable;

/// A C++ file as it is written. It takes `write!` and `writeln!`, which cannot fail here.
///
/// It holds bytes rather than text, because a record's strings may hold any.
pub(crate) struct Cpp {
    bytes: Vec<u8>,
    layout: Layout,
    long_string_literals: bool,
}

impl Cpp {
    pub(crate) fn new(layout: Layout) -> Self {
        Self {
            bytes: Vec::new(),
            layout,
            long_string_literals: true,
        }
    }

    /// If this is off, large string tables are arrays of characters, which MSVC needs.
    pub(crate) fn with_long_string_literals(mut self, allowed: bool) -> Self {
        self.long_string_literals = allowed;
        self
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn reserve(&mut self, bytes: usize) {
        self.bytes.reserve(bytes);
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        self.bytes
    }

    /// What `write!` calls.
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        (self.bytes.write_fmt(text)).expect("a Vec takes every write");
    }

    /// Appends text or bytes as they are.
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        self.bytes.extend_from_slice(text.as_ref());
    }

    /// Appends a number in decimal, several times as fast as `write!` does.
    pub(crate) fn number(&mut self, number: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(number));
    }

    /// Writes each item, with `separator` between them.
    pub(crate) fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.push(separator);
            }
            write(self, item);
        }
    }

    /// The boxed comment that opens a generated file, and a blank line.
    pub(crate) fn banner(&mut self, title: &str) {
        self.boxed(&[title, "", DO_NOT_EDIT]);
    }

    /// A [`banner`](Self::banner) that also names the input.
    pub(crate) fn banner_from(&mut self, title: &str, file_name: &str) {
        self.boxed(&[title, "", DO_NOT_EDIT, &format!("From: {file_name}")]);
    }

    fn boxed(&mut self, lines: &[&str]) {
        let heading = "/*===- TableGen'erated file ";
        writeln!(self, "{heading:-<65}*- C++ -*-===*\\");
        for line in [&[""], lines, &[""]].concat() {
            let padding = BANNER_WIDTH.saturating_sub(line.len());
            writeln!(self, "|* {line}{:padding$}*|", "");
        }
        writeln!(self, "\\*==={:-<70}===*/\n", "");
    }

    /// `body` between `#ifdef` and a bare `#endif`, then a blank line.
    pub(crate) fn ifdef<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        writeln!(self, "#ifdef {name}");
        let result = body(self);
        self.push("#endif\n\n");
        result
    }

    /// A part that the including file asks for by defining `name`, and that undefines it.
    pub(crate) fn section<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        writeln!(self, "#ifdef {name}\n#undef {name}\n");
        self.close_with_endif(name, body)
    }

    /// A part that is compiled once, however often the file is included.
    pub(crate) fn include_guard<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        writeln!(self, "#ifndef {name}\n#define {name}\n");
        self.close_with_endif(name, body)
    }

    fn close_with_endif<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        let result = body(self);
        writeln!(self, "\n#endif // {name}\n");
        result
    }

    /// `body` in a namespace, less any leading `::`. An empty name gives `body` alone.
    pub(crate) fn namespace<T>(&mut self, name: &str, body: impl FnOnce(&mut Self) -> T) -> T {
        let name = name.strip_prefix("::").unwrap_or(name);
        if name.is_empty() {
            return body(self);
        }
        writeln!(self, "namespace {name} {{\n");
        let result = body(self);
        writeln!(self, "\n}} // namespace {name}");
        result
    }

    /// `body`, with GCC's and Clang's warning about long string literals turned off.
    fn allowing_long_literals(&mut self, body: impl FnOnce(&mut Self)) {
        self.push(
            "\n#ifdef __GNUC__\n\
             #pragma GCC diagnostic push\n\
             #pragma GCC diagnostic ignored \"-Woverlength-strings\"\n\
             #endif\n",
        );
        body(self);
        self.push("#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n");
    }
}

const DO_NOT_EDIT: &str = "Automatically generated file, do not edit!";

/// The room for text in a line of a banner.
const BANNER_WIDTH: usize = 75;
