// Courier as the page knows a game. See main.js.

const mostMarks = 1500; // of each kind; more would only blot the timeline

function openMatch({ match, robots }) {
  const recording = new Recording(match);
  const ground = new Ground(recording);
  const { steps, rows, columns, tracks } = recording;

  return {
    steps,
    rows,
    columns,
    size: `${columns} × ${rows}`,
    pace: 12,
    marks: findMarks(tracks, robots),
    legend: { goal: "delivery", hit: "push", death: "death", fault: "fault" },
    note: steps < match.turns && `only the first ${grouped(steps)} turns are recorded`,

    seek: (step) => recording.seek(step),
    clock: () => `Turn ${grouped(recording.step)} of ${grouped(match.turns)}`,
    lastStep: (seat) => tracks[seat].length,
    inspect: (seat, panel) => inspectCourier(recording, seat, panel),

    caption(chosen) {
      const left = `${grouped(recording.left)} of ${grouped(recording.parcels.length)} packages left`;
      if (chosen >= 0) return `${robots[chosen].name} ${tellTurn(tracks[chosen], recording.step)} · ${left}`;
      return recording.step > 0 ? left : "Press play, or choose a robot to follow its plans.";
    },

    standing(seat) {
      const state = tracks[seat].after(recording.step);
      return {
        row: rows - state.at.y,
        column: state.at.x - 1,
        score: state.score,
        status: tracks[seat].planAt(recording.step).note || tellTurn(tracks[seat], recording.step),
        out: Boolean(state.out),
        meter: state.weight / match.capacity,
        meterText: `load ${grouped(state.weight)}`,
        facts: [`${grouped(state.delivered)} delivered`, `${grouped(state.money)} to bid`],
      };
    },

    draw(pen, view, progress, chosen) {
      ground.draw(pen, view);
      drawCouriers(pen, view, recording, progress, chosen);
    },
  };
}

function findMarks(tracks, robots) {
  const found = { goal: [], hit: [], death: [], fault: [] };
  for (const track of tracks) {
    track.states.forEach((state, step) => {
      const kind = markKind(track, state, track.after(step - 1));
      if (kind) found[kind].push({ step, seat: track.seat, kind });
    });
  }
  const thinned = (marks) => marks.filter((_, i) => i % Math.ceil(marks.length / mostMarks) === 0);
  const told = (mark) => ({ ...mark, text: `Turn ${grouped(mark.step)}: ${robots[mark.seat].name} ${tellTurn(tracks[mark.seat], mark.step)}` });
  return Object.values(found).flatMap(thinned).map(told).sort((a, b) => a.step - b.step);
}

function markKind(track, state, before) {
  if (state.out && track.death !== "quit") return Object.hasOwn(deathWords, track.death) ? "death" : "fault";
  if (state.score > before.score) return "goal";
  return state.pushed && (!before.pushed || state.handled.length > 0) ? "hit" : null; // a long shove gets one mark
}
