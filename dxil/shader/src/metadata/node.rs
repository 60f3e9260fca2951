//! Reading metadata that must have a given form, and making metadata.

use tdrs_ssa::{Constant, Metadata, Module, Span, Type};

use crate::Fault;
use crate::check::rules as rule;

/// A node, a string, a constant or `null`, with the place to blame if it has another form.
#[derive(Clone, Copy)]
pub(super) struct Item<'m> {
    pub(super) module: &'m Module,
    metadata: Option<Metadata>,
    /// Its own definition, or else that of the nearest numbered node around it.
    pub(super) span: Span,
}

impl<'m> Item<'m> {
    /// The only node of the named metadata `!name`, if the module has that.
    pub(super) fn named(module: &'m Module, name: &str) -> Result<Option<Self>, Fault> {
        let outside = Self {
            module,
            metadata: None,
            span: module.triple_span,
        };
        match module.named_metadata.get(name).map(Vec::as_slice) {
            None | Some([]) => Ok(None),
            Some(&[only]) => Ok(Some(outside.inner(Some(only)))),
            Some(&[_, second, ..]) => {
                let second = outside.inner(Some(second));
                Err(second.malformed(format!("`!{name}` may list only one node")))
            }
        }
    }

    pub(super) fn required(module: &'m Module, name: &str) -> Result<Self, Fault> {
        Self::named(module, name)?.ok_or_else(|| {
            let fault = Fault::new(module.triple_span, format!("the module has no `!{name}`"));
            fault.with_rule(rule::REQUIRED_METADATA)
        })
    }

    fn inner(self, metadata: Option<Metadata>) -> Self {
        let own = metadata.and_then(|it| self.module.node_spans.get(&it));
        Self {
            module: self.module,
            metadata,
            span: own.copied().unwrap_or(self.span),
        }
    }

    pub(super) fn refuse(self, rule: &'static str, message: impl Into<String>) -> Fault {
        Fault::new(self.span, message).with_rule(rule)
    }

    pub(super) fn malformed(self, message: impl Into<String>) -> Fault {
        self.refuse(rule::WELL_FORMED, message)
    }

    pub(super) fn is_null(self) -> bool {
        self.metadata.is_none()
    }

    /// The items of a node. `null` has none.
    pub(super) fn list(self, what: &str) -> Result<Vec<Self>, Fault> {
        let items = (self.metadata).map_or(Some(&[][..]), |it| self.module.items(it));
        let items = items.ok_or_else(|| self.malformed(format!("{what} must be a node")))?;
        Ok(items.iter().map(|&item| self.inner(item)).collect())
    }

    pub(super) fn fields<const N: usize>(self, what: &str) -> Result<[Self; N], Fault> {
        self.list(what)?.try_into().map_err(|found: Vec<_>| {
            let fields = if N == 1 { "field" } else { "fields" };
            self.malformed(format!("{what} needs {N} {fields}, not {}", found.len()))
        })
    }

