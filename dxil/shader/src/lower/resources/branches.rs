//! Turns an access that may reach several resources into a branch with one access on each side.
//!
//! A handle or pointer with several owners is taken apart into an `i32` that says which owner it has
//! at run time, and a copy for each owner. A copy is valid whenever its owner is the one chosen.
//!
//! ```llvm
//! %p = select i1 %c, ptr %a, ptr %b     ; becomes    %owner = select i1 %c, i32 0, i32 1
//! store i32 %x, ptr %p                  ;            a branch on %owner, to a store at %a or at %b
//! ```

use rustc_hash::FxHashMap;
use tdrs_ssa::{
    BinaryOp, Body, CastOp, ConstantKind, Cursor, Global, Inst, IntPredicate, Module, Op, Position,
    Type, Value,
};

use super::origins::{Origin, Owner};
use super::types::is_handle;
use crate::lower::Program;
use crate::lower::callee::Callee;
use crate::lower::problem::Problem;
use crate::walk::in_dominance_order;

/// How many instructions may be copied in one function.
const MOST_COPIES: usize = 1 << 20;

/// A value that has several owners.
#[derive(Clone)]
struct Split {
    /// The [`number`] of the owner that it has at run time.
    owner: Value,
    copies: Vec<(Owner, Value)>,
}

/// Leaves no handle or pointer with several owners in `body`, or gives the instructions that need one.
pub(in crate::lower) fn branch_on_owners(
    module: &mut Module,
    body: &mut Body,
    function: Global,
    program: &mut Program<'_>,
) -> Vec<(Inst, Problem)> {
    let is_split = |inst: Inst| {
        matches!(body[inst].op, Op::Phi | Op::Select | Op::Load(_))
            && program
                .origins
                .of(module, function, inst.into(), body[inst].ty)
                .is_ok_and(|all| all.len() > 1)
    };
    let Some(first) = program
        .has_resources()
        .then(|| body.all_insts().find(|&inst| is_split(inst)))
        .flatten()
    else {
        return Vec::new();
    };
    let order = in_dominance_order(body).0;
    let mut splitter = Splitter {
        cursor: Cursor::before(module, body, first),
        function,
        program,
        splits: FxHashMap::default(),
        copies_made: 0,
    };
    splitter.run(&order).err().into_iter().collect()
}

struct Splitter<'a, 'p> {
    cursor: Cursor<'a>,
    function: Global,
    program: &'a mut Program<'p>,
    splits: FxHashMap<Value, Split>,
    copies_made: usize,
}

impl Splitter<'_, '_> {
    fn run(&mut self, order: &[Inst]) -> Result<(), (Inst, Problem)> {
        let (mut originals, mut others) = (Vec::new(), Vec::new());
        for &inst in order {
            (self.cursor.position, self.cursor.span) =
                (Position::Before(inst), self.cursor.body[inst].span);
            match self.split(inst).map_err(|problem| (inst, problem))? {
                Some(split) => {
                    self.count_copies(inst, &split)?;
                    self.splits.insert(inst.into(), split);
                    originals.push(inst);
                }
                None => others.push(inst),
            }
        }
        for &phi in &originals {
            if self.cursor.body[phi].op == Op::Phi {
                self.fill_phis(phi);
            }
        }
        // From the last, so that each split of a block moves only a few instructions.
        while let Some(user) = others.pop() {
            let operands = self.cursor.body[user].operands();
            if let Some(&operand) = operands.iter().find(|it| self.splits.contains_key(it)) {
                others.extend(self.branch(user, operand)?);
            }
        }
        originals
            .into_iter()
            .for_each(|inst| self.cursor.body.remove(inst));
        Ok(())
    }

    fn count_copies(&mut self, inst: Inst, split: &Split) -> Result<(), (Inst, Problem)> {
        self.copies_made += split.copies.len();
        if self.copies_made <= MOST_COPIES {
            return Ok(());
        }
        let cause = format!(
            "choosing among resources takes more than {MOST_COPIES} instructions, which is the limit"
        );
        Err((
            inst,
            Problem::with_help(cause, "make the resources one array"),
        ))
    }

