//! The functions, structs, globals, attribute groups and metadata that the new instructions need.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{Function, Type};

use super::Program;
use crate::edit::Edits;
use crate::read::{self, Kind, Module, Name, Span, Spelling, escaped};

/// Why a function cannot be declared.
pub(super) enum Clash {
    /// The module gives `ty` other fields, at `span`.
    Struct {
        function: String,
        ty: Type,
        span: Span,
    },
    /// The call at `first` has given the function another signature.
    Signature { signature: String, first: Span },
}

pub(super) struct Declarations {
    /// In the order of their first calls, each with that call.
    functions: Vec<(Function, Span)>,
    positions: FxHashMap<String, usize>,
    /// The type of each global that stands for a resource in a library.
    resources: BTreeMap<String, String>,
    free_node: u32,
    uses_true_node: bool,
}

impl Declarations {
    pub(super) fn new(module: &Module<'_>) -> Self {
        let nodes = module.metadata.iter().map(|node| node.name);
        Self::with_free_node(next_number(nodes))
    }

    /// Declarations for the same module, with nothing noted.
    pub(super) fn emptied(&self) -> Self {
        Self::with_free_node(self.free_node)
    }

    fn with_free_node(free_node: u32) -> Self {
        Self {
            functions: Vec::new(),
            positions: FxHashMap::default(),
            resources: BTreeMap::new(),
            free_node,
            uses_true_node: false,
        }
    }

    /// Notes all that `later` has, for functions that follow these.
    pub(super) fn append(&mut self, program: &Program<'_, '_>, later: Self) -> Result<(), Clash> {
        self.resources.extend(later.resources);
        self.uses_true_node |= later.uses_true_node;
        let mut functions = later.functions.iter();
        functions.try_for_each(|(function, span)| self.add(program, function, span))
    }

    /// Notes that what replaces the instruction at `span` calls `function`.
    pub(super) fn add(
        &mut self,
        program: &Program<'_, '_>,
        function: &Function,
        span: &Span,
    ) -> Result<(), Clash> {
        if let Some(&position) = self.positions.get(&function.name) {
            let (known, first) = &mut self.functions[position];
            if known.result != function.result || known.parameters != function.parameters {
                let (signature, first) = (signature(function), first.clone());
                return Err(Clash::Signature { signature, first });
            } else if known.attributes != function.attributes {
                known.merge_attributes(function);
            }
            return Ok(());
        }
        for ty in structs(function) {
            if let Some(defined) = definition(program.module, ty)
                && program.ty(&read::Type::Named(defined.name)) != *ty
            {
                let (function, ty, span) =
                    (function.name.clone(), ty.clone(), defined.tokens.span());
                return Err(Clash::Struct { function, ty, span });
            }
        }
        (self.positions).insert(function.name.clone(), self.functions.len());
        self.functions.push((function.clone(), span.clone()));
        Ok(())
    }

    pub(super) fn add_resource(&mut self, name: String, ty: String) {
        self.resources.insert(name, ty);
    }

    /// The number of the node `!{i32 1}`.
    pub(super) fn true_node(&mut self) -> u32 {
        self.uses_true_node = true;
        self.free_node
    }

    /// Adds whatever the module does not have already.
    pub(super) fn write(&self, program: &Program<'_, '_>, edits: &mut Edits<'_>) {
        let module = program.module;
        let (Some(first), Some(last)) = (module.definitions.first(), module.definitions.last())
        else {
            return;
        };
        let functions = self.functions.iter().map(|(function, _)| function);
        let is_new = |name: &str| {
            let name = module.names.find(&escaped(name.as_bytes()));
            let known = |name| module.declarations.get(name).or(module.globals.get(name));
            name.and_then(known).is_none()
        };

        let missing = functions.clone().flat_map(structs).unique();
        let missing = missing.filter(|ty| definition(module, ty).is_none());
        let types = missing.map(|ty| format!("{ty} = type {}", Type::Struct(ty.fields().to_vec())));
        edits.insert_before(&first.tokens.gap(), &types.collect_vec());

        let resources = self.resources.iter().filter(|(name, _)| is_new(name));
        let globals = resources.map(|(name, ty)| format!("@{name} = external constant {ty}"));
        edits.insert_before(&first.tokens.gap(), &globals.collect_vec());

        let missing = functions.filter(|function| is_new(&function.name));
        let groups = missing.clone().map(|it| &it.attributes).unique();
        let free_group = next_number(module.tokens.mentions(Kind::AttributeGroup));
        let groups = groups.zip(free_group..).collect_vec();
        let numbers: FxHashMap<_, _> = groups.iter().copied().collect();
        let declarations = missing.map(|function| {
            let number = numbers[&function.attributes];
            format!("declare {} #{number}", signature(function))
        });
        edits.insert_after(Some(last.tokens.span().end), &declarations.collect_vec());

        let groups = groups.iter().map(|(attributes, number)| {
            let attributes = attributes.iter().format(" ");
            format!("attributes #{number} = {{ {attributes} }}")
        });
        let last_group = module.attribute_groups.iter().next_back();
        let after = last_group.map(|group| group.tokens.span().end);
        edits.insert_after(after, &groups.collect_vec());

        if self.uses_true_node {
            edits.insert_after(None, &[format!("!{} = !{{i32 1}}", self.free_node)]);
        }
    }
}

fn next_number(names: impl Iterator<Item = Name>) -> u32 {
    let numbers = names.filter_map(Name::number);
    numbers.max().map_or(0, |last| last + 1)
}

fn definition<'a>(module: &Module<'a>, ty: &Type) -> Option<read::Entity<'a>> {
    let Type::Named(name, _) = ty else {
        return None;
    };
    module.types.get(module.names.find(name)?)
}

/// `function` as a declaration shows it.
fn signature(function: &Function) -> String {
    let (name, parameters) = (escaped(function.name.as_bytes()), &function.parameters);
    let (name, parameters) = (Spelling::Text(&name), parameters.iter().format(", "));
    format!("{} @{name}({parameters})", function.result)
}

fn structs(function: &Function) -> impl Iterator<Item = &Type> {
    let types = std::iter::once(&function.result).chain(&function.parameters);
    types.filter(|ty| matches!(ty, Type::Named(..)))
}
