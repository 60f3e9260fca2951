//! The limits on each stage's properties.

use std::ops::RangeInclusive;

use tdrs_dispatch::{Domain, Stage, Version};

use super::{Report, rules as rule};
use crate::complete::Code;
use crate::describe::{
    Description, Element, Flags, GeometryProperties, HullProperties, MeshProperties,
    OutputTopology, Properties, SemanticKind, TessellatorOutput, WaveSize, registers_used,
};

const MAX_CONTROL_POINTS: u64 = 32;
const MAX_PAYLOAD_BYTES: u64 = 16_384;

pub(super) fn check(report: &mut Report, description: &Description, code: &Code<'_>) {
    let mut checker = Checker {
        report,
        description,
    };
    checker.shader_model();
    checker.group(code);
    if let Some(size) = description.properties.wave_size() {
        checker.wave_size(size);
    }
    match &description.properties {
        Properties::Geometry(geometry) => checker.geometry(geometry),
        Properties::Hull(hull) => checker.hull(hull),
        Properties::Domain(domain) => checker.within(
            rule::DS_INPUT_CONTROL_POINT_COUNT_RANGE,
            "the number of input control points",
            domain.input_points,
            0..=MAX_CONTROL_POINTS,
        ),
        Properties::Mesh(mesh) => checker.mesh(mesh),
        Properties::Amplification(amplification) => checker.within(
            rule::AMPLIFICATION_SHADER_PAYLOAD_SIZE,
            "the payload's size in bytes",
            amplification.payload_bytes,
            0..=MAX_PAYLOAD_BYTES,
        ),
        _ => {}
    }
}

struct Checker<'a> {
    report: &'a mut Report,
    description: &'a Description,
}

