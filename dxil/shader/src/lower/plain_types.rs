//! Replaces each `target("dx.…")` type that is left by an ordinary one of its size: an integer for a
//! handle, whose number it holds, and bytes for padding.

use tdrs_ssa::{
    Body, Call, Constant, ConstantKind, GlobalKind, Layout, Module, Op, SecondaryMap, Type,
    TypeKind, Value,
};

use super::resources::{is_handle, padding};

pub(super) struct PlainTypes {
    handle: Type,
    types: SecondaryMap<Type, Option<Type>>,
    constants: SecondaryMap<Constant, Option<Constant>>,
}

impl PlainTypes {
    pub(super) fn new(module: &mut Module, layout: &Layout) -> Self {
        Self {
            handle: module.int_type(layout.pointer_bits()),
            types: SecondaryMap::new(),
            constants: SecondaryMap::new(),
        }
    }

    /// Changes named structs and globals, which must wait until every function is lowered.
    pub(super) fn replace_in_declarations(&mut self, module: &mut Module) {
        for named in module.named_structs().collect::<Vec<_>>() {
            let definition = module.definition(named).map(|it| self.ty(module, it));
            module.define_struct(named, definition);
        }
        for global in module.globals().map(|it| it.0).collect::<Vec<_>>() {
            module[global].ty = self.ty(module, module[global].ty);
            let first = module[global]
                .initializer()
                .map(|it| self.constant(module, it));
            if let GlobalKind::Variable { initializer, .. } = &mut module[global].kind {
                *initializer = first;
            }
        }
    }

    /// Changes a function that has been lowered.
    pub(super) fn replace_in(&mut self, module: &mut Module, body: &mut Body) {
        for argument in body.arguments_mut() {
            argument.ty = self.ty(module, argument.ty);
        }
        for inst in body.insts_of(body.blocks()) {
            body[inst].ty = self.ty(module, body[inst].ty);
            body[inst].op = self.op(module, body[inst].op);
            for index in 0..body[inst].operands().len() {
                if let Value::Constant(constant) = body[inst].operands()[index]
                    && self.constants[constant] != Some(constant)
                {
                    body.set_operand(inst, index, self.constant(module, constant));
                }
            }
        }
    }

    fn op(&mut self, module: &mut Module, op: Op) -> Op {
        match (op, op.call()) {
            (Op::Alloca(ty, alignment), _) => Op::Alloca(self.ty(module, ty), alignment),
            (Op::Gep(ty), _) => Op::Gep(self.ty(module, ty)),
            (_, Some(call)) => op.with_call(Call {
                signature: self.ty(module, call.signature),
                ..call
            }),
            _ => op,
        }
    }

    /// A named struct stays the same type, since its definition changes instead.
    fn ty(&mut self, module: &mut Module, ty: Type) -> Type {
        self.types[ty].unwrap_or_else(|| self.new_type(module, ty))
    }

    fn new_type(&mut self, module: &mut Module, ty: Type) -> Type {
        let mut kind = module[ty].clone();
        let mut replace = |module: &mut Module, inner: &mut Type| *inner = self.ty(module, *inner);
        match &mut kind {
            TypeKind::Array(element, _) => replace(module, element),
            TypeKind::Struct { fields, .. } => fields.iter_mut().for_each(|it| replace(module, it)),
            TypeKind::Function {
                result, parameters, ..
            } => parameters
                .iter_mut()
                .chain([result])
                .for_each(|it| replace(module, it)),
            _ => {}
        }
        let plain = match padding(module, ty) {
            Some(bytes) => module.array_type(Type::I8, bytes.into()),
            None if is_handle(module, ty) => self.handle,
            None => module.ty(kind),
        };
        self.types[ty] = Some(plain);
        plain
    }

    fn constant(&mut self, module: &mut Module, constant: Constant) -> Constant {
        self.constants[constant].unwrap_or_else(|| self.new_constant(module, constant))
    }

    fn new_constant(&mut self, module: &mut Module, constant: Constant) -> Constant {
        let ty = self.ty(module, module.constant_type(constant));
        let mut kind = module[constant].clone();
        if let ConstantKind::Expression { op, .. } = &mut kind {
            *op = self.op(module, *op);
        }
        if let ConstantKind::Aggregate(parts)
        | ConstantKind::Expression {
            operands: parts, ..
        } = &mut kind
        {
            parts
                .iter_mut()
                .for_each(|it| *it = self.constant(module, *it));
        }
        let plain = match kind {
            ConstantKind::Zero => module.zero(ty),
            _ => module.constant(ty, kind),
        };
        self.constants[constant] = Some(plain);
        plain
    }
}
