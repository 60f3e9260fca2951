//! Making the handle of a resource.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::calls::opcode_of;
use super::conditions::Situation;
use super::rows::Operation;
use super::{
    Argument, ConstantBuilder, Dispatcher, Fact, Handle, LowerError, Refusal, Resource,
    ResourceClass, Shader, Target, Type,
};

impl Dispatcher {
    /// Makes the handle of a resource that has a binding, as the target's version requires.
    /// `register` picks one of an array, and does not count from the array's start. `None` is the
    /// first. `non_uniform` says that it may differ between lanes.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the resource, the register or the calls. Before DXIL 1.6, a library
    /// needs [`Self::library_handle`].
    pub fn handle<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        resource: &Resource,
        register: Option<&B::Value>,
        non_uniform: bool,
    ) -> Result<Handle<B::Value>, LowerError> {
        let (Some(binding), Some(bind)) = (resource.binding, resource.bind()) else {
            let why = "needs a resource that has a binding".into();
            return Err(LowerError::new(
                "CreateHandle",
                Refusal::Unsupported { why },
            ));
        };
        let register = register.map_or(Argument::Literal(binding.first.into()), Argument::Value);
        let non_uniform = Argument::Literal(non_uniform.into());
        if self.offers(target, "CreateHandleFromBinding", None) {
            let arguments = [Argument::Fields(&bind), register, non_uniform];
            return self.described(
                builder,
                target,
                resource,
                "CreateHandleFromBinding",
                &arguments,
            );
        }
        let class = Argument::Literal(resource.class.value().into());
        let range = Argument::Literal(binding.range_id.into());
        self.described(
            builder,
            target,
            resource,
            "CreateHandle",
            &[class, range, register, non_uniform],
        )
    }

    /// Makes the handle of a library's resource. `object` is what its global variable holds. That
    /// an array has the element which it was read from is for the caller to check.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the resource or the calls.
    pub fn library_handle<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        resource: &Resource,
        object: &B::Value,
    ) -> Result<Handle<B::Value>, LowerError> {
        self.described(
            builder,
            target,
            resource,
            "CreateHandleForLib",
            &[Argument::Value(object)],
        )
    }

    /// Makes the handle of the resource at `index` in its descriptor heap.
    ///
    /// # Errors
    ///
    /// Where DXIL does not allow the resource or the calls.
    pub fn heap_handle<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        resource: &Resource,
        index: &B::Value,
        non_uniform: bool,
    ) -> Result<Handle<B::Value>, LowerError> {
        let is_sampler = Argument::Literal((resource.class == ResourceClass::Sampler).into());
        let arguments = [
            Argument::Value(index),
            is_sampler,
            Argument::Literal(non_uniform.into()),
        ];
        self.described(
            builder,
            target,
            resource,
            "CreateHandleFromHeap",
            &arguments,
        )
    }

    /// Calls `creator`, and annotates its handle where the version does that.
    fn described<B: ConstantBuilder + ?Sized>(
        &self,
        builder: &mut B,
        target: Target,
        resource: &Resource,
        creator: &str,
        arguments: &[Argument<'_, B::Value>],
    ) -> Result<Handle<B::Value>, LowerError> {
        let creator = self.require(creator)?;
        if let Some(flaw) = resource.flaw(target) {
            let why = format!("cannot make a handle of {flaw}");
            return Err(creator.error(Refusal::Unsupported { why }));
        }
        let annotator = self.operation_named("AnnotateHandle");
        let Some(annotator) = annotator.filter(|it| it.check_target(target).is_ok()) else {
            let function = creator.prepare(builder, target, None, arguments)?;
            let operands = arguments.iter().zip(&function.parameters[1..]);
            let facts = operands.filter_map(|(argument, ty)| argument.fact(builder, ty));
            creator.check_unannotated(target, resource, &facts.collect::<Vec<_>>(), annotator)?;
            let value = creator.build(builder, target, None, arguments)?;
            return Ok(Handle::new(value, *resource));
        };
        let properties = resource.properties();
        let properties = Argument::Fields(&properties);
        // Nothing is built until both calls are known to pass.
        annotator.prepare(builder, target, None, &[Argument::Undef, properties])?;
        let bare = creator.build(builder, target, None, arguments)?;
        let value =
            annotator.build(builder, target, None, &[Argument::Value(&bare), properties])?;
        Ok(Handle::new(value, *resource))
    }

    /// What is known of the result of a `dx.op` call. `arguments` start with the opcode.
    #[must_use]
    pub fn outcome(&self, shader: Option<&Shader>, arguments: &[(Type, Fact)]) -> Fact {
        let operation = opcode_of(arguments).and_then(|opcode| self.operation(opcode));
        let resource = match (operation.map(|it| &*it.name), arguments) {
            (Some("AnnotateHandle"), [_, _, (_, properties)]) => {
                properties.words().and_then(Resource::from_properties)
            }
            (
                Some("CreateHandle"),
                [_, (_, Fact::Integer(class)), (_, Fact::Integer(range)), ..],
            ) => shader
                .and_then(|shader| shader.declared(*class, *range))
                .copied(),
            (Some("CreateHandleForLib"), [_, (_, Fact::Handle(resource))]) => Some(*resource),
            // A faulty description is reported where it is, and not again at each use.
            (Some("AnnotateHandle" | "CreateHandle" | "CreateHandleForLib") | None, _) => None,
            _ => return Fact::Computed,
        };
        resource.map_or(Fact::Variable, Fact::Handle)
    }

    /// Whether this is the opcode of `GetDimensions`, of whose result only the fields that
    /// [`Resource::has_dimension`] names may be read.
    #[must_use]
    pub fn reads_dimensions(&self, opcode: i64) -> bool {
        self.operation_named("GetDimensions")
            .is_some_and(|it| i64::from(it.opcode) == opcode)
    }
}

impl Operation {
    /// Before DXIL 1.6, a resource is described by the module's metadata, and not by any call. So
    /// this call, which makes its handle, is held to its rules in a module that declares it, and
    /// the resource to the rules of the `annotator` that describes it in later versions.
    fn check_unannotated(
        &self,
        target: Target,
        resource: &Resource,
        facts: &[Fact],
        annotator: Option<&Self>,
    ) -> Result<(), LowerError> {
        let shader = Shader {
            resources: Some(vec![*resource]),
            ..Shader::default()
        };
        let call = Situation {
            operation: self,
            target,
            shader: Some(&shader),
            facts,
        };
        call.check()?;
        let Some(operation) = annotator else {
            return Ok(());
        };
        let properties = resource.properties().map(i64::from);
        let facts = &[Fact::Unknown, Fact::Constant(properties.to_vec())];
        let annotation = Situation {
            operation,
            facts,
            ..call
        };
        annotation.check().map_err(|error| {
            let mut cause = error.into_cause();
            if let Refusal::Rule { explanation, .. } = &mut cause {
                *explanation = explanation.replace(&operation.operand_name(1), "the resource");
            }
            self.error(cause)
        })
    }
}
