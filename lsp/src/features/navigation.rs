//! Go to definition, highlights, and the part of finding references that one document can answer.

use std::collections::HashSet;

use itertools::Itertools;
use lsp_types::{
    DocumentHighlight, DocumentHighlightKind, DocumentHighlightParams, GotoDefinitionParams,
    GotoDefinitionResponse, Position,
};
use tdparse::{Location, Role};

use super::View;
use super::defm::outermost_defm;
use super::meaning::{Meaning, Named};
use crate::entity::Entity;

pub(crate) fn definition(
    view: &View<'_>,
    params: &GotoDefinitionParams,
) -> Option<GotoDefinitionResponse> {
    let offset = (view.document).offset(params.text_document_position_params.position);
    let named = view.named_at(offset)?;
    let locations = declarations(&named);
    let locations = locations.iter().filter_map(|it| view.places.of(it));
    Some(locations.collect_vec().into())
}

/// The places in this document that name the same thing as the cursor does.
pub(crate) fn highlights(
    view: &View<'_>,
    params: &DocumentHighlightParams,
) -> Option<Vec<DocumentHighlight>> {
    let offset = (view.document).offset(params.text_document_position_params.position);
    let named = view.named_at(offset)?;
    let declared = declarations(&named)
        .into_iter()
        .map(|it| (it, Role::Definition));
    let mentions = view.entity(&named).mentions(view.records).into_iter();
    let unevaluated = unevaluated_uses(view, &named).into_iter();
    let all = declared
        .chain(mentions.map(|it| (it.location, it.role)))
        .chain(unevaluated.map(|it| (it, Role::Use)));
    let own = all.filter(|(at, _)| at.path() == view.source.path() && !at.range().is_empty());
    let own = own.unique_by(|(at, _)| at.range().start);
    let highlights = own.map(|(at, role)| DocumentHighlight {
        range: view.document.range(at.range()),
        kind: Some(match role {
            Role::Use => DocumentHighlightKind::READ,
            _ => DocumentHighlightKind::WRITE,
        }),
    });
    Some(highlights.sorted_by_key(|it| it.range.start).collect())
}

/// What to search the project for, and the references that evaluation will not find.
pub(crate) fn references_so_far(
    view: &View<'_>,
    position: Position,
    wants_definitions: bool,
) -> Option<(Entity, Vec<Location>)> {
    let named = view.named_at(view.document.offset(position))?;
    let mut known = unevaluated_uses(view, &named);
    if wants_definitions {
        known.extend(declarations(&named));
    }
    Some((view.entity(&named), known))
}

/// A def from a multiclass has two declarations: the `defm`, and the `def` in the multiclass.
fn declarations(named: &Named<'_>) -> Vec<Location> {
    let defm = match named.meaning {
        Meaning::Def(def) => outermost_defm(def),
        _ => None,
    };
    defm.into_iter().chain([named.definition.clone()]).collect()
}

/// The uses in this document that an error has kept from being evaluated.
fn unevaluated_uses(view: &View<'_>, named: &Named<'_>) -> Vec<Location> {
    if !view.records.has_errors() {
        return Vec::new();
    }
    let evaluated = view.records.mentions_in(view.source.path()).into_iter();
    let evaluated: HashSet<usize> = evaluated.map(|it| it.location.range().start).collect();
    let name = view.syntax.word(named.token);
    let tokens = view.syntax.tokens.iter().enumerate();
    let others = tokens
        .filter(|(index, token)| {
            view.syntax.word(*index) == name && !evaluated.contains(&token.bytes.start)
        })
        .filter_map(|(index, _)| view.named_by(index, None));
    let same = others.filter(|other| other.definition == named.definition);
    let places = same.map(|it| view.location(it.token..it.token + 1));
    places.filter(|it| *it != named.definition).collect()
}
