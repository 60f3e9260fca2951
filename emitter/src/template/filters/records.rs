//! The filters on defs.

use itertools::Itertools;
use minijinja::{Environment, Error, Value};
use tdparse::Record;

use super::wrong_operand;
use crate::template::values::{List, Node, as_record};

type RecordFilter = fn(Record<'_>) -> Value;

pub(super) fn add_to(environment: &mut Environment<'static>) {
    let filters: [(&str, RecordFilter); 2] = [
        ("superclasses", |def| {
            def.superclasses().map(Record::name).collect()
        }),
        ("location", |def| {
            let at = def.location();
            let file = at.path().file_name().unwrap_or_default();
            format!("{}:{}", file.display(), at.line()).into()
        }),
    ];
    for (name, filter) in filters {
        environment.add_filter(name, move |value: &Value| {
            (as_record(value).map(filter)).ok_or_else(|| wrong_operand(name, "a record", value))
        });
    }
    environment.add_filter("in_definition_order", in_definition_order);
}

fn in_definition_order(defs: &Value) -> Result<Value, Error> {
    let wrong = |value: &Value| wrong_operand("in_definition_order", "a list of records", value);
    if let Some(all) = defs.downcast_object_ref().and_then(Node::defs_in_order) {
        return Ok(all);
    }
    let items = defs.as_object().and_then(|list| list.try_iter());
    let keyed = items.ok_or_else(|| wrong(defs))?.map(|item| {
        let id = as_record(&item).ok_or_else(|| wrong(&item))?.id();
        Ok::<_, Error>((id, item))
    });
    let sorted = keyed.process_results(|keyed| keyed.sorted_by_key(|&(id, _)| id))?;
    Ok(List::of(sorted.map(|(_, item)| item)))
}
