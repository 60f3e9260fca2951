//! The resources that a module binds.

use rustc_hash::FxHashMap;
use tdrs_dispatch::{Resource, ResourceClass, ResourceKind};
use tdrs_ssa::{Instruction, Layout, Module, Span, Type};

use super::registers;
use super::types::{contents, describe, padded_struct};
use crate::Fault;
use crate::lower::callee::{Callee, Callees};
use crate::lower::calls::first_arguments;
use crate::lower::problem::Problem;

/// The position of a resource, or of an array of them, among those of the module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct BindingId(pub(super) u32);

/// What a call asks to have bound. Calls that ask the same share a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Request {
    pub(super) ty: Type,
    pub(super) space: u32,
    pub(super) start: Start,
    pub(super) count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Start {
    Register(u32),
    /// The first that is free, once the implicit bindings with lower numbers have theirs.
    Implicit(u32),
}

/// A resource, or an array of them, that the module binds.
#[derive(Debug)]
pub(crate) struct Bound {
    /// It has no binding if no registers were free.
    pub(crate) resource: Resource,
    /// Its name in the shader's source, which may be empty.
    pub(crate) name: String,
    /// The first call that binds it.
    pub(crate) span: Span,
    pub(super) request: Request,
    /// Another range that starts no later, and reaches into this one.
    pub(super) overlaps: Option<BindingId>,
}

#[derive(Default)]
pub(in crate::lower) struct Bindings {
    list: Vec<Bound>,
    ids: FxHashMap<Request, BindingId>,
    /// Whether any call binds a resource, even one that was refused.
    is_asked: bool,
}

impl Bindings {
    pub(in crate::lower) fn read(module: &Module, layout: &Layout, callees: &Callees) -> Self {
        let binds = |callee| matches!(callee, Callee::Binding | Callee::ImplicitBinding);
        let mut bindings = Self::default();
        if callees.any(binds) {
            let instructions = module
                .bodies()
                .flat_map(|(_, body)| body.all_insts().map(|inst| &body[inst]));
            for call in instructions.filter(|it| callees.of(module, it).is_some_and(binds)) {
                bindings.is_asked = true;
                bindings.add(module, layout, callees, call);
            }
        }
        registers::assign(&mut bindings.list);
        bindings
    }

    /// A faulty call is skipped here, and reported when it is lowered.
    fn add(
        &mut self,
        module: &Module,
        layout: &Layout,
        callees: &Callees,
        call: &Instruction,
    ) -> Option<()> {
        let request = request(module, callees, call).ok()?;
        if !self.ids.contains_key(&request) {
            let resource = describe(module, layout, request.ty)?;
            self.ids.insert(request, BindingId(self.list.len() as u32));
            let name = name(module, call).unwrap_or_default();
            self.list.push(Bound {
                resource,
                name,
                span: call.span,
                request,
                overlaps: None,
            });
        }
        Some(())
    }

    pub(in crate::lower) fn is_empty(&self) -> bool {
        !self.is_asked
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(in crate::lower) fn into_list(self) -> Vec<Bound> {
        self.list
    }

    /// What `call`, which makes a handle, binds.
    pub(super) fn of_call(
        &self,
        module: &Module,
        callees: &Callees,
        call: &Instruction,
    ) -> Result<BindingId, Problem> {
        let Some(&id) = self.ids.get(&request(module, callees, call)?) else {
            let ty = module.display_type(call.ty);
            return Err(Problem::new(format!("`{ty}` is no type of resource")));
        };
        if let Some(other) = self.get(id).overlaps {
            let [own, other] = [id, other].map(|id| self.get(id).register(", "));
            let message = format!("({own}) lies among the registers that start at ({other})");
            return Err(Problem::with_help(message, "give each its own registers"));
        }
        match self.get(id).resource.binding {
            Some(_) => Ok(id),
            None => Err(Problem::with_help(
                "no range of registers is free for this implicit binding",
                "an unbounded array takes all the registers after its first, so give one a space",
            )),
        }
    }

    pub(super) fn get(&self, id: BindingId) -> &Bound {
        &self.list[id.0 as usize]
    }

    pub(in crate::lower) fn give_counters(&mut self, counted: &Counted) {
        for id in &counted.0 {
            self.list[id.0 as usize].resource.has_counter = true;
        }
    }

    /// A warning for each structured buffer whose stride is not the one that HLSL gives it.
    pub(in crate::lower) fn warnings(&self, module: &Module) -> Vec<Fault> {
        let structured = self
            .list
            .iter()
            .filter(|it| it.resource.kind == ResourceKind::StructuredBuffer);
        let warnings = structured.filter_map(|bound| {
            let padded = module.display_type(padded_struct(module, contents(module, bound.request.ty)?)?);
            let (register, stride) = (bound.register(", "), bound.resource.size);
            let message = format!("the buffer at ({register}) has a stride of {stride} bytes, which is not HLSL's: `{padded}` has padding after a vector of 3 lanes");
            let help = "clang 22 adds that padding. Use three scalars or a vector of 4, or lay the data out with this stride";
            Some(Fault::new(bound.span, message).with_help(help))
        });
        warnings.collect()
    }
}

/// The bindings whose counters a module uses.
#[derive(Default)]
pub(in crate::lower) struct Counted(pub(super) Vec<BindingId>);

fn request(module: &Module, callees: &Callees, call: &Instruction) -> Result<Request, Problem> {
    let [first, second, count, _index] = first_arguments(call)?;
    let numbers = [first, second, count].map(|it| module.signed(it).map(|it| it as u32));
    let [Some(first), Some(second), Some(count)] = numbers else {
        return Err(Problem::curable("a resource's registers are not literals"));
    };
    let (space, start) = match callees.of(module, call) {
        Some(Callee::ImplicitBinding) => (second, Start::Implicit(first)),
        _ => (first, Start::Register(second)),
    };
    Ok(Request {
        ty: call.ty,
        space,
        start,
        count,
    })
}

/// The string that the last argument of a binding call points to.
fn name(module: &Module, call: &Instruction) -> Option<String> {
    let string = module.as_global(*call.arguments().last()?)?;
    let bytes = module.bytes(module[string].initializer()?)?;
    Some(String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next()?).into_owned())
}

impl Bound {
    /// Its number of registers, or 0 for an array with no end.
    pub(super) fn count(&self) -> u32 {
        match self.request.count {
            u32::MAX => 0,
            count => count,
        }
    }

    pub(super) fn first_register(&self) -> u32 {
        self.resource.binding.map_or(0, |binding| binding.first)
    }

    /// Its first register and its space, as HLSL spells them.
    pub(super) fn register(&self, separator: &str) -> String {
        let letter = match self.resource.class {
            ResourceClass::SRV => 't',
            ResourceClass::UAV => 'u',
            ResourceClass::CBuffer => 'b',
            _ => 's',
        };
        let (register, space) = (self.first_register(), self.request.space);
        format!("{letter}{register}{separator}space{space}")
    }
}
