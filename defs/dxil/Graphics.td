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

// A signature element's id, row and column.
defvar Component = [Int32Ty, Int32Ty, Int8Ty];

class LoadsComponent<list<DXILOpParamType> rest = [],
                     list<DXILOpParamType> overloadTypes = NarrowScalars>
    : Takes<Component # rest, OverloadTy, overloadTypes>;

class StoresComponent<list<DXILOpParamType> rest = []>
    : Takes<Component # [OverloadTy] # rest, VoidTy, NarrowScalars>;

// Registers of shaders translated from DXBC

// An array of registers, an index and a column.
defvar IndexedRegister = [FloatPointerTy, Int32Ty, Int8Ty];

let marked = [ReadOnly] in {
  def TempRegLoad : Op<0, tempRegLoad, "Reads a temporary register.">,
                    Takes<[Int32Ty], OverloadTy, NarrowScalars>;
  def MinPrecXRegLoad : Op<2, minPrecXRegLoad, "Reads an indexed low-precision register.">,
                        Takes<IndexedRegister, OverloadTy, [HalfTy, Int16Ty]>;
}
def TempRegStore : Op<1, tempRegStore, "Writes a temporary register.">,
                   Takes<[Int32Ty, OverloadTy], VoidTy, NarrowScalars>;
def MinPrecXRegStore : Op<3, minPrecXRegStore, "Writes an indexed low-precision register.">,
                       Takes<IndexedRegister # [OverloadTy], VoidTy, [HalfTy, Int16Ty]>;

// Several stages

def StoreOutput : Op<5, storeOutput, "Writes one component of an output.">, StoresComponent;

let marked = [ReadNone] in {
  def LoadInput : Op<4, loadInput, "Reads one component of an input, at a given vertex.">,
                  LoadsComponent<[Int32Ty]>;

  let inStages = [hull, domain, geometry] in
  def PrimitiveID : Op<108, primitiveID, "The number of this primitive in its draw.">,
                    Gives<Int32Ty>;

  let since = DXIL1_1, inStages = [vertex, hull, domain, geometry, mesh, pixel] in
  def ViewID : Op<138, viewID, "The number of the view being drawn.">, Gives<Int32Ty>;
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
          LoadsComponent<[Int32Ty]>;
    def LoadPatchConstant : Op<104, loadPatchConstant, "Reads one component of a patch constant.">,
                            LoadsComponent;
  }

  let inStages = [domain] in
  def DomainLocation : Op<105, domainLocation, "One coordinate of this vertex within its patch.">,
                       Gives<FloatTy, [Int8Ty]>, Literal<[0]>;

  let inStages = [hull] in
  def OutputControlPointID
      : Op<107, outputControlPointID, "The number of the control point being computed.">,
        Gives<Int32Ty>;
}

let inStages = [hull] in
def StorePatchConstant : Op<106, storePatchConstant, "Writes one component of a patch constant.">,
                         StoresComponent;

// Geometry shaders

let inStages = [geometry] in {
  def EmitStream : Op<97, emitStream, "Appends a vertex to a stream.">, Takes<[Int8Ty]>;
  def CutStream : Op<98, cutStream, "Ends a stream's current strip.">, Takes<[Int8Ty]>;
  def EmitThenCutStream : Op<99, emitThenCutStream, "Appends a vertex, and ends the strip.">,
                          Takes<[Int8Ty]>;

  let marked = [ReadNone] in
  def GSInstanceID : Op<100, gsInstanceID, "The number of this instance of the shader.">,
                     Gives<Int32Ty>;
}

// Mesh and amplification shaders

let since = DXIL1_5, inStages = [mesh] in {
  def SetMeshOutputCounts
      : Op<168, setMeshOutputCounts, "Says how many vertices and primitives the group makes.">,
        Takes<[Int32Ty, Int32Ty]>;
  def EmitIndices : Op<169, emitIndices, "Sets the three vertex indices of a primitive.">,
                    Takes<!listsplat(Int32Ty, 4)>;
  def StoreVertexOutput : Op<171, storeVertexOutput, "Writes one component of a given vertex.">,
                          StoresComponent<[Int32Ty]>;
  def StorePrimitiveOutput
      : Op<172, storePrimitiveOutput, "Writes one component of a given primitive.">,
        StoresComponent<[Int32Ty]>;

  let marked = [ReadOnly], user_overload = UserStruct in
  def GetMeshPayload : Op<170, getMeshPayload, "The payload that the amplification shader sent.">,
                       Takes<[], OverloadTy>;
}

let since = DXIL1_5, inStages = [amplification], user_overload = UserStruct in
def DispatchMesh : Op<173, dispatchMesh, "Starts a grid of mesh shader groups with a payload.">,
                   Takes<!listsplat(Int32Ty, 3) # [OverloadTy]>;

// Pixel shaders

let inStages = [pixel] in {
  def Discard : Op<82, discard, "Drops this pixel's results where the condition holds.">,
                Takes<[Int1Ty]>, From<int_dx_discard>;

  let marked = [ReadOnly] in {
    def RenderTargetGetSamplePosition
        : Op<76, renderTargetGetSamplePosition, "Where a sample of the render target lies.">,
          Takes<[Int32Ty], SamplePosTy>;
    def RenderTargetGetSampleCount
        : Op<77, renderTargetGetSampleCount, "How many samples a render target pixel has.">,
          Takes<[], Int32Ty>;
  }

  let marked = [ReadNone] in {
    def EvalSnapped : Op<87, evalSnapped, "Interpolates an input at an offset from the centre.">,
                      LoadsComponent<[Int32Ty, Int32Ty], NarrowFloats>;
    def EvalSampleIndex : Op<88, evalSampleIndex, "Interpolates an input at a given sample.">,
                          LoadsComponent<[Int32Ty], NarrowFloats>;
    def EvalCentroid : Op<89, evalCentroid, "Interpolates an input within the covered area.">,
                       LoadsComponent<[], NarrowFloats>;
    let since = DXIL1_1 in
    def AttributeAtVertex
        : Op<137, attributeAtVertex, "Reads an input at one vertex, with no interpolation.">,
          LoadsComponent<[Int8Ty]>;

    def SampleIndex : Op<90, sampleIndex, "The number of the sample being shaded.">,
                      Gives<Int32Ty>;
    def Coverage : Op<91, coverage, "A mask of the samples that the primitive covers.">,
                   Gives<Int32Ty>;
    def InnerCoverage : Op<92, innerCoverage, "Whether the primitive surely covers all the pixel.">,
                        Gives<Int32Ty>;
  }
}

// Derivatives

let inStages = QuadStages, marked = [ReadNone], onVectors = true in {
  def DerivCoarseX : Unary<83, NarrowFloats, "Change along x, the same for a whole quad.">,
                     From<int_dx_ddx_coarse>;
  def DerivCoarseY : Unary<84, NarrowFloats, "Change along y, the same for a whole quad.">,
                     From<int_dx_ddy_coarse>;
  def DerivFineX : Unary<85, NarrowFloats, "Change along x in this row of the quad.">,
                   From<int_dx_ddx_fine>;
  def DerivFineY : Unary<86, NarrowFloats, "Change along y in this column of the quad.">,
                   From<int_dx_ddy_fine>;
}

let since = DXIL1_6, marked = [ReadOnly] in
def IsHelperLane : Op<221, isHelperLane, "Whether this lane runs only to complete a quad.">,
                   Gives<Int1Ty>;
