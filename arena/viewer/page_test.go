package viewer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/huntgame"
	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/arena/viewer"
	"github.com/robotalk/robotalk/runtime"
)

// stored is a replay from the first release, whose story is in version1.txt beside it.
func stored() *replay.Replay { return must(replay.Read("../huntreplay/testdata/version1.replay")) }

func record(settings hunt.Settings, entries ...roster.Entry) *replay.Replay {
	game := huntgame.Game{Rules: must(settings.Complete())}
	return must(game.Record(entries, 1))
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for name, test := range map[string]func(tab){
		"plays to the result":    playsToTheResult,
		"steps and seeks":        stepsAndSeeks,
		"debugs":                 debugs,
		"keeps text as text":     keepsTextAsText,
		"fits a phone":           fitsAPhone,
		"shows Courier":          showsCourier,
		"plays inside a report":  playsInsideAReport,
		"shows a large match":    showsALargeMatch,
		"shows a very long file": showsALongProgram,
	} {
		t.Run(name, func(t *testing.T) { test(newTab(browser, t)) })
	}
}

func playsToTheResult(b tab) {
	b.show(stored(), "")
	b.expect(".card .name", "trip", "killer", "victim", "waiter")
	b.expect("#clock", "Round 0 of 10")
	b.press("+++")
	b.click("#play")
	b.await(`!document.getElementById("result").hidden`)
	b.expect("#result h2", "trip and killer and waiter share the win")
	b.expect(".card .score", "1", "1", "0", "1")
	b.expect(".card .status", "finished", "finished", "faulted", "destroyed")
	b.expect(".card .meter-text", "10 hp", "10 hp", "9 hp", "0 hp")
}

func stepsAndSeeks(b tab) {
	b.show(stored(), "#turn=6")
	b.expect("#caption", "killer: zap — hit waiter: 8 hit points left")
	zapping := b.picture()
	b.press(kb.ArrowLeft)
	if b.expect("#caption", "trip: move 2"); b.picture() == zapping {
		b.t.Error("the board did not change")
	}
	b.await(`location.hash === "#turn=5"`)

	b.press("]]")
	b.expect("#caption", "waiter: fault — panic: out of ideas (waiter.go:9)")
	b.press(kb.End + kb.Home)
	b.expect(".card .meter-text", "10 hp", "10 hp", "10 hp", "10 hp")
	b.click("#timeline")
	b.expect("#clock", "Round 4 of 10")
	if b.evaluate(`new Promise((done) => { onhashchange = done; location.hash = "turn=6" })`); b.picture() != zapping {
		b.t.Error("the board is not as it was at this turn before")
	}
}

func debugs(b tab) {
	b.show(stored(), "#round=5&robot=3")
	b.expect(".acting .text", "  move n")
	b.expect(".calling .number", "8")
	b.expect(".call", "nudgeline 12", "main programline 8")
	b.expect(".changed", "nnew1", "tries0 →1")
	b.expect(".latest-turn dd", "at 1,4 facing south", "ENEMY2 away", "WALL", "move 1")

	b.click(".acting")
	b.expect(".outcome", "blocked by killer, and did not move")
	b.click(".line:nth-child(10)")
	b.expect(".faulted .number", "10")
	b.expect(".calls p", "As they were in round 7:")
	b.press(kb.ArrowLeft)
	b.expect(".variable .now", "3", "3")
	b.click(".line:nth-child(1)") // which has no later turn
	b.expect("#clock", "Round 1 of 10")

	b.click(".card:nth-child(4)")
	b.expect(".log button")
	b.press(kb.ArrowRight)
	b.expect(".log button", "waiting for a sign")
	b.press(kb.Escape)
	b.expect("#debugger section")
}

