/** What the race pages say. */

import { clockTime } from "../lib/format.js";
import { andList, commaList, fill, gettext, ngettext, pgettext, sentences } from "../lib/i18n.js";
import { isRunning, ownStanding } from "./feed.js";

/** @import {Race, Standing} from "./types.js" */

const MOST_NAMED = 3;

/** @param {Race} race */
export function stage({ round, rounds }) {
  if (round) return gettext("Round %(round)s of %(rounds)s", { round, rounds });
  return ngettext("%(rounds)s round", "%(rounds)s rounds", rounds, { rounds });
}

/** @param {Race} race */
export function headcount({ standings, status }) {
  if (status !== "waiting") return gettext("Standings");
  const count = standings.length;
  return ngettext("%(count)s in the room", "%(count)s in the room", count);
}

/**
 * The host's button.
 * @param {Race} race
 */
export function nextStep({ status, round, cut_short }) {
  if (cut_short) return gettext("Play round %(round)s again", { round: round + 1 });
  if (status === "finished") return gettext("Race again");
  return gettext("Start round %(round)s", { round: round + 1 });
}

/**
 * How the race stands, for anybody.
 * @param {Race} race
 */
export function roomNews(race) {
  const { status, standings, round } = race;
  if (race.cut_short)
    return gettext("The site was down during round %(round)s, so it counts for nothing.", {
      round: round + 1,
    });
  if (status === "waiting") return startTime(race) || headcount(race);
  if (status === "countdown") return gettext("Get ready…");
  if (status === "playing") {
    const count = standings.filter(({ state }) => state === "playing").length;
    return ngettext("%(count)s racer is playing.", "%(count)s racers are playing.", count);
  }
  const isOver = status === "finished";
  const first = standings.filter((each) => each.points && (isOver ? each.rank : each.place) === 1);
  const count = first.length;
  const values = { round, count, name: andList(first.map(({ name }) => name)) };
  if (isOver && !count) return gettext("The race is over, and nobody played.");
  if (!count) return gettext("Nobody played round %(round)s.", values);
  if (count > MOST_NAMED)
    return ngettext(
      "%(count)s racer shares first place.",
      "%(count)s racers share first place.",
      count,
    );
  if (count > 1) return gettext("%(name)s share first place.", values);
  return fill(
    isOver ? gettext("%(name)s wins the race!") : gettext("%(name)s wins round %(round)s."),
    values,
  );
}

/**
 * How the race stands for this player, and what happens next.
 * @param {Race} race
 */
export function ownNews(race) {
  const { status, you, locked } = race;
  const hasResult = status === "between" || status === "finished" || race.cut_short;
  const result = hasResult && roomNews(race);
  if (you.state === "removed")
    return gettext("The host has removed you from this race. You can still watch it.");
  if (you.state !== "seated") {
    if (locked) return gettext("This race is closed to newcomers. You can still watch it.");
    if (status === "finished")
      return sentences(
        result,
        race.host !== null && gettext("You can join if the host races again."),
      );
    if (isRunning(race)) return gettext("A round is under way. Join now to play the next.");
    return result || sentences(gettext("Everybody gets the same cards."), startTime(race));
  }
  if (isRunning(race)) return duringRound(race);
  return sentences(
    result,
    status === "between" && !race.cut_short && earnings(race),
    startTime(race) || waitingFor(race),
  );
}

/** @param {Race} race */
function startTime({ set_for }) {
  if (!set_for) return "";
  const { lang } = document.documentElement;
  const time = new Date(set_for).toLocaleTimeString(lang, { timeStyle: "short" });
  return gettext("The race starts at %(time)s.", { time });
}

/** @param {Race} race */
function duringRound(race) {
  const own = ownStanding(race);
  const reason = race.you.sitting_out;
  if (reason === "watching") return gettext("You are watching this round.");
  if (reason === "busy")
    return gettext("You were in a duel or another race, so you sit this round out.");
  if (reason === "late" && race.round === race.rounds)
    return gettext("This is the last round. You have a seat if the room races again.");
  if (reason === "late") return gettext("This round began without you. You are in the next.");
  if (own?.too_fast) return gettext("Placed last: faster than a person can play.");
  if (own?.seconds !== undefined)
    return gettext("You finished in %(time)s. The others play on.", {
      time: clockTime(own.seconds),
    });
  if (own?.state === "playing") return gettext("Get ready…");
  return gettext("You have stopped. The others play on.");
}

/** @param {Race} race */
function earnings(race) {
  const count = ownStanding(race)?.earned ?? 0;
  const earned = ngettext("You earned %(count)s point.", "You earned %(count)s points.", count);
  return count > 0 && earned;
}

/** @param {Race} race */
function waitingFor({ status, standings, host, you, cut_short }) {
  if (you.host)
    return (
      status === "waiting" &&
      !cut_short &&
      gettext("You are the host. Start when everybody is here.")
    );
  const name = standings.find(({ id }) => id === host)?.name ?? "";
  if (status === "finished") return gettext("Stay here in case %(name)s races again.", { name });
  return gettext("Waiting for %(name)s to start the round.", { name });
}

/**
 * The few words after a racer's name.
 * @param {Standing} racer
 * @param {Race} race
 */
export function note({ id, state, away, too_fast, bot }, race) {
  const isOn = isRunning(race);
  const notes = [
    bot && pgettext("racer", "bot"),
    !isOn && id === race.host && pgettext("racer", "host"),
    state === "left" && pgettext("racer", "left"),
    state === "watching" && pgettext("racer", "watching"),
    isOn && state === "waiting" && pgettext("racer", "next round"),
    isOn && state === "stopped" && pgettext("racer", "stopped"),
    too_fast && pgettext("racer", "too fast"),
    away && pgettext("racer", "away"),
  ];
  return commaList(notes.filter((each) => typeof each === "string"));
}

/**
 * A lane's figures, for a screen reader.
 * @param {Standing} racer
 */
export function spoken({ progress, turned_up, points, seconds }) {
  return sentences(
    seconds === undefined
      ? gettext("Cards cleared: %(progress)s. Turned up: %(turned_up)s.", { progress, turned_up })
      : gettext("Finished in %(time)s.", { time: clockTime(seconds) }),
    ngettext("%(points)s point.", "%(points)s points.", points, { points }),
  );
}
