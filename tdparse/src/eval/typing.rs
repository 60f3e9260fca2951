//! Checks an operator's operands where it is written, and gives it its type.

use super::input::{ids, misplaced};
use super::scope::LocalKind;
use super::substitution::Stage;
use super::{Eval, Evaluator};
use crate::diagnostic::Fault;
use crate::operator::Op;
use crate::store::{Foldl, Name, Referent, Role, TypeId, Value};
use crate::syntax::{ExprId, ExprKind, Exprs, Ident, TypeRef};

const BIT: TypeId = TypeId::BIT;
const INT: TypeId = TypeId::INT;
const STRING: TypeId = TypeId::STRING;
const DAG: TypeId = TypeId::DAG;

impl Evaluator {
    /// The parser has checked the number of operands, whose ids are consecutive from `a`.
    pub(super) fn operator(
        &mut self,
        op: Op,
        written: Option<TypeRef>,
        operands: Exprs,
        wanted: Option<TypeId>,
    ) -> Eval<Value> {
        use Op::*;
        let named = written.map(|ty| self.type_named(ty)).transpose()?;
        let a = ids(operands).start;
        if let (Some(wanted), Some(result)) = (wanted, checked_result(op, named))
            && !self.store.types.converts(result, wanted)
        {
            let [wanted, result] = [wanted, result].map(|ty| self.quoted(ty));
            return Err(Fault::new(format!(
                "expected {wanted}, but `{op}` gives {result}"
            )));
        }
        match (op, named) {
            (Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl, _) => {
                self.chain(op, operands, INT, INT)
            }
            (StrConcat, _) => self.chain(op, operands, STRING, STRING),
            (Match, _) => self.chain(op, operands, STRING, BIT),
            (Con, _) => self.chain(op, operands, DAG, DAG),
            (ListConcat | ListRemove, _) => self.list_chain(op, operands, wanted),
            (Eq | Ne | Lt | Le | Gt | Ge, _) => self.comparison(op, a),
            (Not | LogTwo | Initialized, _) => self.unchecked(op, a, INT),
            (Repr | ToLower | ToUpper | GetDagOpName, _) => self.unchecked(op, a, STRING),
            (Cast, Some(ty)) => self.cast(a, ty),
            (GetDagOp, Some(ty)) if self.store.types.classes_of(ty).is_none() => {
                let message = format!("`{op}` gives a record, not {}", self.quoted(ty));
                Err(Fault::in_value(message))
            }
            (GetDagOp, ty) => self.unchecked(op, a, ty.unwrap_or(TypeId::RECORD)),
            (Size | Empty, _) => self.size(op, a),
            (Head | Tail | ListFlatten, _) => self.list_part(op, a),
            (Isa | Exists | Instances, Some(asked)) => self.query(op, asked, operands),
            (ListSplat, _) => self.splat(a, wanted),
            (Interleave, _) => self.interleave(a),
            (Range, _) => self.range(operands),
            (Substr | Find, _) => self.search(op, operands),
            (GetDagArg | GetDagName | SetDagOp | SetDagOpName, ty) => self.dag_pair(op, a, ty),
            (SetDagArg | SetDagName, _) => self.dag_update(op, a),
            (Dag, _) => self.dag_of_lists(a),
            (If, _) => self.choice(a, wanted),
            (Subst, _) => self.subst(a, wanted),
            (Cond, _) => self.cond(operands, wanted),
            (Switch, _) => self.switch(operands, wanted),
            (Foreach | Filter | Sort, _) => self.each(op, a, wanted),
            (Foldl, _) => self.foldl(a),
            (Cast | Isa | Exists | Instances | Element | Slice | Through, _) => Err(misplaced()),
        }
    }

    /// An operand that has a type in common with `ty`, and that type.
    fn like(&mut self, id: ExprId, ty: TypeId) -> Eval<(Value, TypeId)> {
        let value = self.value(id, Some(ty))?;
        match self.store.types.common(ty, self.store.type_of(value)) {
            Some(common) => Ok((value, common)),
            None => Err(self.mismatch(&self.quoted(ty), value, self.span(id))),
        }
    }

