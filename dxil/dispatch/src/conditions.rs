//! The conditions that rules are made of, and whether a call meets them.

use super::rows::{List, Operation, Shape};
use super::{
    Binding, ComponentType, Domain, Fact, Interpolation, Launch, Resource, ResourceClass,
    ResourceKind, Role, SamplerKind, Shader, Signature, SignatureElement, Stage, Target, Version,
};

/// Something that a rule asks of a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// The test passes.
    Is(Test),
    /// The test fails.
    Not(Test),
}

impl Condition {
    /// The test that must pass or fail.
    #[must_use]
    pub const fn test(&self) -> &Test {
        match self {
            Self::Is(test) | Self::Not(test) => test,
        }
    }
}

/// A question about a call. Each `usize` is the position of an argument after the opcode. A test
/// of a number has no answer, and so breaks no rule, unless the argument is a literal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Test {
    /// It is a constant.
    Literal(usize),
    /// It is not `undef`.
    Defined(usize),
    /// The integer is from the first bound to the second.
    Between(usize, i64, i64),
    /// The float is from the first bound to the second, both in hundredths.
    BetweenHundredths(usize, i64, i64),
    /// The integer is one of these.
    OneOf(usize, List<i64>),
    /// The integer has some bit of this mask.
    AnyBit(usize, i64),
    /// The integer has every bit of this mask.
    AllBits(usize, i64),
    /// The integer is a multiple of this.
    MultipleOf(usize, i64),
    /// The float is an infinity.
    Infinite(usize),
    /// It is the status of a read.
    Status(usize),
    /// The handle, or the `ResourceProperties`, describes a resource.
    Described(usize),
    /// The resource has one of these classes.
    Class(usize, List<ResourceClass>),
    /// The resource has one of these kinds.
    Kind(usize, List<ResourceKind>),
    /// The resource's components have one of these types.
    Component(usize, List<ComponentType>),
    /// The sampler compares.
    Comparison(usize),
    /// The resource has a counter.
    Counter(usize),
    /// The resource is coherent across a reordering of threads.
    ReorderCoherent(usize),
    /// The offset, in units of so many bytes, is inside the constant buffer that is named second, or
    /// inside one element of a structured buffer.
    Inside(usize, usize, i64),
    /// The `ResBind` names a class of resource.
    ValidBinding(usize),
    /// The register is one of those of the `ResBind` that is named second.
    InBinding(usize, usize),
    /// The range, of the class that is named second, is one that the module declares.
    Declared(usize, usize),
    /// The register is one of those of the range and the class that follow. Only an array
    /// of resources allows one that is no literal.
    InDeclared(usize, usize, usize),
    /// The id is that of an element of this signature.
    Element(usize, Signature),
    /// The row is one of the element whose id is named second.
    Row(usize, usize, Signature),
    /// The column is no further than just past the element whose id is named second.
    Column(usize, usize, Signature),
    /// The input with this id is interpolated so.
    Interpolated(usize, Interpolation),
    /// The input with this id is the position.
    Position(usize),
    /// The vertex is one of those that the shader is given.
    InputVertex(usize),
    /// The stream is one that the shader declares.
    Stream(usize),
    /// The coordinate is one that the tessellated domain has.
    DomainCoordinate(usize),
    /// The target has this version or a later one.
    Since(Version),
    /// The module names this validator or a later one.
    ValidatorSince(Version),
    /// The target has one of these stages.
    Stage(List<Stage>),
    /// The module is a library.
    InLibrary,
    /// The node is launched in one of these ways.
    Launch(List<Launch>),
    /// The function has one of these roles.
    Role(List<Role>),
    /// The threads of a group can be taken as quads.
    QuadGroup,
}

/// A call, as far as it is known.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    pub(crate) operation: &'a Operation,
    pub(crate) target: Target,
    pub(crate) shader: Option<&'a Shader>,
    /// One for each of the operation's arguments.
    pub(crate) facts: &'a [Fact],
}

impl<'a> Situation<'a> {
    /// `None` where too little is known.
    pub(crate) fn holds(self, condition: &Condition) -> Option<bool> {
        let passes = self.passes(condition.test())?;
        Some(passes == matches!(condition, Condition::Is(_)))
    }

