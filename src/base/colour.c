#include "base/colour.h"

#include "base/array.h"
#include "base/scan.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <strings.h>

typedef struct {
    const char *name;
    uint32_t rgb;
} NamedColour;

/* The keywords of CSS Color 4, in alphabetical order. */
static const NamedColour named_colours[] = {
    {"aliceblue", 0xf0f8ff},
    {"antiquewhite", 0xfaebd7},
    {"aqua", 0x00ffff},
    {"aquamarine", 0x7fffd4},
    {"azure", 0xf0ffff},
    {"beige", 0xf5f5dc},
    {"bisque", 0xffe4c4},
    {"black", 0x000000},
    {"blanchedalmond", 0xffebcd},
    {"blue", 0x0000ff},
    {"blueviolet", 0x8a2be2},
    {"brown", 0xa52a2a},
    {"burlywood", 0xdeb887},
    {"cadetblue", 0x5f9ea0},
    {"chartreuse", 0x7fff00},
    {"chocolate", 0xd2691e},
    {"coral", 0xff7f50},
    {"cornflowerblue", 0x6495ed},
    {"cornsilk", 0xfff8dc},
    {"crimson", 0xdc143c},
    {"cyan", 0x00ffff},
    {"darkblue", 0x00008b},
    {"darkcyan", 0x008b8b},
    {"darkgoldenrod", 0xb8860b},
    {"darkgray", 0xa9a9a9},
    {"darkgreen", 0x006400},
    {"darkgrey", 0xa9a9a9},
    {"darkkhaki", 0xbdb76b},
    {"darkmagenta", 0x8b008b},
    {"darkolivegreen", 0x556b2f},
    {"darkorange", 0xff8c00},
    {"darkorchid", 0x9932cc},
    {"darkred", 0x8b0000},
    {"darksalmon", 0xe9967a},
    {"darkseagreen", 0x8fbc8f},
    {"darkslateblue", 0x483d8b},
    {"darkslategray", 0x2f4f4f},
    {"darkslategrey", 0x2f4f4f},
    {"darkturquoise", 0x00ced1},
    {"darkviolet", 0x9400d3},
    {"deeppink", 0xff1493},
    {"deepskyblue", 0x00bfff},
    {"dimgray", 0x696969},
    {"dimgrey", 0x696969},
    {"dodgerblue", 0x1e90ff},
    {"firebrick", 0xb22222},
    {"floralwhite", 0xfffaf0},
    {"forestgreen", 0x228b22},
    {"fuchsia", 0xff00ff},
    {"gainsboro", 0xdcdcdc},
    {"ghostwhite", 0xf8f8ff},
    {"gold", 0xffd700},
    {"goldenrod", 0xdaa520},
    {"gray", 0x808080},
    {"green", 0x008000},
    {"greenyellow", 0xadff2f},
    {"grey", 0x808080},
    {"honeydew", 0xf0fff0},
    {"hotpink", 0xff69b4},
    {"indianred", 0xcd5c5c},
    {"indigo", 0x4b0082},
    {"ivory", 0xfffff0},
    {"khaki", 0xf0e68c},
    {"lavender", 0xe6e6fa},
    {"lavenderblush", 0xfff0f5},
    {"lawngreen", 0x7cfc00},
    {"lemonchiffon", 0xfffacd},
    {"lightblue", 0xadd8e6},
    {"lightcoral", 0xf08080},
    {"lightcyan", 0xe0ffff},
    {"lightgoldenrodyellow", 0xfafad2},
    {"lightgray", 0xd3d3d3},
    {"lightgreen", 0x90ee90},
    {"lightgrey", 0xd3d3d3},
    {"lightpink", 0xffb6c1},
    {"lightsalmon", 0xffa07a},
    {"lightseagreen", 0x20b2aa},
    {"lightskyblue", 0x87cefa},
    {"lightslategray", 0x778899},
    {"lightslategrey", 0x778899},
    {"lightsteelblue", 0xb0c4de},
    {"lightyellow", 0xffffe0},
    {"lime", 0x00ff00},
    {"limegreen", 0x32cd32},
    {"linen", 0xfaf0e6},
    {"magenta", 0xff00ff},
    {"maroon", 0x800000},
    {"mediumaquamarine", 0x66cdaa},
    {"mediumblue", 0x0000cd},
    {"mediumorchid", 0xba55d3},
    {"mediumpurple", 0x9370db},
    {"mediumseagreen", 0x3cb371},
    {"mediumslateblue", 0x7b68ee},
    {"mediumspringgreen", 0x00fa9a},
    {"mediumturquoise", 0x48d1cc},
    {"mediumvioletred", 0xc71585},
    {"midnightblue", 0x191970},
    {"mintcream", 0xf5fffa},
    {"mistyrose", 0xffe4e1},
    {"moccasin", 0xffe4b5},
    {"navajowhite", 0xffdead},
    {"navy", 0x000080},
    {"oldlace", 0xfdf5e6},
    {"olive", 0x808000},
    {"olivedrab", 0x6b8e23},
    {"orange", 0xffa500},
    {"orangered", 0xff4500},
    {"orchid", 0xda70d6},
    {"palegoldenrod", 0xeee8aa},
    {"palegreen", 0x98fb98},
    {"paleturquoise", 0xafeeee},
    {"palevioletred", 0xdb7093},
    {"papayawhip", 0xffefd5},
    {"peachpuff", 0xffdab9},
    {"peru", 0xcd853f},
    {"pink", 0xffc0cb},
    {"plum", 0xdda0dd},
    {"powderblue", 0xb0e0e6},
    {"purple", 0x800080},
    {"rebeccapurple", 0x663399},
    {"red", 0xff0000},
    {"rosybrown", 0xbc8f8f},
    {"royalblue", 0x4169e1},
    {"saddlebrown", 0x8b4513},
    {"salmon", 0xfa8072},
    {"sandybrown", 0xf4a460},
    {"seagreen", 0x2e8b57},
    {"seashell", 0xfff5ee},
    {"sienna", 0xa0522d},
    {"silver", 0xc0c0c0},
    {"skyblue", 0x87ceeb},
    {"slateblue", 0x6a5acd},
    {"slategray", 0x708090},
    {"slategrey", 0x708090},
    {"snow", 0xfffafa},
    {"springgreen", 0x00ff7f},
    {"steelblue", 0x4682b4},
    {"tan", 0xd2b48c},
    {"teal", 0x008080},
    {"thistle", 0xd8bfd8},
    {"tomato", 0xff6347},
    {"turquoise", 0x40e0d0},
    {"violet", 0xee82ee},
    {"wheat", 0xf5deb3},
    {"white", 0xffffff},
    {"whitesmoke", 0xf5f5f5},
    {"yellow", 0xffff00},
    {"yellowgreen", 0x9acd32},
};

