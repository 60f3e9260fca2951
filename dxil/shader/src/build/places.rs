//! Places that hold values, and reading and writing them.

use tdrs_dispatch::{self as dx, Argument, ByteOffset, ResourceClass, ResourceKind, Vectors};
use tdrs_ssa::{self as ssa, BinaryOp};

use super::signature::Port;
use super::values::Home;
use super::{Code, Operand, Resource, Result, Type, VOID, Value, mistake, refused};
use crate::dispatcher;

/// Something that holds a value: a variable, an input, an output, or part of an array or a resource.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Place {
    pub(super) root: Root,
    index: Option<Operand>,
    offset: u32,
    computed_offset: Option<Operand>,
    /// A texture's mip level, or a multisampled one's sample.
    level: Option<Operand>,
    /// Whether an index or a computed offset was given twice, and one would be lost.
    is_ambiguous: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Root {
    Memory(Memory),
    Port(Port),
    Resource(Resource),
}

/// An array that is no resource.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Memory {
    home: Home,
    address: ssa::Value,
    pub(super) element: Type,
    length: u32,
    pub(super) storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Private,
    GroupShared,
    Table,
}

impl Resource {
    /// The element at an index, or the texel at a vector of integer coordinates. In a byte-address
    /// buffer or a constant buffer, the index counts bytes.
    pub fn at(self, index: impl Into<Operand>) -> Place {
        Place::new(Root::Resource(self)).at(index)
    }
}

impl Place {
    pub(super) fn new(root: Root) -> Self {
        Self {
            root,
            index: None,
            offset: 0,
            computed_offset: None,
            level: None,
            is_ambiguous: false,
        }
    }

    pub(super) fn in_memory(
        home: Home,
        address: ssa::Value,
        element: Type,
        length: u32,
        storage: Storage,
    ) -> Self {
        Self::new(Root::Memory(Memory {
            home,
            address,
            element,
            length,
            storage,
        }))
    }

    /// One element of an array.
    pub fn at(mut self, index: impl Into<Operand>) -> Self {
        self.is_ambiguous |= self.index.replace(index.into()).is_some();
        self
    }

    /// The place this many bytes further on, in a structured, byte-address or constant buffer.
    pub fn offset(mut self, bytes: impl Into<Operand>) -> Self {
        let bytes = bytes.into();
        match bytes
            .integer()
            .and_then(|it| self.offset.checked_add(it.try_into().ok()?))
        {
            Some(sum) => self.offset = sum,
            None => self.is_ambiguous |= self.computed_offset.replace(bytes).is_some(),
        }
        self
    }

    /// The texel in this mip level or, in a multisampled texture, in this sample. The default is 0.
    pub fn level(self, level: impl Into<Operand>) -> Self {
        Self {
            level: Some(level.into()),
            ..self
        }
    }

    /// The type that it holds, unless it is in a buffer of bytes.
    pub(super) fn ty(self) -> Option<Type> {
        match self.root {
            Root::Memory(memory) => Some(memory.element),
            Root::Port(port) => Some(port.ty),
            Root::Resource(resource) => Some(resource.ty.element).filter(|&ty| ty != VOID),
        }
    }

    fn check_parts(self) -> Result<()> {
        let is_texel = matches!(self.root, Root::Resource(it) if it.ty.described.kind < ResourceKind::TypedBuffer);
        if self.is_ambiguous {
            mistake("was given a place that has two indices, or two computed offsets")
        } else if self.ty().is_some() && (self.offset != 0 || self.computed_offset.is_some()) {
            mistake(
                "was given an `offset`, which only a structured, byte-address or constant buffer has",
            )
        } else if self.level.is_some() && !is_texel {
            mistake("was given a `level`, which only a texture has")
        } else {
            Ok(())
        }
    }
}

