// Package gomocup speaks the Gomocup protocol, by which a manager drives a
// gomoku engine over lines of text: Serve is the engine's end, and Client the manager's.
package gomocup

import (
	"fmt"
	"strconv"
	"strings"

	"chuhe/rules/gomoku"
)

// The bits of INFO rule.
const (
	exactFiveBit = 1
	renjuBit     = 4
)

// The owners of a stone in a BOARD line.
const (
	ownStone = 1
	foeStone = 2
)

func ruleNumber(rule gomoku.Rule) int {
	return [...]int{gomoku.Freestyle: 0, gomoku.Standard: exactFiveBit, gomoku.Renju: renjuBit}[rule]
}

func parseRule(number int64) (gomoku.Rule, error) {
	switch {
	case number&^(exactFiveBit|renjuBit) != 0:
		return 0, fmt.Errorf("rule %d is not supported: only 0 (freestyle), 1 (standard) and 4 (renju) are", number)
	case number&renjuBit != 0:
		return gomoku.Renju, nil
	case number&exactFiveBit != 0:
		return gomoku.Standard, nil
	default:
		return gomoku.Freestyle, nil
	}
}

func formatPoint(pt gomoku.Point) string { return fmt.Sprintf("%d,%d", pt.Col, pt.Row) }

// parseNumbers reads count whole numbers with commas between.
func parseNumbers(text string, count int) ([]int, error) {
	fields := strings.Split(text, ",")
	numbers := make([]int, len(fields))
	for i, field := range fields {
		var err error
		if numbers[i], err = strconv.Atoi(strings.TrimSpace(field)); err != nil || len(fields) != count {
			return nil, fmt.Errorf("%q is not of the form %s", text, [...]string{1: "n", "x,y", "x,y,who"}[count])
		}
	}
	return numbers, nil
}

func parsePoint(text string) (gomoku.Point, error) {
	numbers, err := parseNumbers(text, 2)
	if err != nil {
		return gomoku.Point{}, err
	}
	return gomoku.Point{Col: numbers[0], Row: numbers[1]}, nil
}

func parsePoints(texts []string) (points []gomoku.Point, err error) {
	points = make([]gomoku.Point, len(texts))
	for i, text := range texts {
		if points[i], err = parsePoint(text); err != nil {
			return nil, err
		}
	}
	return points, nil
}

func formatPoints(points []gomoku.Point) []string {
	texts := make([]string, len(points))
	for i, pt := range points {
		texts[i] = formatPoint(pt)
	}
	return texts
}
