// Stages are sorted by their bytes, where other declarations compare digits as numbers.
include "support/Table.td"

foreach name = ["Zed", "tile9", "tile10"] in def ""#name : DXILShaderStage;
foreach name = ["Hint9", "Hint10"] in def ""#name : DXILAttribute;

def Tile : Plain<1, unary> {
  let stages = [Stages<DXIL1_0, [tile9, Zed]>];
  let attributes = [Attributes<DXIL1_0, [Hint10]>];
}
