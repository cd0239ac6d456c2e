// Whom the server of `malpan open` answers, and with what. Every request goes to the one started here.

import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "./browser.js";
import { LAMPS, writeFolder } from "./problems.js";
import { ALONE, onWindows, whileServed } from "./served.js";

const onLinux = { skip: onWindows || process.platform !== "linux" };

/** The path is sent as it is. */
function send(address, path, { headers = {}, body, method = body ? "POST" : "GET" } = {}) {
  return new Promise((resolve, reject) => {
    const options = { host: address.hostname, port: address.port, path, method, headers };
    request({ ...options, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on("error", reject)
      .end(body);
  });
}

function formOf(code, files = { "examples.txt": LAMPS.examples }) {
  const form = new URLSearchParams({ language: ".js", name: "a.js", code });
  Object.entries(files).forEach(([path, text]) => {
    form.append("path", path);
    form.append("text", text);
  });
  return String(form);
}

async function resultOf(address, body) {
  const { text } = await send(address, `${address.pathname}check`, { body });
  return JSON.parse(text.trim().split("\n").pop()).result;
}

async function eventually(isTrue) {
  for (let tries = 0; !isTrue(); tries++) {
    assert.ok(tries < 1200, `never ${isTrue}`);
    await sleep(50);
  }
}

test("only the page's own requests, with the token, are answered", () =>
  whileServed(ALONE, async (address) => {
    const token = address.pathname;
    assert.match(address.href, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    const page = await send(address, token, { headers: { origin: address.origin } });
    assert.match(page.text, /connect-src 'self'/);
    assert.equal(page.headers["access-control-allow-origin"], undefined);
    const nearMiss = token.replace(/.\/$/, (end) => (end === "0/" ? "1/" : "0/"));
    for (const [start, headers] of [
      ["/", {}],
      [nearMiss, {}],
      [`${token.slice(0, 17)}/`, {}],
      [token, { host: `other.test:${address.port}` }],
      [token, { host: `localhost:${address.port}` }],
      [token, { host: "127.0.0.1" }],
      [token, { origin: "http://other.test" }],
      [token, { origin: "null" }],
      [token, { origin: `${address.origin}0` }],
    ]) {
      for (const [path, body] of [[""], ["file"], ["check", formOf("1")], ["cancel/1", "x"]]) {
        const { status, text } = await send(address, start + path, { headers, body });
        assert.equal(status, 403, `${start}${path} ${JSON.stringify(headers)}`);
        assert.ok(!text.includes(token.slice(1, -1)));
      }
    }
    await whileServed(ALONE, (other) => assert.notEqual(other.pathname, token));
  }));

test("it serves the page and the chosen file, and no other", () => {
  writeFolder("work", { "풀이.java": "\ufeffclass Main {}\r\n", "secret.txt": "secret" });
  return whileServed(["work/풀이.java", ...ALONE], async (address) => {
    const token = address.pathname;
    assert.match((await send(address, token)).text, /id="program">\{"file":"풀이\.java"\}/);
    const chosen = await send(address, `${token}file?path=work/secret.txt`);
    assert.equal(JSON.parse(chosen.text), "class Main {}\n");
    const others = ["secret.txt", "work/secret.txt", "file/../secret.txt", "%2e%2e/malpan.html"];
    for (const path of [...others, "malpan.html", "malpan-runtimes/LICENCES.txt"]) {
      assert.equal((await send(address, token + path)).status, 404, path);
    }
    writeFileSync(join(scratch, "work/풀이.java"), "x".repeat((1 << 20) + 1));
    assert.equal((await send(address, `${token}file`)).status, 413);
    rmSync(join(scratch, "work/풀이.java"));
    assert.equal((await send(address, `${token}file`)).status, 404);
  });
});

test("a request that is too large, or would write elsewhere, is refused", () =>
  whileServed(ALONE, async (address, { temporary }) => {
    const headers = { "content-length": (64 << 20) + 1 };
    const large = await send(address, `${address.pathname}check`, { headers, method: "POST" });
    assert.equal(large.status, 413);
    for (const path of [
      "../../out.txt",
      join(temporary, "out.txt"),
      "a\\..\\b",
      "C:b",
      ".. /b",
      "",
    ]) {
      const { trouble } = await resultOf(address, formOf("1", { [path]: "text" }));
      assert.match(trouble, /cannot be the name of a file/, path);
    }
    assert.match((await resultOf(address, "no form")).trouble, /could not read/);
    assert.match((await resultOf(address, formOf("1", {}))).trouble, /examples first/);
    assert.match((await resultOf(address, formOf(" ".repeat(1 << 21)))).trouble, /limit of 1 MB/);
    assert.deepEqual(readdirSync(temporary), []);
  }));

test("it listens on loopback alone", onLinux, () =>
  whileServed(ALONE, (address) => {
    const port = Number(address.port).toString(16).toUpperCase().padStart(4, "0");
    const sockets = ["tcp", "tcp6"]
      .filter((name) => existsSync(`/proc/net/${name}`))
      .flatMap((name) => readFileSync(`/proc/net/${name}`, "utf8").split("\n"))
      .map((line) => line.trim().split(/\s+/))
      .filter(([, local, , state]) => local?.endsWith(`:${port}`) && state === "0A");
    assert.deepEqual(
      sockets.map(([, local]) => local),
      [`0100007F:${port}`],
    );
  }),
);

test("what it runs is confined, and stops when the page is closed", onLinux, () =>
  whileServed(ALONE, async (address, { temporary }) => {
    const mark = join(scratch, "mark.txt");
    const writer = `require("fs").writeFileSync(${JSON.stringify(mark)}, "x")`;
    assert.equal((await resultOf(address, formOf(writer))).report.en.verdict, "RE");
    assert.ok(!existsSync(mark));

    const closing = new AbortController();
    const options = { method: "POST", body: formOf("for (;;);"), signal: closing.signal };
    await fetch(new URL("check", address), options);
    closing.abort();
    assert.equal((await resultOf(address, formOf(LAMPS.right))).report.en.verdict, "AC");
    assert.deepEqual(readdirSync(temporary), []);
  }),
);

test("it opens the browser, and takes another port if the usual one is in use", onLinux, () => {
  const tools = writeFolder("tools", { "xdg-open": '#!/bin/sh\necho "$1" >> opened.txt\n' });
  chmodSync(join(tools, "xdg-open"), 0o755);
  const opened = join(scratch, "opened.txt");
  const body = async (first) => {
    await eventually(() => existsSync(opened) && readFileSync(opened, "utf8") === `${first}\n`);
    await whileServed(["--no-browser"], async (second, { errors }) => {
      assert.notEqual(second.port, first.port);
      await eventually(() => /usual port is taken/.test(errors()));
    });
    await assert.rejects(whileServed([`--port=${first.port}`], assert.fail), /cannot listen/);
    await assert.rejects(whileServed(["tools", ...ALONE], assert.fail), /not the file of a/);
    assert.equal(readFileSync(opened, "utf8"), `${first}\n`);
  };
  return whileServed([], body, { PATH: tools + delimiter + process.env.PATH });
});
