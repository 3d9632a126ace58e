// Running one story in each browser.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, ROOT, serve } from "../support.mjs";
import { Player, UPRIGHT } from "./player.mjs";

export const TWO_MOVES = "#board=1-2-3/4-5-6/0-7-8";
/** One of the 17 boards of 80 moves, whose proof takes far longer than any test. */
export const HARDEST = "#board=0-15-9-13/11-12-10-14/3-7-6-2/4-8-5-1";

const site = await serve(`${ROOT}/target/web`);
const browsers = new Map();
for (const name of ["Chromium", "Firefox"]) browsers.set(name, await launch(name));
after(async () => {
  for (const browser of browsers.values()) await browser.close();
});

/**
 * A test in a new profile, on an upright phone unless `screen` says otherwise. The page must throw
 * nothing, and ask nothing of another site. `work` gets the player, and a way to open more tabs.
 */
export function scenario(title, { link, screen = UPRIGHT }, work) {
  for (const [name, browser] of browsers) {
    test(`${title}, in ${name}`, async (context) => {
      const profile = await browser.createBrowserContext();
      context.after(() => profile.close());
      const players = [];
      const newTab = async (address = site) => {
        players.push(await Player.in(profile, address, screen));
        return players.at(-1);
      };
      const player = await newTab();
      if (link !== undefined) await player.visit(link);
      await work(player, newTab);
      for (const { faults } of players) assert.deepEqual(faults, []);
    });
  }
}
