//! Buffers, textures and samplers: their types, their registers and their handles.

use tdrs_dispatch::{
    self as dx, ComponentType, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind,
};
use tdrs_ssa as ssa;

use super::values::Home;
use super::{Code, Operand, Result, Type, VOID, mistake, refused};
use crate::dispatcher;

/// Where a resource is bound, as `register(t3, space1)` says in HLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Register {
    pub(super) class: ResourceClass,
    pub(super) first: u32,
    pub(super) space: u32,
    /// `None` if it is unbounded.
    pub(super) count: Option<u32>,
}

impl Register {
    /// For a buffer or a texture that is only read.
    pub const fn t(number: u32) -> Self {
        Self::new(ResourceClass::SRV, number)
    }

    /// For a buffer or a texture that is written.
    pub const fn u(number: u32) -> Self {
        Self::new(ResourceClass::UAV, number)
    }

    /// For a constant buffer.
    pub const fn b(number: u32) -> Self {
        Self::new(ResourceClass::CBuffer, number)
    }

    /// For a sampler.
    pub const fn s(number: u32) -> Self {
        Self::new(ResourceClass::Sampler, number)
    }

    const fn new(class: ResourceClass, first: u32) -> Self {
        Self {
            class,
            first,
            space: 0,
            count: Some(1),
        }
    }

    /// In this register space.
    pub const fn space(self, space: u32) -> Self {
        Self { space, ..self }
    }

    /// For an array of `count` resources, which [`Resource::index`] chooses from.
    pub const fn array(self, count: u32) -> Self {
        Self {
            count: Some(count),
            ..self
        }
    }

    /// For an array that takes all the later registers of its space.
    pub const fn unbounded(self) -> Self {
        Self {
            count: None,
            ..self
        }
    }
}

/// The shape of a texture, by HLSL's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Dimension {
    Texture1D = 1,
    Texture2D,
    Texture2DMS,
    Texture3D,
    TextureCube,
    Texture1DArray,
    Texture2DArray,
    Texture2DMSArray,
    TextureCubeArray,
}

/// What kind of thing a resource is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct ResourceType {
    pub(super) described: dx::Resource,
    /// The type of a texture's or a typed buffer's elements, or else `void`.
    pub(super) element: Type,
}

impl ResourceType {
    const fn untyped(described: dx::Resource) -> Self {
        Self {
            described,
            element: VOID,
        }
    }

    fn typed(kind: ResourceKind, element: Type) -> Self {
        let lanes = element.lanes().min(u8::MAX.into()) as u8;
        let described = dx::Resource::typed(ResourceClass::SRV, kind, element.component(), lanes);
        Self { described, element }
    }

    /// `Texture2D<element>` and its like.
    pub fn texture(dimension: Dimension, element: Type) -> Self {
        let kind = ResourceKind::from_value(dimension as u32);
        Self::typed(kind.unwrap_or(ResourceKind::Texture2D), element)
    }

    /// `Buffer<element>`
    pub fn buffer(element: Type) -> Self {
        Self::typed(ResourceKind::TypedBuffer, element)
    }

    /// `StructuredBuffer<T>`, where a `T` takes `stride` bytes.
    pub const fn structured_buffer(stride: u32) -> Self {
        Self::untyped(dx::Resource::structured(ResourceClass::SRV, stride))
    }

    /// `ByteAddressBuffer`
    pub const fn byte_address_buffer() -> Self {
        Self::untyped(dx::Resource::raw(ResourceClass::SRV))
    }

    /// A `cbuffer` of `size` bytes.
    pub const fn constant_buffer(size: u32) -> Self {
        Self::untyped(dx::Resource::constants(size))
    }

    /// `SamplerState`
    pub const fn sampler() -> Self {
        Self::untyped(dx::Resource::sampler(SamplerKind::Default))
    }

    /// `SamplerComparisonState`
    pub const fn comparison_sampler() -> Self {
        Self::untyped(dx::Resource::sampler(SamplerKind::Comparison))
    }

    /// `RaytracingAccelerationStructure`, for the ray queries that [`Code::operation`] reaches.
    pub const fn acceleration_structure() -> Self {
        Self::untyped(dx::Resource::new(
            ResourceClass::SRV,
            ResourceKind::RTAccelerationStructure,
        ))
    }

    /// `FeedbackTexture2D<records>`
    pub const fn feedback_texture(records: SamplerFeedbackType) -> Self {
        Self::feedback(ResourceKind::FeedbackTexture2D, records)
    }

    /// `FeedbackTexture2DArray<records>`
    pub const fn feedback_texture_array(records: SamplerFeedbackType) -> Self {
        Self::feedback(ResourceKind::FeedbackTexture2DArray, records)
    }

    const fn feedback(kind: ResourceKind, records: SamplerFeedbackType) -> Self {
        let mut described = dx::Resource::new(ResourceClass::UAV, kind);
        described.feedback = records;
        Self::untyped(described)
    }

    /// The `RW` form of a buffer or a texture.
    pub const fn writable(mut self) -> Self {
        self.described.class = ResourceClass::UAV;
        self
    }

    /// A writable structured buffer that has a counter, as an append or consume buffer does.
    pub const fn with_counter(mut self) -> Self {
        self.described.has_counter = true;
        self.writable()
    }

    /// Writable and `globallycoherent`.
    pub const fn globally_coherent(mut self) -> Self {
        self.described.globally_coherent = true;
        self.writable()
    }

