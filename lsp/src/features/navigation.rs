//! Go to definition, and find references.

use std::collections::HashSet;

use itertools::Itertools;
use lsp_types::{GotoDefinitionParams, GotoDefinitionResponse, ReferenceParams};
use memchr::memmem;
use tdparse::tolerant::{NodeKind, is_word_part};
use tdparse::{EventKind, Location, Mention, Record, Records, Role, Target};

use super::View;
use super::meaning::{Meaning, Named};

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

/// The references that each root knows, once each.
pub(crate) fn references<'a>(
    views: impl Iterator<Item = View<'a>>,
    params: &ReferenceParams,
) -> Vec<lsp_types::Location> {
    let found = views.flat_map(|view| {
        let offset = view.document.offset(params.text_document_position.position);
        let locations = view.named_at(offset).into_iter().flat_map(|named| {
            let wanted = params.context.include_declaration;
            let declared = wanted.then(|| declarations(&named));
            declared.into_iter().flatten().chain(uses(&view, &named))
        });
        locations.filter_map(|it| view.places.of(&it)).collect_vec()
    });
    let place = |it: &lsp_types::Location| (it.uri.as_str().to_owned(), it.range.start);
    found.sorted_by_cached_key(place).dedup().collect()
}

/// The name in the `defm` that no other expands, if one made this def.
pub(super) fn outermost_defm(def: Record<'_>) -> Option<Location> {
    let mut events = def.expansions().into_iter();
    let defm = events.rfind(|event| matches!(event.kind, EventKind::Defm(_)))?;
    Some(name_of_defm(&defm.location).unwrap_or(defm.location))
}

/// The name of the `defm` that has this parent, or its keyword where it has no name.
fn name_of_defm(parent: &Location) -> Option<Location> {
    const KEYWORD: &[u8] = b"defm";
    let before = &parent.source().bytes()[..parent.range().start];
    let is_boundary = |at: usize| !before.get(at).is_some_and(|&it| is_word_part(it));
    let keyword = memmem::rfind_iter(before, KEYWORD)
        .find(|&at| is_boundary(at.wrapping_sub(1)) && is_boundary(at + KEYWORD.len()))?;
    let rest = before[keyword + KEYWORD.len()..].trim_ascii_start();
    let start = before.len() - rest.len();
    let range = match rest.split(|&byte| byte == b':').next()?.trim_ascii_end() {
        [] => keyword..keyword + KEYWORD.len(),
        name => start..start + name.len(),
    };
    Some(parent.source().location(range))
}

/// A def of a multiclass is made in two places: by a `defm`, and from a `def`.
fn declarations(named: &Named<'_>) -> Vec<Location> {
    let defm = match named.meaning {
        Meaning::Def(def) => outermost_defm(def),
        _ => None,
    };
    defm.into_iter().chain([named.definition.clone()]).collect()
}

fn uses(view: &View<'_>, named: &Named<'_>) -> Vec<Location> {
    let (records, definition) = (view.records, &named.definition);
    let mentions = match named.meaning {
        Meaning::Def(def) => mentions_of_defs(records, &[def]),
        Meaning::Statement(node) if node.kind != NodeKind::Foreach => {
            mentions_of_defs(records, &view.defs_made_by(node))
        }
        _ => {
            let declared = records.mention_at(definition.path(), definition.range().start);
            let mut known = view.mention(named.token).into_iter().chain(declared);
            let one = known.find(|mention| mention.definition == *definition);
            one.map_or(Vec::new(), |mention| records.mentions_of(&mention))
        }
    };
    let mentions = mentions
        .into_iter()
        .filter(|it| it.role != Role::Definition);
    let mut uses = mentions.map(|mention| mention.location).collect_vec();
    if records.has_errors() {
        uses.extend(unevaluated_uses(view, named, &uses));
    }
    uses
}

/// The uses in this document that a mistake kept evaluation from coming to.
fn unevaluated_uses(view: &View<'_>, named: &Named<'_>, known: &[Location]) -> Vec<Location> {
    let known = known.iter().chain([&named.definition]);
    let known = known.filter(|it| it.path() == view.source.path());
    let known: HashSet<usize> = known.map(|it| it.range().start).collect();
    let name = view.syntax.word(named.token);
    let tokens = view.syntax.tokens.iter().enumerate();
    let others = tokens
        .filter(|(index, token)| {
            view.syntax.word(*index) == name && !known.contains(&token.bytes.start)
        })
        .filter_map(|(_, token)| view.named_at(token.bytes.start));
    let same = others.filter(|other| other.definition == named.definition);
    same.map(|it| view.location(it.token..it.token + 1))
        .collect()
}

fn mentions_of_defs<'a>(records: &'a Records, defs: &[Record<'a>]) -> Vec<Mention<'a>> {
    let ids: HashSet<_> = defs.iter().map(|def| def.id()).collect();
    records.mentions_to(|target| matches!(target, Target::Def(def) if ids.contains(&def.id())))
}
