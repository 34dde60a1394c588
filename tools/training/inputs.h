// What the net is told about a board. game/backgammon/engine/traits.py must say the same.
//
// Every input is a ladder: a small whole number whose rungs each add one row of weights to the first
// layer. The lowest `fine` rungs have a row each, and those above share one for every `stride` rungs.
#pragma once
#include "board.h"

enum { SIDE_TRAITS = 17, TRAITS = 2 * SIDE_TRAITS + 2, POINT_LADDERS = 2 * BAR, LADDERS = POINT_LADDERS + TRAITS };
enum { MOST_RUNGS = 1800, MOST_ROWS = 736, MOST_INPUTS = 2 * CHECKERS + TRAITS };

typedef struct {
    int top, fine, stride;
    int first_rung, first_row;
} Ladder;

// The rung reached on each ladder that is not at zero.
typedef struct {
    uint16_t rung[MOST_INPUTS], count;
    bool mover_has_borne_off, other_has_borne_off;
} Inputs;

extern Ladder ladders[LADDERS];
extern int rows_used;

static inline int row_of(const Ladder *ladder, int value) {
    int shared = value - ladder->fine - 1;
    return ladder->first_row + (shared < 0 ? value - 1 : ladder->fine + shared / ladder->stride);
}

static inline float share_of(const Ladder *ladder, int value) {
    return value <= ladder->fine ? 1 : 1.0f / ladder->stride;
}

void prepare_inputs(void);
void describe(Board board, Inputs *inputs);
