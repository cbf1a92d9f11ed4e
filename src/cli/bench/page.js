// Draws a benchmark's report from the JSON in the page. Names only ever become text nodes.

/**
 * @typedef {{encoder: string, setting: string, file?: string, error?: string, bytes: number,
 *   gzip: number, zstd: number, psnr: number, psnr_2x: number, worst: number, seconds: number,
 *   breakdown?: Record<string, number>}} Point
 * @typedef {{name: string, kind?: string, bytes: number, preview: string, error?: string,
 *   points?: Point[]}} Input
 * @typedef {{svgopt: string, options: string, missing: Record<string, string>, inputs: Input[]}} Results
 */

/** @type {Record<string, string>} */
const ENCODER_COLOURS = {
  svgopt: '#e4572e', reference: '#888', gif: '#b07aa1', webp: '#3b82c4', avif: '#2a9d6f', svgo: '#c9a227',
};
const PART_COLOURS = {
  motion: '#e4572e', stills: '#c9a227', timing: '#2a9d6f', paint: '#3b82c4', markup: '#888',
};
const COLUMNS = {
  input: 'Input', encoder: 'Encoder', setting: 'Setting', bytes: 'Bytes', gzip: 'gzip', zstd: 'zstd',
  psnr: 'dB', worst: 'Worst frame', psnr_2x: 'dB at 2×', seconds: 'Seconds', error: 'Note',
};
const PLOT = { width: 540, height: 300, left: 48, right: 24, top: 12, bottom: 26 };
const BROKEN_DB = 10; // lower points are only listed, as they would squash the plot
const FLAWLESS_DB = 60; // identical pictures are plotted here

/** @param {string} selector */
const one = selector => /** @type {HTMLInputElement} */ (document.querySelector(selector));

/** @type {{results: Results, files: Record<string, string>}} */
const { results, files } = JSON.parse(one('#data').textContent || '');

