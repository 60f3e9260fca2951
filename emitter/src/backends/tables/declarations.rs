//! What the records ask for. `SearchableTable` classes are restated here as the enums, tables and
//! keys that they stand for, so nothing later knows of them.

use std::collections::HashMap;

use tdparse::{Diagnostic, Field, Location, Record, Records, Value, ValueKind};

use crate::backends::faults::Faults;
use crate::backends::reading::{did_you_mean, error_in, if_declared, optional};
use crate::writers::cpp::Layout;

/// The fields of a `SearchableTable` class that are settings rather than columns.
const LEGACY_SETTINGS: [&str; 3] = ["SearchableFields", "EnumNameField", "EnumValueField"];

#[derive(Default)]
pub(super) struct Declarations<'a> {
    pub(super) enums: Vec<EnumDeclaration<'a>>,
    pub(super) tables: Vec<TableDeclaration<'a>>,
    /// The position in `enums` of each `GenericEnum`.
    enum_positions: HashMap<&'a str, usize>,
}

pub(super) struct EnumDeclaration<'a> {
    pub(super) origin: Record<'a>,
    pub(super) name: String,
    pub(super) guard: String,
    pub(super) class: Record<'a>,
    pub(super) name_field: Option<&'a str>,
    pub(super) value_field: Option<&'a str>,
    pub(super) underlying_type: Option<&'a str>,
}

pub(super) struct TableDeclaration<'a> {
    pub(super) origin: Record<'a>,
    pub(super) name: String,
    pub(super) guard: String,
    pub(super) row_type: &'a str,
    pub(super) class: Record<'a>,
    /// The `bit` field that says whether a def of `class` is a row.
    pub(super) filter: Option<&'a str>,
    pub(super) columns: Vec<ColumnDeclaration<'a>>,
    pub(super) keys: Vec<KeyDeclaration<'a>>,
    /// Whether its array may have a slot for every value of the primary key.
    pub(super) may_be_sparse: bool,
}

#[derive(Clone, Copy)]
pub(super) struct ColumnDeclaration<'a> {
    pub(super) name: &'a str,
    pub(super) type_of: TypeOf,
}

/// What a table's `TypeOf_<column>` field says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypeOf {
    Inferred,
    Code,
    /// A position in [`Declarations::enums`].
    Enum(usize),
}

impl TypeOf {
    pub(super) fn enumeration(self) -> Option<usize> {
        match self {
            Self::Enum(position) => Some(position),
            Self::Inferred | Self::Code => None,
        }
    }
}

pub(super) struct KeyDeclaration<'a> {
    pub(super) function: String,
    pub(super) fields: Vec<&'a str>,
    pub(super) is_primary: bool,
    pub(super) early_out: bool,
    pub(super) returns_range: bool,
    /// The record and the field that a fault in the key is reported at.
    site: (Record<'a>, &'a str),
}

impl KeyDeclaration<'_> {
    pub(super) fn location(&self) -> Location {
        location_of(self.site.0, self.site.1)
    }
}

