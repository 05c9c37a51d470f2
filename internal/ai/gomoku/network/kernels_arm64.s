#include "go_asm.h"
#include "textflag.h"
#include "../../nnue/neon.h"

// A vector takes 64 bytes, or four registers.

#define HEAR(op, field) \
	MOVHU field(R2), R4;                      \
	ADD   R4<<6, R1, R4;                      \
	VLD1  (R4), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	op    V4.H8, V0.H8, V0.H8;                \
	op    V5.H8, V1.H8, V1.H8;                \
	op    V6.H8, V2.H8, V2.H8;                \
	op    V7.H8, V3.H8, V3.H8

// Clips sums between V12 and V13, and puts them in the total in place of the old units.
#define CLIP(number, sums, old, total) \
	SMAX(12, number, number);        \
	SMIN(13, number, number);        \
	VSUB old.H8, total.H8, total.H8; \
	VADD sums.H8, total.H8, total.H8

// func apply(s *State, rows *[Taken + 1]Vector, steps []Step)
TEXT ·apply(SB), NOSPLIT, $0-40
	MOVD s+0(FP), R0
	MOVD rows+8(FP), R1
	MOVD steps_base+16(FP), R2
	MOVD steps_len+24(FP), R3
	CBZ  R3, done
	VEOR V12.B16, V12.B16, V12.B16
	MOVD $const_UnitOne, R4
	VDUP R4, V13.H8
	ADD  $State_total, R0, R6
	VLD1 (R6), [V8.H8, V9.H8, V10.H8, V11.H8]

step:
	MOVHU Step_Point(R2), R5
	ADD   R5<<6, R0, R5
	VLD1  (R5), [V0.H8, V1.H8, V2.H8, V3.H8]
	HEAR(VADD, Step_To)
	HEAR(VADD, (Step_To+2))
	HEAR(VSUB, Step_From)
	HEAR(VSUB, (Step_From+2))
	VST1  [V0.H8, V1.H8, V2.H8, V3.H8], (R5)
	ADD   $State_units, R5
	VLD1  (R5), [V4.H8, V5.H8, V6.H8, V7.H8]
	CLIP(0, V0, V4, V8)
	CLIP(1, V1, V5, V9)
	CLIP(2, V2, V6, V10)
	CLIP(3, V3, V7, V11)
	VST1  [V0.H8, V1.H8, V2.H8, V3.H8], (R5)
	ADD   $Step__size, R2
	SUBS  $1, R3
	BNE   step
	VST1  [V8.H8, V9.H8, V10.H8, V11.H8], (R6)

done:
	RET

#define MULTIPLY(a, b) \
	SMLAL(a, b, 8); \
	SMLAL2(a, b, 9)

// func dots(products []int32, vectors []Vector, picks []Point, by *Vector)
TEXT ·dots(SB), NOSPLIT, $0-80
	MOVD products_base+0(FP), R0
	MOVD vectors_base+24(FP), R1
	MOVD picks_base+48(FP), R2
	MOVD picks_len+56(FP), R3
	MOVD by+72(FP), R4
	CBZ  R3, done
	VLD1 (R4), [V4.H8, V5.H8, V6.H8, V7.H8]

pick:
	MOVHU.P 2(R2), R4
	ADD     R4<<6, R1, R4
	VLD1    (R4), [V0.H8, V1.H8, V2.H8, V3.H8]
	VEOR    V8.B16, V8.B16, V8.B16
	VEOR    V9.B16, V9.B16, V9.B16
	MULTIPLY(0, 4)
	MULTIPLY(1, 5)
	MULTIPLY(2, 6)
	MULTIPLY(3, 7)
	VADD    V9.S4, V8.S4, V8.S4
	VADDV   V8.S4, V8
	VST1.P  V8.S[0], 4(R0)
	SUBS    $1, R3
	BNE     pick

done:
	RET
