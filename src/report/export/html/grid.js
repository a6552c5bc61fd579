
// Finds the grids in an input by their shape alone, and draws them.

const MOST_GRIDS = 12;
const MOST_SYMBOLS = 12;
const LEAST_LABELLED_CELL = 13;

/** Rows of one width, packed (`#..#`) or spaced (`1 0 0 1`), whose size the lines above give. */
function findGrids(text) {
  const lines = linesOf(text).map((line) => line.trim().split(/\s+/).filter(Boolean));
  const rowOf = (words) => (words.length === 1 ? [...words[0]] : words);
  const shapes = lines.map((words) => `${words.length}:${rowOf(words).length}`);
  const grids = [];
  let headers = [];
  for (let at = 0; at < lines.length && grids.length < MOST_GRIDS; ) {
    let run = 1;
    while (shapes[at + run] === shapes[at]) run++;
    const rows = lines.slice(at, at + run).map(rowOf);
    const isSpaced = lines[at].length > 1;
    const height =
      !(isSpaced && looksLikePoints(rows)) &&
      (statedHeight(headers, rows) ?? (looksDrawn(rows, isSpaced) && run));
    if (height) {
      grids.push({ line: at + 1, rows: rows.slice(0, height) });
      // Only further layers of the same shape share its header.
      if (height === run) headers = [];
    } else if (lines[at].length && lines[at].every((word) => /^\d+$/.test(word))) {
      // A size comes before a list, never out of one.
      if (run < 3 || !headers.length) headers = [...headers.slice(-2), lines[at].map(Number)];
    }
    at += height || (run < 3 || shapes[at - 1] !== shapes[at] ? 1 : run);
  }
  return grids;
}

/** Two neighbouring numbers may be the size, either way round, and a first one a square's side. */
function statedHeight(headers, rows) {
  const width = rows[0].length;
  const heights = headers.flatMap((numbers) => [
    ...numbers.flatMap((n, at) => (n === width ? [numbers[at - 1], numbers[at + 1]] : [])),
    numbers[0] === width && width > 2 ? width : undefined,
  ]);
  const fits = (height) => height >= 1 && height <= rows.length && width > 1;
  // A single line of numbers is far more often a list.
  const isWords = rows[0].some((cell) => /[^\d-]/.test(cell));
  return heights
    .filter((height) => fits(height) && (height > 1 || isWords))
    .sort((a, b) => b - a)
    .find((height) => rows.length % height === 0 || width > 3);
}

/** Lists of `x y` and of `x1 y1 x2 y2` often match a header by chance. */
function looksLikePoints(rows) {
  const width = rows[0].length;
  if (width === 2) return rows.some((row) => row.some((cell) => cell > 1));
  return width === 4 && rows.length !== 4 && rows.every((row) => row.every((cell) => cell > 0));
}

/** With no size given, few symbols tell a grid from a list. */
function looksDrawn(rows, isSpaced) {
  if (rows.length < 3 || rows[0].length < (isSpaced ? 5 : 3)) return false;
  const symbols = [...new Set(rows.flat())];
  const isNumbers = symbols.every((symbol) => /^\d+$/.test(symbol));
  return symbols.length <= (isNumbers ? 3 : MOST_SYMBOLS);
}

/** A CSS colour for each symbol: floors pale, walls dark, quantities on a ramp. */
function palette(symbols) {
  const numbers = symbols.map(Number);
  if (symbols.length > 5 && numbers.every(Number.isFinite)) {
    const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
    const share = (n) => Math.round((70 * (n - low)) / (high - low || 1));
    return numbers.map((n) => `color-mix(in oklab, var(--use) ${share(n)}%, var(--floor))`);
  }
  const named = new Map([["R", 25], ["G", 150], ["B", 255]]);
  const wall = ["#", "-1", "X", "1"].find((symbol) => symbols.includes(symbol));
  let hue = 110;
  return symbols.map((symbol) =>
    symbol === "." || symbol === "0" ? "var(--floor)"
    : symbol === wall && (wall !== "1" || !symbols.includes("2")) ? "var(--wall)"
    : `oklch(var(--paint) 0.13 ${named.get(symbol) ?? (hue += 137)})`,
  );
}

function svg(tag, attributes) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

function gridPicture({ line, rows }) {
  const [height, width] = [rows.length, rows[0].length];
  const size = Math.max(2, Math.min(30, Math.floor(400 / Math.max(width, height))));
  const side = size > 5 ? size - 1 : size;
  const paths = new Map();
  rows.forEach((row, y) =>
    row.forEach((symbol, x) => {
      const square = `M${x * size} ${y * size}h${side}v${side}h-${side}z`;
      paths.set(symbol, (paths.get(symbol) ?? "") + square);
    }),
  );
  const caption = `${counted(height, "row")} × ${width} columns, from line ${line}`;
  const box = { width: width * size, viewBox: `0 0 ${width * size} ${height * size}` };
  const picture = svg("svg", { ...box, role: "img", "aria-label": caption });
  const symbols = [...paths.keys()].sort();
  const colours = palette(symbols);
  symbols.forEach((symbol, at) => {
    picture.appendChild(svg("path", { d: paths.get(symbol) })).style.fill = colours[at];
  });
  const longest = Math.max(...symbols.map((symbol) => symbol.length));
  const isLabelled = size >= LEAST_LABELLED_CELL * Math.max(1, longest / 2);
  (isLabelled ? rows : []).forEach((row, y) =>
    row.forEach((symbol, x) => {
      const label = svg("text", { x: x * size + side / 2, y: y * size + side / 2 });
      label.classList.toggle("on-wall", colours[symbols.indexOf(symbol)] === "var(--wall)");
      picture.appendChild(label).textContent = visible(symbol);
    }),
  );
  const keys = (isLabelled || symbols.length > MOST_SYMBOLS ? [] : symbols).map((symbol, at) => {
    const swatch = h("i");
    swatch.style.background = colours[at];
    return h("span", swatch, symbol);
  });
  return h("figure.grid", picture, h("figcaption", caption, h("span.legend", keys)));
}
