//! Tokens.

use crate::id::SOME_ROOM;
use crate::intern::Texts;
use crate::operator::Op;
use crate::span::Span;

/// The text of an identifier or a literal. Symbols are numbered in the order that they are first met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbol(pub(crate) u32);

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Int(i64),
    /// A `0b` literal, whose digits give its width.
    Binary {
        value: u64,
        width: u32,
    },
    Ident(Symbol),
    String(Symbol),
    Code(Symbol),
    /// `$name`, without the `$`.
    Label(Symbol),
    Keyword(Keyword),
    Operator(Op),
    /// One of `- + [ ] { } ( ) < > : ; , . = ? #`.
    Punct(u8),
    Ellipsis,
    /// A `#` that starts a preprocessor line. The parser never sees one.
    Directive,
    End,
    /// Something that is no token. The stream holds the reason.
    Invalid,
}

macro_rules! keywords {
    ($($variant:ident $spelling:literal),* $(,)?) => {
        /// A reserved word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Keyword { $(#[doc = $spelling] $variant),* }

        impl Keyword {
            /// The keyword that is spelt `word`, if there is one.
            #[inline]
            pub fn from_spelling(word: &[u8]) -> Option<Self> {
                $(if word == $spelling.as_bytes() {
                    return Some(Self::$variant);
                })*
                None
            }
        }

        const KEYWORDS: &[(Keyword, &str)] = &[$((Keyword::$variant, $spelling)),*];
    };
}

keywords! {
    Assert "assert", Bit "bit", Bits "bits", Class "class", Code "code", Dag "dag", Def "def",
    Defm "defm", Defset "defset", Deftype "deftype", Defvar "defvar", Dump "dump", Else "else",
    False "false", Field "field", Foreach "foreach", If "if", In "in", Include "include", Int "int",
    Let "let", List "list", Multiclass "multiclass", String "string", Then "then", True "true",
}

impl Keyword {
    pub(super) const STATEMENTS: [Self; 12] = {
        use Keyword::*;
        [
            Assert, Class, Def, Defm, Defset, Deftype, Defvar, Dump, Foreach, If, Let, Multiclass,
        ]
    };

    pub(super) fn starts_statement(self) -> bool {
        Self::STATEMENTS.contains(&self)
    }

    pub(super) fn starts_body_item(self) -> bool {
        use Keyword::*;
        matches!(self, Assert | Defvar | Dump | Let)
            || matches!(self, Bit | Bits | Code | Dag | Field | Int | List | String)
    }

    pub(super) fn defines_name(self) -> bool {
        use Keyword::*;
        matches!(
            self,
            Class | Def | Defm | Defset | Deftype | Defvar | Multiclass
        )
    }

    pub(super) fn spelling(self) -> &'static str {
        KEYWORDS[self as usize].1
    }
}

/// What the lexer does with the text of names and literals.
pub(super) trait Interner {
    fn intern(&mut self, text: &[u8]) -> Symbol;

    /// A string or a code block. Few come twice, so equal ones need not be one symbol.
    fn literal(&mut self, text: &[u8]) -> Symbol {
        self.intern(text)
    }

    /// A keyword or an identifier.
    fn word(&mut self, text: &[u8]) -> Kind;
}

/// Stores nothing, for callers that read a token's text from its span.
pub(super) struct NoSymbols;

impl Interner for NoSymbols {
    #[inline]
    fn intern(&mut self, _: &[u8]) -> Symbol {
        Symbol(0)
    }

    #[inline]
    fn word(&mut self, text: &[u8]) -> Kind {
        Keyword::from_spelling(text).map_or(Kind::Ident(Symbol(0)), Kind::Keyword)
    }
}

impl Interner for Symbols {
    fn intern(&mut self, text: &[u8]) -> Symbol {
        Symbol(self.0.intern(text))
    }

    #[inline]
    fn literal(&mut self, text: &[u8]) -> Symbol {
        Symbol(self.0.add_unlisted([text]))
    }

    #[inline(always)]
    fn word(&mut self, text: &[u8]) -> Kind {
        self.intern_word(text).as_word()
    }
}

impl Symbol {
    /// The keyword or identifier that is spelt so.
    #[inline(always)]
    pub(super) fn as_word(self) -> Kind {
        match KEYWORDS.get(self.0 as usize) {
            Some(&(keyword, _)) => Kind::Keyword(keyword),
            None => Kind::Ident(self),
        }
    }
}

/// The symbols met so far. The first ones are the keywords, so one look-up tells both apart.
pub(super) struct Symbols(Texts<()>);

impl Symbols {
    pub(super) fn new() -> Self {
        let mut texts = Texts::default();
        texts.make_room(SOME_ROOM);
        for (_, spelling) in KEYWORDS {
            texts.intern(spelling.as_bytes());
        }
        Self(texts)
    }

    #[inline(always)]
    pub(super) fn intern_word(&mut self, text: &[u8]) -> Symbol {
        Symbol(self.0.intern(text))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn text(&self, symbol: Symbol) -> &[u8] {
        self.0.get(symbol.0)
    }

    /// The last `len` bytes of all the symbols' texts, which lie end to end.
    pub(super) fn latest_text(&self, len: usize) -> &[u8] {
        self.0.latest(len)
    }

    /// The token as a message names it.
    pub(super) fn describe(&self, kind: Kind) -> String {
        let text = |symbol: Symbol| String::from_utf8_lossy(self.text(symbol));
        match kind {
            Kind::Int(_) | Kind::Binary { .. } => "a number".to_owned(),
            Kind::Ident(name) => format!("`{}`", text(name)),
            Kind::String(_) => "a string".to_owned(),
            Kind::Code(_) => "a code block".to_owned(),
            Kind::Label(name) => format!("`${}`", text(name)),
            Kind::Keyword(keyword) => format!("the keyword `{}`", keyword.spelling()),
            Kind::Operator(op) => format!("`{op}`"),
            Kind::Punct(byte) => format!("`{}`", char::from(byte)),
            Kind::Ellipsis => "`...`".to_owned(),
            Kind::Directive | Kind::Invalid => "something else".to_owned(),
            Kind::End => "the end of the input".to_owned(),
        }
    }
}
