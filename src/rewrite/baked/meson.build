library_sources += files(
  'baked.c',
  'beat.c',
  'drawing.c',
  'follow.c',
  'heading.c',
  'knit.c',
  'lookup.c',
  'puppet.c',
  'reel.c',
  'unseen.c',
  'vet.c',
)
