package isolate_test

import (
	"fmt"
	"os"
	goruntime "runtime"
	"time"

	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/generated/hunter"
	"github.com/robotalk/robotalk/generated/sweeper"
	"github.com/robotalk/robotalk/robots/dillard"
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/delivery"
	"github.com/robotalk/robotalk/runtime/fault"
)

var hoard [][]byte

// misdeeds are the ways in which a robot can go wrong.
var misdeeds = map[string]func(){
	"panic":    func() { panic("oops") },
	"division": func() { panic(&fault.Fault{Cause: fault.Division, Line: 70}) },
	"spin":     spin,
	"sleep":    func() { time.Sleep(time.Hour) },
	"deadlock": func() { select {} },
	"overflow": func() { println(recurse(0)) },
	"hog": func() {
		for range 60 {
			hoard = append(hoard, make([]byte, 4<<20))
			for i := 0; i < 4<<20; i += 4096 {
				hoard[len(hoard)-1][i] = 1
			}
		}
		time.Sleep(time.Hour)
	},
	"huge":   func() { hoard = append(hoard, make([]byte, 1<<31-1)) },
	"exit":   func() { os.Exit(3) },
	"exit0":  func() { os.Exit(0) },
	"goexit": goruntime.Goexit,
	"stray": func() {
		go panic("elsewhere")
		time.Sleep(time.Hour)
	},
	"announce": func() {
		fmt.Println("pid", os.Getpid())
		spin()
	},
}

func spin() {
	for n := 0; n >= 0; n = (n + 1) % 2 { //nolint:revive // it is meant to do nothing for ever
	}
}

func recurse(depth int) int { return recurse(depth+1) + 1 } //nolint:staticcheck // it is meant to overflow

// unruly plays as sweeper does, up to its misdeed.
type unruly struct {
	robot   runtime.Robot
	misdeed func()
	when    string
	turns   int
	setup   runtime.Setup
}

func (u *unruly) reach(point string) {
	if u.when == point {
		u.misdeed()
	}
}

func (u *unruly) Start(setup runtime.Setup) {
	u.setup = setup
	u.reach("Start")
}

func (u *unruly) Next(senses *runtime.Senses) runtime.Action {
	if u.turns++; u.turns == 3 {
		if u.reach("Next"); u.setup.Seed%8 == 0 {
			u.reach("sometimes")
		}
	}
	return u.robot.Next(senses)
}

func (u *unruly) Close() { u.reach("Close") }

func script(play func(*runtime.Bot)) func() runtime.Robot {
	return func() runtime.Robot { return runtime.Script(play) }
}

// usersRobots are linked as users' Go robots are. Most are named for a misdeed and its time, such as spin-Next.
func usersRobots() (entries []roster.Entry) {
	hunt := map[string]func() runtime.Robot{
		"myhunter":  hunter.New,
		"mysweeper": sweeper.New,
		"nil":       func() runtime.Robot { return nil },
		"nonsense":  script(func(b *runtime.Bot) { b.Do(runtime.Action{Kind: runtime.KindTurn, Arg: 260}) }),
		"chatty": script(func(b *runtime.Bot) {
			fmt.Println("to stdout")
			println("panic: only joking")
			b.Logf("logged %d", b.Rand().Uint64())
			b.Move(1)
			_, _ = fmt.Scanln()
		}),
		"slow": script(func(b *runtime.Bot) { // too slow for a worker, under the usual limit
			time.Sleep(700 * time.Millisecond)
			b.Move(1)
		}),
		"busy": script(func(b *runtime.Bot) { // its match, but none of its turns, is past the quick limit
			fmt.Println("pid", os.Getpid())
			for range 100 {
				time.Sleep(5 * time.Millisecond)
				b.Turn(runtime.Left)
			}
		}),
		"diarist": script(func(b *runtime.Bot) { // it goes wrong long after a worker has sent the start of its tape
			for turn := range 20_000 {
				b.Logf("%d", turn)
				b.Do([]runtime.Action{runtime.Move(1), runtime.Turn(runtime.Left)}[b.Rand().IntN(2)])
			}
			if os.Getenv("DIARIST") == "exits" {
				os.Exit(3)
			}
			panic(&fault.Fault{Cause: fault.Panic})
		}),
		"dizzy": script(func(b *runtime.Bot) {
			for {
				b.Turn(runtime.Left)
			}
		}),
	}
	courier := map[string]func() delivery.Robot{"mydillard": dillard.New}
	for name, misdeed := range misdeeds {
		for _, when := range []string{"New", "Start", "Next", "Close", "sometimes"} {
			hunt[name+"-"+when] = func() runtime.Robot {
				robot := &unruly{robot: sweeper.New(), misdeed: misdeed, when: when}
				robot.reach("New")
				return robot
			}
		}
		hunt[name+"-Script"] = script(func(b *runtime.Bot) {
			b.Logf("last words")
			misdeed()
		})
		courier[name+"-Courier"] = func() delivery.Robot {
			return delivery.Script(func(b *delivery.Bot) {
				b.Wait()
				misdeed()
			})
		}
	}
	for name, newRobot := range hunt {
		entries = append(entries, roster.Entry{Name: name, Hunt: newRobot, UserGo: true})
	}
	for name, newRobot := range courier {
		entries = append(entries, roster.Entry{Name: name, Courier: newRobot, UserGo: true})
	}
	return entries
}
