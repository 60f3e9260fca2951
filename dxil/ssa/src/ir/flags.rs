//! The keywords that qualify an instruction, such as `nsw` and the fast-math flags.

macro_rules! flags {
    ($($bits:literal $name:ident $word:literal,)*) => {
        bitflags::bitflags! {
            /// A set of an instruction's flags.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct Flags: u32 {
                $(#[doc = concat!("`", $word, "`")] const $name = $bits;)*
            }
        }

        impl Flags {
            /// In the order of the text. A flag comes before those that it implies.
            const KEYWORDS: &[(Self, &str)] = &[$((Self::$name, $word)),*];

            /// The flag that `word` names.
            pub fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

flags! {
    0x0_007f FAST "fast",
    0x0_0001 REASSOC "reassoc",
    0x0_0002 NNAN "nnan",
    0x0_0004 NINF "ninf",
    0x0_0008 NSZ "nsz",
    0x0_0010 ARCP "arcp",
    0x0_0020 CONTRACT "contract",
    0x0_0040 AFN "afn",
    0x0_0080 INBOUNDS "inbounds",
    0x0_0100 NUSW "nusw",
    0x0_0200 NUW "nuw",
    0x0_0400 NSW "nsw",
    0x0_0800 EXACT "exact",
    0x0_1000 DISJOINT "disjoint",
    0x0_2000 NNEG "nneg",
    0x0_4000 SAMESIGN "samesign",
    0x0_8000 INALLOCA "inalloca",
    0x1_0000 SWIFTERROR "swifterror",
    0x2_0000 WEAK "weak",
    0x4_0000 VOLATILE "volatile",
}

impl Flags {
    /// No flags.
    pub const NONE: Self = Self::empty();

    /// The fewest keywords that spell the set.
    pub fn keywords(self) -> impl Iterator<Item = &'static str> {
        let mut left = self;
        let keywords = if self == Self::NONE {
            &[]
        } else {
            Self::KEYWORDS
        };
        keywords.iter().filter_map(move |&(flag, word)| {
            let word = left.contains(flag).then_some(word)?;
            left -= flag;
            Some(word)
        })
    }
}
