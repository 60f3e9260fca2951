//! The mutable lists, maps and namespaces that a template makes.
//!
//! The engine prints, compares and frees values by recursion, so none may hold itself or lie very
//! deep. To check that without walking a whole list at each change, a container knows its level: the
//! greatest depth at which it has been put. A walk stops at one that is already deep enough.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minijinja::value::{Enumerator, Object, ObjectRepr, ValueKind, from_args};
use minijinja::{Error, ErrorKind, State, Value};

use super::limits::{self, Budget};
use super::values::{invalid, is_from_records};

type Map = BTreeMap<Value, Value>;

/// The bytes that an item takes, besides its text.
const SLOT: usize = size_of::<Value>();
/// The bytes that an empty container takes.
const OVERHEAD: usize = 8 * SLOT;

pub(super) struct Container {
    budget: Arc<Budget>,
    level: AtomicUsize,
    /// The bytes that the budget was charged for it.
    weight: AtomicUsize,
    content: Mutex<Content>,
}

/// Copy-on-write, so a clone is a cheap snapshot.
#[derive(Clone, Debug)]
enum Content {
    List(Arc<Vec<Value>>),
    Map(Arc<Map>),
}

/// Wraps one of the engine's lists or maps as a container, and returns any other value as it is. A lazy
/// list is computed now, before its source can change.
pub(super) fn own(
    budget: &Arc<Budget>,
    state: &State<'_, '_>,
    value: Value,
) -> Result<Value, Error> {
    budget.admit(&value)?;
    let content = if let Some(items) = value.downcast_object() {
        Content::List(items)
    } else if let Some(map) = value.downcast_object() {
        Content::Map(map)
    } else if value.kind() == ValueKind::Iterable {
        let items = value.try_iter()?.checked().enumerate();
        let items = items.map(|(count, item)| limits::check_items(count).and(item));
        Content::List(Arc::new(items.collect::<Result<_, _>>()?))
    } else {
        return Ok(value);
    };
    let container = Container {
        budget: Arc::clone(budget),
        level: AtomicUsize::new(0),
        weight: AtomicUsize::new(0),
        content: Mutex::new(content),
    };
    let weight = container.lower_parts(state, 1)?;
    container.charge(OVERHEAD + weight)?;
    Ok(Value::from_object(container))
}

/// A list's current items. The engine's `+` is lazy, and would otherwise see later changes.
pub(super) fn snapshot(value: Value) -> Value {
    match value.downcast_object_ref().map(Container::content) {
        Some(Content::List(items)) => Value::from_dyn_object(items),
        _ => value,
    }
}

impl Container {
    fn lock(&self) -> MutexGuard<'_, Content> {
        self.content.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn content(&self) -> Content {
        self.lock().clone()
    }

    fn charge(&self, bytes: usize) -> Result<(), Error> {
        self.weight.fetch_add(bytes, Relaxed);
        self.budget.allocate(bytes)
    }

    fn refund(&self, bytes: usize) {
        let bytes = bytes.min(self.weight.load(Relaxed));
        self.weight.fetch_sub(bytes, Relaxed);
        self.budget.free(bytes);
    }

    /// Checks that `value` may be stored in this container, and returns the bytes to charge for it.
    fn prepare(&self, state: &State<'_, '_>, value: &Value) -> Result<usize, Error> {
        let level = self.level.load(Relaxed);
        // Nothing holds this container, so nothing can lead back to it. Passing over a sum of lists
        // keeps `ns.list = ns.list + [item]` from walking the whole list each time.
        if level == 0 && value.kind() == ValueKind::Iterable {
            return self.budget.admit(value).map(|()| SLOT);
        }
        let weight = self.lower(state, value, level + 1)?;
        match self.level.load(Relaxed) == level {
            true => Ok(weight),
            false => Err(limits::holds_itself()),
        }
    }

    /// Raises the level of `value` to at least `level`. Returns its bytes, less those of inner
    /// containers, which are charged separately.
    fn lower(&self, state: &State<'_, '_>, value: &Value, level: usize) -> Result<usize, Error> {
        state.consume_fuel(1)?;
        self.budget.admit(value)?;
        if value.as_object().is_none() || is_from_records(value) {
            let length = value.as_str().map_or(0, str::len);
            return Ok(SLOT + length % limits::LONG_STRING);
        }
        if level > limits::DEPTH {
            return Err(limits::too_deep());
        }
        self.budget.check_steps(state)?;
        if let Some(inner) = value.downcast_object_ref::<Self>() {
            if inner.level.fetch_max(level, Relaxed) < level {
                inner.lower_parts(state, level + 1)?;
            }
            return Ok(SLOT);
        }
        parts(value).try_fold(OVERHEAD, |weight, part| {
            let weight = weight + self.lower(state, &part, level + 1)?;
            limits::check_memory(weight).map(|()| weight)
        })
    }

