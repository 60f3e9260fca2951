//! Completion. It looks up names, never offsets, so it also works with an outdated analysis.

mod context;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use lsp_types::{
    CompletionItem, CompletionItemKind as Kind, CompletionList, CompletionParams,
    CompletionResponse, TextEdit,
};
use tdparse::tolerant::NodeKind;
use tdparse::{Field, Record, Type};

use self::context::{Context, Cursor};
use super::scope::Local;
use super::shape::{Shape, is_of_classes};
use super::template::Template;
use super::{View, matching};

const MOST_ITEMS: usize = 1_000;
const STATEMENTS: &str =
    "assert class def defm defset deftype defvar dump else foreach if include let multiclass";
const MEMBERS: &str = "assert defvar dump field let";
const TYPES: &str = "bit bits code dag int list string";

/// Something that may be typed. Its detail is worked out only if it is offered.
enum Candidate<'a> {
    Template(Template<'a>),
    Def(Record<'a>),
    Typed(Kind, &'a str, Type<'a>),
    Word(Kind, Cow<'a, str>),
}

pub(crate) fn complete(view: &View<'_>, params: &CompletionParams) -> Option<CompletionResponse> {
    let offset = view.document.offset(params.text_document_position.position);
    let cursor = Cursor::at(view, offset)?;
    let typed = String::from_utf8_lossy(&view.syntax.source.bytes()[cursor.typed.clone()]);
    let candidates = candidates(view, &cursor).into_iter();
    let (best, is_incomplete) = matching::best(candidates, Candidate::name, &typed, MOST_ITEMS);
    let range = view.document.range(cursor.typed);
    let best = best.iter().unique_by(|candidate| candidate.name());
    let items = best.enumerate().map(|(rank, candidate)| {
        let (kind, detail) = candidate.description();
        CompletionItem {
            label: candidate.name().to_owned(),
            kind: Some(kind),
            detail,
            sort_text: Some(format!("{rank:04}")),
            text_edit: Some(TextEdit::new(range, candidate.name().to_owned()).into()),
            ..Default::default()
        }
    });
    let items = items.collect();
    Some(
        CompletionList {
            is_incomplete,
            items,
        }
        .into(),
    )
}

/// Everything that fits the cursor's context, most likely first.
fn candidates<'a>(view: &View<'a>, cursor: &Cursor) -> Vec<Candidate<'a>> {
    let token = cursor.token;
    let classes = || {
        let evaluated = view.records.classes().into_iter().map(Template::Class);
        let evaluated = evaluated.map(Candidate::Template);
        evaluated.chain(written(view, NodeKind::Class, token))
    };
    let multiclasses = || {
        let evaluated = view.records.multiclasses().into_iter();
        let evaluated = evaluated.map(|it| Candidate::Template(Template::Multiclass(it)));
        evaluated.chain(written(view, NodeKind::Multiclass, token))
    };
    match cursor.context {
        Context::Statement => keywords(STATEMENTS).collect(),
        Context::Member => (keywords(MEMBERS).chain(keywords(TYPES)).chain(classes())).collect(),
        Context::Class => classes().collect(),
        Context::Multiclass => multiclasses().collect(),
        Context::AnyTemplate => multiclasses().chain(classes()).collect(),
        Context::Type => keywords(TYPES).chain(classes()).collect(),
        Context::Assigned => {
            let own = view.locals_before(token).into_iter();
            let own = own.filter(|local| local.kind == NodeKind::Field);
            let inherited = view.assignable_before(token).into_iter().map(field);
            own.map(|it| local(view, &it)).chain(inherited).collect()
        }
        Context::Selected => {
            let fields = view.shape_before(token - 1).fields();
            fields.into_iter().map(field).collect()
        }
        Context::Value => values(view, token),
        Context::Operator => {
            let operators = tdparse::OPERATORS.iter();
            (operators.map(|&name| Candidate::Word(Kind::OPERATOR, name.into()))).collect()
        }
        Context::Include(start) => {
            let folder = &view.syntax.source.bytes()[start..cursor.typed.start];
            includes(view, Path::new(&*String::from_utf8_lossy(folder)))
        }
    }
}

