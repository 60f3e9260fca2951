//! The tables of attributes.

use super::{Numbered, Writer, unsupported};
use crate::error::Result;
use crate::{Attribute, AttributeSet, Attributes, Span};

const LISTS_BLOCK: u64 = 9;
const LIST: u64 = 2;
const GROUPS_BLOCK: u64 = 10;
const GROUP: u64 = 3;

/// Says that a group is for the function. The result is 0, and the parameters follow that.
const ON_FUNCTION: u64 = u32::MAX as u64;

/// LLVM 3.7's attributes, whose codes count from 1.
#[rustfmt::skip]
const KEYWORDS: [&str; 45] = [
    "align", "alwaysinline", "byval", "inlinehint", "inreg", "minsize", "naked", "nest", "noalias",
    "nobuiltin", "nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind",
    "noredzone", "noreturn", "nounwind", "optsize", "readnone", "readonly", "returned",
    "returns_twice", "signext", "alignstack", "ssp", "sspreq", "sspstrong", "sret",
    "sanitize_address", "sanitize_thread", "sanitize_memory", "uwtable", "zeroext", "builtin",
    "cold", "optnone", "inalloca", "nonnull", "jumptable", "dereferenceable",
    "dereferenceable_or_null", "convergent", "safestack", "argmemonly",
];

impl Writer<'_> {
    /// 0 for no attributes.
    pub(super) fn attributes_id(&mut self, attributes: Attributes) -> u64 {
        if attributes == Attributes::EMPTY {
            return 0;
        }
        self.attributes.insert_full(attributes).0 as u64 + 1
    }

    pub(super) fn write_attributes(&mut self) -> Result<()> {
        if self.attributes.is_empty() {
            return Ok(());
        }
        let mut groups = Numbered::<(u64, AttributeSet)>::default();
        let mut lists: Vec<Vec<u64>> = Vec::new();
        for list in self.attributes.iter().map(|&it| &self.module[it]) {
            let of_values = (0..).zip([&list.result].into_iter().chain(&list.parameters).copied());
            let sets = of_values.chain([(ON_FUNCTION, list.function)]);
            let sets = sets.filter(|it| it.1 != AttributeSet::EMPTY);
            lists.push(sets.map(|it| groups.insert_full(it).0 as u64 + 1).collect());
        }
        self.stream.enter(GROUPS_BLOCK, &[]);
        for (id, (place, set)) in (1..).zip(groups) {
            let mut numbers = vec![id, place];
            for &attribute in &self.module[set] {
                self.encode_attribute(attribute, &mut numbers)?;
            }
            self.stream.record(GROUP, &numbers);
        }
        self.stream.leave();
        self.stream.enter(LISTS_BLOCK, &[]);
        lists.iter().for_each(|list| self.stream.record(LIST, list));
        self.stream.leave();
        Ok(())
    }

    fn encode_attribute(&self, attribute: Attribute, numbers: &mut Vec<u64>) -> Result<()> {
        let name = &self.module[attribute.name()];
        let code = (1..).zip(KEYWORDS).find(|it| it.1 == name).map(|it| it.0);
        match (attribute, code) {
            (Attribute::Word(_), Some(code)) => numbers.extend([0, code]),
            (Attribute::Number(_, number), Some(code)) => numbers.extend([1, code, number]),
            (Attribute::String(key, value), _) => {
                numbers.push(if value.is_some() { 4 } else { 3 });
                for text in [key].into_iter().chain(value) {
                    numbers.extend(self.module[text].bytes().chain([0]).map(u64::from));
                }
            }
            _ => {
                return Err(unsupported(
                    Span::default(),
                    &format!("the attribute `{name}`"),
                ));
            }
        }
        Ok(())
    }
}
