//! Writes a module as the bitcode of LLVM 3.7.

mod attributes;
mod constants;
mod function;
mod metadata;
mod stream;
mod types;

use cranelift_entity::SecondaryMap;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use self::stream::Field::{Array, Char6, Fixed, Literal, Variable};
use self::stream::{Abbreviation, Stream};
use crate::error::Result;
use crate::{
    Alignment, Attributes, Constant, Dialect, Error, Global, GlobalData, GlobalKind, Linkage,
    Metadata, Module, Name, Span, Type,
};

const MODULE_BLOCK: u64 = 8;
const VERSION: u64 = 1;
const TRIPLE: u64 = 2;
const DATA_LAYOUT: u64 = 3;
const VARIABLE: u64 = 7;
const FUNCTION: u64 = 8;

const NAMES_BLOCK: u64 = 14;
const VALUE_NAME: u64 = 1;
const BLOCK_NAME: u64 = 2;
const NAME_ABBREVIATIONS: &[Abbreviation] = &[
    &[Literal(VALUE_NAME), Variable(8), Array, Char6],
    &[Literal(VALUE_NAME), Variable(8), Array, Fixed(7)],
    &[Literal(BLOCK_NAME), Variable(8), Array, Char6],
];

/// The bitcode of a [verified](crate::verify) module in [LLVM 3.7's dialect](Dialect::Llvm37).
/// Anything that this version lacks is an error, and so is debug information.
pub fn write(module: &Module) -> Result<Vec<u8>> {
    if module.dialect != Dialect::Llvm37 {
        return Err(unsupported(Span::default(), "a module of `ptr` pointers"));
    }
    let mut head = Stream::new();
    head.enter(MODULE_BLOCK, &[]);
    // Version 1 counts an instruction's operands back from the instruction.
    head.record(VERSION, &[1]);

    // Attributes and types come first, but are numbered as the rest is written.
    let mut writer = Writer::new(module, head.continuation());
    writer.write_contents()?;
    let contents = std::mem::replace(&mut writer.stream, head);
    writer.write_attributes()?;
    writer.write_types()?;
    writer.stream.append(&contents);
    writer.stream.leave();
    Ok(writer.stream.into_bytes())
}

/// Things that are numbered by their positions.
type Numbered<T> = IndexSet<T, FxBuildHasher>;

struct Writer<'m> {
    module: &'m Module,
    stream: Stream,
    types: Numbered<Type>,
    attributes: Numbered<Attributes>,
    metadata: Numbered<Metadata>,
    attachment_kinds: Numbered<Name>,
    /// Values are numbered as one series: globals, the module's constants, and then the arguments,
    /// constants and results of the function being written.
    globals: Numbered<Global>,
    constant_ids: SecondaryMap<Constant, Option<u32>>,
    value_count: u32,
}

impl<'m> Writer<'m> {
    fn new(module: &'m Module, stream: Stream) -> Self {
        let mut globals: Numbered<_> = module.globals().map(|it| it.0).collect();
        globals.sort_by_key(|&global| module[global].function().is_some());
        Self {
            module,
            stream,
            types: Numbered::default(),
            attributes: Numbered::default(),
            metadata: Numbered::default(),
            attachment_kinds: Numbered::default(),
            value_count: globals.len() as u32,
            globals,
            constant_ids: SecondaryMap::new(),
        }
    }

