//! Hover: what a name or a statement evaluated to.

mod page;

use itertools::Itertools;
use lsp_types::{Hover, HoverContents, HoverParams};
use tdparse::paths::tidy;
use tdparse::tolerant::{Node, NodeKind, TokenKind};
use tdparse::{Field, Location, Record, Value, ValueKind};

use self::page::Page;
use super::defm::outermost_defm;
use super::meaning::{Meaning, Named};
use super::shape::Shape;
use super::template::Template;
use super::{View, comment};
use crate::spelling;

/// The longest value that is shown in a list, and on its own.
const LISTED_LENGTH: usize = 120;
const SINGLE_LENGTH: usize = 1_000;
/// How many defs, and how many fields of one, are listed.
const MOST_DEFS: usize = 40;
const MOST_FIELDS: usize = 300;
/// Where several defs share that many fields, each still gets this many.
const FEWEST_FIELDS: usize = 12;
/// A longer signature takes a line for each parameter.
const LINE_LENGTH: usize = 80;

pub(crate) fn hover(view: &View<'_>, params: &HoverParams) -> Option<Hover> {
    let offset = (view.document).offset(params.text_document_position_params.position);
    let named = view.named_at(offset)?;
    let name = view.syntax.word(named.token);
    let mut page = Page::new(view.client.wants_plain_text);
    let declared = |text: &str| commented(&named.definition, text);
    match &named.meaning {
        Meaning::Template(template) => page.code(&declared(&header(*template))),
        Meaning::Def(def) => describe_def(*def, &mut page),
        Meaning::Statement(node) => describe_statement(view, node, &mut page),
        Meaning::Field(ty) => describe_field(view, &named, ty, &mut page),
        Meaning::Variable(ty, value) => {
            let value = value.filter(|it| !matches!(it.kind(), ValueKind::Unresolved(_)));
            let value = value.map(|it| format!(" = {}", spelling::value(it, SINGLE_LENGTH)));
            page.code(&format!("{ty} {name}{}", value.unwrap_or_default()));
            page.prose(format!("Declared at {}.", page.place(&named.definition)));
        }
        Meaning::Written(text) => page.code(&declared(&spelling::cut(text, SINGLE_LENGTH))),
        Meaning::File(path) => page.prose(page.quoted(&tidy(path).to_string_lossy())),
    }
    let bytes = view.syntax.bytes(named.token..named.token + 1);
    Some(Hover {
        contents: HoverContents::Markup(page.finish()),
        range: Some(view.document.range(bytes)),
    })
}

fn commented(declaration: &Location, text: &str) -> String {
    let comment = comment::of(declaration);
    comment.as_deref().into_iter().chain([text]).join("\n")
}

fn header(template: Template<'_>) -> String {
    let (mut text, _) = template.signature();
    if text.len() > LINE_LENGTH {
        let (keyword, name) = (template.keyword(), template.name());
        let parameters = template.declarations().join(",\n    ");
        text = format!("{keyword} {name}<\n    {parameters}>");
    }
    text + &parent_list(template.parent_names())
}

fn parent_list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    match names.into_iter().join(", ") {
        names if names.is_empty() => names,
        names => format!(" : {names}"),
    }
}

fn describe_def(def: Record<'_>, page: &mut Page) {
    let summary = tdrs_emitter::dxil::summary(def);
    if !summary.is_empty() {
        let rows = summary.iter();
        let mut rows = rows.map(|(heading, text)| format!("- {heading}: {}", page.quoted(text)));
        page.prose(rows.join("\n"));
    }
    let text = with_fields(def, def.fields(), MOST_FIELDS);
    page.code(&commented(&def.location(), &text));
    if let Some(defm) = outermost_defm(def) {
        let (defm, pattern) = (page.place(&defm), page.place(&def.location()));
        page.prose(format!(
            "Made by the defm at {defm}, from the def at {pattern}."
        ));
    }
}

fn head_of(def: Record<'_>) -> String {
    format!("def {def}{}", parent_list(def.parents().map(Record::name)))
}

/// The def as TableGen, with the first `most` of `fields`, which are all of its fields.
fn with_fields<'a>(
    def: Record<'a>,
    fields: impl Iterator<Item = Field<'a>>,
    most: usize,
) -> String {
    let lines = fields.map(|field| {
        let (ty, name, value) = (field.ty(), field.name(), field.value());
        let text = spelling::on_one_line(value, LISTED_LENGTH);
        format!("  {ty} {name} = {text};{}", as_number(value))
    });
    match listed(lines, def.fields().count(), most) {
        lines if lines.is_empty() => format!("{};", head_of(def)),
        lines => format!("{} {{\n{lines}\n}}", head_of(def)),
    }
}

