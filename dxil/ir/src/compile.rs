//! Compiles a module's text to a signed DXIL container.

use tdparse::{Diagnostic, Source};
use tdrs_dispatch::{Dispatcher, Target};
use tdrs_shader::Compiled;

use crate::{Error, text};

/// How to compile a module.
///
/// ```
/// use tdparse::Source;
///
/// let kernel = r#"
///     target triple = "dxil-ms-dx"
///     define void @main() {
///       ret void
///     }
///     !dx.version = !{!0}
///     !dx.shaderModel = !{!1}
///     !dx.entryPoints = !{!2}
///     !0 = !{i32 1, i32 6}
///     !1 = !{!"cs", i32 6, i32 6}
///     !2 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 8, i32 1}}}"#;
/// let compile = tdrs_ir::Compile::new(tdrs_shader::dispatcher());
/// let compiled = compile.run(&Source::new("kernel.ll", kernel))?;
///
/// assert!(compiled.bytes().starts_with(b"DXBC"));
/// assert_eq!(compiled.description().properties.threads(), Some([8, 8, 1]));
/// # Ok::<(), tdrs_ir::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Compile<'a> {
    dispatcher: &'a Dispatcher,
    target: Option<Target>,
    entry: Option<&'a str>,
}

impl<'a> Compile<'a> {
    /// Compiles by the tables of `dispatcher`.
    pub fn new(dispatcher: &'a Dispatcher) -> Self {
        Self {
            dispatcher,
            target: None,
            entry: None,
        }
    }

    /// Compiles for `target`. With `None`, the module's metadata or its triple decides.
    pub fn target(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }

    /// Compiles the entry point of this name. With `None`, the module must have only one.
    pub fn entry(self, entry: Option<&'a str>) -> Self {
        Self { entry, ..self }
    }

    /// The container of the module `source`.
    pub fn run(self, source: &Source) -> Result<Compiled, Error> {
        let (module, refuse) = (text::read(source)?, |error| {
            text::coded_refusal(source, &error)
        });
        if !tdrs_shader::is_dxil(&module) {
            let target = text::target(source, &module, self.target)?;
            return tdrs_shader::compile_ir(module, target, self.entry, self.dispatcher)
                .map_err(refuse);
        }
        let compiled = tdrs_shader::compile_dxil(module, self.target, self.dispatcher);
        let compiled = compiled.map_err(refuse)?;
        match (self.entry, &compiled.description().name) {
            (Some(wanted), name) if wanted != name => {
                let message = format!("there is no entry point `{wanted}`, only `{name}`");
                Err(Diagnostic::error(message, source.location(0..0)).into())
            }
            _ => Ok(compiled),
        }
    }

    /// The [warnings](Compiled::warnings) of `compiled`, at their places in its `source`.
    pub fn warnings(source: &Source, compiled: &Compiled) -> Vec<Diagnostic> {
        compiled
            .warnings()
            .iter()
            .map(|it| text::warning(source, it))
            .collect()
    }
}
