/// One row of the table of expansions. Of those that apply to a call, the last is used.
#[derive(Clone, Debug)]
pub(crate) struct Expansion {
    /// The intrinsic's name in IR, without type suffixes.
    pub(crate) name: Name,
    /// For each argument, the literal that it must be, if any.
    pub(crate) arguments: List<Option<i64>>,
    /// The element types that the first argument may have. Empty for any.
    pub(crate) elements: List<&'static Type>,
    /// The lengths that the first vector may have, where 1 is also a call on scalars. Empty for any.
    pub(crate) lanes: List<u32>,
    pub(crate) since: Version,
    pub(crate) before: Option<Version>,
    /// Whether it applies only where vectors are kept whole.
    pub(crate) on_whole_vectors: bool,
    /// Whether it applies only where the first argument's elements are odd integers.
    pub(crate) on_odd_integers: bool,
    pub(crate) body: Node,
}

/// A part of an expansion.
#[derive(Clone, Debug)]
#[allow(dead_code)]
pub(crate) enum Node {
    /// An argument of the intrinsic, or after those, a value that has been kept.
    Named(usize),
    /// An integer or a float, of the type of the values beside it.
    Integer(i64),
    Float(f64),
    Type(&'static Type),
    /// The type that the intrinsic's call returns.
    ResultType,
    Apply(Operator, List<Node>),
}

/// What a node does with its operands. `defs/dxil/Pattern.td` describes each.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code)]
pub(crate) enum Operator {
    Intrinsic(Name),
    Operation(Name),
    Binary(BinaryOp),
    Compare(Predicate),
    Cast(Cast),
    Select,
    /// Keeps its operand, for the next [`Node::Named`] that is not yet taken.
    Keep,
    Like,
    BitsOf,
    WidthOf,
    SpareBits,
    Extract,
    Parts,
    Vector,
    Fields,
    Reduce,
    Accumulate,
    MatrixProduct,
    MatrixTranspose,
    FloatClass,
}

impl Expansion {
    fn applies(&self, draft: &Draft<'_>, version: Version, arguments: &[Id]) -> bool {
        let types = || arguments.iter().map(|&id| draft.ty(id));
        let element = types().next().map(Type::element);
        let lanes = types().find_map(Type::lanes).unwrap_or(1);
        let mut literals = self.arguments.iter().zip(arguments);
        self.arguments.len() == arguments.len()
            && literals.all(|(wanted, &id)| wanted.is_none() || *wanted == draft.integer(id))
            && (self.elements.is_empty() || element.is_some_and(|ty| self.elements.contains(&ty)))
            && (self.lanes.is_empty() || self.lanes.contains(&lanes))
            && (self.since <= version && self.before.is_none_or(|end| version < end))
            && (!self.on_whole_vectors || (draft.keeps_vectors && lanes > 1))
            && (!self.on_odd_integers || element.is_some_and(Type::is_odd_integer))
    }
}

#[allow(dead_code)]
impl Dispatcher {
    /// Whether a mapping or an expansion lowers the intrinsic that LLVM calls `name`, with or
    /// without type suffixes.
    #[must_use]
    pub fn lowers(&self, name: &str) -> bool {
        self.stem(name).is_some()
    }

    /// Builds what replaces a call of the intrinsic `name`: its operation, or where there is none
    /// for these types in this version, its expansion.
    ///
    /// `result` is the type that the call returns. Where that is a struct, the new value may be the
    /// `dx.types` struct that has the same fields.
    ///
    /// # Errors
    ///
    /// Where the tables do not lower the call, or DXIL does not allow what it would become.
    pub fn lower<B: ArithmeticBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        name: &str,
        arguments: &[B::Value],
        result: &Type,
        vectors: Vectors,
    ) -> Result<B::Value, LowerError> {
        let name = self
            .stem(name)
            .ok_or_else(|| LowerError::new(name, Refusal::Undefined))?;
        let mapped = self.mapped(name, target);
        let refusal = match mapped
            .map(|route| route.lower_vectors(builder, arguments, Some(result), vectors))
        {
            Some(Ok(value)) => return Ok(value),
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        let inputs = known(builder, arguments);
        let mut expander = Expander::new(self, target, builder.shader(), vectors, &inputs);
        let ids: Vec<Id> = (0..inputs.len()).collect();
        let value = expander.expand(name, &ids, Some(result), refusal)?;
        let steps = expander.draft.steps;
        Ok(replay(&steps, value, builder, arguments))
    }

    fn stem<'n>(&self, name: &'n str) -> Option<&'n str> {
        let target = Target::new(Version::NEWEST, Stage::Library);
        stems(name)
            .find(|stem| self.mapped(stem, target).is_some() || !self.expansions(stem).is_empty())
    }
}

/// The rows for the intrinsic `name`, in a table that is sorted by name.
fn expansions_of<'a>(table: &'a [Expansion], name: &str) -> &'a [Expansion] {
    let start = table.partition_point(|row| as_str(&row.name) < name);
    let end = table.partition_point(|row| as_str(&row.name) <= name);
    &table[start..end]
}
