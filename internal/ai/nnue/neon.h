// Go's assembler lacks these instructions. The arguments are register numbers,
// the destination last, and the sources hold eight 16-bit lanes.
#define SMAX(m, n, d) WORD $(0x4e606400 | (m)<<16 | (n)<<5 | (d))
#define SMIN(m, n, d) WORD $(0x4e606c00 | (m)<<16 | (n)<<5 | (d))
#define MUL16(m, n, d) WORD $(0x4e609c00 | (m)<<16 | (n)<<5 | (d))
#define SMLAL(m, n, d) WORD $(0x0e608000 | (m)<<16 | (n)<<5 | (d))
#define SMLAL2(m, n, d) WORD $(0x4e608000 | (m)<<16 | (n)<<5 | (d))
// This one sums four 32-bit lanes into 64 bits.
#define SADDLV(n, d) WORD $(0x4eb03800 | (n)<<5 | (d))
