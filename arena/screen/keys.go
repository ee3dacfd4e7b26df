package screen

import (
	"bufio"
	"io"
)

type key uint8

const (
	keyNone key = iota
	keyQuit
	keyInterrupt
	keyPause
	keyForward
	keyBack
	keyFaster
	keySlower
	keyFocus
)

const (
	escape = 0x1b
	ctrlC  = 0x03
)

var (
	plainKeys = [256]key{
		'q': keyQuit, 'Q': keyQuit, ctrlC: keyInterrupt, ' ': keyPause, '\t': keyFocus,
		'.': keyForward, ',': keyBack, '+': keyFaster, '=': keyFaster, '-': keySlower,
	}
	arrowKeys = [256]key{'A': keyFaster, 'B': keySlower, 'C': keyForward, 'D': keyBack}
)

// readKeys reports each key that means something, until the keyboard ends.
func readKeys(keyboard io.Reader, press func(key)) {
	reader := bufio.NewReader(keyboard)
	for {
		typed, err := reader.ReadByte()
		if err != nil {
			return
		}
		pressed := plainKeys[typed]
		if typed == escape && reader.Buffered() >= 2 { // an arrow is ESC, [ or O, and a letter
			_, _ = reader.Discard(1)
			typed, _ = reader.ReadByte()
			pressed = arrowKeys[typed]
		}
		if pressed != keyNone {
			press(pressed)
		}
	}
}
