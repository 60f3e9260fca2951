//! What any root can be asked by, besides the names of its records: an intrinsic's name in IR, and
//! the key of a table's row.

use itertools::Itertools;
use tdparse::Records;
use tdrs_emitter::{dxil, tables};

use super::subject::Subject;
use crate::failure::Failure;

/// More rows than this are only listed.
const MOST_EXPLAINED: usize = 3;
const MOST_LISTED: usize = 20;

/// How a subject leads to records, and what to explain of each.
pub(super) struct Answer<'a> {
    pub(super) sentences: String,
    pub(super) subjects: Vec<Subject<'a>>,
}

/// The intrinsic that `text` names as in IR, perhaps with type suffixes and then a field path.
pub(super) fn intrinsic<'a>(text: &'a str, records: &'a Records) -> Option<Answer<'a>> {
    let mut readings = Subject::readings(text).filter(|it| it.name.starts_with("llvm."));
    readings.find_map(|Subject { name, field_path }| {
        let def = dxil::search::intrinsic(records, name)?;
        // In `llvm.dx.wave.nonesuch`, the last word is no field of a shorter intrinsic.
        let field = field_path.split(['.', '[', '{']).nth(1);
        field
            .is_none_or(|it| def.field(it).is_some())
            .then(|| Answer {
                sentences: format!("`{}` is `{def}`.\n", dxil::search::llvm_name(def)),
                subjects: vec![Subject {
                    name: def.name(),
                    field_path,
                }],
            })
    })
}

/// The failure for a name in IR that no intrinsic has.
pub(super) fn unknown_intrinsic(text: &str, records: &Records) -> Option<Failure> {
    text.strip_prefix("llvm.")?;
    let names = records.derived("Intrinsic").into_iter();
    let names = names.map(dxil::search::llvm_name).collect_vec();
    let help = match tdparse::closest_name(text, names.iter().map(String::as_str)) {
        Some(closest) => format!("did you mean `{closest}`?"),
        None => "give its name as in IR, such as `llvm.sin` or `llvm.sin.f32`".to_owned(),
    };
    let message = format!("`{}` has no intrinsic `{text}`", records.input().display());
    Some(Failure::new("tdrs::unknown_record", message, help))
}

/// The rows that have the key in `text`, which may go on with a field path.
pub(super) fn rows<'a>(text: &'a str, records: &'a Records) -> Option<Answer<'a>> {
    Subject::readings(text).find_map(|Subject { name, field_path }| {
        let found = tables::search::rows(records, name);
        let sentence = |it: &tables::search::Found<'_>| {
            format!("The row `{}` of `{}` is `{}`.\n", it.key, it.table, it.def)
        };
        let mut sentences: String = found.iter().take(MOST_LISTED).map(sentence).collect();
        let mut defs = found.iter().map(|it| it.def).unique().collect_vec();
        if defs.len() > MOST_EXPLAINED {
            let count = found.len();
            sentences +=
                &format!("{count} rows match. Ask for one of them, or for `TABLE[KEY]`.\n");
            defs.clear();
        }
        // Of the rows of several tables, a field path chooses those that have its field.
        let field = field_path.split(['.', '[', '{']).nth(1);
        let has_field = |def: &tdparse::Record<'_>| field.is_none_or(|it| def.field(it).is_some());
        if defs.iter().any(has_field) {
            defs.retain(has_field);
        }
        let subjects = defs.iter().map(|def| Subject {
            name: def.name(),
            field_path,
        });
        (!found.is_empty()).then(|| Answer {
            sentences,
            subjects: subjects.collect(),
        })
    })
}
