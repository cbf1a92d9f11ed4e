cmocka = dependency('cmocka', required: false, disabler: true, include_type: 'system')

# Each folder lists its test programs, as paths from here without the suffix.
unit_tests = []
subdir('base')
subdir('scene')
subdir('film')
subdir('prepare')
subdir('svg')
subdir('fidelity')
subdir('plan')
subdir('rewrite')

subdir('api')
subdir('fuzz')

foreach name : unit_tests
  test(name, executable(name.underscorify(), name + '.c', 'support.c',
      dependencies: [internal_dependency, cmocka],
      build_by_default: false),
    workdir: meson.project_source_root(),
    timeout: 600)
endforeach
