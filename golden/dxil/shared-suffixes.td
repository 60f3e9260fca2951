// parity inc: -gen-dxil-operation -I ../../defs %s
// parity chars: -gen-dxil-operation -I ../../defs -long-string-literals=0 %s
include "support/Table.td"

def nary : DXILOpClass;
def Load : Plain<7, nary>;
def BufferLoad : Plain<3, unary>;
def RawBufferLoad : Plain<100, binary>;
def TextureLoad : Plain<0, unary>;
def Load2 : Plain<20, barrier>;
