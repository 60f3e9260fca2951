//! `-print-detailed-records`: every variable, class and def, with the line that set each field.
//!
//! llvm-tblgen goes on to list the sizes of its own memory pools, which have no counterpart here.

use std::io::{self, Write};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tdparse::{Field, Location, Record, Records, Type, Value, ValueKind};

pub(super) fn write(records: &Records, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::from("DETAILED RECORDS for file ");
    match records.input().as_os_str().as_encoded_bytes() {
        b"<stdin>" => text.push(b'-'),
        path => text.extend(path),
    }
    text.push(b'\n');

    let variables = records.variables();
    heading(&mut text, "Global Variables", variables.len())?;
    text.push(b'\n');
    for (name, value, _) in variables {
        write!(text, "{name} = ")?;
        value.write_text(&mut text);
        text.push(b'\n');
    }

    let mut places = Places::default();
    for (title, members) in [("Classes", records.classes()), ("Records", records.defs())] {
        heading(&mut text, title, members.len())?;
        for member in members {
            record(&mut text, member, &mut places)?;
            if text.len() >= BUFFER_SIZE {
                out.write_all(&text)?;
                text.clear();
            }
        }
    }
    out.write_all(&text)
}

const BUFFER_SIZE: usize = 64 << 10;

fn heading(text: &mut Vec<u8>, title: &str, count: usize) -> io::Result<()> {
    let rule = "-".repeat(20);
    writeln!(text, "\n{rule} {title} ({count}) {rule}")
}

fn record<'a>(text: &mut Vec<u8>, record: Record<'a>, places: &mut Places<'a>) -> io::Result<()> {
    let name = Some(record.name()).filter(|name| !name.is_empty());
    let own = place(&record.location());
    writeln!(text, "\n{}  {own}", name.unwrap_or("\"\""))?;

    if record.is_class() {
        label(text, "Template args", record.parameters().len())?;
        for parameter in record.parameters() {
            let name = format!("{record}:{}", parameter.name());
            let at = place(&parameter.location());
            text.extend(b"\n    ");
            declaration(text, parameter.ty(), &name, parameter.value(), &at)?;
        }
        text.push(b'\n');
    } else if let sequence @ [_, _, ..] = &record.locations()[..] {
        text.extend(b"  Defm sequence:");
        (sequence.iter().rev()).try_for_each(|at| write!(text, " {}", place(at)))?;
        text.push(b'\n');
    }

    label(text, "Superclasses", record.parents().len())?;
    for parent in record.parents() {
        (parent.superclasses()).try_for_each(|class| write!(text, " ({class})"))?;
        write!(text, " {parent}")?;
    }
    text.push(b'\n');

    let fields = places.of(record);
    // llvm-tblgen counts template arguments among the fields here.
    label(text, "Fields", fields.len() + record.parameters().len())?;
    for (field, at) in fields {
        text.extend(b"\n    ");
        if field.has_field_keyword() {
            text.extend(b"field ");
        }
        declaration(text, field.ty(), field.name(), field.value(), &at)?;
    }
    writeln!(text)
}

fn label(text: &mut Vec<u8>, label: &str, count: usize) -> io::Result<()> {
    let none = if count == 0 { " (none)" } else { "" };
    write!(text, "  {label}:{none}")
}

fn declaration(
    text: &mut Vec<u8>,
    ty: Type<'_>,
    name: &str,
    value: Value<'_>,
    place: &str,
) -> io::Result<()> {
    match value.kind() {
        ValueKind::String(string) if string.is_code() => write!(text, "code {name} = ")?,
        _ => write!(text, "{ty} {name} = ")?,
    }
    value.write_text(text);
    write!(text, "  {place}")
}

fn place(at: &Location) -> Rc<str> {
    let file = at.path().file_name().unwrap_or_default();
    format!("|{}:{}|", file.display(), at.line()).into()
}

/// Finds the line that llvm-tblgen gives for a field. That is the last `let` in the record itself,
/// or else the line that it had in the parent or the declaration that brought it in. A later parent
/// or declaration changes the value alone.
#[derive(Default)]
struct Places<'a> {
    of_classes: FxHashMap<Record<'a>, FxHashMap<&'a str, Rc<str>>>,
}

impl<'a> Places<'a> {
    fn of(&mut self, record: Record<'a>) -> Vec<(Field<'a>, Rc<str>)> {
        // Each class comes after its own parents.
        for class in record.superclasses() {
            if !self.of_classes.contains_key(&class) {
                let fields = self.given_parents(class).into_iter();
                let by_name = fields.map(|(field, at)| (field.name(), at)).collect();
                self.of_classes.insert(class, by_name);
            }
        }
        self.given_parents(record)
    }

    fn given_parents(&self, record: Record<'a>) -> Vec<(Field<'a>, Rc<str>)> {
        let mut own = FxHashMap::default();
        for site in record.sites() {
            let is_first = || {
                let field = record.field(site.field);
                field.is_some_and(|field| field.declaration() == site.location)
            };
            if site.is_let || (!own.contains_key(site.field) && is_first()) {
                own.insert(site.field, place(&site.location));
            }
        }
        let inherited = record.parents().map(|parent| &self.of_classes[&parent]);
        let sources: Vec<_> = [&own].into_iter().chain(inherited).collect();
        let placed = record.fields().map(|field| {
            let found = sources.iter().find_map(|places| places.get(field.name()));
            let at = found.map_or_else(|| place(&field.location()), Rc::clone);
            (field, at)
        });
        placed.collect()
    }
}
