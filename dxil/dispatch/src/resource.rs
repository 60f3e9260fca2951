//! Resources, their registers and their handles.

use alloc::format;
use alloc::string::String;

use super::spelling::alternatives;
use super::{ComponentType, ResourceClass, ResourceKind, SamplerFeedbackType, SamplerKind, Target};

/// A texture, a buffer or a sampler, as its handle describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Resource {
    /// How a shader may use it.
    pub class: ResourceClass,
    /// What it is.
    pub kind: ResourceKind,
    /// The type of each component of a texture's or a typed buffer's elements.
    pub component: Option<ComponentType>,
    /// How many components such an element has.
    pub components: u8,
    /// How many samples a multisampled texel has, or 0 where that is not stated.
    pub samples: u8,
    /// In bytes, a structured buffer's stride or a constant buffer's size.
    pub size: u32,
    /// The logarithm of a structured buffer's alignment, or 0 where that is not known.
    pub alignment_log2: u8,
    /// Whether pixels reach it in the order of their primitives.
    pub rasterizer_ordered: bool,
    /// Whether one group's writes reach the others.
    pub globally_coherent: bool,
    /// Whether writes outlast a reordering of threads.
    pub reorder_coherent: bool,
    /// Whether a structured buffer has a hidden counter.
    pub has_counter: bool,
    /// What a sampler does.
    pub sampler: SamplerKind,
    /// What a feedback texture records.
    pub feedback: SamplerFeedbackType,
    /// Its registers. A resource from a heap has none.
    pub binding: Option<Binding>,
    /// Whether it is declared as an array. This matters only if it has just one register.
    pub is_array: bool,
}

/// In bytes, the longest stride of a structured buffer and the size of the largest constant buffer.
const MOST_STRIDE: u32 = 2048;
const MOST_CONSTANTS: u32 = 65_536;

// The flags in the first word of `ResourceProperties`.
const IS_UAV: u32 = 1 << 12;
const IS_RASTERIZER_ORDERED: u32 = 1 << 13;
const IS_GLOBALLY_COHERENT: u32 = 1 << 14;
const COMPARES_OR_COUNTS: u32 = 1 << 15;
const IS_REORDER_COHERENT: u32 = 1 << 16;

impl Resource {
    /// A resource with no element, size, flag or binding.
    #[must_use]
    pub const fn new(class: ResourceClass, kind: ResourceKind) -> Self {
        Self {
            class,
            kind,
            component: None,
            components: 0,
            samples: 0,
            size: 0,
            alignment_log2: 0,
            rasterizer_ordered: false,
            globally_coherent: false,
            reorder_coherent: false,
            has_counter: false,
            sampler: SamplerKind::Default,
            feedback: SamplerFeedbackType::MinMip,
            binding: None,
            is_array: false,
        }
    }

    /// A texture or a typed buffer, whose elements have `count` components.
    #[must_use]
    pub const fn typed(
        class: ResourceClass,
        kind: ResourceKind,
        component: ComponentType,
        count: u8,
    ) -> Self {
        Self {
            component: Some(component),
            components: count,
            ..Self::new(class, kind)
        }
    }

    /// A buffer of bytes.
    #[must_use]
    pub const fn raw(class: ResourceClass) -> Self {
        Self::new(class, ResourceKind::RawBuffer)
    }

    /// A buffer of elements that are `stride` bytes apart.
    #[must_use]
    pub const fn structured(class: ResourceClass, stride: u32) -> Self {
        Self {
            size: stride,
            ..Self::new(class, ResourceKind::StructuredBuffer)
        }
    }

    /// A constant buffer of `size` bytes.
    #[must_use]
    pub const fn constants(size: u32) -> Self {
        Self {
            size,
            ..Self::new(ResourceClass::CBuffer, ResourceKind::CBuffer)
        }
    }

    /// A sampler.
    #[must_use]
    pub const fn sampler(sampler: SamplerKind) -> Self {
        Self {
            sampler,
            ..Self::new(ResourceClass::Sampler, ResourceKind::Sampler)
        }
    }

