//! Numbers and writes metadata.

use super::stream::Abbreviation;
use super::stream::Field::{Array, Fixed, Literal, Variable};
use super::{Writer, unsupported};
use crate::error::Result;
use crate::{Attachments, Body, Constant, GlobalData, Metadata, MetadataKind};

const BLOCK: u64 = 15;
const STRING: u64 = 1;
const VALUE: u64 = 2;
const NODE: u64 = 3;
const NAME: u64 = 4;
const DISTINCT_NODE: u64 = 5;
const KIND: u64 = 6;
const NAMED_NODES: u64 = 10;

const ATTACHMENTS_BLOCK: u64 = 16;
const ATTACHMENT: u64 = 11;

const ABBREVIATIONS: &[Abbreviation] = &[
    &[Literal(STRING), Array, Fixed(8)],
    &[Literal(VALUE), Variable(6), Variable(7)],
    &[Literal(NODE), Array, Variable(6)],
    &[Literal(NAME), Array, Fixed(8)],
];

impl Writer<'_> {
    /// Numbers all the metadata that is in use, each node after its items where cycles allow that.
    pub(super) fn number_metadata(&mut self) {
        let module = self.module;
        let mut roots: Vec<Metadata> = module.named_metadata.values().flatten().copied().collect();
        for (function, body) in module.bodies() {
            let on_code = body.all_insts().map(|inst| body[inst].attachments);
            for &(kind, node) in on_code
                .chain([module[function].attachments])
                .flat_map(|it| &module[it])
            {
                self.attachment_kinds.insert(kind);
                roots.push(node);
            }
        }
        let mut is_met = cranelift_entity::SecondaryMap::<Metadata, bool>::new();
        let mut pending: Vec<_> = roots.into_iter().rev().map(|it| (it, false)).collect();
        while let Some((metadata, has_its_items)) = pending.pop() {
            if has_its_items {
                self.metadata.insert(metadata);
            } else if !std::mem::replace(&mut is_met[metadata], true)
                && module.as_constant(metadata) == self.live_constant(metadata)
            {
                pending.push((metadata, true));
                pending.extend(module.inner_metadata(metadata).rev().map(|it| (it, false)));
            }
        }
    }

    /// The constant in `metadata`, unless that names a global that was removed.
    pub(super) fn live_constant(&self, metadata: Metadata) -> Option<Constant> {
        (self.module.as_constant(metadata)).filter(|&it| !self.module.names_removed_global(it))
    }

    fn metadata_id(&self, metadata: Metadata) -> Option<u64> {
        Some(self.metadata.get_index_of(&metadata)? as u64)
    }

    pub(super) fn write_metadata(&mut self) -> Result<()> {
        let module = self.module;
        self.stream.enter(BLOCK, ABBREVIATIONS);
        for index in 0..self.metadata.len() {
            let metadata = self.metadata[index];
            match &module[metadata] {
                MetadataKind::String(bytes) => self.stream.text_record(STRING, &[], bytes),
                MetadataKind::Constant(constant) => {
                    let ty = self.type_id(module.constant_type(*constant));
                    self.stream
                        .record(VALUE, &[ty, self.constant_id(*constant)]);
                }
                MetadataKind::Tuple { items, is_distinct } => {
                    let id = |&item: &Option<Metadata>| Some(self.metadata_id(item?)? + 1);
                    let ids: Vec<_> = items.iter().map(|it| id(it).unwrap_or(0)).collect();
                    self.stream
                        .record(if *is_distinct { DISTINCT_NODE } else { NODE }, &ids);
                }
                MetadataKind::Debug { .. } => {
                    let span = module.node_spans.get(&metadata).copied();
                    return Err(unsupported(span.unwrap_or_default(), "debug information"));
                }
            }
        }
        for (name, nodes) in &module.named_metadata {
            self.stream.text_record(NAME, &[], name);
            let ids: Vec<_> = nodes
                .iter()
                .filter_map(|&it| self.metadata_id(it))
                .collect();
            self.stream.record(NAMED_NODES, &ids);
        }
        self.stream.leave();
        if !self.attachment_kinds.is_empty() {
            self.stream.enter(BLOCK, &[]);
            for (id, &kind) in (0..).zip(&self.attachment_kinds) {
                self.stream.text_record(KIND, &[id], &module[kind]);
            }
            self.stream.leave();
        }
        Ok(())
    }

    pub(super) fn write_attachments(&mut self, function: &GlobalData, body: &Body) {
        let on_code = (0..)
            .zip(body.all_insts())
            .map(|(id, inst)| (Some(id), body[inst].attachments));
        let all = [(None, function.attachments)].into_iter().chain(on_code);
        let mut all = all.filter(|it| it.1 != Attachments::EMPTY).peekable();
        if all.peek().is_none() {
            return;
        }
        self.stream.enter(ATTACHMENTS_BLOCK, &[]);
        for (instruction, attachments) in all {
            let mut numbers = Vec::from_iter(instruction);
            for (kind, node) in &self.module[attachments] {
                numbers.extend(self.attachment_kinds.get_index_of(kind).map(|it| it as u64));
                numbers.extend(self.metadata_id(*node));
            }
            self.stream.record(ATTACHMENT, &numbers);
        }
        self.stream.leave();
    }
}
