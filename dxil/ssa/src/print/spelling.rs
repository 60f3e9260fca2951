//! The spelling of names, strings and types.

use std::fmt::{self, Display, Formatter, Write};

use crate::read::is_name_byte;
use crate::{Module, Type, TypeKind};

/// Appends a number, several times faster than `write!` does.
pub(super) fn push_number(text: &mut String, number: impl itoa::Integer) {
    text.push_str(itoa::Buffer::new().format(number));
}

/// Bytes as a string in quotes.
pub(super) struct Escaped<'a>(pub(super) &'a [u8]);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0 {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    }
}

/// A name as it follows a sigil, in quotes if it needs them.
pub(super) struct Identifier<'a>(pub(super) &'a str);

impl Identifier<'_> {
    pub(super) fn is_bare(&self) -> bool {
        let bytes = self.0.as_bytes();
        bytes.first().is_some_and(|it| !it.is_ascii_digit())
            && bytes.iter().all(|&byte| is_name_byte(byte) && byte != b'$')
    }
}

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.is_bare() {
            true => f.write_str(self.0),
            false => Escaped(self.0.as_bytes()).fmt(f),
        }
    }
}

impl Module {
    /// A type as the text spells it.
    pub fn display_type(&self, ty: Type) -> impl Display {
        TypeSpelling(self, ty)
    }
}

struct TypeSpelling<'m>(&'m Module, Type);

impl TypeSpelling<'_> {
    fn list(&self, f: &mut Formatter<'_>, types: &[Type]) -> fmt::Result {
        for (index, &ty) in types.iter().enumerate() {
            let comma = if index > 0 { ", " } else { "" };
            write!(f, "{comma}{}", Self(self.0, ty))?;
        }
        Ok(())
    }
}

impl Display for TypeSpelling<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let module = self.0;
        let inner = |ty: &Type| Self(module, *ty);
        match &module[self.1] {
            TypeKind::Void => f.write_str("void"),
            TypeKind::Label => f.write_str("label"),
            TypeKind::Metadata => f.write_str("metadata"),
            TypeKind::Token => f.write_str("token"),
            TypeKind::Int(bits) => write!(f, "i{bits}"),
            TypeKind::Float(format) => f.write_str(format.keyword()),
            TypeKind::Pointer { space, pointee } => {
                match pointee {
                    Some(pointee) => inner(pointee).fmt(f)?,
                    None => f.write_str("ptr")?,
                }
                if *space != 0 {
                    write!(f, " addrspace({space})")?;
                }
                f.write_str(if pointee.is_some() { "*" } else { "" })
            }
            TypeKind::Vector(lane, lanes) => write!(f, "<{lanes} x {}>", inner(lane)),
            TypeKind::Array(element, length) => write!(f, "[{length} x {}]", inner(element)),
            TypeKind::Struct { fields, is_packed } => {
                let (open, close) = if *is_packed { ("<", ">") } else { ("", "") };
                let space = if fields.is_empty() { "" } else { " " };
                write!(f, "{open}{{{space}")?;
                self.list(f, fields)?;
                write!(f, "{space}}}{close}")
            }
            TypeKind::Named(name) => match module[*name].parse::<u32>() {
                Ok(number) if number.to_string() == module[*name] => write!(f, "%{number}"),
                _ => write!(f, "%{}", Identifier(&module[*name])),
            },
            TypeKind::Function {
                result,
                parameters,
                is_variadic,
            } => {
                write!(f, "{} (", inner(result))?;
                self.list(f, parameters)?;
                f.write_str(match (is_variadic, parameters.is_empty()) {
                    (false, _) => ")",
                    (true, true) => "...)",
                    (true, false) => ", ...)",
                })
            }
            TypeKind::Target {
                name,
                types,
                integers,
            } => {
                write!(f, "target({}", Escaped(module[*name].as_bytes()))?;
                types
                    .iter()
                    .try_for_each(|ty| write!(f, ", {}", inner(ty)))?;
                integers.iter().try_for_each(|it| write!(f, ", {it}"))?;
                f.write_char(')')
            }
        }
    }
}