static int compare_with_name(const void *name, const void *colour)
{
    return strcasecmp(name, ((const NamedColour *)colour)->name);
}

static bool parse_name(const char *text, double rgba[4])
{
    const NamedColour *found =
        bsearch(text, named_colours, COUNT_OF(named_colours), sizeof *found, compare_with_name);
    for (int i = 0; i < 3; i++)
        rgba[i] = found ? (found->rgb >> (16 - 8 * i)) & 0xff : 0;
    rgba[3] = found ? 1 : 0;
    return found || !strcasecmp(text, "transparent");
}

static bool parse_hex(const char *digits, double rgba[4])
{
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (*skip_spaces(digits + length) || (length != 3 && length != 4 && length != 6 && length != 8))
        return false;
    const size_t bits = length > 4 ? 8 : 4, channels = 4 * length / bits;
    const unsigned long all = strtoul(digits, nullptr, 16), most = (1UL << bits) - 1;
    rgba[3] = 255;
    for (size_t i = 0; i < channels; i++)
        rgba[i] = (double)((all >> (bits * (channels - 1 - i))) & most) * 255 / (double)most;
    rgba[3] /= 255;
    return true;
}

/* The comma-separated form. Bit i of `percentages` tells whether argument i is one. */
static bool parse_arguments(const char *at, double arguments[4], unsigned *percentages)
{
    const char *end = at + strlen(at);
    arguments[3] = 1;
    *percentages = 0;
    for (unsigned i = 0; i < 4; i++) {
        at = skip_spaces(at);
        if (!scan_number(&at, end, &arguments[i]))
            return false;
        if (scan_word(&at, "%")) {
            arguments[i] /= 100;
            *percentages |= 1U << i;
        }
        at = skip_spaces(at);
        if (*at == ')')
            return i >= 2 && !*skip_spaces(at + 1);
        if (*at++ != ',')
            return false;
    }
    return false;
}

