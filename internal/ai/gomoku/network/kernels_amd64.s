#include "go_asm.h"
#include "textflag.h"

// A vector takes 64 bytes, or two registers.

#define HEAR(op, field) \
	MOVWQZX field(SI), AX;        \
	SHLQ    $6, AX;               \
	op      (BX)(AX*1), Y0, Y0;   \
	op      32(BX)(AX*1), Y1, Y1

// Stores half of a point's sums, and its units, and keeps the total.
#define STORE(sums, offset, total) \
	VMOVDQU sums, (State_sums+offset)(DX);          \
	VPMAXSW Y2, sums, sums;                         \
	VPMINSW Y3, sums, sums;                         \
	VPSUBW  (State_units+offset)(DX), total, total; \
	VPADDW  sums, total, total;                     \
	VMOVDQU sums, (State_units+offset)(DX)

// func applyAVX2(s *State, rows *[Taken + 1]Vector, steps []Step)
TEXT ·applyAVX2(SB), NOSPLIT, $0-40
	MOVQ         s+0(FP), DI
	MOVQ         rows+8(FP), BX
	MOVQ         steps_base+16(FP), SI
	MOVQ         steps_len+24(FP), CX
	TESTQ        CX, CX
	JZ           done
	VPXOR        Y2, Y2, Y2
	MOVL         $const_UnitOne, AX
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	VMOVDQU      State_total(DI), Y4
	VMOVDQU      (State_total+32)(DI), Y5

step:
	MOVWQZX Step_Point(SI), DX
	SHLQ    $6, DX
	ADDQ    DI, DX
	VMOVDQU State_sums(DX), Y0
	VMOVDQU (State_sums+32)(DX), Y1
	HEAR(VPADDW, Step_To)
	HEAR(VPADDW, (Step_To+2))
	HEAR(VPSUBW, Step_From)
	HEAR(VPSUBW, (Step_From+2))
	STORE(Y0, 0, Y4)
	STORE(Y1, 32, Y5)
	ADDQ    $Step__size, SI
	DECQ    CX
	JNZ     step
	VMOVDQU Y4, State_total(DI)
	VMOVDQU Y5, (State_total+32)(DI)
	VZEROUPPER

done:
	RET

// func dotsAVX2(products []int32, vectors []Vector, picks []Point, by *Vector)
TEXT ·dotsAVX2(SB), NOSPLIT, $0-80
	MOVQ    products_base+0(FP), DI
	MOVQ    vectors_base+24(FP), BX
	MOVQ    picks_base+48(FP), SI
	MOVQ    picks_len+56(FP), CX
	MOVQ    by+72(FP), AX
	TESTQ   CX, CX
	JZ      done
	VMOVDQU (AX), Y2
	VMOVDQU 32(AX), Y3

pick:
	MOVWQZX      -2(SI)(CX*2), AX
	SHLQ         $6, AX
	VPMADDWD     (BX)(AX*1), Y2, Y0
	VPMADDWD     32(BX)(AX*1), Y3, Y1
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, -4(DI)(CX*4)
	DECQ         CX
	JNZ          pick
	VZEROUPPER

done:
	RET
