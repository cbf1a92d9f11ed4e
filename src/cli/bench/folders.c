#include "cli/bench/folders.h"

#include "cli/terminal.h"

#include <errno.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

enum {
    OPEN_FOLDERS = 8,
};

bool diagnose(SvgoptDiagnostic *diagnostic, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(diagnostic->message, sizeof diagnostic->message, format, arguments);
    va_end(arguments);
    return false;
}

bool folders_make(const char *folder, SvgoptDiagnostic *diagnostic)
{
    return !g_mkdir_with_parents(folder, 0777) ||
           diagnose(diagnostic, "%s: %s", folder, strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void folders_remove(const char *folder)
{
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool folders_write(const char *folder, const char *name, const char *data, size_t size,
                   SvgoptDiagnostic *diagnostic)
{
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(GError) error = nullptr;
    terminal_defer_interrupts();
    const bool written = g_file_set_contents(path, data, (gssize)size, &error);
    terminal_allow_interrupts();
    return written || diagnose(diagnostic, "%s", error->message);
}
