#include "board.h"

enum { ALL_OFF = 99 };  // outranks any number of pips played

static const Board NUMBERS = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                              16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

static inline Board one_on(int slot) { return -(NUMBERS == (int8_t)slot); }

// Playing as many dice as possible, or else the higher, is playing the most pips.
static inline void keep(Board board, int pips, Plays *plays) {
    if (pips > plays->pips) plays->pips = pips, plays->count = 0;
    if (pips == plays->pips) plays->after[plays->count++] = board;
}

// Moves are made from the back forwards, so none starts behind `top`. `dice` ends with a zero.
static void extend(Board board, const int *dice, int top, int pips, Plays *plays) {
    uint32_t held = slots_where(board > 0), blots = slots_where(board == -1);
    int rear = highest(held), die = *dice;
    uint32_t movers = held & (~slots_where(board < -1) & ~1u) << die;
    if (rear == BAR) movers &= 1u << BAR;
    if (rear <= 6) movers |= held & 1u << MIN(die, rear);
    movers &= (2u << top) - 1;
    if (!movers) keep(board, held ? pips : ALL_OFF, plays);
    for (; movers; movers &= movers - 1) {
        int from = lowest(movers), to = from - die;
        Board next = board - one_on(from);
        if (to > 0) next += blots >> to & 1 ? 2 * one_on(to) - one_on(0) : one_on(to);
        if (dice[1]) extend(next, dice + 1, from, pips + die, plays);
        else keep(next, to > 0 || slots_where(next > 0) ? pips + die : ALL_OFF, plays);
    }
}

void list_plays(Board board, int first, int second, Plays *plays) {
    int more = first == second ? first : 0;
    plays->count = plays->pips = 0;
    extend(board, (int[]){first, second, more, more, 0}, BAR, 0, plays);
    if (!more) extend(board, (int[]){second, first, 0}, BAR, 0, plays);
}
