; `fneg`, `freeze`, `poison`, `unreachable`, newer flags and a division by zero.
define void @main() #0 {
  %n = call i32 @input(i32 0)
  %x = uitofp nneg i32 %n to float
  %minus = fneg reassoc nnan ninf nsz arcp afn float %x
  %exact = fmul nsz contract float %minus, %x
  %bits = bitcast float %exact to i32
  %frozen = freeze i32 %bits
  %joined = or disjoint i32 %frozen, poison
  %never = udiv i32 %joined, 0
  %sum = add nuw i32 %joined, %never
  %is.zero = icmp samesign eq i32 %n, 0
  br i1 %is.zero, label %impossible, label %write
impossible:
  unreachable
write:
  call void @emit(i32 0, i32 %sum)
  ret void
}
