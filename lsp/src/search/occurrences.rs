//! Where a name is written in the text of a project, whatever it stands for there.
//!
//! This is much cheaper than evaluation. It shows which roots are worth evaluating, and which
//! uses of the name no evaluation has reached.

use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use memchr::memmem;
use tdparse::paths::identity;
use tdparse::tolerant::TokenKind::{self, Punct};
use tdparse::tolerant::{DirectiveKind, Node, NodeKind, Syntax};
use tdparse::{FileSystem, Location, Mention, Records, Source};

use crate::entity::mentions_named;

/// An offset in a file, which is named by its [`identity`].
pub(super) type Spot = (Rc<Path>, usize);

pub(super) struct Occurrence {
    pub(super) location: Location,
    /// The offsets of the top-level statement that contains it.
    pub(super) statement: Range<usize>,
    pub(super) form: Form,
    /// The offsets between the nearest conditional directives, if the file has any.
    region: Option<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// The string of `!cast<Class>("name")`.
    CastString,
    /// The whole name of a def that is not in a multiclass.
    DefName,
    /// Followed by `=`, as a named argument is.
    Assigned,
    Other,
}

pub(super) struct Occurrences<'a> {
    name: &'a str,
    files: &'a dyn FileSystem,
    /// For each file that has been read, the occurrences that no root has accounted for yet.
    unexplained: HashMap<PathBuf, Vec<Occurrence>>,
    /// Finding an identity takes several system calls.
    identities: HashMap<OsString, Rc<Path>>,
}

impl<'a> Occurrences<'a> {
    pub(super) fn new(name: &'a str, files: &'a dyn FileSystem) -> Self {
        Self {
            name,
            files,
            unexplained: HashMap::new(),
            identities: HashMap::new(),
        }
    }

    pub(super) fn spot(&mut self, location: &Location) -> Spot {
        (self.identity(location.path()), location.range().start)
    }

    /// Whether any of `files`, which are identities, has an occurrence that is still unexplained.
    pub(super) fn remain_in(&mut self, files: impl IntoIterator<Item = PathBuf>) -> bool {
        let counts = files.into_iter().map(|file| self.in_file(&file).len());
        counts.sum::<usize>() > 0
    }

    pub(super) fn remaining(&self) -> impl Iterator<Item = &Occurrence> {
        let files = self.unexplained.iter().sorted_by_key(|(file, _)| *file);
        files.flat_map(|(_, occurrences)| occurrences)
    }

    /// Drops the occurrences that `records` know the meaning of.
    pub(super) fn explain(&mut self, records: &Records) {
        let mentions = mentions_named(records, self.name).into_iter();
        let starts = mentions.map(|it| self.spot(&it.location)).into_group_map();
        for (file, mut starts) in starts {
            starts.sort_unstable();
            (self.in_file(&file))
                .retain(|it| starts.binary_search(&it.location.range().start).is_err());
        }
    }

    /// Also drops those that `records` have read as mere text, such as the `b` of `def a#b`.
    pub(super) fn drop_plain_text(&mut self, records: &Records) {
        for source in records.sources() {
            let file = self.identity(source.path());
            let occurrences = self.in_file(&file);
            if occurrences.is_empty() || records.has_errors() {
                continue;
            }
            // An arm of an `#ifdef` was read if any name in it has a meaning.
            let mentions = records.mentions_in(source.path());
            let start_of = |mention: &Mention<'_>| mention.location.range().start;
            let was_read = |region: &Range<usize>| {
                let first = mentions.partition_point(|it| start_of(it) < region.start);
                (mentions.get(first)).is_some_and(|it| start_of(it) < region.end)
            };
            let is_text = |it: &Occurrence| matches!(it.form, Form::Assigned | Form::Other);
            occurrences.retain(|it| !(is_text(it) && it.region.as_ref().is_none_or(was_read)));
        }
    }

    fn identity(&mut self, path: &Path) -> Rc<Path> {
        let known = self.identities.entry(path.into());
        known.or_insert_with(|| identity(path).into()).clone()
    }

    fn in_file(&mut self, file: &Path) -> &mut Vec<Occurrence> {
        self.unexplained.entry(file.to_owned()).or_insert_with(|| {
            let source = Source::new(file, self.files.read(file).unwrap_or_default());
            match memmem::find(source.bytes(), self.name.as_bytes()) {
                Some(_) => find(self.name, &Syntax::new(source)),
                None => Vec::new(),
            }
        })
    }
}

/// Each token that is `name`, or the string of `!cast<Class>("name")`.
fn find(name: &str, syntax: &Syntax) -> Vec<Occurrence> {
    let quoted = format!("\"{name}\"");
    let is_occurrence = |&token: &usize| match syntax.kind(token) {
        TokenKind::Word => syntax.word(token) == name,
        TokenKind::String => {
            syntax.kind_before(token) == Punct(b'(')
                && syntax.kind_before(token - 1) == Punct(b'>')
                && syntax.word(token) == quoted
        }
        _ => false,
    };
    let conditionals = syntax
        .directives
        .iter()
        .filter(|it| it.word != DirectiveKind::Define);
    let cuts = conditionals.map(|it| it.bytes.start).collect_vec();
    let occurrences = (0..syntax.tokens.len()).filter(is_occurrence).map(|token| {
        let bytes = syntax.bytes(token..token + 1);
        let next = cuts.partition_point(|&cut| cut < bytes.start);
        let nodes = syntax.nodes_around(token + 1);
        let names_def =
            |node: &&Node| node.kind == NodeKind::Def && node.name == (token..token + 1);
        let is_in_multiclass = nodes.iter().any(|it| it.kind == NodeKind::Multiclass);
        let form = match syntax.kind(token) {
            TokenKind::String => Form::CastString,
            _ if nodes.last().is_some_and(names_def) && !is_in_multiclass => Form::DefName,
            _ if syntax.argument_name(token).is_some() => Form::Assigned,
            _ => Form::Other,
        };
        Occurrence {
            statement: nodes
                .get(1)
                .map_or(0..0, |it| syntax.bytes(it.tokens.clone())),
            form,
            region: (cuts[..next].last().zip(cuts.get(next))).map(|(&start, &end)| start..end),
            location: syntax.source.location(bytes),
        }
    });
    occurrences.collect()
}

/// The offsets of the top-level statement around `place`.
pub(super) fn statement_around(place: &Location) -> Range<usize> {
    let all = find(&place.text(), &Syntax::new(place.source().clone()));
    let own = all.into_iter().find(|it| it.location == *place);
    own.map_or(0..0, |it| it.statement)
}
