#include "support.h"

#include "base/rank.h"
#include "film/view.h"

enum {
    CELLS = 9,
    SAMPLES = CELLS * CELL_SIDE,
};

static const Camera camera = {.near = 1, .orthographic = true};
static const Viewport viewport = {.width = SAMPLES, .height = SAMPLES};

/* Many lie exactly on samples, or tie in depth. */
static Projected random_corner(uint32_t seed)
{
    const double x = (rank_scatter(3 * seed) * 1.4 - .2) * SAMPLES;
    const double y = (rank_scatter(3 * seed + 1) * 1.4 - .2) * SAMPLES;
    const double depth = 2 + rank_scatter(3 * seed + 2);
    return seed / 3 % 2 ? (Projected){x, y, 1, depth}
                        : (Projected){floor(x) + .5, floor(y) + .5, 1, 2.5};
}

static void the_vector_kernels_agree_with_plain_c(void **state)
{
    Fixture *fixture = *state;
    const RasterKernels fast = raster_kernels(&fixture->job);
    fixture->options.no_simd = true;
    const RasterKernels plain = raster_kernels(&fixture->job);
    if (fast.draw == plain.draw)
        skip();
    Cell cells[2][CELLS][CELLS];
    for (uint32_t id = 0; id < 2000; id++) {
        if (id % 8 == 0)
            raster_clear(&cells[0][0][0], sizeof cells / sizeof(Cell));
        Facets facets = {};
        const Projected corners[3] = {random_corner(3 * id), random_corner(3 * id + 1),
                                      random_corner(3 * id + 2)};
        view_add_triangle(fixture->job.arena, &facets, &camera, &viewport, corners, 0, id);
        for (int row = facets.count ? facets.items->top : 0;
             facets.count && row < facets.items->bottom; row++) {
            const Strip strip = raster_strip(facets.items, row, CELLS);
            uint16_t masks[2][2][CELLS] = {};
            plain.test(&strip, cells[0][row], masks[0][0], masks[0][1]);
            fast.test(&strip, cells[1][row], masks[1][0], masks[1][1]);
            assert_memory_equal(masks[0], masks[1], sizeof masks[0]);
            plain.draw(&strip, cells[0][row]);
            fast.draw(&strip, cells[1][row]);
            assert_memory_equal(cells[0][row], cells[1][row], sizeof cells[0][row]);
        }
    }
}

static void a_fan_of_triangles_holds_each_sample_once(void **state)
{
    Fixture *fixture = *state;
    const RasterKernels kernels = raster_kernels(&fixture->job);
    const Projected rim[] = {{-3, -3, 1, 2}, {17.5, -3, 1, 2}, {40, -3, 1, 2},  {40, 11.3, 1, 2},
                             {40, 40, 1, 2}, {-3, 40, 1, 2},   {-3, 17.5, 1, 2}};
    Facets facets = {};
    for (uint32_t i = 0; i < COUNT_OF(rim); i++)
        view_add_triangle(fixture->job.arena, &facets, &camera, &viewport,
                          (Projected[]){{17.5, 17.5, 1, 2}, rim[i], rim[(i + 1) % COUNT_OF(rim)]},
                          0, i);
    Cell empty[CELLS];
    raster_clear(empty, CELLS);
    uint16_t held[CELLS][CELLS] = {};
    for (size_t i = 0; i < facets.count; i++) {
        for (int row = facets.items[i].top; row < facets.items[i].bottom; row++) {
            const Strip strip = raster_strip(&facets.items[i], row, CELLS);
            uint16_t inside[CELLS], winning[CELLS];
            kernels.test(&strip, empty, inside, winning);
            for (int cell = strip.first; cell < strip.end; cell++) {
                assert_int_equal(held[row][cell] & inside[cell], 0);
                held[row][cell] |= inside[cell];
            }
        }
    }
    for (int i = 0; i < CELLS * CELLS; i++)
        assert_int_equal(held[i / CELLS][i % CELLS], CELL_FULL_MASK);
}

int main()
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_vector_kernels_agree_with_plain_c),
        FIXTURE_TEST(a_fan_of_triangles_holds_each_sample_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
