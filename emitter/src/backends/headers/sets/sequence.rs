//! `(sequence "R%u", first, last, stride)`: the defs whose names a `printf` format gives.

use std::iter::successors;

use tdparse::{Diagnostic, Record, Records};

use super::Operation;

/// Numbers in a sequence lie below this.
const END: i64 = 1 << 30;
/// No name is padded to more than this.
const WIDEST: usize = 1 << 10;

pub(super) fn defs<'a>(
    records: &'a Records,
    at: &Operation<'a>,
) -> Result<Vec<Record<'a>>, Diagnostic> {
    let (format, first, last, stride) = match at.operands[..] {
        [format, first, last] => (format, first, last, 1),
        [format, first, last, stride] => (format, first, last, at.integer(stride)?),
        _ => {
            return Err(at.error("`sequence` takes a format, two numbers and perhaps a stride"));
        }
    };
    let format = (format.get().and_then(Format::parse)).ok_or_else(|| {
        at.error(&format!("`{format}` is not a format for one number"))
            .with_help("write one like \"R%u\"")
    })?;
    let (first, last) = (at.integer(first)?, at.integer(last)?);
    if let Some(bound) = [first, last].iter().find(|&n| !(0..END).contains(n)) {
        return Err(at.error(&format!("{bound} is not between 0 and {}", END - 1)));
    }
    // The stride counts towards the last number, so a negative one leads away from it.
    let step = match stride {
        0 => return Err(at.error("a stride of 0 never ends")),
        ..0 if first != last => return Ok(Vec::new()),
        _ if first <= last => stride,
        _ => -stride,
    };
    let range = first.min(last)..=first.max(last);
    let numbers = successors(Some(first), |number| {
        let next = number.checked_add(step).filter(|next| range.contains(next));
        next.filter(|_| format.conversion.is_some())
    });
    let def = |number: i64| {
        let name = format.name(number as u32);
        (records.def(&name)).ok_or_else(|| at.error(&format!("there is no def `{name}`")))
    };
    numbers.map(def).collect()
}

#[derive(Default)]
struct Format<'a> {
    before: String,
    conversion: Option<Conversion<'a>>,
    after: String,
}

/// The part of a format from `%` to its letter.
struct Conversion<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    letter: char,
}

impl<'a> Format<'a> {
    fn parse(mut text: &'a str) -> Option<Self> {
        let mut format = Self::default();
        loop {
            let literal = match format.conversion {
                None => &mut format.before,
                Some(_) => &mut format.after,
            };
            literal.push_str(take_while(&mut text, |c| c != '%'));
            if text.is_empty() {
                return Some(format);
            } else if let Some(rest) = text.strip_prefix("%%") {
                literal.push('%');
                text = rest;
            } else if (format.conversion.replace(Conversion::parse(&mut text)?)).is_some() {
                return None;
            }
        }
    }

    fn name(&self, number: u32) -> String {
        let number = self.conversion.as_ref().map(|it| it.apply(number));
        format!(
            "{}{}{}",
            self.before,
            number.unwrap_or_default(),
            self.after
        )
    }
}

impl<'a> Conversion<'a> {
    fn parse(text: &mut &'a str) -> Option<Self> {
        let size = |text: &mut &str| match take_while(text, |c| c.is_ascii_digit()) {
            "" => Some(0),
            digits => digits.parse().ok().filter(|&size| size <= WIDEST),
        };
        *text = text.strip_prefix('%')?;
        let flags = take_while(text, |c| "-+ #0".contains(c));
        let width = size(text)?;
        let precision = match take_while(text, |c| c == '.') {
            "" => None,
            _ => Some(size(text)?),
        };
        take_while(text, |c| "ljzt".contains(c));
        let letter = text.chars().next().filter(|&c| "diuoxXc".contains(c))?;
        *text = &text[1..];
        Some(Self {
            flags,
            width,
            precision,
            letter,
        })
    }

    fn apply(&self, number: u32) -> String {
        let has = |flag: char| self.flags.contains(flag);
        let digits = match self.letter {
            'c' => char::from(number as u8).to_string(),
            'o' => format!("{number:o}"),
            'x' => format!("{number:x}"),
            'X' => format!("{number:X}"),
            _ => number.to_string(),
        };
        let digits = format!("{digits:0>0$}", self.precision.unwrap_or(0));
        let prefix = match self.letter {
            'd' | 'i' if has('+') => "+",
            'd' | 'i' if has(' ') => " ",
            'o' if has('#') && !digits.starts_with('0') => "0",
            'x' if has('#') && number != 0 => "0x",
            'X' if has('#') && number != 0 => "0X",
            _ => "",
        };
        let room = self.width.saturating_sub(prefix.len() + digits.len());
        if has('-') {
            format!("{prefix}{digits}{}", " ".repeat(room))
        } else if has('0') && self.precision.is_none() {
            format!("{prefix}{}{digits}", "0".repeat(room))
        } else {
            format!("{}{prefix}{digits}", " ".repeat(room))
        }
    }
}

fn take_while<'a>(text: &mut &'a str, accepts: impl Fn(char) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|c| !accepts(c)).unwrap_or(text.len()));
    *text = rest;
    taken
}