    /// The `RasterizerOrdered` form of a buffer or a texture.
    pub const fn rasterizer_ordered(mut self) -> Self {
        self.described.rasterizer_ordered = true;
        self.writable()
    }

    /// With `unorm float` elements.
    pub const fn unorm(mut self) -> Self {
        self.described.component = Some(ComponentType::UNormF32);
        self
    }

    /// With `snorm float` elements.
    pub const fn snorm(mut self) -> Self {
        self.described.component = Some(ComponentType::SNormF32);
        self
    }

    /// A multisampled texture that states how many samples it has.
    pub const fn with_samples(mut self, samples: u8) -> Self {
        self.described.samples = samples;
        self
    }

    /// How many coordinates choose a texel or an element, with the layer of an array.
    pub(super) fn coordinates(self) -> u32 {
        use ResourceKind::*;
        let is_array = matches!(
            self.described.kind,
            Texture1DArray
                | Texture2DArray
                | Texture2DMSArray
                | TextureCubeArray
                | FeedbackTexture2DArray
        );
        self.axes() + u32::from(is_array)
    }

    /// How many axes a texture has.
    pub(super) fn axes(self) -> u32 {
        use ResourceKind::*;
        match self.described.kind {
            Texture2D | Texture2DArray | Texture2DMS | Texture2DMSArray => 2,
            FeedbackTexture2D | FeedbackTexture2DArray => 2,
            Texture3D | TextureCube | TextureCubeArray => 3,
            _ => 1,
        }
    }

    pub(super) fn is_multisampled(self) -> bool {
        matches!(
            self.described.kind,
            ResourceKind::Texture2DMS | ResourceKind::Texture2DMSArray
        )
    }

    /// The form that DXIL describes.
    pub(super) fn checked(self, shader: &mut super::Shader) -> Result<dx::Resource> {
        let described = self.described;
        if described.kind.is_typed() {
            shader.ir_type(self.element)?;
            let scalar = described.component.map(ComponentType::scalar);
            if scalar != Some(self.element.stored().scalar().for_dispatcher()) {
                return mistake(format!(
                    "needs `float` elements for `unorm` or `snorm`, not `{}`",
                    self.element
                ));
            }
        }
        if described.kind == ResourceKind::StructuredBuffer && described.size % 4 == 2 {
            shader.ir_type(super::U16)?;
        }
        Ok(described)
    }
}

/// A buffer, a texture or a sampler, or an array of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Resource {
    pub(super) ty: ResourceType,
    /// Its shader and its position in the description, unless it is in a descriptor heap.
    pub(super) declaration: Option<(Home, usize)>,
    pub(super) index: Option<Operand>,
    pub(super) is_non_uniform: bool,
}

impl Resource {
    /// `ResourceDescriptorHeap[index]` or `SamplerDescriptorHeap[index]`. It needs shader model 6.6.
    pub fn from_heap(ty: ResourceType, index: impl Into<Operand>) -> Self {
        Self {
            ty,
            declaration: None,
            index: Some(index.into()),
            is_non_uniform: false,
        }
    }

    /// One resource of an array.
    pub fn index(self, index: impl Into<Operand>) -> Self {
        Self {
            index: Some(index.into()),
            ..self
        }
    }

    /// Says that the index may differ between lanes, as `NonUniformResourceIndex` does.
    pub fn non_uniform(self) -> Self {
        Self {
            is_non_uniform: true,
            ..self
        }
    }
}

impl Code<'_> {
    pub(super) fn handle(&mut self, resource: Resource) -> Result<dx::Handle<ssa::Value>> {
        let Some((home, position)) = resource.declaration else {
            let described = resource.ty.checked(self.shader)?;
            let index = self.index(resource.index.unwrap_or(0.into()), 1)?;
            let (target, builder) = (self.target(), &mut self.builder());
            let handle = dispatcher().heap_handle(
                builder,
                target,
                &described,
                &index.ir,
                resource.is_non_uniform,
            );
            return handle.map_err(refused);
        };
        self.check_home(home)?;
        let declared = &self.shader.description.resources[position];
        let (described, first, count) = (
            declared.resource,
            declared.binding().first,
            declared.count(),
        );
        let target = self.target();
        if let (Some(index), true) = (resource.index, count != Some(1)) {
            let index = self.index_below(index, count.unwrap_or(u32::MAX))?;
            let builder = &mut self.builder();
            let first = builder.word(first);
            let register = builder.add(index.ir, first);
            let handle = dispatcher().handle(
                builder,
                target,
                &described,
                Some(&register),
                resource.is_non_uniform,
            );
            return handle.map_err(refused);
        }
        if count != Some(1) {
            return mistake(format!(
                "was given the whole array {declared}; `index` chooses one of it"
            ));
        }
        if resource.index.is_some_and(|it| it.integer() != Some(0)) {
            return mistake(format!("was given an index, but {declared} is no array"));
        }
        if let Some(&value) = self.function().handles.get(&position) {
            return Ok(dx::Handle::new(value, described));
        }
        // A single resource has one handle, from the start of the function.
        let builder = &mut self.builder();
        builder.cursor.position = builder.cursor.body.start();
        let handle = dispatcher()
            .handle(builder, target, &described, None, false)
            .map_err(refused)?;
        self.function().handles.insert(position, handle.value);
        Ok(handle)
    }
}
