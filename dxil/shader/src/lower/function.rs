//! Lowers the instructions of one function, each after those whose results it uses.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};
use tdrs_dispatch::{self as dx, Dispatcher, Target};
use tdrs_ssa::{
    Body, CastOp, Cursor, Dominators, Global, Inst, Module, Op, Position, SecondaryMap, Type, Value,
};

use super::Program;
use super::callee::Callee;
use super::problem::Problem;
use super::resources::{Reference, References, is_handle};
use super::sweep::Sweep;
use crate::settings::Setting;
use crate::ssa_builder::{BuilderState, SsaBuilder, dispatch_type};
use crate::walk::in_dominance_order;

/// What becomes of an instruction.
pub(super) enum Outcome {
    Kept,
    /// It is replaced, and has no result.
    Done,
    /// This value replaces its result.
    Value(Value),
    /// Its result was a handle or a pointer into a resource.
    Reference(Reference),
}

pub(super) struct FunctionPass<'a> {
    pub(super) program: &'a Program<'a>,
    pub(super) dispatcher: &'a Dispatcher,
    pub(super) function: Global,
    pub(super) target: Target,
    pub(super) builder: SsaBuilder<'a>,
    pub(super) dominators: Dominators,
    pub(super) references: References,
    /// The type of each element of the signatures so far, by whether it is an output and by its id.
    pub(super) signature_types: FxHashMap<(bool, u32), Type>,
    order: Vec<Inst>,
    sweep: Sweep,
    /// The new instructions that have taken the name of one that they replace.
    heirs: SecondaryMap<Inst, bool>,
    /// The handles and pointers that could not be lowered. Their uses are not reported too.
    failed: FxHashSet<Value>,
}

impl<'a> FunctionPass<'a> {
    pub(super) fn new(
        program: &'a Program<'a>,
        function: Global,
        setting: &'a Setting,
        module: &'a mut Module,
        body: &'a mut Body,
        state: &'a mut BuilderState,
    ) -> Self {
        state.forget_values();
        let (order, dominators) = in_dominance_order(body);
        let sweep = Sweep::new(body);
        let references = References::new(body);
        // Lowering seldom adds more than this.
        body.reserve(2 * order.len());
        let start = Position::End(body.entry().expect("a verified function has a block"));
        Self {
            program,
            dispatcher: program.options.dispatcher,
            function,
            target: setting.target,
            builder: SsaBuilder::new(
                Cursor::new(module, body, start),
                state,
                Some(&setting.shader),
            ),
            dominators,
            references,
            signature_types: FxHashMap::default(),
            order,
            sweep,
            heirs: SecondaryMap::new(),
            failed: FxHashSet::default(),
        }
    }

    /// Lowers the function, and gives the instructions that cannot be lowered.
    pub(super) fn run(mut self) -> Vec<(Inst, Problem)> {
        let mut problems = Vec::new();
        for inst in mem::take(&mut self.order) {
            if let Err(problem) = self.replace(inst) {
                let ty = self.body()[inst].ty;
                if is_handle(self.module(), ty) || self.module().address_space(ty).is_some() {
                    self.failed.insert(inst.into());
                }
                problems.push((inst, problem));
            }
        }
        if problems.is_empty() {
            problems = self.finish_phis();
        }
        if problems.is_empty() {
            let Cursor { module, body, .. } = self.builder.cursor;
            problems = self.sweep.run(module, body, self.program, &self.references);
        }
        problems
    }

    pub(super) fn module(&self) -> &Module {
        self.builder.cursor.module
    }

    pub(super) fn body(&self) -> &Body {
        self.builder.cursor.body
    }

    pub(super) fn type_of(&self, value: Value) -> Type {
        self.builder.cursor.type_of(value)
    }

    pub(super) fn dispatch_type(&self, ty: Type) -> dx::Type {
        dispatch_type(self.module(), ty)
    }

    pub(super) fn operand(&self, inst: Inst, index: usize) -> Value {
        self.body()[inst].operands()[index]
    }

