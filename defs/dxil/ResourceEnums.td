// The enums that describe a resource.

// With how many coordinates, texel offsets and gradients a resource of the kind is read.
class DXILKind<int number, string doc, int coordinates = 0, int offsets = 0, int gradients = 0>
    : DXILEnumValue<number, doc> {
  int Coordinates = coordinates;
  int Offsets = offsets;
  int Gradients = gradients;
}

def ResourceClass : DXILEnum<"How a shader may use a resource.">;
let Enum = ResourceClass in {
  def ResourceClass_SRV : DXILEnumValue<0, "It is only read.">;
  def ResourceClass_UAV : DXILEnumValue<1, "It is read and written.">;
  def ResourceClass_CBuffer : DXILEnumValue<2, "It holds constants.">;
  def ResourceClass_Sampler : DXILEnumValue<3, "It filters textures.">;
}

def ResourceKind : DXILEnum<"What a resource is.">;
let Enum = ResourceKind in {
  def ResourceKind_Texture1D : DXILKind<1, "A row of texels.", 1, 1, 1>;
  def ResourceKind_Texture2D : DXILKind<2, "An image.", 2, 2, 2>;
  def ResourceKind_Texture2DMS : DXILKind<3, "A multisampled image.", 2, 2, 0>;
  def ResourceKind_Texture3D : DXILKind<4, "A volume.", 3, 3, 3>;
  def ResourceKind_TextureCube : DXILKind<5, "The six faces of a cube.", 3, 0, 3>;
  def ResourceKind_Texture1DArray : DXILKind<6, "Rows.", 2, 1, 1>;
  def ResourceKind_Texture2DArray : DXILKind<7, "Images.", 3, 2, 2>;
  def ResourceKind_Texture2DMSArray : DXILKind<8, "Multisampled images.", 3, 2, 0>;
  def ResourceKind_TextureCubeArray : DXILKind<9, "Cubes.", 4, 0, 3>;
  def ResourceKind_TypedBuffer : DXILKind<10, "Elements that are converted as texels are.", 1>;
  def ResourceKind_RawBuffer : DXILKind<11, "Bytes.", 1>;
  def ResourceKind_StructuredBuffer : DXILKind<12, "Structs.", 2>;
  def ResourceKind_CBuffer : DXILKind<13, "Constants.">;
  def ResourceKind_Sampler : DXILKind<14, "A sampler.">;
  def ResourceKind_TBuffer : DXILKind<15, "Constants that are read as texels are.", 1>;
  let Since = DXIL1_3 in
  def ResourceKind_RTAccelerationStructure : DXILKind<16, "A scene for rays.">;
  let Since = DXIL1_5 in
  def ResourceKind_FeedbackTexture2D : DXILKind<17, "A record of the texels that were sampled.">;
  let Since = DXIL1_5 in
  def ResourceKind_FeedbackTexture2DArray : DXILKind<18, "Such records.">;
}

def ComponentType : DXILEnum<"The type of each component of a texel.">;
let Enum = ComponentType in {
  def ComponentType_I1 : DXILEnumValue<1, "A Boolean.">;
  def ComponentType_I16 : DXILEnumValue<2, "A signed 16-bit integer.">;
  def ComponentType_U16 : DXILEnumValue<3, "An unsigned 16-bit integer.">;
  def ComponentType_I32 : DXILEnumValue<4, "A signed 32-bit integer.">;
  def ComponentType_U32 : DXILEnumValue<5, "An unsigned 32-bit integer.">;
  def ComponentType_I64 : DXILEnumValue<6, "A signed 64-bit integer.">;
  def ComponentType_U64 : DXILEnumValue<7, "An unsigned 64-bit integer.">;
  def ComponentType_F16 : DXILEnumValue<8, "A half.">;
  def ComponentType_F32 : DXILEnumValue<9, "A float.">;
  def ComponentType_F64 : DXILEnumValue<10, "A double.">;
  def ComponentType_SNormF16 : DXILEnumValue<11, "A half from -1 to 1.">;
  def ComponentType_UNormF16 : DXILEnumValue<12, "A half from 0 to 1.">;
  def ComponentType_SNormF32 : DXILEnumValue<13, "A float from -1 to 1.">;
  def ComponentType_UNormF32 : DXILEnumValue<14, "A float from 0 to 1.">;
  def ComponentType_SNormF64 : DXILEnumValue<15, "A double from -1 to 1.">;
  def ComponentType_UNormF64 : DXILEnumValue<16, "A double from 0 to 1.">;
  let Since = DXIL1_6 in
  def ComponentType_PackedS8x32 : DXILEnumValue<17, "Four signed bytes.">;
  let Since = DXIL1_6 in
  def ComponentType_PackedU8x32 : DXILEnumValue<18, "Four unsigned bytes.">;
}

def SamplerKind : DXILEnum<"What a sampler filters.">;
let Enum = SamplerKind in {
  def SamplerKind_Default : DXILEnumValue<0, "Texels.">;
  def SamplerKind_Comparison : DXILEnumValue<1, "The outcomes of comparing texels with a value.">;
}

def SamplerFeedbackType : DXILEnum<"What a feedback texture records.">;
let Enum = SamplerFeedbackType, Since = DXIL1_5 in {
  def SamplerFeedbackType_MinMip : DXILEnumValue<0, "The least mip level that was sampled.">;
  def SamplerFeedbackType_MipRegionUsed : DXILEnumValue<1, "Which regions were sampled.">;
}

defvar CubeKinds = [ResourceKind_TextureCube, ResourceKind_TextureCubeArray];
defvar MultisampledKinds = [ResourceKind_Texture2DMS, ResourceKind_Texture2DMSArray];
defvar TextureKinds = [ResourceKind_Texture1D, ResourceKind_Texture1DArray, ResourceKind_Texture2D,
                       ResourceKind_Texture2DArray, ResourceKind_Texture3D] #
                      MultisampledKinds # CubeKinds;
defvar BufferKinds = [ResourceKind_TypedBuffer, ResourceKind_RawBuffer,
                      ResourceKind_StructuredBuffer, ResourceKind_TBuffer];

// The kinds that have a coordinate, an offset or a gradient at this position, counted from 0.
class KindsWith<int axis> {
  list<DXILKind> coordinate =
      !filter(kind, TextureKinds # BufferKinds, !gt(kind.Coordinates, axis));
  list<DXILKind> offset = !filter(kind, TextureKinds, !gt(kind.Offsets, axis));
  list<DXILKind> gradient = !filter(kind, TextureKinds, !gt(kind.Gradients, axis));
}
