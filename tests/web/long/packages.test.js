// The .deb and the tarball check a solution, with the program and with the page, away from the
// checkout. lintian objects only to what an owner must choose.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch } from "../browser.js";
import { checkInPage, solution } from "../checking.js";
import { pageTest } from "../support.js";

const MISTAKES = ["red-reverses-whole-stack"];
const run = (program, ...words) => execFileSync(program, words, { cwd: scratch, encoding: "utf8" });

run("cpack", "--config", join(process.env.MALPAN_BUILD, "CPackConfig.cmake"), "-B", scratch);
const packed = (ending) => readdirSync(scratch).find((name) => name.endsWith(ending));
mkdirSync(join(scratch, "압축 푼 곳"));
run("tar", "-xzf", packed(".tar.gz"), "-C", "압축 푼 곳", "--strip-components", "1");
run("dpkg-deb", "--extract", packed(".deb"), "debian");

for (const folder of ["debian/usr", "압축 푼 곳"]) {
  pageTest(`the program and the page in ${folder}`, async (open) => {
    const prefix = join(scratch, folder);
    const learner = "share/doc/malpan/examples/learner.py";
    const words = ["check", "newgame2", learner, "--json", "--find-time=0"];
    const { stdout } = spawnSync(join(prefix, "bin/malpan"), words, { cwd: prefix });
    assert.deepEqual(JSON.parse(stdout).mistakes, MISTAKES);

    const page = await open(pathToFileURL(join(prefix, "share/malpan/malpan.html")));
    const found = await checkInPage(page, { ...solution("examples/learner.py"), game: "newgame2" });
    assert.deepEqual(found.mistakes, MISTAKES);
  });
}

test("the .deb asks for the library that confines a program", () => {
  assert.match(run("dpkg-deb", "--field", packed(".deb"), "Depends"), /\blibseccomp2 \(>= /);
  assert.match(run("dpkg-deb", "--field", packed(".deb"), "Depends"), /\blibarchive13\b/);
});

test("lintian", () => {
  const report = run("lintian", "--fail-on", "none", packed(".deb"));
  const tags = [...report.matchAll(/^[EW]: malpan: (\S+)/gm)].map((found) => found[1]);
  // The changelog's last line has the same contact, which has no address.
  const forOwner = ["malformed-contact", "no-copyright-file", "syntax-error-in-debian-changelog"];
  assert.deepEqual([...new Set(tags)].sort(), forOwner, report);
});
