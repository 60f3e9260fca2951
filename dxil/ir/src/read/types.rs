//! Types, as they are written.

use std::fmt;
use std::rc::Rc;

use itertools::Itertools;

use super::lexer::Kind;
use super::tokens::Tokens;
use super::{Name, Names};

/// What is nested deeper stays unread, which bounds the recursion.
const DEPTH: u32 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Void,
    /// By its number of bits.
    Integer(u32),
    Half,
    Float,
    Double,
    /// `ptr`, by its address space.
    Pointer(u32),
    /// `T*`, as LLVM wrote pointers before version 15, with its address space.
    PointerTo(Rc<Type>, u32),
    Vector(u32, Rc<Type>),
    Array(u64, Rc<Type>),
    Struct {
        fields: Rc<[Type]>,
        is_packed: bool,
    },
    Named(Name),
    Target(Rc<TargetType>),
    /// Any other, as it is spelt.
    Other(Rc<str>),
}

/// `target("name", types..., integers...)`
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct TargetType {
    pub(crate) name: String,
    pub(crate) types: Vec<Type>,
    pub(crate) integers: Vec<u32>,
}

impl Type {
    /// Reads the type that comes next, if one does.
    pub(crate) fn read(tokens: &mut Tokens<'_>) -> Option<Self> {
        read_nested(tokens, DEPTH)
    }

    pub(crate) fn spelling<'a>(&'a self, names: &'a Names<'_>) -> impl fmt::Display {
        Spelling(self, names)
    }
}

pub(super) fn starts_type(tokens: Tokens<'_>) -> bool {
    match tokens.word() {
        [b'i', digits @ ..] => digits.first().is_some_and(u8::is_ascii_digit),
        b"bfloat" | b"double" | b"float" | b"fp128" | b"half" | b"label" | b"metadata"
        | b"ppc_fp128" | b"ptr" | b"target" | b"token" | b"void" | b"x86_amx" | b"x86_fp80" => true,
        _ => matches!(
            tokens.kind(),
            Some(Kind::Local | Kind::Open(b'<' | b'[' | b'{'))
        ),
    }
}

fn read_nested(tokens: &mut Tokens<'_>, depth: u32) -> Option<Type> {
    if !starts_type(*tokens) {
        return None;
    }
    let start = *tokens;
    let spelt = |end| Type::Other(start.until(end).to_string().into());
    let head = tokens.bump();
    let ty = match head.word() {
        b"void" => Some(Type::Void),
        b"half" => Some(Type::Half),
        b"float" => Some(Type::Float),
        b"double" => Some(Type::Double),
        b"ptr" => Some(Type::Pointer(address_space(tokens))),
        b"target" => (tokens.eat_group(b'(')).and_then(|inside| target(inside, depth)),
        [b'i', digits @ ..] => (str::from_utf8(digits).ok()?.parse().ok()).map(Type::Integer),
        _ => aggregate(head, depth),
    };
    let mut ty = ty.unwrap_or_else(|| spelt(*tokens));
    for _ in 0..depth {
        let mut after = *tokens;
        let is_function = after.eat_group(b'(').is_some();
        let space = address_space(&mut after);
        if after.eat(Kind::Punctuation(b'*')).is_none() {
            break;
        }
        *tokens = after;
        ty = match is_function {
            true => spelt(after),
            false => Type::PointerTo(Rc::new(ty), space),
        };
    }
    Some(ty)
}

fn address_space(tokens: &mut Tokens<'_>) -> u32 {
    let space = tokens
        .eat_word(&["addrspace"])
        .then(|| tokens.eat_group(b'('));
    space.flatten().and_then(Tokens::number).unwrap_or(0)
}

fn target(inside: Tokens<'_>, depth: u32) -> Option<Type> {
    let mut parts = inside.split();
    let mut ty = TargetType {
        name: parts.next()?.string()?.to_owned(),
        types: Vec::new(),
        integers: Vec::new(),
    };
    for mut part in parts {
        match part.number() {
            Some(integer) => ty.integers.push(integer),
            None => ty
                .types
                .push(read_nested(&mut part, depth.checked_sub(1)?)?),
        }
    }
    Some(Type::Target(Rc::new(ty)))
}

fn aggregate(mut head: Tokens<'_>, depth: u32) -> Option<Type> {
    if let Some(name) = head.name(Kind::Local) {
        return Some(Type::Named(name));
    }
    let depth = depth.checked_sub(1)?;
    let structure = |fields: Tokens<'_>, is_packed| {
        let fields = fields.split();
        let fields = fields.map(|mut field| read_nested(&mut field, depth));
        let fields = fields.collect::<Option<_>>()?;
        Some(Type::Struct { fields, is_packed })
    };
    let element = |inside: Tokens<'_>| {
        let mut rest = inside.rest();
        let element = rest.eat_word(&["x"]).then(|| read_nested(&mut rest, depth));
        element.flatten().map(Rc::new)
    };
    if let Some(fields) = head.eat_group(b'{') {
        structure(fields, false)
    } else if let Some(inside) = head.eat_group(b'[') {
        Some(Type::Array(inside.number()?, element(inside)?))
    } else {
        let mut inside = head.eat_group(b'<')?;
        match inside.eat_group(b'{') {
            Some(fields) => structure(fields, true),
            None => Some(Type::Vector(inside.number()?, element(inside)?)),
        }
    }
}

struct Spelling<'a>(&'a Type, &'a Names<'a>);

impl fmt::Display for Spelling<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(ty, names) = *self;
        let part = |ty| Self(ty, names);
        match ty {
            Type::Void => f.write_str("void"),
            Type::Integer(bits) => write!(f, "i{bits}"),
            Type::Half => f.write_str("half"),
            Type::Float => f.write_str("float"),
            Type::Double => f.write_str("double"),
            Type::Pointer(0) => f.write_str("ptr"),
            Type::Pointer(space) => write!(f, "ptr addrspace({space})"),
            Type::PointerTo(pointee, 0) => write!(f, "{}*", part(pointee)),
            Type::PointerTo(pointee, space) => write!(f, "{} addrspace({space})*", part(pointee)),
            Type::Vector(lanes, element) => write!(f, "<{lanes} x {}>", part(element)),
            Type::Array(length, element) => write!(f, "[{length} x {}]", part(element)),
            Type::Struct { fields, is_packed } => {
                let (open, close) = if *is_packed { ("<", ">") } else { ("", "") };
                let fields = fields.iter().map(part).format(", ");
                write!(f, "{open}{{ {fields} }}{close}")
            }
            Type::Named(name) => write!(f, "%{}", names.spelling(*name)),
            Type::Target(target) => {
                write!(f, "target(\"{}\"", target.name)?;
                (target.types.iter()).try_for_each(|ty| write!(f, ", {}", part(ty)))?;
                (target.integers.iter()).try_for_each(|integer| write!(f, ", {integer}"))?;
                f.write_str(")")
            }
            Type::Other(spelling) => f.write_str(spelling),
        }
    }
}
