//! Prints metadata. Nodes are numbered as they are first mentioned.

use std::fmt;

use super::Printer;
use super::spelling::Escaped;
use crate::{Attachments, Field, Metadata, MetadataKind};

impl Printer<'_> {
    /// Prints each attachment after `separator`.
    pub(super) fn attachments(&mut self, attachments: Attachments, separator: &str) {
        for &(kind, node) in &self.module[attachments] {
            self.text.extend([separator, "!", &self.module[kind], " "]);
            self.metadata(node);
        }
    }

    pub(super) fn metadata(&mut self, metadata: Metadata) {
        let module = self.module;
        match &module[metadata] {
            MetadataKind::String(bytes) => put!(self.text, "!{}", Escaped(bytes)),
            MetadataKind::Constant(constant) if module.names_removed_global(*constant) => {
                self.push("null")
            }
            MetadataKind::Constant(constant) => self.typed_constant(*constant),
            MetadataKind::Debug { class, .. }
                if matches!(&module[*class], "DIExpression" | "DIArgList")
                    && module
                        .inner_metadata(metadata)
                        .all(|it| module.as_constant(it).is_some()) =>
            {
                self.node(metadata);
            }
            _ => {
                let known = self.nodes.get_index_of(&metadata);
                let number = known.unwrap_or_else(|| self.number_nodes(metadata));
                self.push("!");
                self.number(number);
            }
        }
    }

    /// Numbers the new node `root` and the tuples under it, each before its items. Gives the first number.
    fn number_nodes(&mut self, root: Metadata) -> usize {
        let (module, first) = (self.module, self.nodes.len());
        let mut pending = vec![root];
        while let Some(node) = pending.pop() {
            if self.nodes.insert(node) {
                let inner = module.inner_metadata(node).rev();
                pending.extend(inner.filter(|&it| module.items(it).is_some()));
            }
        }
        first
    }

    pub(super) fn metadata_definitions(&mut self, out: &mut dyn fmt::Write) -> fmt::Result {
        let module = self.module;
        if !module.named_metadata.is_empty() {
            self.blank_line();
        }
        for (name, nodes) in &module.named_metadata {
            put!(self.text, "!{name} = !{{");
            self.list(nodes.iter().copied(), Self::metadata);
            self.push("}\n");
        }
        self.push(if self.nodes.is_empty() { "" } else { "\n" });
        let mut number = 0;
        while let Some(&node) = self.nodes.get_index(number) {
            put!(self.text, "!{number} = ");
            self.node(node);
            self.push("\n");
            self.pass_on(out)?;
            number += 1;
        }
        Ok(())
    }

    fn node(&mut self, node: Metadata) {
        let module = self.module;
        let distinct = |is_distinct: &bool| if *is_distinct { "distinct " } else { "" };
        match &module[node] {
            MetadataKind::Tuple { items, is_distinct } => {
                put!(self.text, "{}!{{", distinct(is_distinct));
                self.list(items, |printer, item| match item {
                    Some(item) => printer.metadata(*item),
                    None => printer.push("null"),
                });
                self.push("}");
            }
            MetadataKind::Debug {
                class,
                fields,
                is_distinct,
            } => {
                put!(self.text, "{}!{}(", distinct(is_distinct), &module[*class]);
                self.list(fields, |printer, (label, field)| {
                    if let Some(label) = label {
                        put!(printer.text, "{}: ", &module[*label]);
                    }
                    match *field {
                        Field::Metadata(metadata) => printer.metadata(metadata),
                        Field::Verbatim(text) => printer.push(&module[text]),
                    }
                });
                self.push(")");
            }
            MetadataKind::String(_) | MetadataKind::Constant(_) => self.metadata(node),
        }
    }
}
