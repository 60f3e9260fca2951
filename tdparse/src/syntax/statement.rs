//! The grammar of statements.

use super::parser::{Parsed, Parser};
use super::token::{Keyword, Kind};
use super::tree::{
    Assignment, Coverage, Declaration, Domain, ExprKind, Exprs, Header, Item, LetMode,
};
use crate::diagnostic::Fault;
use crate::span::Span;
use crate::stack;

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

impl Parser<'_> {
    /// Fails only with a fault that ends the run.
    pub(super) fn top_level_statement(&mut self) -> Parsed<()> {
        self.recovery.is_unwinding = false;
        if self.recovery.spare_braces > 0 && self.eat(b'}') {
            self.recovery.spare_braces -= 1;
            return Ok(());
        }
        self.statement(Context::default())
    }

    /// Parses a statement, or passes over it from its first mistake on.
    fn statement(&mut self, context: Context) -> Parsed<()> {
        let (start, nesting) = (self.token, self.nesting);
        let (first_item, fault_count) = (self.batch.items.len(), self.recovery.fault_count);
        let mut name = None;
        let parsed = stack::descend(nesting, || self.whole_statement(context, &mut name));
        self.nesting = nesting;
        let Err(fault) = parsed else {
            self.recovery.is_adrift &= self.recovery.fault_count != fault_count;
            return Ok(());
        };
        let has_begun = self.batch.items[first_item..]
            .iter()
            .any(|it| it.needs_end());
        self.report(fault)?;
        if self.recovery.is_unwinding && self.token.span == start.span {
            return Ok(());
        }
        if has_begun {
            self.emit(Item::End);
        } else if let (Kind::Keyword(keyword), Some(name)) = (start.kind, name)
            && keyword != Keyword::Defvar
        {
            self.lose_name(Some(keyword), name, true);
        } else if let Kind::Ident(_) = start.kind {
            // A misspelt keyword may be any.
            self.advance();
            self.lose_name(None, self.token.kind, true);
        }
        self.skip_statement(start.span)
    }

    /// `name` gets the token that follows the keyword.
    fn whole_statement(&mut self, context: Context, name: &mut Option<Kind>) -> Parsed<()> {
        let keyword = match self.token.kind {
            Kind::Keyword(keyword) if keyword.starts_statement() => keyword,
            _ => return Err(self.not_a_statement()),
        };
        if let Some(outer) = context.forbids(keyword) {
            self.recovery.is_unwinding = self.tokens.indentation(self.token.span) == Some(0)
                && self.tokens.lacks_closing_brace();
            let message = format!("`{}` cannot be used inside {outer}", keyword.spelling());
            return Err(Fault::new(message).at(self.token.span));
        }
        let start = self.advance();
        *name = Some(self.token.kind);
        self.deepen()?;
        match keyword {
            Keyword::Class => self.class(start),
            Keyword::Def => self.def(start),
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
        }
    }

    #[cold]
    fn not_a_statement(&mut self) -> Fault {
        let fault = self.unexpected("a statement");
        match self.token.kind {
            Kind::Ident(word) => {
                let word = String::from_utf8_lossy(self.tokens.symbols.text(word));
                let keywords = Keyword::STATEMENTS.into_iter().chain([Keyword::Include]);
                fault.suggest(&word, keywords.map(Keyword::spelling))
            }
            Kind::Punct(b';') => fault.help("no `;` follows a closing `}` or an `include`"),
            Kind::Punct(b'#') => fault
                .help("the directives are `#define`, `#ifdef`, `#ifndef`, `#else` and `#endif`"),
            _ => fault,
        }
    }

    fn end(&mut self) -> Parsed<()> {
        self.emit(Item::End);
        Ok(())
    }

    /// One statement, or any number in braces.
    fn statements(&mut self, context: Context) -> Parsed<()> {
        if self.is(b'{') {
            self.block(context)
        } else if self.is(b'}') && self.nesting > 1 {
            // The brace closes the block around this statement.
            let fault = self.not_a_statement();
            self.report(fault)
        } else {
            self.statement(context)
        }
    }

    fn block(&mut self, context: Context) -> Parsed<()> {
        self.braced(|parser| {
            parser.statement(context)?;
            Ok(!parser.recovery.is_unwinding)
        })
    }

    /// `element` tells whether more may follow, which they do unless the `}` seems to be missing.
    fn braced(&mut self, mut element: impl FnMut(&mut Self) -> Parsed<bool>) -> Parsed<()> {
        self.expect(b'{', "`{`")?;
        let opening = self.previous;
        while !self.eat(b'}') {
            if self.token.kind == Kind::End {
                let fault = self.unexpected("`}`");
                return Err(fault.related(opening, "this `{` is still open"));
            }
            if !element(self)? {
                self.recovery.spare_braces += 1;
                self.recovery.is_adrift = true;
                self.peeked = Some(self.token.span);
                break;
            }
        }
        Ok(())
    }

    fn class(&mut self, start: Span) -> Parsed<()> {
        let name = self.ident("a name for the class")?;
        self.emit(Item::Class(name));
        self.params()?;
        self.record(start)
    }

    fn def(&mut self, start: Span) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Def(header));
        self.record(start)
    }

    fn defm(&mut self) -> Parsed<()> {
        let header = self.header()?;
        self.emit(Item::Defm(header));
        if !self.parents()? {
            return Err(self.unexpected("`:` and a multiclass"));
        }
        self.expect(b';', "`,` or `;`")?;
        self.end()
    }

    fn multiclass(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the multiclass")?;
        self.emit(Item::Multiclass(name));
        self.params()?;
        let inherits = self.parents()?;
        self.emit(Item::Body);
        if !(inherits && self.eat(b';')) {
            let context = Context {
                in_multiclass: true,
                in_loop: false,
            };
            let first_item = self.batch.items.len();
            self.block(context)?;
            if self.batch.items.len() == first_item {
                let message = "the body of a multiclass needs at least one statement";
                self.report(Fault::new(message).at(self.previous))?;
            }
        }
        self.end()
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
            self.emit(Item::Param(declaration));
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
            self.emit(Item::Parent(parent));
            has_more = self.eat(b',');
        }
        Ok(has_parents)
    }

    fn record(&mut self, start: Span) -> Parsed<()> {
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

    fn end_with(&mut self, item: Item) -> Parsed<()> {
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
        self.emit(Item::LetIn);
        let assignments = |parser: &mut Self| loop {
            let assignment = parser.assignment(true)?;
            parser.emit(Item::Let(assignment));
            if !parser.eat(b',') {
                return parser.expect_keyword(Keyword::In, "`,` or `in`");
            }
        };
        self.heading(Keyword::In, assignments)?;
        self.emit(if self.is(b'{') {
            Item::Block
        } else {
            Item::Body
        });
        self.statements(context)?;
        self.end()
    }

    fn foreach(&mut self, context: Context) -> Parsed<()> {
        let variable = self.ident("a name for the loop variable")?;
        let heading = self.heading(Keyword::In, |parser| {
            parser.expect(b'=', "`=`")?;
            let over = parser.domain()?;
            let span = variable.span.to(parser.previous);
            parser.expect_keyword(Keyword::In, "`in`")?;
            Ok((over, span))
        })?;
        let (over, span) =
            heading.unwrap_or_else(|| (Domain::Value(self.invalid()), variable.span));
        self.emit(Item::Foreach {
            variable,
            over,
            span,
        });
        self.statements(context.looping())?;
        self.end()
    }

    fn domain(&mut self) -> Parsed<Domain> {
        if self.eat(b'{') {
            return Ok(Domain::Ranges(self.ranges(b'}', "`,` or `}`")?));
        }
        let piece = self.range_piece()?;
        let id = self.add(piece);
        Ok(match piece.kind {
            ExprKind::Range { .. } => Domain::Ranges(Exprs::new(id as usize..id as usize + 1)),
            _ => Domain::Value(id),
        })
    }

    fn conditional(&mut self, context: Context) -> Parsed<()> {
        let heading = self.heading(Keyword::Then, |parser| {
            let condition = parser.value_id()?;
            parser.expect_keyword(Keyword::Then, "`then`")?;
            Ok(condition)
        })?;
        let condition = heading.unwrap_or_else(|| self.invalid());
        self.emit(Item::If { condition });
        self.statements(context.looping())?;
        self.peeked = Some(self.token.span);
        if self.eat_keyword(Keyword::Else) {
            self.emit(Item::Else);
            self.statements(context.looping())?;
        }
        self.end()
    }

    fn defset(&mut self, context: Context) -> Parsed<()> {
        let ty = self.type_syntax("a list type")?;
        let name = self.ident("a name for the set")?;
        let equals = self.expect(b'=', "`=`");
        equals.inspect_err(|_| self.emit(Item::Lost(name.symbol, Coverage::Whole)))?;
        self.emit(Item::Defset { ty, name });
        self.block(context)?;
        self.end()
    }

    fn deftype(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the type")?;
        self.expect(b'=', "`=`")?;
        let ty = self.type_syntax("a type")?;
        self.end_with(Item::Deftype { name, ty })
    }

    fn defvar(&mut self) -> Parsed<()> {
        let name = self.ident("a name for the variable")?;
        self.recovery.variable = Some(name);
        self.expect(b'=', "`=`")?;
        let value = self.value_id()?;
        self.end_with(Item::Defvar { name, value })?;
        self.recovery.variable = None;
        Ok(())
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
