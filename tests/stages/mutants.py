#!/usr/bin/env python3
"""Damages valid modules at random, and has Microsoft's validator judge every container that tdrs writes for one.

usage: mutants.py TDRS [--count N] [--seed N]

The modules are what Microsoft's compiler makes of the shaders beside this script. For each mutant, tdrs must either
report an error or write a container that the validator accepts. A mutant that fails is kept, and its path printed.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
DXCOMPILER = HERE.parents[2] / "shared/dxil/dxcompiler.py"

Mutation = Callable[[str, random.Random], str]

NUMBERS = [-1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16, 17, 25, 31, 32, 33, 64, 65, 129, 257, 1025, 2052, 65540]
SEMANTICS = ["A", "a", "", "N" * 65, "SV_Position", "SV_Target", "SV_Depth", "SV_PrimitiveID", "SV_Coverage", "SV_No"]
OPERATORS = ["add sub mul udiv sdiv urem srem shl lshr and xor", "fadd fsub fmul fdiv frem", "zext sext", "internal private"]
TYPES = ["i1", "i8", "i16", "i26", "i32", "i64", "i128", "half", "float", "double", "fp128", "<4 x float>", "<1 x i32>"]
TYPES += ["[2 x i32]", "[4 x i8]", "[2 x [2 x float]]", "{ i32, half }", "{ [2 x [2 x i32]] }", "{ i32* }", "float*"]
TYPES += ["[9000 x float]", "{}", "%dx.own"]
INTEGERS = ["i1", "i8", "i16", "i26", "i32", "i64", "<2 x i32>"]

# Code to insert, and what it needs outside the function. T and U stand for any types, I for an integer, N for a number.
SNIPPETS = [
    ("%m = add $I zeroinitializer, zeroinitializer", ""),
    ("%m = udiv i32 7, $N", ""),
    ("%m = icmp eq $I zeroinitializer, zeroinitializer", ""),
    ("%m = select i1 true, $T zeroinitializer, $T zeroinitializer", ""),
    ("%m = bitcast i16 1 to half", ""),
    ("%m = bitcast i64 1 to <2 x i32>", ""),
    ("%m = extractelement <2 x i32> <i32 1, i32 2>, i32 $N", ""),
    ("%m = insertelement <2 x half> undef, half 0xH0000, i32 0", ""),
    ("%m = extractvalue { i32, i32 } zeroinitializer, 0", ""),
    ("%m = insertvalue { i32, i32 } undef, i32 1, 0", ""),
    ("%m = alloca $T", ""),
    ("%m = alloca $T, i64 $N", ""),
    ("%m = alloca $T\n%m1 = load $T, $T* %m\nstore $T %m1, $T* %m", ""),
    ("%m = alloca $T\n%m1 = bitcast $T* %m to $U*", ""),
    ("%m = alloca [3 x $T]\n%m1 = getelementptr [3 x $T], [3 x $T]* %m, i32 0, $I $N", ""),
    ("%m = alloca $T\n%m1 = getelementptr $T, $T* %m, i32 $N", ""),
    ("%m = alloca i32\n%m1 = ptrtoint i32* %m to i32", ""),
    ("%m = alloca i32\n%m1 = addrspacecast i32* %m to i32 addrspace($N)*", ""),
    ("%m = alloca i32\n%m1 = atomicrmw add i32* %m, i32 1 seq_cst", ""),
    ("%m = alloca i32\n%m1 = load atomic volatile i32, i32* %m seq_cst, align 4", ""),
    ("%m = load $T, $T* null", ""),
    ("fence seq_cst", ""),
    ("%m = load $T, $T* @m", "@m = internal global $T zeroinitializer"),
    ("%m = load $T, $T* @m", "@m = external constant $T"),
    ("%m = load $T, $T addrspace(3)* @m", "@m = external addrspace(3) global $T"),
    ("%m = load i32, i32 addrspace($N)* @m", "@m = internal addrspace($N) global i32 0"),
    ("", "@m = internal global $T zeroinitializer"),
    ("", "@m = global $T zeroinitializer"),
    ("%m = atomicrmw or $I addrspace(3)* @m, $I 1 seq_cst", "@m = external addrspace(3) global $I"),
    ("%m = cmpxchg $I addrspace(3)* @m, $I 0, $I 1 seq_cst seq_cst", "@m = addrspace(3) constant $I 0"),
    (
        "%m = getelementptr [4 x i32], [4 x i32] addrspace(3)* @m, i32 0, i32 1\n"
        "%m1 = getelementptr i32, i32 addrspace(3)* %m, i32 0",
        "@m = external addrspace(3) global [4 x i32]",
    ),
    ("%m = select i1 true, i32 addrspace(3)* @m, i32 addrspace(3)* @m", "@m = external addrspace(3) global i32"),
    ("call void @m($T zeroinitializer)", "define void @m($T %a) {\nret void\n}"),
    ("call void @m($T* undef)", "define internal void @m($T* %a) {\nret void\n}"),
    ("%m = call $T @m()", "define internal $T @m() {\nret $T zeroinitializer\n}"),
    ("", "define $T @m($U %a) {\nret $T zeroinitializer\n}"),
    ("call void @m()", "define void @m() {\ncall void @m()\nret void\n}"),
    ("call void @m()", 'define void @m() "own" {\nret void\n}'),
    ("call void @m()", "declare void @m()"),
    ("call void @main()", ""),
    ("%m = call float @llvm.fabs.f32(float 1.0)", "declare float @llvm.fabs.f32(float)"),
    ("", "declare i32 @dx.op.cycleCounter(i32)"),
    ("br label %m\nm:\nbr label %m\nm1:", ""),
    ("br i1 true, label %m, label %m1\nm:\nbr label %m1\nm1:\nbr i1 true, label %m, label %m2\nm2:", ""),
    ("br label %m2\nd:\nbr i1 true, label %m, label %m1\nm:\nbr label %m1\nm1:\nbr label %m\nm2:", ""),
    ("br i1 true, label %m, label %m1\nm:\nret void\nm1:", ""),
    ("br i1 true, label %m, label %m1\nm:\nunreachable\nm1:", ""),
    ("", "!own = !{}"),
]
KINDS = ["dx.precise", "dx.nonuniform", "dx.controlflow.hints", "llvm.loop", "tbaa", "range", "noalias", "prof"]
NODES = ["!{}", "!{i32 $N}", "!{i32 0, i32 $N}", '!{!"x"}', "distinct !{!900}"]
NODES += ['distinct !{!900, !"dx.controlflow.hints", i32 $N, i32 1}', 'distinct !{!900, !{!"llvm.loop.unroll.full"}}']


def replace_one(pattern: str, make: Callable[[re.Match[str], random.Random], str], within: str = "") -> Mutation:
    """A mutation that replaces one match of `pattern`, on a line that starts with `within`."""

    def mutate(text: str, rng: random.Random) -> str:
        lines = re.finditer(rf"(?m)^{within}.*", text)
        found = [match for line in lines for match in re.compile(pattern).finditer(text, *line.span())]
        if not found:
            return text
        match = rng.choice(found)
        return text[: match.start()] + make(match, rng) + text[match.end() :]

    return mutate


def number(match: re.Match[str], rng: random.Random) -> str:
    return f"{match[1]} {rng.choice([int(match[2]) + rng.choice([-1, 1]), rng.choice(NUMBERS)])}"


def earlier_value(match: re.Match[str], rng: random.Random) -> str:
    function = match.string[match.string.rfind("\ndefine ", 0, match.start()) : match.start()]
    others = re.findall(rf"(?<=[( ]){re.escape(match[1])} ([%@-]?[\w.+]+)[,)]", function)
    return f"{match[1]} {rng.choice([*others, 'undef', 'zeroinitializer'])}"


def any_of(pattern: str) -> Callable[[re.Match[str], random.Random], str]:
    return lambda match, rng: rng.choice(re.findall(pattern, match.string))


def operator(match: re.Match[str], rng: random.Random) -> str:
    return rng.choice(next(group.split() for group in OPERATORS if match[0] in group.split()))


def filled(template: str, rng: random.Random) -> str:
    for name, choices in (("$T", TYPES), ("$U", TYPES), ("$I", INTEGERS), ("$N", NUMBERS)):
        template = template.replace(name, str(rng.choice(choices)))
    return template


def insert_snippet(text: str, rng: random.Random) -> str:
    code, outside = filled("\0".join(rng.choice(SNIPPETS)), rng).split("\0")
    text = replace_one(r"ret void", lambda match, _: f"{code}\n  ret void", "  ret")(text, rng)
    return f"%dx.own = type {{ i32 }}\n{text}\n{outside}\n"


def attach_metadata(text: str, rng: random.Random) -> str:
    text = replace_one(r"(?<=[^\[ ])$", lambda *_: f", !{rng.choice(KINDS)} !900", "  [%a-z]")(text, rng)
    return f"{text}\n!900 = {filled(rng.choice(NODES), rng)}\n"


def change_model(text: str, rng: random.Random) -> str:
    minor = rng.randint(0, 6)
    text = re.sub(r'(!\{!"\w+", i32 6, i32 )\d', rf"\g<1>{minor}", text)
    return re.sub(r"(?m)^(!dx.version = ).*", rf"\1!{{!901}}\n!901 = !{{i32 1, i32 {minor}}}", text)


MUTATIONS: list[tuple[int, Mutation]] = [
    (30, replace_one(r"\b(i8|i32|i64) (-?\d+)", number, r"!\d+ = ")),
    (12, replace_one(r"\b(i8|i32) (-?\d+)", number, "  ")),
    (10, replace_one(r"(i32|i8|float|half|%dx.types.Handle) [%-]?[\w.+]+", earlier_value, "  ")),
    (20, insert_snippet),
    (4, attach_metadata),
    (4, change_model),
    (4, replace_one(r".+", lambda *_: "", "  (call|store) ")),
    (3, replace_one(r".+", lambda match, _: f"{match[0]}\n{match[0]}", "  call ")),
    (3, replace_one(r"(?<=[{ ])!\d+", any_of(r"!\d+|null"), r"!\d+ = ")),
    (3, replace_one(r'!"\w*"', lambda _, rng: f'!"{rng.choice(SEMANTICS)}"', r"!\d+ = ")),
    (1, replace_one(r'!"[cvpghdma]s"', lambda _, rng: f'!"{rng.choice("cvpghdma")}s"')),
    (2, replace_one(r"true|false", lambda match, _: "true" if match[0] == "false" else "false")),
    (2, replace_one(r"label %[\w.]+", any_of(r"label %[\w.]+"), "  ")),
    (2, replace_one(rf"\b({'|'.join(' '.join(OPERATORS).split())})(?= )", operator)),
    (2, replace_one(r"(?<=, )\d$", lambda _, rng: str(rng.randint(0, 4)), "  .* extractvalue ")),
    (1, replace_one(r"half|float|i32", lambda _, rng: rng.choice(TYPES), "%")),
]


def mutant(modules: list[str], seed: int) -> str:
    rng = random.Random(seed)
    text = rng.choice(modules)
    weights, mutations = zip(*MUTATIONS)
    for mutate in rng.choices(mutations, weights, k=rng.choice([1, 1, 1, 2])):
        text = mutate(text, rng)
    return text


def dxcompiler(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-B", DXCOMPILER, *arguments], capture_output=True, text=True)


def valid_modules(scratch: Path) -> list[str]:
    modules = []
    for row in (HERE / "cases.tsv").read_text().splitlines():
        file, profile, flags = row.split("\t")
        dxcompiler("compile", HERE / file, profile, scratch / "valid.dxil", *flags.split()).check_returncode()
        modules.append(re.sub(r" *;.*", "", dxcompiler("disassemble", scratch / "valid.dxil").stdout))
    return modules


def refusals(containers: list[Path]) -> list[str]:
    """What the validator says against each container. It stops at the first, so a batch that fails is halved."""
    verdict = dxcompiler("validate", *containers)
    if verdict.returncode == 0:
        return []
    if len(containers) == 1:
        return [f"{containers[0].with_suffix('.ll')}: {verdict.stderr}"]
    half = len(containers) // 2
    return refusals(containers[:half]) + refusals(containers[half:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tdrs", type=Path)
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first mutant")
    options = parser.parse_args()

    scratch = Path(tempfile.mkdtemp(prefix="tdrs-mutants-"))
    modules = valid_modules(scratch)
    written, failures = [], []
    for seed in range(options.seed, options.seed + options.count):
        source, container = scratch / f"{seed}.ll", scratch / f"{seed}.dxil"
        source.write_text(mutant(modules, seed))
        run = subprocess.run([options.tdrs, "compile", source, "-o", container], capture_output=True, text=True)
        if run.returncode == 0:
            written.append(container)
        elif run.returncode != 1 or f"{source.name}:" not in run.stderr or container.exists():
            failures.append(f"{source}: no clean, located error: {run.stderr}")
    failures += refusals(written)

    print(*failures, sep="\n", end="\n" if failures else "")
    print(f"mutants: {options.count} made, {len(written)} compiled, {len(failures)} failed")
    if not failures:
        shutil.rmtree(scratch)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
