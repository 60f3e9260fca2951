//! Attributes of functions, calls, results and parameters.

use super::{Module, Name, Type};

/// One attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// A keyword, such as `nounwind`.
    Word(Name),
    /// A keyword with a number, such as `align 4` or `dereferenceable(16)`.
    Number(Name, u64),
    /// A keyword with a type, such as `byval(%T)`.
    Type(Name, Type),
    /// A keyword with any other text in its brackets, such as `memory(argmem: read)`.
    Text(Name, Name),
    /// `"key"` or `"key"="value"`.
    String(Name, Option<Name>),
}

impl Attribute {
    /// Its keyword or key.
    pub fn name(self) -> Name {
        match self {
            Self::Word(name)
            | Self::Number(name, _)
            | Self::Type(name, _)
            | Self::Text(name, _)
            | Self::String(name, _) => name,
        }
    }
}

handle! {
    /// The attributes of one function, result or parameter. `module[set]` lists them.
    pub struct AttributeSet
}

impl AttributeSet {
    /// No attributes.
    pub const EMPTY: Self = Self(0);
}

handle! {
    /// All the attributes of a function or a call. `module[attributes]` is an [`AttributeList`].
    pub struct Attributes
}

impl Attributes {
    /// No attributes.
    pub const EMPTY: Self = Self(0);
}

/// What [`Attributes`] hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttributeList {
    /// Those of the function itself.
    pub function: AttributeSet,
    /// Those of its result.
    pub result: AttributeSet,
    /// Those of its parameters, up to the last that has any.
    pub parameters: Vec<AttributeSet>,
}

impl AttributeList {
    /// The attributes of the parameter at `index`.
    pub fn parameter(&self, index: usize) -> AttributeSet {
        *self.parameters.get(index).unwrap_or(&AttributeSet::EMPTY)
    }
}

impl Default for AttributeList {
    fn default() -> Self {
        Self {
            function: AttributeSet::EMPTY,
            result: AttributeSet::EMPTY,
            parameters: Vec::new(),
        }
    }
}

impl Module {
    /// The set of these attributes, in this order.
    pub fn attribute_set(&mut self, attributes: &[Attribute]) -> AttributeSet {
        self.attribute_sets.intern_borrowed(attributes)
    }

    /// The handle of `list`.
    pub fn attributes(&mut self, mut list: AttributeList) -> Attributes {
        while list.parameters.last() == Some(&AttributeSet::EMPTY) {
            list.parameters.pop();
        }
        self.attribute_lists.intern(list)
    }

    /// Attributes on the function alone, such as `nounwind` or `memory(none)`.
    pub fn function_attributes(&mut self, spellings: &[&str]) -> Attributes {
        let parse = |spelling: &&str| match spelling.split_once('(') {
            Some((name, rest)) => {
                let text = rest.strip_suffix(')').unwrap_or(rest);
                Attribute::Text(self.name(name), self.name(text))
            }
            None => Attribute::Word(self.name(spelling)),
        };
        let attributes: Vec<_> = spellings.iter().map(parse).collect();
        let function = self.attribute_set(&attributes);
        self.attributes(AttributeList {
            function,
            ..AttributeList::default()
        })
    }

    /// The attribute in `set` that has this keyword or key.
    pub fn find_attribute(&self, set: AttributeSet, name: &str) -> Option<Attribute> {
        self[set]
            .iter()
            .copied()
            .find(|it| &self[it.name()] == name)
    }

    /// The text of the function's attribute `name`: its value, what its brackets hold, or else "".
    pub fn function_attribute(&self, attributes: Attributes, name: &str) -> Option<&str> {
        match self.find_attribute(self[attributes].function, name)? {
            Attribute::Text(_, text) | Attribute::String(_, Some(text)) => Some(&self[text]),
            _ => Some(""),
        }
    }
}
