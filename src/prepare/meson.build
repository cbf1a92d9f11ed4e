library_sources += files(
  'boxtree.c',
  'cut_colours.c',
  'cut_crossings.c',
  'cut_large.c',
  'piece.c',
  'prepare.c',
  'simplify.c',
  'survey.c',
  'weld.c',
)
