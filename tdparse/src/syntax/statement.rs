//! The grammar of statements.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind};
use super::tree::{Assignment, Declaration, Domain, ExprKind, Exprs, Header, Item, LetMode};
use crate::diagnostic::Fault;

/// What encloses a statement.
#[derive(Clone, Copy, Default)]
struct Context {
    in_multiclass: bool,
    /// In a `foreach` or an `if`.
    in_loop: bool,
}

impl Context {
    fn looping(self) -> Self {
        Self {
            in_loop: true,
            ..self
        }
    }

    /// The kind of statement that cannot hold `keyword` here, if any.
    fn forbids(self, keyword: Keyword) -> Option<&'static str> {
        use Keyword::{Class, Defset, Deftype, Multiclass};
        match keyword {
            Class | Multiclass | Defset | Deftype if self.in_multiclass => Some("a multiclass"),
            Class | Multiclass if self.in_loop => Some("a `foreach` or an `if`"),
            _ => None,
        }
    }
}

const STATEMENTS: [Keyword; 12] = {
    use Keyword::*;
    [
        Assert, Class, Def, Defm, Defset, Deftype, Defvar, Dump, Foreach, If, Let, Multiclass,
    ]
};

impl Parser<'_> {
    pub(super) fn file(&mut self) -> Parsed<()> {
        while self.token.kind != Kind::End {
            self.statement(Context::default())?;
        }
        self.emit(Item::End)
    }

    fn statement(&mut self, context: Context) -> Parsed<()> {
        let keyword = match self.token.kind {
            Kind::Keyword(keyword) if STATEMENTS.contains(&keyword) => keyword,
            _ => return Err(self.not_a_statement()),
        };
        if let Some(outer) = context.forbids(keyword) {
            let message = format!("`{}` cannot be used inside {outer}", keyword.spelling());
            return Err(Fault::new(message).at(self.token.span));
        }
        self.advance();
        self.deepen()?;
        match keyword {
            Keyword::Class => self.class(),
            Keyword::Def => self.def(),
            Keyword::Defm => self.defm(),
            Keyword::Defset => self.defset(context),
            Keyword::Deftype => self.deftype(),
            Keyword::Foreach => self.foreach(context),
            Keyword::If => self.conditional(context),
            Keyword::Let => self.let_in(context),
            Keyword::Multiclass => self.multiclass(),
            Keyword::Assert => self.assert(),
            Keyword::Dump => self.dump(),
            _ => self.defvar(),
        }?;
        self.nesting -= 1;
        Ok(())
    }

    #[cold]
    fn not_a_statement(&mut self) -> Fault {
        let fault = self.unexpected("a statement");
        match self.token.kind {
            Kind::Ident(word) => {
                let word = String::from_utf8_lossy(self.tokens.symbols.text(word));
                let keywords = STATEMENTS.into_iter().chain([Keyword::Include]);
                fault.suggest(&word, keywords.map(Keyword::spelling))
            }
            Kind::Punct(b';') => fault.help("no `;` follows a closing `}` or an `include`"),
            Kind::Punct(b'#') => fault
                .help("the directives are `#define`, `#ifdef`, `#ifndef`, `#else` and `#endif`"),
            _ => fault,
        }
    }

    /// One statement, or any number in braces.
    fn statements(&mut self, context: Context) -> Parsed<()> {
        if self.is(b'{') {
            self.braced(|parser| parser.statement(context))
        } else {
            self.statement(context)
        }
    }

    fn braced(&mut self, mut element: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        self.expect(b'{', "`{`")?;
        let opening = self.previous;
        while !self.eat(b'}') {
            if self.token.kind == Kind::End {
                return Err(self
                    .unexpected("`}`")
                    .related(opening, "this `{` is still open"));
            }
            element(self)?;
        }
        Ok(())
    }

    fn class(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the class")?;
        self.emit(Item::Class(name))?;
        self.params()?;
        self.record()
    }

    fn def(&mut self) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Def(header))?;
        self.record()
    }

    fn defm(&mut self) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Defm(header))?;
        if !self.parents()? {
            return Err(self.unexpected("`:` and a multiclass"));
        }
        self.expect(b';', "`,` or `;`")?;
        self.emit(Item::End)
    }

    fn multiclass(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the multiclass")?;
        self.emit(Item::Multiclass(name))?;
        self.params()?;
        let inherits = self.parents()?;
        self.emit(Item::Body)?;
        if !(inherits && self.eat(b';')) {
            let context = Context {
                in_multiclass: true,
                in_loop: false,
            };
            let mut is_empty = true;
            self.braced(|parser| {
                is_empty = false;
                parser.statement(context)
            })?;
            if is_empty {
                let message = "the body of a multiclass needs at least one statement";
                return Err(Fault::new(message).at(self.previous));
            }
        }
        self.emit(Item::End)
    }

    fn header(&mut self) -> Parsed<Header> {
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

    fn params(&mut self) -> Parsed<()> {
        if !self.eat(b'<') {
            return Ok(());
        }
        loop {
            let declaration = self.declaration("a template argument")?;
            self.emit(Item::Param(declaration))?;
            if !self.eat(b',') {
                return self.expect(b'>', "`,` or `>`");
            }
        }
    }

    /// Tells whether there were any.
    fn parents(&mut self) -> Parsed<bool> {
        let has_parents = self.eat(b':');
        let mut has_more = has_parents;
        while has_more {
            let name = self.ident("the name of a class")?;
            let parent = self.class_ref(name)?;
            self.emit(Item::Parent(parent))?;
            has_more = self.eat(b',');
        }
        Ok(has_parents)
    }

    fn record(&mut self) -> Parsed<()> {
        let has_parents = self.parents()?;
        if !self.is(b'{') && !self.is(b';') {
            let wanted = if has_parents {
                "`,`, `{` or `;`"
            } else {
                "`:`, `{` or `;`"
            };
            return self.expect(b';', wanted);
        }
        self.emit(Item::Body)?;
        if !self.eat(b';') {
            self.braced(Self::body_item)?;
        }
        self.emit(Item::End)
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

    fn end_with(&mut self, item: Item) -> Parsed<()> {
        self.expect(b';', "`;`")?;
        self.emit(item)
    }

    fn declaration(&mut self, wanted: &str) -> Parsed<Declaration> {
        Ok(Declaration {
            has_keyword: self.eat_keyword(Keyword::Field),
            ty: self.type_syntax(wanted)?,
            name: self.ident("a name after the type")?,
            value: self.eat(b'=').then(|| self.value_id()).transpose()?,
        })
    }

    fn assignment(&mut self, allows_angles: bool) -> Parsed<Assignment> {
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

    fn let_in(&mut self, context: Context) -> Parsed<()> {
        self.emit(Item::LetIn)?;
        loop {
            let assignment = self.assignment(true)?;
            self.emit(Item::Let(assignment))?;
            if !self.eat(b',') {
                break;
            }
        }
        self.expect_keyword(Keyword::In, "`,` or `in`")?;
        self.emit(if self.is(b'{') {
            Item::Block
        } else {
            Item::Body
        })?;
        self.statements(context)?;
        self.emit(Item::End)
    }

    fn foreach(&mut self, context: Context) -> Parsed<()> {
        let variable = self.ident("a name for the loop variable")?;
        self.expect(b'=', "`=`")?;
        let over = if self.eat(b'{') {
            Domain::Ranges(self.ranges(b'}', "`,` or `}`")?)
        } else {
            let piece = self.range_piece()?;
            let id = self.add(piece);
            match piece.kind {
                ExprKind::Range { .. } => Domain::Ranges(Exprs::new(id as usize..id as usize + 1)),
                _ => Domain::Value(id),
            }
        };
        let span = variable.span.to(self.previous);
        self.expect_keyword(Keyword::In, "`in`")?;
        self.emit(Item::Foreach {
            variable,
            over,
            span,
        })?;
        self.statements(context.looping())?;
        self.emit(Item::End)
    }

    fn conditional(&mut self, context: Context) -> Parsed<()> {
        let condition = self.value_id()?;
        self.expect_keyword(Keyword::Then, "`then`")?;
        self.emit(Item::If { condition })?;
        self.statements(context.looping())?;
        if self.eat_keyword(Keyword::Else) {
            self.emit(Item::Else)?;
            self.statements(context.looping())?;
        }
        self.emit(Item::End)
    }

    fn defset(&mut self, context: Context) -> Parsed<()> {
        let ty = self.type_syntax("a list type")?;
        let name = self.ident("a name for the set")?;
        self.expect(b'=', "`=`")?;
        self.emit(Item::Defset { ty, name })?;
        self.braced(|parser| parser.statement(context))?;
        self.emit(Item::End)
    }

    fn deftype(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the type")?;
        self.expect(b'=', "`=`")?;
        let ty = self.type_syntax("a type")?;
        self.end_with(Item::Deftype { name, ty })
    }

    fn defvar(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the variable")?;
        self.expect(b'=', "`=`")?;
        let value = self.value_id()?;
        self.end_with(Item::Defvar { name, value })
    }

    fn assert(&mut self) -> Parsed<()> {
        let condition = self.value_id()?;
        self.expect(b',', "`,` and a message")?;
        let message = self.value_id()?;
        self.end_with(Item::Assert { condition, message })
    }

    fn dump(&mut self) -> Parsed<()> {
        let span = self.previous;
        let message = self.value_id()?;
        self.end_with(Item::Dump { message, span })
    }
}
