//! Raw, structured and constant buffers, which hold bytes of no fixed type.

use alloc::vec;
use alloc::vec::Vec;

use super::super::{
    Argument, ArithmeticBuilder, BinaryOp, Fact, Handle, LowerError, ResourceKind, Type, Vectors,
};
use super::bits::lane_bytes;
use super::place::Place;
use super::{Access, padded_arguments, unsupported_access};

/// How many lanes one call reads or writes, unless it takes a vector.
pub(super) const LANES_PER_CALL: u32 = 4;

/// `RawBufferStore` has this many.
const MOST_ARGUMENTS: usize = 9;

/// The bytes of the widest lane that any call takes.
pub(super) const WIDEST_LANE: u32 = 8;

/// A constant buffer is read a row at a time.
const ROW_BYTES: u32 = 16;

const ON_MINIMUM_PRECISION: &str = "at a byte offset on a type of minimum precision";

/// The write mask of the first `count` lanes.
pub(super) fn lane_mask<'a, V>(count: u32) -> Argument<'a, V> {
    Argument::Literal((1 << count) - 1)
}

/// The arguments that every call on a buffer starts with, and room for the rest.
fn place_arguments<'a, V>(handle: &'a Handle<V>, coordinates: &'a [V]) -> Vec<Argument<'a, V>> {
    let mut arguments = Vec::with_capacity(MOST_ARGUMENTS);
    arguments.push(Argument::Handle(handle));
    arguments.extend(padded_arguments(coordinates, 2));
    arguments
}

