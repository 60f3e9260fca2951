//! Reads metadata.

use super::Reader;
use super::lexer::Kind;
use crate::error::Result;
use crate::{AttachmentList, Field, Metadata, MetadataKind, Name};

impl Reader<'_> {
    /// `!7 = ...`
    pub(super) fn read_node_definition(&mut self) -> Result<()> {
        let start = self.token.span;
        let node = self.numbered_node()?;
        self.expect(b'=')?;
        let is_distinct = self.eat_word("distinct");
        let kind = self.node_kind(is_distinct)?;
        self.module.set_node(node, kind);
        match self.module.node_spans.insert(node, start.to(self.previous)) {
            Some(_) => Err(self.defined_twice(start)),
            None => Ok(()),
        }
    }

    /// `!name = !{...}`
    pub(super) fn read_named_metadata(&mut self) -> Result<()> {
        let name = String::from_utf8_lossy(self.advance().text).into_owned();
        for symbol in *b"=!{" {
            self.expect(symbol)?;
        }
        let mut nodes = Vec::new();
        self.list(b'}', |reader| reader.node().map(|it| nodes.push(it)))?;
        let known = self.module.named_metadata.entry(name).or_default();
        known.extend(nodes);
        Ok(())
    }

    pub(super) fn check_nodes(&self) -> Result<()> {
        let is_defined = |node| self.module.node_spans.contains_key(node);
        let missing = self.nodes.values().filter(|(node, _)| !is_defined(node));
        match missing.map(|&(_, span)| span).min() {
            Some(span) => Err(self.undefined(span)),
            None => Ok(()),
        }
    }

    /// Adds any number of `!kind !node` to `list`.
    pub(super) fn read_attachments(&mut self, list: &mut AttachmentList) -> Result<()> {
        // A name that `=` follows starts the next named metadata.
        while self.token.kind == Kind::MetadataName && self.peek().kind != Kind::Symbol(b'=') {
            let kind = self.advance();
            list.push((self.name_in(kind)?, self.node()?));
        }
        Ok(())
    }

    pub(super) fn is_at_metadata(&self) -> bool {
        use Kind::{MetadataName, Node, Symbol};
        matches!(self.token.kind, Node | MetadataName | Symbol(b'!'))
    }

    /// A node, a string or a constant.
    pub(super) fn metadata(&mut self) -> Result<Metadata> {
        if !self.is_at_metadata() {
            let constant = self.typed_constant()?;
            return Ok(self.module.metadata_constant(constant));
        }
        if self.is_at(b'!') && self.peek().kind == Kind::String {
            self.advance();
            let bytes = self.bytes()?;
            return Ok(self.module.metadata(MetadataKind::String(bytes.into())));
        }
        self.node()
    }

    fn node(&mut self) -> Result<Metadata> {
        if self.token.kind == Kind::Node {
            return self.numbered_node();
        }
        let kind = self.nested(|reader| reader.node_kind(false))?;
        Ok(self.module.metadata(kind))
    }

    fn numbered_node(&mut self) -> Result<Metadata> {
        let token = self.advance();
        let known = self.nodes.entry(self.number_in(token)?);
        Ok(known
            .or_insert_with(|| (self.module.reserve_node(), token.span))
            .0)
    }

    fn node_kind(&mut self, is_distinct: bool) -> Result<MetadataKind> {
        if self.token.kind == Kind::MetadataName {
            let class = self.advance();
            self.expect(b'(')?;
            let mut fields = Vec::new();
            self.list(b')', |reader| reader.field().map(|it| fields.push(it)))?;
            return Ok(MetadataKind::Debug {
                class: self.name_in(class)?,
                fields,
                is_distinct,
            });
        }
        if !self.eat(b'!') {
            return self.expected("a node of metadata");
        }
        self.expect(b'{')?;
        let mut items = Vec::new();
        self.list(b'}', |reader| {
            let is_null = reader.eat_word("null");
            items.push((!is_null).then(|| reader.metadata()).transpose()?);
            Ok(())
        })?;
        Ok(MetadataKind::Tuple { items, is_distinct })
    }

    /// A field of debug information, with its label.
    fn field(&mut self) -> Result<(Option<Name>, Field)> {
        let mut label = None;
        if self.token.kind == Kind::Label {
            let token = self.advance();
            label = Some(self.name_in(token)?);
        }
        // A typed constant may name a global, so it cannot be kept as text.
        if self.is_at_metadata() || self.peek().kind == Kind::Global {
            return Ok((label, Field::Metadata(self.metadata()?)));
        }
        let start = self.token.span;
        let mut depth = 0;
        loop {
            match self.token.kind {
                Kind::Symbol(b',' | b')') if depth == 0 && self.token.span != start => break,
                Kind::Symbol(b'(' | b'{') => depth += 1,
                Kind::Symbol(b')' | b'}') if depth > 0 => depth -= 1,
                Kind::Symbol(b',') if depth > 0 => {}
                Kind::Symbol(b'|' | b'*' | b'[' | b']' | b'<' | b'>') => {}
                Kind::Word | Kind::Integer | Kind::Float | Kind::String | Kind::Global => {}
                _ => return self.expected("the value of a field"),
            }
            self.advance();
        }
        Ok((label, Field::Verbatim(self.written_since(start))))
    }
}