    fn replace(&mut self, inst: Inst) -> Result<(), Problem> {
        let instruction = &self.body()[inst];
        let callee = self.program.callees.of(self.module(), instruction);
        if callee.is_none()
            && !matches!(instruction.op, Op::ExtractValue | Op::ExtractElement)
            && !self.program.has_resources()
        {
            return Ok(());
        }
        if !self.failed.is_empty()
            && instruction
                .operands()
                .iter()
                .any(|it| self.failed.contains(it))
        {
            return Err(Problem::Consequence);
        }
        self.builder.stand_for(inst);
        let outcome = self.lower(inst, callee);
        if let Some(fault) = self.builder.state.fault.take() {
            return Err(Problem::Undeclarable(fault.into()));
        }
        match outcome? {
            Outcome::Kept => {}
            Outcome::Done => {
                self.expect_result(inst, Type::VOID)?;
                self.builder.cursor.body.remove(inst);
            }
            Outcome::Value(value) => {
                self.expect_result(inst, self.type_of(value))?;
                self.hand_down_name(inst, value);
                self.builder.cursor.body.replace_uses(inst, value);
                self.builder.cursor.body.remove(inst);
            }
            Outcome::Reference(reference) => {
                if let Some(handle) = reference.own_handle() {
                    self.hand_down_name(inst, handle);
                }
                self.references.define(inst, reference);
            }
        }
        Ok(())
    }

    fn lower(&mut self, inst: Inst, callee: Option<Callee>) -> Result<Outcome, Problem> {
        match (self.body()[inst].op, callee) {
            (_, Some(callee)) => self.call(inst, callee),
            (Op::ExtractValue | Op::ExtractElement, _) => {
                Ok(self.known_part(inst).map_or(Outcome::Kept, Outcome::Value))
            }
            (Op::Gep(_) | Op::Freeze | Op::Cast(CastOp::Bitcast | CastOp::AddrSpaceCast), _) => {
                Ok(self
                    .derived_reference(inst.into())?
                    .map_or(Outcome::Kept, Outcome::Reference))
            }
            (Op::Phi, _) => self.phi(inst),
            (Op::Select, _) => self.select(inst),
            (Op::Load(_), _) => self.load(inst),
            (Op::Store(_), _) => self.store(inst),
            (Op::AtomicRmw(operator, _), _) => self.atomic_update(inst, operator),
            (Op::CmpXchg(..), _) => self.compare_exchange(inst),
            _ => Ok(Outcome::Kept),
        }
    }

    /// The field or lane that `inst` reads, if lowering has put its aggregate or vector together.
    /// Where vectors are split, a lane is also followed through the input's own instructions.
    fn known_part(&mut self, inst: Inst) -> Option<Value> {
        if self.program.options.scalarize && self.body()[inst].op == Op::ExtractElement {
            let lane = self.builder.literal(self.operand(inst, 1))?;
            return self.builder.known_part(self.operand(inst, 0), lane);
        }
        let (&whole, indices) = self.body()[inst].operands().split_first()?;
        indices.iter().try_fold(whole, |whole, &index| {
            self.builder
                .joined_part(whole, self.module().unsigned(index)?)
        })
    }

    /// A call may state any result for an intrinsic, so the verifier has not checked that.
    fn expect_result(&self, inst: Inst, given: Type) -> Result<(), Problem> {
        let stated = self.body()[inst].ty;
        if stated == given {
            return Ok(());
        }
        let [given, stated] = [given, stated].map(|ty| self.module().display_type(ty));
        Err(Problem::new(format!(
            "this intrinsic returns {given}, not {stated}"
        )))
    }

    /// Gives `heir` the name of `inst`, if it is new and has no such name yet.
    fn hand_down_name(&mut self, inst: Inst, heir: Value) {
        let body = &mut *self.builder.cursor.body;
        if let (Value::Inst(heir), Some(name)) = (heir, body[inst].name)
            && self.sweep.is_new(heir)
            && !mem::replace(&mut self.heirs[heir], true)
        {
            body[heir].name = Some(name);
        }
    }
}
