// The net that judges a board for the side about to roll.
#pragma once
#include "inputs.h"

enum { WIDE = 512, MIDDLE = 64, NARROW = 32, BATCH = 512 };
enum { WIN, WIN_GAMMON, WIN_BACKGAMMON, LOSE_GAMMON, LOSE_BACKGAMMON, OUTCOMES };

typedef struct { float of[OUTCOMES]; } Chances;
typedef struct { Inputs inputs; Chances target; } Lesson;

typedef struct {
    float b1[WIDE], w2[WIDE][MIDDLE], b2[MIDDLE], w3[MIDDLE][NARROW], b3[NARROW], w4[OUTCOMES][NARROW], b4[32];
    float w1[MOST_ROWS][WIDE];
} ALIGNED Weights;

typedef struct { Weights weights, mean, square; } Net;

static inline float equity(Chances c) {
    return 2 * c.of[WIN] - 1 + c.of[WIN_GAMMON] + c.of[WIN_BACKGAMMON] - c.of[LOSE_GAMMON] - c.of[LOSE_BACKGAMMON];
}

void randomise_net(Net *net, uint64_t *seed);
// Must follow any change of weights: it rebuilds the first layer's tables.
void tabulate_net(const Net *net);
Chances judge(const Net *net, const Inputs *inputs);
// The chances of the player whose play led to this board, which may have ended the game.
Chances judge_play(const Net *net, Board after);
// Learns from BATCH lessons, and returns the share of the first layer that they made active.
float teach_net(Net *net, const Lesson *const *lessons, float rate);
