//! Lowering an intrinsic by its mapping, or else by an expansion.

mod draft;
mod expander;
mod operators;

use alloc::vec::Vec;

use self::draft::{Draft, Id, replay};
use self::expander::Expander;
use super::mapping::known;
use super::rows::Expansion;
use super::stems::stems;
use super::{ArithmeticBuilder, Dispatcher, Fact, LowerError, Target, Type, Vectors, Version};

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
            .ok_or_else(|| LowerError::undefined(name, self.nearest_intrinsic(name, [])))?;
        let mapped = self.mapped(name, target);
        let refusal = match mapped
            .map(|route| route.lower_vectors(builder, arguments, Some(result), vectors))
        {
            Some(Ok(value)) => return Ok(value),
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        let inputs = known(builder, arguments);
        let mut expander = Expander::new(self, target, vectors, &inputs);
        (expander.draft.shader, expander.draft.cache) =
            (builder.shader(), builder.function_cache());
        let ids: Vec<Id> = (0..inputs.len()).collect();
        let value = expander.expand(name, &ids, Some(result), refusal)?;
        let steps = expander.draft.steps;
        Ok(replay(&steps, value, builder, arguments))
    }

    /// Runs `expansion` on arguments of these types without building anything, and gives the type
    /// of its result. This finds the faults of a pattern before any shader uses it.
    ///
    /// # Errors
    ///
    /// Where the pattern does not suit the types or the target.
    pub fn try_expansion(
        &self,
        expansion: &Expansion,
        target: Target,
        inputs: &[(Type, Fact)],
        result: &Type,
    ) -> Result<Type, LowerError> {
        let mut expander = Expander::new(self, target, Vectors::Keep, inputs);
        let value = expander.run(expansion, (0..inputs.len()).collect(), Some(result))?;
        Ok(expander.draft.ty(value).clone())
    }

    /// The name under which the tables have the intrinsic `name`, which is without type suffixes.
    /// [`Self::lower`] finds that one fastest.
    #[must_use]
    pub fn stem<'n>(&self, name: &'n str) -> Option<&'n str> {
        stems(name).find(|stem| self.is_mapped(stem) || !self.expansions(stem).is_empty())
    }
}
