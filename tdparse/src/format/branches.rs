//! Chooses arms of `#ifdef`s, for files whose arms make no sense when read one after the other.

use std::collections::HashMap;
use std::ops::Range;

use crate::diagnostic::Fault;
use crate::limits::NESTING;
use crate::span::Span;
use crate::syntax::tolerant::{Directive, DirectiveKind};

/// One reading of a file, with some arms left out.
#[derive(Default)]
pub(super) struct Variant {
    /// The offsets of the arms that are left out, in order.
    pub(super) hidden: Vec<Range<usize>>,
    /// The offsets that an earlier variant shows too, and is responsible for formatting.
    pub(super) repeated: Vec<Range<usize>>,
}

/// Whether one of `ranges`, which are in order, contains `offset`.
pub(super) fn contains(ranges: &[Range<usize>], offset: usize) -> bool {
    let next = ranges.partition_point(|range| range.end <= offset);
    ranges.get(next).is_some_and(|range| range.start <= offset)
}

/// The text between two conditional directives.
pub(super) struct Region<'a> {
    bytes: Range<usize>,
    /// The macros that decide whether it is read, and whether each must be defined.
    conditions: Vec<(&'a [u8], bool)>,
}

/// Cuts a file at its conditional directives, and checks that they are balanced.
pub(super) fn regions<'a>(
    text: &'a [u8],
    directives: &[Directive],
) -> Result<Vec<Region<'a>>, Fault> {
    let (mut regions, mut start) = (Vec::new(), 0);
    let mut conditions: Vec<(&[u8], bool)> = Vec::new();
    // For each open conditional, its first directive and whether its `#else` has been seen.
    let mut open: Vec<(&Directive, bool)> = Vec::new();
    for directive in directives {
        let region = Region {
            bytes: start..directive.bytes.start,
            conditions: conditions.clone(),
        };
        let wrong = |message: &str| Err(Fault::new(message).at(span(directive)));
        match (directive.word, open.last_mut().zip(conditions.last_mut())) {
            (DirectiveKind::Define, _) => continue,
            (word @ (DirectiveKind::Ifdef | DirectiveKind::Ifndef), _) => {
                conditions.push((&text[directive.name.clone()], word == DirectiveKind::Ifdef));
                open.push((directive, false));
                (NESTING.check(open.len())).map_err(|fault| fault.at(span(directive)))?;
            }
            (_, None) => return wrong("no `#ifdef` or `#ifndef` is open here"),
            (DirectiveKind::Else, Some(((_, true), _))) => {
                return wrong("this conditional already has an `#else`");
            }
            (DirectiveKind::Else, Some(((_, has_else), (_, is_defined)))) => {
                (*has_else, *is_defined) = (true, !*is_defined);
            }
            (DirectiveKind::Endif, _) => _ = (open.pop(), conditions.pop()),
        }
        regions.push(region);
        start = directive.bytes.start;
    }
    if let Some((unclosed, _)) = open.last() {
        return Err(Fault::new("this conditional has no `#endif`").at(span(unclosed)));
    }
    let bytes = start..text.len();
    regions.push(Region { bytes, conditions });
    Ok(regions)
}

/// A few variants that together show every region that some choice of macros enables.
pub(super) fn variants(regions: &[Region<'_>]) -> Vec<Variant> {
    let mut is_shown = vec![false; regions.len()];
    let mut variants = Vec::new();
    loop {
        let mut macros: HashMap<&[u8], bool> = HashMap::new();
        for (region, _) in regions.iter().zip(&is_shown).filter(|(_, shown)| !**shown) {
            let mut own = HashMap::new();
            let is_possible = region.conditions.iter().all(|&(name, wanted)| {
                *own.entry(name).or_insert(wanted) == wanted && macros.get(name) != Some(&!wanted)
            });
            if is_possible {
                macros.extend(own);
            }
        }
        let (mut variant, mut shows_more) = (Variant::default(), false);
        for (region, is_shown) in regions.iter().zip(&mut is_shown) {
            let holds =
                |&(name, wanted): &(&[u8], bool)| (macros.get(name) == Some(&true)) == wanted;
            if !region.conditions.iter().all(holds) {
                variant.hidden.push(region.bytes.clone());
            } else if std::mem::replace(is_shown, true) {
                variant.repeated.push(region.bytes.clone());
            } else {
                shows_more = true;
            }
        }
        if !shows_more {
            return variants;
        }
        variants.push(variant);
    }
}

fn span(directive: &Directive) -> Span {
    Span {
        start: directive.bytes.start as u32,
        end: directive.bytes.end as u32,
    }
}
