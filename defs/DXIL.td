// Every released operation of DXIL 1.0 to 1.9, in the schema of LLVM 22's DXIL.td.
//
// Opcodes, classes, signatures, enums, rules, stages and versions are those of Microsoft's
// DirectXShaderCompiler (revision 9a3e225dab96). An operation that LLVM has keeps LLVM's name and
// the intrinsics that LLVM maps to it.
//
//   tdrs emit defs/DXIL.td
//   llvm-tblgen -gen-dxil-operation -I defs defs/DXIL.td

include "dxil/Schema.td"
include "dxil/Intrinsics.td"
include "dxil/Op.td"
include "dxil/Enums.td"
include "dxil/ResourceEnums.td"
include "dxil/Rules.td"
include "dxil/Operands.td"

include "dxil/Arithmetic.td"
include "dxil/Conversion.td"
include "dxil/Resource.td"
include "dxil/Sampling.td"
include "dxil/Graphics.td"
include "dxil/Compute.td"
include "dxil/Wave.td"
include "dxil/RayTracing.td"
include "dxil/RayQuery.td"
include "dxil/HitObject.td"
include "dxil/WorkGraph.td"

include "dxil/Flags.td"
include "dxil/Semantics.td"

include "dxil/Pattern.td"
include "dxil/ExpandFloats.td"
include "dxil/ExpandIntegers.td"
include "dxil/ExpandOddIntegers.td"
include "dxil/ExpandConversions.td"
include "dxil/ExpandVectors.td"
