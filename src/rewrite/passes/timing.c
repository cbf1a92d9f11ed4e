/* Spells clock values briefly, and drops the animation attributes that say what is the default. */
#include "rewrite/passes.h"

#include <math.h>

static void shorten_cues(Survey *survey, Node *element, Attr attr, Cues cues)
{
    if (!node_get(element, attr))
        return;
    Text out = {.arena = survey->pool.arena};
    cues_write(&out, cues);
    node_set(survey->document, element, attr,
             attr == ATTR_BEGIN && equal(out.data, "0") ? nullptr : out.data);
}

static void shorten_clock(Survey *survey, Node *element, Attr attr)
{
    double seconds;
    if (!clock_parse(node_get(element, attr), &seconds) || seconds < 1e-3)
        return;
    Text out = {.arena = survey->pool.arena};
    clock_write(&out, seconds);
    if (out.length < strlen(node_get(element, attr)))
        node_set(survey->document, element, attr, out.data);
}

static bool is_default(const Animation *animation, const Attribute *attribute)
{
    const Timing *timing = &animation->timing;
    const char *value = attribute->value;
    switch (attribute->attr) {
    case ATTR_ACCUMULATE:
        return equal(value, "none");
    case ATTR_ADDITIVE:
        return equal(value, "replace");
    case ATTR_RESTART:
        return equal(value, "always");
    case ATTR_CALC_MODE:
        return equal(value, animation->element->tag == TAG_ANIMATE_MOTION ? "paced" : "linear");
    case ATTR_ATTRIBUTE_TYPE:
        return equal(value, "auto") || (equal(value, "XML") && animation->attr &&
                                        attr_info[animation->attr].scope <= SCOPE_GEOMETRY);
    case ATTR_REPEAT_COUNT:
        return equal(value, "1") && isfinite(timing->duration) &&
               !node_get(animation->element, ATTR_REPEAT_DUR);
    case ATTR_FILL:
        return equal(value, "remove") || (timing->valid && timing->active == INFINITY &&
                                          timing->max == INFINITY && !timing->ends.count);
    default:
        return false;
    }
}

static void shorten(Survey *survey, Node *element)
{
    const Animation *animation = timeline_animation(&survey->timeline, element);
    if (!animation || !animation->valid)
        return;
    if (animation->timing.cues_valid) {
        shorten_cues(survey, element, ATTR_BEGIN, animation->timing.begins);
        shorten_cues(survey, element, ATTR_END, animation->timing.ends);
    }
    shorten_clock(survey, element, ATTR_DUR);
    shorten_clock(survey, element, ATTR_REPEAT_DUR);
    for (size_t i = element->attribute_count; i--;) {
        if (is_default(animation, &element->attributes[i]))
            node_remove_attribute(element, i);
    }
}

void shorten_timing(Survey *survey)
{
    survey_each(survey, shorten);
}
