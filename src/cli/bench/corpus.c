#include "cli/bench/corpus.h"

#include "cli/bench/bench.h"
#include "cli/names.h"

#include <string.h>

enum {
    PNG_COLOUR_TYPE_AT = 25,
    PNG_GREY = 0,
};

/* Beside models, most pictures are textures and most JSON is something else. */
static bool is_input(const char *path)
{
    if (names_match(path, "\\.(obj|gltf|glb|fbx|dae|stl|ply|asc|svgz?)$"))
        return true;
    g_autofree char *contents = nullptr;
    gsize size = 0;
    if (!names_match(path, "\\.(png|json)$") ||
        !g_file_get_contents(path, &contents, &size, nullptr))
        return false;
    if (names_match(path, "\\.png$"))
        return size > PNG_COLOUR_TYPE_AT && contents[PNG_COLOUR_TYPE_AT] == PNG_GREY;
    return strstr(contents, "\"models\"") != nullptr;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void search(const char *folder, GPtrArray *found)
{
    g_autofree char *mark = g_build_filename(folder, BENCH_FILES, BENCH_MARK, nullptr);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, nullptr);
    if (!entries) {
        g_ptr_array_add(found, g_strdup(folder)); /* reading it will name the cause */
        return;
    }
    const bool holds_output = g_file_test(mark, G_FILE_TEST_EXISTS);
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        if (*name == '.' || (holds_output && strcmp(name, BENCH_FILES) == 0))
            continue;
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && is_input(path))
            g_ptr_array_add(found, g_steal_pointer(&path));
        else if (g_file_test(path, G_FILE_TEST_IS_DIR) &&
                 !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            search(path, found);
    }
}

GPtrArray *corpus_find(const Settings *settings)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < settings->operand_count; i++) {
        const char *operand = settings->operands[i];
        GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
        if (g_file_test(operand, G_FILE_TEST_IS_DIR))
            search(operand, found);
        else
            g_ptr_array_add(found, g_strdup(operand));
        g_ptr_array_sort(found, compare_paths);
        g_ptr_array_extend_and_steal(paths, found);
    }
    return paths;
}
