//! Splitting a call on vectors into one call for each lane.

use alloc::vec::Vec;

use super::mapping::{Route, known};
use super::overloads::MAX_LANES;
use super::{Fact, LowerError, Refusal, Type, VectorBuilder, Version};

/// What becomes of a call on vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Vectors {
    /// From DXIL 1.9, it stays whole wherever an overload allows that. Before, a mapped intrinsic
    /// is refused, and an expansion works lane by lane.
    Keep,
    /// It becomes one call for each lane.
    Split,
}

/// The first version in which calls and instructions take vectors.
pub(crate) const NATIVE_VECTORS: Version = Version::new(1, 9);

impl Route<'_> {
    pub(crate) fn lower_vectors<B: VectorBuilder + ?Sized>(
        self,
        builder: &mut B,
        arguments: &[B::Value],
        result: Option<&Type>,
        vectors: Vectors,
    ) -> Result<B::Value, LowerError> {
        if vectors == Vectors::Keep {
            let whole = self.lower(builder, arguments, result);
            if whole.is_ok() || self.target.version < NATIVE_VECTORS {
                return whole;
            }
        }
        self.lower_scalarized(builder, arguments, result)
    }

    /// Lowers an element-wise call on vectors lane by lane, and any other call as it is.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the call.
    pub fn lower_scalarized<B: VectorBuilder + ?Sized>(
        self,
        builder: &mut B,
        arguments: &[B::Value],
        result: Option<&Type>,
    ) -> Result<B::Value, LowerError> {
        let known = known(builder, arguments);
        let Some(count) = lane_count(&known, result) else {
            return Ok(self
                .plan_for(builder, &known, result)?
                .build(builder, arguments));
        };
        if count > MAX_LANES {
            let (found, limit) = (count, MAX_LANES);
            return Err(self.operation.error(Refusal::LaneCount { found, limit }));
        }
        let in_lane: Vec<(Type, Fact)> = (known.iter())
            .map(|(ty, fact)| match ty {
                Type::Vector(..) => (ty.lane(), Fact::Unknown),
                _ => (ty.clone(), fact.clone()),
            })
            .collect();
        let plan = self.plan_for(builder, &in_lane, result.map(Type::lane).as_ref())?;

        let lanes = (0..count).map(|lane| {
            let values = arguments
                .iter()
                .zip(&known)
                .map(|(value, (ty, _))| match ty {
                    Type::Vector(..) => builder.extract(value, lane),
                    _ => value.clone(),
                });
            let values: Vec<B::Value> = values.collect();
            plan.build(builder, &values)
        });
        let lanes: Vec<B::Value> = lanes.collect();
        Ok(gather(builder, &plan.function.result.across(count), &lanes))
    }
}

impl Type {
    /// This type in one lane of a call.
    pub(crate) fn lane(&self) -> Self {
        match self {
            Self::Struct(fields) => Self::Struct(fields.iter().map(Self::lane).collect()),
            _ => self.element().clone(),
        }
    }

    /// The type that holds this one for each of so many `lanes`.
    fn across(&self, lanes: u32) -> Self {
        match self.fields() {
            [] => self.clone().vector(lanes),
            fields => Self::Struct(fields.iter().map(|ty| ty.clone().vector(lanes)).collect()),
        }
    }
}

/// The number of lanes of an element-wise call: one that takes vectors, and returns a vector or a
/// struct of vectors, all of the same length.
fn lane_count(arguments: &[(Type, Fact)], result: Option<&Type>) -> Option<u32> {
    let results = match result {
        Some(Type::Struct(fields)) => fields,
        Some(result) => core::slice::from_ref(result),
        None => &[],
    };
    let mut counts = arguments.iter().filter_map(|(ty, _)| ty.lanes());
    let count = counts.next().filter(|&count| count > 0)?;
    let takes_alike = counts.all(|other| other == count);
    let returns_alike = results.iter().all(|ty| ty.lanes() == Some(count));
    (takes_alike && returns_alike).then_some(count)
}

/// Puts the results of the `lanes` together as a value of the type `ty`.
fn gather<B: VectorBuilder + ?Sized>(builder: &mut B, ty: &Type, lanes: &[B::Value]) -> B::Value {
    let Type::Struct(fields) = ty else {
        return builder.compose(ty, lanes);
    };
    let vectors = fields.iter().zip(0..).map(|(vector, field)| {
        let parts = lanes.iter().map(|lane| builder.extract(lane, field));
        let parts: Vec<B::Value> = parts.collect();
        builder.compose(vector, &parts)
    });
    let vectors: Vec<B::Value> = vectors.collect();
    builder.compose(ty, &vectors)
}
