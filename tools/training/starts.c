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
    static void (*const kinds[])(Layout *) = {back_game, prime_against_prime, bear_off_with_contact, late_hit};
    if (uniform(seed) < 0.8) return OPENING;
    Layout layout = {{0}, CHECKERS, CHECKERS, seed};
    kinds[between(seed, 0, 3)](&layout);
    return uniform(seed) < 0.5 ? layout.board : flip(layout.board);
}
