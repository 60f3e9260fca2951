/// A call that has been checked, and is ready to be built.
struct Plan {
    function: Function,
    /// The opcode, then the operation's arguments.
    operands: Vec<Operand>,
}

impl Plan {
    fn build<B: Builder + ?Sized>(&self, builder: &mut B, arguments: &[B::Value]) -> B::Value {
        let values = self.operands.iter().map(|operand| match *operand {
            Operand::Argument(index) => arguments[index].clone(),
            Operand::I1(value) => builder.constant(&Type::I1, value.into()),
            Operand::I8(value) => builder.constant(&Type::I8, value.into()),
            Operand::I16(value) => builder.constant(&Type::I16, value.into()),
            Operand::I32(value) => builder.constant(&Type::I32, value.into()),
        });
        let values: Vec<B::Value> = values.collect();
        builder.call(&self.function, &values)
    }
}

impl Operand {
    fn ty(self, arguments: &[Type]) -> &Type {
        match self {
            Self::Argument(index) => &arguments[index],
            Self::I1(_) => &Type::I1,
            Self::I8(_) => &Type::I8,
            Self::I16(_) => &Type::I16,
            Self::I32(_) => &Type::I32,
        }
    }
}

/// How a call reaches an operation: through an intrinsic's mapping, or directly.
#[derive(Clone, Copy)]
struct Route<'a> {
    operation: &'a Operation,
    mapping: Option<&'a Mapping>,
    target: Target,
}

impl Route<'_> {
    fn lower<B: Builder + ?Sized>(
        self,
        builder: &mut B,
        arguments: &[B::Value],
        result: &Type,
    ) -> Result<B::Value, LowerError> {
        let types: Vec<Type> = arguments.iter().map(|arg| builder.type_of(arg)).collect();
        let plan = self.plan(&types, result).map_err(|why| self.error(why))?;
        Ok(plan.build(builder, arguments))
    }

    fn error(self, cause: Refusal) -> LowerError {
        let operation = self.operation.name.to_string().into();
        LowerError { operation, cause }
    }

    fn plan(self, arguments: &[Type], result: &Type) -> Result<Plan, Refusal> {
        self.check_target()?;
        let mut operands = self.select(arguments.len())?;
        let overload = self.overload(&operands, arguments, result)?;
        let function = self.function(overload)?;
        // An opcode's bits are what count, whatever its sign.
        operands.insert(0, Operand::I32(self.operation.number as i32));

        for (operand, expected) in operands.iter().zip(&function.parameters) {
            let found = operand.ty(arguments);
            let index = match *operand {
                _ if found == expected => continue,
                Operand::Argument(index) => index,
                // The tables give a constant another type only in place of the overload.
                _ => return Err(self.no_overload(found)),
            };
            return Err(Refusal::ArgumentType {
                index,
                found: found.clone(),
                expected: expected.clone(),
            });
        }
        let expected = &function.result;
        let same_fields = matches!(result, Type::Struct(fields) if fields == expected.fields());
        if result != expected && (!same_fields || expected.fields().is_empty()) {
            let (found, expected) = (result.clone(), function.result);
            return Err(Refusal::ResultType { found, expected });
        }
        Ok(Plan { function, operands })
    }

    fn check_target(self) -> Result<(), Refusal> {
        let (found, since) = (self.target.version, self.operation.since);
        let stages = in_force(&self.operation.stages, found);
        if found < since {
            Err(Refusal::Version { found, since })
        } else if stages.is_empty() {
            Err(Refusal::Removed { found })
        } else if stages.contains(&self.target.stage) {
            Ok(())
        } else {
            let (found, allowed) = (self.target.stage, stages.to_vec());
            Err(Refusal::Stage { found, allowed })
        }
    }

    /// The operation's arguments, for a call that has `found`. Every index in them is below that.
    fn select(self, found: usize) -> Result<Vec<Operand>, Refusal> {
        let count = self.operation.parameters.len();
        let (expected, operands) = match self.mapping {
            Some(mapping) if !mapping.selection.is_empty() => {
                let used = mapping.selection.iter().map(|operand| match operand {
                    Operand::Argument(index) => index + 1,
                    _ => 0,
                });
                let expected = used.fold(mapping.arity.unwrap_or(found), usize::max);
                (expected, mapping.selection.to_vec())
            }
            _ => (count, (0..count).map(Operand::Argument).collect()),
        };
        if found == expected {
            Ok(operands)
        } else {
            Err(Refusal::ArgumentCount { found, expected })
        }
    }

    /// The call's overload, which its first overloaded argument gives, or else its result. It is
    /// `void` where the operation has none.
    fn overload(
        self,
        operands: &[Operand],
        arguments: &[Type],
        result: &Type,
    ) -> Result<Type, Refusal> {
        let mut parameters = self.operation.parameters.iter();
        let (found, key) = match parameters.position(|ty| ty.shape().is_overloaded()) {
            Some(index) => {
                let found = operands[index].ty(arguments);
                (found, found)
            }
            None if self.operation.result.shape().is_overloaded() => {
                (result, result.overload_key())
            }
            None => return Ok(Type::Void),
        };
        let mut overloads = self.overloads().into_iter();
        let overload = overloads.find(|overload| overload.overload_key() == key);
        overload.ok_or_else(|| self.no_overload(found))
    }

    fn overloads(self) -> Vec<Type> {
        if self.operation.overloads.is_empty() {
            return SUFFIXES.iter().map(|(ty, _)| ty.clone()).collect();
        }
        let listed = in_force(&self.operation.overloads, self.target.version).iter();
        let listed = listed.filter_map(|ty| ty.shape().resolve(&Type::Void));
        listed.collect()
    }

    fn no_overload(self, found: &Type) -> Refusal {
        let (found, allowed) = (found.clone(), self.overloads());
        Refusal::Overload { found, allowed }
    }

    /// The function that the operation calls for `overload`.
    fn function(self, overload: Type) -> Result<Function, Refusal> {
        let operation = self.operation;
        let scalar = overload.overload_key();
        let resolve = |ty: &ParamType, overload: &Type| {
            let name = ty.name().to_string();
            let resolved = ty.shape().resolve(overload);
            resolved.ok_or(Refusal::UnknownType { name })
        };

        let class = operation.class.name();
        let name = match SUFFIXES.iter().find(|(ty, _)| ty == scalar) {
            Some((_, suffix)) => format!("dx.op.{class}.{suffix}"),
            None => format!("dx.op.{class}"),
        };
        // A store lists the overloads of its load, such as `ResRet<half>`, but takes their scalars.
        let parameters = operation.parameters.iter().map(|ty| resolve(ty, scalar));
        let parameters = core::iter::once(Ok(Type::I32)).chain(parameters);
        let mut attributes = in_force(&operation.attributes, self.target.version).to_vec();
        attributes.push(Attribute::NoUnwind);
        attributes.sort_unstable();
        Ok(Function {
            name,
            result: resolve(&operation.result, &overload)?,
            parameters: parameters.collect::<Result<_, _>>()?,
            attributes,
        })
    }
}
