/// The length of the longest vector that a shader can have.
const MAX_LANES: u32 = 1024;

impl Route<'_> {
    /// Lowers an element-wise call on vectors lane by lane, and any other call as it is.
    fn lower_scalarized<B: VectorBuilder + ?Sized>(
        self,
        builder: &mut B,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        let types: Vec<Type> = arguments.iter().map(|arg| builder.type_of(arg)).collect();
        let Some(count) = lane_count(&types, result) else {
            return self.lower(builder, arguments, result);
        };
        if count > MAX_LANES {
            let (found, limit) = (count, MAX_LANES);
            return Err(self.error(Refusal::LaneCount { found, limit }));
        }
        let lane_types: Vec<Type> = types.iter().map(Type::lane).collect();
        let plan = self.plan(&lane_types, &result.lane());
        let plan = plan.map_err(|why| self.error(why))?;

        let lanes = (0..count).map(|lane| {
            let values = arguments.iter().zip(&types).map(|(value, ty)| match ty {
                Type::Vector(..) => builder.extract(value, lane),
                _ => value.clone(),
            });
            let values: Vec<B::Value> = values.collect();
            plan.build(builder, &values)
        });
        let lanes: Vec<B::Value> = lanes.collect();
        Ok(gather(builder, result, &lanes))
    }
}

impl Type {
    fn lanes(&self) -> Option<u32> {
        match self {
            Self::Vector(lanes, _) => Some(*lanes),
            _ => None,
        }
    }

    /// This type in one lane of a call.
    fn lane(&self) -> Self {
        match self {
            Self::Vector(_, element) => Self::clone(element),
            Self::Struct(fields) => Self::Struct(fields.iter().map(Self::lane).collect()),
            _ => self.clone(),
        }
    }
}

/// The number of lanes of an element-wise call: one that takes vectors, and returns a vector or a
/// struct of vectors, all of the same length.
fn lane_count(arguments: &[Type], result: &Type) -> Option<u32> {
    let results = match result {
        Type::Struct(fields) => fields,
        _ => core::slice::from_ref(result),
    };
    let mut counts = arguments.iter().filter_map(Type::lanes);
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
