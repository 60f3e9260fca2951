//! Prints a module as text, in its own dialect and laid out as LLVM does it.

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($text, $($format)*);
    }};
}

mod constants;
mod globals;
mod instructions;
mod locals;
mod metadata;
mod spelling;
mod structs;

use std::fmt;

use cranelift_entity::SecondaryMap;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::locals::LocalNames;
use self::spelling::{Escaped, push_number};
use crate::{Attribute, AttributeSet, Constant, Dialect, Global, Metadata, Module, Type};

/// The text is passed on in pieces of about this many bytes, so that it is never all in memory.
const PIECE_SIZE: usize = 32 << 10;

/// The text of `module`. Comments and the layout of the text that it was read from are not kept.
pub fn print(module: &Module) -> String {
    module.to_string()
}

/// The same text as [`print()`] gives.
impl fmt::Display for Module {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer::new(self);
        printer.header();
        printer.struct_definitions();
        let shown = || self.globals().filter(|(_, data)| !data.is_implicit);
        let variables = shown().filter(|(_, data)| data.function().is_none());
        for (index, (global, data)) in variables.enumerate() {
            if index == 0 {
                printer.blank_line();
            }
            printer.variable(global, data);
            printer.pass_on(out)?;
        }
        for (global, data) in shown() {
            if let Some(function) = data.function() {
                printer.function(global, data, function, out)?;
            }
        }
        printer.attribute_groups();
        printer.metadata_definitions(out)?;
        out.write_str(&printer.text)
    }
}

impl Module {
    /// An operand that is a constant, with its type, as in `i32 7`.
    pub fn display_constant(&self, constant: Constant) -> String {
        let mut printer = Printer::new(self);
        printer.typed_constant(constant);
        printer.text
    }
}

struct Printer<'m> {
    module: &'m Module,
    /// What has not been passed on yet.
    text: String,
    has_passed_on: bool,
    /// The spelling of each type that was printed.
    types: SecondaryMap<Type, Option<Box<str>>>,
    /// The same for each constant that was an operand.
    operands: SecondaryMap<Constant, Option<Box<str>>>,
    /// Each of these is numbered by its position.
    attribute_groups: IndexSet<AttributeSet, FxBuildHasher>,
    nodes: IndexSet<Metadata, FxBuildHasher>,
    unnamed_globals: FxHashMap<Global, usize>,
    locals: LocalNames,
}

impl<'m> Printer<'m> {
    fn new(module: &'m Module) -> Self {
        // Variables are printed before functions, and numbers must rise.
        let mut unnamed: Vec<_> = module
            .globals()
            .filter(|it| it.1.name().is_none())
            .collect();
        unnamed.sort_by_key(|(_, data)| data.function().is_some());
        Self {
            module,
            text: String::new(),
            has_passed_on: false,
            types: SecondaryMap::new(),
            operands: SecondaryMap::new(),
            attribute_groups: IndexSet::default(),
            nodes: IndexSet::default(),
            unnamed_globals: unnamed.into_iter().map(|it| it.0).zip(0..).collect(),
            locals: LocalNames::default(),
        }
    }

    fn is_llvm37(&self) -> bool {
        self.module.dialect == Dialect::Llvm37
    }

    #[inline]
    fn push(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn number(&mut self, number: impl itoa::Integer) {
        push_number(&mut self.text, number);
    }

    /// Gives `out` the text so far, if there is enough of it.
    fn pass_on(&mut self, out: &mut dyn fmt::Write) -> fmt::Result {
        if self.text.len() >= PIECE_SIZE {
            out.write_str(&self.text)?;
            self.text.clear();
            self.has_passed_on = true;
        }
        Ok(())
    }

    /// Prints each of `items`, with commas between them.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.push(", ");
            }
            print(self, item);
        }
    }

    fn blank_line(&mut self) {
        if self.has_passed_on || !self.text.is_empty() {
            self.push("\n");
        }
    }

    fn header(&mut self) {
        let module = self.module;
        if let Some(name) = &module.source_filename {
            put!(self.text, "source_filename = {}\n", Escaped(name));
        }
        for (what, text) in [
            ("datalayout", &module.data_layout),
            ("triple", &module.triple),
        ] {
            if let Some(text) = text {
                put!(self.text, "target {what} = {}\n", Escaped(text.as_bytes()));
            }
        }
        for line in &module.verbatim_lines {
            put!(self.text, "{line}\n");
        }
    }

    fn ty(&mut self, ty: Type) {
        if let Some(spelling) = &self.types[ty] {
            return self.text.push_str(spelling);
        }
        let spelling = self.module.display_type(ty).to_string();
        self.push(&spelling);
        self.types[ty] = Some(spelling.into());
    }

    fn struct_definitions(&mut self) {
        let module = self.module;
        let used = structs::used_structs(module);
        if !used.is_empty() {
            self.blank_line();
        }
        for named in used {
            put!(self.text, "{} = type ", module.display_type(named));
            match module.definition(named) {
                Some(definition) => put!(self.text, "{}\n", module.display_type(definition)),
                None => self.text.push_str("opaque\n"),
            }
        }
    }

    /// Prints each attribute after a space.
    fn attributes(&mut self, set: AttributeSet) {
        self.attribute_slice(&self.module[set]);
    }

    fn attribute_slice(&mut self, attributes: &[Attribute]) {
        let module = self.module;
        let quoted = |name| Escaped(str::as_bytes(&module[name]));
        for &attribute in attributes {
            let name = &module[attribute.name()];
            match attribute {
                Attribute::Word(_) => self.text.extend([" ", name]),
                Attribute::Number(_, number) if name == "align" => {
                    put!(self.text, " align {number}")
                }
                Attribute::Number(_, number) => put!(self.text, " {name}({number})"),
                Attribute::Text(_, text) => put!(self.text, " {name}({})", &module[text]),
                Attribute::Type(_, ty) => {
                    put!(self.text, " {name}(");
                    self.ty(ty);
                    self.push(")");
                }
                Attribute::String(key, None) => put!(self.text, " {}", quoted(key)),
                Attribute::String(key, Some(value)) => {
                    put!(self.text, " {}={}", quoted(key), quoted(value));
                }
            }
        }
    }

    /// Prints the number of the group that holds a function's attributes.
    fn attribute_group(&mut self, set: AttributeSet) {
        if set != AttributeSet::EMPTY {
            let (number, _) = self.attribute_groups.insert_full(set);
            self.push(" #");
            self.number(number);
        }
    }

    fn attribute_groups(&mut self) {
        for (number, set) in std::mem::take(&mut self.attribute_groups)
            .into_iter()
            .enumerate()
        {
            if number == 0 {
                self.blank_line();
            }
            put!(self.text, "attributes #{number} = {{");
            let mut others = self.module[set].to_vec();
            // A group spells its numbers in a way of its own.
            others.retain(|&attribute| match attribute {
                Attribute::Number(name, value) => {
                    put!(self.text, " {}={value}", &self.module[name]);
                    false
                }
                _ => true,
            });
            self.attribute_slice(&others);
            self.push(" }\n");
        }
    }
}
