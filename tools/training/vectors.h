// Vectors as wide as this machine's registers. GCC would pass wider ones through memory, ten times slower.
#pragma once
#include <stdint.h>

#if defined __AVX512F__
enum { VECTOR = 64, REGISTERS = 16 };
#elif defined __AVX2__
enum { VECTOR = 32, REGISTERS = 8 };
#else
enum { VECTOR = 16, REGISTERS = 8 };
#endif
enum { SHORTS = VECTOR / 2, FLOATS = VECTOR / 4 };  // in one vector; REGISTERS is how many hold running sums

typedef int16_t Shorts __attribute__((vector_size(VECTOR), may_alias));
typedef float Floats __attribute__((vector_size(VECTOR), may_alias));
