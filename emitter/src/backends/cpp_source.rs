//! Checks that a user's name or string is valid C++. llvm-tblgen copies them into its output unchecked.

use tdparse::Record;

use crate::backends::interface::Finding;
use crate::backends::reading::error_in;

/// The codes of the findings about a name, a string and a type.
pub(crate) const NAME_CODE: &str = "cpp-name";
pub(crate) const STRING_CODE: &str = "cpp-string";
pub(crate) const TYPE_CODE: &str = "cpp-type";

/// The keywords of C++20, with the alternative spellings of operators.
const KEYWORDS: &str = "\
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t \
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int long mutable namespace new noexcept not \
    not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires \
    return short signed sizeof static static_assert static_cast struct switch template this \
    thread_local throw true try typedef typeid typename union unsigned using virtual void \
    volatile wchar_t while xor xor_eq";

/// The keywords that name a type, and those that may only stand beside one.
const TYPES: &str = "\
    bool char char8_t char16_t char32_t decltype double float int long short signed unsigned wchar_t";
const QUALIFIERS: [&str; 8] = [
    "class", "const", "enum", "struct", "typename", "union", "void", "volatile",
];

/// Tells which names C++ refuses.
pub(crate) struct Names(rustc_hash::FxHashSet<&'static str>);

impl Names {
    pub(crate) fn new() -> Self {
        Self(KEYWORDS.split(' ').collect())
    }

    pub(crate) fn is_keyword(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    /// Why `name` cannot be declared, as the end of a sentence.
    pub(crate) fn fault(&self, name: &str) -> Option<&'static str> {
        let is_identifier = name.starts_with(|first: char| !first.is_ascii_digit())
            && name.chars().all(|it| it.is_alphanumeric() || it == '_');
        if !is_identifier {
            return Some("is not a name that C++ accepts");
        }
        self.is_keyword(name).then_some("is a keyword of C++")
    }

    /// The finding that `name`, which `record` gives to `role`, cannot be declared.
    pub(crate) fn finding(&self, record: Record<'_>, name: &str, role: &str) -> Option<Finding> {
        let message = format!("`{name}` names {role}, but {}", self.fault(name)?);
        let error = error_in(record, message).with_help("give it another name");
        Some(Finding::about(record, NAME_CODE, error))
    }

    /// Whether `text` starts with a type that an array's elements can have. Template arguments are not
    /// checked.
    pub(crate) fn may_be_type(&self, text: &str) -> bool {
        let head = text.split(['<', '(']).next().unwrap_or_default();
        let words = head.split([' ', ':', '*']).filter(|word| !word.is_empty());
        let mut words = words.filter(|word| !QUALIFIERS.contains(word)).peekable();
        let is_type = |word| self.fault(word).is_none() || TYPES.split(' ').any(|it| it == word);
        (words.peek().is_some() || head.contains('*')) && words.all(is_type)
    }
}

/// What is wrong with a text that is put between quotes as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Literal {
    /// It does not compile, because of this.
    Broken(&'static str),
    /// It compiles, but a backslash gives another text.
    Escaped,
}

pub(crate) fn literal_fault(text: &[u8]) -> Option<Literal> {
    let (mut rest, mut fault) = (text, None);
    loop {
        rest = match rest {
            [] => return fault,
            [b'"', ..] => return Some(Literal::Broken("a `\"`")),
            [b'\n' | b'\r', ..] => return Some(Literal::Broken("a line break")),
            [b'\\'] => return Some(Literal::Broken("a `\\` at its end")),
            [b'\\', _, tail @ ..] => {
                if let Some(cause) = escape_fault(&rest[1..]) {
                    return Some(Literal::Broken(cause));
                }
                fault = Some(Literal::Escaped);
                tail
            }
            [_, tail @ ..] => tail,
        }
    }
}

/// What is wrong with the escape that starts `text`, which follows a backslash.
fn escape_fault(text: &[u8]) -> Option<&'static str> {
    let (digits, radix, least, most) = match text {
        [b'x', digits @ ..] => (digits, 16, 1, usize::MAX),
        [b'u', digits @ ..] => (digits, 16, 4, 4),
        [b'U', digits @ ..] => (digits, 16, 8, 8),
        _ => (text, 8, 0, 3),
    };
    let digits = (digits.iter().take(most)).map_while(|&digit| char::from(digit).to_digit(radix));
    if digits.clone().count() < least {
        return Some("a `\\` that starts no complete escape");
    }
    let number = digits.fold(0_u32, |number, digit| {
        number.saturating_mul(radix).saturating_add(digit)
    });
    let fits = match text {
        [b'u' | b'U', ..] => char::from_u32(number).is_some(),
        _ => u8::try_from(number).is_ok(),
    };
    (!fits).then_some("an escape whose number is out of range")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_may_be_built_in_qualified_or_a_template_s() {
        let names = Names::new();
        for text in [
            "R",
            "::ns::R",
            "struct R",
            "unsigned int",
            "void *",
            "pair<int, R>",
        ] {
            assert!(names.may_be_type(text), "{text}");
        }
        for text in ["", "class", "void", "ns::new", "a-b", "1st", "R &"] {
            assert!(!names.may_be_type(text), "{text}");
        }
    }

    #[test]
    fn an_escape_s_number_must_fit() {
        for text in [r"\xff", r"\x00ffz", r"\3777", r"\U0010FFFF0"] {
            assert_eq!(literal_fault(text.as_bytes()), Some(Literal::Escaped));
        }
        for text in [r"\xface", r"\x100000000", r"\400", r"\ud800", r"\U00110000"] {
            let fault = literal_fault(text.as_bytes());
            assert!(matches!(fault, Some(Literal::Broken(_))), "{text}");
        }
    }

    #[test]
    fn a_literal_is_read_as_a_compiler_reads_it() {
        assert_eq!(literal_fault("café */".as_bytes()), None);
        for text in [r"C:\new", r#"\"a\""#, r"\\", r"\x41", r"\u00e9"] {
            assert_eq!(
                literal_fault(text.as_bytes()),
                Some(Literal::Escaped),
                "{text}"
            );
        }
        for text in [r#"a"b"#, r#"\\""#, "a\nb", r"a\", r"C:\users", r"\xyz"] {
            let fault = literal_fault(text.as_bytes());
            assert!(matches!(fault, Some(Literal::Broken(_))), "{text}");
        }
    }
}
