// Keeps the page's address pointing at what is shown, as in #turn=120&robot=2, and follows one that is given.

const settleMilliseconds = 150; // browsers limit how often an address may change

function connectLink(seats, player) {
  const copy = byId("link");
  if (location.protocol === "about:") {
    copy.hidden = true; // the page is inside another, and has no address
    return;
  }

  function follow() {
    const given = new URLSearchParams(location.hash.slice(1));
    const number = (name) => parseInt(given.get(name), 10) || 0;
    const seat = number("robot") >= 1 && number("robot") <= seats ? number("robot") - 1 : -1;
    player.choose(seat);
    player.seek((given.has("round") && player.match.stepOfRound?.(number("round"), seat)) || number("turn"));
  }

  function point() {
    history.replaceState(null, "", `#turn=${player.step}` + (player.chosen >= 0 ? `&robot=${player.chosen + 1}` : ""));
  }

  if (location.hash) follow();
  addEventListener("hashchange", follow);
  let timer;
  player.onChange(() => {
    clearTimeout(timer);
    copy.textContent = "Copy link";
    if (!player.playing && (player.step > 0 || player.chosen >= 0 || location.hash)) timer = setTimeout(point, settleMilliseconds);
  });
  copy.addEventListener("click", async () => {
    point();
    try {
      await navigator.clipboard.writeText(location.href);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "See the address bar";
    }
  });
}
