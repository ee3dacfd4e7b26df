package cli

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"time"
)

const (
	quietAtFirst = 500 * time.Millisecond
	redrawEvery  = 100 * time.Millisecond
	logEvery     = 10 * time.Second
	barWidth     = 24
	clearLine    = "\r\x1b[K"
)

// Progress shows on standard error how far a slow job has come: a bar on a terminal, elsewhere a line now and then.
// A quick job shows nothing.
type Progress struct {
	done          atomic.Int64
	before, total int64
	stop          chan struct{}
}

// StartProgress starts counting matches up to total, of which some may have been played before.
func StartProgress(before, total int64) *Progress {
	p := &Progress{before: before, total: total, stop: make(chan struct{})}
	p.done.Store(before)
	go p.show()
	return p
}

// Add counts more matches as played. Any goroutine may call it.
func (p *Progress) Add(matches int) { p.done.Add(int64(matches)) }

// Stop removes the bar.
func (p *Progress) Stop() {
	p.stop <- struct{}{}
	<-p.stop
}

func (p *Progress) show() {
	defer close(p.stop)
	start, live := time.Now(), IsTerminal(os.Stderr)
	wait, period, layout := logEvery, logEvery, "%s\n"
	if live {
		wait, period, layout = quietAtFirst, redrawEvery, clearLine+"%s"
	}
	for drawn := false; ; drawn, wait = true, period {
		select {
		case <-time.After(wait):
			fmt.Fprintf(os.Stderr, layout, p.line(time.Since(start)))
		case <-p.stop:
			if drawn && live {
				fmt.Fprint(os.Stderr, clearLine)
			}
			return
		}
	}
}

func (p *Progress) line(elapsed time.Duration) string {
	done, total := p.done.Load(), p.total
	share := min(1, float64(done)/float64(max(1, total)))
	filled := int(share * barWidth)
	line := fmt.Sprintf("[%s%s] %3d%% of %s", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled),
		int(share*100), Count(total, "match", "matches"))
	if done > p.before {
		left := min(elapsed.Seconds()*float64(max(0, total-done))/float64(done-p.before), 1e9)
		line += fmt.Sprintf(", %v left", time.Duration(left+1)*time.Second)
	}
	return line
}
