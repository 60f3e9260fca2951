//! Follows each pointer from its variable, and groups the variables whose pointers meet.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::gcd;
use crate::error::Result;
use crate::{Body, CastOp, Error, Inst, Instruction, Layout, Module, Op, Span, Type, Value};

/// A local or a global.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    pub(super) address: Value,
    pub(super) size: u64,
    pub(super) span: Span,
}

#[derive(Clone, Copy)]
pub(super) struct Pointer {
    /// The position of its region. Until the regions are known, that of some variable in it.
    pub(super) region: usize,
    /// Its constant part, in bytes.
    pub(super) offset: i64,
}

/// A load, a store or an atomic operation.
#[derive(Clone, Copy)]
pub(super) struct Access {
    pub(super) inst: Inst,
    pub(super) offset: i64,
    pub(super) ty: Type,
    pub(super) size: u64,
}

#[derive(Default)]
pub(super) struct Region {
    pub(super) variables: Vec<Variable>,
    /// In bytes. It is 0 if no offset varies.
    pub(super) row_size: u64,
    pub(super) accesses: Vec<Access>,
}

pub(super) struct Memory {
    pub(super) regions: Vec<Region>,
    /// Each pointer that leads back to a variable. Any other is null or undefined.
    pub(super) pointers: FxHashMap<Value, Pointer>,
}

/// `None` if the function has no pointers.
pub(super) fn find(module: &Module, body: &Body, layout: &Layout) -> Result<Option<Memory>> {
    let is_pointer = |value: Value| module.address_space(body.type_of(module, value)).is_some();
    let mut users = Vec::new();
    let mut variables = IndexMap::<Value, Vec<Inst>, FxBuildHasher>::default();
    for inst in body.all_insts() {
        let operands = &body[inst].operands()[usize::from(body[inst].op.call().is_some())..];
        if !is_pointer(inst.into()) && !operands.iter().any(|&it| is_pointer(it)) {
            continue;
        }
        check_use(module, body, inst)?;
        users.push(inst);
        if let Op::Alloca(..) = body[inst].op {
            variables.insert(inst.into(), body.users(inst));
        }
        for &global in operands
            .iter()
            .filter(|&&it| module.as_global(it).is_some())
        {
            variables.entry(global).or_default().push(inst);
        }
    }
    if users.is_empty() {
        return Ok(None);
    }
    let mut finder = Finder {
        module,
        body,
        layout,
        pointers: FxHashMap::default(),
        leaders: (0..variables.len()).collect(),
        row_sizes: vec![0; variables.len()],
    };
    for (index, (&address, users)) in variables.iter().enumerate() {
        finder.follow(index, address, users)?;
    }
    users.iter().for_each(|&inst| finder.join_operands(inst));
    finder.into_memory(variables.into_keys(), &users).map(Some)
}

/// Refuses an instruction that takes or gives a pointer in a way that hides where it points.
fn check_use(module: &Module, body: &Body, inst: Inst) -> Result<()> {
    let instruction = &body[inst];
    let message = match instruction.op {
        Op::Alloca(..) | Op::Gep(_) | Op::Phi | Op::Select | Op::Freeze | Op::ICmp(_) => {
            return Ok(());
        }
        Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast) => return Ok(()),
        Op::Cast(_) => "a pointer cannot be converted to or from an integer".to_owned(),
        op if op.access().is_none() => {
            format!("this `{}` cannot take or give a pointer", op.keyword())
        }
        _ => match accessed_type(module, body, inst) {
            ty if module.bits(ty).is_some() => return Ok(()),
            ty => format!(
                "memory can hold only numbers, and this is `{}`",
                module.display_type(ty)
            ),
        },
    };
    Err(Error::new(instruction.span, message))
}

fn accessed_type(module: &Module, body: &Body, inst: Inst) -> Type {
    match (body[inst].op, body[inst].operands()) {
        (Op::Store(_), &[value, _]) | (Op::CmpXchg(..), &[_, value, _]) => {
            body.type_of(module, value)
        }
        _ => body[inst].ty,
    }
}

/// What the bytes that `index` adds are a multiple of, where it counts in `scale` bytes.
pub(super) fn step_of(module: &Module, body: &Body, index: Value, scale: u64) -> u64 {
    match scale {
        1 => body.known_multiple(module, index).min(16),
        _ => scale,
    }
}

struct Finder<'a> {
    module: &'a Module,
    body: &'a Body,
    layout: &'a Layout,
    pointers: FxHashMap<Value, Pointer>,
    /// For each variable, one that is nearer to the leader of its region, or else itself.
    leaders: Vec<usize>,
    /// For each variable, what the size of a row must divide.
    row_sizes: Vec<u64>,
}

