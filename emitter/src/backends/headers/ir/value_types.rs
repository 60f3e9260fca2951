//! `-gen-vt`: the machine value types, their ranges, and the IR type that each stands for.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use tdparse::{Diagnostic, Record, Records};

use super::defs_in_order;
use crate::backends::faults::Faults;
use crate::backends::interface::{ActionOptions, Model};
use crate::backends::reading::{error_in, if_declared, input_name};
use crate::writers::cpp::{Cpp, Layout};
use crate::{Artifact, Error};

pub(super) struct ValueTypes<'a> {
    records: &'a Records,
    /// In the order of their numbers.
    types: Vec<ValueType<'a>>,
}

struct ValueType<'a> {
    def: Record<'a>,
    name: &'a str,
    size: i64,
    is_normal: bool,
    is_overloaded: bool,
    is_integer: bool,
    is_float: bool,
    is_scalable: bool,
    is_capability: bool,
    is_tuple: bool,
    /// The vectors in a tuple.
    fields: i64,
    vector: Option<Vector<'a>>,
}

#[derive(Clone, Copy)]
struct Vector<'a> {
    lanes: i64,
    element_name: &'a str,
    element_size: i64,
}

impl<'a> ValueTypes<'a> {
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let defs = defs_in_order(records, "ValueType", "llvm/CodeGen/ValueTypes.td", faults);
        let read = |def| faults.sound(|| ValueType::read(def, faults));
        let types = defs.into_iter().filter_map(read).collect();
        Self { records, types }
    }

    fn write_ir_types(&self, out: &mut Cpp, faults: &Faults) {
        let mut refused = FxHashSet::default();
        for ty in &self.types {
            match ty.ir_type() {
                Ok(None) => {}
                Ok(Some(ir_type)) => writeln!(out, "  GET_VT_EVT({}, {ir_type})", ty.name),
                // The fault is its element's, and has been noted.
                Err(_) if (ty.vector).is_some_and(|it| refused.contains(it.element_name)) => {}
                Err(fault) => {
                    refused.insert(ty.def.name());
                    faults.add(fault);
                }
            }
        }
    }

    fn write_ranges(&self, out: &mut Cpp) {
        let mut ranges = BTreeMap::new();
        for ty in &self.types {
            for range in ty.ranges() {
                ranges.entry(range).or_insert([ty.name; 2])[1] = ty.name;
            }
        }
        for (range, [first, last]) in ranges {
            writeln!(out, "  FIRST_{range} = {first},\n  LAST_{range} = {last},");
        }
    }
}

impl<'a> ValueType<'a> {
    fn read(def: Record<'a>, faults: &Faults) -> Self {
        let vector = || {
            let element: Record<'a> = faults.note(def.get("ElementType"))?;
            Some(Vector {
                lanes: faults.get(def, "nElem"),
                element_name: element.name(),
                element_size: faults.get(element, "Size"),
            })
        };
        Self {
            def,
            name: faults.get(def, "LLVMName"),
            size: faults.get(def, "Size"),
            is_normal: faults.get(def, "isNormalValueType"),
            is_overloaded: faults.get(def, "isOverloaded"),
            is_integer: faults.get(def, "isInteger"),
            is_float: faults.get(def, "isFP"),
            is_scalable: faults.get(def, "isScalable"),
            is_capability: faults.or_default(if_declared(def, "isCheriCapability")) == Some(true),
            is_tuple: faults.get(def, "isRISCVVecTuple"),
            fields: faults.get(def, "NF"),
            vector: faults.get::<bool>(def, "isVector").then(vector).flatten(),
        }
    }