    /// The same resource, in these registers.
    #[must_use]
    pub const fn bound(self, binding: Binding) -> Self {
        Self {
            binding: Some(binding),
            ..self
        }
    }

    /// The fields of its `ResBind`, if it has a binding.
    #[must_use]
    pub fn bind(&self) -> Option<[u32; 4]> {
        let binding = self.binding?;
        Some([
            binding.first,
            binding.last,
            binding.space,
            self.class.value(),
        ])
    }

    /// The two words of its `ResourceProperties`.
    #[must_use]
    pub fn properties(&self) -> [u32; 2] {
        let flag = |is_set: bool, flag: u32| if is_set { flag } else { 0 };
        let compares = self.sampler == SamplerKind::Comparison;
        let first = self.kind.value()
            | (u32::from(self.alignment_log2 & 15) << 8)
            | flag(self.class == ResourceClass::UAV, IS_UAV)
            | flag(self.rasterizer_ordered, IS_RASTERIZER_ORDERED)
            | flag(self.globally_coherent, IS_GLOBALLY_COHERENT)
            | flag(compares || self.has_counter, COMPARES_OR_COUNTS)
            | flag(self.reorder_coherent, IS_REORDER_COHERENT);
        let second = match self.kind {
            ResourceKind::StructuredBuffer | ResourceKind::CBuffer => self.size,
            kind if kind.is_feedback() => self.feedback.value(),
            kind if kind.is_typed() => {
                let component = self.component.map_or(0, |it| it.declared().value());
                component | u32::from_le_bytes([0, self.components, self.samples, 0])
            }
            _ => 0,
        };
        [first, second]
    }

    /// The resource that these words of `ResourceProperties` describe, if their kind is known.
    #[must_use]
    pub fn from_properties([first, second]: [u32; 2]) -> Option<Self> {
        let [kind, alignment, ..] = first.to_le_bytes();
        let kind = ResourceKind::from_value(kind.into())?;
        let class = match kind {
            ResourceKind::CBuffer => ResourceClass::CBuffer,
            ResourceKind::Sampler => ResourceClass::Sampler,
            _ if first & IS_UAV != 0 => ResourceClass::UAV,
            _ => ResourceClass::SRV,
        };
        let mut resource = Self {
            alignment_log2: alignment & 15,
            rasterizer_ordered: first & IS_RASTERIZER_ORDERED != 0,
            globally_coherent: first & IS_GLOBALLY_COHERENT != 0,
            reorder_coherent: first & IS_REORDER_COHERENT != 0,
            ..Self::new(class, kind)
        };
        match (class, first & COMPARES_OR_COUNTS != 0) {
            (ResourceClass::Sampler, true) => resource.sampler = SamplerKind::Comparison,
            (_, counts) => resource.has_counter = counts,
        }
        match kind {
            ResourceKind::StructuredBuffer | ResourceKind::CBuffer => resource.size = second,
            _ if kind.is_feedback() => resource.feedback = SamplerFeedbackType::from_value(second)?,
            _ if kind.is_typed() => {
                let [component, components, samples, _] = second.to_le_bytes();
                resource.component = ComponentType::from_value(component.into());
                (resource.components, resource.samples) = (components, samples);
            }
            _ => {}
        }
        Some(resource)
    }

    /// Whether `GetDimensions` defines this field of its result.
    #[must_use]
    pub const fn has_dimension(&self, field: u32) -> bool {
        let is_texture = self.kind.value() < ResourceKind::TypedBuffer.value();
        match field {
            0 => true,
            1 => is_texture && !matches!(self.kind, ResourceKind::Texture1D),
            2 => matches!(
                self.kind,
                ResourceKind::Texture3D
                    | ResourceKind::Texture2DArray
                    | ResourceKind::Texture2DMSArray
                    | ResourceKind::TextureCubeArray
            ),
            _ => is_texture,
        }
    }

