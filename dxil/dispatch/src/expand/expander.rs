//! The interpreter of patterns.

use alloc::format;
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::super::error::unsupported;
use super::super::lanes::NATIVE_VECTORS;
use super::super::mapping::Route;
use super::super::overloads::MAX_LANES;
use super::super::rows::{Expansion, Node, Operator};
use super::super::spelling::Commas;
use super::super::{Builder, Dispatcher, Fact, LowerError, Refusal, Target, Type, Vectors};
use super::draft::{Draft, Id, Step};

/// More instructions than the product of the largest matrices takes.
const MAX_STEPS: usize = 1 << 22;

/// How deep expansions may use each other.
const MAX_NESTING: usize = 16;

/// Runs the patterns for one call.
pub(super) struct Expander<'a> {
    pub(super) dispatcher: &'a Dispatcher,
    pub(super) target: Target,
    pub(super) draft: Draft<'a>,
    /// The patterns that are running, outermost first.
    running: Vec<&'a Expansion>,
}

/// The values that one run of a pattern has named, and the type that it must give.
struct Scope<'a> {
    named: Vec<Id>,
    result: Option<&'a Type>,
}

/// What a [`Node`] stands for.
pub(super) enum Term {
    Value(Id),
    Integer(i64),
    Float(f64),
    Type(Type),
}

impl<'a> Expander<'a> {
    pub(super) fn new(
        dispatcher: &'a Dispatcher,
        target: Target,
        vectors: Vectors,
        inputs: &[(Type, Fact)],
    ) -> Self {
        let keeps_vectors = vectors == Vectors::Keep && target.version >= NATIVE_VECTORS;
        let draft = Draft::new(keeps_vectors, inputs);
        Self {
            dispatcher,
            target,
            draft,
            running: Vec::new(),
        }
    }

    /// Runs the pattern for a call that has no mapping, or whose mapping gave `refusal`.
    pub(super) fn expand(
        &mut self,
        name: &str,
        arguments: &[Id],
        result: Option<&Type>,
        refusal: Option<LowerError>,
    ) -> Result<Id, LowerError> {
        let mut lengths = arguments.iter().filter_map(|&id| self.draft.ty(id).lanes());
        if let Some(found) = lengths.find(|lanes| !(1..=MAX_LANES).contains(lanes)) {
            return Err(LowerError::new(
                name,
                Refusal::LaneCount {
                    found,
                    limit: MAX_LANES,
                },
            ));
        }
        let patterns = self.dispatcher.expansions(name);
        let version = self.target.version;
        let Some(pattern) = patterns
            .iter()
            .rfind(|it| it.applies(&self.draft, version, arguments))
        else {
            return Err(refusal.unwrap_or_else(|| self.no_pattern(name, arguments)));
        };
        let value = self.run(pattern, arguments.to_vec(), result)?;
        match (result, self.draft.ty(value)) {
            (Some(found), expected) if !found.accepts_result(expected) => {
                let (found, expected) = (found.clone(), expected.clone());
                Err(refusal.unwrap_or(LowerError::new(
                    name,
                    Refusal::ResultType { found, expected },
                )))
            }
            _ => Ok(value),
        }
    }

    fn no_pattern(&self, name: &str, arguments: &[Id]) -> LowerError {
        let patterns = self.dispatcher.expansions(name);
        let Some(first) = patterns.first() else {
            return LowerError::new(name, Refusal::Undefined);
        };
        let (found, expected) = (arguments.len(), first.arguments.len());
        if found != expected {
            return LowerError::new(name, Refusal::ArgumentCount { found, expected });
        }
        let types: Vec<&Type> = arguments.iter().map(|&id| self.draft.ty(id)).collect();
        unsupported(name, format!("has no expansion for ({})", Commas(&types)))
    }

    pub(super) fn run(
        &mut self,
        pattern: &'a Expansion,
        named: Vec<Id>,
        result: Option<&Type>,
    ) -> Result<Id, LowerError> {
        let name = &*pattern.name;
        if self
            .running
            .iter()
            .any(|outer| core::ptr::eq(*outer, pattern))
        {
            let through = self
                .running
                .iter()
                .map(|outer| outer.name.to_string())
                .collect();
            return Err(LowerError::new(name, Refusal::Cycle { through }));
        }
        if self.running.len() > MAX_NESTING || self.draft.steps.len() > MAX_STEPS {
            return Err(unsupported(
                name,
                "expands too deeply, or into too many instructions",
            ));
        }
        self.running.push(pattern);
        let terms = self.terms(
            core::slice::from_ref(&pattern.body),
            &mut Scope { named, result },
        );
        self.running.pop();
        match terms?.as_slice() {
            [Term::Value(value)] => Ok(*value),
            _ => Err(unsupported(
                name,
                "does not expand into one value that has a type",
            )),
        }
    }

    fn terms(&mut self, nodes: &[Node], scope: &mut Scope<'_>) -> Result<Vec<Term>, LowerError> {
        let mut terms = Vec::with_capacity(nodes.len());
        for node in nodes {
            match node {
                Node::Named(index) => terms.push(Term::Value(scope.named[*index])),
                Node::Integer(value) => terms.push(Term::Integer(*value)),
                Node::Float(value) => terms.push(Term::Float(*value)),
                Node::Type(ty) => terms.push(Term::Type(Type::clone(ty))),
                Node::ResultType => {
                    terms.push(Term::Type(scope.result.cloned().unwrap_or(Type::Void)))
                }
                Node::Apply(operator, operands) => {
                    let values = self.application(operator, operands, scope)?;
                    terms.extend(values.into_iter().map(Term::Value));
                }
            }
        }
        Ok(terms)
    }