impl Checker<'_> {
    fn require(&mut self, holds: bool, rule: &'static str, message: &str) {
        if !holds {
            self.report.add(self.description.span, rule, message);
        }
    }

    fn within(
        &mut self,
        rule: &'static str,
        what: &str,
        value: impl Into<u64>,
        allowed: RangeInclusive<u64>,
    ) {
        let (value, most) = (value.into(), allowed.end());
        if !allowed.contains(&value) {
            let message = match allowed.start() {
                0 => format!("{what} is {value}, and the limit is {most}"),
                least => format!("{what} is {value}, but must be from {least} to {most}"),
            };
            self.report.add(self.description.span, rule, message);
        }
    }

    fn shader_model(&mut self) {
        let Description { version, flags, .. } = *self.description;
        let (stage, newest) = (self.description.stage(), Version::NEWEST.minor);
        let first = match stage {
            Stage::Mesh | Stage::Amplification => 5,
            _ => 0,
        };
        if version.major != 1 || !(first..=newest).contains(&version.minor) {
            let message = format!(
                "{stage} shaders exist in shader models 6.{first} to 6.{newest}, not in 6.{}",
                version.minor
            );
            self.require(false, rule::SHADER_MODEL_NAME, &message);
        }
        self.require(
            version.minor >= 2 || !flags.contains(Flags::NATIVE_16_BIT | Flags::LOW_PRECISION),
            rule::INCOMPATIBLE_SHADER_MODEL,
            "true 16-bit types need shader model 6.2",
        );
        self.require(
            stage == Stage::Pixel || !flags.contains(Flags::EARLY_DEPTH_STENCIL),
            rule::FLAGS_USAGE,
            "only a pixel shader can have the flag for early depth and stencil tests",
        );
        self.require(
            !self.description.name.contains('\0'),
            rule::WELL_FORMED,
            "the entry point's name cannot hold a zero byte",
        );
    }

    fn group(&mut self, code: &Code<'_>) {
        let Some(threads) = self.description.properties.threads() else {
            let message = "only compute, mesh and amplification shaders have group-shared memory";
            for variable in code.shared_variables() {
                (self.report).add(variable.span, rule::TGSM_UNSUPPORTED, message);
            }
            return;
        };
        let (most, most_in_z, most_bytes) = match self.description.stage() {
            Stage::Compute => (1024, 64, 32_768),
            Stage::Mesh => (128, 128, 28_672),
            _ => (128, 128, 32_768),
        };
        let before = self.report.faults.len();
        for (size, (what, most)) in threads.into_iter().zip([
            ("the group's size in X", most),
            ("the group's size in Y", most),
            ("the group's size in Z", most_in_z),
        ]) {
            self.within(rule::THREAD_GROUP_CHANNEL_RANGE, what, size, 1..=most);
        }
        if self.report.faults.len() == before {
            let count: u32 = threads.iter().product();
            let what = "the number of threads in a group";
            self.within(rule::MAX_THREAD_GROUP, what, count, 0..=most);
        }
        let what = "the size of group-shared memory in bytes";
        self.within(
            rule::MAX_TGSM_SIZE_ON_ENTRY,
            what,
            code.shared_bytes(),
            0..=most_bytes,
        );
    }

    fn wave_size(&mut self, size: WaveSize) {
        let is_size = |size: u32| size.is_power_of_two() && (4..=128).contains(&size);
        let (since, is_valid, wanted) = match size {
            WaveSize::Exactly(size) => (
                Version::new(1, 6),
                is_size(size),
                "a wave size is a power of two from 4 to 128",
            ),
            WaveSize::Range {
                least,
                most,
                preferred,
            } => (
                WaveSize::RANGES_SINCE,
                (is_size(least) && is_size(most) && least < most)
                    && preferred.is_none_or(|it| is_size(it) && (least..=most).contains(&it)),
                "wave sizes are powers of two from 4 to 128: \
                 the least, then a greater one, with any preferred one between them",
            ),
        };
        self.require(is_valid, rule::WAVE_SIZE_VALUE, wanted);
        let message = format!("this wave size needs shader model 6.{}", since.minor);
        let is_allowed = self.description.version >= since;
        self.require(is_allowed, rule::INCOMPATIBLE_SHADER_MODEL, &message);
    }

    fn geometry(&mut self, geometry: &GeometryProperties) {
        let outputs = &self.description.signatures.outputs;
        let vertices = u64::from(geometry.max_vertices);
        for (rule, what, value, allowed) in [
            (
                rule::GS_INSTANCE_COUNT_RANGE,
                "the number of instances",
                geometry.instances.into(),
                1..=32,
            ),
            (
                rule::GS_OUTPUT_VERTEX_COUNT_RANGE,
                "the number of vertices",
                vertices,
                0..=1024,
            ),
            (
                rule::GS_TOTAL_OUTPUT_VERTEX_DATA_RANGE,
                "the number of scalars in all vertices",
                vertices.saturating_mul(scalars(outputs)),
                0..=1024,
            ),
            (
                rule::STREAM_INDEX_RANGE,
                "the mask of streams",
                geometry.streams.into(),
                0..=0b1111,
            ),
            (
                rule::WELL_FORMED,
                "the number of input vertices",
                geometry.input.vertices().into(),
                1..=MAX_CONTROL_POINTS,
            ),
        ] {
            self.within(rule, what, value, allowed);
        }
        let has_one_stream = geometry.streams <= 1 && outputs.iter().all(|it| it.stream == 0);
        self.require(
            has_one_stream || geometry.topology == OutputTopology::Points,
            rule::MULTI_STREAM_MUST_BE_POINT,
            "a shader with a stream other than 0 must emit points",
        );
    }

    fn hull(&mut self, hull: &HullProperties) {
        let signatures = &self.description.signatures;
        self.within(
            rule::HS_INPUT_CONTROL_POINT_COUNT_RANGE,
            "the number of input control points",
            hull.input_points,
            u64::from(!signatures.inputs.is_empty())..=MAX_CONTROL_POINTS,
        );
        self.within(
            rule::OUTPUT_CONTROL_POINT_COUNT_RANGE,
            "the number of output control points",
            hull.output_points,
            1..=MAX_CONTROL_POINTS,
        );
        self.require(
            (1.0..=64.0).contains(&hull.max_factor),
            rule::MAX_TESS_FACTOR,
            "the greatest tessellation factor must be from 1 to 64",
        );
        let is_isoline = hull.domain == Domain::Isoline;
        let has = |kind| signatures.third.iter().any(|it| it.kind == kind);
        self.require(
            has(SemanticKind::TESS_FACTOR),
            rule::TESS_FACTOR_FOR_DOMAIN,
            "the patch constants lack `SV_TessFactor`",
        );
        self.require(
            is_isoline || has(SemanticKind::INSIDE_TESS_FACTOR),
            rule::TESS_FACTOR_FOR_DOMAIN,
            "the patch constants lack `SV_InsideTessFactor`",
        );
        match hull.output {
            TessellatorOutput::Point => {}
            TessellatorOutput::Line => self.require(
                is_isoline,
                rule::TRI_OUTPUT_PRIMITIVE_MISMATCH,
                "only isolines are tessellated into lines",
            ),
            _ => self.require(
                !is_isoline,
                rule::ISO_LINE_OUTPUT_PRIMITIVE_MISMATCH,
                "isolines cannot be tessellated into triangles",
            ),
        }
    }

    fn mesh(&mut self, mesh: &MeshProperties) {
        let (vertex, primitive) = {
            let signatures = &self.description.signatures;
            (&signatures.outputs, &signatures.third)
        };
        let bytes = |elements: &[Element], count: u32| {
            u64::from(count.min(256).next_multiple_of(32)) * scalars(elements) * 4
        };
        let outputs = bytes(vertex, mesh.max_vertices) + bytes(primitive, mesh.max_primitives);
        let payload = u64::from(mesh.payload_bytes);
        let rows = [vertex, primitive].map(|elements| u64::from(registers_used(elements, 0)));
        #[rustfmt::skip]
        let limits = [
            (rule::MESH_SHADER_MAX_VERTEX_COUNT, "the number of vertices", mesh.max_vertices.into(), 256),
            (rule::MESH_SHADER_MAX_PRIMITIVE_COUNT, "the number of primitives", mesh.max_primitives.into(), 256),
            (rule::MESH_TOTAL_SIG_ROW_COUNT, "the number of output registers", rows[0] + rows[1], 32),
            (rule::MESH_SHADER_PAYLOAD_SIZE, "the payload's size in bytes", payload, MAX_PAYLOAD_BYTES),
            (rule::MESH_SHADER_OUTPUT_SIZE, "the outputs' size in bytes", outputs, 32_768),
            (rule::MESH_SHADER_IN_OUT_SIZE, "the size of the outputs and the payload", outputs + payload, 48_128),
        ];
        for (rule, what, value, most) in limits {
            self.within(rule, what, value, 0..=most);
        }
    }
}

fn scalars(elements: &[Element]) -> u64 {
    let counts = elements.iter();
    counts
        .map(|it| u64::from(it.rows()) * u64::from(it.columns))
        .sum()
}
