//! An edit that changes any generated file is never "the same".

use itertools::Itertools;
use tdparse::{Loader, Records};
use tdrs_emitter::diff::Diff;
use tdrs_emitter::{Emitter, Format};

use crate::support::project;

const PREAMBLE: &str = r#"
include "dxil/Schema.td"
include "dxil/Pattern.td"
include "SearchableTable.td"
def unary : DXILOpClass; def binary : DXILOpClass;
def llvm_any_ty : LLVMType; def llvm_float_ty : LLVMType;
def int_sin : Intrinsic; def int_cos : Intrinsic; def int_tan : Intrinsic; def int_exp : Intrinsic;
class Op<int opcode> : DXILOp<opcode, unary> {
  let result = OverloadTy; let arguments = [OverloadTy];
  let overloads = [Overloads<DXIL1_0, [FloatTy]>]; let stages = [Stages<DXIL1_0, [all_stages]>];
}
def int_pow : Intrinsic; def int_log : Intrinsic;
class DXILTest; def is_literal : DXILTest; def is_defined : DXILTest;
def Mode : DXILEnum<"A mode.">;
class Mode_<int number, string doc> : DXILEnumValue<number, doc> { let Enum = Mode; }
class Kind<string name, int value> { string Name = name; int Value = value; }
def K0 : Kind<"Zero", 0>;
class Row<string text, bits<4> number> { string Text = text; bits<4> Number = number; Kind Of = K0; }
"#;

/// Statements, one to a line, that may stand in any order. `«a|b»` is a choice.
const STATEMENTS: &str = r#"
def «Sin|Sine» : Op<«13|15»> { let Doc = "«|sine|Sine»"; let OpClass = «unary|binary»; let intrinsics = [«|IntrinSelect<int_sin>|IntrinSelect<int_sin>, IntrinSelect<int_exp>|IntrinSelect<int_exp>, IntrinSelect<int_sin>»]; }
def Cos : Op<12> { let overloads = [Overloads<«DXIL1_0|DXIL1_2», [«HalfTy, FloatTy|FloatTy, HalfTy|FloatTy|FloatTy, FloatTy»]>«|, Overloads<DXIL1_4, [FloatTy]>»]; let intrinsics = [IntrinSelect<int_cos«|, [IntrinArgIndex<0>]|, [IntrinArgIndex<1>]»>]; }
def Tan : Op<14> { let stages = [Stages<DXIL1_0, [«pixel, compute|compute, pixel|all_stages|all_stages, pixel»]>«|, Stages<DXIL1_3, [pixel, compute]>»]; let attributes = [«|Attributes<DXIL1_0, []>|Attributes<DXIL1_0, [ReadNone]>|Attributes<DXIL1_1, [ReadNone]>»]; }
def Exp : Op<21> { let result = «OverloadTy|FloatTy»; let arguments = [OverloadTy«|, Int8Ty|, Int32Ty»]; let intrinsics = [«|IntrinSelect<int_dx_a>»]; }
def «spare|other» : «DXILOpClass|DXILAttribute|DXILShaderStage|DXILOpParamType»;
«|def DXIL2_0 : Version<2, 0>;|def int_dx_new : Intrinsic;|def int_x86_new : Intrinsic { string TargetPrefix = "x86"; }»
def Log : Op<23> { let arguments = [OverloadTy, Int8Ty]; let operands = [DXILOperand<OverloadTy, "«x|value»", "«It.|That.»">, DXILOperand<Int8Ty, "mode", "", [«|DXILRule<"A", (is_literal $this)>|DXILRule<"B", (is_defined $this)>»]«|, values = Mode|, optional = true»>]; }
def Mode_Fast : Mode_<«0|2», "«Fast.|Quick.»">;
def Mode_Slow : Mode_<1, ""> { let Since = «DXIL1_0|DXIL1_2»; }
def : Expand<(int_log $x), («fadd|fmul» $x, $x)>;
def : Expand<(int_pow $x, $«y|z»), (fmul $x, $x)> { let elements = [«|HalfTy»]; }
def : Expand<(int_pow $x, $y), (fadd $x, «$y|1»)> { let lanes = [«|2»]; }
def «K1|K9» : Kind<"«One|Uno»", «1|2»>;
def : Kind<"«Two|Due»", 2>;
def : Kind<"Three", «2|3»>;
def Kinds : GenericEnum { let FilterClass = "Kind"; «|let NameField = "Name";» «let ValueField = "Value";|» }
def «R1|R7» : Row<"«a|A|b»", «1|2»>;
def : Row<"«a|A»", «1|3»>;
def : Row<«"A"|"a"|[{a}]», «1|{0, 0, ?, 1}»>;
def Rows : GenericTable { let FilterClass = "Row"; let Fields = [«"Text", "Number"|"Number", "Text"|"Text", "Number", "Of"»]; string TypeOf_Of = "Kinds"; «|let CppTypeName = "Entry";» «|let PrimaryKey = ["Number"]; let PrimaryKeyName = "find";» }
"#;