    fn lower_parts(&self, state: &State<'_, '_>, level: usize) -> Result<usize, Error> {
        let lower = |part: &Value| self.lower(state, part, level);
        match self.content() {
            Content::List(items) => items.iter().map(lower).sum(),
            Content::Map(map) => map.keys().chain(map.values()).map(lower).sum(),
        }
    }

    pub(super) fn set(&self, state: &State<'_, '_>, key: Value, value: Value) -> Result<(), Error> {
        let weight = self.prepare(state, &key)? + self.prepare(state, &value)?;
        let Content::Map(map) = &mut *self.lock() else {
            return Err(invalid("a list has no members to set"));
        };
        match Arc::make_mut(map).insert(key, value) {
            Some(_) => Ok(()),
            None => self.charge(2 * weight),
        }
    }

    fn append(&self, state: &State<'_, '_>, item: Value) -> Result<(), Error> {
        self.charge(self.prepare(state, &item)?)?;
        let Content::List(items) = &mut *self.lock() else {
            return Err(invalid("a map has no order to append in; use `update`"));
        };
        limits::check_items(items.len() + 1)?;
        Arc::make_mut(items).push(item);
        Ok(())
    }

    fn pop(&self) -> Result<Value, Error> {
        let Content::List(items) = &mut *self.lock() else {
            return Err(invalid("only a list has a last item to pop"));
        };
        self.refund(SLOT);
        (Arc::make_mut(items).pop()).ok_or_else(|| invalid("the list is empty"))
    }
}

/// The items of a list, or the keys and values of a map.
pub(super) fn parts(value: &Value) -> impl Iterator<Item = Value> {
    let is_map = value.kind() == ValueKind::Map;
    value.try_iter().into_iter().flatten().flat_map(move |key| {
        let member = is_map.then(|| value.get_item(&key).ok()).flatten();
        [Some(key), member].into_iter().flatten()
    })
}

impl Drop for Container {
    fn drop(&mut self) {
        self.refund(usize::MAX);
    }
}

impl fmt::Debug for Container {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.content().fmt(f)
    }
}

impl Object for Container {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        match *self.lock() {
            Content::List(_) => ObjectRepr::Seq,
            Content::Map(_) => ObjectRepr::Map,
        }
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match self.content() {
            Content::List(items) => items.get(key.as_usize()?).cloned(),
            Content::Map(map) => map.get(key).cloned(),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        // This cannot fail, so the next guard or the end of the rendering reports the limit.
        if !self.budget.allows_walk(self.enumerator_len().unwrap_or(0)) {
            return Enumerator::Empty;
        }
        match self.content() {
            Content::List(items) => Enumerator::Seq(items.len()),
            Content::Map(map) => map.enumerate(),
        }
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(match &*self.lock() {
            Content::List(items) => items.len(),
            Content::Map(map) => map.len(),
        })
    }

    /// The methods that change the container. One with no result returns empty text, so that `{{
    /// list.append(x) }}` prints nothing.
    fn call_method(
        self: &Arc<Self>,
        state: &mut State<'_, '_>,
        method: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        match method {
            "append" => self.append(state, from_args::<(Value,)>(arguments)?.0)?,
            "extend" => {
                let (more,): (Value,) = from_args(arguments)?;
                super::guards::require_known(state, &more)?;
                (more.try_iter()?).try_for_each(|item| self.append(state, item))?;
            }
            "pop" => return from_args::<()>(arguments).and_then(|()| self.pop()),
            "update" => {
                for more in arguments {
                    super::guards::require_known(state, more)?;
                    for key in more.try_iter()? {
                        self.set(state, key.clone(), more.get_item(&key)?)?;
                    }
                }
            }
            "setdefault" => {
                let (key, default): (Value, Value) = from_args(arguments)?;
                return match self.get_value(&key) {
                    Some(present) => Ok(present),
                    None => self.set(state, key, default.clone()).map(|()| default),
                };
            }
            _ => return Err(ErrorKind::UnknownMethod.into()),
        }
        Ok(Value::from(""))
    }
}
