#include "scout.h"

#include <string.h>

#include "adam.h"
#include "vectors.h"

#define TEMPERATURE 0.025f  // the equity that one unit of score stands for
#define DECAY 0.01f

enum { ONE = 4096, MARGIN = 3 * ONE, LIMIT = 5 * ONE, COUNTS = 2 * CHECKERS + 1 };

typedef struct { int16_t of[SCOUT_UNITS]; } ALIGNED Sums;

static Sums table[SLOTS][COUNTS], bias;
static float table_slope[SLOTS][COUNTS][SCOUT_UNITS] ALIGNED;
static ScoutWeights slope;

static inline float share(int count) { return count < SCOUT_STEPS ? 1 : 0.25f; }

void randomise_scout(Scout *scout, uint64_t *seed) {
    float *weight = (float *)&scout->weights;
    EACH(i, (int)(sizeof scout->weights / sizeof *weight)) weight[i] = (uniform(seed) - 0.5) * 0.2;
    EACH(i, SCOUT_UNITS) scout->weights.bias[i] = 0.5f;
}

void tabulate_scout(const Scout *scout) {
    EACH(i, SCOUT_UNITS) bias.of[i] = (int)rintf(scout->weights.bias[i] * ONE);
    EACH(slot, SLOTS) EACH(side, 2) for (int count = 1; count <= CHECKERS; count++) {
        int sign = side ? -1 : 1;
        const float *step = scout->weights.step[slot][side][MIN(count, SCOUT_STEPS) - 1];
        Sums *to = &table[slot][CHECKERS + sign * count], from = to[-sign];
        EACH(i, SCOUT_UNITS) to->of[i] = from.of[i] + (int)rintf(step[i] * share(count) * ONE);
    }
}

// The sums for board `to`, given those for board `from`.
static inline Sums moved(const Sums *sums, Board from, const Board *to) {
    Shorts sum[SCOUT_UNITS / SHORTS];
    EACH(i, SCOUT_UNITS / SHORTS) sum[i] = ((Shorts *)sums)[i];
    for (uint32_t changed = slots_where(from != *to); changed; changed &= changed - 1) {
        int slot = lowest(changed);
        Shorts *more = (Shorts *)&table[slot][CHECKERS + (*to)[slot]], *less = (Shorts *)&table[slot][CHECKERS + from[slot]];
        EACH(i, SCOUT_UNITS / SHORTS) sum[i] += more[i] - less[i];
    }
    Sums result;
    EACH(i, SCOUT_UNITS / SHORTS) ((Shorts *)&result)[i] = sum[i];
    return result;
}

static inline int score(Sums sums) {
    int16_t folded[32] = {0};
    int total = 0;
    EACH(part, SCOUT_UNITS / 32) EACH(i, 32) {
        int16_t unit = MAX(sums.of[32 * part + i], 0);
        folded[i] += MIN(unit, (int16_t)ONE);
    }
    EACH(i, 32) total += folded[i];
    return total;
}

int shortlist(Board board, const Plays *plays, int *chosen) {
    if (plays->count == 1) return chosen[0] = 0, 1;
    Sums before = moved(&bias, (Board){0}, &board);
    int scores[MOST_PLAYS], count = 0, least = 0, ceiling = INT32_MAX;
    EACH(p, plays->count) scores[p] = score(moved(&before, board, plays->after + p));
    while (count < SHORTLIST) {  // a play listed twice has the same score twice, and so is chosen once
        int best = -1, p = 0;
        EACH(q, plays->count) best = MAX(best, scores[q] < ceiling ? scores[q] : -1);
        if (best < least) break;
        while (scores[p] != best) p++;
        if (!count) least = MAX(best - MARGIN, 0);
        chosen[count++] = p, ceiling = best;
    }
    return count;
}

static void softmax(float *values, int count) {
    float most = values[0], total = 0;
    EACH(p, count) most = fmaxf(most, values[p]);
    EACH(p, count) total += values[p] = expf(fmaxf(values[p] - most, -30));
    EACH(p, count) values[p] /= total;
}

void show_scout(Board board, const Plays *plays, const float *equities) {
    static Sums sums[MOST_PLAYS];
    float liked[MOST_PLAYS], wanted[MOST_PLAYS], common[SCOUT_UNITS] ALIGNED;
    Sums before = moved(&bias, (Board){0}, &board);
    EACH(p, plays->count) {
        sums[p] = moved(&before, board, plays->after + p);
        liked[p] = (float)score(sums[p]) / ONE, wanted[p] = equities[p] / TEMPERATURE;
    }
    softmax(liked, plays->count), softmax(wanted, plays->count);
    // Sums are pushed back from the ends of their 16 bits.
    EACH(i, SCOUT_UNITS) common[i] = 0.05f * ((before.of[i] > LIMIT) - (before.of[i] < -LIMIT));
    EACH(p, plays->count) {
        float miss = liked[p] - wanted[p], back[SCOUT_UNITS] ALIGNED;
        if (fabsf(miss) < 1e-3f) continue;
        EACH(i, SCOUT_UNITS) common[i] += back[i] = (uint16_t)sums[p].of[i] < ONE ? miss : 0;
        for (uint32_t changed = slots_where(board != plays->after[p]); changed; changed &= changed - 1) {
            int slot = lowest(changed);
            EACH(i, SCOUT_UNITS) table_slope[slot][CHECKERS + plays->after[p][slot]][i] += back[i];
            EACH(i, SCOUT_UNITS) table_slope[slot][CHECKERS + board[slot]][i] -= back[i];
        }
    }
    EACH(i, SCOUT_UNITS) slope.bias[i] += common[i];
    EACH(slot, SLOTS) if (board[slot]) EACH(i, SCOUT_UNITS) table_slope[slot][CHECKERS + board[slot]][i] += common[i];
}

void teach_scout(Scout *scout, float rate) {
    EACH(slot, SLOTS) EACH(side, 2) {
        float above[SCOUT_UNITS] ALIGNED = {0};
        for (int count = CHECKERS; count; count--) {
            const float *reached = table_slope[slot][CHECKERS + (side ? -count : count)];
            float *step = slope.step[slot][side][MIN(count, SCOUT_STEPS) - 1];
            EACH(i, SCOUT_UNITS) above[i] += reached[i], step[i] += share(count) * above[i];
        }
    }
    memset(table_slope, 0, sizeof table_slope);
    adam((float *)&scout->weights, (float *)&slope, (float *)&scout->mean, (float *)&scout->square,
         sizeof slope / sizeof(float), rate, DECAY);
    tabulate_scout(scout);
}
