// Semantics, and what each means at each point of a pipeline.

// Where a value enters or leaves a stage. HSCP and DSCP are control points, PC is the patch
// constant function, GSV a geometry shader's vertices, and MSP a mesh shader's primitives.
class DXILPoint;
foreach point = ["VSIn", "VSOut", "PCIn", "HSIn", "HSCPIn", "HSCPOut", "PCOut", "DSIn", "DSCPIn",
                 "DSOut", "GSVIn", "GSIn", "GSOut", "PSIn", "PSOut", "CSIn", "MSIn", "MSOut",
                 "MSPOut", "ASIn"] in
  def ""#point : DXILPoint;

class DXILMeaning;
// Elements that are packed. Within a register they come in this order, the middle three in any.
def As_Ordinary   : DXILMeaning; // the hardware gives it no meaning here
def As_System     : DXILMeaning; // a system value
def As_ClipOrCull : DXILMeaning; // packed apart from the rest, in at most two registers
def As_TessFactor : DXILMeaning; // one column of a register for each edge
def As_Generated  : DXILMeaning; // a system value that the hardware may supply
// The other meanings.
def As_Target     : DXILMeaning; // its index is its register
def As_Unpacked   : DXILMeaning; // an element with no register
def As_Shadow     : DXILMeaning; // the same, which its own operation reads
def As_Operation  : DXILMeaning; // no element: its own operation reads it

// The meaning at `points`, from a DXIL version on, and the flags that such an element sets.
class UseAt<list<DXILPoint> points, DXILMeaning meaning, Version since = DXIL1_0,
            list<DXILShaderFlag> flags = []> {
  list<DXILPoint> Points = points;
  DXILMeaning Meaning = meaning;
  Version Since = since;
  list<DXILShaderFlag> Flags = flags;
}

// The record's name is the semantic's. It is refused at any point that `uses` does not list.
class DXILSemantic<int kind, list<UseAt> uses> {
  int Kind = kind;
  list<UseAt> Uses = uses;

  // Its number in the container's signature parts.
  int partNumber = 0;
  // For a tessellation factor, the number of each of its rows instead, in each domain.
  list<int> isolineRows = [];
  list<int> triangleRows = [];
  list<int> quadRows = [];

  // What an element may be. No types stands for any type, and `?` for no limit.
  list<DXILEnumValue> types = [];
  list<int> columns = [1];
  int maxRows = 1;
  int maxIndex = 0;
}

// A semantic that an element can have.
class SystemValue<int kind, int number, list<DXILEnumValue> components, list<UseAt> uses>
    : DXILSemantic<kind, uses> {
  let partNumber = number;
  let types = components;
}

// A semantic that only an operation reads.
class ReadByOperation<int kind, list<DXILPoint> points, Version since = DXIL1_0>
    : DXILSemantic<kind, [UseAt<points, As_Operation, since>]>;

defvar UnsignedComponents = [ComponentType_U16, ComponentType_U32];
defvar AnyColumns = [1, 2, 3, 4];

// Where vertices pass between two programmable stages, and where they go to the rasterizer.
defvar BetweenStages = [VSOut, HSCPIn, HSCPOut, DSCPIn, DSOut, GSVIn];
defvar VertexPoints = BetweenStages # [GSOut, PSIn];
// Where the rasterizer's semantics are only names.
defvar NamesOnly = UseAt<[VSIn, PCOut, DSIn], As_Ordinary>;

