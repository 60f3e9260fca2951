class Aligned<int bytes> { assert !eq(!and(bytes, 3), 0), "not a multiple of 4"; }
class Load<int size> : Aligned<!mul(size, 2)>;
def LB : Load<1>;
