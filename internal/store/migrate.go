package store

import (
	"encoding/json"
	"fmt"
)

// Migrations holds, under n, the step that turns the JSON of version n into that of
// version n+1. A version that only added fields needs no step.
type Migrations map[int]func(json.RawMessage) (json.RawMessage, error)

// Apply runs the steps that lead from one version to a later one, in order.
func (m Migrations) Apply(data json.RawMessage, from, to int) (json.RawMessage, error) {
	for version := from; version < to; version++ {
		step := m[version]
		if step == nil {
			continue
		}
		var err error
		if data, err = step(data); err != nil {
			return nil, fmt.Errorf("converting it from format %d: %w", version, err)
		}
	}
	return data, nil
}
