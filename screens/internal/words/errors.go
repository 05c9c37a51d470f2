package words

import (
	"errors"

	"chuhe/internal/lan/wire"
	"chuhe/internal/record"
	"chuhe/internal/store"
	"chuhe/rules"
	"chuhe/rules/gomoku"
)

// StorageProblem explains an error of the store.
func (w *Words) StorageProblem(err error) string {
	if damaged, ok := errors.AsType[*store.DamagedError](err); ok {
		return w.Text("storage.damaged", damaged.Name, damaged.KeptAs)
	}
	if newer, ok := errors.AsType[*store.NewerError](err); ok {
		return w.Text("storage.newer", newer.Name)
	}
	if store.IsFull(err) {
		return w.Text("storage.full")
	}
	return w.Text("storage.failed", err)
}

// NetworkProblem explains a room's refusal, which may concern another player.
func (w *Words) NetworkProblem(err error, player string) string {
	key := "lan_refusal." + string(wire.ReasonOf(err, wire.Unreachable))
	if !w.Has(key) {
		return w.Text("lan_refusal.unknown", err)
	}
	return w.Text(key, player)
}

// Fault explains why a record could not be read, kept or written.
func (w *Words) Fault(err error) string {
	fault, ok := errors.AsType[*record.Error](err)
	if !ok {
		return w.StorageProblem(err)
	}
	text := w.Text("fault."+string(fault.Reason), fault.Reason.Limit())
	if refusal, ok := errors.AsType[*gomoku.MoveError](err); ok {
		return w.Text("fault.because", text, w.Text("gomoku."+refusal.Reason.String()))
	}
	if refusal, ok := errors.AsType[*rules.MoveError](err); ok {
		why := w.Refusal(refusal)
		if key := "fault.unmarked_" + refusal.Reason.String(); w.Has(key) { // there is no board with marks to speak of
			why = w.Text(key)
		}
		return w.Text("fault.because", text, why)
	}
	if impossible, ok := errors.AsType[*rules.SetupError](err); ok {
		return w.Text("fault.because", text, w.SetupFault(impossible))
	}
	return text
}

// FaultPlace says where in a file a fault is.
func (w *Words) FaultPlace(fault *record.Error) string {
	var parts []string
	if fault.Game > 0 {
		parts = append(parts, w.Text("fault.game", fault.Game))
	}
	if fault.Move > 0 {
		parts = append(parts, w.Text("fault.move", fault.Move))
	}
	if fault.Line > 0 {
		parts = append(parts, w.Text("fault.line", fault.Line))
	}
	if fault.InVariation {
		parts = append(parts, w.Text("fault.in_variation"))
	}
	return Join(parts...)
}