    /// Describes the resource, if `target` can have none like it.
    pub(crate) fn flaw(&self, target: Target) -> Option<String> {
        use ResourceKind::{StructuredBuffer, TBuffer, Texture2DMS, Texture2DMSArray};
        let (class, kind, size) = (self.class, self.kind, self.size);
        let is_uav = class == ResourceClass::UAV;
        let is_coherent = self.globally_coherent || self.reorder_coherent;
        let has_element = self.component.is_some() && (1..=4).contains(&self.components);
        let names_element = self.component.is_some() || self.components != 0;
        let is_multisampled = matches!(kind, Texture2DMS | Texture2DMSArray);
        let flaw = match self.binding {
            Some(Binding { first, last, .. }) if first > last => {
                return Some(format!(
                    "registers that run backwards, from {first} to {last}"
                ));
            }
            _ if !kind.classes().contains(&class) => {
                let allowed = alternatives(kind.classes());
                return Some(format!(
                    "a {kind:?} of class {class:?}, only of class {allowed}"
                ));
            }
            _ if kind == StructuredBuffer && size > MOST_STRIDE => {
                return Some(format!(
                    "a StructuredBuffer with a stride of {size} bytes, only of up to {MOST_STRIDE}"
                ));
            }
            _ if kind == StructuredBuffer && size % 4 != 0 && !target.may_have_16_bits() => {
                return Some(format!(
                    "a StructuredBuffer with a stride of {size} bytes: without 16-bit types, that must be a multiple of 4"
                ));
            }
            _ if kind == ResourceKind::CBuffer && size > MOST_CONSTANTS => {
                return Some(format!(
                    "a constant buffer of {size} bytes, only of up to {MOST_CONSTANTS}"
                ));
            }
            _ if kind.is_typed() && !has_element => "has no element of 1 to 4 components",
            _ if names_element && !kind.is_typed() && kind != TBuffer => "has components",
            _ if self.samples != 0 && !is_multisampled => "has samples",
            _ if self.sampler == SamplerKind::Comparison && kind != ResourceKind::Sampler => {
                "compares"
            }
            _ if self.has_counter && !(is_uav && kind == StructuredBuffer) => "has a counter",
            _ if self.rasterizer_ordered && !is_uav => "is rasterizer ordered",
            _ if is_coherent && !is_uav => "is coherent",
            _ => return None,
        };
        Some(format!("a {kind:?} of class {class:?} that {flaw}"))
    }
}

/// The registers of a resource, or of an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Binding {
    /// Its position among the module's resources of its class, by which DXIL before 1.6 names it.
    pub range_id: u32,
    /// The register space.
    pub space: u32,
    /// The first register.
    pub first: u32,
    /// The last register. `u32::MAX` leaves an array unbounded.
    pub last: u32,
}

impl Binding {
    /// One register in space 0, with the range id 0. So HLSL's `T[4] : register(t2, space1)` is
    /// `Binding::register(2).in_space(1).with_count(4)`.
    #[must_use]
    pub const fn register(register: u32) -> Self {
        Self::new(0, 0, register, register)
    }

    /// The same registers in another space.
    #[must_use]
    pub const fn in_space(self, space: u32) -> Self {
        Self { space, ..self }
    }

    /// An array of `count` resources from the same first register. 0 leaves it unbounded.
    #[must_use]
    pub const fn with_count(self, count: u32) -> Self {
        Self {
            last: self.first.saturating_add(count.wrapping_sub(1)),
            ..self
        }
    }

    /// The same registers with another [range id](Self::range_id).
    #[must_use]
    pub const fn with_range_id(self, range_id: u32) -> Self {
        Self { range_id, ..self }
    }

    /// The registers from `first` to `last` in `space`.
    #[must_use]
    pub const fn new(range_id: u32, space: u32, first: u32, last: u32) -> Self {
        Self {
            range_id,
            space,
            first,
            last,
        }
    }
}

/// The value of a handle, with the resource that it stands for if that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handle<V> {
    /// The `%dx.types.Handle`.
    pub value: V,
    /// Where this is `None`, the builder is asked.
    pub resource: Option<Resource>,
}

impl<V> Handle<V> {
    /// The handle `value` of `resource`.
    #[must_use]
    pub const fn new(value: V, resource: Resource) -> Self {
        Self {
            value,
            resource: Some(resource),
        }
    }
}

impl<V> From<V> for Handle<V> {
    fn from(value: V) -> Self {
        Self {
            value,
            resource: None,
        }
    }
}
