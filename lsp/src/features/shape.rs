//! A value's *shape* is as much of its type as completion needs. It is inferred from the text.

use std::ops::Range;

use tdparse::tolerant::TokenKind::{self, Punct};
use tdparse::tolerant::{Bracket, NodeKind};
use tdparse::{Field, Record, Type, TypeKind, Value, ValueKind};

use super::View;
use super::scope::{Local, fields_of};

/// How many names and brackets inference follows before it gives up.
const MOST_STEPS: usize = 30;

/// The operators that take numbers and give one.
const ARITHMETIC: [&str; 12] = [
    "!add", "!and", "!div", "!logtwo", "!mul", "!not", "!or", "!shl", "!sra", "!srl", "!sub",
    "!xor",
];

pub(super) enum Shape<'a> {
    /// A record that derives from all these classes, or exactly this def.
    Record(Vec<Record<'a>>),
    List(Box<Self>),
    /// A bit, bits or an integer, which convert into one another.
    Number,
    String,
    Dag,
    Unknown,
}

impl<'a> Shape<'a> {
    pub(super) fn of_type(ty: Type<'a>) -> Self {
        Self::of_type_within(ty, MOST_STEPS)
    }

    fn of_type_within(ty: Type<'a>, steps: usize) -> Self {
        match ty.kind() {
            _ if steps == 0 => Self::Unknown,
            TypeKind::Record(classes) => Self::Record(classes),
            TypeKind::List(element) => Self::of_type_within(element, steps - 1).list(),
            TypeKind::Bit | TypeKind::Bits(_) | TypeKind::Int => Self::Number,
            TypeKind::String => Self::String,
            _ => Self::Dag,
        }
    }

    pub(super) fn of_value(value: Value<'a>) -> Self {
        let of_scalar = |value: Value<'a>| match value.kind() {
            ValueKind::Def(def) => Self::Record(vec![def]),
            ValueKind::Bit(_) | ValueKind::Bits(_) | ValueKind::Int(_) => Self::Number,
            ValueKind::String(_) => Self::String,
            ValueKind::Dag(_) => Self::Dag,
            _ => Self::Unknown,
        };
        match value.kind() {
            ValueKind::List(list) => list.get(0).map_or(Self::Unknown, of_scalar).list(),
            _ => of_scalar(value),
        }
    }

    /// Whether a value of this shape can be used where `wanted` is. `None` if that is not known.
    pub(super) fn fits(&self, wanted: &Self) -> Option<bool> {
        match (self, wanted) {
            (Self::Unknown, _) | (_, Self::Unknown) => None,
            (Self::Record(records), Self::Record(classes)) => {
                Some(records.iter().any(|&record| is_of_classes(record, classes)))
            }
            (Self::List(element), Self::List(wanted)) => element.fits(wanted),
            _ => Some(std::mem::discriminant(self) == std::mem::discriminant(wanted)),
        }
    }

    fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    fn element(self) -> Self {
        match self {
            Self::List(element) => *element,
            _ => Self::Unknown,
        }
    }

    pub(super) fn fields(&self) -> Vec<Field<'a>> {
        match self {
            Self::Record(records) => fields_of(records.iter().copied()),
            _ => Vec::new(),
        }
    }
}

pub(super) fn is_of_classes<'a>(record: Record<'a>, classes: &[Record<'a>]) -> bool {
    (classes.iter()).all(|&class| class == record || record.is_a(class.name()))
}

