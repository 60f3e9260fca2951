//! The rules of single instructions, apart from `dx.op` calls.

use tdrs_dispatch::{Stage, Version};
use tdrs_ssa::{
    BinaryOp, Body, CastOp, ConstantKind, Global, GlobalKind, Inst, Instruction, Layout, Module,
    Op, Type, Value,
};

use super::types::{Types, VECTORS_SINCE, innermost};
use super::{Problem, rules as rule};
use crate::SHARED_SPACE;
use crate::complete::Code;
use crate::{Description, Flags};

const GENERIC_SPACE: u32 = 4;
const V1_6: Version = Version::new(1, 6);
pub(super) const LIFETIME_MARKERS: [&str; 2] = ["llvm.lifetime.start", "llvm.lifetime.end"];

type Outcome = Result<(), Problem>;

fn require(holds: bool, rule: &'static str, message: &str) -> Outcome {
    if holds {
        Ok(())
    } else {
        Err((rule, message.to_owned()))
    }
}

pub(super) struct Instructions<'a, 't> {
    module: &'a Module,
    layout: &'a Layout,
    description: &'a Description,
    types: &'t mut Types<'a>,
    body: &'a Body,
}

impl<'a, 't> Instructions<'a, 't> {
    pub(super) fn new(
        description: &'a Description,
        code: &'a Code<'a>,
        types: &'t mut Types<'a>,
        body: &'a Body,
    ) -> Self {
        Self {
            module: code.module,
            layout: &code.layout,
            description,
            types,
            body,
        }
    }

    /// The first rule that `inst` breaks.
    pub(super) fn check(&mut self, inst: Inst) -> Outcome {
        let instruction = &self.body[inst];
        self.is_allowed(instruction.op)?;
        if self.is_for_lifetime_markers(inst) {
            return Ok(());
        }
        self.value_types(instruction)?;
        self.undefined_operands(instruction)?;
        self.shared_pointer(instruction)?;
        let operands = instruction.operands();
        match instruction.op {
            Op::Call(_) => self.call(instruction),
            Op::Alloca(ty, _) => self.types.in_memory(ty),
            Op::Load(_) => self.types.in_memory(instruction.ty),
            Op::Store(_) => self.types.in_memory(self.type_of(operands[0])),
            Op::Gep(source) => self.gep(source, instruction),
            Op::AtomicRmw(..) | Op::CmpXchg(..) => self.atomic(operands[0], operands[1]),
            Op::Cast(CastOp::Bitcast) => self.bitcast(self.type_of(operands[0]), instruction.ty),
            Op::Cast(CastOp::AddrSpaceCast) => require(
                [self.type_of(operands[0]), instruction.ty]
                    .iter()
                    .any(|&ty| self.module.address_space(ty) == Some(GENERIC_SPACE)),
                rule::NO_GENERIC_PTR_ADDR_SPACE_CAST,
                "a pointer can be cast only to or from address space 4",
            ),
            Op::ExtractValue => self.extract_value(operands[0]),
            Op::Binary(op @ (BinaryOp::UDiv | BinaryOp::SDiv)) => require(
                !self.module.is_zero(operands[1]),
                match op {
                    BinaryOp::UDiv => rule::NO_UDIV_BY_ZERO,
                    _ => rule::NO_IDIV_BY_ZERO,
                },
                "this divides by zero",
            ),
            _ => Ok(()),
        }
    }

    fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    /// Mesh and amplification shaders could compute with vectors before the other stages.
    fn has_vectors(&self) -> bool {
        self.description.version >= VECTORS_SINCE
            || matches!(self.description.stage(), Stage::Mesh | Stage::Amplification)
    }

