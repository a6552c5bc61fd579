// Compiled with a program that ran out of time: writes each goroutine's frames to `samples`, and
// to `reads` what sampler.c does.
package main

// Under names that the program's own cannot clash with.
import (
	harnessBytes "bytes"
	harnessFmt "fmt"
	harnessOs "os"
	harnessRuntime "runtime"
	harnessSyscall "syscall"
	harnessTime "time"
)

// Set by states.go, where that can be linked.
var harnessState func() string

// Waits for the program to use some CPU time, so that no two ticks find it where it was.
func harnessAwaitWork() {
	used := func() int64 {
		var usage harnessSyscall.Rusage
		harnessSyscall.Getrusage(harnessSyscall.RUSAGE_SELF, &usage)
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	for start := used(); used()-start < 15e5; {
		harnessTime.Sleep(harnessTime.Millisecond)
	}
}

// Gives a test of whether some read since the last test got nothing, with the input at its end.
func harnessWatchReads() func() bool {
	counts, _ := harnessOs.Open("/proc/self/io")
	text := make([]byte, 512)
	var lastBytes, lastReads int64
	return func() bool {
		length, _ := harnessSyscall.Pread(int(counts.Fd()), text, 0)
		if length <= 0 {
			return false
		}
		var bytes, written, reads int64
		harnessFmt.Sscanf(string(text[:length]), "rchar: %d\nwchar: %d\nsyscr: %d", &bytes, &written, &reads)
		hasEmptyRead := reads-lastReads > bytes-lastBytes
		// The test's own read counts too.
		lastBytes, lastReads = bytes+int64(length), reads+1
		var input harnessSyscall.Stat_t
		taken, _ := harnessSyscall.Seek(0, 0, 1)
		return hasEmptyRead && harnessSyscall.Fstat(0, &input) == nil && taken == input.Size
	}
}

var _ = func() bool {
	samples, _ := harnessOs.Create("samples")
	reads, _ := harnessOs.Create("reads")
	isWaiting := harnessOs.Getenv("HARNESS_SAMPLER") == "waiting"
	go func() {
		text, hasReadPastEnd := make([]byte, 1<<15), harnessWatchReads()
		for {
			if isWaiting {
				harnessTime.Sleep(10 * harnessTime.Millisecond)
			} else {
				harnessAwaitWork()
			}
			stacks := text[:harnessRuntime.Stack(text, true)]
			for _, stack := range harnessBytes.SplitAfter(stacks, []byte("\n\n")) {
				if isWaiting || harnessBytes.Contains(stack, []byte(" [runnable")) ||
					harnessBytes.Contains(stack, []byte(" [syscall")) {
					samples.Write(stack)
				}
			}
			samples.WriteString("\n")
			if harnessState != nil && !isWaiting {
				samples.WriteString(harnessState())
			}
			if hasReadPastEnd() {
				reads.WriteString("past-end\n")
			}
			reads.WriteString("tick\n")
		}
	}()
	return true
}()
