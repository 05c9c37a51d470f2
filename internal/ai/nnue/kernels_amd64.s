#include "go_asm.h"
#include "textflag.h"

#define HALF_BYTES (2*const_sideLanes)

#define UPDATE(offset) \
	VMOVDQU offset(SI)(AX*1), Y0;     \
	VPADDW  offset(BX)(AX*1), Y0, Y0; \
	VPSUBW  offset(CX)(AX*1), Y0, Y0; \
	VPSUBW  offset(DX)(AX*1), Y0, Y0; \
	VMOVDQU Y0, offset(DI)(AX*1)

// func updateAVX2(dst, src, add, sub, taken *lanes)
TEXT ·updateAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), BX
	MOVQ sub+24(FP), CX
	MOVQ taken+32(FP), DX
	XORQ AX, AX

loop:
	UPDATE(0)
	UPDATE(32)
	UPDATE(64)
	UPDATE(96)
	ADDQ $128, AX
	CMPQ AX, $(2*HALF_BYTES)
	JB   loop
	VZEROUPPER
	RET

// Adds unit × (unit × weight) to sum, with the unit clipped between Y2 and Y3.
#define ACTIVATE(units, weights, sum) \
	VPMAXSW  (units)(AX*1), Y2, Y4;   \
	VPMINSW  Y3, Y4, Y4;              \
	VPMULLW  (weights)(AX*1), Y4, Y5; \
	VPMADDWD Y4, Y5, Y5;              \
	VPADDD   Y5, sum, sum

// func activateAVX2(mover, other *half, weights *lanes) int64
TEXT ·activateAVX2(SB), NOSPLIT, $0-32
	MOVQ         mover+0(FP), SI
	MOVQ         other+8(FP), DI
	MOVQ         weights+16(FP), BX
	LEAQ         HALF_BYTES(BX), CX
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	MOVL         $const_UnitOne, AX
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	XORQ         AX, AX

loop:
	ACTIVATE(SI, BX, Y0)
	ACTIVATE(DI, CX, Y1)
	ADDQ $32, AX
	CMPQ AX, $HALF_BYTES
	JB   loop

	// The whole sum may need more than 32 bits.
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPMOVSXDQ    X0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, ret+24(FP)
	VZEROUPPER
	RET
