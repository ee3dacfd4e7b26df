//go:build unix && !linux

package isolate

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// measure asks ps, which is too slow to do unless an answer is late.
func (f *family) measure(waiting bool) usage {
	if !waiting {
		return usage{}
	}
	group, _ := syscall.Getpgid(f.child.Pid)
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "state=", "-o", "time=", "-o", "rss=").Output()
	return readListing(string(listing), group)
}

func descendants(int) []int { return nil }

func dieWithParent(*syscall.SysProcAttr) {}

func capMemory(int64) {}

// readListing adds up a group's lines, such as "501 R+ 1:02.35 8192".
func readListing(listing string, group int) (total usage) {
	for line := range strings.Lines(listing) {
		fields := strings.Fields(line)
		if len(fields) != 4 || fields[0] != strconv.Itoa(group) {
			continue
		}
		cpu, _ := time.ParseDuration(strings.Replace(fields[2], ":", "m", 1) + "s")
		kibibytes, _ := strconv.ParseInt(fields[3], 10, 64)
		total.cpu += cpu
		total.resident += kibibytes << 10
		total.ready = total.ready || strings.ContainsAny(fields[1][:1], "RUDT") // runnable, paging or stopped
	}
	return total
}
