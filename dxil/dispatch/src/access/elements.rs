//! Typed buffers and textures, which are read and written a whole element at a time.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::super::{
    Argument, ArithmeticBuilder, LowerError, Resource, ResourceClass, ResourceKind, Type,
};
use super::bits::lane_bytes;
use super::buffers::{LANES_PER_CALL, lane_mask};
use super::place::{ByteOffset, Place};
use super::{Access, padded_arguments, unsupported_access};

/// How the element of a typed buffer or a texture travels: as up to four lanes.
pub(super) struct Carried {
    pub(super) lane: Type,
    pub(super) count: u32,
}

impl Carried {
    /// For an element of `count` components of the type `component`. Those of 64 bits travel as
    /// pairs of words.
    pub(super) fn new(operation: &str, component: &Type, count: u32) -> Result<Self, LowerError> {
        let carried = match lane_bytes(operation, component)? {
            8 => (Type::I32, count.saturating_mul(2)),
            _ => (component.clone(), count),
        };
        match carried {
            (lane, count @ 1..=LANES_PER_CALL) => Ok(Self { lane, count }),
            _ => {
                let how = format!("on an element of {count} components of the type {component}");
                Err(unsupported_access(operation, how))
            }
        }
    }

    pub(super) fn of_value(operation: &str, ty: &Type) -> Result<Self, LowerError> {
        Self::new(operation, ty.element(), ty.lanes().unwrap_or(1))
    }

    fn of_resource(operation: &str, resource: &Resource) -> Result<Self, LowerError> {
        let untyped = || unsupported_access(operation, "on a resource that has no elements");
        let component = resource.component.ok_or_else(untyped)?;
        Self::new(operation, &component.scalar(), resource.components.into())
    }
}

/// Where a value lies in an element, when both are cut into units of the narrower one's lanes.
struct ElementPart<V> {
    unit: Type,
    /// How many units the value has.
    count: usize,
    is_whole: bool,
    start: PartStart<V>,
}

enum PartStart<V> {
    Known(usize),
    /// For each unit at which the value can start, whether it does.
    Tested(Vec<V>),
}

impl Resource {
    pub(super) fn has_mip_levels(&self) -> bool {
        self.class == ResourceClass::SRV && self.is_single_sampled_texture()
    }

    pub(super) fn is_single_sampled_texture(&self) -> bool {
        use ResourceKind::{RawBuffer, StructuredBuffer, TBuffer, TypedBuffer};
        let is_buffer = matches!(
            self.kind,
            RawBuffer | StructuredBuffer | TBuffer | TypedBuffer
        );
        !is_buffer && !self.has_samples()
    }

    pub(super) fn has_samples(&self) -> bool {
        use ResourceKind::{Texture2DMS, Texture2DMSArray};
        matches!(self.kind, Texture2DMS | Texture2DMSArray)
    }

    /// The operations that read and write one of its typed elements.
    fn element_operations(&self) -> [&'static str; 2] {
        match self.kind {
            ResourceKind::TypedBuffer | ResourceKind::TBuffer => ["BufferLoad", "BufferStore"],
            _ => ["TextureLoad", "TextureStore"],
        }
    }
}

