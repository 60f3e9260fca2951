//! The functions, structs and attribute groups that the new calls need.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use itertools::Itertools;
use tdparse::Diagnostic;
use tdrs_emitter::dispatch::{Function, Type};

use super::report::Site;
use super::types;
use crate::edit::Edits;
use crate::read::{self, Module, Name};

pub(super) struct Declarations<'a> {
    module: &'a Module,
    /// In the order of their first calls.
    functions: Vec<(Function, Site<'a>)>,
    positions: HashMap<String, usize>,
}

impl<'a> Declarations<'a> {
    pub(super) fn new(module: &'a Module) -> Self {
        Self {
            module,
            functions: Vec::new(),
            positions: HashMap::new(),
        }
    }

    /// Notes that the call at `site` has become `operation`, which calls `function`.
    pub(super) fn add(
        &mut self,
        operation: &str,
        function: &Function,
        site: Site<'a>,
    ) -> Result<(), Diagnostic> {
        for (name, ty) in structs(function) {
            if let Some((_, span)) = self.module.types.get(&name)
                && types::convert(&read::Type::Named(name), self.module) != *ty
            {
                return Err(site.struct_clash(operation, ty, span));
            }
        }
        match self.positions.entry(function.name.clone()) {
            Entry::Vacant(position) => {
                position.insert(self.functions.len());
                self.functions.push((function.clone(), site));
            }
            Entry::Occupied(position) => {
                let (known, first) = &mut self.functions[*position.get()];
                if known.result != function.result || known.parameters != function.parameters {
                    return Err(site.signature_clash(operation, function, *first));
                }
                known.merge_attributes(function);
            }
        }
        Ok(())
    }

    /// Adds whatever the module does not have already.
    pub(super) fn write(&self, edits: &mut Edits<'_>) {
        let module = self.module;
        let (Some(first), Some(last)) = (module.definitions.first(), module.definitions.last())
        else {
            return;
        };
        let functions = self.functions.iter().map(|(function, _)| function);

        let missing = functions.clone().flat_map(structs).unique();
        let missing = missing.filter(|(name, _)| !module.types.contains_key(name));
        let definitions = missing
            .map(|(name, ty)| format!("%{name} = type {}", Type::Struct(ty.fields().to_vec())));
        edits.insert_before(&first.gap, &definitions.collect_vec());

        let missing = functions.filter(|f| !module.mentions.contains_key(&Name::new(&f.name)));
        let groups = missing
            .clone()
            .map(|function| &function.attributes)
            .unique();
        let groups = groups.zip(module.next_attribute_group..).collect_vec();
        let numbers: HashMap<_, _> = groups.iter().copied().collect();
        let declarations = missing.map(|function| {
            format!(
                "declare {} #{}",
                signature(function),
                numbers[&function.attributes]
            )
        });
        edits.insert_after(Some(last.span.end), &declarations.collect_vec());

        let groups = groups.iter().map(|(attributes, number)| {
            format!(
                "attributes #{number} = {{ {} }}",
                attributes.iter().format(" ")
            )
        });
        edits.insert_after(module.attributes_end, &groups.collect_vec());
    }
}

/// `function` as a declaration shows it.
pub(super) fn signature(function: &Function) -> String {
    let (name, parameters) = (Name::new(&function.name), function.parameters.iter());
    format!("{} @{name}({})", function.result, parameters.format(", "))
}

fn structs(function: &Function) -> impl Iterator<Item = (Name, &Type)> {
    let types = std::iter::once(&function.result).chain(&function.parameters);
    types.filter_map(|ty| match ty {
        Type::Named(name, _) => Some((Name::new(name), ty)),
        _ => None,
    })
}
