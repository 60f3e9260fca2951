//! Applies a pass to a value: rebuilds the open nodes that it changes, and folds what then can be.

use super::substitution::{Findings, MET_HIDDEN, MET_OPEN, Pass, STAMP_STEP, Stage, VOLATILE};
use super::{Eval, Evaluator};
use crate::intern::Seq;
use crate::operator::Op;
use crate::store::{CallId, Foldl, Form, Name, Run, TypeId, Value};

impl Evaluator {
    #[inline(always)]
    pub(super) fn resolve(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        if value.is_open() {
            self.resolve_open(value, pass)
        } else {
            Ok(value)
        }
    }

    /// The same for one of a sequence, which is often a variable.
    #[inline(always)]
    fn resolve_part(&mut self, part: Value, pass: &Pass<'_>) -> Eval<Value> {
        if !part.is_open() {
            return Ok(part);
        }
        match self.known_variable(part, pass) {
            Some(known) => Ok(known),
            None => self.resolve_open(part, pass),
        }
    }

    /// What an open value stands for, if it is a variable and that needs no call. Most fields and
    /// arguments are like that.
    #[inline(always)]
    pub(super) fn known_variable(&self, open: Value, pass: &Pass<'_>) -> Option<Value> {
        let node = self.store.node(open);
        match node.form {
            Form::Var(name) if !node.depends_on(pass.hidden_deps) => {
                self.bindings.at_hand(&self.store, name, pass)
            }
            _ => None,
        }
    }

    /// Most values need no rebuilding: the pass cannot change them, they are a variable, or it has met
    /// them before. All else is left to tail calls, which keeps this function free of a frame.
    #[inline(never)]
    pub(super) fn resolve_open(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let node = self.store.node(value);
        if !node.depends_on(pass.deps) {
            self.bindings.findings |= MET_OPEN * Findings::from(node.has_free_variable());
            return Ok(value);
        }
        if let Form::Var(name) = node.form {
            return match self.known_variable(value, pass) {
                Some(known) => Ok(known),
                None => self.substitute(value, name, pass),
            };
        }
        if node.is_simple_for(pass.deps) && !node.depends_on(pass.hidden_deps) {
            return self.compute_or_rebuild(value, pass);
        }
        self.recall_or_rebuild(value, pass)
    }

    #[inline(never)]
    fn compute_or_rebuild(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        match self.try_compute(value, pass) {
            Some(computed) => Ok(computed),
            None => self.recall_or_rebuild(value, pass),
        }
    }

    #[inline(always)]
    fn recall_or_rebuild(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let node = self.store.node(value);
        // Where the node has this pass's stamp, only the findings beside that stamp are left.
        let remembered_findings = node.stamp ^ pass.stamp;
        if remembered_findings < STAMP_STEP {
            self.bindings.findings |= remembered_findings;
            return Ok(node.result);
        }
        self.rebuild_once(value, pass)
    }

    /// Rebuilds a node, and has it remember the result, so that a shared part is rebuilt once a pass.
    #[inline(never)]
    fn rebuild_once(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        if self.stack.is_full() {
            return self.on_new_stack(|this| this.rebuild_once(value, pass));
        }
        let outer_findings = std::mem::take(&mut self.bindings.findings);
        let result =
            (self.rebuild(value, pass)).map_err(|fault| self.note_failure(fault, value))?;
        if result.is_open() && self.store.is_newest(result) {
            self.note_rebuilt(result, value);
        }
        let findings = self.bindings.findings;
        if findings & VOLATILE == 0 {
            self.store.remember(value, pass.stamp | findings, result);
        } else {
            // What is not remembered is redone wherever it is shared, so it counts towards a limit.
            self.bindings.fresh_stamp()?;
        }
        self.bindings.findings = findings | outer_findings;
        Ok(result)
    }

