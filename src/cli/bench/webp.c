#include "cli/bench/webp.h"

#include <glib.h>
#include <stb_image_write.h>
#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

bool webp_unpack(const char *path, const char *folder, int frame_count, int step)
{
    g_autofree char *file = NULL;
    gsize size;
    if (!g_file_get_contents(path, &file, &size, NULL))
        return false;
    g_autoptr(WebPAnimDecoder) decoder =
        WebPAnimDecoderNew(&(WebPData){(uint8_t *)file, size}, NULL);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder, &info))
        return false;

    uint8_t *pixels = NULL;
    int shown_until = 0; /* the encoder merges equal frames into one longer one */
    for (int frame = 0; frame < frame_count; frame++) {
        if (frame * step >= shown_until && WebPAnimDecoderHasMoreFrames(decoder) &&
            !WebPAnimDecoderGetNext(decoder, &pixels, &shown_until))
            return false;
        g_autofree char *name = g_strdup_printf("%s/%04d.png", folder, frame);
        if (!pixels ||
            !stbi_write_png(name, (int)info.canvas_width, (int)info.canvas_height, 4, pixels, 0))
            return false;
    }
    return true;
}
