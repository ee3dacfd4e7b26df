package report

import (
	"github.com/robotalk/robotalk/runtime"
	"github.com/robotalk/robotalk/runtime/fault"
)

// MatchJSON is the output of run --json.
type MatchJSON struct {
	Rounds int         `json:"rounds"`
	Robots []robotJSON `json:"robots"`
}

type robotJSON struct {
	Name    string      `json:"name"`
	Score   int         `json:"score"`
	Status  string      `json:"status"`
	Row     int         `json:"row"`
	Column  int         `json:"column"`
	Facing  string      `json:"facing"`
	HP      int         `json:"hp"`
	Actions int         `json:"actions"`
	Holding holdingJSON `json:"holding"`
	Winner  bool        `json:"winner"`
	Fault   *faultJSON  `json:"fault,omitempty"`
}

type holdingJSON struct {
	Fuel   int `json:"FUEL"`
	Armor  int `json:"ARMOR"`
	ZapGun int `json:"ZAP_GUN"`
}

type faultJSON struct {
	*fault.Fault
	File  string `json:"file,omitempty"`
	Round int    `json:"round"`
}

// JSON returns m in the form that scripts read.
func (m Match) JSON() MatchJSON {
	out := MatchJSON{Rounds: m.Result.Rounds}
	for seat, player := range m.Result.Players {
		robot := robotJSON{
			Name: m.Entries[seat].Name, Score: player.Score, Status: player.Status.String(),
			Row: player.Row, Column: player.Column, Facing: player.Facing.String(), HP: player.HP, Actions: player.Actions,
			Holding: holdingJSON{player.Holding[runtime.Fuel], player.Holding[runtime.Armor], player.Holding[runtime.ZapGun]},
			Winner:  m.Result.Won(seat),
		}
		if player.Fault != nil {
			robot.Fault = &faultJSON{player.Fault, m.Entries[seat].File, player.StoppedIn}
		}
		out.Robots = append(out.Robots, robot)
	}
	return out
}
