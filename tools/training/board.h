// Boards, the plays that a roll allows, and the positions that games start from.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define EACH(i, n) for (int i = 0; i < (n); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define ALIGNED __attribute__((aligned(64)))

enum { BAR = 25, SLOTS = 26, CHECKERS = 15, MOST_PLAYS = 4096 };

// An XGID's 26 slots seen by the mover, whose checkers count up, padded with zeros.
typedef int8_t Board __attribute__((vector_size(32)));

// A few results may be listed twice: that is cheaper than looking for them.
typedef struct {
    Board after[MOST_PLAYS];
    int count, pips;
} Plays;

static inline Board flip(Board board) {
    return -__builtin_shufflevector(board, board, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9,
                                    8, 7, 6, 5, 4, 3, 2, 1, 0, 26, 27, 28, 29, 30, 31);
}

// One bit for each slot where a comparison of boards came out true.
static inline uint32_t slots_where(Board truth) {
#ifdef __AVX2__
    typedef char Bytes __attribute__((vector_size(32)));
    return __builtin_ia32_pmovmskb256((Bytes)truth);
#else
    uint32_t mask = 0;
    EACH(slot, SLOTS) mask |= (truth[slot] & 1u) << slot;
    return mask;
#endif
}

static inline int highest(uint32_t mask) { return 31 - __builtin_clz(mask | 1); }
static inline int lowest(uint32_t mask) { return __builtin_ctz(mask); }

static inline bool is_race(Board board) {
    return highest(slots_where(board > 0)) + highest(slots_where(flip(board) > 0)) <= BAR;
}

// The next number from 0 up to 1 of a xorshift generator.
static inline double uniform(uint64_t *seed) {
    *seed ^= *seed << 13, *seed ^= *seed >> 7, *seed ^= *seed << 17;
    return (*seed >> 11) * 0x1p-53;
}

static inline int between(uint64_t *seed, int least, int most) { return least + (most - least + 1) * uniform(seed); }

// With no legal play, the one result is the board unchanged.
void list_plays(Board board, int first, int second, Plays *plays);
Board starting_board(uint64_t *seed);
