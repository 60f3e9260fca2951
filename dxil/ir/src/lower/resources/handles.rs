//! Makes DXIL's handles, and passes their indices through memory.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{Fact, Handle, Resource, Type, Version};

use super::bindings::BindingId;
use super::references::Reference;
use crate::lower::callee::Callee;
use crate::lower::calls::first_arguments;
use crate::lower::function::{FunctionPass, Outcome};
use crate::lower::report::Fault;
use crate::lower::text::{Form, Value, Variable};
use crate::read::{Call, Instruction, Opcode, Operand, Typed};

/// Before this, a library names each resource by a global, and not by its registers.
const BINDINGS_IN_LIBRARIES: Version = Version::new(1, 6);

/// One resource of a binding.
#[derive(Clone)]
pub(super) struct Choice<'a> {
    pub(super) binding: BindingId,
    /// Counted from the binding's first register.
    pub(super) index: Value<'a>,
    /// Whether all the lanes of a wave have the same index.
    pub(super) is_uniform: bool,
    /// A handle that has been made for it, and can be used wherever this can.
    pub(super) handle: Option<Value<'a>>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(binding: BindingId, index: Value<'a>, is_uniform: bool) -> Self {
        Self {
            binding,
            index,
            is_uniform,
            handle: None,
        }
    }
}

/// A binding, an index that is a variable or else a literal, and whether that is uniform.
type Key = (BindingId, Option<Variable>, Option<u32>, bool);

/// Those of one function.
#[derive(Default)]
pub(super) struct Handles<'a> {
    /// Each with the block that it was made in.
    made: FxHashMap<Key, (Value<'a>, u32)>,
    /// For each instruction, whether its result depends on one that is marked as not uniform.
    is_marked: OnceCell<Vec<bool>>,
}

