/// What a parameter type of the tables stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(dead_code)]
pub(crate) enum Shape {
    Fixed(Type),
    /// What a read of a resource returns: values of this type, and a status.
    ResRet(Type),
    /// One 128-bit row of a constant buffer, as values of this type.
    CBufRet(Type),
    Overload,
    ElementOfOverload,
    /// A struct of four values of the overload type.
    FourOfOverload,
    /// A name that has no known layout.
    Unknown,
}

impl Shape {
    pub(crate) fn is_overloaded(&self) -> bool {
        matches!(
            self,
            Self::Overload | Self::ElementOfOverload | Self::FourOfOverload
        )
    }

    /// The scalar that this stands for in a list of overloads: `half`, also for `ResRet<half>`.
    pub(crate) fn scalar(&self) -> Option<&Type> {
        match self {
            Self::Fixed(ty) | Self::ResRet(ty) | Self::CBufRet(ty) => ty.bits().map(|_| ty),
            _ => None,
        }
    }

    /// The same kind of thing, made of `ty`.
    fn holding(&self, ty: Type) -> Self {
        match self {
            Self::ResRet(_) => Self::ResRet(ty),
            Self::CBufRet(_) => Self::CBufRet(ty),
            _ => Self::Fixed(ty),
        }
    }

    pub(crate) fn resolve(&self, overload: &Type, precision: Precision) -> Option<Type> {
        let four = |ty: &Type| vec![ty.clone(); 4];
        Some(match self {
            Self::Fixed(ty) => ty.clone(),
            Self::ResRet(ty) => {
                let mut fields = ty.lanes().map_or_else(|| four(ty), |_| vec![ty.clone()]);
                fields.push(Type::I32);
                Type::named(&format!("ResRet.{}", ty.suffix()), &fields)
            }
            Self::CBufRet(ty) => {
                let (count, tail) = match ty.bits()? {
                    16 if precision == Precision::Minimum => (4, ""),
                    16 => (8, ".8"),
                    bits => (128 / bits as usize, ""),
                };
                Type::named(
                    &format!("CBufRet.{}{tail}", ty.suffix()),
                    &vec![ty.clone(); count],
                )
            }
            Self::Overload => overload.clone(),
            Self::ElementOfOverload => overload.element().clone(),
            Self::FourOfOverload => Type::named(&format!("four{overload}"), &four(overload)),
            Self::Unknown => return None,
        })
    }
}
