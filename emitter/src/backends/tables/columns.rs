//! Works out what a column holds from its values, and turns those values into cells.

use std::collections::HashMap;

use tdparse::{Diagnostic, Record, Value, ValueKind};

use super::cell::{Cell, Instruction, Kind, number_in};
use super::declarations::{ColumnDeclaration, TableDeclaration, TypeOf, location_of};
use super::model::{Column, Entry, Enum};
use crate::backends::faults::Faults;
use crate::backends::intrinsics::Intrinsic;
use crate::backends::reading::error_in;

pub(super) struct ColumnReader<'r, 'a> {
    table: &'r TableDeclaration<'a>,
    declared: ColumnDeclaration<'a>,
    members: &'r [Record<'a>],
    /// One for each member, or `None` where that has a fault.
    values: Vec<Option<Value<'a>>>,
    /// The first member that has a value, and that value.
    first: (Record<'a>, Value<'a>),
    kind: Option<Kind>,
    enumeration: Option<&'r Enum<'a>>,
    entries: HashMap<Record<'a>, Entry<'a>>,
}

/// A value's type, as far as tables tell types apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Plain(Kind),
    Def,
    /// A type that no table can hold.
    Other,
}

impl Shape {
    fn of(value: Value<'_>) -> Self {
        match value.kind() {
            ValueKind::Bit(_) => Self::Plain(Kind::Bit),
            ValueKind::Bits(bits) => Self::Plain(Kind::Bits(bits.width())),
            ValueKind::String(_) => Self::Plain(Kind::Text),
            ValueKind::Def(_) => Self::Def,
            _ => Self::Other,
        }
    }

    /// The common shape of a column's values so far and its next value, if there is one.
    fn followed_by(self, next: Self) -> Option<Self> {
        let is_one_bit = |shape| matches!(shape, Self::Plain(Kind::Bit | Kind::Bits(1)));
        if self == Self::Other || next == Self::Other {
            return Some(Self::Other);
        }
        (self == next || is_one_bit(self) && is_one_bit(next)).then_some(next)
    }
}