    /// A node of alternating tags and values, in which each tag is one of `known`, once.
    pub(super) fn tags(self, what: &str, known: &[u32]) -> Result<Tags<'m>, Fault> {
        let mut tags = Tags(Vec::new());
        for pair in self.list(what)?.chunks(2) {
            let tag = pair[0].number("a tag")?;
            let problem = match pair {
                _ if !known.contains(&tag) => "does not belong",
                _ if tags.get(tag).is_some() => "comes twice",
                &[_, value] => {
                    tags.0.push((tag, value));
                    continue;
                }
                _ => "has no value",
            };
            return Err(self.malformed(format!("tag {tag} {problem} in {what}")));
        }
        Ok(tags)
    }

    pub(super) fn constant(self) -> Option<Constant> {
        self.module.as_constant(self.metadata?)
    }

    /// An integer, read as unsigned, that fits in `T`.
    pub(super) fn number<T: TryFrom<u64>>(self, what: &str) -> Result<T, Fault> {
        let number = self.constant().and_then(|it| self.module.unsigned(it));
        let number = number.ok_or_else(|| self.malformed(format!("{what} must be an integer")))?;
        (number.try_into()).map_err(|_| self.malformed(format!("{what} cannot be {number}")))
    }

    pub(super) fn numbers<const N: usize>(self, what: &str) -> Result<[u32; N], Fault> {
        let mut numbers = [0; N];
        for (number, field) in numbers.iter_mut().zip(self.fields::<N>(what)?) {
            *number = field.number(&format!("each field of {what}"))?;
        }
        Ok(numbers)
    }

    /// The variant of an enum that an integer stands for.
    pub(super) fn variant<T>(self, what: &str, from: fn(u32) -> Option<T>) -> Result<T, Fault> {
        let number = self.number(what)?;
        from(number).ok_or_else(|| self.malformed(format!("{what} cannot be {number}")))
    }

    pub(super) fn is_true(self, what: &str) -> Result<bool, Fault> {
        Ok(self.number::<u64>(what)? != 0)
    }

    pub(super) fn text(self, what: &str) -> Result<&'m str, Fault> {
        let text = self.metadata.and_then(|it| self.module.as_string(it));
        text.ok_or_else(|| self.malformed(format!("{what} must be a string in UTF-8")))
    }

    /// The name of the function that this points to.
    pub(super) fn function(self, what: &str) -> Result<String, Fault> {
        let global = self.constant().and_then(|it| self.module.as_global(it));
        match global.filter(|&it| self.module[it].function().is_some()) {
            Some(function) => Ok(self.module.global_name(function).to_owned()),
            None => Err(self.malformed(format!("{what} must be a function"))),
        }
    }
}

/// The values of a tag list.
pub(super) struct Tags<'m>(Vec<(u32, Item<'m>)>);

impl<'m> Tags<'m> {
    pub(super) fn get(&self, tag: u32) -> Option<Item<'m>> {
        Some(self.0.iter().find(|it| it.0 == tag)?.1)
    }

    /// The integer under `tag`, or 0.
    pub(super) fn number<T: TryFrom<u64> + Default>(
        &self,
        tag: u32,
        what: &str,
    ) -> Result<T, Fault> {
        (self.get(tag)).map_or(Ok(T::default()), |value| value.number(what))
    }
}

/// Metadata to be written, before it is in a module.
pub(super) enum Tree<'a> {
    Null,
    Int(Type, u64),
    Text(&'a str),
    Constant(Constant),
    Node(Vec<Tree<'a>>),
}

impl From<u32> for Tree<'_> {
    fn from(number: u32) -> Self {
        Self::Int(Type::I32, number.into())
    }
}

impl From<bool> for Tree<'_> {
    fn from(flag: bool) -> Self {
        Self::Int(Type::I1, flag.into())
    }
}

impl Tree<'_> {
    pub(super) fn numbers(numbers: &[u32]) -> Self {
        Self::Node(numbers.iter().map(|&number| number.into()).collect())
    }

    /// A node of `items`, or `null` if none of them is anything else.
    pub(super) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        match items.iter().all(|item| matches!(item, Self::Null)) {
            true => Self::Null,
            false => Self::Node(items),
        }
    }

    pub(super) fn tags(tags: impl IntoIterator<Item = Option<(u32, Self)>>) -> Self {
        let tags = tags.into_iter().flatten();
        Self::list(tags.flat_map(|(tag, value)| [tag.into(), value]))
    }

    pub(super) fn add_to(&self, module: &mut Module) -> Option<Metadata> {
        Some(match *self {
            Self::Null => return None,
            Self::Int(ty, number) => {
                let constant = module.int(ty, number);
                module.metadata_constant(constant)
            }
            Self::Text(text) => module.metadata_string(text),
            Self::Constant(constant) => module.metadata_constant(constant),
            Self::Node(ref items) => {
                let items: Vec<_> = items.iter().map(|item| item.add_to(module)).collect();
                module.tuple(items)
            }
        })
    }
}
