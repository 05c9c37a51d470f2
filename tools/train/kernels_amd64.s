#include "go_asm.h"
#include "textflag.h"

// A block of 32 floats lives in Y0-Y3. EACH applies a macro to every part.
#define EACH(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)

// R8 is the offset within a row of R10 bytes. NEXT moves it on, and repeats until the row ends.
#define NEXT(bytes, label) \
	ADDQ $bytes, R8; \
	CMPQ R8, R10;    \
	JB   label

// Points AX at the block in row number R9 of those listed at SI, with the table in BX.
#define ROW \
	MOVWQZX (SI)(R9*2), AX; \
	IMULQ   R10, AX;        \
	ADDQ    BX, AX;         \
	ADDQ    R8, AX;         \
	INCQ    R9

#define CONSTANT(value, y, x) \
	MOVSS        $value, x; \
	VBROADCASTSS x, y

#define LOAD(at, y) VMOVUPS at(DI)(R8*1), y
#define STORE(at, y) VMOVUPS y, at(DI)(R8*1)
#define GATHER(at, y) VADDPS at(AX), y, y
#define SCATTER(at, y) VADDPS at(AX), y, Y8; VMOVUPS Y8, at(AX)

// Loads the arguments that gather and scatter share, and starts at the first block.
#define ROW_ARGUMENTS \
	MOVQ v_base+0(FP), DI;       \
	MOVQ v_len+8(FP), R10;       \
	SHLQ $2, R10;                \
	MOVQ table_base+24(FP), BX;  \
	MOVQ rows_base+48(FP), SI;   \
	MOVQ rows_len+56(FP), CX;    \
	XORQ R8, R8

// func gatherAVX2(v, table []float32, rows []uint16)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	ROW_ARGUMENTS

block:
	EACH(LOAD)
	XORQ R9, R9
	JMP  test

row:
	ROW
	EACH(GATHER)

test:
	CMPQ R9, CX
	JB   row
	EACH(STORE)
	NEXT(128, block)
	VZEROUPPER
	RET

// func scatterAVX2(v, table []float32, rows []uint16)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-72
	ROW_ARGUMENTS

block:
	EACH(LOAD)
	XORQ R9, R9
	JMP  test

row:
	ROW
	EACH(SCATTER)

test:
	CMPQ R9, CX
	JB   row
	NEXT(128, block)
	VZEROUPPER
	RET

// func activateAVX2(hidden, output *vector) (sum float32)
TEXT ·activateAVX2(SB), NOSPLIT, $0-20
	MOVQ   hidden+0(FP), DI
	MOVQ   output+8(FP), DX
	MOVQ   $const_vectorBytes, R10
	CONSTANT(1.0, Y3, X3)
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	XORQ   R8, R8

loop:
	VMAXPS      (DI)(R8*1), Y2, Y0
	VMINPS      Y3, Y0, Y0
	VMOVUPS     Y0, (DI)(R8*1)
	VMULPS      Y0, Y0, Y0
	VFMADD231PS (DX)(R8*1), Y0, Y1
	NEXT(32, loop)

	VEXTRACTF128 $1, Y1, X0
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, sum+16(FP)
	RET

// func deriveAVX2(hidden, output, outputGradient *vector, slope float32)
TEXT ·deriveAVX2(SB), NOSPLIT, $0-28
	MOVQ         hidden+0(FP), DI
	MOVQ         output+8(FP), DX
	MOVQ         outputGradient+16(FP), BX
	MOVQ         $const_vectorBytes, R10
	CONSTANT(1.0, Y3, X3)
	VBROADCASTSS slope+24(FP), Y4
	XORQ         R8, R8

loop:
	VMOVUPS     (DI)(R8*1), Y1
	VMULPS      Y4, Y1, Y0
	VMOVUPS     (BX)(R8*1), Y2
	VFMADD231PS Y1, Y0, Y2
	VMOVUPS     Y2, (BX)(R8*1)
	VADDPS      Y0, Y0, Y0
	VMULPS      (DX)(R8*1), Y0, Y0
	VCMPPS      $1, Y3, Y1, Y1
	VANDPS      Y1, Y0, Y0
	VMOVUPS     Y0, (DI)(R8*1)
	NEXT(32, loop)
	VZEROUPPER
	RET

// func adamAVX2(gradient []float32, m *moments, rate, decay float32)
TEXT ·adamAVX2(SB), NOSPLIT, $0-40
	MOVQ         gradient_base+0(FP), DI
	MOVQ         gradient_len+8(FP), R10
	SHLQ         $2, R10
	MOVQ         m+24(FP), SI
	MOVQ         moments_value(SI), AX
	MOVQ         moments_mean(SI), BX
	MOVQ         moments_power(SI), CX
	VBROADCASTSS ·adamConstants+0(SB), Y8
	VBROADCASTSS ·adamConstants+4(SB), Y9
	VBROADCASTSS ·adamConstants+8(SB), Y10
	VBROADCASTSS ·adamConstants+12(SB), Y11
	VBROADCASTSS ·adamConstants+16(SB), Y12
	VBROADCASTSS ·adamConstants+20(SB), Y13
	VBROADCASTSS decay+36(FP), Y7
	VBROADCASTSS rate+32(FP), Y6
	VXORPS       Y5, Y5, Y5
	VSUBPS       Y6, Y5, Y6
	XORQ         R8, R8

loop:
	VMOVUPS     (DI)(R8*1), Y0
	VMOVAPS     Y13, Y1
	VFMADD231PS Y0, Y9, Y1
	VFMADD231PS (BX)(R8*1), Y8, Y1
	VMOVUPS     Y1, (BX)(R8*1)
	VFMADD213PS Y12, Y0, Y0
	VMULPS      Y11, Y0, Y0
	VFMADD231PS (CX)(R8*1), Y10, Y0
	VMOVUPS     Y0, (CX)(R8*1)
	VSQRTPS     Y0, Y0
	VDIVPS      Y0, Y1, Y1
	VMOVUPS     (AX)(R8*1), Y2
	VFMADD231PS Y7, Y2, Y1
	VMULPS      Y6, Y1, Y1
	VMOVUPS     Y1, (DI)(R8*1)
	VADDPS      Y1, Y2, Y2
	VMOVUPS     Y2, (AX)(R8*1)
	NEXT(32, loop)
	VZEROUPPER
	RET
