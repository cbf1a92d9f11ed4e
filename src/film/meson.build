library_sources += files(
  'raster.c',
  'raster_avx2.c',
  'reference.c',
  'shader.c',
  'surface.c',
  'view.c',
)
