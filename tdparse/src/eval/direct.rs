//! Computes a small expression straight to its value, where all its variables are known.
//!
//! Most of what a pass meets is like `!eq(ty.Size, 32)`. [`resolve`](super::resolve) is ready for any
//! part of that to stay open, to fail or to make a def, and pays for it at each node. This path gives up
//! in all those cases. It has no effect that shows, so `resolve` can then start again.

use super::Evaluator;
use super::substitution::Pass;
use crate::operator::Op;
use crate::store::{Form, Name, Value};

impl Evaluator {
    /// The closed value of an expression that [is simple](crate::store::Node::is_simple_for), and has
    /// no hidden variable.
    #[inline(always)]
    pub(super) fn try_compute(&mut self, value: Value, pass: &Pass<'_>) -> Option<Value> {
        match self.store.node(value).form {
            Form::Field(record, field) => {
                let record = self.computed(record, pass)?;
                self.closed_field(record, field)
            }
            Form::Binary(op, a, b) => {
                let left = self.computed(a, pass)?;
                if let Some(decided) = self.store.short_circuit(op, left) {
                    return Value::small_int(decided);
                }
                let right = self.computed(b, pass)?;
                self.cheap_binary(op, left, right)
            }
            // The choices of a traced field must be noted.
            Form::Ternary(_, condition, then, otherwise) if !self.traces_records() => {
                let condition = self.computed(condition, pass)?;
                let holds = self.store.to_int(condition)? != 0;
                self.computed(if holds { then } else { otherwise }, pass)
            }
            Form::Unary(op, a) => {
                let operand = self.computed(a, pass)?;
                match op {
                    Op::Not => Some(Value::truth(self.store.to_int(operand)? == 0)),
                    Op::Empty => Some(Value::truth(self.length(operand)? == 0)),
                    _ => Value::small_int(self.length(operand)? as i64),
                }
            }
            Form::Query(_, asked, a) => {
                let operand = self.computed(a, pass)?;
                self.is_instance(operand, asked).map(Value::truth)
            }
            _ => None,
        }
    }

    /// `record.field`, where that is known and may be read.
    #[inline(always)]
    pub(super) fn closed_field(&mut self, record: Value, field: Name) -> Option<Value> {
        let def = record.as_def()?;
        let value = self.store.read_field(def, field)?;
        (!value.is_open() && self.finishing != Some(def)).then_some(value)
    }

    /// Gives back `value` if it gives up, which is cheaper to return than an `Option`.
    #[inline(never)]
    fn compute(&mut self, value: Value, pass: &Pass<'_>) -> Value {
        self.try_compute(value, pass).unwrap_or(value)
    }

    /// The same for any operand. Most are like `x` or `x.field`, which take no call.
    #[inline(always)]
    pub(super) fn computed(&mut self, operand: Value, pass: &Pass<'_>) -> Option<Value> {
        if !operand.is_open() {
            return Some(operand);
        }
        let form = self.store.node(operand).form;
        if let Form::Var(name) = form {
            return self.bindings.known(&mut self.store, name, pass);
        }
        if let Form::Field(record, field) = form
            && let Some(Form::Var(name)) = self.store.form(record)
        {
            let record = self.bindings.known(&mut self.store, name, pass)?;
            return self.closed_field(record, field);
        }
        Some(self.compute(operand, pass)).filter(|&result| result != operand)
    }
}