impl<B: ArithmeticBuilder + ?Sized> Access<'_, B> {
    /// The bytes of the widest lane that is aligned at `place`. An optimiser copies two narrow fields
    /// as one wide integer, wherever they are.
    pub(super) fn widest_lane(
        &self,
        operation: &str,
        place: &Place<B::Value>,
        ty: &Type,
    ) -> Result<u32, LowerError> {
        let (offset, element) = (&place.offset, place.element.as_ref());
        let start = match (place.resource.kind, element.map(|it| self.builder.fact(it))) {
            (ResourceKind::RawBuffer, Some(Fact::Integer(address))) => address as u32,
            _ => 0,
        };
        let varied = match (&offset.variable, offset.multiple) {
            (None, _) => 0,
            (Some(_), 1) => 4,
            (Some(_), multiple) => multiple,
        };
        let all = place.resource.size | start.wrapping_add(offset.constant) | varied | WIDEST_LANE;
        let widest = 1 << all.trailing_zeros();
        if widest == 1 {
            return Err(unsupported_access(operation, "at an odd offset"));
        }
        // Such a lane takes 32 bits of a buffer, so it would reach into its neighbour.
        if !self.target.may_have_16_bits() && lane_bytes(operation, ty)?.min(widest) == 2 {
            return Err(unsupported_access(operation, ON_MINIMUM_PRECISION));
        }
        Ok(widest)
    }

    /// The type of the lanes that travel for lanes of `ty`, which are split where they cannot.
    fn carried_lane(&self, ty: &Type, widest: u32) -> Type {
        let lane = ty.element();
        match lane.bits() {
            Some(32 | 64) if widest == 2 => Type::I16,
            Some(64) if widest == 4 || !self.offers("RawBufferLoad", lane) => Type::I32,
            _ => lane.clone(),
        }
    }

    fn keeps_whole(&self, operation: &str, ty: &Type, lane: &Type) -> bool {
        let is_vector = ty.lanes().is_some_and(|lanes| (2..=1024).contains(&lanes));
        let is_kept = self.vectors == Vectors::Keep && is_vector && ty.element() == lane;
        is_kept && self.offers(operation, ty)
    }

    /// Gives the value, and the result of each call that read part of it.
    pub(super) fn load_bytes(
        &mut self,
        place: &Place<B::Value>,
        ty: &Type,
        widest: u32,
    ) -> Result<(B::Value, Vec<B::Value>), LowerError> {
        let bytes = lane_bytes("RawBufferLoad", ty)? * ty.lanes().unwrap_or(1);
        let lane = self.carried_lane(ty, widest);
        let size = lane_bytes("RawBufferLoad", &lane)?;
        let handle = place.described_handle();
        if self.keeps_whole("RawBufferVectorLoad", ty, &lane) {
            let coordinates = self.coordinates(place, 0);
            let mut arguments = place_arguments(&handle, &coordinates);
            arguments.push(Argument::Literal(size.into()));
            let result = self.call("RawBufferVectorLoad", Some(ty), &arguments)?;
            return Ok((self.builder.extract(&result, 0), vec![result]));
        }
        let (mut lanes, mut results) = (Vec::new(), Vec::new());
        for start in (0..bytes).step_by((LANES_PER_CALL * size) as usize) {
            let count = LANES_PER_CALL.min((bytes - start) / size);
            let coordinates = self.coordinates(place, start);
            let mut arguments = place_arguments(&handle, &coordinates);
            let result = if self.offers("RawBufferLoad", &lane) {
                arguments.extend([lane_mask(count), Argument::Literal(size.into())]);
                self.call("RawBufferLoad", Some(&lane), &arguments)?
            } else {
                self.call("BufferLoad", Some(&lane), &arguments)?
            };
            lanes.extend(self.first_parts(&result, count));
            results.push(result);
        }
        let lanes = self.reinterpret(lanes, ty.element())?;
        Ok((self.value_of_lanes(ty, lanes), results))
    }

    pub(super) fn store_bytes(
        &mut self,
        place: &Place<B::Value>,
        value: &B::Value,
        widest: u32,
    ) -> Result<(), LowerError> {
        let ty = self.builder.type_of(value);
        lane_bytes("RawBufferStore", &ty)?;
        let lane = self.carried_lane(&ty, widest);
        let size = lane_bytes("RawBufferStore", &lane)?;
        let handle = place.described_handle();
        if self.keeps_whole("RawBufferVectorStore", &ty, &lane) {
            if matches!(self.builder.fact(value), Fact::Undef) {
                return Ok(());
            }
            let coordinates = self.coordinates(place, 0);
            let mut arguments = place_arguments(&handle, &coordinates);
            arguments.extend([Argument::Value(value), Argument::Literal(size.into())]);
            return self
                .call("RawBufferVectorStore", None, &arguments)
                .map(drop);
        }
        let lanes = self.defined_lanes(value);
        let lanes = self.reinterpret(lanes, &lane)?;
        for (values, call) in lanes.chunks(LANES_PER_CALL as usize).zip(0..) {
            let coordinates = self.coordinates(place, call * LANES_PER_CALL * size);
            let mut arguments = place_arguments(&handle, &coordinates);
            arguments.extend(padded_arguments(values, LANES_PER_CALL as usize));
            arguments.push(lane_mask(values.len() as u32));
            if self.offers("RawBufferStore", &lane) {
                arguments.push(Argument::Literal(size.into()));
                self.call("RawBufferStore", None, &arguments)?;
            } else {
                self.call("BufferStore", None, &arguments)?;
            }
        }
        Ok(())
    }

    /// The lanes of `value`, with zero for each that is undefined: DXIL cannot store those.
    pub(super) fn defined_lanes(&mut self, value: &B::Value) -> Vec<B::Value> {
        let mut lanes = self.lanes_of(value);
        for lane in &mut lanes {
            if matches!(self.builder.fact(lane), Fact::Undef) {
                *lane = match self.builder.type_of(lane) {
                    ty if ty.is_float() => self.builder.float(&ty, 0.0),
                    ty => self.builder.constant(&ty, 0),
                };
            }
        }
        lanes
    }

    pub(super) fn load_constants(
        &mut self,
        place: &Place<B::Value>,
        ty: &Type,
    ) -> Result<Vec<B::Value>, LowerError> {
        const OPERATION: &str = "CBufferLoadLegacy";
        let offset = self.address(place);
        let wanted = lane_bytes(OPERATION, ty)?;
        // A lane that may lie across two of a row's fields is read in halves.
        let (size, lane) = match wanted {
            _ if offset.is_odd() => {
                return Err(unsupported_access(OPERATION, "at an odd offset"));
            }
            4 | 8 if offset.may_split_word() => (2, Type::I16),
            8 if !offset.is_multiple_of(8) => (4, Type::I32),
            _ => (wanted, ty.element().clone()),
        };
        let starts = (0..wanted * ty.lanes().unwrap_or(1)).step_by(size as usize);
        let starts = starts.map(|start| offset.constant.wrapping_add(start));
        let mut lanes = Vec::new();
        if offset.varies_by(ROW_BYTES) {
            let starts: Vec<u32> = starts.collect();
            for starts in starts.chunk_by(|a, b| a / ROW_BYTES == b / ROW_BYTES) {
                // Either part of the offset may be negative, so only their sum can be divided.
                let row_start = starts[0] - starts[0] % ROW_BYTES;
                let address = self.sum(offset.variable.as_ref(), row_start);
                let index = self.divide(&address, ROW_BYTES);
                let row = self.load_row(place, &index, &lane)?;
                let fields = starts.iter().map(|start| start % ROW_BYTES / size);
                lanes.extend(fields.map(|field| self.builder.extract(&row, field)));
            }
        } else {
            for start in starts {
                let address = self.sum(offset.variable.as_ref(), start);
                lanes.push(self.load_any_lane(place, &address, &lane, size)?);
            }
        }
        self.reinterpret(lanes, ty.element())
    }

    /// Reads the lane at `address`, whose position in its row is not known.
    fn load_any_lane(
        &mut self,
        place: &Place<B::Value>,
        address: &B::Value,
        lane: &Type,
        size: u32,
    ) -> Result<B::Value, LowerError> {
        let index = self.divide(address, ROW_BYTES);
        let row = self.load_row(place, &index, lane)?;
        let fields = self.first_parts(&row, ROW_BYTES / size);
        let mask = self.word(ROW_BYTES - 1);
        let within = self.builder.binary(BinaryOp::And, address, &mask);
        let position = self.divide(&within, size);
        let tests = self.is_each(&position, fields.len());
        Ok(self.choose(&tests, &fields))
    }

    fn load_row(
        &mut self,
        place: &Place<B::Value>,
        index: &B::Value,
        lane: &Type,
    ) -> Result<B::Value, LowerError> {
        const OPERATION: &str = "CBufferLoadLegacy";
        let handle = place.described_handle();
        let arguments = [Argument::Handle(&handle), Argument::Value(index)];
        let row = self.call(OPERATION, Some(lane), &arguments)?;
        let fields = self.builder.type_of(&row).fields().len() as u32;
        if fields * lane_bytes(OPERATION, lane)? == ROW_BYTES {
            Ok(row)
        } else {
            Err(unsupported_access(OPERATION, ON_MINIMUM_PRECISION))
        }
    }
}