func keepsTextAsText(b tab) {
	const hostile = `</script><img src=x onerror="console.log(1)"><!-- $& REPLAY-GOES-HERE`
	play := func(bot *runtime.Bot) { bot.Logf("%s", hostile); panic(hostile) }
	entry := roster.Entry{Name: hostile + "\u202e", File: "<i>.rt", Source: hostile, Hunt: func() runtime.Robot { return runtime.Script(play) }}
	b.show(record(hunt.Settings{}, entry), "#turn=1&robot=1")
	b.expect(".card .name", hostile+"\ufffd")
	b.expect(".source h2, .line .text, .log button", "<i>.rt", hostile, hostile)
	b.expect("img, i")
}

func fitsAPhone(b tab) {
	b.do(chromedp.EmulateViewport(360, 740))
	b.show(stored(), "#round=5&robot=3")
	fits := b.evaluate(`[document.documentElement.scrollWidth <= innerWidth, board.clientWidth > 300, play.getBoundingClientRect().bottom <= innerHeight]`)
	if fits != "true,true,true" {
		b.t.Errorf("no sideways scrolling, a wide board, the play button in sight: %s", fits)
	}
}

func playsInsideAReport(b tab) {
	report := fmt.Sprintf(`<!doctype html><meta charset="utf-8"><iframe id="screen" width="900" height="600"></iframe>%s
		<script>showReplay(document.getElementById("screen"), %q)</script>`, viewer.Embed(roster.Hunt), must(viewer.Pack(stored())))
	b.do(chromedp.Navigate(address(b.t, report)))
	b.await(`frames[0].document.getElementById("clock")?.textContent === "Round 0 of 10"`)
	b.evaluate(`frames[0].document.getElementById("last").click()`)
	b.await(`frames[0].document.getElementById("clock").textContent === "Round 10 of 10"`)
}

// largeMatch is 100,000 turns on a board of 200 by 200.
func largeMatch() *replay.Replay {
	rover := roster.Entry{Name: "rover", Hunt: func() runtime.Robot {
		return runtime.Script(func(b *runtime.Bot) {
			for {
				b.Move(b.Distance())
				b.Take(runtime.Thing(b.Rand().IntN(3)))
				b.Turn(runtime.Direction(b.Rand().IntN(4)))
			}
		})
	}}
	return record(hunt.Settings{Rows: 200, Columns: 200, Rounds: 25_000}, rover, rover, rover, rover)
}

func showsALargeMatch(b tab) {
	b.show(largeMatch(), "")
	start := b.picture()
	b.press(kb.End)
	if b.expect("#clock", "Round 25,000 of 25,000"); b.picture() == start {
		b.t.Error("the board did not change")
	}
	b.press("2")
	b.picture()
	if b.press(kb.Escape + kb.Home); b.picture() != start {
		b.t.Error("the board is not as it was at the start")
	}
}

type onLine int32

func (l onLine) Next(*runtime.Senses) runtime.Action { return runtime.Action{Line: int32(l)} }

func showsALongProgram(b tab) {
	source := strings.Repeat("x = 1\n", 150_000) + "move 0\n"
	b.show(record(hunt.Settings{Rounds: 2}, roster.Entry{Name: "long", Source: source, Hunt: func() runtime.Robot { return onLine(150_001) }}), "#turn=1&robot=1")
	b.expect(".acting", "150001move 02×")
	b.click(".more")
	b.expect(".more", "Earlier lines", "Later lines")
}

// BenchmarkPage times the large match in the browser: from its address to its first picture, and from one end to the other.
func BenchmarkPage(b *testing.B) {
	browser, page := startBrowser(b), address(b, must(viewer.Page(largeMatch())))
	run := func(name string, timed func(tab)) {
		b.Run(name, func(b *testing.B) {
			tab := newTab(browser, b)
			tab.open(page)
			for b.Loop() {
				timed(tab)
			}
		})
	}
	run("open", func(b tab) { b.open(page); b.evaluate(nextFrame) })
	run("seek", func(b tab) { b.evaluate(`(timeline.ariaValueNow === "0" ? last : first).click(), ` + nextFrame) })
}
