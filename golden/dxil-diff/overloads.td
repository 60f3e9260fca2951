include "support/Table.td"

def Wider : Math<1>;
def Narrower : Math<2>;
def WiderLater : Math<3>;
def Suffixed : Plain<4, unary, [FloatTy], FloatTy>;
def OnVectors : Math<5>;
