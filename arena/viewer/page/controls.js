// The buttons and the keys.

const zoomFactor = 1.5;

// speedsFor goes up until the whole match takes only a few seconds.
function speedsFor(match) {
  const speeds = [0.25, 0.5, 1, 2, 4, 8];
  while (match.steps / match.pace / speeds.at(-1) > 10) speeds.push(speeds.at(-1) * 4);
  return speeds;
}

function connectControls(seats, player, camera) {
  const { match } = player;
  const speeds = speedsFor(match);
  const changeSpeed = (by) => player.setSpeed(speeds[speeds.indexOf(player.speed) + by] ?? player.speed);
  const goToMark = (index) => match.marks[index] && player.seek(match.marks[index].step, true);
  const buttons = {
    first: () => player.seek(0),
    back: (event) => player.stepBy(event.shiftKey ? -10 : -1),
    play: () => player.toggle(),
    forward: (event) => player.stepBy(event.shiftKey ? 10 : 1),
    last: () => player.seek(match.steps),
    "zoom-in": () => camera.zoomBy(zoomFactor),
    "zoom-out": () => camera.zoomBy(1 / zoomFactor),
    fullscreen: () => document.fullscreenEnabled && (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
    help: () => byId("keys").showModal(),
  };
  const keys = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    z: buttons["zoom-in"],
    x: buttons["zoom-out"],
    f: buttons.fullscreen,
    "?": buttons.help,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
    "[": () => goToMark(countUpTo(match.marks, player.step - 1) - 1),
    "]": () => goToMark(countUpTo(match.marks, player.step)),
    Escape: () => player.choose(-1),
  };
  for (let seat = 0; seat < Math.min(seats, 9); seat++) keys[seat + 1] = () => player.choose(player.chosen === seat ? -1 : seat);

  for (const [id, act] of Object.entries(buttons)) byId(id).addEventListener("click", act);
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  addEventListener("keydown", (event) => {
    const act = keys[event.key] ?? keys[event.key.toLowerCase()];
    const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
    if (!act || shortcut || byId("keys").open) return;
    event.preventDefault();
    act(event);
  });
  // Space plays, wherever the focus is. Enter presses a button.
  addEventListener("keyup", (event) => event.key === " " && !byId("keys").open && event.preventDefault());

  const menu = byId("speed");
  menu.append(...speeds.map((speed) => new Option(`${grouped(speed)}×`, speed)));
  menu.addEventListener("change", () => player.setSpeed(Number(menu.value)));
  player.onChange(() => {
    if (Number(menu.value) !== player.speed) menu.value = player.speed;
    byId("play").classList.toggle("playing", player.playing);
    byId("play").ariaLabel = player.playing ? "Pause" : "Play";
  });
}
