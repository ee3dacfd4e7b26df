package isolate_test

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

// program is a robot as people write them in other languages, with one flaw or habit.
func program(kind string) {
	greeting, move, done := "robotalk 1 hunt plain\n", "move 1\n", "done\n"
	switch kind {
	case "echo":
		echo()
		return
	case "mute":
		greeting = ""
	case "rude":
		greeting = "Hello, world\n"
	case "future":
		greeting = "robotalk 2 hunt\n"
	case "courier":
		greeting = "robotalk 1 courier\n"
	case "sloppy":
		greeting, move, done = "\uFEFFrobotalk 1  hunt plain \r\n", "\r\n  MOVE\t+1  \r\n", "done \r\n"
	case "unflushed":
		move = ""
	case "debugging":
		move = "row is 1\nmove 1\n"
	case "twice":
		move += move
	case "endless":
		move = strings.Repeat("x", 4<<20)
	case "undone":
		done = ""
	}
	fmt.Print(greeting)
	if kind != "debugging" {
		fmt.Fprintln(os.Stderr, "started")
	}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch word, _, _ := strings.Cut(in.Text(), " "); {
		case word == "sense" && kind == "quitter":
			return
		case word == "sense" && kind == "diarist":
			for {
				fmt.Println("log", strings.Repeat("and on ", 1000))
			}
		case word == "sense":
			fmt.Print(move)
		case word == "end" && kind == "once":
			return
		case word == "end":
			fmt.Print(done)
		}
	}
}

func echo() {
	for buffer := make([]byte, 4096); ; {
		n, err := os.Stdin.Read(buffer)
		if err != nil {
			return
		}
		_, _ = os.Stdout.Write(buffer[:n])
	}
}
