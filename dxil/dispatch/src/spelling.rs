//! Helpers for messages and for the spelling of LLVM IR.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// Shows its items with commas between them.
pub(crate) struct Commas<'a, T>(pub(crate) &'a [T]);

impl<T: fmt::Display> fmt::Display for Commas<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{item}")?;
        }
        Ok(())
    }
}

/// Shows a name of LLVM IR, in quotes if it needs them and has none.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-$._".contains(c);
        if self.0.starts_with('"') || self.0.chars().all(is_plain) {
            return f.write_str(self.0);
        }
        f.write_str("\"")?;
        for c in self.0.chars() {
            if c == '"' || c == '\\' || c.is_ascii_control() {
                write!(f, "\\{:02X}", u32::from(c))?;
            } else {
                write!(f, "{c}")?;
            }
        }
        f.write_str("\"")
    }
}

/// Shows an address space after a type, unless it is the default one.
pub(crate) struct AddressSpace(pub(crate) u32);

impl fmt::Display for AddressSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            space => write!(f, " addrspace({space})"),
        }
    }
}

/// `A, B or C`.
pub(crate) fn alternatives(items: &[impl fmt::Debug]) -> String {
    let items: Vec<String> = items.iter().map(|item| format!("{item:?}")).collect();
    match items.as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", Commas(rest)),
        _ => items.concat(),
    }
}
