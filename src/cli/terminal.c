#include "cli/terminal.h"

#include <glib.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum {
    BAR_WIDTH = 24,
    REDRAW_MICROSECONDS = 50000,
};

static volatile sig_atomic_t showing_progress, deferring, pending_signal;

static void erase_progress()
{
    if (showing_progress && write(STDERR_FILENO, ERASE_LINE, sizeof ERASE_LINE - 1) > 0)
        showing_progress = false;
}

/* The handler is reset on entry, so a second signal always ends the program. */
static void interrupt(int number)
{
    pending_signal = number;
    if (!deferring) {
        erase_progress();
        (void)raise(number);
    }
}

void terminal_defer_interrupts()
{
    deferring = true;
}

void terminal_allow_interrupts()
{
    deferring = false;
    if (pending_signal)
        interrupt(pending_signal);
}

static void catch_interrupts()
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (signal(numbers[i], SIG_IGN) != SIG_IGN) /* as under nohup */
            sigaction(numbers[i], &action, nullptr);
    (void)signal(SIGXFSZ, SIG_IGN); /* so that it is a failed write like any other */
}

static void draw_progress(const char *stage, double done)
{
    static gint64 next_redraw;
    const gint64 now = g_get_monotonic_time();
    if (now >= next_redraw) {
        next_redraw = now + REDRAW_MICROSECONDS;
        showing_progress = true;
        g_autofree char *bar = g_strnfill((gsize)(CLAMP(done, 0, 1) * BAR_WIDTH), '#');
        (void)fprintf(stderr, ERASE_LINE "[%-*s] %s", BAR_WIDTH, bar, stage);
    }
}

static bool follow_progress(void *user, const char *stage, double done)
{
    const bool *visible = user;
    if (*visible)
        draw_progress(stage, done);
    return !pending_signal;
}

static void show_warning(void *, const char *message)
{
    terminal_print("svgopt: warning: %s", message);
}

void terminal_attach(SvgoptOptions *options, bool quiet)
{
    static bool visible;
    visible = !quiet && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    options->user = &visible;
    options->progress = follow_progress;
    options->warning = show_warning;
    catch_interrupts();
}

char *terminal_make_safe(char *text)
{
    for (char *c = text; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n' && *c != '\t')
            *c = '?';
    return text;
}

[[gnu::format(printf, 2, 0)]]
static void print_line(const char *prefix, const char *format, va_list arguments)
{
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    erase_progress();
    (void)fprintf(stderr, "%s%s\n", prefix, terminal_make_safe(line));
}

void terminal_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("", format, arguments);
    va_end(arguments);
}

ExitStatus terminal_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("svgopt: ", format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

ExitStatus terminal_misuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("svgopt: ", format, arguments);
    va_end(arguments);
    terminal_print("See svgopt --help.");
    return EXIT_MISUSE;
}

ExitStatus terminal_outcome(SvgoptStatus status, const SvgoptDiagnostic *diagnostic)
{
    erase_progress();
    if (status == SVGOPT_OK)
        return EXIT_DONE;
    terminal_fail("%s", diagnostic->message);
    return status == SVGOPT_BAD_OPTION    ? EXIT_MISUSE
           : status == SVGOPT_UNREACHABLE ? EXIT_UNREACHABLE
                                          : EXIT_FAILED;
}
