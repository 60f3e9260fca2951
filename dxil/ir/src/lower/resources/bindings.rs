//! The resources that a module binds, and their registers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdrs_emitter::dispatch::{Binding, Resource, ResourceClass};

use super::types::{describe, handle_type};
use crate::lower::Program;
use crate::lower::callee::Callee;
use crate::lower::calls::first_arguments;
use crate::lower::report::Fault;
use crate::read::{Call, Instruction, Type};
use crate::shader::last_register;

/// The position of a resource, or of an array of them, among those of the module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct BindingId(usize);

/// What a call asks to have bound. Calls that ask the same share a resource.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Request {
    ty: Type,
    space: u32,
    start: Start,
    count: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Start {
    Register(u32),
    /// The first that is free, once the implicit bindings with lower numbers have theirs.
    Implicit(u32),
}

pub(super) struct Bound {
    /// It has no binding if no registers were free.
    pub(super) resource: Resource,
    request: Request,
    /// Another range that starts no later, and reaches into this one.
    overlaps: Option<BindingId>,
}

#[derive(Default)]
pub(in crate::lower) struct Bindings {
    list: Vec<Bound>,
    ids: FxHashMap<Request, BindingId>,
    /// Whether any call asks for one, even in vain.
    is_asked: bool,
}

impl Bindings {
    pub(in crate::lower) fn read(program: &Program<'_, '_>) -> Self {
        let mut bindings = Self::default();
        for (_, function) in program.live_functions() {
            for instruction in &function.body.instructions {
                let callee = program.callees.of(instruction);
                if let Some(Callee::Binding | Callee::ImplicitBinding) = callee {
                    bindings.is_asked = true;
                    bindings.add(program, instruction);
                }
            }
        }
        bindings.assign_registers();
        bindings.find_overlaps();
        bindings
    }

    /// A faulty call is passed over here, and reported when it is lowered.
    fn add(&mut self, program: &Program<'_, '_>, instruction: &Instruction<'_>) -> Option<()> {
        let request = request(program, instruction, &instruction.call().ok()?).ok()?;
        if !self.ids.contains_key(&request) {
            let resource = describe(handle_type(&request.ty)?, &program.layout)?;
            (self.ids).insert(request.clone(), BindingId(self.list.len()));
            self.list.push(Bound {
                resource,
                request,
                overlaps: None,
            });
        }
        Some(())
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.is_asked
    }

    /// What `call`, which makes a handle, binds.
    pub(super) fn of_call(
        &self,
        program: &Program<'_, '_>,
        instruction: &Instruction<'_>,
        call: &Call<'_>,
    ) -> Result<BindingId, Fault> {
        let Some(&id) = self.ids.get(&request(program, instruction, call)?) else {
            let ty = call.result.spelling(program.module.names);
            return Err(Fault::new(format!("`{ty}` is no type of resource")));
        };
        if let Some(other) = self.get(id).overlaps {
            let [own, other] = [id, other].map(|id| self.get(id).register(", "));
            let message = format!("({own}) lies among the registers that start at ({other})");
            return Err(Fault::with_help(message, "give each its own registers"));
        }
        match self.get(id).resource.binding {
            Some(_) => Ok(id),
            None => Err(Fault::with_help(
                "no range of registers is free for this implicit binding",
                "an unbounded array takes all the registers after its first, so give one a space",
            )),
        }
    }

    pub(super) fn get(&self, id: BindingId) -> &Bound {
        &self.list[id.0]
    }

    pub(super) fn give_counter(&mut self, id: BindingId) {
        self.list[id.0].resource.has_counter = true;
    }

