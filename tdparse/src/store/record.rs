//! Classes and defs.

use super::{ClassId, LayoutId, Name, OriginId, Parents, Store, TypeId, Value};
use crate::id::{Id, define_id};
use crate::span::Span;

define_id!(DefId);
define_id!(MulticlassId);

#[derive(Clone, Copy)]
pub(crate) struct Def {
    pub(crate) name: Value,
    pub(crate) layout: LayoutId,
    /// Where its values start in [`Store::fields`].
    pub(crate) first_field: u32,
    pub(crate) ty: TypeId,
    pub(crate) parents: Parents,
    pub(crate) origin: OriginId,
    pub(crate) naming: Naming,
    /// Whether `def.field` has been taken from it.
    pub(crate) was_read: bool,
    /// Whether it is finished, and is the def that its name stands for.
    pub(crate) is_published: bool,
}

/// Where the name of a record comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    Written,
    /// It is a `def` without a name.
    Anonymous,
    /// It is made by `Class<args>` in a value.
    Instance,
}

/// What mistakes have done to a record or a multiclass. It passes to all that is made from it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Health {
    #[default]
    Sound,
    /// A value may be wrong, so it gives no def.
    Flawed,
    /// It may also lack a field, a parent or a template argument.
    Incomplete,
}

#[derive(Clone)]
pub(crate) struct Multiclass {
    pub(crate) name: Name,
    pub(crate) health: Health,
    pub(crate) span: Span,
    pub(crate) params: Vec<Param>,
    /// The variable that `NAME` stands for in it.
    pub(crate) name_variable: Name,
    pub(crate) parents: Vec<MulticlassId>,
}

/// A `defvar` outside all scopes, or a `defset`.
#[derive(Clone, Copy)]
pub(crate) struct Global {
    pub(crate) name: Name,
    pub(crate) value: Value,
    pub(crate) span: Span,
}

#[derive(Clone)]
pub(crate) struct Class {
    pub(crate) name: Name,
    pub(crate) health: Health,
    /// The statements that only declared it, before the one at `origin`.
    pub(crate) declarations: Vec<Span>,
    pub(crate) origin: OriginId,
    pub(crate) params: Vec<Param>,
    /// The variable that `NAME` stands for in it.
    pub(crate) name_variable: Name,
    /// Empty until its definition ends.
    pub(crate) body: Body,
    /// The fields that it has so far, while it is being defined.
    pub(crate) visible: LayoutId,
    /// Whether anything has referred to it.
    pub(crate) is_in_use: bool,
}

/// A template argument of a class or multiclass.
#[derive(Clone, Copy)]
pub(crate) struct Param {
    pub(crate) name: Name,
    /// The name with its owner's in front, which is the variable that stands for it.
    pub(crate) variable: Name,
    pub(crate) ty: TypeId,
    pub(crate) default: Value,
    pub(crate) is_optional: bool,
    pub(crate) span: Span,
}

/// What a record passes on. `values` has one entry for each field of `layout`.
#[derive(Clone, Default)]
pub(crate) struct Body {
    pub(crate) layout: LayoutId,
    pub(crate) values: Vec<Value>,
    /// The assertions, then the dumps.
    pub(crate) checks: Vec<Check>,
}

/// An `assert`, or with no condition a `dump`.
#[derive(Clone, Copy)]
pub(crate) struct Check {
    pub(crate) condition: Option<Value>,
    pub(crate) message: Value,
    pub(crate) span: Span,
}

impl Body {
    /// `clone_from`, which keeps the capacity that it has.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.layout = other.layout;
        self.values.clone_from(&other.values);
        if !(self.checks.is_empty() && other.checks.is_empty()) {
            self.checks.clone_from(&other.checks);
        }
    }

    pub(crate) fn add_check(&mut self, check: Check) {
        let position = match check.condition {
            Some(_) => self
                .checks
                .partition_point(|check| check.condition.is_some()),
            None => self.checks.len(),
        };
        self.checks.insert(position, check);
    }
}

impl Store {
    pub(crate) fn add_class(
        &mut self,
        name: Name,
        name_variable: Name,
        origin: OriginId,
    ) -> ClassId {
        self.types.add_class();
        self.classes.push(Class {
            name,
            health: Health::Sound,
            declarations: Vec::new(),
            origin,
            params: Vec::new(),
            name_variable,
            body: Body::default(),
            visible: LayoutId::EMPTY,
            is_in_use: false,
        })
    }

    pub(crate) fn class_has_field(&self, class: ClassId, field: Name) -> bool {
        (self.layouts.slot(self.classes[class].visible, field)).is_some()
    }

