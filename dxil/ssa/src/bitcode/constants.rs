//! Numbers and writes the constants of the module, or of one function.

use super::function::{binary_code, cast_code, predicate_code};
use super::stream::Abbreviation;
use super::stream::Field::{Array, Fixed, Literal, Variable};
use super::{Writer, signed_code, unsupported};
use crate::error::Result;
use crate::{Constant, ConstantKind, Flags, Op, Span, Type};

const BLOCK: u64 = 11;
const SET_TYPE: u64 = 1;
const NULL: u64 = 2;
const UNDEF: u64 = 3;
const INTEGER: u64 = 4;
const FLOAT: u64 = 6;
const AGGREGATE: u64 = 7;
const BINARY: u64 = 10;
const CAST: u64 = 11;
const GEP: u64 = 12;
const SELECT: u64 = 13;
const COMPARE: u64 = 17;
const INBOUNDS_GEP: u64 = 20;
const DATA: u64 = 22;

const ABBREVIATIONS: &[Abbreviation] = &[
    &[Literal(SET_TYPE), Variable(6)],
    &[Literal(INTEGER), Variable(8)],
    &[Literal(FLOAT), Fixed(32)],
    &[Literal(AGGREGATE), Array, Variable(8)],
];

impl Writer<'_> {
    /// Numbers those of `pending` and their parts that have no number yet, and gives them in order.
    pub(super) fn number_constants(&mut self, mut pending: Vec<Constant>) -> Vec<Constant> {
        let module = self.module;
        let mut found = Vec::new();
        while let Some(constant) = pending.pop() {
            if self.constant_ids[constant].is_none() && module.as_global(constant).is_none() {
                // Any number marks it as found, until it gets its own.
                self.constant_ids[constant] = Some(0);
                found.push(constant);
                if !self.is_data(constant) {
                    pending.extend(module.inner_constants(constant));
                }
            }
        }
        // A constant is made after its parts, so its handle is higher. Scalars are grouped by type.
        found.sort_unstable_by_key(|&it| match module.inner_constants(it) {
            [] => (false, Some(module.constant_type(it)), it),
            _ => (true, None, it),
        });
        for &constant in &found {
            self.constant_ids[constant] = Some(self.value_count);
            self.value_count += 1;
        }
        found
    }

    pub(super) fn constant_id(&self, constant: Constant) -> u64 {
        match self.constant_ids[constant] {
            Some(id) => id.into(),
            None => {
                let global = self.module.as_global(constant);
                global
                    .and_then(|it| self.globals.get_index_of(&it))
                    .unwrap_or(0) as u64
            }
        }
    }

    /// Whether `constant` is an array or a vector that one record can hold with all its numbers.
    fn is_data(&self, constant: Constant) -> bool {
        let module = self.module;
        let is_number = |&part: &Constant| {
            matches!(module[part], ConstantKind::Int(_) | ConstantKind::Float(_))
                && matches!(
                    module.constant_type(part),
                    Type::I8 | Type::I16 | Type::I32 | Type::I64 | Type::FLOAT | Type::DOUBLE
                )
        };
        module.fields(module.constant_type(constant)).is_none()
            && matches!(&module[constant], ConstantKind::Aggregate(parts) if parts.iter().all(is_number))
    }

    /// `span` is the function that uses them, for an error.
    pub(super) fn write_constants(&mut self, constants: &[Constant], span: Span) -> Result<()> {
        if constants.is_empty() {
            return Ok(());
        }
        self.stream.enter(BLOCK, ABBREVIATIONS);
        let mut current_type = None;
        let mut numbers = Vec::new();
        for &constant in constants {
            let ty = self.module.constant_type(constant);
            if current_type.replace(ty) != Some(ty) {
                let id = self.type_id(ty);
                self.stream.record(SET_TYPE, &[id]);
            }
            numbers.clear();
            let Some(code) = self.encode_constant(constant, &mut numbers) else {
                let what = format!("`{}`", self.module.display_constant(constant));
                return Err(unsupported(span, &what));
            };
            self.stream.record(code, &numbers);
        }
        self.stream.leave();
        Ok(())
    }

    /// Fills in the record of `constant`, and gives its code.
    fn encode_constant(&mut self, constant: Constant, numbers: &mut Vec<u64>) -> Option<u64> {
        let module = self.module;
        let bits = |constant: Constant| match module[constant] {
            ConstantKind::Int(bits) | ConstantKind::Float(bits) => u64::try_from(bits).ok(),
            _ => None,
        };
        Some(match &module[constant] {
            _ if module.is_zero(constant) => NULL,
            ConstantKind::Undef => UNDEF,
            ConstantKind::Int(_) => {
                module
                    .bits(module.constant_type(constant))
                    .filter(|&it| it <= 64)?;
                numbers.push(signed_code(module.signed(constant)?));
                INTEGER
            }
            ConstantKind::Float(_) => {
                numbers.push(bits(constant)?);
                FLOAT
            }
            ConstantKind::Aggregate(parts) if self.is_data(constant) => {
                numbers.extend(parts.iter().filter_map(|&part| bits(part)));
                DATA
            }
            ConstantKind::Aggregate(parts) => {
                numbers.extend(parts.iter().map(|&part| self.constant_id(part)));
                AGGREGATE
            }
            ConstantKind::Expression {
                op,
                flags,
                operands,
            } => {
                return self.encode_expression(*op, *flags, operands, numbers);
            }
            _ => return None,
        })
    }

    fn encode_expression(
        &mut self,
        op: Op,
        flags: Flags,
        operands: &[Constant],
        numbers: &mut Vec<u64>,
    ) -> Option<u64> {
        let typed = |&it: &Constant| {
            [
                self.type_id(self.module.constant_type(it)),
                self.constant_id(it),
            ]
        };
        let typed: Vec<[u64; 2]> = operands.iter().map(typed).collect();
        let (code, record) = match (op, typed.as_slice()) {
            (Op::Cast(op), &[[ty, id]]) => (CAST, vec![cast_code(op)?, ty, id]),
            (Op::Binary(op), &[[_, left], [_, right]]) => {
                (BINARY, vec![binary_code(op), left, right])
            }
            (Op::ICmp(_) | Op::FCmp(_), &[[ty, left], [_, right]]) => {
                (COMPARE, vec![ty, left, right, predicate_code(op)])
            }
            (Op::Select, _) => (SELECT, typed.iter().map(|it| it[1]).collect()),
            (Op::Gep(source), _) => {
                numbers.push(self.type_id(source));
                let code = if flags.contains(Flags::INBOUNDS) {
                    INBOUNDS_GEP
                } else {
                    GEP
                };
                (code, typed.concat())
            }
            _ => return None,
        };
        numbers.extend(record);
        Some(code)
    }
}