impl<'a> Declarations<'a> {
    /// The declarations that can be read. The faults of the others go to `faults`.
    pub(super) fn read(records: &'a Records, faults: &Faults) -> Self {
        let (mut declared, mut lost_enums) = (Self::default(), Vec::new());
        for def in records.derived("GenericEnum") {
            let Some(enumeration) = faults.note(generic_enum(records, def)) else {
                lost_enums.push(def.name());
                continue;
            };
            (declared.enum_positions).insert(def.name(), declared.enums.len());
            declared.enums.push(enumeration);
        }
        let mut indexes: HashMap<Record<'a>, Vec<KeyDeclaration<'a>>> = HashMap::new();
        for def in records.derived("SearchIndex") {
            let index = (def.get("Table")).and_then(|table| Ok((table, search_index(def)?)));
            if let Some((table, key)) = faults.note(index) {
                indexes.entry(table).or_default().push(key);
            }
        }
        let needs_lost_enum = |table: &Record<'_>| {
            let types = table.fields().filter(|it| it.name().starts_with("TypeOf_"));
            (types.filter_map(|it| it.value().get())).any(|it| lost_enums.contains(&it))
        };
        let tables = records.derived("GenericTable").into_iter();
        for def in tables.filter(|it| !needs_lost_enum(it)) {
            if let Some(mut table) = declared.generic_table(records, def, faults) {
                table.keys.extend(indexes.remove(&def).unwrap_or_default());
                declared.tables.push(table);
            }
        }
        for class in records.classes() {
            if class.is_a("SearchableTable") && has_one_parent(class) {
                faults.note(declared.add_legacy(class));
            }
        }
        declared
    }

    fn generic_table(
        &self,
        records: &'a Records,
        def: Record<'a>,
        faults: &Faults,
    ) -> Option<TableDeclaration<'a>> {
        let column = |name| {
            let type_of = faults.note(self.type_of(def, name))?;
            Some(ColumnDeclaration { name, type_of })
        };
        let read = || {
            let row_type = faults.get(def, "CppTypeName");
            let fields: Vec<&str> = faults.get(def, "Fields");
            let columns = fields.into_iter().filter_map(column).collect();
            let class = faults.note(filter_class(records, def));
            let filter = faults.or_default(optional(def, "FilterClassField"));
            let primary_key = faults.or_default(primary_key(def));
            Some(TableDeclaration {
                origin: def,
                name: def.name().to_owned(),
                guard: def.name().to_owned(),
                row_type,
                columns,
                class: class?,
                filter,
                keys: primary_key.into_iter().collect(),
                may_be_sparse: Layout::of(records) == Layout::Main
                    && faults.or_default(if_declared(def, "DisallowSparseTable")) == Some(false),
            })
        };
        faults.sound(read).flatten()
    }

    fn type_of(&self, table: Record<'a>, column: &str) -> Result<TypeOf, Diagnostic> {
        let Some(field) = table.field(&format!("TypeOf_{column}")) else {
            return Ok(TypeOf::Inferred);
        };
        let written = field.value().get::<&str>();
        if written == Some("code") {
            return Ok(TypeOf::Code);
        }
        let position = written.and_then(|name| self.enum_positions.get(name).copied());
        position.map(TypeOf::Enum).ok_or_else(|| {
            let message = format!(
                "`{}` of table `{}` names no enum",
                field.name(),
                table.name()
            );
            let error = Diagnostic::error(message, field.location())
                .with_label(format!("this is {}", field.value()))
                .with_note("it must be \"code\", or the name of a `GenericEnum` as a string");
            let enums = self.enums.iter().map(|declared| declared.name.as_str());
            did_you_mean(error, written.unwrap_or_default(), enums)
        })
    }

    fn add_legacy(&mut self, class: Record<'a>) -> Result<(), Diagnostic> {
        let name = class.name();
        let guard = name.to_ascii_uppercase();
        if let Some(name_field) = optional::<&str>(class, "EnumNameField")? {
            self.enums.push(EnumDeclaration {
                origin: class,
                name: format!("{name}Values"),
                guard: guard.clone(),
                class,
                name_field: Some(name_field).filter(|field| !field.is_empty()),
                value_field: field_name(class, "EnumValueField")?,
                underlying_type: None,
            });
        }
        let columns = class
            .fields()
            .map(Field::name)
            .filter(|field| !field.contains(':') && !LEGACY_SETTINGS.contains(field))
            .map(|name| ColumnDeclaration {
                name,
                type_of: TypeOf::Inferred,
            });
        let keys = class
            .get::<Vec<&str>>("SearchableFields")?
            .into_iter()
            .map(|field| KeyDeclaration {
                function: format!("lookup{name}By{field}"),
                fields: vec![field],
                is_primary: false,
                early_out: false,
                returns_range: false,
                site: (class, field),
            });
        self.tables.push(TableDeclaration {
            origin: class,
            name: format!("{name}sList"),
            guard,
            row_type: name,
            class,
            filter: None,
            columns: columns.collect(),
            keys: keys.collect(),
            may_be_sparse: false,
        });
        Ok(())
    }
}

