// Most games start from the opening. The rest start from kinds of position that self-play seldom reaches.
#include "board.h"

static const Board OPENING = {0, -2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, 0};

typedef struct {
    Board board;
    int left, others_left;  // checkers still to be placed
    uint64_t *seed;
} Layout;

static void change_sides(Layout *layout) {
    *layout = (Layout){flip(layout->board), layout->others_left, layout->left, layout->seed};
}

static void stack(Layout *layout, int point, int count) {
    if (layout->board[point] < 0) return;
    count = MIN(count, layout->left);
    layout->board[point] += count, layout->left -= count;
}

static void wall(Layout *layout, int from, int to) {
    for (int point = from; point <= to; point++) stack(layout, point, 2);
}

static void scatter(Layout *layout, int from, int to) {
    while (layout->left) stack(layout, between(layout->seed, from, to), 1);
}

static void back_game(Layout *layout) {
    uint64_t *seed = layout->seed;
    EACH(anchor, 2) stack(layout, between(seed, 20, 24), 2);
    for (int spare = between(seed, 0, 3); spare; spare--) stack(layout, between(seed, 20, BAR), 1);
    wall(layout, between(seed, 4, 6), 6);
    change_sides(layout);
    wall(layout, between(seed, 4, 6), 8), scatter(layout, 6, between(seed, 8, 16));
    change_sides(layout);
    scatter(layout, 4, between(seed, 8, 20));
}

// Before either side has a board, when the timing is still to be fought for.
static void early_back_game(Layout *layout) {
    uint64_t *seed = layout->seed;
    int deep = between(seed, 21, 24);
    stack(layout, deep, 2), stack(layout, between(seed, 20, deep - 1), 2);
    for (int spare = between(seed, 0, 4); spare; spare--) stack(layout, between(seed, 18, BAR), 1);
    stack(layout, 6, between(seed, 2, 4)), stack(layout, 8, between(seed, 0, 3));
    change_sides(layout);
    stack(layout, 6, between(seed, 3, 4)), stack(layout, 8, between(seed, 2, 3)), stack(layout, 13, between(seed, 0, 3));
    for (int point = 3; point <= 9; point++) if (uniform(seed) < 0.4) stack(layout, point, 2);
    for (int back = between(seed, -2, 2); back > 0; back--) stack(layout, between(seed, 18, 24), 1);
    scatter(layout, 6, 13), change_sides(layout);
    stack(layout, 13, between(seed, 0, 4)), scatter(layout, 4, 13);
}

// A prime anywhere on the board, to be rolled home against a straggler whose other checkers are out of play.
static void rolling_prime(Layout *layout) {
    uint64_t *seed = layout->seed;
    if (uniform(seed) < 0.5) layout->left -= between(seed, 1, 12);
    for (int back = uniform(seed) < 0.7 ? 1 : 2; back; back--) stack(layout, between(seed, 20, BAR), 1);
    scatter(layout, 1, between(seed, 2, 5)), change_sides(layout);
    int front = between(seed, 4, 15);
    wall(layout, front, front + (uniform(seed) < 0.5 ? 5 : between(seed, 3, 4))), scatter(layout, front, MIN(front + 12, 24));
}

// Stacks and gaps that no good player would leave, but that beginners and the position editor do.
static void jumble(Layout *layout) {
    uint64_t *seed = layout->seed;
    int tallest = between(seed, 1, 7), rears[2] = {between(seed, 8, BAR), BAR};
    while (layout->left || layout->others_left) EACH(side, 2) {
        stack(layout, between(seed, 1, rears[side]), between(seed, 1, tallest));
        change_sides(layout);
    }
}

static void prime_against_prime(Layout *layout) {
    uint64_t *seed = layout->seed;
    EACH(side, 2) {
        int front = between(seed, 2, 6);
        wall(layout, front, front + between(seed, 2, 5)), change_sides(layout);
    }
    EACH(side, 2) {
        for (int back = between(seed, 1, 3); back; back--) stack(layout, between(seed, 21, BAR), 1);
        change_sides(layout);
    }
    EACH(side, 2) scatter(layout, 3, 14), change_sides(layout);
}

static void bear_off_with_contact(Layout *layout) {
    uint64_t *seed = layout->seed;
    stack(layout, between(seed, 22, BAR), between(seed, 1, 2));
    if (uniform(seed) < 0.3) stack(layout, between(seed, 21, BAR), between(seed, 1, 2));
    wall(layout, between(seed, 2, 5), 6);
    change_sides(layout);
    wall(layout, between(seed, 1, 4), 6), scatter(layout, 2, between(seed, 6, 9));
    change_sides(layout);
    scatter(layout, 1, between(seed, 6, 18));
}

// A checker hit late in the bear-off, and the prime that must be built and rolled home against it.
static void late_hit(Layout *layout) {
    uint64_t *seed = layout->seed;
    layout->left -= between(seed, 0, 12);
    stack(layout, BAR, 1), scatter(layout, 1, between(seed, 2, 5));
    change_sides(layout);
    int front = between(seed, 2, 7);
    wall(layout, front, front + between(seed, 1, 5)), scatter(layout, 3, between(seed, 12, 24));
}

Board starting_board(uint64_t *seed) {
    static void (*const kinds[])(Layout *) = {
        back_game, back_game, early_back_game, early_back_game, early_back_game,
        prime_against_prime, bear_off_with_contact, late_hit, rolling_prime, jumble,
    };
    if (uniform(seed) < 0.66) return OPENING;
    Layout layout = {{0}, CHECKERS, CHECKERS, seed};
    kinds[between(seed, 0, sizeof kinds / sizeof *kinds - 1)](&layout);
    return uniform(seed) < 0.5 ? layout.board : flip(layout.board);
}
