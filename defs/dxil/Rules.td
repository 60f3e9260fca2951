// The tests that a `DXILRule` is made of, and the rules that several families share.
//
// A test names an operand as `$name`. `$first` is the first one. In an operand's own rules `$this`
// is that operand, and elsewhere `$every` repeats a rule for each. A list stands for its items, and
// an enum's value for its number. A test that cannot be decided, because too little is known of the
// call, breaks no rule: so a test of a number concerns only literals.

class DXILTest;

def fails : DXILTest;                  // test

def is_literal : DXILTest;             // $x
def is_defined : DXILTest;             // $x: it is not undef
def is_between : DXILTest;             // $x, least, greatest
def is_between_hundredths : DXILTest;  // the same for a float
def is_one_of : DXILTest;              // $x, numbers
def has_any_bit : DXILTest;            // $x, masks
def has_all_bits : DXILTest;           // $x, masks
def is_multiple_of : DXILTest;         // $x, unit
def is_infinite : DXILTest;            // $x
def is_status : DXILTest;              // $x: it is the last field of a `ResRet`

// Of a handle, or of the properties that describe one
def is_described : DXILTest;           // $handle: it comes straight from its description
def has_class : DXILTest;              // $handle, classes
def has_kind : DXILTest;               // $handle, kinds
def has_component : DXILTest;          // $handle, component types
def is_comparison : DXILTest;          // $sampler
def has_counter : DXILTest;            // $handle
def is_reorder_coherent : DXILTest;    // $handle
def is_inside : DXILTest;              // $offset, $buffer, bytes in the offset's unit
def is_valid_binding : DXILTest;       // $bind
def is_in_binding : DXILTest;          // $register, $bind
def is_declared : DXILTest;            // $range, $class
def is_in_declared : DXILTest;         // $register, $range, $class

// Of the shader's inputs and outputs
def is_element : DXILTest;             // $id, signature
def is_row : DXILTest;                 // $row, $id, signature
def is_column : DXILTest;              // $column, $id, signature
def is_interpolated : DXILTest;        // $id, interpolation
def is_position : DXILTest;            // $id
def is_input_vertex : DXILTest;        // $x
def is_stream : DXILTest;              // $x
def is_domain_coordinate : DXILTest;   // $x

// Of where the call is
def since_version : DXILTest;          // version
def since_validator : DXILTest;        // version
def in_stage : DXILTest;               // stages
def in_library : DXILTest;
def has_launch : DXILTest;             // launches
def has_role : DXILTest;               // roles
def in_quad_group : DXILTest;          // its threads can be taken as quads

class DXILWord;
foreach word = ["Signature_Inputs", "Signature_Outputs", "Signature_PatchConstants",
                "Interpolation_Constant", "Interpolation_Linear",
                "Role_Entry", "Role_PatchConstant",
                "Launch_Broadcasting", "Launch_Coalescing", "Launch_Thread"] in
  def ""#word : DXILWord;

// A rule's id is that of Microsoft's validator. It does not enforce those that are `Documented`.

def MustBeLiteral : DXILRule<"Instr.OpConst", (is_literal $this)>;

class Within<int least, int greatest, string id = "Documented.OperandRange">
    : DXILRule<id, (is_between $this, least, greatest)>;
class DefinedWhere<dag condition, string id> : DXILRule<id, (is_defined $this), [condition]>;
class UndefWhere<dag condition, string id> : DXILRule<id, (fails (is_defined $this)), [condition]>;
class OfClass<list<DXILEnumValue> classes, string id> : DXILRule<id, (has_class $this, classes)>;
class OfKind<list<DXILKind> kinds, string id> : DXILRule<id, (has_kind $this, kinds)>;

// A parent, after `Op`, of an operation that compares the lanes of a quad. Threads of a group can
// do that from DXIL 1.6.
class ComparesQuad<Version first = DXIL1_0, list<DXILRule> more = []> {
  list<Stages> stages = !if(!lt(first.Minor, 6),
                            [Stages<first, [pixel, library, node]>, Stages<DXIL1_6, QuadStages>],
                            [Stages<first, QuadStages>]);
  list<DXILRule> call_rules = [
    DXILRule<"Sm.IncompatibleDerivLaunch", (fails (has_launch Launch_Thread))>,
    DXILRule<"Sm.IncompatibleThreadGroupDim", (in_quad_group), [(in_stage GroupStages)]>,
    DXILRule<"Sm.IncompatibleDerivInComputeShaderModel", (since_validator DXIL1_8),
             [(in_library), (in_stage compute, mesh, amplification)]>,
  ] # more;
}