    fn origins(&self, value: Value) -> &[Origin] {
        let ty = self.cursor.type_of(value);
        self.program
            .origins
            .of(self.cursor.module, self.function, value, ty)
            .unwrap_or_default()
    }

    /// The number of the owner of `value`, unless it is undefined.
    fn owner_of(&mut self, value: Value) -> Option<Value> {
        match self.splits.get(&value) {
            Some(split) => Some(split.owner),
            None => self
                .origins(value)
                .first()
                .map(|it| number(it.owner))
                .map(|it| self.cursor.int(Type::I32, it)),
        }
    }

    /// What stands for `value` when its owner is `owner`, if it ever is.
    fn copy_for(&self, value: Value, owner: Owner) -> Option<Value> {
        match self.splits.get(&value) {
            Some(split) => split.copies.iter().find(|it| it.0 == owner).map(|it| it.1),
            None => self
                .origins(value)
                .iter()
                .any(|it| it.owner == owner)
                .then_some(value),
        }
    }

    /// A copy of `inst` at the cursor, with these operands.
    fn copy(&mut self, inst: Inst, operands: &[Value]) -> Inst {
        let copy = self.cursor.body[inst].with_operands(operands);
        self.cursor.body.insert(self.cursor.position, copy)
    }

    fn copy_replacing(&mut self, inst: Inst, old: Value, new: Value) -> Inst {
        let operands = self.cursor.body[inst].operands().iter();
        let operands: Vec<_> = operands
            .map(|&it| if it == old { new } else { it })
            .collect();
        self.copy(inst, &operands)
    }