    /// Gives each implicit binding the first free registers of its class and space, as LLVM does.
    /// Then numbers the ranges of each class in the order of their spaces and registers.
    fn assign_registers(&mut self) {
        let mut spaces: BTreeMap<(u32, u32), Space> = BTreeMap::new();
        let mut order: Vec<&mut Bound> = self.list.iter_mut().collect();
        order.sort_by_key(|bound| match bound.request.start {
            Start::Register(_) => None,
            Start::Implicit(number) => Some(number),
        });
        for bound in &mut order {
            let Request {
                space,
                start,
                count,
                ..
            } = bound.request;
            let taken = spaces
                .entry((bound.resource.class.value(), space))
                .or_default();
            let range = taken.take(start, count);
            bound.resource.binding = range.map(|(first, last)| Binding::new(0, space, first, last));
        }

        let mut ids = FxHashMap::default();
        let mut counts: FxHashMap<u32, u32> = FxHashMap::default();
        for (&(class, space), taken) in &spaces {
            let next = counts.entry(class).or_default();
            for &range in &taken.ranges {
                ids.insert((class, space, range), *next);
                *next += 1;
            }
        }
        for Bound { resource, .. } in order {
            if let Some(binding) = &mut resource.binding {
                let range = (binding.first, binding.last);
                binding.range_id = ids[&(resource.class.value(), binding.space, range)];
            }
        }
    }

    /// Equal ranges are one resource, which may be seen as several types.
    fn find_overlaps(&mut self) {
        let ranges = self.list.iter().enumerate().filter_map(|(at, bound)| {
            let Binding {
                space, first, last, ..
            } = bound.resource.binding?;
            Some(((bound.resource.class.value(), space), (first, last), at))
        });
        let ranges = ranges.sorted_unstable().collect_vec();
        for of_space in ranges.chunk_by(|a, b| a.0 == b.0) {
            let mut furthest = of_space[0];
            for &(space, range, at) in of_space {
                if range != furthest.1 && range.0 <= furthest.1.1 {
                    self.list[at].overlaps = Some(BindingId(furthest.2));
                } else {
                    furthest = (space, range, at);
                }
            }
        }
    }
}

/// The registers of one class in one space.
#[derive(Default)]
struct Space {
    /// The first and last of each range that is taken.
    ranges: BTreeSet<(u32, u32)>,
    /// No register below this is free.
    lowest_free: u32,
}

impl Space {
    fn take(&mut self, start: Start, count: u32) -> Option<(u32, u32)> {
        let first = match start {
            Start::Register(first) => first,
            Start::Implicit(_) => {
                self.lowest_free = self.first_free(1)?;
                self.first_free(count)?
            }
        };
        let range = (first, last_register(first, count));
        self.ranges.insert(range);
        Some(range)
    }

    /// The first of `count` free registers in a row.
    fn first_free(&self, count: u32) -> Option<u32> {
        let mut first = self.lowest_free;
        for &(taken_first, taken_last) in self.ranges.range((first, 0)..) {
            if last_register(first, count) < taken_first {
                break;
            }
            first = first.max(taken_last.checked_add(1)?);
        }
        Some(first)
    }
}

fn request(
    program: &Program<'_, '_>,
    instruction: &Instruction<'_>,
    call: &Call<'_>,
) -> Result<Request, Fault> {
    let [first, second, count, _index] = first_arguments(call)?;
    let numbers = [first, second, count].map(|it| it.operand.integer().map(|it| it as u32));
    let [Some(first), Some(second), Some(count)] = numbers else {
        return Err(Fault::unoptimised(
            "a resource's registers are not literals",
        ));
    };
    let (space, start) = match program.callees.of(instruction) {
        Some(Callee::ImplicitBinding) => (second, Start::Implicit(first)),
        _ => (first, Start::Register(second)),
    };
    Ok(Request {
        ty: call.result.clone(),
        space,
        start,
        count,
    })
}

impl Bound {
    /// What the resource holds: its element, or a constant buffer's members.
    pub(super) fn contents(&self) -> Option<&Type> {
        handle_type(&self.request.ty)?.types.first()
    }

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
    pub(super) fn register(&self, separator: &str) -> impl fmt::Display + use<> {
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
