// The classes that describe searchable tables, for files that have no LLVM tree to include from.
// llvm-tblgen reads them as it reads its own. docs/searchable-tables.md explains every field.

#ifndef TDRS_SEARCHABLE_TABLE
#define TDRS_SEARCHABLE_TABLE

// An enum with an entry for each def of `FilterClass`.
class GenericEnum {
  string FilterClass;
  string NameField;
  string ValueField;
  string UnderlyingType;
}

// An array with a row for each def of `FilterClass`.
class GenericTable {
  string FilterClass;
  string FilterClassField;
  string CppTypeName = FilterClass;
  list<string> Fields;
  list<string> PrimaryKey;
  string PrimaryKeyName;
  bit PrimaryKeyEarlyOut = false;
  bit PrimaryKeyReturnRange = false;
}

// One more look-up function for `Table`, named after the def.
class SearchIndex {
  GenericTable Table;
  list<string> Key;
  bit EarlyOut = false;
}

// The older form: a subclass is a table, an enum and their look-up functions in one.
class SearchableTable {
  list<string> SearchableFields;
  string EnumNameField = "Name";
  string EnumValueField;
}

#endif