    pub(super) fn exactly(&mut self, id: ExprId, ty: TypeId) -> Eval<Value> {
        self.operand(id, &[ty], None)
    }

    /// An operand of one of `types`, which may include that of `?`.
    fn operand(&mut self, id: ExprId, types: &[TypeId], described: Option<&str>) -> Eval<Value> {
        let value = self.value(id, None)?;
        if types.contains(&self.store.type_of(value)) {
            return Ok(value);
        }
        let expected = described.map_or_else(|| self.quoted(types[0]), str::to_owned);
        Err(self.mismatch(&expected, value, self.span(id)))
    }

    /// An operand that converts to one of `types`, and its own type.
    fn convertible(
        &mut self,
        id: ExprId,
        types: &[TypeId],
        described: &str,
    ) -> Eval<(Value, TypeId)> {
        let value = self.value(id, None)?;
        let ty = self.store.type_of(value);
        if types
            .iter()
            .any(|&target| self.store.types.converts(ty, target))
        {
            return Ok((value, ty));
        }
        Err(self.mismatch(described, value, self.span(id)))
    }

    /// A list, and the type of its elements.
    fn list_operand(&mut self, id: ExprId) -> Eval<(Value, TypeId)> {
        let list = self.value(id, None)?;
        match self.store.types.element(self.store.type_of(list)) {
            Some(element) => Ok((list, element)),
            None => Err(self.mismatch("a list", list, self.span(id))),
        }
    }

    fn unchecked(&mut self, op: Op, id: ExprId, ty: TypeId) -> Eval<Value> {
        let operand = self.value(id, None)?;
        self.unary(op, operand, ty)
    }

    fn cast(&mut self, id: ExprId, ty: TypeId) -> Eval<Value> {
        let value = self.unchecked(Op::Cast, id, ty)?;
        if let (Some(def), ExprKind::String(_) | ExprKind::Paste { .. }) =
            (value.as_def(), self.input.expr(id).kind)
        {
            (self.store).mention(self.span(id), Role::Use, Referent::Def(def));
        }
        Ok(value)
    }

    fn chain(&mut self, op: Op, operands: Exprs, each: TypeId, result: TypeId) -> Eval<Value> {
        let base = self.operands.len();
        for id in ids(operands) {
            let (value, _) = self.like(id, each)?;
            self.operands.push(value);
        }
        self.nest_rightward(op, base, result)
    }

    fn list_chain(&mut self, op: Op, operands: Exprs, wanted: Option<TypeId>) -> Eval<Value> {
        let base = self.operands.len();
        let mut ty = wanted;
        for id in ids(operands) {
            let (value, common) = match ty {
                Some(ty) => self.like(id, ty)?,
                None => self
                    .list_operand(id)
                    .map(|(list, _)| (list, self.store.type_of(list)))?,
            };
            self.operands.push(value);
            ty = Some(common);
        }
        self.nest_rightward(op, base, ty.unwrap_or(TypeId::UNSET))
    }

    fn comparison(&mut self, op: Op, a: ExprId) -> Eval<Value> {
        let (left, ty) = match op {
            Op::Eq | Op::Ne => self.convertible(
                a,
                &[INT, STRING, TypeId::RECORD],
                "a number, string or record",
            )?,
            _ => self.convertible(a, &[INT, STRING], "a number or a string")?,
        };
        let (right, _) = self.like(a + 1, ty)?;
        self.binary(op, left, right, BIT)
    }

    fn size(&mut self, op: Op, a: ExprId) -> Eval<Value> {
        let value = self.value(a, None)?;
        let ty = self.store.type_of(value);
        if !matches!(ty, STRING | DAG) && self.store.types.element(ty).is_none() {
            return Err(self.mismatch("a list, string or dag", value, self.span(a)));
        }
        self.unary(op, value, INT)
    }

