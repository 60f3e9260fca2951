//! The rules of signatures: semantics, interpolation and packing.

use rustc_hash::FxHashSet;
use tdrs_dispatch::rows::{ContainerRows, Meaning, Point, Semantic};
use tdrs_dispatch::{ComponentType, Signature, Stage, Type};

use super::Report;
use super::rules as rule;
use crate::describe::packing::{Conflict, DISTANCE_ROWS, Occupant};
use crate::describe::semantics::{fixed_interpolation, named};
use crate::describe::{Description, Element, InterpolationMode, MAX_ROWS, STREAMS, SemanticKind};

const MAX_NAME_LENGTH: usize = 64;
/// `PSV0` counts a signature's elements in one byte.
const MAX_ELEMENTS: usize = 255;

pub(super) fn check(
    report: &mut Report,
    description: &Description,
    signature: Signature,
    rows: &ContainerRows,
) {
    let elements = description.signatures.get(signature);
    let mut checker = Checker {
        report,
        description,
        signature,
        rows,
        placed: Vec::new(),
    };
    if let Some(extra) = elements.get(MAX_ELEMENTS) {
        let problem = format!("is one more than the {MAX_ELEMENTS} elements of a signature");
        return checker.refuse(extra, rule::SIGNATURE_OUT_OF_RANGE, problem);
    }
    for element in elements {
        checker.element(element);
    }
    checker.unique_semantics(elements);
    checker.distances();
    checker.depth_and_barycentrics(elements);
}

struct Checker<'a> {
    report: &'a mut Report,
    description: &'a Description,
    signature: Signature,
    rows: &'a ContainerRows,
    /// The elements so far that lie within the registers.
    placed: Vec<(&'a Element, Meaning)>,
}

impl<'a> Checker<'a> {
    fn refuse(&mut self, element: &Element, rule: &'static str, problem: impl AsRef<str>) {
        let message = format!("`{element}` {}", problem.as_ref());
        self.report.add(element.span, rule, message);
    }

    fn element(&mut self, element: &'a Element) {
        let Some((semantic, point, meaning)) = self.semantic(element) else {
            return;
        };
        self.shape(element, semantic);
        self.interpolation(element, point);
        if meaning == Meaning::TessFactor {
            self.factor_rows(element, semantic);
        }
        let streams = if point == Point::GSOut { STREAMS } else { 1 };
        if element.stream >= streams {
            let problem = format!("cannot be in stream {}", element.stream);
            return self.refuse(element, rule::STREAM_INDEX_RANGE, problem);
        }
        self.place(element, meaning);
    }

    /// What the element's kind means here, if it is allowed and suits its name.
    fn semantic(&mut self, element: &Element) -> Option<(&'a Semantic, Point, Meaning)> {
        let (description, signature) = (self.description, self.signature);
        let use_of = |semantic| description.use_of(signature, semantic);
        if !(1..=MAX_NAME_LENGTH).contains(&element.name.len()) || element.name.contains('\0') {
            let problem = format!("needs a name of 1 to {MAX_NAME_LENGTH} characters");
            self.refuse(element, rule::SEMANTIC_LEN, problem);
            return None;
        }
        let Some(semantic) = element.kind.row(self.rows) else {
            let problem = format!("has the unknown kind {}", element.kind.0);
            self.refuse(element, rule::SEMA_KIND_VALID, problem);
            return None;
        };
        let by_name = named(self.rows, &element.name);
        let expected = by_name.map(|row| match use_of(row) {
            Some((_, used)) if used.meaning == Meaning::Ordinary => SemanticKind::ARBITRARY,
            _ => SemanticKind(row.kind),
        });
        let words = || description.signature_words(signature);
        let (rule, problem) = match (expected, use_of(semantic)) {
            (None, _) => (rule::SEMA_KIND_MATCHES_NAME, "is no system value".into()),
            (Some(SemanticKind(kind)), _) if kind != element.kind.0 => (
                rule::SEMA_KIND_MATCHES_NAME,
                format!("has kind {kind} among {}, not {}", words(), element.kind.0),
            ),
            (_, None) if description.stage() == Stage::Compute => (
                rule::CS_NO_SIGNATURES,
                "cannot be an element, as a compute shader has none".into(),
            ),
            (_, None) => {
                let minor = description.version.minor;
                let problem = format!("is not among {} in shader model 6.{minor}", words());
                (rule::SEMANTIC, problem)
            }
            (_, Some((_, used))) if used.meaning == Meaning::Operation => (
                rule::SEMANTIC,
                "is no element here, as an operation of its own reads it".into(),
            ),
            (_, Some((point, used))) => return Some((semantic, point, used.meaning)),
        };
        self.refuse(element, rule, problem);
        None
    }

