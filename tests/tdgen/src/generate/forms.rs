//! The forms that an expression of each type can take. `operators.rs` fills in the holes.
//!
//! | Hole | Filled with |
//! | --- | --- |
//! | `int`, `bit`, `bits`, `string`, `dag`, `[X]` | An expression of that type |
//! | `T`, `E` | An expression of the wanted type, or of its element type |
//! | `U`, `K`, `R` | The same for a random type, a comparable one and a class, each fixed in a form |
//! | `number`, `text` | Anything that converts to `int`; anything that can be pasted |
//! | `?X` | An expression that may be unset |
//! | `:X` | The name of the type |
//! | `=X`, `^X` | A new variable; an expression that can mention the new variables |
//! | `N`, `name`, `regex` | A small literal, the name of a def, a regular expression |
//!
//! Partial operators come mostly with operands that keep them defined. A dag's operator is named
//! where a `[` or `{` could follow it, and lists are padded so that `[{` never starts code.

pub(super) const ANY: &[&str] = &[
    "!if(`number`, `T`, `T`)",
    "!if(`bit`, `T`, `T`)",
    "!cond(`bit`: `T`, true: `T`)",
    "!cond(`number`: `T`, `bit`: `T`, 1: `T`)",
    "!head(!listconcat(`[T]`, [ `T` ]<`:T`>))",
    "!head(!listsplat(`T`, 2))",
    "!cast<`:T`>(`T`)",
    "!getdagarg<`:T`>((ops:$o `U`, `T`:$k), 1)",
    "!getdagarg<`:T`>(!con((ops:$o `T`:$k), !setdagop(`dag`, ops)), \"k\")",
];

/// The accumulator takes the exact type of the start value, which few records share.
pub(super) const NOT_RECORD: &[&str] = &["!foldl(`T`, `[U]`, `=T`, `=U`, `^T`)"];

pub(super) const INT: &[&str] = &[
    "!add(`number`, `number`)",
    "!add(`int`, `number`, `int`)",
    "!sub(`number`, `number`)",
    "!mul(`number`, `number`)",
    "!mul(`int`, `int`, `N`)",
    "!div(`number`, !or(`int`, 1))",
    "!div(`int`, 3)",
    "!and(`number`, `number`)",
    "!and(`bit`, `bit`, `int`)",
    "!or(`number`, `number`)",
    "!xor(`number`, `number`)",
    "!not(`number`)",
    "!shl(`number`, `N`)",
    "!sra(`number`, !and(`int`, 63))",
    "!srl(`number`, `N`)",
    "!logtwo(!add(!and(`int`, 255), 1))",
    "!size(`[U]`)",
    "!size(`string`)",
    "!size(`dag`)",
    "!empty(`[U]`)",
    "!empty(`string`)",
    "!empty(`dag`)",
    "!find(`string`, `string`)",
    "!find(!strconcat(`string`, \"ab\"), `string`, 2)",
    "!cast<int>(`number`)",
    "!isa<`:R`>(`U`)",
    "!isa<`:U`>(`U`)",
    "!isa<`:K`>(`K`)",
    "!initialized(`?U`)",
    "!exists<`:R`>(`name`)",
    "!exists<`:R`>(`string`)",
];

pub(super) const BIT: &[&str] = &[
    "!eq(`K`, `K`)",
    "!ne(`K`, `K`)",
    "!eq(`number`, `int`)",
    "!eq(`R`, `R`)",
    "!ne(`R`, `R`)",
    "!lt(`K`, `K`)",
    "!le(`K`, `K`)",
    "!gt(`K`, `K`)",
    "!ge(`int`, `number`)",
    "!match(`string`, `regex`)",
    "!cast<bit>(!not(`number`))",
    "!cast<bit>(!and(`bit`, `bit`))",
    "!cast<bit>(!or(`bit`, `bit`))",
];

