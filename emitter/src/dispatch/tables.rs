//! The dispatcher's tables, built from the DXIL model.

use itertools::Itertools;

use super::{
    Attribute, Builder, LowerError, Mapping, Operand, Operation, Route, Shape, Since, Stage,
    Target, Type, VectorBuilder, Version, stems,
};
use crate::dxil::{self, ByVersion, Model, Scalar, Selected};

pub(super) type Name = String;
pub(super) type List<T> = Vec<T>;
/// A position in [`Dispatcher::operations`].
pub(super) type OpCode = usize;

#[derive(Debug)]
pub(super) struct OpClass(String);

impl OpClass {
    pub(super) fn name(&self) -> &str {
        &self.0
    }
}

#[derive(Debug)]
pub(super) struct ParamType {
    name: String,
    shape: Shape,
}

impl ParamType {
    pub(super) fn new(ty: &dxil::ParamType) -> Self {
        Self {
            name: ty.name.clone(),
            shape: shape(ty.shape),
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn shape(&self) -> Shape {
        self.shape.clone()
    }
}

/// Lowers calls as the generated module would, with no need to generate and compile it.
#[derive(Debug)]
pub struct Dispatcher {
    /// By opcode, as the model's are.
    pub(super) operations: Vec<Operation>,
    /// By name.
    pub(super) mappings: Vec<Mapping>,
}

impl Dispatcher {
    /// The dispatcher for the operations of `model`.
    pub fn new(model: &Model) -> Self {
        let operations = model.operations.iter();
        let mappings = operations.clone().enumerate().flat_map(|(index, op)| {
            let mappings = op.mappings.iter();
            mappings.map(move |written| mapping(written, index))
        });
        Self {
            operations: operations.map(operation).collect(),
            mappings: mappings.sorted_by(|a, b| a.name.cmp(&b.name)).collect(),
        }
    }

    /// The intrinsic that LLVM calls `name`, with or without type suffixes, if it is mapped.
    pub fn intrinsic(&self, name: &str) -> Option<Mapped<'_>> {
        let mappings = &self.mappings;
        let find = |stem| mappings.binary_search_by_key(&stem, |known| known.name.as_str());
        let mapping = &mappings[stems(name).find_map(|stem| find(stem).ok())?];
        let operation = &self.operations[mapping.opcode];
        Some(Mapped { operation, mapping })
    }

    /// The names of the mapped intrinsics, in order.
    pub fn intrinsic_names(&self) -> impl Iterator<Item = &str> {
        self.mappings.iter().map(|mapping| mapping.name.as_str())
    }
}

/// An intrinsic that a [`Dispatcher`] maps to an operation.
#[derive(Clone, Copy, Debug)]
pub struct Mapped<'a> {
    operation: &'a Operation,
    mapping: &'a Mapping,
}

impl<'a> Mapped<'a> {
    /// The name of the operation that it lowers to.
    pub fn operation(self) -> &'a str {
        &self.operation.name
    }

    /// The generated module's `lower`.
    pub fn lower<B: Builder + ?Sized>(
        self,
        builder: &mut B,
        target: Target,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        self.route(target).lower(builder, arguments, result)
    }

    /// The generated module's `lower_scalarized`.
    pub fn lower_scalarized<B: VectorBuilder + ?Sized>(
        self,
        builder: &mut B,
        target: Target,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        let route = self.route(target);
        route.lower_scalarized(builder, arguments, result)
    }

    fn route(self, target: Target) -> Route<'a> {
        Route {
            operation: self.operation,
            mapping: Some(self.mapping),
            target,
        }
    }
}

