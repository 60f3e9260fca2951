// The raster pipeline: registers, signatures, and what each of its stages adds.

foreach name = ["tempRegLoad", "tempRegStore", "minPrecXRegLoad", "minPrecXRegStore", "loadInput",
                "storeOutput", "viewID", "primitiveID", "startVertexLocation",
                "startInstanceLocation", "loadOutputControlPoint", "loadPatchConstant",
                "storePatchConstant", "outputControlPointID", "domainLocation", "emitStream",
                "cutStream", "emitThenCutStream", "gsInstanceID", "setMeshOutputCounts",
                "emitIndices", "getMeshPayload", "storeVertexOutput", "storePrimitiveOutput",
                "dispatchMesh", "discard", "renderTargetGetSamplePosition",
                "renderTargetGetSampleCount", "evalSnapped", "evalSampleIndex", "evalCentroid",
                "attributeAtVertex", "sampleIndex", "coverage", "innerCoverage",
                "isHelperLane"] in
  def ""#name : DXILOpClass;

// Registers of shaders translated from DXBC

def in_register : In<Int32Ty, "index", "The register.">;
def in_stored : In<OverloadTy, "value", "What is written.">;
defvar RegisterInArray = [In<FloatPointerTy, "regIndex", "The array of registers.">, in_register,
                          In<Int8Ty, "component", "Its column.">];

let marked = [ReadOnly] in {
  def TempRegLoad : Op<0, tempRegLoad, "Reads a temporary register.">,
                    Signature<[in_register], OverloadTy, NarrowScalars>;
  def MinPrecXRegLoad : Op<2, minPrecXRegLoad, "Reads an indexed low-precision register.">,
                        Signature<RegisterInArray, OverloadTy, [HalfTy, Int16Ty]>;
}
def TempRegStore : Op<1, tempRegStore, "Writes a temporary register.">,
                   Signature<[in_register, in_stored], VoidTy, NarrowScalars>;
def MinPrecXRegStore : Op<3, minPrecXRegStore, "Writes an indexed low-precision register.">,
                       Signature<RegisterInArray # [in_stored], VoidTy, [HalfTy, Int16Ty]>;

// Signatures

def InEntry : DXILRule<"Instr.SignatureOperationNotInEntry",
                       (has_role Role_Entry, Role_PatchConstant)>;
class OnlyIn<DXILWord role> : DXILRule<"Sm.OpcodeInInvalidFunction", (has_role role)>;

// One component of an element of `signature`, by the names of its id, row and column.
class ComponentIn<DXILWord signature, string id, string row, string column> {
  list<DXILOperand> all = [
    In<Int32Ty, id, "The element's id in its signature.",
       [MustBeLiteral, DXILRule<"Instr.OpConstRange", (is_element $this, signature)>]>,
    In<Int32Ty, row, "Its row.",
       [DXILRule<"Instr.OperandRange", (is_row $this, $first, signature)>]>,
    In<Int8Ty, column, "Its column.",
       [MustBeLiteral, DXILRule<"Instr.OperandRange", (is_column $this, $first, signature)>]>,
  ];
}

class StoresOutput<DXILWord signature, list<DXILOperand> rest = []>
    : Signature<ComponentIn<signature, "outputSigId", "rowIndex", "colIndex">.all # [in_stored] #
                rest, VoidTy, NarrowScalars>, Obeys<[InEntry]>;

def in_inputVertex : In<Int32Ty, "gsVertexAxis", "The vertex, where there are several.", [
  DXILRule<"Sm.Operand", (fails (is_defined $this)), [(in_stage vertex, pixel)]>,
  DXILRule<"Instr.OperandRange", (is_input_vertex $this), [(in_stage geometry, hull, domain)]>,
  DXILRule<"Instr.OperandRange", (fails (is_literal $this)),
           [(fails (in_stage geometry, hull, domain))]>,
], optional = true>;

// Several stages

def StoreOutput : Op<5, storeOutput, "Writes one component of an output.">,
                  StoresOutput<Signature_Outputs>;

let marked = [ReadNone] in {
  def LoadInput
      : Op<4, loadInput, "Reads one component of an input, at a given vertex.">,
        Signature<ComponentIn<Signature_Inputs, "inputSigId", "rowIndex", "colIndex">.all #
                  [in_inputVertex], OverloadTy, NarrowScalars>,
        Obeys<[InEntry]>;

  let inStages = [hull, domain, geometry] in
  def PrimitiveID : Op<108, primitiveID, "The number of this primitive in its draw.">,
                    Gives<Int32Ty>;

  let since = DXIL1_1, inStages = [vertex, hull, domain, geometry, mesh, pixel] in
  def ViewID : Op<138, viewID, "The number of the view being drawn.">, Gives<Int32Ty>,
               Obeys<[InEntry]>;
}