static double clamp(double value, double most)
{
    return fmin(fmax(value, 0), most);
}

static void convert_hsl(double channels[4])
{
    const double hue = fmod(fmod(channels[0], 360) + 360, 360) / 30, light = clamp(channels[2], 1);
    const double reach = clamp(channels[1], 1) * fmin(light, 1 - light);
    for (int i = 0; i < 3; i++) {
        const double k = fmod(hue + 8 * i, 12);
        channels[i] = light - reach * fmax(-1, fmin(fmin(k - 3, 9 - k), 1));
    }
}

bool colour_read(const char *text, double rgba[4])
{
    enum {
        ALL_THREE = 7,
        LAST_TWO = 6
    };
    text = skip_spaces(text);
    if (*text == '#')
        return parse_hex(text + 1, rgba);
    const bool hsl = scan_word(&text, "hsl(") || scan_word(&text, "hsla(");
    if (!hsl && !scan_word(&text, "rgb(") && !scan_word(&text, "rgba("))
        return parse_name(text, rgba);

    unsigned percentages;
    if (!parse_arguments(text, rgba, &percentages))
        return false;
    percentages &= ALL_THREE;
    if (hsl ? percentages != LAST_TWO : percentages && percentages != ALL_THREE)
        return false;
    if (hsl)
        convert_hsl(rgba);
    for (int i = 0; i < 3; i++)
        rgba[i] = clamp(percentages ? rgba[i] * 255 : rgba[i], 255);
    rgba[3] = clamp(rgba[3], 1);
    return true;
}

bool colour_parse(const char *text, size_t length, Rgba *colour)
{
    char terminated[128] = {};
    double rgba[4];
    if (length >= sizeof terminated || !colour_read(memcpy(terminated, text, length), rgba))
        return false;
    *colour = (Rgba){(uint8_t)lround(rgba[0]), (uint8_t)lround(rgba[1]), (uint8_t)lround(rgba[2]),
                     (uint8_t)lround(rgba[3] * 255)};
    return true;
}

static void write_opaque(Text *out, uint32_t rgb)
{
    const bool doubled = ((rgb >> 4) & 0x0f0f0f) == (rgb & 0x0f0f0f);
    const size_t length = doubled ? sizeof "#rgb" - 1 : sizeof "#rrggbb" - 1;
    for (size_t i = 0; i < COUNT_OF(named_colours); i++) {
        if (named_colours[i].rgb == rgb && strlen(named_colours[i].name) < length) {
            text_add(out, named_colours[i].name);
            return;
        }
    }
    text_add_char(out, '#');
    for (int shift = 20; shift >= 0; shift -= doubled ? 8 : 4)
        text_add_char(out, "0123456789abcdef"[(rgb >> shift) & 0xf]);
}

void colour_write(Text *out, const double rgba[4])
{
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb = rgb << 8 | (uint32_t)lround(clamp(rgba[i], 255));
    const unsigned alpha = (unsigned)lround(clamp(rgba[3], 1) * 255);
    if (alpha == 255)
        write_opaque(out, rgb);
    else if (!alpha && !rgb)
        text_add(out, "#0000");
    else
        text_printf(out, "#%06x%02x", (unsigned)rgb, alpha);
}
