// Gives sampler.go the `state` lines of sampler.c. A goroutine that is set aside has its registers
// on its stack, but only the runtime's own list says where that is.
package main

import (
	harnessFmt "fmt"
	harnessRuntime "runtime"
	harnessSyscall "syscall"
	harnessUnsafe "unsafe"
)

// How the runtime's `g` begins. Its assembly relies on the same offsets.
type harnessGoroutine struct {
	low, high uintptr
	_         [5]uintptr
	sp, pc    uintptr
}

//go:linkname harnessGoroutines runtime.allgs
var harnessGoroutines []*harnessGoroutine

func init() {
	const word, mostWords, runtimeWords = harnessUnsafe.Sizeof(uintptr(0)), 512, 16
	harnessState = func() string {
		// With a worker, part of the state is out of sight.
		if len(harnessGoroutines) == 0 || harnessRuntime.NumGoroutine() != 2 {
			return ""
		}
		// With one processor, the program stands still meanwhile.
		defer harnessRuntime.GOMAXPROCS(harnessRuntime.GOMAXPROCS(1))
		main := *harnessGoroutines[0]
		if main.sp < main.low || main.sp >= main.high {
			return ""
		}
		// The place is where it was interrupted, or else the function that it was entering.
		place, hash, isInterrupted := main.pc, uint64(0), false
		for at := main.sp; at < main.high && at < main.sp+mostWords*word; at += word {
			value := *(*uintptr)(harnessUnsafe.Pointer(at))
			hash = (hash ^ uint64(value)) * 0x9e3779b97f4a7c15
			hash ^= hash >> 29
			if code := harnessRuntime.FuncForPC(value); code == nil {
				continue
			} else if isInterrupted {
				place, isInterrupted = value, false
			} else if at < main.sp+runtimeWords*word && code.Name() == "runtime.asyncPreempt" {
				hash, isInterrupted = 0, true
			}
		}
		taken, _ := harnessSyscall.Seek(0, 0, 1)
		given, _ := harnessSyscall.Seek(1, 0, 1)
		if taken < 0 || given < 0 {
			return ""
		}
		return harnessFmt.Sprintf("state %x %x-%x-%x\n", place, hash, taken, given)
	}
}
