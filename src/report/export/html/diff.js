
// The answer and the output, side by side.

/** Pairs of line indices; one of a pair is missing where a line has no counterpart. */
function align(left, right) {
  // The fewest lines changed, added or dropped. Ties keep lines opposite each other.
  const cost = Array.from({ length: left.length + 1 }, () => new Uint16Array(right.length + 1));
  const paired = (i, j) => cost[i + 1][j + 1] + Number(left[i] !== right[j]);
  for (let i = left.length; i >= 0; i--) {
    for (let j = right.length; j >= 0; j--) {
      cost[i][j] =
        i === left.length || j === right.length
          ? left.length - i + right.length - j
          : Math.min(paired(i, j), cost[i + 1][j] + 1, cost[i][j + 1] + 1);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < left.length || j < right.length; ) {
    if (i < left.length && j < right.length && cost[i][j] === paired(i, j)) pairs.push([i++, j++]);
    else if (i < left.length && cost[i][j] === cost[i + 1][j] + 1) pairs.push([i++, undefined]);
    else pairs.push([undefined, j++]);
  }
  return pairs;
}

/** An excerpt's lines, and the line and column of its mark, which is given in bytes. */
function sideOf(excerpt) {
  const side = { ...excerpt, lines: linesOf(excerpt.text) };
  if (excerpt.mark === undefined) return side;
  const bytes = new TextEncoder().encode(excerpt.text).subarray(0, excerpt.mark);
  const before = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split("\n");
  return { ...side, line: before.length - 1, column: before.at(-1).length };
}

function diffCells(side, index, change) {
  if (index === undefined) return [h("th"), h("td.absent")];
  const line = side.lines[index].replace(/ +$/, (spaces) => "·".repeat(spaces.length));
  let parts = [line];
  if (index === side.line) {
    const [, token, rest] = line.slice(side.column).match(/^( +|[^ ]*)(.*)$/s);
    const before = line.slice(0, side.column);
    const start = before.length > 120 ? `…${before.slice(-100)}` : before;
    parts = [start, token && h("mark", token), rest];
  }
  if (index === 0 && side.starts_mid_line && parts[0][0] !== "…") parts.unshift("…");
  return [h("th", String(side.first_line + index)), h(change ? `td.${change}` : "td", parts)];
}

function diffTable(expected, output) {
  const [left, right] = [expected, output].map(sideOf);
  // With no mark a checker judged, and a line that differs need not be wrong.
  const isCompared = output.mark !== undefined;
  const [a, b] = [left, right].map((side) =>
    side.lines.map((line) => (isCompared ? line.trimEnd() : "")),
  );
  const pairs = align(a, b);
  // The two windows end at different places, which is no difference between the texts.
  const isOverhang = ([i, j]) => (i === undefined && left.cut) || (j === undefined && right.cut);
  while (isCompared && pairs.length > 1 && isOverhang(pairs.at(-1))) pairs.pop();
  const rows = pairs.map(([i, j]) => {
    const differs = isCompared && (a[i] !== b[j] || (i === left.line && j === right.line));
    const isPast = i >= left.line || j >= right.line;
    const [pass, fail] = differs && isPast ? ["pass", "fail"] : [];
    return h("tr", diffCells(left, i, pass), diffCells(right, j, fail));
  });
  const ends = [left, right].map((side) => (side.cut ? "…" : side.text ? "" : "(nothing)"));
  if (ends.some(Boolean)) rows.push(h("tr", ends.map((end) => [h("th"), h("td.dim", end)])));
  const heading = h("tr", h("th"), h("td", "Expected"), h("th"), h("td", "Got"));
  return h("div.frame", h("table.diff", h("thead", heading), h("tbody", rows)));
}
