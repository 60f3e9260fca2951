//! Reads textual IR, in today's syntax or in LLVM 3.7's.
//!
//! A first pass notes every name that code may use before its definition. The second reads the
//! whole text in order.

mod attributes;
mod body;
mod calls;
mod constants;
mod floats;
mod globals;
mod instructions;
mod lexer;
mod locals;
mod metadata;
mod outline;
mod tokens;
mod types;

use rustc_hash::FxHashMap;

pub(crate) use self::lexer::is_name_byte;
use self::lexer::{Kind, Lexer, Token};
use self::locals::Locals;
use crate::error::Result;
use crate::{
    AttributeSet, Body, Constant, Dialect, Error, Global, Metadata, Module, Name, Span, Type,
    limits,
};

/// Reads and [verifies](crate::verify) a module. It is in [LLVM 3.7's dialect](Dialect::Llvm37) if all of
/// its pointers are typed.
///
/// ```
/// let module = tdrs_ssa::read(b"define i32 @one() { ret i32 1 }")?;
/// assert!(module.find_global("one").is_some());
/// # Ok::<(), tdrs_ssa::Error>(())
/// ```
pub fn read(text: &[u8]) -> Result<Module> {
    read_with_intrinsics(text, &[])
}

/// As [`read`], but a function whose name starts with one of `prefixes` can be called with no
/// declaration, as LLVM's own intrinsics can.
pub fn read_with_intrinsics(text: &[u8], prefixes: &[&str]) -> Result<Module> {
    let refuse = |message: &str| Err(Error::new(Span::default(), message));
    if text.len() > limits::TEXT_SIZE {
        return refuse("the module is larger than 1 GiB, which is the limit");
    }
    if text.starts_with(b"BC\xC0\xDE") || text.starts_with(b"DXBC") {
        return refuse("this is bitcode or a container, and only the text of LLVM IR can be read");
    }
    let mut reader = Reader::new(text, prefixes, dialect_of_first_pointer(text));
    let mut outcome = reader.read_module();
    if reader.has_mixed_pointers {
        reader = Reader::new(text, prefixes, Dialect::Current);
        outcome = reader.read_module();
    }
    outcome?;
    reader.verdict?;
    Ok(reader.module)
}

fn dialect_of_first_pointer(text: &[u8]) -> Dialect {
    if memchr::memchr(b'*', text).is_none() {
        return Dialect::Current;
    }
    let mut lexer = Lexer::new(text);
    loop {
        let token = lexer.next();
        match token.kind {
            Kind::Symbol(b'*') => return Dialect::Llvm37,
            Kind::Word if token.text == b"ptr" => return Dialect::Current,
            Kind::End => return Dialect::Current,
            _ => {}
        }
    }
}

/// What follows a sigil such as `%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Id {
    Name(Name),
    Number(u32),
}

struct Reader<'t> {
    text: &'t [u8],
    /// The same if it is all UTF-8, and else empty. It spares checking each word.
    utf8: &'t str,
    intrinsic_prefixes: &'t [&'t str],
    lexer: Lexer<'t>,
    /// The next token to read.
    token: Token<'t>,
    /// The token before that.
    previous: Span,
    /// How deeply the type, constant or metadata being read is nested.
    depth: u32,
    module: Module,
    /// Whether a `ptr` was met after a typed pointer. Today's LLVM reads both as `ptr`.
    has_mixed_pointers: bool,
    /// Each global is verified as soon as it is read, while it is in the processor's cache. A fault
    /// waits here, since any error in the syntax is reported first.
    verdict: Result<()>,

    type_aliases: FxHashMap<Name, Type>,
    /// Each named struct with its definition, or else its first use.
    struct_spans: FxHashMap<Type, Span>,
    attribute_groups: FxHashMap<u32, AttributeSet>,
    globals: FxHashMap<Id, Global>,
    /// The first use of each global's address, with the type that it was written with.
    addresses: FxHashMap<Constant, Span>,
    /// Each numbered node, with its first mention.
    nodes: FxHashMap<u32, (Metadata, Span)>,

    /// The function being read.
    body: Body,
    locals: Locals,
}

impl<'t> Reader<'t> {
    fn new(text: &'t [u8], intrinsic_prefixes: &'t [&'t str], dialect: Dialect) -> Self {
        let mut lexer = Lexer::new(text);
        Self {
            text,
            utf8: str::from_utf8(text).unwrap_or_default(),
            intrinsic_prefixes,
            token: lexer.next(),
            lexer,
            previous: Span::default(),
            depth: 0,
            module: Module::new(dialect),
            has_mixed_pointers: false,
            verdict: Ok(()),
            type_aliases: FxHashMap::default(),
            struct_spans: FxHashMap::default(),
            attribute_groups: FxHashMap::default(),
            globals: FxHashMap::default(),
            addresses: FxHashMap::default(),
            nodes: FxHashMap::default(),
            body: Body::default(),
            locals: Locals::default(),
        }
    }

    fn read_module(&mut self) -> Result<()> {
        self.read_outline()?;
        self.check_structs()?;
        self.lexer = Lexer::new(self.text);
        self.advance();
        while self.token.kind != Kind::End {
            self.read_top_level()?;
        }
        self.check_structs()?;
        self.check_addresses()?;
        self.check_nodes()
    }

    fn read_top_level(&mut self) -> Result<()> {
        let start = self.token.span;
        match (self.token.kind, self.word()) {
            (Kind::Global, _) => self.read_variable()?,
            (_, "define" | "declare") => self.read_function()?,
            (Kind::Node, _) => self.read_node_definition()?,
            (Kind::MetadataName, _) => self.read_named_metadata()?,
            (_, "target") => self.read_target()?,
            (_, "source_filename") => {
                self.advance();
                self.expect(b'=')?;
                self.module.source_filename = Some(self.bytes()?.into_owned());
            }
            // The first pass has defined these two.
            (Kind::Local, _) => _ = self.read_type_definition()?,
            (_, "attributes") => {
                while !matches!(self.advance().kind, Kind::Symbol(b'}') | Kind::End) {}
            }
            (Kind::Comdat, _) => {
                self.advance();
                self.expect(b'=')?;
                self.expect_word("comdat")?;
                self.expect_kind(Kind::Word, "a kind of comdat")?;
                self.keep_line(start);
            }
            (_, "module") => {
                self.advance();
                self.expect_word("asm")?;
                self.bytes()?;
                self.keep_line(start);
            }
            _ => return self.expected("a function, a variable, a type or metadata"),
        }
        Ok(())
    }

    fn read_target(&mut self) -> Result<()> {
        self.advance();
        let is_triple = self.eat_word("triple");
        if !is_triple && !self.eat_word("datalayout") {
            return self.expected("`triple` or `datalayout`");
        }
        self.expect(b'=')?;
        let name = self.string()?;
        let text = Some(self.module[name].to_owned());
        if is_triple {
            (self.module.triple, self.module.triple_span) = (text, self.previous);
        } else {
            self.module.data_layout = text;
        }
        Ok(())
    }

    fn keep_line(&mut self, start: Span) {
        let line = self.written(start.to(self.previous));
        self.module.verbatim_lines.push(line.into_owned());
    }
}