fn generic_enum<'a>(
    records: &'a Records,
    def: Record<'a>,
) -> Result<EnumDeclaration<'a>, Diagnostic> {
    Ok(EnumDeclaration {
        origin: def,
        name: def.name().to_owned(),
        guard: def.name().to_owned(),
        class: filter_class(records, def)?,
        name_field: field_name(def, "NameField")?,
        value_field: field_name(def, "ValueField")?,
        underlying_type: optional(def, "UnderlyingType")?,
    })
}

fn primary_key(table: Record<'_>) -> Result<Option<KeyDeclaration<'_>>, Diagnostic> {
    let Some(fields) = optional(table, "PrimaryKey")? else {
        return Ok(None);
    };
    Ok(Some(KeyDeclaration {
        function: table.get("PrimaryKeyName")?,
        fields,
        is_primary: true,
        early_out: if_declared(table, "PrimaryKeyEarlyOut")?.unwrap_or(false),
        returns_range: if_declared(table, "PrimaryKeyReturnRange")?.unwrap_or(false),
        site: (table, "PrimaryKey"),
    }))
}

fn search_index(def: Record<'_>) -> Result<KeyDeclaration<'_>, Diagnostic> {
    Ok(KeyDeclaration {
        function: def.name().to_owned(),
        fields: def.get("Key")?,
        is_primary: false,
        early_out: if_declared(def, "EarlyOut")?.unwrap_or(false),
        returns_range: false,
        site: (def, "Key"),
    })
}

fn filter_class<'a>(records: &'a Records, def: Record<'a>) -> Result<Record<'a>, Diagnostic> {
    let name: &str = def.get("FilterClass")?;
    records.class(name).ok_or_else(|| {
        let message = format!(
            "`{}` collects the class `{name}`, which is not defined",
            def.name()
        );
        let error = Diagnostic::error(message, location_of(def, "FilterClass"));
        did_you_mean(error, name, records.classes().into_iter().map(Record::name))
    })
}

impl<'a> TableDeclaration<'a> {
    /// The defs that are its rows, in name order. `None` if there are none.
    pub(super) fn members(&self, records: &'a Records, faults: &Faults) -> Option<Vec<Record<'a>>> {
        let (mut members, known) = (records.derived(self.class.name()), faults.count());
        members.retain(|&def| faults.note(self.admits(def)) == Some(true));
        if members.is_empty() && faults.count() == known {
            let condition = self.filter.map(|field| format!(" and has `{field}` set"));
            let (class, condition) = (self.class.name(), condition.unwrap_or_default());
            let error = error_in(self.origin, format!("table `{}` has no rows", self.name));
            faults.add(error.with_note(format!("no def derives from `{class}`{condition}")));
        }
        (!members.is_empty()).then_some(members)
    }

    fn admits(&self, def: Record<'a>) -> Result<bool, Diagnostic> {
        let Some(filter) = self.filter else {
            return Ok(true);
        };
        let value: Value<'_> = def.get(filter)?;
        if let ValueKind::Bit(admitted) = value.kind() {
            return Ok(admitted);
        }
        let message = format!(
            "`{filter}` of `{}` must be a `bit` that is 0 or 1",
            def.name()
        );
        Err(Diagnostic::error(message, location_of(def, filter))
            .with_label(format!("this is {value}"))
            .with_related(self.origin.location(), "this table selects its rows by it"))
    }
}

/// A setting that names a field. An empty name counts as unset.
fn field_name<'a>(record: Record<'a>, name: &str) -> Result<Option<&'a str>, Diagnostic> {
    Ok(optional::<&str>(record, name)?.filter(|field| !field.is_empty()))
}

pub(super) fn location_of(record: Record<'_>, field: &str) -> Location {
    record
        .field(field)
        .map_or_else(|| record.location(), Field::location)
}

/// Only a `SearchableTable` class with a single parent makes a table.
fn has_one_parent(class: Record<'_>) -> bool {
    let parent = class.superclasses().last();
    parent.is_some_and(|parent| parent.superclasses().count() + 1 == class.superclasses().count())
}
