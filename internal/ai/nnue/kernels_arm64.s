#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. The arguments are register numbers,
// the destination last, and the sources hold eight 16-bit lanes.
#define SMAX(m, n, d) WORD $(0x4e606400 | (m)<<16 | (n)<<5 | (d))
#define SMIN(m, n, d) WORD $(0x4e606c00 | (m)<<16 | (n)<<5 | (d))
#define MUL16(m, n, d) WORD $(0x4e609c00 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(m, n, d) WORD $(0x0e608000 | (m)<<16 | (n)<<5 | (d))
#define SMLAL2(m, n, d) WORD $(0x4e608000 | (m)<<16 | (n)<<5 | (d))
// This one sums four 32-bit lanes into 64 bits.
#define SADDLV(n, d) WORD $(0x4eb03800 | (n)<<5 | (d))

// Loads 32 lanes and applies them to V0-V3.
#define APPLY(op, row) \
	VLD1.P 64(row), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	op     V4.H8, V0.H8, V0.H8;                   \
	op     V5.H8, V1.H8, V1.H8;                   \
	op     V6.H8, V2.H8, V2.H8;                   \
	op     V7.H8, V3.H8, V3.H8

// func update(dst, src, add, sub, taken *lanes)
TEXT ·update(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	MOVD taken+32(FP), R4
	MOVD $(2*const_sideLanes/32), R5

loop:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	APPLY(VADD, R2)
	APPLY(VSUB, R3)
	APPLY(VSUB, R4)
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	SUBS   $1, R5
	BNE    loop
	RET

// Adds unit × (unit × weight) to two sums, with the unit clipped between V20 and V21.
#define ACTIVATE(units, weights, low, high) \
	SMAX(20, units, units);         \
	SMIN(21, units, units);         \
	MUL16(units, weights, weights); \
	SMLAL(units, weights, low);     \
	SMLAL2(units, weights, high)

// func activate(mover, other *half, weights *lanes) int64
TEXT ·activate(SB), NOSPLIT, $0-32
	MOVD mover+0(FP), R0
	MOVD other+8(FP), R1
	MOVD weights+16(FP), R2
	ADD  $(2*const_sideLanes), R2, R3
	VEOR V16.B16, V16.B16, V16.B16
	VEOR V17.B16, V17.B16, V17.B16
	VEOR V18.B16, V18.B16, V18.B16
	VEOR V19.B16, V19.B16, V19.B16
	VEOR V20.B16, V20.B16, V20.B16
	MOVD $const_UnitOne, R4
	VDUP R4, V21.H8
	MOVD $(const_sideLanes/16), R5

loop:
	VLD1.P 32(R0), [V0.H8, V1.H8]
	VLD1.P 32(R1), [V2.H8, V3.H8]
	VLD1.P 32(R2), [V4.H8, V5.H8]
	VLD1.P 32(R3), [V6.H8, V7.H8]
	ACTIVATE(0, 4, 16, 17)
	ACTIVATE(1, 5, 18, 19)
	ACTIVATE(2, 6, 16, 17)
	ACTIVATE(3, 7, 18, 19)
	SUBS   $1, R5
	BNE    loop

	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	SADDLV(16, 16)
	VMOV  V16.D[0], R0
	MOVD  R0, ret+24(FP)
	RET
