// Chuhe-server hosts a room for play on a local network, without a screen.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"chuhe/internal/clock"
	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/store"
	"chuhe/internal/version"
)

const usage = `Usage: chuhe-server [-addr HOST] [-port N] [options]

Hosts a Chuhe room until it is interrupted, and logs who joins and leaves.
Games in progress are saved, and go on when it starts again. If a save fails,
play goes on, and the save is tried again every few seconds and before stopping.
With CHUHE_LAN=loopback in the environment, no traffic leaves this machine.

`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

type options struct {
	host, port, discovery, name, passcode, data string
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var o options
	flags := flag.NewFlagSet("chuhe-server", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&o.host, "addr", "", "listen on this `host` only (default: every address)")
	flags.StringVar(&o.port, "port", strconv.Itoa(lan.DefaultPort), "the room's TCP `port`")
	flags.StringVar(&o.discovery, "discovery", strconv.Itoa(lan.DefaultPort), "the UDP `port` on which apps find the room, or off")
	flags.StringVar(&o.name, "name", "Chuhe", "the room's `name` in the list of rooms nearby")
	flags.StringVar(&o.passcode, "passcode", "", "the `code` that players must give (default: none)")
	flags.StringVar(&o.data, "data", "", "the `folder` for games in progress (default: chuhe-server/PORT in the user's configuration folder)")
	showVersion := flags.Bool("version", false, "print the version and exit")
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "chuhe-server: unexpected argument %q; see -h\n", flags.Arg(0))
		return 2
	case *showVersion:
		fmt.Fprintln(stdout, "chuhe-server", version.Number)
		return 0
	}
	if err := serve(ctx, o, log.New(stdout, "", log.LstdFlags)); err != nil {
		fmt.Fprintln(stderr, "chuhe-server:", err)
		return 1
	}
	return 0
}

func serve(ctx context.Context, o options, logger *log.Logger) error {
	network, err := o.network()
	if err != nil {
		return err
	}
	port, err := parsePort("-port", o.port)
	if err != nil {
		return err
	}
	folder, unlock, err := openData(o.data, port, logger)
	if err != nil {
		return err
	}
	defer unlock()
	hosting, err := network.Host(room.Config{
		Host: o.host, Port: port, Name: o.name, Passcode: o.passcode,
		Store: store.New(folder), Clock: clock.System{},
		OnEvent:    func(event room.Event) { logger.Print(describe(event)) },
		OnAllSaved: func() { logger.Print("nothing is left unsaved") },
	})
	if err != nil {
		return o.explain(err)
	}
	logger.Printf("room %q is listening on %s", hosting.Identity().Name, hosting.Addr())
	for _, address := range hosting.Addresses() {
		logger.Printf("players can join at %s", address)
	}
	if hosting.Hidden != nil {
		logger.Printf("players must type the address, since discovery failed: %v", hosting.Hidden)
	}
	<-ctx.Done()
	hosting.Close()
	logger.Print("stopped")
	return unsavedError(hosting.UnsavedGames())
}

func (o options) network() (lan.Network, error) {
	network, err := lan.ParseNetwork(os.Getenv(lan.NetworkVariable))
	network.DiscoveryPort = 0
	if err != nil || o.discovery == "off" {
		return network, err
	}
	port, err := parsePort("-discovery", o.discovery)
	network.DiscoveryPort = uint16(port)
	return network, err
}