    /// Takes the result of `inst` apart, if it has several owners.
    fn split(&mut self, inst: Inst) -> Result<Option<Split>, Problem> {
        let instruction = &self.cursor.body[inst];
        let base = match (
            instruction.op,
            self.program.callees.of(self.cursor.module, instruction),
        ) {
            (Op::Phi | Op::Select | Op::Load(_), _) if self.origins(inst.into()).len() > 1 => {
                return self.split_choice(inst).map(Some);
            }
            (Op::Gep(_) | Op::Freeze | Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), _) => {
                instruction.operands().first()
            }
            (Op::Call(_), Some(Callee::Pointer)) => instruction.arguments().first(),
            _ => None,
        };
        let Some((&base, mut split)) =
            base.and_then(|base| Some((base, self.splits.get(base)?.clone())))
        else {
            return Ok(None);
        };
        for (_, copy) in &mut split.copies {
            *copy = self.copy_replacing(inst, base, *copy).into();
        }
        Ok(Some(split))
    }

    /// Takes apart a `phi`, a `select` or a loaded handle. The new phis get their operands later.
    fn split_choice(&mut self, inst: Inst) -> Result<Split, Problem> {
        let instruction = &self.cursor.body[inst];
        let (op, ty, operands) = (
            instruction.op,
            instruction.ty,
            instruction.operands().to_vec(),
        );
        let owner = match (op, &operands[..]) {
            (Op::Select, &[condition, a, b]) => match [a, b].map(|side| self.owner_of(side)) {
                [Some(a), Some(b)] => self.cursor.select(condition, a, b),
                [a, b] => a.or(b).unwrap_or_else(|| self.cursor.undef(Type::I32)),
            },
            (Op::Phi, _) => self.cursor.insert(op, Type::I32, &[]).into(),
            // Simplifying may show which of the handles the variable holds at this point.
            _ if !self.program.is_simplified => {
                return Err(Problem::curable("this variable holds several resources"));
            }
            _ => {
                let number = self.cursor.insert(op, Type::I32, &operands).into();
                self.cursor.binary_literal(
                    BinaryOp::And,
                    number,
                    (1u32 << self.program.origins.binding_bits) - 1,
                )
            }
        };
        let mut copies = Vec::new();
        for origin in self.origins(inst.into()).to_vec() {
            let operands = match (op, &operands[..]) {
                (Op::Select, &[condition, a, b]) => {
                    match [a, b].map(|side| self.copy_for(side, origin.owner)) {
                        [Some(a), Some(b)] => vec![condition, a, b],
                        [a, b] => {
                            copies.extend(a.or(b).map(|only| (origin.owner, only)));
                            continue;
                        }
                    }
                }
                (Op::Phi, _) => Vec::new(),
                _ => operands.clone(),
            };
            let copy = self.copy(inst, &operands);
            self.program
                .origins
                .assign(self.cursor.module, self.function, copy, ty, origin);
            copies.push((origin.owner, copy.into()));
        }
        Ok(Split { owner, copies })
    }

    fn fill_phis(&mut self, original: Inst) {
        let split = self.splits[&original.into()].clone();
        let poison = self
            .cursor
            .module
            .constant(self.cursor.body[original].ty, ConstantKind::Poison);
        for (value, from) in self.cursor.body[original].pairs().collect::<Vec<_>>() {
            let owner = self
                .owner_of(value)
                .unwrap_or_else(|| self.cursor.undef(Type::I32));
            let copies = split
                .copies
                .iter()
                .map(|&(owner, phi)| (phi, self.copy_for(value, owner).unwrap_or(poison.into())));
            for (phi, value) in copies.chain([(split.owner, owner)]).collect::<Vec<_>>() {
                let phi = phi.as_inst().expect("each part of a phi is a phi");
                self.cursor.body.push_operand(phi, value);
                self.cursor.body.push_operand(phi, from);
            }
        }
    }

    /// Replaces `user` by a copy for each owner of `operand`, and gives the instructions that may
    /// have another such operand.
    fn branch(&mut self, user: Inst, operand: Value) -> Result<Vec<Inst>, (Inst, Problem)> {
        let (module, instruction) = (&*self.cursor.module, &self.cursor.body[user]);
        let (op, ty, operand_type) = (instruction.op, instruction.ty, self.cursor.type_of(operand));
        match (op, self.program.callees.of(module, instruction)) {
            (Op::DebugRecord(..), _) | (_, Some(Callee::Marker))
                if ty == Type::VOID && !op.is_terminator() =>
            {
                self.cursor.body.remove(user);
                return Ok(Vec::new());
            }
            (Op::Store(_), _)
                if instruction.operands()[0] != operand || is_handle(module, operand_type) => {}
            (Op::Load(_) | Op::AtomicRmw(..) | Op::CmpXchg(..), _) => {}
            (
                Op::Call(_),
                Some(
                    Callee::Access(_)
                    | Callee::Computation(_)
                    | Callee::Copy
                    | Callee::Move
                    | Callee::Fill
                    | Callee::Interlocked(_),
                ),
            ) => {}
            _ => return Err((user, Problem::escape(op))),
        }
        let split = self.splits[&operand].clone();
        self.count_copies(user, &split)?;

        let start = self
            .cursor
            .body
            .block_of(user)
            .expect("the user is in a block");
        let end = self.cursor.body.split_block(user, None);
        self.cursor.span = self.cursor.body[user].span;
        let (mut results, mut cases, mut previous) = (Vec::new(), Vec::new(), start);
        for &(owner, copy) in &split.copies {
            let side = self.cursor.body.insert_block_after(previous, None);
            self.cursor.position = Position::End(side);
            let access = self.copy_replacing(user, operand, copy);
            self.cursor.body[access].name = None;
            results.push((access.into(), side));
            self.cursor.jump(end);
            cases.push((self.cursor.int(Type::I32, number(owner)), side));
            previous = side;
        }
        cases.pop();
        self.cursor.position = Position::End(start);
        if let [(first, side)] = cases[..] {
            let is_first = self.cursor.icmp(IntPredicate::Eq, split.owner, first);
            self.cursor.branch(is_first, side, previous);
        } else {
            let cases = cases
                .into_iter()
                .flat_map(|(number, side)| [number, side.into()]);
            let operands: Vec<_> = [split.owner, previous.into()]
                .into_iter()
                .chain(cases)
                .collect();
            self.cursor.insert(Op::Switch, Type::VOID, &operands);
        }
        if ty == Type::VOID {
            self.cursor.body.remove(user);
        } else {
            let result = self.cursor.phi(end, ty, &results);
            self.cursor.body.replace(user, result);
        }
        Ok(results.iter().filter_map(|it| it.0.as_inst()).collect())
    }
}

/// What stands for `owner` at run time.
fn number(owner: Owner) -> u32 {
    match owner {
        Owner::Resource(binding) => binding.0,
        Owner::Memory => u32::MAX,
    }
}
