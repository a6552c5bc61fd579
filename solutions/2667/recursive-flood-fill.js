// Recursive flood fill: erase one complex at a time, counting its houses.
const [, ...lines] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const map = lines.map((line) => [...line]);

function erase(r, c) {
  if (map[r]?.[c] !== "1") return 0;
  map[r][c] = "0";
  return 1 + erase(r - 1, c) + erase(r + 1, c) + erase(r, c - 1) + erase(r, c + 1);
}

const sizes = [];
for (let r = 0; r < map.length; r++) {
  for (let c = 0; c < map.length; c++) {
    if (map[r][c] === "1") sizes.push(erase(r, c));
  }
}
sizes.sort((a, b) => a - b);
console.log([sizes.length, ...sizes].join("\n"));
