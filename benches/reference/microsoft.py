"""Times Microsoft's compiler in this process, for compiling.rs.

usage: microsoft.py RUNS assemble|compile FILE.hlsl PROFILE [DXC FLAGS ...]

It prints the median seconds that it takes to compile the HLSL, or to assemble that shader's text, and then the text.
"""

import re
import statistics
import sys
import timeit
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "shared/dxil"))
import dxcompiler  # noqa: E402


def main(runs: str, job: str, source: str, profile: str, *flags: str) -> None:
    def compile_hlsl() -> bytes:
        return bytes(dxcompiler.compile_hlsl(Path(source), profile, list(flags)))

    text = re.sub(r" *;.*", "", dxcompiler.disassemble(compile_hlsl()))
    encoded = text.encode()
    timed = {"compile": compile_hlsl, "assemble": lambda: dxcompiler.assemble(encoded)}[job]
    print(statistics.median(timeit.repeat(timed, number=1, repeat=int(runs))))
    print(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
