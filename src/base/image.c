#include "base/image.h"

#include "base/number.h"

#include <stb_image.h>
#include <stb_image_write.h>

Image image_create(Arena *arena, int width, int height)
{
    return (Image){width, height, ARENA_NEW(arena, Rgba, (size_t)width * (size_t)height)};
}

const char *image_decode(Arena *arena, Bytes file, Image *texture)
{
    const stbi_uc *data = (const stbi_uc *)file.data;
    int width, height;
    if (!stbi_info_from_memory(data, (int)file.size, &width, &height, NULL))
        return "not a PNG, JPEG, BMP, TGA or GIF picture";
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE)
        return "more than 16384 pixels on a side";
    stbi_uc *pixels = stbi_load_from_memory(data, (int)file.size, &width, &height, NULL, 4);
    if (!pixels)
        return "the picture is damaged";
    arena_defer(arena, stbi_image_free, pixels);
    *texture = (Image){width, height, (Rgba *)pixels};
    return width > 0 && height > 0 ? NULL : "the picture is empty";
}

static uint8_t unmultiply(int value, int alpha)
{
    return alpha ? (uint8_t)min_int((value * 255 + alpha / 2) / alpha, 255) : 0;
}

typedef struct {
    Arena *arena;
    const void *data;
    Bytes file;
} PngCopy;

static void copy_png(void *context)
{
    PngCopy *copy = context;
    copy->file.data = arena_copy(copy->arena, copy->data, copy->file.size, 1);
}

/* stb hands over the whole file at once, and must regain control to free it. */
static void receive_png(void *context, void *data, int size)
{
    PngCopy *copy = context;
    copy->data = data;
    copy->file.size = (size_t)size;
    arena_guard(copy_png, copy);
}

Bytes image_encode_png(Arena *arena, const Image *frame)
{
    Arena *scratch = arena_create(arena);
    const Image plain = image_create(scratch, frame->width, frame->height);
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++) {
        const Rgba p = frame->pixels[i];
        plain.pixels[i] =
            (Rgba){unmultiply(p.r, p.a), unmultiply(p.g, p.a), unmultiply(p.b, p.a), p.a};
    }
    PngCopy copy = {.arena = arena};
    stbi_write_png_to_func(receive_png, &copy, plain.width, plain.height, 4, plain.pixels, 0);
    arena_destroy(scratch);
    if (!copy.file.data)
        arena_out_of_memory();
    return copy.file;
}
