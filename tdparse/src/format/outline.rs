//! Works out which statement and which bracket each piece is in.

use itertools::Itertools;

use super::branches::{self, Variant};
use super::pieces::{Kind, Pieces};
use crate::syntax::tolerant::TokenKind::{self, Punct};
use crate::syntax::tolerant::{self, Keyword, Node, NodeKind, Token};

/// The index of the statement that stands for the whole file.
pub(super) const FILE: usize = 0;

/// What a piece does in its statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The first token.
    Start,
    /// A comment between the statements that it contains.
    Remark,
    /// A brace around its body, or an `else`.
    Frame,
    /// The closing bracket of a value, a type or an argument list.
    Closer,
    /// Any other token or comment.
    Inner,
    /// A preprocessor line, or a token in an arm that this variant leaves out.
    Outside,
}

#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) role: Role,
    /// The innermost statement that contains the piece.
    pub(super) statement: usize,
    /// The innermost bracket of that statement that is open before the piece.
    pub(super) bracket: Option<usize>,
    /// Whether this variant decides where the piece goes.
    pub(super) is_owned: bool,
}

/// A statement, or a field or `let` in a record's body. Places are indices of pieces.
pub(super) struct Statement {
    pub(super) kind: NodeKind,
    pub(super) parent: usize,
    pub(super) first: usize,
    pub(super) has_braces: bool,
    /// The first token of its value, or the name of its first parent.
    pub(super) subject: Option<usize>,
}

pub(super) struct Outline {
    /// One for each piece.
    pub(super) contexts: Vec<Context>,
    /// Each comes before those that it contains.
    pub(super) statements: Vec<Statement>,
}

impl Outline {
    pub(super) fn new(text: &[u8], pieces: &Pieces, variant: &Variant) -> Self {
        let mut contexts = Vec::with_capacity(pieces.len());
        let (mut tokens, mut piece_of) = (Vec::new(), Vec::new());
        for (index, piece) in pieces.iter().enumerate() {
            let is_hidden = branches::contains(&variant.hidden, piece.bytes.start);
            if let (Kind::Token(kind), false) = (piece.kind, is_hidden) {
                let bytes = piece.bytes.clone();
                tokens.push(Token { kind, bytes });
                piece_of.push(index);
            }
            contexts.push(Context {
                role: Role::Outside,
                statement: FILE,
                bracket: None,
                is_owned: !is_hidden && !branches::contains(&variant.repeated, piece.bytes.start),
            });
        }
        let statements = Vec::new();
        let mut outline = Self {
            contexts,
            statements,
        };
        let file = tolerant::parse(&tokens, text);
        outline.add(&file, FILE, &tokens, &piece_of);
        outline.place_comments(pieces);
        outline
    }

    /// The statements that contain `statement`, from itself outwards.
    pub(super) fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        let parent = |&inner: &usize| (inner != FILE).then(|| self.statements[inner].parent);
        std::iter::successors(Some(statement), parent)
    }

    fn add(&mut self, node: &Node, parent: usize, tokens: &[Token], piece_of: &[usize]) {
        let statement = self.statements.len();
        let value = (!node.value.is_empty()).then_some(node.value.start);
        let assignment = (node.kind == NodeKind::LetIn).then_some(node.tokens.start + 1);
        let subject = node.parents.first().copied().or(value).or(assignment);
        self.statements.push(Statement {
            kind: node.kind,
            parent,
            first: piece_of.get(node.tokens.start).copied().unwrap_or(0),
            has_braces: false,
            subject: subject.and_then(|token| piece_of.get(token).copied()),
        });
        let is_in_header = |child: &Node| match child.kind {
            NodeKind::Parameter => true,
            NodeKind::Let => node.kind == NodeKind::LetIn,
            _ => false,
        };
        let mut children = node
            .children
            .iter()
            .filter(|it| !is_in_header(it))
            .peekable();
        let mut brackets: Vec<usize> = Vec::new();
        let mut token = node.tokens.start;
        while token < node.tokens.end {
            if let Some(child) = children.next_if(|child| child.tokens.start == token) {
                self.add(child, statement, tokens, piece_of);
                token = child.tokens.end;
                continue;
            }
            let (piece, bracket) = (piece_of[token], brackets.last().copied());
            let is_past_header = node.body.is_some_and(|body| body <= token);
            let role = match tokens[token].kind {
                _ if token == node.tokens.start => Role::Start,
                Punct(b'{' | b'}') | TokenKind::Keyword(Keyword::Else) if is_past_header => {
                    self.statements[statement].has_braces = true;
                    Role::Frame
                }
                Punct(b'(' | b'[' | b'{' | b'<') => {
                    brackets.push(piece);
                    Role::Inner
                }
                Punct(b')' | b']' | b'}' | b'>') if brackets.pop().is_some() => Role::Closer,
                _ => Role::Inner,
            };
            self.contexts[piece] = Context {
                role,
                statement,
                bracket,
                ..self.contexts[piece]
            };
            token += 1;
        }
    }

    /// A comment belongs wherever the next token does.
    fn place_comments(&mut self, pieces: &Pieces) {
        let mut next = (Role::Remark, FILE, None);
        for (piece, context) in pieces.iter().zip_eq(&mut self.contexts).rev() {
            next = match context.role {
                Role::Outside => {
                    if piece.kind == Kind::Comment {
                        (context.role, context.statement, context.bracket) = next;
                    }
                    continue;
                }
                Role::Start => (
                    Role::Remark,
                    self.statements[context.statement].parent,
                    None,
                ),
                Role::Frame if piece.is(b'}') => (Role::Remark, context.statement, None),
                Role::Frame => (Role::Frame, context.statement, None),
                _ => (Role::Inner, context.statement, context.bracket),
            };
        }
    }
}
