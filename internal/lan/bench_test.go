package lan_test

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	benchGames = 200
	// With a folder in this variable the test binary is the benchmark's host, whose memory is then its own.
	benchFolder = "CHUHE_TEST_HOST_IN"
)

func TestMain(m *testing.M) {
	folder := os.Getenv(benchFolder)
	if folder == "" {
		os.Exit(m.Run())
	}
	if err := hostBenchmark(folder); err != nil {
		log.Fatal(err)
	}
}

// hostBenchmark prints its address, hosts until its input ends, and prints its peak memory and the goroutines left.
func hostBenchmark(folder string) error {
	before := runtime.NumGoroutine()
	host, err := hostCrowd(folder, benchGames)
	if err != nil {
		return err
	}
	fmt.Println(host.LocalAddress())
	_, _ = io.Copy(io.Discard, os.Stdin)
	host.Close()
	status, err := os.ReadFile("/proc/self/status")
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	kibibytes, _, _ := strings.Cut(peak, "kB")
	fmt.Println(kibibytes, goroutinesBeyond(before))
	return err
}

// BenchmarkRoom plays 200 games at once, each at a move a second, with every move synced to the disk.
// The clients share the host's core. It fails where a target is missed.
func BenchmarkRoom(b *testing.B) {
	// GOMAXPROCS would leave the system calls to other cores.
	if runtime.GOOS != "linux" || runtime.NumCPU() != 1 {
		b.Skip("it needs Linux and one core: go test -exec 'taskset -c 0'")
	}
	// Real clients have a phone each, so no collection of their garbage stops all 400 at once.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	for b.Loop() {
		relays, peakMB, leaked := measureRoom(b)
		slices.Sort(relays)
		p50, p99 := relays[len(relays)/2], relays[len(relays)*99/100]
		b.ReportMetric(float64(len(relays)), "moves")
		b.ReportMetric(p50.Seconds()*1000, "p50-ms")
		b.ReportMetric(p99.Seconds()*1000, "p99-ms")
		b.ReportMetric(peakMB, "peak-MB")
		b.ReportMetric(float64(leaked), "goroutines-left")
		if p99 > 20*time.Millisecond || peakMB >= 100 || leaked > 0 {
			b.Errorf("a target is missed: %d moves, p50 %v, p99 %v, %.0f MB, %d goroutines left", len(relays), p50, p99, peakMB, leaked)
		}
	}
}

func measureRoom(b *testing.B) (relays []time.Duration, peakMB float64, leaked int) {
	host := exec.CommandContext(b.Context(), os.Args[0])
	host.Env, host.Stderr = append(os.Environ(), benchFolder+"="+b.TempDir()), os.Stderr
	input, inputErr := host.StdinPipe()
	output, outputErr := host.StdoutPipe()
	if err := cmp.Or(inputErr, outputErr, host.Start()); err != nil {
		b.Fatal(err)
	}
	var address string
	if _, err := fmt.Fscan(output, &address); err != nil {
		b.Fatal(err)
	}
	relays = playCrowd(b, address, benchGames, 40, time.Second)
	_ = input.Close()
	var kibibytes float64
	_, err := fmt.Fscan(output, &kibibytes, &leaked)
	if err := cmp.Or(err, host.Wait()); err != nil {
		b.Fatal(err)
	}
	return relays, kibibytes * 1024 / 1e6, leaked
}
