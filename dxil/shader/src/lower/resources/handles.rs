//! Makes DXIL's handles, and passes their numbers through memory.

use tdrs_dispatch::{self as dx, Handle, Resource, Version};
use tdrs_ssa::{Access, BinaryOp, ConstantKind, GlobalData, GlobalKind, Inst, Op, Type, Value};

use super::bindings::BindingId;
use super::origins::{Lost, Origin, Owner};
use super::references::Reference;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::problem::Problem;
use crate::ssa_builder::{ir_type, true_node};

/// Before this, a library names each resource by a global, and not by its registers.
const BINDINGS_IN_LIBRARIES: Version = Version::new(1, 6);

/// A descriptor heap has at most 2^20 entries, which leaves this many bits of a handle's number.
const MOST_BINDING_BITS: u32 = 12;

/// One resource of a binding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::lower) struct Choice {
    pub(super) binding: BindingId,
    /// Counted from the binding's first register.
    pub(super) index: Value,
    /// Whether all the lanes of a wave have the same index.
    pub(super) is_uniform: bool,
    /// A handle that has been made for it, and can be used wherever this can.
    pub(super) handle: Option<Value>,
}

impl Choice {
    pub(super) fn new(binding: BindingId, index: Value, is_uniform: bool) -> Self {
        Self {
            binding,
            index,
            is_uniform,
            handle: None,
        }
    }
}

