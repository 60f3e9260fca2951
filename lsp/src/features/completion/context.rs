//! Decides from the preceding tokens what kind of word belongs at the cursor.

use std::ops::Range;

use tdparse::tolerant::TokenKind::{self, Punct};
use tdparse::tolerant::{Keyword, Node, NodeKind};

use crate::features::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    /// The start of a statement.
    Statement,
    /// The start of a statement in the body of a record.
    Member,
    Class,
    Multiclass,
    /// After the first parent of a `defm`.
    AnyTemplate,
    Type,
    /// After `let`.
    Assigned,
    /// After `.`.
    Selected,
    Value,
    Operator,
    /// In the quotes of an `include`, whose text starts at this offset.
    Include(usize),
}

pub(super) struct Cursor {
    pub(super) context: Context,
    /// The token that is being typed, or else the one after the cursor.
    pub(super) token: usize,
    /// What a completion replaces. It ends at the cursor.
    pub(super) typed: Range<usize>,
}

impl Cursor {
    /// `None` in a comment or a string, and where a new name is being declared.
    pub(super) fn at(view: &View<'_>, offset: usize) -> Option<Self> {
        let syntax = view.syntax;
        if syntax.is_in_comment(offset) {
            return None;
        }
        let next = syntax.token_from(offset);
        let touched = next.checked_sub(1).filter(|&token| {
            let token = &syntax.tokens[token];
            offset <= token.bytes.end && !matches!(token.kind, Punct(_) | TokenKind::Ellipsis)
        });
        let Some(token) = touched else {
            let (token, typed) = (next, offset..offset);
            return context_before(view, token).map(|context| Self {
                context,
                token,
                typed,
            });
        };
        let mut typed = syntax.tokens[token].bytes.start..offset;
        let context = match (syntax.kind_before(token), syntax.kind(token)) {
            (_, TokenKind::Word | TokenKind::Keyword(_)) => context_before(view, token)?,
            (_, TokenKind::Operator) => Context::Operator,
            (TokenKind::Keyword(Keyword::Include), TokenKind::String) => {
                let start = typed.start + 1;
                let path = &syntax.source.bytes()[start..offset];
                let folder = path.iter().rposition(|&byte| byte == b'/');
                typed.start = start + folder.map_or(0, |slash| slash + 1);
                (!path.ends_with(b"\"")).then_some(Context::Include(start))?
            }
            _ => return None,
        };
        Some(Self {
            context,
            token,
            typed,
        })
    }
}

fn context_before(view: &View<'_>, token: usize) -> Option<Context> {
    let syntax = view.syntax;
    let (node, previous) = (syntax.nodes_around(token).pop()?, syntax.kind_before(token));
    if previous == Punct(b'.') {
        return Some(Context::Selected);
    }
    if node.kind == NodeKind::File || node.body.is_some_and(|body| body < token) {
        let is_record = matches!(node.kind, NodeKind::Class | NodeKind::Def);
        return Some(if is_record {
            Context::Member
        } else {
            Context::Statement
        });
    }
    if let Some(bracket) = view.brackets_before(token).first() {
        let opener = bracket.opening.checked_sub(1)?;
        let takes_type = syntax.kind(bracket.opening) == Punct(b'<')
            && (matches!(syntax.kind(opener), TokenKind::Operator | Punct(b']'))
                || syntax.word(opener) == "list"
                || node.name.contains(&opener) && node.kind != NodeKind::Let);
        return Some(if takes_type {
            Context::Type
        } else {
            Context::Value
        });
    }
    context_in_head(node, token, previous)
}

/// The context of a token that is in a statement's header, outside all brackets.
fn context_in_head(node: &Node, token: usize, previous: TokenKind) -> Option<Context> {
    let is_in_value = node.value != (0..0) && node.value.start <= token;
    Some(match (node.kind, previous) {
        (NodeKind::Class | NodeKind::Def, Punct(b':' | b',')) => Context::Class,
        (NodeKind::Multiclass, Punct(b':' | b',')) | (NodeKind::Defm, Punct(b':')) => {
            Context::Multiclass
        }
        (NodeKind::Defm, Punct(b',')) => Context::AnyTemplate,
        (NodeKind::Def | NodeKind::Defm, Punct(b'#')) => Context::Value,
        (NodeKind::Defset, TokenKind::Keyword(_)) | (NodeKind::Deftype, Punct(b'=')) => {
            Context::Type
        }
        (_, Punct(b'=' | b'#' | b',') | TokenKind::Keyword(_)) if is_in_value => Context::Value,
        (NodeKind::Let, _) if node.name.start == token => Context::Assigned,
        _ => return None,
    })
}
