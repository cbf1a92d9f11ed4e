#include "plan/claims.h"

static void add_up_links(Arena *arena, Claims *claims, size_t region_count)
{
    claims->link_start = ARENA_NEW(arena, uint32_t, region_count + 1);
    claims->links = arena_resize(arena, nullptr, claims->claim_start[region_count], sizeof(Link));
    uint32_t *latest = sets_none(arena, region_count), count = 0;
    for (size_t region = 0; region < region_count; region++) {
        for (uint32_t i = claims->claim_start[region]; i < claims->claim_start[region + 1]; i++) {
            const Claim *claim = &claims->claims[i];
            if (latest[claim->other] == NONE || latest[claim->other] < claims->link_start[region]) {
                latest[claim->other] = count;
                claims->links[count++] = (Link){claim->other, 0};
            }
            claims->links[latest[claim->other]].weight += claim->weight;
        }
        claims->link_start[region + 1] = count;
    }
}

Claims claims_find(Arena *arena, const Cast *cast, const Overlaps *overlaps, const Regions *regions)
{
    const Owners owners = overlap_find_owners(arena, cast, regions, 0);
    uint32_t *pairs = arena_resize(arena, nullptr, overlaps->count, 2 * sizeof *pairs);
    uint32_t *next = ARENA_NEW(arena, uint32_t, regions->count + 2);
    for (size_t i = 0; i < overlaps->count; i++) {
        const Overlap *overlap = &overlaps->items[i];
        const uint32_t lower = owner_of(&owners, overlap->under, overlap->segment);
        const uint32_t upper = owner_of(&owners, overlap->over, overlap->segment);
        const bool counts = lower != NONE && upper != NONE && lower != upper && overlap->error > 0;
        pairs[2 * i] = counts ? lower : NONE;
        pairs[2 * i + 1] = upper;
        if (counts)
            next[lower + 2]++, next[upper + 2]++;
    }
    for (size_t region = 0; region < regions->count; region++)
        next[region + 2] += next[region + 1];

    Claims claims = {.claim_start = next,
                     .claims =
                         arena_resize(arena, nullptr, next[regions->count + 1], sizeof(Claim))};
    for (size_t i = 0; i < overlaps->count; i++) {
        const Overlap *overlap = &overlaps->items[i];
        const uint32_t lower = pairs[2 * i], upper = pairs[2 * i + 1];
        if (lower != NONE) {
            claims.claims[next[lower + 1]++] =
                (Claim){upper, overlap->error, overlap->under, overlap->segment};
            claims.claims[next[upper + 1]++] =
                (Claim){lower, -overlap->error, overlap->over, overlap->segment};
        }
    }
    add_up_links(arena, &claims, regions->count);
    return claims;
}
