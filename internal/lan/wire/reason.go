package wire

import "errors"

// Reason says why something was refused or has ended. It travels in messages
// and keys the translations, so none may be renamed.
type Reason string

// Error implements error.
func (r Reason) Error() string { return string(r) }

// ReasonOf returns the Reason that err wraps, or fallback.
func ReasonOf(err error, fallback Reason) Reason {
	if reason, ok := errors.AsType[Reason](err); ok {
		return reason
	}
	return fallback
}

// Why a host ends a connection.
const (
	HostIsNewer     Reason = "host_is_newer"
	HostIsOlder     Reason = "host_is_older"
	NicknameEmpty   Reason = "nickname_empty"
	NicknameTooLong Reason = "nickname_too_long"
	NicknameTaken   Reason = "nickname_taken"
	PasscodeNeeded  Reason = "passcode_needed"
	PasscodeWrong   Reason = "passcode_wrong"
	TooManyTries    Reason = "too_many_tries"
	RoomFull        Reason = "room_full"
	RoomClosed      Reason = "room_closed"
	Replaced        Reason = "replaced"
	Malformed       Reason = "malformed"
	Oversized       Reason = "oversized"
	Flooding        Reason = "flooding"
	Silent          Reason = "silent"
	NotReading      Reason = "not_reading"
)

// Why a request, a challenge or an offer came to nothing.
const (
	UnknownRequest    Reason = "unknown_request"
	NoSuchPlayer      Reason = "no_such_player"
	PlayerBusy        Reason = "player_busy"
	YouAreBusy        Reason = "you_are_busy"
	BadTerms          Reason = "bad_terms"
	TooSoon           Reason = "too_soon"
	ChallengeDeclined Reason = "challenge_declined"
	ChallengeExpired  Reason = "challenge_expired"
	NoSuchChallenge   Reason = "no_such_challenge"
	NoSuchGame        Reason = "no_such_game"
	NotYourTurn       Reason = "not_your_turn"
	IllegalMove       Reason = "illegal_move"
	StaleMove         Reason = "stale_move"
	GameOver          Reason = "game_over"
	CannotOffer       Reason = "cannot_offer"
	NoSuchOffer       Reason = "no_such_offer"
	OfferDeclined     Reason = "offer_declined"
	CannotClaim       Reason = "cannot_claim"
)

// Faults that a device detects itself. They are never sent.
const (
	BadAddress      Reason = "bad_address"
	PortNotNumber   Reason = "port_not_number"
	PortOutOfRange  Reason = "port_out_of_range"
	PortInUse       Reason = "port_in_use"
	CannotListen    Reason = "cannot_listen"
	PasscodeTooLong Reason = "passcode_too_long"
	LoopbackOnly    Reason = "loopback_only"
	Unreachable     Reason = "unreachable"
	NotARoom        Reason = "not_a_room"
	BadHost         Reason = "bad_host"
	// PlainClock is a challenge that stands, but without its move limit and byo-yomi.
	PlainClock Reason = "plain_clock"
	// StrictJudging is one that stands, but with strict judging. PlainTerms is both at once.
	StrictJudging Reason = "strict_judging"
	PlainTerms    Reason = "plain_terms"
)