    fn list_part(&mut self, op: Op, a: ExprId) -> Eval<Value> {
        let (list, mut element) = self.list_operand(a)?;
        if let Some(items) = self.store.as_list(list) {
            let needs = |what: &str| Fault::new(format!("`{op}` needs a list {what}"));
            match (self.store.items(items).first(), op) {
                (Some(&Value::UNSET), _) => return Err(needs("whose first element is not `?`")),
                (None, Op::ListFlatten) => return Err(needs("that is not empty")),
                (Some(&first), _) => element = self.store.type_of(first),
                (None, _) => {}
            }
        }
        let ty = match op {
            Op::Head => element,
            Op::ListFlatten if self.store.types.element(element).is_some() => element,
            _ => self.store.types.list_of(element),
        };
        self.unary(op, list, ty)
    }

    fn query(&mut self, op: Op, asked: TypeId, operands: Exprs) -> Eval<Value> {
        let operand = match (op, ids(operands).next()) {
            (_, None) => self.store.string(b".*"),
            (Op::Isa, Some(id)) => self.value(id, None)?,
            (_, Some(id)) => self.exactly(id, STRING)?,
        };
        let ty = if op == Op::Instances {
            self.store.types.list_of(asked)
        } else {
            INT
        };
        self.fold_query(op, asked, operand, ty, Stage::Early)
    }

    fn splat(&mut self, a: ExprId, wanted: Option<TypeId>) -> Eval<Value> {
        let (value, element) = self.typed(a, None)?;
        if let Some(wanted) = wanted {
            let wanted = self.element_for_list(wanted)?;
            if !self.store.types.converts(element, wanted) {
                return Err(self.mismatch(&self.quoted(wanted), value, self.span(a)));
            }
        }
        let count = self.exactly(a + 1, INT)?;
        let ty = self.store.types.list_of(element);
        self.binary(Op::ListSplat, value, count, ty)
    }

    fn interleave(&mut self, a: ExprId) -> Eval<Value> {
        let lists = [STRING, INT].map(|element| self.store.types.list_of(element));
        let (list, _) = self.convertible(a, &lists, "a list of strings or numbers")?;
        let separator = self.exactly(a + 1, STRING)?;
        self.binary(Op::Interleave, list, separator, STRING)
    }

    fn range(&mut self, operands: Exprs) -> Eval<Value> {
        let mut bounds = [0, 0, 1].map(|default| self.store.int(default));
        let a = ids(operands).start;
        if operands.len() > 1 {
            for (bound, id) in bounds.iter_mut().zip(ids(operands)) {
                *bound = self.exactly(id, INT)?;
            }
        } else {
            let end = self.value(a, None)?;
            bounds[1] = match self.store.type_of(end) {
                INT => end,
                ty if self.store.types.element(ty).is_some() => self.unary(Op::Size, end, INT)?,
                _ => return Err(self.mismatch("`int` or a list", end, self.span(a))),
            };
        }
        let ty = self.store.types.list_of(INT);
        self.ternary(Op::Range, bounds, ty)
    }

    fn search(&mut self, op: Op, operands: Exprs) -> Eval<Value> {
        let (types, default, result) = match op {
            Op::Substr => ([STRING, INT, INT], i64::MAX, STRING),
            _ => ([STRING, STRING, INT], 0, INT),
        };
        let mut values = [self.store.int(default); 3];
        for (index, id) in ids(operands).enumerate() {
            values[index] = self.operand(id, &[types[index], TypeId::UNSET], None)?;
        }
        self.ternary(op, values, result)
    }

    fn dag_pair(&mut self, op: Op, a: ExprId, named: Option<TypeId>) -> Eval<Value> {
        let (dag, _) = self.like(a, DAG)?;
        let (second, _) = match op {
            Op::GetDagArg => self.convertible(a + 1, &[INT, STRING], "an index or a name")?,
            Op::GetDagName => self.like(a + 1, INT)?,
            Op::SetDagOp => self.like(a + 1, TypeId::RECORD)?,
            _ => self.like(a + 1, STRING)?,
        };
        self.binary(op, dag, second, checked_result(op, named).unwrap_or(DAG))
    }

