fill = executable('fill', 'fill.c', dependencies: cli_dependency)

datadir = get_option('datadir')
foreach format, place : {
  'man': [get_option('mandir') / 'man1', 'svgopt.1'],
  'bash': [datadir / 'bash-completion/completions', 'svgopt'],
  'zsh': [datadir / 'zsh/vendor-completions', '_svgopt'],
  'fish': [datadir / 'fish/vendor_completions.d', 'svgopt.fish'],
}
  custom_target(format,
    input: format + '.in',
    output: place[1],
    command: [fill, format, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: place[0])
endforeach
