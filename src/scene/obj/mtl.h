/* Wavefront material libraries. */
#ifndef SVGOPT_SCENE_OBJ_MTL_H
#define SVGOPT_SCENE_OBJ_MTL_H

#include "base/array.h"
#include "scene/scene.h"

typedef struct {
    Bytes name; /* empty if there is none */
    vec2s scale, offset;
} TextureMap;

/* Its names point into the library's text. */
typedef struct {
    Bytes name;
    const char *library; /* its path */
    vec4s colour;        /* sRGB, and opacity */
    bool has_colour;
    TextureMap colour_map, opacity_map;
} MtlMaterial;

typedef ARRAY(MtlMaterial) MtlMaterials;

/* Appends the library's materials. It opens no texture. */
bool mtl_read(Job *job, const char *path, Bytes file, MtlMaterials *materials);

#endif
