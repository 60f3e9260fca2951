//! Reads attributes and calling conventions.

use smallvec::SmallVec;

use super::Reader;
use super::lexer::Kind;
use crate::error::Result;
use crate::{Attribute, AttributeSet, Name};

impl Reader<'_> {
    /// `attributes #N = { ... }`. Any word counts as an attribute here, so that a newer LLVM's do.
    pub(super) fn read_attribute_group(&mut self) -> Result<(u32, AttributeSet)> {
        self.advance();
        let token = self.expect_kind(Kind::AttributeGroup, "a number such as `#0`")?;
        self.expect(b'=')?;
        self.expect(b'{')?;
        let mut attributes = Vec::new();
        while matches!(self.token.kind, Kind::Word | Kind::String) {
            attributes.push(self.attribute()?);
        }
        self.expect(b'}')?;
        let set = self.module.attribute_set(&attributes);
        Ok((self.number_in(token)?, set))
    }

    /// The attributes of a result or a parameter.
    pub(super) fn value_attributes(&mut self) -> Result<AttributeSet> {
        self.attributes(is_value_attribute)
    }

    /// The attributes of a function or a call.
    pub(super) fn function_attributes(&mut self) -> Result<AttributeSet> {
        self.attributes(is_function_attribute)
    }

    fn attributes(&mut self, is_attribute: fn(&[u8]) -> bool) -> Result<AttributeSet> {
        let mut attributes = SmallVec::<[Attribute; 8]>::new();
        while self.is_at_attribute(is_attribute) {
            if self.token.kind != Kind::AttributeGroup {
                attributes.push(self.attribute()?);
                continue;
            }
            let token = self.advance();
            let group = self.attribute_groups.get(&self.number_in(token)?);
            // As in LLVM, a group that is never defined is empty.
            let group = group.copied().unwrap_or(AttributeSet::EMPTY);
            if attributes.is_empty() && !self.is_at_attribute(is_attribute) {
                return Ok(group);
            }
            attributes.extend_from_slice(&self.module[group]);
        }
        Ok(match attributes[..] {
            [] => AttributeSet::EMPTY,
            _ => self.module.attribute_set(&attributes),
        })
    }

    fn is_at_attribute(&self, is_attribute: fn(&[u8]) -> bool) -> bool {
        match self.token.kind {
            Kind::Word => is_attribute(self.token.text),
            kind => matches!(kind, Kind::String | Kind::AttributeGroup),
        }
    }

    fn attribute(&mut self) -> Result<Attribute> {
        let word = self.word();
        let token = self.advance();
        let name = self.name_in(token)?;
        if token.kind == Kind::String {
            let value = self.eat(b'=').then(|| self.string()).transpose()?;
            return Ok(Attribute::String(name, value));
        }
        if self.eat(b'=') || word == "align" && !self.is_at(b'(') {
            return Ok(Attribute::Number(name, self.number()?));
        }
        Ok(match word {
            _ if !self.is_at(b'(') => Attribute::Word(name),
            "align" | "alignstack" | "dereferenceable" | "dereferenceable_or_null" => {
                Attribute::Number(name, self.bracketed(Self::number)?)
            }
            "byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret" => {
                Attribute::Type(name, self.bracketed(Self::ty)?)
            }
            _ => {
                let inside = self.skip_brackets()?;
                Attribute::Text(name, self.module.name(self.written(inside).trim()))
            }
        })
    }

    /// A calling convention, unless it is C's.
    pub(super) fn convention(&mut self) -> Result<Option<Name>> {
        let (start, word) = (self.token.span, self.word());
        let families = [
            "amdgpu_", "aarch64_", "cc", "intel_", "ptx_", "riscv_", "spir_",
        ];
        if !word.ends_with("cc") && !families.iter().any(|it| word.starts_with(it)) {
            return Ok(None);
        }
        self.advance();
        if word == "cc" {
            self.number::<u32>()?;
        }
        Ok((word != "ccc").then(|| self.written_since(start)))
    }
}

#[rustfmt::skip]
fn is_value_attribute(word: &[u8]) -> bool {
    matches!(word,
        b"align" | b"alignstack" | b"allocalign" | b"allocptr" | b"byref" | b"byval" | b"captures"
        | b"dead_on_return" | b"dead_on_unwind" | b"dereferenceable" | b"dereferenceable_or_null"
        | b"elementtype" | b"immarg" | b"inalloca" | b"initializes" | b"inreg" | b"nest"
        | b"noalias" | b"nocapture" | b"noext" | b"nofpclass" | b"nofree" | b"nonnull" | b"noundef"
        | b"preallocated" | b"range" | b"readnone" | b"readonly" | b"returned" | b"signext"
        | b"sret" | b"swiftasync" | b"swifterror" | b"swiftself" | b"writable" | b"writeonly"
        | b"zeroext")
}

#[rustfmt::skip]
fn is_function_attribute(word: &[u8]) -> bool {
    word.starts_with(b"sanitize_") || matches!(word,
        b"alignstack" | b"allockind" | b"allocsize" | b"alwaysinline" | b"argmemonly" | b"builtin"
        | b"cold" | b"convergent" | b"denormal_fpenv" | b"disable_sanitizer_instrumentation"
        | b"flatten" | b"hot" | b"inaccessiblemem_or_argmemonly" | b"inaccessiblememonly"
        | b"inlinehint" | b"jumptable" | b"memory" | b"minsize" | b"mustprogress" | b"naked"
        | b"nobuiltin" | b"nocallback" | b"nocf_check" | b"nocreateundeforpoison"
        | b"nodivergencesource" | b"noduplicate" | b"nofree" | b"noimplicitfloat" | b"noinline"
        | b"nomerge" | b"nonlazybind" | b"nooutline" | b"noprofile" | b"norecurse" | b"noredzone"
        | b"noreturn" | b"nosync" | b"nounwind" | b"null_pointer_is_valid" | b"optdebug"
        | b"optforfuzzing" | b"optnone" | b"optsize" | b"presplitcoroutine" | b"readnone"
        | b"readonly" | b"returns_twice" | b"safestack" | b"shadowcallstack" | b"skipprofile"
        | b"speculatable" | b"speculative_load_hardening" | b"ssp" | b"sspreq" | b"sspstrong"
        | b"strictfp" | b"uwtable" | b"vscale_range" | b"willreturn" | b"writeonly")
}
