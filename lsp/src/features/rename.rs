//! The part of a rename that one document can answer: what is renamed, and whether it can be.

use itertools::Itertools;
use lsp_types::{Position, TextEdit, WorkspaceEdit};
use tdparse::tolerant::{Keyword, NodeKind, Syntax, TokenKind};
use tdparse::{Severity, Source};

use super::View;
use super::defm::outermost_defm;
use super::meaning::{Meaning, Named};
use crate::entity::{Entity, Name};

const BUILT: &str = "it is only a part of names that are built by `#` or by a `defm`";

/// The range of the name at `position`, if there is a name.
pub(crate) fn prepare(
    view: &View<'_>,
    position: Position,
) -> Result<Option<lsp_types::Range>, String> {
    let name = name_at(view, position)?;
    Ok(name.map(|name| view.document.range(name.cursor.range())))
}

/// The name at `position`, if it may become `new`.
pub(crate) fn subject(view: &View<'_>, position: Position, new: &str) -> Result<Name, String> {
    let name = name_at(view, position)?.ok_or("there is no name to rename here")?;
    let lexed = Syntax::new(Source::new("", new));
    if lexed.kind(0) != TokenKind::Word || lexed.word(0) != new {
        Err(refusal(&name.text, &format!("`{new}` is not a valid name")))
    } else if Keyword::from_spelling(new.as_bytes()).is_some() || new == "NAME" {
        Err(refusal(&name.text, &format!("`{new}` is a reserved word")))
    } else {
        Ok(name)
    }
}

pub(crate) fn refusal(name: &str, why: &str) -> String {
    format!("cannot rename `{name}`: {why}")
}

pub(crate) fn edit(places: Vec<lsp_types::Location>, new: &str) -> WorkspaceEdit {
    let edits = (places.into_iter()).map(|it| (it.uri, TextEdit::new(it.range, new.to_owned())));
    WorkspaceEdit::new(edits.into_group_map())
}

fn name_at(view: &View<'_>, position: Position) -> Result<Option<Name>, String> {
    let Some(named) = view.named_at(view.document.offset(position)) else {
        return Ok(None);
    };
    let word = view.syntax.word(named.token);
    match view.syntax.kind(named.token) {
        TokenKind::Word => {}
        TokenKind::String if matches!(named.meaning, Meaning::Def(_)) => {
            return Err(refusal(
                word.trim_matches('"'),
                "`!cast` looks it up by its name here",
            ));
        }
        _ => return Ok(None),
    }
    match (obstacle(view, &named), view.entity(&named)) {
        (Some(why), _) => Err(refusal(&word, &why)),
        (None, Entity::Named(name)) => Ok(Some(name)),
        (None, Entity::DefsOf(_)) => Err(refusal(&word, BUILT)),
    }
}

fn obstacle(view: &View<'_>, named: &Named<'_>) -> Option<String> {
    let mut diagnostics = view.records.diagnostics().iter();
    if let Some(error) = diagnostics.find(|it| it.severity() == Severity::Error) {
        let (file, line) = (
            error.location().path().file_name()?,
            error.location().line(),
        );
        return Some(format!(
            "the error at {}:{line} must be fixed first",
            file.display()
        ));
    }
    let is_written_out = named.definition.text() == view.syntax.word(named.token);
    let why = match named.meaning {
        Meaning::Def(def) if !is_written_out || outermost_defm(def).is_some() => {
            "its name is built by `#` or by a `defm`"
        }
        Meaning::Statement(node) if node.kind != NodeKind::Foreach => return None,
        _ if !is_written_out => "it is built into the language",
        _ if named.definition.path().is_relative() => "it is defined in a file built into tdrs",
        _ => return None,
    };
    Some(why.to_owned())
}