    fn dag_update(&mut self, op: Op, a: ExprId) -> Eval<Value> {
        let dag = self.value(a, None)?;
        let key = self.operand(a + 1, &[INT, STRING], Some("an index or a name"))?;
        let new = match op {
            Op::SetDagName => self.operand(a + 2, &[STRING, TypeId::UNSET], None)?,
            _ => self.value(a + 2, None)?,
        };
        self.ternary(op, [dag, key, new], DAG)
    }

    fn dag_of_lists(&mut self, a: ExprId) -> Eval<Value> {
        let operator = self.value(a, None)?;
        let args = self.value(a + 1, None)?;
        if args != Value::UNSET && self.store.types.element(self.store.type_of(args)).is_none() {
            return Err(self.mismatch("a list of arguments", args, self.span(a + 1)));
        }
        let strings = self.store.types.list_of(STRING);
        let names = self.operand(a + 2, &[strings, TypeId::UNSET], None)?;
        if [args, names] == [Value::UNSET; 2] {
            return Err(Fault::new("`!dag` needs arguments or names; both are `?`"));
        }
        self.ternary(Op::Dag, [operator, args, names], DAG)
    }

    fn choice(&mut self, a: ExprId, wanted: Option<TypeId>) -> Eval<Value> {
        let condition = self.value(a, None)?;
        let then = self.value(a + 1, wanted)?;
        let otherwise = self.value(a + 2, wanted)?;
        let ty = self.widen(None, then, a + 1, "")?;
        let ty = self.widen(ty, otherwise, a + 2, "other arm")?;
        self.trace_written_choice(
            Op::If,
            [a + 1, a + 2],
            &[condition, then, Value::truth(true), otherwise],
        );
        self.ternary(
            Op::If,
            [condition, then, otherwise],
            ty.ok_or_else(|| untyped(Op::If))?,
        )
    }

    fn subst(&mut self, a: ExprId, wanted: Option<TypeId>) -> Eval<Value> {
        let target = self.value(a, None)?;
        let replacement = self.value(a + 1, wanted)?;
        let (value, ty) = self.typed(a + 2, wanted)?;
        self.ternary(Op::Subst, [target, replacement, value], ty)
    }

    fn cond(&mut self, operands: Exprs, wanted: Option<TypeId>) -> Eval<Value> {
        let base = self.operands.len();
        let mut ty = None;
        for id in ids(operands).step_by(2) {
            let condition = self.value(id, None)?;
            ty = self.push_case(condition, id + 1, wanted, ty)?;
        }
        self.trace_written_cases(ids(operands).skip(1).step_by(2), base);
        self.fold_cond(base, ty.ok_or_else(|| untyped(Op::Cond))?)
    }

    /// `!switch` is a `!cond` of `!eq`s.
    fn switch(&mut self, operands: Exprs, wanted: Option<TypeId>) -> Eval<Value> {
        let (a, default) = (ids(operands).start, ids(operands).end - 1);
        let keys = [INT, STRING, TypeId::RECORD];
        let (key, key_type) = self.convertible(a, &keys, "a number, string or record")?;
        let base = self.operands.len();
        let mut ty = None;
        for id in (a + 1..default).step_by(2) {
            let (case, _) = self.like(id, key_type)?;
            let condition = self.binary(Op::Eq, key, case, BIT)?;
            ty = self.push_case(condition, id + 1, wanted, ty)?;
        }
        ty = self.push_case(Value::truth(true), default, wanted, ty)?;
        self.trace_written_cases((a + 2..default).step_by(2).chain([default]), base);
        self.fold_cond(base, ty.ok_or_else(|| untyped(Op::Switch))?)
    }