// Vertex shaders

let since = DXIL1_8, inStages = [vertex], marked = [ReadNone] in {
  def StartVertexLocation : Op<256, startVertexLocation, "The draw's first or base vertex.">,
                            Gives<Int32Ty>;
  def StartInstanceLocation : Op<257, startInstanceLocation, "The draw's first instance.">,
                              Gives<Int32Ty>;
}

// Tessellation

let marked = [ReadNone] in {
  let inStages = [hull, domain] in {
    def LoadOutputControlPoint
        : Op<103, loadOutputControlPoint, "Reads one component of an output control point.">,
          Signature<ComponentIn<Signature_Outputs, "inputSigId", "row", "col">.all #
                    [In<Int32Ty, "index", "The control point.">], OverloadTy, NarrowScalars>,
          Obeys<[InEntry, OnlyIn<Role_PatchConstant>]>;
    def LoadPatchConstant : Op<104, loadPatchConstant, "Reads one component of a patch constant.">,
                            Signature<[In<Int32Ty, "inputSigId", "The element's id.">,
                                       In<Int32Ty, "row", "Its row.">,
                                       In<Int8Ty, "col", "Its column.">],
                                      OverloadTy, NarrowScalars>;
  }

  let inStages = [domain] in
  def DomainLocation : Op<105, domainLocation, "One coordinate of this vertex within its patch.">,
                       Yields<FloatTy, [In<Int8Ty, "component", "0 for u, 1 for v or 2 for w.", [
                         Within<0, 2, "Sm.DomainLocationIdxOOB">,
                         DXILRule<"Sm.DomainLocationIdxOOB", (is_domain_coordinate $this)>,
                       ], literal = true>]>,
                       Obeys<[InEntry]>;

  let inStages = [hull] in
  def OutputControlPointID
      : Op<107, outputControlPointID, "The number of the control point being computed.">,
        Gives<Int32Ty>, Obeys<[InEntry, OnlyIn<Role_Entry>]>;
}

let inStages = [hull] in
def StorePatchConstant
    : Op<106, storePatchConstant, "Writes one component of a patch constant.">,
      Signature<ComponentIn<Signature_PatchConstants, "outputSigID", "row", "col">.all #
                [in_stored], VoidTy, NarrowScalars>,
      Obeys<[InEntry, OnlyIn<Role_PatchConstant>]>;

// Geometry shaders

class OnStream : Signature<[In<Int8Ty, "streamId", "The stream.", [
  MustBeLiteral, Within<0, 3, "Instr.OperandRange">,
  DXILRule<"Instr.OperandRange", (is_stream $this)>,
]>]>, Obeys<[InEntry]>;

let inStages = [geometry] in {
  def EmitStream : Op<97, emitStream, "Appends a vertex to a stream.">, OnStream;
  def CutStream : Op<98, cutStream, "Ends a stream's current strip.">, OnStream;
  def EmitThenCutStream : Op<99, emitThenCutStream, "Appends a vertex, and ends the strip.">,
                          OnStream;

  let marked = [ReadNone] in
  def GSInstanceID : Op<100, gsInstanceID, "The number of this instance of the shader.">,
                     Gives<Int32Ty>;
}

// Mesh and amplification shaders