/** @param {string} space */
function maker(space) {
  /** @type {(tag: string, attributes?: object, ...children: (Node | string)[]) => Element} */
  return (tag, attributes = {}, ...children) => {
    const element = document.createElementNS(`http://www.w3.org/${space}`, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  };
}
const html = maker('1999/xhtml');
const svg = maker('2000/svg');

/** @param {number} bytes */
function formatSize(bytes) {
  const [unit, name] = bytes >= 1e6 ? [1e6, 'MB'] : bytes >= 1e3 ? [1e3, 'KB'] : [1, 'B'];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** @type {(point: Point) => number} */
const sizeOf = point => point[/** @type {'bytes'} */ (one('#size').value)];
/** @type {(point: Point) => number} */
const fidelityOf = point => point[/** @type {'psnr'} */ (one('#display').value)];
/** @type {(point: Point) => string} */
const describe = point =>
  `${point.encoder} ${point.setting}: ${formatSize(sizeOf(point))}, ${fidelityOf(point).toFixed(1)} dB`;
/** @type {(colour: string, text: string) => Element} */
const key = (colour, text) => html('span', { class: 'key', style: `--colour:${colour}` }, text);

/**
 * Logarithmic in size, and linear in dB.
 * @param {Point[]} points
 */
function makeAxes(points) {
  const sizes = points.map(point => Math.log10(sizeOf(point)));
  const decibels = points.map(point => Math.min(fidelityOf(point), FLAWLESS_DB));
  const left = Math.min(...sizes) - 0.2, right = Math.max(...sizes) + 0.2;
  const low = 5 * Math.ceil(Math.min(...decibels) / 5 - 1), high = 5 * Math.floor(Math.max(...decibels) / 5 + 1);
  const across = PLOT.width - PLOT.left - PLOT.right, down = PLOT.height - PLOT.top - PLOT.bottom;
  /** @param {number} size */
  const x = size => PLOT.left + across * (Math.log10(size) - left) / (right - left);
  /** @param {number} db */
  const y = db => PLOT.top + down * (high - db) / (high - low);

  const grid = svg('g');
  for (let db = low; db <= high; db += 5) {
    grid.append(svg('line', { x1: PLOT.left, x2: PLOT.left + across, y1: y(db), y2: y(db) }),
      svg('text', { x: PLOT.left - 6, y: y(db) + 4, 'text-anchor': 'end' }, `${db} dB`));
  }
  for (let decade = Math.floor(left); decade < right; decade++) {
    for (const size of (right - left > 3 ? [1] : [1, 2, 5]).map(step => step * 10 ** decade)) {
      if (Math.log10(size) < left || Math.log10(size) > right) continue;
      grid.append(svg('line', { x1: x(size), x2: x(size), y1: PLOT.top, y2: PLOT.top + down }),
        svg('text', { x: x(size), y: PLOT.height - 8, 'text-anchor': 'middle' }, formatSize(size)));
    }
  }
  /** @param {Point} point */
  const place = point => [x(sizeOf(point)), y(Math.min(fidelityOf(point), FLAWLESS_DB))];
  return { grid, place };
}

/** @type {(all: Point[], chosen: Point, choose: (point: Point) => void) => Element} */
function makePlot(all, chosen, choose) {
  const points = all.filter(point => point === chosen || fidelityOf(point) > BROKEN_DB);
  const { grid, place } = makeAxes(points);
  const encoders = [...new Set(points.map(point => point.encoder))];
  const curves = encoders.map(encoder => {
    const own = points.filter(point => point.encoder === encoder).sort((a, b) => sizeOf(a) - sizeOf(b));
    const dots = own.map(point => {
      const [cx, cy] = place(point);
      const dot = svg('circle', { cx, cy, r: 5, class: point === chosen ? 'chosen' : '' },
        svg('title', {}, describe(point)));
      dot.addEventListener('click', () => choose(point));
      return dot;
    });
    return svg('g', { style: `--colour:${ENCODER_COLOURS[encoder]}` },
      svg('polyline', { points: own.map(place).join(' ') }), ...dots);
  });
  return html('div', {},
    svg('svg', { class: 'plot', viewBox: `0 0 ${PLOT.width} ${PLOT.height}` }, grid, ...curves),
    html('div', {}, ...encoders.map(encoder => key(ENCODER_COLOURS[encoder], encoder))));
}

/** @param {Point} point */
function makeBreakdown({ breakdown, bytes }) {
  if (!breakdown) return [];
  const parts = Object.entries(PART_COLOURS).filter(([part]) => breakdown[part]);
  return [
    html('div', { class: 'bar' },
      ...parts.map(([part, colour]) => html('span', { style: `flex:${breakdown[part]};--colour:${colour}` }))),
    ...parts.map(([part, colour]) => key(colour, `${part} ${Math.round(100 * breakdown[part] / bytes)}%`)),
  ];
}

let showings = 0;

/** @type {(file: string, ...caption: (Node | string)[]) => Element} */
function makeFigure(file, ...caption) {
  // Images with one address share a clock, so a new address starts both pictures together.
  const source = files[file]
    ? { src: files[file].replace(';', `;showing=${showings++};`), alt: '' }
    : { alt: `Too large for this page: see ${file}` };
  return html('figure', {}, html('img', source), html('figcaption', {}, ...caption));
}

/**
 * @param {Input} input
 * @param {Element} row
 * @param {Point} [chosen]
 */
function show(input, row, chosen) {
  const points = (input.points || []).filter(point => !point.error);
  if (!points.length) return;
  const point = chosen || points[0];
  const menu = /** @type {HTMLSelectElement} */ (html('select', { 'aria-label': 'Result' },
    ...points.map(other => html('option', {}, describe(other)))));
  menu.selectedIndex = points.indexOf(point);
  menu.addEventListener('change', () => show(input, row, points[menu.selectedIndex]));
  row.replaceChildren(makePlot(points, point, other => show(input, row, other)),
    makeFigure(input.preview, input.kind === 'svg' ? `Original, ${formatSize(input.bytes)}` : 'Reference frames'),
    makeFigure(point.file || '', menu, ...makeBreakdown(point)));

  // An animation starts when it is first drawn, so neither shows until both can.
  const images = [...row.querySelectorAll('img')];
  images.forEach(image => { image.style.visibility = 'hidden'; });
  Promise.allSettled(images.map(image => image.decode()))
    .then(() => images.forEach(image => image.removeAttribute('style')));
}

function showInputs() {
  one('#inputs').replaceChildren(...results.inputs.map(input => {
    const row = html('div', { class: input.error ? 'error' : 'row' }, input.error || '');
    show(input, row);
    return html('section', {}, html('h2', {}, input.name), row);
  }));
}

/** @typedef {Record<string, unknown>} Row */

/** @param {Row[]} rows */
function showRows(rows) {
  /** @param {unknown} value */
  const cell = value => typeof value === 'number'
    ? html('td', { class: 'number' }, value.toLocaleString('en', { maximumFractionDigits: 2 }))
    : html('td', {}, String(value || ''));
  one('tbody').replaceChildren(
    ...rows.map(row => html('tr', {}, ...Object.keys(COLUMNS).map(column => cell(row[column])))));
}

/** @type {(rows: Row[], column: string, header: Element) => void} */
function sortRows(rows, column, header) {
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  document.querySelectorAll('th').forEach(other => other.removeAttribute('aria-sort'));
  header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const { compare } = new Intl.Collator('en', { numeric: true });
  showRows(rows.sort(({ [column]: a }, { [column]: b }) => {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    return sign * (typeof a === 'number' ? a - Number(b) : compare(String(a), String(b)));
  }));
}

function showTable() {
  /** @type {Row[]} */
  const rows = results.inputs.flatMap(({ name, points, error }) =>
    (points || [{ error }]).map(point => ({ input: name, ...point })));
  for (const [column, title] of Object.entries(COLUMNS)) {
    const header = html('th', {}, html('button', {}, title));
    header.addEventListener('click', () => sortRows(rows, column, header));
    one('thead tr').append(header);
  }
  showRows(rows);
}

one('#about').textContent = [
  `svgopt ${results.svgopt} ${results.options}`.trim() + '. Up and to the left is better.',
  'SVGs are scored on the worse of a white and a black page; raster formats are given an opaque page.',
  ...Object.entries(results.missing).map(([peer, tool]) => `${peer} is left out, as ${tool} is not installed.`),
].join(' ');
one('#size').addEventListener('change', showInputs);
one('#display').addEventListener('change', showInputs);
one('#dark').addEventListener('change', () => document.body.classList.toggle('dark', one('#dark').checked));
showInputs();
showTable();
