//! Sampling textures, and asking about resources.

use tdrs_dispatch::{Argument, ResourceClass, ResourceKind, SamplerKind};
use tdrs_ssa::{self as ssa, Op};

use super::places::padded;
use super::{BOOL, Code, F32, Operand, Resource, Result, Type, U32, VOID, Value, mistake};
use crate::dispatcher;

/// How a texture is sampled. The default takes the mip level from derivatives, as `Sample` does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Sampling {
    level: Option<Operand>,
    bias: Option<Operand>,
    gradients: Option<[Operand; 2]>,
    compare: Option<Operand>,
    offset: Option<Operand>,
    clamp: Option<Operand>,
}

impl Sampling {
    /// At this mip level, as `SampleLevel` does.
    pub fn level(self, level: impl Into<Operand>) -> Self {
        Self {
            level: Some(level.into()),
            ..self
        }
    }

    /// With this added to the mip level, as `SampleBias` does.
    pub fn bias(self, bias: impl Into<Operand>) -> Self {
        Self {
            bias: Some(bias.into()),
            ..self
        }
    }

    /// With these changes of the coordinates along x and y, as `SampleGrad` does.
    pub fn gradients(self, along_x: impl Into<Operand>, along_y: impl Into<Operand>) -> Self {
        Self {
            gradients: Some([along_x.into(), along_y.into()]),
            ..self
        }
    }

    /// Comparing each texel with `value`, as `SampleCmp` does. It needs a comparison sampler.
    pub fn compare(self, value: impl Into<Operand>) -> Self {
        Self {
            compare: Some(value.into()),
            ..self
        }
    }

    /// Moved by this many texels along each axis.
    pub fn offset(self, texels: impl Into<Operand>) -> Self {
        Self {
            offset: Some(texels.into()),
            ..self
        }
    }

    /// With no mip level below this one.
    pub fn clamp(self, level: impl Into<Operand>) -> Self {
        Self {
            clamp: Some(level.into()),
            ..self
        }
    }

    /// How the names of operations say where the mip level comes from.
    fn suffix(self) -> Result<&'static str> {
        match (self.level, self.bias, self.gradients) {
            (None, None, None) => Ok(""),
            (Some(_), None, None) => Ok("Level"),
            (None, Some(_), None) => Ok("Bias"),
            (None, None, Some(_)) => Ok("Grad"),
            _ => mistake("takes only one of `level`, `bias` and `gradients`"),
        }
    }
}

