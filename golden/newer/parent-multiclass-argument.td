class Reg<bits<5> id> { bits<5> Id = id; }
multiclass Bank<bits<5> id> { def _lo : Reg<id>; }
multiclass TinyBank<bits<2> id> : Bank<id>;
defm R : TinyBank<3>;
