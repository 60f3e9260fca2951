//! A module's `dx.op` calls, and the resources that their handles stand for.

use rustc_hash::FxHashMap;
use tdrs_dispatch::rows::Operation;
use tdrs_dispatch::{Dispatcher, Fact, Resource, ResourceClass, Signature};
use tdrs_ssa::{Body, Global, GlobalData, Inst, Instruction, Layout, Module, Type, Value};

use crate::ssa_builder::constant_fact;
use crate::{Description, SHARED_SPACE};

/// What the passes over a finished module share.
pub(crate) struct Code<'a> {
    pub(crate) module: &'a Module,
    dispatcher: &'a Dispatcher,
    /// The sizes of types as Microsoft's compiler has them.
    pub(crate) layout: Layout,
    /// The calls of known operations, in the module's order.
    pub(crate) calls: Vec<Call<'a>>,
    /// The declared resources by their class and id, each with its position in the description.
    by_id: FxHashMap<[u32; 2], (usize, Resource)>,
    /// The same positions, by the fields of a `ResBind`.
    by_registers: FxHashMap<[u32; 4], usize>,
}

/// A call of a `dx.op` function.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) function: Global,
    pub(crate) body: &'a Body,
    pub(crate) inst: Inst,
    pub(crate) operation: &'a Operation,
}

/// What a handle stands for.
pub(crate) struct Handled {
    pub(crate) resource: Resource,
    /// Its position among the description's resources, unless it is from a heap.
    pub(crate) declared: Option<usize>,
}

impl<'a> Call<'a> {
    pub(crate) fn instruction(self) -> &'a Instruction {
        &self.body[self.inst]
    }

    pub(crate) fn is(self, name: &str) -> bool {
        self.operation.name == name
    }

    /// The argument at `position` after the opcode. A faulty call may lack it.
    pub(crate) fn argument(self, position: usize) -> Option<Value> {
        self.instruction().arguments().get(position + 1).copied()
    }

    pub(crate) fn operand(self, name: &str) -> Option<Value> {
        self.argument(self.operation.operand_position(name)?)
    }

    /// The signature whose usage masks count this call. Its arguments start with an element's id,
    /// a row and a column.
    pub(crate) fn signature(self) -> Option<Signature> {
        Some(match &*self.operation.name {
            "LoadInput" => Signature::Inputs,
            "StoreOutput" | "StoreVertexOutput" => Signature::Outputs,
            "LoadPatchConstant" | "StorePatchConstant" | "StorePrimitiveOutput" => {
                Signature::PatchConstants
            }
            _ => return None,
        })
    }
}

impl<'a> Code<'a> {
    pub(crate) fn new(
        module: &'a Module,
        description: &Description,
        dispatcher: &'a Dispatcher,
    ) -> Self {
        let mut code = Self {
            module,
            dispatcher,
            layout: Layout::of(module).with_vectors_as_arrays(),
            calls: Vec::new(),
            by_id: FxHashMap::default(),
            by_registers: FxHashMap::default(),
        };
        for (position, declared) in description.resources.iter().enumerate() {
            let resource = declared.resource;
            let id = [resource.class.value(), declared.binding().range_id];
            code.by_id.insert(id, (position, resource));
            (code.by_registers).extend(resource.bind().map(|bind| (bind, position)));
        }
        let bodies = module.bodies();
        let insts =
            bodies.flat_map(|(it, body)| body.all_insts().map(move |inst| (it, body, inst)));
        code.calls = insts
            .filter_map(|(it, body, inst)| code.call(it, body, inst))
            .collect();
        code
    }

    fn call(&self, function: Global, body: &'a Body, inst: Inst) -> Option<Call<'a>> {
        let instruction = &body[inst];
        self.module
            .callee_name(instruction)?
            .strip_prefix("dx.op.")?;
        let opcode = self.module.unsigned(*instruction.arguments().first()?)?;
        Some(Call {
            function,
            body,
            inst,
            operation: self.dispatcher.operation(opcode.try_into().ok()?)?,
        })
    }

    /// The calls of the operation `name`.
    pub(crate) fn calls_of(&self, name: &str) -> impl Iterator<Item = Call<'a>> {
        self.calls.iter().copied().filter(move |call| call.is(name))
    }

    /// The atomic operations on 64 bits of a resource.
    pub(crate) fn wide_atomics(&self) -> impl Iterator<Item = Call<'a>> {
        let atomics = (self.calls_of("AtomicBinOp")).chain(self.calls_of("AtomicCompareExchange"));
        atomics.filter(|call| call.instruction().ty == Type::I64)
    }

    /// The argument at `position`, if it is a literal integer.
    pub(crate) fn literal(&self, call: Call<'_>, position: usize) -> Option<u32> {
        self.module
            .unsigned(call.argument(position)?)?
            .try_into()
            .ok()
    }

    /// The resource that `call` works on.
    pub(crate) fn resource_of(&self, call: Call<'a>) -> Option<Handled> {
        self.handle_from(self.producer(call)?)
    }

    /// The resource whose handle `call` gives, if it gives one that can be used.
    pub(crate) fn handle_from(&self, call: Call<'a>) -> Option<Handled> {
        match &*call.operation.name {
            "CreateHandle" => {
                let id = [self.literal(call, 0)?, self.literal(call, 1)?];
                let &(position, resource) = self.by_id.get(&id)?;
                let declared = Some(position);
                Some(Handled { resource, declared })
            }
            "AnnotateHandle" => {
                let resource = Resource::from_properties(self.words(call, 1)?)?;
                let source = self.producer(call);
                let source = source.filter(|it| it.is("CreateHandleFromBinding"));
                let bind = source.and_then(|it| self.words(it, 0));
                let declared = bind.and_then(|bind| self.by_registers.get(&bind).copied());
                Some(Handled { resource, declared })
            }
            _ => None,
        }
    }

    /// Whether the code has the handle of any UAV.
    pub(crate) fn has_uav_handle(&self) -> bool {
        let mut handles = self.calls.iter().filter_map(|&it| self.handle_from(it));
        handles.any(|it| it.resource.class == ResourceClass::UAV)
    }

    pub(crate) fn shared_variables(&self) -> impl Iterator<Item = &GlobalData> {
        let globals = self.module.globals().map(|(_, data)| data);
        globals.filter(|data| data.space == SHARED_SPACE)
    }

    /// The bytes of all group-shared variables.
    pub(crate) fn shared_bytes(&self) -> u64 {
        let sizes = self
            .shared_variables()
            .map(|data| self.layout.size(self.module, data.ty));
        sizes.fold(0, |sum, size| sum.saturating_add(size.unwrap_or(u64::MAX)))
    }

    /// The call that gives `call` its first argument.
    pub(crate) fn producer(&self, call: Call<'a>) -> Option<Call<'a>> {
        self.call(call.function, call.body, call.argument(0)?.as_inst()?)
    }

    /// The fields of an argument that is a constant struct.
    fn words<const N: usize>(&self, call: Call<'_>, position: usize) -> Option<[u32; N]> {
        match constant_fact(self.module, call.argument(position)?.as_constant()?) {
            Fact::Constant(fields) => Some(<[i64; N]>::try_from(fields).ok()?.map(|it| it as u32)),
            _ => None,
        }
    }
}
