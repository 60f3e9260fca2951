//! Gives each value and block of a function a name of its own, or a number.

use cranelift_entity::SecondaryMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::spelling::Identifier;
use crate::{Block, Body, Inst, Module, Name, Type, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum LocalName {
    Number(u32),
    Own(Name),
    /// A name that an earlier value has, and the number that sets this one apart.
    Suffixed(Name, u32),
}

impl Default for LocalName {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl LocalName {
    pub(super) fn print(self, module: &Module, text: &mut String) {
        match self {
            Self::Number(number) => put!(text, "{number}"),
            Self::Own(name) if Identifier(&module[name]).is_bare() => text.push_str(&module[name]),
            Self::Own(name) => put!(text, "{}", Identifier(&module[name])),
            Self::Suffixed(name, suffix) => put!(
                text,
                "{}",
                Identifier(&format!("{}{suffix}", &module[name]))
            ),
        }
    }
}

#[derive(Default)]
pub(super) struct LocalNames {
    arguments: Vec<LocalName>,
    blocks: SecondaryMap<Block, LocalName>,
    results: SecondaryMap<Inst, LocalName>,
}

impl LocalNames {
    pub(super) fn new(module: &Module, body: &Body) -> Self {
        let mut namer = Namer {
            module,
            owners: FxHashMap::default(),
            suffixed: FxHashSet::default(),
            next_number: 0,
            next_suffix: 1,
        };
        for (value, name) in locals(body).filter_map(|it| Some((it.0, it.1?))) {
            namer.owners.entry(name).or_insert(value);
        }
        let mut names = Self::default();
        for (value, name) in locals(body) {
            let name = namer.choose(value, name);
            match value {
                Value::Inst(inst) => names.results[inst] = name,
                Value::Block(block) => names.blocks[block] = name,
                _ => names.arguments.push(name),
            }
        }
        names
    }

    pub(super) fn of(&self, value: Value) -> LocalName {
        match value {
            Value::Inst(inst) => self.results[inst],
            Value::Block(block) => self.blocks[block],
            Value::Argument(index) => self
                .arguments
                .get(index as usize)
                .copied()
                .unwrap_or_default(),
            Value::Constant(_) | Value::Metadata(_) => LocalName::default(),
        }
    }
}

/// The arguments, blocks and results in the order of the text, each with the name that it wants.
fn locals(body: &Body) -> impl Iterator<Item = (Value, Option<Name>)> {
    let arguments = (0..).zip(body.arguments());
    let code = body.blocks().flat_map(|block| {
        let results = body
            .insts(block)
            .filter(|&inst| body[inst].ty != Type::VOID);
        let results = results.map(|inst| (inst.into(), body[inst].name));
        [(block.into(), body.block_name(block))]
            .into_iter()
            .chain(results)
    });
    arguments
        .map(|(index, it)| (Value::Argument(index), it.name))
        .chain(code)
}

struct Namer<'m> {
    module: &'m Module,
    /// The first value that wants each name.
    owners: FxHashMap<Name, Value>,
    suffixed: FxHashSet<String>,
    next_number: u32,
    next_suffix: u32,
}

impl Namer<'_> {
    fn choose(&mut self, value: Value, wanted: Option<Name>) -> LocalName {
        let Some(name) = wanted.filter(|&name| !self.module[name].is_empty()) else {
            self.next_number += 1;
            return LocalName::Number(self.next_number - 1);
        };
        if self.owners.get(&name) == Some(&value) {
            return LocalName::Own(name);
        }
        loop {
            let suffix = self.next_suffix;
            self.next_suffix += 1;
            let text = format!("{}{suffix}", &self.module[name]);
            let is_owned = self
                .module
                .find_name(&text)
                .is_some_and(|it| self.owners.contains_key(&it));
            if !is_owned && self.suffixed.insert(text) {
                return LocalName::Suffixed(name, suffix);
            }
        }
    }
}