    pub(crate) fn class_name(&self, class: ClassId) -> &str {
        self.name_str(self.classes[class].name)
    }

    /// The names of the finished defs, for suggestions.
    pub(crate) fn def_names(&self) -> impl Iterator<Item = &str> {
        let names = (self.published_defs()).filter_map(|def| self.as_text(self.defs[def].name));
        names.filter_map(|name| str::from_utf8(name).ok())
    }

    #[inline]
    pub(crate) fn values_of(&self, def: DefId) -> &[Value] {
        let def = &self.defs[def];
        &self.fields[def.first_field as usize..][..self.layouts.fields(def.layout).len()]
    }

    #[inline(always)]
    pub(crate) fn field_value(&mut self, def: DefId, field: Name) -> Option<Value> {
        let def = &self.defs[def];
        let slot = self.layouts.hot_slot(def.layout, field)?;
        Some(self.fields[def.first_field as usize + slot])
    }

    /// [`Self::field_value`] for `def.field`.
    #[inline(always)]
    pub(crate) fn read_field(&mut self, def: DefId, field: Name) -> Option<Value> {
        let def = &mut self.defs[def];
        def.was_read = true;
        let slot = self.layouts.hot_slot(def.layout, field)?;
        Some(self.fields[def.first_field as usize + slot])
    }

    /// [`Self::field_value`], where that needs no call.
    #[inline(always)]
    pub(crate) fn recent_field_value(&self, def: DefId, field: Name) -> Option<Value> {
        let def = &self.defs[def];
        let slot = self.layouts.recent_slot(def.layout, field)?;
        Some(self.fields[def.first_field as usize + slot])
    }

    /// The layouts whose fields `record.field` may name.
    pub(crate) fn layouts_of(&self, record: Value) -> impl Iterator<Item = LayoutId> {
        let own = record.as_def().map(|def| self.defs[def].layout);
        let classes = self.types.classes_of(self.type_of(record));
        let inherited = classes.filter(|_| own.is_none()).unwrap_or_default();
        own.into_iter()
            .chain(inherited.iter().map(|&class| self.classes[class].visible))
    }

    pub(crate) fn field_type(&self, record: Value, field: Name) -> Option<TypeId> {
        let mut layouts = self.layouts_of(record);
        layouts.find_map(|layout| Some(self.layouts.field(layout, field)?.ty))
    }

    /// The defs that derive from a class, in the order that they were made.
    pub(crate) fn defs_of(&self, class: ClassId) -> impl Iterator<Item = DefId> {
        let hierarchy = &self.types.hierarchy;
        let mut derives: Vec<Option<bool>> = vec![None; hierarchy.list_count()];
        self.defs.ids().filter(move |&def| {
            let parents = self.defs[def].parents;
            *derives[parents.index()]
                .get_or_insert_with(|| hierarchy.reaches(hierarchy.list(parents), class))
                && self.defs[def].is_published
        })
    }

    /// In the order that they were made.
    pub(crate) fn published_defs(&self) -> impl Iterator<Item = DefId> {
        self.defs.ids().filter(|&def| self.defs[def].is_published)
    }

    pub(crate) fn defs_by_name(&self) -> Vec<DefId> {
        let mut named: Vec<_> = (self.published_defs())
            .map(|def| (self.text(self.defs[def].name), def))
            .collect();
        named.sort_unstable_by_key(|&(name, _)| name);
        named.into_iter().map(|(_, def)| def).collect()
    }

    /// Sorts by name with runs of digits compared as numbers, as llvm-tblgen hands out records.
    pub(crate) fn sort_naturally(&self, defs: &mut [DefId]) {
        defs.sort_by(|&a, &b| {
            let [a, b] = [a, b].map(|def| self.text(self.defs[def].name));
            natural_order(a, b)
        });
    }
}

/// Of two runs of digits in the same place, the longer is the greater.
fn natural_order(a: &[u8], b: &[u8]) -> std::cmp::Ordering {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let digits = |text: &[u8]| {
        text[shared..]
            .iter()
            .take_while(|c| c.is_ascii_digit())
            .count()
    };
    let (left, right) = (digits(a), digits(b));
    let is_in_number =
        (left > 0 && right > 0) || a[..shared].last().is_some_and(u8::is_ascii_digit);
    let by_length = if is_in_number {
        left.cmp(&right)
    } else {
        std::cmp::Ordering::Equal
    };
    by_length.then_with(|| a[shared..].cmp(&b[shared..]))
}
