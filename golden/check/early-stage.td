include "support/Table.td"

// Derivatives came to compute shaders later than to pixel shaders.
def DerivCoarseX : Math<83> {
  let stages = [Stages<DXIL1_0, [pixel, compute]>];
}
def DerivCoarseY : Math<84> {
  let stages = [Stages<DXIL1_0, [pixel]>, Stages<DXIL1_6, [pixel, compute]>];
}
