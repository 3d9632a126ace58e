// The built package and page, as their users meet them.

import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function tarball() {
  const { version } = JSON.parse(readFileSync(`${ROOT}/target/npm/package/package.json`));
  return join(ROOT, `target/npm/slidebase-${version}.tgz`);
}

/** A new project outside the checkout, with the tarball installed and these files in it. */
export function project(files) {
  const directory = mkdtempSync(join(tmpdir(), "slidebase-"));
  after(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": '{"type":"module"}', ...files })) {
    writeFileSync(join(directory, name), text);
  }
  execSync(`npm install --offline --no-audit "${tarball()}"`, { cwd: directory });
  return directory;
}

/** Serves a directory on this machine, in a folder of the site. Returns that folder's address. */
export async function serve(directory, folder = "/some/folder/") {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = createServer(({ url }, response) => {
    const path = join(directory, url.replace(folder, "") || "index.html");
    if (!url.startsWith(folder) || !existsSync(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(path)] }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}${folder}`;
}

const BROWSERS = {
  Chromium: {
    browser: "chrome",
    programs: ["chromium"],
    // Chromium refuses to start as root with its sandbox on.
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  },
  Firefox: { browser: "firefox", programs: ["firefox", "firefox-esr"], args: [] },
};

/** The browser in `$CHROMIUM` or `$FIREFOX`, or else the one on the `PATH`. The caller closes it. */
export function launch(name) {
  const { programs, ...options } = BROWSERS[name];
  const directories = process.env.PATH.split(delimiter);
  const onPath = directories.flatMap((directory) => programs.map((file) => join(directory, file)));
  const executablePath = process.env[name.toUpperCase()] ?? onPath.find(existsSync);
  return puppeteer.launch({ ...options, executablePath, protocolTimeout: 90_000 });
}

/** The records of a table in tests/fifteen. */
export function records(name) {
  const lines = readFileSync(`${ROOT}/tests/fifteen/${name}`, "utf8").trim().split("\n");
  return lines.slice(2).map((line) => line.split("\t"));
}
