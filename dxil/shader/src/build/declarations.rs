//! Declares a shader's resources and memory.

use tdrs_dispatch::{Binding, ResourceClass, Stage};
use tdrs_ssa::{self as ssa, GlobalData, GlobalKind, Linkage};

use super::places::Storage;
use super::values::Source;
use super::{
    Dimension, Operand, Place, Register, Resource, ResourceType, Result, Shader, Type, mistake,
};
use crate::{DeclaredResource, SHARED_SPACE};

/// Resources. The name of each is for an engine's reflection.
impl Shader {
    /// Declares any resource, or an array of them.
    #[track_caller]
    pub fn resource(
        &mut self,
        name: &str,
        register: Register,
        ty: ResourceType,
    ) -> Result<Resource> {
        self.declaring("resource", |shader| {
            let described = ty.checked(shader)?;
            if described.class != register.class {
                let needed = match described.class {
                    ResourceClass::SRV => "`Register::t`, as it is only read",
                    ResourceClass::UAV => "`Register::u`, as it is written",
                    ResourceClass::CBuffer => "`Register::b`, as it is a constant buffer",
                    _ => "`Register::s`, as it is a sampler",
                };
                return mistake(format!("must bind `{name}` with {needed}"));
            }
            let last = register.count.map_or(Some(u32::MAX), |it| {
                register.first.checked_add(it.checked_sub(1)?)
            });
            let Some(last) = last else {
                return mistake(format!(
                    "gives `{name}` no register, or more than there are"
                ));
            };
            let range_id = shader.description.resources_of(described.class).count() as u32;
            let binding = Binding::new(range_id, register.space, register.first, last);
            let mut declared = DeclaredResource::new(name, described, binding);
            declared.span = shader.span();
            shader.description.resources.push(declared);
            shader.check_declarations()?;
            let declaration = Some((shader.home(), shader.description.resources.len() - 1));
            Ok(Resource {
                ty,
                declaration,
                index: None,
                is_non_uniform: false,
            })
        })
    }

    /// `StructuredBuffer<T>`, where a `T` takes `stride` bytes.
    #[track_caller]
    pub fn structured_buffer(
        &mut self,
        name: &str,
        register: Register,
        stride: u32,
    ) -> Result<Resource> {
        self.declaring("structured_buffer", |it| {
            it.resource(name, register, ResourceType::structured_buffer(stride))
        })
    }

    /// `RWStructuredBuffer<T>`, where a `T` takes `stride` bytes.
    #[track_caller]
    pub fn rw_structured_buffer(
        &mut self,
        name: &str,
        register: Register,
        stride: u32,
    ) -> Result<Resource> {
        let ty = ResourceType::structured_buffer(stride).writable();
        self.declaring("rw_structured_buffer", |it| it.resource(name, register, ty))
    }

    /// A `cbuffer` of `size` bytes.
    #[track_caller]
    pub fn constant_buffer(
        &mut self,
        name: &str,
        register: Register,
        size: u32,
    ) -> Result<Resource> {
        self.declaring("constant_buffer", |it| {
            it.resource(name, register, ResourceType::constant_buffer(size))
        })
    }

    /// `Texture2D<element>`
    #[track_caller]
    pub fn texture_2d(
        &mut self,
        name: &str,
        register: Register,
        element: Type,
    ) -> Result<Resource> {
        let ty = ResourceType::texture(Dimension::Texture2D, element);
        self.declaring("texture_2d", |it| it.resource(name, register, ty))
    }

    /// `SamplerState`
    #[track_caller]
    pub fn sampler(&mut self, name: &str, register: Register) -> Result<Resource> {
        self.declaring("sampler", |it| {
            it.resource(name, register, ResourceType::sampler())
        })
    }

    /// `SamplerComparisonState`, which [`Sampling::compare`](super::Sampling::compare) needs.
    #[track_caller]
    pub fn comparison_sampler(&mut self, name: &str, register: Register) -> Result<Resource> {
        self.declaring("comparison_sampler", |it| {
            it.resource(name, register, ResourceType::comparison_sampler())
        })
    }
}

/// Memory. Each is an array whose elements [`Place::at`] gives, and one of length 1 needs no index.
impl Shader {
    /// A `groupshared` array, whose first contents are undefined.
    #[track_caller]
    pub fn group_shared(&mut self, element: Type, length: u32) -> Result<Place> {
        self.declaring("group_shared", |shader| {
            if shader.description.stage() != Stage::Compute {
                return mistake("is only for a compute shader");
            }
            let ty = shader.array_type(element, length)?;
            let undefined = shader.module.undef(ty);
            Ok(shader.add_array(element, length, undefined, Storage::GroupShared))
        })
    }

    /// A `static` array, which starts as zeros. Each thread has its own, and all functions share it.
    #[track_caller]
    pub fn static_array(&mut self, element: Type, length: u32) -> Result<Place> {
        self.declaring("static_array", |shader| {
            let ty = shader.array_type(element, length)?;
            let zeros = shader.module.zero(ty);
            Ok(shader.add_array(element, length, zeros, Storage::Private))
        })
    }

    /// A `static const` array of literals.
    #[track_caller]
    pub fn table<T: Into<Operand>>(
        &mut self,
        element: Type,
        literals: impl IntoIterator<Item = T>,
    ) -> Result<Place> {
        let literals: Vec<Operand> = literals.into_iter().map(Into::into).collect();
        self.declaring("table", |shader| {
            let length = u32::try_from(literals.len()).unwrap_or(u32::MAX);
            let ty = shader.array_type(element, length)?;
            let constant = |&literal: &Operand| match literal.0 {
                Source::Literal(..) => shader
                    .body()
                    .value_as(literal, element)
                    .map(|it| it.ir.as_constant()),
                Source::Value(_) => mistake("takes only literals"),
            };
            let elements: Vec<_> = literals.iter().map(constant).collect::<Result<_>>()?;
            let contents = shader
                .module
                .aggregate(ty, &elements.into_iter().flatten().collect::<Vec<_>>());
            Ok(shader.add_array(element, length, contents, Storage::Table))
        })
    }

    pub(super) fn array_type(&mut self, element: Type, length: u32) -> Result<ssa::Type> {
        let most = ssa::limits::ARRAY_ELEMENTS;
        if !(1..=most).contains(&length.into()) {
            return mistake(format!("needs a length from 1 to {most}, not {length}"));
        }
        let element = self.ir_type(element)?;
        Ok(self.module.array_type(element, length.into()))
    }

    fn add_array(
        &mut self,
        element: Type,
        length: u32,
        contents: ssa::Constant,
        storage: Storage,
    ) -> Place {
        let kind = GlobalKind::Variable {
            is_constant: storage == Storage::Table,
            initializer: Some(contents),
        };
        let mut data = GlobalData::new(self.module.constant_type(contents), kind);
        (data.linkage, data.span) = (Linkage::Internal, self.span());
        data.space = if storage == Storage::GroupShared {
            SHARED_SPACE
        } else {
            0
        };
        let global = self.module.add_global("", data);
        let address = self.module.address(global).into();
        Place::in_memory(self.home(), address, element, length, storage)
    }
}