pub(super) const BITS: &[&str] = &["!cast<`:T`>(!and(`int`, 1))"];

pub(super) const STRING: &[&str] = &[
    "`string` # `text`",
    "`string` # `text` # `text`",
    "\"p\" # `text`",
    "!strconcat(`string`, `string`)",
    "!strconcat(`string`, `string`, `string`)",
    "!interleave(`[K]`, `string`)",
    "!subst(\"a\", `string`, `string`)",
    "!subst(!strconcat(`string`, \"b\"), `string`, `string`)",
    "!substr(!strconcat(`string`, \"abc\"), `N`)",
    "!substr(`string`, 0, `N`)",
    "!tolower(`string`)",
    "!toupper(`string`)",
    "!cast<string>(`text`)",
    "!repr(`U`)",
    "!getdagname(!con((ops:$o `U`:$k), !setdagop(`dag`, ops)), 0)",
    "!getdagopname(!setdagopname(`dag`, `string`))",
];

pub(super) const DAG: &[&str] = &[
    "!con(!setdagop(`dag`, ops), (ops:$o `U`:$k))",
    "!con((ops:$o), !setdagop(`dag`, ops), !setdagop(`dag`, ops))",
    "!dag(`R`, `[U]`, ?)",
    "!dag(ops, ?, `[string]`)",
    "!dag(!getdagop(`dag`), [ `U`, ? ]<`:U`>, [`string`, `?string`]<string>)",
    "!setdagop(`dag`, `R`)",
    "!setdagopname(`dag`, `string`)",
    "!setdagarg(!con((ops 1:$k), !setdagop(`dag`, ops)), \"k\", `?U`)",
    "!setdagarg((ops:$o `U`, `K`), !and(`int`, 1), `U`)",
    "!setdagname((ops:$o `U`, `K`:$k), !and(`int`, 1), `string`)",
    "!foreach(node, (ops `R`, (ins `R`):$k), !subst(ops, ins, node))",
    "!foreach(node, `dag`, node)",
    "(!getdagop(`dag`):$o `U`)",
];

pub(super) const LIST: &[&str] = &[
    "!listconcat(`T`, `T`)",
    "!listconcat(`T`, `T`, `T`)",
    "`T` # `T`",
    "!listsplat(`E`, `N`)",
    "!listsplat(`E`, !and(`int`, 3))",
    "!listremove(`T`, `T`)",
    "!listflatten(!listconcat([ `T` ]<`:T`>, `[T]`))",
    "!tail(!listconcat([ `E` ]<`:E`>, `T`))",
    "!foreach(`=U`, `[U]`, `^E`)",
    "!foreach(`=E`, `T`, `^E`)",
    "!filter(`=E`, `T`, `^number`)",
];

pub(super) const INT_LIST: &[&str] = &[
    "!range(`N`)",
    "!range(!and(`int`, 3), 5)",
    "!range(`N`, !and(`int`, 7), 2)",
    "!range(4, `N`, -1)",
    "!range(`[U]`)",
];

pub(super) const RECORD: &[&str] = &[
    "!subst(`T`, `T`, `T`)",
    "!getdagop<`:T`>(!setdagop(`dag`, `T`))",
    "!cast<`:T`>(!cast<string>(`T`))",
];

pub(super) const RECORD_LIST: &[&str] = &["!instances<`:E`>()", "!instances<`:E`>(`regex`)"];

/// Forms whose result may be unset.
pub(super) const UNSET: &[&str] = &[
    "?",
    "?",
    "!if(`number`, `?T`, `T`)",
    "!if(`bit`, `T`, ?)",
    "!cond(`bit`: ?, true: `T`)",
    "!getdagarg<`:T`>((ops:$o `?U`), 0)",
];

/// Conditions that always hold.
pub(super) const TRUTH: &[&str] = &[
    "!or(`number`, 1)",
    "!ge(!size(`[U]`), 0)",
    "!if(`number`, true, 2)",
];
