#include "go_asm.h"
#include "textflag.h"
#include "neon.h"

// Loads 32 lanes and applies them to V0-V3.
#define APPLY(op, row) \
	VLD1.P 64(row), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	op     V4.H8, V0.H8, V0.H8;                   \
	op     V5.H8, V1.H8, V1.H8;                   \
	op     V6.H8, V2.H8, V2.H8;                   \
	op     V7.H8, V3.H8, V3.H8

// func update(dst, src, add, sub, taken *row)
TEXT ·update(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	MOVD taken+32(FP), R4
	MOVD $(const_Units/32), R5

loop:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	APPLY(VADD, R2)
	APPLY(VSUB, R3)
	APPLY(VSUB, R4)
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	SUBS   $1, R5
	BNE    loop
	RET

// Loads 32 lanes of a relation and adds them to four registers.
#define RELATE(a, b, c, d) \
	VLD1.P 64(R9), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	VADD   V4.H8, a.H8, a.H8;                    \
	VADD   V5.H8, b.H8, b.H8;                    \
	VADD   V6.H8, c.H8, c.H8;                    \
	VADD   V7.H8, d.H8, d.H8

// Adds unit × (unit × weight) to two sums, with the unit clipped between V12 and V13.
#define ACTIVATE(units, weights, low, high) \
	SMAX(12, units, units);     \
	SMIN(13, units, units);     \
	MUL16(units, weights, 14);  \
	SMLAL(units, 14, low);      \
	SMLAL2(units, 14, high)

// Activates a view's 32 units, in the registers from first on, by the weights in V4-V7.
#define ACTIVATE_VIEW(first) \
	ACTIVATE((first), 4, 8, 9);     \
	ACTIVATE((first+1), 5, 10, 11); \
	ACTIVATE((first+2), 6, 8, 9);   \
	ACTIVATE((first+3), 7, 10, 11)

// func activate(s *sums, table *relationTable, relations []uint16, red, black *row) int64
TEXT ·activate(SB), NOSPLIT, $0-64
	MOVD s+0(FP), R0
	ADD  $(2*const_Units), R0, R1
	ADD  $(2*const_Units), R1, R2
	ADD  $(2*const_Units), R2, R3
	MOVD table+8(FP), R4
	MOVD relations_base+16(FP), R5
	MOVD relations_len+24(FP), R6
	MOVD red+40(FP), R7
	MOVD black+48(FP), R8
	VEOR V8.B16, V8.B16, V8.B16
	VEOR V9.B16, V9.B16, V9.B16
	VEOR V10.B16, V10.B16, V10.B16
	VEOR V11.B16, V11.B16, V11.B16
	VEOR V12.B16, V12.B16, V12.B16
	MOVD $const_UnitOne, R9
	VDUP R9, V13.H8
	MOVD $(const_Units/32), R10
	MOVD $(8*const_RelationUnits), R13

	// Each turn takes 32 units of every view. Only the first turns hear the relations.
loop:
	VLD1.P 64(R0), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1.P 64(R1), [V20.H8, V21.H8, V22.H8, V23.H8]
	VLD1.P 64(R2), [V24.H8, V25.H8, V26.H8, V27.H8]
	VLD1.P 64(R3), [V28.H8, V29.H8, V30.H8, V31.H8]
	CMP    $((const_Units-const_RelationUnits)/32), R10
	BLS    related
	CBZ    R6, related
	MOVD   R5, R11
	MOVD   R6, R12

relation:
	MOVHU.P 2(R11), R9
	MADD    R13, R4, R9, R9
	RELATE(V16, V17, V18, V19)
	RELATE(V20, V21, V22, V23)
	RELATE(V24, V25, V26, V27)
	RELATE(V28, V29, V30, V31)
	SUBS    $1, R12
	BNE     relation
	ADD     $256, R4

related:
	VLD1.P 64(R7), [V4.H8, V5.H8, V6.H8, V7.H8]
	ACTIVATE_VIEW(16)
	ACTIVATE_VIEW(20)
	VLD1.P 64(R8), [V4.H8, V5.H8, V6.H8, V7.H8]
	ACTIVATE_VIEW(24)
	ACTIVATE_VIEW(28)
	SUBS   $1, R10
	BNE    loop

	VADD V9.S4, V8.S4, V8.S4
	VADD V11.S4, V10.S4, V10.S4
	VADD V10.S4, V8.S4, V8.S4
	SADDLV(8, 8)
	VMOV V8.D[0], R0
	MOVD R0, ret+56(FP)
	RET
