#include "inputs.h"

#include <assert.h>
#include <math.h>

enum {
    REAR, PIPS, OFF, SHOTS, PIPS_HIT, CRUSHES, BLOTS, BLOCKED, HEMMED_IN, CONTAINED, PRIME, CLOSED, DANCES, ANCHOR,
    TO_PASS, FROZEN, CLEARING
};

static const Ladder POINT = {15, 4, 4};
static const Ladder SIDE[SIDE_TRAITS] = {
    [REAR] = {25, 25, 1},    [PIPS] = {48, 0, 4},      [OFF] = {15, 15, 1},      [SHOTS] = {36, 1, 5},
    [PIPS_HIT] = {40, 0, 5}, [CRUSHES] = {24, 0, 6},   [BLOTS] = {5, 5, 1},      [BLOCKED] = {36, 0, 4},
    [HEMMED_IN] = {36, 0, 4}, [CONTAINED] = {36, 0, 4}, [PRIME] = {6, 6, 1},     [CLOSED] = {6, 6, 1},
    [DANCES] = {36, 1, 5},   [ANCHOR] = {12, 12, 1},   [TO_PASS] = {40, 0, 4},   [FROZEN] = {21, 0, 3},
    [CLEARING] = {24, 24, 1},
};
static const Ladder OVERLAP = {25, 1, 3}, LEAD = {96, 0, 6};

Ladder ladders[LADDERS];
int rows_used;

// Sets of rolls, one bit for each of the 36, looked up by masks of the nearest 6 or 12 distances.
static uint64_t one_of_each[64][64], both_dice[4096], doubles;
static uint8_t blocked[4096], most_blocked[4096], longest_run[4096];

static void prepare_rolls(void) {
    EACH(a, 6) EACH(b, 6) {
        uint64_t roll = 1ull << (6 * a + b);
        if (a == b) doubles |= roll;
        EACH(x, 64) EACH(y, 64) if ((x >> a & y >> b & 1) || (x >> b & y >> a & 1)) one_of_each[x][y] |= roll;
        EACH(mask, 4096) {
            bool sum = mask >> (a + b + 1) & 1, far = a == b && (mask >> (3 * a + 2) | mask >> (4 * a + 3)) & 1;
            if (sum || far) both_dice[mask] |= roll;
            blocked[mask] += sum || (mask >> a & mask >> b & 1);
        }
    }
    EACH(mask, 4096) {
        most_blocked[mask] = MAX(blocked[mask], most_blocked[mask >> 1]);
        for (int run = mask; run; run &= run >> 1) longest_run[mask]++;
    }
}

void prepare_inputs(void) {
    int rungs = 0;
    EACH(l, LADDERS) {
        int trait = l - POINT_LADDERS;
        Ladder *ladder = ladders + l;
        *ladder = trait < 0 ? POINT : trait < 2 * SIDE_TRAITS ? SIDE[trait % SIDE_TRAITS] : l < LADDERS - 1 ? OVERLAP : LEAD;
        ladder->first_rung = rungs, ladder->first_row = rows_used;
        rungs += ladder->top, rows_used = row_of(ladder, ladder->top) + 1;
    }
    assert(rungs <= MOST_RUNGS && rows_used <= MOST_ROWS);
    prepare_rolls();
}

// The shots that the mover has. `entries` holds the dice that enter from the bar.
static void describe_shots(Board board, uint32_t held, uint32_t walls, int entries, int *trait) {
    uint64_t shots = 0, crushes = 0;
    int bar = board[BAR], hitting_dice = 0, pips = 0;
    uint32_t blots = slots_where(board == -1) & ((1u << highest(held)) - 2);
    trait[BLOTS] = __builtin_popcount(blots);
    for (; blots; blots ^= 1u << highest(blots)) {
        int point = highest(blots), near = held >> (point + 1) & 63;
        int first = (bar ? 1u << BAR : held) >> (point + 1) & 4095;
        uint64_t rolls = one_of_each[first & 63][63];
        if (bar < 2) rolls |= both_dice[first] & one_of_each[~walls >> (point + 1) & 63][63];
        if (bar) rolls |= one_of_each[near][entries] & (bar > 1 ? doubles : ~0ull);
        crushes |= rolls & one_of_each[near][hitting_dice | (point <= 7 && !bar ? near : 0)];
        pips += __builtin_popcountll(rolls & ~shots) * point;
        shots |= rolls, hitting_dice |= near;
    }
    trait[SHOTS] = __builtin_popcountll(shots), trait[PIPS_HIT] = (pips + 11) / 12;
    trait[CRUSHES] = __builtin_popcountll(crushes);
}

