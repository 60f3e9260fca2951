//! What C++ makes of a user's name or string, which llvm-tblgen copies into it unchecked.

/// The codes of the findings about a name and about a string.
pub(crate) const NAME_CODE: &str = "cpp-name";
pub(crate) const STRING_CODE: &str = "cpp-string";

/// Those of C++20, with the alternative spellings of operators.
const KEYWORDS: &str = "\
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t \
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int long mutable namespace new noexcept not \
    not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires \
    return short signed sizeof static static_assert static_cast struct switch template this \
    thread_local throw true try typedef typeid typename union unsigned using virtual void \
    volatile wchar_t while xor xor_eq";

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
    let starts_with_digits = |digits: &[u8], count| {
        (digits.get(..count)).is_some_and(|it: &[u8]| it.iter().all(u8::is_ascii_hexdigit))
    };
    loop {
        rest = match rest {
            [] => return fault,
            [b'"', ..] => return Some(Literal::Broken("a `\"`")),
            [b'\n' | b'\r', ..] => return Some(Literal::Broken("a line break")),
            [b'\\'] => return Some(Literal::Broken("a `\\` at its end")),
            [b'\\', letter, tail @ ..] => {
                let digits = match letter {
                    b'x' => 1,
                    b'u' => 4,
                    b'U' => 8,
                    _ => 0,
                };
                if !starts_with_digits(tail, digits) {
                    return Some(Literal::Broken("a `\\` that starts no complete escape"));
                }
                fault = Some(Literal::Escaped);
                tail
            }
            [_, tail @ ..] => tail,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
