//! HLSL's `precise`: a result whose every step must be computed as it was written.

use rustc_hash::{FxHashMap, FxHashSet};
use tdrs_ssa::{Body, Flags, Global, Inst, Module, Op, passes};

use super::{Code, Operand, Result, Value};
use crate::ssa_builder::true_node;

impl Code<'_> {
    /// The same value, but the driver may not reorder or fuse any of the arithmetic that leads to
    /// it, even through variables and helper functions.
    #[track_caller]
    pub fn precise(&mut self, value: impl Into<Operand>) -> Result<Value> {
        self.adding("precise", |f| {
            let value = f.value(value.into())?;
            // The builder has no other use for `freeze`, and simplifying leaves it in place.
            let mark = f.cursor().compute(Op::Freeze, &[value.ir]);
            Ok(f.result(mark, value.ty))
        })
    }
}

/// Makes every instruction that leads to a mark exact.
pub(super) fn spread(module: &mut Module, entry: Global) -> Result<()> {
    if module.bodies().all(|(_, body)| marks(body).is_empty()) {
        return Ok(());
    }
    passes::inline_calls(module, &[entry])?;
    module.edit(entry, |module, body| {
        passes::tidy(module, body);
        let mut stores = FxHashMap::<_, Vec<Inst>>::default();
        for store in body
            .all_insts()
            .filter(|&it| matches!(body[it].op, Op::Store(_)))
        {
            stores
                .entry(body.base_of(body[store].operands()[1]))
                .or_default()
                .push(store);
        }
        let (mut pending, mut reached) = (marks(body), FxHashSet::default());
        while let Some(inst) = pending.pop() {
            if !reached.insert(inst) {
                continue;
            }
            pending.extend(body[inst].operands().iter().filter_map(|it| it.as_inst()));
            match body[inst].op {
                Op::Load(_) => pending.extend(
                    stores
                        .remove(&body.base_of(body[inst].operands()[0]))
                        .unwrap_or_default(),
                ),
                Op::Call(_) if module.is_float(body[inst].ty) => {
                    let yes = true_node(module);
                    body[inst].attachments =
                        module.attach(body[inst].attachments, "dx.precise", yes);
                }
                _ => body[inst].flags -= Flags::FAST,
            }
        }
    });
    Ok(())
}

fn marks(body: &Body) -> Vec<Inst> {
    body.all_insts()
        .filter(|&inst| body[inst].op == Op::Freeze)
        .collect()
}
