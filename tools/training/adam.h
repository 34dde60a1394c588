#pragma once
#include <math.h>

// One step of Adam with weight decay over `count` weights. It leaves `slope` at zero for the next batch.
static inline void adam(float *restrict weight, float *restrict slope, float *restrict mean, float *restrict square,
                        int count, float rate, float decay) {
    for (int i = 0; i < count; i++) {
        mean[i] += 0.1f * (slope[i] - mean[i]), square[i] += 0.001f * (slope[i] * slope[i] - square[i]);
        weight[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-7f) + decay * weight[i]);
        slope[i] = 0;
    }
}
