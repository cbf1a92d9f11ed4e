/* Gradient noise in octaves; see Perlin, "Improving Noise" (2002). */
#include "scene/terrain/heights.h"

constexpr double HILLS_ACROSS = 2.3;

enum {
    OCTAVES = 4,
};

/* Each step multiplies by 2^32 over the golden ratio, and folds the high bits down. */
static uint32_t mix(uint32_t state, uint32_t value)
{
    state ^= value;
    for (int round = 0; round < 2; round++) {
        state = (state + 1) * 0x9E3779B9U;
        state ^= state >> 15;
    }
    return state;
}

float noise_white(uint32_t seed, int x, int y)
{
    return (float)(mix(mix(mix(0, seed), (uint32_t)x), (uint32_t)y) >> 8) / (1 << 24);
}

static double fade(double share)
{
    return share * share * share * (share * (share * 6 - 15) + 10);
}

static double gradient_noise(uint32_t seed, double x, double y)
{
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int column = (int)x + corner % 2, row = (int)y + corner / 2;
        const double dx = x - column, dy = y - row,
                     angle = 2 * M_PI * noise_white(seed, column, row);
        sum += fade(1 - fabs(dx)) * fade(1 - fabs(dy)) * (dx * cos(angle) + dy * sin(angle));
    }
    return sum;
}

Heights heights_from_noise(Arena *arena, uint32_t seed, int side)
{
    const Heights heights = {side, side, 1, ARENA_NEW(arena, float, (size_t)side *(size_t)side)};
    for (int i = 0; i < side * side; i++) {
        const int column = i % side, row = i / side;
        for (uint32_t octave = 0; octave < OCTAVES; octave++) {
            const double frequency = 1U << octave, step = HILLS_ACROSS * frequency / side;
            const double noise =
                gradient_noise(mix(seed, octave), (column + 0.5) * step, (row + 0.5) * step);
            heights.cells[i] += (float)(noise / frequency);
        }
    }
    return heights;
}
