//! The variables and fields that are in scope at a token, inferred from the text.

use std::ops::Range;

use itertools::Itertools;
use tdparse::tolerant::{Bracket, Node, NodeKind, TokenKind};
use tdparse::{Field, Record};

use super::View;

/// How many statements of a block, and defs of a multiclass, are sampled for their fields.
const SAMPLE: usize = 20;

/// A name that the document declares. Its fields are indices of tokens.
pub(super) struct Local {
    /// `Foreach` is also used for the variable of an operator such as `!foreach`.
    pub(super) kind: NodeKind,
    pub(super) name: usize,
    /// Empty where no type is written.
    pub(super) ty: Range<usize>,
    /// The end of its value, or for a `Foreach` of the list that it runs over.
    pub(super) value_end: usize,
    pub(super) declaration: Range<usize>,
}

impl Local {
    pub(super) fn declared_by(node: &Node) -> Option<Self> {
        use NodeKind::{Defset, Deftype, Defvar, Field, Foreach, Parameter};
        let declares = matches!(
            node.kind,
            Defset | Deftype | Defvar | Field | Foreach | Parameter
        );
        (declares && !node.name.is_empty()).then(|| Self {
            kind: node.kind,
            name: node.name.start,
            ty: node.ty.clone(),
            value_end: node.value.end,
            declaration: node.tokens.start..node.value.end.max(node.name.end),
        })
    }

    fn bound(kind: NodeKind, name: usize, value_end: usize) -> Self {
        Self {
            kind,
            name,
            ty: 0..0,
            value_end,
            declaration: name..name + 1,
        }
    }
}

impl<'a> View<'a> {
    /// The brackets of the innermost statement that are open before `token`, innermost first.
    pub(super) fn brackets_before(&self, token: usize) -> Vec<Bracket> {
        let node = self.syntax.nodes_around(token).pop();
        let start = node.map_or(token, |node| match node.body {
            _ if node.kind == NodeKind::File => token,
            Some(body) if body < token => token,
            _ => node.tokens.start,
        });
        self.syntax.brackets_around(token, start)
    }

    /// The document's declarations that are in scope at `token`, innermost first.
    pub(super) fn locals_before(&self, token: usize) -> Vec<Local> {
        let brackets = self.brackets_before(token).into_iter();
        let mut locals = brackets.flat_map(|it| self.bound_in(it)).collect_vec();
        let nodes = self.syntax.nodes_around(token);
        let mut inner: Option<&Node> = None;
        for &node in nodes.iter().rev() {
            let end = inner.map_or(token, |inner| inner.tokens.start);
            let earlier = node.children.iter().filter(|it| it.tokens.end <= end);
            let earlier = earlier.filter(|it| it.kind != NodeKind::Foreach);
            locals.extend(earlier.rev().filter_map(Local::declared_by));
            if node.kind == NodeKind::Foreach && node.body.is_some_and(|body| body < token) {
                locals.extend(Local::declared_by(node));
            }
            inner = Some(node);
        }
        locals
    }

    /// The variables that an operator binds in the operand that the cursor is in.
    fn bound_in(&self, bracket: Bracket) -> Vec<Local> {
        if self.syntax.kind_before(bracket.opening) != TokenKind::Operator {
            return Vec::new();
        }
        let operator = self.syntax.word(bracket.opening - 1);
        let commas = || self.syntax.commas_in(bracket.opening);
        match (&*operator, bracket.argument) {
            ("!foreach" | "!filter" | "!sort", 2) => (commas().next_tuple())
                .map(|(name, list)| vec![Local::bound(NodeKind::Foreach, name - 1, list)]),
            ("!foldl", 4) => commas().next_tuple().map(|(start, list, total, name)| {
                vec![
                    Local::bound(NodeKind::Defvar, total - 1, start),
                    Local::bound(NodeKind::Foreach, name - 1, list),
                ]
            }),
            _ => None,
        }
        .unwrap_or_default()
    }

    /// The fields that the record around `token` inherits.
    pub(super) fn inherited_before(&self, token: usize) -> Vec<Field<'a>> {
        let nodes = self.syntax.nodes_around(token);
        let record = nodes.last().into_iter().chain(nodes.iter().nth_back(1));
        let record = record.filter(|node| matches!(node.kind, NodeKind::Class | NodeKind::Def));
        let parents = record.flat_map(|node| {
            // A parent's fields are not in scope in its own arguments.
            let is_in_body = node.body.is_some_and(|body| body < token);
            let started = node.parents.partition_point(|&parent| parent < token);
            &node.parents[..started.saturating_sub(usize::from(!is_in_body))]
        });
        fields_of(self.classes_named(parents))
    }

    /// The fields that a `let` around `token` can set, apart from those of the record's own body.
    pub(super) fn assignable_before(&self, token: usize) -> Vec<Field<'a>> {
        let nodes = self.syntax.nodes_around(token);
        let Some(block) = nodes
            .iter()
            .nth_back(1)
            .filter(|it| it.kind == NodeKind::LetIn)
        else {
            return self.inherited_before(token);
        };
        let statements = || block.descendants().filter(|node| !node.parents.is_empty());
        let classes = self.classes_named(statements().flat_map(|node| &node.parents));
        let made = (statements().filter(|node| node.kind == NodeKind::Defm))
            .flat_map(|node| &node.parents)
            .filter_map(|&parent| self.records.multiclass(&self.syntax.word(parent)))
            .unique()
            .take(SAMPLE)
            .flat_map(|multiclass| multiclass.defs().into_iter().take(SAMPLE));
        let fields = fields_of(classes.unique().take(SAMPLE).chain(made));
        // The block may still be empty, and then any field could be meant.
        match fields.is_empty() {
            true => fields_of(self.records.classes()),
            false => fields,
        }
    }

    fn classes_named(
        &self,
        tokens: impl Iterator<Item = &'a usize>,
    ) -> impl Iterator<Item = Record<'a>> {
        let names = tokens.map(|&token| self.syntax.word(token));
        names.filter_map(|name| self.records.class(&name))
    }
}

/// The first field of each name.
pub(super) fn fields_of<'a>(records: impl IntoIterator<Item = Record<'a>>) -> Vec<Field<'a>> {
    let fields = records.into_iter().flat_map(Record::fields);
    fields.unique_by(|field| field.name()).collect()
}
