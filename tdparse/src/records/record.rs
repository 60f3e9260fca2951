//! Records and their fields.

use std::fmt;

use super::{FromValue, Parameter, Records, Type, Value, handle_traits};
use crate::diagnostic::{Diagnostic, closest_name};
use crate::id::Id;
use crate::source::Location;
use crate::store::{
    self, ClassId, DefId, FieldDecl, Form, LayoutId, Name, Naming, OriginId, Parents, SiteKind,
};

/// Finds a record again in the [`Records`] that it came from, without borrowing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RecordId(pub(super) Which);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Which {
    Class(ClassId),
    Def(DefId),
}

/// A def or a class. Equality is identity, and `Display` gives the name.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(super) records: &'a Records,
    pub(super) which: Which,
}

handle_traits!(Record, which);

impl<'a> Record<'a> {
    pub(super) fn new(records: &'a Records, which: Which) -> Self {
        Self { records, which }
    }

    /// Its id. Those of defs rise in the order that the defs were made.
    pub fn id(self) -> RecordId {
        RecordId(self.which)
    }

    /// Its name, with U+FFFD for any bytes that are not UTF-8.
    pub fn name(self) -> &'a str {
        match self.which {
            Which::Def(def) => self.records.def_name(def),
            Which::Class(class) => self.records.store.class_name(class),
        }
    }

    /// Whether it is a class.
    pub fn is_class(self) -> bool {
        matches!(self.which, Which::Class(_))
    }

    /// Whether it is an unnamed `def`, or was made by `Class<args>` in a value.
    pub fn is_anonymous(self) -> bool {
        self.def().is_some_and(|def| def.naming != Naming::Written)
    }

    /// Whether it was made by `Class<args>` in a value, and not by a statement.
    pub fn is_instance(self) -> bool {
        self.def().is_some_and(|def| def.naming == Naming::Instance)
    }

    /// For an [instance](Self::is_instance), the arguments in `Class<args>`. One that was given by
    /// name has that name.
    pub fn arguments(self) -> Option<Vec<(Option<&'a str>, Value<'a>)>> {
        let (Which::Def(def), store) = (self.which, &self.records.store) else {
            return None;
        };
        let calls = self.records.indexes.calls.get_or_init(|| {
            let calls = store.calls.ids();
            (calls.filter_map(|id| Some((store.calls[id].def?, id)))).collect()
        });
        let argument = |&value| match store.form(value) {
            Some(Form::Named(name, value)) => (Some(store.name_str(name)), value),
            _ => (None, value),
        };
        let arguments = store.items(store.calls[*calls.get(&def)?].args).iter();
        let arguments = arguments.map(argument);
        Some((arguments.map(|(name, it)| (name, Value::new(self.records, it)))).collect())
    }

    /// Whether some value took a field from it, as `Twice<3>.result` does.
    pub fn was_read(self) -> bool {
        self.def().is_some_and(|def| def.was_read)
    }

    /// Whether it derives from the class of this name.
    pub fn is_a(self, class: &str) -> bool {
        let class = self.records.class_id(class);
        class.is_some_and(|class| self.records.descent().reaches(self.parent_list(), class))
    }

    /// The classes that it inherits directly, as they are written.
    pub fn parents(self) -> impl ExactSizeIterator<Item = Record<'a>> + use<'a> {
        let classes = self.records.store.types.hierarchy.list(self.parent_list());
        classes.iter().map(move |&id| self.records.of_class(id))
    }

    /// The template arguments of a class. A def has none.
    pub fn parameters(self) -> impl ExactSizeIterator<Item = Parameter<'a>> + use<'a> {
        Parameter::all(self.records, self.class().map_or(&[], |it| &it.params))
    }

    /// All its superclasses, each after its own, as `-print-records` lists them.
    pub fn superclasses(self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let classes = self
            .records
            .store
            .types
            .hierarchy
            .superclasses(self.parent_list());
        classes
            .into_iter()
            .map(|class| self.records.of_class(class))
    }

    /// Its fields, in the order of their declarations.
    pub fn fields(self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        let (layout, values) = self.body();
        let declarations = self.records.store.layouts.fields(layout);
        declarations
            .iter()
            .zip(values)
            .map(move |(declaration, &value)| Field {
                record: self,
                declaration,
                value,
            })
    }

    /// Those of its [`fields`](Self::fields), with their positions, that `other` does not have at the
    /// same position with the same declaration and value. Neighbouring defs mostly differ in few.
    pub fn fields_unlike(self, other: Self) -> impl Iterator<Item = (usize, Field<'a>)> + use<'a> {
        let (layout, values) = match self.records.is_same(other.records) {
            true => other.body(),
            false => (LayoutId::EMPTY, &[][..]),
        };
        let declarations = self.records.store.layouts.fields(layout);
        self.fields().enumerate().filter(move |&(at, field)| {
            values.get(at) != Some(&field.value) || declarations.get(at) != Some(field.declaration)
        })
    }

    /// The field of a name.
    pub fn field(self, name: &str) -> Option<Field<'a>> {
        self.field_with_id(self.records.name(name)?)
    }

    #[inline]
    pub(super) fn field_with_id(self, name: Name) -> Option<Field<'a>> {
        let (layouts, (layout, values)) = (&self.records.store.layouts, self.body());
        let slot = layouts.slot(layout, name)?;
        Some(Field {
            record: self,
            declaration: &layouts.fields(layout)[slot],
            value: values[slot],
        })
    }

    /// A field as a Rust value. The error is located, and names the record, the field and the types.
    pub fn get<T: FromValue<'a>>(self, name: &str) -> Result<T, Diagnostic> {
        let field = self.field(name).ok_or_else(|| self.lacks(name))?;
        field.value().get().ok_or_else(|| {
            let (expected, found) = (T::expected(), self.records.store.show(field.value));
            let message = format!("expected {expected} in `{self}.{name}`, found `{found}`");
            Diagnostic::error(message, self.location())
                .with_related(field.location(), format!("`{name}` gets its value here"))
        })
    }

    #[cold]
    fn lacks(self, name: &str) -> Diagnostic {
        let error = Diagnostic::error(format!("`{self}` has no field `{name}`"), self.location());
        match closest_name(name, self.fields().map(Field::name)) {
            Some(closest) => error.with_help(format!("did you mean `{closest}`?")),
            None => error,
        }
    }

    /// The name in the statement that made it.
    pub fn location(self) -> Location {
        self.records
            .sources
            .location(self.records.store.origins.span(self.origin()))
    }

    /// Its [`location`](Self::location), then the `defm`s that llvm-tblgen lists for it, innermost
    /// first.
    pub fn locations(self) -> Vec<Location> {
        let spans = self.records.store.origins.listed_spans(self.origin());
        spans
            .into_iter()
            .map(|span| self.records.sources.location(span))
            .collect()
    }

    /// The name in each `class X;` that came before the statement at its [`location`](Self::location).
    pub fn forward_declarations(self) -> Vec<Location> {
        let spans = self.class().into_iter().flat_map(|it| &it.declarations);
        spans.map(|&at| self.records.sources.location(at)).collect()
    }

    /// Its own declarations and `let`s, and none of its classes', in the order that they took effect:
    /// those around its statement, those in its body, and those around each `defm`.
    pub fn sites(self) -> Vec<Site<'a>> {
        let store = &self.records.store;
        let latest_first = store.origins.sites(self.origin()).map(|site| Site {
            field: store.name_str(site.field),
            location: self.records.sources.location(site.span),
            is_let: site.kind == SiteKind::Let,
        });
        let mut sites: Vec<Site<'a>> = latest_first.collect();
        sites.reverse();
        sites
    }

    /// Appends the record as `!repr` and `-print-records` write it, from its name to the line break
    /// after its closing brace.
    pub fn write_text(self, out: &mut Vec<u8>) {
        match self.which {
            Which::Def(def) => self.records.write_def(def, out),
            Which::Class(class) => self.records.store.printer(out).class(class),
        }
    }

    pub(super) fn parent_list(self) -> Parents {
        let store = &self.records.store;
        match self.which {
            Which::Def(def) => store.defs[def].parents,
            Which::Class(class) => store.types.hierarchy.parents_of(class),
        }
    }

    pub(super) fn origin(self) -> OriginId {
        match self.which {
            Which::Def(def) => self.records.store.defs[def].origin,
            Which::Class(class) => self.records.store.classes[class].origin,
        }
    }

    /// Its own origin, those of the patterns that it was copied from, and those of its classes.
    pub(crate) fn origins(self) -> impl Iterator<Item = OriginId> {
        let own = self.records.store.origins.lineage(self.origin());
        own.chain(self.superclasses().map(Record::origin))
    }

    fn def(self) -> Option<&'a store::Def> {
        match self.which {
            Which::Def(def) => Some(&self.records.store.defs[def]),
            Which::Class(_) => None,
        }
    }

    fn class(self) -> Option<&'a store::Class> {
        match self.which {
            Which::Def(_) => None,
            Which::Class(class) => Some(&self.records.store.classes[class]),
        }
    }

    #[inline]
    fn body(self) -> (LayoutId, &'a [store::Value]) {
        let store = &self.records.store;
        match self.which {
            Which::Def(def) => (store.defs[def].layout, store.values_of(def)),
            Which::Class(class) => {
                let body = &store.classes[class].body;
                (body.layout, &body.values)
            }
        }
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A place where a field is declared or set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site<'a> {
    /// The field's name.
    pub field: &'a str,
    /// That name in the source.
    pub location: Location,
    /// Whether it is a `let`, and not a declaration.
    pub is_let: bool,
}