// Any name that does not start with `SV_`.
let columns = AnyColumns, maxRows = ?, maxIndex = ? in
def ArbitrarySemantic
    : DXILSemantic<0, [NamesOnly, UseAt<VertexPoints # [MSOut, MSPOut], As_Ordinary>]>;

// Vertices

def SV_VertexID : SystemValue<1, 6, UnsignedComponents, [UseAt<[VSIn], As_System>]>;
def SV_InstanceID
    : SystemValue<2, 8, UnsignedComponents,
                  [UseAt<[VSIn], As_System>, UseAt<VertexPoints, As_Ordinary>]>;
def SV_StartVertexLocation : ReadByOperation<31, [VSIn], DXIL1_8>;
def SV_StartInstanceLocation : ReadByOperation<32, [VSIn], DXIL1_8>;

let columns = [4] in
def SV_Position
    : SystemValue<3, 1, FloatComponents, [NamesOnly, UseAt<VertexPoints # [MSOut], As_System>]>;

defvar DistanceUses = [NamesOnly, UseAt<VertexPoints # [MSOut], As_ClipOrCull>];
let columns = AnyColumns, maxRows = 2, maxIndex = ? in {
  def SV_ClipDistance : SystemValue<6, 2, FloatComponents, DistanceUses>;
  def SV_CullDistance : SystemValue<7, 3, FloatComponents, DistanceUses>;
}

// Primitives

defvar ArrayIndexUses = [NamesOnly, UseAt<BetweenStages, As_System, flags = [Flag_ArrayIndex]>,
                         UseAt<[GSOut, PSIn, MSPOut], As_System>];
def SV_RenderTargetArrayIndex : SystemValue<4, 4, UnsignedComponents, ArrayIndexUses>;
def SV_ViewportArrayIndex : SystemValue<5, 5, UnsignedComponents, ArrayIndexUses>;

def SV_PrimitiveID
    : SystemValue<10, 7, UnsignedComponents,
                  [UseAt<[PCIn, HSIn, DSIn], As_Operation>, UseAt<[GSIn], As_Shadow>,
                   UseAt<[GSOut, PSIn], As_Generated>, UseAt<[MSPOut], As_System>]>;
def SV_IsFrontFace
    : SystemValue<13, 9, [ComponentType_I32, ComponentType_U32],
                  [UseAt<[GSOut, PSIn], As_Generated>]>;
def SV_ShadingRate
    : SystemValue<29, 24, UnsignedComponents,
                  [UseAt<VertexPoints, As_System, DXIL1_4, [Flag_ShadingRate]>,
                   UseAt<[MSPOut], As_System>]>;
def SV_CullPrimitive
    : SystemValue<30, 25, [ComponentType_I1],
                  [UseAt<[PSIn], As_Operation>, UseAt<[MSPOut], As_Unpacked>]>;
def SV_GSInstanceID : ReadByOperation<11, [GSIn]>;
def SV_ViewID : ReadByOperation<27, [VSIn, PCIn, HSIn, DSIn, GSIn, PSIn, MSIn], DXIL1_1>;

// Tessellation

def SV_OutputControlPointID : ReadByOperation<8, [HSIn]>;
def SV_DomainLocation : ReadByOperation<9, [DSIn]>;

defvar FactorUses = [UseAt<[PCOut, DSIn], As_TessFactor>];
let maxRows = ? in {
  let isolineRows = [16, 15], triangleRows = [13, 13, 13], quadRows = [11, 11, 11, 11] in
  def SV_TessFactor : SystemValue<25, 0, FloatComponents, FactorUses>;
  let triangleRows = [14], quadRows = [12, 12] in
  def SV_InsideTessFactor : SystemValue<26, 0, FloatComponents, FactorUses>;
}

// Pixels

def SV_SampleIndex : SystemValue<12, 10, UnsignedComponents, [UseAt<[PSIn], As_Shadow>]>;
def SV_Coverage
    : SystemValue<14, 66, [ComponentType_U32],
                  [UseAt<[PSIn], As_Operation>, UseAt<[PSOut], As_Unpacked>]>;
def SV_InnerCoverage : ReadByOperation<15, [PSIn]>;
let columns = [3], maxIndex = 1 in
def SV_Barycentrics
    : SystemValue<28, 23, FloatComponents,
                  [UseAt<[PSIn], As_Unpacked, DXIL1_1, [Flag_Barycentrics]>]>;

let columns = AnyColumns, maxIndex = 7 in
def SV_Target : SystemValue<16, 64, [ComponentType_I1] # IntComponents # FloatComponents,
                            [UseAt<[PSOut], As_Target>]>;
defvar DepthUses = [UseAt<[PSOut], As_Unpacked>];
def SV_Depth : SystemValue<17, 65, FloatComponents, DepthUses>;
def SV_DepthLessEqual : SystemValue<18, 68, FloatComponents, DepthUses>;
def SV_DepthGreaterEqual : SystemValue<19, 67, FloatComponents, DepthUses>;
def SV_StencilRef
    : SystemValue<20, 69, UnsignedComponents,
                  [UseAt<[PSOut], As_Unpacked, flags = [Flag_StencilRef]>]>;

// Thread groups

defvar GroupPoints = [CSIn, MSIn, ASIn];
def SV_DispatchThreadID : ReadByOperation<21, GroupPoints>;
def SV_GroupID : ReadByOperation<22, GroupPoints>;
def SV_GroupIndex : ReadByOperation<23, GroupPoints>;
def SV_GroupThreadID : ReadByOperation<24, GroupPoints>;
