/* svgopt_describe() */
#include "api/call.h"
#include "scene/load.h"

typedef struct {
    const SvgoptInput *input;
    void (*receive)(void *user, const SvgoptModelInfo *info);
    void *user;
} DescribeCall;

static bool describe(Job *job, void *context)
{
    const DescribeCall *call = context;
    SvgoptInput input;
    SvgoptModelInfo info;
    if (!call_read_input(job, call->input, &input) || !scene_describe(job, &input, &info))
        return false;
    call->receive(call->user, &info);
    return true;
}

SvgoptStatus svgopt_describe(const SvgoptInput *input, const SvgoptOptions *options,
                             void (*receive)(void *user, const SvgoptModelInfo *info), void *user,
                             SvgoptDiagnostic *diagnostic)
{
    return call_run(options, diagnostic, describe, &(DescribeCall){input, receive, user});
}
