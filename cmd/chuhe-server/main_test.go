package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"chuhe/internal/game"
	"chuhe/internal/lan"
	"chuhe/internal/lan/lantest"
	"chuhe/internal/lan/wire"
	"chuhe/internal/store"
)

// The test binary stands in for the command, so that it can be signalled and killed.
const beTheServer = "CHUHE_TEST_BE_THE_SERVER"

func TestMain(m *testing.M) {
	if err := os.Setenv(lan.NetworkVariable, "loopback"); err != nil {
		panic(err)
	}
	if os.Getenv(beTheServer) != "" {
		main()
	}
	os.Exit(m.Run())
}

func TestFlags(t *testing.T) {
	_, busy, _ := net.SplitHostPort(lantest.Listen(t).Addr().String())
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"-h", "Usage: chuhe-server", 0},
		{"-version", "chuhe-server 1.", 0},
		{"-port 0", "-port 0 is outside 1-65535", 1},
		{"-port 65536", "-port 65536 is outside 1-65535", 1},
		{"-port abc", `-port "abc" is not a number`, 1},
		{"-port " + busy, "port " + busy + " is already in use", 1},
		{"-discovery x", `-discovery "x" is not a number`, 1},
		{"-name=", "-name must have 1 to 16 characters", 1},
		{"-passcode " + strings.Repeat("x", 33), "at most 32 characters", 1},
		{"-data main.go", `games cannot be saved in "main.go"`, 1},
		{"extra", `unexpected argument "extra"`, 2},
	} {
		var output bytes.Buffer
		args := append([]string{"-addr", "127.0.0.1", "-discovery", "off", "-data", t.TempDir()}, strings.Fields(c.args)...)
		if status := run(stopped, args, &output, &output); status != c.status || !strings.Contains(output.String(), c.want) {
			t.Errorf("%s ends with %d and says %q", c.args, status, output.String())
		}
	}
}

func startServer(t *testing.T, data string) (server *exec.Cmd, address string, log io.Reader) {
	t.Helper()
	port := strconv.Itoa(lantest.FreePort(t))
	server = exec.CommandContext(t.Context(), os.Args[0], "-addr", "127.0.0.1", "-port", port, "-discovery", port, "-data", data)
	server.Env = append(os.Environ(), beTheServer+"=1")
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(stdout)
	if line, _ := lines.ReadString('\n'); !strings.Contains(line, "listening on 127.0.0.1:"+port) {
		t.Fatalf("the log begins %q", line)
	}
	return server, "127.0.0.1:" + port, lines
}

func playAMove(t *testing.T, address string) (ann, bo *lantest.Peer) {
	t.Helper()
	ann, bo = lantest.Enter(t, address, `Ann "A"`), lantest.Enter(t, address, "Bo")
	terms := wire.Terms{Variant: game.Variant{Kind: game.Xiangqi}}
	ann.Send(wire.Request{Type: wire.Invite, Player: "Bo", Terms: terms})
	bo.Await(wire.Challenges)
	bo.Send(wire.Request{Type: wire.Reply, Player: `Ann "A"`, Terms: terms, Accept: true})
	ann.Send(wire.Request{Type: wire.Move, Game: ann.Await(wire.State).Game.ID, Move: "h2e2"})
	ann.Await(wire.State)
	return ann, bo
}

func TestAServerThatStopsWithAnUnsavedGameSaysSo(t *testing.T) {
	data, port := t.TempDir(), strconv.Itoa(lantest.FreePort(t))
	// A file in place of the folder makes every save of a game fail.
	if err := store.Folder(data).Write("room/games", nil); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	log, stdout := io.Pipe()
	var stderr bytes.Buffer
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"-addr", "127.0.0.1", "-port", port, "-discovery", "off", "-data", data}, stdout, &stderr)
		_ = stdout.Close()
	}()
	for lines := bufio.NewScanner(log); lines.Scan() && !strings.Contains(lines.Text(), "listening"); {
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	ann, bo := playAMove(t, "127.0.0.1:"+port)
	_, _ = ann.Socket.CloseNow(), bo.Socket.CloseNow()
	stop()
	if got := <-status; got != 1 || !strings.Contains(stderr.String(), "changes to 1 game could not be saved") {
		t.Errorf("it ends with %d and says %q", got, &stderr)
	}
}

func TestAServerHoldsItsFolderGoesOnAfterAKillAndStopsOnASignal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process a signal")
	}
	data := t.TempDir()
	server, address, _ := startServer(t, data)
	playAMove(t, address)
	var refusal bytes.Buffer
	stopped, stop := context.WithCancel(t.Context())
	stop()
	second := []string{"-addr", "127.0.0.1", "-port", strconv.Itoa(lantest.FreePort(t)), "-discovery", "off", "-data", data}
	if status := run(stopped, second, &refusal, &refusal); status != 1 || !strings.Contains(refusal.String(), "another copy of Chuhe or chuhe-server is using") {
		t.Errorf("a second server on the folder ends with %d and says %q", status, &refusal)
	}
	if err := server.Process.Kill(); err != nil || server.Wait() == nil {
		t.Fatal("the server was not killed:", err)
	}

	server, address, log := startServer(t, data)
	ann := lantest.Enter(t, address, `Ann "A"`)
	if plies := ann.Await(wire.State).Game.Plies; len(plies) != 1 || plies[0].Move != "h2e2" {
		t.Errorf("the restored moves are %v", plies)
	}
	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	ann.Expect(wire.Goodbye, wire.RoomClosed)
	_ = ann.Socket.CloseNow()
	rest, _ := io.ReadAll(log)
	want := regexp.MustCompile(`"Ann \\"A\\"" joined from 127.0.0.1:\d+\n.* "Ann \\"A\\"" left from 127.0.0.1:\d+ \(room_closed\)\n.* stopped\n$`)
	if err := server.Wait(); err != nil || !want.Match(rest) {
		t.Errorf("it ended with %v, and logged:\n%s", err, rest)
	}
}
