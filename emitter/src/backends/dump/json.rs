//! `-dump-json`: one line, with the keys of every object in byte order.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use tdparse::{Dag, Field, Record, Records, Text, Unresolved, Value, ValueKind};

use super::parallel;
use crate::stack::with_room;

const INSTANCES_KEY: &str = "!instanceof";
const VERSION_KEY: &str = "!tablegen_json_version";

/// A member of the outermost object.
#[derive(Clone, Copy)]
enum Member<'a> {
    Def(Record<'a>),
    Instances,
    Version,
}

impl<'a> Member<'a> {
    fn key(self) -> &'a str {
        match self {
            Self::Def(def) => def.name(),
            Self::Instances => INSTANCES_KEY,
            Self::Version => VERSION_KEY,
        }
    }
}

/// Writes every def as JSON, as `-dump-json` does.
pub fn json(records: &Records, out: &mut dyn Write) -> io::Result<()> {
    let defs = records.defs();
    let mut members: Vec<Member<'_>> = defs.iter().map(|&def| Member::Def(def)).collect();
    for fixed in [Member::Instances, Member::Version] {
        match members.binary_search_by_key(&fixed.key(), |member| member.key()) {
            Ok(same_name) => members[same_name] = fixed,
            Err(position) => members.insert(position, fixed),
        }
    }
    let numbered: Vec<_> = members.into_iter().enumerate().collect();
    parallel::write_each(&numbered, out, |(index, member), text| {
        let mut json = Json::new(text);
        json.raw(if index == 0 { "{" } else { "," })
            .key(member.key());
        match member {
            Member::Def(def) => json.def(def),
            Member::Instances => json.instances(records, &defs),
            Member::Version => json.raw("1"),
        };
    })?;
    out.write_all(b"}\n")
}

struct Json<'o> {
    out: &'o mut Vec<u8>,
    printed: Vec<u8>,
}

impl<'o> Json<'o> {
    fn new(out: &'o mut Vec<u8>) -> Self {
        let printed = Vec::new();
        Self { out, printed }
    }

    fn raw(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    fn number(&mut self, number: i64) -> &mut Self {
        self.raw(itoa::Buffer::new().format(number))
    }

    fn key(&mut self, key: &str) -> &mut Self {
        self.string(key.as_bytes()).raw(":")
    }

    /// The escapes are llvm-tblgen's, which has no `\b` or `\f`.
    fn string(&mut self, bytes: &[u8]) -> &mut Self {
        self.raw("\"");
        let is_plain = |byte: u8| (b' '..=0x7f).contains(&byte) & (byte != b'"') & (byte != b'\\');
        if bytes.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            self.out.extend_from_slice(bytes);
            return self.raw("\"");
        }
        for byte in String::from_utf8_lossy(bytes).bytes() {
            match byte {
                b'"' | b'\\' => self.out.extend([b'\\', byte]),
                b'\t' => self.out.extend(b"\\t"),
                b'\n' => self.out.extend(b"\\n"),
                b'\r' => self.out.extend(b"\\r"),
                ..b' ' => self.out.extend(format!("\\u{byte:04x}").bytes()),
                _ => self.out.push(byte),
            }
        }
        self.raw("\"")
    }