impl Finder<'_> {
    /// Notes the pointers that come from one variable, unless they come from an earlier one too.
    fn follow(&mut self, region: usize, address: Value, users: &[Inst]) -> Result<()> {
        let (module, body) = (self.module, self.body);
        self.pointers.insert(address, Pointer { region, offset: 0 });
        let mut pending: Vec<_> = users.iter().map(|&user| (user, 0i64)).collect();
        while let Some((inst, mut offset)) = pending.pop() {
            if module.address_space(body[inst].ty).is_none()
                || self.pointers.contains_key(&inst.into())
            {
                continue;
            }
            if let Op::Gep(source) = body[inst].op {
                let added = self
                    .layout
                    .offset(module, source, &body[inst].operands()[1..]);
                let added = added.ok_or_else(|| no_size(body[inst].span))?;
                offset = offset.wrapping_add(added.constant) as i32 as i64;
                for (index, scale) in added.scaled {
                    self.divide_rows(region, step_of(module, body, index, scale));
                }
            }
            self.pointers
                .insert(inst.into(), Pointer { region, offset });
            pending.extend(body.users(inst).into_iter().map(|user| (user, offset)));
        }
        Ok(())
    }

    fn divide_rows(&mut self, variable: usize, step: u64) {
        self.row_sizes[variable] = gcd(self.row_sizes[variable], step);
    }

    /// Puts the pointers that `inst` chooses between, or compares, in one region.
    fn join_operands(&mut self, inst: Inst) {
        let instruction = &self.body[inst];
        if !matches!(instruction.op, Op::Phi | Op::Select | Op::ICmp(_)) {
            return;
        }
        let operands = instruction
            .operands()
            .iter()
            .filter_map(|it| self.pointers.get(it));
        let pointers: Vec<_> = operands.copied().collect();
        for pair in pointers.windows(2) {
            let [first, second] = [pair[0], pair[1]].map(|it| self.leader(it.region));
            self.leaders[first.max(second)] = first.min(second);
            if self.pointers.contains_key(&inst.into()) {
                self.divide_rows(first, pair[0].offset.abs_diff(pair[1].offset));
            }
        }
    }

    fn leader(&mut self, mut variable: usize) -> usize {
        while self.leaders[variable] != variable {
            self.leaders[variable] = self.leaders[self.leaders[variable]];
            variable = self.leaders[variable];
        }
        variable
    }

    fn into_memory(
        mut self,
        addresses: impl Iterator<Item = Value>,
        users: &[Inst],
    ) -> Result<Memory> {
        let (module, body) = (self.module, self.body);
        let mut regions: Vec<Region> = Vec::new();
        let mut positions: Vec<usize> = Vec::new();
        for (index, address) in addresses.enumerate() {
            // A leader comes before the other variables of its region.
            let position = positions
                .get(self.leader(index))
                .copied()
                .unwrap_or(regions.len());
            positions.push(position);
            regions.resize_with(regions.len().max(position + 1), Region::default);
            let region = &mut regions[position];
            region.variables.push(self.variable(address)?);
            region.row_size = gcd(region.row_size, self.row_sizes[index]);
        }
        self.pointers
            .values_mut()
            .for_each(|it| it.region = positions[it.region]);
        for &inst in users {
            let address = body[inst]
                .address_index()
                .map(|index| body[inst].operands()[index]);
            if let Some(&Pointer { region, offset }) = address.and_then(|it| self.pointers.get(&it))
            {
                let ty = accessed_type(module, body, inst);
                let size = self.layout.stored_size(module, ty).unwrap_or(0);
                regions[region].accesses.push(Access {
                    inst,
                    offset,
                    ty,
                    size,
                });
            }
        }
        let pointers = self.pointers;
        Ok(Memory { regions, pointers })
    }

    fn variable(&self, address: Value) -> Result<Variable> {
        let module = self.module;
        let (ty, count, span) = match (self.body.producer(address), module.as_global(address)) {
            (
                Some(
                    alloca @ &Instruction {
                        op: Op::Alloca(ty, _),
                        ..
                    },
                ),
                _,
            ) => {
                let count = alloca
                    .operands()
                    .first()
                    .map_or(Some(1), |&it| module.unsigned(it));
                (ty, count, alloca.span)
            }
            (_, Some(global)) => (module[global].ty, Some(1), module[global].span),
            _ => return Err(no_size(Span::default())),
        };
        let size = self
            .layout
            .size(module, ty)
            .zip(count)
            .and_then(|it| it.0.checked_mul(it.1));
        let size = size
            .filter(|&it| it < 1 << 31)
            .ok_or_else(|| no_size(span))?;
        Ok(Variable {
            address,
            size,
            span,
        })
    }
}

fn no_size(span: Span) -> Error {
    Error::new(
        span,
        "this memory needs a size that is constant, and under 2 GiB",
    )
}
