//! What a program has declared so far, as far as the generator must know it.

use std::collections::BTreeSet;

/// An index into `World::classes`.
pub(super) type ClassId = usize;
/// An index into `World::fields`.
pub(super) type FieldId = usize;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    Bit,
    Bits(usize),
    Int,
    String,
    Dag,
    List(Box<Type>),
    Record(ClassId),
}

impl Type {
    pub(super) fn list(self) -> Self {
        Self::List(Box::new(self))
    }
}

/// How far a value can be relied on once its record is finished.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Certainty {
    Known,
    /// It may be `?`, or hold one.
    Unset,
    /// It may stay an expression, which only a `field` field allows.
    Open,
}

/// A template argument, a field, a `defvar` or an iteration variable.
#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) ty: Type,
    pub(super) certainty: Certainty,
    /// Every field that the value mentions has an id below this. A field may mention only
    /// variables whose rank is at most its own id, which rules out cycles.
    pub(super) rank: usize,
}

impl Variable {
    pub(super) fn new(name: impl Into<String>, ty: Type) -> Self {
        Self {
            name: name.into(),
            ty,
            certainty: Certainty::Known,
            rank: 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Signature {
    pub(super) parameters: Vec<Variable>,
    /// How many leading parameters have no default.
    pub(super) required: usize,
}

/// The classes and fields of a record.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub(super) classes: BTreeSet<ClassId>,
    pub(super) fields: BTreeSet<FieldId>,
}

impl Shape {
    pub(super) fn inherit(&mut self, parent: &Self) {
        self.classes.extend(&parent.classes);
        self.fields.extend(&parent.fields);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Class {
    pub(super) name: String,
    pub(super) signature: Signature,
    /// Its classes include the class itself.
    pub(super) shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) struct Def {
    pub(super) name: String,
    pub(super) shape: Shape,
}

/// The records that a run of statements makes.
#[derive(Clone, Debug, Default)]
pub(super) struct Yield {
    /// Those that are sure to exist, under names that are known in advance.
    pub(super) named: Vec<Def>,
    /// The classes that any of them may have.
    pub(super) classes: BTreeSet<ClassId>,
}

#[derive(Clone, Debug)]
pub(super) struct Multiclass {
    pub(super) name: String,
    pub(super) signature: Signature,
    /// The classes that all its records have.
    pub(super) common: BTreeSet<ClassId>,
    pub(super) records: Yield,
}

#[derive(Debug, Default)]
pub(super) struct World {
    pub(super) classes: Vec<Class>,
    pub(super) multiclasses: Vec<Multiclass>,
    pub(super) defs: Vec<Def>,
    /// A field's name has one type in the whole program, so any two classes can be combined.
    pub(super) fields: Vec<Variable>,
    pub(super) aliases: Vec<(String, Type)>,
}

impl World {
    /// Whether a value of type `actual` can stand for `wanted` with no conversion.
    pub(super) fn is_a(&self, actual: &Type, wanted: &Type) -> bool {
        match (actual, wanted) {
            (Type::Record(actual), Type::Record(wanted)) => {
                self.classes[*actual].shape.classes.contains(wanted)
            }
            _ => actual == wanted,
        }
    }

    pub(super) fn subclasses(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        (0..self.classes.len()).filter(move |&id| self.classes[id].shape.classes.contains(&class))
    }

    pub(super) fn spell(&self, ty: &Type) -> String {
        if let Some((alias, _)) = self.aliases.iter().find(|(_, aliased)| aliased == ty) {
            return alias.clone();
        }
        match ty {
            Type::Bit => "bit".into(),
            Type::Bits(width) => format!("bits<{width}>"),
            Type::Int => "int".into(),
            Type::String => "string".into(),
            Type::Dag => "dag".into(),
            Type::List(element) => format!("list<{}>", self.spell(element)),
            Type::Record(class) => self.classes[*class].name.clone(),
        }
    }

    /// The literal that the shrinker tries in place of an expression.
    pub(super) fn plainest(&self, ty: &Type) -> String {
        match ty {
            Type::Bit | Type::Bits(_) | Type::Int => "0".into(),
            Type::String => "\"\"".into(),
            Type::Dag => "(ops)".into(),
            Type::List(element) => format!("[]<{}>", self.spell(element)),
            Type::Record(class) => self
                .defs
                .iter()
                .find(|def| def.shape.classes.contains(class))
                .map_or("?".into(), |def| def.name.clone()),
        }
    }
}