impl<'a> FunctionPass<'_, 'a> {
    /// A call of `handlefrombinding` or `handlefromimplicitbinding`.
    pub(in crate::lower) fn bind(
        &mut self,
        position: usize,
        call: &Call<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let (program, instruction) = (self.program, &self.body.instructions[position]);
        let binding = program.bindings.of_call(program, instruction, call)?;
        let [_, _, _, written] = first_arguments(call)?;
        let mut index = self.builder.value(written);
        if program.bindings.get(binding).count() == 1 && index.literal().is_none() {
            index = Value::word(0);
        }
        // Before LLVM 22, a flag followed the index.
        let is_flagged = call.arguments.get(4).and_then(|it| it.operand.integer()) == Some(1);
        let is_uniform =
            index.literal().is_some() || !(is_flagged || self.is_marked(written.operand));
        let mut choice = Choice::new(binding, index, is_uniform);
        choice.handle = Some(self.handle(&choice)?);
        Ok(Reference::start_of(choice).into())
    }

    fn is_marked(&self, index: Operand<'a>) -> bool {
        let (body, callees) = (self.body, &self.program.callees);
        let is_marked = self.references.handles.is_marked.get_or_init(|| {
            let mut is_marked = vec![false; body.instructions.len()];
            let is_mark = |&it: &usize| {
                matches!(
                    callees.of(&body.instructions[it]),
                    Some(Callee::NonUniformIndex)
                )
            };
            let mut pending: Vec<usize> = (0..is_marked.len()).filter(is_mark).collect();
            while let Some(position) = pending.pop() {
                if !std::mem::replace(&mut is_marked[position], true) {
                    pending.extend(body.users(position));
                }
            }
            is_marked
        });
        let position = index.local().and_then(|name| body.position(name));
        position.is_some_and(|position| is_marked[position])
    }

    /// DXIL's handle for an argument that is one of LLVM's.
    pub(in crate::lower) fn handle_argument(
        &mut self,
        handle: Operand<'a>,
    ) -> Result<Value<'a>, Fault> {
        let reference = self.handle_reference(handle)?;
        self.handle(&reference.resource)
    }

    /// A handle that can be used here. One from this block or from the first is used again.
    pub(super) fn handle(&mut self, choice: &Choice<'a>) -> Result<Value<'a>, Fault> {
        let (index, block) = (&choice.index, self.builder.site.block);
        let key = (
            choice.binding,
            index.variable(),
            index.literal(),
            choice.is_uniform,
        );
        let made = self.references.handles.made.get(&key);
        let made = made.filter(|(_, made_in)| [0, block].contains(made_in));
        if let Some(handle) = choice.handle.as_ref().or(made.map(|made| &made.0)) {
            return Ok(handle.clone());
        }
        let resource = self.program.bindings.get(choice.binding).resource;
        let handle = self.new_handle(choice, &resource)?.value;
        (self.builder.facts).extend(handle.added().map(|it| (it, Fact::Handle(resource))));
        if key.1.is_some() || key.2.is_some() {
            (self.references.handles.made).insert(key, (handle.clone(), block));
        }
        Ok(handle)
    }

    fn new_handle(
        &mut self,
        choice: &Choice<'a>,
        resource: &Resource,
    ) -> Result<Handle<Value<'a>>, Fault> {
        let (dispatcher, target) = (self.program.options.dispatcher, self.target);
        if target.in_library && target.version < BINDINGS_IN_LIBRARIES {
            let object = self.load_from_global(choice);
            return Ok(dispatcher.library_handle(&mut self.builder, target, resource, &object)?);
        }
        let first = self.program.bindings.get(choice.binding).first_register();
        let register = self.add(&choice.index, &Value::word(first));
        let (builder, is_varied) = (&mut self.builder, !choice.is_uniform);
        Ok(dispatcher.handle(builder, target, resource, Some(&register), is_varied)?)
    }

    /// Reads the resource from a global that is named after its registers.
    fn load_from_global(&mut self, choice: &Choice<'a>) -> Value<'a> {
        let bound = self.program.bindings.get(choice.binding);
        let name = format!("dx.resource.{}", bound.register("."));
        let object = Type::Named("dx.types.Handle".to_owned(), vec![Type::Pointer]);
        let mut pointer = Value::new(Type::Pointer, Form::Spelt(format!("@{name}").into()));
        let mut ty = object.to_string();
        let builder = &mut self.builder;
        if bound.count() != 1 {
            ty = format!("[{} x {ty}]", bound.count());
            builder.code.put(format_args!("getelementptr {ty}, "));
            (builder.code.typed(&pointer).word(", i32 0, ")).typed(&choice.index);
            if !choice.is_uniform {
                (builder.code.word(", !dx.nonuniform !")).put(builder.declarations.true_node());
            }
            pointer = builder.end_pure(Type::Pointer);
        }
        builder.declarations.add_resource(name, ty);
        (builder.code.put(format_args!("load {object}, "))).typed(&pointer);
        builder.end_pure(object)
    }

    pub(super) fn load_handle(&mut self, position: usize) -> Result<Outcome<'a>, Fault> {
        let origin = self.program.origin_of_result(self.function, position);
        let origin = origin.map_err(|why| self.program.lost(why))?;
        let index = match origin.index {
            Some(index) => Value::word(index),
            None => {
                let [pointer] = self.body.instructions[position].typed_operands()?;
                let pointer = self.builder.value(&pointer);
                self.builder.code.word("load i32, ").typed(&pointer);
                self.builder.end_pure(Type::I32)
            }
        };
        let choice = Choice::new(origin.binding, index, origin.index.is_some());
        Ok(Reference::start_of(choice).into())
    }

    pub(super) fn store_handle(
        &mut self,
        instruction: &Instruction<'a>,
    ) -> Result<Outcome<'a>, Fault> {
        let [handle, pointer]: [Typed<'a>; 2] = instruction.typed_operands()?;
        if handle.operand.local().is_none() {
            return Ok(Outcome::Done);
        }
        let index = self.handle_reference(handle.operand)?.resource.index;
        if self.program.cell(self.function, pointer.operand).is_none() {
            return Err(Fault::escape(Opcode::Store));
        }
        if self.program.origins.are_indices_read {
            let pointer = self.builder.value(&pointer);
            (self.builder.code.word("store ").typed(&index).word(", ")).typed(&pointer);
            self.builder.end_effect(Type::Void);
        }
        Ok(Outcome::Done)
    }
}
