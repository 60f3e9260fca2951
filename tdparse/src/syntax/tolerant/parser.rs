//! Builds a tree of statements from any tokens. An unfinished statement ends where the next one
//! starts.

use std::ops::Range;

use super::TokenKind::{self, Punct};
use super::{Keyword, Token};

/// Statements that are nested deeper become siblings of their parent, so no walk of the tree can
/// overflow the stack.
const MOST_LEVELS: usize = 200;

/// What a [`Node`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// The whole file.
    File,
    /// `class`
    Class,
    /// `multiclass`
    Multiclass,
    /// `def`
    Def,
    /// `defm`
    Defm,
    /// `defset`
    Defset,
    /// `defvar`
    Defvar,
    /// `deftype`
    Deftype,
    /// `foreach`
    Foreach,
    /// `if`, whose children are the statements of both branches.
    If,
    /// `let ... in`, whose children are its `Let`s and then its statements.
    LetIn,
    /// One assignment, in a record's body or in a `LetIn`.
    Let,
    /// The declaration of a field.
    Field,
    /// The declaration of a template argument.
    Parameter,
    /// `include`
    Include,
    /// `assert` or `dump`.
    Message,
}

/// A statement or a declaration. Its parts are indices of tokens, and empty where they are absent.
#[derive(Debug)]
pub struct Node {
    /// What it is.
    pub kind: NodeKind,
    /// All of it.
    pub tokens: Range<usize>,
    /// The type that it declares.
    pub ty: Range<usize>,
    /// The name that it declares or assigns to, or the file that it includes.
    pub name: Range<usize>,
    /// Its value or condition.
    pub value: Range<usize>,
    /// The name of each parent.
    pub parents: Vec<usize>,
    /// The `{`, `in` or `then` that ends its header.
    pub body: Option<usize>,
    /// Its template arguments, assignments and statements, in order.
    pub children: Vec<Node>,
    /// Whether it is complete, so that text typed after it starts something new.
    pub is_closed: bool,
}

impl Node {
    fn new(kind: NodeKind, start: usize) -> Self {
        Self {
            kind,
            tokens: start..start,
            ty: 0..0,
            name: 0..0,
            value: 0..0,
            parents: Vec::new(),
            body: None,
            children: Vec::new(),
            is_closed: false,
        }
    }

    /// It and all the nodes within it, in order.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut unvisited = vec![self];
        std::iter::from_fn(move || {
            let node = unvisited.pop()?;
            unvisited.extend(node.children.iter().rev());
            Some(node)
        })
    }
}

/// The tree of `tokens`, which are tokens of `text`.
pub fn parse(tokens: &[Token], text: &[u8]) -> Node {
    let mut parser = Parser {
        tokens,
        text,
        at: 0,
        level: 0,
    };
    let mut file = Node::new(NodeKind::File, 0);
    while parser.at < tokens.len() {
        file.children.extend(parser.statement());
    }
    parser.finish(file)
}

struct Parser<'a> {
    tokens: &'a [Token],
    text: &'a [u8],
    at: usize,
    level: usize,
}

