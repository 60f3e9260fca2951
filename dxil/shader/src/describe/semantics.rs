//! What an element's semantic means where it stands, and making an element from a semantic.

use tdrs_dispatch::rows::{ContainerRows, Meaning, Point, Semantic, SemanticUse};
use tdrs_dispatch::{ComponentType, Signature, Stage};
use tdrs_ssa::Span;

use super::{Description, Element, InterpolationMode, MAX_ROWS, SemanticKind};
use crate::Fault;

/// An input or output as a program declares it. See [`Description::add_element`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct NewElement<'a> {
    semantic: &'a str,
    component: ComponentType,
    columns: u8,
    rows: u32,
    interpolation: Option<InterpolationMode>,
    stream: u8,
}

impl<'a> NewElement<'a> {
    /// One row of `columns` scalars. `semantic` may end in its index, as `TEXCOORD1` does.
    pub fn new(semantic: &'a str, component: ComponentType, columns: u8) -> Self {
        Self {
            semantic,
            component,
            columns,
            rows: 1,
            interpolation: None,
            stream: 0,
        }
    }

    /// An array of `rows` rows, whose indices count up from the semantic's.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows, ..self }
    }

    /// Interpolates in this mode. The default is linear for floats, and constant for the rest.
    pub fn interpolation(self, mode: InterpolationMode) -> Self {
        let interpolation = Some(mode);
        Self {
            interpolation,
            ..self
        }
    }

    /// Belongs to this stream of a geometry shader.
    pub fn stream(self, stream: u8) -> Self {
        Self { stream, ..self }
    }
}

impl Description {
    /// What `semantic` means in one of this shader's signatures, if it is allowed there.
    pub fn meaning(&self, signature: Signature, semantic: &str) -> Option<Meaning> {
        let semantic = named(built_in(), split_index(semantic).0)?;
        Some(self.use_of(signature, semantic)?.1.meaning)
    }

    /// Where `semantic` stands in `signature`, and what it means there, if it is allowed.
    pub(crate) fn use_of<'a>(
        &self,
        signature: Signature,
        semantic: &'a Semantic,
    ) -> Option<(Point, &'a SemanticUse)> {
        let mut points = points(self.stage(), signature).iter();
        let found = points.find_map(|&point| Some((point, semantic.use_at(point)?)))?;
        (found.1.since <= self.version).then_some(found)
    }

    /// What an element of `signature` means, if it is allowed there.
    pub(crate) fn meaning_of(
        &self,
        signature: Signature,
        element: &Element,
        rows: &ContainerRows,
    ) -> Option<Meaning> {
        let semantic = element.kind.row(rows)?;
        Some(self.use_of(signature, semantic)?.1.meaning)
    }

    /// Such as "a pixel shader's inputs".
    pub(crate) fn signature_words(&self, signature: Signature) -> String {
        let (stage, article) = match self.stage() {
            stage @ Stage::Amplification => (stage, "an"),
            stage => (stage, "a"),
        };
        let part = match (signature, stage) {
            (Signature::Inputs, _) => "inputs",
            (Signature::Outputs, _) => "outputs",
            (_, Stage::Mesh) => "primitive outputs",
            _ => "patch constants",
        };
        format!("{article} {stage} shader's {part}")
    }

    pub(crate) fn element(
        &self,
        signature: Signature,
        new: NewElement<'_>,
        rows: &ContainerRows,
    ) -> Result<Element, Fault> {
        let refuse = |message: String, rule| Fault::new(Span::default(), message).with_rule(rule);
        let (name, index) = split_index(new.semantic);
        let semantic = named(rows, name)
            .ok_or_else(|| refuse(format!("`{name}` is no system value"), "Sm.Semantic"))?;
        let (point, used) = self.use_of(signature, semantic).ok_or_else(|| {
            let (words, minor) = (self.signature_words(signature), self.version.minor);
            let message = format!("`{name}` is not among {words} in shader model 6.{minor}");
            refuse(message, "Sm.Semantic")
        })?;
        let end = index.and_then(|first| first.checked_add(new.rows));
        let (Some(first), Some(end), 1..=MAX_ROWS) = (index, end, new.rows) else {
            let message = format!(
                "`{}` needs 1 to {MAX_ROWS} rows, and indices that fit in 32 bits",
                new.semantic
            );
            return Err(refuse(message, "Meta.SignatureOutOfRange"));
        };

        let mut element = Element::new(name, first, new.component, new.columns);
        element.indices = (first..end).collect();
        element.stream = new.stream;
        if used.meaning != Meaning::Ordinary {
            element.kind = SemanticKind(semantic.kind);
        }
        let default = default_interpolation(point, new.component);
        element.interpolation = new.interpolation.unwrap_or(default);
        if element.kind == SemanticKind::POSITION {
            element.interpolation = element.interpolation.without_perspective();
        }
        Ok(element)
    }
}

pub(crate) fn built_in() -> &'static ContainerRows {
    &crate::dispatcher().tables().container
}

/// The points whose values a signature holds.
pub(crate) fn points(stage: Stage, signature: Signature) -> &'static [Point] {
    use Point::*;
    let [inputs, outputs, third]: [&[Point]; 3] = match stage {
        Stage::Vertex => [&[VSIn], &[VSOut], &[]],
        Stage::Pixel => [&[PSIn], &[PSOut], &[]],
        Stage::Geometry => [&[GSVIn, GSIn], &[GSOut], &[]],
        Stage::Hull => [&[HSCPIn, HSIn, PCIn], &[HSCPOut], &[PCOut]],
        Stage::Domain => [&[DSCPIn], &[DSOut], &[DSIn]],
        Stage::Mesh => [&[MSIn], &[MSOut], &[MSPOut]],
        Stage::Amplification => [&[ASIn], &[], &[]],
        _ => [&[CSIn], &[], &[]],
    };
    match signature {
        Signature::Inputs => inputs,
        Signature::Outputs => outputs,
        _ => third,
    }
}

/// The mode that all elements at `point` must have, where there is no choice.
pub(crate) fn fixed_interpolation(point: Point) -> Option<InterpolationMode> {
    match point {
        Point::VSIn | Point::PSOut | Point::PCOut | Point::DSIn => Some(InterpolationMode::None),
        Point::MSPOut => Some(InterpolationMode::Constant),
        _ => None,
    }
}

fn default_interpolation(point: Point, component: ComponentType) -> InterpolationMode {
    fixed_interpolation(point).unwrap_or(match point {
        Point::GSIn => InterpolationMode::None,
        _ if can_interpolate(component) => InterpolationMode::Linear,
        _ => InterpolationMode::Constant,
    })
}

fn can_interpolate(component: ComponentType) -> bool {
    use tdrs_dispatch::Type::{Float, Half};
    matches!(component.scalar(), Half | Float)
}

/// The row of the semantic `name`, in any case. There is none for an unknown name with `SV_`.
pub(crate) fn named<'a>(rows: &'a ContainerRows, name: &str) -> Option<&'a Semantic> {
    let prefix = name.get(..3).unwrap_or_default();
    if prefix.eq_ignore_ascii_case("SV_") {
        (rows.semantics.iter()).find(|row| row.name.eq_ignore_ascii_case(name))
    } else {
        SemanticKind::ARBITRARY.row(rows)
    }
}

/// A semantic's name, and its index unless that overflows.
fn split_index(semantic: &str) -> (&str, Option<u32>) {
    let name = semantic.trim_end_matches(|it: char| it.is_ascii_digit());
    match &semantic[name.len()..] {
        "" => (name, Some(0)),
        digits => (name, digits.parse().ok()),
    }
}
