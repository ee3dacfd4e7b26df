// Hunt as the page knows a game. See main.js.

const fullHP = 10;

function openMatch({ match, robots }) {
  const recording = new Recording(match);
  const board = new Board(recording);
  const steps = recording.order.length;
  const lastRound = match.firstRound + recording.length - 1;
  const partial = match.firstRound > 1 || lastRound < match.rounds;
  const tell = (turn) => `${robots[turn.seat].name}: ${turn.action}` + (turn.text ? ` — ${turn.text}` : "");
  const holdings = robots.map(() => [0, 1, 2].map((item) => element("span", "", thingIcon(item), element("span"))));

  return {
    steps,
    rows: match.rows,
    columns: match.columns,
    pace: 4 + 1.5 * robots.length,
    marks: findMarks(recording, robots),
    legend: { hit: "zap", death: "destroyed", fault: "fault", goal: "home", theft: "theft" },
    note: partial && steps > 0 && `rounds ${grouped(match.firstRound)}–${grouped(lastRound)} only`,

    seek: (step) => recording.seek(step),
    clock: () => `Round ${grouped(recording.latest()?.round ?? match.firstRound - 1)} of ${grouped(match.rounds)}`,
    lastStep: (seat) => recording.tracks[seat].steps.at(-1) ?? 0,
    inspect: (seat, panel, player) => inspectRobot(recording, robots[seat], seat, panel, player),

    caption() {
      return recording.step > 0 ? tell(recording.latest()) : "Press play, or choose a robot to see what it thinks.";
    },

    standing(seat) {
      const robot = recording.robot(seat);
      [robot.fuel, robot.armor, robot.guns].forEach((count, item) => {
        setText(holdings[seat][item].lastChild, grouped(count));
        holdings[seat][item].className = count > 0 ? "" : "none";
      });
      return {
        ...robot,
        status: robot.status > 0 ? statusNames[robot.status] : (recording.turn(seat)?.action ?? "ready"),
        out: statusNames[robot.status] === "destroyed",
        meter: robot.hp / fullHP,
        meterText: `${robot.hp} hp`,
        facts: [`holds ${grouped(robot.fuel + robot.armor + robot.guns)}`, ...holdings[seat]],
      };
    },

    draw(pen, view, progress, chosen) {
      board.draw(pen, view);
      drawAction(pen, view, recording, progress, chosen);
    },

    neighbour(direction, chosen) {
      if (chosen < 0) return null;
      const { steps: own, taken } = recording.tracks[chosen];
      if (direction > 0) return own[taken];
      return own[own[taken - 1] === recording.step ? taken - 2 : taken - 1] ?? 0;
    },

    stepOfRound(round, chosen) {
      const index = clamp(round - match.firstRound, 0, recording.length - 1);
      return recording.tracks[chosen]?.steps[index] ?? Math.max(...recording.tracks.map((track) => track.steps[index] ?? 0));
    },
  };
}

function findMarks(recording, robots) {
  const taken = robots.map(() => 0);
  const marks = [];
  recording.order.forEach((seat, before) => {
    const index = taken[seat]++;
    const { mark, action, text, victim } = recording.outcomes[recording.tracks[seat].turns.outcome[index]];
    if (!Object.hasOwn(markShapes, mark)) return;
    const verb = { finish: "finished ", fault: "faulted: " }[action] ?? "";
    marks.push({
      step: before + 1,
      seat: mark === "death" && victim ? victim - 1 : seat,
      kind: mark,
      text: `Round ${recording.firstRound + index}: ${robots[seat].name} ${verb}${text}`,
    });
  });
  return marks;
}
