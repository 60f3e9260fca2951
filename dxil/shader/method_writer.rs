//! Writes a method of `Code` for each row of `defs/Methods.td`.

use std::error::Error;

use itertools::Itertools;
use tdparse::{Dag, Record, Records, Value, ValueKind};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PREFIX: &str = "hlsl_";

pub(crate) fn module(records: &Records) -> Result<String> {
    let rows = records.derived("Method");
    let methods: Vec<_> = rows.iter().map(|&row| method(row)).try_collect()?;
    let calls: Vec<_> = rows.iter().map(|&row| call_by_name(row)).try_collect()?;
    let reader = |row: &Record<'_>| -> Result<String> {
        let operation: Record<'_> = row.get("Operation")?;
        Ok(format!(
            "({:?}, {:?}),",
            row.get::<&str>("Semantic")?,
            operation.name()
        ))
    };
    let readers: Vec<_> = records.derived("ReadBy").iter().map(reader).try_collect()?;
    Ok(format!(
        "/// The operations of HLSL. Each takes values or literals, and works lane by lane.\n\
         impl Code<'_> {{\n{}}}\n\n\
         /// The semantics that an operation of their own reads, each with that operation.\n\
         pub(super) const READERS: &[(&str, &str)] = &[\n{}\n];\n\n\
         #[cfg(test)]\npub(super) const METHODS: &[Method] = &[\n{}\n];\n",
        methods.join("\n"),
        readers.join("\n"),
        calls.join("\n"),
    ))
}

fn name_of(row: Record<'_>) -> Result<&str> {
    let name = row.name().strip_prefix(PREFIX);
    name.ok_or_else(|| {
        format!(
            "{}: a method's name must start with `{PREFIX}`",
            row.location()
        )
        .into()
    })
}

/// The name and the `Kind` of each parameter.
fn parameters(row: Record<'_>) -> Result<(Vec<String>, Vec<&str>)> {
    let parameters: Dag<'_> = row.get("Parameters")?;
    let mut both = (Vec::new(), Vec::new());
    for (kind, name) in parameters.args() {
        let fault = || format!("{}: a parameter needs a kind and a name", row.location());
        let (kind, name) = kind.get::<Record<'_>>().zip(name).ok_or_else(fault)?;
        both.0.push(name.to_string_lossy().into_owned());
        both.1.push(kind.get("Rust")?);
    }
    Ok(both)
}

fn method(row: Record<'_>) -> Result<String> {
    let (name, doc) = (name_of(row)?, row.get::<&str>("Doc")?);
    let (names, kinds) = parameters(row)?;
    let result: &str = row.get::<Record<'_>>("Result")?.get("Rust")?;
    let body = block(row.get("Body")?).map_err(|fault| format!("{}: {fault}", row.location()))?;
    let declared = names
        .iter()
        .map(|it| format!(", {it}: impl Into<Operand>"))
        .join("");
    let converted = names.iter().map(|it| format!("{it}.into()")).join(", ");
    let (names, kinds) = (names.join(", "), kinds.join(", "));
    let (returned, ending) = match result.contains("VOID") {
        true => ("()", ".map(drop)"),
        false => ("Value", ""),
    };
    Ok(format!(
        "#[doc = {doc:?}]\n#[track_caller]\n\
         pub fn {name}(&mut self{declared}) -> Result<{returned}, Error> {{\n\
         self.call_method({name:?}, [{converted}], [{kinds}], {result}, |f, [{names}], _types| {body})\
         {ending}\n}}\n"
    ))
}

/// A row of the table by which a test calls every method.
fn call_by_name(row: Record<'_>) -> Result<String> {
    let (name, kinds) = (name_of(row)?, parameters(row)?.1);
    let arguments = (0..kinds.len())
        .map(|index| format!("_arguments[{index}]"))
        .join(", ");
    let kinds = kinds.join(", ");
    Ok(format!(
        "({name:?}, &[{kinds}], |f, _arguments| f.{name}({arguments}).map(Outcome::from)),"
    ))
}

/// A Rust block that computes `body`. Calls are made one by one, as each borrows the builder.
fn block(body: Dag<'_>) -> Result<String> {
    let mut statements = Vec::new();
    let operator = operator_of(body)?;
    let last = match operator.name() {
        "by_type" => {
            let arm = |(case, _): (Value<'_>, _)| {
                case.get().map_or(Ok("f.unsupported(_types)".into()), block)
            };
            let arms: Vec<String> = body.args().map(arm).try_collect()?;
            let [floats, signed, unsigned] = &arms[..] else {
                return Err("`by_type` needs three cases".into());
            };
            format!(
                "match (_types.shared.is_float(), _types.shared.is_signed()) {{ \
                 (true, _) => {floats}, (_, true) => {signed}, _ => {unsigned} }}"
            )
        }
        "just" => format!("Ok({})", arguments(body, &mut statements)?.join("")),
        name if operator.is_a("Intrinsic") || operator.is_a("DXILOp") => {
            let (how, name) = match name.strip_prefix("int_") {
                Some(intrinsic) => ("intrinsic", format!("llvm.{}", intrinsic.replace('_', "."))),
                None => ("in_each_lane", name.to_owned()),
            };
            let passed = |it: String| match it.starts_with("Passed::") {
                true => it,
                false => format!("Passed::from({it})"),
            };
            let arguments = arguments(body, &mut statements)?
                .into_iter()
                .map(passed)
                .join(", ");
            format!("f.{how}({name:?}, &[{arguments}], _types)")
        }
        _ => format!(
            "{}.map(|it| Outcome::from(it).0.unwrap_or(f.nothing()))",
            call(body, &mut statements)?
        ),
    };
    Ok(match statements.is_empty() {
        true => last,
        false => format!("{{ {} {last} }}", statements.join(" ")),
    })
}

fn operator_of(dag: Dag<'_>) -> Result<Record<'_>> {
    Ok(dag.operator().get().ok_or("an operator must be a def")?)
}

/// The call of a method, after adding to `statements` those that give its arguments.
fn call(dag: Dag<'_>, statements: &mut Vec<String>) -> Result<String> {
    let name = name_of(operator_of(dag)?)?;
    Ok(format!(
        "f.{name}({})",
        arguments(dag, statements)?.join(", ")
    ))
}

fn arguments(dag: Dag<'_>, statements: &mut Vec<String>) -> Result<Vec<String>> {
    let argument = |(value, name): (Value<'_>, Option<tdparse::Text<'_>>)| -> Result<String> {
        let name = name.map(|it| it.to_string_lossy().into_owned());
        Ok(match (value.kind(), name) {
            (ValueKind::Unset, Some(name)) => name,
            (ValueKind::Int(number), _) if i32::try_from(number).is_ok() => number.to_string(),
            (ValueKind::Int(number), _) => format!("{number}i64"),
            (ValueKind::Def(choice), _) => {
                format!("Passed::Literal({})", choice.get::<i64>("Value")?)
            }
            (ValueKind::Dag(inner), _) if operator_of(inner)?.name() == "parts" => {
                format!("Passed::Lanes({})", arguments(inner, statements)?.join(""))
            }
            (ValueKind::Dag(inner), name) => {
                let call = call(inner, statements)?;
                let name = name.unwrap_or_else(|| format!("step{}", statements.len()));
                statements.push(format!("let {name} = {call}?;"));
                name
            }
            _ => {
                return Err(
                    "an argument must be a name, a number, an enum's value or a call".into(),
                );
            }
        })
    };
    dag.args().map(argument).collect()
}
