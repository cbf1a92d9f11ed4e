/* Random animated SVGs from a small grammar. In a template, $name expands a rule, ~ is a random
 * coordinate, and [a|b] picks one at random. */
#ifndef SVGOPT_TESTS_REWRITE_GENERATOR_H
#define SVGOPT_TESTS_REWRITE_GENERATOR_H

#include "base/scan.h"

#include "../svg/common.h"

static const char *const grammar[][2] = {
    {"document", OPENING
     "[$sheet|]<defs><linearGradient id='the-ramp' gradientUnits='userSpaceOnUse' x2='100'><stop "
     "stop-color='red'/><stop offset='1' stop-color='$colour'/></linearGradient>"
     "<clipPath id='the-clip'><circle cx='50' cy='50' r='~'/></clipPath><g "
     "id='the-part'$paint>$shape$shape</g>"
     "[<animate href='#the-part' attributeName='opacity' values='1;0.2'$timing/>|]</defs>"
     "<set id='the_clock' attributeName='opacity' to='1' begin='0s;the_clock.end' "
     "dur='2s'/>\n$item$item$item$item$item</svg>"},
    {"sheet",
     "<style>.first-class{fill:$colour}[rect{stroke:$colour}||g>circle{opacity:.5}|] "
     ".moving-class{animation:the-frames 2s [linear|ease-in|steps(3)] [infinite|both|infinite "
     "alternate]}"
     "@keyframes "
     "the-frames{[0%{opacity:1.0}25%{opacity:.75}50%{opacity:.5}100%{opacity:.5}|from{transform:"
     "translateX(0px)}50%{transform:translate(~px,~px)}|to{fill:$colour}]}</style>"},
    {"item", "[$shape|$shape|<g$paint$place>$shape[$shape|]$anim</g>|<g$place><g$paint>$shape</g></"
             "g>|<use href='#the-part' x='~'$paint/>|$rows|$twins|$blinker]\n"},
    {"shape", "[<rect x='~' y='0' width='~' height='~'$paint$place>[$anim|<animate "
              "attributeName='[x|height]'$lengths/>]</rect>"
              "|<circle cx='~' cy='~' r='[0|~|9]'$paint>$anim[<animate "
              "attributeName='[r|cx]'$lengths/>|]</circle>"
              "|<path d='M ~ ~ L ~ ~ C ~ ~ ~ ~ ~ ~ [S ~ ~ ~ ~|A 30 20 0 0 1 ~ ~|H ~ v 9][ "
              "Z|]'$paint$place>$anim</path>"
              "|<path$paint><animate attributeName='d' values='M ~ ~ L ~ ~ L ~ ~;M ~ ~ L ~ ~ L ~ "
              "~'[ calcMode='discrete'|]$timing/></path>"
              "|<polygon points='~,~ ~,~ ~,~'$paint>[<animate attributeName='points' values='~,~ "
              "~,~ ~,~;~,~ ~,~ ~,~'$timing/>|]</polygon>]"},
    {"rows", "<g$paint>[$row$row$row$row|$row]</g>"},
    {"row",
     "<g transform='translate(~ ~)'><rect x='1' y='1' width='8' height='8' fill='tan'/><rect "
     "x='11' y='1' width='8' height='8'/><circle cx='25' cy='5' r='4' stroke='blue'>"
     "<animate attributeName='r' values='1;4' dur='2s' repeatCount='indefinite'/></circle></g>"},
    {"twins", "[<circle cx='~' r='20'$paint>$turn</circle><circle cy='~' "
              "r='20'$place>$turn</circle>|<circle cx='~' r='20'$paint>$tint</circle><circle "
              "cy='~' r='20'>$tint</circle>]"},
    {"turn", "<animateTransform attributeName='transform' type='rotate' values='0 50 50;90 50 50' "
             "dur='2s'/>"},
    {"tint", "<animate attributeName='fill' values='red;blue' dur='1s' repeatCount='indefinite'/>"},
    {"blinker", "<g><circle r='20'><animate attributeName='cx' values='~;~;~;~'[ "
                "calcMode='discrete'|] dur='2s' repeatCount='indefinite'/></circle>"
                "<animate attributeName='opacity' values='[0|1];[0|1];0;[0|1]' calcMode='discrete' "
                "dur='2s' repeatCount='indefinite'/></g>"},
    {"colour", "[red|#000000|rgb(0, 128, 255)|#336699|rgba(255,0,255,0.4)]"},
    {"paint",
     "[ fill='$colour'| fill='none' stroke='$colour'| style='fill:$colour;stroke-width:3'| "
     "fill='url(#the-ramp)'| class='[first-class|moving-class]'||]"
     "[ opacity='[1|0|0.5]'| stroke-width='1'| display='none'| clip-path='url(#the-clip)'| "
     "visibility='hidden'||||||]"},
    {"place", "[ transform='[translate(~, 0)|rotate(~ 50 50)|scale(0.5) "
              "translate(~)|matrix(1,0,0,1,0,0)|translate(-400)]'||]"},
    {"anim",
     "[<animate attributeName='opacity' values='[0;1|1;1;1|0.5|0;0;0;1]'$mode$timing/>|<animate "
     "attributeName='fill' [values='$colour;$colour'|to='tan']$timing/>"
     "|<set attributeName='[display' to='[none|inline]|visibility' "
     "to='[hidden|visible]]'$timing/>|$move$move|<animateMotion path='M0 0 ~ ~'$timing/>||]"},
    {"move", "<animateTransform attributeName='transform' [type='translate' "
             "values='[0,0|~,~|0;9;18;27|0;400]'|type='scale' values='[1,1|0.5|1;2]'|type='rotate' "
             "[from='0' to='~'|values='0']]$mode[ additive='sum'|]$timing/>"},
    {"lengths", " [values='~;~;~'|values='10;20;30;30;30'$mode|from='~' "
                "to='~'|by='9'|to='~'|values='0;9' additive='sum'|values='5;5' accumulate='sum'"
                "|values='~;~;~' keyTimes='0;0.3333333333;1'$mode|values='~;~' calcMode='spline' "
                "keySplines='0.42,0,0.58,1'|values='0;9;40' calcMode='paced']$timing"},
    {"mode", "[ calcMode='discrete'| calcMode='linear'|]"},
    {"timing", "[ dur='2s' repeatCount='indefinite'| dur='2s' repeatCount='indefinite'| begin='0s' "
               "dur='700ms' repeatCount='2'| begin='0.5s' dur='1s'| begin='the_clock.begin + "
               "0.25s' dur='1s'| dur='3s' end='1.5s'][ fill='freeze'|]"},
};

