//! The grammar of the parts of a record: its name, template arguments, parents and body.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind};
use super::tree::{Assignment, Declaration, Exprs, Header, Item, LetMode};
use crate::diagnostic::Fault;
use crate::span::Span;

impl Parser<'_> {
    pub(super) fn header(&mut self) -> Parsed<Header> {
        let keyword = self.previous;
        if self.is_at_body() {
            return Ok(Header {
                name: None,
                span: keyword,
            });
        }
        let starts_with_word = matches!(self.token.kind, Kind::Ident(_));
        let name = self.record_name()?;
        let start = if starts_with_word { name.span } else { keyword };
        Ok(Header {
            name: Some(self.add(name)),
            span: start.to(name.span),
        })
    }

    pub(super) fn params(&mut self) -> Parsed<()> {
        if !self.eat(b'<') {
            return Ok(());
        }
        loop {
            let declaration = self.declaration("a template argument")?;
            self.emit(Item::Param(declaration));
            if !self.eat(b',') {
                return self.expect(b'>', "`,` or `>`");
            }
        }
    }

    /// Tells whether there were any.
    pub(super) fn parents(&mut self) -> Parsed<bool> {
        let has_parents = self.eat(b':');
        let mut has_more = has_parents;
        while has_more {
            let name = self.ident("the name of a class")?;
            let parent = self.class_ref(name)?;
            self.emit(Item::Parent(parent));
            has_more = self.eat(b',');
        }
        Ok(has_parents)
    }

    pub(super) fn record(&mut self, start: Span) -> Parsed<()> {
        let has_parents = self.parents()?;
        if !self.is(b'{') && !self.is(b';') {
            let wanted = if has_parents {
                "`,`, `{` or `;`"
            } else {
                "`:`, `{` or `;`"
            };
            return self.expect(b';', wanted);
        }
        self.emit(Item::Body);
        if !self.eat(b';') {
            self.braced(|parser| {
                let (first, nesting) = (parser.token, parser.nesting);
                let Err(fault) = parser.body_item() else {
                    return Ok(true);
                };
                parser.nesting = nesting;
                parser.report(fault)?;
                parser.skip_body_item(start, first)
            })?;
        }
        self.end()
    }

    fn body_item(&mut self) -> Parsed<()> {
        let item = if self.eat_keyword(Keyword::Let) {
            Item::Let(self.assignment(false)?)
        } else if self.eat_keyword(Keyword::Defvar) {
            return self.defvar();
        } else if self.eat_keyword(Keyword::Assert) {
            return self.assert();
        } else if self.eat_keyword(Keyword::Dump) {
            return self.dump();
        } else {
            Item::Field(self.declaration("a field, `let`, `defvar`, `assert` or `dump`")?)
        };
        self.end_with(item)
    }

    pub(super) fn end_with(&mut self, item: Item) -> Parsed<()> {
        self.expect(b';', "`;`")?;
        self.emit(item);
        Ok(())
    }

    fn declaration(&mut self, wanted: &str) -> Parsed<Declaration> {
        Ok(Declaration {
            has_keyword: self.eat_keyword(Keyword::Field),
            ty: self.type_syntax(wanted)?,
            name: self.ident("a name after the type")?,
            value: self.eat(b'=').then(|| self.value_id()).transpose()?,
        })
    }

    pub(super) fn assignment(&mut self, allows_angles: bool) -> Parsed<Assignment> {
        let mut field = self.ident("the name of a field")?;
        let mode = match (self.tokens.symbols.text(field.symbol), self.token.kind) {
            (b"append", Kind::Ident(_)) => LetMode::Append,
            (b"prepend", Kind::Ident(_)) => LetMode::Prepend,
            _ => LetMode::Replace,
        };
        if mode != LetMode::Replace {
            field = self.ident("the name of a field")?;
        }
        let bits = if self.eat(b'{') {
            self.ranges(b'}', "`,` or `}`")?
        } else if allows_angles && self.eat(b'<') {
            self.ranges(b'>', "`,` or `>`")?
        } else {
            Exprs::default()
        };
        if mode != LetMode::Replace && !bits.is_empty() {
            let message = "`append` and `prepend` take a whole field, not a range of its bits";
            return Err(Fault::new(message).at(field.span.to(self.previous)));
        }
        self.expect(b'=', "`=`")?;
        Ok(Assignment {
            mode,
            field,
            bits,
            value: self.value_id()?,
        })
    }
}
