//! Operators that look at records: by name, by class, or into their fields.

use crate::diagnostic::Fault;
use crate::eval::substitution::Stage;
use crate::eval::{Eval, Evaluator};
use crate::operator::Op;
use crate::store::{DefId, Form, Name, TypeId, Value};

use super::Folded;

impl Evaluator {
    #[inline]
    pub(in crate::eval) fn fold_field(
        &mut self,
        record: Value,
        field: Name,
        ty: TypeId,
    ) -> Eval<Value> {
        let Some(def) = record.as_def() else {
            return Ok(self.store.expression(Form::Field(record, field), ty));
        };
        match self.store.read_field(def, field) {
            Some(value) if self.finishing != Some(def) => {
                let folded = Some(value).filter(|&value| self.is_concrete(value));
                // The def whose last pass made this call may yet finish that field.
                if folded.is_none() && !self.store.defs[def].is_published {
                    self.bindings.note_volatile();
                }
                Ok(self.or_open(folded, Form::Field(record, field), ty))
            }
            _ => Err(self.unreadable(def, field)),
        }
    }

    #[cold]
    fn unreadable(&self, def: DefId, field: Name) -> Fault {
        let name = self.store.show(Value::def(def));
        if self.finishing == Some(def) {
            let field = self.store.name_str(field);
            return Fault::in_value(format!(
                "`{name}` cannot read `{name}.{field}` before it is finished"
            ))
            .help(format!("within a record, write `{field}` alone"));
        }
        let layout = self.store.defs[def].layout;
        self.no_such_field(&format!("`{name}`"), field, [layout].into_iter())
    }

    pub(in crate::eval) fn fold_cast(
        &mut self,
        value: Value,
        ty: TypeId,
        stage: Stage,
    ) -> Eval<Value> {
        let folded = if value.is_text() && self.store.types.classes_of(ty).is_some() {
            self.cast_name(value, ty, stage)?
        } else if let (TypeId::STRING, Some(def)) = (ty, value.as_def()) {
            Some(self.store.defs[def].name)
        } else if let (TypeId::STRING, Some(int)) = (ty, self.store.to_int(value)) {
            Some(
                self.store
                    .build_string(|store, out| _ = store.printer(out).number(int)),
            )
        } else {
            self.store.convert(value, ty)
        };
        Ok(self.or_open(folded, Form::Unary(Op::Cast, value), ty))
    }

    fn cast_name(&mut self, name: Value, ty: TypeId, stage: Stage) -> Folded {
        match self.find_def(name, stage) {
            Some(def) if self.store.types.is_a(self.store.defs[def].ty, ty) => {
                Ok(Some(Value::def(def)))
            }
            Some(def) => Err(Fault::in_value(self.unsuitable(
                "a `!cast`",
                ty,
                Value::def(def),
            ))),
            None if self.is_lost(name) => Err(Fault::quiet()),
            None if stage == Stage::Final => {
                let name = self.store.lossy(name);
                let fault = Fault::in_value(format!("`!cast` finds no def named `{name}`"));
                Err(fault.suggest(&name, self.candidates(self.store.def_names())))
            }
            None => Ok(None),
        }
    }

    fn find_def(&mut self, name: Value, stage: Stage) -> Option<DefId> {
        let store = &self.store;
        let is_own = |&def: &DefId| store.defs[def].name == name.with_code(false);
        let own = self.finishing.filter(|_| stage == Stage::Final);
        let def = store.def_named(name).or(own.filter(is_own));
        if def.is_none() {
            self.bindings.note_volatile();
        }
        def
    }

    pub(in crate::eval) fn fold_query(
        &mut self,
        op: Op,
        asked: TypeId,
        operand: Value,
        ty: TypeId,
        stage: Stage,
    ) -> Eval<Value> {
        let folded = match op {
            Op::Isa => self.is_instance(operand, asked).map(Value::truth),
            _ if !operand.is_text() => None,
            Op::Exists => match self.find_def(operand, stage) {
                Some(def) => Some(Value::truth(
                    self.store.types.is_a(self.store.defs[def].ty, asked),
                )),
                None if self.is_lost(operand) => return Err(Fault::quiet()),
                None if stage == Stage::Early => None,
                None => Some(Value::truth(false)),
            },
            _ => {
                self.bindings.note_volatile();
                let is_due = stage == Stage::Final || !self.is_for_record;
                is_due
                    .then(|| self.instances(asked, operand, ty))
                    .transpose()?
            }
        };
        Ok(self.or_open(folded, Form::Query(op, asked, operand), ty))
    }

    pub(in crate::eval) fn is_instance(&mut self, value: Value, asked: TypeId) -> Option<bool> {
        let ty = self.store.type_of(value);
        let types = &mut self.store.types;
        if ty == TypeId::UNSET {
            return None;
        }
        if types.converts(ty, asked) {
            return Some(true);
        }
        let may_yet_be = types.classes_of(asked).is_some()
            && value.as_def().is_none()
            && (value.is_open() || types.converts(asked, ty));
        (!may_yet_be).then_some(false)
    }

    fn instances(&mut self, asked: TypeId, pattern: Value, ty: TypeId) -> Eval<Value> {
        if self.damage.loss_count > 0 {
            return Err(Fault::quiet());
        }
        let store = &self.store;
        let regex = self.regexes.get(store, pattern)?;
        let mut defs: Vec<DefId> = match store.types.classes_of(asked) {
            Some(&[class]) => store.defs_of(class).collect(),
            _ => Vec::new(),
        };
        defs.retain(|&def| regex.is_match(store.text(store.defs[def].name)));
        store.sort_naturally(&mut defs);
        let items: Vec<Value> = defs.into_iter().map(Value::def).collect();
        Ok(self.store.list(&items, ty))
    }
}