impl<B: ArithmeticBuilder + ?Sized> Access<'_, B> {
    /// Gives the call's result. Of a texture it reads the first level, or the first sample.
    pub(super) fn load_element(
        &mut self,
        place: &Place<B::Value>,
        lane: &Type,
    ) -> Result<B::Value, LowerError> {
        let (handle, coordinates) = (place.described_handle(), self.coordinates(place, 0));
        let [operation, _] = place.resource.element_operations();
        let mut arguments = vec![Argument::Handle(&handle)];
        if operation == "BufferLoad" {
            arguments.extend(padded_arguments(&coordinates, 2));
        } else {
            let has_level = place.resource.has_mip_levels() || place.resource.has_samples();
            arguments.push(if has_level {
                Argument::Literal(0)
            } else {
                Argument::Undef
            });
            arguments.extend(padded_arguments(&coordinates, 3));
            arguments.extend(padded_arguments(&[], 3));
        }
        self.call(operation, Some(lane), &arguments)
    }

    pub(super) fn store_element(
        &mut self,
        place: &Place<B::Value>,
        lanes: &[B::Value],
    ) -> Result<(), LowerError> {
        let (handle, coordinates) = (place.described_handle(), self.coordinates(place, 0));
        let [_, operation] = place.resource.element_operations();
        let mut arguments = vec![Argument::Handle(&handle)];
        let count = if operation == "BufferStore" { 2 } else { 3 };
        arguments.extend(padded_arguments(&coordinates, count));
        // All four lanes must be defined, whatever the element has.
        let lanes = (0..LANES_PER_CALL as usize).map(|index| lanes.get(index).unwrap_or(&lanes[0]));
        arguments.extend(lanes.map(Argument::Value));
        arguments.push(lane_mask(LANES_PER_CALL));
        self.call(operation, None, &arguments).map(drop)
    }

    fn locate(
        &mut self,
        operation: &str,
        offset: &ByteOffset<B::Value>,
        ty: &Type,
        element: &Carried,
    ) -> Result<ElementPart<B::Value>, LowerError> {
        let (wanted, carried) = (
            lane_bytes(operation, ty)?,
            lane_bytes(operation, &element.lane)?,
        );
        if offset.is_odd() {
            return Err(unsupported_access(operation, "at an odd offset"));
        }
        let is_astride = offset.variable.is_some() && offset.may_split_word();
        let (unit, size) = match wanted.min(carried) {
            4 if is_astride => (&Type::I16, 2),
            size if size < carried => (ty.element(), size),
            size => (&element.lane, size),
        };
        let (count, available) = (
            ty.lanes().unwrap_or(1) * wanted / size,
            element.count * carried / size,
        );
        let outside = || unsupported_access(operation, format_args!("on {ty} outside an element"));
        let last = available.checked_sub(count).ok_or_else(outside)?;
        let start = match &offset.variable {
            None if offset.constant % size != 0 || offset.constant / size > last => {
                return Err(outside());
            }
            None => PartStart::Known((offset.constant / size) as usize),
            Some(variable) => {
                let bytes = self.sum(Some(variable), offset.constant);
                let position = self.divide(&bytes, size);
                PartStart::Tested(self.is_each(&position, last as usize + 1))
            }
        };
        Ok(ElementPart {
            unit: unit.clone(),
            count: count as usize,
            is_whole: last == 0,
            start,
        })
    }

    fn load_units(
        &mut self,
        place: &Place<B::Value>,
        element: &Carried,
        unit: &Type,
    ) -> Result<Vec<B::Value>, LowerError> {
        let result = self.load_element(place, &element.lane)?;
        let lanes = self.first_parts(&result, element.count);
        self.reinterpret(lanes, unit)
    }

    pub(super) fn load_part(
        &mut self,
        place: &Place<B::Value>,
        ty: &Type,
    ) -> Result<Vec<B::Value>, LowerError> {
        let [operation, _] = place.resource.element_operations();
        let element = Carried::of_resource(operation, &place.resource)?;
        let part = self.locate(operation, &place.offset, ty, &element)?;
        let units = self.load_units(place, &element, &part.unit)?;
        let units = (0..part.count).map(|index| match &part.start {
            PartStart::Known(start) => units[start + index].clone(),
            PartStart::Tested(tests) => self.choose(tests, &units[index..]),
        });
        let units = units.collect();
        self.reinterpret(units, ty.element())
    }

    pub(super) fn store_part(
        &mut self,
        place: &Place<B::Value>,
        value: &B::Value,
    ) -> Result<(), LowerError> {
        let [_, operation] = place.resource.element_operations();
        let element = Carried::of_resource(operation, &place.resource)?;
        let ty = self.builder.type_of(value);
        let part = self.locate(operation, &place.offset, &ty, &element)?;
        let lanes = self.defined_lanes(value);
        let mut units = self.reinterpret(lanes, &part.unit)?;
        if !part.is_whole {
            let new = units;
            units = self.load_units(place, &element, &part.unit)?;
            for (index, new) in new.into_iter().enumerate() {
                match &part.start {
                    PartStart::Known(start) => units[start + index] = new,
                    PartStart::Tested(tests) => {
                        for (test, unit) in tests.iter().zip(&mut units[index..]) {
                            *unit = self.builder.select(test, &new, unit);
                        }
                    }
                }
            }
        }
        let lanes = self.reinterpret(units, &element.lane)?;
        self.store_element(place, &lanes)
    }
}
