// A robot's source, with the acting line lit. Clicking a line goes to the next time that it acts.

const linesPerPage = 1000; // a longer program is shown a page at a time
const longestLine = 1000;

const sourceTokens = new RegExp(
  [
    /(?<comment>(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$))/,
    /(?<![\p{L}\p{N}_])(?:(?<action>move|turn|take|drop|zap)|(?<keyword>if|else|while|repeat|define|end|return|and|or|not)|(?<value>\d+|FUEL|ARMOR|ZAP_GUN|WALL|ENEMY|north|east|south|west|left|right|around))(?![\p{L}\p{N}_])/u,
  ].map((pattern) => pattern.source).join("|"),
  "gu",
);

// colourSource returns each line as a list of [class, text].
function colourSource(source) {
  const lines = [[]];
  const add = (className, text) =>
    text.split("\n").forEach((piece, i) => {
      if (i > 0) lines.push([]);
      if (piece && lines.at(-1).length < longestLine) lines.at(-1).push([className, piece.slice(0, longestLine)]);
    });
  let end = 0;
  for (const token of source.matchAll(sourceTokens)) {
    add("", source.slice(end, token.index));
    add(Object.keys(token.groups).find((name) => token.groups[name]), token[0]);
    end = token.index + token[0].length;
  }
  add("", source.slice(end).trimEnd());
  return lines;
}

// turnsByLine maps each line to the turns in which it acted, or in which a call that it made did.
function turnsByLine(track) {
  const byLine = new Map();
  const note = (line, turn) => {
    if (!byLine.has(line)) byLine.set(line, []);
    if (byLine.get(line).at(-1) !== turn) byLine.get(line).push(turn);
  };
  for (let turn = 0; turn < track.length; turn++) {
    note(track.turns.line[turn], turn);
    for (const { line } of track.frames(turn)) note(line, turn);
  }
  return byLine;
}

class SourceView {
  list = element("div", "scrolls code");
  #first = 0; // the number of the page's first line
  #rows = new Map();
  #lit = [];

  constructor(source, track, player) {
    Object.assign(this, { track, player, lines: colourSource(source), turns: turnsByLine(track) });
    this.#turnTo(1);
  }

  // light marks the acting line and those of its callers.
  light(line, callers, className) {
    for (const row of this.#lit) row.classList.remove("acting", "faulted", "calling");
    this.reveal(line);
    this.#lit = [line, ...callers].map((number) => this.#rows.get(number)).filter(Boolean);
    for (const row of this.#lit) row.classList.add(row === this.#rows.get(line) ? className : "calling");
  }

  // reveal scrolls only the source, and only if it must.
  reveal(line) {
    if (line < 1 || line > this.lines.length) return;
    this.#turnTo(line);
    const { list } = this;
    const { offsetTop: top, offsetHeight: height } = this.#rows.get(line);
    if (top < list.scrollTop + height || top > list.scrollTop + list.clientHeight - 2 * height) list.scrollTop = top - list.clientHeight / 2;
  }

  #turnTo(line) {
    const first = line - ((line - 1) % linesPerPage);
    if (first === this.#first) return;
    this.#first = first;
    const page = this.lines.slice(first - 1, first - 1 + linesPerPage);
    this.#rows = new Map(page.map((pieces, i) => [first + i, this.#row(first + i, pieces)]));
    const more = (target, text) => (target >= 1 && target <= this.lines.length ? [button("more", () => this.reveal(target), text)] : []);
    this.list.replaceChildren(...more(first - 1, "Earlier lines"), ...this.#rows.values(), ...more(first + linesPerPage, "Later lines"));
  }

  #row(line, pieces) {
    const turns = this.turns.get(line);
    const parts = [element("span", "number", line), element("span", "text", ...pieces.map(([className, text]) => element("span", className, text)))];
    if (!turns) return element("div", "line", ...parts);
    const row = button("line", (event) => this.#jump(turns, event.shiftKey), ...parts, element("span", "times", `${grouped(turns.length)}×`));
    row.title = "Go to the next time that this line acts. With Shift, the previous time.";
    return row;
  }

  // jump wraps round at either end of the match.
  #jump(turns, backward) {
    const { taken, steps } = this.track;
    const turn = backward ? (turns.findLast((t) => t < taken - 1) ?? turns.at(-1)) : (turns.find((t) => t >= taken) ?? turns[0]);
    this.player.seek(steps[turn], true);
  }
}
