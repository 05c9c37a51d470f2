package main

import (
	"errors"
	"fmt"

	"chuhe/internal/lan"
	"chuhe/internal/lan/room"
	"chuhe/internal/lan/wire"
)

func parsePort(flag, typed string) (int, error) {
	port, err := lan.ParsePort(typed)
	switch {
	case errors.Is(err, wire.PortNotNumber):
		return 0, fmt.Errorf("%s %q is not a number", flag, typed)
	case err != nil:
		return 0, fmt.Errorf("%s %s is outside 1-65535", flag, typed)
	}
	return port, nil
}

// explain words a failure to open the room in terms of the flags.
func (o options) explain(err error) error {
	switch wire.ReasonOf(err, wire.CannotListen) {
	case wire.PortInUse:
		return fmt.Errorf("port %s is already in use; choose another with -port", o.port)
	case wire.NicknameEmpty, wire.NicknameTooLong:
		return fmt.Errorf("-name must have 1 to %d characters", wire.MaxNickname)
	case wire.PasscodeTooLong:
		return fmt.Errorf("-passcode may have at most %d characters", wire.MaxPasscode)
	case wire.LoopbackOnly:
		return fmt.Errorf("-addr %q is not a loopback address, as %s requires", o.host, lan.NetworkVariable)
	default:
		return err
	}
}

// describe quotes nicknames, so that none can pass for another part of the log.
func describe(event room.Event) string {
	switch {
	case event.Kind == room.Joined:
		return fmt.Sprintf("%q joined from %s", event.Nickname, event.Address)
	case event.Kind == room.Left && event.Reason == "":
		return fmt.Sprintf("%q left from %s", event.Nickname, event.Address)
	case event.Kind == room.Left:
		return fmt.Sprintf("%q left from %s (%s)", event.Nickname, event.Address, event.Reason)
	case event.Kind == room.TurnedAway:
		return fmt.Sprintf("turned away %s (%s)", event.Address, event.Reason)
	default:
		return fmt.Sprintf("storage failed, and play goes on: %v", event.Err)
	}
}

// unsavedError says what stopping has cost, if anything.
func unsavedError(games int) error {
	switch games {
	case 0:
		return nil
	case 1:
		return errors.New("the latest changes to 1 game could not be saved")
	default:
		return fmt.Errorf("the latest changes to %d games could not be saved", games)
	}
}