let since = DXIL1_5, inStages = [mesh] in {
  def SetMeshOutputCounts
      : Op<168, setMeshOutputCounts, "Says how many vertices and primitives the group makes.">,
        Signature<[In<Int32Ty, "numVertices", "How many vertices.">,
                   In<Int32Ty, "numPrimitives", "How many primitives.">]>;
  def EmitIndices : Op<169, emitIndices, "Sets the three vertex indices of a primitive.">,
                    Signature<[In<Int32Ty, "PrimitiveIndex", "The primitive.">] #
                              !foreach(corner, !range(3), In<Int32Ty, "VertexIndex" # corner,
                                                             "Its vertex " # corner # ".">)>;
  def StoreVertexOutput : Op<171, storeVertexOutput, "Writes one component of a given vertex.">,
                          StoresOutput<Signature_Outputs,
                                       [In<Int32Ty, "vertexIndex", "The vertex.">]>;
  def StorePrimitiveOutput
      : Op<172, storePrimitiveOutput, "Writes one component of a given primitive.">,
        StoresOutput<Signature_PatchConstants, [In<Int32Ty, "primitiveIndex", "The primitive.">]>;

  let marked = [ReadOnly], user_overload = UserStruct in
  def GetMeshPayload : Op<170, getMeshPayload, "The payload that the amplification shader sent.">,
                       Takes<[], OverloadTy>;
}

let since = DXIL1_5, inStages = [amplification], user_overload = UserStruct in
def DispatchMesh : Op<173, dispatchMesh, "Starts a grid of mesh shader groups with a payload.">,
                   Signature<!foreach(axis, ["X", "Y", "Z"],
                                      In<Int32Ty, "threadGroupCount" # axis,
                                         "How many groups along " # !tolower(axis) # ".">) #
                             [In<OverloadTy, "payload", "The struct that they are given.">]>;

// Pixel shaders

defvar PixelInput =
    ComponentIn<Signature_Inputs, "inputSigId", "inputRowIndex", "inputColIndex">.all;

class Interpolates<list<DXILOperand> rest>
    : Signature<PixelInput # rest, OverloadTy, NarrowFloats>, Obeys<[
  InEntry,
  DXILRule<"Instr.EvalInterpolationMode", (is_interpolated $first, Interpolation_Linear)>,
  DXILRule<"Instr.CannotPullPosition", (fails (is_position $first))>,
]>;

let inStages = [pixel] in {
  def Discard : Op<82, discard, "Drops this pixel's results where the condition holds.">,
                Signature<[In<Int1Ty, "condition", "Whether to drop them.">]>, From<int_dx_discard>;

  let marked = [ReadOnly] in {
    def RenderTargetGetSamplePosition
        : Op<76, renderTargetGetSamplePosition, "Where a sample of the render target lies.">,
          Signature<[in_sample], SamplePosTy>;
    def RenderTargetGetSampleCount
        : Op<77, renderTargetGetSampleCount, "How many samples a render target pixel has.">,
          Takes<[], Int32Ty>;
  }

  let marked = [ReadNone] in {
    def EvalSnapped : Op<87, evalSnapped, "Interpolates an input at an offset from the centre.">,
                      Interpolates<[In<Int32Ty, "offsetX", "In sixteenths of a pixel.">,
                                    In<Int32Ty, "offsetY", "In sixteenths of a pixel.">]>;
    def EvalSampleIndex : Op<88, evalSampleIndex, "Interpolates an input at a given sample.">,
                          Interpolates<[In<Int32Ty, "sampleIndex", "The sample.">]>;
    def EvalCentroid : Op<89, evalCentroid, "Interpolates an input within the covered area.">,
                       Interpolates<[]>;
    let since = DXIL1_1 in
    def AttributeAtVertex
        : Op<137, attributeAtVertex, "Reads an input at one vertex, with no interpolation.">,
          Signature<PixelInput # [In<Int8Ty, "VertexID", "The vertex.">], OverloadTy,
                    NarrowScalars>,
          Obeys<[InEntry, DXILRule<"Instr.AttributeAtVertexNoInterpolation",
                                   (is_interpolated $first, Interpolation_Constant)>]>;

    def SampleIndex : Op<90, sampleIndex, "The number of the sample being shaded.">,
                      Gives<Int32Ty>;
    def Coverage : Op<91, coverage, "A mask of the samples that the primitive covers.">,
                   Gives<Int32Ty>, Obeys<[InEntry]>;
    def InnerCoverage : Op<92, innerCoverage, "Whether the primitive surely covers all the pixel.">,
                        Gives<Int32Ty>, Obeys<[InEntry]>;
  }
}

// Derivatives

class Derivative<int opcode, string doc>
    : Unary<opcode, NarrowFloats, doc>,
      ComparesQuad<DXIL1_0, [NoInfinity<"Instr.NoIndefiniteDsxy">]>;

let marked = [ReadNone], onVectors = true in {
  def DerivCoarseX : Derivative<83, "Change along x, the same for a whole quad.">,
                     From<int_dx_ddx_coarse>;
  def DerivCoarseY : Derivative<84, "Change along y, the same for a whole quad.">,
                     From<int_dx_ddy_coarse>;
  def DerivFineX : Derivative<85, "Change along x in this row of the quad.">,
                   From<int_dx_ddx_fine>;
  def DerivFineY : Derivative<86, "Change along y in this column of the quad.">,
                   From<int_dx_ddy_fine>;
}

let since = DXIL1_6, marked = [ReadOnly] in
def IsHelperLane : Op<221, isHelperLane, "Whether this lane runs only to complete a quad.">,
                   Gives<Int1Ty>;