    fn passes(self, test: &Test) -> Option<bool> {
        Some(match test {
            Test::Literal(at) => self.is_literal(*at)?,
            Test::Defined(at) => match self.facts.get(*at)? {
                Fact::Unknown => return None,
                fact => *fact != Fact::Undef,
            },
            Test::Between(at, low, high) => (*low..=*high).contains(&self.integer(*at)?),
            Test::BetweenHundredths(at, low, high) => {
                // The bounds are those of a `float`, which does not hold 15.99 exactly.
                let bound = |hundredths: i64| hundredths as f32 / 100.0;
                (bound(*low)..=bound(*high)).contains(&(self.float(*at)? as f32))
            }
            Test::OneOf(at, values) => values.contains(&self.integer(*at)?),
            Test::AnyBit(at, mask) => self.integer(*at)? & mask != 0,
            Test::AllBits(at, mask) => self.integer(*at)? & mask == *mask,
            Test::MultipleOf(at, unit) => self.integer(*at)?.checked_rem(*unit)? == 0,
            Test::Infinite(at) => self.float(*at)?.is_infinite(),
            Test::Status(at) => *self.origin(*at)? == Fact::Status,
            Test::Described(at) => self.origin(*at).map(|_| self.resource(*at).is_some())?,
            Test::Class(at, classes) => classes.contains(&self.resource(*at)?.class),
            Test::Kind(at, kinds) => kinds.contains(&self.resource(*at)?.kind),
            Test::Component(at, types) => types.contains(&self.resource(*at)?.component?),
            Test::Comparison(at) => self.resource(*at)?.sampler == SamplerKind::Comparison,
            Test::Counter(at) => self.resource(*at)?.has_counter,
            Test::ReorderCoherent(at) => self.resource(*at)?.reorder_coherent,
            Test::Inside(at, buffer, unit) => {
                let (offset, size) = (self.unsigned(*at)?, self.resource(*buffer)?.size);
                size == 0 || i64::from(offset).saturating_mul(*unit) < i64::from(size)
            }
            Test::ValidBinding(at) => ResourceClass::from_value(self.words::<4>(*at)?[3]).is_some(),
            Test::InBinding(at, bind) => {
                let [first, last, ..] = self.words::<4>(*bind)?;
                (first..=last).contains(&self.unsigned(*at)?)
            }
            Test::Declared(range, class) => {
                let shader = self.shader.filter(|shader| shader.resources.is_some())?;
                shader
                    .declared(self.integer(*class)?, self.integer(*range)?)
                    .is_some()
            }
            Test::InDeclared(at, range, class) => {
                let (class, range) = (self.integer(*class)?, self.integer(*range)?);
                let resource = self.shader?.declared(class, range)?;
                let Binding { first, last, .. } = resource.binding?;
                match self.unsigned(*at) {
                    Some(register) => (first..=last).contains(&register),
                    None => self.is_literal(*at)? || first != last || resource.is_array,
                }
            }
            Test::Element(id, signature) => {
                (self.unsigned(*id)? as usize) < self.shader?.signature(*signature)?.len()
            }
            Test::Row(at, id, of) => self.unsigned(*at)? < self.element(*id, *of)?.rows,
            Test::Column(at, id, of) => self.unsigned(*at)? <= self.element(*id, *of)?.columns,
            Test::Interpolated(id, how) => {
                self.element(*id, Signature::Inputs)?.interpolation == *how
            }
            Test::Position(id) => self.element(*id, Signature::Inputs)?.is_position,
            Test::InputVertex(at) => self.unsigned(*at)? < self.shader?.input_vertices?,
            Test::Stream(at) => self.shader?.streams?.checked_shr(self.unsigned(*at)?)? & 1 == 1,
            Test::DomainCoordinate(at) => match self.shader?.domain? {
                Domain::Quad => self.unsigned(*at)? < 2,
                Domain::Isoline | Domain::Triangle => self.unsigned(*at)? < 3,
            },
            Test::Since(version) => self.target.version >= *version,
            Test::ValidatorSince(version) => {
                // Version 0.0 asks for no validator.
                self.shader?.validator.filter(|named| named.major > 0)? >= *version
            }
            Test::Stage(stages) => stages.contains(&self.target.stage),
            Test::InLibrary => self.target.in_library,
            Test::Launch(launches) => launches.contains(&self.shader?.launch?),
            Test::Role(roles) => roles.contains(&self.shader?.role?),
            Test::QuadGroup => match self.shader?.group? {
                [x, 1, 1] => x & 3 == 0,
                [x, y, _] => (x | y) & 1 == 0,
            },
        })
    }

    fn is_literal(self, at: usize) -> Option<bool> {
        match self.facts.get(at)? {
            Fact::Unknown | Fact::Defined => None,
            Fact::Integer(_) | Fact::Float(_) | Fact::Constant(_) => Some(true),
            _ => Some(false),
        }
    }

    /// The fact of an argument, if that says where the value comes from.
    fn origin(self, at: usize) -> Option<&'a Fact> {
        let is_vague = |fact: &Fact| matches!(fact, Fact::Unknown | Fact::Defined | Fact::Variable);
        self.facts.get(at).filter(|fact| !is_vague(fact))
    }

    pub(crate) fn integer(self, at: usize) -> Option<i64> {
        match (
            self.facts.get(at)?,
            &self.operation.arguments.get(at)?.shape,
        ) {
            (Fact::Integer(value), Shape::Fixed(ty)) => Some(ty.wrap(*value)),
            (Fact::Integer(value), _) => Some(*value),
            _ => None,
        }
    }

    fn unsigned(self, at: usize) -> Option<u32> {
        self.integer(at).map(|value| value as u32)
    }

    pub(crate) fn float(self, at: usize) -> Option<f64> {
        match self.facts.get(at)? {
            Fact::Float(value) => Some(*value),
            _ => None,
        }
    }

    pub(crate) fn words<const N: usize>(self, at: usize) -> Option<[u32; N]> {
        self.facts.get(at)?.words()
    }

    pub(crate) fn resource(self, at: usize) -> Option<Resource> {
        match self.facts.get(at)? {
            Fact::Handle(resource) => Some(*resource),
            fact => Resource::from_properties(fact.words()?),
        }
    }

    pub(crate) fn element(self, id: usize, signature: Signature) -> Option<&'a SignatureElement> {
        let elements = self.shader?.signature(signature)?;
        elements.get(self.unsigned(id)? as usize)
    }
}

impl Fact {
    /// The fields of a constant struct of `N` integers.
    pub(crate) fn words<const N: usize>(&self) -> Option<[u32; N]> {
        let Self::Constant(fields) = self else {
            return None;
        };
        let fields = <[i64; N]>::try_from(fields.as_slice()).ok()?;
        Some(fields.map(|field| field as u32))
    }
}
