; A vector of floats is a result.

; XFAIL: !UnpassableType
; RUN: not --crash llc %{nvptx} %s -o %t.ptx

define <4 x float> @callee(<4 x float> %x) {
  ret <4 x float> %x
}

define void @caller(ptr %p) {
  %x = load <4 x float>, ptr %p
  %y = call <4 x float> @callee(<4 x float> %x)
  store <4 x float> %y, ptr %p
  ret void
}
