//! Gives each value and block of a function a name of its own, or a number.

use std::num::NonZeroU32;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashSet;

use super::spelling::{Identifier, push_number};
use crate::{Block, Body, Inst, Module, Name, Type, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum LocalName {
    Number(u32),
    Named {
        name: Name,
        /// If an earlier value has that name, the number that sets this one apart.
        suffix: Option<NonZeroU32>,
        needs_quotes: bool,
    },
}

impl Default for LocalName {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl LocalName {
    pub(super) fn print(self, module: &Module, text: &mut String) {
        match self {
            Self::Number(number) => push_number(text, number),
            Self::Named {
                name,
                suffix,
                needs_quotes,
            } => {
                let start = text.len();
                text.push_str(&module[name]);
                if let Some(suffix) = suffix {
                    push_number(text, suffix.get());
                }
                if needs_quotes {
                    let unquoted = text.split_off(start);
                    put!(text, "{}", Identifier(&unquoted));
                }
            }
        }
    }
}

/// What one function does with a name.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Claim {
    #[default]
    Free,
    /// A later value wants it.
    Wanted,
    Taken,
}

/// The names in the function being printed.
#[derive(Default)]
pub(super) struct LocalNames {
    arguments: Vec<LocalName>,
    blocks: SecondaryMap<Block, LocalName>,
    results: SecondaryMap<Inst, LocalName>,
    /// Between functions, every name is free.
    claims: SecondaryMap<Name, Claim>,
}

impl LocalNames {
    /// Names the values and blocks of `body`, in place of those of the function before.
    pub(super) fn choose(&mut self, module: &Module, body: &Body) {
        let mut wanted = Vec::new();
        visit_locals(body, |_, name| wanted.extend(name));
        wanted
            .iter()
            .for_each(|&it| self.claims[it] = Claim::Wanted);
        let mut namer = Namer {
            module,
            claims: &mut self.claims,
            ambiguous: FxHashSet::default(),
            spelling: String::new(),
            next_number: 0,
            next_suffix: NonZeroU32::MIN,
        };
        self.arguments.clear();
        (self.blocks, self.results) = (body.block_table(), body.inst_table());
        visit_locals(body, |value, name| {
            let name = namer.choose(name);
            match value {
                Value::Inst(inst) => self.results[inst] = name,
                Value::Block(block) => self.blocks[block] = name,
                _ => self.arguments.push(name),
            }
        });
        wanted.iter().for_each(|&it| self.claims[it] = Claim::Free);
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

/// Tells `visit` the arguments, blocks and results in the order of the text, each with the name that
/// it wants.
fn visit_locals(body: &Body, mut visit: impl FnMut(Value, Option<Name>)) {
    for (index, argument) in (0..).zip(body.arguments()) {
        visit(Value::Argument(index), argument.name);
    }
    for block in body.blocks() {
        visit(block.into(), body.block_name(block));
        for inst in body.insts(block).filter(|&it| body[it].ty != Type::VOID) {
            visit(inst.into(), body[inst].name);
        }
    }
}

struct Namer<'a> {
    module: &'a Module,
    claims: &'a mut SecondaryMap<Name, Claim>,
    /// The suffixed names that another name could give with a later suffix, as `x1` with 2 and `x`
    /// with 12 do.
    ambiguous: FxHashSet<String>,
    /// The suffixed name that is being tried.
    spelling: String,
    next_number: u32,
    next_suffix: NonZeroU32,
}

impl Namer<'_> {
    fn choose(&mut self, wanted: Option<Name>) -> LocalName {
        let Some(name) = wanted.filter(|&name| !self.module[name].is_empty()) else {
            self.next_number += 1;
            return LocalName::Number(self.next_number - 1);
        };
        let text = &self.module[name];
        let is_taken = std::mem::replace(&mut self.claims[name], Claim::Taken) == Claim::Taken;
        LocalName::Named {
            name,
            suffix: is_taken.then(|| self.free_suffix(text)),
            needs_quotes: !Identifier(text).is_bare(),
        }
    }

    /// The next number that gives no other value's name when it follows `stem`.
    fn free_suffix(&mut self, stem: &str) -> NonZeroU32 {
        loop {
            let suffix = self.next_suffix;
            self.next_suffix = suffix.saturating_add(1);
            stem.clone_into(&mut self.spelling);
            push_number(&mut self.spelling, suffix.get());
            let known = self.module.find_name(&self.spelling);
            if known.is_some_and(|it| self.claims[it] != Claim::Free)
                || self.ambiguous.contains(&self.spelling)
            {
                continue;
            }
            if stem.ends_with(|last: char| last.is_ascii_digit()) {
                self.ambiguous.insert(self.spelling.clone());
            }
            return suffix;
        }
    }
}