static void describe_contact(Board board, Board other, int *trait) {
    uint32_t held = slots_where(board > 0), made = slots_where(board > 1) & ~(1u << BAR);
    uint32_t walls = slots_where(board < -1) & ~1u, their_made = slots_where(other > 1) & ~(1u << BAR);
    int rear = highest(held), their_rear = BAR - highest(slots_where(other > 0));
    int ahead = their_made >> (SLOTS - rear) & 4095, their_front = their_made >> 1 & 4095;
    int closed = __builtin_popcount(their_front & 63), to_pass = 0;
    describe_shots(board, held, walls, ~their_front & 63, trait);
    trait[BLOCKED] = blocked[ahead], trait[HEMMED_IN] = most_blocked[ahead];
    trait[CONTAINED] = most_blocked[their_front], trait[PRIME] = longest_run[their_front], trait[CLOSED] = closed;
    trait[DANCES] = !board[BAR] ? 0 : board[BAR] == 1 ? closed * closed : 36 - (6 - closed) * (6 - closed);
    trait[ANCHOR] = made >> 13 ? highest(made) - 12 : 0;
    EACH(slot, 32) to_pass += MAX(board[slot], 0) * MAX(slot - their_rear, 0);
    trait[TO_PASS] = (to_pass + 3) / 4;
    for (int die = 1; die <= 6; die++) trait[FROZEN] += (held & ~127u) >> die & ~walls ? 0 : die;
    if (rear <= 9) {
        int next = highest(held ^ 1u << rear), pair = board[rear] + (next ? board[next] : 0);
        int points = MIN(MAX(__builtin_popcount(held >> their_rear), 1), 3);
        trait[CLEARING] = 8 * (points - 1) + 4 * (pair & 1) + MIN(board[rear], 4);
    }
}

// Returns the pip count with an allowance for the pips wasted by checkers on the lowest points.
static int describe_race(Board board, int *trait) {
    int pips = 0, checkers = 0;
    EACH(slot, 32) pips += MAX(board[slot], 0) * slot, checkers += MAX(board[slot], 0);
    trait[REAR] = highest(slots_where(board > 0)), trait[PIPS] = pips / 5, trait[OFF] = CHECKERS - checkers;
    return pips + 2 * MAX(board[1] - 1, 0) + MAX(board[2] - 1, 0) + MAX(board[3] - 3, 0);
}

void describe(Board board, Inputs *inputs) {
    Board sides[2] = {board, flip(board)};
    int trait[TRAITS] = {0}, *theirs = trait + SIDE_TRAITS, count = 0;
    int my_pips = describe_race(board, trait), their_pips = describe_race(sides[1], theirs);
    int overlap = MAX(trait[REAR] + theirs[REAR] - BAR, 0), spread = sqrt(64 * (my_pips + their_pips + 4));
    if (overlap) describe_contact(board, sides[1], trait), describe_contact(sides[1], board, theirs);
    trait[TRAITS - 2] = overlap;
    trait[TRAITS - 1] = MAX(48 * spread + 96 * (their_pips - my_pips + 4), 0) / spread;
    EACH(side, 2) for (uint32_t held = slots_where(sides[side] > 0); held; held &= held - 1) {
        int slot = lowest(held);
        inputs->rung[count++] = ladders[BAR * side + slot - 1].first_rung + sides[side][slot] - 1;
    }
    EACH(t, TRAITS) {
        const Ladder *ladder = ladders + POINT_LADDERS + t;
        inputs->rung[count] = ladder->first_rung + MIN(trait[t], ladder->top) - 1;
        count += trait[t] > 0;
    }
    inputs->count = count, inputs->mover_has_borne_off = trait[OFF], inputs->other_has_borne_off = theirs[OFF];
}