impl FunctionPass<'_> {
    /// A call of `handlefrombinding` or `handlefromimplicitbinding`.
    pub(in crate::lower) fn bind(&mut self, inst: Inst) -> Result<Outcome, Problem> {
        let (program, call) = (self.program, &self.body()[inst]);
        let binding = program
            .bindings
            .of_call(self.module(), &program.callees, call)?;
        let ([_, _, _, index], count) = (
            first_arguments(call)?,
            program.bindings.get(binding).count(),
        );
        // Before LLVM 22, a flag followed the index.
        let is_flagged = call
            .arguments()
            .get(4)
            .is_some_and(|&it| self.module().unsigned(it) == Some(1));
        let index = match self.builder.literal(index) {
            Some(literal) => self.builder.word(checked_index(literal, count)?),
            None if count == 1 => self.builder.word(0),
            None => self.as_word(index),
        };
        if self.type_of(index) != Type::I32 {
            return Err(Problem::new(
                "the index into an array of resources must be an integer",
            ));
        }
        let is_marked = is_flagged || program.non_uniform.has(self.function, inst);
        let mut choice = Choice::new(binding, index, index.as_constant().is_some() || !is_marked);
        choice.handle = Some(self.handle(&choice)?);
        Ok(Outcome::Reference(Reference::start_of(choice)))
    }

    /// A handle that can be used here. One that was made on every path to here is used again.
    pub(in crate::lower) fn handle(&mut self, choice: &Choice) -> Result<Value, Problem> {
        let block = self.builder.block();
        let made = self
            .references
            .handles
            .get(choice)
            .filter(|it| self.dominators.dominates(it.1, block));
        if let Some(handle) = choice.handle.or(made.map(|it| it.0)) {
            return Ok(handle);
        }
        let resource = self.program.bindings.get(choice.binding).resource;
        let handle = self.new_handle(choice, &resource)?.value;
        self.builder.state.resources.insert(handle, resource);
        self.references.handles.insert(*choice, (handle, block));
        Ok(handle)
    }

    fn new_handle(
        &mut self,
        choice: &Choice,
        resource: &Resource,
    ) -> Result<Handle<Value>, Problem> {
        let (dispatcher, target) = (self.dispatcher, self.target);
        if target.in_library && target.version < BINDINGS_IN_LIBRARIES {
            let object = self.load_from_global(choice);
            return Ok(dispatcher.library_handle(&mut self.builder, target, resource, &object)?);
        }
        let first = self
            .builder
            .word(self.program.bindings.get(choice.binding).first_register());
        let register = self.builder.add(choice.index, first);
        Ok(dispatcher.handle(
            &mut self.builder,
            target,
            resource,
            Some(&register),
            !choice.is_uniform,
        )?)
    }

    /// Reads the resource from a global that is named after its registers.
    fn load_from_global(&mut self, choice: &Choice) -> Value {
        let (bound, builder) = (self.program.bindings.get(choice.binding), &mut self.builder);
        let module = &mut *builder.cursor.module;
        let object = ir_type(
            module,
            &dx::Type::Named("dx.types.Handle".to_owned(), vec![dx::Type::Pointer]),
        );
        let ty = match bound.count() {
            1 => object,
            count => module.array_type(object, count.into()),
        };
        let name = format!("dx.resource.{}", bound.register("."));
        let global = module.find_global(&name).unwrap_or_else(|| {
            module.add_global(
                &name,
                GlobalData::new(
                    ty,
                    GlobalKind::Variable {
                        is_constant: true,
                        initializer: None,
                    },
                ),
            )
        });
        let mut pointer = module.address(global).into();
        if ty != object {
            let operands = [pointer, builder.word(0), choice.index];
            pointer = builder.compute(Op::Gep(ty), &operands);
            if let Some(element) = pointer.as_inst().filter(|_| !choice.is_uniform) {
                let (module, element) = (
                    &mut *builder.cursor.module,
                    &mut builder.cursor.body[element],
                );
                let yes = true_node(module);
                element.attachments = module.attach(element.attachments, "dx.nonuniform", yes);
            }
        }
        builder.insert(Op::Load(Access::default()), object, &[pointer])
    }

    pub(super) fn load_handle(&mut self, load: Inst) -> Result<Outcome, Problem> {
        let (origins, ty) = (&self.program.origins, self.body()[load].ty);
        let (binding, known) = match *origins.of(self.module(), self.function, load.into(), ty)? {
            [] => {
                return Ok(Outcome::Value(
                    self.builder
                        .cursor
                        .module
                        .constant(ty, ConstantKind::Poison)
                        .into(),
                ));
            }
            [
                Origin {
                    owner: Owner::Resource(binding),
                    index,
                    ..
                },
            ] => (binding, index),
            _ => return Err(Lost::Untraceable.into()),
        };
        let index = match known {
            Some(index) => self.builder.word(index),
            None => {
                let number =
                    self.builder
                        .insert(self.body()[load].op, Type::I32, &[self.operand(load, 0)]);
                self.builder
                    .shifted(BinaryOp::LShr, number, origins.binding_bits)
            }
        };
        Ok(Outcome::Reference(Reference::start_of(Choice::new(
            binding,
            index,
            known.is_some(),
        ))))
    }

    pub(super) fn store_handle(&mut self, store: Inst) -> Result<Outcome, Problem> {
        let (handle, pointer, op) = (
            self.operand(store, 0),
            self.operand(store, 1),
            self.body()[store].op,
        );
        if handle.as_constant().is_some() {
            return Ok(Outcome::Done);
        }
        let (program, choice) = (self.program, self.handle_reference(handle)?.resource);
        if !program
            .cells(self.module(), self.body(), self.function, pointer)
            .is_complete
            || self.references.get(pointer).is_some()
        {
            return Err(Problem::escape(op));
        }
        let bits = program.origins.binding_bits;
        if bits > MOST_BINDING_BITS {
            return Err(Problem::new(format!(
                "a variable can hold several resources only in a module that binds at most {}",
                1 << MOST_BINDING_BITS
            )));
        }
        if program.origins.are_handles_read {
            let index = self.builder.shifted(BinaryOp::Shl, choice.index, bits);
            let binding = self
                .builder
                .word(if bits == 0 { 0 } else { choice.binding.0 });
            let number = self.builder.add(index, binding);
            self.builder.insert(op, Type::VOID, &[number, pointer]);
        }
        Ok(Outcome::Done)
    }
}

/// Checks that a literal index is within an array of `count` resources, or 0 for one with no end.
/// The dispatcher cannot in a library before DXIL 1.6, where no call takes the index.
fn checked_index(index: u32, count: u32) -> Result<u32, Problem> {
    match index.cast_signed() {
        negative @ ..0 => Err(Problem::new(format!(
            "the index {negative} into an array of resources is negative"
        ))),
        _ if count > 0 && index >= count => Err(Problem::new(format!(
            "the index {index} is past this binding's last resource, which is {}",
            count - 1
        ))),
        _ => Ok(index),
    }
}
