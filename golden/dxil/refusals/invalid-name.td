include "support/Table.td"

def "Sin Cos" : Math<13>;
def IndexKind : IntrinArgSelectType;

def tangent : Intrinsic;
def Tan : Math<14> { let intrinsics = [IntrinSelect<tangent>]; }
