#include "rewrite/caveats.h"

#include "svg/player.h"
#include "svg/transform.h"

typedef enum {
    BLIND_EVENTS,
    BLIND_CONDITIONS,
    BLIND_INVALID,
    BLIND_CSS,
    BLIND_TEXT_LAYOUT,
    BLIND_HTML,
    BLIND_FILES,
    BLIND_COUNT,
} BlindSpot;

static const char *const blind_spots[BLIND_COUNT] = {
    "animations that wait for events",
    "rules under :hover or @media",
    "invalid animations",
    "some animated CSS values",
    "text that is stretched or follows a path",
    "embedded HTML",
    "pictures in other files",
};

static bool plays_unknown_values(Pool *pool, const Rule *keyframes)
{
    for (const Rule *frame = keyframes->children; frame; frame = frame->next) {
        for (const Declaration *at = frame->declarations.items;
             at < frame->declarations.items + frame->declarations.count; at++) {
            Value list;
            if (at->attr == ATTR_TRANSFORM ? !transform_parse(pool, at->value, SYNTAX_EITHER, &list)
                                           : !at->attr && !strstr(at->name, "animation"))
                return true;
        }
    }
    return false;
}

static void find_in_element(Survey *survey, const Node *element, Table *seen,
                            bool found[BLIND_COUNT])
{
    const Drivers *drivers = timeline_drivers(&survey->timeline, element);
    const char *picture = element->tag == TAG_IMAGE ? node_href(element) : nullptr;
    found[BLIND_EVENTS] |= drivers->own && facts_of(survey, element)->frozen;
    found[BLIND_INVALID] |= drivers->own && !(drivers->own->valid && drivers->own->timing.valid);
    found[BLIND_TEXT_LAYOUT] |=
        element->tag == TAG_TEXT_PATH || node_get(element, ATTR_TEXT_LENGTH);
    found[BLIND_HTML] |= element->tag == TAG_FOREIGN_OBJECT;
    found[BLIND_FILES] |= picture && !starts_with(picture, "data:");
    for (const Playback *playback = drivers->playbacks; playback; playback = playback->next) {
        const char *name = playback->keyframes->prelude;
        void **slot = table_slot(seen, name, strlen(name));
        found[BLIND_CSS] |= !*slot && plays_unknown_values(&survey->pool, playback->keyframes);
        *slot = survey;
    }
}

static void report_blind_spots(const Original *original, Survey *survey)
{
    bool found[BLIND_COUNT] = {};
    const Cascade *cascade = &survey->timeline.cascade;
    for (size_t i = 0; i < cascade->selectors.count; i++)
        found[BLIND_CONDITIONS] |= cascade->selectors.items[i]->applies == APPLIES_SOMETIMES;
    Table seen = {.arena = survey->pool.arena};
    const Node *root = survey->document->root;
    for (const Node *node = root; node; node = node_following(node, root))
        find_in_element(survey, node, &seen, found);

    Text list = {.arena = survey->pool.arena};
    for (BlindSpot spot = 0; spot < BLIND_COUNT; spot++) {
        if (found[spot])
            text_printf(&list, "%s%s", list.length ? "; " : "", blind_spots[spot]);
    }
    if (list.length)
        job_warn(original->job, "%s: the check does not cover %s", original->name, list.data);
}

void caveats_report(const Original *original)
{
    Job *job = original->job;
    Arena *scratch = arena_create(job->arena);
    Survey survey;
    survey_make(scratch, player_timeline(&original->footage)->document, 0, &survey);
    if (survey.opaque)
        job_warn(job,
                 "%s: it has %s, so all that this can reach is left alone, and its effect is not "
                 "checked",
                 original->name,
                 survey.scripted ? "a script" : "CSS or animation that svgopt does not understand");
    if (original->proofs.count)
        report_blind_spots(original, &survey);
    arena_destroy(scratch);
}
