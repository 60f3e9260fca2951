//! Choosing the function that a call names, by its version, stage and overload.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::rows::{Operation, ParamType, Shape, UserOverload, in_force};
use super::types::SCALARS;
use super::{Attribute, Function, LowerError, Precision, Refusal, Target, Type, Version};

/// The length of the longest vector that a shader can have.
pub(crate) const MAX_LANES: u32 = 1024;

/// The first version whose 16-bit types can be native.
pub(crate) const NATIVE_16_BIT: Version = Version::new(1, 2);

impl Operation {
    /// The function that a call names in `target`, with `overload` as `T`.
    pub(crate) fn function(
        &self,
        target: Target,
        overload: Option<&Type>,
    ) -> Result<Function, LowerError> {
        self.try_function(target, overload).map_err(|cause| {
            let minors = target.version.minor.saturating_add(1)..=Version::NEWEST.minor;
            let mut later = minors.map(|minor| Version::new(target.version.major, minor));
            let has_it = |&version: &Version| {
                self.try_function(Target { version, ..target }, overload)
                    .is_ok()
            };
            self.error(cause).allowed_since(later.find(has_it))
        })
    }

    fn try_function(&self, target: Target, overload: Option<&Type>) -> Result<Function, Refusal> {
        self.check_target(target)?;
        let (name, listed, overload) = if self.is_overloaded() {
            let overload = overload.unwrap_or(&Type::Void);
            let listed = self.listed_overload(target, overload)?;
            (self.function_name(Some(overload)), listed, overload)
        } else {
            (self.function_name(None), Shape::Unknown, &Type::Void)
        };
        let precision = match target.precision {
            Precision::Unstated if target.version < NATIVE_16_BIT => Precision::Minimum,
            stated => stated,
        };
        let resolve = |ty: &ParamType, shape: &Shape| {
            shape
                .resolve(overload, precision)
                .ok_or_else(|| Refusal::UnknownType {
                    name: ty.name.to_string(),
                })
        };

        // Only the result is wrapped: a store lists `ResRet<half>` as its load does, and takes `half`.
        let result = match &self.result.shape {
            Shape::Overload => listed,
            Shape::Fixed(ty @ (Type::I1 | Type::I32)) => {
                Shape::Fixed(ty.clone().shaped_like(overload))
            }
            shape => shape.clone(),
        };
        let parameters = self.arguments.iter().map(|ty| resolve(ty, &ty.shape));
        let parameters = core::iter::once(Ok(Type::I32)).chain(parameters);
        let mut attributes = in_force(&self.attributes, target.version).to_vec();
        attributes.push(Attribute::NoUnwind);
        attributes.sort_unstable();
        Ok(Function {
            name,
            result: resolve(&self.result, &result)?,
            parameters: parameters.collect::<Result<_, _>>()?,
            attributes,
        })
    }

    /// The name of the function that a call names, such as `dx.op.unary.f32`.
    #[must_use]
    pub fn function_name(&self, overload: Option<&Type>) -> String {
        match overload {
            Some(ty) => ["dx.op.", &self.class, ".", &ty.suffix()].concat(),
            None => ["dx.op.", &self.class].concat(),
        }
    }

    pub(crate) fn has_overload(&self, target: Target, overload: &Type) -> bool {
        self.check_target(target).is_ok()
            && (!self.is_overloaded() || self.listed_overload(target, overload).is_ok())
    }

    pub(crate) fn check_target(&self, target: Target) -> Result<(), Refusal> {
        let (found, since) = (target.version, self.since);
        let stages = in_force(&self.stages, found);
        if found < since {
            Err(Refusal::Version { found, since })
        } else if stages.is_empty() {
            Err(Refusal::Removed { found })
        } else if stages.contains(&target.stage) {
            Ok(())
        } else {
            let (found, allowed) = (target.stage, stages.to_vec());
            Err(Refusal::Stage { found, allowed })
        }
    }

    /// Whether an argument or the result has the overload type.
    #[must_use]
    pub fn is_overloaded(&self) -> bool {
        self.overloaded_argument().is_some() || self.result.shape.is_overloaded()
    }

