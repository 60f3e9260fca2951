//! Types, to the depth that an intrinsic's signature has.

use super::Name;
use super::lexer::Kind;
use super::tokens::Tokens;

/// A struct of vectors of scalars. What is nested deeper stays unread, which bounds the recursion.
const DEPTH: u32 = 3;

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "bfloat", "double", "float", "fp128", "half", "label", "metadata", "ppc_fp128", "ptr",
    "target", "token", "void", "x86_amx", "x86_fp80",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Named(Name),
    Vector(u32, Box<Type>),
    Struct(Vec<Type>),
    /// Any other, as it is spelt: `float`, `ptr addrspace(3)`, `[2 x i8]`.
    Spelt(String),
}

impl Type {
    pub(crate) fn is_vector(&self) -> bool {
        matches!(self, Self::Vector(..))
    }
}

pub(super) fn starts_type(tokens: Tokens<'_>) -> bool {
    let is_integer = |word: &str| {
        word.strip_prefix('i')
            .is_some_and(|n| n.parse::<u32>().is_ok())
    };
    match tokens.word() {
        Some(word) => KEYWORDS.contains(&word) || is_integer(word),
        None => matches!(
            tokens.kind(),
            Some(Kind::Local | Kind::Open(b'<' | b'[' | b'{'))
        ),
    }
}

/// Reads the type that comes next, if one does.
pub(super) fn read_type(tokens: &mut Tokens<'_>) -> Option<Type> {
    read_nested(tokens, DEPTH)
}

fn read_nested(tokens: &mut Tokens<'_>, depth: u32) -> Option<Type> {
    if !starts_type(*tokens) {
        return None;
    }
    let start = *tokens;
    let head = tokens.bump();
    if head.word() == Some("target") {
        tokens.eat_group(b'(');
    }
    let after_head = *tokens;
    loop {
        if tokens.eat_word(&["addrspace"]) {
            tokens.eat_group(b'(');
        } else if tokens.eat(Kind::Punctuation(b'*')).is_none() {
            break;
        }
    }
    let is_pointer = after_head.until(*tokens).kind().is_some();
    let structured = (depth > 1 && !is_pointer).then(|| structure(head, depth - 1));
    let spelt = || Type::Spelt(start.until(*tokens).spelling());
    Some(structured.flatten().unwrap_or_else(spelt))
}

fn structure(mut head: Tokens<'_>, depth: u32) -> Option<Type> {
    if let Some(fields) = head.eat_group(b'{') {
        let fields = fields
            .split()
            .map(|mut field| read_nested(&mut field, depth));
        fields.collect::<Option<_>>().map(Type::Struct)
    } else if let Some(mut inside) = head.eat_group(b'<') {
        let lanes = inside.bump().word()?.parse().ok()?;
        let element = inside
            .eat_word(&["x"])
            .then(|| read_nested(&mut inside, depth))??;
        Some(Type::Vector(lanes, Box::new(element)))
    } else {
        head.name().map(Type::Named)
    }
}
