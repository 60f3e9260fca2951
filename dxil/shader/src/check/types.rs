//! Which types DXIL has, for values and in memory.

use rustc_hash::FxHashMap;
use tdrs_dispatch::Version;
use tdrs_ssa::{Module, Type, TypeKind};

use super::{Problem, rules as rule};

/// The first version that has vectors.
pub(super) const VECTORS_SINCE: Version = Version::new(1, 9);
/// The only structs of DXIL's own that memory can hold.
const STORABLE: [&str; 2] = ["dx.types.Handle", "dx.types.HitObject"];

pub(super) struct Types<'a> {
    module: &'a Module,
    version: Version,
    /// Structs nest and repeat, so each is judged once.
    structs: FxHashMap<Type, Result<(), Problem>>,
}

impl<'a> Types<'a> {
    pub(super) fn new(module: &'a Module, version: Version) -> Self {
        Self {
            module,
            version,
            structs: FxHashMap::default(),
        }
    }

    /// Checks the type of a variable, or of what is loaded, stored or pointed into.
    pub(super) fn in_memory(&mut self, ty: Type) -> Result<(), Problem> {
        match self.module[ty] {
            TypeKind::Array(element, _) if matches!(self.module[element], TypeKind::Array(..)) => {
                self.refuse(rule::NO_MULTI_DIM, ty, "is an array of arrays")
            }
            _ => self.part(ty),
        }
    }

    fn part(&mut self, ty: Type) -> Result<(), Problem> {
        match self.module[ty] {
            TypeKind::Array(element, _) => self.part(element),
            TypeKind::Named(_) | TypeKind::Struct { .. } => {
                if let Some(known) = self.structs.get(&ty) {
                    return known.clone();
                }
                let outcome = self.fields(ty);
                self.structs.insert(ty, outcome.clone());
                outcome
            }
            TypeKind::Pointer { .. } => self.refuse(
                rule::NO_PTR_TO_PTR,
                ty,
                "is a pointer, which memory cannot hold",
            ),
            TypeKind::Vector(_, 1) => self.refuse(rule::NO_VECTOR, ty, "has only one lane"),
            TypeKind::Vector(..) if self.version < VECTORS_SINCE => self.early_vector(ty),
            TypeKind::Vector(lane, _) => self.part(lane),
            TypeKind::Int(_) | TypeKind::Float(_) => self.number(ty),
            _ => self.refuse(rule::TYPE_DEFINED, ty, "is no type that memory can hold"),
        }
    }

    fn fields(&mut self, ty: Type) -> Result<(), Problem> {
        match (self.module.struct_name(ty), self.module.fields(ty)) {
            (Some(name), _) if STORABLE.contains(&name) => Ok(()),
            (Some(name), _) if name.starts_with("dx.types.") => {
                let problem = "is the result of an operation, which memory cannot hold";
                self.refuse(rule::DXIL_STRUCT_USER, ty, problem)
            }
            (Some(name), _) if name.starts_with("dx.") => {
                self.refuse(rule::DXIL_NS_RESERVED, ty, "has a name that DXIL reserves")
            }
            (_, Some(fields)) => fields.iter().try_for_each(|&field| self.part(field)),
            (_, None) => self.refuse(rule::TYPE_DEFINED, ty, "is opaque"),
        }
    }

    /// Checks the format of a number, or of a vector's lanes. Any other type passes.
    pub(super) fn number(&self, ty: Type) -> Result<(), Problem> {
        let scalar = self.module.scalar(ty);
        match self.module[scalar] {
            TypeKind::Int(1 | 8 | 16 | 32 | 64) => Ok(()),
            TypeKind::Int(_) => {
                let problem = "is no integer of DXIL's, which have 1, 8, 16, 32 or 64 bits";
                self.refuse(rule::INT_WIDTH, scalar, problem)
            }
            TypeKind::Float(_) if ![Type::HALF, Type::FLOAT, Type::DOUBLE].contains(&scalar) => {
                let problem = "is no float of DXIL's, which are `half`, `float` and `double`";
                self.refuse(rule::TYPE_DEFINED, scalar, problem)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn early_vector(&self, ty: Type) -> Result<(), Problem> {
        self.refuse(
            rule::NO_VECTOR,
            ty,
            "is a vector, which needs shader model 6.9",
        )
    }

    fn refuse(&self, rule: &'static str, ty: Type, problem: &str) -> Result<(), Problem> {
        Err((
            rule,
            format!("`{}` {problem}", self.module.display_type(ty)),
        ))
    }
}

/// The type that is left of `ty` without any arrays around it.
pub(crate) fn innermost(module: &Module, mut ty: Type) -> Type {
    while let TypeKind::Array(element, _) = module[ty] {
        ty = element;
    }
    ty
}