impl<'a> View<'a> {
    /// The shape of the value that ends before the token `end`.
    pub(super) fn shape_before(&self, end: usize) -> Shape<'a> {
        self.follow(end, MOST_STEPS).unwrap_or(Shape::Unknown)
    }

    pub(super) fn shape_of_local(&self, local: &Local) -> Shape<'a> {
        (self.follow_local(local, MOST_STEPS)).unwrap_or(Shape::Unknown)
    }

    /// The shape that a value typed before `token` must have.
    pub(super) fn shape_wanted_before(&self, token: usize) -> Shape<'a> {
        let outermost = self.shape_of_statement(token).unwrap_or(Shape::Unknown);
        let brackets = self.brackets_before(token).into_iter().rev();
        brackets.fold(outermost, |outer, bracket| {
            (self.shape_wanted_in(bracket, outer)).unwrap_or(Shape::Unknown)
        })
    }

    /// The shape of the field that the declaration or `let` around `token` sets.
    fn shape_of_statement(&self, token: usize) -> Option<Shape<'a>> {
        let node = self.syntax.nodes_around(token).pop()?;
        if node.kind != NodeKind::Let {
            return self.shape_of_written_type(node.ty.clone());
        }
        let name = self.syntax.text(node.name.clone());
        let mut own = self.locals_before(token).into_iter();
        let own = own.find(|it| it.kind == NodeKind::Field && self.syntax.word(it.name) == name);
        own.map(|local| self.shape_of_local(&local)).or_else(|| {
            let mut fields = self.assignable_before(token).into_iter();
            Some(Shape::of_type(fields.find(|it| it.name() == name)?.ty()))
        })
    }

    /// The shape expected of a bracket's current argument, if `outer` is expected of the whole.
    fn shape_wanted_in(&self, bracket: Bracket, outer: Shape<'a>) -> Option<Shape<'a>> {
        match self.syntax.kind(bracket.opening) {
            Punct(b'<') => {
                let (template, index) = self.argument_in(bracket)?;
                Some(Shape::of_type(template.parameters().get(index)?.ty()))
            }
            Punct(b'[') if self.ends_value(bracket.opening) => Some(Shape::Number),
            Punct(b'{') => Some(Shape::Number),
            Punct(b'[') => Some(outer.element()),
            Punct(b'(') => {
                let operator = self.syntax.word(bracket.opening.checked_sub(1)?);
                match (&*operator, bracket.argument) {
                    ("!if", 1..) | ("!listconcat" | "!listremove" | "!tail", _) => Some(outer),
                    ("!listsplat", 0) | ("!foreach", 2) => Some(outer.element()),
                    ("!if", 0) => Some(Shape::Number),
                    ("!strconcat", _) => Some(Shape::String),
                    ("!con", _) => Some(Shape::Dag),
                    (operator, _) if ARITHMETIC.contains(&operator) => Some(Shape::Number),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn follow(&self, end: usize, steps: usize) -> Option<Shape<'a>> {
        let (last, steps) = (end.checked_sub(1)?, steps.checked_sub(1)?);
        match self.syntax.kind(last) {
            TokenKind::Word if self.syntax.kind_before(last) == Punct(b'.') => {
                let name = self.syntax.word(last);
                let mut fields = self.follow(last - 1, steps)?.fields().into_iter();
                let field = fields.find(|field| field.name() == name)?;
                Some(match field.value().kind() {
                    ValueKind::Def(def) => Shape::Record(vec![def]),
                    _ => Shape::of_type(field.ty()),
                })
            }
            TokenKind::Word => self.follow_name(last, steps),
            TokenKind::Number => Some(Shape::Number),
            TokenKind::String | TokenKind::Code => Some(Shape::String),
            Punct(b',') => self.follow(last, steps),
            Punct(b'>') => {
                let opening = self.syntax.opening_of(last)?;
                match self.syntax.kind_before(opening) {
                    Punct(b']') => Some(self.shape_of_written_type(opening + 1..last)?.list()),
                    _ => self.shape_of_written_type(opening.checked_sub(1)?..opening),
                }
            }
            Punct(b']') => match self.syntax.opening_of(last)? {
                opening if self.ends_value(opening) => Some(self.follow(opening, steps)?.element()),
                _ => Some(self.follow(last, steps)?.list()),
            },
            Punct(b')') => self.follow_operator(last, steps),
            _ => None,
        }
    }

    fn follow_operator(&self, closing: usize, steps: usize) -> Option<Shape<'a>> {
        let before = self.syntax.opening_of(closing)?.checked_sub(1)?;
        if self.syntax.kind(before) == Punct(b'>') {
            let opening = self.syntax.opening_of(before)?;
            let named = self.shape_of_written_type(opening + 1..before)?;
            return match &*self.syntax.word(opening.checked_sub(1)?) {
                "!instances" => Some(named.list()),
                "!isa" | "!exists" => Some(Shape::Number),
                _ => Some(named),
            };
        }
        match &*self.syntax.word(before) {
            "!head" => Some(self.follow(closing, steps)?.element()),
            "!foreach" => Some(self.follow(closing, steps)?.list()),
            "!if" | "!cond" | "!listconcat" | "!tail" => self.follow(closing, steps),
            "!strconcat" | "!interleave" => Some(Shape::String),
            "!con" => Some(Shape::Dag),
            operator if operator == "!size" || ARITHMETIC.contains(&operator) => {
                Some(Shape::Number)
            }
            _ if self.syntax.kind(before) != TokenKind::Operator => Some(Shape::Dag),
            _ => None,
        }
    }

    fn follow_name(&self, token: usize, steps: usize) -> Option<Shape<'a>> {
        let name = self.syntax.word(token);
        let locals = self.locals_before(token);
        if let Some(local) = locals.iter().find(|it| self.syntax.word(it.name) == name) {
            return self.follow_local(local, steps);
        }
        let mut inherited = self.inherited_before(token).into_iter();
        let field = inherited.find(|field| field.name() == name);
        (field.map(|field| Shape::of_type(field.ty())))
            .or_else(|| Some(Shape::Record(vec![self.records.def(&name)?])))
            .or_else(|| {
                let mut variables = self.records.variables().into_iter();
                Some(Shape::of_value(variables.find(|it| it.0 == name)?.1))
            })
    }

    fn follow_local(&self, local: &Local, steps: usize) -> Option<Shape<'a>> {
        match local.kind {
            NodeKind::Foreach => Some(self.follow(local.value_end, steps)?.element()),
            NodeKind::Defvar => self.follow(local.value_end, steps),
            _ => self.shape_of_written_type(local.ty.clone()),
        }
    }

    fn shape_of_written_type(&self, tokens: Range<usize>) -> Option<Shape<'a>> {
        let words = tokens.step_by(2).map(|token| self.syntax.word(token));
        let (lists, name) = (words.take(MOST_STEPS).enumerate()).find(|(_, it)| it != "list")?;
        let element = match &*name {
            "bit" | "bits" | "int" => Shape::Number,
            "code" | "string" => Shape::String,
            "dag" => Shape::Dag,
            class => Shape::Record(vec![self.records.class(class)?]),
        };
        Some((0..lists).fold(element, |shape, _| shape.list()))
    }

    /// Whether a value ends before `token`, so that a `[` there is an index and not a list.
    fn ends_value(&self, token: usize) -> bool {
        matches!(
            self.syntax.kind_before(token),
            TokenKind::Word | Punct(b')' | b']' | b'>')
        )
    }
}