    /// The names of the ranges that it lies in.
    fn ranges(&self) -> impl Iterator<Item = &'static str> {
        let (is_vector, is_scalable) = (self.vector.is_some(), self.is_scalable);
        let is_fixed = is_vector && !is_scalable;
        let ranges = [
            ("VALUETYPE", self.is_normal),
            ("INTEGER_VALUETYPE", self.is_integer && !is_vector),
            ("FP_VALUETYPE", self.is_float && !is_vector),
            ("VECTOR_VALUETYPE", is_vector),
            ("FIXEDLEN_VECTOR_VALUETYPE", is_fixed),
            (
                "INTEGER_FIXEDLEN_VECTOR_VALUETYPE",
                self.is_integer && is_fixed,
            ),
            ("FP_FIXEDLEN_VECTOR_VALUETYPE", self.is_float && is_fixed),
            ("SCALABLE_VECTOR_VALUETYPE", is_scalable),
            (
                "INTEGER_SCALABLE_VECTOR_VALUETYPE",
                self.is_integer && is_scalable,
            ),
            ("FP_SCALABLE_VECTOR_VALUETYPE", self.is_float && is_scalable),
            ("RISCV_VECTOR_TUPLE_VALUETYPE", self.is_tuple),
            ("CHERI_CAPABILITY_VALUETYPE", self.is_capability),
        ];
        (ranges.into_iter()).filter_map(|(range, is_inside)| is_inside.then_some(range))
    }

    fn write_attributes(&self, out: &mut Cpp) {
        // A second bit marks the plain scalars, which are known by their first letter.
        let kind = |is_so: bool, letter: char| match is_so && self.name.starts_with(letter) {
            true => 3,
            false => u8::from(is_so),
        };
        let flags = [
            self.is_overloaded.into(),
            kind(self.is_integer, 'i'),
            kind(self.is_float, 'f'),
            self.vector.is_some().into(),
            self.is_scalable.into(),
            self.is_tuple.into(),
        ];
        let (lanes, element) = (self.vector).map_or((0, "INVALID_SIMPLE_VALUE_TYPE"), |vector| {
            (vector.lanes, vector.element_name)
        });
        let Self {
            name, size, fields, ..
        } = self;
        let flags = flags.iter().format(", ");
        writeln!(
            out,
            "  GET_VT_ATTR({name}, {size}, {flags}, {fields}, {lanes}, {element})"
        );
    }

    fn write_vector_attributes(&self, out: &mut Cpp) {
        if let Some(Vector {
            lanes,
            element_name,
            ..
        }) = self.vector
        {
            let (name, scalable, tuple) = (
                self.name,
                u8::from(self.is_scalable),
                u8::from(self.is_tuple),
            );
            writeln!(
                out,
                "  GET_VT_VECATTR({name}, {scalable}, {tuple}, {lanes}, {element_name})"
            );
        }
    }

    /// The C++ that makes its IR type, if it has one.
    fn ir_type(&self) -> Result<Option<String>, Diagnostic> {
        if self.is_tuple {
            return self.tuple_type().map(Some);
        }
        let Some(vector) = self.vector else {
            let is_number = self.is_integer || self.is_float;
            return (is_number.then(|| self.scalar_type(self.name, self.size))).transpose();
        };
        let element = self.scalar_type(vector.element_name, vector.element_size)?;
        let kind = if self.is_scalable {
            "Scalable"
        } else {
            "Fixed"
        };
        Ok(Some(format!(
            "{kind}VectorType::get({element}, {})",
            vector.lanes
        )))
    }

    fn scalar_type(&self, name: &str, size: i64) -> Result<String, Diagnostic> {
        let kind = match (self.is_float, size, name) {
            (false, 1 | 8 | 16 | 32 | 64 | 128, _) if self.is_integer => &format!("Int{size}"),
            (false, ..) if self.is_integer => {
                return Ok(format!("Type::getIntNTy(Context, {size})"));
            }
            (true, 16, "bf16") => "BFloat",
            (true, 16, _) => "Half",
            (true, 32, _) => "Float",
            (true, 64, _) => "Double",
            (true, 80, _) => "X86_FP80",
            (true, 128, "ppcf128") => "PPC_FP128",
            (true, 128, _) => "FP128",
            _ => {
                let message = format!("IR has no type for `{}`", self.def);
                return Err(error_in(self.def, message)
                    .with_note("IR has integers, and floats of 16, 32, 64, 80 and 128 bits"));
            }
        };
        Ok(format!("Type::get{kind}Ty(Context)"))
    }

    fn tuple_type(&self) -> Result<String, Diagnostic> {
        let fields = self.fields;
        if fields < 1 {
            return Err(error_in(
                self.def,
                format!("the tuple `{}` has no fields", self.def),
            ));
        }
        let lanes = self.size / fields / 8;
        let field = format!("ScalableVectorType::get(Type::getInt8Ty(Context), {lanes})");
        Ok(format!(
            "TargetExtType::get(Context, \"riscv.vector.tuple\", {field}, {fields})"
        ))
    }
}

impl<'a> Model<'a> for ValueTypes<'a> {
    fn write(&self, _: &str, _: &ActionOptions, faults: &Faults) -> Result<Artifact<'a>, Error> {
        let mut out = Cpp::new(Layout::of(self.records));
        out.banner_from("ValueTypes Source Fragment", &input_name(self.records));
        out.ifdef(
            "GET_VT_ATTR // (Ty, sz, Any, Int, FP, Vec, Sc, Tup, NF, NElem, EltTy)",
            |out| self.types.iter().for_each(|ty| ty.write_attributes(out)),
        );
        out.ifdef("GET_VT_RANGES", |out| self.write_ranges(out));
        out.ifdef("GET_VT_VECATTR // (Ty, Sc, Tup, nElem, ElTy)", |out| {
            (self.types.iter()).for_each(|ty| ty.write_vector_attributes(out));
        });
        out.ifdef("GET_VT_EVT", |out| self.write_ir_types(out, faults));
        Ok(Artifact::new("GenVT.inc", out.finish()))
    }
}
