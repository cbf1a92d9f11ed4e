#include "base/image.h"

#include "base/array.h"
#include "base/number.h"

#include <errno.h>
#include <png.h>
#include <stb_image.h>

Image image_create(Arena *arena, int width, int height)
{
    return (Image){width, height, ARENA_NEW(arena, Rgba, (size_t)width * (size_t)height)};
}

typedef struct {
    Bytes file;
    bool grey;
    int size[2];
} Decoding;

static_assert(sizeof(GreyPixel) == sizeof(Rgba), "both kinds of pixel are decoded alike");

static const char *decode_with_stb(void *context, Arena *, Bytes *parts)
{
    Decoding *decoding = context;
    const stbi_uc *data = (const stbi_uc *)decoding->file.data;
    const int length = (int)decoding->file.size;
    int *width = &decoding->size[0], *height = &decoding->size[1];
    if (!stbi_info_from_memory(data, length, width, height, nullptr))
        return "not a PNG, JPEG, BMP, TGA or GIF picture";
    if (*width > IMAGE_MAX_SIDE || *height > IMAGE_MAX_SIDE)
        return "more than 16384 pixels on a side";
    errno = 0;
    const void *pixels =
        decoding->grey ? (void *)stbi_load_16_from_memory(data, length, width, height, nullptr, 2)
                       : stbi_load_from_memory(data, length, width, height, nullptr, 4);
    if (!pixels && errno == ENOMEM)
        arena_out_of_memory();
    if (!pixels)
        return "the picture is damaged";
    parts[0] = (Bytes){(const char *)decoding->size, sizeof decoding->size};
    parts[1] = (Bytes){pixels, (size_t)*width * (size_t)*height * sizeof(Rgba)};
    return *width > 0 && *height > 0 ? nullptr : "the picture is empty";
}

static Verdict decode(Arena *arena, Bytes file, bool grey, Image *image)
{
    Bytes parts[2];
    const Verdict verdict = isolate_run(arena, decode_with_stb, &(Decoding){file, grey, {0}},
                                        file.size, parts, COUNT_OF(parts));
    if (!verdict.problem) {
        const int *size = (const int *)parts[0].data;
        *image = (Image){size[0], size[1], (Rgba *)parts[1].data};
    }
    return verdict;
}

Verdict image_decode(Arena *arena, Bytes file, Image *texture)
{
    return decode(arena, file, false, texture);
}

Verdict image_decode_grey(Arena *arena, Bytes file, GreyImage *image)
{
    Image decoded = {};
    const Verdict verdict = decode(arena, file, true, &decoded);
    *image = (GreyImage){decoded.width, decoded.height, (GreyPixel *)decoded.pixels};
    return verdict;
}

bool image_is_opaque(const Image *image)
{
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++)
        if (image->pixels[i].a < 255)
            return false;
    return true;
}

static uint8_t unmultiply(int value, int alpha)
{
    return alpha ? (uint8_t)min_int((value * 255 + alpha / 2) / alpha, 255) : 0;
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
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)plain.width,
                     .height = (png_uint_32)plain.height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *file = arena_resize(scratch, nullptr, size, 1);
    if (!png_image_write_to_memory(&png, file, &size, false, plain.pixels, 0, nullptr))
        arena_out_of_memory();
    file = ARENA_COPY(arena, file, size);
    arena_destroy(scratch);
    return (Bytes){file, size};
}
