if true then def Then;
if 0 then def Skipped; else def Else;
if 0b10 then { def NonZeroBits; }

// An `else` belongs to the nearest `if`.
if true then if false then def Inner; else def Dangling;

foreach i = 0...2 in
  if !eq(i, 0) then def Zero;
  else if !eq(i, 1) then def One;
  else { defvar name = "Many" # i; def name; }

multiclass Optional<bit wanted> {
  def _always;
  if wanted then def _wanted; else def _unwanted;
}
defm Yes : Optional<true>;
defm No : Optional<false>;
