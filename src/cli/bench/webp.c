#include "cli/bench/webp.h"

#include <glib.h>
#include <png.h>
#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

bool webp_unpack(const char *path, const char *folder, int frame_count, int step)
{
    g_autofree char *file = nullptr;
    gsize size;
    if (!g_file_get_contents(path, &file, &size, nullptr))
        return false;
    g_autoptr(WebPAnimDecoder) decoder =
        WebPAnimDecoderNew(&(WebPData){(uint8_t *)file, size}, nullptr);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info))
        return false;

    uint8_t *pixels = nullptr;
    int shown_until = 0; /* the encoder merges equal frames into one longer one */
    for (int frame = 0; frame < frame_count; frame++) {
        if (frame * step >= shown_until && WebPAnimDecoderHasMoreFrames(decoder) &&
            !WebPAnimDecoderGetNext(decoder, &pixels, &shown_until))
            return false;
        g_autofree char *name = g_strdup_printf("%s/%04d.png", folder, frame);
        png_image png = {.version = PNG_IMAGE_VERSION,
                         .width = info.canvas_width,
                         .height = info.canvas_height,
                         .format = PNG_FORMAT_RGBA,
                         .flags = PNG_IMAGE_FLAG_FAST};
        if (!pixels || !png_image_write_to_file(&png, name, false, pixels, 0, nullptr))
            return false;
    }
    return true;
}
