#include "net.h"

#include <stddef.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "adam.h"
#include "vectors.h"

#define SCALE 1024.0f   // the first layer is summed in 16-bit whole numbers, as the game sums it
#define DECAY 0.02f
#define SPARSITY 1e-6f  // the price of an active unit: the game skips the others

typedef struct {
    float wide[WIDE], middle[MIDDLE], narrow[NARROW];
    int active[WIDE + 16], count;
} ALIGNED Units;

static int16_t table[MOST_RUNGS][WIDE] __attribute__((aligned(1 << 21))), bias[WIDE] ALIGNED;
static Weights slope;

void randomise_net(Net *net, uint64_t *seed) {
    Weights *w = &net->weights;
    EACH(row, rows_used) EACH(i, WIDE) w->w1[row][i] = (uniform(seed) - 0.5) * 0.1;
    EACH(i, WIDE) EACH(j, MIDDLE) w->w2[i][j] = (uniform(seed) - 0.5) * 0.2;
    EACH(j, MIDDLE) EACH(k, NARROW) w->w3[j][k] = (uniform(seed) - 0.5) * 0.5;
    EACH(o, OUTCOMES) EACH(k, NARROW) w->w4[o][k] = (uniform(seed) - 0.5) * 0.5;
    // Starting near the usual odds spares the first steps, which would otherwise silence many units.
    memcpy(w->b4, (float[]){0, -2, -4.5f, -2, -4.5f}, sizeof(Chances));
    EACH(j, MIDDLE) w->b2[j] = 0.2f;
    EACH(k, NARROW) w->b3[k] = 0.2f;
}

void tabulate_net(const Net *net) {
    static const int16_t ground[WIDE];
    EACH(i, WIDE) bias[i] = (int)rintf(net->weights.b1[i] * SCALE);
    EACH(l, LADDERS) EACH(below, ladders[l].top) {
        const float *row = net->weights.w1[row_of(ladders + l, below + 1)];
        float scale = SCALE * share_of(ladders + l, below + 1);
        int16_t *restrict to = table[ladders[l].first_rung + below];
        const int16_t *from = below ? table[ladders[l].first_rung + below - 1] : ground;
        EACH(i, WIDE) to[i] = from[i] + (int)rintf(row[i] * scale);
    }
}

static inline void list_active(Units *units) {
    int count = 0;
#ifdef __AVX512F__
    __m512i numbers = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (int i = 0; i < WIDE; i += 16, numbers = _mm512_add_epi32(numbers, _mm512_set1_epi32(16))) {
        __mmask16 on = _mm512_cmp_ps_mask(_mm512_load_ps(units->wide + i), _mm512_setzero_ps(), _CMP_GT_OQ);
        _mm512_storeu_si512(units->active + count, _mm512_maskz_compress_epi32(on, numbers));
        count += __builtin_popcount(on);
    }
#elif defined __AVX2__
    for (int i = 0; i < WIDE; i += 64) {
        uint64_t on = 0;
        EACH(part, 8) on |= (uint64_t)_mm256_movemask_ps((Floats)(((Floats *)(units->wide + i))[part] > 0)) << 8 * part;
        for (; on; on &= on - 1) units->active[count++] = i + __builtin_ctzll(on);
    }
#else
    EACH(i, WIDE) units->active[count] = i, count += units->wide[i] > 0;
#endif
    units->count = count;
}

static Chances forward(const Weights *w, const Inputs *inputs, Units *restrict units) {
    int16_t sums[WIDE] ALIGNED;
    for (int at = 0; at < WIDE; at += REGISTERS * SHORTS) {
        Shorts sum[REGISTERS];
        EACH(i, REGISTERS) sum[i] = ((Shorts *)(bias + at))[i];
        EACH(n, inputs->count) EACH(i, REGISTERS) sum[i] += ((Shorts *)(table[inputs->rung[n]] + at))[i];
        EACH(i, REGISTERS) ((Shorts *)(sums + at))[i] = sum[i];
    }
    EACH(i, WIDE) units->wide[i] = sums[i] / SCALE;
    list_active(units);

    Floats middle[MIDDLE / FLOATS], narrow[NARROW / FLOATS], odd[NARROW / FLOATS] = {0};
    EACH(j, MIDDLE / FLOATS) middle[j] = ((Floats *)w->b2)[j];
    EACH(n, units->count) {
        int i = units->active[n];
        EACH(j, MIDDLE / FLOATS) middle[j] += units->wide[i] * ((Floats *)w->w2[i])[j];
    }
    EACH(j, MIDDLE) units->middle[j] = fmaxf(((float *)middle)[j], 0);
    EACH(k, NARROW / FLOATS) narrow[k] = ((Floats *)w->b3)[k];
    for (int j = 0; j < MIDDLE; j += 2) EACH(k, NARROW / FLOATS) {
        narrow[k] += units->middle[j] * ((Floats *)w->w3[j])[k];
        odd[k] += units->middle[j + 1] * ((Floats *)w->w3[j + 1])[k];
    }
    EACH(k, NARROW) units->narrow[k] = fmaxf(((float *)narrow)[k] + ((float *)odd)[k], 0);

    Chances chances;
    EACH(o, OUTCOMES) {
        float x = w->b4[o];
        EACH(k, NARROW) x += units->narrow[k] * w->w4[o][k];
        chances.of[o] = 1 / (1 + expf(-fminf(fmaxf(x, -20), 20)));
    }
    if (inputs->mover_has_borne_off) chances.of[LOSE_GAMMON] = chances.of[LOSE_BACKGAMMON] = 0;
    if (inputs->other_has_borne_off) chances.of[WIN_GAMMON] = chances.of[WIN_BACKGAMMON] = 0;
    return chances;
}

