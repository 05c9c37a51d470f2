#include "textflag.h"

// A vector of 64 floats lives in Y0-Y7. EACH applies a macro to every part.
#define EACH(step) \
	step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3); \
	step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)

// Points AX at the row of the next input, with the inputs in SI and the table in BX.
#define NEXT_ROW \
	MOVWQZX (SI), AX; \
	ADDQ    $2, SI;   \
	SHLQ    $8, AX;   \
	ADDQ    BX, AX

#define ONES(y, x) \
	MOVL         $0x3f800000, R10; \
	VMOVD        R10, x;           \
	VBROADCASTSS x, y

#define LOAD(at, y) VMOVUPS at(AX), y
#define GATHER(at, y) VADDPS at(AX), y, y
#define SCATTER(at, y) VADDPS at(AX), y, Y8; VMOVUPS Y8, at(AX)

#define ACTIVATE(at, y) \
	VMAXPS      Y9, y, y;  \
	VMINPS      Y10, y, y; \
	VMOVUPS     y, at(DI); \
	VMULPS      y, y, y;   \
	VFMADD231PS at(DX), y, Y8

// func forwardViewAVX2(clipped, bias, output *vector, rows *table, inputs []uint16) (sum float32)
TEXT ·forwardViewAVX2(SB), NOSPLIT, $0-60
	MOVQ clipped+0(FP), DI
	MOVQ bias+8(FP), AX
	MOVQ output+16(FP), DX
	MOVQ rows+24(FP), BX
	MOVQ inputs_base+32(FP), SI
	MOVQ inputs_len+40(FP), CX
	EACH(LOAD)

	// A position has at least its two generals.
loop:
	NEXT_ROW
	EACH(GATHER)
	DECQ CX
	JNZ  loop

	VXORPS       Y8, Y8, Y8
	VXORPS       Y9, Y9, Y9
	ONES(Y10, X10)
	EACH(ACTIVATE)
	VEXTRACTF128 $1, Y8, X0
	VADDPS       X8, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, sum+56(FP)
	RET

// With the slope in Y9, adds to the output's gradient and leaves the unit's in y.
#define DERIVE(at, y) \
	VMOVUPS     at(DI), Y11;       \
	VMULPS      Y9, Y11, y;        \
	VMOVUPS     at(R8), Y8;        \
	VFMADD231PS Y11, y, Y8;        \
	VMOVUPS     Y8, at(R8);        \
	VADDPS      y, y, y;           \
	VMULPS      at(DX), y, y;      \
	VCMPPS      $1, Y10, Y11, Y11; \
	VANDPS      Y11, y, y

// func backwardViewAVX2(clipped, output, outputGradient, biasGradient *vector, rows *table, inputs []uint16, slope float32)
TEXT ·backwardViewAVX2(SB), NOSPLIT, $0-68
	MOVQ         clipped+0(FP), DI
	MOVQ         output+8(FP), DX
	MOVQ         outputGradient+16(FP), R8
	MOVQ         biasGradient+24(FP), AX
	MOVQ         rows+32(FP), BX
	MOVQ         inputs_base+40(FP), SI
	MOVQ         inputs_len+48(FP), CX
	VBROADCASTSS slope+64(FP), Y9
	ONES(Y10, X10)
	EACH(DERIVE)
	EACH(SCATTER)

loop:
	NEXT_ROW
	EACH(SCATTER)
	DECQ CX
	JNZ  loop
	VZEROUPPER
	RET
