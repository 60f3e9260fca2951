// golden json: check -I ../dxil -I ../../defs %s --format json
// golden md: check -I ../dxil -I ../../defs %s --format markdown
// golden github: check -I ../dxil -I ../../defs %s --format github
// golden broken.json: check -I ../dxil -I ../../defs %s --format json -DBROKEN
include "support/Table.td"

class Idle<int unused>;
dump "100% <b>text</b>, on\n::error::two lines";
def Sin : Math<13>;
def Tan : Math<13>;
#ifdef BROKEN
def Cos : Mth<12>;
#endif