Chances judge(const Net *net, const Inputs *inputs) {
    Units units;
    return forward(&net->weights, inputs, &units);
}

Chances judge_play(const Net *net, Board after) {
    if (!slots_where(after > 0)) {
        int left = 0;
        EACH(slot, SLOTS) left -= after[slot];
        return (Chances){{1, left == CHECKERS, left == CHECKERS && slots_where(after < 0) & 127}};
    }
    Inputs inputs;
    describe(flip(after), &inputs);
    Chances c = judge(net, &inputs);
    return (Chances){{1 - c.of[WIN], c.of[LOSE_GAMMON], c.of[LOSE_BACKGAMMON], c.of[WIN_GAMMON], c.of[WIN_BACKGAMMON]}};
}

// Adds to the slopes of the upper layers, and leaves those of the first layer's sums in `wide`.
static int backward(const Weights *w, const Lesson *lesson, float *restrict wide) {
    Units units;
    Chances chances = forward(w, &lesson->inputs, &units);
    float narrow[NARROW] ALIGNED = {0}, middle[MIDDLE] ALIGNED = {0};
    EACH(o, OUTCOMES) {
        float miss = (chances.of[o] - lesson->target.of[o]) * (o == WIN ? 2 : 1);
        slope.b4[o] += miss;
        EACH(k, NARROW) slope.w4[o][k] += miss * units.narrow[k], narrow[k] += miss * w->w4[o][k];
    }
    EACH(k, NARROW) narrow[k] = units.narrow[k] > 0 ? narrow[k] : 0, slope.b3[k] += narrow[k];
    int active[MIDDLE], count = 0;
    EACH(j, MIDDLE) active[count] = j, count += units.middle[j] > 0;
    EACH(n, count) {
        int j = active[n];
        float back = 0;
        EACH(k, NARROW) slope.w3[j][k] += units.middle[j] * narrow[k], back += w->w3[j][k] * narrow[k];
        middle[j] = back, slope.b2[j] += back;
    }
    memset(wide, 0, WIDE * sizeof *wide);
    EACH(n, units.count) {
        int i = units.active[n];
        float back = SPARSITY;
        EACH(j, MIDDLE) slope.w2[i][j] += units.wide[i] * middle[j], back += w->w2[i][j] * middle[j];
        wide[i] = back;
    }
    EACH(i, WIDE) slope.b1[i] += wide[i];
    return units.count;
}

float teach_net(Net *net, const Lesson *const *lessons, float rate) {
    static float wide[BATCH][WIDE] ALIGNED;
    static uint16_t reached_by[MOST_RUNGS][BATCH];
    int reached[MOST_RUNGS] = {0}, active = 0;
    EACH(n, BATCH) {
        const Inputs *inputs = &lessons[n]->inputs;
        active += backward(&net->weights, lessons[n], wide[n]);
        EACH(i, inputs->count) reached_by[inputs->rung[i]][reached[inputs->rung[i]]++] = n;
    }
    EACH(l, LADDERS) {  // a rung's slope is that of every lesson which reached it or climbed past
        Floats above[WIDE / FLOATS] = {0};
        bool any = false;
        for (int value = ladders[l].top; value; value--) {
            int rung = ladders[l].first_rung + value - 1;
            if (!(any |= reached[rung])) continue;
            EACH(n, reached[rung]) EACH(i, WIDE / FLOATS) above[i] += ((Floats *)wide[reached_by[rung][n]])[i];
            float *row = slope.w1[row_of(ladders + l, value)], share = share_of(ladders + l, value);
            EACH(i, WIDE / FLOATS) ((Floats *)row)[i] += share * above[i];
        }
    }
    int count = offsetof(Weights, w1) / sizeof(float) + rows_used * WIDE;
    adam((float *)&net->weights, (float *)&slope, (float *)&net->mean, (float *)&net->square, count, rate, DECAY);
    tabulate_net(net);
    return (float)active / (BATCH * WIDE);
}
