//! The types that each instruction takes and gives.

use smallvec::SmallVec;

use crate::{Body, Call, CastOp, Module, Op, RmwOp, Type, TypeKind, Value};

/// Says what is wrong if `op` cannot take `operands` and give the type `result`.
pub(crate) fn check_types(
    module: &Module,
    body: &Body,
    op: Op,
    result: Type,
    operands: &[Value],
) -> Result<(), String> {
    let types: SmallVec<[Type; 16]> = operands
        .iter()
        .map(|&it| body.type_of(module, it))
        .collect();
    let checker = Checker {
        module,
        result,
        operands,
        types: &types,
    };
    match checker.fits(op) {
        (true, _) => Ok(()),
        (false, rule) => {
            let shown = types.iter().skip(usize::from(op.call().is_some())).take(8);
            let found: Vec<_> = shown
                .map(|&ty| format!("`{}`", module.display_type(ty)))
                .collect();
            let found = if found.is_empty() {
                "nothing".to_owned()
            } else {
                found.join(", ")
            };
            Err(format!(
                "`{}` {rule}, and here it is given {found}",
                op.keyword()
            ))
        }
    }
}

struct Checker<'a> {
    module: &'a Module,
    result: Type,
    operands: &'a [Value],
    types: &'a [Type],
}