impl<'r, 'a> ColumnReader<'r, 'a> {
    /// `None` where no member has a value.
    pub(super) fn new(
        table: &'r TableDeclaration<'a>,
        declared: ColumnDeclaration<'a>,
        members: &'r [Record<'a>],
        enums: &'r [Enum<'a>],
        faults: &Faults,
    ) -> Option<Self> {
        let enumeration = declared
            .type_of
            .enumeration()
            .map(|position| &enums[position]);
        let entries = enumeration
            .into_iter()
            .flat_map(|enumeration| &enumeration.entries);
        let value = |&member: &Record<'a>| faults.note(value_in(member, declared.name, table));
        let values: Vec<_> = members.iter().map(value).collect();
        let first = (members.iter().zip(&values)).find_map(|(&member, &it)| Some((member, it?)))?;
        let mut reader = Self {
            table,
            declared,
            members,
            values,
            first,
            kind: None,
            enumeration,
            entries: entries.map(|&entry| (entry.record, entry)).collect(),
        };
        reader.kind = reader.infer_kind(faults);
        Some(reader)
    }

    /// `None` where a table cannot hold the column's values.
    pub(super) fn kind(&self) -> Option<Kind> {
        self.kind
    }

    pub(super) fn column(&self) -> Result<Column<'a>, Diagnostic> {
        Ok(Column {
            name: self.declared.name,
            kind: self.kind.ok_or_else(|| self.unsupported())?,
            enumeration: self.declared.type_of.enumeration(),
        })
    }

    /// The cell of the member at `position`, unless its value has had a fault already.
    pub(super) fn cell(&self, position: usize) -> Option<Result<Cell<'a>, Diagnostic>> {
        Some(self.cell_of(self.members[position], self.values[position]?))
    }

    fn cell_of(&self, member: Record<'a>, value: Value<'a>) -> Result<Cell<'a>, Diagnostic> {
        Ok(match (value.kind(), self.kind) {
            (ValueKind::Bit(bit), _) => Cell::Bit(bit),
            (ValueKind::Bits(bits), _) => Cell::Bits(number_in(bits)),
            (ValueKind::String(text), _) => Cell::text(
                text,
                text.is_code() || self.declared.type_of == TypeOf::Code,
            ),
            (ValueKind::Def(def), Some(Kind::Instruction)) => {
                Cell::Instruction(Instruction::of(def)?)
            }
            (ValueKind::Def(def), Some(Kind::Intrinsic)) => {
                Cell::Intrinsic(Box::new(Intrinsic::read(def)?.checked()?))
            }
            (ValueKind::Def(def), Some(Kind::Enum)) => Cell::Enum(self.entry(def, member)?),
            _ => return Err(self.unsupported()),
        })
    }

    /// Adds to `error` the column's declaration, and what to declare instead.
    pub(super) fn explain_kind(&self, error: Diagnostic) -> Diagnostic {
        let name = self.declared.name;
        let Some(field) = self.first.0.field(name) else {
            return error;
        };
        let help = match self.first.1.kind() {
            ValueKind::Def(_) => {
                format!("name its `GenericEnum` in the table: `string TypeOf_{name} = \"...\";`")
            }
            ValueKind::Int(_) => "give it a width, as in `bits<32>`".to_owned(),
            _ => "a table holds bits, strings, code, enums, instructions and intrinsics".to_owned(),
        };
        error
            .with_related(
                field.location(),
                format!("`{name}` has type `{}`", field.ty()),
            )
            .with_help(help)
    }

    /// Leaves out each value of another type than the first, with one fault for each such type.
    fn infer_kind(&mut self, faults: &Faults) -> Option<Kind> {
        let mut shape = (self.enumeration).map_or_else(|| Shape::of(self.first.1), |_| Shape::Def);
        let mut refused = Vec::new();
        for (position, &member) in self.members.iter().enumerate() {
            let Some(next) = self.values[position].map(Shape::of) else {
                continue;
            };
            if let Some(common) = shape.followed_by(next) {
                shape = common;
                continue;
            }
            self.values[position] = None;
            if !refused.contains(&next) {
                refused.push(next);
                faults.add(self.mismatch(member));
            }
        }
        match shape {
            Shape::Plain(kind) => Some(kind),
            Shape::Def if self.holds_only("Intrinsic") => Some(Kind::Intrinsic),
            Shape::Def if self.holds_only("Instruction") => Some(Kind::Instruction),
            Shape::Def => self.enumeration.map(|_| Kind::Enum),
            Shape::Other => None,
        }
    }

    /// Whether every value derives from `class`, and so would any other entry of the column's enum.
    fn holds_only(&self, class: &str) -> bool {
        let covers =
            |declared: &Enum<'_>| declared.class.name() == class || declared.class.is_a(class);
        let derives =
            |value: &Value<'a>| value.get::<Record<'_>>().is_some_and(|def| def.is_a(class));
        self.enumeration.is_none_or(covers) && self.values.iter().flatten().all(derives)
    }

    fn entry(&self, def: Record<'a>, member: Record<'a>) -> Result<Entry<'a>, Diagnostic> {
        self.entries.get(&def).copied().ok_or_else(|| {
            let enumeration = self.enumeration.map_or("", |enumeration| &enumeration.name);
            let message = format!(
                "{} holds `{}`, which is not in the enum `{enumeration}`",
                self.title(),
                def.name()
            );
            error_in(self.table.origin, message).with_related(member.location(), "in this row")
        })
    }

    fn mismatch(&self, member: Record<'a>) -> Diagnostic {
        let name = self.declared.name;
        let type_in = |member: Record<'_>| {
            member
                .field(name)
                .map(|field| field.ty().to_string())
                .unwrap_or_default()
        };
        let message = format!(
            "{} cannot hold the `{}` that `{}` has",
            self.title(),
            type_in(member),
            member.name()
        );
        let error = Diagnostic::error(message, location_of(member, name));
        match self.enumeration {
            Some(declared) => {
                error.with_related(declared.origin.location(), "it holds entries of this enum")
            }
            None => {
                let first = self.first.0;
                error.with_related(
                    location_of(first, name),
                    format!("`{}` has a `{}`", first.name(), type_in(first)),
                )
            }
        }
    }

    fn unsupported(&self) -> Diagnostic {
        let message = format!("{} has a type that a table cannot hold", self.title());
        self.explain_kind(error_in(self.table.origin, message))
    }

    fn title(&self) -> String {
        format!(
            "field `{}` of table `{}`",
            self.declared.name, self.table.name
        )
    }
}

fn value_in<'a>(
    member: Record<'a>,
    name: &str,
    table: &TableDeclaration<'_>,
) -> Result<Value<'a>, Diagnostic> {
    let listed = |error: Diagnostic| {
        let need = format!("this table needs `{name}` in every row");
        error.with_related(table.origin.location(), need)
    };
    let value: Value<'a> = member.get(name).map_err(listed)?;
    let is_unset = |value: Value<'_>| matches!(value.kind(), ValueKind::Unset);
    let is_missing = match value.kind() {
        ValueKind::Bits(bits) => bits.to_u64().is_none() && bits.iter().any(is_unset),
        _ => is_unset(value),
    };
    if is_missing {
        let message = format!("`{}` leaves `{name}` unset", member.name());
        return Err(listed(error_in(member, message)));
    }
    Ok(value)
}