    fn write_contents(&mut self) -> Result<()> {
        let module = self.module;
        for (code, text) in [(TRIPLE, &module.triple), (DATA_LAYOUT, &module.data_layout)] {
            text.iter()
                .for_each(|it| self.stream.text_record(code, &[], it));
        }
        self.number_metadata();
        let initializers = module.globals().filter_map(|it| it.1.initializer());
        let in_metadata = self
            .metadata
            .iter()
            .filter_map(|&it| self.live_constant(it));
        let constants = self.number_constants(initializers.chain(in_metadata).collect());

        for global in self.globals.clone() {
            self.write_global(&module[global])?;
        }
        self.write_constants(&constants, Span::default())?;
        self.write_metadata()?;
        self.stream.enter(NAMES_BLOCK, NAME_ABBREVIATIONS);
        for (id, &global) in (0..).zip(&self.globals) {
            if let Some(name) = module[global].name() {
                self.stream.text_record(VALUE_NAME, &[id], &module[name]);
            }
        }
        self.stream.leave();
        (module.bodies()).try_for_each(|(function, body)| self.write_body(&module[function], body))
    }

    fn write_global(&mut self, data: &GlobalData) -> Result<()> {
        let module = self.module;
        if !data.clauses.is_empty() || data.function().is_some_and(|it| !it.extras.is_empty()) {
            return Err(unsupported(
                data.span,
                "a section, a comdat or a personality",
            ));
        }
        let has = |word| u64::from(data.qualifiers.iter().any(|&it| &module[it] == word));
        let (ty, linkage) = (self.type_id(data.ty), linkage_code(data.linkage));
        let (alignment, visibility) = (alignment_code(data.alignment), data.visibility as u64);
        let (section, is_unnamed) = (0, has("unnamed_addr"));
        match &data.kind {
            GlobalKind::Variable {
                is_constant,
                initializer,
            } => {
                // Bit 1 says that the type is that of the value, and not of its address.
                let kind = u64::from(*is_constant) | 2 | u64::from(data.space) << 2;
                let initializer = initializer.map_or(0, |it| self.constant_id(it) + 1);
                let (thread_local, external) = (has("thread_local"), has("externally_initialized"));
                let first = [ty, kind, initializer, linkage, alignment, section];
                let rest = [visibility, thread_local, is_unnamed, external];
                let rest: &[u64] = if rest == [0; 4] { &[] } else { &rest };
                self.stream.record(VARIABLE, &[&first, rest].concat());
            }
            GlobalKind::Function(function) => {
                let convention = self.convention_code(function.convention, data.span)?;
                let is_declaration = function.body.is_none().into();
                let (attributes, collector) = (self.attributes_id(data.attributes), 0);
                let first = [ty, convention, is_declaration, linkage, attributes];
                let rest = [alignment, section, visibility, collector, is_unnamed];
                self.stream.record(FUNCTION, &[first, rest].concat());
            }
            GlobalKind::Alias(_) => return Err(unsupported(data.span, "an alias")),
        }
        Ok(())
    }

    fn convention_code(&self, convention: Option<Name>, span: Span) -> Result<u64> {
        match convention.map(|it| &self.module[it]) {
            None => Ok(0),
            Some("fastcc") => Ok(8),
            Some("coldcc") => Ok(9),
            Some(other) => Err(unsupported(span, &format!("the convention `{other}`"))),
        }
    }
}

fn linkage_code(linkage: Linkage) -> u64 {
    match linkage {
        Linkage::External => 0,
        Linkage::Appending => 2,
        Linkage::Internal => 3,
        Linkage::ExternWeak => 7,
        Linkage::Common => 8,
        Linkage::Private => 9,
        Linkage::AvailableExternally => 12,
        Linkage::Weak => 16,
        Linkage::WeakOdr => 17,
        Linkage::LinkOnce => 18,
        Linkage::LinkOnceOdr => 19,
    }
}

fn alignment_code(alignment: Option<Alignment>) -> u64 {
    alignment.map_or(0, |it| u64::from(it.bytes().ilog2()) + 1)
}

/// A signed number, with its sign in the lowest bit.
fn signed_code(number: i64) -> u64 {
    number.unsigned_abs() << 1 | u64::from(number < 0)
}

fn unsupported(span: Span, what: &str) -> Error {
    Error::new(
        span,
        format!("{what} cannot be written as LLVM 3.7 bitcode"),
    )
}
