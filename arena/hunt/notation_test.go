package hunt

import (
	"strings"
	"testing"
)

const cleanBoard = "W W W W W\nW . F . W\nW A W Z W\nW . . . W\nW W W W W\n"

var sameBoards = []string{
	cleanBoard,
	"WWWWW\nW.F.W\nWAWZW\nW...W\nWWWWW",
	"# mine\n\n  wwwww  \nW\tE\u00a0f . w\n\n  # more\nW A> W Zv W\nW^v<W\nwwwww\n\n",
}

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	for _, text := range sameBoards {
		if board, err := ParseBoard(text); err != nil || board.String() != cleanBoard {
			t.Errorf("ParseBoard(%q) = %v, %v", text, board, err)
		}
	}
}

var badBoards = map[string]string{
	"":                                   "0 rows by 0 columns",
	"WWWW\nW..W\nW..W\nW..W\nWWWW":       "5 rows by 4 columns",
	"WWWWW\nW.X.W":                       `line 2 (row 1, column 2): 'X' is not a cell`,
	"# c\nWWWWW\nW..W":                   "line 3 (row 1, column 4): this row has 4 cells, but the first has 5",
	"WWWWW\nW .. . W":                    `line 2 (row 1, column 1): ".." is more than one cell`,
	"WWWWW\nW...W\nW....\nW...W\nWWWWW":  "line 3 (row 2, column 4): the border must be all wall",
	"WWWWW\nW...W\nW...W\nW..WW\nWWWWW":  "line 4 (row 3, column 3): this corner is the home of robot 2",
	strings.Repeat("W", MaxSide+1):       "at most 1000 columns",
	strings.Repeat("WWWWW\n", MaxSide+1): "at most 1000 rows",
}

func TestBadBoardsNameThePlaceAndCause(t *testing.T) {
	for text, want := range badBoards {
		if _, err := ParseBoard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseBoard(%.40q): got %v, want %q", text, err, want)
		}
	}
}

// FuzzParseBoard holds that whatever is accepted can be written, read again, and played on.
func FuzzParseBoard(f *testing.F) {
	for _, text := range sameBoards {
		f.Add(text)
	}
	for text := range badBoards {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ParseBoard(text)
		if err != nil {
			return
		}
		if again, err := ParseBoard(board.String()); err != nil || again.String() != board.String() {
			t.Fatalf("%q does not survive being written: %v", text, err)
		}
		if result, err := Play(Settings{Board: board, Rounds: 3}, 1, always{}); err != nil || result.Rounds != 3 {
			t.Fatalf("playing on %q: %+v, %v", text, result, err)
		}
	})
}