    /// An expression is folded again only if an operand changed, or the pass is the last.
    #[inline(always)]
    fn rebuild(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let node = self.store.node(value);
        let ty = node.ty;
        match node.form {
            Form::Field(record, field) => match self.resolve(record, pass)? {
                new if new == record => Ok(value),
                new if new.is_open() && self.store.node(new).ty == self.store.type_of(record) => {
                    Ok(self.store.expression(Form::Field(new, field), ty))
                }
                new => (self.closed_field(new, field))
                    .map_or_else(|| self.open_field(new, field, ty), Ok),
            },
            Form::Unary(Op::Cast, a) => match self.resolve(a, pass)? {
                new if new == a && pass.stage == Stage::Early => Ok(value),
                new => self.fold_cast(new, ty, pass.stage),
            },
            Form::Unary(op, a) => match self.resolve(a, pass)? {
                new if new == a => Ok(value),
                new => self.unary(op, new, ty),
            },
            Form::Query(op, asked, a) => match self.resolve(a, pass)? {
                new if new == a && pass.stage == Stage::Early => Ok(value),
                new => self.fold_query(op, asked, new, ty, pass.stage),
            },
            Form::BitOf(of, index) => match self.resolve(of, pass)? {
                new if new == of => Ok(value),
                new => Ok(self.store.bit(new, index)),
            },
            Form::Binary(Op::StrConcat, ..) => self.resolve_concatenation(value, pass),
            Form::Binary(op, a, b) => {
                let left = self.resolve(a, pass)?;
                if let Some(decided) = self.store.short_circuit(op, left) {
                    return Ok(self.store.int(decided));
                }
                match self.resolve(b, pass)? {
                    right if (left, right) == (a, b) => Ok(value),
                    right => self.binary(op, left, right, ty),
                }
            }
            Form::Ternary(op, a, b, c) => {
                let first = self.resolve(a, pass)?;
                if let (Op::If, Some(condition)) = (op, self.store.to_int(first)) {
                    let (arm, chosen) = if condition != 0 { (0, b) } else { (1, c) };
                    self.trace_choice(value, arm, [a, chosen]);
                    return self.resolve(chosen, pass);
                }
                match [first, self.resolve(b, pass)?, self.resolve(c, pass)?] {
                    new if new == [a, b, c] => Ok(value),
                    new => self.ternary(op, new, ty),
                }
            }
            Form::List(items) => Ok(match self.resolve_all::<0>(items, pass)? {
                Some(base) => self.build(base, |store, items| store.list(items, ty)),
                None => value,
            }),
            // The operator goes last, which shows in the numbers of anonymous defs.
            Form::Dag(pairs) => Ok(match self.resolve_all::<1>(pairs, pass)? {
                Some(base) => self.build(base, |store, pairs| store.dag(pairs)),
                None => value,
            }),
            Form::Bits(runs) => self.resolve_bits(value, runs, pass),
            Form::Cond(pairs) => self.resolve_cond(value, pairs, pass),
            Form::Call(call) => self.resolve_call(value, call, pass),
            Form::Each(op, variable, over, body) => {
                match (
                    self.resolve(over, pass)?,
                    self.resolve_body(value, body, &[variable], pass)?,
                ) {
                    new if new == (over, body) => Ok(value),
                    (over, body) => self.fold_each(op, variable, over, body, ty),
                }
            }
            Form::Foldl(parts) => self.resolve_foldl(value, parts, pass),
            Form::Named(name, arg) => {
                let arg = self.resolve(arg, pass)?;
                Ok(self.store.expression(Form::Named(name, arg), ty))
            }
            Form::AnonymousName(number) => Ok(self.resolve_anonymous_name(value, number, pass)),
            Form::Var(_) | Form::WideInt(..) => Ok(value),
        }
    }

    /// The field's type is that which the new record gives it, where it has one.
    #[inline(never)]
    fn open_field(&mut self, record: Value, field: Name, ty: TypeId) -> Eval<Value> {
        let ty = self.store.field_type(record, field).unwrap_or(ty);
        self.fold_field(record, field, ty)
    }

    /// Leaves the resolved items among the operands, and gives their start, unless none changed.
    /// The first `LATE` are resolved after the others.
    #[inline(always)]
    fn resolve_all<const LATE: usize>(
        &mut self,
        items: Seq,
        pass: &Pass<'_>,
    ) -> Eval<Option<usize>> {
        let base = self.operands.len();
        let mut has_changed = false;
        self.operands.extend([Value::UNSET; LATE]);
        for position in items.skip(LATE).range() {
            let item = self.store.item(position);
            let new = self.resolve_part(item, pass)?;
            has_changed |= new != item;
            self.operands.push(new);
        }
        for (offset, position) in items.range().take(LATE).enumerate() {
            let item = self.store.item(position);
            self.operands[base + offset] = self.resolve_part(item, pass)?;
            has_changed |= self.operands[base + offset] != item;
        }
        if !has_changed {
            self.operands.truncate(base);
        }
        Ok(has_changed.then_some(base))
    }

    /// Takes `a # b # c` as a whole, so that `b # c` is never made.
    #[inline(never)]
    fn resolve_concatenation(&mut self, value: Value, pass: &Pass<'_>) -> Eval<Value> {
        let base = self.operands.len();
        let mut has_changed = false;
        let mut rest = Some(value);
        while let Some(tail) = rest {
            let (part, next) = match self.store.form(tail) {
                Some(Form::Binary(Op::StrConcat, left, right))
                    if self.store.node(tail).depends_on(pass.deps) =>
                {
                    (left, Some(right))
                }
                _ => (tail, None),
            };
            let new = self.resolve(part, pass)?;
            self.operands.push(new);
            has_changed |= new != part;
            rest = next;
        }
        if has_changed {
            return self.nest_rightward(Op::StrConcat, base, TypeId::STRING);
        }
        self.operands.truncate(base);
        Ok(value)
    }

