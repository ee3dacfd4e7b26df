// Unfolds a recording of Courier into where everything was after each turn. See docs/courier.md.

const headings = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };
const turnWord = /^(-?\d+)(.)(.)(.*)$/;
const eventWord = /([NESW])|([PD])(\d+)/g;

function stepFrom({ x, y }, heading) {
  const [dx, dy] = headings[heading] ?? [0, 0];
  return { x: x + dx, y: y + dy };
}

function sameSquare(a, b) {
  return a.x === b.x && a.y === b.y;
}

// Track is one robot's game: a state for the start, and for the end of each of its turns.
class Track {
  constructor(track, seat, match, parcels) {
    Object.assign(this, { seat, death: track.death, length: track.turns?.length ?? 0 });
    this.plans = (track.plans ?? []).map((plan) => ({ ...plan, step: plan.turn }));
    this.states = [{ at: track.start, money: match.money, score: 0, weight: 0, delivered: 0, facing: "N", moves: "", handled: [] }];
    const held = new Set();
    for (const word of track.turns ?? []) this.states.push(this.#play(word, parcels, held));
    if (!this.death) return;
    for (const parcel of held) parcel.history.push({ step: this.length, state: "lost" });
    Object.assign(this.states.at(-1), { weight: 0, lost: held.size, out: true });
  }

  #play(word, parcels, held) {
    const [, bid, command, pushed, events] = turnWord.exec(word);
    const step = this.states.length;
    const state = { ...this.states.at(-1), bid: Number(bid), command, pushed: pushed === "!", moves: "", handled: [] };
    state.money -= Math.abs(state.bid);
    if (command in headings) state.facing = command;
    for (const [, heading, verb, place] of events.matchAll(eventWord)) {
      if (heading) {
        state.at = stepFrom(state.at, heading);
        state.moves += heading;
        continue;
      }
      const parcel = parcels[Number(place)];
      const change = { step, parcel, at: state.at, seat: this.seat, state: verb === "P" ? "carried" : sameSquare(parcel.dest, state.at) ? "delivered" : "lying" };
      parcel.history.push(change);
      state.handled.push(change);
      state.weight += verb === "P" ? parcel.weight : -parcel.weight;
      held[verb === "P" ? "add" : "delete"](parcel);
      if (change.state === "delivered") [state.score, state.delivered] = [state.score + parcel.weight, state.delivered + 1];
    }
    return state;
  }

  after(step) {
    return this.states[clamp(step, 0, this.length)];
  }

  // planAt returns the goal, the note, and what is left of the path.
  planAt(step) {
    const plan = this.plans[countUpTo(this.plans, step) - 1];
    const { at, out } = this.after(step);
    if (!plan || out) return { squares: [] };
    const squares = plan.from ? [plan.from] : [];
    for (const heading of plan.path ?? "") squares.push(stepFrom(squares.at(-1), heading));
    return { ...plan, squares: squares.slice(squares.findIndex((square) => sameSquare(square, at)) + 1) };
  }
}

class Recording {
  constructor(match) {
    Object.assign(this, { map: match.map, rows: match.map.length, columns: match.map[0].length, capacity: match.capacity });
    this.parcels = (match.packages ?? []).map((parcel) => ({ ...parcel, history: [{ step: 0, state: "lying", at: parcel.at }] }));
    this.tracks = match.tracks.map((track, seat) => new Track(track, seat, match, this.parcels));
    for (const parcel of this.parcels) parcel.history.sort((a, b) => a.step - b.step);
    this.steps = Math.max(...this.tracks.map((track) => track.length));
    this.seek(0);
  }

  // seek finds the piles on the ground, the squares that they are bound for, and each robot's load.
  seek(step) {
    const [piles, addresses] = [new Map(), new Map()];
    const count = (squares, at) => {
      const key = at.y * this.columns + at.x;
      squares.set(key, { at, count: (squares.get(key)?.count ?? 0) + 1 });
    };
    Object.assign(this, { step, loads: this.tracks.map(() => []), left: 0 });
    for (const parcel of this.parcels) {
      const { state, at, seat } = parcel.history[countUpTo(parcel.history, step) - 1];
      if (state === "carried" || state === "lying") this.left++;
      if (state === "carried") this.loads[seat].push(parcel);
      if (state !== "lying") continue;
      count(piles, at);
      count(addresses, parcel.dest);
    }
    Object.assign(this, { piles: [...piles.values()], addresses: [...addresses.values()] });
  }

  // centre turns a square, which counts from 1 in the south-west, into the point of the picture at its middle.
  centre({ x, y }) {
    return [x - 0.5, this.rows - y + 0.5];
  }
}
