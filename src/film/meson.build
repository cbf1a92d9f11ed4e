library_sources += files(
  'census.c',
  'film.c',
  'proofs.c',
  'raster.c',
  'raster_avx2.c',
  'reference.c',
  'shader.c',
  'surface.c',
  'view.c',
)
