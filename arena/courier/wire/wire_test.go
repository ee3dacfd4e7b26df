package wire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// Each of these reads a line and writes it again.

func command(line []byte) (string, error) {
	c, err := ParseCommand(line, nil)
	return string(AppendCommand(nil, c)), err
}

func packages(line []byte) (string, error) {
	here, err := ParsePackages(line, nil)
	return string(AppendPackages(nil, here)), err
}

func reply(line []byte) (string, error) {
	events, err := ParseReply(line, nil)
	return string(AppendReply(nil, events)), err
}

func intro(lines []byte) (string, error) {
	intro, err := NewReader(bytes.NewReader(append(slices.Clone(lines), '\n'))).Intro()
	return string(AppendIntro(nil, intro)), err
}

type rewrite func([]byte) (string, error)

var cases = []struct {
	rewrite    rewrite
	line, want string // want is the clean line, or the error
}{
	{command, "3 Pick 17 89", "3 Pick 17 89"},
	{command, "  -8   Move\tS \r", "-8 Move S"},
	{command, "1 Drop ", "1 Drop"},
	{command, "0 Pick -4 007", "0 Pick -4 7"},
	{command, "1 Pick 99999999999999999999999", "1 Pick -9223372036854775808"},
	{command, "1 Pick 99999999999999999999999x", `got "99999999999999999999999x", want a package's id`},
	{command, "", "got the end of the line, want a bid"},
	{command, "Move N", `got "Move", want a bid`},
	{command, "1.5 Drop", `got "1.5", want a bid`},
	{command, "1 move N", `got "move", want Move, Pick or Drop`},
	{command, "1 Move", "got the end of the line, want N, E, S or W"},
	{command, "1 Move NE", `got "NE", want N, E, S or W`},
	{command, "1 Move N N", `got "N", want the end of the line`},
	{command, "1 Drop \x1bé", `got "\x1b\u00e9", want a package's id`},
	{packages, "", ""},
	{packages, "17 4 2 20  89 2 2 5 ", "17 4 2 20 89 2 2 5"},
	{packages, "17 4 2", "got the end of the line, want a weight"},
	{reply, "#1 X 1 Y 1 #2 X 3 Y 1", "#1 X 1 Y 1 #2 X 3 Y 1"},
	{reply, " #3  #1 E D 4 # 2 P 17 P 89 #9 ", "#3 #1 E D 4 #2 P 17 P 89 #9"},
	{reply, "E", `got "E", want # and a robot's id`},
	{reply, "#1 X 1 2", `got "2", want Y`},
	{reply, "#1 Q", `got "Q", want N, E, S, W, P, D or X`},
	{intro, "4 2 \r\n..@. \n#.~.\n2 25 1000 ", "4 2\n..@.\n#.~.\n2 25 1000"},
	{intro, "4 2\n..@.\n#.~", "the map's row y=2 has 3 squares, want 4"},
	{intro, "1 1\nx", `the map's square (1,1) is 'x', want one of . @ # ~`},
	{intro, "1 4000000000", "the map is 1x4000000000, want 1x1 to 1000x1000"},
}

func TestLines(t *testing.T) {
	for _, c := range cases {
		got, err := c.rewrite([]byte(c.line))
		if err != nil {
			got = err.Error() + "\n"
		}
		if got != c.want+"\n" {
			t.Errorf("%q: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestRowsComeSouthFirst(t *testing.T) {
	got, err := NewReader(strings.NewReader("4 2\n..@.\n#.~.\n2 25 1000\n")).Intro()
	if want := "{#.~.\n..@.\n 2 25 1000}"; err != nil || fmt.Sprint(got) != want {
		t.Errorf("got %q, %v, want %q", fmt.Sprint(got), err, want)
	}
}

func TestLineLengths(t *testing.T) {
	long := strings.Repeat("7", 300_000)
	r := NewReader(strings.NewReader(long + "\n1 Pick 1"))
	if line, err := r.Line(MaxCommand); err != nil || string(line) != long {
		t.Errorf("a long line: got %d bytes, %v", len(line), err)
	}
	if line, err := r.Line(MaxCommand); !errors.Is(err, io.EOF) {
		t.Errorf("a line cut short: got %q, %v", line, err)
	}
	if _, err := NewReader(strings.NewReader(long)).Line(MaxHello); fmt.Sprint(err) != "a line is longer than 256 bytes" {
		t.Errorf("a line over the limit: got %v", err)
	}
}

// FuzzLines checks that whatever is read is written in a form that reads the same.
func FuzzLines(f *testing.F) {
	for _, c := range cases {
		f.Add([]byte(c.line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		for _, rewrite := range []rewrite{command, packages, reply, intro} {
			clean, err := rewrite(line)
			if err != nil {
				continue
			}
			if again, err := rewrite([]byte(strings.TrimSuffix(clean, "\n"))); err != nil || again != clean {
				t.Errorf("%q gave %q, and that gave %q, %v", line, clean, again, err)
			}
		}
	})
}