    #[inline(never)]
    fn resolve_bits(&mut self, value: Value, runs: Seq, pass: &Pass<'_>) -> Eval<Value> {
        let mut builder = self.store.bits_builder();
        let mut has_changed = false;
        for position in runs.range() {
            let old = self.store.run(position);
            let Some((source, start)) = old.taken_from() else {
                builder.push(old);
                continue;
            };
            let new = self.resolve(source, pass)?;
            // A `Single` may turn into a `Part` even if its source stays as it is.
            if new == source && matches!(old, Run::Part { .. }) {
                builder.push(old);
                continue;
            }
            if let Some(known) = Run::of_inline(new, start, old.len()) {
                builder.push(known);
                has_changed = true;
                continue;
            }
            self.store.for_each_run(new, start, old.len(), |skip, run| {
                let stays = pass.keeps_unset_bits && matches!(run, Run::Unset { .. });
                has_changed |= !stays && run != old;
                builder.push(if stays {
                    old.slice(skip, run.len())
                } else {
                    run
                });
            });
        }
        if has_changed {
            return Ok(self.store.bits(builder));
        }
        self.store.discard(builder);
        Ok(value)
    }

    #[inline(never)]
    fn resolve_call(&mut self, value: Value, call: CallId, pass: &Pass<'_>) -> Eval<Value> {
        let call = &self.store.calls[call];
        let (class, args, origin) = (call.class, call.args, call.origin);
        // The arguments belong to the new def, so look-ups in them wait for its last pass.
        let changed = if pass.stage == Stage::Final {
            let mut view = self.bindings.view(pass, &[])?;
            view.stage = Stage::Early;
            self.resolve_all::<0>(args, &view)?
        } else {
            self.resolve_all::<0>(args, pass)?
        };
        let Some(base) = changed else {
            return Ok(value);
        };
        let call = self.build(base, |store, args| store.call(class, args, origin));
        if self.bindings.findings & (MET_OPEN | MET_HIDDEN) == 0 {
            return self.instantiate(call);
        }
        Ok(self.store.open_call(call))
    }

    #[inline(never)]
    fn resolve_foldl(&mut self, value: Value, parts: Seq, pass: &Pass<'_>) -> Eval<Value> {
        let old = self.store.foldl_parts(parts);
        let new = Foldl {
            start: self.resolve(old.start, pass)?,
            list: self.resolve(old.list, pass)?,
            body: self.resolve_body(value, old.body, &old.variables, pass)?,
            ..old
        };
        if new == old {
            return Ok(value);
        }
        self.fold_foldl(new, self.store.type_of(value))
    }

    /// Resolves the body of an operator, in which its own `variables` stay as they are.
    #[inline(always)]
    fn resolve_body(
        &mut self,
        operator: Value,
        body: Value,
        variables: &[Name],
        pass: &Pass<'_>,
    ) -> Eval<Value> {
        if self.store.node(operator).has_sealed_body() {
            return Ok(body);
        }
        self.resolve_in_view(body, variables, pass)
    }

    #[inline(never)]
    fn resolve_in_view(&mut self, body: Value, variables: &[Name], pass: &Pass<'_>) -> Eval<Value> {
        let mut view = self.bindings.view(pass, variables)?;
        // A part that holds these variables must be entered, so that they count as met.
        for &variable in variables {
            view.hidden_deps = view.hidden_deps | self.store.deps_of(variable);
        }
        view.deps = view.deps | view.hidden_deps;
        // Its own variables are no finding outside it, but those of an operator around it are.
        let met_before = self.bindings.findings & MET_HIDDEN;
        let body = match body.is_open() && !self.traces_records() {
            true => self.resolve_or_recall(body, &view)?,
            false => self.resolve(body, &view)?,
        };
        self.bindings.findings &= !MET_HIDDEN;
        self.bindings.findings |= met_before;
        if pass.is_within_operator() && self.store.mentions(body, variables, &mut |_| true) {
            self.bindings.findings |= MET_HIDDEN;
        }
        Ok(body)
    }

    #[inline(never)]
    fn resolve_anonymous_name(&mut self, value: Value, number: u32, pass: &Pass<'_>) -> Value {
        match pass.renamed {
            Some((old, new)) if old == value => new,
            _ => {
                self.bindings.findings |= MET_OPEN;
                if pass.stage == Stage::Final {
                    self.store.anonymous_text(number)
                } else {
                    value
                }
            }
        }
    }
}
