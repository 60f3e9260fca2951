//! Types, and how they relate.

use rustc_hash::FxHashMap;

use super::hierarchy::{ClassId, Hierarchy, Parents};
use crate::id::{Id, IdVec, define_id};
use crate::recent::Recent;
use crate::stack;

define_id! {
    /// An interned type.
    TypeId
}

impl TypeId {
    /// The type of `?`, which suits every other.
    pub(crate) const UNSET: Self = Self::at(0);
    pub(crate) const BIT: Self = Self::at(1);
    pub(crate) const INT: Self = Self::at(2);
    pub(crate) const STRING: Self = Self::at(3);
    pub(crate) const DAG: Self = Self::at(4);
    /// The type of every record.
    pub(crate) const RECORD: Self = Self::at(5);
    const FIRST_BITS: usize = 6;
    const WIDEST_NARROW: u32 = 64;

    pub(super) const fn narrow_bits(width: u32) -> Self {
        Self::at(Self::FIRST_BITS + width as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeForm {
    Unset,
    Bit,
    Int,
    String,
    Dag,
    Bits(u32),
    List(TypeId),
    /// The records that derive from all of these classes, which are sorted.
    Record(Box<[ClassId]>),
}

#[derive(Clone)]
pub(crate) struct Types {
    pub(crate) hierarchy: Hierarchy,
    forms: IdVec<TypeId, TypeForm>,
    /// All but the types of one class, which `of_class` has.
    ids: FxHashMap<TypeForm, TypeId>,
    lists: IdVec<TypeId, Option<TypeId>>,
    of_class: IdVec<ClassId, TypeId>,
    of_parents: Vec<Option<TypeId>>,
    /// Answers about pairs of record types. They hold until a class that is in use gains a parent.
    subtypes: FxHashMap<(TypeId, TypeId), bool>,
    recent_subtypes: Recent<(TypeId, TypeId), bool>,
    common: FxHashMap<(TypeId, TypeId), TypeId>,
}

impl Default for Types {
    fn default() -> Self {
        use TypeForm::{Bit, Bits, Dag, Int, Record, String, Unset};
        let mut types = Self {
            hierarchy: Hierarchy::default(),
            forms: IdVec::default(),
            ids: FxHashMap::default(),
            lists: IdVec::default(),
            of_class: IdVec::default(),
            of_parents: Vec::new(),
            subtypes: FxHashMap::default(),
            recent_subtypes: Recent::default(),
            common: FxHashMap::default(),
        };
        let fixed = [Unset, Bit, Int, String, Dag, Record(Box::new([]))];
        for form in fixed
            .into_iter()
            .chain((0..=TypeId::WIDEST_NARROW).map(Bits))
        {
            types.intern(form);
        }
        types
    }
}

impl Types {
    fn intern(&mut self, form: TypeForm) -> TypeId {
        let entry = self.ids.entry(form);
        *entry.or_insert_with_key(|form| {
            self.lists.push(None);
            self.forms.push(form.clone())
        })
    }

    #[inline]
    pub(crate) fn form(&self, ty: TypeId) -> &TypeForm {
        &self.forms[ty]
    }

    #[inline]
    pub(crate) fn bits(&mut self, width: u32) -> TypeId {
        if width <= TypeId::WIDEST_NARROW {
            TypeId::narrow_bits(width)
        } else {
            self.intern(TypeForm::Bits(width))
        }
    }

    #[inline(always)]
    pub(crate) fn list_of(&mut self, element: TypeId) -> TypeId {
        self.lists[element].unwrap_or_else(|| {
            let list = self.intern(TypeForm::List(element));
            *self.lists[element].insert(list)
        })
    }

    fn record(&mut self, mut classes: Vec<ClassId>) -> TypeId {
        classes.sort_unstable();
        classes.dedup();
        match classes[..] {
            [class] => self.of_class[class],
            _ => self.intern(TypeForm::Record(classes.into())),
        }
    }

    pub(crate) fn of_class(&self, class: ClassId) -> TypeId {
        self.of_class[class]
    }

    /// The type of a def with these parents.
    #[inline(always)]
    pub(crate) fn of_parents(&mut self, parents: Parents) -> TypeId {
        match self.of_parents.get(parents.index()) {
            Some(&Some(ty)) => ty,
            _ => self.of_new_parents(parents),
        }
    }

    #[cold]
    fn of_new_parents(&mut self, parents: Parents) -> TypeId {
        let ty = self.record(self.hierarchy.list(parents).to_vec());
        self.of_parents.resize(self.hierarchy.list_count(), None);
        self.of_parents[parents.index()] = Some(ty);
        ty
    }

    pub(super) fn add_class(&mut self) {
        let class = self.hierarchy.add_class();
        self.lists.push(None);
        let ty = self.forms.push(TypeForm::Record(Box::new([class])));
        self.of_class.push(ty);
    }

    /// `is_in_use` says that a record may derive from the class, or have its type, by now.
    pub(crate) fn set_parents(&mut self, class: ClassId, parents: Parents, is_in_use: bool) {
        self.hierarchy.parents[class] = parents;
        if is_in_use {
            self.subtypes.clear();
            self.recent_subtypes = Recent::default();
            self.common.clear();
        }
    }

    #[inline]
    pub(crate) fn width(&self, ty: TypeId) -> Option<u32> {
        match self.forms[ty] {
            TypeForm::Bits(width) => Some(width),
            _ => None,
        }
    }

    pub(crate) fn element(&self, ty: TypeId) -> Option<TypeId> {
        match self.forms[ty] {
            TypeForm::List(element) => Some(element),
            _ => None,
        }
    }

    pub(crate) fn classes_of(&self, ty: TypeId) -> Option<&[ClassId]> {
        match &self.forms[ty] {
            TypeForm::Record(classes) => Some(classes),
            _ => None,
        }
    }

    /// Whether every value of `ty` is one of `target` as it stands.
    #[inline]
    pub(crate) fn is_a(&mut self, ty: TypeId, target: TypeId) -> bool {
        ty == target
            || (self.recent_subtypes.get((ty, target))).unwrap_or_else(|| {
                let answer = self.derives(ty, target);
                self.recent_subtypes.put((ty, target), answer)
            })
    }

    #[inline(never)]
    fn derives(&mut self, ty: TypeId, target: TypeId) -> bool {
        let (ty, target) = self.within_lists(ty, target);
        let (TypeForm::Record(classes), TypeForm::Record(wanted)) =
            (&self.forms[ty], &self.forms[target])
        else {
            return false;
        };
        *self.subtypes.entry((ty, target)).or_insert_with(|| {
            (wanted.iter()).all(|&ancestor| self.hierarchy.reaches(classes, ancestor))
        })
    }

    /// Whether some value of `ty` can become one of `target`.
    #[inline(always)]
    pub(crate) fn converts(&mut self, ty: TypeId, target: TypeId) -> bool {
        ty == target || self.converts_to_other(ty, target)
    }

    fn converts_to_other(&mut self, ty: TypeId, target: TypeId) -> bool {
        use TypeForm::{Bit, Bits, Int};
        let (ty, target) = self.within_lists(ty, target);
        matches!(
            (&self.forms[ty], &self.forms[target]),
            (Int, Bit | Bits(_)) | (Bit | Bits(_), Int) | (Bit, Bits(1)) | (Bits(1), Bit)
        ) || self.is_a(ty, target)
    }

    #[inline]
    fn within_lists(&self, mut a: TypeId, mut b: TypeId) -> (TypeId, TypeId) {
        while let (&TypeForm::List(left), &TypeForm::List(right)) = (&self.forms[a], &self.forms[b])
        {
            (a, b) = (left, right);
        }
        (a, b)
    }

    /// The type of something that may be an `a` or a `b`.
    #[inline(always)]
    pub(crate) fn common(&mut self, a: TypeId, b: TypeId) -> Option<TypeId> {
        if a == b {
            return Some(a);
        }
        self.common_to_unlike(a, b)
    }

    fn common_to_unlike(&mut self, a: TypeId, b: TypeId) -> Option<TypeId> {
        if self.classes_of(a).is_some() && self.classes_of(b).is_some() {
            return Some(self.common_ancestors(a, b));
        }
        if self.converts(a, b) {
            return Some(b);
        }
        if self.converts(b, a) {
            return Some(a);
        }
        let (a, b) = (self.element(a)?, self.element(b)?);
        let element = stack::with_room(|| self.common(a, b))?;
        Some(self.list_of(element))
    }

    fn common_ancestors(&mut self, a: TypeId, b: TypeId) -> TypeId {
        if let Some(&ty) = self.common.get(&(a, b)) {
            return ty;
        }
        let [left, right] = [a, b].map(|ty| self.classes_of(ty).unwrap_or_default());
        let mut shared = Vec::new();
        self.hierarchy.walk(left, |class| {
            let is_shared = self.hierarchy.reaches(right, class);
            shared.extend(is_shared.then_some(class));
            !is_shared
        });
        let ty = self.record(shared);
        self.common.insert((a, b), ty);
        ty
    }
}