/// Names of the expected type come first, then those whose type is not known, then the others.
///
/// Where a record is expected, the others are left out. The exception is the document's own
/// variables that hold records, since they are few and one of their fields may be what is wanted.
fn values<'a>(view: &View<'a>, token: usize) -> Vec<Candidate<'a>> {
    let (records, wanted) = (view.records, view.shape_wanted_before(token));
    let classes = match &wanted {
        Shape::Record(classes) => classes.as_slice(),
        _ => &[],
    };
    let mut locals = view.locals_before(token);
    locals.retain(|it| it.kind != NodeKind::Deftype);
    let locals = locals.iter().map(|it| {
        let shape = view.shape_of_local(it);
        let holds_record = matches!(shape, Shape::Record(_));
        (local(view, it), shape, holds_record)
    });
    let fields = view.inherited_before(token).into_iter();
    let fields = fields.map(|it| (field(it), Shape::of_type(it.ty()), false));
    let globals = records.variables().into_iter().map(|(name, value, _)| {
        let candidate = Candidate::Word(Kind::VARIABLE, name.into());
        (candidate, Shape::of_value(value), false)
    });

    let (mut fitting, mut unknown, mut others) = (Vec::new(), Vec::new(), Vec::new());
    // Evaluation knows the type of a top-level variable even where its text does not show it.
    let globals = globals.collect_vec();
    let names: HashSet<String> = globals
        .iter()
        .map(|(it, ..)| it.name().to_owned())
        .collect();
    let is_unknown_global = |it: &Candidate<'_>, shape: &Shape<'_>| {
        matches!(shape, Shape::Unknown) && names.contains(it.name())
    };
    let locals = locals.filter(|(it, shape, _)| !is_unknown_global(it, shape));
    for (candidate, shape, is_kept) in locals.chain(fields).chain(globals) {
        match shape.fits(&wanted) {
            Some(true) => fitting.push(candidate),
            None if matches!(wanted, Shape::Unknown) => fitting.push(candidate),
            None => unknown.push(candidate),
            Some(false) if is_kept || classes.is_empty() => others.push(candidate),
            Some(false) => {}
        }
    }

    let defs = match classes.first() {
        Some(class) => records.derived_in_order(class.name()),
        None => records.defs_in_order().collect(),
    };
    let defs = (defs.into_iter()).filter(|&it| !it.is_anonymous() && is_of_classes(it, classes));
    let templates = (records.classes().into_iter()).filter(|&it| is_of_classes(it, classes));
    let templates = templates.map(|class| Candidate::Template(Template::Class(class)));
    let group = match wanted {
        Shape::Record(_) | Shape::Unknown => &mut fitting,
        _ => &mut others,
    };
    group.extend(defs.map(Candidate::Def).chain(templates));
    [fitting, unknown, others].into_iter().flatten().collect()
}

/// The files and folders under `folder` in each place that an include is looked for.
fn includes<'a>(view: &View<'a>, folder: &Path) -> Vec<Candidate<'a>> {
    let (file, root) = (view.document.source.path(), &view.analysis.root);
    let bases = root.search_path(file, &view.settings.include_dirs);
    let entries = bases.flat_map(|base| {
        let entries = fs::read_dir(base.join(folder))
            .into_iter()
            .flatten()
            .flatten();
        entries.map(|entry| entry.path()).sorted()
    });
    let candidates = entries.filter(|path| path != file).filter_map(|path| {
        let name = path
            .file_name()?
            .to_str()
            .filter(|it| !it.starts_with('.'))?;
        match path.is_dir() {
            true => Some(Candidate::Word(Kind::FOLDER, format!("{name}/").into())),
            false => {
                (name.ends_with(".td")).then(|| Candidate::Word(Kind::FILE, name.to_owned().into()))
            }
        }
    });
    candidates.collect()
}

/// The templates that the document declares before `token`, which may not be evaluated yet.
fn written<'a>(
    view: &View<'a>,
    kind: NodeKind,
    token: usize,
) -> impl Iterator<Item = Candidate<'a>> {
    let nodes = view.syntax.file.descendants();
    let nodes =
        nodes.filter(move |it| it.kind == kind && !it.name.is_empty() && it.tokens.end < token);
    nodes.map(|node| Candidate::Word(Kind::CLASS, view.syntax.text(node.name.clone())))
}

fn keywords<'a>(words: &'a str) -> impl Iterator<Item = Candidate<'a>> {
    (words.split(' ')).map(|word| Candidate::Word(Kind::KEYWORD, word.into()))
}

fn field(field: Field<'_>) -> Candidate<'_> {
    Candidate::Typed(Kind::FIELD, field.name(), field.ty())
}

fn local<'a>(view: &View<'a>, local: &Local) -> Candidate<'a> {
    let is_field = local.kind == NodeKind::Field;
    let kind = if is_field {
        Kind::FIELD
    } else {
        Kind::VARIABLE
    };
    Candidate::Word(kind, view.syntax.word(local.name))
}

impl Candidate<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Template(template) => template.name(),
            Self::Def(def) => def.name(),
            Self::Typed(_, name, _) => name,
            Self::Word(_, word) => word,
        }
    }

    fn description(&self) -> (Kind, Option<String>) {
        match self {
            Self::Template(template) => (Kind::CLASS, Some(template.signature().0)),
            Self::Def(def) => (Kind::CONSTANT, Some(def.parents().join(", "))),
            Self::Typed(kind, _, ty) => (*kind, Some(ty.to_string())),
            Self::Word(kind, _) => (*kind, None),
        }
    }
}
