// The playground checks a two-player game's whole program, which reads the plain form.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { malpan, playground, scratch } from "../browser.js";
import { assertAsProgram, checkInPage, lineOf, right, solution } from "../checking.js";
import { pageTest, textOf } from "../support.js";

const plain = (name, ...edits) => solution(`tests/check/fixtures/plain/${name}`, ...edits);

for (const [name, wanted, slip] of [
  ["platforms.js", "Math.min(", "Math.max("],
  ["platforms.c", "nx >= C", "nx >= C - 1"],
]) {
  pageTest(`a slip in the program ${name} is mended`, async (open) => {
    const page = await open(playground());
    const file = plain(name, wanted, slip);
    const { marked, input } = await checkInPage(page, file, { findings: true });
    assert.match(input, /^\d \d\n[\d \n]+$/);
    assert.deepEqual(marked, [lineOf(file, slip)], await textOf(page, ".findings"));
  });
}

pageTest("a package's solutions pass, and are diagnosed under the other rules", async (open) => {
  const page = await open(playground());
  malpan(["gen", "platforms", "--package", join(scratch, "platforms")]);
  for (const name of ["search.py", "minimax.cpp"]) {
    const code = readFileSync(join(scratch, "platforms/submissions/accepted", name), "utf8");
    await assertAsProgram(page, "AC", { game: "platforms", name, code });
    await assertAsProgram(page, "WA", { game: "landgrab", name, code });
  }
});

pageTest("a function that needs its main is run with it", async (open) => {
  const page = await open(playground());
  const file = right("platforms.py", "len(board[0])", "columns");
  file.code += `
if __name__ == "__main__":
    (rows, columns), *lines = [list(map(int, line.split())) for line in open(0)]
    print(solution(lines[:rows], *lines[rows:]))
`;
  await assertAsProgram(page, "AC", file);
});