/// The intrinsic that `Exp` may map, which must come before it.
const MAPPED: &str =
    r#"def int_dx_a : Intrinsic<[«llvm_any_ty|llvm_float_ty»]> { let LLVMName = "«|llvm.dx.b»"; }"#;

/// Lines of parts, each with its choices and the one that is taken.
#[derive(Clone)]
struct Program(Vec<Vec<(Vec<&'static str>, usize)>>);

impl Program {
    fn new(random: &mut fastrand::Rng) -> Self {
        let mut part = |text: &'static str| {
            let choices = text.split('|').collect_vec();
            let taken = random.usize(..choices.len());
            (choices, taken)
        };
        let lines = [MAPPED].into_iter().chain(STATEMENTS.trim().lines());
        Self(
            lines
                .map(|line| line.split(['«', '»']).map(&mut part).collect())
                .collect(),
        )
    }

    /// Takes another choice in one place, or swaps two statements.
    fn edit(&mut self, random: &mut fastrand::Rng) {
        if random.u8(..4) == 0 {
            let line = random.usize(1..self.0.len() - 1);
            return self.0.swap(line, line + 1);
        }
        let open = self
            .0
            .iter_mut()
            .flatten()
            .filter(|(choices, _)| choices.len() > 1);
        let (choices, taken) = random.choice(open.collect_vec()).unwrap();
        *taken = (*taken + random.usize(1..choices.len())) % choices.len();
    }

    fn text(&self) -> String {
        let line =
            |parts: &Vec<(Vec<&str>, usize)>| parts.iter().map(|(all, at)| all[*at]).join("");
        format!("{PREAMBLE}{}\n", self.0.iter().map(line).join("\n"))
    }

    fn load(&self) -> Records {
        let loader = Loader::new().include_dir(project("defs"));
        (loader.load_bytes("ops.td", self.text())).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// What `emit` generates, and `None` for a format that it refuses. The dumps are left out, since
/// they show line numbers and the order of fields.
fn outputs(records: &Records) -> [Option<Vec<u8>>; 3] {
    let emitter = Emitter::new(records);
    [Format::Inc, Format::Rust, Format::Markdown].map(|format| {
        let mut bytes = Vec::new();
        for artifact in emitter.render_all(format).ok()? {
            artifact.content.write_to(&mut bytes).unwrap();
        }
        Some(bytes)
    })
}

#[test]
fn an_edit_that_changes_an_output_is_a_difference() {
    const SEEDS: u64 = 300;
    let (mut same, mut generated) = (0, 0);
    for seed in 0..SEEDS {
        let mut random = fastrand::Rng::with_seed(seed);
        let old = Program::new(&mut random);
        let mut new = old.clone();
        new.edit(&mut random);
        let (before, after) = (old.load(), new.load());
        if !Diff::between(&before, &after).unwrap().is_empty() {
            continue;
        }
        let files = outputs(&before);
        assert!(
            files == outputs(&after),
            "seed {seed}:\n{}\n{}",
            old.text(),
            new.text()
        );
        same += 1;
        generated += u64::from(files.iter().all(Option::is_some));
    }
    // Both verdicts occur, and the files that are the same are mostly real ones.
    assert!(
        (SEEDS / 20..SEEDS / 2).contains(&same),
        "{same} are the same"
    );
    assert!(generated > same / 4, "{generated} of {same} are generated");
}
