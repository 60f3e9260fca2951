//! What the passes share that replace each value of some types by one or more values of other types.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::in_flow_order;
use crate::error::Result;
use crate::{Body, Cursor, Inst, Module, Op, Type, Value};

/// What stands for a value. One whose type stays is its own only part.
pub(super) type Parts = Rc<[Value]>;

pub(super) trait Rewriter {
    /// Whether values of the type `ty` are replaced.
    fn replaces(&self, module: &Module, ty: Type) -> bool;

    /// Whether to rewrite `inst`, which gives or takes such a value. Any other instruction gets its
    /// operands whole, and has its result taken apart.
    fn rewrites(&self, module: &Module, body: &Body, inst: Inst) -> bool;

    /// The parts of a constant, or of a value from an instruction that is not rewritten.
    fn take_apart(&mut self, cursor: &mut Cursor<'_>, value: Value) -> Vec<Value>;

    fn put_together(&mut self, cursor: &mut Cursor<'_>, ty: Type, parts: &[Value]) -> Value;

    /// Computes the parts of the result of `inst`, which is no phi, from those of its operands.
    fn rewrite(
        &mut self,
        cursor: &mut Cursor<'_>,
        inst: Inst,
        operands: &[Parts],
    ) -> Result<Vec<Value>>;
}

pub(super) fn rewrite(
    module: &mut Module,
    body: &mut Body,
    rewriter: impl Rewriter,
) -> Result<bool> {
    let is_rewritten = |inst: Inst| {
        let operands = body[inst]
            .operands()
            .iter()
            .map(|&it| body.type_of(module, it));
        operands
            .chain([body[inst].ty])
            .any(|ty| rewriter.replaces(module, ty))
            && rewriter.rewrites(module, body, inst)
    };
    if !body.all_insts().any(is_rewritten) {
        return Ok(false);
    }
    let mut rewritten = in_flow_order(body);
    rewritten.retain(|&inst| is_rewritten(inst));
    let mut rewriting = Rewriting {
        rewriter,
        parts: FxHashMap::default(),
    };
    for &inst in &rewritten {
        rewriting.rewrite(module, body, inst)?;
    }
    for &inst in &rewritten {
        rewriting.fill_phis(module, body, inst);
    }
    rewritten
        .iter()
        .for_each(|&inst| body.truncate_operands(inst, 0));
    for inst in rewritten {
        if body.use_count(inst) > 0
            && let (Some(parts), Some(position)) =
                (rewriting.parts.get(&inst.into()), body.after(inst))
        {
            let ty = body[inst].ty;
            let mut cursor = Cursor::before(module, body, inst);
            cursor.position = position;
            let whole = rewriting.rewriter.put_together(&mut cursor, ty, parts);
            body.replace(inst, whole);
        }
        body.remove(inst);
    }
    Ok(true)
}

struct Rewriting<R> {
    rewriter: R,
    parts: FxHashMap<Value, Parts>,
}

impl<R: Rewriter> Rewriting<R> {
    fn rewrite(&mut self, module: &mut Module, body: &mut Body, inst: Inst) -> Result<()> {
        let ty = body[inst].ty;
        let parts = if body[inst].op == Op::Phi {
            // The parts of any constant have the types that the new phis need.
            let undefined = module.undef(ty).into();
            let models = self.parts_of(module, body, undefined, inst);
            let mut cursor = Cursor::before(module, body, inst);
            let phi = |&model| cursor.insert(Op::Phi, cursor.type_of(model), &[]).into();
            models.iter().map(phi).collect()
        } else {
            let operands: SmallVec<[_; 3]> = (0..body[inst].operands().len())
                .map(|index| self.parts_of(module, body, body[inst].operands()[index], inst))
                .collect();
            self.rewriter
                .rewrite(&mut Cursor::before(module, body, inst), inst, &operands)?
        };
        if self.rewriter.replaces(module, ty) {
            self.parts.insert(inst.into(), parts.into());
        } else if let [whole] = *parts {
            if let Value::Inst(heir) = whole {
                body[heir].name = body[heir].name.or(body[inst].name);
            }
            body.replace_uses(inst, whole);
        }
        Ok(())
    }

    fn fill_phis(&mut self, module: &mut Module, body: &mut Body, old: Inst) {
        let (Op::Phi, Some(phis)) = (body[old].op, self.parts.get(&old.into()).cloned()) else {
            return;
        };
        for (value, from) in body[old].pairs().collect::<Vec<_>>() {
            let parts = self.parts_of(module, body, value, old);
            for (phi, &part) in phis.iter().filter_map(|it| it.as_inst()).zip(&*parts) {
                body.push_operand(phi, part);
                body.push_operand(phi, from);
            }
        }
    }

    fn parts_of(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        value: Value,
        user: Inst,
    ) -> Parts {
        if !self.rewriter.replaces(module, body.type_of(module, value)) {
            return [value].into();
        }
        let take_apart = || {
            let position = value.as_inst().and_then(|it| body.after(it));
            let position = position.unwrap_or_else(|| body.start());
            let mut cursor = Cursor::before(module, body, user);
            cursor.position = position;
            self.rewriter.take_apart(&mut cursor, value).into()
        };
        self.parts.entry(value).or_insert_with(take_apart).clone()
    }
}
