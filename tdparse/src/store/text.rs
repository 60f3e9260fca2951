//! Strings, and the names of fields and variables.

use std::borrow::Cow;

use super::{DefId, Deps, Store, Value};
use crate::diagnostic::Fault;
use crate::id::define_id;
use crate::intern::{Seq, is_long};
use crate::limits;

define_id! {
    /// A field, variable or class name. There are few, so tables by name are dense.
    Name
}

#[derive(Clone)]
pub(super) struct NameData {
    text: Value,
    deps: Deps,
}

/// What a text stands for, kept beside it so that a look-up by name needs no second table.
#[derive(Clone, Copy, Default)]
pub(super) struct Meanings {
    def: Option<DefId>,
    name: Option<Name>,
    /// The node that is filed beside it, or `?`.
    pub(super) beside: Value,
}

const ANONYMOUS: &[u8] = b"anonymous_";

/// The `N` of `anonymous_N`, if it is spelt as a def's number is and can be one.
#[inline(always)]
fn anonymous_number(text: &[u8]) -> Option<u32> {
    let digits = text.strip_prefix(ANONYMOUS)?;
    let number: u32 = str::from_utf8(digits).ok()?.parse().ok()?;
    let is_plain = itoa::Buffer::new().format(number).as_bytes() == digits;
    (is_plain && (number as usize) < limits::RECORDS.most).then_some(number)
}

impl Store {
    #[inline]
    pub(crate) fn string(&mut self, text: &[u8]) -> Value {
        match anonymous_number(text) {
            Some(number) => self.anonymous_text(number),
            None => Value::text(self.texts.intern(text), false),
        }
    }

    /// Appends the strings of some stretches of `text`, which come with their hashes.
    pub(crate) fn intern_all(&mut self, text: &[u8], parts: &[(Seq, u32)], out: &mut Vec<Value>) {
        out.extend(parts.iter().map(|&(part, hash)| {
            let part = &text[part.range()];
            match anonymous_number(part) {
                Some(number) => self.anonymous_text(number),
                None => Value::text(self.texts.intern_hashed(part, hash), false),
            }
        }));
    }

    pub(crate) fn find_string(&self, text: &[u8]) -> Option<Value> {
        match anonymous_number(text) {
            Some(number) => {
                let known = self.anonymous_texts.get(number as usize);
                known.copied().filter(|text| text.is_text())
            }
            None => self.texts.find(text).map(|id| Value::text(id, false)),
        }
    }

    /// `anonymous_N`. Half the defs of a target have such names, so they are found by number.
    #[inline]
    pub(crate) fn anonymous_text(&mut self, number: u32) -> Value {
        let index = number as usize;
        if index >= self.anonymous_texts.len() {
            self.anonymous_texts.resize(index + 1, Value::UNSET);
        }
        if self.anonymous_texts[index] == Value::UNSET {
            let id = (self.texts)
                .add_unlisted([ANONYMOUS, itoa::Buffer::new().format(number).as_bytes()]);
            self.anonymous_texts[index] = Value::text(id, false);
        }
        self.anonymous_texts[index]
    }

    /// The bytes of a value that [`Value::is_text`].
    #[inline]
    pub(crate) fn text(&self, text: Value) -> &[u8] {
        self.texts.get(text.payload())
    }

    #[inline]
    pub(crate) fn as_text(&self, value: Value) -> Option<&[u8]> {
        value.is_text().then(|| self.text(value))
    }

    pub(crate) fn lossy(&self, text: Value) -> Cow<'_, str> {
        String::from_utf8_lossy(self.text(text))
    }

    /// The string that `write` leaves in an empty buffer.
    #[inline]
    pub(crate) fn build_string(&mut self, write: impl FnOnce(&Self, &mut Vec<u8>)) -> Value {
        let mut buffer = std::mem::take(&mut self.spare_bytes);
        buffer.clear();
        write(self, &mut buffer);
        let string = self.string(&buffer);
        self.spare_bytes = buffer;
        string
    }

    /// Concatenates texts. The result is code if any of them is.
    pub(crate) fn concatenate(&mut self, texts: &[Value]) -> Result<Value, Fault> {
        let len = texts.iter().map(|&text| self.text(text).len()).sum();
        limits::STRING_LENGTH.check(len)?;
        let whole = match texts {
            [first, rest @ ..] if is_long::<u8>(len) => self.join_long(*first, rest),
            _ => self.build_string(|store, buffer| {
                for &text in texts {
                    buffer.extend_from_slice(store.text(text));
                }
            }),
        };
        Ok(whole.with_code(texts.iter().any(|text| text.is_code())))
    }

    fn join_long(&mut self, first: Value, rest: &[Value]) -> Value {
        rest.iter().fold(first, |left, &right| {
            *self.joins.entry((left, right)).or_insert_with(|| {
                Value::text(self.texts.join(left.payload(), right.payload()), false)
            })
        })
    }

    #[inline]
    pub(crate) fn def_named(&self, text: Value) -> Option<DefId> {
        self.texts.data(text.payload()).def
    }

    /// Makes a def known by its name, unless another has it.
    pub(crate) fn publish(&mut self, def: DefId) {
        let name = self.defs[def].name;
        let owner = self.texts.data_mut(name.payload()).def.get_or_insert(def);
        self.defs[def].is_published = *owner == def;
    }

    pub(crate) fn withdraw(&mut self, def: DefId) {
        if std::mem::take(&mut self.defs[def].is_published) {
            self.texts.data_mut(self.defs[def].name.payload()).def = None;
        }
    }

    #[inline]
    pub(crate) fn find_name(&self, text: Value) -> Option<Name> {
        self.texts.data(text.payload()).name
    }

    /// Makes a text into a new name. A field or a template argument says what it is with `deps`.
    pub(crate) fn add_name(&mut self, text: Value, deps: Option<Deps>) -> Name {
        let name = Name::at(self.names.len());
        let deps = deps.unwrap_or_else(|| Deps::of_plain_name(name));
        self.texts.data_mut(text.payload()).name = Some(name);
        self.names.push(NameData { text, deps })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = Name> + use<> {
        self.names.ids()
    }

    #[inline]
    pub(crate) fn name_text(&self, name: Name) -> Value {
        self.names[name].text
    }

    /// Only the name of an argument, written as a string, can fail to be UTF-8, and that is an error.
    pub(crate) fn name_str(&self, name: Name) -> &str {
        str::from_utf8(self.text(self.name_text(name))).unwrap_or("\u{fffd}")
    }

    #[inline]
    pub(crate) fn deps_of(&self, name: Name) -> Deps {
        self.names[name].deps
    }
}