/// A def's fields. If only `most` will be shown, those that just keep a parent's value come last.
fn telling_fields(def: Record<'_>, most: usize) -> impl Iterator<Item = Field<'_>> {
    let is_cut = def.fields().count() > most;
    let is_inherited = |field: &Field<'_>| {
        let mut inherited = def.parents().filter_map(|it| it.field(field.name()));
        inherited.any(|it| it.value() == field.value())
    };
    (def.fields()).sorted_by_cached_key(|field| is_cut && is_inherited(field))
}

fn describe_statement(view: &View<'_>, node: &Node, page: &mut Page) {
    let defs = view.defs_made_by(node);
    if let (NodeKind::Def, &[def]) = (node.kind, &defs[..]) {
        return describe_def(def, page);
    }
    let head_end = node.body.unwrap_or(node.tokens.end);
    let head = view.syntax.text(node.tokens.start..head_end);
    page.code(&spelling::cut(&head, SINGLE_LENGTH));
    page.prose(match defs.len() {
        0 if view.records.has_errors() => "Makes no defs, perhaps because of an error.".to_owned(),
        0 => "Makes no defs.".to_owned(),
        1 => "Makes 1 def:".to_owned(),
        count => format!("Makes {count} defs:"),
    });
    if !defs.is_empty() {
        let lines = defs.iter().sorted_by_key(|def| def.is_anonymous());
        let most_fields = (MOST_FIELDS / defs.len().min(MOST_DEFS)).max(FEWEST_FIELDS);
        // The number of an anonymous def says nothing, so its fields are shown.
        let lines = lines.map(|&def| match def.is_anonymous() {
            true => with_fields(def, telling_fields(def, most_fields), most_fields),
            false => head_of(def),
        });
        page.code(&listed(lines, defs.len(), MOST_DEFS));
    }
}

fn describe_field(view: &View<'_>, named: &Named<'_>, ty: &str, page: &mut Page) {
    let name = view.syntax.word(named.token);
    let holders = holders(view, named.token).into_iter();
    let fields = holders.filter_map(|record| Some((record, record.field(&name)?)));
    let fields: Vec<(Record<'_>, Field<'_>)> = fields.collect();
    let declared = |text: String| commented(&named.definition, &text);
    match fields
        .iter()
        .map(|(_, field)| field.value())
        .all_equal_value()
    {
        Ok(value) => {
            let text = spelling::value(value, SINGLE_LENGTH);
            page.code(&declared(format!(
                "{ty} {name} = {text};{}",
                as_number(value)
            )));
        }
        Err(_) => page.code(&declared(format!("{ty} {name};"))),
    }
    if !fields.iter().map(|(_, field)| field.value()).all_equal() {
        let lines = fields.iter().map(|(record, field)| {
            let text = spelling::on_one_line(field.value(), LISTED_LENGTH);
            format!("{record}.{name} = {text};{}", as_number(field.value()))
        });
        page.code(&listed(lines, fields.len(), MOST_DEFS));
    }
    let lets = fields
        .iter()
        .take(MOST_DEFS)
        .map(|(_, field)| field.location());
    let lets = lets.filter(|place| *place != named.definition);
    for place in lets.unique_by(ToString::to_string) {
        let line = page.quoted(&spelling::cut(place.line_text().trim(), LISTED_LENGTH));
        page.prose(format!("Set at {}: {line}", page.place(&place)));
    }
    page.prose(format!("Declared at {}.", page.place(&named.definition)));
}

/// The records to which the field named at `token` belongs.
fn holders<'a>(view: &View<'a>, token: usize) -> Vec<Record<'a>> {
    if view.syntax.kind_before(token) == TokenKind::Punct(b'.') {
        // A variable of a class's type may hold any def, so the class's own value would mislead.
        return match view.shape_before(token - 1) {
            Shape::Record(records) => records.into_iter().filter(|it| !it.is_class()).collect(),
            _ => Vec::new(),
        };
    }
    let mut nodes = view.syntax.nodes_around(token + 1).into_iter().rev();
    let holders = nodes.find_map(|node| match node.kind {
        NodeKind::Def | NodeKind::LetIn => Some(view.defs_made_by(node)),
        NodeKind::Class => {
            let class = view.records.class(&view.syntax.text(node.name.clone()));
            Some(class.into_iter().collect())
        }
        _ => None,
    });
    holders.unwrap_or_default()
}

/// A comment that shows bits as a number.
fn as_number(value: Value<'_>) -> String {
    let number = match value.kind() {
        ValueKind::Bits(bits) if bits.width() > 1 => bits.to_u64(),
        _ => None,
    };
    number.map_or(String::new(), |it| format!(" // {it} = {it:#x}"))
}

/// The first `most` of `count` lines.
fn listed(lines: impl Iterator<Item = String>, count: usize, most: usize) -> String {
    let more = (count > most).then(|| format!("// and {} more", count - most));
    lines.take(most).chain(more).join("\n")
}
