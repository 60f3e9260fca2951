//! What each operator of a pattern builds.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::super::error::unsupported;
use super::super::mapping::Route;
use super::super::overloads::MAX_LANES;
use super::super::rows::Operator;
use super::super::{BinaryOp, Builder, LowerError, Predicate, Type, VectorBuilder};
use super::draft::{Draft, Id, Step};
use super::expander::{Expander, Term};

impl Expander<'_> {
    pub(super) fn apply(&mut self, operator: &Operator, terms: &[Term]) -> Result<Id, LowerError> {
        match (operator, terms) {
            (Operator::Intrinsic(name), _) => {
                let values = self.typed(operator, terms)?;
                let values = self.splat_numbers(terms, values, |_| true);
                self.call_intrinsic(name, &values)
            }
            (Operator::Operation(name), _) => self.call_operation(operator, name, terms),
            (Operator::Like, [number, model]) => {
                self.value(operator, number, &self.element_of(model))
            }
            (Operator::Cast(cast), [Term::Value(value), model]) => {
                let (from, to) = (self.draft.ty(*value).clone(), self.element_of(model));
                let cast = self.draft.cast(*cast, *value, &to);
                cast.ok_or_else(|| unsupported(operator, format!("does not make {to} from {from}")))
            }
            (Operator::Extract, [Term::Value(whole), Term::Integer(index)]) => {
                let part = self.draft.parts(*whole).get(*index as usize).copied();
                part.ok_or_else(|| {
                    unsupported(
                        operator,
                        format!("finds no {index} in {}", self.draft.ty(*whole)),
                    )
                })
            }
            (Operator::Select, [Term::Value(condition), arms @ ..]) => {
                let values = [vec![*condition], self.typed(operator, arms)?].concat();
                self.instruction(operator, &values)
                    .ok_or_else(|| self.misfit(operator, &values))
            }
            _ => {
                let values = self.typed(operator, terms)?;
                self.instruction(operator, &values)
                    .ok_or_else(|| self.misfit(operator, &values))
            }
        }
    }

    fn call_operation(
        &mut self,
        operator: &Operator,
        name: &str,
        terms: &[Term],
    ) -> Result<Id, LowerError> {
        let operation = self.dispatcher.require(name)?;
        let fixed = |at: usize| operation.arguments.get(at)?.shape.fixed();
        let mut overloaded = terms
            .iter()
            .enumerate()
            .filter(|(at, _)| fixed(*at).is_none());
        let model = overloaded.find(|(_, term)| matches!(term, Term::Value(_)));
        let overload = model.map_or(Type::Void, |(_, model)| self.element_of(model));
        let mut values = Vec::new();
        for (at, term) in terms.iter().enumerate() {
            values.push(self.value(operator, term, fixed(at).as_ref().unwrap_or(&overload))?);
        }
        let values = self.splat_numbers(terms, values, |at| fixed(at).is_none());
        self.call(
            Route {
                operation,
                mapping: None,
                target: self.target,
            },
            &values,
        )
    }

    /// Beside a vector, a number in a `wide` position of a call becomes a vector too.
    fn splat_numbers(
        &mut self,
        terms: &[Term],
        mut values: Vec<Id>,
        wide: impl Fn(usize) -> bool,
    ) -> Vec<Id> {
        if let Some(lanes) = values.iter().find_map(|&id| self.draft.ty(id).lanes()) {
            for (at, term) in terms.iter().enumerate() {
                if wide(at) && !matches!(term, Term::Value(_)) {
                    values[at] = self.draft.splat(values[at], lanes);
                }
            }
        }
        values
    }

    /// `None` where the values do not suit the operator.
    fn instruction(&mut self, operator: &Operator, values: &[Id]) -> Option<Id> {
        let draft = &mut self.draft;
        match (operator, values) {
            (Operator::Binary(op), &[a, b]) => {
                let ty = draft.shared_scalar(values, values)?;
                (ty.is_float() == op.takes_floats()).then(|| draft.binary(*op, a, b))
            }
            (Operator::Compare(predicate), &[a, b]) => {
                let ty = draft.shared_scalar(values, values)?;
                (ty.is_float() == predicate.takes_floats()).then(|| draft.compare(*predicate, a, b))
            }
            (Operator::Select, &[condition, a, b]) => {
                let ty = draft.shared_scalar(&[a, b], values)?;
                (*draft.ty(condition).element() == Type::I1)
                    .then(|| draft.lanewise(&ty, || Step::Select, values))
            }
            (Operator::BitsOf, &[value]) => draft.bits_of(value),
            (Operator::WidthOf, &[value]) => {
                let bits = draft.ty(value).element().bits()?;
                Some(draft.constant(&Type::integer(bits)?, bits.into()))
            }
            (Operator::SpareBits, &[value]) => {
                let bits = draft.ty(value).element().integer_bits()?;
                let wide = if bits <= 32 { 32 } else { 64 };
                Some(draft.constant(&Type::integer(wide)?, (wide - bits).into()))
            }
            (Operator::Vector, _) => {
                let ty = draft.shared_scalar(values, values)?;
                let are_scalars = values.iter().all(|&id| *draft.ty(id) == ty);
                are_scalars.then(|| draft.compose(&ty.vector(values.len() as u32), values))
            }
            (Operator::Fields, [_, ..]) => {
                let fields = values.iter().map(|&id| draft.ty(id).clone());
                Some(draft.compose(&Type::Struct(fields.collect()), values))
            }
            (Operator::MatrixProduct, &[a, b, rows, inner, columns]) => {
                draft.matrix_product([a, b], [rows, inner, columns])
            }
            (Operator::MatrixTranspose, &[matrix, rows, columns]) => {
                draft.matrix_transpose(matrix, rows, columns)
            }
            (Operator::FloatClass, &[value, mask]) => draft.float_class(value, mask),
            _ => None,
        }
    }
}

