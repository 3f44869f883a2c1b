// Node runs this before a bot. It makes Math.random() follow from the seat's seed.
"use strict";

const seatSeed = Number(process.env.RINGSIDE_SEED);
let state;

// MurmurHash3's finaliser.
function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

// A bot may be a new process at each move, or have workers, and each needs numbers of its own.
function firstState() {
  const fs = require("fs");
  const starts = __dirname + "/starts";
  fs.appendFileSync(starts, ".");
  return scramble(scramble(seatSeed) + fs.statSync(starts).size);
}

function nextBits() {
  state = (state + 0x9e3779b9) | 0;
  return scramble(state);
}

Math.random = function random() {
  if (state === undefined) state = firstState();
  return ((nextBits() >>> 5) * 2 ** 26 + (nextBits() >>> 6)) / 2 ** 53;
};