fn operation(op: &dxil::Operation) -> Operation {
    let types = |types: &[dxil::ParamType]| types.iter().map(ParamType::new).collect();
    let since = version(op.first_version());
    let has_other_overloads = op.user_overload.is_some() || op.vector_overloads.items().count() > 0;
    let overloads = match op.overloads.items().next() {
        Some(_) => by_version(&op.overloads, |entry| types(&entry.items)),
        None if has_other_overloads => vec![Since(since, Vec::new())],
        None => Vec::new(),
    };
    Operation {
        number: op.opcode,
        name: op.name.clone(),
        class: OpClass(op.class.clone()),
        since,
        result: ParamType::new(&op.result),
        parameters: types(&op.arguments),
        overloads,
        vector_overloads: by_version(&op.vector_overloads, |entry| types(&entry.items)),
        stages: by_version(&op.stages, |entry| {
            let stages = op.stages_at(entry.version).into_iter();
            stages.filter_map(Stage::from_name).collect()
        }),
        attributes: by_version(&op.attributes, |entry| {
            let attributes = entry.items.iter().filter_map(|name| attribute(name));
            attributes.unique().collect()
        }),
    }
}

fn mapping(mapping: &dxil::Mapping, opcode: OpCode) -> Mapping {
    // A constant may be written unsigned. Its bits stay.
    let selection = mapping.selection.iter().map(|selected| match *selected {
        Selected::Argument(index) => Operand::Argument(index),
        Selected::Constant(Scalar::I1, value) => Operand::I1(value != 0),
        Selected::Constant(Scalar::I8, value) => Operand::I8(value as i8),
        Selected::Constant(Scalar::I16, value) => Operand::I16(value as i16),
        Selected::Constant(_, value) => Operand::I32(value as i32),
    });
    Mapping {
        name: mapping.intrinsic.llvm_name.clone(),
        opcode,
        arity: mapping.intrinsic.parameter_count,
        selection: selection.collect(),
    }
}

fn by_version<T, U>(
    list: &ByVersion<T>,
    items: impl Fn(&dxil::Since<T>) -> Vec<U>,
) -> Vec<Since<U>> {
    let entries = list.entries().iter();
    let entries = entries.map(|entry| Since(version(entry.version), items(entry)));
    entries.collect()
}

fn version(version: dxil::Version) -> Version {
    Version::new(version.major, version.minor)
}

/// `None` for a property that is no attribute in IR, such as an earlier schema's `IsWave`.
fn attribute(name: &str) -> Option<Attribute> {
    Some(match name {
        "NoDuplicate" => Attribute::NoDuplicate,
        "NoReturn" => Attribute::NoReturn,
        "ReadNone" => Attribute::ReadNone,
        "ReadOnly" => Attribute::ReadOnly,
        "ArgMemOnly" => Attribute::ArgMemOnly,
        _ => return None,
    })
}

fn shape(shape: dxil::Shape) -> Shape {
    match shape {
        dxil::Shape::Overload => Shape::Overload,
        dxil::Shape::ElementOfOverload => Shape::ElementOfOverload,
        dxil::Shape::FourOfOverload => Shape::FourOfOverload,
        dxil::Shape::Void => Shape::Fixed(Type::Void),
        dxil::Shape::Scalar(ty) => Shape::Fixed(scalar(ty)),
        dxil::Shape::FloatPointer => Shape::Fixed(Type::Pointer),
        dxil::Shape::Handle(name) => Shape::Fixed(Type::named(name, &[Type::Pointer])),
        _ => shape.layout().map_or(Shape::Unknown, |(name, fields)| {
            let fields = fields.into_iter().map(scalar).collect_vec();
            Shape::Fixed(Type::named(&name, &fields))
        }),
    }
}

fn scalar(scalar: Scalar) -> Type {
    match scalar {
        Scalar::Half => Type::Half,
        Scalar::Float => Type::Float,
        Scalar::Double => Type::Double,
        Scalar::I1 => Type::I1,
        Scalar::I8 => Type::I8,
        Scalar::I16 => Type::I16,
        Scalar::I32 => Type::I32,
        Scalar::I64 => Type::I64,
    }
}
