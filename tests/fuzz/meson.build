test('fuzz/replay', executable('replay', 'replay.c', 'targets.c', '../support.c',
    include_directories: '..',
    dependencies: [internal_dependency, cmocka],
    build_by_default: false),
  workdir: meson.project_source_root(),
  timeout: 600)

if cc.has_argument('-fsanitize=fuzzer-no-link')
  executable('fuzzer', 'fuzzer.c', 'targets.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: internal_dependency,
    build_by_default: false)
endif
