// The built package and page, as their users meet them.

import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A new project outside the checkout, with the tarball installed and these files in it. */
export function project(files) {
  const directory = mkdtempSync(join(tmpdir(), "slidebase-"));
  after(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    writeFileSync(join(directory, name), text);
  }
  const { version } = JSON.parse(readFileSync(`${ROOT}/target/npm/package/package.json`));
  const tarball = join(ROOT, `target/npm/slidebase-${version}.tgz`);
  execSync(`npm install --offline --no-audit "${tarball}"`, { cwd: directory });
  return directory;
}

/** Serves a directory on this machine, in a folder of the site. Returns that folder's address. */
export async function serve(directory) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = createServer(({ url }, response) => {
    const path = join(directory, url.replace("/some/folder/", "").replace(/^$/, "index.html"));
    if (!url.startsWith("/some/folder/") || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(path)] }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/some/folder/`;
}

/** `$CHROMIUM`, or the one on the `PATH`. */
export async function launch() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  const browser = await chromium.launch({ executablePath });
  after(() => browser.close());
  return browser;
}

/** The records of a table in tests/fifteen. */
export function records(name) {
  const lines = readFileSync(`${ROOT}/tests/fifteen/${name}`, "utf8").trim().split("\n");
  return lines.slice(2).map((line) => line.split("\t"));
}