/// Variables, loads and stores.
impl Code<'_> {
    /// A variable of the type `ty`, which holds `first` to begin with.
    #[track_caller]
    pub fn variable(&mut self, first: impl Into<Operand>, ty: Type) -> Result<Place> {
        self.adding("variable", |f| {
            let variable = f.array(ty, 1)?;
            f.store(variable, first).map(|()| variable)
        })
    }

    /// A local array, whose first contents are undefined.
    #[track_caller]
    pub fn array(&mut self, element: Type, length: u32) -> Result<Place> {
        self.serving("array", |f| {
            let ty = f.shader.array_type(element, length)?;
            let ty = if length == 1 {
                f.shader.ir_type(element)?
            } else {
                ty
            };
            let mut cursor = f.cursor();
            cursor.position = cursor.body.start();
            let address = cursor.alloca(ty, None);
            // It lasts as long as the function, wherever it is declared.
            let home = Home {
                scope: Some((f.index, 0)),
                ..f.home()
            };
            Ok(Place::in_memory(
                home,
                address,
                element,
                length,
                Storage::Private,
            ))
        })
    }

    /// The value in a place that has a type: a variable, an input, an element of an array or of a
    /// typed buffer, or a texel.
    #[track_caller]
    pub fn read(&mut self, place: Place) -> Result<Value> {
        self.adding("read", |f| match place.ty() {
            Some(ty) => f.load(place, ty),
            None => mistake("cannot know what type this buffer holds; `load` takes one"),
        })
    }

    /// Reads a value of the type `ty` from a structured, byte-address or constant buffer.
    #[track_caller]
    pub fn load(&mut self, place: Place, ty: Type) -> Result<Value> {
        self.adding("load", |f| {
            let ir_type = f.shader.ir_type(ty)?;
            if let Some(held) = place.ty().filter(|&it| it != ty) {
                return mistake(format!("asks for `{ty}`, but the place holds `{held}`"));
            }
            let ir = match place.root {
                Root::Port(port) => return f.read_port(port, place),
                Root::Resource(resource) => {
                    let stored = f.load_from(resource, place, ty.stored())?;
                    return f.cast(stored, ty);
                }
                Root::Memory(memory) => {
                    let pointer = f.pointer(memory, place)?;
                    f.cursor().load(ir_type, pointer, None)
                }
            };
            Ok(f.result(ir, ty))
        })
    }

    /// Writes `value` to a variable, an output, an element of an array, or part of a resource. In a
    /// buffer of bytes, a literal is a `float`, an `int` or a `uint`, as it is in Rust.
    #[track_caller]
    pub fn store(&mut self, place: Place, value: impl Into<Operand>) -> Result<()> {
        let value = value.into();
        self.adding("store", |f| match place.root {
            Root::Port(port) => f.write_port(port, place, value),
            Root::Memory(Memory {
                storage: Storage::Table,
                ..
            }) => mistake("cannot write a `table`"),
            Root::Memory(memory) => {
                let (value, pointer) = (
                    f.value_as(value, memory.element)?,
                    f.pointer(memory, place)?,
                );
                f.cursor().store(value.ir, pointer, None);
                Ok(())
            }
            Root::Resource(resource) => {
                let value = f.value_as(value, place.ty().unwrap_or(value.ty()))?;
                let stored = f.cast(value, value.ty.stored())?;
                f.store_to(resource, place, stored)
            }
        })
    }

    /// The index of `place` in an array of `length` elements.
    pub(super) fn element_index(&mut self, place: Place, length: u32) -> Result<ssa::Value> {
        place.check_parts()?;
        match place.index.or((length == 1).then(|| 0.into())) {
            Some(index) => Ok(self.index_below(index, length)?.ir),
            None => mistake("was given a whole array; `at` chooses an element"),
        }
    }

    pub(super) fn pointer(&mut self, memory: Memory, place: Place) -> Result<ssa::Value> {
        self.check_home(memory.home)?;
        let index = self.element_index(place, memory.length)?;
        if memory.length == 1 {
            return Ok(memory.address);
        }
        let element = self.shader.ir_type(memory.element)?;
        Ok(self.cursor().gep(element, memory.address, &[index]))
    }

    /// `place` as the dispatcher knows it, for an access of the type `ty`.
    pub(super) fn locate(
        &mut self,
        resource: Resource,
        place: Place,
        ty: Type,
    ) -> Result<dx::Place<ssa::Value>> {
        place.check_parts()?;
        let handle = self.handle(resource)?;
        let described = handle.resource.unwrap_or(resource.ty.described);
        let index = self.index(place.index.unwrap_or(0.into()), resource.ty.coordinates())?;
        let mut offset = ByteOffset::constant(place.offset);
        offset.variable = place
            .computed_offset
            .map(|it| self.index(it, 1))
            .transpose()?
            .map(|it| it.ir);
        let mut element = Some(index.ir);
        if described.kind == ResourceKind::CBuffer {
            let builder = &mut self.builder();
            match builder.literal(index.ir) {
                Some(bytes) => offset.constant = offset.constant.saturating_add(bytes),
                None => {
                    let sum = offset
                        .variable
                        .map(|it| builder.compute(ssa::Op::Binary(BinaryOp::Add), &[it, index.ir]));
                    offset.variable = sum.or(element);
                }
            }
            element = None;
        }
        // HLSL aligns each scalar, and more may be known from how the offset is computed.
        let lane_size = ty.bits() / 8;
        if let Some(variable) = offset.variable {
            let cursor = self.cursor();
            offset.multiple =
                (cursor.body.known_multiple(cursor.module, variable).min(16) as u32).max(lane_size);
        }
        let end = u64::from(offset.constant) + u64::from(lane_size * ty.lanes());
        if !offset.constant.is_multiple_of(lane_size.min(4)) {
            return mistake(format!(
                "cannot reach `{ty}` at the unaligned offset {}",
                offset.constant
            ));
        }
        if matches!(
            described.kind,
            ResourceKind::CBuffer | ResourceKind::StructuredBuffer
        ) && end > described.size.into()
        {
            let (start, size) = (offset.constant, described.size);
            let whole = if element.is_some() {
                "an element"
            } else {
                "the buffer"
            };
            return mistake(format!(
                "reaches `{ty}` at byte {start}, but {whole} has only {size} bytes"
            ));
        }
        Ok(dx::Place::new(handle.value, described, element, offset))
    }

    fn load_from(&mut self, resource: Resource, place: Place, ty: Type) -> Result<Value> {
        let located = self.locate(resource, place, ty)?;
        if place.level.is_none() && !resource.ty.is_multisampled() {
            let (target, builder) = (self.target(), &mut self.builder());
            let ir = dispatcher().load_from(
                builder,
                target,
                &located,
                &ty.for_dispatcher(),
                Vectors::Split,
            );
            return Ok(self.result(ir.map_err(refused)?, ty));
        }
        let (handle, level, point) = self.texel(place, &located, resource)?;
        let mut arguments = vec![Argument::Handle(&handle), Argument::Value(&level)];
        arguments.extend(padded(&point, 6));
        let texel = self.build("TextureLoad", Some(ty.scalar()), &arguments)?;
        self.fields(texel, ty)
    }

    fn store_to(&mut self, resource: Resource, place: Place, value: Value) -> Result<()> {
        if resource.ty.described.class != ResourceClass::UAV {
            return mistake("cannot write a resource that is not `writable`");
        }
        let located = self.locate(resource, place, value.ty)?;
        if !resource.ty.is_multisampled() {
            if place.level.is_some() {
                return mistake("was given a `level`, but a writable texture has only one");
            }
            let (target, builder) = (self.target(), &mut self.builder());
            return dispatcher()
                .store_to(builder, target, &located, &value.ir, Vectors::Split)
                .map_err(refused);
        }
        let (handle, sample, point) = self.texel(place, &located, resource)?;
        // A texel is written four components at a time, however many it has.
        let lanes = self.split(value);
        let mut arguments = vec![Argument::Handle(&handle)];
        arguments
            .extend(padded(&point, 3).chain(lanes.iter().cycle().take(4).map(Argument::Value)));
        arguments.extend([Argument::Literal(0b1111), Argument::Value(&sample)]);
        self.build("TextureStoreSample", None, &arguments).map(drop)
    }

    /// The handle, the level and the coordinates of a texel.
    fn texel(
        &mut self,
        place: Place,
        located: &dx::Place<ssa::Value>,
        resource: Resource,
    ) -> Result<(dx::Handle<ssa::Value>, ssa::Value, Vec<ssa::Value>)> {
        let level = self.index(place.level.unwrap_or(0.into()), 1)?;
        let point = self.index(place.index.unwrap_or(0.into()), resource.ty.coordinates())?;
        Ok((
            dx::Handle::new(located.handle, located.resource),
            level.ir,
            self.split(point),
        ))
    }
}

/// `values`, and then `undef` up to `count` arguments.
pub(super) fn padded(
    values: &[ssa::Value],
    count: usize,
) -> impl Iterator<Item = Argument<'_, ssa::Value>> {
    (0..count).map(|index| values.get(index).into())
}
