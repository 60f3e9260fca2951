//! Mappings that no call can take, as the intrinsic's types fit none of the operation's overloads.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tdparse::Records;
use tdrs_dispatch::Precision;

use crate::backends::dxil::describe::type_name;
use crate::backends::dxil::finding::{Code, Finding};
use crate::backends::dxil::{Definition, MappingDefinition, Model, Selected, Shape};
use crate::backends::intrinsics::signature::{self, Family, Signature, Type};

pub(super) fn find(model: &Model, records: &Records, findings: &mut Vec<Finding>) {
    for op in &model.operations {
        findings.extend(op.mappings.iter().filter_map(|it| misfit(op, it, records)));
    }
}

fn misfit(op: &Definition, mapping: &MappingDefinition, records: &Records) -> Option<Finding> {
    let def = records.def(&format!("int_{}", mapping.intrinsic.name))?;
    let signature = Signature::read(def).ok()?;
    let mut overloads = op.overloads().map(Some).collect_vec();
    if overloads.is_empty() {
        overloads.push(None);
    }
    let faults = overloads
        .iter()
        .map(|&it| first_fault(&signature, mapping, &op.shapes(it)));
    let faults: Vec<String> = faults.collect::<Option<_>>()?;

    let name = &mapping.intrinsic.llvm_name;
    let problem = format!("maps `{name}`, whose types cannot fit `{}`", op.signature());
    let finding =
        Finding::of(Code::MappingType, op, problem).related(&def.location(), "the intrinsic");
    let finding = faults.into_iter().unique().fold(finding, Finding::note);
    Some(finding.help("map another intrinsic, or make the types agree"))
}

/// Why a call cannot have `shapes`, which are the result's and then each argument's.
fn first_fault(
    signature: &Signature<'_>,
    mapping: &MappingDefinition,
    shapes: &[Shape],
) -> Option<String> {
    let (result, arguments) = shapes.split_first()?;
    let sources = match &mapping.selection[..] {
        // A wrong number of parameters is reported elsewhere.
        [] if signature.parameters.len() != arguments.len() => Vec::new(),
        [] => (0..arguments.len()).map(Selected::Argument).collect(),
        selection => selection.to_vec(),
    };
    let mut call = Call {
        signature,
        chosen: FxHashMap::default(),
    };
    for (source, shape) in sources.into_iter().zip(arguments) {
        if let Selected::Argument(index) = source
            && let Some(&ty) = signature.parameters.get(index)
            && !call.takes(ty, shape)
        {
            return Some(format!(
                "parameter {index}, `{}`, cannot be `{shape}`",
                type_name(ty)
            ));
        }
    }
    let results = signature
        .results
        .iter()
        .map(|&ty| type_name(ty))
        .format(", ");
    (!call.returns(result)).then(|| format!("the results `[{results}]` cannot be `{result}`"))
}

/// One call of an intrinsic. Only elements count, since lowering splits vectors.
struct Call<'s, 'a> {
    signature: &'s Signature<'a>,
    /// The element that each of the intrinsic's overloads has been given.
    chosen: FxHashMap<usize, tdrs_dispatch::Type>,
}

impl<'a> Call<'_, 'a> {
    fn returns(&mut self, result: &Shape) -> bool {
        let results = &self.signature.results[..];
        let is_void = *result == Shape::Fixed(tdrs_dispatch::Type::Void);
        let ty = Some(result).filter(|it| !it.is_overloaded());
        let ty = ty.and_then(|it| it.resolve(&tdrs_dispatch::Type::Void, Precision::Unstated));
        let fields = ty.as_ref().map_or(&[][..], tdrs_dispatch::Type::fields);
        match (number(result), results) {
            // An intrinsic that declares no types fits any result.
            (_, []) => self.signature.is_variadic || is_void,
            _ if is_void => false,
            (Some(_), &[only]) => self.takes(only, result),
            (Some(_), _) => false,
            (None, [_, _, ..]) if fields.len() > 1 => {
                let mut pairs = results.iter().zip(fields);
                // The last field of a resource read is a status, which a call may leave out.
                (results.len() == fields.len() || matches!(result, Shape::ResRet(_)))
                    && pairs.all(|(&ty, field)| self.takes(ty, &Shape::Fixed(field.clone())))
            }
            _ => true,
        }
    }

    fn takes(&mut self, ty: Type<'a>, shape: &Shape) -> bool {
        let Some(scalar) = number(shape) else {
            let is_number = matches!(shape_of(ty), signature::Shape::Fixed { element, .. } if element.starts_with(['i', 'f']) && element != "iPTR");
            return !(is_number
                && matches!(shape, Shape::Fixed(ty) if ty.fields() == [tdrs_dispatch::Type::Pointer]));
        };
        match shape_of(ty) {
            signature::Shape::Fixed { element, .. }
            | signature::Shape::SameLanes { element, .. } => element == scalar.suffix(),
            signature::Shape::Matching(overload) | signature::Shape::ElementOf(overload) => {
                self.choose(overload, scalar)
            }
            signature::Shape::Overloaded { family, .. } => {
                is_of(scalar, family) && self.position(ty).is_none_or(|it| self.choose(it, scalar))
            }
            signature::Shape::Unknown => true,
        }
    }

    /// Which overload `ty` is. Where one def stands for several, that cannot be told.
    fn position(&self, ty: Type<'a>) -> Option<usize> {
        let overloads = self.signature.overloads();
        overloads
            .positions(|it| it.record == ty.record)
            .exactly_one()
            .ok()
    }

    fn choose(&mut self, overload: usize, scalar: &tdrs_dispatch::Type) -> bool {
        let family = match self.signature.overloads().nth(overload).map(shape_of) {
            Some(signature::Shape::Overloaded { family, .. }) => family,
            _ => None,
        };
        is_of(scalar, family) && self.chosen.entry(overload).or_insert(scalar.clone()) == scalar
    }
}

fn number(shape: &Shape) -> Option<&tdrs_dispatch::Type> {
    shape.scalar().filter(|_| matches!(shape, Shape::Fixed(_)))
}

fn is_of(scalar: &tdrs_dispatch::Type, family: Option<Family>) -> bool {
    family.is_none_or(|it| {
        it == if scalar.is_float() {
            Family::Float
        } else {
            Family::Integer
        }
    })
}

/// Without LLVM's classes, a type is known only by its name, such as `llvm_i32_ty`.
fn shape_of(ty: Type<'_>) -> signature::Shape<'_> {
    let fixed = |element| signature::Shape::Fixed {
        element,
        lanes: None,
    };
    let any = |family| signature::Shape::Overloaded {
        family: Some(family),
        is_vector: None,
    };
    let stem = ty
        .record
        .name()
        .strip_prefix("llvm_")
        .and_then(|it| it.strip_suffix("_ty"));
    match (ty.shape, stem.unwrap_or_default()) {
        (signature::Shape::Unknown, stem @ ("i1" | "i8" | "i16" | "i32" | "i64")) => fixed(stem),
        (signature::Shape::Unknown, "half") => fixed("f16"),
        (signature::Shape::Unknown, "float") => fixed("f32"),
        (signature::Shape::Unknown, "double") => fixed("f64"),
        (signature::Shape::Unknown, "anyint") => any(Family::Integer),
        (signature::Shape::Unknown, "anyfloat") => any(Family::Float),
        (shape, _) => shape,
    }
}