    fn shape(&mut self, element: &Element, semantic: &Semantic) {
        let (types, columns) = (&semantic.types, &semantic.columns);
        if !types.is_empty() && !types.contains(&element.component) {
            let problem = format!("cannot have the type {:?}", element.component);
            self.refuse(element, rule::SEMANTIC_COMP_TYPE, problem);
        }
        if !columns.contains(&element.columns.into()) {
            let rule = match element.columns {
                1..=4 => rule::SEMANTIC_COMP_TYPE,
                _ => rule::SIGNATURE_OUT_OF_RANGE,
            };
            let allowed = match columns[..] {
                [1] => "1 column".to_owned(),
                [only] => format!("{only} columns"),
                [least, .., most] => format!("{least} to {most} columns"),
                [] => "no columns".to_owned(),
            };
            let problem = format!("must have {allowed}, not {}", element.columns);
            self.refuse(element, rule, problem);
        }
        let max_rows = semantic.max_rows.unwrap_or(MAX_ROWS);
        if !(1..=max_rows).contains(&element.rows()) {
            let (rule, allowed) = match max_rows {
                1 => (rule::SYSTEM_VALUE_ROWS, "1 row".to_owned()),
                _ => (
                    rule::SIGNATURE_OUT_OF_RANGE,
                    format!("1 to {max_rows} rows"),
                ),
            };
            let problem = format!("must have {allowed}, not {}", element.rows());
            self.refuse(element, rule, problem);
        }
        if let (Some(&first), Some(most)) = (element.indices.first(), semantic.max_index)
            && first > most
        {
            let problem = format!("has an index above {most}");
            self.refuse(element, rule::SEMANTIC_INDEX_MAX, problem);
        }
    }

    fn interpolation(&mut self, element: &Element, point: Point) {
        let mode = element.interpolation;
        let words = || self.description.signature_words(self.signature);
        let (rule, problem) = match fixed_interpolation(point) {
            Some(InterpolationMode::None) if mode != InterpolationMode::None => (
                rule::NO_INTERP_MODE,
                format!("has an interpolation mode, which {} cannot have", words()),
            ),
            Some(fixed) if mode != fixed => (
                rule::CONSTANT_INTERP_MODE,
                format!("must be constant, as are all of {}", words()),
            ),
            _ if mode.is_linear() && is_integer(element.component) => (
                rule::INTEGER_INTERP_MODE,
                format!(
                    "has the type {:?}, so it must be constant",
                    element.component
                ),
            ),
            _ if element.kind == SemanticKind::BARYCENTRICS && !mode.is_linear() => (
                rule::BARYCENTRICS_INTERPOLATION,
                "must be interpolated".to_owned(),
            ),
            _ => return,
        };
        self.refuse(element, rule, problem);
    }

    fn factor_rows(&mut self, element: &Element, semantic: &Semantic) {
        let Some(domain) = self.description.properties.domain() else {
            return;
        };
        let rows = semantic.factor_rows_in(domain).len() as u32;
        if !element.indices.iter().copied().eq(0..rows) {
            let rule = match element.kind {
                SemanticKind::TESS_FACTOR => rule::TESS_FACTOR_SIZE_MATCH_DOMAIN,
                _ => rule::INSIDE_TESS_FACTOR_SIZE_MATCH_DOMAIN,
            };
            let problem = format!("needs {rows} rows, indexed from 0, in the domain {domain:?}");
            self.refuse(element, rule, problem);
        }
    }

