// Prints the positions of the rows that each C++ look-up gives. probes.rs.in does the same in Rust.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

// As much of LLVM's support library as the generated code uses.
struct StringRef : std::string_view {
  using std::string_view::string_view;
  StringRef(const std::string &text) : std::string_view(text) {}
  std::string upper() const {
    std::string text(*this);
    for (char &c : text) c = std::toupper(c);
    return text;
  }
};

namespace llvm {
template <class It> struct iterator_range { It first, last; };
template <class It> iterator_range<It> make_range(It first, It last) { return {first, last}; }
} // namespace llvm

template <class T> struct ArrayRef {
  const T *items;
  size_t size;
  template <size_t N> ArrayRef(const T (&array)[N]) : items(array), size(N) {}
  const T *begin() const { return items; }
  const T *end() const { return items + size; }
  const T &operator[](size_t at) const { return items[at]; }
};

#define GET_Capability_DECL
#define GET_GroupOperation_DECL
#define GET_Op_DECL
#define GET_Bank_DECL
#include "SPIRVGenTables.inc"
#include "keysGenTables.inc"

struct GroupInstruction { Op Opcode; const char *Builtin; Capability Needs; bool IsLogical; };
struct WorkGroupFunction { const char *Name; Op Opcode; GroupOperation Operation; };
struct Register { const char *Name; Bank Home; uint8_t Encoding, Slot; bool IsControl; int Width; };

#define GET_GroupInstructions_IMPL
#define GET_WorkGroupFunctions_IMPL
#define GET_Registers_IMPL
#define GET_ControlRegisters_IMPL
#define GET_Banked_IMPL
#include "SPIRVGenTables.inc"
#include "keysGenTables.inc"

template <class Key, class Row>
void show(const char *label, Key key, const Row *table, llvm::iterator_range<const Row *> found) {
  std::cout << label << ' ' << key << ':';
  for (const Row *row = found.first; row != found.last; ++row) std::cout << ' ' << row - table;
  std::cout << '\n';
}

template <class Key, class Row> void show(const char *label, Key key, const Row *table, const Row *found) {
  show(label, key, table, llvm::make_range(found, found ? found + 1 : found));
}

std::vector<std::string> spellings(const std::string &name) {
  return {name, StringRef(name).upper(), name + "x", name.substr(0, name.size() - 1), ""};
}

int main() {
  for (auto &row : GroupInstructions) {
    show("opcode", row.Opcode, GroupInstructions, lookupGroupInstruction(row.Opcode));
    for (auto &name : spellings(row.Builtin)) show("builtin", name, GroupInstructions, lookupGroupBuiltin(name));
  }
  for (auto &row : WorkGroupFunctions) {
    show("operation", row.Opcode, WorkGroupFunctions, lookupWorkGroupFunctionByOpcode(row.Opcode, row.Operation));
    for (auto &name : spellings(row.Name)) show("function", name, WorkGroupFunctions, lookupWorkGroupFunction(name));
  }

  const Bank banks[] = {General, Integer, Float, Control};
  for (auto &row : Registers)
    for (auto &name : spellings(row.Name)) {
      show("name", name, Registers, registerByName(name));
      for (Bank bank : banks) show("bank and name", name, Registers, registerByBankAndName(bank, name));
    }
  for (int number = 0; number < 256; ++number) {
    show("range", number, Registers, registersByEncoding(number));
    show("slot", number, Registers, registerBySlot(number));
    show("control", number, ControlRegisters, controlByEncoding(number));
    for (bool kind : {false, true}) show("kind", number, Registers, registerByEncodingAndKind(number, kind));
    for (Bank bank : banks) show("banked", number, Banked, bankedByEncoding(bank, number));
  }
}