/// Textures. A point has a `float` for each axis, and then one for the layer of an array.
impl Code<'_> {
    /// Filters `texture` at `point`. It gives an element, or one `float` if it compares.
    #[track_caller]
    pub fn sample(
        &mut self,
        texture: Resource,
        sampler: Resource,
        point: impl Into<Operand>,
        mut options: Sampling,
    ) -> Result<Value> {
        self.adding("sample", |f| {
            let mut suffix = options.suffix()?;
            let mut ty = element_of(texture)?;
            if options.compare.is_some() {
                ty = ty.scalar();
                if options
                    .level
                    .is_some_and(|it| it == 0.into() || it == 0.0.into())
                {
                    (suffix, options.level) = ("LevelZero", None);
                }
            }
            let operation = format!(
                "Sample{}{suffix}",
                if options.compare.is_some() { "Cmp" } else { "" }
            );
            f.sample_by(
                &operation,
                &[texture, sampler],
                point.into(),
                options,
                None,
                ty,
            )
        })
    }

    /// One channel, from 0 to 3, of the four texels around `point`. It can compare and be offset.
    #[track_caller]
    pub fn gather(
        &mut self,
        texture: Resource,
        sampler: Resource,
        point: impl Into<Operand>,
        channel: u8,
        options: Sampling,
    ) -> Result<Value> {
        self.adding("gather", |f| {
            let operation = if options.compare.is_some() {
                "TextureGatherCmp"
            } else {
                "TextureGather"
            };
            let ty = element_of(texture)?.vector(4);
            f.sample_by(
                operation,
                &[texture, sampler],
                point.into(),
                options,
                Some(channel),
                ty,
            )
        })
    }

    /// The bits of the four texels around `point`, as `GatherRaw` gives them. It can be offset.
    #[track_caller]
    pub fn gather_raw(
        &mut self,
        texture: Resource,
        sampler: Resource,
        point: impl Into<Operand>,
        options: Sampling,
    ) -> Result<Value> {
        self.adding("gather_raw", |f| {
            let ty = element_of(texture)?.vector(4);
            f.sample_by(
                "TextureGatherRaw",
                &[texture, sampler],
                point.into(),
                options,
                None,
                ty,
            )
        })
    }

    /// Records in `map` which parts of `texture` sampling it so would read.
    #[track_caller]
    pub fn write_sampler_feedback(
        &mut self,
        map: Resource,
        texture: Resource,
        sampler: Resource,
        point: impl Into<Operand>,
        options: Sampling,
    ) -> Result<()> {
        self.adding("write_sampler_feedback", |f| {
            if !matches!(
                map.ty.described.kind,
                ResourceKind::FeedbackTexture2D | ResourceKind::FeedbackTexture2DArray
            ) {
                return mistake("needs a feedback texture first");
            }
            let operation = format!("WriteSamplerFeedback{}", options.suffix()?);
            element_of(texture)?;
            f.sample_by(
                &operation,
                &[map, texture, sampler],
                point.into(),
                options,
                None,
                VOID,
            )
            .map(drop)
        })
    }

    /// The mip level that sampling at `point`, which has no layer, would use. It is limited to the
    /// levels that exist if `is_clamped`.
    #[track_caller]
    pub fn level_of_detail(
        &mut self,
        texture: Resource,
        sampler: Resource,
        point: impl Into<Operand>,
        is_clamped: bool,
    ) -> Result<Value> {
        self.adding("level_of_detail", |f| {
            let handles = [f.handle(texture)?, f.handle(sampler)?];
            let point = f.floats(point.into(), texture.ty.axes())?;
            let mut arguments: Vec<_> = handles
                .iter()
                .map(Argument::Handle)
                .chain(padded(&point, 3))
                .collect();
            arguments.push(Argument::Literal(is_clamped.into()));
            let level = f.build("CalculateLOD", None, &arguments)?;
            Ok(f.result(level, F32))
        })
    }

    /// What `GetDimensions` gives, as a `uint` vector: the size along each axis, the layers of an
    /// array, and then the mip levels or samples. `level` matters only where there are mip levels.
    #[track_caller]
    pub fn dimensions(&mut self, resource: Resource, level: impl Into<Operand>) -> Result<Value> {
        self.adding("dimensions", |f| {
            let (handle, level) = (f.handle(resource)?, f.index(level.into(), 1)?);
            let (described, is_multisampled) =
                (resource.ty.described, resource.ty.is_multisampled());
            let is_texture = described.kind < ResourceKind::TypedBuffer;
            let has_levels =
                is_texture && described.class == ResourceClass::SRV && !is_multisampled;
            let level = match has_levels {
                true => Argument::Value(&level.ir),
                false if is_texture && !is_multisampled => Argument::Literal(0),
                false => Argument::Undef,
            };
            let all = f.build("GetDimensions", None, &[Argument::Handle(&handle), level])?;
            let is_given = |&field: &u32| {
                described.has_dimension(field) && (field < 3 || has_levels || is_multisampled)
            };
            let lanes: Vec<_> = (0..4)
                .filter(is_given)
                .map(|field| f.cursor().extract(all, field))
                .collect();
            f.join(U32.vector(lanes.len() as u32), &lanes)
        })
    }

    /// Where a sample of a multisampled texture lies, as a `float2`.
    #[track_caller]
    pub fn sample_position(
        &mut self,
        texture: Resource,
        sample: impl Into<Operand>,
    ) -> Result<Value> {
        self.adding("sample_position", |f| {
            if !texture.ty.is_multisampled() {
                return mistake("needs a multisampled texture");
            }
            let (handle, sample) = (f.handle(texture)?, f.index(sample.into(), 1)?);
            let arguments = [Argument::Handle(&handle), Argument::Value(&sample.ir)];
            let position = f.build("Texture2DMSGetSamplePosition", None, &arguments)?;
            f.fields(position, F32.vector(2))
        })
    }

    /// Whether the load or the sample that gave `value` read only tiles that are mapped, as
    /// `CheckAccessFullyMapped` says.
    #[track_caller]
    pub fn is_fully_mapped(&mut self, value: Value) -> Result<Value> {
        self.adding("is_fully_mapped", |f| {
            let value = f.value(value.into())?;
            let first = f.split(value)[0];
            let mut cursor = f.cursor();
            let whole = cursor
                .body
                .producer(first)
                .filter(|it| it.op == Op::ExtractValue)
                .map(|it| it.operands()[0]);
            let is_read = |&it: &ssa::Value| {
                cursor
                    .module
                    .struct_name(cursor.type_of(it))
                    .is_some_and(|it| it.contains("ResRet"))
            };
            let Some(whole) = whole.filter(is_read) else {
                return mistake("needs a value straight from a load or a sample");
            };
            let status = cursor.extract(whole, 4);
            let is_mapped = f.build("CheckAccessFullyMapped", None, &[Argument::Value(&status)])?;
            Ok(f.result(is_mapped, BOOL))
        })
    }

    /// Calls an operation whose operands start with `resources`, of which the last is the sampler.
    /// The names of its other operands say which option each takes.
    fn sample_by(
        &mut self,
        operation: &str,
        resources: &[Resource],
        point: Operand,
        options: Sampling,
        channel: Option<u8>,
        ty: Type,
    ) -> Result<Value> {
        let handles: Vec<_> = resources
            .iter()
            .map(|&it| self.handle(it))
            .collect::<Result<_>>()?;
        let shape = resources[resources.len() - 2].ty;
        let sampler = resources[resources.len() - 1].ty.described;
        if options.compare.is_some() && sampler.sampler != SamplerKind::Comparison {
            return mistake("compares, so it needs a sampler from `comparison_sampler`");
        }
        let is_cube = matches!(
            shape.described.kind,
            ResourceKind::TextureCube | ResourceKind::TextureCubeArray
        );
        let mut floats = |operand: Option<Operand>, lanes| {
            operand.map_or(Ok(Vec::new()), |it| self.floats(it, lanes))
        };
        let gradients = options.gradients.map_or([None; 2], |it| it.map(Some));
        let mut given = [
            (
                "point",
                &["coord", "c"][..],
                floats(Some(point), shape.coordinates())?,
            ),
            ("level", &["lod", "LOD"], floats(options.level, 1)?),
            ("bias", &["bias"], floats(options.bias, 1)?),
            ("gradients", &["ddx"], floats(gradients[0], shape.axes())?),
            ("gradients", &["ddy"], floats(gradients[1], shape.axes())?),
            ("compare", &["compareValue"], floats(options.compare, 1)?),
            ("clamp", &["clamp"], floats(options.clamp, 1)?),
            (
                "channel",
                &["channel"],
                channel
                    .iter()
                    .map(|&it| self.builder().word(it.into()))
                    .collect(),
            ),
            ("offset", &["offset"], Vec::new()),
        ];
        let row = dispatcher().operation_named(operation);
        let names: Vec<_> = row
            .iter()
            .flat_map(|it| it.operands.iter().skip(handles.len()))
            .map(|it| &*it.name)
            .collect();
        if options.offset.is_some() || names.contains(&"offset0") && !is_cube {
            let zeros = self.constant(0, U32.vector(shape.axes()))?;
            let offset = self.index(options.offset.unwrap_or(zeros.into()), shape.axes())?;
            given[8].2 = self.split(offset);
        }
        let mut taken = [0; 9];
        let mut arguments: Vec<_> = handles.iter().map(Argument::Handle).collect();
        for name in names {
            let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
            let option = given
                .iter()
                .zip(&mut taken)
                .find(|it| it.0.1.contains(&stem));
            arguments.push(
                option
                    .and_then(|((_, _, values), taken)| {
                        values.get(std::mem::replace(taken, *taken + 1))
                    })
                    .into(),
            );
        }
        if let Some(((option, ..), _)) = given
            .iter()
            .zip(taken)
            .find(|(it, taken)| it.2.len() > *taken)
        {
            return mistake(format!("cannot take `{option}` here"));
        }
        let result = self.build(operation, (ty != VOID).then(|| ty.scalar()), &arguments)?;
        self.fields(result, ty)
    }

    /// The scalars of a vector of exactly `lanes` floats.
    fn floats(&mut self, operand: Operand, lanes: u32) -> Result<Vec<ssa::Value>> {
        let (wanted, own) = (F32.vector(lanes), operand.ty());
        if own.lanes() != lanes {
            return mistake(format!("needs `{wanted}` here, but was given `{own}`"));
        }
        let value = self.value_as(operand, wanted)?;
        Ok(self.split(value))
    }
}

fn element_of(texture: Resource) -> Result<Type> {
    match texture.ty.described.kind < ResourceKind::TypedBuffer {
        true => Ok(texture.ty.element.stored()),
        false => mistake("needs a texture, and then a sampler"),
    }
}