    fn place(&mut self, element: &'a Element, meaning: Meaning) {
        let needs_place = !matches!(meaning, Meaning::Unpacked | Meaning::Shadow);
        let start = match (element.start, needs_place) {
            (Some(start), true) => start,
            (None, false) => return,
            (None, true) => {
                let rule = rule::SEMANTIC_SHOULD_BE_ALLOCATED;
                return self.refuse(element, rule, "needs a register");
            }
            (Some(_), false) => {
                let rule = rule::SEMANTIC_SHOULD_NOT_BE_ALLOCATED;
                return self.refuse(element, rule, "cannot have a register");
            }
        };
        if element.registers().end > MAX_ROWS || start.column.saturating_add(element.columns) > 4 {
            let problem = format!("lies outside the {MAX_ROWS} registers of 4 columns");
            return self.refuse(element, rule::SIGNATURE_OUT_OF_RANGE, problem);
        }
        if meaning == Meaning::Target && element.indices.first() != Some(&start.row) {
            let problem = format!("must be in the register of its index, not {}", start.row);
            self.refuse(element, rule::PS_TARGET_INDEX_MATCHES_ROW, problem);
        }
        if meaning == Meaning::Target && start.column != 0 {
            self.refuse(element, rule::PS_TARGET_COL0, "must start in column 0");
        }

        let flags = self.description.flags;
        let new = Occupant::new(element, meaning, flags);
        let mut neighbours = self
            .placed
            .iter()
            .filter(|it| it.0.stream == element.stream);
        let conflict = neighbours.find_map(|&(other, meaning)| {
            Some((other, new.conflict(&Occupant::new(other, meaning, flags))?))
        });
        match conflict {
            Some((other, conflict)) => self.conflict(element, other, conflict),
            None => self.placed.push((element, meaning)),
        }
    }

    fn conflict(&mut self, element: &Element, other: &Element, conflict: Conflict) {
        let (rule, reason) = match conflict {
            Conflict::Overlap => (rule::SIGNATURE_OVERLAP, "their columns overlap"),
            Conflict::Width => (rule::SIGNATURE_DATA_WIDTH, "their widths differ"),
            Conflict::Interpolation => {
                (rule::INTERP_MODE_IN_ONE_ROW, "their interpolation differs")
            }
            Conflict::Indexing => (
                rule::SIGNATURE_INDEX_CONFLICT,
                "an array cannot reach past the rows of a system value",
            ),
            Conflict::Order => (
                rule::SIGNATURE_ILLEGAL_COMPONENT_ORDER,
                "ordinary elements come first, then system values, then generated ones",
            ),
        };
        let problem = format!("cannot share a register with `{other}`: {reason}");
        self.refuse(element, rule, problem);
    }

    fn unique_semantics(&mut self, elements: &[Element]) {
        let mut seen = FxHashSet::default();
        for element in elements {
            let name = element.name.to_ascii_uppercase();
            let mut indices = element.indices.iter();
            if let Some(index) =
                indices.find(|&&it| !seen.insert((element.stream, name.clone(), it)))
            {
                let message = format!("`{}{index}` is declared twice", element.name);
                (self.report).add(element.span, rule::NO_SEMANTIC_OVERLAP, message);
            }
        }
    }

    /// Two registers hold at most 8 distances, so this also keeps the limit on their number.
    fn distances(&mut self) {
        let mut registers = [0u32; STREAMS as usize];
        let mut distances = self.placed.iter().filter(|it| it.1 == Meaning::ClipOrCull);
        let excess = distances.find(|(element, _)| {
            let taken = &mut registers[usize::from(element.stream)];
            element.registers().for_each(|row| *taken |= 1 << row);
            taken.count_ones() > DISTANCE_ROWS
        });
        if let Some(&(element, _)) = excess {
            let problem = format!("spreads clip and cull distances past {DISTANCE_ROWS} registers");
            self.refuse(element, rule::CLIP_CULL_MAX_ROWS, problem);
        }
    }

    fn depth_and_barycentrics(&mut self, elements: &[Element]) {
        if let Some(second) = elements.iter().filter(|it| it.kind.is_depth()).nth(1) {
            let rule = rule::PS_MULTIPLE_DEPTH_SEMANTIC;
            self.refuse(second, rule, "is a second depth output");
        }
        let mut weights = (elements.iter()).filter(|it| it.kind == SemanticKind::BARYCENTRICS);
        if let (Some(first), Some(second)) = (weights.next(), weights.next())
            && first.interpolation.has_perspective() == second.interpolation.has_perspective()
        {
            let problem = format!("and `{first}` must differ in whether they have perspective");
            self.refuse(second, rule::BARYCENTRICS_TWO_PERSPECTIVES, problem);
        }
    }
}

fn is_integer(component: ComponentType) -> bool {
    !matches!(component.scalar(), Type::Half | Type::Float | Type::Double)
}