impl Draft<'_> {
    /// The scalar that all of `values` are made of, if the vectors `among` them have one length.
    fn shared_scalar(&self, values: &[Id], among: &[Id]) -> Option<Type> {
        let scalar = self.ty(*values.first()?).element();
        let mut lengths = among.iter().filter_map(|&id| self.ty(id).lanes());
        let length = lengths.next();
        let is_shared = values.iter().all(|&id| self.ty(id).element() == scalar);
        (is_shared && scalar.bits().is_some() && lengths.all(|other| Some(other) == length))
            .then(|| scalar.clone())
    }

    /// The entries of a matrix of so many rows and columns, which are literals, column by column.
    fn matrix(&mut self, matrix: Id, rows: Id, columns: Id) -> Option<(Vec<Id>, usize, usize)> {
        let size = |id| usize::try_from(self.integer(id)?).ok();
        let (rows, columns) = (size(rows)?, size(columns)?);
        let is_whole = rows.checked_mul(columns)? == self.ty(matrix).lanes()? as usize;
        is_whole.then(|| (self.parts(matrix), rows, columns))
    }

    fn matrix_product(&mut self, [a, b]: [Id; 2], [rows, inner, columns]: [Id; 3]) -> Option<Id> {
        let ty = self.shared_scalar(&[a, b], &[])?;
        let (a, rows, _) = self.matrix(a, rows, inner)?;
        let (b, inner, columns) = self.matrix(b, inner, columns)?;
        let count = u32::try_from(rows * columns)
            .ok()
            .filter(|&count| count <= MAX_LANES)?;
        let (multiply, add) = if ty.is_float() {
            (BinaryOp::FMul, BinaryOp::FAdd)
        } else {
            (BinaryOp::Mul, BinaryOp::Add)
        };
        let mut entries = Vec::new();
        for column in b.chunks(inner) {
            for row in 0..rows {
                let mut sum = self.binary(multiply, a[row], column[0]);
                for k in 1..inner {
                    let product = self.binary(multiply, a[k * rows + row], column[k]);
                    sum = self.binary(add, sum, product);
                }
                entries.push(sum);
            }
        }
        Some(self.compose(&ty.vector(count), &entries))
    }

    fn matrix_transpose(&mut self, matrix: Id, rows: Id, columns: Id) -> Option<Id> {
        let (entries, rows, columns) = self.matrix(matrix, rows, columns)?;
        let moved = (0..entries.len()).map(|at| entries[at % columns * rows + at / columns]);
        Some(self.compose(&self.type_of(&matrix), &moved.collect::<Vec<_>>()))
    }

    /// Whether a float is in one of the classes of `mask`, a literal as `llvm.is.fpclass` takes it.
    /// Read as an unsigned integer, each class is one range of values for each sign.
    fn float_class(&mut self, value: Id, mask: Id) -> Option<Id> {
        let (mask, width) = (self.integer(mask)?, self.ty(value).element().bits()?);
        let fraction_bits = match self.ty(value).element() {
            Type::Half => 10,
            Type::Float => 23,
            Type::Double => 52,
            _ => return None,
        };
        let (sign, normal) = (1_u64 << (width - 1), 1_u64 << fraction_bits);
        let (infinity, quiet) = (sign - normal, sign - normal / 2);
        // Zero, subnormal, normal, infinite, signalling and quiet: where each starts, and its bit.
        let starts = [0, 1, normal, infinity, infinity + 1, quiet];
        let positive = starts.into_iter().zip([6, 7, 8, 9, 0, 1]);
        let negative = starts
            .into_iter()
            .map(|start| sign + start)
            .zip([5, 4, 3, 2, 0, 1]);

        // Each class whose answer differs from that of the one below flips the answer from there up.
        let bits = self.bits_of(value)?;
        let ty = self.ty(bits).element().clone();
        let (mut answer, mut below) = (None, false);
        for (start, bit) in positive.chain(negative) {
            if core::mem::replace(&mut below, mask >> bit & 1 == 1) != below {
                let start = self.constant(&ty, start as i64);
                let flip = self.compare(Predicate::Uge, bits, start);
                answer =
                    Some(answer.map_or(flip, |so_far| self.binary(BinaryOp::Xor, so_far, flip)));
            }
        }
        Some(answer.unwrap_or_else(|| self.compare(Predicate::Ne, bits, bits)))
    }
}
