/* Joins an OBJ file's `usemtl` and `mtllib` statements, which may come in any order. */
#ifndef SVGOPT_SCENE_OBJ_MATERIALS_H
#define SVGOPT_SCENE_OBJ_MATERIALS_H

#include "scene/assets.h"
#include "scene/builder.h"
#include "scene/obj/mtl.h"
#include "scene/words.h"

/* Start one as `{.assets = assets}`. */
typedef struct {
    Assets *assets;
    ARRAY(const char *) libraries; /* the paths that have been read */
    bool lacks_library;
    MtlMaterials defined;
    ARRAY(Bytes) used; /* the name in each `usemtl` so far */
} ObjMaterials;

/* Reads the rest of an `mtllib` statement, and the libraries that it names. */
bool obj_materials_add_library(ObjMaterials *materials, Words *words);

/* The builder's faces arrive with `used.count` at their time as their material. This gives them
 * real ones, and reads the textures. */
bool obj_materials_apply(ObjMaterials *materials, Builder *builder);

#endif