impl Parser<'_> {
    /// Always consumes at least one token.
    fn statement(&mut self) -> Option<Node> {
        let (start, first) = (self.at, self.peek(0));
        self.at += 1;
        let TokenKind::Keyword(keyword) = first else {
            return None;
        };
        let (kind, rest): (NodeKind, fn(&mut Self, &mut Node)) = match keyword {
            Keyword::Class => (NodeKind::Class, Self::template),
            Keyword::Multiclass => (NodeKind::Multiclass, Self::template),
            Keyword::Def => (NodeKind::Def, Self::def),
            Keyword::Defm => (NodeKind::Defm, Self::def),
            Keyword::Defset => (NodeKind::Defset, Self::defset),
            Keyword::Defvar => (NodeKind::Defvar, Self::variable),
            Keyword::Deftype => (NodeKind::Deftype, Self::variable),
            Keyword::Foreach => (NodeKind::Foreach, Self::foreach),
            Keyword::If => (NodeKind::If, Self::conditional),
            Keyword::Let => (NodeKind::LetIn, Self::let_in),
            Keyword::Include => (NodeKind::Include, Self::include),
            Keyword::Assert | Keyword::Dump => (NodeKind::Message, Self::message),
            _ => return None,
        };
        let mut node = Node::new(kind, start);
        rest(self, &mut node);
        Some(self.finish(node))
    }

    fn template(&mut self, node: &mut Node) {
        node.name = self.one(TokenKind::Word);
        if self.eat(Punct(b'<')) {
            while self.peek(0) == TokenKind::Word {
                let mut parameter = Node::new(NodeKind::Parameter, self.at);
                self.declaration(&mut parameter);
                node.children.push(self.finish(parameter));
                self.eat(Punct(b','));
            }
            self.eat(Punct(b'>'));
        }
        self.parents_and_body(node);
    }

    fn def(&mut self, node: &mut Node) {
        node.name = self.value(b":{");
        self.parents_and_body(node);
    }

    fn parents_and_body(&mut self, node: &mut Node) {
        let mut separator = b':';
        while self.eat(Punct(separator)) {
            node.parents.extend(self.one(TokenKind::Word));
            self.value(b",{");
            separator = b',';
        }
        if self.peek(0) != Punct(b'{') {
            node.is_closed = self.eat(Punct(b';'));
        } else if node.kind == NodeKind::Multiclass {
            self.block(node);
        } else {
            self.record_body(node);
        }
    }

    fn record_body(&mut self, record: &mut Node) {
        use Keyword::{Assert, Defvar, Dump, Else, In, Include, Let, Then};
        record.body = Some(self.at);
        loop {
            match self.peek(0) {
                TokenKind::Keyword(Let) => {
                    let mut node = Node::new(NodeKind::Let, self.at);
                    self.at += 1;
                    self.assignment(&mut node);
                    node.is_closed = self.eat(Punct(b';'));
                    record.children.push(self.finish(node));
                }
                TokenKind::Word => {
                    let mut node = Node::new(NodeKind::Field, self.at);
                    self.eat_word(&["field"]);
                    self.declaration(&mut node);
                    node.is_closed = self.eat(Punct(b';'));
                    record.children.push(self.finish(node));
                }
                TokenKind::Keyword(Assert | Defvar | Dump | Include) => {
                    record.children.extend(self.statement());
                }
                TokenKind::Keyword(Else | In | Then) => self.at += 1,
                Punct(b'}') | TokenKind::Keyword(_) | TokenKind::End => break,
                _ => self.at += 1,
            }
        }
        record.is_closed = self.eat(Punct(b'}'));
    }

    fn defset(&mut self, node: &mut Node) {
        node.ty = self.ty();
        node.name = self.one(TokenKind::Word);
        self.eat(Punct(b'='));
        self.block(node);
    }

    fn variable(&mut self, node: &mut Node) {
        node.name = self.one(TokenKind::Word);
        self.initializer(node);
        node.is_closed = self.eat(Punct(b';'));
    }

    fn foreach(&mut self, node: &mut Node) {
        node.name = self.one(TokenKind::Word);
        self.initializer(node);
        self.block_after(Keyword::In, node);
    }

    fn conditional(&mut self, node: &mut Node) {
        node.value = self.value(b"");
        self.block_after(Keyword::Then, node);
        if self.peek(0) == TokenKind::Keyword(Keyword::Else) {
            self.block_after(Keyword::Else, node);
        }
    }

    fn let_in(&mut self, node: &mut Node) {
        loop {
            // It starts at the `let` or `,`, so that it contains the cursor before its name is typed.
            let mut assignment = Node::new(NodeKind::Let, self.at - 1);
            self.assignment(&mut assignment);
            node.children.push(self.finish(assignment));
            if !self.eat(Punct(b',')) {
                break;
            }
        }
        if self.eat(Punct(b';')) {
            node.is_closed = true;
        } else {
            self.block_after(Keyword::In, node);
        }
    }

    fn include(&mut self, node: &mut Node) {
        node.name = self.one(TokenKind::String);
        node.is_closed = !node.name.is_empty();
    }

    fn message(&mut self, node: &mut Node) {
        node.value = self.value(b"");
        node.is_closed = self.eat(Punct(b';'));
    }

    fn block_after(&mut self, keyword: Keyword, node: &mut Node) {
        if self.eat(TokenKind::Keyword(keyword)) {
            node.body.get_or_insert(self.at - 1);
        }
        self.block(node);
    }

    /// One statement, or several in braces.
    fn block(&mut self, node: &mut Node) {
        node.is_closed = false;
        if self.level == MOST_LEVELS {
            return;
        }
        self.level += 1;
        if self.eat(Punct(b'{')) {
            node.body.get_or_insert(self.at - 1);
            while !self.ends_block(node.kind) {
                node.children.extend(self.statement());
            }
            node.is_closed = self.eat(Punct(b'}'));
        } else if matches!(self.peek(0), TokenKind::Keyword(_)) {
            let statement = self.statement();
            node.is_closed = statement.as_ref().is_some_and(|it| it.is_closed);
            node.children.extend(statement);
        }
        self.level -= 1;
    }

    fn ends_block(&self, owner: NodeKind) -> bool {
        match self.peek(0) {
            Punct(b'}') | TokenKind::End => true,
            TokenKind::Keyword(Keyword::Class | Keyword::Multiclass) => {
                owner == NodeKind::Multiclass
            }
            _ => false,
        }
    }

    fn declaration(&mut self, node: &mut Node) {
        node.ty = self.ty();
        node.name = self.one(TokenKind::Word);
        self.initializer(node);
    }

    fn assignment(&mut self, node: &mut Node) {
        if self.peek(1) == TokenKind::Word {
            self.eat_word(&["append", "prepend"]);
        }
        node.name = self.one(TokenKind::Word);
        if matches!(self.peek(0), Punct(b'{' | b'<')) {
            self.value(b"=,");
        }
        self.initializer(node);
    }

    fn initializer(&mut self, node: &mut Node) {
        if self.eat(Punct(b'=')) {
            node.value = self.value(b",");
        }
    }

    fn ty(&mut self) -> Range<usize> {
        let start = self.at;
        if self.eat(TokenKind::Word) && self.eat(Punct(b'<')) {
            self.value(b"");
            self.eat(Punct(b'>'));
        }
        start..self.at
    }

    /// Skips to one of `stops` outside all brackets, or to a token that cannot be part of a value.
    fn value(&mut self, stops: &[u8]) -> Range<usize> {
        let start = self.at;
        let mut awaited = Vec::new();
        loop {
            match self.peek(0) {
                // A list may take its elements from another file.
                TokenKind::Keyword(Keyword::Include) if awaited.last() == Some(&b']') => {}
                TokenKind::Keyword(_) | TokenKind::End | Punct(b';') => break,
                Punct(byte) if awaited.is_empty() && stops.contains(&byte) => break,
                Punct(b'(') => awaited.push(b')'),
                Punct(b'[') => awaited.push(b']'),
                Punct(b'{') => awaited.push(b'}'),
                Punct(b'<') => awaited.push(b'>'),
                Punct(byte @ (b')' | b']' | b'}' | b'>')) => {
                    match awaited.iter().rposition(|&closer| closer == byte) {
                        Some(level) => awaited.truncate(level),
                        None => break,
                    }
                }
                _ => {}
            }
            self.at += 1;
        }
        start..self.at
    }

    fn finish(&self, mut node: Node) -> Node {
        node.tokens.end = self.at;
        node
    }

    fn one(&mut self, kind: TokenKind) -> Range<usize> {
        let start = self.at;
        self.eat(kind);
        start..self.at
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        let is_next = self.peek(0) == kind;
        self.at += usize::from(is_next);
        is_next
    }

    fn eat_word(&mut self, words: &[&str]) {
        let next = (self.tokens.get(self.at)).map(|token| &self.text[token.bytes.clone()]);
        self.at += usize::from(words.iter().any(|word| next == Some(word.as_bytes())));
    }

    fn peek(&self, ahead: usize) -> TokenKind {
        let token = self.tokens.get(self.at + ahead);
        token.map_or(TokenKind::End, |token| token.kind)
    }
}