    fn is_allowed(&self, op: Op) -> Outcome {
        let problem = match op {
            Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => {
                match self.has_vectors() {
                    true => return Ok(()),
                    false => "needs shader model 6.9, which has vectors",
                }
            }
            Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr | CastOp::PtrToAddr) => "is not in DXIL",
            Op::Ret | Op::Br | Op::Switch | Op::Phi | Op::Select | Op::Call(_) => return Ok(()),
            Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) => return Ok(()),
            Op::Alloca(..) | Op::Load(_) | Op::Store(_) | Op::Gep(_) => return Ok(()),
            Op::AtomicRmw(..) | Op::CmpXchg(..) | Op::ExtractValue => return Ok(()),
            _ => "is not in DXIL",
        };
        Err((
            rule::INSTRUCTION_ALLOWED,
            format!("`{}` {problem}", op.keyword()),
        ))
    }

    /// Whether `inst` makes the `i8*` that lifetime markers take, and nothing else uses it.
    fn is_for_lifetime_markers(&self, inst: Inst) -> bool {
        let (module, instruction) = (self.module, &self.body[inst]);
        instruction.op == Op::Cast(CastOp::Bitcast)
            && self.description.version >= V1_6
            && module.pointee(instruction.ty) == Some(Type::I8)
            && module.address_space(instruction.ty) == Some(0)
            && instruction.operands()[0].as_inst().is_some()
            && self.body.users(inst).into_iter().all(|user| {
                let callee = module.callee_name(&self.body[user]);
                callee.is_some_and(|name| LIFETIME_MARKERS.contains(&name))
            })
    }

    fn value_types(&self, instruction: &Instruction) -> Outcome {
        let is_call = matches!(instruction.op, Op::Call(_));
        let operands = instruction.operands().iter().map(|&it| self.type_of(it));
        for ty in operands.chain([instruction.ty]) {
            self.types.number(ty)?;
            if !is_call {
                let message = "only a call can take or give an `i8`";
                require(self.module.scalar(ty) != Type::I8, rule::NO_I8, message)?;
                if self.module.lanes(ty).is_some() && !self.has_vectors() {
                    return self.types.early_vector(ty);
                }
            }
        }
        let held = self
            .module
            .pointee(instruction.ty)
            .unwrap_or(instruction.ty);
        require(
            instruction.ty == Type::I8 || innermost(self.module, held) != Type::I8,
            rule::NO_I8,
            "a result cannot be an array of `i8`, or point to any",
        )
    }

    fn undefined_operands(&self, instruction: &Instruction) -> Outcome {
        let module = self.module;
        for (index, &operand) in instruction.operands().iter().enumerate() {
            let may_be_undefined = match instruction.op {
                Op::Call(_) => continue,
                Op::Phi => true,
                Op::Store(_) | Op::InsertElement => index == 0,
                Op::ShuffleVector => index == 1,
                _ => false,
            };
            let is_undefined = match operand.as_constant().map(|it| &module[it]) {
                Some(ConstantKind::Expression { operands, .. }) => {
                    operands.iter().any(|&it| module.is_undefined(it))
                }
                _ => module.is_undefined(operand) && !may_be_undefined,
            };
            if is_undefined {
                let message = format!("this `{}` cannot take `undef`", instruction.op.keyword());
                return Err((rule::NO_READING_UNINITIALIZED, message));
            }
        }
        Ok(())
    }

    fn call(&self, call: &Instruction) -> Outcome {
        let callee = self.module.callee_name(call);
        let message = "a call must name its function";
        require(callee.is_some(), rule::INSTRUCTION_ALLOWED, message)?;
        let is_marker = callee.is_some_and(|name| LIFETIME_MARKERS.contains(&name));
        let size = call
            .arguments()
            .first()
            .and_then(|&it| self.module.unsigned(it));
        let message = "a lifetime marker's size must be a literal";
        require(!is_marker || size.is_some(), rule::BITCODE_VALID, message)
    }

    /// A driver must be able to tell which variable a group-shared pointer points into.
    fn shared_pointer(&self, instruction: &Instruction) -> Outcome {
        if self.module.address_space(instruction.ty) != Some(SHARED_SPACE) {
            return Ok(());
        }
        let rule = rule::RESOLVE_TGSM_POINTER;
        let message = "a group-shared pointer must come from a variable, by `getelementptr` \
                       and `bitcast` alone";
        let is_bitcast = instruction.op == Op::Cast(CastOp::Bitcast);
        require(
            is_bitcast || matches!(instruction.op, Op::Gep(_)),
            rule,
            message,
        )?;
        let base = instruction.operands()[0];
        // An instruction that gives the base has had this check too.
        let is_traced = base.as_inst().is_some() || self.variable_of(base).is_some();
        require(is_traced, rule, message)?;

        let is_variable = |value: Value| self.module.as_global(value).is_some();
        let is_one_step = match base.as_constant().map(|it| &self.module[it]) {
            Some(ConstantKind::Expression { op, operands, .. }) => {
                matches!(op, Op::Gep(_)) && is_variable(operands[0].into())
            }
            Some(_) => is_variable(base),
            None => {
                is_bitcast
                    && (self.body.producer(base)).is_some_and(|it| matches!(it.op, Op::Gep(_)))
            }
        };
        let message = "before shader model 6.7, a group-shared pointer is one `getelementptr` \
                       of its variable, and then at most one `bitcast`";
        require(
            is_one_step || self.description.validator > V1_6,
            rule,
            message,
        )
    }

    /// The variable that a chain of `getelementptr`s and casts starts from.
    fn variable_of(&self, mut pointer: Value) -> Option<Global> {
        // Code that never runs can make a chain that has no start.
        for _ in 0..tdrs_ssa::limits::NESTING {
            let (op, base) = match pointer.as_constant().map(|it| &self.module[it]) {
                Some(ConstantKind::Global(global)) => return Some(*global),
                Some(ConstantKind::Expression { op, operands, .. }) => (*op, operands[0].into()),
                _ => {
                    let producer = self.body.producer(pointer)?;
                    (producer.op, *producer.operands().first()?)
                }
            };
            pointer = matches!(op, Op::Gep(_) | Op::Cast(CastOp::Bitcast)).then_some(base)?;
        }
        None
    }

    fn gep(&mut self, source: Type, instruction: &Instruction) -> Outcome {
        let (module, layout) = (self.module, self.layout);
        let target = module.pointee(instruction.ty).ok_or_else(|| {
            (
                rule::TYPE_DEFINED,
                "DXIL has no vectors of pointers".to_owned(),
            )
        })?;
        self.types.in_memory(target)?;
        let is_inside = || {
            let offset = layout.offset(module, source, &instruction.operands()[1..])?;
            let end = u64::try_from(offset.constant)
                .ok()
                .zip(layout.size(module, target));
            let end = end.and_then(|(start, size)| start.checked_add(size));
            let size = layout.size(module, source)?;
            Some(!offset.scaled.is_empty() || end.is_some_and(|end| end <= size))
        };
        if is_inside() == Some(true) {
            return Ok(());
        }
        let message = format!("this address is outside `{}`", module.display_type(source));
        Err((rule::IN_BOUNDS_ACCESS, message))
    }

    fn bitcast(&self, from: Type, to: Type) -> Outcome {
        let (module, layout) = (self.module, self.layout);
        let mut sides = [from, to];
        if let (Some(from), Some(to)) = (module.pointee(from), module.pointee(to)) {
            let size = layout.size(module, from);
            let message = "a pointer can be cast only to one whose target has the same size";
            require(
                size.is_some() && size == layout.size(module, to),
                rule::PTR_BIT_CAST,
                message,
            )?;
            sides = [from, to].map(|ty| innermost(module, ty));
        }
        let has_struct = sides.iter().any(|&ty| module.fields(ty).is_some());
        require(
            !has_struct,
            rule::STRUCT_BIT_CAST,
            "a pointer to a struct cannot be cast",
        )?;
        let is_narrow = |&ty: &Type| layout.stored_size(module, ty).is_some_and(|size| size < 4);
        require(
            self.description.flags.contains(Flags::NATIVE_16_BIT) || !sides.iter().any(is_narrow),
            rule::MIN_PRECISION_BIT_CAST,
            "a type of under 4 bytes can be cast only in a shader with true 16-bit types",
        )
    }

    fn atomic(&self, pointer: Value, value: Value) -> Outcome {
        let (module, ty) = (self.module, self.type_of(value));
        require(
            module.address_space(self.type_of(pointer)) == Some(SHARED_SPACE)
                && module.int_bits(ty).is_some_and(|bits| bits > 1),
            rule::ATOMIC_OP_NON_GROUPSHARED_OR_RECORD,
            "an atomic instruction works only on an integer in group-shared memory",
        )?;
        let kind = self.variable_of(pointer).map(|it| &module[it].kind);
        let is_constant = matches!(
            kind,
            Some(GlobalKind::Variable {
                is_constant: true,
                ..
            })
        );
        require(!is_constant, rule::ATOMIC_CONST, "this changes a constant")?;
        require(
            ty != Type::I64 || self.description.version >= V1_6,
            rule::OPCODE_IN_INVALID_FUNCTION,
            "a 64-bit atomic instruction needs shader model 6.6",
        )
    }

    fn extract_value(&self, whole: Value) -> Outcome {
        let name = self.module.struct_name(self.type_of(whole));
        let producer = self.body.producer(whole);
        require(
            name.is_some_and(|name| name.starts_with("dx.types."))
                || producer.is_some_and(|it| matches!(it.op, Op::CmpXchg(..))),
            rule::EXTRACT_VALUE,
            "`extractvalue` takes only the result of a `dx.op` call or of a `cmpxchg`",
        )
    }
}