impl Checker<'_> {
    /// Whether the types fit, and the rule that decides it.
    fn fits(&self, op: Op) -> (bool, &'static str) {
        let (module, result) = (self.module, self.result);
        match (op, self.types) {
            (Op::Binary(op), &[a, b]) if op.is_float() => (
                a == b && a == result && self.has_floats(a),
                "takes two floating-point operands of one type",
            ),
            (Op::Binary(_), &[a, b]) => (
                a == b && a == result && self.has_integers(a),
                "takes two integer operands of one type",
            ),
            (Op::FNeg, &[a]) => (
                a == result && self.has_floats(a),
                "takes a floating-point operand",
            ),
            (Op::Freeze, &[a]) => (a == result, "gives the type that it takes"),
            (Op::ICmp(_), &[a, b]) => (
                a == b
                    && (self.has_integers(a) || self.has_pointers(a))
                    && self.is_condition_for(result, a),
                "compares two integers or pointers of one type",
            ),
            (Op::FCmp(_), &[a, b]) => (
                a == b && self.has_floats(a) && self.is_condition_for(result, a),
                "compares two floating-point operands of one type",
            ),
            (Op::Select, &[condition, a, b]) => (
                a == b
                    && a == result
                    && (condition == Type::I1 || self.is_condition_for(condition, a)),
                "takes a condition and two values of one type",
            ),
            (Op::Cast(op), &[from]) => (
                self.can_cast(op, from, result),
                "cannot convert to this type",
            ),
            (Op::Phi, types) => (
                types.chunks(2).all(|pair| pair == [result, Type::LABEL]),
                "takes values of its own type, each with a block",
            ),
            (Op::ExtractElement, &[vector, index]) => (
                self.has_lane(vector, result) && module.int_bits(index).is_some(),
                "takes a vector and an integer",
            ),
            (Op::InsertElement, &[vector, lane, index]) => (
                vector == result && self.has_lane(vector, lane) && module.int_bits(index).is_some(),
                "takes a vector, a lane of it and an integer",
            ),
            (Op::ShuffleVector, &[a, b, mask]) => (
                a == b && self.can_shuffle(a, mask),
                "takes two vectors of one type and a constant vector of their lanes' numbers",
            ),
            (Op::ExtractValue, &[whole, _, ..]) => (
                module.member_type(whole, &self.operands[1..]) == Some(result),
                "takes a struct or an array, and indices within it",
            ),
            (Op::InsertValue, &[whole, part, _, ..]) => (
                whole == result && module.member_type(whole, &self.operands[2..]) == Some(part),
                "takes a struct or an array, a part of it, and the indices of that part",
            ),
            (Op::Alloca(ty, _), [] | [_]) => (
                self.points_to(result, ty)
                    && self.types.iter().all(|&it| module.int_bits(it).is_some()),
                "takes an integer count",
            ),
            (Op::Load(_), &[pointer]) => (
                self.points_to(pointer, result),
                "takes a pointer to its type",
            ),
            (Op::Store(_), &[value, pointer]) => (
                self.points_to(pointer, value) && !matches!(value, Type::LABEL | Type::METADATA),
                "takes a value and a pointer to its type",
            ),
            (Op::Gep(source), &[pointer, ..]) => (
                self.can_index(source, pointer),
                "takes a pointer to its type, and integers that lead into that type",
            ),
            (Op::AtomicRmw(operator, _), &[pointer, value]) => (
                self.points_to(pointer, value) && value == result && self.suits(operator, value),
                "takes a pointer and a value that suits its operator",
            ),
            (Op::CmpXchg(..), &[pointer, old, new]) => (
                self.points_to(pointer, old)
                    && old == new
                    && module.fields(result) == Some(&[old, Type::I1]),
                "takes a pointer and two values of the type that it points to",
            ),
            (Op::Call(call) | Op::Invoke(call) | Op::CallBr(call), &[callee, ..]) => (
                self.points_to(callee, call.signature) && self.can_call(call),
                "must match the type of its function",
            ),
            (Op::Br, types) => (
                matches!(types, [Type::LABEL] | [Type::I1, Type::LABEL, Type::LABEL]),
                "takes a block, or an `i1` and two blocks",
            ),
            (Op::Switch, &[value, Type::LABEL, ref cases @ ..]) => (
                module.int_bits(value).is_some()
                    && cases.chunks(2).all(|case| case == [value, Type::LABEL])
                    && self.has_distinct_cases(),
                "takes an integer, a block, and different constants that each have a block",
            ),
            (Op::Ret, [] | [_]) | (Op::Unreachable | Op::Fence(_), []) => (true, ""),
            (Op::DebugRecord(..) | Op::LandingPad(_), _) => (true, ""),
            (Op::VaArg | Op::Resume | Op::IndirectBr | Op::CatchSwitch(_), [_, ..]) => (true, ""),
            (Op::CatchPad | Op::CleanupPad | Op::CatchRet | Op::CleanupRet, [_, ..]) => (true, ""),
            _ => (false, "needs other operands"),
        }
    }

    fn has_integers(&self, ty: Type) -> bool {
        self.module.int_bits(self.module.scalar(ty)).is_some()
    }

    fn has_floats(&self, ty: Type) -> bool {
        self.module.is_float(self.module.scalar(ty))
    }

    fn has_pointers(&self, ty: Type) -> bool {
        self.module.address_space(self.module.scalar(ty)).is_some()
    }

    fn has_lane(&self, vector: Type, lane: Type) -> bool {
        matches!(self.module[vector], TypeKind::Vector(it, _) if it == lane)
    }

    /// Whether `condition` has one `i1` for each lane of `ty`.
    fn is_condition_for(&self, condition: Type, ty: Type) -> bool {
        self.module.scalar(condition) == Type::I1
            && self.module.lanes(condition) == self.module.lanes(ty)
    }

    fn points_to(&self, pointer: Type, ty: Type) -> bool {
        matches!(self.module[pointer], TypeKind::Pointer { pointee, .. } if pointee.is_none_or(|it| it == ty))
    }

    fn suits(&self, operator: RmwOp, ty: Type) -> bool {
        match operator {
            RmwOp::Xchg => !self.module.is_aggregate(ty),
            _ if (RmwOp::FAdd..=RmwOp::FMinimum).contains(&operator) => self.has_floats(ty),
            _ => self.has_integers(ty),
        }
    }

    fn can_cast(&self, op: CastOp, from: Type, to: Type) -> bool {
        let module = self.module;
        let [from_bits, to_bits] = [from, to].map(|ty| module.bits(ty));
        let [from_space, to_space] = [from, to].map(|ty| module.address_space(module.scalar(ty)));
        if op == CastOp::Bitcast && from_bits.is_some() {
            return from_bits == to_bits;
        }
        let both = |has: fn(&Self, Type) -> bool| has(self, from) && has(self, to);
        module.lanes(from) == module.lanes(to)
            && match op {
                CastOp::Trunc => both(Self::has_integers) && from_bits > to_bits,
                CastOp::ZExt | CastOp::SExt => both(Self::has_integers) && from_bits < to_bits,
                CastOp::FpTrunc => both(Self::has_floats) && from_bits > to_bits,
                CastOp::FpExt => both(Self::has_floats) && from_bits < to_bits,
                CastOp::FpToUi | CastOp::FpToSi => self.has_floats(from) && self.has_integers(to),
                CastOp::UiToFp | CastOp::SiToFp => self.has_integers(from) && self.has_floats(to),
                CastOp::PtrToInt | CastOp::PtrToAddr => {
                    self.has_pointers(from) && self.has_integers(to)
                }
                CastOp::IntToPtr => self.has_integers(from) && self.has_pointers(to),
                CastOp::Bitcast => from == to || both(Self::has_pointers) && from_space == to_space,
                CastOp::AddrSpaceCast => both(Self::has_pointers) && from_space != to_space,
            }
    }

    fn can_shuffle(&self, vector: Type, mask_type: Type) -> bool {
        let module = self.module;
        let (Some(lanes), Some(mask)) = (module.lanes(vector), self.operands[2].as_constant())
        else {
            return false;
        };
        let is_lane = |&index| {
            module.is_undefined(index)
                || module
                    .unsigned(index)
                    .is_some_and(|it| it < 2 * u64::from(lanes))
        };
        self.has_lane(mask_type, Type::I32)
            && self.has_lane(self.result, module.scalar(vector))
            && module.lanes(self.result) == module.lanes(mask_type)
            && module.inner_constants(mask).iter().all(is_lane)
    }

    fn can_index(&self, source: Type, pointer: Type) -> bool {
        let module = self.module;
        let [pointer, result] = [pointer, self.result].map(|ty| module.scalar(ty));
        let element = module.indexed_type(source, &self.operands[1..]);
        self.points_to(pointer, source)
            && self.types[1..]
                .iter()
                .all(|&index| self.has_integers(index))
            && element.is_some_and(|element| self.points_to(result, element))
            && module.address_space(pointer) == module.address_space(result)
    }

    fn can_call(&self, call: Call) -> bool {
        let TypeKind::Function {
            result,
            parameters,
            is_variadic,
        } = &self.module[call.signature]
        else {
            return false;
        };
        let end = self
            .types
            .len()
            .saturating_sub(call.trailing_operands.into());
        let arguments = self.types.get(1..end).unwrap_or_default();
        // A value of the function may be passed as metadata.
        let fits = |(&parameter, &argument)| parameter == argument || parameter == Type::METADATA;
        *result == self.result
            && (arguments.len() == parameters.len()
                || *is_variadic && arguments.len() > parameters.len())
            && parameters.iter().zip(arguments).all(fits)
    }

    fn has_distinct_cases(&self) -> bool {
        let mut cases: Vec<_> = self.operands[2..].iter().step_by(2).collect();
        cases.sort_unstable();
        let is_literal = |case: &&Value| {
            case.as_constant()
                .and_then(|it| self.module.wide_signed(it))
                .is_some()
        };
        cases.iter().all(is_literal) && cases.windows(2).all(|pair| pair[0] != pair[1])
    }
}
