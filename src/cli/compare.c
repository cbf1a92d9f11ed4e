/* svgopt compare INPUT OUTPUT.svg */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/summary.h"

ExitStatus command_compare(const Settings *settings)
{
    const double start = summary_now();
    SvgoptInput input, candidate;
    ExitStatus status = input_open_first(settings, "the SVG to measure", &input);
    if (!status)
        status = input_open(settings->operands[settings->operand_count - 1], &candidate);
    if (status)
        return status;

    SvgoptExplanation explanation;
    SvgoptCompareOptions how = settings->compare;
    how.explanation = settings->explain ? &explanation : nullptr;
    SvgoptReport report;
    SvgoptDiagnostic diagnostic;
    status = terminal_outcome(
        svgopt_compare(&input, &settings->options, &candidate, &how, &report, &diagnostic),
        &diagnostic);
    if (!status)
        summary_print(settings, candidate.path, &report, how.explanation, summary_now() - start);
    return status;
}