    fn separated<T>(
        &mut self,
        [opening, closing]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.raw(opening);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.raw(",");
            }
            write(self, item);
        }
        self.raw(closing)
    }

    fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        self.separated(["[", "]"], items, write)
    }

    fn strings<S: AsRef<str>>(&mut self, strings: impl IntoIterator<Item = S>) -> &mut Self {
        self.array(strings, |json, string| {
            json.string(string.as_ref().as_bytes())
        })
    }

    fn instances(&mut self, records: &Records, defs: &[Record<'_>]) -> &mut Self {
        let classes = records.classes().into_iter();
        let mut of_class: HashMap<_, Vec<&str>> =
            classes.map(|class| (class, Vec::new())).collect();
        for def in defs {
            let name = def.name();
            for class in def.superclasses() {
                of_class.entry(class).or_default().push(name);
            }
        }
        let sorted: BTreeMap<_, _> = of_class
            .into_iter()
            .map(|(class, defs)| (class.name(), defs))
            .collect();
        self.separated(["{", "}"], sorted, |json, (class, defs)| {
            json.key(class).strings(defs)
        })
    }

    fn def(&mut self, def: Record<'_>) -> &mut Self {
        let keyword_fields = def.fields().filter(|field| field.has_field_keyword());
        let places = def.locations().into_iter().map(|place| {
            let file = place
                .path()
                .file_name()
                .unwrap_or_default()
                .to_string_lossy();
            format!("{file}:{}", place.line())
        });
        self.raw("{\"!anonymous\":")
            .raw(if def.is_anonymous() { "true" } else { "false" });
        self.raw(",\"!fields\":")
            .strings(keyword_fields.map(Field::name));
        self.raw(",\"!locs\":").strings(places);
        self.raw(",\"!name\":").string(def.name().as_bytes());
        self.raw(",\"!superclasses\":")
            .strings(def.superclasses().map(Record::name));
        let mut fields: Vec<_> = def
            .fields()
            .map(|field| (field.name(), field.value()))
            .collect();
        fields.sort_unstable_by_key(|&(name, _)| name);
        for (name, value) in fields {
            self.raw(",").key(name).value(value);
        }
        self.raw("}")
    }

    fn value(&mut self, value: Value<'_>) -> &mut Self {
        match value.kind() {
            ValueKind::Unset => self.raw("null"),
            ValueKind::Bit(is_set) => self.number(is_set.into()),
            ValueKind::Int(int) => self.number(int),
            ValueKind::String(text) => self.string(text.as_bytes()),
            ValueKind::Bits(bits) => self.array(bits.iter(), Self::value),
            ValueKind::List(list) => with_room(|| self.array(list.iter(), Self::value)),
            ValueKind::Def(def) => {
                self.raw("{\"def\":")
                    .printed(value)
                    .raw(",\"kind\":\"def\"");
                self.raw(",\"printable\":")
                    .string(def.name().as_bytes())
                    .raw("}")
            }
            ValueKind::Dag(dag) => with_room(|| self.dag(value, dag)),
            ValueKind::Unresolved(open) => self.unresolved(value, open),
            _ => self.complex(value),
        }
    }

    fn printed(&mut self, value: Value<'_>) -> &mut Self {
        let mut printed = std::mem::take(&mut self.printed);
        printed.clear();
        value.write_text(&mut printed);
        self.string(&printed);
        self.printed = printed;
        self
    }

    fn name(&mut self, name: Option<Text<'_>>) -> &mut Self {
        match name {
            Some(name) => self.string(name.as_bytes()),
            None => self.raw("null"),
        }
    }

    fn dag(&mut self, value: Value<'_>, dag: Dag<'_>) -> &mut Self {
        self.raw("{\"args\":")
            .array(dag.args(), |json, (arg, name)| {
                json.raw("[").value(arg).raw(",").name(name).raw("]")
            });
        self.raw(",\"kind\":\"dag\"");
        if dag.name().is_some() {
            self.raw(",\"name\":").name(dag.name());
        }
        self.raw(",\"operator\":").value(dag.operator());
        self.raw(",\"printable\":").printed(value).raw("}")
    }

    fn unresolved(&mut self, value: Value<'_>, open: Unresolved<'_>) -> &mut Self {
        let is_variable = |operand: Value<'_>| match operand.kind() {
            ValueKind::Unresolved(inner) => inner.variable().is_some(),
            _ => false,
        };
        let variable = match open.bit_of() {
            Some((operand, index)) if is_variable(operand) => {
                self.raw("{\"index\":")
                    .number(index.into())
                    .raw(",\"kind\":\"varbit\"");
                operand
            }
            None if is_variable(value) => {
                self.raw("{\"kind\":\"var\"");
                value
            }
            _ => return self.complex(value),
        };
        self.raw(",\"printable\":")
            .printed(value)
            .raw(",\"var\":")
            .printed(variable)
            .raw("}")
    }

    fn complex(&mut self, value: Value<'_>) -> &mut Self {
        self.raw("{\"kind\":\"complex\",\"printable\":")
            .printed(value)
            .raw("}")
    }
}
