// The scout: a tiny net that learns which plays the main net will like, so that look-ahead need judge only those.
// Its score for the board after a play is a plain sum of units clipped to 0..1, which Python can add up at once.
#pragma once
#include "board.h"

enum { SCOUT_UNITS = 128, SCOUT_STEPS = 6, SHORTLIST = 4 };

// A slot has a row for each side's first five checkers, and one for every further checker.
typedef struct { float bias[SCOUT_UNITS], step[SLOTS][2][SCOUT_STEPS][SCOUT_UNITS]; } ALIGNED ScoutWeights;
typedef struct { ScoutWeights weights, mean, square; } Scout;

void randomise_scout(Scout *scout, uint64_t *seed);
void tabulate_scout(const Scout *scout);
// Fills `chosen` with the numbers of up to SHORTLIST likely plays, and returns how many.
int shortlist(Board board, const Plays *plays, int *chosen);
// Notes the main net's equity for every play. `teach_scout` then learns from all that has been noted.
void show_scout(Board board, const Plays *plays, const float *equities);
void teach_scout(Scout *scout, float rate);
