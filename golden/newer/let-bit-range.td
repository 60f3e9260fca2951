class Inst { bits<8> Flags = 0; }
let Flags{3-0} = 0b1010, Flags{7} = 1 in def Braces : Inst;
let Flags<3-0> = 0b1010, Flags<7> = 1 in def Angles : Inst;
