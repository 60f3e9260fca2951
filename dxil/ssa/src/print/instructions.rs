//! Prints instructions.

use super::Printer;
use super::spelling::Escaped;
use crate::{Access, Alignment, Body, Call, Inst, Instruction, Op, Type, TypeKind, Value};

impl Printer<'_> {
    pub(super) fn instruction(&mut self, body: &Body, inst: Inst) {
        let instruction = &body[inst];
        self.push("  ");
        if let Op::DebugRecord(name, listed) = instruction.op {
            put!(self.text, "  #{}(", &self.module[name]);
            return self.debug_fields(body, instruction.operands(), listed);
        }
        if instruction.ty != Type::VOID {
            self.value(inst.into());
            self.push(" = ");
        }
        if let Some(tail) = instruction.op.call().and_then(|it| it.tail) {
            self.text.extend([tail.keyword(), " "]);
        }
        self.opcode(instruction.op, instruction.flags);
        match instruction.op.call() {
            Some(call) => self.call(body, instruction, call),
            None => self.operands(body, instruction),
        }
        self.attachments(instruction.attachments, ", ");
        self.push("\n");
    }

    fn operands(&mut self, body: &Body, instruction: &Instruction) {
        let operands = instruction.operands();
        if !matches!(instruction.op, Op::Unreachable | Op::Fence(_)) {
            self.push(" ");
        }
        match (instruction.op, operands) {
            (Op::Ret, []) => self.push("void"),
            (Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_), &[left, right]) => {
                self.typed_values(body, &[left]);
                self.push(", ");
                self.value(right);
            }
            (Op::Cast(_) | Op::VaArg, _) => {
                self.typed_values(body, operands);
                self.push(if instruction.op == Op::VaArg {
                    ", "
                } else {
                    " to "
                });
                self.ty(instruction.ty);
            }
            (Op::Phi, _) => {
                self.ty(instruction.ty);
                self.push(" ");
                self.list(operands.chunks(2), |printer, pair| {
                    printer.push("[ ");
                    printer.list(pair.iter().copied(), Self::value);
                    printer.push(" ]");
                });
            }
            (Op::ExtractValue, [_, indices @ ..]) | (Op::InsertValue, [_, _, indices @ ..]) => {
                self.typed_values(body, &operands[..operands.len() - indices.len()]);
                for &index in indices {
                    self.push(", ");
                    self.number(self.module.unsigned(index).unwrap_or(0));
                }
            }
            (Op::Alloca(ty, alignment), _) => {
                self.type_and_values(body, ty, operands);
                self.alignment(", ", alignment);
                self.address_space(", ", self.module.address_space(instruction.ty).unwrap_or(0));
            }
            (Op::Gep(source), _) => self.type_and_values(body, source, operands),
            (Op::Load(access), _) => {
                self.type_and_values(body, instruction.ty, operands);
                self.access(instruction.op, access);
            }
            (
                Op::Store(access)
                | Op::AtomicRmw(_, access)
                | Op::CmpXchg(access, _)
                | Op::Fence(access),
                _,
            ) => {
                self.typed_values(body, operands);
                self.access(instruction.op, access);
            }
            (Op::Switch, [_, _, cases @ ..]) => {
                self.typed_values(body, &operands[..2]);
                self.push(" [");
                for case in cases.chunks(2) {
                    self.push("\n    ");
                    self.typed_values(body, case);
                }
                self.push("\n  ]");
            }
            (Op::IndirectBr, [address, blocks @ ..]) => {
                self.typed_values(body, &[*address]);
                self.push(",");
                self.bracketed(body, blocks);
            }
            (Op::LandingPad(cleans_up), _) => self.landing_pad(body, instruction, cleans_up),
            (
                Op::CatchSwitch(_) | Op::CatchPad | Op::CleanupPad | Op::CatchRet | Op::CleanupRet,
                [parent, rest @ ..],
            ) => {
                self.funclet_operands(body, instruction.op, *parent, rest);
            }
            _ => self.typed_values(body, operands),
        }
    }

    pub(super) fn value(&mut self, value: Value) {
        match value {
            Value::Constant(constant) => self.constant_operand(constant),
            Value::Metadata(metadata) => self.metadata(metadata),
            local => {
                self.push("%");
                self.locals.of(local).print(self.module, &mut self.text);
            }
        }
    }

    fn typed_values(&mut self, body: &Body, values: &[Value]) {
        self.list(values, |printer, &value| {
            printer.ty(body.type_of(printer.module, value));
            printer.push(" ");
            printer.value(value);
        });
    }

    fn type_and_values(&mut self, body: &Body, ty: Type, values: &[Value]) {
        self.ty(ty);
        self.push(if values.is_empty() { "" } else { ", " });
        self.typed_values(body, values);
    }

    fn bracketed(&mut self, body: &Body, values: &[Value]) {
        self.push(" [");
        self.typed_values(body, values);
        self.push("]");
    }

    pub(super) fn alignment(&mut self, separator: &str, alignment: Option<Alignment>) {
        if let Some(alignment) = alignment {
            self.text.extend([separator, "align "]);
            self.number(alignment.bytes());
        }
    }

    pub(super) fn address_space(&mut self, separator: &str, space: u32) {
        if space != 0 {
            put!(self.text, "{separator}addrspace({space})");
        }
    }

    fn access(&mut self, op: Op, access: Access) {
        match access.scope.map(|it| &self.module[it]) {
            Some("singlethread") if self.is_llvm37() => self.push(" singlethread"),
            Some(scope) => put!(self.text, " syncscope({})", Escaped(scope.as_bytes())),
            None => {}
        }
        if let Some(ordering) = access.ordering {
            put!(self.text, " {}", ordering.keyword());
        }
        if let Op::CmpXchg(_, on_failure) = op {
            put!(self.text, " {}", on_failure.keyword());
        }
        self.alignment(", ", access.alignment);
    }

    fn call(&mut self, body: &Body, instruction: &Instruction, call: Call) {
        let module = self.module;
        let attributes = &module[call.attributes];
        let (arguments, operands) = (instruction.arguments(), instruction.operands());
        let (
            Some(&callee),
            TypeKind::Function {
                parameters,
                is_variadic,
                ..
            },
        ) = (operands.first(), &module[call.signature])
        else {
            return;
        };
        self.words({ call.convention }.as_slice(), |_| true);
        self.attributes(attributes.result);
        self.address_space(
            " ",
            module
                .address_space(body.type_of(module, callee))
                .unwrap_or(0),
        );
        self.push(" ");
        self.ty(if *is_variadic {
            call.signature
        } else {
            instruction.ty
        });
        self.push(" ");
        self.value(callee);
        self.push("(");
        self.list(
            arguments.iter().enumerate(),
            |printer, (index, &argument)| {
                let ty = body.type_of(module, argument);
                if parameters.get(index) == Some(&Type::METADATA) && ty != Type::METADATA {
                    printer.push("metadata ");
                }
                printer.ty(ty);
                if let Some(&set) = attributes.parameters.get(index) {
                    printer.attributes(set);
                }
                printer.push(" ");
                printer.value(argument);
            },
        );
        self.push(")");
        self.attribute_group(attributes.function);

        let mut rest = &operands[1 + arguments.len()..];
        if call.has_bundles() {
            self.push(" [ ");
            self.list(&module[call.bundles], |printer, &(tag, count)| {
                put!(printer.text, "{}(", Escaped(module[tag].as_bytes()));
                printer.typed_values(body, rest.split_off(..count.into()).unwrap_or_default());
                printer.push(")");
            });
            self.push(" ]");
        }
        if let [first, others @ ..] = rest {
            self.push("\n          to ");
            self.typed_values(body, &[*first]);
            if let Op::Invoke(_) = instruction.op {
                self.push(" unwind ");
                self.typed_values(body, others);
            } else {
                self.bracketed(body, others);
            }
        }
    }

    fn debug_fields(&mut self, body: &Body, mut fields: &[Value], listed: Option<u16>) {
        let field = |printer: &mut Self, &value: &Value| match value {
            Value::Metadata(metadata) => printer.metadata(metadata),
            _ => printer.typed_values(body, &[value]),
        };
        if let Some(listed) = listed.and_then(|count| fields.split_off(..count.into())) {
            self.push("!DIArgList(");
            self.list(listed, field);
            self.push(if fields.is_empty() { ")" } else { "), " });
        }
        self.list(fields, field);
        self.push(")\n");
    }

    fn landing_pad(&mut self, body: &Body, instruction: &Instruction, cleans_up: bool) {
        self.ty(instruction.ty);
        self.push(if cleans_up { "\n          cleanup" } else { "" });
        for &clause in instruction.operands() {
            let is_filter = self.module.is_aggregate(body.type_of(self.module, clause));
            self.push(if is_filter {
                "\n          filter "
            } else {
                "\n          catch "
            });
            self.typed_values(body, &[clause]);
        }
    }

    /// The operands of the instructions for Windows' exceptions.
    fn funclet_operands(&mut self, body: &Body, op: Op, parent: Value, mut rest: &[Value]) {
        self.push(if matches!(op, Op::CatchRet | Op::CleanupRet) {
            "from "
        } else {
            "within "
        });
        self.value(parent);
        match op {
            Op::CatchPad | Op::CleanupPad => return self.bracketed(body, rest),
            Op::CatchRet => self.push(" to "),
            Op::CatchSwitch(unwinds_to_block) => {
                let handlers = rest.len().saturating_sub(unwinds_to_block.into());
                self.bracketed(body, rest.split_off(..handlers).unwrap_or_default());
                self.push(" unwind ");
            }
            _ => self.push(" unwind "),
        }
        self.push(if rest.is_empty() { "to caller" } else { "" });
        self.typed_values(body, rest);
    }
}
