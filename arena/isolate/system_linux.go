package isolate

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// The fields of /proc/PID/stat, counted from the one after the program's name.
const (
	stateField    = 0
	firstCPUField = 11 // user and system time, and then those of children that have ended
	residentField = 21
	cpuUnit       = 10 * time.Millisecond
)

// measure adds up the child and its descendants.
func (f *family) measure(bool) usage {
	var total usage
	walk(f.child.Pid, func(process int) {
		stat := readStat("/proc/" + strconv.Itoa(process))
		if len(stat) <= residentField {
			return
		}
		for _, field := range stat[firstCPUField:][:4] {
			units, _ := strconv.ParseInt(field, 10, 64)
			total.cpu += time.Duration(units) * cpuUnit
		}
		pages, _ := strconv.ParseInt(stat[residentField], 10, 64)
		total.resident += pages * int64(os.Getpagesize())
	}, func(thread string) {
		if !total.ready {
			stat := readStat(thread)
			total.ready = len(stat) > 0 && strings.ContainsAny(stat[stateField], "RDTt") // runnable, paging or stopped
		}
	})
	return total
}

// descendants lists the processes that pid started, and theirs.
func descendants(pid int) (pids []int) {
	walk(pid, func(process int) { pids = append(pids, process) }, func(string) {})
	return pids[1:]
}

// walk visits pid and then its descendants, and the folder of each of their threads. Any may end meanwhile.
func walk(pid int, process func(pid int), thread func(folder string)) {
	process(pid)
	tasks := "/proc/" + strconv.Itoa(pid) + "/task/"
	threads, _ := os.ReadDir(tasks)
	for _, entry := range threads {
		thread(tasks + entry.Name())
		children, _ := os.ReadFile(tasks + entry.Name() + "/children")
		for word := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(word); err == nil {
				walk(child, process, thread)
			}
		}
	}
}

func readStat(folder string) []string {
	stat, _ := os.ReadFile(folder + "/stat")
	return strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
}

func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// capMemory makes this process fail at once on a huge allocation, even one that it has yet to touch.
func capMemory(limit int64) {
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: uint64(limit), Max: uint64(limit)}) // a lower cap stays
}
