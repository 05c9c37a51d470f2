#include "go_asm.h"
#include "textflag.h"

#define ROW (2*const_Units)

#define UPDATE(offset) \
	VMOVDQU offset(SI)(AX*1), Y0;     \
	VPADDW  offset(BX)(AX*1), Y0, Y0; \
	VPSUBW  offset(CX)(AX*1), Y0, Y0; \
	VPSUBW  offset(DX)(AX*1), Y0, Y0; \
	VMOVDQU Y0, offset(DI)(AX*1)

// func updateAVX2(dst, src, add, sub, taken *row)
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
	ADDQ $64, AX
	CMPQ AX, $ROW
	JB   loop
	VZEROUPPER
	RET

// Adds unit × (unit × weight) to sum, with the unit clipped between Y2 and Y3.
#define ACTIVATE(units, weights, sum) \
	VPMAXSW  units, Y2, Y4;   \
	VPMINSW  Y3, Y4, Y4;      \
	VPMULLW  weights, Y4, Y5; \
	VPMADDWD Y4, Y5, Y5;      \
	VPADDD   Y5, sum, sum

// func activateAVX2(s *sums, table *relationTable, relations []uint16, red, black *row) int64
TEXT ·activateAVX2(SB), NOSPLIT, $0-64
	MOVQ         s+0(FP), SI
	MOVQ         table+8(FP), DI
	MOVQ         relations_base+16(FP), R8
	MOVQ         relations_len+24(FP), R9
	MOVQ         red+40(FP), BX
	MOVQ         black+48(FP), CX
	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y2, Y2, Y2
	MOVL         $const_UnitOne, AX
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	XORQ         AX, AX

	// Y8-Y15 hold a block of 32 relation units of each view.
block:
	VMOVDQU (0*ROW)(SI)(AX*1), Y8
	VMOVDQU (0*ROW+32)(SI)(AX*1), Y9
	VMOVDQU (1*ROW)(SI)(AX*1), Y10
	VMOVDQU (1*ROW+32)(SI)(AX*1), Y11
	VMOVDQU (2*ROW)(SI)(AX*1), Y12
	VMOVDQU (2*ROW+32)(SI)(AX*1), Y13
	VMOVDQU (3*ROW)(SI)(AX*1), Y14
	VMOVDQU (3*ROW+32)(SI)(AX*1), Y15
	MOVQ    R9, R10
	TESTQ   R10, R10
	JZ      related

relation:
	MOVWQZX -2(R8)(R10*2), DX
	IMUL3Q  $(8*const_RelationUnits), DX, DX
	ADDQ    DI, DX
	VPADDW  0(DX), Y8, Y8
	VPADDW  32(DX), Y9, Y9
	VPADDW  64(DX), Y10, Y10
	VPADDW  96(DX), Y11, Y11
	VPADDW  128(DX), Y12, Y12
	VPADDW  160(DX), Y13, Y13
	VPADDW  192(DX), Y14, Y14
	VPADDW  224(DX), Y15, Y15
	DECQ    R10
	JNZ     relation

related:
	ACTIVATE(Y8, 0(BX)(AX*1), Y0)
	ACTIVATE(Y9, 32(BX)(AX*1), Y1)
	ACTIVATE(Y10, 0(BX)(AX*1), Y0)
	ACTIVATE(Y11, 32(BX)(AX*1), Y1)
	ACTIVATE(Y12, 0(CX)(AX*1), Y0)
	ACTIVATE(Y13, 32(CX)(AX*1), Y1)
	ACTIVATE(Y14, 0(CX)(AX*1), Y0)
	ACTIVATE(Y15, 32(CX)(AX*1), Y1)
	ADDQ $256, DI
	ADDQ $64, AX
	CMPQ AX, $(2*const_RelationUnits)
	JB   block

others:
	VMOVDQU (BX)(AX*1), Y6
	VMOVDQU (CX)(AX*1), Y7
	ACTIVATE((0*ROW)(SI)(AX*1), Y6, Y0)
	ACTIVATE((1*ROW)(SI)(AX*1), Y6, Y1)
	ACTIVATE((2*ROW)(SI)(AX*1), Y7, Y0)
	ACTIVATE((3*ROW)(SI)(AX*1), Y7, Y1)
	ADDQ    $32, AX
	CMPQ    AX, $ROW
	JB      others

	// The whole sum may need more than 32 bits.
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPMOVSXDQ    X0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDQ       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, ret+56(FP)
	VZEROUPPER
	RET
