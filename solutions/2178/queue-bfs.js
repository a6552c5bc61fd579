// Plain BFS from the entrance, storing the length of the path to each cell.
const [height, width, ...maze] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const rows = Number(height);
const cols = Number(width);

const length = maze.map(() => new Array(cols).fill(0));
length[0][0] = 1;
const queue = [[0, 0]];
// The loop also visits what is pushed while it runs, so no slow shift() is needed.
for (const [r, c] of queue) {
  for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
    if (maze[nr]?.[nc] !== "1" || length[nr][nc] > 0) continue;
    length[nr][nc] = length[r][c] + 1;
    queue.push([nr, nc]);
  }
}
console.log(String(length[rows - 1][cols - 1]));
