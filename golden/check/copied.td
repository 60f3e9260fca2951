include "support/Table.td"

// The copy is blamed wherever it stands, and whether DXIL knows it by its name or its intrinsic.
def Tan : Math<13>;
def Sin : Math<13>;

def Sqrt : Math<24>;
def Cosine : Math<24> { let intrinsics = [IntrinSelect<int_cos>]; }
