// Package huntgame is Hunt as the commands know it: its flags, its board files, and tables for a roster's entries.
package huntgame

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/robotalk/robotalk/arena/cli"
	"github.com/robotalk/robotalk/arena/hunt"
	"github.com/robotalk/robotalk/arena/roster"
	"github.com/robotalk/robotalk/internal/text"
)

// The largest board, spaced out and in UTF-16, takes half of this.
const maxBoardBytes = 8 << 20

// Game is Hunt with its settings. It implements game.Game.
type Game struct {
	Rules     hunt.Settings
	boardFile string
	flags     *pflag.FlagSet
}

// Name is "hunt".
func (*Game) Name() roster.Game { return roster.Hunt }

// MaxSeats is the number of corners.
func (*Game) MaxSeats() int { return hunt.MaxRobots }

// AddSizeFlags declares --rows and --columns.
func (g *Game) AddSizeFlags(flags *pflag.FlagSet) {
	g.flags, g.Rules.Rows, g.Rules.Columns = flags, hunt.DefaultRows, hunt.DefaultColumns
	cli.WholeVar(flags, &g.Rules.Rows, "rows", hunt.MinSide, hunt.MaxSide, "the board's height, walls included")
	cli.WholeVar(flags, &g.Rules.Columns, "columns", hunt.MinSide, hunt.MaxSide, "the board's width, walls included")
}

// AddFlags declares the size flags, --board and --rounds.
func (g *Game) AddFlags(flags *pflag.FlagSet) {
	g.AddSizeFlags(flags)
	flags.StringVar(&g.boardFile, "board", "", "play on the board in `FILE`, not on one dealt from the seed")
	cli.WholeVar(flags, &g.Rules.Rounds, "rounds", 1, math.MaxInt, "the most that a match lasts (default 3 x rows x columns)")
}

// Prepare reads the board file, if there is one.
func (g *Game) Prepare() (err error) {
	if g.flags.Changed("board") {
		if g.flags.Changed("rows") || g.flags.Changed("columns") {
			return cli.Usagef("--board gives the size, so it cannot go with --rows or --columns")
		}
		if g.Rules.Board, err = readBoard(g.boardFile); err != nil {
			return err
		}
	}
	g.Rules, err = g.Rules.Complete()
	return err
}

func readBoard(path string) (*hunt.Board, error) {
	data, err := text.ReadAtMost(path, maxBoardBytes+1)
	if err != nil {
		return nil, err
	}
	if len(data) > maxBoardBytes {
		return nil, fmt.Errorf("%s: a board file is at most %d MiB", path, maxBoardBytes>>20)
	}
	board, err := hunt.ParseBoard(text.Decode(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return board, nil
}

// RunArgs returns "run" and each flag that differs from its default.
func (g *Game) RunArgs() []string {
	args := []string{"run"}
	add := func(flag string, value, usual int) {
		if value != usual {
			args = append(args, flag, strconv.Itoa(value))
		}
	}
	if g.Rules.Board != nil {
		args = append(args, "--board", g.boardFile)
	} else {
		add("--rows", g.Rules.Rows, hunt.DefaultRows)
		add("--columns", g.Rules.Columns, hunt.DefaultColumns)
	}
	add("--rounds", g.Rules.Rounds, hunt.DefaultRounds(g.Rules.Rows, g.Rules.Columns))
	return args
}

// stored is the settings as tournament folders keep them.
type stored struct {
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Rounds  int    `json:"rounds"`
	Board   string `json:"board,omitempty"`
}

// Settings returns the settings as JSON.
func (g *Game) Settings() ([]byte, error) {
	settings := stored{Rows: g.Rules.Rows, Columns: g.Rules.Columns, Rounds: g.Rules.Rounds}
	if g.Rules.Board != nil {
		settings.Board = g.Rules.Board.String()
	}
	return json.Marshal(settings)
}

// Restore reads what Settings wrote.
func (g *Game) Restore(data []byte) (err error) {
	var settings stored
	if err := json.Unmarshal(data, &settings); err != nil {
		return err
	}
	g.Rules = hunt.Settings{Rows: settings.Rows, Columns: settings.Columns, Rounds: settings.Rounds}
	if settings.Board != "" {
		if g.Rules.Board, err = hunt.ParseBoard(settings.Board); err != nil {
			return err
		}
	}
	g.Rules, err = g.Rules.Complete()
	return err
}
