// Trains the net and its scout by self-play. `python -m tools.training` builds and runs it.
//
//   train CHECKPOINT POSITIONS SEED [WEIGHTS]
//       trains until POSITIONS have been played: on from CHECKPOINT if it exists, else from WEIGHTS or from nothing
//   train CHECKPOINT
//       reads boards, 26 numbers each, and prints each one's chances and rungs
//
// The target for a position is the mean, over all 21 rolls, of the net's chances after the best play, plus
// what that same look-ahead corrects in the positions that follow. That is a short rollout with the luck taken
// out: it sees the slow drift of a back game, which one roll cannot, with little noise.
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

#include "net.h"
#include "scout.h"

#define RATE 4e-4f
#define SCOUT_RATE 2e-3f
#define EXPLORE 0.03f
#define ALL_PLAYS 0.22  // the share of turns that judge every play, to explore and to teach the scout
#define FADE 0.94f      // how much of a correction is passed back to the turn before
#define ASTRAY 0.02f    // after a play this much worse than the best, what follows says nothing of what came before
#define LEAVE_RACE 0.08  // races are soon learnt, so most are abandoned part way

enum {
    GAMES = BATCH,
    MEMORY = 1 << 18,    // lessons kept
    HINDSIGHT = 28,      // turns that a correction is passed back, and that a lesson waits before it is learnt
    REPLAYS = 4,         // batches learnt for each batch of new lessons
    WARM_UP = 2000000,   // positions learnt by TD(0), which is quicker while the net knows nothing
    REPORT = 512 * GAMES,
};

// The checkpoint is this structure, so a resumed run goes on exactly as an unbroken one would.
static struct {
    Net net;
    Scout scout;
    Board games[GAMES];
    int followed[GAMES];  // how many turns each game has gone by the best plays
    Lesson lessons[MEMORY];
    uint64_t seed;
    int64_t positions, finished, warm_up;
} run;

static struct { double surprise, scout_loss, scout_tests, judged, active; } tally;
static Plays plays;
static volatile sig_atomic_t interrupted;

static void interrupt(int signal) { interrupted = signal; }

static Chances look_ahead(Board board) {
    Chances mean = {0};
    for (int high = 1; high <= 6; high++) for (int low = 1; low <= high; low++) {
        int chosen[SHORTLIST];
        list_plays(board, high, low, &plays);
        int count = shortlist(board, &plays, chosen);
        Chances best = judge_play(&run.net, plays.after[chosen[0]]);
        for (int n = 1; n < count; n++) {
            Chances other = judge_play(&run.net, plays.after[chosen[n]]);
            if (equity(other) > equity(best)) best = other;
        }
        EACH(o, OUTCOMES) mean.of[o] += best.of[o] * (high == low ? 1 : 2) / 36;
        tally.judged += count / 21.0;
    }
    return mean;
}

// Plays one roll, not always in the best way, and returns the chances after the best.
static Chances play_on(Board *game, int *followed) {
    double care = uniform(&run.seed);
    float equities[MOST_PLAYS], noise = care < ALL_PLAYS ? EXPLORE / (care + 1e-2) : 0, liked = -9, scouted = -9;
    int first = between(&run.seed, 1, 6), second = between(&run.seed, 1, 6), played = 0, chosen[SHORTLIST];
    Chances best = {{-9}};
    list_plays(*game, first, second, &plays);
    int count = shortlist(*game, &plays, chosen);
    bool all = care < ALL_PLAYS || run.positions < run.warm_up;
    EACH(n, all ? plays.count : count) {
        int p = all ? n : chosen[n];
        Chances chances = judge_play(&run.net, plays.after[p]);
        float noisy = (equities[p] = equity(chances)) + noise * uniform(&run.seed);
        if (equities[p] > equity(best)) best = chances;
        if (noisy > liked) liked = noisy, played = p;
    }
    EACH(n, count) scouted = fmaxf(scouted, equities[chosen[n]]);
    tally.scout_loss += equity(best) - scouted, tally.scout_tests += all;
    if (all && plays.count > 1) show_scout(*game, &plays, equities);
    Board after = plays.after[played];
    bool over = !slots_where(after > 0) || (is_race(after) && uniform(&run.seed) < LEAVE_RACE);
    *game = over ? starting_board(&run.seed) : flip(after);
    *followed = over || equities[played] < equity(best) - ASTRAY ? 0 : *followed + 1;
    run.finished += over;
    return best;
}

// Adds what look-ahead found in the newest lesson to the targets of the turns that led to it.
static void pass_back(Chances found, Chances expected, int turns) {
    Chances change;
    EACH(o, OUTCOMES) change.of[o] = found.of[o] - expected.of[o];
    for (int back = 1; back <= MIN(turns, HINDSIGHT); back++) {
        const float *c = change.of;
        change = (Chances){{-c[WIN], c[LOSE_GAMMON], c[LOSE_BACKGAMMON], c[WIN_GAMMON], c[WIN_BACKGAMMON]}};
        Chances *target = &run.lessons[(run.positions - back * GAMES) % MEMORY].target;
        EACH(o, OUTCOMES) target->of[o] += change.of[o] *= FADE;
    }
}

