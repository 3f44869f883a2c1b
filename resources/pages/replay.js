// Draws the replays of a page. Transcript::webPicture() gives their turns.
"use strict";

/**
 * @typedef {object} Turn
 * @property {string} caption
 * @property {string[]} [scores]
 * @property {(number | string)[][]} [grid] A seat's piece, or text.
 * @property {string} [svg]
 * @property {string} [text]
 * @property {[string, string, boolean][]} [hands] A key, a label, and whether it wins.
 * @property {[number, number, number, number, string][]} [table] Seat, number, choice, win and score.
 * @property {string[]} [down] The ends of each suit.
 * @property {string[]} [held]
 * @property {string} [played]
 * @typedef {{names: string[], turns: Turn[], labels: string[]}} Replay
 */

const seatColours = ["#2f86e0", "#e8801e", "#2e9e5b", "#b45fd0", "#d14b6a", "#1fa3a8", "#9a8420", "#7a7f8a"];
const gold = "#f5c451";

/** @param {number} seat */
function colourOf(seat) {
    return seatColours[seat % seatColours.length];
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {string} [text]
 */
function add(parent, tag, attributes = {}, text = "") {
    const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
    const element = document.createElementNS(space, tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, String(value));
    element.textContent = text;
    return parent.appendChild(element);
}

/** @param {Element} parent @param {(number | string)[][]} grid @param {Turn | undefined} before */
function drawGrid(parent, grid, before) {
    const svg = add(parent, "svg", {viewBox: `0 0 ${10 * grid[0].length} ${10 * grid.length}`});
    grid.forEach((cells, row) => cells.forEach((cell, column) => {
        const [x, y] = [10 * column + 5, 10 * row + 5];
        const isNew = cell !== "" && before && before.grid && (before.grid[row] || [])[column] === "";
        add(svg, "rect", {x: x - 4.7, y: y - 4.7, width: 9.4, height: 9.4, rx: 1, fill: isNew ? gold : "#8883"});
        if (typeof cell === "string") {
            add(svg, "text", {x, y, "font-size": Math.min(5.5, 14 / (cell.length || 1))}, cell);
            return;
        }
        add(svg, "circle", {cx: x, cy: y, r: 3.8, fill: colourOf(cell)});
        // So that colour is not the only sign.
        if (cell === 1)
            add(svg, "circle", {cx: x, cy: y, r: 1.7, fill: "none", stroke: "#fff", "stroke-width": 0.6});
        else if (cell > 1)
            add(svg, "text", {x, y, "font-size": 4.5}, String(cell + 1));
    }));
}

/** @param {Element} parent @param {[string, string, boolean][]} hands */
function drawHands(parent, hands) {
    const svg = add(parent, "svg", {viewBox: "0 0 100 44"});
    hands.forEach(([key, label, wins], seat) => {
        const x = 25 + 50 * seat;
        const stroke = colourOf(seat);
        add(svg, "rect", {x: x - 23, y: 1, width: 46, height: 42, rx: 3, stroke, fill: stroke,
            "fill-opacity": wins ? 0.3 : 0.04, "stroke-width": wins ? 1.2 : 0.2});
        /** @type {Record<string, string>} */
        const outlines = {
            rock: "M-10 5l2-11 8-4 9 5 2 9-6 5h-10z",
            paper: "M-8-11h11l5 5v17h-16zM3-11v5h5M-4-1h8M-4 4h8",
            scissors: "M-7-11L4 5M7-11L-4 5a3 3 0 1 0 .1.1M4 5a3 3 0 1 1 -.1.1",
        };
        add(svg, "path", {d: outlines[key] || "M-7-7L7 7M7-7L-7 7", transform: `translate(${x} 18)`, fill: "none",
            stroke: "currentColor", "stroke-width": 1.4, "stroke-linejoin": "round", "stroke-linecap": "round"});
        add(svg, "text", {x, y: 37, "font-size": 5}, label);
    });
}

/** @param {Element} parent @param {[number, number, number, number, string][]} players @param {string[]} names */
function drawTable(parent, players, names) {
    const svg = add(parent, "svg", {viewBox: "-62 -52 124 104"});
    add(svg, "circle", {r: 33, fill: "#2e9e5b33", stroke: "#8888", "stroke-width": 0.4});
    const size = Math.min(5.5, 90 / players.length);
    const anchor = players.findIndex(([seat]) => players.every(([other]) => seat <= other));
    players.forEach(([seat, number, choice, wins, score], place) => {
        const angle = 2 * Math.PI * (place - anchor) / players.length;
        const at = (/** @type {number} */ far) => ({x: far * Math.sin(angle), y: -far * Math.cos(angle)});
        const chip = at(33);
        add(svg, "circle", {cx: chip.x, cy: chip.y, r: size, fill: choice ? colourOf(seat) : "Canvas",
            stroke: wins ? gold : "#888", "stroke-width": wins ? size / 3 : 0.3});
        add(svg, "text", {...chip, "font-size": size, style: choice ? "fill:#fff" : ""}, number ? String(number) : "");
        add(svg, "text", {...at(31 - 1.7 * size), "font-size": size}, ["", "\u25bc", "\u25b2"][choice]);
        if (players.length > 16 && !wins)
            return;
        const label = {x: at(50).x, y: at(45).y - 2, "font-size": 3.6};
        add(svg, "text", label, names[seat].slice(0, 12));
        add(svg, "text", {...label, y: label.y + 4.2, "font-weight": "bold"}, score);
    });
}

/** @param {string} cards Such as "7D TH". */
function withSuits(cards) {
    return cards.replace(/[CDHS]/g, (suit) => "\u2663\u2666\u2665\u2660"["CDHS".indexOf(suit)]).replace(/T/g, "10");
}

/** @param {Element} parent @param {string[]} down @param {string | undefined} played */
function drawCards(parent, down, played) {
    const values = "A23456789TJQK";
    const svg = add(parent, "svg", {viewBox: "0 0 130 56"});
    down.forEach((ends, suit) => [...values].forEach((value, index) => {
        const card = value + "CDHS"[suit];
        const isDown = ends !== "" && values.indexOf(ends[0]) <= index && index <= values.indexOf(ends[1]);
        const fill = card === played ? gold : "#fff";
        add(svg, "rect", {x: 10 * index + 0.4, y: 14 * suit + 0.5, width: 9.2, height: 13, rx: 1,
            fill: isDown ? fill : "#8882", stroke: "#888", "stroke-width": isDown ? 0.3 : 0});
        const style = `fill:${suit === 1 || suit === 2 ? "#c62828" : "#111"}`;
        for (const line of isDown ? [0, 1] : [])
            add(svg, "text", {x: 10 * index + 5, y: 14 * suit + 4.4 + 5.2 * line, "font-size": 5.2, style}, withSuits(card[line]));
    }));
}

/** @param {Element} parent @param {Replay} replay @param {number} index */
function drawTurn(parent, replay, index) {
    const turn = replay.turns[index];
    parent.textContent = "";
    if (turn.grid)
        drawGrid(parent, turn.grid, replay.turns[index - 1]);
    else if (turn.hands)
        drawHands(parent, turn.hands);
    else if (turn.table)
        drawTable(parent, turn.table, replay.names);
    else if (turn.down)
        drawCards(parent, turn.down, turn.played);
    else if (turn.svg)
        add(parent, "img", {alt: "", src: "data:image/svg+xml," + encodeURIComponent(turn.svg)});
    else if (turn.text)
        add(parent, "pre", {}, turn.text);
    add(parent, "p", {}, turn.caption);
    (turn.table ? [] : replay.names).forEach((name, seat) => {
        const row = add(parent, "div", {class: "seat"});
        add(row, "i", {style: `background:${colourOf(seat)}`});
        add(row, "span", {}, name);
        add(row, "b", {}, turn.held ? withSuits(turn.held[seat]) : (turn.scores || [])[seat]);
    });
}

/** @param {Element} place */
function startReplay(place) {
    /** @type {Replay} */
    const replay = JSON.parse(place.textContent || "");
    const last = replay.turns.length - 1;
    place.textContent = "";
    // Above the picture, so that they stay put while its height changes.
    const controls = add(place, "div", {class: "controls"});
    const picture = add(place, "div");
    const [back, play, forward] = ["\u2039", "\u25b6", "\u203a"].map(
        (sign, index) => add(controls, "button", {"aria-label": replay.labels[index + 1]}, sign));
    const slider = /** @type {HTMLInputElement} */ (
        add(controls, "input", {type: "range", max: last, value: 0, "aria-label": replay.labels[0]}));
    let timer = 0;
    const pause = () => {
        clearInterval(timer);
        timer = 0;
        play.textContent = "\u25b6";
    };
    const show = (/** @type {number} */ index) => {
        slider.value = String(index);
        drawTurn(picture, replay, slider.valueAsNumber);
    };
    const step = (/** @type {number} */ by) => () => {
        pause();
        show(slider.valueAsNumber + by);
    };
    back.addEventListener("click", step(-1));
    forward.addEventListener("click", step(1));
    slider.addEventListener("input", step(0));
    play.addEventListener("click", () => {
        if (timer)
            return pause();
        show(slider.valueAsNumber === last ? 0 : slider.valueAsNumber);
        play.textContent = "\u275a\u275a";
        timer = window.setInterval(() => slider.valueAsNumber === last ? pause() : show(slider.valueAsNumber + 1), 600);
    });
    // The end says most about a match, and Play starts again from the beginning.
    show(last);
}

function startOpenReplays() {
    document.querySelectorAll("details[open] .replay > script").forEach((data) => {
        if (data.parentElement)
            startReplay(data.parentElement);
    });
}

function openLinkedMatch() {
    const match = document.getElementById(location.hash.slice(1));
    const details = match && match.querySelector("details");
    if (details)
        details.open = true;
    startOpenReplays();
}

document.addEventListener("toggle", startOpenReplays, true);
window.addEventListener("hashchange", openLinkedMatch);
openLinkedMatch();
