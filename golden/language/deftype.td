deftype Byte = bits<8>;
deftype Octet = Byte;
deftype Bytes = list<Octet>;

class Data<Bytes bytes> { Octet First = !head(bytes); Bytes All = bytes; }
def Header : Data<[1, 255]> { Byte Cast = !cast<Byte>(3); }