/// A field of a record.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub(super) record: Record<'a>,
    pub(super) declaration: &'a FieldDecl,
    value: store::Value,
}

impl<'a> Field<'a> {
    /// Its name.
    pub fn name(self) -> &'a str {
        let Records { store, indexes, .. } = self.record.records;
        let spell_all = || store.names().map(|it| store.name_str(it).into()).collect();
        &indexes.spellings.get_or_init(spell_all)[self.declaration.name.index()]
    }

    /// Its declared type.
    pub fn ty(self) -> Type<'a> {
        Type::new(self.record.records, self.declaration.ty)
    }

    /// Its value.
    pub fn value(self) -> Value<'a> {
        Value::new(self.record.records, self.value)
    }

    /// Whether it was declared with the `field` keyword, which lets its value stay unresolved.
    pub fn has_field_keyword(self) -> bool {
        self.declaration.has_keyword
    }

    /// The declaration that first gave the record this field.
    pub fn declaration(self) -> Location {
        let (record, records) = (self.record, self.record.records);
        let (origin, name) = (record.origin(), self.declaration.name);
        let site = (records.store).field_declaration(origin, record.parent_list(), name);
        site.map_or_else(|| record.location(), |span| records.sources.location(span))
    }

    /// The last `let` that set it, or else its declaration.
    pub fn location(self) -> Location {
        let (record, records) = (self.record, self.record.records);
        let site =
            records
                .store
                .field_site(record.origin(), record.parent_list(), self.declaration.name);
        site.map_or_else(|| record.location(), |span| records.sources.location(span))
    }
}
