// parity records: -print-records %s
// parity json: -dump-json %s

class Node;
class Edge { Node From; }
// Completes the declaration above.
class Node { list<Edge> Edges = []; }

class Root<int id> { int Id = id; string Name = NAME; }
class Left : Root<1> { int Side = 1; string OnlyLeft = "left"; }
class Right : Root<2> { int Side = 2; }

// The last parent's value wins, and the first keeps the field's place.
def Both : Left, Right;
def Redeclared : Left { int Side = 9; }

// Only a `field` field may stay open in a def.
def Legacy { int Width; field int Bytes = !div(Width, 8); }
