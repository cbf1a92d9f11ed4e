unit_tests += [
  'api/calls',
  'api/random_scenes',
]

# Only calls from our own objects are wrapped, not those inside the libraries that we use.
wrapping = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']
if cc.has_multi_link_arguments(wrapping)
  test('api/out_of_memory', executable('out_of_memory', 'out_of_memory.c', '../support.c',
      include_directories: '..',
      link_args: wrapping,
      dependencies: [internal_dependency, cmocka],
      build_by_default: false),
    workdir: meson.project_source_root(),
    timeout: 600)
endif
