// Shorthand that the families share.

// An operation whose overloads, stages and attributes have not changed since it was released.
// `let` sets the four fields below, for one operation or for a group.
class Op<int opcode, DXILOpClass opClass, string doc> : DXILOp<opcode, opClass> {
  Version since = DXIL1_0;
  list<DXILShaderStage> inStages = [all_stages];
  list<DXILAttribute> marked = [];
  // Whether, from DXIL 1.9, it also takes vectors of each overload type.
  bit onVectors = false;

  // Set by `Takes`.
  list<DXILOpParamType> types = [];

  let Doc = doc;
  let stages = [Stages<since, inStages>];
  let attributes = !if(!empty(marked), []<Attributes>, [Attributes<since, marked>]);
  let overloads = !if(!empty(types), []<Overloads>, [Overloads<since, types>]);
  let vector_overloads = !if(onVectors, [Overloads<DXIL1_9, types>], []<Overloads>);
}

// Each class below follows `Op` among an operation's parents.

// The arguments after the opcode, the result, and what `OverloadTy` may be.
class Takes<list<DXILOpParamType> parameters, DXILOpParamType returned = VoidTy,
            list<DXILOpParamType> overloadTypes = []> {
  list<DXILOpParamType> arguments = parameters;
  DXILOpParamType result = returned;
  list<DXILOpParamType> types = overloadTypes;
}

// A result of one fixed type that DXIL still spells as an overload, as in `dx.op.coverage.i32`.
class Gives<DXILOpParamType returned, list<DXILOpParamType> parameters = []>
    : Takes<parameters, OverloadTy, [returned]>;

// As `Takes`, with operands that have names and rules.
class Signature<list<DXILOperand> inputs, DXILOpParamType returned = VoidTy,
                list<DXILOpParamType> overloadTypes = []>
    : Takes<!foreach(input, inputs, input.Type), returned, overloadTypes> {
  list<DXILOperand> operands = inputs;
  list<int> const_arguments = !filter(position, !range(inputs), inputs[position].IsLiteral);
}

// As `Gives`, with such operands.
class Yields<DXILOpParamType returned, list<DXILOperand> inputs>
    : Signature<inputs, OverloadTy, [returned]>;

class Obeys<list<DXILRule> rules> {
  list<DXILRule> call_rules = rules;
}

class Literal<list<int> positions> {
  list<int> const_arguments = positions;
}

class From<Intrinsic source> {
  list<IntrinSelect> intrinsics = [IntrinSelect<source>];
}

class NamedInDXIL<string name> {
  string dxil_name = name;
}

defvar NarrowFloats = [HalfTy, FloatTy];
defvar Floats = [HalfTy, FloatTy, DoubleTy];
defvar Ints = [Int16Ty, Int32Ty, Int64Ty];
defvar NarrowScalars = [HalfTy, FloatTy, Int16Ty, Int32Ty];

// The stages whose threads run in groups.
defvar GroupStages = [compute, amplification, mesh, node];
// The stages whose lanes can form 2x2 quads, which derivatives need.
defvar QuadStages = [pixel, library] # GroupStages;
