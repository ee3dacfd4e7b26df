// Package viewer makes the page on which a replay is watched and debugged: one HTML file that needs no network.
//
// The page's sources are in page/. What both games share lies at the top, and each game's drawing in its own folder,
// whose scripts define openMatch (see page/main.js).
package viewer

import (
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"

	"github.com/robotalk/robotalk/arena/replay"
	"github.com/robotalk/robotalk/arena/roster"
)

//go:embed page
var sources embed.FS

// The places in page/index.html that are filled in.
const (
	stylesSlot  = "/*STYLES*/"
	scriptsSlot = "/*SCRIPTS*/"
	replaySlot  = "REPLAY-GOES-HERE"
)

// Page returns the page that shows r.
func Page(r *replay.Replay) (string, error) {
	packed, err := Pack(r)
	if err != nil {
		return "", err
	}
	return strings.Replace(emptyPage(r.Game), replaySlot, packed, 1), nil
}

// Pack returns r as the page takes it. That is base64, so nothing in a replay can be read as markup.
func Pack(r *replay.Replay) (string, error) {
	file, err := r.Encode()
	return base64.StdEncoding.EncodeToString(file), err
}

// Embed returns a script element for another page that shows many replays of one game.
// It defines showReplay(iframe, packed), where packed is what Pack returned.
func Embed(game roster.Game) string {
	page, _ := json.Marshal(emptyPage(game)) // a string always marshals, and with its < escaped
	return fmt.Sprintf("<script>function showReplay(iframe, packed) { iframe.srcdoc = %s.replace(%q, () => packed); }</script>",
		page, replaySlot)
}

func emptyPage(game roster.Game) string {
	folder := "page/" + string(game)
	return strings.NewReplacer(
		stylesSlot, join("page/*.css", folder+"/*.css"),
		scriptsSlot, join("page/*.js", folder+"/*.js"),
	).Replace(join("page/index.html"))
}

// join returns the sources that match the patterns, one after another.
func join(patterns ...string) string {
	var joined strings.Builder
	for _, pattern := range patterns {
		names, _ := fs.Glob(sources, pattern) // embedded files cannot fail to be read
		for _, name := range names {
			data, _ := sources.ReadFile(name)
			joined.Write(data)
		}
	}
	return joined.String()
}
