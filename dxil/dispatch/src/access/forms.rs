//! Lowering each form of resource intrinsic.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::super::{
    Argument, ArithmeticBuilder, BinaryOp, Fact, LowerError, Resource, ResourceKind, Type,
};
use super::buffers::WIDEST_LANE;
use super::elements::Carried;
use super::intrinsics::{AccessForm, Slot};
use super::place::{ByteOffset, Place};
use super::{Access, padded_arguments, unsupported_access};

/// The field of the result of `GetDimensions` that counts a texture's mip levels.
const MIP_COUNT_FIELD: u32 = 3;

// Each form of intrinsic. Their arguments have been counted.
impl<B: ArithmeticBuilder + ?Sized> Access<'_, B> {
    pub(super) fn lower(
        &mut self,
        operation: &str,
        form: AccessForm,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<Option<B::Value>, LowerError> {
        let last = &arguments[arguments.len() - 1];
        let value = match form {
            AccessForm::Call(slots) => {
                self.call_with_slots(operation, result.fields().first(), slots, arguments)?
            }
            AccessForm::Texel(slots) => self.texel(operation, slots, arguments, result)?,
            AccessForm::Dimensions(slots, fields) => {
                self.dimensions(operation, slots, arguments, fields)?
            }
            AccessForm::LoadTyped | AccessForm::LoadBytes => {
                let place = self.place(operation, form, arguments)?;
                self.load_with_status(operation, form, &place, result)?
            }
            AccessForm::StoreTyped => {
                let place = self.place(operation, form, arguments)?;
                let element = Carried::of_value(operation, &self.builder.type_of(last))?;
                let lanes = self.defined_lanes(last);
                let lanes = self.reinterpret(lanes, &element.lane)?;
                return self.store_element(&place, &lanes).map(|()| None);
            }
            AccessForm::StoreBytes => {
                let place = self.place(operation, form, arguments)?;
                return self.store_bytes(&place, last, WIDEST_LANE).map(|()| None);
            }
            AccessForm::LoadInput => self.load_input(arguments, result)?,
            AccessForm::StoreOutput => {
                return self.store_output(arguments, last).map(|()| None);
            }
        };
        Ok(Some(value))
    }

    pub(super) fn resource(
        &self,
        operation: &str,
        handle: &B::Value,
    ) -> Result<Resource, LowerError> {
        match self.builder.fact(handle) {
            Fact::Handle(resource) => Ok(resource),
            _ => Err(unsupported_access(operation, "without a known resource")),
        }
    }

    /// The place that a buffer intrinsic's handle, index and any offset name.
    fn place(
        &self,
        operation: &str,
        form: AccessForm,
        arguments: &[B::Value],
    ) -> Result<Place<B::Value>, LowerError> {
        use ResourceKind::{RawBuffer, StructuredBuffer};
        let resource = self.resource(operation, &arguments[0])?;
        let has_offset = matches!(form, AccessForm::LoadBytes | AccessForm::StoreBytes);
        if has_offset != matches!(resource.kind, RawBuffer | StructuredBuffer) {
            let how = format!("by this intrinsic on a {:?}", resource.kind);
            return Err(unsupported_access(operation, how));
        }
        let mut offset = ByteOffset::constant(0);
        if has_offset && !matches!(self.builder.fact(&arguments[2]), Fact::Undef) {
            offset.variable = Some(arguments[2].clone());
        }
        let (handle, element) = (arguments[0].clone(), arguments[1].clone());
        Ok(Place::new(handle, resource, Some(element), offset))
    }

    fn load_with_status(
        &mut self,
        operation: &str,
        form: AccessForm,
        place: &Place<B::Value>,
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        let ty = result.fields().first().unwrap_or(result);
        let (value, results) = if matches!(form, AccessForm::LoadBytes) {
            self.load_bytes(place, ty, WIDEST_LANE)?
        } else {
            let element = Carried::of_value(operation, ty)?;
            let whole = self.load_element(place, &element.lane)?;
            (self.value_of_result(&whole, &element, ty)?, vec![whole])
        };
        let mut is_mapped = None;
        for whole in results.iter().filter(|_| ty != result) {
            let last = self.builder.type_of(whole).fields().len() - 1;
            let status = self.builder.extract(whole, last as u32);
            let test = self.call("CheckAccessFullyMapped", None, &[Argument::Value(&status)])?;
            is_mapped = Some(match &is_mapped {
                Some(so_far) => self.builder.binary(BinaryOp::And, so_far, &test),
                None => test,
            });
        }
        Ok(match is_mapped {
            Some(is_mapped) => {
                let pair = Type::Struct(vec![ty.clone(), Type::I1]);
                self.builder.compose(&pair, &[value, is_mapped])
            }
            None => value,
        })
    }

    /// The value of the type `ty` that the first fields of a call's result carry.
    fn value_of_result(
        &mut self,
        whole: &B::Value,
        element: &Carried,
        ty: &Type,
    ) -> Result<B::Value, LowerError> {
        let lanes = self.first_parts(whole, element.count);
        let lanes = self.reinterpret(lanes, ty.element())?;
        Ok(self.value_of_lanes(ty, lanes))
    }

    fn texel(
        &mut self,
        operation: &str,
        slots: &[Slot],
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        let element = Carried::of_value(operation, result)?;
        let whole = self.call_with_slots(operation, Some(&element.lane), slots, arguments)?;
        self.value_of_result(&whole, &element, result)
    }

    fn dimensions(
        &mut self,
        operation: &str,
        slots: &[Slot],
        arguments: &[B::Value],
        fields: &[u32],
    ) -> Result<B::Value, LowerError> {
        let resource = self.resource(operation, &arguments[0])?;
        if let Some(field) = fields.iter().find(|&&field| !resource.has_dimension(field)) {
            let how = format!("for dimension {field} of a {:?}", resource.kind);
            return Err(unsupported_access(operation, how));
        }
        if fields.contains(&MIP_COUNT_FIELD) && !resource.has_mip_levels() {
            let how = format!(
                "for the number of mip levels of a {:?} of class {:?}, which has none",
                resource.kind, resource.class
            );
            return Err(unsupported_access(operation, how));
        }
        let whole = self.call_with_slots(operation, None, slots, arguments)?;
        let lanes = (fields.iter()).map(|&field| self.builder.extract(&whole, field));
        let lanes: Vec<B::Value> = lanes.collect();
        let ty = match fields.len() {
            1 => Type::I32,
            count => Type::I32.vector(count as u32),
        };
        Ok(self.value_of_lanes(&ty, lanes))
    }

    fn call_with_slots(
        &mut self,
        operation: &str,
        overload: Option<&Type>,
        slots: &[Slot],
        arguments: &[B::Value],
    ) -> Result<B::Value, LowerError> {
        let resource = self.resource(operation, &arguments[0])?;
        let mut filled = Vec::new();
        for &slot in slots {
            filled.push(match slot {
                Slot::Level(_) if !resource.has_mip_levels() && !resource.has_samples() => {
                    (Vec::new(), 1)
                }
                Slot::Whole(index) | Slot::Level(index) => (vec![arguments[index].clone()], 1),
                Slot::Lanes(index, count) => (self.lanes_of(&arguments[index]), count),
                Slot::Offsets(index, count) => {
                    let mut lanes = self.lanes_of(&arguments[index]);
                    let is_zero = |lane| matches!(self.builder.fact(lane), Fact::Integer(0));
                    if lanes.iter().all(is_zero) {
                        lanes.clear();
                    }
                    (lanes, count)
                }
                Slot::FirstLevel if resource.is_single_sampled_texture() => (vec![self.word(0)], 1),
                Slot::Flag(flag) => (vec![self.builder.constant(&Type::I1, flag.into())], 1),
                Slot::FirstLevel | Slot::Absent => (Vec::new(), 1),
            });
        }
        let operands = (filled.iter()).flat_map(|(values, count)| padded_arguments(values, *count));
        self.call(operation, overload, &operands.collect::<Vec<_>>())
    }

    /// Reads one row, with a column for each lane. The arguments are a number that DXIL does not
    /// need, then the element's id, the row, the first column and the vertex.
    fn load_input(&mut self, arguments: &[B::Value], ty: &Type) -> Result<B::Value, LowerError> {
        let mut lanes = Vec::new();
        for column in &self.columns("LoadInput", &arguments[3], ty)? {
            let operands = [&arguments[1], &arguments[2], column, &arguments[4]];
            let operands = operands.map(Argument::Value);
            lanes.push(self.call("LoadInput", Some(ty.element()), &operands)?);
        }
        Ok(self.value_of_lanes(ty, lanes))
    }

    fn store_output(&mut self, arguments: &[B::Value], value: &B::Value) -> Result<(), LowerError> {
        let columns = self.columns("StoreOutput", &arguments[3], &self.builder.type_of(value))?;
        for (column, lane) in columns.iter().zip(self.lanes_of(value)) {
            let operands = [&arguments[1], &arguments[2], column, &lane].map(Argument::Value);
            self.call("StoreOutput", None, &operands)?;
        }
        Ok(())
    }

    /// A column for each lane of `ty`, from `first` on.
    fn columns(
        &mut self,
        operation: &str,
        first: &B::Value,
        ty: &Type,
    ) -> Result<Vec<B::Value>, LowerError> {
        let count = i64::from(ty.lanes().unwrap_or(1));
        match self.builder.fact(first) {
            Fact::Integer(first @ 0..4) if (1..=4 - first).contains(&count) => {
                let columns = first..first + count;
                Ok((columns.map(|column| self.builder.constant(&Type::I8, column))).collect())
            }
            _ => {
                let how = "except on literal columns from 0 to 3";
                Err(unsupported_access(operation, how))
            }
        }
    }
}
