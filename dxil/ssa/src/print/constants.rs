//! Prints constants.

use super::Printer;
use super::spelling::{Escaped, Identifier};
use crate::{Constant, ConstantKind, Flags, FloatType, Global, Op, Type, TypeKind};

impl Printer<'_> {
    pub(super) fn typed_constant(&mut self, constant: Constant) {
        self.ty(self.module.constant_type(constant));
        self.push(" ");
        self.constant(constant);
    }

    /// A constant that an instruction uses. Most are used often, so each is spelled only once.
    pub(super) fn constant_operand(&mut self, constant: Constant) {
        if let Some(spelling) = &self.operands[constant] {
            return self.text.push_str(spelling);
        }
        let start = self.text.len();
        self.constant(constant);
        self.operands[constant] = Some(self.text[start..].into());
    }

    fn constant(&mut self, constant: Constant) {
        let module = self.module;
        let ty = module.constant_type(constant);
        match &module[constant] {
            ConstantKind::Int(bits) if ty == Type::I1 => put!(self.text, "{}", *bits != 0),
            ConstantKind::Int(_) => match module.signed(constant) {
                Some(value) => self.number(value),
                None => put!(self.text, "{}", module.wide_signed(constant).unwrap_or(0)),
            },
            ConstantKind::Float(bits) => self.float(constant, *bits),
            ConstantKind::Zero => self.push(match module[ty] {
                TypeKind::Pointer { .. } => "null",
                TypeKind::Token => "none",
                _ => "zeroinitializer",
            }),
            ConstantKind::Undef => self.push("undef"),
            ConstantKind::Poison => self.push("poison"),
            ConstantKind::Aggregate(parts) => self.aggregate(constant, parts),
            ConstantKind::Global(global) => self.global_name(*global),
            ConstantKind::Verbatim(text) => self.push(&module[*text]),
            ConstantKind::Expression {
                op,
                flags,
                operands,
            } => {
                self.opcode(*op, *flags);
                self.push(" (");
                if let Op::Gep(source) = *op {
                    self.ty(source);
                    self.push(", ");
                }
                self.list(operands.iter().copied(), Self::typed_constant);
                if let Op::Cast(_) = op {
                    self.push(" to ");
                    self.ty(ty);
                }
                self.push(")");
            }
        }
    }

    /// The keyword of an instruction or an expression, with its flags and its predicate.
    pub(super) fn opcode(&mut self, op: Op, flags: Flags) {
        self.push(op.keyword());
        if matches!(op, Op::Load(access) | Op::Store(access) if access.ordering.is_some()) {
            self.push(" atomic");
        }
        let operator = match op {
            Op::ICmp(predicate) => Some(predicate.keyword()),
            Op::FCmp(predicate) => Some(predicate.keyword()),
            Op::AtomicRmw(operator, _) => Some(operator.keyword()),
            _ => None,
        };
        for word in flags.keywords().chain(operator) {
            self.push(" ");
            self.push(word);
        }
    }

    pub(super) fn global_name(&mut self, global: Global) {
        match self.module[global].name() {
            Some(name) => put!(self.text, "@{}", Identifier(&self.module[name])),
            None => put!(
                self.text,
                "@{}",
                self.unnamed_globals.get(&global).unwrap_or(&0)
            ),
        }
    }

    fn float(&mut self, constant: Constant, bits: u128) {
        let TypeKind::Float(format) = self.module[self.module.constant_type(constant)] else {
            return;
        };
        if let Some(prefix) = format.hex_prefix() {
            let digits = format.bits() as usize / 4;
            return put!(self.text, "{prefix}{bits:0digits$X}");
        }
        let value = self.module.number(constant).unwrap_or_default();
        let short = format!("{value:.5e}");
        if let Some((digits, exponent)) = short.split_once('e')
            && short.parse() == Ok(value)
        {
            let exponent: i32 = exponent.parse().unwrap_or(0);
            return put!(self.text, "{digits}0e{exponent:+03}");
        }
        // Converting a NaN could change its payload.
        let double = match bits as u64 {
            bits if value.is_nan() && format == FloatType::Float => {
                bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29
            }
            _ => value.to_bits(),
        };
        put!(self.text, "0x{double:X}");
    }

    fn aggregate(&mut self, constant: Constant, parts: &[Constant]) {
        let module = self.module;
        if let Some(bytes) = module.bytes(constant) {
            return put!(self.text, "c{}", Escaped(&bytes));
        }
        let is_splat = parts.iter().all(|&part| part == parts[0])
            && matches!(
                module[parts[0]],
                ConstantKind::Int(_) | ConstantKind::Float(_)
            );
        let (open, parts, close) = match module.structure(module.constant_type(constant)) {
            TypeKind::Vector(..) if is_splat && !self.is_llvm37() => ("splat (", &parts[..1], ")"),
            TypeKind::Vector(..) => ("<", parts, ">"),
            TypeKind::Array(..) => ("[", parts, "]"),
            TypeKind::Struct {
                is_packed: true, ..
            } => ("<{ ", parts, " }>"),
            _ => ("{ ", parts, " }"),
        };
        self.push(open);
        self.list(parts.iter().copied(), Self::typed_constant);
        self.push(close);
    }
}