static void play_and_learn(int64_t total) {
    bool warm = run.positions >= run.warm_up;
    EACH(g, GAMES) {
        Lesson *lesson = run.lessons + run.positions % MEMORY;
        Board board = run.games[g];
        int followed = run.followed[g];
        Chances sampled = play_on(run.games + g, run.followed + g);
        describe(board, &lesson->inputs);
        lesson->target = warm ? look_ahead(board) : sampled;
        Chances expected = judge(&run.net, &lesson->inputs);
        if (warm) pass_back(lesson->target, expected, followed);
        tally.surprise += fabsf(equity(lesson->target) - equity(expected));
        run.positions++;
    }
    float pace = fmin(1, run.positions / 3e5) * fmax(0, 1 - (double)run.positions / total);
    int64_t oldest = warm ? MIN(run.positions - run.warm_up, MEMORY) : GAMES;
    int64_t newest = MIN(HINDSIGHT * GAMES, oldest / 2);
    EACH(replay, warm ? REPLAYS : 1) {
        const Lesson *batch[BATCH];
        EACH(n, BATCH) batch[n] = run.lessons + (run.positions - (warm ? between(&run.seed, newest, oldest) : n + 1)) % MEMORY;
        tally.active = teach_net(&run.net, batch, RATE * pace);
    }
    teach_scout(&run.scout, SCOUT_RATE * pace);
}

static void fail(const char *path, const char *problem) {
    fprintf(stderr, "%s %s\n", path, problem);
    exit(2);
}

static bool resume(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    if (fread(&run, sizeof run, 1, file) != 1 || fgetc(file) != EOF) fail(path, "is not a checkpoint of this trainer");
    fclose(file);
    return true;
}

static void save(const char *path) {
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file || fwrite(&run, sizeof run, 1, file) != 1 || fclose(file) || rename(draft, path)) fail(path, "cannot be written");
}

static void read_weights(const char *path) {
    FILE *file = fopen(path, "rb");
    bool read = file && fread(&run.net.weights, sizeof run.net.weights, 1, file) == 1 &&
                fread(&run.scout.weights, sizeof run.scout.weights, 1, file) == 1 && fgetc(file) == EOF;
    if (!read) fail(path, "does not hold this trainer's weights");
    fclose(file);
}

static void begin(uint64_t seed, const char *weights) {
    run.seed = (2 * seed + 1) * 0x9E3779B97F4A7C15;
    run.warm_up = weights ? 0 : WARM_UP;
    if (weights) read_weights(weights);
    else randomise_net(&run.net, &run.seed), randomise_scout(&run.scout, &run.seed);
    EACH(g, GAMES) run.games[g] = starting_board(&run.seed);
}

static void train(const char *path, int64_t total) {
    signal(SIGINT, interrupt), signal(SIGTERM, interrupt);
    printf("Starting at %lld of %lld positions\n", (long long)run.positions, (long long)total);
    fflush(stdout);
    while (run.positions < total) {
        int64_t start = run.positions;
        clock_t started = clock();
        tally = (typeof(tally)){0};
        do play_and_learn(total);
        while (run.positions % REPORT && run.positions < total && !interrupted);
        save(path);
        double count = run.positions - start, speed = count * CLOCKS_PER_SEC / (clock() - started + 1);
        printf("%5.1f%%  %lld positions, %lld games, %.0f a second, %.0f min left | error %.4f, %.0f%% active | "
               "scout keeps %.1f, loses %.4f\n",
               100.0 * run.positions / total, (long long)run.positions, (long long)run.finished, speed,
               fmax(0, total - run.positions) / speed / 60, tally.surprise / count, 100 * tally.active,
               tally.judged / count, tally.scout_loss / tally.scout_tests);
        fflush(stdout);
        if (interrupted) break;
    }
}

static void judge_boards(void) {
    Board board = {0};
    for (int count, slot = 0; scanf("%d", &count) == 1; slot = (slot + 1) % SLOTS) {
        board[slot] = count;
        if (slot < BAR) continue;
        Inputs inputs;
        describe(board, &inputs);
        Chances chances = judge(&run.net, &inputs);
        EACH(o, OUTCOMES) printf("%f ", chances.of[o]);
        EACH(n, inputs.count) printf("%d ", inputs.rung[n]);
        puts("");
    }
}

// The tables are read at random, which is much quicker in huge pages.
static void ask_for_huge_pages(void) {
#ifdef MADV_HUGEPAGE
    extern char edata, end;
    char *start = (char *)((uintptr_t)&edata & -4096);
    madvise(start, &end - start, MADV_HUGEPAGE);
#endif
}

int main(int count, char **words) {
    if (count < 2 || count == 3 || count > 5) fail("usage:", "train CHECKPOINT [POSITIONS SEED [WEIGHTS]]");
    ask_for_huge_pages(), prepare_inputs();
    if (!resume(words[1])) count > 2 ? begin(atoll(words[3]), words[4]) : fail(words[1], "cannot be read");
    tabulate_net(&run.net), tabulate_scout(&run.scout);
    count > 2 ? train(words[1], atoll(words[2])) : judge_boards();
    return interrupted ? 130 : 0;
}
