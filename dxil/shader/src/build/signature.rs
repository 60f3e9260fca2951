//! Inputs and outputs.

use tdrs_dispatch::rows::Meaning;
use tdrs_dispatch::{Argument, Signature};
use tdrs_ssa as ssa;

use super::operations::READERS;
use super::places::Root;
use super::values::Home;
use super::{Code, I32, Operand, Place, Result, Shader, Type, U32, Value, mistake};
use crate::{InterpolationMode, NewElement};

/// What HLSL says about an input or an output beside its type and its semantic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Varying {
    rows: u32,
    interpolation: Option<InterpolationMode>,
}

impl Default for Varying {
    fn default() -> Self {
        Self {
            rows: 1,
            interpolation: None,
        }
    }
}

impl Varying {
    /// An array of `rows` elements, which [`Place::at`] chooses from.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows, ..self }
    }

    /// The default is linear for floating-point numbers, and constant for the rest.
    pub fn interpolation(self, mode: InterpolationMode) -> Self {
        Self {
            interpolation: Some(mode),
            ..self
        }
    }
}

/// An input or an output, as a place holds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Port {
    pub(super) home: Home,
    pub(super) ty: Type,
    rows: u32,
    signature: Signature,
    id: u32,
    /// The operation that reads it, if it has one of its own.
    reader: Option<&'static str>,
}

/// Inputs and outputs. They are packed in the order of their declarations, as Microsoft's compiler
/// packs them. So declare a pixel shader's inputs as the vertex shader declares its outputs.
impl Shader {
    /// Declares an input by its semantic, such as `TEXCOORD1` or `SV_VertexID`.
    #[track_caller]
    pub fn input(&mut self, semantic: &str, ty: Type) -> Result<Place> {
        self.declaring("input", |it| {
            it.input_with(semantic, ty, Varying::default())
        })
    }

    /// Declares an output by its semantic, such as `SV_Position` or `SV_Target0`.
    #[track_caller]
    pub fn output(&mut self, semantic: &str, ty: Type) -> Result<Place> {
        self.declaring("output", |it| {
            it.output_with(semantic, ty, Varying::default())
        })
    }

    /// Declares an input that is an array, or is interpolated in another way.
    #[track_caller]
    pub fn input_with(&mut self, semantic: &str, ty: Type, varying: Varying) -> Result<Place> {
        self.declaring("input_with", |it| {
            it.add_port(Signature::Inputs, semantic, ty, varying)
        })
    }

    /// Declares an output that is an array, or is interpolated in another way.
    #[track_caller]
    pub fn output_with(&mut self, semantic: &str, ty: Type, varying: Varying) -> Result<Place> {
        self.declaring("output_with", |it| {
            it.add_port(Signature::Outputs, semantic, ty, varying)
        })
    }

    fn add_port(
        &mut self,
        signature: Signature,
        semantic: &str,
        ty: Type,
        varying: Varying,
    ) -> Result<Place> {
        self.ir_type(ty)?;
        let meaning = self.description.meaning(signature, semantic);
        let name = semantic.trim_end_matches('0');
        let reader = READERS
            .iter()
            .find(|it| it.0.eq_ignore_ascii_case(name))
            .map(|it| it.1);
        let reader =
            reader.filter(|_| matches!(meaning, Some(Meaning::Operation | Meaning::Shadow)));
        let mut id = 0;
        if meaning == Some(Meaning::Operation) {
            let operation = reader.and_then(|it| crate::dispatcher().operation_named(it));
            let most = operation.map_or(0, |it| if it.arguments.is_empty() { 1 } else { 3 });
            if ![I32, U32].contains(&ty.scalar())
                || ty.lanes() > most
                || varying != Varying::default()
            {
                return mistake(format!(
                    "must declare `{semantic}` as a plain `{}`",
                    U32.vector(most.max(1))
                ));
            }
        } else {
            let columns = u8::try_from(ty.lanes()).unwrap_or(u8::MAX);
            let element = NewElement::new(semantic, ty.component(), columns).rows(varying.rows);
            let element = varying
                .interpolation
                .map_or(element, |it| element.interpolation(it));
            id = self.description.add_element(signature, element)?;
            let span = self.span();
            self.description.signatures.get_mut(signature)[id as usize].span = span;
            self.check_declarations()?;
        }
        let (home, rows) = (self.home(), varying.rows);
        Ok(Place::new(Root::Port(Port {
            home,
            ty,
            rows,
            signature,
            id,
            reader,
        })))
    }
}

