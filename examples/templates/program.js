const text = require("fs").readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.split(" ").map(Number));
const [n, k] = lines[0];
const board = lines.slice(1, 1 + n);
const pieces = lines.slice(1 + n);

let answer = -1;

console.log(answer);
