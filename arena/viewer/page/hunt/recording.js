// Steps through a recording of Hunt. Each turn adds to some cells, so going back subtracts. See docs/replays.md.

const robotCells = ["row", "column", "facing", "status", "hp", "score", "fuel", "armor", "guns"];
const cellsPerSquare = 4;
const firstSquare = 4 * robotCells.length;
const thingNames = ["FUEL", "ARMOR", "ZAP_GUN", "WALL", "ENEMY"];
const [wallThing, enemyThing] = [3, 4];
const statusNames = ["running", "finished", "faulted", "destroyed"];

// Changes is a series of sets of additions.
class Changes {
  constructor(changes) {
    this.gaps = changes?.gaps;
    this.deltas = changes?.deltas;
    const counts = changes?.counts ?? [];
    this.starts = new Int32Array(counts.length + 1);
    counts.forEach((count, set) => (this.starts[set + 1] = this.starts[set] + count));
  }

  each(set, visit) {
    for (let i = this.starts[set], cell = 0; i < this.starts[set + 1]; i++) visit((cell += this.gaps[i]), this.deltas[i]);
  }

  apply(set, cells, sign, touched) {
    for (let i = this.starts[set], cell = 0; i < this.starts[set + 1]; i++) {
      cells[(cell += this.gaps[i])] += sign * this.deltas[i];
      if (touched && cell >= firstSquare) touched.add(Math.floor((cell - firstSquare) / cellsPerSquare));
    }
  }
}

// Track is one robot's turns, of which some are taken.
class Track {
  taken = 0;
  steps = []; // of each turn

  constructor(track) {
    this.turns = track;
    this.length = track.outcome?.length ?? 0;
    this.changes = new Changes(track.changes);
    this.stacks = track.stacks;
    this.values = this.stacks && new Changes(this.stacks.values);
    this.scopes = this.stacks?.scopes?.map(({ method, gaps, more }) => {
      let cell = 0;
      return { method, more, cells: (gaps ?? []).map((gap) => (cell += gap)) };
    });
    this.variables = new Int32Array(this.stacks?.names?.length ?? 0);
  }

  // frames returns the calls in progress at a turn, innermost first.
  frames(turn) {
    const frames = [];
    for (let call = this.stacks?.call[turn]; call > 0; ) {
      const { back, scope, line } = this.stacks.calls;
      frames.push({ scope: this.scopes[scope[call - 1]], line: line[call - 1] });
      call = back[call - 1] && call - back[call - 1];
    }
    return frames;
  }
}

class Recording {
  step = 0;
  order = []; // whose turn each step is
  touched = new Set(); // squares that have changed, until the board has caught up

  constructor(match) {
    Object.assign(this, { rows: match.rows, columns: match.columns, firstRound: match.firstRound, outcomes: match.outcomes });
    this.cells = new Int32Array(firstSquare + match.rows * match.columns * cellsPerSquare);
    new Changes(match.start).apply(0, this.cells, 1);
    this.tracks = match.tracks.map((track) => new Track(track));
    this.homes = match.tracks.map((track) => track.home);
    this.length = Math.max(...this.tracks.map((track) => track.length)); // in rounds
    for (let turn = 0; turn < this.length; turn++) {
      this.tracks.forEach((track, seat) => turn < track.length && track.steps.push(this.order.push(seat)));
    }
  }

  seek(step) {
    while (this.step < step) {
      const track = this.tracks[this.order[this.step++]];
      this.#apply(track, track.taken++, 1);
    }
    while (this.step > step) {
      const track = this.tracks[this.order[--this.step]];
      this.#apply(track, --track.taken, -1);
    }
  }

  #apply(track, turn, sign) {
    track.changes.apply(turn, this.cells, sign, this.touched);
    track.values?.apply(turn, track.variables, sign);
  }

  // count is how many of a thing lie on a square, numbered row by row.
  count(square, thing) {
    return this.cells[firstSquare + square * cellsPerSquare + thing];
  }

  robot(seat) {
    return Object.fromEntries(robotCells.map((name, cell) => [name, this.cells[seat * robotCells.length + cell]]));
  }

  // undo returns a robot as it was before a turn, its own or another's, given how it was afterwards.
  undo(robot, seat, turn) {
    const before = { ...robot };
    this.tracks[turn.seat].changes.each(turn.index, (cell, delta) => {
      const name = robotCells[cell - seat * robotCells.length];
      if (name) before[name] -= delta;
    });
    return before;
  }

  // turn returns one of a robot's turns, by default its latest, or null.
  turn(seat, index = this.tracks[seat].taken - 1) {
    if (index < 0) return null;
    const { turns, steps } = this.tracks[seat];
    const outcome = this.outcomes[turns.outcome[index]];
    return {
      ...outcome,
      kind: outcome.action,
      action: outcome.action === "move" ? `move ${turns.squares[index]}` : outcome.action,
      victim: (outcome.victim ?? 0) - 1,
      seat,
      index,
      step: steps[index],
      round: this.firstRound + index,
      line: turns.line[index],
      seen: turns.seen[index],
      distance: turns.distance[index],
      smelled: [...thingNames.keys()].filter((thing) => turns.smelled[index] & (1 << thing)),
    };
  }

  latest() {
    return this.step > 0 ? this.turn(this.order[this.step - 1]) : null;
  }
}