    fn application(
        &mut self,
        operator: &Operator,
        operands: &[Node],
        scope: &mut Scope<'_>,
    ) -> Result<Vec<Id>, LowerError> {
        if let (Operator::Reduce | Operator::Accumulate, [Node::Apply(step, _), rest @ ..]) =
            (operator, operands)
        {
            let terms = self.terms(rest, scope)?;
            let values = self.typed(operator, &terms)?;
            return Ok(vec![self.fold(operator, step, &values)?]);
        }
        let terms = self.terms(operands, scope)?;
        match (operator, terms.as_slice()) {
            (Operator::Parts, [Term::Value(whole)]) => Ok(self.draft.parts(*whole)),
            (Operator::Keep, [Term::Value(value)]) => {
                scope.named.push(*value);
                Ok(vec![*value])
            }
            _ => Ok(vec![self.apply(operator, &terms)?]),
        }
    }

    /// `reduce` of one vector, or `accumulate` of a start and vectors.
    fn fold(
        &mut self,
        operator: &Operator,
        step: &Operator,
        values: &[Id],
    ) -> Result<Id, LowerError> {
        let mut rows: Vec<Vec<Id>> = values.iter().map(|&id| self.draft.parts(id)).collect();
        let (mut total, rows) = match (operator, rows.as_mut_slice()) {
            (Operator::Reduce, [lanes]) => (lanes.remove(0), core::slice::from_mut(lanes)),
            (Operator::Accumulate, [start, rows @ ..]) if start.len() == 1 && !rows.is_empty() => {
                (start[0], rows)
            }
            _ => return Err(self.misfit(operator, values)),
        };
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(self.misfit(operator, values));
        }
        for lane in 0..rows[0].len() {
            let operands = rows.iter().map(|row| row[lane]).chain([total]);
            total = self.apply(step, &operands.map(Term::Value).collect::<Vec<_>>())?;
        }
        Ok(total)
    }

    pub(super) fn call_intrinsic(
        &mut self,
        name: &str,
        arguments: &[Id],
    ) -> Result<Id, LowerError> {
        let route = self.dispatcher.mapped_in_patterns(name, self.target);
        match route.map(|route| self.call(route, arguments)) {
            Some(Ok(value)) => Ok(value),
            refused => self.expand(name, arguments, None, refused.and_then(Result::err)),
        }
    }

    pub(super) fn call(&mut self, route: Route<'_>, arguments: &[Id]) -> Result<Id, LowerError> {
        let is_long = |&id: &Id| self.draft.ty(id).lanes() > Some(1);
        let is_whole = self.draft.keeps_vectors && arguments.iter().any(is_long);
        let vectors = if is_whole {
            Vectors::Keep
        } else {
            Vectors::Split
        };
        route.lower_vectors(&mut self.draft, arguments, None, vectors)
    }

    /// The terms as values. A number takes the element type of the first value among them.
    pub(super) fn typed(
        &mut self,
        operator: &Operator,
        terms: &[Term],
    ) -> Result<Vec<Id>, LowerError> {
        let model = terms.iter().find(|term| matches!(term, Term::Value(_)));
        let ty = model.map_or(Type::Void, |model| self.element_of(model));
        terms
            .iter()
            .map(|term| self.value(operator, term, &ty))
            .collect()
    }

    pub(super) fn element_of(&self, term: &Term) -> Type {
        match term {
            Term::Value(id) => self.draft.ty(*id).element().clone(),
            Term::Type(ty) => ty.element().clone(),
            Term::Integer(_) | Term::Float(_) => Type::Void,
        }
    }

    /// `term` as a value. A number takes the type `ty`.
    pub(super) fn value(
        &mut self,
        operator: &Operator,
        term: &Term,
        ty: &Type,
    ) -> Result<Id, LowerError> {
        match *term {
            Term::Value(id) => Ok(id),
            Term::Integer(value) if ty.is_integer() => Ok(self.draft.constant(ty, value)),
            Term::Integer(value) if ty.is_float() => {
                Ok(self.draft.push(ty.clone(), Step::Float(value as f64), &[]))
            }
            Term::Float(value) if ty.is_float() => {
                Ok(self.draft.push(ty.clone(), Step::Float(value), &[]))
            }
            Term::Type(_) => Err(unsupported(
                operator,
                "takes a value where it is given a type",
            )),
            _ if *ty == Type::Void => Err(unsupported(
                operator,
                "has a number with no value beside it to give it a type",
            )),
            _ => Err(unsupported(
                operator,
                format!("has a number that is no {ty}"),
            )),
        }
    }

    pub(super) fn misfit(&self, operator: &Operator, values: &[Id]) -> LowerError {
        let types: Vec<&Type> = values.iter().map(|&id| self.draft.ty(id)).collect();
        unsupported(operator, format!("does not take ({})", Commas(&types)))
    }
}
