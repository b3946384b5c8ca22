/**
 * Plays games through the offline transport, for tests/games/test_offline_play.py to compare with
 * the engine. It reads `{variant, deck, seed, script?, hinted?}` jobs and writes their steps.
 */

import { text } from "node:stream/consumers";

import { legalPlays } from "../../static/js/board/moves.js";
import { loadShape } from "../../static/js/board/shapes.js";
import { OfflineTransport } from "../../static/js/offline/transport.js";

globalThis.document = { cookie: "", documentElement: { dataset: {} } };

async function play({ variant, deck, seed, length, script, hinted }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  await loadShape(variant.tables);
  const transport = new OfflineTransport(20_000, () => {});
  let game = transport.deal(variant, deck);
  const steps = [{ game }];

  const choose = async () => {
    if (script) return script[game.seq];
    const { hints } = (hinted || random() < 0.1 ? await transport.hint(game.id) : {}).body ?? {};
    if (hinted) return hints[0];
    const legal = hints?.length ? hints : legalPlays(variant.tables, game);
    if (game.seq === length) return { type: "resign" };
    if (game.can_undo && (random() < 0.2 || !legal.length)) return { type: "undo" };
    const deal = random() < 0.25 && legal.find(({ type }) => type === "deal");
    return deal || legal[Math.floor(random() * legal.length)];
  };
  for (let action; game.status === "playing" && game.seq <= length && (action = await choose());) {
    game = (await transport.send(game.id, { seq: game.seq, actions: [action] })).body;
    steps.push({ action, game });
  }
  return steps;
}

const games = [];
for (const job of JSON.parse(await text(process.stdin))) games.push(await play(job));
process.stdout.write(JSON.stringify(games));
