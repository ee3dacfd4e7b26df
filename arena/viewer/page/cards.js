// The scoreboard: a card for each robot, the latest highlights, and the result.

const feedLength = 12;

function showCards(robots, player) {
  byId("robots").classList.toggle("crowded", robots.length > 4);
  robots.forEach((robot, seat) => {
    const [score, status, facts, meter, meterText] = ["score", "status", "facts", "meter", "meter-text"].map((name) => element("span", name));
    const choose = () => player.choose(player.chosen === seat ? -1 : seat);
    const gauge = element("span", "gauge", meter, meterText);
    const card = button("card", choose, seatBadge(seat), element("span", "name", robot.name), score, status, gauge, facts);
    card.title = printable(`Follow and debug ${robot.name}`);
    card.style.setProperty("--seat", seatColour(seat));
    byId("robots").append(card);
    player.onChange(() => {
      const standing = player.match.standing(seat);
      card.ariaPressed = player.chosen === seat;
      card.classList.toggle("out", standing.out);
      setText(score, grouped(standing.score));
      setText(status, standing.status);
      setText(meterText, standing.meterText);
      meter.style.setProperty("--full", standing.meter);
      facts.replaceChildren(...standing.facts.map((fact) => (fact instanceof Node ? fact : element("span", "", fact))));
    });
  });
}

function showFeed(player) {
  const highlights = player.match.marks.filter((mark) => mark.kind !== "zap");
  let shown;
  player.onChange(() => {
    const count = countUpTo(highlights, player.step);
    if (count === shown) return;
    shown = count;
    const latest = highlights.slice(Math.max(0, count - feedLength), count).reverse();
    const line = (mark) => button("", () => player.seek(mark.step), markIcon(mark.kind, seatColour(mark.seat)), element("span", "", mark.text));
    byId("feed").replaceChildren(...latest.map(line));
  });
}

function showResult(robots, player) {
  const result = byId("result");
  const winners = robots.filter((robot) => robot.won).map((robot) => robot.name);
  const verdict = ["Nobody scored", `${winners[0]} wins`][winners.length] ?? `${winners.join(" and ")} share the win`;
  const line = (robot, seat) =>
    element("li", robot.won ? "won" : "", seatBadge(seat), element("span", "", element("b", "", robot.name), " ", robot.ending), element("strong", "", grouped(robot.score)));
  const ranked = robots.map((robot, seat) => ({ robot, seat })).sort((a, b) => b.robot.score - a.robot.score);
  result.append(
    element("h2", "", verdict),
    element("ol", "", ...ranked.map(({ robot, seat }) => line(robot, seat))),
    button("", () => (result.hidden = true), "Show the board"),
  );
  player.onChange(() => (result.hidden = !player.over || player.playing || player.chosen >= 0));
}
