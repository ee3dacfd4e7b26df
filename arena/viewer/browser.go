package viewer

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	goruntime "runtime"
	"time"

	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/internal/text"
)

// A launcher that is still running after this long is taken to be the browser itself.
const launchTime = time.Second

// Open writes r's page to a temporary file, shows it in the user's browser, and says on standard error where it is.
func Open(r *replay.Replay) error {
	page, err := Page(r)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp("", "robotalk-*.html")
	if err != nil {
		return err
	}
	_, err = file.WriteString(page)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	message := "Opened the match in your browser:"
	if !launch(file.Name()) {
		message = "No browser could be started. Open this page in one:"
	}
	fmt.Fprintln(os.Stderr, message, text.Printable(file.Name()))
	return nil
}

// launch reports whether a browser took the page.
func launch(path string) bool {
	words := launcher()
	if words == nil {
		return false
	}
	command := exec.Command(words[0], append(words[1:], path)...)
	if command.Start() != nil {
		return false
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	select {
	case err := <-ended:
		return err == nil
	case <-time.After(launchTime):
		return true
	}
}

// launcher returns the command that opens a page, or nil where there is no desktop to open it on.
func launcher() []string {
	switch browser := os.Getenv("BROWSER"); {
	case browser != "":
		return []string{browser}
	case goruntime.GOOS == "darwin":
		return []string{"open"}
	case goruntime.GOOS == "windows":
		return []string{"rundll32", "url.dll,FileProtocolHandler"}
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		return []string{"xdg-open"}
	default:
		return nil
	}
}