/// Reading a pixel shader's input somewhere else than where it is interpolated.
impl Code<'_> {
    /// `EvaluateAttributeAtCentroid`
    #[track_caller]
    pub fn evaluate_at_centroid(&mut self, input: Place) -> Result<Value> {
        self.adding("evaluate_at_centroid", |f| {
            f.evaluate(input, "EvalCentroid", &[])
        })
    }

    /// `EvaluateAttributeAtSample`
    #[track_caller]
    pub fn evaluate_at_sample(
        &mut self,
        input: Place,
        sample: impl Into<Operand>,
    ) -> Result<Value> {
        self.adding("evaluate_at_sample", |f| {
            let sample = f.index(sample.into(), 1)?;
            f.evaluate(input, "EvalSampleIndex", &[Argument::Value(&sample.ir)])
        })
    }

    /// `EvaluateAttributeSnapped`, at two offsets in sixteenths of a pixel.
    #[track_caller]
    pub fn evaluate_snapped(&mut self, input: Place, offset: impl Into<Operand>) -> Result<Value> {
        self.adding("evaluate_snapped", |f| {
            let offset = f.index(offset.into(), 2)?;
            let lanes = f.split(offset);
            f.evaluate(
                input,
                "EvalSnapped",
                &[Argument::Value(&lanes[0]), Argument::Value(&lanes[1])],
            )
        })
    }

    /// `GetAttributeAtVertex`, of an input that is not interpolated.
    #[track_caller]
    pub fn attribute_at_vertex(&mut self, input: Place, vertex: u8) -> Result<Value> {
        self.adding("attribute_at_vertex", |f| match vertex {
            0..=2 => f.evaluate(
                input,
                "AttributeAtVertex",
                &[Argument::Literal(vertex.into())],
            ),
            _ => mistake(format!("needs a vertex from 0 to 2, not {vertex}")),
        })
    }

    pub(super) fn read_port(&mut self, port: Port, place: Place) -> Result<Value> {
        let Some(reader) = port.reader else {
            return self.evaluate(place, "LoadInput", &[Argument::Undef]);
        };
        self.row(port, place, Signature::Inputs)?;
        let takes_lane = crate::dispatcher()
            .operation_named(reader)
            .is_some_and(|it| !it.arguments.is_empty());
        let lane = |lane: u32| {
            let arguments = [Argument::Literal(lane.into())];
            self.build(reader, None, if takes_lane { &arguments } else { &[] })
        };
        let lanes: Vec<_> = (0..port.ty.lanes()).map(lane).collect::<Result<_>>()?;
        let value = self.join(U32.vector(port.ty.lanes()), &lanes)?;
        self.cast(value, port.ty)
    }

    /// Calls `operation` for each column of `input`, with `rest` after the column.
    fn evaluate(
        &mut self,
        input: Place,
        operation: &str,
        rest: &[Argument<'_, ssa::Value>],
    ) -> Result<Value> {
        let Root::Port(port @ Port { reader: None, .. }) = input.root else {
            return mistake("needs an input that has a register");
        };
        let (row, stored) = (self.row(port, input, Signature::Inputs)?, port.ty.stored());
        let column = |column: u32| {
            let first = [
                Argument::Literal(port.id.into()),
                Argument::Value(&row),
                Argument::Literal(column.into()),
            ];
            self.build(operation, Some(stored.scalar()), &[&first, rest].concat())
        };
        let lanes: Vec<_> = (0..stored.lanes()).map(column).collect::<Result<_>>()?;
        let value = self.join(stored, &lanes)?;
        self.cast(value, port.ty)
    }

    pub(super) fn write_port(&mut self, port: Port, place: Place, value: Operand) -> Result<()> {
        let row = self.row(port, place, Signature::Outputs)?;
        let value = self.value_as(value, port.ty)?;
        let value = self.cast(value, port.ty.stored())?;
        for (column, lane) in (0..).zip(self.split(value)) {
            let (id, column) = (Argument::Literal(port.id.into()), Argument::Literal(column));
            self.build(
                "StoreOutput",
                None,
                &[id, Argument::Value(&row), column, Argument::Value(&lane)],
            )?;
        }
        Ok(())
    }

    fn row(&mut self, port: Port, place: Place, wanted: Signature) -> Result<ssa::Value> {
        self.check_home(port.home)?;
        match (port.signature, wanted) {
            (Signature::Inputs, Signature::Outputs) => mistake("cannot write an input"),
            (Signature::Outputs, Signature::Inputs) => {
                mistake("cannot read an output; keep its value in a `variable`")
            }
            _ => self.element_index(place, port.rows),
        }
    }
}