    fn push_case(
        &mut self,
        condition: Value,
        id: ExprId,
        wanted: Option<TypeId>,
        so_far: Option<TypeId>,
    ) -> Eval<Option<TypeId>> {
        let value = self.value(id, wanted)?;
        self.operands.extend([condition, value]);
        self.widen(so_far, value, id, "cases before it")
    }

    fn each(&mut self, op: Op, a: ExprId, wanted: Option<TypeId>) -> Eval<Value> {
        let over = self.value(a + 1, None)?;
        let over_type = self.store.type_of(over);
        let (element, body_type) = match (self.store.types.element(over_type), op) {
            (Some(element), _) => {
                let wanted = wanted.map(|ty| self.element_for_list(ty)).transpose()?;
                match op {
                    Op::Foreach => (element, wanted),
                    Op::Filter => (element, wanted.and(Some(INT))),
                    _ => (element, None),
                }
            }
            (None, Op::Foreach) if over_type == DAG => match wanted {
                None | Some(DAG) => (DAG, None),
                Some(ty) => return Err(self.mismatch(&self.quoted(ty), over, self.span(a + 1))),
            },
            (None, Op::Foreach) => {
                return Err(self.mismatch("a list or dag", over, self.span(a + 1)));
            }
            (None, _) => return Err(self.mismatch("a list", over, self.span(a + 1))),
        };
        self.scope.open();
        let variable = self.bind_in_scope(a, element)?;
        let maps_list = op == Op::Foreach && over_type != DAG;
        let (body, ty) = self.for_record(|this| -> Eval<_> {
            if !maps_list {
                return Ok((this.value(a + 2, body_type)?, over_type));
            }
            let (body, ty) = this.typed(a + 2, body_type)?;
            Ok((body, this.store.types.list_of(ty)))
        })?;
        self.scope.close();
        self.fold_each(op, variable, over, body, ty)
    }

    fn foldl(&mut self, a: ExprId) -> Eval<Value> {
        let (start, ty) = self.typed(a, None)?;
        let (list, element) = self.list_operand(a + 1)?;
        self.scope.open();
        let variables = [
            self.bind_in_scope(a + 2, ty)?,
            self.bind_in_scope(a + 3, element)?,
        ];
        let body = self.for_record(|this| this.value(a + 4, None))?;
        self.scope.close();
        if self.store.type_of(body) != ty {
            let expected = format!("{} like the start value", self.quoted(ty));
            return Err(self.mismatch(&expected, body, self.span(a + 4)));
        }
        let fold = Foldl {
            start,
            list,
            variables,
            body,
        };
        self.fold_foldl(fold, ty)
    }

    fn bind_in_scope(&mut self, id: ExprId, ty: TypeId) -> Eval<Name> {
        let span = self.span(id);
        let ExprKind::Name(symbol) = self.input.expr(id).kind else {
            return Err(Fault::new("expected a name for the variable").at(span));
        };
        let name = self.name(symbol);
        let first = self
            .scope
            .bound(name)
            .or_else(|| self.current_field_site(name));
        self.check_not_defined(Ident { symbol, span }, first)?;
        let variable = self.store.variable(name, ty);
        self.declare(name, LocalKind::Bound, variable, span);
        Ok(name)
    }
}

/// The result of an operator, for those that are checked against their place before their operands.
fn checked_result(op: Op, named: Option<TypeId>) -> Option<TypeId> {
    use Op::*;
    match op {
        Add | Sub | Mul | Div | And | Or | Xor | Shl | Sra | Srl | Find => Some(INT),
        Eq | Ne | Lt | Le | Gt | Ge | Match => Some(BIT),
        StrConcat | Interleave | GetDagName | Substr => Some(STRING),
        Con | SetDagOp | SetDagOpName => Some(DAG),
        GetDagArg => named,
        _ => None,
    }
}

#[cold]
fn untyped(op: Op) -> Fault {
    Fault::new(format!(
        "the type of this `{op}` is not known, as all its values are `?`"
    ))
}