    /// The position of the first argument whose type is the overload.
    #[must_use]
    pub fn overloaded_argument(&self) -> Option<usize> {
        self.arguments
            .iter()
            .position(|ty| ty.shape.is_overloaded())
    }

    /// Whether any version lists an overload, of any kind.
    #[must_use]
    pub fn has_overloads(&self) -> bool {
        let mut entries = self.overloads.iter().chain(self.vector_overloads.iter());
        self.user_overload.is_some() || entries.any(|entry| !entry.1.is_empty())
    }

    /// The overload, where the operation has just one.
    #[must_use]
    pub fn only_overload(&self) -> Option<Type> {
        let listed = self.overloads.iter().flat_map(|entry| entry.1.iter());
        let mut scalars = listed.map(|ty| ty.shape.scalar().cloned());
        let first = scalars.next()??;
        let is_alone = scalars.all(|other| other.as_ref() == Some(&first));
        (is_alone && self.vector_overloads.is_empty()).then_some(first)
    }

    /// The overload that a call's result stands for: `half`, also for `%dx.types.ResRet.f16`.
    pub(crate) fn overload_of_result(&self, result: &Type) -> Type {
        let first = result.fields().first();
        first
            .filter(|_| self.user_overload.is_none())
            .unwrap_or(result)
            .clone()
    }

    /// What the table lists for `overload`, which says how a result of that type is wrapped.
    fn listed_overload(&self, target: Target, overload: &Type) -> Result<Shape, Refusal> {
        let is_user_type = match (self.user_overload, overload) {
            (Some(UserOverload::Struct), Type::PointerTo(ty, _)) => matches!(**ty, Type::Named(..)),
            (Some(UserOverload::Object), Type::Named(..)) => true,
            _ => false,
        };
        if is_user_type || (!self.has_overloads() && overload.bits().is_some()) {
            return Ok(Shape::Fixed(overload.clone()));
        }
        let entries = match overload.lanes() {
            Some(_) => in_force(&self.vector_overloads, target.version),
            None => in_force(&self.overloads, target.version),
        };
        let is_misfit = |lanes: &u32| !entries.is_empty() && !(1..=MAX_LANES).contains(lanes);
        if let Some(found) = overload.lanes().filter(is_misfit) {
            return Err(Refusal::LaneCount {
                found,
                limit: MAX_LANES,
            });
        }
        let mut shapes = entries.iter().map(|ty| &ty.shape);
        let Some(listed) = shapes.find(|shape| shape.scalar() == Some(overload.element())) else {
            return Err(self.no_overload(target, overload));
        };
        let is_native = target.precision == Precision::Native;
        if is_native && overload.element().bits() == Some(16) && target.version < NATIVE_16_BIT {
            return Err(Refusal::Precision {
                since: NATIVE_16_BIT,
            });
        }
        Ok(listed.holding(overload.clone()))
    }

    pub(crate) fn no_overload(&self, target: Target, found: &Type) -> Refusal {
        let listed = |entries| {
            let shapes = in_force(entries, target.version)
                .iter()
                .map(|ty: &ParamType| &ty.shape);
            shapes.filter_map(|shape| shape.scalar().cloned())
        };
        let vectors =
            listed(&self.vector_overloads).map(|ty| ty.vector(found.lanes().unwrap_or(4)));
        let mut allowed: Vec<Type> = listed(&self.overloads).collect();
        if found.lanes().is_some() || allowed.is_empty() {
            allowed.extend(vectors);
        }
        match self.user_overload {
            Some(UserOverload::Struct) => {
                allowed.push(Type::Other("a pointer to a named struct".into()))
            }
            Some(UserOverload::Object) => allowed.push(Type::Other("a named struct".into())),
            None if !self.has_overloads() => allowed.extend(SCALARS.iter().cloned()),
            None => {}
        }
        Refusal::Overload {
            found: found.clone(),
            allowed,
        }
    }
}

impl Target {
    /// Settles an unstated precision by the row of a constant buffer that a call returns.
    pub(crate) fn settled_by(self, result: Option<&Type>) -> Self {
        match (self.precision, result.map(Type::fields)) {
            (Precision::Unstated, Some([ty, _, _, _])) if ty.bits() == Some(16) => {
                self.with_precision(Precision::Minimum)
            }
            _ => self,
        }
    }
}