/* The bar or bracket that ends the choice that starts at `at`. */
static inline const char *choice_end(const char *at)
{
    for (int depth = 0; depth || (*at != '|' && *at != ']'); at++)
        depth += (*at == '[') - (*at == ']');
    return at;
}

static inline void generate(Text *out, uint64_t *seed, const char *at, const char *end);

static inline const char *generate_choice(Text *out, uint64_t *seed, const char *at)
{
    const char *starts[16];
    int count = 0;
    do {
        starts[count++] = ++at;
        at = choice_end(at);
    } while (*at == '|');
    const char *start = starts[random_below(seed, count)];
    generate(out, seed, start, choice_end(start));
    return at + 1;
}

static inline const char *generate_rule(Text *out, uint64_t *seed, const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz");
    for (size_t i = 0; i < COUNT_OF(grammar); i++) {
        if (strlen(grammar[i][0]) == length && starts_with(name, grammar[i][0]))
            generate(out, seed, grammar[i][1], strchr(grammar[i][1], '\0'));
    }
    return name + length;
}

static inline void generate(Text *out, uint64_t *seed, const char *at, const char *end)
{
    while (at < end) {
        if (*at == '[')
            at = generate_choice(out, seed, at);
        else if (*at == '$')
            at = generate_rule(out, seed, at + 1);
        else if (*at++ == '~')
            text_add_number(out, random_below(seed, 1000000) / 1e4, 4);
        else
            text_add_char(out, at[-1]);
    }
}

static inline Bytes random_svg(Arena *arena, unsigned number)
{
    uint64_t seed = (number + 1) * 0x9e3779b97f4a7c15U;
    Text out = {.arena = arena};
    generate_rule(&out, &seed, "document");
    return (Bytes){out.data, out.length};
}

#endif
